// Source code being written in one dialect: its lines, blocks and numbers.
#pragma once

#include "base/arena.h"
#include "formats/export/dialect.h"

typedef struct {
    const Dialect *dialect;
    Text text;
    int depth, deepest;
    bool uses_library;
    Arena arena; // holds every string that is handed out
} Page;

const char *page_fill(Page *page, const char *pattern, const char *const *parts);
#define FILL(page, pattern, ...) page_fill((page), (pattern), (const char *const[]){__VA_ARGS__})
// The same for a function or constant of the language, which may need its import.
const char *page_call(Page *page, const char *pattern, const char *const *parts);
#define CALL(page, pattern, ...) page_call((page), (pattern), (const char *const[]){__VA_ARGS__})
const char *page_format(Page *page, const char *format, ...) PRINTF_LIKE(2, 3);
const char *page_number(Page *page, double value);

void page_line(Page *page, const char *line);
void page_statement(Page *page, const char *statement);
void page_comment(Page *page, const char *comment);
void page_declare(Page *page, const char *name, const char *value);
void page_return(Page *page, const char *value);
void page_return_if(Page *page, const char *test, const char *value);
// The blank lines between functions.
void page_gap(Page *page);

void page_open(Page *page, const char *head);
// Ends one branch of an if and starts the next.
void page_reopen(Page *page, const char *head);
void page_close(Page *page);
// `parameters` are parted by spaces.
void page_open_function(Page *page, const char *pattern, const char *name, const char *parameters);

void page_free(Page *page);
