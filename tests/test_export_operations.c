// Every primitive operation, in every code target. Each language's text is compared with that language's own
// names for the operations, and C and Lua are also run. `make test-engines` runs the others.
#include "base/maths.h"
#include "support/check.h"
#include "support/exported.h"
#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *curve;
    const char *code; // as in GLSL, with @ before what a maths library supplies; NULL if it is only run
    double value;
} Operation;

enum { OPERATION_COUNT = 40 };

static Operation operation_at(size_t index, double t) {
    const double back = 1 - t;
    const Operation all[] = {
        {"-t", "return -t", -t},
        {"abs(t - 0.5)", "return @abs(t - 0.5)", fabs(t - 0.5)},
        {"sign(t - 0.5)", "return @sign(t - 0.5)", (t > 0.5) - (t < 0.5)},
        {"floor(3t)", "return @floor(3 * t)", floor(3 * t)},
        {"sqrt(t)", "return @sqrt(t)", sqrt(t)},
        {"sin(t)", "return @sin(t)", sin(t)},
        {"cos(t)", "return @cos(t)", cos(t)},
        {"tan(t)", "return @tan(t)", tan(t)},
        {"asin(t)", "return @asin(t)", asin(t)},
        {"acos(t)", "return @acos(t)", acos(t)},
        {"atan(t)", "return @atan(t)", atan(t)},
        {"exp(t)", "return @exp(t)", exp(t)},
        {"exp2(t)", "return @exp2(t)", exp2(t)},
        {"log(t + 1)", "return @log(t + 1)", log(t + 1)},
        {"t + 2", "return t + 2", t + 2},
        {"2 - t", "return 2 - t", 2 - t},
        {"3t", "return 3 * t", 3 * t},
        {"3/(t + 2)", "return 3 / (t + 2)", 3 / (t + 2)},
        {"t^2.5", "return @pow(t, 2.5)", pow(t, 2.5)},
        {"min(t, 0.5)", "return @min(t, 0.5)", fmin(t, 0.5)},
        {"max(t, 0.5)", "return @max(t, 0.5)", fmax(t, 0.5)},
        {"t < 0.5 ? t : 2", "if t < 0.5 return t return 2", t < 0.5 ? t : 2},
        {"t <= 0.5 ? t : 2", "if t <= 0.5 return t return 2", t <= 0.5 ? t : 2},
        {"t > 0.5 ? t : 2", "if t > 0.5 return t return 2", t > 0.5 ? t : 2},
        {"t >= 0.5 ? t : 2", "if t >= 0.5 return t return 2", t >= 0.5 ? t : 2},
        {"t == 0.5 ? t : 2", "if t == 0.5 return t return 2", t == 0.5 ? t : 2},
        {"t != 0.5 ? t : 2", "if t != 0.5 return t return 2", t != 0.5 ? t : 2},
        {"t > 0.25 && t < 0.75 ? t : 2", "if t > 0.25 && t < 0.75 return t", t > 0.25 && t < 0.75 ? t : 2},
        {"t < 0.25 || t > 0.75 ? t : 2", "if t < 0.25 || t > 0.75 return t", t < 0.25 || t > 0.75 ? t : 2},
        {"3(t < 0.5 ? t : 2)", "return 3 * (t < 0.5 ? t : 2)", 3 * (t < 0.5 ? t : 2)},
        {"clamp(t, 0.25, 0.75)", "return @clamp(t, 0.25, 0.75)", fmin(fmax(t, 0.25), 0.75)},
        {"clamp(2t, 0, 1)", "return @clamp(2 * t, 0, 1)", fmin(2 * t, 1)},
        {"clamp(0.5, t - 0.25, 2t)", "return @min(@max(0.5, t - 0.25), 2 * t)",
         fmin(fmax(0.5, t - 0.25), 2 * t)},
        {"pi*t", "return @pi * t", PI * t},
        {"t^3", "return t * t * t", t * t * t},
        // Splines of each kind of segment. The last is x = u^3, y = 3u(1 - u)^2 + 3u^2(1 - u) + u^3.
        {"linear(0, 0.75 25%, 1)", NULL, t < 0.25 ? 3 * t : 0.75 + (t - 0.25) / 3},
        {"keys(0 0, 1 1)", NULL, t * t * (3 - 2 * t)},
        {"keys(0 0, 0.5 1, 1 0)", NULL, pow(2 * fmin(t, back), 2) * (3 - 4 * fmin(t, back))},
        {"steps(4)", NULL, floor(4 * t) / 4},
        {"cubic-bezier(0, 1, 0, 1)", NULL, 1 - pow(1 - cbrt(t), 3)},
    };
    _Static_assert(COUNT_OF(all) == OPERATION_COUNT, "count the operations again");
    return all[index];
}

