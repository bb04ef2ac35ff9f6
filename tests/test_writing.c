// A body on its slide: written in the window, presented, and checked from the command line.
#include "doc/file/document_writer.h"
#include "doc/steps.h"
#include "support/driver.h"
#include "support/program.h"
#include "support/views.h"

#define RACE "slides:\n- title: Race\n  scene: smoothing\n"
#define SECOND_SLIDE "- title: Last\n  curves: [t]\n"

static void assert_saved_with(const Driver *d, const char *part) {
    Document document = app_document(d->app);
    Text text = {0};
    assert_true(document_write(&document, NULL, &text, NULL));
    assert_contains(text.bytes, part);
    text_free(&text);
    document_free(&document);
}

// The first text that holds `part`.
static const DrawCommand *text_drawn(const Driver *d, const char *part) {
    const DrawCommands *drawn = &d->output->draw->layers[LAYER_BASE];
    for (const DrawCommand *command = drawn->items; command < drawn->items + drawn->count; command++)
        if (command->text && text_is_word(command->text, command->count, part))
            return command;
    fail_msg("'%s' is not drawn", part);
    return NULL;
}

APP_TEST(a_body_and_its_steps_are_written_in_the_window) {
    start_with_document(d, RACE SECOND_SLIDE);
    click(d, "write:Body");
    type(d, "Opening");
    key(d, KEY_ENTER, 0);
    type(d, "$\\frac{a}{b}$");
    assert_tidy(d);
    click(d, "add-step");
    type(d, "Later");
    click(d, "write:Demo");
    assert_true(shows(d, "This click changes the body"));
    enter_text(d, "first-rate:field", "60");
    assert_true(shows(d, "the body, first-rate"));
    assert_saved_with(d, "Opening\n");
    assert_saved_with(d, "first-rate: 60");

    key(d, KEY_F5, 0);
    assert_true(shows(d, "Opening") && !shows(d, "Later"));
    assert_near(setting(d, "first-rate"), 24, 0);
    key(d, KEY_PAGE_DOWN, 0);
    run_for(d, 1, 10);
    assert_true(shows(d, "Later"));
    assert_near(setting(d, "first-rate"), 60, 0);
    assert_contains(d->output->words.bytes, "Later");
}

APP_TEST(a_fault_names_its_line_and_the_rest_still_shows) {
    start_with_document(d, RACE "  body: \"Before\\n\\n$\\\\farc{a}{b}$\\n\\nAfter\"\n" SECOND_SLIDE);
    assert_true(shows(d, "In the body: "));
    click(d, "write:Body");
    assert_true(shows(d, "Line 3: ") && shows(d, "farc"));
    key(d, KEY_F5, 0);
    assert_true(shows(d, "Before") && shows(d, "After"));
}

APP_TEST(a_deleted_step_comes_back_with_undo) {
    start_with_document(d, RACE "  steps: [{body: One}, {body: Two}]\n" SECOND_SLIDE);
    click(d, "step-1");
    click(d, "remove-step");
    assert_false(has_control(d, "step-2"));
    key(d, 'z', WITH_CTRL);
    assert_true(has_control(d, "step-2"));
    assert_saved_with(d, "One");
}

APP_TEST(every_view_is_tidy_beside_and_under_a_body) {
    static const int sizes[][2] = {{1920, 1080}, {1024, 768}};
    for (int scene = 0; scene < scene_count(); scene++) {
        for (int variant = 0; variant < 4 * view_count(scene_at(scene)); variant++) {
            start_with_document(d,
                                "slides:\n- title: A\n  curves: [ease, t^2]\n  body: \"One\\n\\n$$x^2$$\"\n");
            show_view(&d->app->slide, scene_at(scene), variant / 4);
            d->app->slide.layout = (BodyPlace)(variant % 2);
            key(d, KEY_F5, 0);
            resize(d, sizes[variant / 2 % 2][0], sizes[variant / 2 % 2][1]);
            print_message("%s %d\n", scene_at(scene)->name, variant);
            assert_true(shows(d, "One"));
            assert_tidy(d);
        }
    }
}

// At 4:3 the scene beside a body is drawn smaller, and its controls must be where they are seen.
APP_TEST(a_scene_that_is_drawn_smaller_takes_the_mouse_where_it_shows) {
    start_with_document(
        d, "slides:\n- scene: edit\n  curves: ['cubic-bezier(0.5, 0.5, 0.9, 0.9)']\n  body: Hi\n");
    key(d, KEY_F5, 0);
    resize(d, 1024, 768);
    const Vec2 goal = vec2_add(rect_centre(place(d, "handle-0")), (Vec2){-20, -40});
    press_at(d, rect_centre(place(d, "handle-0")));
    move_to(d, goal);
    release(d);
    assert_near(vec2_distance(rect_centre(place(d, "handle-0")), goal), 0, 3);
}

