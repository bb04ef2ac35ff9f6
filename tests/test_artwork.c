// A slide's artwork in the window and in files. Its exports are played by make test-handoff.
#include "doc/artwork.h"
#include "doc/specimen.h"
#include "doc/steps.h"
#include "os/file.h"
#include "support/driver.h"
#include "support/pictured.h"

#include <stdlib.h>
#include <string.h>

// The picture is 240 by 120, so it is drawn 200 by 100.
#define CURVES                                                                                               \
    "  curves:\n  - {name: even, curve: linear, duration: 400ms}\n  - {name: late, curve: t^2, duration: 200ms}\n"
#define ROWS                                                                                                 \
    "    x: {from: -80, to: 0, motion: even}\n    y: {from: 0, to: 30, motion: B, delay: 100ms}\n"           \
    "    scale: {from: 0.5, motion: A}\n    rotation: {from: 90, motion: A, delay: 0.2s}\n"                  \
    "    opacity: {from: 0.2, motion: late}\n"

static void drop(Driver *d, const char *name) {
    const Path path = scratch_path(name);
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
    run_for(d, 0.5, 10);
}

static void save_artwork(const char *scene, const char *artwork) {
    Text yaml = {0};
    text_append_format(&yaml,
                       "easel: 2\nslides:\n- scene: %s\n" CURVES "  artwork:\n    picture: flag.png\n%s",
                       scene, artwork);
    must_run("test -e flag.png || %s flag.png", MAKE_FLAG);
    file_holding("art.easel", yaml.bytes);
    text_free(&yaml);
}

static void open_artwork(Driver *d, const char *scene, const char *artwork) {
    save_artwork(scene, artwork);
    drop(d, "art.easel");
}

// NULL past the last.
static const DrawCommand *sprite(const Driver *d, int index) {
    const DrawCommands *commands = &d->output->draw->layers[LAYER_BASE];
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_SPRITE && index-- == 0)
            return &commands->items[i];
    return NULL;
}

static void pause_after(Driver *d, double seconds) {
    pause_at(d, seconds / slide_timing(&d->app->slide).duration);
}

static const char *notice(const Driver *d) {
    return text_of(&d->app->tools.notice.text);
}

static void choose(Driver *d, const char *menu, const char *item) {
    click(d, menu);
    click(d, ui_format(&d->app->ui, "%s:%s", menu, item));
}

APP_TEST(each_row_and_copy_plays_on_its_own_stretch_of_time) {
    open_artwork(d, "edit", ROWS "    count: 3\n    stagger: 50ms\n");
    assert_near(slide_timing(&d->app->slide).duration, 0.2 + 2 * 0.05 + 0.4, 1e-12);
    pause_at(d, 1);
    const Rect rest[] = {sprite(d, 0)->box, sprite(d, 1)->box, sprite(d, 2)->box};
    assert_null(sprite(d, 3));
    const double zoom = rest[0].w / 200;
    assert_near(rest[0].h, 100 * zoom, 1e-9);
    for (int moment = 0; moment <= 20; moment++) {
        pause_after(d, 0.035 * moment);
        for (int copy = 0; copy < 3; copy++) {
            const double t = 0.035 * moment - 0.05 * copy, even = clamp(t / 0.4, 0, 1);
            const DrawCommand *drawn = sprite(d, copy);
            const Vec2 moved = vec2_subtract(rect_centre(drawn->box), rect_centre(rest[copy]));
            assert_near(moved.x / zoom, -80 * (1 - even), 1e-6);
            assert_near(moved.y / zoom, 30 * pow(clamp((t - 0.1) / 0.2, 0, 1), 2) - 30, 1e-6);
            assert_near(drawn->box.w / rest[copy].w, 0.5 + 0.5 * even, 1e-9);
            assert_near(drawn->angle, PI / 2 * (1 - clamp((t - 0.2) / 0.4, 0, 1)), 1e-9);
            assert_near(drawn->color.a, 255 * (0.2 + 0.8 * pow(clamp(t / 0.2, 0, 1), 2)), 0.51);
        }
    }
}

