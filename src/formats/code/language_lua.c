#include "formats/code/dialect.h"

static const Grammar GRAMMAR = {
    .comment = "-- $1",
    .statement_end = "",
    .block_start = "",
    .block_end = "end",
    .if_head = "if $1 then",
    .else_if_head = "elseif $1 then",
    .while_head = "while $1 do",
    .if_return = "if $1 then return $2 end",
    .choice = "$1 and $2 or $3", // safe, as every number counts as true
    .both = "and",
    .either = "or",
};

static const char RESERVED[] =
    " and assert break do else elseif end error false for function goto if in io ipairs load local math next nil"
    " not or os pairs print repeat require return select string table then tonumber tostring true type until"
    " while ";

static const Dialect LUA = {
    .grammar = &GRAMMAR,
    .indent = "  ",
    .blank_lines = 1,
    .default_name = "ease",
    .reserved = {RESERVED},
    .whole_suffix = "",
    .number_suffix = "",
    .pi = "math.pi",
    .calls = {MATHS_CALLS("math."), [OP_ABS] = "math.abs($1)", [OP_MIN] = "math.min($1, $2)",
              [OP_MAX] = "math.max($1, $2)"},
    .power_operator = "^",
    .differs = "~=",
    .function = "function $1($2)",
    .helper = "local function $1($2)",
    .parameter = "$1",
    .constant = "local $1 = $2",
    .variable = "local $1 = $2",
    .unset = "local $1",
    .integer = "local $1 = $2",
    .half = "math.floor(($1) / 2)",
    .repeat = "for _ = 1, $1 do",
    .table_start = "local $1 = { [0] =",
    .table_end = "}",
    .most_variables = 190,
};

const ExportTarget LUA_TARGET = {
    .name = "lua",
    .label = "Lua",
    .extension = "lua",
    .description = "A Lua function",
    .group = EXPORT_CODE,
    WRITTEN_IN(LUA),
};
