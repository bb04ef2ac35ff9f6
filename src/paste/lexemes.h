// A paste cut into words, numbers and symbols. Unlike the language's lexer this refuses nothing, and it pairs
// brackets and quotes so that readers can step over them.
#pragma once

#include "base/memory.h"
#include "base/text.h"

typedef enum { LEXEME_END, LEXEME_WORD, LEXEME_NUMBER, LEXEME_SYMBOL } LexemeKind;

typedef struct {
    const char *text; // as the language spells it: == for ===, and a number without its suffix
    size_t length;
    Span span;
    double number;
    size_t closer;    // of an opening bracket or quote that is closed; otherwise 0
    size_t parent;    // the index after the bracket or quote that it is in; otherwise 0
    size_t statement; // the first lexeme of its statement, within that bracket
    size_t indent;    // of its line
    LexemeKind kind;
    bool follows_space, starts_line;
} Lexeme;

// The last is a LEXEME_END.
typedef ARRAY_OF(Lexeme) Lexemes;

// With `has_letters` the F of 0.5F is a card.
void lexemes_scan(const char *text, bool has_letters, Lexemes *lexemes);
// Whether it is exactly one of the spellings, which are separated by spaces.
bool lexeme_is(const Lexeme *lexeme, const char *spellings);
// Of the letters, digits and underscores at its start.
size_t lexeme_word_length(const char *at);
