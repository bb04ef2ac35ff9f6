#include "paste/reader.h"

#include "curve/curve.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// Variables and branches can double a text at every step; this bounds the time and memory that takes.
enum { MAX_WORK = 8000000, MAX_LOCALS = 1000 };

const Lexeme *peek(const Reader *reader, Slice slice, size_t index) {
    const bool inside = index >= slice.first && index < slice.end;
    return &reader->lexemes.items[inside ? index : reader->lexemes.count - 1];
}

bool is_at(const Reader *reader, Slice slice, size_t index, const char *spellings) {
    return lexeme_is(peek(reader, slice, index), spellings);
}

size_t step_over(const Reader *reader, size_t index) {
    const size_t closer = reader->lexemes.items[index].closer;
    return (closer ? closer : index) + 1;
}

size_t find_outside(const Reader *reader, Slice slice, const char *spellings) {
    for (size_t i = slice.first; i < slice.end; i = step_over(reader, i))
        if (is_at(reader, slice, i, spellings))
            return i;
    return slice.end;
}

bool group_at(const Reader *reader, Slice slice, size_t index, const char *openers, Slice *inside) {
    const Lexeme *opener = peek(reader, slice, index);
    if (!opener->closer || opener->closer >= slice.end || !lexeme_is(opener, openers))
        return false;
    *inside = (Slice){index + 1, opener->closer};
    return true;
}

bool is_group(const Reader *reader, Slice slice, const char *openers, Slice *inside) {
    return peek(reader, slice, slice.first)->closer + 1 == slice.end &&
           group_at(reader, slice, slice.first, openers, inside);
}

size_t hyphenated_end(const Reader *reader, Slice slice, size_t at) {
    for (size_t end = at;; end++) {
        const Lexeme *lexeme = peek(reader, slice, end);
        if (lexeme->kind == LEXEME_END || (end > at && lexeme->follows_space) ||
            (lexeme->kind == LEXEME_SYMBOL && !lexeme_is(lexeme, "- $ @")))
            return end;
    }
}

Span source_of(const Reader *reader, Slice slice) {
    const Lexeme *lexemes = reader->lexemes.items;
    if (slice.first >= slice.end)
        return (Span){lexemes[slice.end].span.offset, 0};
    return span_join(lexemes[slice.first].span, lexemes[slice.end - 1].span);
}

bool take_number(const Reader *reader, Slice slice, size_t *index, double *number) {
    const bool has_sign = is_at(reader, slice, *index, "- +");
    const Lexeme *digits = peek(reader, slice, *index + has_sign);
    if (digits->kind != LEXEME_NUMBER || (has_sign && digits->follows_space))
        return false;
    *number = is_at(reader, slice, *index, "-") ? -digits->number : digits->number;
    *index += has_sign ? 2 : 1;
    return true;
}

Spelling spelling_of(const Reader *reader, Slice slice) {
    Spelling spelling = {{0}};
    size_t length = 0;
    if (slice.end - slice.first >= sizeof spelling.text)
        return spelling;
    for (size_t i = slice.first; i < slice.end; i++) {
        const Lexeme *lexeme = &reader->lexemes.items[i];
        if (length + lexeme->length >= sizeof spelling.text)
            return (Spelling){{0}};
        for (size_t k = 0; lexeme->kind != LEXEME_SYMBOL && k < lexeme->length; k++)
            if (lexeme->text[k] != '_')
                spelling.text[length++] = ascii_lower(lexeme->text[k]);
    }
    return spelling;
}

bool spelling_is(const Spelling *spelling, const char *spellings) {
    return lexeme_is(&(Lexeme){.text = spelling->text, .length = strlen(spelling->text)}, spellings);
}

bool reader_fail(Reader *reader, Span place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_vat(reader->failed ? NULL : &reader->error, place, format, arguments);
    va_end(arguments);
    reader->failed = true;
    return true;
}

void reader_free(Reader *reader) {
    for (Fragment *fragment = reader->newest; fragment; fragment = fragment->older) {
        text_free(&fragment->text);
        free(fragment->marks.items);
    }
    arena_free(&reader->arena);
    text_free(&reader->unused);
    free(reader->locals.items);
}

// Reading stops for good: no other library is tried.
static void fail_over_limit(Reader *reader, Span place, const char *message) {
    reader_fail(reader, place, "%s", message);
    reader->error.code = ERROR_OVER_LIMIT;
}

bool reader_spend(Reader *reader, size_t work) {
    reader->work += work;
    if (reader->work > MAX_WORK)
        fail_over_limit(reader, (Span){0, 0},
                        "writing this out as one formula is over the limit of 8 million steps");
    return !reader->failed;
}

