// PDFs, as poppler reads them.
#include "os/clock.h"
#include "support/driver.h"
#include "support/pictured.h"

#include <stdlib.h>
#include <string.h>

static int write_talk(void **state) {
    (void)state;
    make_photograph("photo.jpg", 6);
    must_run("%s flag.png", MAKE_FLAG);
    file_holding("talk.easel", "title: Décay\n"
                               "slides:\n"
                               "  - title: Half-life\n"
                               "    curves: [smoothstep, easeOutBack]\n"
                               "    notes: Mind the gap.\n"
                               "    body: |\n"
                               "      Each **frame** keeps a share.\n\n"
                               "      $$\\sqrt{\\frac{1}{2}} + \\alpha^{34}$$\n"
                               "    steps:\n"
                               "      - body: '`a = lerp(a, b, f);`'\n"
                               "      - body: '![](flag.png)'\n"
                               "        notes: Now the flag.\n"
                               "  - {title: Photograph, scene: none, body: '![](photo.jpg)'}\n"
                               "  - {title: Again, scene: none, body: '![](photo.jpg) ![](flag.png)'}\n");
    return 0;
}

static int pages_of(const char *name) {
    return (int)strtol(must_run("pdfinfo %s | sed -n 's/^Pages://p'", name), NULL, 10);
}