APP_TEST(the_graph_follows_its_motion_within_the_whole) {
    open_artwork(d, "edit", "    x: {from: -80, motion: A}\n    y: {from: 9, motion: B, delay: 300ms}\n");
    click(d, "y-bar");
    assert_int_equal(d->app->slide.focus, 'B');
    pause_after(d, 0.45);
    assert_true(shows(d, "1.50")); // the speed of t^2 at 0.75
    const Rect graph = place(d, "derivative-1");
    press_at(d, rect_centre(graph));
    assert_true(shows(d, "400 ms"));
    assert_near(playhead_share(&d->app->player.playhead), 0.4 / 0.5, 1e-6);
    release(d);
}

APP_TEST(in_preview_each_card_moves_every_row) {
    open_artwork(d, "preview", ROWS);
    pause_after(d, 0.3);
    assert_near(sprite(d, 0)->angle, PI / 2 * (1 - 0.25), 1e-9);
    assert_near(sprite(d, 1)->angle, PI / 2 * (1 - 0.5 * 0.5), 1e-9);
    assert_near(sprite(d, 0)->box.w / sprite(d, 1)->box.w, 0.5 + 0.5 * 0.75, 1e-9);
    assert_true(slide_timing(&d->app->slide).duration > 2 * (0.2 + 0.4));
}

APP_TEST(a_drop_in_an_unsaved_workspace_moves_at_once_and_is_kept) {
    must_run("%s 'My Flag.png' && mkdir -p saved", MAKE_FLAG);
    const Path folder = new_folder("own/");
    storage_open(d->app, folder.text);
    host_settle(&d->host);
    key(d, '2', 0);
    assert_true(shows(d, "or drop "));
    drop(d, "My Flag.png");
    assert_false(shows(d, "or drop "));
    assert_contains(notice(d), "my-flag.png is the artwork");
    must_run("cmp 'My Flag.png' own/pictures/my-flag.png && rm 'My Flag.png'");
    pause_at(d, 0.1);
    const DrawCommand early = *sprite(d, 0);
    pause_at(d, 1);
    assert_true(early.color.a < 200 && sprite(d, 0)->color.a == 255 && early.box.w < sprite(d, 0)->box.w);
    assert_true(rect_centre(early.box).y > rect_centre(sprite(d, 0)->box).y + 5);
    key(d, 'z', WITH_CTRL);
    assert_null(d->app->slide.artwork.picture);
    assert_int_equal(d->app->slide.card_count, SAMPLE_COUNT);
    key(d, 'y', WITH_CTRL);
    run_for(d, 2, 10);

    start_with(d, (const char *[]){"t", NULL});
    storage_open(d->app, folder.text);
    host_settle(&d->host);
    run_for(d, 0.5, 10);
    pause_at(d, 1);
    assert_non_null(sprite(d, 0));
    source_save(d->app, scratch_path("saved/mine.easel").text);
    run_for(d, 0.5, 10);
    must_run("rm -r own/pictures && easel check saved/mine.easel && grep -q my-flag.png saved/mine.easel");
    run_for(d, 0.5, 10);
    assert_non_null(sprite(d, 0));
}

APP_TEST(a_drop_goes_by_the_scene) {
    must_run("%s other.png && echo words > bad.png", MAKE_FLAG);
    open_artwork(d, "paths", ROWS);
    assert_non_null(sprite(d, 1));
    drop(d, "bad.png");
    assert_contains(notice(d), "Nothing was added: bad.png is not a PNG");
    drop(d, "other.png");
    assert_string_equal(d->app->slide.artwork.picture, "other.png");
    assert_near(d->app->slide.artwork.rows[ANIMATED_X].from, -80, 0);
    choose(d, "artwork-menu", "Remove the artwork");
    assert_null(sprite(d, 0));
    key(d, '3', 0);
    drop(d, "other.png");
    assert_int_equal(setting(d, "specimen"), SPECIMEN_ARTWORK);
    assert_false(slide_has_body(&d->app->slide));
    key(d, 'j', WITH_CTRL);
    drop(d, "flag.png");
    assert_string_equal(slide_step_words(&d->app->slide)->body, "![](flag.png)");
    key(d, '1', 0);
    drop(d, "flag.png");
    assert_string_equal(d->app->slide.artwork.picture, "other.png");
}

