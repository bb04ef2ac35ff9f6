#include "scenes/suspension/suspension.h"
#include "support/driver.h"
#include "support/learner.h"

static const VanTrial DROP = {.drop = 0.3, .load_at = -1, .bumps_at = -1};

static Van after(const VanBuild *build, const VanTrial *trial, int seconds) {
    Van van = van_start(build, trial);
    for (int step = 0; step < seconds * VAN_RATE; step++)
        van_step(&van, build, trial, (double)step / VAN_RATE);
    return van;
}

TEST(at_rest_the_springs_carry_the_weight) {
    static const char *const texts[] = {"(6^t - 1)/5", "t^3", "ease", "sqrt(t)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Curve *curve = must_compile(texts[i]);
        Response response;
        response_fill(&response, curve);
        for (int load = 0; load <= 10; load += 10) {
            const Van van = after(&(VanBuild){SPRING_CURVE, 13, 0.6, 1.5, &response, 110},
                                  &(VanTrial){0.3, load, 2, .bumps_at = -1}, 20);
            const double weight = (13 + load) * 9.81;
            assert_near(4 * 110 * curve_value(curve, van_compression(&van)), weight, 0.005 * weight);
        }
        curve_free(curve);
    }
}

// The mean time between the upward crossings of a small swing about rest.
static double period(const VanBuild *build, bool of_pitch) {
    const double rest = build->length - build->mass * 9.81 / (4 * build->stiffness);
    Van van = {.height = rest + (of_pitch ? 0 : 0.05), .pitch = of_pitch ? 0.02 : 0};
    double first = 0, last = 0;
    int crossings = 0;
    for (int step = 0; step < 20 * VAN_RATE; step++) {
        const bool was_below = of_pitch ? van.pitch < 0 : van.height < rest;
        van_step(&van, build, &DROP, (double)step / VAN_RATE);
        if (was_below && !(of_pitch ? van.pitch < 0 : van.height < rest)) {
            last = (double)step / VAN_RATE;
            first = crossings++ ? first : last;
        }
    }
    return (last - first) / (crossings - 1);
}

TEST(the_hooke_van_heaves_and_pitches_with_the_periods_of_theory) {
    const VanBuild build = {SPRING_HOOKE, 13, 0.6, .stiffness = 106};
    assert_near(period(&build, false), TAU * sqrt(13.0 / (4 * 106)), 0.001);
    assert_near(period(&build, true), TAU * sqrt(13 * 0.5 / (4 * 106 * 0.85 * 0.85)), 0.001);
}

// m s³ + (4D/L + m drag) s² + (4P/L) s + 4I/L is stable while the middle terms' product beats the outer
// ones'.
TEST(the_pid_van_settles_until_its_mass_passes_the_limit_of_routh_and_hurwitz) {
    VanBuild build = {SPRING_PID, 0, 0.6, 1.5, .p = 160, .i = 850, .d = 15};
    const double limit = (4 * 15 / 0.6) * 160 / (850 - 1.5 * 160);
    build.mass = 0.85 * limit;
    const Van light = after(&build, &DROP, 60);
    assert_near(hypot(van_compression(&light) - 0.5, light.rising), 0, 0.001);
    build.mass = 1.15 * limit;
    const Van heavy = after(&build, &DROP, 60);
    assert_true(hypot(van_compression(&heavy) - 0.5, heavy.rising) > 0.1);
}

APP_TEST(the_default_settles_at_half_and_its_recording_becomes_a_card) {
    key(d, '8', 0);
    pause_at(d, 0.9);
    click(d, "load");
    click(d, "roll");
    click(d, "record");
    click(d, "record:Curve");
    assert_near(value_of(card_text(d, 'E'), 0.2), 0, 0); // still falling: 0.3 m takes 0.25 s
    assert_near(value_of(card_text(d, 'E'), 12), 0.5, 0.001);
    assert_true(shows(d, "121 keys"));
}

APP_TEST(a_van_too_heavy_for_its_springs_is_shown_to_bottom_out) {
    key(d, '8', 0);
    pause_at(d, 0.3);
    assert_false(shows(d, "bottomed out"));
    enter_text(d, "mass:field", "50");
    assert_true(shows(d, "bottomed out"));
}

APP_TEST(a_wild_curve_is_named_and_the_van_is_reset) {
    static const char *const cases[][2] = {
        {"-t", "is negative"}, {"1e9t", "is over 20"}, {"sqrt(0.3 - t)", "is undefined at 0.30"}};
    key(d, '8', 0);
    pause_at(d, 0.1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        enter_text(d, "curve:text", cases[i][0]);
        assert_true(shows(d, cases[i][1]));
        assert_tidy(d);
    }
}

// The compression of 13 kg let go on four springs of 0.6 m, each of which pushes with `force` when flat.
static double oscillator(double force, double seconds) {
    const double decay = 1.5 / 2, omega = sqrt(4 * force / (0.6 * 13) - decay * decay);
    return 13 * 9.81 / (4 * force) *
           (1 - exp(-decay * seconds) * (cos(omega * seconds) + decay / omega * sin(omega * seconds)));
}

APP_TEST(the_read_outs_of_a_straight_spring_are_those_of_a_damped_oscillator) {
    start_with_document(d, "slides: [{scene: suspension, suspension: {curve: t, target-curve: 2t, "
                           "drop-height: 0, load-at: -1, bumps-at: -1}}]");
    const double rest = 13 * 9.81 / 440;
    double settling = 0, gap = 0;
    for (int i = 0; i < 12000; i++) {
        const double seconds = i / 1000.0;
        settling = fabs(oscillator(110, seconds) - rest) > 0.02 ? seconds : settling;
        gap = fmax(gap, fabs(oscillator(110, seconds) - oscillator(220, seconds)));
    }
    assert_near(read_out(d, "empty-rest"), rest, 1e-3);
    assert_near(read_out(d, "laden-rest"), 23 * 9.81 / 440, 1e-3);
    assert_near(read_out(d, "settling"), settling, 0.02);
    assert_near(read_out(d, "trace-gap"), gap, 0.005);
    enter_text(d, "drag:field", "0");
    assert_true(isinf(read_out(d, "settling")));
    enter_text(d, "curve:text", "-t");
    assert_true(isnan(read_out(d, "empty-rest")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_rest_the_springs_carry_the_weight),
        cmocka_unit_test(the_hooke_van_heaves_and_pitches_with_the_periods_of_theory),
        cmocka_unit_test(the_pid_van_settles_until_its_mass_passes_the_limit_of_routh_and_hurwitz),
        app_unit_test(the_default_settles_at_half_and_its_recording_becomes_a_card),
        app_unit_test(a_van_too_heavy_for_its_springs_is_shown_to_bottom_out),
        app_unit_test(a_wild_curve_is_named_and_the_van_is_reset),
        app_unit_test(the_read_outs_of_a_straight_spring_are_those_of_a_damped_oscillator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
