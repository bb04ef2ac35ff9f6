// What the notes of the shaping lesson say, and invite the speaker to try, is what its slides do.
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

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_formulas_to_try_do_what_is_promised),
        app_unit_test(the_mixes_to_try_do_what_is_promised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
