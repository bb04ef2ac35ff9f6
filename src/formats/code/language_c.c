#include "formats/code/dialect.h"

// With C++'s keywords, and what <math.h> and its usual companions declare.
static const char RESERVED[] =
    " alignas alignof and cbrt concept constexpr copysign decltype div drem erf erfc exit exp10 expm1 fabs fdim"
    " finite fmax fmin free gamma hypot ilogb index j0 j1 jn labs lgamma llrint llround log1p logb lrint lround"
    " nan nearbyint nextafter noexcept not nullptr or puts rand random remainder remove remquo requires rint"
    " scalb scalbn signal signbit significand tgamma time typeof xor y0 y1 yn cosf expf fabsf floorf logf powf"
    " sinf sqrtf tanf INFINITY NAN ";

static const Dialect C = {
    TYPED_DECLARATIONS("double"),
    .default_name = "ease",
    .reserved = {C_FAMILY_WORDS, RESERVED},
    .whole_suffix = ".0",
    .number_suffix = "",
    .calls = {MATHS_CALLS(""), [OP_ABS] = "fabs($1)", [OP_EXP2] = "exp2($1)", [OP_POWER] = "pow($1, $2)",
              [OP_MIN] = "fmin($1, $2)", [OP_MAX] = "fmax($1, $2)"},
    .library = "",
    .import = "#include <math.h>",
    .function = "double $1($2)",
    .helper = "static double $1($2)",
    .constant = "const double $1 = $2",
    .table_start = "static const double $1[] = {",
    .table_end = "}",
};

const ExportTarget C_TARGET = {
    .name = "c",
    .label = "C",
    .extension = "c",
    .description = "A C function of a double",
    .group = EXPORT_CODE,
    WRITTEN_IN(C),
};
