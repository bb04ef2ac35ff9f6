// Python, and Ren'Py's warpers, which are written in it.
#include "formats/code/dialect.h"

static const char RESERVED[] =
    " False None True abs and as assert async await break class continue def del elif else except exec finally"
    " for from global if import in is lambda math max min nonlocal not or pass print raise range return try"
    " while with yield ";

// A warper that took one of these names would change every animation that uses it.
static const char RENPY_WORDS[] =
    " animation block choice circles clockwise contains counterclockwise ease easein easeout event function"
    " instant knot linear on parallel pause renpy repeat time warp ease_back ease_bounce ease_circ ease_cubic"
    " ease_elastic ease_expo ease_quad ease_quart ease_quint easein_back easein_bounce easein_circ easein_cubic"
    " easein_elastic easein_expo easein_quad easein_quart easein_quint easeout_back easeout_bounce easeout_circ"
    " easeout_cubic easeout_elastic easeout_expo easeout_quad easeout_quart easeout_quint ";

// Numbers are written as floats because Ren'Py 7 runs Python 2, where 1 / 2 is 0.
#define PYTHON_FIELDS                                                                                        \
    .grammar = &INDENT_GRAMMAR, .indent = "    ", .whole_suffix = ".0", .number_suffix = "",                 \
    .pi = "math.pi",                                                                                         \
    .calls =                                                                                                 \
        {MATHS_CALLS("math."), [OP_ABS] = "abs($1)", [OP_MIN] = "min($1, $2)", [OP_MAX] = "max($1, $2)"},    \
    .power_operator = "**", .library = "math.", .import = "import math", .function = "def $1($2)",           \
    .helper = "def $1($2)", .parameter = "$1", .constant = "$1 = $2", .variable = "$1 = $2",                 \
    .integer = "$1 = $2", .half = "($1) // 2", .repeat = "for _ in range($1)", .table_start = "$1 = (",      \
    .table_end = ")", .has_docstring = true, .raises = true

static const Dialect PYTHON = {
    PYTHON_FIELDS,
    .blank_lines = 2,
    .default_name = "ease",
    .reserved = {RESERVED},
};

// A function in a hidden block cannot count on seeing the rest of that block, so it holds all that it needs.
static const Dialect RENPY = {
    PYTHON_FIELDS,
    .blank_lines = 1,
    .default_name = "custom_ease",
    .reserved = {RESERVED, RENPY_WORDS},
    .advice = "Put this in a file that loads before those that use the warper, such as 01warpers.rpy.",
    .enclosure = "python early hide",
    .decorator = "@renpy.atl_warper",
    .nests_helpers = true,
    .has_unit_time = true,
};

const ExportTarget PYTHON_TARGET = {
    .name = "python",
    .label = "Python",
    .extension = "py",
    .description = "A Python function",
    .group = EXPORT_CODE,
    WRITTEN_IN(PYTHON),
};

const ExportTarget RENPY_TARGET = {
    .name = "renpy",
    .label = "Ren'Py",
    .extension = "rpy",
    .description = "A Ren'Py warper, ready to paste",
    .group = EXPORT_GAMES,
    WRITTEN_IN(RENPY),
};