APP_TEST(a_drop_on_the_playground_is_an_artwork_unless_it_is_a_talks) {
    must_run("%s first.png", MAKE_FLAG);
    file_holding("race.easel", "easel: 2\nslides: [{curves: [{name: leave, curve: ease-in}]}]");
    drop(d, "race.easel");
    file_holding("words.png", "words");
    drop(d, "words.png");
    assert_string_equal(d->app->slide.scene->name, "playground");
    drop(d, "first.png");
    assert_string_equal(d->app->slide.scene->name, "edit");
    assert_string_equal(card_order(d), "A");
    assert_true(artwork_uses(&d->app->slide, 'A') && !slide_has_body(&d->app->slide));
    key(d, 'z', WITH_CTRL);
    file_holding("talk.easel", "slides: [{title: Race, curves: [t]}]");
    drop(d, "talk.easel");
    drop(d, "first.png");
    assert_string_equal(d->app->slide.scene->name, "playground");
    assert_string_equal(slide_step_words(&d->app->slide)->body, "![](first.png)");
}

APP_TEST(a_drop_that_a_body_lacked_is_not_made_the_artwork) {
    must_run("mkdir -p lacking && %s lost-one.png", MAKE_FLAG);
    file_holding("lacking/t.easel", "slides: [{scene: edit, curves: [t], body: '![](lost-one.png)'}]");
    drop(d, "lacking/t.easel");
    drop(d, "lost-one.png");
    assert_contains(notice(d), "no longer missing");
    assert_null(d->app->slide.artwork.picture);
}

APP_TEST(the_specimen_menu_chooses_a_picture_and_removes_it) {
    open_artwork(d, "edit", ROWS);
    choose(d, "on-A", "Remove the artwork");
    assert_false(has_control(d, "x-bar") || sprite(d, 0));
    choose(d, "on-A", "Your own picture…");
    run_for(d, 0.2, 10);
    type(d, "flag.png");
    key(d, KEY_ENTER, 0);
    run_for(d, 0.5, 10);
    assert_string_equal(d->app->slide.artwork.picture, "flag.png");
    assert_true(has_control(d, "y-bar"));
    must_run("mv flag.png gone.png");
    run_for(d, 1, 10);
    assert_true(shows(d, "there is no picture flag.png"));
    must_run("mv gone.png flag.png");
}

APP_TEST(bars_fields_and_menus_change_the_rows) {
    open_artwork(d, "edit", ROWS);
    const ArtworkRow *rows = d->app->slide.artwork.rows;
    // Rotation starts 200 ms after x, which gives the scale.
    const double per_millisecond = (place(d, "rotation-bar").x - place(d, "x-bar").x) / 200;
    Vec2 grip = rect_centre(place(d, "y-bar"));
    press_at(d, grip);
    move_to(d, (Vec2){grip.x + 152 * per_millisecond, grip.y});
    assert_near(rows[ANIMATED_Y].delay, 250, 0);
    key(d, KEY_ESCAPE, 0);
    release(d);
    assert_near(rows[ANIMATED_Y].delay, 100, 0);
    grip = rect_centre(place(d, "y-end"));
    press_at(d, grip);
    move_to(d, (Vec2){grip.x + 50 * per_millisecond, grip.y});
    move_to(d, (Vec2){grip.x + 98 * per_millisecond, grip.y});
    release(d);
    assert_near(slide_duration_of(&d->app->slide, 'B'), 0.3, 1e-12);
    key(d, 'z', WITH_CTRL);
    assert_near(slide_duration_of(&d->app->slide, 'B'), 0.2, 0);

    tab_to(d, "x-bar");
    key(d, KEY_RIGHT, WITH_SHIFT);
    key(d, KEY_LEFT, 0);
    key(d, KEY_UP, 0);
    assert_near(rows[ANIMATED_X].delay, 90, 0);
    assert_near(slide_duration_of(&d->app->slide, 'A'), 0.41, 1e-12);
    enter_text(d, "rotation-to", "-45deg");
    enter_text(d, "opacity-from", "7");
    assert_contains(notice(d), "Opacity must be a number from 0 to 1");
    assert_true(rows[ANIMATED_ROTATION].to == -45 && rows[ANIMATED_OPACITY].from == 0.2);
    choose(d, "scale-motion", "Still");
    assert_false(has_control(d, "scale-bar"));
    choose(d, "scale-motion", "B");
    assert_true(has_control(d, "scale-bar") && artwork_letter(&d->app->slide, ANIMATED_SCALE) == 'B');
    enter_text(d, "count:field", "5");
    pause_at(d, 1);
    assert_non_null(sprite(d, 4));
}

