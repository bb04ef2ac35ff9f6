// Curves in and out of the window.

#include "support/driver.h"
#include "support/program.h"

APP_TEST(a_paste_becomes_a_card_with_its_duration) {
    text_set(&d->clipboard, "transition: opacity 300ms cubic-bezier(0.4, 0, 0.2, 1);\r\n");
    key(d, 'v', WITH_CTRL);
    assert_string_equal(card_text(d, 'E'), "cubic-bezier(0.4, 0, 0.2, 1)");
    assert_near(slide_duration_of(&d->app->slide, 'E'), 0.3, 0);
    assert_near(slide_duration_of(&d->app->slide, 'A'), 1.2, 0);
    text_set(&d->clipboard, "Dear all,");
    key(d, 'v', WITH_CTRL);
    assert_true(shows(d, "holds no curve") && d->app->slide.card_count == 5);
}

APP_TEST(a_field_takes_other_tools_words) {
    enter_text(d, "text-A", "easein_cubic");
    assert_string_equal(card_text(d, 'A'), "easeOutCubic");
    assert_true(shows(d, "Ren'Py"));
}

APP_TEST(copying_spells_out_letters_and_the_weight) {
    click(d, "card-D");
    key(d, 'c', WITH_CTRL | WITH_SHIFT);
    assert_string_equal(d->clipboard.bytes, "mix(smoothstart2, smoothstop3, 0.5)");
    key(d, 'c', WITH_CTRL);
    assert_contains(d->clipboard.bytes, "transition-duration: 1200ms");
    key(d, 'v', WITH_CTRL);
    assert_near(value_of(card_text(d, 'E'), 0.5), (0.25 + 0.875) / 2, 1e-3);
}

APP_TEST(a_dropped_file_of_many_curves_opens_the_picker) {
    const Path path = file_holding(
        "many.CSS", ":root { --swift: cubic-bezier(0, 1, 0, 1); --ticks: steps(3); --bad: steps(0); }");
    key(d, '4', 0);
    resize(d, 1024, 640);
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
    assert_true(shows(d, "swift") && shows(d, "ticks") && shows(d, "bad"));
    assert_tidy(d);
    click(d, "picker-filter");
    type(d, "tick");
    assert_false(has_control(d, "imported-0"));
    click(d, "imported-1");
    click(d, "picker-done");
    assert_string_equal(card_text(d, 'E'), "steps(3)");
    assert_true(has_control(d, "graph-E"));
    send(d, (Event){EVENT_DROP_FILE, .text = file_holding("none.css", "p { color: red }").text});
    assert_true(shows(d, "no curve") && !has_control(d, "dialog"));
}

APP_TEST(open_browses_to_a_recording_and_normalises_it) {
    file_holding("fall.csv", "time;height\r\n0;0\r\n1;25,0\r\n2;50\r\n");
    key(d, 'o', WITH_CTRL);
    type(d, scratch_path("").text);
    key(d, KEY_ENTER, 0);
    assert_tidy(d);
    click(d, "entry:fall.csv");
    click(d, "file-accept");
    click(d, "imported-0");
    assert_near(value_of(card_text(d, 'E'), 1.5), 37.5, 0.2);
    click(d, "normalize");
    assert_near(value_of(card_text(d, 'E'), 0.75), 0.75, 0.01);
}

APP_TEST(the_export_dialog_follows_its_options_and_saves) {
    start_with(d, (const char *[]){"sqrt(t - 0.5)", "easeOutBounce", NULL});
    key(d, '4', 0);
    resize(d, 1024, 640);
    click(d, "export");
    const size_t fine = d->app->tools.export.made.export.text.length;
    enter_text(d, "tolerance:field", "0.02");
    assert_true(d->app->tools.export.made.export.text.length < fine && shows(d, "Worst error"));
    for (size_t i = 0; i < export_target_count(); i++) {
        click(d, ui_format(&d->app->ui, "target:%s", export_target_at(i)->name));
        assert_tidy(d);
    }
    click(d, "target:lua");
    enter_text(d, "export-name", "drop");
    const Path path = file_holding("drop.lua", "mine");
    click(d, "save-export");
    type(d, scratch_path("drop").text);
    key(d, KEY_ENTER, 0);
    assert_true(shows(d, "Replace it?"));
    assert_file_holds(path, "mine");
    key(d, KEY_ENTER, 0);
    assert_file_holds(path, "function drop");
    click(d, "export-card-A");
    assert_true(shows(d, "undefined"));
}

TEST(render_takes_a_file) {
    file_holding("one.css", "a { transition: color 1s steps(2) }");
    file_holding("one.easel",
                 "slides: [{duration: 1, curves: [{name: a color, curve: steps(2), duration: 1}]}]");
    Run run = run_shell(
        "cd \"$EASEL_SCRATCH\" && easel render one.css --size 200x125 -o a.png && "
        "easel render one.easel --show window --size 200x125 -o b.png && cmp a.png b.png && easel render absent.tres -o a.png");
    assert_contains(run.err.bytes, "cannot read absent.tres");
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(a_paste_becomes_a_card_with_its_duration),
        app_unit_test(a_field_takes_other_tools_words),
        app_unit_test(copying_spells_out_letters_and_the_weight),
        app_unit_test(a_dropped_file_of_many_curves_opens_the_picker),
        app_unit_test(open_browses_to_a_recording_and_normalises_it),
        app_unit_test(the_export_dialog_follows_its_options_and_saves),
        cmocka_unit_test(render_takes_a_file),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
