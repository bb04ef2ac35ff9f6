#include "curve/syntax.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "curve/names.h"

#include <math.h>
#include <string.h>

// No known name has more parts than this, which keeps `t-t-t-...` from being scanned over and over.
enum { MAX_HYPHENATED_WORDS = 6 };

static const struct {
    const char *symbol;
    TokenKind kind;
} PAIRS[] = {{"**", '^'},         {"<=", TOKEN_LESS_EQUAL}, {">=", TOKEN_GREATER_EQUAL},
             {"==", TOKEN_EQUAL}, {"!=", TOKEN_NOT_EQUAL},  {"&&", TOKEN_AND},
             {"||", TOKEN_OR}};

static size_t word_end(const char *text, size_t offset) {
    while (ascii_is_word(text[offset]))
        offset++;
    return offset;
}

// The end of the longest known name at `start`, or `start` if there is none. `run_end` gets the end of all
// the hyphenated words there.
static size_t known_name_end(const char *text, size_t start, size_t *run_end) {
    size_t known = start, end = word_end(text, start);
    for (int words = 1;; words++) {
        if (name_is_known(text + start, end - start))
            known = end;
        if (words == MAX_HYPHENATED_WORDS || text[end] != '-' || !ascii_is_word(text[end + 1]))
            break;
        end = word_end(text, end + 1);
    }
    *run_end = end;
    return known;
}

// A hyphen subtracts unless it makes a known name. After a curve's name, though, a digit or an unknown word
// is far more likely a wrong name (ease-in-1, ease-otu), so it is kept whole, to be refused as one.
static size_t name_end(const char *text, size_t start) {
    size_t run_end, unused;
    const size_t known = known_name_end(text, start, &run_end);
    if (known == start)
        return word_end(text, start) - start > 1 ? run_end : start + 1;
    if (known == run_end || !definition_find(text + start, known - start))
        return known;
    const size_t next = known + 1;
    const bool is_letter = ascii_is_letter(text[next]) && word_end(text, next) == next + 1;
    return is_letter || known_name_end(text, next, &unused) > next ? known : run_end;
}

static Token symbol_at(const char *text, size_t offset, Error *error) {
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        if (text[offset] == PAIRS[i].symbol[0] && text[offset + 1] == PAIRS[i].symbol[1])
            return (Token){.kind = PAIRS[i].kind, .span = {offset, 2}};
    if (strchr("(),;+-*/^%|?:=<>", text[offset]))
        return (Token){.kind = (unsigned char)text[offset], .span = {offset, 1}};
    size_t end = offset;
    const uint32_t character = utf8_decode(text, &end);
    const Span span = {offset, end - offset};
    if (character == UTF8_REPLACEMENT)
        error_at(error, span, "this is not valid UTF-8 text");
    else if (character < ' ' || character == 0x7F)
        error_at(error, span, "unexpected control character U+%04X", (unsigned)character);
    else
        error_at(error, span, "unexpected character '%.*s'", (int)span.length, text + offset);
    return (Token){.kind = TOKEN_BAD, .span = span};
}

Token lexer_next(const char *text, size_t offset, Error *error) {
    for (;;) {
        while (ascii_is_space(text[offset]))
            offset++;
        if (text[offset] != '/' || text[offset + 1] != '*')
            break;
        size_t close = offset + 2;
        while (text[close] && (text[close] != '*' || text[close + 1] != '/'))
            close++;
        if (!text[close]) {
            error_at(error, (Span){offset, 2}, "this comment is missing its closing */");
            return (Token){.kind = TOKEN_BAD, .span = {offset, 2}};
        }
        offset = close + 2;
    }
    if (!text[offset])
        return (Token){.kind = TOKEN_END, .span = {offset, 0}};
    if (ascii_is_letter(text[offset]) || text[offset] == '_')
        return (Token){.kind = TOKEN_NAME, .span = {offset, name_end(text, offset) - offset}};
    Token token = {.kind = TOKEN_NUMBER, .span.offset = offset};
    token.span.length = number_scan(text + offset, &token.number);
    if (token.span.length == 0)
        return symbol_at(text, offset, error);
    if (!isfinite(token.number)) {
        error_at(error, token.span, "this number is too large: the limit is about 1.8e308");
        token.kind = TOKEN_BAD;
    }
    return token;
}
