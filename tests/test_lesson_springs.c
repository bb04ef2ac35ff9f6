// What the springs lesson says is what its slides do, and the parts of scenes that it needs.
#include "support/lesson_slide.h"
#include "support/program.h"

static void read_slide(Driver *d, const char *title) {
    read_lesson_slide(d, "springs", title);
}

static double overshoot(double zeta) {
    return exp(-TAU / 2 * zeta / sqrt(1 - zeta * zeta));
}

static double first_peak(double zeta, double omega) {
    return TAU / 2 / (omega * sqrt(1 - zeta * zeta));
}

APP_TEST(the_overshoots_are_those_of_the_formula) {
    read_slide(d, "Speed and shape are separate");
    assert_lesson_says("springs", "It overshoots by 16%");
    assert_lesson_says("springs", "grows to 44%");
    assert_near(graphed_value(d, 'A', first_peak(0.5, 10)), 1.16, 0.005);
    assert_near(graphed_value(d, 'B', first_peak(0.25, 20)), 1.44, 0.005);
    assert_near(graphed_value(d, 'C', first_peak(0.5, 20)), 1 + overshoot(0.5), 1e-9);
    assert_near(graphed_value(d, 'C', 0.1), graphed_value(d, 'A', 0.2), 1e-9);
}

APP_TEST(a_spring_is_tuned_by_the_numbers_on_its_slide) {
    read_slide(d, "Overshoot by a tenth");
    enter_text(d, "spring-zeta:field", "0.6");
    assert_true(learner_has_passed(d));
    read_slide(d, "Quick, with no overshoot");
    // (1 + x)e^-x is 0.001 at x = 9.233, so 400 ms needs an omega of 23.08.
    enter_text(d, "spring-zeta:field", "1");
    enter_text(d, "spring-omega:field", "23");
    assert_false(learner_has_passed(d));
    enter_text(d, "spring-omega:field", "23.2");
    assert_true(learner_has_passed(d));
}

APP_TEST(an_interrupted_curve_jolts_and_a_spring_does_not) {
    read_slide(d, "Change your mind halfway");
    assert_near(played_share(d), 0, 0);
    learner_try(d, "It drops to 0 at once");
    assert_true(played_share(d) > 0);
    read_slide(d, "Turn back without a jolt");
    // At 0.3 of 500 ms it has come 0.657 at a speed of 2.94, and sets off back at 0.657 * 3 / 0.5.
    assert_true(shows(d, "6.88"));
    enter_text(d, "text-A", "smoothstep");
    assert_true(shows(d, "2.52")); // 6 * 0.3 * 0.7 / 0.5, to 0
    enter_text(d, "text-A", "spring(100, 10)");
    assert_true(learner_has_passed(d));
    // Letting it arrive first is no answer.
    assert_false(attempt_passes(d, "A = smoothstep; interrupt = 600"));
    assert_false(attempt_passes(d, "A = smoothstep; interrupt = 0"));
    // Nor is a specimen that takes no notice of being sent back.
    assert_false(attempt_passes(d, "specimen = jump"));
}

// Each row is pasted with the call that it goes in.
TEST(every_library_gives_the_same_spring) {
    static const char *const rows[][3] = {{"transition = ", "{stiffness: 400, damping: 20, mass: 1}", ""},
                                          {"withSpring(1, ", "{stiffness: 400, damping: 20, mass: 1}", ")"},
                                          {"config: ", "{tension: 400, friction: 20}", ""},
                                          {"", "SpringDescription(mass: 1, stiffness: 400, damping: 20)", ""},
                                          {"", "spring(dampingRatio = 0.5f, stiffness = 400f)", ""},
                                          {"", ".spring(duration: 0.314, bounce: 0.5)", ""}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_lesson_says("springs", rows[i][1]);
        // A spring settles at 12.7 / omega when zeta is 0.5.
        Run run = run_shell(
            "echo 'slides: [{curves: [t], goal: {has: {overshoot: 16.2%% to 16.4%%, duration: 633ms to 637ms}}}]' | easel grade - '%s%s%s'",
            rows[i][0], rows[i][1], rows[i][2]);
        if (run.status != 0)
            fail_msg("%s: %s%s", rows[i][1], text_of(&run.out), text_of(&run.err));
        run_free(&run);
    }
}

APP_TEST(likely_mistakes_are_named) {
    assert_mistakes_are_named(d, "springs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_overshoots_are_those_of_the_formula),
        app_unit_test(a_spring_is_tuned_by_the_numbers_on_its_slide),
        app_unit_test(an_interrupted_curve_jolts_and_a_spring_does_not),
        cmocka_unit_test(every_library_gives_the_same_spring),
        app_unit_test(likely_mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
