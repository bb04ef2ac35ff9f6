#include "base/text.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/yield.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *text_of(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_replace(Text *text, Span span, const char *bytes, size_t length) {
    yield_after(4 + length / 8);
    const size_t tail = text->length - span_end(span);
    text->length = span.offset + length + tail;
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + 1, 1);
    memmove(text->bytes + span.offset + length, text->bytes + span_end(span), tail);
    memcpy(text->bytes + span.offset, bytes, length);
    text->bytes[text->length] = '\0';
}

void text_replace_span(Text *text, Span span, const char *string) {
    text_replace(text, span, string, strlen(string));
}

void text_set(Text *text, const char *string) {
    text_replace_span(text, (Span){0, text->length}, string);
}

void text_append_bytes(Text *text, const char *bytes, size_t length) {
    text_replace(text, (Span){text->length, 0}, bytes, length);
}

void text_append(Text *text, const char *string) {
    text_append_bytes(text, string, strlen(string));
}

// Other formats are left alone: they may build a file's name, which need not be UTF-8.
static bool has_fixed_precision(const char *format) {
    for (const char *at = format; (at = strstr(at, "%.")) != NULL; at += 2)
        if (at[2 + strspn(at + 2, "0123456789")] == 's')
            return true;
    return false;
}

void text_append_vformat(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length <= 0)
        return;
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + (size_t)length + 1, 1);
    char *added = text->bytes + text->length;
    vsnprintf(added, (size_t)length + 1, format, arguments);
    text->length += has_fixed_precision(format) ? utf8_drop_incomplete(added) : (size_t)length;
}

void text_append_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_append_vformat(text, format, arguments);
    va_end(arguments);
}

void text_vformat_into(char *buffer, size_t size, const char *format, va_list arguments) {
    if (vsnprintf(buffer, size, format, arguments) >= (int)size || strstr(format, "%."))
        utf8_drop_incomplete(buffer);
}

void text_format_into(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat_into(buffer, size, format, arguments);
    va_end(arguments);
}

void text_truncate(Text *text, size_t length) {
    text_replace(text, (Span){length, text->length - length}, "", 0);
}

void text_clear(Text *text) {
    text_set(text, "");
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

bool text_is_word(const char *bytes, size_t length, const char *word) {
    for (size_t i = 0; i < length; i++)
        if (!word[i] || ascii_lower(bytes[i]) != ascii_lower(word[i]))
            return false;
    return word[length] == '\0';
}

bool text_starts_with(const char *string, const char *prefix) {
    for (; *prefix; string++, prefix++)
        if (ascii_lower(*string) != ascii_lower(*prefix))
            return false;
    return true;
}

uint64_t text_hash(const char *bytes, size_t length) {
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = hash_mix(hash, (unsigned char)bytes[i]);
        if (i % 4096 == 4095)
            yield_after(2048);
    }
    return hash | 1;
}

enum { LONGEST_WORD = 48 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

// Insertions, deletions, changes and swaps of neighbours, ignoring case.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const char x = ascii_lower(a[i - 1]), y = ascii_lower(b[j - 1]);
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (x != y));
            if (i > 1 && j > 1 && x == ascii_lower(b[j - 2]) && y == ascii_lower(a[i - 2]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

void nearest_offer(Nearest *nearest, const char *candidate) {
    const size_t length = strlen(candidate);
    if (nearest->length > LONGEST_WORD || length > LONGEST_WORD)
        return;
    const size_t distance = edit_distance(nearest->typed, nearest->length, candidate, length);
    if (distance <= (nearest->length + 1) / 3 && (!nearest->best || distance < nearest->best_distance)) {
        nearest->best = candidate;
        nearest->best_distance = distance;
    }
}
