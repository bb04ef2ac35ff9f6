// The rows and cells of a table, and the numbers in them, however a spreadsheet or a logger wrote them.
#pragma once

#include "base/memory.h"
#include "base/text.h"

enum { MOST_COLUMNS = 1024 };

// Each without its quotes and the spaces around it.
typedef ARRAY_OF(Span) CsvCells;

typedef struct {
    const char *text;
    char delimiter;   // a space stands for any run of spaces and tabs
    size_t at, line;  // where the next row starts; lines count from 1
    bool is_too_wide; // the last row had more than empty cells past the limit, which were left out
} Rows;

// Picks the delimiter that parts the first rows into the most numbers.
Rows rows_begin(const char *text);
bool rows_next(Rows *rows, CsvCells *cells);
bool cells_are_comment(const char *text, const CsvCells *cells);
// Of a comment, none.
size_t cells_count_numbers(const char *text, const CsvCells *cells);

typedef enum {
    UNIT_NONE,
    UNIT_SECONDS,
    UNIT_MILLISECONDS,
    UNIT_MICROSECONDS,
    UNIT_NANOSECONDS,
    UNIT_MINUTES
} Unit;

typedef struct {
    double value;
    Unit unit;
    char mark;           // '.' or ',' if the cell shows which is the decimal mark; otherwise 0
    char ambiguous_mark; // as in 1,234 or 1.234, where it may part thousands; otherwise 0
    int clock_parts;     // 2 in 1:30, 3 in 0:01:30, and otherwise 0
} CellNumber;

// Reads 1.5, 1,5, 1 234,5, (2), 50%, 20 ms, 0:01.5 or 2024-05-01T12:00:01.5Z. Where one mark could be either,
// `decimal` decides.
bool cell_number(const char *text, Span cell, char decimal, CellNumber *number);
