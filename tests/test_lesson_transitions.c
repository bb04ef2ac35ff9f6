// The transitions lesson's pictures show what its words claim.
#include "app/workspace/lessons.h"
#include "scenes/transitions/transitions.h"
#include "support/learner.h"
#include "support/projected.h"

// The autopilot leaves the main menu at this time, and asks for it again two seconds later.
#define LEAVES 0.4

static void read_slide(Driver *d, size_t number) {
    assert_true(source_open_lesson(d->app, lesson_find("transitions"), NULL));
    resize(d, 1280, 720);
    app_show_slide(d->app, number - 1);
    run_for(d, 1, 4);
    learner_reach_goal(d);
    run_for(d, 1, 4);
}

static const DrawCommand *word(const Driver *d, const char *text) {
    const DrawCommands *drawn = &d->output->draw->layers[LAYER_BASE];
    for (const DrawCommand *command = drawn->items + drawn->count; command-- > drawn->items;)
        if (command->text && text_is_word(command->text, command->count, text))
            return command;
    return NULL;
}

static double opacity_of(const Driver *d, const char *text) {
    return word(d, text) ? word(d, text)->color.a / 255.0 : 0;
}

APP_TEST(the_title_runs_from_23_to_42) {
    read_slide(d, 5);
    const double on = word(d, "Hilltop")->box.h;
    assert_true(shows(d, "lerp(23, 42, 0.00) = 23.0"));
    pause_at(d, (LEAVES + 0.6) / AUTOPILOT_SECONDS);
    assert_true(shows(d, "lerp(23, 42, 0.50) = 32.5"));
    assert_near(word(d, "Hilltop")->box.h / on, 32.5 / 23, 0.1);
}

// With s = 0.4 the delays are 0, 0.2, 0.4 and 0.6, and a row's opacity is 1 less its position.
APP_TEST(a_staggered_menu_follows_the_formula_and_its_title_leads_both_ways) {
    read_slide(d, 13);
    pause_at(d, (LEAVES + 0.3 * 1.2) / AUTOPILOT_SECONDS);
    assert_near(opacity_of(d, "Hilltop"), 1 - 0.3 / 0.4, 0.01);
    assert_near(opacity_of(d, "Quit"), 1, 0.01);
    pause_at(d, (LEAVES + 2 + 0.7 * 1.2) / AUTOPILOT_SECONDS);
    assert_near(opacity_of(d, "Hilltop"), 1, 0.01);
    assert_near(opacity_of(d, "Quit"), 1 - 0.3 / 0.4, 0.01);
}

APP_TEST(the_rows_are_timed_with_the_controls_on_show) {
    read_slide(d, 15);
    enter_text(d, "on-time:field", "1");
    enter_text(d, "overlap:field", "0.3");
    assert_false(learner_has_passed(d));
    assert_true(shows(d, "233 ms")); // 0.7 s over three delays
    enter_text(d, "on-time:field", "0.6");
    enter_text(d, "overlap:field", "0.5");
    assert_true(learner_has_passed(d));
}

APP_TEST(options_turns_round_at_the_position_that_the_question_gives) {
    read_slide(d, 3);
    assert_true(shows(d, "0.40"));
    learner_try(d, "3");
    pause_at(d, (LEAVES + 0.6 * 1.5 + 0.45) / AUTOPILOT_SECONDS);
    assert_true(shows(d, "0.70") && shows(d, "0.30"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_title_runs_from_23_to_42),
        app_unit_test(a_staggered_menu_follows_the_formula_and_its_title_leads_both_ways),
        app_unit_test(the_rows_are_timed_with_the_controls_on_show),
        app_unit_test(options_turns_round_at_the_position_that_the_question_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