APP_TEST(the_rows_of_a_removed_card_stay_with_the_one_that_took_them) {
    open_artwork(d, "edit", ROWS);
    cards_remove(&d->app->player.cards, &d->app->slide, 'B');
    assert_int_equal(slide_add(&d->app->slide, "t^3"), 'B');
    assert_int_equal(artwork_letter(&d->app->slide, ANIMATED_Y), 'A');
}

APP_TEST(a_motion_with_no_row_is_tried_on_them_all_and_can_take_them) {
    open_artwork(d, "edit",
                 "    x: {from: 9, motion: B}\n    rotation: {from: 90, motion: B, delay: 100ms}\n"
                 "  preview: {specimen: artwork}\n");
    assert_near(slide_timing(&d->app->slide).duration, 0.1 + 0.4, 1e-12);
    pause_after(d, 0.25);
    assert_near(sprite(d, 0)->angle, PI / 2 * (1 - 0.15 / 0.4), 1e-9);
    resize(d, 1024, 640);
    assert_tidy(d);
    click(d, "take-rows");
    assert_true(artwork_uses(&d->app->slide, 'A') && !artwork_uses(&d->app->slide, 'B'));
    assert_false(has_control(d, "take-rows"));
    choose(d, "x-motion", "B");
    assert_int_equal(d->app->slide.focus, 'A');
    choose(d, "rotation-motion", "B");
    assert_int_equal(d->app->slide.focus, 'B');
}

APP_TEST(it_is_tidy_at_every_size) {
    static const int sizes[][2] = {{1024, 640}, {1280, 720}, {1440, 900}, {1920, 1080}, {1024, 1400}};
    open_artwork(d, "edit", ROWS "    count: 24\n    stagger: 5s\n    size: 2000\n");
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        d->app->slide.artwork.count = i % 2 ? 24 : 1;
        resize(d, sizes[i / 2][0], sizes[i / 2][1]);
        for (const char *scene = "362"; *scene; scene++) {
            key(d, (KeyCode)*scene, 0);
            run_for(d, 1, 10);
            assert_tidy(d);
        }
        assert_true(has_control(d, "opacity-bar") && has_control(d, "size:field"));
        key(d, 'e', WITH_CTRL);
        assert_tidy(d);
        key(d, KEY_ESCAPE, 0);
    }
}

APP_TEST(the_window_exports_what_the_command_line_does) {
    open_artwork(d, "edit", ROWS);
    key(d, 'e', WITH_CTRL);
    for (size_t i = 0; i < CHOREOGRAPHY_TARGET_COUNT; i++) {
        const char *target = CHOREOGRAPHY_TARGETS[i]->about.name;
        click(d, ui_format(&d->app->ui, "target:%s", target));
        click(d, "copy");
        assert_string_equal(d->clipboard.bytes, must_run("easel export art.easel --to %s", target));
    }
    click(d, "target:css-keyframes");
    d->app->slide.artwork.rows[ANIMATED_X].delay = 30;
    click(d, "copy");
    assert_contains(d->clipboard.bytes, "flag-x 400ms linear 30ms both");
}

APP_TEST(the_motions_targets_are_offered_beside_the_artworks) {
    open_artwork(d, "edit", ROWS);
    key(d, 'e', WITH_CTRL);
    click(d, "copy");
    assert_contains(d->clipboard.bytes, "transition-duration: 400ms");
    click(d, "target:lottie");
    click(d, "target:swiftui");
    click(d, "scope:Both");
    click(d, "copy");
    assert_true(strstr(d->clipboard.bytes, "static let even") &&
                strstr(d->clipboard.bytes, "static let late"));
    key(d, KEY_ESCAPE, 0);
    resize(d, 1024, 1400);
    choose(d, "target", "Motion keyframes");
    click(d, "copy");
    assert_contains(d->clipboard.bytes, "playFlag");
}

