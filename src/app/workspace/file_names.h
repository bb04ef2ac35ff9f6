// Which files are documents, and what to call a new one.
#pragma once

#include <stdbool.h>

bool path_is_document(const char *path);
// By its name, or else by a key near its start.
bool file_is_document(const char *path);

typedef struct {
    char text[56];
} FileStem;

// A title or a document's name, without its extension, in letters that any disk and any address can hold.
FileStem file_stem_of(const char *words, const char *fallback);
