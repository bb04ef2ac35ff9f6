// Building a talk in the slide strip, and giving it.
#include "support/projected.h"

#include <string.h>

#define TALK                                                                                                 \
    "slides:\n"                                                                                              \
    "- {title: One, caption: First words, notes: Say hello, curves: [t, t^2, 'mix(A, B, w)']}\n"             \
    "- {title: Two, reveal: on, curves: [t^3, t^4, t^5]}\n"                                                  \
    "- {title: Three, scene: smoothing}\n"                                                                   \
    "- {title: Four, caption: The end}\n"

// The first letter of each slide's title.
static const char *order(const Driver *d) {
    const Document *document = history_document(&d->app->history);
    char *letters = ARENA_NEW(&d->app->ui.now.arena, char, document->slides.count + 1);
    for (size_t i = 0; i < document->slides.count; i++)
        letters[i] = *(document_slide(document, i)->words[WORDS_TITLE]
                           ? document_slide(document, i)->words[WORDS_TITLE]
                           : "-");
    return letters;
}

APP_TEST(a_talk_is_built_in_the_strip_and_all_of_it_undone) {
    click(d, "present-menu");
    click(d, "present-menu:Slide strip");
    enter_text(d, "talk-title", "My talk");
    enter_text(d, "slide-title", "a");
    click(d, "add-slide");
    type(d, "b");
    key(d, KEY_TAB, 0);
    type(d, "A caption");
    key(d, KEY_TAB, 0);
    type(d, "Line 1");
    key(d, KEY_ENTER, 0);
    type(d, "Line 2");
    key(d, KEY_UP, 0);
    type(d, "!");
    click(d, "smoothing");
    assert_true(shows(d, "A caption"));
    assert_string_equal(slide_words(&d->app->slide, WORDS_NOTES), "Line 1!\nLine 2");
    click(d, "duplicate-slide");
    enter_text(d, "slide-title", "c");
    assert_string_equal(order(d), "abc");
    drag(d, "slide-3", 0.5, -2);
    assert_string_equal(order(d), "cab");
    key(d, KEY_DOWN, WITH_ALT);
    assert_string_equal(order(d), "acb");
    click(d, "slide-1");
    assert_true(has_control(d, "graph-A"));
    click(d, "remove-slide");
    assert_string_equal(order(d), "cb");
    key(d, 'z', WITH_CTRL);
    assert_true(slide_number(d) == 1 && has_control(d, "graph-A"));
    while (history_can_undo(&d->app->history))
        key(d, 'z', WITH_CTRL);
    assert_true(documents_are_identical(history_document(&d->app->history), &d->app->source.saved));
}

// Only the enlarged picture is drawn over everything.
static bool has_enlargement(Driver *d) {
    run_for(d, 1, 10);
    return d->output->draw->layers[LAYER_TIP].count > 0;
}

APP_TEST(a_picture_is_enlarged_only_for_a_pointer_that_goes_to_it) {
    start_with_document(d, TALK);
    const Vec2 picture = rect_at(place(d, "slide-2"), 0.2, 0.5);
    move_to(d, picture);
    assert_true(has_enlargement(d));
    key(d, 'm', WITH_CTRL);
    assert_false(has_enlargement(d));
    move_to(d, vec2_add(picture, (Vec2){1, 0}));
    assert_false(has_enlargement(d));
    key(d, KEY_ENTER, 0);
    assert_false(has_enlargement(d));
    move_to(d, picture);
    assert_true(has_enlargement(d));
}

APP_TEST(undo_goes_to_the_slide_that_it_changes) {
    start_with_document(d, TALK);
    enter_text(d, "text-A", "t^9");
    key(d, KEY_END, 0);
    key(d, 'z', WITH_CTRL);
    assert_true(slide_number(d) == 1 && !strcmp(card_text(d, 'A'), "t"));
}

APP_TEST(a_paste_that_changes_the_scene_of_a_slide_says_so) {
    start_with_document(d, "slides: [{title: One, scene: smoothing}, {title: Two}]");
    send(d, (Event){EVENT_PASTE, .text = "t^9"});
    assert_true(shows(d, "Slide 1 now shows Playground"));
    key(d, 'z', WITH_CTRL);
    assert_ptr_equal(d->app->slide.scene, scene_find("smoothing"));
}

