#include "scenes/range/range.h"
#include "support/driver.h"

TEST(the_steps_agree_with_the_language) {
    Curve *curve = must_compile("smoothstop3");
    for (int input = 0; input <= 20; input++) {
        assert_near(range_steps(&(RangeMap){3, 18, 0.5, 2, curve}, input).output,
                    value_of("range_map(t, 3, 18, 0.5, 2, smoothstop3)", input), 1e-14);
        const double dice = input / 10.0 - 1;
        assert_near(range_steps(&(RangeMap){-1, 1, 140, 200, curve, true}, dice).output,
                    value_of("range_map(t | signed(smoothstop3), -1, 1, 140, 200)", dice), 1e-12);
    }
    curve_free(curve);
}

// Of even dice through signed(t²), the share within x of the mean is sqrt(x).
TEST(the_histogram_follows_the_inverse_of_the_curve) {
    Curve *curve = must_compile("t^2"), *wide = must_compile("2t");
    int counts[8];
    assert_int_equal(range_histogram(&(RangeMap){-1, 1, 140, 200, curve, true}, 2000, counts, 8), 0);
    for (int i = 0; i < 4; i++) {
        assert_near(counts[4 + i], 1000 * (sqrt((i + 1) / 4.0) - sqrt(i / 4.0)), 1);
        assert_int_equal(counts[3 - i], counts[4 + i]);
    }
    assert_int_equal(range_histogram(&(RangeMap){-1, 1, 140, 200, wide, true}, 2000, counts, 8), 1000);
    curve_free(curve);
    curve_free(wide);
}

APP_TEST(a_typed_or_dragged_input_is_converted_past_the_ends_too) {
    key(d, '7', 0);
    click(d, "view:Temperature");
    enter_text(d, "temperature-input:field", "37");
    run_for(d, 1, 4);
    assert_true(shows(d, "98.60 °F"));
    enter_text(d, "temperature-input:field", "-40");
    assert_true(shows(d, "-40.0"));
    click(d, "input-ruler");
    assert_true(shows(d, "122.0 °F"));
    tab_to(d, "input-ruler");
    key(d, KEY_RIGHT, WITH_SHIFT);
    assert_true(shows(d, "140.0 °F"));
}

APP_TEST(an_empty_input_range_is_named) {
    key(d, '7', 0);
    enter_text(d, "damage-in-to:field", "3");
    assert_true(shows(d, "The input range is empty"));
    assert_tidy(d);
}

TEST(the_highest_score_wins_and_an_undefined_one_never_does) {
    Curve *curves[] = {must_compile("sqrt(-1)"), must_compile("1 - t"), must_compile("t")};
    const RangeMap maps[] = {{0, 100, 0, 1, curves[0]}, {0, 100, 0, 1, curves[1]}, {0, 100, 0, 1, curves[2]}};
    assert_int_equal(range_winner(maps, 3, 49), 1);
    assert_int_equal(range_winner(maps, 3, 51), 2);
    assert_int_equal(range_winner(maps, 1, 51), -1);
    for (size_t i = 0; i < COUNT_OF(curves); i++)
        curve_free(curves[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_agree_with_the_language),
        cmocka_unit_test(the_histogram_follows_the_inverse_of_the_curve),
        app_unit_test(a_typed_or_dragged_input_is_converted_past_the_ends_too),
        app_unit_test(an_empty_input_range_is_named),
        cmocka_unit_test(the_highest_score_wins_and_an_undefined_one_never_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
