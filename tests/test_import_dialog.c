// Opening a file of curves in the window.
#include "support/driver.h"
#include "support/program.h"

static void drop(Driver *d, const char *name, const char *contents) {
    send(d, (Event){EVENT_DROP_FILE, .text = file_holding(name, contents).text});
}

// About 5 MB, in which only the last layer eases.
static void drop_large_lottie(Driver *d, const char *end) {
    hurry(d, 10);
    Text text = {0};
    text_set(&text, "{\"fr\": 30, \"layers\": [");
    for (int i = 0; i < 100000; i++)
        text_append_format(&text, "{\"nm\": \"still %d\", \"ks\": {\"o\": {\"a\": 0, \"k\": 100}}},", i);
    text_append(&text,
                "{\"nm\": \"dot\", \"ks\": {\"o\": {\"k\": [{\"t\": 0, \"o\": {\"x\": 0.2, \"y\": 0.9},"
                "\"i\": {\"x\": 0.3, \"y\": 1}}, {\"t\": 15}]}}}");
    text_append(&text, end);
    drop(d, "large.json", text.bytes);
    text_free(&text);
}

static void assert_motion(const Driver *d, char letter, const char *name, double seconds) {
    const Card *card = slide_card(&d->app->slide, letter);
    assert_true(card && card->name);
    assert_string_equal(card->name, name);
    assert_near(slide_duration_of(&d->app->slide, letter), seconds, 1e-9);
}

APP_TEST(a_large_file_is_read_over_several_frames) {
    drop_large_lottie(d, "]}");
    assert_true(shows(d, "Reading") && shows(d, "%") && d->app->slide.card_count == 4);
    assert_near(d->output->ui->wake_in, 0, 0);
    assert_tidy(d);
    press_at(d, (Vec2){4, 4});
    release(d);
    assert_true(has_control(d, "import-cancel"));
    run_for(d, 1, 60);
    assert_false(has_control(d, "dialog"));
    assert_string_equal(card_text(d, 'E'), "cubic-bezier(0.2, 0.9, 0.3, 1)");
    assert_motion(d, 'E', "dot/opacity 0-15", 0.5);
}

APP_TEST(cancel_and_escape_stop_an_import) {
    for (int i = 0; i < 2; i++) {
        drop_large_lottie(d, "]}");
        if (i == 0)
            click(d, "import-cancel");
        else
            key(d, KEY_ESCAPE, 0);
        run_for(d, 1, 60);
        assert_true(!has_control(d, "dialog") && d->app->slide.card_count == 4);
    }
}

APP_TEST(a_fault_late_in_a_large_file_is_reported) {
    drop_large_lottie(d, "]");
    run_for(d, 1, 60);
    assert_true(shows(d, "ends too soon") && d->app->slide.card_count == 4);
}

APP_TEST(the_wrong_file_leaves_another_dialog_open) {
    click(d, "export");
    drop(d, "letter.txt", "Dear all,");
    assert_true(shows(d, "holds no curve") && has_control(d, "save-export"));
}

static const char TOKENS[] = "{$type: 'transition',"
                             "enter: {$value: {duration: '300ms', timingFunction: [0, 0, 0.2, 1]}},"
                             "fade: {$value: {duration: '150ms', timingFunction: [0, 0, 0.2, 1]}},"
                             "leave: {$value: {duration: '0.2s', timingFunction: [0.4, 0, 1, 1]}},"
                             "move: {$value: {duration: '500ms', timingFunction: [0.4, 0, 0.2, 1]}},"
                             "press: {$value: {duration: '80ms', timingFunction: [0, 0, 1, 1]}}}";

APP_TEST(tokens_with_one_curve_are_separate_motions) {
    drop(d, "motion.json5", TOKENS);
    assert_true(shows(d, "150 ms"));
    click(d, "imported-0");
    click(d, "imported-1");
    assert_motion(d, 'E', "enter", 0.3);
    assert_motion(d, 'F', "fade", 0.15);
    click(d, "imported-1");
    assert_true(slide_card(&d->app->slide, 'E') && !slide_card(&d->app->slide, 'F'));
}

