// Text to tokens.
#pragma once

#include "base/error.h"

typedef enum {
    TOKEN_END,
    TOKEN_BAD, // the lexer's error says why
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_TIMES,
    TOKEN_DIVIDE,
    TOKEN_POWER,
    TOKEN_PERCENT,
    TOKEN_PIPE,
    TOKEN_QUESTION,
    TOKEN_COLON,
    TOKEN_ASSIGN,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_LESS,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER,
    TOKEN_GREATER_EQUAL,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL
} TokenKind;

typedef struct {
    TokenKind kind;
    Span span;
    double number;
} Token;

// The first token at or after `offset`. `error` may be NULL.
Token lexer_next(const char *text, size_t offset, Error *error);
