// The named curves, against their definitions and the faults that other tools have had.
#include "base/maths.h"
#include "curve/names.h"
#include "support/check.h"

#include <string.h>

static void assert_same_curve(const char *a, const char *b) {
    for (int i = 0; i <= 97; i++)
        check_near(value_of(a, i / 97.0), value_of(b, i / 97.0), 1e-12, a, __FILE__, __LINE__);
}

static bool is_easing(const Definition *definition) {
    return definition->group && definition->kind == DEFINES_CURVE &&
           strcmp(definition->group, "Arches and bells") != 0 && strcmp(definition->group, "Shakes") != 0 &&
           strcmp(definition->name, "step-start") != 0;
}

TEST(every_entry_is_defined_throughout) {
    for (size_t i = 0; i < definition_count(); i++) {
        if (!definition_at(i)->group)
            continue;
        Curve *curve = must_compile(definition_example(definition_at(i)));
        for (int k = 0; k <= 200; k++)
            assert_true(isfinite(curve_value(curve, k / 200.0)));
        curve_free(curve);
    }
}

TEST(easings_end_exactly_and_clamp_their_input) {
    double overshot_end = 0;
    for (int frame = 0; frame < 60; frame++)
        overshot_end += 1.0 / 60;
    assert_true(overshot_end > 1);
    int checked = 0;
    for (size_t i = 0; i < definition_count(); i++) {
        const char *text = definition_example(definition_at(i));
        const double times[] = {-3, 0, 1, overshot_end, 3};
        for (size_t k = 0; is_easing(definition_at(i)) && k < COUNT_OF(times); k++, checked++)
            check_near(value_of(text, times[k]), times[k] > 0, 0, text, __FILE__, __LINE__);
    }
    assert_true(checked >= 300);
}

TEST(shaping_identities_hold) {
    assert_same_curve("flip | square | flip", "smoothstop2");
    assert_same_curve("crossfade(smoothstart2, smoothstop2)", "smoothstep");
    assert_same_curve("crossfade(smoothstart3, smoothstop3)", "smoothstep");
    assert_same_curve("mix(smoothstart2, smoothstop2, 0.5)", "t");
    assert_same_curve("normalize(smoothstart3 * reverse(smoothstart3))", "bell6");
    assert_same_curve("normalize(reverse_scale(smoothstart2))", "smoothstart_arch3");
    assert_same_curve("in_out(smoothstart3)", "then(smoothstart3, smoothstop3)");
    assert_same_curve("in_out(smoothstart4)", "easeInOutQuart");
    assert_same_curve("bezier1d(0, 1)", "smoothstep");
    assert_same_curve("bezier1d(0, 0, 1, 1)", "smootherstep");
    assert_same_curve("fakepow(2.25)", "mix(t^2, t^3, 0.25)");
    assert_same_curve("keys(0 0, 1 1)", "smoothstep");
    assert_same_curve("easeInBack(0)", "smoothstart3");
    assert_same_curve("easeOutBounce(0)", "smoothstart2");
    assert_same_curve("sigmoid(0)", "t");
    assert_same_curve("decay(0)", "t");
    assert_same_curve("spring(duration=0.5, bounce=-0.5)", "spring(zeta=2, omega=4pi)");
}

TEST(penner_parameters_mean_what_they_say) {
    assert_near(value_of("easeOutBack", 0.58), 1.1, 1e-4);
    assert_near(value_of("easeOutBounce", 6 / 11.0), 0.75, 1e-12);
    assert_near(value_of("easeOutBounce(1, 0.3)", 1.3 / 1.6), 1 - 0.3 * 0.3, 1e-12);
    assert_near(value_of("easeOutElastic(2, 0.5)", 0.2), 1 + 2 * exp2(-2) * sin(TAU * 0.2 / 0.5 - asin(0.5)),
                1e-12);
}

TEST(beziers_solve_where_the_slope_is_flat) {
    assert_near(value_of("cubic-bezier(0,0,0,1)", 0.001), 0.028, 1e-12);
    assert_near(value_of("cubic-bezier(1,0,0,1)", 0.49), 0.3014187, 1e-7);
    assert_near(value_of("cubic-bezier(1,0,0,1)", 0.5), 0.5, 1e-12);
}

