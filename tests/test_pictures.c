// A slide's pictures: decoding, the document's folder, and adding them in the window. ffmpeg makes the files.
#include "doc/steps.h"
#include "os/file.h"
#include "support/driver.h"
#include "support/pictured.h"

#include <stdlib.h>
#include <string.h>

static const Color RED = {255, 0, 0}, GREEN = {0, 255, 0}, BLUE = {0, 0, 255}, WHITE = {255, 255, 255};

static void assert_pixel(const Bitmap *bitmap, double across, double down, Color wanted) {
    const uint8_t *pixel = bitmap->pixels + 4 * ((ptrdiff_t)(down * bitmap->height) * bitmap->width +
                                                 (ptrdiff_t)(across * bitmap->width));
    assert_near(pixel[0], wanted.r, 6);
    assert_near(pixel[1], wanted.g, 6);
    assert_near(pixel[2], wanted.b, 6);
}

static void assert_corners(const Bitmap *bitmap, const Color corners[4]) {
    for (int i = 0; i < 4; i++)
        assert_pixel(bitmap, i % 2 ? 0.75 : 0.25, i < 2 ? 0.25 : 0.75, corners[i]);
}

static Image *decoded(const char *name) {
    Error error;
    Image *image = picture_file_read(scratch_path("").text, name, &error);
    if (!image || !decoding_end(decoding_start(image), name, &error))
        fail_msg("%s", error.message);
    return image;
}

TEST(every_format_gives_the_same_picture) {
    file_holding("flag.svg",
                 "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 240 120'>"
                 "<path fill='#f00' d='M0 0h120v60H0z'/><path fill='#0f0' d='M120 0h120v60H120z'/>"
                 "<path fill='#00f' d='M0 60h120v60H0z'/><path fill='#fff' d='M120 60h120v60H120z'/></svg>");
    must_run(
        "%s flag.png && %s flag.jpg && %s -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse' flag.gif && "
        "%s -pix_fmt rgba64be deep.png",
        MAKE_FLAG, MAKE_FLAG, MAKE_FLAG, MAKE_FLAG);
    static const char *const names[] = {"flag.png", "flag.jpg", "flag.gif", "flag.svg", "deep.png"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Image *image = decoded(names[i]);
        assert_true(image_size(image).x == 240 && image_size(image).y == 120);
        assert_corners(&image->bitmap, (Color[]){RED, GREEN, BLUE, WHITE});
        image_release(image);
    }
}

// Figma defines a gradient after its shape, and SVG's default units are fractions of the shape's box.
TEST(a_gradient_is_drawn_wherever_it_is_defined_and_in_any_units) {
    static const char *const ends[] = {"x1='0' x2='240' gradientUnits='userSpaceOnUse'", "x1='0' x2='1'",
                                       "x1='0%' x2='100%'"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        must_run("cat > ramp.svg <<'END'\n<?xml version='1.0'?><svg viewBox='0 0 240 120'>"
                 "<rect width='240' height='120' fill='url(#g)'/><defs><radialGradient id='empty'/>"
                 "<linearGradient id='g' %s><stop stop-color='#f00'/><stop offset='1' stop-color='#00f'/>"
                 "</linearGradient></defs></svg>\nEND",
                 ends[i]);
        Image *image = decoded("ramp.svg");
        assert_pixel(&image->bitmap, 0.25, 0.5, (Color){191, 0, 64, 255});
        assert_pixel(&image->bitmap, 0.75, 0.5, (Color){64, 0, 191, 255});
        image_release(image);
    }
}

// The corners follow from the EXIF standard's table of where row 0 and column 0 are seen.
TEST(a_photograph_is_turned_upright) {
    const Color corners[][4] = {{RED, GREEN, BLUE, WHITE}, {GREEN, RED, WHITE, BLUE},
                                {WHITE, BLUE, GREEN, RED}, {BLUE, WHITE, RED, GREEN},
                                {RED, BLUE, GREEN, WHITE}, {BLUE, RED, WHITE, GREEN},
                                {WHITE, GREEN, BLUE, RED}, {GREEN, WHITE, RED, BLUE}};
    for (int orientation = 1; orientation <= 8; orientation++) {
        make_photograph("turned.jpg", orientation);
        Image *image = decoded("turned.jpg");
        assert_int_equal(image->bitmap.width, orientation <= 4 ? 240 : 120);
        assert_corners(&image->bitmap, corners[orientation - 1]);
        image_release(image);
    }
}

