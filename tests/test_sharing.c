// Links, shared pages and the Share menu.
#include "app/share/link.h"
#include "app/share/packing.h"
#include "app/share/share.h"
#include "base/encoding.h"
#include "support/driver.h"
#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define TALK                                                                                                 \
    "title: </script>Talk\nslides:\n- {title: </script><b>One, notes: Secret, curves: [t^2]}\n- {title: Two, curves: [t^3, t^4], reveal: on}\n"

static const char PAGE[] =
    "<p>EASEL_ is not it<script type=\"text/plain\" id=\"easel-link\">EASEL_LINK</script>end";

static void visit(Driver *d, const char *folder, const char *fragment) {
    start_with(d, (const char *[]){"t", NULL});
    d->app->host = (HostTraits){.is_browser = true,
                                .address = "https://example.org/e.html",
                                .page = {(const unsigned char *)PAGE, sizeof PAGE - 1}};
    link_open(d->app, scratch_path(folder).text, fragment);
    host_settle(&d->host);
    run_for(d, 0.2, 10);
}

static void share(Driver *d, const char *item) {
    click(d, "share-menu");
    click(d, ui_format(&d->app->ui, "share-menu:%s", item));
}

static Text copied_fragment(const Driver *d) {
    Text fragment = {0};
    const char *start = strchr(text_of(&d->clipboard), '#');
    assert_non_null(start);
    text_append_bytes(&fragment, start, strcspn(start, "\""));
    return fragment;
}

APP_TEST(links_can_be_typed_by_hand) {
    new_folder("typed/");
    visit(d, "typed/", "#curve=ease&curve=A%20+%20t*(1-t)&scene=edit");
    assert_true(has_control(d, "canvas") && !is_presenting(d));
    assert_string_equal(card_text(d, 'B'), "A + t*(1-t)");
    visit(d, "typed/", "#lesson=smoothing&slide=2&present&theme=light");
    assert_true(slide_number(d) == 2 && is_presenting(d) && is_light(d));
    visit(d, "typed/", "scene=smoothing&view=zeno&utm_source=mail");
    assert_true(setting(d, "view") == 3 && shows(d, "utm_source"));
}

APP_TEST(a_bad_link_names_its_fault_and_opens_the_readers_own_work) {
    static const char *const cases[][2] = {{"#curve=t%5E", "in the curve"},
                                           {"#lesson=none", "no lesson"},
                                           {"#lesson=shaping&slide=0", "slide must"},
                                           {"#scene=nope", "no scene"},
                                           {"#w=2", "w must"},
                                           {"#overlay=maybe", "overlay must"},
                                           {"#doc=", "cut short"},
                                           {"#doc=AAAAAAAA", "changed"}};
    new_folder("bad/");
    file_holding("bad/workspace-1.easel", "slides: [{curves: [t^9]}]");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        visit(d, "bad/", cases[i][0]);
        assert_true(shows(d, "The link did not open") && shows(d, cases[i][1]));
        assert_string_equal(card_text(d, 'A'), "t^9");
    }
}

// From Python: base64.urlsafe_b64encode(zlib.compress(b"slides: [{curves: [t^5]}]")).
#define PACKED "eJwrzslMSS22UoiuTi4tKgOzSuJMY2tjAXq6CUA="

TEST(packing_is_zlib_in_base_64_and_no_cut_goes_unnoticed) {
    ShareLink link;
    assert_true(link_read("doc=" PACKED ").", &link, NULL));
    assert_string_equal(document_slide(&link.document, 0)->cards[0].text, "t^5");
    Text fragment = {0};
    assert_true(link_write(&link, true, &fragment, NULL));
    link_free(&link);
    for (size_t length = fragment.length; length-- > strlen("doc");) {
        text_truncate(&fragment, length);
        assert_false(link_read(fragment.bytes, &link, NULL));
    }
    text_free(&fragment);
}

TEST(a_link_that_inflates_past_the_limit_is_stopped_there) {
    Text spaces = {0}, packed = {0}, bytes = {0};
    for (int i = 0; i < 3000; i++)
        text_append_format(&spaces, "%1000s", "");
    pack_bytes(&spaces, &packed);
    Error error;
    assert_false(unpack_bytes(packed.bytes, 1, &bytes, &error));
    assert_contains(error.message, "limit of 1 MiB");
    assert_in_range(bytes.length, 1 << 20, (1 << 20) + (1 << 14));
    text_free(&spaces);
    text_free(&packed);
    text_free(&bytes);
}

