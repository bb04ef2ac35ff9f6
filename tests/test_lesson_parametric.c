// What the parametric lesson says is what its slides do, and its goals can be met with the controls on show.
#include "scenes/paths/paths.h"
#include "support/learner.h"

static void reach_goal(Driver *d, const char *title) {
    learner_open(d, "parametric", title);
    learner_reach_goal(d);
    run_for(d, 1, 5);
}

static bool path_passes(Driver *d, const char *x, const char *y) {
    enter_text(d, "x:text", x);
    enter_text(d, "y:text", y);
    assert_tidy(d);
    return learner_has_passed(d);
}

static Vec2 ball_at(Driver *d, double seconds) {
    pause_at(d, seconds / (PATHS_RUNS * setting(d, "run")));
    const Stage stage = player_stage(&d->app->player);
    const MotionPath path = paths_chosen(&stage);
    return path_point(&path, paths_t(&stage));
}

APP_TEST(both_forms_of_the_line_are_the_school_one) {
    static const char *const titles[] = {"A line has no clock", "A tween is two lerps"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        reach_goal(d, titles[i]);
        for (int second = 1; second < 4; second++) {
            const Vec2 ball = ball_at(d, second);
            assert_near(ball.x, 2 * second - 4, 1e-9);
            assert_near(ball.y, 0.5 * ball.x + 1, 1e-9);
        }
    }
    assert_false(path_passes(d, "lerp(-2, 3, t)", "lerp(-3, 2, t)"));
    assert_true(path_passes(d, "3 + (-2 - 3)t", "lerp(2, -3, t)"));
}

APP_TEST(after_three_seconds_the_ball_has_run_on_stopped_or_looped) {
    reach_goal(d, "Where does t come from?");
    assert_near(ball_at(d, 3).x, 2, 1e-9);
    reach_goal(d, "Clamp t to stop");
    assert_near(ball_at(d, 3).x, 0, 1e-9);
    reach_goal(d, "Keep the remainder to loop");
    assert_near(ball_at(d, 3).x, -2, 1e-9);
    assert_near(ball_at(d, fmod(7.5, 4)).x, -1, 1e-9);
}

APP_TEST(the_flower_is_matched_with_its_two_fields) {
    reach_goal(d, "Add two circles for a flower");
    enter_text(d, "small:field", "0.5");
    enter_text(d, "ratio:field", "-6");
    assert_false(learner_has_passed(d));
    enter_text(d, "ratio:field", "4");
    assert_true(learner_has_passed(d));
}

APP_TEST(the_homework_takes_any_whole_ellipse_on_a_laptop_and_a_phone) {
    reach_goal(d, "Homework: the ellipse");
    for (int is_phone = 0; is_phone <= 1; is_phone++) {
        resize(d, is_phone ? 390 : 1280, is_phone ? 844 : 720);
        assert_false(path_passes(d, "4cos(2 pi t)", "2sin(2 pi t)"));
        assert_false(path_passes(d, "4cos(pi t) + 1", "2sin(pi t) + 2"));
        assert_false(path_passes(d, "5", "2"));
        assert_true(path_passes(d, "lerp(-3, 5, 0.5 + 0.5 * sin(2 * pi * t))", "2 + 2cos(tau t)"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(both_forms_of_the_line_are_the_school_one),
        app_unit_test(after_three_seconds_the_ball_has_run_on_stopped_or_looped),
        app_unit_test(the_flower_is_matched_with_its_two_fields),
        app_unit_test(the_homework_takes_any_whole_ellipse_on_a_laptop_and_a_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
