// What the notes of the shaping and levers lessons say, and invite the speaker to try, is what their slides
// do.
#include "scenes/drive/drive.h"
#include "scenes/suspension/suspension.h"
#include "support/scene_driver.h"

#include <string.h>

// Presents the slide of that title, with all its curves revealed.
static void open_slide(Driver *d, const char *lesson, const char *title) {
    Error error;
    presenter_set_mode(d->app, MODE_EDITING);
    resize(d, 1024, 768);
    assert_true(source_open_lesson(d->app, lesson_find(lesson), &error));
    for (size_t i = 0;
         i < app_slide_count(d->app) && strcmp(slide_words(&d->app->slide, WORDS_TITLE), title) != 0; i++)
        app_show_slide(d->app, i);
    assert_string_equal(slide_words(&d->app->slide, WORDS_TITLE), title);
    presenter_set_mode(d->app, MODE_PRESENTING);
    player_set_step(&d->app->player, LAST_STEP);
    run_for(d, 0.1, 10);
}

static void assert_said(const Driver *d, const char *words) {
    assert_contains(slide_words(&d->app->slide, WORDS_NOTES), words);
}

static void try_text(Driver *d, const char *field, const char *text) {
    assert_said(d, text);
    enter_text(d, field, text);
}

static void assert_said_and_shown(const Driver *d, const char *figure) {
    assert_said(d, figure);
    if (!shows(d, figure))
        fail_msg("the slide does not show %s", figure);
}

static void pick(Driver *d, const char *slot, const char *preset) {
    assert_said(d, preset);
    click(d, slot);
    click(d, control_name(d, "%s:%s", slot, preset));
}

static double card_at(const Driver *d, char letter, double share) {
    return graphed_value(d, letter, share);
}

APP_TEST(the_formulas_to_try_do_what_is_promised) {
    open_slide(d, "shaping", "The usual names mislead");
    try_text(d, "text-C", "easein_quad");
    assert_string_equal(card_text(d, 'C'), "easeOutQuad");
    open_slide(d, "shaping", "Flip, square, flip");
    try_text(d, "text-C", "flip | t^3 | flip");
    assert_near(card_at(d, 'C', 0.5), 1 - 0.125, 1e-12);
    open_slide(d, "shaping", "Crossfade, and get smoothstep");
    assert_true(shows(d, "= smoothstep"));
    try_text(d, "text-C", "crossfade(B, A)");
    assert_true(card_at(d, 'C', 0.1) > 0.1 && card_at(d, 'C', 0.6) - card_at(d, 'C', 0.4) < 0.2);
    open_slide(d, "shaping", "Fold an overshoot into a bounce");
    try_text(d, "text-A", "easeOutBack");
    assert_near(card_at(d, 'B', 0.58), 0.9, 1e-3);
    open_slide(d, "shaping", "Map any range through a curve");
    pause_at(d, 0.5);
    assert_said_and_shown(d, "0.875");
    try_text(d, "damage-curve:text", "smoothstop2");
    assert_true(shows(d, "1.625"));
}

APP_TEST(the_mixes_to_try_do_what_is_promised) {
    open_slide(d, "shaping", "Mix two curves");
    drag(d, "mix-pad", 0.5, 0.5);
    assert_true(shows(d, "= linear"));
    open_slide(d, "shaping", "Fake a fractional power");
    assert_near(card_at(d, 'C', 0.43) / 50, 0.0076, 1e-4);
    drag(d, "mix-pad", 0.5, 0.5);
    assert_near(card_at(d, 'C', 4.0 / 9) / 50, 0.011, 1e-4);
}

APP_TEST(the_car_has_the_times_that_are_quoted) {
    open_slide(d, "levers", "Torque against revs");
    assert_said_and_shown(d, "5.22");
    pick(d, "torque", "Diesel");
    assert_said_and_shown(d, "7.44");
    open_slide(d, "levers", "Swap the curve with the load");
    assert_said_and_shown(d, "11.4");
    click(d, "laden-torque");
    click(d, "laden-torque:Petrol");
    assert_said_and_shown(d, "7.93");
    open_slide(d, "levers", "Grip against slip");
    pick(d, "grip", "Ice");
    pause_at(d, 0.3);
    assert_true(VIEW(d, DriveView)->frames[(ptrdiff_t)14 * RUN_RATE].is_off_road);
}

static double swing(const Ride *ride, int from, int to) {
    double low = 1, high = 0;
    for (int frame = from * RIDE_RATE; frame <= to * RIDE_RATE; frame++) {
        low = fmin(low, van_compression(&ride->frames[frame]));
        high = fmax(high, van_compression(&ride->frames[frame]));
    }
    return high - low;
}

APP_TEST(the_springs_rest_where_they_are_said_to) {
    open_slide(d, "levers", "A curve can be a spring");
    pause_at(d, 1);
    assert_said_and_shown(d, "16%");
    assert_said_and_shown(d, "29%");
    assert_said_and_shown(d, "54%");
    open_slide(d, "levers", "A curve, a spring and a PID");
    pause_at(d, 1);
    assert_said_and_shown(d, "72%");
    assert_said_and_shown(d, "89%");
    const Ride *pid = &VIEW(d, SuspensionView)->rides[SPRING_PID];
    assert_true(swing(pid, 10, 12) > 0.05);
    try_text(d, "gain-i:field", "400");
    assert_true(swing(pid, 10, 12) < 0.005);
}

APP_TEST(the_recording_is_that_of_the_slide_before) {
    enum { SAMPLES = 13 };
    open_slide(d, "levers", "Record what happens");
    double recorded[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const Van van = ride_at(&VIEW(d, SuspensionView)->rides[0], i * setting(d, "interval"));
        recorded[i] = van_compression(&van);
    }
    try_text(d, "interval:field", "0.8");
    open_slide(d, "levers", "A recording is a curve too");
    for (int i = 0; i < SAMPLES; i++)
        assert_near(card_at(d, 'A', i / (SAMPLES - 1.0)), recorded[i], 0.005);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_formulas_to_try_do_what_is_promised),
        app_unit_test(the_mixes_to_try_do_what_is_promised),
        app_unit_test(the_car_has_the_times_that_are_quoted),
        app_unit_test(the_springs_rest_where_they_are_said_to),
        app_unit_test(the_recording_is_that_of_the_slide_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
