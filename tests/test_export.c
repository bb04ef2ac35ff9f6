// What holds for every target, and the command. `make test-engines` runs the exports themselves.
#include "base/maths.h"
#include "curve/analysis.h"
#include "curve/names.h"
#include "support/check.h"
#include "support/exported.h"
#include "support/program.h"
#include "support/random_curve.h"

#include <stdlib.h>
#include <string.h>

// On many more points than the export looked at, and other ones.
static void assert_error_is_honest(const char *text, const char *target, double tolerance) {
    Export export = must_export(text, target, (ExportOptions){.tolerance = tolerance});
    Curve *curve = must_compile(text);
    double worst = 0;
    for (int i = 0; i <= 10007; i++) {
        const double share = i / 10007.0;
        const double gap =
            fabs(curve_value_at_share(export.result, share) - curve_value_at_share(curve, share));
        uint64_t before, after;
        curve_value_and_piece(curve, curve_time_at_share(curve, share - JUMP_MARGIN), &before);
        curve_value_and_piece(curve, curve_time_at_share(curve, share + JUMP_MARGIN), &after);
        if ((before == after || i % 10007 == 0) && !(gap <= worst))
            worst = gap;
    }
    // This one rises by 0.014 in its last 0.00001, which is Godot's shortest segment.
    const bool is_too_steep = strcmp(text, "fluent-accelerate-max") == 0 && strstr(target, "godot");
    const double limit =
        export_target_find(target)->uses_tolerance ? tolerance * (1 + is_too_steep) : INFINITY;
    if (!(worst <= (export.worst_error + 1e-12) * export.travel) || export.worst_error > limit)
        fail_msg("%s to %s is off by %g. %s", text, target, worst / export.travel, export.verdict);
    curve_free(curve);
    export_free(&export);
}

static const char *const FITTED[] = {"css", "css-bezier", "unity", "godot", "godot3", "csv", "svg"};

TEST(the_catalogue_keeps_within_the_tolerance_and_the_stated_error) {
    for (size_t i = 0; i < definition_count(); i++)
        for (size_t k = 0; definition_at(i)->group && k < COUNT_OF(FITTED); k++)
            assert_error_is_honest(definition_example(definition_at(i)), FITTED[k], 0.001);
}

TEST(compositions_do_too_at_any_tolerance) {
    static const double tolerances[] = {0.05, 0.01, 0.001, 0.0001};
    Text text = {0};
    for (uint64_t seed = 0; seed < 140; seed++) {
        random_curve(1000 + seed, &text);
        assert_error_is_honest(text.bytes, FITTED[seed % COUNT_OF(FITTED)],
                               tolerances[seed % COUNT_OF(tolerances)]);
    }
    text_free(&text);
}

TEST(the_error_is_a_share_of_the_travel) {
    static const struct {
        const char *text;
        double travel;
    } curves[] = {{"easeOutElastic", 1},
                  {"3*arch2", 3},
                  {"keys(-2 100, 6 -400)", 500},
                  {"0.5", 1},
                  {"1e-6*smoothstep", 1e-6}};
    for (size_t i = 0; i < COUNT_OF(curves); i++) {
        for (size_t k = 0; k < COUNT_OF(FITTED); k++)
            assert_error_is_honest(curves[i].text, FITTED[k], 0.001);
        Export export = must_export(curves[i].text, "css", (ExportOptions){0});
        assert_near(export.travel / curves[i].travel, 1, 1e-9);
        export_free(&export);
    }
}

TEST(jumps_stay_jumps_however_loose_the_tolerance) {
    const char *text = "t^2 + 0.01*(t >= 0.4) + 0.02*(t > 0)";
    for (size_t k = 0; k < COUNT_OF(FITTED); k++) {
        if (!export_target_find(FITTED[k])->uses_tolerance)
            continue;
        Export export = must_export(text, FITTED[k], (ExportOptions){.tolerance = 0.2});
        assert_near(curve_value(export.result, 0.4 + 3e-6) - curve_value(export.result, 0.4 - 3e-6), 0.01,
                    1e-4);
        assert_near(curve_value(export.result, 3e-6) - curve_value(export.result, 0), 0.02, 1e-4);
        export_free(&export);
    }
}