bool reader_enter(Reader *reader, Slice slice) {
    // One level of nesting in the text takes up to three calls here.
    if (reader->depth > (size_t)3 * CURVE_MAX_NESTING)
        fail_over_limit(reader, peek(reader, slice, slice.first)->span,
                        arena_format(&reader->arena, "the text is nested over the limit of %d levels",
                                     CURVE_MAX_NESTING));
    if (!reader_spend(reader, 1 + (slice.end - slice.first) / 4))
        return false;
    reader->depth++;
    return true;
}

static bool is_named(const Local *local, const Lexeme *name) {
    return local->name && local->name->length == name->length &&
           memcmp(local->name->text, name->text, name->length) == 0;
}

const Local *local_find(Reader *reader, const Lexeme *name) {
    const size_t at = (size_t)(name - reader->lexemes.items);
    reader_spend(reader, reader->locals.count / 8);
    for (size_t i = reader->locals.count; i-- > 0;) {
        const Local *local = &reader->locals.items[i];
        if (is_named(local, name) && (local->scope.end == 0 || holds(local->scope, at)))
            return local;
    }
    return is_named(&reader->input, name) ? &reader->input : NULL;
}

void local_add(Reader *reader, Local local) {
    if (reader->locals.count == MAX_LOCALS)
        fail_over_limit(reader, (Span){0, 0}, "this code is over the limit of 1,000 assignments");
    else
        ARRAY_PUSH(reader->locals, local);
}

Fragment *fragment_new(Reader *reader) {
    Fragment *fragment = ARENA_NEW(&reader->arena, Fragment, 1);
    reader_spend(reader, 64);
    fragment->older = reader->newest;
    reader->newest = fragment;
    return fragment;
}

Fragment *fragment_of(Reader *reader, const char *text, Span source) {
    Fragment *fragment = fragment_new(reader);
    write_text(reader, fragment, text, source);
    return fragment;
}

static void write_bytes(Reader *reader, Fragment *out, const char *bytes, size_t length, Span source) {
    if (length == 0 || !reader_spend(reader, length))
        return;
    ARRAY_PUSH(out->marks, (Mark){{out->text.length, length}, source});
    text_append_bytes(&out->text, bytes, length);
}

void write_text(Reader *reader, Fragment *out, const char *text, Span source) {
    write_bytes(reader, out, text, strlen(text), source);
}

void write_space(Reader *reader, Fragment *out) {
    if (out->text.length > 0 && !strchr("( ", out->text.bytes[out->text.length - 1]) &&
        reader_spend(reader, 1))
        text_append(&out->text, " ");
}

void write_lexeme(Reader *reader, Fragment *out, const Lexeme *lexeme) {
    write_bytes(reader, out, lexeme->text, lexeme->length, lexeme->span);
}

void write_fragment(Reader *reader, Fragment *out, const Fragment *part) {
    if (!reader_spend(reader, part->text.length + part->marks.count))
        return;
    for (size_t i = 0; i < part->marks.count; i++) {
        Mark mark = part->marks.items[i];
        mark.written.offset += out->text.length;
        ARRAY_PUSH(out->marks, mark);
    }
    text_append_bytes(&out->text, text_of(&part->text), part->text.length);
}

bool is_operand(const char *text) {
    if (ascii_is_digit(*text) || *text == '.')
        return text[strspn(text, "0123456789.")] == '\0';
    const char *at = text;
    while (ascii_is_word(*at))
        at++;
    // t(1 - t) is a product, not a call.
    if (*at != '(' || at == text + 1 || text_starts_with(text, "pi(") || text_starts_with(text, "tau("))
        return *at == '\0';
    size_t depth = 1;
    for (at++; *at && depth > 0; at++)
        depth = *at == '(' ? depth + 1 : *at == ')' ? depth - 1 : depth;
    return *at == '\0' && depth == 0;
}

const char *unbracketed(Reader *reader, const char *text) {
    while (*text == '(' && is_operand(text))
        text = arena_copy_text(&reader->arena, text + 1, strlen(text) - 2);
    return text;
}

void write_operand(Reader *reader, Fragment *out, const Fragment *part) {
    const bool needs_brackets = part->marks.count > 0 && !is_operand(part->text.bytes);
    if (needs_brackets)
        write_text(reader, out, "(", part->marks.items[0].source);
    write_fragment(reader, out, part);
    if (needs_brackets)
        write_text(reader, out, ")", part->marks.items[part->marks.count - 1].source);
}

void write_pattern(Reader *reader, Fragment *out, const char *pattern, const Fragment *const *arguments,
                   Span source) {
    while (!reader->failed) {
        const size_t length = strcspn(pattern, "#$");
        write_bytes(reader, out, pattern, length, source);
        pattern += length;
        if (!*pattern)
            return;
        (*pattern == '#' ? write_fragment : write_operand)(reader, out, arguments[pattern[1] - '1']);
        pattern += 2;
    }
}