// Five entries that each take 0.6 of a second leave 0.4 s for four gaps.
APP_TEST(transitions_exports_its_stagger) {
    start_with_document(d,
                        "slides: [{transitions: {view: stagger, entries: 5, overlap: 0.6, stagger-time: 1, "
                        "stagger-curve: ease-in, grow: off}}]");
    key(d, 'c', WITH_CTRL);
    assert_contains(d->clipboard.bytes, "var(--index, 0) * 100ms");
    assert_contains(d->clipboard.bytes, "entry-opacity 600ms ease-in");
    assert_contains(d->clipboard.bytes, ".entry:nth-child(5) { --index: 4; }");
    assert_null(strstr(d->clipboard.bytes, "scale"));
}

static Slide read_slide(const char *yaml) {
    DocumentFile file;
    Error error;
    if (!document_read("a.easel", yaml, strlen(yaml), &file, &error))
        fail_msg("%s", error.message);
    const Slide slide = slide_copy(document_slide(&file.document, 0));
    document_file_free(&file);
    return slide;
}

TEST(a_step_changes_only_what_it_gives) {
    Slide slide = read_slide("slides:\n- curves: [t, t^2]\n  focus: B\n  artwork: a.png\n  steps:\n"
                             "  - artwork: {count: 3, rotation: 15}\n  - artwork: none\n");
    assert_true(artwork_uses(&slide, 'B') && !artwork_uses(&slide, 'A'));
    slide.artwork.rows[ANIMATED_Y].delay = 70;
    slide.artwork.count = 2;
    slide_go_to_step(&slide, 1);
    assert_true(slide.artwork.count == 3 && slide.artwork.rows[ANIMATED_Y].delay == 70);
    assert_true(slide.artwork.rows[ANIMATED_ROTATION].from == 15 &&
                slide.artwork.rows[ANIMATED_ROTATION].to == 15);
    slide_go_to_step(&slide, 2);
    assert_null(slide.artwork.picture);
    slide_free(&slide);
}

static void assert_refused(const char *command, int status, const char *cause) {
    Run run = run_shell("cd \"$EASEL_SCRATCH\" && easel %s", command);
    assert_int_equal(run.status, status);
    assert_int_equal(run.out.length, 0);
    assert_contains(run.err.bytes, cause);
    run_free(&run);
}

TEST(a_fault_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"    x: {from: 9, motion: lat}\n",
         "art.easel:9: none of this slide's curves has the letter or name 'lat'; did you mean late?"},
        {"    x: {from: 9, delay: 0.2}\n", ":9: say whether the delay is 0.2ms or 0.2s"},
        {"    x: [0, 9]\n", ":9: a row is written as x: {from"},
        {"    opacity: {from: 50}\n", ":9: Opacity must be a number from 0 to 1"},
        {"    count: 25\n", ":9: Copies must be a whole number from 1 to 24"},
        {"    rotaton: 5\n", "rotation"},
        {"  steps: [{artwork: lost.png}]\n", ":9: there is no picture lost.png"},
        {"  steps: [{artwork: ../flag.png}]\n", ":9: a picture must be in or under the document's folder"},
        {"- artwork: {count: 2}\n", ":9: the artwork needs a picture"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        save_artwork("edit", cases[i][0]);
        assert_refused("check art.easel", 1, cases[i][1]);
    }
}

TEST(an_export_says_why_it_cannot_be_made) {
    save_artwork(
        "edit", "    x: 5\n- {curves: [t], artwork: lost.png}\n- {curves: [t]}\n"
                "- {curves: ['sqrt(t - 0.5)'], artwork: flag.png}\n- {curves: [1000t], artwork: flag.png}\n");
    assert_refused("export art.easel --to css-keyframes", 1, "nothing moves");
    assert_refused("export art.easel --to lottie --slide 2", 1, "there is no picture lost.png");
    assert_refused("export art.easel --to lottie --slide 3", 1, "the slide has no artwork");
    assert_refused("export art.easel --to motion-keyframes --slide 4", 1,
                   "in the row y: the curve is undefined");
    assert_refused("export art.easel --to lottie --slide 5", 1, "lottie: it covers more than 16384 pixels");
    assert_refused("export ease --to lottie", 2, "lottie takes one document");
    assert_refused("export art.easel --to lottie --duration 1", 2, "not for lottie");
}