TEST(css_steps_and_stops_follow_the_standard) {
    assert_near(value_of("steps(4)", 0.25), 0.25, 0);
    assert_near(value_of("steps(4, start)", 0), 0.25, 0);
    assert_near(value_of("steps(3, jump-both)", 0.5), 0.5, 0);
    assert_near(value_of("steps(3, jump-none)", 0.7), 1, 0);
    assert_near(value_of("linear(0, 0.25 75%, 1)", 0.375), 0.125, 1e-15);
    assert_near(value_of("linear(0, 0.5 25% 75%, 1)", 0.6), 0.5, 0);
    assert_near(value_of("linear(0 25%, 1 75%)", 0), -0.5, 1e-15);
    assert_near(value_of("linear(0, 0.3 60%, 0.7 30%, 1)", 0.6), 0.7, 0);
}

TEST(springs_are_continuous_across_critical_damping) {
    assert_near(value_of("spring_at(100, 20)", 0.2), 0.59399415, 1e-8);
    assert_near(value_of("spring_at(100, 20 + 1e-7)", 0.2), 0.59399415, 1e-8);
    assert_near(value_of("spring_at(100, 20 - 1e-7)", 0.2), 0.59399415, 1e-8);
    assert_near(value_of("spring_at(100, 1000)", 2), 0.18120373, 1e-8);
    assert_near(value_of("spring_at(100, 20)", 0.5), 0.95957232, 1e-8);
    assert_near(value_of("spring_at(100, 0)", PI / 10), 2, 1e-12);
}

TEST(a_spring_ends_at_its_last_moment_outside_the_band) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        const int damping = seed % 6 == 0 ? 20 : 1 + (int)(60 * random_unit(seed, 0));
        const int velocity = (int)(80 * random_unit(seed, 1)) - 20;
        Text text = {0};
        text_append_format(&text, "spring(100, %d, 1, %d)", damping, velocity);
        Curve *spring = must_compile(text.bytes);
        text_replace(&text, (Span){6, 0}, "_at", 3);
        Curve *response = must_compile(text.bytes);
        double last_outside = 0;
        for (int ms = 0; ms < 30000; ms++)
            if (fabs(curve_value(response, ms / 1000.0) - 1) > 0.001)
                last_outside = ms / 1000.0;
        check_near(spring->natural_duration, last_outside + 0.0005, 0.00051, text.bytes, __FILE__, __LINE__);
        curve_free(spring);
        curve_free(response);
        text_free(&text);
    }
}

TEST(keys_follow_unitys_rule) {
    assert_near(value_of("keys(0 0 1 1, 4 2 0 0)", 1), 0.875, 1e-15);
    assert_same_curve("keys(0 0 0 0.4 0 0.25, 1 1 0 0 0.75 0)", "ease");
    assert_near(value_of("keys(0 2 0 step, 1 5)", 0.999), 2, 0);
    assert_near(value_of("keys(0 0, 0.5 0.2, 0.5 0.8, 1 1)", 0.5), 0.8, 0);
    assert_near(value_of("keys(3 7)", 0), 7, 0);
    assert_near(value_of("keys(1 0 1 1, 3 2 1 1, loop)", 3), 2, 0);
    assert_near(value_of("keys(1 0 1 1, 3 2 1 1, loop)", -0.5), 0.5, 1e-15);
    assert_near(value_of("keys(1 0 1 1, 3 2 1 1, pingpong)", 3.5), 1.5, 1e-15);
}

TEST(missing_slopes_never_overshoot) {
    Curve *curve = must_compile("keys(0 0, 0.1 0.9, 0.8 0.91, 0.85 0.99, 1 1)");
    for (int i = 0; i < 1000; i++)
        assert_true(curve_value(curve, (i + 1) / 1000.0) >= curve_value(curve, i / 1000.0));
    curve_free(curve);
}

TEST(keys_beyond_the_unit_interval_bring_their_own_domain) {
    Curve *wide = must_compile("keys(-180 0 1 1, 180 360 1 1)"), *narrow = must_compile("keys(0.2 0, 0.8 1)");
    assert_near(curve_value_at_share(wide, 0.25), 90, 1e-12);
    assert_true(narrow->start == 0 && narrow->end == 1);
    curve_free(wide);
    curve_free(narrow);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_is_defined_throughout),
        cmocka_unit_test(easings_end_exactly_and_clamp_their_input),
        cmocka_unit_test(shaping_identities_hold),
        cmocka_unit_test(penner_parameters_mean_what_they_say),
        cmocka_unit_test(beziers_solve_where_the_slope_is_flat),
        cmocka_unit_test(css_steps_and_stops_follow_the_standard),
        cmocka_unit_test(springs_are_continuous_across_critical_damping),
        cmocka_unit_test(a_spring_ends_at_its_last_moment_outside_the_band),
        cmocka_unit_test(keys_follow_unitys_rule),
        cmocka_unit_test(missing_slopes_never_overshoot),
        cmocka_unit_test(keys_beyond_the_unit_interval_bring_their_own_domain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