APP_TEST(a_link_leaves_the_readers_work_alone_and_keeps_changes_of_its_own) {
    new_folder("reader/");
    const Path own = file_holding("reader/workspace-1.easel", "slides: [{curves: [t^9]}]");
    visit(d, "reader/", "#lesson=shaping");
    key(d, KEY_PAGE_DOWN, 0);
    run_for(d, 3, 10);
    Run listing = run_shell("ls \"$EASEL_SCRATCH\"/reader | grep -c 'easel$'");
    assert_string_equal(text_of(&listing.out), "1\n");
    run_free(&listing);
    visit(d, "reader/", "#curve=t%5E2");
    enter_text(d, "text-A", "t^7");
    run_for(d, 3, 10);
    visit(d, "reader/", "#curve=t%5E2");
    assert_string_equal(card_text(d, 'A'), "t^7");
    share(d, "Start again");
    assert_string_equal(card_text(d, 'A'), "t^2");
    assert_file_holds(scratch_path("reader/untitled, draft 1.easel"), "t^7");
    visit(d, "reader/", "");
    assert_string_equal(card_text(d, 'A'), "t^9");
    assert_file_holds(own, "slides: [{curves: [t^9]}]");
}

APP_TEST(a_new_document_in_a_links_tab_does_not_take_the_links_place) {
    new_folder("onward/");
    visit(d, "onward/", "#curve=t%5E2");
    files_new(d->app);
    run_for(d, 0.1, 10);
    enter_text(d, "text-A", "t^7");
    run_for(d, 3, 10);
    visit(d, "onward/", "#curve=t%5E2");
    assert_string_equal(card_text(d, 'A'), "t^2");
    enter_text(d, "text-A", "t^8");
    run_for(d, 3, 10);
    assert_file_holds(scratch_path("onward/untitled, draft 1.easel"), "t^7");
}

APP_TEST(a_link_to_a_lesson_names_it_until_it_is_changed) {
    d->app->preferences = (Preferences){.scale = 1, .address = "https://example.org/"};
    source_open_lesson(d->app, lesson_find("levers"), NULL);
    presenter_set_mode(d->app, MODE_EDITING);
    run_for(d, 0.1, 10);
    share(d, "Copy link");
    assert_string_equal(text_of(&d->clipboard), "https://example.org/#read&lesson=levers");
    slide_set_words(&d->app->slide, WORDS_TITLE, "Mine");
    share(d, "Copy link");
    assert_true(text_starts_with(text_of(&d->clipboard), "https://example.org/#read&doc="));
}

APP_TEST(opening_a_saved_page_says_how_to_edit_it) {
    send(d,
         (Event){EVENT_DROP_FILE, .text = file_holding("sent.html", "<!doctype html><title>x</title>").text});
    assert_true(shows(d, "sent.html is a web page"));
}

APP_TEST(the_desktop_asks_once_where_links_lead) {
    start_with_document(d, TALK);
    key(d, KEY_PAGE_DOWN, 0);
    share(d, "Copy link");
    assert_tidy(d);
    enter_text(d, "address", "my page");
    assert_true(shows(d, "An address looks like") && d->clipboard.length == 0);
    enter_text(d, "address", " example.org/e.html#old ");
    assert_true(text_starts_with(text_of(&d->clipboard), "https://example.org/e.html#slide=2&doc="));
    Text fragment = copied_fragment(d);
    new_folder("sent/");
    visit(d, "sent/", fragment.bytes);
    assert_true(slide_number(d) == 2 && title_has(d, "</script>Talk") && !title_has(d, "edited"));
    key(d, KEY_PAGE_UP, 0);
    assert_true(shows(d, "Secret"));
    text_free(&fragment);
}

APP_TEST(an_embedded_slide_is_live_and_nothing_else) {
    new_folder("embed/");
    visit(d, "embed/", "#lesson=shaping&slide=3&embed");
    const KeyCode keys[] = {KEY_ESCAPE, KEY_PAGE_DOWN, KEY_END, '2', KEY_ENTER, 'c', '/'};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        key(d, keys[i], 0);
    assert_true(is_presenting(d) && slide_number(d) == 3 && has_control(d, "play"));
    assert_false(shows(d, "3 / ") || has_control(d, "advance") || has_control(d, "leave:talk"));
}

