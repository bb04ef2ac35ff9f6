// What the interface lesson says is what its slides do.
#include "support/lesson_slide.h"

static void read_slide(Driver *d, const char *title) {
    read_lesson_slide(d, "interface", title);
}

APP_TEST(the_figures_are_those_of_the_curves) {
    read_slide(d, "Enter fast, and land gently");
    assert_lesson_says("interface", "has come 4% of the way. [The slow stop](#B) has come 70%");
    assert_near(graphed_value(d, 'A', 1.0 / 3), 0.04, 0.005);
    assert_near(graphed_value(d, 'B', 1.0 / 3), 0.70, 0.005);
    read_slide(d, "Emphasis goes a little too far");
    assert_lesson_says("interface", "One overshoot of 10%");
    assert_near(graphed_value(d, 'B', 0.58), 1.1, 0.001);
}

APP_TEST(any_good_answer_passes) {
    read_slide(d, "Shape an entrance");
    assert_true(attempt_passes(d, "easeOutCubic") && attempt_passes(d, "material-emphasized-decelerate"));
    read_slide(d, "Draw an exit");
    assert_true(attempt_passes(d, "t^2") && attempt_passes(d, "t^3") && attempt_passes(d, "ease-in"));
    read_slide(d, "Leave faster than you came");
    assert_true(attempt_passes(d, "material-emphasized-accelerate; duration = 0.2"));
    assert_false(attempt_passes(d, "material-emphasized-accelerate; duration = 0.3"));
    read_slide(d, "Make it pop");
    assert_true(attempt_passes(d, "easeOutBack"));
}

APP_TEST(likely_mistakes_are_named) {
    assert_mistakes_are_named(d, "interface");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_figures_are_those_of_the_curves),
        app_unit_test(any_good_answer_passes),
        app_unit_test(likely_mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