TEST(resizing_averages_areas) {
    uint8_t pixels[] = {0, 0, 0, 0, 90, 30, 0, 255, 240, 0, 0, 255};
    const Bitmap two = bitmap_resized(&(Bitmap){3, 1, pixels}, 2, 1),
                 tall = bitmap_resized(&(Bitmap){1, 3, pixels}, 1, 2);
    static const uint8_t wanted[] = {30, 10, 0, 85, 190, 10, 0, 255};
    assert_memory_equal(two.pixels, wanted, sizeof wanted);
    assert_memory_equal(tall.pixels, wanted, sizeof wanted);
    free(two.pixels);
    free(tall.pixels);
}

static Error refusal_of_file(const char *bytes, size_t length) {
    Text file = {0};
    text_append_bytes(&file, bytes, length);
    Error error = {0};
    ImageHeader header;
    image_header_read("a", &file, &header, &error);
    text_free(&file);
    return error;
}
#define REFUSAL(literal) refusal_of_file(literal, sizeof(literal) - 1).message

TEST(a_header_past_the_limit_is_refused) {
    assert_string_equal(REFUSAL("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x1F\x40\0\0\x1F\x40"), "");
    assert_contains(REFUSAL("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x1F\x41\0\0\x1F\x40"),
                    "8001x8000 pixels; the most is 64 million");
    assert_contains(REFUSAL("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\xFF\xFF\xFF\xFF\0\0\0\1"), "4294967295x1");
    assert_contains(REFUSAL("\xFF\xD8\xFF\xC2\0\x11\x08\0\1\x40\1\3"), "16385x1");
    assert_contains(REFUSAL("GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xFF\xFF\xFF\xFF"), "65535x65535");
    assert_contains(REFUSAL("<svg width='200in' height='1'/>"), "19200x1");
    assert_contains(REFUSAL("<svg viewBox='0 0 9 9'><text>hi</text></svg>"), "<text>");
    assert_contains(REFUSAL("<svg/>"), "viewBox");
    assert_contains(REFUSAL("\xFF\xD8\xFF\xE1\xFF\xFF"
                            "Exif"),
                    "damaged JPEG");
    assert_contains(REFUSAL("RIFF....WEBP"), "not a PNG, JPEG, GIF or SVG");
}

TEST(check_names_the_line_of_each_bad_picture) {
    must_run("mkdir -p talk/art && %s secret.png && cp secret.png talk/art/good.png && cd talk && "
             "head -c 100 art/good.png > cut.png && ln -s ../secret.png out.png && ln -s .. up && "
             "ln -s art/good.png in.png && mkfifo pipe.png",
             MAKE_FLAG);
    file_holding("talk/t.easel",
                 "slides:\n  - scene: none\n    body: |\n      ![](art/good.png)\n      ![](in.png)\n"
                 "      ![](gone.png)\n      ![](cut.png)\n      ![](out.png)\n"
                 "      ![](up/secret.png)\n      ![](pipe.png)\n");
    Run run = run_shell("easel check \"$EASEL_SCRATCH/talk/t.easel\"");
    assert_int_equal(run.status, 1);
    static const char *const faults[] = {"6: there is no picture gone.png", "7: cut.png is a damaged PNG",
                                         "8: out.png is a link that leads out", "9: up/secret.png is a link",
                                         "10: pipe.png is not a file"};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(text_of(&run.err), faults[i]);
    assert_null(strstr(text_of(&run.err), "good.png"));
    assert_null(strstr(text_of(&run.err), "in.png"));
    run_free(&run);
}

TEST(a_picture_shows_in_every_kind_of_render) {
    must_run("%s flag.png", MAKE_FLAG);
    file_holding("one.easel", "slides: [{scene: none, body: '![](flag.png)'}]");
    must_run(
        "easel render one.easel --size 1024x576 -o one.png && easel render one.easel --size 1024x576 --seconds 0.1 -o one.gif && "
        "easel render one.easel -o one.svg && sed -n 's/.*png;base64,\\([^\"]*\\).*/\\1/p' one.svg | base64 -d > inner.png");
    static const char *const names[] = {"one.png", "one.gif", "inner.png"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Image *image = decoded(names[i]);
        assert_near(count_pixels(&image->bitmap, RED), 120 * 60, 0);
        assert_near(count_pixels(&image->bitmap, BLUE), 120 * 60, 0);
        image_release(image);
    }
}

