// GDScript that both Godot 3 and Godot 4 accept.
#include "formats/code/dialect.h"

// Keywords, global functions, and the methods that every script inherits.
static const char RESERVED[] =
    " and as assert await break breakpoint class class_name const continue elif else enum export extends false"
    " for func if in is master match namespace not null onready or pass preload puppet remote return self"
    " setget signal slave static super sync tool trait true var void when while yield INF NAN PI TAU abs acos"
    " asin atan atan2 bool ceil char clamp convert cos cosh exp float floor fmod hash int len lerp load log max"
    " min pow print range remap round seed sign sin sinh smoothstep snapped sqrt str tan tanh typeof wrap call"
    " connect duplicate free get name new notification set Array Color Curve Node Object String Vector* ";

static const Dialect GDSCRIPT = {
    .grammar = &INDENT_GRAMMAR,
    .indent = "\t",
    .blank_lines = 2,
    .default_name = "ease",
    .reserved = {RESERVED},
    .precision = PRECISION_MIXED,
    .whole_suffix = ".0",
    .number_suffix = "",
    .pi = "PI",
    .calls = {MATHS_CALLS(""), [OP_ABS] = "abs($1)", [OP_SIGN] = "sign($1)", [OP_POWER] = "pow($1, $2)",
              [OP_MIN] = "min($1, $2)", [OP_MAX] = "max($1, $2)", [OP_CLAMP] = "clamp($1, $2, $3)"},
    .function = "static func $1($2) -> float",
    .helper = "static func $1($2) -> float",
    .parameter = "$1: float",
    .constant = "var $1: float = $2",
    .variable = "var $1: float = $2",
    .unset = "var $1: float",
    .integer = "var $1: int = $2",
    .half = "($1) >> 1",
    .repeat = "for _i in range($1)",
    .table_start = "const $1 = [",
    .table_end = "]",
    .name_clash = "Call it on its script, as in Easing.ease(t): a bare ease() is Godot's own.",
    .raises = true,
};

const ExportTarget GDSCRIPT_TARGET = {
    .name = "gdscript",
    .label = "GDScript",
    .extension = "gd",
    .description = "A static function for Godot 3 and 4",
    .group = EXPORT_GAMES,
    WRITTEN_IN(GDSCRIPT),
};