APP_TEST(the_strip_is_tidy_beside_every_scene) {
    start_with_document(d, TALK);
    resize(d, 1280, 640);
    for (int i = 0; i < scene_count(); i++) {
        key(d, scene_at(i)->key, 0);
        run_for(d, 0.1, 60);
        assert_tidy(d);
    }
}

APP_TEST(a_clicker_reveals_curves_and_keeps_its_place) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    assert_true(shows(d, "First words") && shows(d, "1 / 4") && !shows(d, "Say hello") &&
                !has_control(d, "play"));
    key(d, KEY_PAGE_DOWN, 0);
    assert_true(has_control(d, "graph-A") && !has_control(d, "graph-B"));
    key(d, KEY_RIGHT, 0);
    key(d, KEY_ESCAPE, 0);
    key(d, KEY_F5, 0);
    assert_true(slide_number(d) == 2 && has_control(d, "graph-B") && !has_control(d, "graph-C"));
    key(d, KEY_PAGE_DOWN, 0);
    key(d, KEY_PAGE_DOWN, 0);
    assert_int_equal(slide_number(d), 3);
    key(d, KEY_LEFT, 0);
    assert_true(slide_number(d) == 2 && has_control(d, "graph-C"));
    key(d, 'b', 0);
    key(d, KEY_PAGE_DOWN, 0);
    assert_true(slide_number(d) == 2 && !is_blank(d));
    for (int i = 0; i < 9; i++)
        key(d, KEY_PAGE_DOWN, 0);
    assert_true(is_presenting(d) && shows(d, "The end") && !history_can_undo(&d->app->history));
}

APP_TEST(a_number_and_enter_jumps) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    type(d, "3");
    assert_true(slide_number(d) == 1 && d->app->slide.scene == scene_find("playground"));
    key(d, KEY_ENTER, 0);
    assert_int_equal(slide_number(d), 3);
    type(d, "1");
    run_for(d, 5, 4);
    type(d, "2");
    key(d, KEY_ENTER, 0);
    assert_int_equal(slide_number(d), 2);
    type(d, "999999999999");
    key(d, KEY_ENTER, 0);
    assert_int_equal(slide_number(d), 2);
}

APP_TEST(a_slide_is_live_and_going_back_restores_it_exactly) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    run_for(d, 0.5, 60);
    const uint64_t before = picture_hash(d);
    drag(d, "mix-pad", 1, 0.5);
    key(d, 'x', 0);
    enter_text(d, "text-A", "2*t");
    key(d, ' ', 0);
    assert_true(d->app->slide.weight == 1 && picture_hash(d) != before);
    send(d, (Event){EVENT_POINTER_LEAVE});
    key(d, KEY_PAGE_DOWN, 0);
    key(d, KEY_PAGE_UP, 0);
    run_for(d, 0.5, 60);
    assert_true(picture_hash(d) == before);
}

APP_TEST(what_was_tried_last_waits_to_be_redone) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    drag(d, "mix-pad", 1, 0.5);
    key(d, KEY_ESCAPE, 0);
    assert_near(d->app->slide.weight, 0.5, 0);
    key(d, KEY_F5, 0);
    assert_near(d->app->slide.weight, 1, 0);
    key(d, KEY_ESCAPE, 0);
    assert_near(d->app->slide.weight, 0.5, 0);
    key(d, 'z', WITH_CTRL | WITH_SHIFT);
    assert_near(d->app->slide.weight, 1, 0);
}

APP_TEST(with_no_talk_the_scene_is_presented_and_keeps_its_changes) {
    key(d, KEY_F5, 0);
    drag(d, "mix-pad", 1, 0.5);
    key(d, '4', 0);
    key(d, KEY_ESCAPE, 0);
    assert_true(d->app->slide.weight == 1 && d->app->slide.scene == scene_find("smoothing"));
}

APP_TEST(the_pointer_hides_and_has_a_spotlight) {
    start_with_document(d, TALK);
    key(d, KEY_F5, 0);
    move_to(d, (Vec2){300, 20});
    key(d, 'p', 0);
    run_for(d, 1, 10);
    assert_int_not_equal(d->output->ui->cursor, CURSOR_HIDDEN);
    const DrawCommands *over = &d->output->draw->layers[LAYER_DIALOG];
    assert_int_equal(over->count, 1);
    assert_near(rect_centre(over->items[0].box).x, 300 * 900.0 / SLIDE_HEIGHT, 1e-6);
    run_for(d, 2, 10);
    assert_int_equal(d->output->ui->cursor, CURSOR_HIDDEN);
}

