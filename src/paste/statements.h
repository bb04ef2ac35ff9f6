// The outline of pasted code, whether braces, indentation or `end` close its blocks.
#pragma once

#include "paste/reader.h"

// The end of the simple statement that starts the stretch: a semicolon, or a line break where it is complete.
size_t statement_end(const Reader *reader, Stretch stretch);

typedef struct {
    Stretch test, yes, no;
    size_t end;
} Branch;

// These return false if the stretch does not start with one.
bool branch_at(Reader *reader, Stretch stretch, Branch *branch);
bool function_at(const Reader *reader, Stretch stretch, Local *function, size_t *end);
