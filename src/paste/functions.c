// The maths libraries of other languages. Each function keeps the meaning that it has in its own library.
#include "curve/names.h"
#include "paste/reader.h"

#include <string.h>

// In lower case. Their functions mean what C's and GLSL's do, except as listed below.
static const char LIBRARIES[] =
    "math mathf mathhelper mathutils threemathutils fmath np numpy std glm f32 f64 stdf32consts stdf64consts "
    "systemmath systemmathf unityenginemathf kotlinmath double float cgfloat";
static const char UNITY[] = "mathf unityenginemathf";
static const char TRUNCATE[] = "(sign(#1)*floor(abs(#1)))";
static const char C_REMAINDER[] = "(sign(#1)*mod(abs(#1), abs(#2)))";

typedef struct {
    const char *names;   // in lower case, without underscores
    size_t arguments;    // 0 for a constant
    const char *pattern; // for write_pattern()
    const char *owners;  // NULL for any library, or none
} Function;

// The first row that fits is used.
static const Function FUNCTIONS[] = {
    {"smoothstep", 3, "lerp(#1, #2, #3 | smoothstep)", "mathf unityenginemathf mathhelper"},
    {"smoothstep", 3, "smoothstep(#2, #3, #1)", "mathutils threemathutils"},
    {"smootherstep", 3, "(($1 - $2)/($3 - $2) | smootherstep)", "mathutils threemathutils"},
    {"lerp", 3, "lerp(#1, #2, clamp(#3))", UNITY},
    {"inverselerp", 3, "clamp(($3 - $1)/($2 - $1))", UNITY},
    {"sign", 1, "($1 >= 0 ? 1 : -1)", UNITY},
    {"repeat", 2, "mod(#1, #2)", UNITY},
    {"pingpong", 2, "($2 - abs(mod(#1, 2*$2) - $2))"},
    {"pi mpi", 0, "pi"},
    {"tau twopi", 0, "tau"},
    {"e me", 0, "e"},
    {"mpi2 halfpi piover2 fracpi2", 0, "(pi/2)"},
    {"sin sinf", 1, "sin(#1)"},
    {"cos cosf", 1, "cos(#1)"},
    {"tan tanf", 1, "tan(#1)"},
    {"asin asinf arcsin", 1, "asin(#1)"},
    {"acos acosf arccos", 1, "acos(#1)"},
    {"atan atanf arctan", 1, "atan(#1)"},
    {"atan atan2 atan2f arctan2", 2,
     "($2 == 0 ? sign(#1)*pi/2 : atan($1/$2) + ($2 < 0)*($1 < 0 ? -pi : pi))"},
    {"exp expf", 1, "exp(#1)"},
    {"exp2 exp2f", 1, "exp2(#1)"},
    {"expm1", 1, "(exp(#1) - 1)"},
    {"log logf ln", 1, "log(#1)"},
    {"log", 2, "(log(#1)/log(#2))", "math mathf unityenginemathf"},
    {"log2 log2f", 1, "(log(#1)/log(2))"},
    {"log10 log10f", 1, "(log(#1)/log(10))"},
    {"log1p", 1, "log(1 + $1)"},
    {"sqrt sqrtf", 1, "sqrt(#1)"},
    {"cbrt cbrtf", 1, "(sign(#1)*abs(#1)^(1/3))"},
    {"pow powf powi power", 2, "pow(#1, #2)"},
    {"square", 1, "square(#1)", "np numpy fmath"},
    {"abs absf fabs fabsf", 1, "abs(#1)"},
    {"sign signf signum", 1, "sign(#1)"},
    {"floor floorf", 1, "floor(#1)"},
    {"ceil ceilf ceiling", 1, "(-floor(-$1))"},
    {"round roundf", 1, "floor($1 + 0.5)"},
    {"trunc truncf truncate", 1, TRUNCATE},
    {"frac", 1, "fract(#1)"},
    {"fmod fmodf", 2, C_REMAINDER},
    {"fposmod", 2, "mod(#1, #2)"},
    {"min minf fmin fminf minimum", 2, "min(#1, #2)"},
    {"max maxf fmax fmaxf maximum", 2, "max(#1, #2)"},
    {"clamp clampf clip coercein", 3, "clamp(#1, #2, #3)"},
    {"clamp01 saturate", 1, "clamp(#1)"},
    {"lerp lerpf lerpunclamped", 3, "lerp(#1, #2, #3)"},
    {"inverselerp unlerp", 3, "(($3 - $1)/($2 - $1))"},
    {"step", 2, "($2 >= $1)"},
    {"where", 3, "if(#1, #2, #3)"},
    {"sinh sinhf", 1, "((exp(#1) - exp(-$1))/2)"},
    {"cosh coshf", 1, "((exp(#1) + exp(-$1))/2)"},
    {"tanh tanhf", 1, "(1 - 2/(exp(2*$1) + 1))"},
    {"float double cgfloat calc", 1, "$1"},
};