APP_TEST(hidden_controls_and_hints_come_back_with_the_mouse) {
    start_with_document(d, RACE "  controls: hidden\n" SECOND_SLIDE);
    key(d, KEY_F5, 0);
    run_for(d, 1, 10);
    assert_false(shows(d, "apart") || shows(d, "at 1 s") || shows(d, "Fix it") ||
                 has_control(d, "first-rate:field"));
    move_to(d, (Vec2){20, 20});
    run_for(d, 1, 10);
    assert_true(shows(d, "apart") && shows(d, "at 1 s") && shows(d, "Fix it"));
    run_for(d, 3, 10);
    assert_false(shows(d, "Fix it"));
}

APP_TEST(going_back_to_a_paused_demo_finds_it_at_its_moment) {
    start_with_document(d, RACE "  at: 1\n  steps: [{scene: none, body: Alone}]\n" SECOND_SLIDE);
    key(d, KEY_F5, 0);
    key(d, KEY_PAGE_DOWN, 0);
    key(d, KEY_PAGE_UP, 0);
    run_for(d, 1, 10);
    assert_near(playhead_share(&d->app->player.playhead), 1.0 / 4, 1e-9); // a lap is four seconds
}

APP_TEST(the_place_and_the_notes_are_the_whole_slides_and_a_new_slide_plays) {
    start_with_document(d, RACE "  at: 1\n  body: One\n  steps: [Two]\n" SECOND_SLIDE);
    click(d, "step-1");
    click(d, "write:Body");
    click(d, "slide-layout:Alone");
    click(d, "slide-notes");
    type(d, "Hush");
    click(d, "step-0");
    assert_false(has_control(d, "slide-hide-controls"));
    assert_true(shows(d, "Hush"));
    click(d, "add-slide");
    run_for(d, 0.1, 10);
    assert_true(d->app->player.playhead.playing);
}

APP_TEST(a_caption_keeps_every_line) {
    start_with_document(
        d, RACE "  caption: \"l1\\nl2\\nl3\\nl4\\nl5\\nl6\\nl7\\nl8\\nl9\\nl10\\nl11\\nl12\\nl13\"\n");
    key(d, KEY_F5, 0);
    assert_true(text_drawn(d, "l13")->box.y > text_drawn(d, "l12")->box.y);
    assert_true(text_drawn(d, "l13")->box.h >= d->height / 45.0);
}

APP_TEST(the_clicker_is_safe_from_a_focused_slider_and_a_typed_number) {
    start_with_document(d, RACE "  steps: [{body: One}]\n" SECOND_SLIDE);
    key(d, KEY_F5, 0);
    tab_to(d, "factor:slider");
    key(d, KEY_RIGHT, 0);
    run_for(d, 1, 10);
    assert_true(shows(d, "One"));
    assert_near(setting(d, "factor"), 0.05, 0);
    key(d, '0', 0);
    key(d, '.', 0);
    assert_false(is_blank(d));
    key(d, '.', 0);
    assert_true(is_blank(d));
}

APP_TEST(a_paused_demo_steps_by_the_frame_within_a_talk) {
    start_with_document(d, "slides:\n- {curves: [t], duration: 1, at: 0.5}\n" SECOND_SLIDE);
    key(d, KEY_F5, 0);
    key(d, ']', 0);
    assert_near(playhead_share(&d->app->player.playhead), 0.5 + 1.0 / 60, 1e-9);
    assert_int_equal(slide_number(d), 1);
}

APP_TEST(escape_does_not_show_the_notes) {
    start_with_document(d, RACE "  notes: Secret\n" SECOND_SLIDE);
    assert_true(shows(d, "Secret"));
    key(d, KEY_F5, 0);
    key(d, KEY_ESCAPE, 0);
    assert_false(is_presenting(d) || shows(d, "Secret"));
    click(d, "show-notes");
    assert_true(shows(d, "Secret"));
}

static size_t ink_strokes(const Driver *d) {
    const DrawCommands *drawn = &d->output->draw->layers[LAYER_DIALOG];
    size_t count = 0;
    for (size_t i = 0; i < drawn->count; i++)
        count += drawn->items[i].kind == DRAW_STROKE;
    return count;
}

