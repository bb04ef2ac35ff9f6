// The window's export, and trying the catalogue on a motion.
#include "app/state.h"
#include "support/driver.h"
#include "support/exported.h"
#include "support/program.h"

static const char SYSTEM[] =
    "easel: 2\n"
    "slides:\n"
    "  - scene: edit\n"
    "    curves:\n"
    "      - {name: enter, curve: 'cubic-bezier(0.2, 0.9, 0.3, 1.2)', duration: 320ms}\n"
    "      - {name: drawer, curve: 'spring(260, 18)'}\n"
    "  - curves:\n"
    "      - {name: slide out, curve: ease-in, duration: 150ms}\n"
    "      - smoothstep\n";

static void start_on_enter(Driver *d) {
    start_with_document(d, SYSTEM);
    d->app->slide.focus = 'A';
    d->app->strip.is_open = false;
    resize(d, 1440, 900);
}

static void point_at(Driver *d, const char *name) {
    move_to(d, rect_centre(place(d, name)));
    run_for(d, 0.05, 60);
}

APP_TEST(the_panel_copies_one_constant_or_the_whole_set) {
    start_on_enter(d);
    click(d, "target");
    assert_true(shows(d, "Mobile") && shows(d, "Games"));
    assert_tidy(d);
    click(d, "target:SwiftUI");
    click(d, "copy");
    assert_string_equal(d->clipboard.bytes,
                        "static let enter = Animation.timingCurve(0.2, 0.9, 0.3, 1.2, duration: 0.32)\n");
    click(d, "scope:All three");
    click(d, "copy");
    assert_contains(d->clipboard.bytes, "import SwiftUI");
    // A period of 2 pi / sqrt(260).
    assert_contains(d->clipboard.bytes, "drawer = Animation.spring(duration: 0.389667,");
    assert_contains(d->clipboard.bytes, "slideOut = Animation.timingCurve(0.42, 0, 1, 1, duration: 0.15)");
    assert_int_equal(occurrences(d->clipboard.bytes, "static let"), 3);
}

APP_TEST(the_dialog_gives_what_the_command_does) {
    file_holding("system.easel", SYSTEM);
    start_on_enter(d);
    click(d, "export");
    click(d, "scope:All three");
    for (size_t i = 0; i < export_target_count(); i++) {
        const char *target = export_target_at(i)->name;
        click(d, ui_format(&d->app->ui, "target:%s", target));
        click(d, "copy");
        Run run = run_shell("easel export \"$EASEL_SCRATCH/system.easel\" --to %s", target);
        assert_string_equal(d->clipboard.bytes, text_of(&run.out));
        run_free(&run);
    }
}

APP_TEST(the_dialog_opens_from_every_scene_and_comments_the_duration) {
    start_on_enter(d);
    for (int i = 0; i < scene_count(); i++) {
        d->app->slide.scene = scene_at(i);
        resize(d, 1024, 640);
        click(d, "export");
        click(d, "target:glsl");
        click(d, "copy");
        assert_contains(d->clipboard.bytes, "// Duration: 320 ms\nfloat enter(");
        key(d, KEY_ESCAPE, 0);
    }
}

APP_TEST(what_the_set_leaves_out_or_cannot_hold_is_said) {
    start_on_enter(d);
    key(d, KEY_PAGE_DOWN, 0);
    click(d, "export");
    click(d, "scope:All three");
    assert_true(shows(d, "no name left out"));
    click(d, "export-card-B");
    enter_text(d, "export-name", "enter");
    assert_true(shows(d, "two motions are named"));
    enter_text(d, "export-name", "fade");
    click(d, "copy");
    assert_contains(d->clipboard.bytes, ".ease-fade {");
    assert_true(has_control(d, "scope:All four"));
}

APP_TEST(a_tile_is_tried_by_pointing_and_changes_nothing) {
    start_on_enter(d);
    const size_t steps = d->app->history.steps.count;
    key(d, 'b', WITH_CTRL);
    type(d, "exit");
    point_at(d, "tile-material-standard-accelerate");
    assert_true(shows(d, "cubic-bezier(0.3, 0, 1, 1)") && shows(d, "200ms"));
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.2, 0.9, 0.3, 1.2)");
    pause_at(d, 0.33);
    assert_true(shows(d, "66 ms"));
    key(d, KEY_ESCAPE, 0);
    run_for(d, 0.05, 60);
    assert_true(shows(d, "320ms") && !shows(d, "200ms"));
    assert_int_equal(d->app->history.steps.count, steps);
}

APP_TEST(a_click_gives_the_motion_the_curve_and_its_duration_in_one_step) {
    start_on_enter(d);
    key(d, 'b', WITH_CTRL);
    type(d, "carbon menu");
    click(d, "tile-carbon-entrance");
    assert_false(has_control(d, "search"));
    key(d, 'c', WITH_CTRL);
    assert_contains(d->clipboard.bytes, "110ms");
    assert_string_equal(card_text(d, 'A'), "carbon-entrance");
    assert_string_equal(slide_card(&d->app->slide, 'A')->name, "enter");
    key(d, 'z', WITH_CTRL);
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.2, 0.9, 0.3, 1.2)");
    assert_near(slide_duration_of(&d->app->slide, 'A'), 0.32, 0);

    key(d, 'b', WITH_CTRL);
    type(d, "apple-snappy");
    key(d, KEY_ENTER, 0);
    assert_int_equal(slide_card_duration(&d->app->slide, 'A').source, DURATION_SPRING);
    assert_string_equal(card_order(d), "AB");
}

APP_TEST(enter_uses_the_curve_that_is_being_tried) {
    start_on_enter(d);
    key(d, 'b', WITH_CTRL);
    point_at(d, "tile-smoothstart3");
    type(d, "enter");
    run_for(d, 0.05, 60);
    assert_true(shows(d, "cubic-bezier(0.05, 0.7, 0.1, 1)"));
    point_at(d, "tile-carbon-entrance");
    assert_true(shows(d, "cubic-bezier(0, 0, 0.38, 0.9)"));
    key(d, KEY_ENTER, 0);
    assert_string_equal(card_text(d, 'A'), "carbon-entrance");
}

APP_TEST(search_finds_curves_by_use_under_their_systems) {
    enter_text(d, "search", "shake");
    assert_string_equal(card_text(d, 'E'), "shake");
    assert_near(slide_duration_of(&d->app->slide, 'E'), 0.5, 0);
    key(d, '/', 0);
    type(d, "drawer");
    assert_true(has_control(d, "tile-material-emphasized-decelerate") && has_control(d, "tile-apple-smooth"));
    assert_true(shows(d, "Material 3") && shows(d, "Apple") && !has_control(d, "tile-shake"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_panel_copies_one_constant_or_the_whole_set),
        app_unit_test(the_dialog_gives_what_the_command_does),
        app_unit_test(the_dialog_opens_from_every_scene_and_comments_the_duration),
        app_unit_test(what_the_set_leaves_out_or_cannot_hold_is_said),
        app_unit_test(a_tile_is_tried_by_pointing_and_changes_nothing),
        app_unit_test(a_click_gives_the_motion_the_curve_and_its_duration_in_one_step),
        app_unit_test(enter_uses_the_curve_that_is_being_tried),
        app_unit_test(search_finds_curves_by_use_under_their_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
