// Matching as it is used: `easel match` on files that ffmpeg wrote, and the dialog.
#include "base/number.h"
#include "support/driver.h"
#include "support/filmed.h"

#include <jansson.h>
#include <stdlib.h>

static const Film SLIDE = {slide_right, 1, 60};

static void assert_first_line(Run run, const char *start, double delay) {
    if (run.status != 0 || strncmp(text_of(&run.out), start, strlen(start)) != 0)
        fail_msg("wanted %s, and got %s%s", start, text_of(&run.out), text_of(&run.err));
    double found = NAN;
    number_scan(text_of(&run.out) + strlen(start), &found);
    assert_near(found, delay, 0.004);
    run_free(&run);
}

static void assert_refused(Run run, int status, const char *part) {
    assert_int_equal(run.status, status);
    assert_contains(text_of(&run.err), part);
    assert_string_equal(text_of(&run.out), "");
    run_free(&run);
}

TEST(recordings_as_they_are_saved_give_the_same_curve) {
    static const struct {
        const char *name, *options;
    } kinds[] = {{"é 100% -x.mov", "-c:v mpeg4 -q:v 2"},
                 {"a.gif", "-filter_complex 'split[a][b];[a]palettegen[p];[b][p]paletteuse'"},
                 {"dithered.gif", "-r 30"},
                 {"not-a.gif", "-c:v ffv1 -f matroska"},
                 {"odd.mkv", "-vf crop=317:175:exact=1,format=yuv420p -c:v ffv1"},
                 {"deep.mkv", "-pix_fmt yuv422p10le -c:v ffv1"},
                 {"grey.mkv", "-pix_fmt gray -c:v ffv1"},
                 {"wide.mkv", "-r 30 -vf pad=2000:200 -pix_fmt yuv420p -c:v ffv1"},
                 {"twice.mkv", "-vf pad=1000:200 -pix_fmt yuv420p -c:v ffv1"},
                 {"dropped.mkv",
                  "-vf 'select=eq(n\\,0)+between(n\\,13\\,44)*mod(n\\,5)*mod(n\\,7)' -vsync vfr -c:v ffv1"},
                 {"sound.mkv", "-f lavfi -i sine=d=1 -map 1 -map 0 -c:a flac -c:v ffv1"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Film film = {slide_right, 1, strstr(kinds[i].options, "-r 30") ? 30 : 60};
        print_message("%s\n", kinds[i].name);
        assert_first_line(
            run_shell("easel match '%s'", film_file(&film, kinds[i].name, kinds[i].options).text),
            "x\tnamed\teaseOutCubic\t0.5\t", 0.21);
    }
}

TEST(a_trim_far_into_a_file_keeps_the_files_own_times) {
    const Path path = film_file(&(Film){slide_right, 1, 30}, "late.mkv",
                                "-vf tpad=start_duration=14:start_mode=clone -c:v mpeg4 -q:v 2");
    assert_first_line(run_shell("easel match '%s' --from 14 --to 15 --box 30,60,60,60", path.text),
                      "x\tnamed\teaseOutCubic\t0.5\t", 14.21);
    assert_refused(run_shell("easel match '%s' --to 3", path.text), 1,
                   "nothing moves between 0.00 s and 3.00 s");
    assert_refused(run_shell("easel match '%s' --from 16", path.text), 1, "only 15.03 s long");
    assert_refused(run_shell("easel match '%s' --from 90", path.text), 1, "only 15.03 s long");
}

TEST(what_is_no_recording_is_refused_with_the_cause) {
    const Path clip = film_file(&SLIDE, "a.mkv", "-c:v ffv1");
    assert_refused(run_shell("easel match absent.mp4"), 1, "cannot read absent.mp4");
    assert_refused(run_shell("easel match docs"), 1, "docs is not a file");
    assert_refused(run_shell("easel match '%s'", file_holding("words.mp4", "hello\n").text), 1,
                   "cannot read words.mp4 as a recording");
    assert_refused(
        run_shell("easel match '%s'", file_holding("list.mp4", "ffconcat version 1.0\nfile a.mkv\n").text), 1,
        "another kind of file");
    assert_refused(
        run_shell(
            "cd \"$EASEL_SCRATCH\" && ffmpeg -v error -f lavfi -i sine=d=1 -c:a flac sound.mka && easel match sound.mka"),
        1, "no picture");
    assert_refused(run_shell("easel match '%s'", film_file(&SLIDE, "one.gif", "-frames:v 1").text), 1,
                   "only one frame");
    assert_refused(run_shell("easel match '%s'",
                             film_file(&SLIDE, "huge.mkv", "-frames:v 2 -vf pad=8200:180 -c:v ffv1").text),
                   1, "8200 by 180 pixels, over the limit");
    assert_refused(run_shell("PATH=/nowhere \"$EASEL\" match '%s'", clip.text), 1, "needs ffmpeg");
    assert_refused(run_shell("easel match '%s' --box 1,2,3", clip.text), 2, "--box is the left");
    assert_refused(run_shell("easel match '%s' --from 2 --to 1", clip.text), 2, "later than --from");
    assert_refused(run_shell("easel render '%s' -o \"$EASEL_SCRATCH/a.png\"", clip.text), 1, "easel match");
}

TEST(a_guess_has_status_1_and_is_in_the_json) {
    Run run = run_shell("easel match '%s' --json",
                        film_file(&(Film){slide_out, 1, 30}, "out.mkv", "-c:v ffv1").text);
    assert_int_equal(run.status, 1);
    assert_contains(text_of(&run.err), "leaves the picture");
    json_t *all = json_loads(text_of(&run.out), 0, NULL);
    assert_contains(json_string_value(json_object_get(all, "doubt")), "leaves the picture");
    assert_near(
        json_number_value(json_object_get(json_array_get(json_object_get(all, "candidates"), 0), "from")),
        100, 1);
    const json_t *point = json_array_get(json_object_get(json_object_get(all, "points"), "x"), 9);
    assert_near(json_number_value(json_array_get(point, 1)),
                100 + 500 * (json_number_value(json_array_get(point, 0)) - 0.2) / 0.6, 1);
    json_decref(all);
    run_free(&run);
}

static void slide_down(double seconds, Square squares[2]) {
    squares[0] = (Square){{100, 40 + 100 * cubic_out(seconds, 0.21, 0.5)}, 40, 1};
}

TEST(a_frame_that_is_reduced_still_gives_the_files_own_pixels) {
    Run run = run_shell("easel match '%s' --json",
                        film_file(&(Film){slide_down, 1, 30}, "wide.mkv", "-vf pad=1000:180 -c:v ffv1").text);
    json_t *all = json_loads(text_of(&run.out), 0, NULL);
    const json_t *points = json_object_get(json_object_get(all, "points"), "y");
    const double first = json_number_value(json_array_get(json_array_get(points, 0), 1));
    assert_near(first, 40, 1.5);
    for (size_t i = 0; i < json_array_size(points); i++)
        assert_near(json_number_value(json_array_get(json_array_get(points, i), 1)) - first,
                    100 *
                        cubic_out(json_number_value(json_array_get(json_array_get(points, i), 0)), 0.21, 0.5),
                    0.25);
    json_decref(all);
    run_free(&run);
}

static Path table_file(void) {
    Text table = {0};
    text_append(&table, "time (ms);top\\a\r\n");
    for (int ms = 0; ms <= 1000; ms += 20)
        text_append_format(&table, "%d;%s\r\n", ms,
                           number_fixed(300 - 120 * cubic_out(ms / 1000.0, 0.21, 0.5), 2).text);
    const Path path = file_holding("log.csv", table.bytes);
    text_free(&table);
    return path;
}

TEST(a_table_is_matched_by_its_own_rows) {
    assert_first_line(run_shell("easel match - < '%s'", table_file().text),
                      "top\\a\tnamed\teaseOutCubic\t0.5\t", 0.21);
    Run run = run_shell("easel match '%s' --json", table_file().text);
    json_t *all = json_loads(text_of(&run.out), 0, NULL);
    assert_int_equal(json_array_size(json_object_get(json_object_get(all, "points"), "top\\a")), 51);
    json_decref(all);
    run_free(&run);
    assert_refused(run_shell("easel match '%s' --from 0.8", table_file().text), 1, "never changes");
    assert_refused(run_shell("easel match '%s'", file_holding("a.css", "a { transition: 1s ease }").text), 1,
                   "holds curves already");
}

TEST(a_table_of_frames_is_not_silently_taken_for_seconds) {
    static const char rows[] = "0,0\n3,0\n6,1\n9,4\n12,9\n15,16\n18,16\n";
    Run frames = run_shell("printf 'frame,x\n%s' | easel match -", rows),
        seconds = run_shell("printf 'time (s),x\n%s' | easel match -", rows);
    assert_contains(text_of(&frames.err), "taken as seconds");
    assert_null(strstr(text_of(&seconds.err), "taken as seconds"));
    run_free(&frames);
    run_free(&seconds);
}

static void wait_for_match(Driver *d) {
    for (int i = 0; i < 20000 && shows(d, "Cancel"); i++)
        run_for(d, 0.01, 100);
}

static void drop(Driver *d, Path path) {
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
    wait_for_match(d);
}

APP_TEST(a_dropped_recording_becomes_a_motion_in_one_click) {
    drop(d, film_file(&SLIDE, "drawer.gif", ""));
    assert_true(shows(d, "easeOutCubic") && shows(d, "200 px right") && shows(d, "starts at 0.21 s"));
    assert_tidy(d);
    resize(d, 1024, 640);
    assert_tidy(d);
    click(d, "match-use");
    assert_false(has_control(d, "match-close"));
    assert_string_equal(card_text(d, 'E'), "easeOutCubic");
    assert_string_equal(slide_card(&d->app->slide, 'E')->name, "drawer");
    assert_near(slide_duration_of(&d->app->slide, 'E'), 0.5, 0);
    key(d, 'z', WITH_CTRL);
    assert_string_equal(card_order(d), "ABCD");
}

static void slide_and_grow(double seconds, Square squares[2]) {
    squares[0] = (Square){
        {60 + 200 * cubic_out(seconds, 0.21, 0.5), 90}, 40 + 40 * clamp((seconds - 0.21) / 0.5, 0, 1), 1};
}

APP_TEST(each_property_can_be_taken_under_a_name_of_its_own) {
    const Path path = film_file(&(Film){slide_and_grow, 1, 30}, "pop.mkv", "-c:v ffv1");
    drop(d, path);
    click(d, "candidate:bezier");
    click(d, "candidate:named");
    click(d, "match-property:scale");
    click(d, "candidate:named");
    drop(d, path);
    click(d, "candidate:named");
    assert_string_equal(card_order(d), "ABCDEFG");
    assert_string_equal(card_text(d, 'E'), "easeOutCubic");
    assert_string_equal(card_text(d, 'F'), "linear");
    assert_string_equal(slide_card(&d->app->slide, 'F')->name, "pop scale");
    assert_string_equal(slide_card(&d->app->slide, 'G')->name, "pop x 2");
    click(d, "match-property:scale");
    click(d, "match-use");
    assert_false(has_control(d, "match-close"));
    // A ninth takes the place of the last sample, and not of the motion in hand.
    drop(d, path);
    click(d, "match-use");
    assert_string_equal(slide_card(&d->app->slide, 'H')->name, "pop scale 2");
    assert_string_equal(slide_card(&d->app->slide, 'D')->name, "pop x 3");
}

// The filled box in the next card's colour, in units.
static Rect ghost_of(const Driver *d) {
    const DrawCommands *commands = &d->app->ui.draw.layers[LAYER_DIALOG];
    const Color color = DARK_THEME.curves[4];
    for (const DrawCommand *each = commands->items; each < commands->items + commands->count; each++)
        if (each->kind == DRAW_BOX && each->color.r == color.r && each->color.b == color.b &&
            each->color.a < 128)
            return each->box;
    return (Rect){0};
}

APP_TEST(the_ghost_is_where_the_candidate_puts_the_thing) {
    drop(d, film_file(&SLIDE, "a.mkv", "-c:v ffv1"));
    const Rect picture = place(d, "match-picture"), bar = rect_inset(place(d, "match-time"), 8, 0);
    press_at(d, rect_at(bar, 0.358 / d->app->match.length, 0.5));
    release(d);
    assert_near(inverse_lerp(picture.x, rect_right(picture), rect_centre(ghost_of(d)).x) * FILM_WIDTH,
                60 + 200 * cubic_out(0.35, 0.21, 0.5), 1.5);
    assert_near(ghost_of(d).w / picture.w * FILM_WIDTH, 40, 4);
}

static void one_then_another(double seconds, Square squares[2]) {
    squares[0] = (Square){{40 + 220 * cubic_out(seconds, 0.21, 0.5), 40}, 50, 1};
    squares[1] = (Square){{280 - 100 * clamp((seconds - 1.4) / 0.4, 0, 1), 150}, 30, 1};
}

APP_TEST(a_box_or_a_trim_picks_another_motion) {
    drop(d, film_file(&(Film){one_then_another, 2.2, 30}, "a.mkv", "-c:v ffv1"));
    assert_true(shows(d, "220 px right") && shows(d, "another motion"));
    const Rect picture = place(d, "match-picture");
    press_at(d, rect_at(picture, 0.8, 0.7));
    move_to(d, rect_at(picture, 0.95, 0.95));
    release(d);
    wait_for_match(d);
    assert_true(shows(d, "100 px left"));
    click(d, "match-unbox");
    wait_for_match(d);
    assert_true(shows(d, "220 px right"));
    click(d, "match-other");
    wait_for_match(d);
    assert_true(shows(d, "100 px left"));
    enter_text(d, "match-from:field", "0.1");
    wait_for_match(d);
    assert_true(shows(d, "220 px right"));
    enter_text(d, "match-from:field", "1.1");
    wait_for_match(d);
    assert_true(shows(d, "100 px left"));
    drag(d, "match-end", -30, 0.5);
    wait_for_match(d);
    assert_true(shows(d, "Nothing moves"));
}

APP_TEST(a_reading_can_be_cancelled_and_a_talk_is_not_interrupted) {
    const Path path = film_file(&SLIDE, "long.mkv", "-vf tpad=start_duration=20:start_mode=clone -c:v mpeg4");
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
    assert_true(shows(d, "Reading it"));
    key(d, KEY_ESCAPE, 0);
    run_for(d, 0.02, 100);
    assert_null(d->host.video);
    assert_string_equal(card_order(d), "ABCD");
    key(d, KEY_F5, 0);
    drop(d, path);
    assert_false(has_control(d, "match-close"));
}

APP_TEST(a_table_is_matched_in_the_window) {
    match_open(d->app, table_file().text);
    run_for(d, 0.02, 100);
    wait_for_match(d);
    assert_true(shows(d, "300 to 180"));
    assert_tidy(d);
    tab_to(d, "candidate:bezier");
    key(d, KEY_ENTER, 0);
    for (int i = 0; i <= 10; i++)
        assert_near(value_of(card_text(d, 'E'), i / 10.0), cubic_out(i, 0, 10), 0.02);
}

APP_TEST(a_performance_gives_the_same_candidates) {
    key(d, '2', 0);
    click(d, "perform");
    assert_tidy(d);
    click(d, "performance");
    assert_true(shows(d, "too short to follow"));
    const Vec2 start = rect_at(place(d, "performance"), 0.1, 0.5);
    press_at(d, start);
    run_for(d, 0.3, 50);
    for (int frame = 1; frame <= 30; frame++) {
        run_for(d, 0.02, 50);
        move_to(d,
                vec2_add(start, (Vec2){400 * sin(PI * frame / 60) + 4 * sin(frame), 10 * sin(frame / 5.0)}));
    }
    run_for(d, 0.3, 50);
    release(d);
    wait_for_match(d);
    assert_true(shows(d, "Named, the best match"));
    click(d, "candidate:named");
    const double duration = slide_duration_of(&d->app->slide, 'E');
    assert_near(duration, 0.6, 0.051);
    for (int i = 0; i <= 10; i++)
        assert_near(value_of(card_text(d, 'E'), i / 10.0), sin(PI / 2 * fmin(1, duration / 0.6 * i / 10)),
                    0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recordings_as_they_are_saved_give_the_same_curve),
        cmocka_unit_test(a_trim_far_into_a_file_keeps_the_files_own_times),
        cmocka_unit_test(what_is_no_recording_is_refused_with_the_cause),
        cmocka_unit_test(a_guess_has_status_1_and_is_in_the_json),
        cmocka_unit_test(a_frame_that_is_reduced_still_gives_the_files_own_pixels),
        app_unit_test(each_property_can_be_taken_under_a_name_of_its_own),
        cmocka_unit_test(a_table_is_matched_by_its_own_rows),
        cmocka_unit_test(a_table_of_frames_is_not_silently_taken_for_seconds),
        app_unit_test(a_dropped_recording_becomes_a_motion_in_one_click),
        app_unit_test(the_ghost_is_where_the_candidate_puts_the_thing),
        app_unit_test(a_box_or_a_trim_picks_another_motion),
        app_unit_test(a_reading_can_be_cancelled_and_a_talk_is_not_interrupted),
        app_unit_test(a_table_is_matched_in_the_window),
        app_unit_test(a_performance_gives_the_same_candidates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
