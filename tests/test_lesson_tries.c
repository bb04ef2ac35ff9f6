// The parametric lesson as a teacher gives it: what its notes say to try
// does what they say.
#include "app/workspace/lessons.h"
#include "scenes/paths/paths.h"
#include "support/projected.h"

#include <stdio.h>

static void present_lesson(Driver *d, const char *name) {
    Error error;
    assert_true(source_open_lesson(d->app, lesson_find(name), &error));
    resize(d, 1024, 768);
    key(d, KEY_F5, 0);
}

// By its number and Enter, as the notes say.
static void go_to(Driver *d, int number) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    type(d, digits);
    key(d, KEY_ENTER, 0);
    assert_int_equal(d->app->history.place + 1, number);
}

APP_TEST(the_parametric_lesson_takes_the_homework_and_the_spiral) {
    present_lesson(d, "parametric");
    go_to(d, 12);
    pause_at(d, 0.25 / PATHS_RUNS);
    enter_text(d, "y:text", "0.5 sin(2 pi t)");
    assert_true(shows(d, "0.500"));
    enter_text(d, "x:text", "t cos(2 pi t)");
    enter_text(d, "y:text", "t sin(2 pi t)");
    pause_at(d, 0.5 / PATHS_RUNS);
    assert_true(shows(d, "-0.500"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_parametric_lesson_takes_the_homework_and_the_spiral),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