static const Function *find_function(const Spelling *owner, const Spelling *name, size_t arguments) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        const Function *function = &FUNCTIONS[i];
        if (function->arguments == arguments && spelling_is(name, function->names) &&
            (!function->owners || spelling_is(owner, function->owners)))
            return function;
    }
    return NULL;
}

size_t read_function(Reader *reader, const Reference *reference, Fragment *out) {
    Spelling owner = spelling_of(reader, reference->owner);
    const Spelling name = spelling_of(reader, reference->name);
    const bool has_owner = reference->owner.first < reference->owner.end;
    if (reference->name.end != reference->name.first + 1 || (has_owner && !spelling_is(&owner, LIBRARIES)))
        return 0;
    // .NET's MathF is not Unity's Mathf.
    if (is_at(reader, reference->owner, reference->owner.first, "MathF"))
        owner = (Spelling){"math"};
    const size_t count = reference->is_call ? count_arguments(reader, reference->arguments) : 0;
    const Function *function = find_function(&owner, &name, count);
    function = function ? function : find_function(&owner, &name, 0);
    const Lexeme *word = &reader->lexemes.items[reference->name.first];
    // Without an owner the language's own names are left to it, with their labels and messages.
    if (!has_owner && name_is_known(word->text, word->length) &&
        !(function && count == 2 && spelling_is(&name, "pingpong atan")))
        return 0;
    if (!function)
        return has_owner && spelling_is(&name, "min max smoothstep mix fract mod")
                   ? write_curve(reader, reference, name.text, out)
                   : 0;
    const Fragment *arguments[MAX_ARGUMENTS] = {0};
    if (function->arguments > 0)
        read_arguments(reader, reference->arguments, arguments);
    write_pattern(reader, out, function->pattern, arguments, source_of(reader, reference->whole));
    return function->arguments > 0 ? reference->end : reference->name.end;
}

size_t read_method(Reader *reader, Slice slice, size_t dot, const Fragment *receiver, Fragment *out) {
    const Spelling name = spelling_of(reader, (Slice){dot + 1, dot + 2});
    const Lexeme *word = peek(reader, slice, dot + 1);
    Slice inside = {0, 0};
    const Function *function =
        group_at(reader, slice, dot + 2, "(", &inside)
            ? find_function(&(Spelling){""}, &name, 1 + count_arguments(reader, inside))
            : NULL;
    if (!function) {
        reader_fail(reader, word->span, "unknown method '%.*s'", quoted_length(word->span), word->text);
        return slice.end;
    }
    const Fragment *arguments[1 + MAX_ARGUMENTS] = {receiver};
    read_arguments(reader, inside, arguments + 1);
    write_pattern(reader, out, function->pattern, arguments, word->span);
    return inside.end + 1;
}

void write_remainder(Reader *reader, Fragment *out, const Fragment *dividend, const Fragment *divisor,
                     Span sign) {
    if (reader->family == FAMILY_UNKNOWN)
        reader_note(reader, "%% was read as mod, as in Python; in C and JavaScript it differs below 0");
    write_pattern(reader, out, reader->family == FAMILY_C ? C_REMAINDER : "mod(#1, #2)",
                  (const Fragment *[]){dividend, divisor}, sign);
}

const Fragment *truncated(Reader *reader, const Fragment *value, Span source) {
    Fragment *whole = fragment_new(reader);
    write_pattern(reader, whole, TRUNCATE, &value, source);
    return whole;
}

// Whether each part between its && and || is a comparison or a negation.
static bool is_condition(const Reader *reader, Slice rest) {
    while (rest.first < rest.end) {
        Slice part = {rest.first, find_outside(reader, rest, "&& ||")};
        rest.first = part.end + 1;
        is_group(reader, part, "(", &part);
        if (find_outside(reader, part, "?") < part.end ||
            (!is_at(reader, part, part.first, "!") &&
             find_outside(reader, part, "< <= > >= == !=") == part.end))
            return false;
    }
    return true;
}

// In JavaScript `a | 0` drops the fraction, and `a && b` and `a || b` give one of the two, not 0 or 1.
bool read_js_operator(Reader *reader, Slice slice, Fragment *out) {
    if (reader->family != FAMILY_C)
        return false;
    size_t sign = find_outside(reader, slice, "||");
    sign = sign < slice.end ? sign : find_outside(reader, slice, "&&");
    if (sign == slice.end && is_at(reader, slice, sign - 2, "|") && is_at(reader, slice, sign - 1, "0")) {
        const Fragment *value = expression_of(reader, (Slice){slice.first, sign - 2});
        write_fragment(reader, out, truncated(reader, value, source_of(reader, slice)));
        return true;
    }
    if (sign == slice.end || reader->in_test || is_condition(reader, slice))
        return false;
    const Fragment *left = expression_of(reader, (Slice){slice.first, sign}),
                   *right = expression_of(reader, (Slice){sign + 1, slice.end});
    write_pattern(reader, out, is_at(reader, slice, sign, "||") ? "($1 ? $1 : $2)" : "($1 ? $2 : 0)",
                  (const Fragment *[]){left, right}, peek(reader, slice, sign)->span);
    return true;
}
