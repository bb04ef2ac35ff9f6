// Which files are documents, and what to call a new one.
#pragma once

#include "base/text.h"

enum { DOCUMENT_SNIFF_BYTES = 4096 };

bool path_is_document(const char *path);
// By a key within its first DOCUMENT_SNIFF_BYTES.
bool bytes_are_document(const Text *bytes);

typedef struct {
    char text[56];
} FileStem;

// A title or a document's name, without its extension, in letters that any disk and any address can hold.
FileStem file_stem_of(const char *words, const char *fallback);