TEST(no_target_takes_a_curve_that_is_undefined_somewhere) {
    for (size_t i = 0; i < export_target_count(); i++) {
        const char *target = export_target_at(i)->name;
        assert_contains(export_refusal("sqrt(0.3 - t)", target).message, "undefined, first at t = 0.3");
        assert_contains(export_refusal("log(t)", target).message, "infinite at t = 0");
        assert_contains(export_refusal("tan(2t)", target).message, "infinity near t = 0.785398");
    }
}

TEST(what_a_format_cannot_hold_is_refused_or_owned_up_to) {
    assert_contains(export_refusal("sin(1/(t + 1e-7))", "css").message, "too much detail");
    assert_contains(export_refusal("repeat(smoothstep, 1000)", "css").message, "over 10,000 stops");
    assert_contains(export_refusal("1e60*t", "unity").message, "too large");
    assert_contains(export_refusal("1e60*t", "glsl").message, "cannot write");
    // Over Godot's shortest segment this rises to 0.3, nearly all of it at once.
    Export export = must_export("t^0.1", "godot", (ExportOptions){0});
    assert_true(export.worst_error > 0.01);
    assert_contains(export.verdict, "tolerance could not be met");
    export_free(&export);
}

TEST(a_bad_request_is_refused) {
    Curve *curve = must_compile("t");
    const ExportSource source = {curve};
    Export export;
    Error error;
    assert_false(export_run(export_target_at(0), &(ExportRequest){0}, &export, &error));
    assert_contains(error.message, "no curve");
    assert_false(export_run(export_target_at(0), &(ExportRequest){&source, 1, NAN}, &export, &error));
    assert_contains(error.message, "tolerance");
    assert_null(export_target_find("flash"));
    curve_free(curve);
}

static void assert_runs(int status, const char *out, const char *err, const char *command) {
    Run run = run_shell("%s", command);
    assert_contains(text_of(&run.err), err);
    assert_string_equal(text_of(&run.out), out);
    assert_int_equal(run.status, status);
    run_free(&run);
}

TEST(the_command_prints_the_export_alone) {
    assert_runs(0, "ease-out\n", "easel: exact", "easel export 'cubic-bezier(0, 0, 0.58, 1)' --to css");
    assert_runs(0, "ease\n", "exact", "echo ease | easel export - --to=CSS");
    assert_runs(0, "linear\n", "exact", "easel export 'mix(t, easeOutBounce, w)' --w 0 --to css");
    assert_runs(
        0, "ease\n", "exact",
        "easel export ease --to css -o \"$EASEL_SCRATCH/out.css\" >&2 && cat \"$EASEL_SCRATCH/out.css\"");
    assert_runs(0, "2\n", "worst error", "easel export ease easeOutBounce --to tokens | grep -c cubicBezier");
}

TEST(the_command_names_what_is_wrong) {
    assert_runs(2, "", "needs a target", "easel export ease");
    assert_runs(2, "", "css, css-bezier", "easel export ease --to flash");
    assert_runs(2, "", "holds one curve", "easel export ease t --to css");
    assert_runs(2, "", "--tolerance must be", "easel export ease --to css --tolerance 0");
    assert_runs(1, "", "unknown name", "easel export eaze --to css");
    assert_runs(1, "", "curve 2: the curve is infinite", "easel export t 1/t --to tokens");
    assert_runs(1, "", "no/such/folder", "easel export ease --to css -o no/such/folder/x.css");
}

TEST(the_help_lists_every_target) {
    Run run = run_shell("easel export --help");
    for (size_t i = 0; i < export_target_count(); i++)
        assert_contains(strstr(run.out.bytes, "Targets:"), export_target_at(i)->name);
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_keeps_within_the_tolerance_and_the_stated_error),
        cmocka_unit_test(compositions_do_too_at_any_tolerance),
        cmocka_unit_test(the_error_is_a_share_of_the_travel),
        cmocka_unit_test(jumps_stay_jumps_however_loose_the_tolerance),
        cmocka_unit_test(no_target_takes_a_curve_that_is_undefined_somewhere),
        cmocka_unit_test(what_a_format_cannot_hold_is_refused_or_owned_up_to),
        cmocka_unit_test(a_bad_request_is_refused),
        cmocka_unit_test(the_command_prints_the_export_alone),
        cmocka_unit_test(the_command_names_what_is_wrong),
        cmocka_unit_test(the_help_lists_every_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
