// CSS, tokens, keyframes, CSV and SVG.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): how POSIX is asked for

#include "base/maths.h"
#include "base/number.h"
#include "formats/import.h"
#include "support/check.h"
#include "support/exported.h"
#include "support/program.h"

#include <jansson.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char HARD_NAME[] = "=a \"b\", <c> & \\d\n$.{é}\xFF";

static void assert_holds(const char *text, const char *target, const char *part) {
    Export export = must_export(text, target, (ExportOptions){0});
    assert_contains(export.text.bytes, part);
    export_free(&export);
}

TEST(css_is_exact_where_it_can_be_however_the_curve_was_written) {
    static const char *const pairs[][2] = {
        {"flip | flip", "linear\n"},
        {"mirror(ease-in)", "ease-out\n"},
        {"mirror(cubic-bezier(0.1, 0.7, 0.6, 1.2))", "cubic-bezier(0.4, -0.2, 0.9, 0.3)\n"},
        {"smoothstep", "cubic-bezier(0.333333, 0, 0.666667, 1)\n"},
        {"keys(0 0 0 2 0.3 0.25, 8 1 0 0 0.5 0.3)", "cubic-bezier(0.25, 4, 0.5, 1)\n"},
        {"floor(5t)/5", "steps(5)\n"},
        {"steps(100000)", "steps(100000)\n"},
        {"steps(3, start)", "steps(3, jump-start)\n"},
        {"steps(2, jump-none)", "steps(2, jump-none)\n"},
        {"t >= 1", "step-end\n"},
        {"1 - abs(2t - 1)", "linear(0, 1, 0)\n"},
        {"linear(0, 0.5 20% 60%, 1)", "linear(0, 0.5 20% 60%, 1)\n"},
        {"repeat(t, 2)", "linear(0, 1 50%, 0 50%, 1)\n"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Export export = must_export(pairs[i][0], "css", (ExportOptions){0});
        assert_string_equal(export.text.bytes, pairs[i][1]);
        assert_true(export.exact);
        export_free(&export);
    }
}

// A line keeps within e of a parabola whose second derivative is 8 for a time of at most sqrt(2e), so no
// fewer than 23 lines make arch2. With their ends on the curve it takes 32.
TEST(linear_has_close_to_the_fewest_stops_possible) {
    Export export = must_export("arch2", "css", (ExportOptions){0});
    assert_in_range(occurrences(export.text.bytes, ","), 23, 25);
    assert_false(export.exact);
    export_free(&export);
}

TEST(linear_does_not_overshoot_a_curve_that_does_not) {
    Export export = must_export("smoothstop6", "css", (ExportOptions){.tolerance = 0.02});
    for (int i = 0; i <= 1000; i++)
        assert_true(curve_value(export.result, i / 1000.0) <= 1);
    export_free(&export);
}

TEST(css_can_be_whole_declarations) {
    Export export = must_export("cubic-bezier(0.3, 0, 0.15, 1.25)", "css", (ExportOptions){.duration = 1.2});
    assert_string_equal(export.text.bytes, "transition-duration: 1200ms;\ntransition-timing-function:\n"
                                           "  cubic-bezier(0.3, 0, 0.15, 1.25);\n");
    export_free(&export);
}

TEST(the_best_bezier_beats_those_of_easings_net) {
    static const char *const pairs[][2] = {{"easeInOutSine", "cubic-bezier(0.37, 0, 0.63, 1)"},
                                           {"easeOutQuint", "cubic-bezier(0.22, 1, 0.36, 1)"},
                                           {"easeInOutBack", "cubic-bezier(0.68, -0.6, 0.32, 1.6)"},
                                           {"easeOutCirc", "cubic-bezier(0, 0.55, 0.45, 1)"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        double theirs = 0;
        for (int k = 0; k <= 200; k++)
            theirs = fmax(theirs, fabs(value_of(pairs[i][0], k / 200.0) - value_of(pairs[i][1], k / 200.0)));
        Export export = must_export(pairs[i][0], "css-bezier", (ExportOptions){0});
        assert_true(export.worst_error < theirs);
        export_free(&export);
    }
    // No continuous curve comes closer to a jump than half its height.
    Export export = must_export("t >= 0.5", "css-bezier", (ExportOptions){0});
    assert_near(export.worst_error, 0.5, 0.02);
    export_free(&export);
}

static Export export_three(const char *target) {
    Curve *curves[] = {must_compile("ease"), must_compile("wobbly"), must_compile("t^2")};
    const ExportSource sources[] = {
        {curves[0], "ease", HARD_NAME, 0.25}, {curves[1], "wobbly"}, {curves[2], "t^2", "wobbly"}};
    Export export;
    assert_true(export_run(export_target_find(target), &(ExportRequest){sources, 3, 0, true}, &export, NULL));
    for (size_t i = 0; i < COUNT_OF(curves); i++)
        curve_free(curves[i]);
    return export;
}

TEST(tokens_are_json_with_legal_names_that_differ) {
    Export export = export_three("tokens");
    json_t *root = json_loads(export.text.bytes, JSON_REJECT_DUPLICATES, NULL);
    const char *name = "=a \"b\", <c> & \\d\n$__é_\xEF\xBF\xBD", *css = NULL;
    double x1 = 0, y1 = 0, milliseconds = 0;
    assert_int_equal(json_unpack(root, "{s:{s:{s:[FF]}, s:{s:{s:{s:s}}}, s:{}}, s:{s:{s:{s:F}}}}", "easing",
                                 name, "$value", &x1, &y1, "wobbly", "$extensions", "easel", "css", &css,
                                 "wobbly-2", "duration", name, "$value", "value", &milliseconds),
                     0);
    assert_near(x1, 0.25, 0);
    assert_near(y1, 0.1, 0);
    assert_near(milliseconds, 250, 0);
    assert_near(value_of(css, 0.3), value_of("wobbly", 0.3), 0.001);
    json_decref(root);
    export_free(&export);
}

TEST(a_preset_library_holds_every_curve) {
    Export export = export_three("unity-curves");
    Import import;
    assert_true(import_bytes("x.curves", export.text.bytes, export.text.length, false, &import, NULL));
    assert_int_equal(import.curves.count, 3);
    assert_contains(import.curves.items[0].name, "=a \"b\", <c> & \\d");
    assert_near(value_of(import.curves.items[2].text, 0.5), 0.25, 1e-6);
    import_free(&import);
    export_free(&export);
}

TEST(unity_keeps_keys_weights_steps_and_wrapping) {
    assert_holds("keys(0 0 1 1, 4 2 0 0)", "unity-code",
                 "(\n    new Keyframe(0f, 0f, 1f, 1f),\n    new Keyframe(4f, 2f, 0f, 0f))\n");
    assert_holds("ease", "unity", "\"outSlope\":0.4,\"tangentMode\":0,\"weightedMode\":2,");
    assert_holds("ease", "unity", "\"weightedMode\":1,\"inWeight\":0.75,");
    assert_holds("steps(2)", "unity", "\"time\":0.5,\"value\":0.5,\"inSlope\":0.0,\"outSlope\":Infinity");
    assert_holds("keys(0 0, 2 1, loop)", "unity", "\"m_PreInfinity\":1,\"m_PostInfinity\":1");
    assert_holds("keys(0 0, 0.25 1, pingpong)", "unity-code", "postWrapMode = WrapMode.PingPong");
    // Four parabolas.
    Export export = must_export("easeOutBounce", "unity-code", (ExportOptions){0});
    assert_int_equal(occurrences(export.text.bytes, "Keyframe"), 5);
    assert_true(export.exact);
    export_free(&export);
}

TEST(godot_gets_float_slopes_and_its_range_first) {
    assert_holds("t^2", "godot3",
                 "format=2]\n\n[resource]\n_data = [Vector2(0.0, 0.0), 0.0, 0.0, 0, 0, "
                 "Vector2(1.0, 1.0), 2.0, 2.0, 0, 0]\n");
    assert_holds("keys(0 -1 1 1, 4 2 0 0)", "godot", "_limits = [-1.0, 2.0, 0.0, 4.0]\n_data = [");
    assert_holds("keys(0 0 1 1, 4 2 0 0)", "godot3", "Vector2(0.0, 0.0), 4.0, 4.0, 0, 0, Vector2(1.0, 2.0)");
    Export export = must_export("keys(0 0, 4 2)", "godot3", (ExportOptions){.name = "a\"]\n[b"});
    assert_contains(export.verdict, "time 0..4 became 0..1");
    assert_contains(export.text.bytes, "resource_name = \"a\\\"]\\u000a[b\"\n");
    export_free(&export);
}

TEST(csv_has_even_rows_and_a_harmless_heading) {
    Export export = must_export("t^2", "csv", (ExportOptions){.name = HARD_NAME});
    assert_contains(export.text.bytes,
                    "time,\"'=a \"\"b\"\", <c> & \\d $.{é}\xEF\xBF\xBD\"\n0,0\n0.01,0.0001\n");
    assert_int_equal(occurrences(export.text.bytes, "\n"), 102);
    // The chord of a parabola strays by a quarter of its width squared.
    assert_near(export.worst_error, 0.01 * 0.01 / 4, 1.1e-6);
    export_free(&export);
    assert_holds("steps(2)", "csv", "\n0.49,0\n0.5,0\n0.5,0.5\n0.51,0.5\n");
}

TEST(svg_draws_beziers_lifts_the_pen_at_jumps_and_escapes_text) {
    assert_holds("ease", "svg", "d=\"M60,460 C160,420 160,60 460,60\"");
    assert_holds("t >= 0.5", "svg", "d=\"M60,460 L260,460 M260,60 L460,60\"");
    assert_holds("t < 0.5 ? t : 1", "svg", "<title>t &lt; 0.5 ? t : 1</title>");
    Export export = must_export("t", "svg", (ExportOptions){.name = HARD_NAME});
    assert_contains(export.text.bytes,
                    "<title>=a &quot;b&quot;, &lt;c&gt; &amp; \\d $.{é}\xEF\xBF\xBD</title>");
    export_free(&export);
}

TEST(output_is_the_same_in_a_locale_with_decimal_commas) {
    Run run = run_shell("mkdir -p \"$EASEL_SCRATCH/locales\" && "
                        "localedef -i de_DE -f UTF-8 \"$EASEL_SCRATCH/locales/de_DE.UTF-8\"");
    run_free(&run);
    setenv("LOCPATH", scratch_path("locales").text, 1);
    for (size_t i = 0; i < export_target_count(); i++) {
        const char *text = "mix(wobbly, keys(0 0, 0.4 0.7, 1 1), 0.25)", *target = export_target_at(i)->name;
        if (!setlocale(LC_ALL, "de_DE.UTF-8"))
            skip();
        Export german = must_export(text, target, (ExportOptions){.duration = 0.0125});
        setlocale(LC_ALL, "C");
        Export plain = must_export(text, target, (ExportOptions){.duration = 0.0125});
        assert_string_equal(german.text.bytes, plain.text.bytes);
        assert_string_equal(german.verdict, plain.verdict);
        export_free(&german);
        export_free(&plain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(css_is_exact_where_it_can_be_however_the_curve_was_written),
        cmocka_unit_test(linear_has_close_to_the_fewest_stops_possible),
        cmocka_unit_test(linear_does_not_overshoot_a_curve_that_does_not),
        cmocka_unit_test(css_can_be_whole_declarations),
        cmocka_unit_test(the_best_bezier_beats_those_of_easings_net),
        cmocka_unit_test(tokens_are_json_with_legal_names_that_differ),
        cmocka_unit_test(a_preset_library_holds_every_curve),
        cmocka_unit_test(unity_keeps_keys_weights_steps_and_wrapping),
        cmocka_unit_test(godot_gets_float_slopes_and_its_range_first),
        cmocka_unit_test(csv_has_even_rows_and_a_harmless_heading),
        cmocka_unit_test(svg_draws_beziers_lifts_the_pen_at_jumps_and_escapes_text),
        cmocka_unit_test(output_is_the_same_in_a_locale_with_decimal_commas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
