// The .easel format: what is read, what is refused and why, and that saving loses nothing.
#include "app/workspace/storage.h"
#include "doc/artwork.h"
#include "doc/file/document_writer.h"
#include "doc/steps.h"
#include "os/file.h"
#include "scenes/smoothing/smoothing.h"
#include "support/driver.h"
#include "support/program.h"

#include <string.h>

static DocumentFile must_read(const char *yaml) {
    DocumentFile file;
    Error error;
    if (!document_read("talk.easel", yaml, strlen(yaml), &file, &error))
        fail_msg("%s in\n%s", error.message, yaml);
    return file;
}

static void assert_refused(const char *yaml, const char *message) {
    DocumentFile file;
    Error error;
    if (document_read("talk.easel", yaml, strlen(yaml), &file, &error) && !file.has_broken_curve)
        fail_msg("this was read:\n%.2000s", yaml);
    assert_contains(file.has_broken_curve ? file.broken_curve.message : error.message, message);
    document_file_free(&file);
}

static void assert_read_alike(const char *yaml, const char *clean) {
    DocumentFile got = must_read(yaml), wanted = must_read(clean);
    if (!documents_are_identical(&got.document, &wanted.document))
        fail_msg("this is read as something else:\n%s", yaml);
    document_file_free(&got);
    document_file_free(&wanted);
}

static DocumentFile fixture(const char *path) {
    Text bytes = {0};
    assert_true(file_read(path, 1, &bytes, NULL));
    const DocumentFile file = must_read(bytes.bytes);
    text_free(&bytes);
    return file;
}

// These files stay as they are for good: every later release must read them.
TEST(a_talk_of_version_1_opens) {
    DocumentFile file = fixture("tests/fixtures/talk-v1.easel");
    const Slide *first = document_slide(&file.document, 0), *last = document_slide(&file.document, 2);
    assert_string_equal(file.document.title.bytes, "Motion 101");
    assert_string_equal(slide_words(first, WORDS_CAPTION), "Watch the spacing of the dots.");
    assert_string_equal(first->cards[1].text, "mix(A, smoothstop2, w)");
    assert_true(first->duration == 1.5 && first->focus == 'A' && !file.has_broken_curve);
    assert_ptr_equal(document_slide(&file.document, 1)->scene, scene_find("smoothing"));
    assert_string_equal(slide_words(last, WORDS_NOTES), "First line.\nSecond line.");
    assert_true(last->reveals && last->repeat == REPEAT_RETURN && last->speed == 0.5 &&
                last->weight == 0.25 && last->cards[1].duration == 0.3 && last->focus == 'B' &&
                slide_setting(last, scene_setting(scene_find("playground"), "overlay")) == 1);
    document_file_free(&file);
}

TEST(a_workspace_and_settings_of_version_1_open) {
    DocumentFile file = fixture("tests/fixtures/workspace-v1.easel");
    const Slide *slide = document_slide(&file.document, 0);
    assert_true(slide->card_count == 2 && slide->cards[0].letter == 'C' && slide->focus == 'A' &&
                slide->repeat == REPEAT_RETURN && slide->duration == 0.45);
    assert_true(slide_setting(slide, &SMOOTHING_SETTINGS[SMOOTHING_METHOD]) == METHOD_HALF_LIFE);
    Text bytes = {0};
    StoredSettings settings = {0};
    assert_true(file_read("tests/fixtures/settings-v1.yaml", 1, &bytes, NULL) &&
                settings_read("settings.yaml", bytes.bytes, bytes.length, &settings, NULL) == SETTINGS_WHOLE);
    assert_true(settings.preferences.is_light && settings.preferences.scale == 1.25 &&
                settings.kept.curves.count == 1);
    assert_string_equal(export_target_at(settings.export_target)->name, "godot");
    kept_free(&settings.kept);
    recent_free(&settings.recent);
    text_free(&bytes);
    document_file_free(&file);
}

