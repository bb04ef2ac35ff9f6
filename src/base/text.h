// Strings: a growable buffer, and character tests that ignore the locale.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(__MINGW32__)
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#else
#define PRINTF_LIKE(format_index, first_index)
#endif

// A stretch of some text, in bytes.
typedef struct {
    size_t offset, length;
} Span;

static inline size_t span_end(Span span) {
    return span.offset + span.length;
}

static inline Span span_join(Span first, Span last) {
    return (Span){first.offset, span_end(last) - first.offset};
}

// Zero is an empty buffer. Read it with text_of().
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

const char *text_of(const Text *text);
void text_set(Text *text, const char *string);
void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t length);
// Not for floating-point numbers, which printf spells by the locale: see number.h. A string
// that is shortened by a fixed precision, as in %.40s, ends on a whole character.
void text_append_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_append_vformat(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void text_replace(Text *text, Span span, const char *bytes, size_t length);
void text_replace_span(Text *text, Span span, const char *string);
// Keeps the first `length` bytes.
void text_truncate(Text *text, size_t length);
void text_clear(Text *text);
void text_free(Text *text);

// snprintf for text that people read: no precision cuts a character in two, and nor does the buffer's end.
void text_format_into(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat_into(char *buffer, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static inline bool ascii_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool ascii_is_word(char c) {
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
}

static inline bool ascii_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

// Whether the `length` bytes spell `word`, ignoring case.
bool text_is_word(const char *bytes, size_t length, const char *word);
// Whether `string` starts with `prefix`, ignoring case.
bool text_starts_with(const char *string, const char *prefix);

// Never 0, so it can be a key in a table.
uint64_t text_hash(const char *bytes, size_t length);

// Finds what a mistyped word was meant to be: offer it each candidate, then read `best` (NULL if none is
// near).
typedef struct {
    const char *typed;
    size_t length;
    const char *best;
    size_t best_distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);