// The widest that is drawn, and how many are.
static const DrawCommand *drawn_image(const Driver *d, int *count) {
    const DrawCommands *commands = &d->output->draw->layers[LAYER_BASE];
    const DrawCommand *widest = NULL;
    *count = 0;
    for (const DrawCommand *command = commands->items; command < commands->items + commands->count;
         command++) {
        *count += command->image != NULL;
        widest = command->image && (!widest || command->box.w > widest->box.w) ? command : widest;
    }
    return widest;
}

static void drop(Driver *d, const char *name) {
    const Path path = scratch_path(name);
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
    run_for(d, 0.5, 10);
}

static void open_talk(Driver *d, const char *folder, const char *body) {
    must_run(
        "mkdir -p %s && echo 'slides: [{title: One, scene: none, body: \"%s\"}, {title: Two}]' > %s/t.easel",
        folder, body, folder);
    drop(d, ui_format(&d->app->ui, "%s/t.easel", folder));
}

static const char *body_text(const Driver *d) {
    const char *body = slide_step_words(&d->app->slide)->body;
    return body ? body : "";
}

APP_TEST(a_picture_follows_its_file) {
    int count = 0;
    open_talk(d, "live", "![](a.jpg)");
    assert_true(shows(d, "Missing"));
    make_photograph("live/a.jpg", 1);
    run_for(d, 1, 10);
    assert_false(shows(d, "Missing"));
    const DrawCommand *wide = drawn_image(d, &count);
    assert_near(wide->box.w / wide->box.h, 2, 0.05);
    assert_int_equal(count, 2); // with its thumbnail
    make_photograph("live/a.jpg", 6);
    run_for(d, 1, 10);
    const DrawCommand *tall = drawn_image(d, &count);
    assert_near(tall->box.w / tall->box.h, 0.5, 0.05);
    must_run("rm live/a.jpg");
    run_for(d, 1, 10);
    assert_null(drawn_image(d, &count));
}

APP_TEST(a_dropped_picture_is_saved_beside_the_document) {
    must_run(
        "mkdir -p drop/art && %s 'My (1).PNG' && cp 'My (1).PNG' 'drop/art/a b.png' && echo mine > drop/my-1.png",
        MAKE_FLAG);
    drop(d, "My (1).PNG");
    assert_contains(text_of(&d->app->tools.notice.text), "has no file yet. Save it");
    assert_string_equal(body_text(d), "");

    open_talk(d, "drop", "Words");
    drop(d, "My (1).PNG");
    assert_string_equal(body_text(d), "Words\n\n![](my-1-2.png)");
    must_run("cmp 'My (1).PNG' drop/my-1-2.png && grep -q mine drop/my-1.png");
    int count = 0;
    assert_non_null(drawn_image(d, &count));
    key(d, 'z', WITH_CTRL);
    assert_string_equal(body_text(d), "Words");
    drop(d, "My (1).PNG");
    drop(d, "drop/art/a b.png");
    assert_string_equal(body_text(d), "Words\n\n![](my-1-2.png)\n\n![](art/a%20b.png)");
    drop(d, "drop/my-1.png");
    assert_contains(text_of(&d->app->tools.notice.text), "Nothing was added: my-1.png is not a PNG");
    must_run("test $(ls drop | wc -l) = 4");
}

APP_TEST(a_dropped_picture_takes_the_place_of_a_missing_one) {
    must_run("%s cat.png", MAKE_FLAG);
    open_talk(d, "lost", "![](art/cat.png)");
    drop(d, "cat.png");
    assert_string_equal(body_text(d), "![](art/cat.png)");
    must_run("cmp cat.png lost/art/cat.png");
    assert_false(shows(d, "Missing"));
}

static void paste_flag(Request *request) {
    assert_true(file_read(scratch_path("copied one.png").text, 1, &request->bytes, NULL));
}

APP_TEST(a_picture_or_its_file_can_be_pasted) {
    must_run("%s 'copied one.png'", MAKE_FLAG);
    open_talk(d, "paste", "");
    d->host.paste_picture = paste_flag;
    key(d, 'v', WITH_CTRL);
    text_append_format(&d->clipboard, "file://%s%%20one.png\r\n", scratch_path("copied").text);
    key(d, 'v', WITH_CTRL);
    assert_string_equal(body_text(d), "![](picture.png)\n\n![](copied-one.png)");
    must_run("cmp 'copied one.png' paste/picture.png && cmp 'copied one.png' paste/copied-one.png");
}

