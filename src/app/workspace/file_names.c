#include "app/workspace/file_names.h"

#include "base/encoding.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_STEM = 48 };

bool path_is_document(const char *path) {
    return path_has_extension(path, ".easel");
}

bool bytes_are_document(const Text *bytes) {
    Text text = {0};
    encoding_decode(text_of(bytes),
                    bytes->length < DOCUMENT_SNIFF_BYTES ? bytes->length : DOCUMENT_SNIFF_BYTES, &text);
    bool is_document = false;
    for (const char *line = text_of(&text); *line && !is_document;
         line += strcspn(line, "\n"), line += *line == '\n')
        is_document = text_starts_with(line, "easel:") || text_starts_with(line, "slides:");
    text_free(&text);
    return is_document;
}

FileStem file_stem_of(const char *words, const char *fallback) {
    const size_t length = strlen(words) - (path_is_document(words) ? strlen(path_extension(words)) : 0);
    FileStem stem = {0};
    size_t end = 0;
    for (size_t at = 0;
         at < length && end + 1 < sizeof stem.text && (end < LONGEST_STEM || (words[at] & 0xC0) == 0x80);
         at++) {
        if (ascii_is_word(words[at]) || (words[at] & 0x80))
            stem.text[end++] = ascii_lower(words[at]);
        else if (end > 0 && stem.text[end - 1] != '-')
            stem.text[end++] = '-';
    }
    end -= end > 0 && stem.text[end - 1] == '-';
    stem.text[end] = '\0';
    if (end == 0)
        snprintf(stem.text, sizeof stem.text, "%s", fallback);
    return stem;
}
