// How generated code reads. `make test-engines` runs it.
#include "support/check.h"
#include "support/exported.h"

#include <string.h>

static void assert_count(const char *text, const char *target, const char *part, size_t count) {
    Export export = must_export(text, target, (ExportOptions){0});
    if (occurrences(export.text.bytes, part) != count)
        fail_msg("\"%s\" is not %zu times in\n%s", part, count, export.text.bytes);
    export_free(&export);
}

TEST(a_simple_curve_is_three_lines_in_every_language) {
    Export export = must_export("smoothstop3", "glsl", (ExportOptions){0});
    assert_string_equal(export.text.bytes, "// smoothstop3\n"
                                           "float ease(float t) {\n"
                                           "    t = clamp(t, 0.0, 1.0);\n"
                                           "    float u = 1.0 - t;\n"
                                           "    return 1.0 - u * u * u;\n"
                                           "}\n");
    export_free(&export);
    for (size_t i = 0; i < export_target_count(); i++) {
        if (!export_target_at(i)->dialect)
            continue;
        assert_count("smoothstop3", export_target_at(i)->name, " - u * u * u", 1);
        assert_count("smoothstop3", export_target_at(i)->name, "ezier", 0);
    }
}

TEST(whole_powers_are_multiplied_out) {
    assert_count("(t - 2)^13 + (t + 1)^-2", "glsl", "pow", 0);
    assert_count("t^2.5", "glsl", "pow(t, 2.5)", 1);
    assert_count("t^0.5", "c", "sqrt(t)", 1);
}

TEST(numbers_and_signs_are_written_as_the_language_wants) {
    assert_count("121/16*t", "csharp", "return 7.5625f * t;", 1);
    assert_count("2t", "glsl", "return 2.0 * t;", 1);
    assert_count("t - -0.5", "lua", "return t + 0.5\n", 1);
    assert_count("t/-2", "lua", "return t / (-2)\n", 1);
    assert_count("mirror(mirror(t^2))", "js", "return t * t;", 1);
    assert_count("(1 - 0.7)*t", "c", "return 0.3 * t;", 1);
    assert_count("sin(pi*t)", "python", "return math.sin(math.pi * t)\n", 1);
    assert_count("t > 0.2 && t < 0.8 ? t : 0", "python", "if t > 0.2 and t < 0.8:\n", 1);
}

TEST(only_what_is_used_is_imported_or_defined) {
    assert_count("t^2", "c", "#include", 0);
    assert_count("sin(t)", "c", "#include <math.h>", 1);
    assert_count("smoothstep", "python", "import", 0);
    assert_count("linear(0, 0.8 25%, 1)", "js", "function", 1);
    assert_count("keys(0 0, 1 1)", "js", "function", 2);
    assert_count("mix(ease, ease-in, w)", "js", "function", 3);
    assert_count("mix(ease, ease-in, w)", "js", "with w = 0.5\n", 1);
}

TEST(branches_are_flat_and_run_only_when_taken) {
    assert_count("easeOutBounce", "c", "\n    if (t < ", 3);
    assert_count("t > 0 ? log(t)*log(t)*t : 0", "python", "    if t > 0.0:\n        a = math.log(t)\n", 1);
    // Both sums read the logarithm, but it may not be taken before their tests.
    assert_count("(t > 0 ? t*log(t) : 0) + (t > 0.5 ? log(t) : 0)", "python", "= math.log(t)\n", 0);
}

TEST(guards_appear_only_where_they_are_needed) {
    assert_count("easeInCirc", "glsl", "max(", 0);
    assert_count("sqrt(1 - ((t - 0.7)/0.3)^2*(t > 0.7)*0.9999999999)", "glsl", "sqrt(max(", 1);
    assert_count("sigmoid(3000)", "python", "math.exp(min(", 1);
    assert_count("sigmoid(3000)", "js", "exp(Math.min(", 0);
    assert_count("then(t, steps(3), 0.37)", "glsl", "if (t == 1.0) return 1.0;", 1);
    assert_contains(export_refusal("min(1/t, 5)", "python").message, "at t = 0 the formula divides by zero");
    assert_count("min(1/t, 5)", "c", "fmin(1.0 / t, 5.0)", 1);
    assert_contains(export_refusal("(-1)^floor(3t)", "glsl").message, "negative number");
}