typedef struct {
    const char *target;
    const char *library;          // takes the place of any @ that is left
    const char *spellings[20][2]; // replacements, made in order
} Language;

// clang-format off
#define NO_SIGN {"return @sign(t - 0.5)", "a = t - 0.5 if a > 0 return 1 if a < 0 return -1 return 0"}
#define NO_CLAMP {"@clamp(t, 0.25, 0.75)", "@min(@max(t, 0.25), 0.75)"}, \
                 {"@clamp(2 * t, 0, 1)", "@min(@max(2 * t, 0), 1)"}
#define NO_EXP2 {"@exp2(t)", "@pow(2, t)"}
#define WORDS {"&&", "and"}, {"||", "or"}
#define PYTHON_CHOICE {"t < 0.5 ? t : 2", "t if t < 0.5 else 2"}
#define PYTHON NO_SIGN, NO_CLAMP, WORDS, PYTHON_CHOICE, {"@exp2(t)", "2 ** t"}, {"@pow(t, 2.5)", "t ** 2.5"}, \
               {"@abs", "abs"}, {"@min", "min"}, {"@max", "max"}

static const Language LANGUAGES[] = {
    {"c", "", {NO_SIGN, NO_CLAMP, {"@abs", "fabs"}, {"@min", "fmin"}, {"@max", "fmax"}, {"@pi", "3.141592653589793"}}},
    {"csharp", "", {NO_SIGN, NO_EXP2, {"@clamp", "Math.Clamp"}, {"@pi", "MathF.PI"}, {"@a", "MathF.A"},
                    {"@c", "MathF.C"}, {"@e", "MathF.E"}, {"@f", "MathF.F"}, {"@l", "MathF.L"}, {"@m", "MathF.M"},
                    {"@p", "MathF.P"}, {"@s", "MathF.S"}, {"@t", "MathF.T"}}},
    {"js", "Math.", {NO_CLAMP, NO_EXP2, {"@pi", "Math.PI"}, {"==", "==="}, {"!=", "!=="}}},
    {"lua", "math.", {NO_SIGN, NO_CLAMP, WORDS, {"@exp2(t)", "2 ^ t"}, {"@pow(t, 2.5)", "t ^ 2.5"}, {"!=", "~="},
                      {"t < 0.5 ? t : 2", "t < 0.5 and t or 2"}}},
    {"python", "math.", {PYTHON}},
    {"renpy", "math.", {PYTHON}},
    {"gdscript", "", {NO_EXP2, WORDS, PYTHON_CHOICE, {"@pi", "PI"}}},
    {"glsl", "", {{"@pi", "3.1415927"}}},
    {"hlsl", "", {{"@pi", "3.1415927"}, {"@sign(t - 0.5)", "float(sign(t - 0.5))"},
                  {"@clamp(2 * t, 0, 1)", "saturate(2 * t)"}}},
};
// clang-format on

static void replace_all(Text *text, const char *old, const char *new) {
    for (size_t at = 0; at < text->length; at++) {
        if (strncmp(text->bytes + at, old, strlen(old)) == 0) {
            text_replace_span(text, (Span){at, strlen(old)}, new);
            at += strlen(new) - 1;
        }
    }
}

// Leaves the words and signs, with one space after each, without the punctuation of statements and numbers.
static Text normalised(const char *code) {
    Text text = {0};
    for (const char *at = code; *at; at++) {
        const bool follows_digit = at > code && ascii_is_digit(at[-1]);
        if (follows_digit && at[0] == '.' && at[1] == '0' && !ascii_is_digit(at[2]))
            at++;
        else if (!(follows_digit && *at == 'f') && *at != ';' && !(*at == ':' && at[1] == '\n'))
            text_append_bytes(&text, ascii_is_space(*at) ? " " : at, 1);
    }
    while (strstr(text_of(&text), "  "))
        replace_all(&text, "  ", " ");
    static const char *const punctuation[][2] = {
        {"if (", "if "}, {") return", " return"}, {" then ", " "}, {" end ", " "}};
    for (size_t i = 0; i < COUNT_OF(punctuation); i++)
        replace_all(&text, punctuation[i][0], punctuation[i][1]);
    return text;
}

