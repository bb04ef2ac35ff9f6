// Motions: a card's name and duration, in documents, in the set, in the window and in the library.
#include "app/workspace/storage.h"
#include "doc/file/document_writer.h"
#include "doc/motion_set.h"
#include "formats/import.h"
#include "os/file.h"
#include "support/driver.h"
#include "support/program.h"

#include <string.h>

#define DRAWER "spring(duration=0.5, bounce=0.2)"

// The last millisecond at which that spring is a thousandth from its target, from the closed form.
static double drawer_seconds(void) {
    const double zeta = 0.8, omega = 4 * PI, damped = omega * sqrt(1 - zeta * zeta);
    int last = 0;
    for (int tenth = 0; tenth < 20000; tenth++) {
        const double t = tenth / 1e4;
        if (fabs(exp(-zeta * omega * t) * (cos(damped * t) + zeta * omega / damped * sin(damped * t))) >
            0.001)
            last = tenth;
    }
    return round(last / 10.0) / 1000;
}

static DocumentFile must_read(const char *yaml) {
    DocumentFile file;
    Error error;
    if (!document_read("set.easel", yaml, strlen(yaml), &file, &error))
        fail_msg("%s in\n%s", error.message, yaml);
    return file;
}

static bool gather(const Document *document, MotionSet *set, Error *error) {
    return motion_set_gather(set, document, 0, document_slide(document, 0), error);
}

static void assert_duration(const Slide *slide, char letter, double seconds, DurationSource source) {
    assert_near(slide_card_duration(slide, letter).seconds, seconds, 1e-12);
    assert_int_equal(slide_card_duration(slide, letter).source, source);
}

// These files stay as they are for good: every later release must read them.
TEST(a_set_of_version_2_opens) {
    Text bytes = {0};
    assert_true(file_read("tests/fixtures/motions-v2.easel", 1, &bytes, NULL));
    DocumentFile file = must_read(bytes.bytes);
    const Slide *first = document_slide(&file.document, 0), *second = document_slide(&file.document, 1);
    assert_false(file.has_broken_curve);
    assert_string_equal(first->cards[0].specimen, "toast");
    assert_duration(first, 'A', 0.32, DURATION_OWN);
    assert_duration(first, 'B', drawer_seconds(), DURATION_SPRING);
    assert_duration(first, 'C', 1.2, DURATION_SLIDE);
    assert_duration(second, 'C', 0.2, DURATION_OWN);
    assert_duration(second, 'A', 0.8, DURATION_SLIDE);
    MotionSet set;
    assert_true(gather(&file.document, &set, NULL));
    static const char *const names[] = {"enter", "drawer", "slide in: \"é\"", "quick spring"};
    assert_int_equal(set.motions.count, COUNT_OF(names));
    assert_int_equal(motion_set_count(&file.document, 0, first), COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(set.motions.items[i].name, names[i]);
    assert_string_equal(set.motions.items[2].text, "mix(spring(260, 18), t, 0.5)");
    assert_int_equal(set.unnamed_count, 1);
    motion_set_free(&set);
    document_file_free(&file);

    StoredSettings settings = {0};
    text_clear(&bytes);
    assert_true(file_read("tests/fixtures/settings-durations-v1.yaml", 1, &bytes, NULL) &&
                settings_read("settings.yaml", bytes.bytes, bytes.length, &settings, NULL) == SETTINGS_WHOLE);
    assert_near(kept_find(&settings.kept, "toast")->duration, 0.22, 0);
    assert_near(kept_find(&settings.kept, "drawer")->duration, 0, 0);
    kept_free(&settings.kept);
    recent_free(&settings.recent);
    text_free(&bytes);
}

TEST(a_spring_of_version_1_plays_as_it_did_and_still_does_once_saved) {
    DocumentFile old = must_read("easel: 1\nslides:\n- {scene: preview, curves: ['" DRAWER "']}\n"
                                 "- {duration: 2, curves: ['" DRAWER "']}\n- {curves: ['" DRAWER "']}\n");
    Text text = {0};
    assert_true(document_write(&old.document, NULL, &text, NULL));
    DocumentFile saved = must_read(text.bytes);
    assert_duration(document_slide(&saved.document, 0), 'A', 1.2, DURATION_SLIDE);
    assert_duration(document_slide(&saved.document, 1), 'A', 2, DURATION_SLIDE);
    assert_duration(document_slide(&saved.document, 2), 'A', drawer_seconds(), DURATION_SPRING);
    assert_near(slide_timing(document_slide(&saved.document, 2)).duration, 1.2, 0);
    document_file_free(&old);
    document_file_free(&saved);
    text_free(&text);
}

TEST(motions_are_read_as_they_were_meant_or_refused_by_name) {
    DocumentFile file =
        must_read("slides:\n- curves:\n  - {Name: a, curve: spring(zeta=0.5, omega=10), duration: 0.3}");
    assert_string_equal(document_slide(&file.document, 0)->cards[0].text, "spring(zeta=0.5, omega=10)");
    assert_duration(document_slide(&file.document, 0), 'A', 0.3, DURATION_OWN);
    document_file_free(&file);
    static const char *const cases[][2] = {
        {"{name: a}", ":1: the motion 'a' needs a curve"},
        {"{name: a, curve: t, duration: 320}", "whether the duration is 320ms or 320s"},
        {"{name: a, curve: t, duration: -1ms}", "duration must be a number"},
        {"{name: a, curve: t, duraton: 1}", "did you mean duration?"},
        {"{name: a, curve: t, letter: Z}", "one of A to H"},
        {"t, {curve: t, letter: A}", "two curves have the letter A"}};
    Text yaml = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        text_clear(&yaml);
        text_append_format(&yaml, "slides: [{curves: [%s]}]", cases[i][0]);
        assert_false(document_read("set.easel", yaml.bytes, yaml.length, &file, &error));
        assert_contains(error.message, cases[i][1]);
    }
    text_free(&yaml);
}

