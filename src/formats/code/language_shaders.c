// GLSL, valid as 330 and as ES 300, and HLSL.
#include "formats/code/dialect.h"

static const char SHADER_WORDS[] =
    " all any centroid clamp cross degrees determinant discard distance dot faceforward fwidth half* in inout"
    " interface length noise* noperspective normalize out precise radians reflect refract sample sampler shared"
    " sign smoothstep step texture transpose uint* uniform ";

static const char GLSL_WORDS[] =
    " active attribute buffer bvec* cast coherent common dFdx dFdy dmat* dvec* equal external filter fixed flat"
    " fract fvec* highp hvec* input invariant inverse inversesqrt ivec* layout lowp mat* mediump mix mod not"
    " output packed partition patch precision readonly resource roundEven sampler2D sampler3D samplerCube"
    " smooth subroutine superp uvec* varying vec* writeonly ";

static const char HLSL_WORDS[] =
    " bool* cbuffer clip column_major compile ddx ddy double* dst dword float* frac groupshared int* lerp line"
    " lineadj linear lit mad matrix mul nointerpolation packoffset pass point rcp row_major rsqrt saturate"
    " sincos snorm string tbuffer technique triangle triangleadj unorm vector Buffer Texture2D ";

#define SHADER_FIELDS                                                                                        \
    TYPED_DECLARATIONS("float"), .default_name = "ease", .precision = PRECISION_SINGLE,                      \
                                 .has_float_digits = true, .whole_suffix = ".0", .number_suffix = "",        \
                                 .function = "float $1($2)", .helper = "float $1($2)",                       \
                                 .constant = "float $1 = $2", .is_shader = true

#define SHADER_CALLS                                                                                         \
    MATHS_CALLS(""), [OP_ABS] = "abs($1)", [OP_EXP2] = "exp2($1)", [OP_POWER] = "pow($1, $2)",               \
                     [OP_MIN] = "min($1, $2)", [OP_MAX] = "max($1, $2)", [OP_CLAMP] = "clamp($1, $2, $3)"

static const Dialect GLSL = {
    SHADER_FIELDS,
    .reserved = {C_FAMILY_WORDS, SHADER_WORDS, GLSL_WORDS},
    .calls = {SHADER_CALLS, [OP_SIGN] = "sign($1)"},
    .table_start = "const float $1[$2] = float[](",
    .table_end = ")",
};

static const Dialect HLSL = {
    SHADER_FIELDS,
    .reserved = {C_FAMILY_WORDS, SHADER_WORDS, HLSL_WORDS},
    .calls = {SHADER_CALLS, [OP_SIGN] = "float(sign($1))"},
    .saturate = "saturate($1)",
    .table_start = "static const float $1[$2] = {",
    .table_end = "}",
};

const ExportTarget GLSL_TARGET = {
    .name = "glsl",
    .label = "GLSL",
    .extension = "glsl",
    .description = "A GLSL function, valid as 330 and as ES 300",
    .group = EXPORT_CODE,
    WRITTEN_IN(GLSL),
};

const ExportTarget HLSL_TARGET = {
    .name = "hlsl",
    .label = "HLSL",
    .extension = "hlsl",
    .description = "An HLSL function",
    .group = EXPORT_CODE,
    WRITTEN_IN(HLSL),
};