TEST(it_has_a_page_a_slide_and_its_text_can_be_selected) {
    must_run("easel render talk.easel -o talk.pdf");
    assert_int_equal(pages_of("talk.pdf"), 3);
    assert_contains(must_run("pdfinfo talk.pdf"), "Décay");
    assert_contains(must_run("pdfinfo talk.pdf"), "960 x 540 pts");
    const char *text = must_run("pdftotext -l 1 talk.pdf -");
    static const char *const parts[] = {
        "Half-life", "Each frame keeps a share.", "a = lerp(a, b, f);", "√", "𝛼", "34", "easeOutBack"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(text, parts[i]);
    assert_null(strstr(must_run("pdftotext talk.pdf - && cat talk.pdf | tr -d '\\0'"), "Now the flag"));
    assert_string_equal(must_run("pdffonts talk.pdf | awk 'NR > 2 && $(NF-4) != \"yes\"'"), "");
    must_run("easel render talk.easel --slide 2 -o two.pdf");
    assert_int_equal(pages_of("two.pdf"), 1);
    assert_contains(must_run("pdftotext two.pdf -"), "Photograph");
}

TEST(steps_and_notes_are_added_on_request) {
    must_run("easel render talk.easel --step all --notes -o steps.pdf");
    assert_int_equal(pages_of("steps.pdf"), 5);
    assert_contains(must_run("pdftotext -l 1 steps.pdf -"), "Mind the gap.");
    assert_null(strstr(must_run("pdftotext -l 1 steps.pdf -"), "lerp"));
    assert_contains(must_run("pdftotext -f 2 -l 2 steps.pdf -"), "lerp");
    assert_contains(must_run("pdftotext -f 3 -l 3 steps.pdf -"), "Now the flag.");
    const char *text = must_run("easel render talk.easel --notes -o notes.pdf && pdftotext notes.pdf -");
    assert_true(strstr(text, "Mind the gap.") && strstr(text, "Now the flag."));
    assert_contains(must_run("! easel render talk.easel --step all -o a.png 2>&1"),
                    "--step all is for a PDF");
}

// So the graphs are vectors too.
TEST(its_only_images_are_the_pictures_each_stored_once) {
    must_run("easel render talk.easel -o talk.pdf");
    assert_string_equal(
        must_run(
            "pdfimages -list talk.pdf | awk 'NR > 2 { print $4, $5, $9, $11 }' | sort -u | cut -d ' ' -f 1-3"),
        "240 120 image\n240 120 jpeg\n");
    must_run("pdfimages -j -f 2 -l 2 talk.pdf got && cmp got-000.jpg plain.jpg");
}

static Image *read_picture(const char *name) {
    Image *image = picture_file_read(scratch_path("").text, name, NULL);
    assert_true(image && decoding_end(decoding_start(image), name, NULL));
    return image;
}

// The share of 4 by 4 blocks that are clearly apart: two rasterisers never draw text alike. The last two
// rows are left out, since a page has no bar of progress.
static double difference(const char *first, const char *second) {
    Image *a = read_picture(first), *b = read_picture(second);
    assert_true(a->bitmap.width == b->bitmap.width && a->bitmap.height == b->bitmap.height);
    const Bitmap x = bitmap_resized(&a->bitmap, 320, 180), y = bitmap_resized(&b->bitmap, 320, 180);
    int apart = 0;
    for (size_t i = 0; i < bitmap_bytes(&x) / 180 * 178; i++)
        apart += abs(x.pixels[i] - y.pixels[i]) > 64;
    free(x.pixels);
    free(y.pixels);
    image_release(a);
    image_release(b);
    return apart / (3.0 * 320 * 180);
}

static void assert_looks_like_png(const char *what) {
    must_run("easel render %s -o page.pdf && easel render %s --size 1280x720 -o page.png && "
             "pdftoppm -r 96 -png -singlefile page.pdf read",
             what, what);
    assert_near(difference("page.png", "read.png"), 0, 0.002);
}

TEST(a_page_looks_like_the_slide_without_its_controls) {
    assert_looks_like_png("talk.easel --slide 1 --theme dark");
    assert_looks_like_png("talk.easel --slide 2 --theme light");
    static const char *const scenes[] = {"smoothing", "drive", "particles"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        must_run("echo 'slides: [{scene: %s, curves: [t^2], controls: hidden}]' > scene.easel", scenes[i]);
        assert_looks_like_png("scene.easel --theme dark");
    }
}

TEST(a_handout_has_no_dead_controls) {
    const char *text = must_run("easel render --scene suspension -o vans.pdf && pdftotext vans.pdf -");
    assert_contains(text, "Compression");
    assert_null(strstr(text, "Drop"));
    assert_null(strstr(must_run("easel render --scene drive -o car.pdf && pdftotext car.pdf -"), "Laden"));
}

// The least green among the pixels between two shares of the height.
static int darkest(const Bitmap *bitmap, double top, double bottom) {
    const size_t row = bitmap_bytes(bitmap) / (size_t)bitmap->height, pixel = row / (size_t)bitmap->width;
    int least = 255;
    for (size_t at = row * (size_t)(top * bitmap->height); at < row * (size_t)(bottom * bitmap->height);
         at += pixel)
        least = bitmap->pixels[at + 1] < least ? bitmap->pixels[at + 1] : least;
    return least;
}

TEST(a_derivation_is_whole_on_one_white_page) {
    file_holding("derive.easel", "slides:\n"
                                 "- scene: none\n"
                                 "  body: $$111$$\n"
                                 "  steps: [{replace: $$222$$}, {body: $$333$$}]\n");
    const char *text =
        must_run("easel render derive.easel -o derive.pdf && pdftotext derive.pdf - | tr -d ' \\n\\f'");
    assert_string_equal(text, "111222333");
    must_run("pdftoppm -r 96 -png -singlefile derive.pdf derive");
    Image *page = read_picture("derive.png");
    assert_int_equal(darkest(&page->bitmap, 0.8, 1), 255);
    // Only the first formula is this high, and it is in the full ink of the light theme, 14181f.
    assert_int_equal(darkest(&page->bitmap, 0, 0.3), 0x18);
    image_release(page);
    assert_null(
        strstr(must_run("easel render derive.easel --step 2 -o step.pdf && pdftotext step.pdf -"), "111"));
}

TEST(steps_that_one_page_cannot_hold_get_a_page_each) {
    must_run(
        "(echo 'slides:\n- scene: none\n  body: $$0$$\n  steps:'; seq -f '  - replace: $$%%g$$' 101 130; "
        "echo '- {scene: drive, steps: [{scene: paths}]}') > long.easel");
    must_run("easel render long.easel -o long.pdf");
    assert_int_equal(pages_of("long.pdf"), 31 + 2);
    assert_contains(must_run("pdftotext -f 31 -l 31 long.pdf -"), "130");
}

TEST(other_scripts_can_be_selected) {
    file_holding("scripts.easel", "slides: [{title: 'שלום עולם', caption: 'Plain, 缓动曲线'}]");
    const char *text = must_run(
        "easel render scripts.easel --font /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "
        "--font /usr/share/fonts/truetype/wqy/wqy-microhei.ttc -o scripts.pdf && pdftotext scripts.pdf -");
    assert_contains(text, "שלום עולם");
    assert_contains(text, "Plain, 缓动曲线");
}

TEST(a_failure_leaves_no_file) {
    assert_contains(must_run("! easel render talk.easel -o nowhere/a.pdf 2>&1"),
                    "cannot write nowhere/a.pdf");
    assert_contains(
        must_run("echo old > full.pdf && (ulimit -f 4; ! easel render talk.easel -o full.pdf 2>&1) && "
                 "grep -q old full.pdf && ! ls | grep part"),
        "cannot write full.pdf");
}

#ifdef __linux__
TEST(a_broken_library_stops_only_what_needs_it) {
    must_run("mkdir broken && touch broken/libcairo.so.2 broken/libSDL2_image-2.0.so.0 && "
             "LD_LIBRARY_PATH=broken easel render -o fine.png");
    assert_contains(must_run("! LD_LIBRARY_PATH=broken easel render -o none.pdf 2>&1 && ! ls none.pdf* 2>&1"),
                    "PDFs need libcairo.so.2");
    assert_contains(must_run("! LD_LIBRARY_PATH=broken easel check talk.easel 2>&1"),
                    "pictures need libSDL2_image");
}
#endif

// Returns the notice.
static const char *save_from_menu(Driver *d, const char *item, const char *name) {
    click(d, "share-menu");
    click(d, item);
    type(d, name);
    key(d, KEY_ENTER, 0);
    while (d->host.pdf)
        run_for(d, 0.1, 10);
    return text_of(&d->app->tools.notice.text);
}

APP_TEST(the_share_menu_saves_one) {
    const Path talk = scratch_path("talk.easel");
    send(d, (Event){EVENT_DROP_FILE, .text = talk.text});
    assert_string_equal(save_from_menu(d, "share-menu:Save as PDF, a page a step…", "menu.pdf"),
                        "Saved menu.pdf.");
    assert_int_equal(pages_of("menu.pdf"), 5);
    assert_contains(must_run("pdfimages -list menu.pdf"), "jpeg");
    assert_contains(save_from_menu(d, "share-menu:Save as PDF…", "plain.pdf"),
                    "Each demo is at its last step");
    const Path words = file_holding("words.easel", "slides: [{scene: none, body: a, steps: [{body: b}]}]");
    send(d, (Event){EVENT_DROP_FILE, .text = words.text});
    assert_string_equal(save_from_menu(d, "share-menu:Save as PDF…", "words.pdf"), "Saved words.pdf.");
}

static bool choose_dotted_name(Request *request) {
    text_set(&request->reply.path, scratch_path("handout v1.2").text);
    return true;
}

APP_TEST(a_dotted_name_from_the_systems_dialog_gets_its_ending_and_replaces_nothing) {
    static const char *const notices[] = {"Saved handout v1.2.pdf.", "handout v1.2.pdf is there already"};
    d->host.choose = choose_dotted_name;
    for (size_t i = 0; i < COUNT_OF(notices); i++) {
        click(d, "share-menu");
        click(d, "share-menu:Save as PDF…");
        while (d->host.pdf)
            run_for(d, 0.1, 10);
        assert_contains(text_of(&d->app->tools.notice.text), notices[i]);
    }
}

// Once with every task put off over many frames, and once with the pages written on a thread.
APP_TEST(a_paced_window_saves_the_same_pages) {
    const Path talk = scratch_path("talk.easel");
    send(d, (Event){EVENT_DROP_FILE, .text = talk.text});
    must_run("easel render talk.easel -o whole.pdf && pdftoppm -r 30 whole.pdf > whole.ppm");
    for (int has_threads = 0; has_threads <= 1; has_threads++) {
        if (has_threads)
            app_pace(d->app, clock_seconds, true);
        else
            hurry(d, 2);
        save_from_menu(d, "share-menu:Save as PDF…", "paced.pdf");
        must_run("pdftoppm -r 30 paced.pdf | cmp - whole.ppm && test -s whole.ppm && rm paced.pdf");
    }
}

APP_TEST(quitting_waits_for_it) {
    send(d, (Event){EVENT_DROP_FILE, .text = scratch_path("talk.easel").text});
    hurry(d, 2);
    click(d, "share-menu");
    click(d, "share-menu:Save as PDF…");
    type(d, "last.pdf");
    key(d, KEY_ENTER, 0);
    assert_non_null(d->host.pdf);
    send(d, (Event){EVENT_CLOSE});
    for (int frames = 0; frames < 100000 && !d->output->has_quit; frames++)
        run_for(d, 0.1, 10);
    assert_true(d->output->has_quit);
    assert_int_equal(pages_of("last.pdf"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_a_page_a_slide_and_its_text_can_be_selected),
        cmocka_unit_test(steps_and_notes_are_added_on_request),
        cmocka_unit_test(its_only_images_are_the_pictures_each_stored_once),
        cmocka_unit_test(a_page_looks_like_the_slide_without_its_controls),
        cmocka_unit_test(a_handout_has_no_dead_controls),
        cmocka_unit_test(a_derivation_is_whole_on_one_white_page),
        cmocka_unit_test(steps_that_one_page_cannot_hold_get_a_page_each),
        cmocka_unit_test(other_scripts_can_be_selected),
        cmocka_unit_test(a_failure_leaves_no_file),
#ifdef __linux__
        cmocka_unit_test(a_broken_library_stops_only_what_needs_it),
#endif
        app_unit_test(a_paced_window_saves_the_same_pages),
        app_unit_test(a_dotted_name_from_the_systems_dialog_gets_its_ending_and_replaces_nothing),
        app_unit_test(the_share_menu_saves_one),
        app_unit_test(quitting_waits_for_it),
    };
    return cmocka_run_group_tests(tests, write_talk, NULL);
}
