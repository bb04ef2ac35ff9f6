// Saving a clip from the window's dialog.

#include "doc/steps.h"
#include "os/file.h"
#include "render/offscreen.h"
#include "support/driver.h"
#include "support/pictured.h"
#include "support/program.h"

#include <SDL.h>

static void assert_folder_gives(const char *command, const char *wanted) {
    Run run = run_shell("cd \"$EASEL_SCRATCH/dialog\" && %s", command);
    assert_string_equal(text_of(&run.err), "");
    assert_string_equal(text_of(&run.out), wanted);
    run_free(&run);
}

static void open_dialog(Driver *d) {
    Run run = run_shell("cd \"$EASEL_SCRATCH\" && rm -rf dialog && mkdir dialog");
    run_free(&run);
    click(d, "share-menu");
    assert_true(shows(d, "Save a clip"));
    key(d, KEY_ESCAPE, 0);
    key(d, 'e', WITH_CTRL | WITH_SHIFT);
    click(d, "clip-size:360p");
}

static void save_as(Driver *d, const char *name) {
    Text path = {0};
    text_append_format(&path, "%s/%s", scratch_path("dialog").text, name);
    click(d, "clip-save");
    enter_text(d, "file-name", path.bytes);
    text_free(&path);
}

static void serve_to_the_end(Driver *d) {
    while (has_control(d, "leave:clip"))
        run_for(d, 0.01, 100);
}

static void load_talk(Driver *d) {
    Document talk = {0};
    for (size_t i = 0; i < 3; i++) {
        Slide slide = app_first_slide();
        slide_set_words(&slide, WORDS_TITLE, i == 1 ? "Slow start / Größe?" : "Other");
        document_insert(&talk, i, slide);
    }
    app_load(d->app, talk, 1);
    run_for(d, 0.01, 100);
}

APP_TEST(it_saves_what_the_command_line_would) {
    open_dialog(d);
    click(d, "clip-rate:25");
    assert_true(shows(d, "640 × 360, 50 frames"));
    enter_text(d, "clip-seconds", "0.2");
    save_as(d, "a");
    assert_true(shows(d, "Saving a.gif"));
    serve_to_the_end(d);
    assert_false(has_control(d, "dialog"));
    assert_true(shows(d, "Saved a.gif"));
    assert_folder_gives(
        "ls && ffprobe -v error -count_frames -of csv=p=0 -show_entries "
        "stream=width,height,duration,nb_read_frames a.gif && "
        "easel render --present --size 640x360 --seconds 0.2 --fps 25 -o b.gif && cmp a.gif b.gif",
        "a.gif\n640,360,0.200000,5\n");
}

// Once with every task put off over many frames, and once with the encoding on a thread.
APP_TEST(a_paced_window_saves_the_same_files) {
    static const char *const scenes[] = {"playground", "edit", "drive"}, *const names[] = {"a.gif", "a.png",
                                                                                           "a.svg"};
    for (size_t i = 0; i < 2 * COUNT_OF(scenes); i++) {
        start_with(d, (const char *[]){"easeOutElastic", "t^2", NULL});
        d->app->slide.focus = 'A';
        d->app->slide.scene = scene_find(scenes[i / 2]);
        open_dialog(d);
        enter_text(d, "clip-seconds", "0.1");
        if (i % 2)
            app_pace(d->app, clock_seconds, true);
        else
            hurry(d, 2);
        for (size_t k = 0; k < COUNT_OF(names); k++) {
            if (k > 0)
                key(d, 'e', WITH_CTRL | WITH_SHIFT);
            save_as(d, names[k]);
            serve_to_the_end(d);
            must_run(
                "cd dialog && easel render easeOutElastic t^2 --scene %s --present --size 640x360 %s -o b%s && cmp %s b%s",
                scenes[i / 2], k == 0 ? "--seconds 0.1" : "", names[k] + 1, names[k], names[k] + 1);
        }
    }
}

#define SET                                                                                                  \
    "slides:\n- curves:\n  - t^2\n  - {name: slide in, curve: 'mix(A, t, w)', duration: 200ms, specimen: drawer}\n"

// The last comparison is with the motion in a document of its own, so nothing of the others is in it.
APP_TEST(one_motion_is_saved_alone_under_its_name) {
    start_with_document(d, SET);
    open_dialog(d);
    click(d, "clip-subject");
    click(d, "clip-subject:B alone");
    click(d, "clip-rate:15");
    assert_true(shows(d, "15 frames"));
    assert_tidy(d);
    click(d, "clip-save");
    assert_true(shows(d, "slide-in.gif"));
    key(d, KEY_ESCAPE, 0);
    save_as(d, "a.gif");
    serve_to_the_end(d);
    file_holding("set.easel", SET);
    file_holding("one.easel", "slides: [{scene: edit, curves: [{name: slide in, curve: 'mix(t^2, t, 0.5)', "
                              "duration: 0.2, specimen: drawer, letter: B}]}]");
    assert_folder_gives(
        "r() { easel render --size 640x360 --fps 15 -o b.gif \"$@\" && cmp a.gif b.gif; } && "
        "r ../set.easel --motion 'slide in' && r ../one.easel && r ../set.easel --motion 'slide on' 2>&1",
        "easel: no motion has the name or letter 'slide on'; the nearest is slide in\n");
}

APP_TEST(a_typed_ending_chooses_the_format_and_a_pause_the_moment) {
    pause_at(d, 0.25);
    open_dialog(d);
    save_as(d, "a.png");
    serve_to_the_end(d);
    assert_folder_gives("easel render --present --size 640x360 --time 0.3 -o - | cmp - a.png", "");
}