TEST(names_stay_text_in_every_export) {
    must_run("%s '1 \"*{a}.png'", MAKE_FLAG);
    file_holding(
        "names.easel",
        "slides: [{curves: [{name: '*/ </style> \"\\', curve: easeOutBounce}], artwork: '1 \"*{a}.png'}]");
    const char *sheet = must_run("easel export names.easel --to css-keyframes");
    assert_contains(sheet, "/* y: * / < /style> \"\\. Worst");
    assert_contains(sheet, "\n.curve-1-a {\n");
    assert_contains(must_run("easel export names.easel --to motion-keyframes"), "export const playCurve1A =");
    assert_contains(must_run("easel export names.easel --to lottie"), "\"nm\":\"1 \\\"*{a}\"");
    // easel's importer reads it as JSON.
    assert_contains(must_run("easel export names.easel --to lottie -o names.json && easel import names.json"),
                    "/position/y");
}

// ffmpeg reads it. Where the flag's colours lie tells which way it has been turned.
static Vec2 middle_of(const char *file, Color color) {
    enum { WIDTH = 1280, HEIGHT = 720 };
    must_run("ffmpeg -v error -y -i %s -s %dx%d -f rawvideo -pix_fmt rgb24 seen.raw", file, WIDTH, HEIGHT);
    Text raw = {0};
    assert_true(file_read(scratch_path("seen.raw").text, 8, &raw, NULL));
    Vec2 sum = {0, 0};
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *pixel = (const uint8_t *)raw.bytes + 3 * ((ptrdiff_t)y * WIDTH + x);
            const bool is_it =
                abs(pixel[0] - color.r) + abs(pixel[1] - color.g) + abs(pixel[2] - color.b) < 40;
            sum = is_it ? vec2_add(sum, (Vec2){x, y}) : sum;
            count += is_it;
        }
    }
    text_free(&raw);
    assert_true(count > 1000);
    return vec2_scale(sum, 1.0 / count);
}

TEST(it_is_turned_in_a_picture_a_pdf_and_a_clip_of_one_motion) {
    save_artwork("edit", "    rotation: 30\n    x: {from: 1, motion: A}\n    y: {from: 1, motion: B}\n");
    must_run(
        "easel render art.easel -o turned.png && easel render art.easel --motion late --size 1280x720 -o alone.png && "
        "easel render art.easel -o turned.pdf && pdftoppm -r 96 -png -singlefile turned.pdf printed");
    static const char *const files[] = {"turned.png", "alone.png", "printed.png"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Vec2 along =
            vec2_subtract(middle_of(files[i], (Color){0, 255, 0}), middle_of(files[i], (Color){255, 0, 0}));
        assert_near(atan2(along.y, along.x), PI / 6, 0.01);
    }
    // A quarter of the way round, and so turned by a quarter.
    save_artwork("paths", "  paths: {rotation: on}\n");
    assert_contains(
        must_run(
            "easel render art.easel --time 1 -o turned.svg && grep -o 'transform=\"rotate([^ ]* ' turned.svg"),
        "rotate(90 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(each_row_and_copy_plays_on_its_own_stretch_of_time),
        app_unit_test(the_graph_follows_its_motion_within_the_whole),
        app_unit_test(in_preview_each_card_moves_every_row),
        app_unit_test(a_drop_in_an_unsaved_workspace_moves_at_once_and_is_kept),
        app_unit_test(a_drop_goes_by_the_scene),
        app_unit_test(a_drop_on_the_playground_is_an_artwork_unless_it_is_a_talks),
        app_unit_test(a_drop_that_a_body_lacked_is_not_made_the_artwork),
        app_unit_test(the_specimen_menu_chooses_a_picture_and_removes_it),
        app_unit_test(bars_fields_and_menus_change_the_rows),
        app_unit_test(the_rows_of_a_removed_card_stay_with_the_one_that_took_them),
        app_unit_test(a_motion_with_no_row_is_tried_on_them_all_and_can_take_them),
        app_unit_test(it_is_tidy_at_every_size),
        app_unit_test(the_motions_targets_are_offered_beside_the_artworks),
        app_unit_test(the_window_exports_what_the_command_line_does),
        app_unit_test(transitions_exports_its_stagger),
        cmocka_unit_test(a_step_changes_only_what_it_gives),
        cmocka_unit_test(a_fault_names_its_line_and_cause),
        cmocka_unit_test(an_export_says_why_it_cannot_be_made),
        cmocka_unit_test(names_stay_text_in_every_export),
        cmocka_unit_test(it_is_turned_in_a_picture_a_pdf_and_a_clip_of_one_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