APP_TEST(a_hidden_pointer_lights_up_nothing) {
    start_with_document(d, "slides: [{curves: [t, 'mix(A, t^2, w)']}]");
    key(d, KEY_F5, 0);
    move_to(d, rect_centre(ui_find(&d->app->ui, "mix-pad")->rect));
    assert_true(d->app->ui.hot == ui_id("mix-pad"));
    run_for(d, 3, 10);
    assert_true(d->output->ui->cursor == CURSOR_HIDDEN && d->app->ui.hot == 0);
    drag(d, "mix-pad", 1, 0.5);
    assert_true(d->app->slide.weight == 1);
}

static bool speaker_sees(const Driver *d, const char *part) {
    speaker_frame(d->app, &(Frame){1000, 620, .density = 1});
    const DrawCommands *commands = &d->app->speaker_ui.draw.layers[LAYER_BASE];
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].text && strstr(commands->items[i].text, part))
            return true;
    return false;
}

APP_TEST(the_speaker_sees_notes_the_next_slide_and_the_time) {
    start_with_document(d, TALK);
    run_for(d, 30, 1);
    key(d, KEY_F5, 0);
    run_for(d, 65, 1);
    assert_true(speaker_sees(d, "Say hello") && speaker_sees(d, "Two") && speaker_sees(d, "1:05"));
    const Vec2 next = vec2_scale(rect_centre(ui_find(&d->app->speaker_ui, "next-slide")->rect),
                                 1000 / d->app->speaker_ui.window.w);
    speaker_frame(d->app, &(Frame){1000, 620, 1, 0,
                                   (Event[]){{EVENT_POINTER_DOWN, next}, {EVENT_POINTER_UP, next}}, 2});
    run_for(d, 1, 1);
    assert_true(shows(d, "2 / 4") && speaker_sees(d, "2 more curves"));
}

static void check_lesson(Driver *d, const Lesson *lesson) {
    DocumentFile file;
    assert_true(lesson_read(lesson, &file, NULL) && !file.has_broken_curve);
    assert_in_range(file.document.slides.count, 8, 40);
    document_file_free(&file);
    for (size_t place = 0; place < app_slide_count(d->app); place++) {
        app_show_slide(d->app, place);
        presenter_set_mode(d->app, MODE_PRESENTING);
        player_set_step(&d->app->player, LAST_STEP);
        assert_non_null(d->app->slide.words[WORDS_TITLE]);
        assert_projects_well(d);
    }
}

APP_TEST(every_lesson_opens_from_the_menu_and_reads_from_the_back) {
    static const char *const names[] = {"shaping", "smoothing", "transitions", "parametric",
                                        "levers",  "springs",   "interface"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Lesson *lesson = lesson_find(names[i]);
        assert_non_null(lesson);
        start_with(d, (const char *[]){"t", NULL});
        click(d, "learn-menu");
        click(d, ui_format(&d->app->ui, "learn-menu:%s", lesson->label));
        assert_contains(lesson->label, history_document(&d->app->history)->title.bytes);
        check_lesson(d, lesson);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(a_talk_is_built_in_the_strip_and_all_of_it_undone),
        app_unit_test(a_picture_is_enlarged_only_for_a_pointer_that_goes_to_it),
        app_unit_test(undo_goes_to_the_slide_that_it_changes),
        app_unit_test(a_paste_that_changes_the_scene_of_a_slide_says_so),
        app_unit_test(the_strip_is_tidy_beside_every_scene),
        app_unit_test(a_clicker_reveals_curves_and_keeps_its_place),
        app_unit_test(a_number_and_enter_jumps),
        app_unit_test(a_slide_is_live_and_going_back_restores_it_exactly),
        app_unit_test(what_was_tried_last_waits_to_be_redone),
        app_unit_test(with_no_talk_the_scene_is_presented_and_keeps_its_changes),
        app_unit_test(the_pointer_hides_and_has_a_spotlight),
        app_unit_test(a_hidden_pointer_lights_up_nothing),
        app_unit_test(the_speaker_sees_notes_the_next_slide_and_the_time),
        app_unit_test(every_lesson_opens_from_the_menu_and_reads_from_the_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
