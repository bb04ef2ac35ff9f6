// The nearest spring, Bézier and keys of a curve.
#include "fit/fit.h"
#include "support/check.h"

static SpringFit spring_for(const char *text, bool may_push) {
    Curve *curve = must_compile(text);
    Sampling sampling;
    assert_true(sampling_take(&sampling, curve, 0.001, NULL));
    SpringFit fit = fit_spring(&sampling, may_push);
    double worst = 0;
    for (int i = 0; i <= 4000; i++)
        worst =
            fmax(worst, fabs(curve_value(fit.played, i / 2000.0) - curve_value(curve, fmin(i / 2000.0, 1))));
    assert_near(fit.error, worst, 0.05 * worst + 1e-5);
    curve_free(fit.played);
    fit.played = NULL;
    sampling_free(&sampling);
    curve_free(curve);
    return fit;
}

TEST(a_spring_is_found_again_from_its_shape) {
    static const struct {
        const char *text;
        double zeta, omega, velocity;
    } springs[] = {
        {"spring_at(zeta=0.5, omega=20)", 0.5, 20, 0},
        {"spring_at(zeta=0.08, omega=120)", 0.08, 120, 0},
        {"spring_at(zeta=1, omega=14)", 1, 14, 0},
        {"spring_at(zeta=0.4, omega=25, velocity=-10)", 0.4, 25, -10},
    };
    for (size_t i = 0; i < COUNT_OF(springs); i++) {
        const SpringFit fit = spring_for(springs[i].text, springs[i].velocity != 0);
        assert_near(fit.spring.zeta, springs[i].zeta, 0.005 * springs[i].zeta);
        assert_near(fit.spring.omega, springs[i].omega, 0.005 * springs[i].omega);
        assert_near(fit.velocity, springs[i].velocity, 0.05);
        assert_near(fit.error, 0, 0.001);
    }
}

// This one first dips to -0.064, which no spring from rest does.
TEST(the_error_says_how_far_off_the_nearest_spring_is) {
    assert_true(spring_for("spring_at(zeta=0.4, omega=25, velocity=-10)", false).error > 0.06);
    assert_true(spring_for("easeOutBounce", true).error > 0.05);
}

TEST(a_cubic_is_a_bezier_and_two_keys) {
    Curve *curve = must_compile("t^3");
    Sampling sampling;
    assert_true(sampling_take(&sampling, curve, 0.001, NULL));
    const BezierFit bezier = fit_bezier(&sampling);
    assert_near(bezier.bezier.x1, 1.0 / 3, 1e-6);
    assert_near(bezier.bezier.y2, 0, 1e-6);
    assert_near(bezier.error, 0, 1e-5);
    Keyframes keys;
    assert_true(fit_keys(&sampling, &FULL_KEY_RULES, &keys, NULL));
    assert_int_equal(keys.keys.count, 2);
    assert_near(keys.keys.items[1].in_slope, 3, 1e-6);
    keyframes_free(&keys);
    curve_free(bezier.played);
    sampling_free(&sampling);
    curve_free(curve);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spring_is_found_again_from_its_shape),
        cmocka_unit_test(the_error_says_how_far_off_the_nearest_spring_is),
        cmocka_unit_test(a_cubic_is_a_bezier_and_two_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
