#include "formats/code/dialect.h"

const char JS_WORDS[] =
    " arguments await break case catch class const continue debugger default delete do else enum eval export"
    " extends false finally for function if implements import in instanceof interface let new null package"
    " private protected public return static super switch then this throw true try typeof undefined var void"
    " while with yield Infinity Math NaN ";

static const Dialect JS = {
    .grammar = &BRACE_GRAMMAR,
    .indent = "  ",
    .blank_lines = 1,
    .default_name = "ease",
    .name_style = CAMEL_CASE,
    .reserved = {JS_WORDS},
    .whole_suffix = "",
    .number_suffix = "",
    .pi = "Math.PI",
    .calls = {MATHS_CALLS("Math."), [OP_ABS] = "Math.abs($1)", [OP_SIGN] = "Math.sign($1)",
              [OP_MIN] = "Math.min($1, $2)", [OP_MAX] = "Math.max($1, $2)", [OP_POWER] = "Math.pow($1, $2)"},
    .equals = "===",
    .differs = "!==",
    .function = "export function $1($2)",
    .helper = "function $1($2)",
    .parameter = "$1",
    .constant = "const $1 = $2",
    .variable = "let $1 = $2",
    .unset = "let $1",
    .integer = "let $1 = $2",
    .half = "($1) >> 1",
    .repeat = "for (let i = 0; i < $1; i++)",
    .table_start = "const $1 = [",
    .table_end = "]",
};

const ExportTarget JS_TARGET = {
    .name = "js",
    .label = "JavaScript",
    .extension = "js",
    .description = "A function, exported from an ES module",
    .group = EXPORT_CODE,
    WRITTEN_IN(JS),
};
