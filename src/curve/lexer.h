// Text to tokens.
#pragma once

#include "base/error.h"

// A symbol of one character is that character, and ** is '^'.
typedef int TokenKind;
enum {
    TOKEN_END,
    TOKEN_BAD, // the lexer's error says why
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER_EQUAL,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL
};

typedef struct {
    TokenKind kind;
    Span span;
    double number;
} Token;

// The first token at or after `offset`. `error` may be NULL.
Token lexer_next(const char *text, size_t offset, Error *error);
