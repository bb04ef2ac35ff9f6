// Source code being written in one dialect: its lines, blocks and numbers.
#pragma once

#include "base/arena.h"
#include "formats/code/dialect.h"

typedef struct {
    const Dialect *dialect;
    Text text;
    int depth, deepest;
    bool uses_library;
    Arena arena; // holds every string that is handed out
} CodeText;

const char *code_fill(CodeText *out, const char *pattern, const char *const *parts);
#define FILL(out, pattern, ...) code_fill((out), (pattern), (const char *const[]){__VA_ARGS__})
// The same for a function or constant of the language, which may need its import.
const char *code_call(CodeText *out, const char *pattern, const char *const *parts);
#define CALL(out, pattern, ...) code_call((out), (pattern), (const char *const[]){__VA_ARGS__})
const char *code_number(CodeText *out, double value);

void code_line(CodeText *out, const char *line);
void code_statement(CodeText *out, const char *statement);
void code_comment(CodeText *out, const char *comment);
void code_declare(CodeText *out, const char *name, const char *value);
void code_return(CodeText *out, const char *value);
void code_return_if(CodeText *out, const char *test, const char *value);
// The blank lines between functions.
void code_gap(CodeText *out);

void code_open(CodeText *out, const char *head);
// Ends one branch of an if and starts the next.
void code_reopen(CodeText *out, const char *head);
void code_close(CodeText *out);
// `parameters` are parted by spaces.
void code_open_function(CodeText *out, const char *pattern, const char *name, const char *parameters);

void code_free(CodeText *out);