APP_TEST(a_paste_while_typing_keeps_the_words) {
    must_run("%s 'copied one.png'", MAKE_FLAG);
    open_talk(d, "typing", "");
    d->host.paste_picture = paste_flag;
    click(d, "step-body");
    type(d, "Before");
    key(d, 'v', WITH_CTRL);
    type(d, " after");
    assert_string_equal(body_text(d), "Before\n\n![](picture.png) after");
}

static void save_as(Driver *d, const char *name) {
    source_save(d->app, scratch_path(name).text);
    run_for(d, 0.5, 10);
}

APP_TEST(saving_elsewhere_takes_the_pictures_along) {
    must_run(
        "mkdir -p from/art to taken/art linked outside && %s from/b.png && cp from/b.png from/art/a.png && "
        "echo mine > taken/art/a.png && ln -s ../outside linked/art",
        MAKE_FLAG);
    open_talk(d, "from", "![](b.png) ![](art/a.png)");
    save_as(d, "taken/t.easel");
    assert_contains(text_of(&d->app->tools.notice.text),
                    "Nothing was saved: that folder has another art/a.png");
    save_as(d, "linked/t.easel");
    must_run("grep -q mine taken/art/a.png && test \"$(ls taken)\" = art && test -z \"$(ls outside)\"");
    save_as(d, "to/t.easel");
    must_run("cmp from/art/a.png to/art/a.png && rm -r from && easel check to/t.easel");
    run_for(d, 0.5, 10);
    int count = 0;
    assert_non_null(drawn_image(d, &count));
}

APP_TEST(a_draft_keeps_its_own_pictures) {
    must_run("mkdir -p drafted/pictures store/pictures && %s drafted/pictures/a.png && "
             "ffmpeg -v error -f lavfi -i color=s=8x8 -frames:v 1 store/pictures/a.png",
             MAKE_FLAG);
    storage_open(d->app, scratch_path("store").text);
    host_settle(&d->host);
    open_talk(d, "drafted", "![](pictures/a.png)");
    slide_set_words(&d->app->slide, WORDS_CAPTION, "unsaved");
    key(d, 'n', WITH_CTRL);
    must_run("mv drafted moved");
    const char *draft = must_run("printf %%s \"$PWD\"/store/*draft*");
    send(d, (Event){EVENT_DROP_FILE, .text = draft});
    key(d, KEY_F5, 0);
    run_for(d, 0.5, 10);
    assert_int_equal(picture_store_find(&d->app->pictures.store, "pictures/a.png")->image->header.width, 240);
    key(d, KEY_ESCAPE, 0);
    must_run("mkdir rescued");
    source_save(d->app, scratch_path("rescued/t.easel").text);
    run_for(d, 0.1, 10);
    must_run("cmp moved/pictures/a.png rescued/pictures/a.png");
}

APP_TEST(a_link_says_that_it_leaves_pictures_out) {
    strcpy(d->app->preferences.address, "https://example.com/easel.html");
    open_talk(d, "link", "`![](a.png)`");
    click(d, "share-menu");
    click(d, "share-menu:Copy link");
    assert_null(strstr(text_of(&d->app->tools.notice.text), "pictures"));
    open_talk(d, "link", "![](a.png)");
    click(d, "share-menu");
    click(d, "share-menu:Copy link");
    assert_contains(text_of(&d->app->tools.notice.text), "Its pictures are left out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_picture),
        cmocka_unit_test(a_gradient_is_drawn_wherever_it_is_defined_and_in_any_units),
        cmocka_unit_test(a_photograph_is_turned_upright),
        cmocka_unit_test(resizing_averages_areas),
        cmocka_unit_test(a_header_past_the_limit_is_refused),
        cmocka_unit_test(check_names_the_line_of_each_bad_picture),
        cmocka_unit_test(a_picture_shows_in_every_kind_of_render),
        app_unit_test(a_picture_follows_its_file),
        app_unit_test(a_dropped_picture_is_saved_beside_the_document),
        app_unit_test(a_dropped_picture_takes_the_place_of_a_missing_one),
        app_unit_test(a_picture_or_its_file_can_be_pasted),
        app_unit_test(a_paste_while_typing_keeps_the_words),
        app_unit_test(saving_elsewhere_takes_the_pictures_along),
        app_unit_test(a_draft_keeps_its_own_pictures),
        app_unit_test(a_link_says_that_it_leaves_pictures_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
