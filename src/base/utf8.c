#include "base/utf8.h"

#include <stdbool.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

uint32_t utf8_decode(const char *text, size_t *offset) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)text[(*offset)++];
    if (first < 0x80)
        return first;
    if (first < 0xC0 || first > 0xF4)
        return UTF8_REPLACEMENT;
    const size_t following = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    uint32_t character = first & (0x3FU >> following);
    for (size_t i = 0; i < following; i++) {
        if (!is_continuation(text[*offset + i]))
            return UTF8_REPLACEMENT;
        character = character << 6 | ((unsigned char)text[*offset + i] & 0x3FU);
    }
    if (character < smallest[following] || character > 0x10FFFF ||
        (character >= 0xD800 && character < 0xE000))
        return UTF8_REPLACEMENT;
    *offset += following;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]) {
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t following = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    for (size_t i = following; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[following] | character);
    return following + 1;
}

size_t utf8_previous(const char *text, size_t offset) {
    if (offset == 0)
        return 0;
    size_t start = offset - 1;
    while (start > 0 && offset - start < UTF8_MAX_BYTES && is_continuation(text[start]))
        start--;
    return start;
}

size_t utf8_drop_incomplete(char *text) {
    size_t kept = 0;
    for (size_t at = 0; text[at];) {
        const unsigned char first = (unsigned char)text[at];
        const size_t needed = first > 0xF4    ? 1
                              : first >= 0xF0 ? 4
                              : first >= 0xE0 ? 3
                              : first >= 0xC2 ? 2
                                              : 1;
        size_t length = 1;
        while (length < needed && is_continuation(text[at + length]))
            length++;
        for (size_t i = 0; length == needed && i < length; i++)
            text[kept++] = text[at + i];
        at += length;
    }
    text[kept] = '\0';
    return kept;
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t offset = 0; offset < length; count++)
        utf8_decode(text, &offset);
    return count;
}

static bool combines_at(const char *text, size_t offset) {
    const uint32_t c = utf8_decode(text, &offset);
    return (c >= 0x300 && c <= 0x36F) || (c >= 0x20D0 && c <= 0x20FF) || (c >= 0xFE00 && c <= 0xFE0F);
}

size_t utf8_next_cluster(const char *text, size_t offset) {
    if (!text[offset])
        return offset;
    do
        utf8_decode(text, &offset);
    while (combines_at(text, offset));
    return offset;
}

size_t utf8_previous_cluster(const char *text, size_t offset) {
    do
        offset = utf8_previous(text, offset);
    while (offset > 0 && combines_at(text, offset));
    return offset;
}
