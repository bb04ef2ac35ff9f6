// Steps: what a click changes, in the file, in the editor and on stage.
#include "doc/file/document_reader.h"
#include "doc/file/document_writer.h"
#include "doc/steps.h"
#include "support/driver.h"
#include "support/program.h"

#include <string.h>

#define TALK                                                                                                 \
    "slides:\n- title: One\n  curves: [t, t^2]\n  at: 0.6\n  body: First\n  steps:\n"                        \
    "  - {curves: {B: t^3}, body: Second, at: play}\n"                                                       \
    "  - {playground: {overlay: on}, notes: Hush, highlight: 2-3}\n"                                         \
    "  - {playground: {overlay: off}, scene: edit, curves: [t^5]}\n"                                         \
    "- title: Two\n  curves: [t]\n"

static Slide first_slide_of(const char *yaml) {
    DocumentFile file;
    Error error;
    if (!document_read("talk", yaml, strlen(yaml), &file, &error))
        fail_msg("%s", error.message);
    const Slide slide = slide_copy(document_slide(&file.document, 0));
    document_file_free(&file);
    return slide;
}

static double shown_value(const Driver *d, char letter, double share) {
    return card_value(cards_at(&d->app->player.cards, letter), share);
}

APP_TEST(a_click_takes_a_step_and_going_back_restores_exactly) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    run_for(d, 1, 10);
    assert_near(playhead_share(&d->app->player.playhead), 0.6 / 1.2, 1e-12);
    key(d, KEY_PAGE_DOWN, 0);
    assert_string_equal(card_text(d, 'A'), "t");
    assert_string_equal(card_text(d, 'B'), "t^3");
    assert_true(d->app->player.playhead.playing);
    key(d, KEY_PAGE_DOWN, 0);
    assert_true(setting(d, "overlay"));
    key(d, KEY_PAGE_DOWN, 0);
    assert_string_equal(card_order(d), "A");
    assert_string_equal(d->app->slide.scene->name, "edit");
    assert_int_equal(slide_number(d), 1);
    key(d, KEY_PAGE_DOWN, 0);
    assert_int_equal(slide_number(d), 2);

    key(d, KEY_PAGE_UP, 0);
    assert_string_equal(card_text(d, 'A'), "t^5");
    key(d, KEY_PAGE_UP, 0);
    assert_true(setting(d, "overlay"));
    key(d, KEY_PAGE_UP, 0);
    key(d, KEY_PAGE_UP, 0);
    Slide original = first_slide_of(TALK);
    assert_int_equal(d->app->slide.step, 0);
    assert_true(slides_are_identical(&original, &d->app->slide));
    slide_free(&original);
    key(d, KEY_ESCAPE, 0);
    assert_false(history_can_undo(&d->app->history) || shows(d, "Redo keeps"));
}

APP_TEST(a_changed_curve_morphs) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    key(d, KEY_PAGE_DOWN, 0);
    assert_near(shown_value(d, 'B', 0.5), 0.25, 1e-9);
    run_for(d, STEP_SECONDS / 2, 20);
    assert_near(shown_value(d, 'B', 0.5), (0.25 + 0.125) / 2, 1e-4);
    run_for(d, STEP_SECONDS, 20);
    assert_near(shown_value(d, 'B', 0.5), 0.125, 0);
}

APP_TEST(a_reveal_gives_each_step_a_curve) {
    start_with_document(d,
                        "slides:\n- {reveal: on, curves: [t, t^2, t^3], steps: [{w: 0.1}]}\n- title: Two\n");
    key(d, KEY_F5, 0);
    assert_false(shows(d, "t^2"));
    key(d, KEY_PAGE_DOWN, 0);
    assert_true(shows(d, "t^2") && !shows(d, "t^3"));
    assert_near(d->app->slide.weight, 0.1, 0);
    key(d, KEY_PAGE_DOWN, 0);
    assert_true(shows(d, "t^3") && slide_number(d) == 1);
    key(d, KEY_PAGE_UP, 0);
    assert_near(d->app->slide.weight, 0.1, 0);
    key(d, KEY_PAGE_UP, 0);
    assert_near(d->app->slide.weight, 0.5, 0);
}