static void check_spelling(const Language *language, Operation operation) {
    Text wanted = {0};
    text_append_format(&wanted, " %s ", operation.code);
    for (size_t i = 0; i < COUNT_OF(language->spellings) && language->spellings[i][0]; i++)
        replace_all(&wanted, language->spellings[i][0], language->spellings[i][1]);
    replace_all(&wanted, "@", language->library);
    Export export = must_export(operation.curve, language->target, (ExportOptions){0});
    Text got = normalised(export.text.bytes);
    if (!strstr(got.bytes, wanted.bytes))
        fail_msg("%s in %s lacks \"%s\":\n%s", operation.curve, language->target, wanted.bytes, got.bytes);
    export_free(&export);
    text_free(&got);
    text_free(&wanted);
}

TEST(each_language_calls_each_operation_by_its_own_name) {
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        for (size_t k = 0; k < OPERATION_COUNT; k++)
            if (operation_at(k, 0).code)
                check_spelling(&LANGUAGES[i], operation_at(k, 0));
}

TEST(no_operation_and_no_language_is_left_out) {
    bool is_used[OP_SELECT + 1] = {false};
    for (size_t i = 0; i < OPERATION_COUNT; i++) {
        Curve *curve = must_compile(operation_at(i, 0).curve);
        for (size_t id = 0; id < curve->count; id++)
            is_used[curve->nodes[id].op] = true;
        curve_free(curve);
    }
    for (int op = 0; op <= OP_SELECT; op++)
        if (!is_used[op])
            fail_msg("no row uses operation %d", op);
    size_t languages = 0;
    for (size_t i = 0; i < export_target_count(); i++)
        languages += export_target_at(i)->dialect != NULL;
    assert_int_equal(languages, COUNT_OF(LANGUAGES));
}

enum { STEPS = 8 }; // t is 0, 1/8, ..., 1, which floats hold exactly

// The exports, as functions named f0, f1 and so on.
static Text all_functions(const char *target) {
    Text text = {0};
    for (size_t i = 0; i < OPERATION_COUNT; i++) {
        char name[16];
        snprintf(name, sizeof name, "f%zu", i);
        Export export = must_export(operation_at(i, 0).curve, target, (ExportOptions){.name = name});
        text_append(&text, export.text.bytes);
        export_free(&export);
    }
    return text;
}

static void check_printed_values(Run run) {
    if (run.status != 0)
        fail_msg("%s", text_of(&run.err));
    char *at = run.out.bytes;
    for (size_t i = 0; i < OPERATION_COUNT; i++) {
        for (int step = 0; step <= STEPS; step++) {
            const Operation operation = operation_at(i, (double)step / STEPS);
            const char *start = at;
            const double got = strtod(start, &at);
            if (at == start || !(fabs(got - operation.value) < 1e-7))
                fail_msg("%s at %d/%d is %g, not %g", operation.curve, step, STEPS, got, operation.value);
        }
    }
    run_free(&run);
}

TEST(c_computes_each_operation) {
    Text text = all_functions("c");
    text_append(&text, "#include <stdio.h>\nint main(void) {\n");
    for (size_t i = 0; i < OPERATION_COUNT; i++)
        text_append_format(&text, "for (int i = 0; i <= %d; i++) printf(\"%%.17g\\n\", f%zu(i / %d.0));\n",
                           STEPS, i, STEPS);
    text_append(&text, "}\n");
    file_holding("operations.c", text.bytes);
    text_free(&text);
    check_printed_values(run_shell("cd \"$EASEL_SCRATCH\" && ${CC:-cc} operations.c -lm -o run && ./run"));
}

TEST(lua_computes_each_operation) {
    Run found = run_shell("command -v lua5.4");
    run_free(&found);
    if (found.status != 0)
        skip();
    Text text = all_functions("lua");
    for (size_t i = 0; i < OPERATION_COUNT; i++)
        text_append_format(&text, "for i = 0, %d do print(f%zu(i / %d)) end\n", STEPS, i, STEPS);
    const Path path = file_holding("operations.lua", text.bytes);
    text_free(&text);
    check_printed_values(run_shell("lua5.4 '%s'", path.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_calls_each_operation_by_its_own_name),
        cmocka_unit_test(no_operation_and_no_language_is_left_out),
        cmocka_unit_test(c_computes_each_operation),
        cmocka_unit_test(lua_computes_each_operation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