TEST(two_motions_that_differ_under_one_name_are_no_set) {
    static const char *const cases[][2] = {
        {"slides: [{curves: [{name: a, curve: t}]}, {curves: [{name: a, curve: t^2}]}]",
         "have different curves"},
        {"slides: [{curves: [{name: a, curve: t}, {name: a, curve: linear, duration: 1}]}]",
         "1200 and 1000 ms"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        DocumentFile file = must_read(cases[i][0]);
        MotionSet set;
        Error error;
        assert_false(gather(&file.document, &set, &error));
        assert_contains(error.message, cases[i][1]);
        motion_set_free(&set);
        document_file_free(&file);
    }
}

static Slide random_motions(uint64_t seed) {
    static const char *const names[] = {"enter", "slide in", "slide-in", "Slide In", "a.b",   "$value",
                                        "{x}",   "é \"ü\"",  "2x",       "duration", "easing"};
    static const char *const texts[] = {"ease",     "t^2",           DRAWER,           "wobbly",
                                        "steps(4)", "easeOutBounce", "mix(ease, t, w)"};
    const size_t name_count = COUNT_OF(names), text_count = COUNT_OF(texts);
    Slide slide = slide_empty();
    for (uint64_t i = 0; i <= seed % MAX_CARDS; i++) {
        const char letter = slide_add(&slide, texts[(size_t)(random_unit(seed, 3 * i) * (double)text_count)]);
        slide_set_name(&slide, letter, names[(seed + i) % name_count]);
        if (random_unit(seed, 3 * i + 1) < 0.6)
            slide_set_duration(&slide, letter, pow(10, 3 * random_unit(seed, 3 * i + 2) - 2));
    }
    return slide;
}

TEST(names_and_durations_come_back_through_tokens) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        Slide slide = random_motions(seed), back = slide_empty();
        MotionSet set;
        Export export;
        Import import;
        assert_true(motion_set_gather(&set, NULL, 0, &slide, NULL));
        const ExportRequest request = {motion_set_sources(&set), set.motions.count, .with_duration = true};
        assert_true(export_run(export_target_find("tokens"), &request, &export, NULL));
        assert_true(
            import_file(file_holding("set.tokens.json", export.text.bytes).text, false, &import, NULL));
        assert_int_equal(import.curves.count, set.motions.count);
        for (size_t i = 0; i < set.motions.count; i++) {
            const Motion *sent = &set.motions.items[i];
            const char letter = slide_add(&back, import.curves.items[i].text);
            slide_set_duration(&back, letter, import.curves.items[i].duration);
            assert_string_equal(import.curves.items[i].name, sent->name);
            assert_string_equal(import.curves.items[i].text, sent->text);
            assert_duration(&back, letter, sent->duration.seconds,
                            sent->duration.source == DURATION_SPRING ? DURATION_SPRING : DURATION_OWN);
        }
        import_free(&import);
        export_free(&export);
        motion_set_free(&set);
        slide_free(&slide);
        slide_free(&back);
    }
}

