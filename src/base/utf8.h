// Stepping through UTF-8. A malformed byte counts as one replacement character.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_MAX_BYTES = 4 };

// Reads the character at *offset and moves past it. The text must end in a zero byte.
uint32_t utf8_decode(const char *text, size_t *offset);
// Returns the number of bytes written.
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);
// The start of the character before `offset`.
size_t utf8_previous(const char *text, size_t offset);
// Removes each character that lacks its last bytes. Returns the new length.
size_t utf8_drop_incomplete(char *text);
size_t utf8_count(const char *text, size_t length);

// Like stepping by character, but a letter and its combining accents count as one, as a caret expects.
size_t utf8_next_cluster(const char *text, size_t offset);
size_t utf8_previous_cluster(const char *text, size_t offset);