APP_TEST(all_the_curves_of_a_file_are_taken_in_one_step) {
    drop(d, "motion.json5", TOKENS);
    assert_true(shows(d, "Replace the cards with all 5"));
    click(d, "picker-all");
    assert_string_equal(card_order(d), "ABCDE");
    assert_motion(d, 'C', "leave", 0.2);
    assert_motion(d, 'E', "press", 0.08);
    drop(d, "theme.css", ":root { --ease-pop: steps(2); --duration-pop: 1s; --slide: 2s ease-in }");
    click(d, "picker-all");
    assert_motion(d, 'F', "pop", 1);
    assert_motion(d, 'G', "slide", 2);
    key(d, 'z', WITH_CTRL);
    key(d, 'z', WITH_CTRL);
    assert_string_equal(card_text(d, 'D'), "mix(A, B, w)");
}

static double noisy_row(int row) {
    return round(1000 * (row / 200.0 + 0.04 * sin(row * row))) / 1000;
}

static double farthest_row(const char *text) {
    double gap = 0;
    for (int i = 0; i <= 200; i++)
        gap = fmax(gap, fabs(value_of(text, i / 200.0) - noisy_row(i)));
    return gap;
}

APP_TEST(a_smoothed_table_says_so_and_offers_every_row) {
    Text table = {0};
    for (int i = 0; i <= 200; i++)
        text_append_format(&table, "%.3f,%.3f\n", i / 200.0, noisy_row(i));
    resize(d, 1024, 640);
    drop(d, "hand.csv", table.bytes);
    text_free(&table);
    assert_true(shows(d, "was smoothed") && !shows(d, "--exact"));
    assert_tidy(d);
    click(d, "imported-0");
    assert_true(farthest_row(card_text(d, 'E')) > 0.02);
    click(d, "exact");
    assert_near(farthest_row(card_text(d, 'E')), 0, 1e-9);
    assert_true(!shows(d, "was smoothed") && has_control(d, "exact"));
}

APP_TEST(an_ambiguous_number_is_settled_with_a_click) {
    drop(d, "height.csv", "time;height\n0;500\n1;1.200\n2;2.400\n");
    assert_true(shows(d, "line 3") && shows(d, "ambiguous"));
    assert_tidy(d);
    click(d, "decimal:Thousands");
    click(d, "imported-0");
    assert_near(value_of(card_text(d, 'E'), 1), 1200, 1e-9);
    assert_tidy(d);
    click(d, "decimal:Decimals");
    assert_near(value_of(card_text(d, 'E'), 1), 1.2, 1e-9);
}

APP_TEST(every_reason_can_be_read) {
    Text sheet = {0};
    for (int i = 1; i <= 7; i++)
        text_append_format(&sheet, ".rule%d { transition: top 1s var(--absent%d) }", i, i);
    resize(d, 1024, 640);
    drop(d, "none.css", sheet.bytes);
    assert_true(shows(d, "Nothing was imported") && shows(d, "--absent1") && shows(d, "--absent7"));
    assert_tidy(d);
    text_append(&sheet, "a { transition: top 1s steps(2) }");
    drop(d, "one.css", sheet.bytes);
    text_free(&sheet);
    assert_true(shows(d, "--absent1") && !shows(d, "--absent7"));
    click(d, "picker-notes");
    assert_true(shows(d, "--absent7"));
    assert_tidy(d);
    click(d, "picker-notes");
    assert_true(has_control(d, "imported-0"));
}

APP_TEST(a_resolver_brings_the_files_that_it_names) {
    file_holding("set.json", "{sources: [{$ref: 'base.json'}]}");
    file_holding("base.json", "{calm: {$type: 'cubicBezier', $value: [0.4, 0, 0.2, 1]}}");
    drop(d, "all.resolver.json", "{\"resolutionOrder\": [{$ref: 'set.json'}, {$ref: 'gone.json'}]}");
    assert_true(shows(d, "calm") && shows(d, "cannot read") && shows(d, "gone.json"));
    click(d, "imported-0");
    assert_string_equal(card_text(d, 'E'), "cubic-bezier(0.4, 0, 0.2, 1)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(a_large_file_is_read_over_several_frames),
        app_unit_test(cancel_and_escape_stop_an_import),
        app_unit_test(a_fault_late_in_a_large_file_is_reported),
        app_unit_test(the_wrong_file_leaves_another_dialog_open),
        app_unit_test(tokens_with_one_curve_are_separate_motions),
        app_unit_test(all_the_curves_of_a_file_are_taken_in_one_step),
        app_unit_test(a_smoothed_table_says_so_and_offers_every_row),
        app_unit_test(an_ambiguous_number_is_settled_with_a_click),
        app_unit_test(every_reason_can_be_read),
        app_unit_test(a_resolver_brings_the_files_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