APP_TEST(a_spring_has_its_own_speed_until_it_is_stretched_on_purpose) {
    const Slide *slide = &d->app->slide;
    key(d, '2', 0);
    enter_text(d, "name-A", "  drawer ");
    enter_text(d, "duration-A", "0.32s");
    enter_text(d, "text-A", DRAWER);
    assert_near(slide_timing(slide).duration, drawer_seconds(), 1e-12);
    assert_true(shows(d, "674 ms · spring") && !has_control(d, "duration:field"));
    enter_text(d, "text-A", "t^2");
    assert_duration(slide, 'A', 0.32, DURATION_OWN);
    enter_text(d, "text-A", DRAWER);
    enter_text(d, "duration-A", "300");
    assert_true(shows(d, "stretched") && slide_timing(slide).duration == 0.3);
    click(d, "share-menu");
    click(d, "share-menu:Spec sheet of the motions");
    run_for(d, 0.2, 10);
    assert_true(has_control(d, "spec-link") && shows(d, "300 ms · stretched"));
    key(d, KEY_ESCAPE, 0);
    enter_text(d, "duration-A", "soon");
    assert_true(shows(d, "must be a number") && slide_timing(slide).duration == 0.3);
    click(d, "natural-duration");
    assert_false(has_control(d, "natural-duration") || shows(d, "stretched"));
    key(d, 'z', WITH_CTRL);
    click(d, "whose-A");
    click(d, "whose-A:The spring's own");
    assert_duration(slide, 'A', drawer_seconds(), DURATION_SPRING);
    assert_string_equal(slide->cards[0].name, "drawer");
    key(d, 'z', WITH_CTRL);
    assert_duration(slide, 'A', 0.3, DURATION_OWN);
}

static void choose(Driver *d, const char *item) {
    click(d, "library");
    click(d, ui_format(&d->app->ui, "library:%s", item));
}

APP_TEST(the_library_updates_renames_and_undoes_a_removal) {
    const Kept *kept = &d->app->tools.kept;
    key(d, '2', 0);
    enter_text(d, "name-A", "toast");
    enter_text(d, "duration-A", "220");
    click(d, "keep");
    enter_text(d, "text-A", "t^3");
    choose(d, "Update");
    assert_string_equal(kept_find(kept, "toast")->text, "t^3");
    key(d, 'z', WITH_CTRL);
    assert_true(kept->curves.count == 1 && strcmp(card_text(d, 'A'), "t^3") == 0);
    assert_string_equal(kept_find(kept, "toast")->text, "smoothstart2");

    choose(d, "Add under another name…");
    enter_text(d, "keep-name", "Toast");
    assert_true(shows(d, "already") && kept->curves.count == 1);
    choose(d, "Rename…");
    enter_text(d, "keep-rename", "snack");
    assert_string_equal(d->app->slide.cards[0].name, "snack");
    choose(d, "Remove");
    assert_int_equal(kept->curves.count, 0);
    enter_text(d, "duration-A", "500");
    key(d, 'z', WITH_CTRL);
    assert_true(kept->curves.count == 0 && d->app->slide.cards[0].duration == 0.22);
    key(d, 'z', WITH_CTRL);
    assert_near(kept_find(kept, "snack")->duration, 0.22, 0);
    choose(d, "Remove");
    choose(d, "Put back");
    assert_int_equal(kept->curves.count, 1);
}

TEST(putting_back_never_writes_over_another_motion) {
    Kept kept = {0};
    assert_true(kept_add(&kept, "toast", "t^2", 0.2, NULL));
    kept_discard(&kept, "toast");
    assert_true(kept_add(&kept, "toast", "t^3", 0.3, NULL) && kept_restore(&kept, NULL));
    assert_string_equal(kept_find(&kept, "toast")->text, "t^2");
    assert_near(kept_find(&kept, "toast, before 1")->duration, 0.3, 0);
    kept_free(&kept);
}

#define RACE                                                                                                 \
    "easel: 2\nslides:\n- curves:\n  - {name: quick, curve: t, duration: 200ms}\n"                           \
    "  - {name: slow, curve: t^2, duration: 800ms}\n"

