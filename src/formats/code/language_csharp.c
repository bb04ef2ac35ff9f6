#include "formats/code/dialect.h"

static const char RESERVED[] =
    " abstract as base bool break byte case catch char checked class const continue decimal default delegate do"
    " double else enum event explicit extern false finally fixed float for foreach goto if implicit in int"
    " interface internal is lock long namespace new null object operator out override params private protected"
    " public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw"
    " true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while Easing Main Math"
    " MathF System ";

const Dialect CSHARP_DIALECT = {
    TYPED_DECLARATIONS("float"),
    .braces_below = true,
    .default_name = "Ease",
    .name_style = PASCAL_CASE,
    .reserved = {RESERVED},
    .precision = PRECISION_SINGLE,
    .has_float_digits = true,
    .whole_suffix = "",
    .number_suffix = "f",
    .pi = "MathF.PI",
    .calls = {[OP_ABS] = "MathF.Abs($1)",
              [OP_FLOOR] = "MathF.Floor($1)",
              [OP_SQRT] = "MathF.Sqrt($1)",
              [OP_SIN] = "MathF.Sin($1)",
              [OP_COS] = "MathF.Cos($1)",
              [OP_TAN] = "MathF.Tan($1)",
              [OP_ASIN] = "MathF.Asin($1)",
              [OP_ACOS] = "MathF.Acos($1)",
              [OP_ATAN] = "MathF.Atan($1)",
              [OP_EXP] = "MathF.Exp($1)",
              [OP_LOG] = "MathF.Log($1)",
              [OP_POWER] = "MathF.Pow($1, $2)",
              [OP_MIN] = "MathF.Min($1, $2)",
              [OP_MAX] = "MathF.Max($1, $2)",
              [OP_CLAMP] = "Math.Clamp($1, $2, $3)"},
    .library = "Math",
    .import = "using System;",
    .function = "public static float $1($2)",
    .helper = "private static float $1($2)",
    .constant = "float $1 = $2",
    .table_start = "private static readonly float[] $1 = {",
    .table_end = "}",
    .enclosure = "public static class Easing",
};

const ExportTarget CSHARP_TARGET = {
    .name = "csharp",
    .label = "C#",
    .extension = "cs",
    .description = "A C# method of a float, in a static class Easing",
    .group = EXPORT_CODE,
    WRITTEN_IN(CSHARP_DIALECT),
};
