// The smoothing, transitions and parametric lessons as a teacher gives them: what their notes say to try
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

typedef struct {
    int slide;
    const char *control, *typed; // with nothing typed it is clicked
    const char *before, *after;
} Try;

static void assert_tries(Driver *d, const Try *tries, size_t count) {
    for (const Try *try = tries; try < tries + count; try++) {
        go_to(d, try->slide);
        if (!shows(d, try->before) || shows(d, try->after))
            fail_msg("slide %d does not start with '%s' and without '%s'", try->slide, try->before,
                     try->after);
        if (try->typed)
            enter_text(d, try->control, try->typed);
        else
            click(d, try->control);
        if (!shows(d, try->after))
            fail_msg("slide %d does not come to show '%s'", try->slide, try->after);
    }
}

APP_TEST(the_smoothing_lesson_gives_the_figures_of_its_notes) {
    static const Try tries[] = {
        {3, "first-rate:field", "60", "4.8% at 1 s", "12.0% at 1 s"},  // 0.002 a frame
        {6, "first-rate:field", "120", "0.417 s", "0.075 s"},          // 10/24, and 9/120
        {7, "first-rate:field", "120", "24: 1 s", "24: 0.2 s"},        // 24 steps
        {8, "first-rate:field", "30", "70.8% at 1 s", "78.5% at 1 s"}, // 1 - 0.95^rate
        {10, "first-rate:field", "60", "Up to 14% apart", "In step"},  // 0.6 against 1 - 0.95^12
        {11, "first-rate:field", "8", "apart", "Diverges at 8 fps"},   // 18/8 is over 2
        {13, "half-life:field", "1", "75.0% at 1 s", "50.0% at 1 s"},
        {14, "fixed", NULL, "In step", "apart"},
        {15, "converted-factor:field", "0.1", "λ = 3.08", "λ = 6.32"}, // -60 ln(1 - F)
        {17, "omega:field", "20", "under 13.3 fps", "under 33.3 fps"}, // ω/2ζ
        {2, "fixed", NULL, "lerp(a, b, F)", "exp(-λ * dt)"},
    };
    present_lesson(d, "smoothing");
    assert_tries(d, tries, COUNT_OF(tries));
}

APP_TEST(the_smoothing_lesson_answers_for_30_fps_and_comes_back_as_it_was) {
    present_lesson(d, "smoothing");
    for (int slide = 2; slide < (int)app_slide_count(d->app); slide++) {
        key(d, KEY_PAGE_DOWN, 0);
        run_for(d, 1, 4);
        const uint64_t first_seen = picture_hash(d);
        key(d, KEY_TAB, 0);
        type(d, "30");
        key(d, KEY_ENTER, 0);
        assert_true(shows(d, "30 fps") && picture_hash(d) != first_seen);
        key(d, KEY_PAGE_DOWN, 0);
        key(d, KEY_PAGE_UP, 0);
        run_for(d, 1, 4);
        assert_true(picture_hash(d) == first_seen);
    }
}

APP_TEST(the_transitions_lesson_can_be_played_and_retyped) {
    static const Try tries[] = {
        {7, "second:text", "t^4", "t^2", "t^4"},
        {12, "stagger-curve:text", "smoothstep", "(1 - t)^3", "smoothstep"},
        {11, "entries:field", "12", "1.6 s", "12"},
    };
    present_lesson(d, "transitions");
    assert_tries(d, tries, COUNT_OF(tries));
    go_to(d, 5);
    click(d, "game-5:Options");
    run_for(d, 0.75, 4);
    const Vec2 spot = d->pointer;
    click(d, "game-5:Back");
    assert_near(vec2_distance(spot, d->pointer), 0, 1e-9);
    run_for(d, 1, 4);
    assert_true(shows(d, "Hilltop") && !shows(d, "Back"));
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
        app_unit_test(the_smoothing_lesson_gives_the_figures_of_its_notes),
        app_unit_test(the_smoothing_lesson_answers_for_30_fps_and_comes_back_as_it_was),
        app_unit_test(the_transitions_lesson_can_be_played_and_retyped),
        app_unit_test(the_parametric_lesson_takes_the_homework_and_the_spiral),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
