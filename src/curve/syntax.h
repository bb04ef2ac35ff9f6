// Text to tokens, and those to a syntax tree. Every node keeps its place in the text, so that faults can be
// underlined and controls can rewrite one number and leave the rest as it was typed.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "curve/graph.h"
#include "curve/keys.h"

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

typedef enum {
    SYNTAX_NUMBER,
    SYNTAX_NAME,
    SYNTAX_CALL,   // `name`, with its arguments as children
    SYNTAX_GROUP,  // brackets around one child
    SYNTAX_NEGATE, // one child
    SYNTAX_CHAIN,  // children folded from the left, each by its `joiner`; flat, so a long sum is not deep
    SYNTAX_ALL,    // children joined by &&
    SYNTAX_ANY,    // children joined by ||
    SYNTAX_CHOICE, // test ? a : b
    SYNTAX_PIPE,   // each child feeds the next
    SYNTAX_ITEM    // one key or stop: numbers and names parted by spaces
} SyntaxKind;

typedef struct Syntax Syntax;

// What the compiler works out once for a call, however often it is expanded.
typedef struct {
    const Spline *spline;
    Wrap wrap;
    double peak;
} CallMemo;

struct Syntax {
    SyntaxKind kind;
    Op joiner;
    bool is_percent;
    double number;
    const char *text; // the whole text that the spans refer to
    Span span;
    Span name;
    Span label; // of a named argument; otherwise empty
    size_t child_count;
    Syntax *children, *next;
    CallMemo *memo; // of a call
};

// Returns NULL on bad text. With `has_letters`, E is a card and not Euler's number.
Syntax *syntax_parse(Arena *arena, const char *text, bool has_letters, Error *error);

// Whether it is this name, or a call of it, ignoring case.
bool syntax_is_named(const Syntax *syntax, const char *name);
// The card (0 for A) that it names or calls, or -1.
int syntax_letter(const Syntax *syntax);
const Syntax *syntax_child(const Syntax *syntax, size_t index);

// If there is a comma between digits in `span`, sets the error that says so and returns true.
bool syntax_blame_decimal_comma(const char *text, Span span, Error *error);