TEST(a_change_carries_on_into_later_steps_unless_they_say_otherwise) {
    Slide slide = first_slide_of(TALK);
    slide_set_text(&slide, 'A', "sqrt(t)");
    slide_set_text(&slide, 'B', "t^4");
    slide.weight = 0.9;
    slide_go_to_step(&slide, 2);
    assert_string_equal(slide_card(&slide, 'A')->text, "sqrt(t)");
    assert_string_equal(slide_card(&slide, 'B')->text, "t^3");
    assert_near(slide.weight, 0.9, 0);

    // Without the step that changed B, the next has it as the slide does.
    slide_go_to_step(&slide, 1);
    slide_remove_step(&slide);
    slide_go_to_step(&slide, 1);
    assert_string_equal(slide_card(&slide, 'B')->text, "t^4");
    assert_string_equal(slide_words(&slide, WORDS_NOTES), "Hush");
    slide_go_to_step(&slide, 2);
    assert_string_equal(slide_card(&slide, 'A')->text, "t^5");
    slide_free(&slide);
}

TEST(a_step_is_saved_as_what_it_changes_whichever_is_on_show) {
    Slide slide = first_slide_of(TALK);
    slide_go_to_step(&slide, 2);
    slide.speed = 0.5;
    Document document = document_of(slide);
    Text yaml = {0};
    assert_true(document_write(&document, NULL, &yaml, NULL));
    assert_contains(
        yaml.bytes,
        "  - notes: Hush\n    highlight: 2-3\n    speed: 0.5\n    playground:\n      overlay: on\n");
    assert_null(strstr(strstr(yaml.bytes, "speed") + 1, "speed"));
    Slide again = first_slide_of(yaml.bytes);
    assert_true(slides_are_identical(&again, document_slide(&document, 0)));
    slide_free(&again);
    text_free(&yaml);
    document_free(&document);
}

TEST(a_bad_step_names_its_line) {
    static const char *const cases[][2] = {{"  steps:\n  - highlight: 3-1\n", ":4: highlight is a line"},
                                           {"  steps:\n  - steps: [a]\n", ":4: steps is for a slide"},
                                           {"  steps:\n  - titel: b\n", ":4: a step has no key 'titel'"},
                                           {"  steps: {body: a}\n", ":3: steps are a list"},
                                           {"  replace: a\n", ":3: replace is for a step"},
                                           {"  body: one\n    two\n", ":3: put a | after body:"},
                                           {"  body:\n  - one\n  - two\n", ":3: put a | after body:"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text yaml = {0};
        text_append_format(&yaml, "slides:\n- title: a\n%s", cases[i][0]);
        DocumentFile file;
        Error error;
        assert_false(document_read("talk", yaml.bytes, yaml.length, &file, &error));
        assert_contains(error.message, cases[i][1]);
        text_free(&yaml);
    }
}

TEST(render_picks_a_step_and_the_last_by_default) {
    Run run = run_shell(
        "cd \"$EASEL_SCRATCH\" && echo 'slides: [{curves: [t^2], steps: [{curves: [t^3]}, {curves: [t^4]}]}]' > s.easel && "
        "for step in '--step 0' '--step 1' ''; do easel render s.easel $step -o s.svg && grep -o '>t^.<' s.svg; done; "
        "easel render s.easel --step 3 -o s.svg");
    assert_string_equal(run.out.bytes, ">t^2<\n>t^3<\n>t^4<\n");
    assert_contains(run.err.bytes, "0 to 2");
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(a_click_takes_a_step_and_going_back_restores_exactly),
        app_unit_test(a_changed_curve_morphs),
        app_unit_test(a_reveal_gives_each_step_a_curve),
        cmocka_unit_test(a_change_carries_on_into_later_steps_unless_they_say_otherwise),
        cmocka_unit_test(a_step_is_saved_as_what_it_changes_whichever_is_on_show),
        cmocka_unit_test(a_bad_step_names_its_line),
        cmocka_unit_test(render_picks_a_step_and_the_last_by_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