TEST(floats_own_up_to_their_rounding) {
    // Floats near 1000 are 2^-14 apart.
    Export export = must_export("t + 1000", "glsl", (ExportOptions){0});
    assert_false(export.exact);
    assert_true(export.worst_error >= 0x1p-15);
    export_free(&export);
    // A float makes smoothstep 1 well before the end, and so takes the last step early.
    export = must_export("smoothstep | steps(4)", "csharp", (ExportOptions){0});
    assert_true(export.worst_error >= 0.25);
    export_free(&export);
    export = must_export("smoothstep | steps(4)", "c", (ExportOptions){0});
    assert_true(export.exact);
    export_free(&export);
}

TEST(names_become_legal_identifiers) {
    static const char *const rows[][3] = {
        {"c", "My curve; exit(1)", "double my_curve_exit_1("},
        {"c", "keepMy_Style2", "double keepMy_Style2("},
        {"c", "sin", "double sin_curve("},
        {"js", "ease-out back", "function easeOutBack("},
        {"js", "3d", "function curve3d("},
        {"csharp", "größe ändern", "float GroseAndern("},
        {"csharp", "Easing", "float EasingCurve("},
        {"glsl", "gl_Position", "float curve_gl_Position("},
        {"glsl", "mat3x2", "float mat3x2_curve("},
        {"hlsl", "linear", "float linear_curve("},
        {"python", "曲線", "def ease("},
        {"renpy", "easein", "def easein_curve("},
        {"lua", "__end__", "function end_curve("},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Export export = must_export("t", rows[i][0], (ExportOptions){.name = rows[i][1]});
        assert_contains(export.text.bytes, rows[i][2]);
        export_free(&export);
    }
}

TEST(the_curves_text_stays_in_its_comment) {
    assert_count("t /* a\nb \\*/", "c", "// t /* a b _*/\ndouble", 1);
    assert_count("t /* \"\"\" */", "python", "\"\"\"t /* ''' */\"\"\"\n", 1);
}

TEST(a_warper_runs_from_0_to_1_whatever_the_keys) {
    assert_count("keys(2 0, 6 1)", "renpy", "custom_ease_keys(4.0 * t + 2.0)", 1);
    assert_count("keys(2 0, 6 1)", "python", "(t - 2.0) / 4.0", 1);
}

TEST(a_curve_too_large_for_a_language_is_refused) {
    Text text = {0};
    text_set(&text, "t");
    for (int i = 0; i < 300; i++)
        text_append(&text, " | t - 0.001*sin(t)");
    assert_contains(export_refusal(text.bytes, "lua").message, "variables");
    assert_count(text.bytes, "c", " - 0.001 * sin(", 300);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_simple_curve_is_three_lines_in_every_language),
        cmocka_unit_test(whole_powers_are_multiplied_out),
        cmocka_unit_test(numbers_and_signs_are_written_as_the_language_wants),
        cmocka_unit_test(only_what_is_used_is_imported_or_defined),
        cmocka_unit_test(branches_are_flat_and_run_only_when_taken),
        cmocka_unit_test(guards_appear_only_where_they_are_needed),
        cmocka_unit_test(floats_own_up_to_their_rounding),
        cmocka_unit_test(names_become_legal_identifiers),
        cmocka_unit_test(the_curves_text_stays_in_its_comment),
        cmocka_unit_test(a_warper_runs_from_0_to_1_whatever_the_keys),
        cmocka_unit_test(a_curve_too_large_for_a_language_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