APP_TEST(the_playground_races_on_one_clock_or_on_their_own) {
    assert_false(has_control(d, "own-durations"));
    start_with_document(d, RACE);
    pause_at(d, 0.125);
    assert_true(shows(d, "0.125") && shows(d, "0.016") && shows(d, "1200 ms") && !shows(d, "800 ms"));
    click(d, "own-durations");
    assert_true(shows(d, "100 ms") && shows(d, "0.500") && shows(d, "0.016") && !shows(d, "1200 ms"));
    pause_at(d, 0.5);
    assert_true(shows(d, "1.000") && shows(d, "0.250"));
    // The middle of the quick one's graph is 100 ms into the race of 800.
    press_at(d, rect_centre(place(d, "graph-A")));
    assert_near(playhead_share(&d->app->player.playhead), 0.125, 0.002);
    release(d);
    enter_text(d, "duration-A", "2 s");
    assert_near(slide_timing(&d->app->slide).duration, 2, 0);
}

APP_TEST(a_card_is_named_in_place_and_its_text_stays_editable) {
    assert_false(has_control(d, "name-card:A"));
    move_to(d, rect_centre(place(d, "graph-A")));
    click(d, "name-card:A");
    type(d, "slide in");
    key(d, KEY_ENTER, 0);
    enter_text(d, "text-A", "t^4");
    click(d, "card-B");
    key(d, KEY_ENTER, WITH_SHIFT);
    type(d, "slide in");
    click(d, "card-C");
    assert_true(shows(d, "A is named slide in too"));
    key(d, 'z', WITH_CTRL);
    assert_null(d->app->slide.cards[1].name);
    assert_string_equal(d->app->slide.cards[0].name, "slide in");
    assert_string_equal(card_text(d, 'A'), "t^4");
    enter_text(d, "name-A", " ");
    assert_null(d->app->slide.cards[0].name);
}

APP_TEST(a_pick_brings_its_duration_and_one_from_the_library_its_name) {
    assert_true(kept_add(&d->app->tools.kept, "toast", "t^7", 0.22, NULL));
    run_for(d, 0.1, 10);
    click(d, "tile-kept toast");
    assert_string_equal(slide_card(&d->app->slide, 'E')->name, "toast");
    assert_duration(&d->app->slide, 'E', 0.22, DURATION_OWN);
    enter_text(d, "search", "carbon-entrance");
    assert_duration(&d->app->slide, 'F', 0.11, DURATION_OWN);
    assert_null(slide_card(&d->app->slide, 'F')->name);
}

APP_TEST(named_cards_are_tidy_at_any_size) {
    static const int sizes[][2] = {{1024, 640}, {1180, 700}, {1280, 720}, {1440, 900}};
    static const char *const views[] = {"overlay: off", "overlay: on",
                                        "graph: off, slider: off, ring: off, fade: off"};
    Text yaml = {0};
    for (size_t variant = 0; variant < 6 * COUNT_OF(views); variant++) {
        text_clear(&yaml);
        text_append_format(&yaml, "easel: 2\nslides:\n- playground: {own-durations: %s, %s}\n  curves:\n",
                           variant % 2 ? "on" : "off", views[variant / 2 % 3]);
        for (size_t i = 0; i < (const size_t[]){1, 5, 8}[variant / 6]; i++)
            text_append(&yaml, i % 3 == 1
                                   ? "  - wobbly\n"
                                   : "  - {name: a name that is rather long for a card, curve: '" DRAWER
                                     "', duration: 1234.5ms}\n");
        start_with_document(d, yaml.bytes);
        for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
            presenter_set_mode(d->app, i % 2 ? MODE_PRESENTING : MODE_EDITING);
            resize(d, sizes[i / 2][0], sizes[i / 2][1]);
            assert_tidy(d);
        }
    }
    text_free(&yaml);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_of_version_2_opens),
        cmocka_unit_test(a_spring_of_version_1_plays_as_it_did_and_still_does_once_saved),
        cmocka_unit_test(motions_are_read_as_they_were_meant_or_refused_by_name),
        cmocka_unit_test(two_motions_that_differ_under_one_name_are_no_set),
        cmocka_unit_test(names_and_durations_come_back_through_tokens),
        cmocka_unit_test(putting_back_never_writes_over_another_motion),
        app_unit_test(a_spring_has_its_own_speed_until_it_is_stretched_on_purpose),
        app_unit_test(the_playground_races_on_one_clock_or_on_their_own),
        app_unit_test(a_card_is_named_in_place_and_its_text_stays_editable),
        app_unit_test(a_pick_brings_its_duration_and_one_from_the_library_its_name),
        app_unit_test(named_cards_are_tidy_at_any_size),
        app_unit_test(the_library_updates_renames_and_undoes_a_removal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
