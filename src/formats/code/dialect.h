// How one programming language spells the little that a curve needs. In a pattern, $1 to $3 stand for what is
// filled in.
#pragma once

#include "fit/rounding.h"
#include "formats/export/job.h"

// What a family of languages shares.
typedef struct {
    const char *comment;
    const char *statement_end;
    const char *block_start, *block_end; // the end may be NULL
    const char *if_head, *else_if_head, *while_head;
    const char *if_return; // on one line; NULL if that is bad style
    const char *choice, *both, *either;
} Grammar;

extern const Grammar BRACE_GRAMMAR, INDENT_GRAMMAR;

typedef enum { SNAKE_CASE, CAMEL_CASE, PASCAL_CASE, KEBAB_CASE } NameStyle;

struct Dialect {
    const Grammar *grammar;
    const char *indent;
    bool braces_below;
    int blank_lines; // between functions

    const char *default_name;
    NameStyle name_style;
    bool respells_names;     // into that style, even one that is legal as it is
    const char *reserved[3]; // lists of words, each word between spaces; a * stands for any digits and x's

    Precision precision;      // at worst
    bool has_float_digits;    // a number is written with no more digits than a float holds
    const char *whole_suffix; // makes a whole number a real one
    const char *number_suffix;
    const char *pi; // may be NULL

    const char *calls[OP_SELECT]; // without one, sign and clamp are written out
    const char *saturate;         // clamp to 0..1; may be NULL
    const char *power_operator;   // takes the place of the calls for powers; may be NULL
    const char *equals, *differs; // NULL for == and !=
    const char *library, *import; // what the calls that need an import start with, and that line

    const char *function, *helper, *parameter;
    const char *constant, *variable, *unset; // declarations; the last may be NULL
    const char *integer, *half, *repeat;     // for the loops in helpers
    const char *table_start, *table_end;     // indexed from 0

    const char *enclosure;  // a block around it all; may be NULL
    const char *decorator;  // may be NULL
    const char *advice;     // a comment above the export; may be NULL
    const char *name_clash; // a comment for when the default name is also a built-in; may be NULL
    bool has_docstring;
    bool nests_helpers;    // and the import, in the function itself
    bool has_unit_time;    // is only ever given 0..1
    bool raises;           // an error, where others give infinity or NaN
    bool is_shader;        // pow is undefined for a negative base and for 0^0
    size_t most_variables; // 0 for no limit
};

#define MATHS_CALLS(prefix)                                                                                  \
    [OP_FLOOR] = (prefix "floor($1)"), [OP_SQRT] = (prefix "sqrt($1)"), [OP_SIN] = (prefix "sin($1)"),       \
    [OP_COS] = (prefix "cos($1)"), [OP_TAN] = (prefix "tan($1)"), [OP_EXP] = (prefix "exp($1)"),             \
    [OP_LOG] = (prefix "log($1)"), [OP_ASIN] = (prefix "asin($1)"), [OP_ACOS] = (prefix "acos($1)"),         \
    [OP_ATAN] = (prefix "atan($1)")

// The declarations of a language that puts a type before a name.
#define TYPED_DECLARATIONS(real)                                                                             \
    .grammar = &BRACE_GRAMMAR, .indent = "    ", .blank_lines = 1, .parameter = real " $1",                  \
    .variable = real " $1 = $2", .unset = real " $1", .integer = "int $1 = $2", .half = "($1) / 2",          \
    .repeat = "for (int i = 0; i < $1; i++)"

// Keywords and library names that C and the shading languages have in common.
extern const char C_FAMILY_WORDS[];

// The writer of every target that has a dialect.
bool code_write(ExportJob *job, Error *error);
#define WRITTEN_IN(language) .write = code_write, .dialect = &(language)