APP_TEST(a_saved_page_holds_the_talk_as_text_and_its_notes_only_if_asked) {
    new_folder("page/");
    for (int with_notes = 0; with_notes < 2; with_notes++) {
        visit(d, "page/", "");
        const Path talk = file_holding("page/talk.easel", TALK),
                   page = scratch_path(with_notes ? "page/b.html" : "page/a.html");
        send(d, (Event){EVENT_DROP_FILE, .text = talk.text});
        share(d, with_notes ? "Save as a web page, with the notes…" : "Save as a web page…");
        enter_text(d, "file-name", page.text);
        Run run = run_shell(
            "sed -n 's|^<p>EASEL_ is not it<script [^>]*>\\([-_=\\&a-zA-Z0-9]*\\)</script>end$|\\1|p' '%s'",
            page.text);
        visit(d, "page/", text_of(&run.out));
        run_free(&run);
        assert_true(is_presenting(d) && shows(d, "</script><b>One"));
        assert_contains(d->output->words.bytes, "Slide 1 of 2. </script><b>One");
        assert_tidy(d);
        click(d, "advance");
        click(d, "retreat");
        click(d, "leave:talk");
        if (with_notes)
            click(d, "show-notes");
        assert_true(!is_presenting(d) && shows(d, "Secret") == with_notes);
    }
}

APP_TEST(a_browser_is_offered_only_what_it_can_do) {
    new_folder("browser/");
    visit(d, "browser/", "");
    click(d, "file-menu");
    assert_true(shows(d, "Alt+N") && !shows(d, "Quit"));
    key(d, KEY_ESCAPE, 0);
    share(d, "Save a clip…");
    click(d, "clip-format:MP4");
    click(d, "clip-save");
    assert_true(shows(d, "Save a GIF") && !has_control(d, "file-name"));
}

APP_TEST(with_reduced_motion_each_slide_opens_paused) {
    start_with_document(d, TALK);
    d->app->host.prefers_reduced_motion = true;
    key(d, KEY_PAGE_DOWN, 0);
    run_for(d, 5, 10);
    assert_true(isinf(d->output->ui->wake_in));
    key(d, ' ', 0);
    assert_near(d->output->ui->wake_in, 0, 0);
}

APP_TEST(every_lesson_slide_can_be_read_on_an_upright_phone) {
    for (size_t i = 0; i < LESSON_COUNT; i++) {
        char link[64];
        snprintf(link, sizeof link, "#present&lesson=%s", LESSONS[i].name);
        visit(d, "phone", link);
        d->density = 3;
        resize(d, 3 * 390, 3 * 700);
        // Body text is then over 9 CSS pixels.
        assert_true(TEXT_BODY * 390 / d->app->ui.window.w > 9);
        for (size_t clicks = 0; slide_number(d) < app_slide_count(d->app); clicks++) {
            assert_true(clicks < 1000);
            assert_tidy(d);
            click(d, "advance");
        }
    }
}

#define SET                                                                                                                                \
    "title: Acme\nslides:\n- curves:\n  - {name: slide in, curve: 'cubic-bezier(0.2, 0.9, 0.3, 1.2)', duration: 320ms, specimen: modal}\n" \
    "  - {name: drawer, curve: 'spring(260, 18)'}\n  - {name: exit, curve: ease-in, duration: 150ms}\n  - t^2\n"

APP_TEST(a_shared_set_opens_on_a_sheet_that_copies_each_motion_for_each_platform) {
    visit(d, "spec", "");
    start_with_document(d, SET);
    d->app->host.is_browser = true;
    d->app->host.address = "https://example.org/e.html";
    share(d, "Spec sheet of the motions");
    assert_true(shows(d, "1 curve is left out"));
    click(d, "spec-link");
    Text fragment = copied_fragment(d);
    visit(d, "spec", fragment.bytes);
    text_free(&fragment);
    assert_true(shows(d, "Acme") && shows(d, "slide in") && shows(d, "320 ms") && shows(d, "Discard"));
    assert_contains(d->output->words.bytes, "exit, 150 ms");
    assert_tidy(d);
    click(d, "spec-1:swiftui");
    assert_contains(d->clipboard.bytes, ".timingCurve(0.2, 0.9, 0.3, 1.2, duration: 0.32)");
    click(d, "spec-2:motion");
    assert_contains(d->clipboard.bytes, "stiffness: 260, damping: 18");
    assert_null(strstr(d->clipboard.bytes, "slideIn"));
    click(d, "spec-0:css-variables");
    assert_contains(d->clipboard.bytes, "--duration-slide-in: 320ms");
    assert_contains(d->clipboard.bytes, "--duration-exit: 150ms");

    // Keys that would change the document unseen do nothing.
    key(d, KEY_DELETE, 0);
    assert_string_equal(card_order(d), "ABCD");
    d->density = 3;
    resize(d, 3 * 390, 3 * 700);
    assert_false(has_control(d, "spec-3:flutter") && place(d, "spec-3:flutter").h > 0);
    tab_to(d, "spec-3:flutter");
    click(d, "spec-3:flutter");
    assert_contains(d->clipboard.bytes, "milliseconds: 150");
    key(d, KEY_ESCAPE, 0);
    assert_true(has_control(d, "share-menu"));
}