APP_TEST(the_pen_draws_over_the_controls_until_the_slide_is_left) {
    start_with_document(d, RACE SECOND_SLIDE);
    key(d, KEY_F5, 0);
    key(d, 'i', 0);
    drag(d, "factor:slider", 0.9, 0.5);
    drag(d, "factor:slider", 0.1, 0.5);
    assert_near(setting(d, "factor"), 0.05, 0);
    assert_int_equal(ink_strokes(d), 2);
    key(d, 'z', WITH_CTRL);
    key(d, KEY_ESCAPE, 0);
    assert_true(is_presenting(d));
    assert_int_equal(ink_strokes(d), 1);
    key(d, KEY_PAGE_DOWN, 0);
    assert_int_equal(ink_strokes(d), 0);
}

static void send_to_speaker(Driver *d, const Event *events, size_t count) {
    d->output = host_step(
        &d->host, (AppInput){.main = {d->width, d->height, 1}, .speaker = {1000, 620, 1, 0, events, count}});
}

APP_TEST(the_speakers_mirror_takes_the_mouse) {
    start_with_document(d,
                        "slides:\n- {curves: [t, t^2, 'mix(A, B, w)'], body: 'w is {{w}}'}\n" SECOND_SLIDE);
    key(d, KEY_F5, 0);
    send_to_speaker(d, NULL, 0);
    const Rect mirror = d->app->presenter.mirror, window = d->app->ui.window;
    const Vec2 number = rect_centre(place(d, "number:w"));
    const Vec2 from = rect_at(mirror, number.x / window.w, number.y / window.h),
               to = {from.x + mirror.w, from.y};
    send_to_speaker(
        d, (Event[]){{EVENT_POINTER_DOWN, from}, {EVENT_POINTER_MOVE, to}, {EVENT_POINTER_UP, to}}, 3);
    assert_near(d->app->slide.weight, 1, 0);
    assert_false(d->output->holds_pointer);
}

TEST(check_names_the_line_of_each_fault_and_warns_of_too_much) {
    file_holding(
        "faults.easel",
        "slides:\n- body: |\n    Fine\n\n    $\\farc{1}{2}$\n  steps:\n  - body: |\n      ```c\n      x\n"
        "  - {scene: smoothing, body: '{{factor}}'}\n");
    Run run = run_shell("cd \"$EASEL_SCRATCH\" && easel check faults.easel");
    assert_int_equal(run.status, 1);
    assert_contains(run.err.bytes, "faults.easel:5: ");
    assert_contains(run.err.bytes, "faults.easel:8: ");
    assert_null(strstr(run.err.bytes, "factor"));
    run_free(&run);
    run = run_shell("{ echo 'slides:'; echo '- body: |'; seq 40 | sed 's/^/    - /'; } | easel check -");
    assert_int_equal(run.status, 0);
    assert_contains(run.err.bytes, "warning: on slide 1, the body is too long");
    run_free(&run);
    run = run_shell("cd \"$EASEL_SCRATCH\" && easel render faults.easel -o faults.png && test -s faults.png");
    assert_int_equal(run.status, 0);
    assert_contains(run.err.bytes, "faults.easel:5: ");
    run_free(&run);
    run = run_shell(
        "echo 'slides: [{scene: smoothing, body: \"{{factor}}\", steps: [{scene: edit}]}]' | easel check -");
    assert_int_equal(run.status, 1);
    assert_contains(run.err.bytes, "factor");
    run_free(&run);
    run = run_shell("easel check docs/talk.easel");
    assert_true(run.status == 0 && run.err.length == 0);
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(a_body_and_its_steps_are_written_in_the_window),
        app_unit_test(a_fault_names_its_line_and_the_rest_still_shows),
        app_unit_test(a_deleted_step_comes_back_with_undo),
        app_unit_test(every_view_is_tidy_beside_and_under_a_body),
        app_unit_test(a_scene_that_is_drawn_smaller_takes_the_mouse_where_it_shows),
        app_unit_test(hidden_controls_and_hints_come_back_with_the_mouse),
        app_unit_test(going_back_to_a_paused_demo_finds_it_at_its_moment),
        app_unit_test(the_place_and_the_notes_are_the_whole_slides_and_a_new_slide_plays),
        app_unit_test(a_caption_keeps_every_line),
        app_unit_test(the_clicker_is_safe_from_a_focused_slider_and_a_typed_number),
        app_unit_test(a_paused_demo_steps_by_the_frame_within_a_talk),
        app_unit_test(escape_does_not_show_the_notes),
        app_unit_test(the_pen_draws_over_the_controls_until_the_slide_is_left),
        app_unit_test(the_speakers_mirror_takes_the_mouse),
        cmocka_unit_test(check_names_the_line_of_each_fault_and_warns_of_too_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