APP_TEST(it_is_of_the_step_on_show) {
    start_with_document(d, "slides: [{curves: [t], body: Early, steps: [{body: Middle}, {body: Late}]}]");
    slide_go_to_step(&d->app->slide, 1);
    open_dialog(d);
    click(d, "clip-format:SVG");
    save_as(d, "a.svg");
    serve_to_the_end(d);
    assert_folder_gives("grep -o 'Early\\|Middle\\|Late' a.svg", "Early\nMiddle\n");
}

APP_TEST(cancel_and_escape_leave_no_file_and_a_stray_click_does_nothing) {
    for (int by_key = 0; by_key < 2; by_key++) {
        open_dialog(d);
        enter_text(d, "clip-seconds", "600");
        save_as(d, by_key ? "a.mp4" : "a.gif");

        while (!d->host.clip || clip_job_progress(d->host.clip) == 0)
            run_for(d, 0.01, 100);
        press_at(d, (Vec2){4, 4});
        release(d);
        run_for(d, 0.01, 100);
        assert_tidy(d);
        assert_folder_gives("ls | grep -c '[.]part$'", "1\n");
        if (by_key)
            key(d, KEY_ESCAPE, 0);
        else
            click(d, "leave:clip");
        run_for(d, 0.01, 100);
        assert_null(d->host.clip);
        assert_true(shows(d, "Nothing was saved"));
        assert_folder_gives("ls -A", "");
    }
}

APP_TEST(a_failure_stays_in_the_dialog_with_its_cause) {
    open_dialog(d);
    click(d, "clip-format:SVG");
    assert_folder_gives("touch a.svg && chmod a-w a.svg", "");
    save_as(d, "a.svg");
    click(d, "file-accept");
    serve_to_the_end(d);
    assert_true(has_control(d, "clip-save"));
    assert_true(shows(d, "read-only"));
}

APP_TEST(a_missing_ffmpeg_is_reported_as_soon_as_mp4_is_chosen) {
    open_dialog(d);
    char *path = memory_copy_text(SDL_getenv("PATH"));
    SDL_setenv("PATH", "/absent", true);
    click(d, "clip-format:MP4");
    const bool is_reported = shows(d, "An MP4 needs ffmpeg, which is not on the PATH");
    click(d, "clip-format:GIF");
    SDL_setenv("PATH", path, true);
    free(path);
    assert_true(is_reported);
    assert_false(shows(d, "PATH"));
    click(d, "clip-format:MP4");
    assert_false(shows(d, "PATH"));
}

APP_TEST(every_slide_asks_before_it_replaces_any) {
    load_talk(d);
    open_dialog(d);
    click(d, "clip-format:PNG");
    click(d, "clip-every-slide");
    assert_folder_gives("echo old > t-02.png", "");
    save_as(d, "t");
    assert_true(shows(d, "t-02.png is there already"));
    click(d, "clip-keep");
    serve_to_the_end(d);
    assert_folder_gives("ls && cat t-02.png", "t-02.png\nold\n");
    save_as(d, "t");
    click(d, "clip-save");
    serve_to_the_end(d);
    assert_true(shows(d, "Saved t-01.png to t-03.png"));
    assert_folder_gives("grep -l PNG *", "t-01.png\nt-02.png\nt-03.png\n");
}

APP_TEST(enter_alone_leads_to_a_name_made_of_the_title) {
    load_talk(d);
    key(d, 'e', WITH_CTRL | WITH_SHIFT);
    key(d, KEY_ENTER, 0);
    assert_true(shows(d, "slow-start-größe.gif"));
}

APP_TEST(a_loop_past_the_limit_cannot_be_saved) {
    enter_text(d, "duration:field", "60000");
    click(d, "speed:0.1×");
    open_dialog(d);
    assert_true(shows(d, "too long"));
    click(d, "clip-save");
    assert_true(has_control(d, "clip-save"));
}

APP_TEST(it_is_tidy_in_every_format_at_the_smallest_size) {
    static const char *const formats[] = {"clip-format:GIF", "clip-format:MP4", "clip-format:PNG",
                                          "clip-format:SVG"};
    load_talk(d);
    resize(d, 1024, 640);
    open_dialog(d);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        click(d, formats[i]);
        assert_true(shows(d, "Slow start / Größe?"));
        assert_tidy(d);
    }
}

APP_TEST(the_window_keeps_its_opengl_context) {
    Offscreen *window = offscreen_open(d->fonts, NULL);
    assert_non_null(window);
    SDL_GLContext context = SDL_GL_GetCurrentContext();
    open_dialog(d);
    save_as(d, "a.png");

    do {
        run_for(d, 0.01, 100);
        assert_ptr_equal(SDL_GL_GetCurrentContext(), context);
    } while (has_control(d, "leave:clip"));
    assert_folder_gives("ls", "a.png\n");
    offscreen_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(it_saves_what_the_command_line_would),
        app_unit_test(a_paced_window_saves_the_same_files),
        app_unit_test(one_motion_is_saved_alone_under_its_name),
        app_unit_test(a_typed_ending_chooses_the_format_and_a_pause_the_moment),
        app_unit_test(it_is_of_the_step_on_show),
        app_unit_test(cancel_and_escape_leave_no_file_and_a_stray_click_does_nothing),
        app_unit_test(a_failure_stays_in_the_dialog_with_its_cause),
        app_unit_test(a_missing_ffmpeg_is_reported_as_soon_as_mp4_is_chosen),
        app_unit_test(every_slide_asks_before_it_replaces_any),
        app_unit_test(enter_alone_leads_to_a_name_made_of_the_title),
        app_unit_test(a_loop_past_the_limit_cannot_be_saved),
        app_unit_test(it_is_tidy_in_every_format_at_the_smallest_size),
        app_unit_test(the_window_keeps_its_opengl_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