APP_TEST(a_link_owns_up_to_notes_that_only_a_step_has) {
    start_with_document(d, "slides: [{title: One, curves: [t], steps: [{notes: Private}]}]");
    d->app->host = (HostTraits){.is_browser = true, .address = "https://example.org/e.html"};
    share(d, "Copy link");
    assert_contains(text_of(&d->app->tools.notice.text), "its notes too");
}

APP_TEST(a_sheets_buttons_line_up_and_an_untitled_one_is_saved_as_motions) {
    start_with_document(d, "slides: [{curves: [{name: a, curve: t}]}]");
    d->app->host.page = (Embedded){(const unsigned char *)"page", 4};
    share(d, "Spec sheet of the motions");
    const Rect second = place(d, "spec-1:tailwind"), below = place(d, "spec-1:flutter");
    assert_true(below.y > second.y && below.x == second.x && below.w == second.w);
    click(d, "spec-save");
    assert_true(shows(d, "motions.html"));
}

APP_TEST(a_sheet_of_a_set_with_a_clash_says_so) {
    start_with_document(d, "slides:\n- curves: [{name: a, curve: t}]\n- curves: [{name: a, curve: t^2}]\n");
    share(d, "Spec sheet of the motions");
    assert_true(shows(d, "There is no sheet to show"));
    assert_false(has_control(d, "spec-save"));
}

// A browser's storage for a link is named after these bytes, so they must stay those of zlib's one call.
TEST(a_long_document_is_packed_as_zlib_packs_it_at_once) {
    Text text = {0}, packed = {0}, wanted = {0};
    for (uint64_t i = 0; i < 20000; i++)
        text_append_format(&text, "%d, ", (int)(1000 * random_unit(3, i)));
    pack_bytes(&text, &packed);
    uLongf size = compressBound(text.length);
    Bytef *deflated = memory_new(size, 1);
    assert_int_equal(compress2(deflated, &size, (const Bytef *)text.bytes, text.length, Z_BEST_COMPRESSION),
                     Z_OK);
    encoding_append_base64(&wanted, deflated, size);
    text_truncate(&wanted, strcspn(wanted.bytes, "="));
    for (char *at = wanted.bytes; (at = strpbrk(at, "+/"));)
        *at = *at == '+' ? '-' : '_';
    assert_true(strcmp(packed.bytes, wanted.bytes) == 0);
    free(deflated);
    text_free(&text);
    text_free(&packed);
    text_free(&wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_document_is_packed_as_zlib_packs_it_at_once),
        app_unit_test(links_can_be_typed_by_hand),
        app_unit_test(a_bad_link_names_its_fault_and_opens_the_readers_own_work),
        cmocka_unit_test(packing_is_zlib_in_base_64_and_no_cut_goes_unnoticed),
        cmocka_unit_test(a_link_that_inflates_past_the_limit_is_stopped_there),
        app_unit_test(a_link_leaves_the_readers_work_alone_and_keeps_changes_of_its_own),
        app_unit_test(a_new_document_in_a_links_tab_does_not_take_the_links_place),
        app_unit_test(a_link_to_a_lesson_names_it_until_it_is_changed),
        app_unit_test(opening_a_saved_page_says_how_to_edit_it),
        app_unit_test(the_desktop_asks_once_where_links_lead),
        app_unit_test(an_embedded_slide_is_live_and_nothing_else),
        app_unit_test(a_saved_page_holds_the_talk_as_text_and_its_notes_only_if_asked),
        app_unit_test(a_browser_is_offered_only_what_it_can_do),
        app_unit_test(with_reduced_motion_each_slide_opens_paused),
        app_unit_test(every_lesson_slide_can_be_read_on_an_upright_phone),
        app_unit_test(a_shared_set_opens_on_a_sheet_that_copies_each_motion_for_each_platform),
        app_unit_test(a_link_owns_up_to_notes_that_only_a_step_has),
        app_unit_test(a_sheets_buttons_line_up_and_an_untitled_one_is_saved_as_motions),
        app_unit_test(a_sheet_of_a_set_with_a_clash_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