TEST(it_is_read_as_it_was_meant) {
    static const char *const pairs[][2] = {
        {"\xEF\xBB\xBF"
         "EASEL: 1\r\n\r\nSlides:\r\n- TITLE: a\r\n  Scene: Smoothing\r\n  SMOOTHING: {Half_Life: 0.3}\r\n",
         "slides: [{title: a, scene: smoothing, smoothing: {half-life: 0.3}}]"},
        {"slides:\n- curves: [t, mix(A, t^2, w), spring(zeta: 0.5, omega: 10), t]",
         "slides:\n- curves: ['t', 'mix(A, t^2, w)', 'spring(zeta: 0.5, omega: 10)', 't']"},
        {"slides:\n- curves:\n  - spring(zeta: 0.5, omega: 10)\n  - t < 0.5 ? 0 : 1\n  - D: spring(zeta: 1, omega: 9)",
         "slides:\n- curves: {A: 'spring(zeta: 0.5, omega: 10)', B: 't < 0.5 ? 0 : 1', d: 'spring(zeta: 1, omega: 9)'}"},
        {"slides:\n- curves:\n  - t < 0.5 ? 0 : 1", "slides:\n- curves: 't < 0.5 ? 0 : 1'"},
        {"slides:\n- title: Lerp: it's easy\n  caption: \"Ease in\" is slow\n  notes: |\n    Try: this: that\n  duration: 300 ms",
         "slides:\n- {title: \"Lerp: it's easy\", caption: '\"Ease in\" is slow', notes: 'Try: this: that', duration: 0.3s}"},
        {"x-usual: &usual {duration: 2, curves: &both [t, t^2]}\nslides:\n- <<: *usual\n  duration: 3\n- curves: *both",
         "slides: [{duration: 3, curves: [t, t^2]}, {curves: [t, t^2]}]"},
        {"```yaml\nslides:\n\xC2\xA0\xC2\xA0-\xC2\xA0title:\xC2\xA0Why\xC2\xA0not\n```\n",
         "slides: [{title: \"Why\\_not\"}]"},
        {"slides:\n- smoothing: {first-rate: 30}\n  caption: *so* slow\n  notes:\n  - one\n  - Try: two",
         "slides: [{scene: smoothing, smoothing: {first-rate: 30}, caption: '*so* slow', notes: \"• one\\n• Try: two\"}]"},
        {"slides: [{title: \x93"
         "caf\xE9\x94 \x96 5\x80}]",
         "slides: [{title: “café” – 5€}]"},
        {"---\ntitle:\nslides:\n-\n- caption:\n  curves:\n  playground:\n...\n", "slides: [{}, {}]"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_read_alike(pairs[i][0], pairs[i][1]);
}

TEST(a_fault_gives_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "talk.easel:1: the file is empty"},
        {"title: a\n", "talk.easel:1: there are no slides"},
        {"easel: 3\nfancy: yes\n", "talk.easel:1: it is of format version 3, from a newer easel"},
        {"slide:\n- title: a", ":1: a document has no key 'slide'; did you mean slides?"},
        {"slides:\n- title: a\n\n  captoin: b", ":4: a slide has no key 'captoin'; did you mean caption?"},
        {"slides:\n- scene: smothing", ":2: there is no scene 'smothing'; did you mean smoothing?"},
        {"slides:\n- scene: smoothing\n  method: decay",
         ":3: method is a setting of the scene, so it goes under a line 'smoothing:'"},
        {"slides:\n- smoothing:\n    methd: decay",
         ":3: the smoothing scene has no key 'methd'; did you mean method?"},
        {"slides:\n- title: a\n  Title: b", ":3: title is given twice, first on line 2"},
        {"slides:\n- duration: 1,5", ":2: duration must be a number from 0.05 to 60 s; write a point"},
        {"slides:\n- curves:\n  - t\n  - mix(A, smoothstpe, w)", ":4: in the curve 'mix(A, smoothstpe, w)'"},
        {"slides:\n- curves: [t, t, t, t, t, t, t, t, t]", ":2: a slide holds at most 8 curves"},
        {"slides:\n- curves: [t]\n  focus: B", ":3: this slide has no curve with the letter 'B'"},
        {"slides:\n- title: a\n\tcaption: b", ":3: this line is indented with a tab"},
        {"slides:\n- title: \"a\n  caption: b\n", ":2: a quote that opens here is never closed"},
        {"slides:\n- curves: [t, t^2\n- title: b\n", ":2: a [ that opens here is never closed"},
        {"slides:\n  - title: a\n   caption: b\n", ":3: this line is not lined up"},
        {"slides:\n- title:a\n", ":2: a slide must be lines of key: value"},
        {"slides:\n  title: a\n", ":2: each slide starts with a dash"},
        {"slides:\n- curves:\n    smoothstep\n    linear", ":2: each curve needs a dash"},
        {"slides:\n- title: Tip #1", ":2: a # starts a comment here, so put the title in quotes"},
        {"slides:\n- duration: 500", "for milliseconds, add ms"},
        {"slides:\n- duration: 500m", "duration must be a number"},
        {"slides: [{}]\n---\nslides: [{}]", ":3: a second YAML document"},
        {"slides: &a [*a]", ":1: the alias *a is inside what it stands for"},
        {"slides:\n- title: a\n  notes: \a", ":3: this is not YAML: control characters"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static Text repeated(const char *start, const char *piece, int count) {
    Text text = {0};
    text_append(&text, start);
    for (int i = 0; i < count; i++)
        text_append(&text, piece);
    return text;
}

TEST(limits_are_refused_by_name) {
    Text most = repeated("slides:\n", "- {}\n", 2000), deep = repeated("slides: ", "[", 100000), bomb = {0};
    DocumentFile file = must_read(most.bytes);
    assert_int_equal(file.document.slides.count, 2000);
    text_append(&most, "- {}\n");
    assert_refused(most.bytes, ":2002: it is over the limit of 2000 slides");
    assert_refused(deep.bytes, "limit of 100 levels");
    text_append(&bomb, "x-0: &a0 [t, t]\n");
    for (int i = 1; i < 40; i++)
        text_append_format(&bomb, "x-%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    assert_refused(bomb.bytes, "counting what aliases stand for");
    Run run = run_shell(
        "cd \"$EASEL_SCRATCH\" && head -c 16777217 /dev/zero | tr '\\0' ' ' > large.easel && easel check large.easel");
    assert_contains(run.err.bytes, "large.easel is over the limit of 16 MiB");
    run_free(&run);
    document_file_free(&file);
    text_free(&most);
    text_free(&deep);
    text_free(&bomb);
}

TEST(saving_keeps_comments) {
    DocumentFile file = must_read(
        "# é at the top\nslides:\n  # before\n  - title: '# é no comment' # beside\n    notes: |\n      # nor this\n"
        "  # between\n  - scene: edit\n# last\n");
    Text text = {0};
    assert_true(document_write(&file.document, NULL, &text, NULL));
    assert_string_equal(
        text.bytes,
        "# é at the top\neasel: 2\nslides:\n# before\n# beside\n- title: '# é no comment'\n  notes: '# nor this'\n"
        "  scene: playground\n\n# between\n# last\n- scene: edit\n");
    text_free(&text);
    document_file_free(&file);
}

typedef struct {
    uint64_t seed, drawn;
} Dice;

static double roll(Dice *dice) {
    return random_unit(dice->seed, dice->drawn++);
}

static void random_text(Dice *dice, Text *text) {
    static const char *const pieces[] = {"t",
                                         " ",
                                         " < 1 ? 0 : 1",
                                         "# no",
                                         "[0, 1]",
                                         "'",
                                         "\"",
                                         "\\",
                                         "null",
                                         "*a &b",
                                         "é",
                                         "\n",
                                         "\n",
                                         "\t",
                                         "😀",
                                         "- ",
                                         "mix(A, B, w)",
                                         ": ",
                                         "---",
                                         "|",
                                         "\r",
                                         "\xE2\x80\xA8",
                                         "\xC2\x85",
                                         "\xEF\xBB\xBF",
                                         "\x01",
                                         "word",
                                         "\xC2\xA0",
                                         "```",
                                         "(",
                                         "A: "};
    const size_t count = COUNT_OF(pieces);
    text_clear(text);
    for (int left = (int)(roll(dice) * 6); left > 0; left--)
        text_append(text, pieces[(size_t)(roll(dice) * (double)count)]);
}

static void random_settings(Dice *dice, Slide *slide, int scene, Text *text) {
    for (int i = 0; i < scene_at(scene)->setting_count; i++) {
        const Setting *setting = &scene_at(scene)->settings[i];
        const double share = roll(dice);
        random_text(dice, text);
        if (setting->kind == SETTING_CURVE)
            slide_set_curve(slide, setting, text->bytes);
        else
            slide_set_setting(slide, setting,
                              setting->kind == SETTING_NUMBER ? setting_at_share(setting, share)
                                                              : floor(share * setting_choice_count(setting)));
    }
}

static void add_random_card(Dice *dice, Slide *slide, Text *text) {
    random_text(dice, text);
    const bool is_spring = roll(dice) < 0.3;
    const char letter = slide_add(slide, is_spring ? "spring(zeta: 0.5, omega: 10)" : text->bytes);
    random_text(dice, text);
    slide_set_name(slide, letter, roll(dice) < 0.5 ? text->bytes : "");
    slide_set_specimen(slide, letter, roll(dice) < 0.3 ? "toast" : "");
    const double choice = roll(dice);
    if (choice < 0.5)
        slide_set_duration(slide, letter,
                           SHORTEST_CARD_DURATION *
                               pow(LONGEST_CARD_DURATION / SHORTEST_CARD_DURATION, roll(dice)));
    slide->cards[slide->card_count - 1].follows_slide = is_spring && choice > 0.8;
}

// It changes a part of the one that is there, or removes it. A row may name a card that the slide lacks.
static void random_artwork(Dice *dice, Slide *slide, Text *text) {
    Artwork artwork = slide->artwork.picture ? slide->artwork : artwork_at_rest();
    random_text(dice, text);
    if (!artwork.picture || roll(dice) < 0.4)
        artwork.picture = text->length ? text->bytes : NULL;
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        const Setting *values = &ARTWORK_VALUES[property];
        const double from = lerp(values->low, values->high, roll(dice));
        if (roll(dice) < 0.3)
            artwork.rows[property] = (ArtworkRow){
                from, roll(dice) < 0.3 ? from : values->fallback, (char)('A' + (int)(roll(dice) * MAX_CARDS)),
                roll(dice) < 0.5 ? 0 : ARTWORK_DELAY.high * pow(roll(dice), 9)};
    }
    if (roll(dice) < 0.5) {
        artwork.count = 1 + (int)(roll(dice) * ARTWORK_MOST_COPIES);
        artwork.stagger = ARTWORK_STAGGER.high * roll(dice);
        artwork.size = lerp(ARTWORK_SIZE.low, ARTWORK_SIZE.high, roll(dice));
    }
    slide_set_artwork(slide, &artwork);
}

// Each step may have words, and changes a few things that a slide holds.
static void add_random_steps(Dice *dice, Slide *slide, Text *text) {
    Text replacement = {0};
    for (int left = (int)(roll(dice) * 4); left >= 0; left--) {
        random_text(dice, text);
        random_text(dice, &replacement);
        const int lit = (int)(roll(dice) * 3);
        slide_set_step_words(
            slide, (StepWords){slide->step > 0 ? replacement.bytes : NULL, text->bytes, lit, 2 * lit});
        slide->layout = (BodyPlace)(roll(dice) * 2);
        slide->hides_controls = roll(dice) < 0.5;
        slide->pause_at = roll(dice) < 0.5 ? NOT_PAUSED : roll(dice);
        if (roll(dice) < 0.3)
            random_settings(dice, slide, (int)(roll(dice) * scene_count()), text);
        if (roll(dice) < 0.3 && slide->card_count < MAX_CARDS)
            add_random_card(dice, slide, text);
        if (roll(dice) < 0.3)
            slide_remove(slide, slide->focus);
        if (roll(dice) < 0.3)
            slide->scene = scene_at((int)(roll(dice) * scene_count()));
        if (roll(dice) < 0.3)
            slide_set_words(slide, WORDS_CAPTION, replacement.bytes ? replacement.bytes : "");
        if (roll(dice) < 0.3)
            random_artwork(dice, slide, text);
        if (left > 0)
            slide_add_step(slide);
    }
    slide_go_to_step(slide, 0);
    text_free(&replacement);
}

static Slide random_slide(Dice *dice) {
    Slide slide = slide_empty();
    Text text = {0};
    for (int left = (int)(roll(dice) * 9); left > 0; left--)
        add_random_card(dice, &slide, &text);
    slide_move(&slide, 'A', (int)(roll(dice) * 3));
    slide_remove(&slide, (char)('A' + (int)(roll(dice) * 12)));
    for (int i = WORDS_TITLE; i <= WORDS_NOTES; i++) {
        random_text(dice, &text);
        slide_set_words(&slide, (Words)i, text.bytes);
    }
    slide_set_words(&slide, WORDS_COMMENTS, roll(dice) < 0.3 ? "# one\n#two: [\n" : "");
    slide.scene = scene_at((int)(roll(dice) * scene_count()));
    slide.weight = roll(dice);
    slide.duration = lerp(SHORTEST_DURATION, LONGEST_DURATION, roll(dice));
    slide.speed = lerp(0.1, 1, roll(dice));
    slide.repeat = (Repeat)(roll(dice) * 3);
    slide.reveals = roll(dice) < 0.5;
    for (int scene = 0; scene < scene_count(); scene++)
        if (roll(dice) < 0.4)
            random_settings(dice, &slide, scene, &text);
    if (roll(dice) < 0.4)
        random_artwork(dice, &slide, &text);
    if (roll(dice) < 0.4)
        add_random_steps(dice, &slide, &text);
    text_free(&text);
    return slide;
}

TEST(random_documents_come_back_unchanged) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        Dice dice = {seed, 0};
        Document document = {0};
        random_text(&dice, &document.title);
        for (size_t i = 0; i <= seed % 5; i++)
            document_insert(&document, i, random_slide(&dice));
        Text text = {0};
        assert_true(document_write(&document, NULL, &text, NULL));
        DocumentFile file = must_read(text.bytes);
        if (!documents_are_identical(&document, &file.document))
            fail_msg("seed %d came back changed from\n%s", (int)seed, text.bytes);
        document_file_free(&file);
        document_free(&document);
        text_free(&text);
    }
}

TEST(check_lists_the_slides_or_gives_the_fault) {
    Run run = run_shell("iconv -t UTF-16 tests/fixtures/talk-v1.easel | easel check -");
    assert_string_equal(
        run.out.bytes,
        "1\tplayground\tSlow start, slow stop\n2\tsmoothing\tThe same code at two frame rates\n3\tplayground\tSprings\n");
    run_free(&run);
    file_holding("bad.easel", "slides:\n- curves:\n  - smoothstpe\n");
    run = run_shell("cd \"$EASEL_SCRATCH\" && easel check bad.easel");
    assert_true(run.status == 1 && run.out.length == 0);
    assert_contains(run.err.bytes, "easel: bad.easel:3: ");
    assert_contains(run.err.bytes, "smoothstep");
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_talk_of_version_1_opens),
        cmocka_unit_test(a_workspace_and_settings_of_version_1_open),
        cmocka_unit_test(it_is_read_as_it_was_meant),
        cmocka_unit_test(a_fault_gives_file_line_and_cause),
        cmocka_unit_test(limits_are_refused_by_name),
        cmocka_unit_test(saving_keeps_comments),
        cmocka_unit_test(random_documents_come_back_unchanged),
        cmocka_unit_test(check_lists_the_slides_or_gives_the_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
