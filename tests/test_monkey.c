// Seeded random use: nothing may crash or draw a wild number, and undo must lead all the way back.
#include "doc/artwork.h"
#include "doc/file/document_writer.h"
#include "doc/steps.h"
#include "os/file.h"
#include "support/driver.h"
#include "support/filmed.h"
#include "support/program.h"

#include <stdlib.h>

enum { EVENTS_A_RUN = 1000, USUAL_RUNS = 20 };

typedef struct {
    uint64_t seed, drawn;
} Dice;

static size_t roll(Dice *dice, size_t sides) {
    return (size_t)(random_unit(dice->seed, dice->drawn++) * (double)sides);
}

static Vec2 somewhere_on_a_control(const Driver *d, Dice *dice) {
    const UiPass *pass = &d->app->ui.now;
    const Rect rect = pass->controls.count ? pass->controls.items[roll(dice, pass->controls.count)].rect
                                           : d->app->ui.window;
    const double across = (double)roll(dice, 101) / 100;
    return rect_at(rect, across, (double)roll(dice, 101) / 100);
}

static Chord random_chord(Dice *dice) {
    static const char printing[] = " rfxotnlmmb./?12223344567890zzyvcaek=-wasdgjpui[]";
    static const unsigned modifiers[] = {0, 0, 0, 0, WITH_CTRL, WITH_SHIFT, WITH_ALT, WITH_CTRL | WITH_SHIFT};
    const KeyCode code = roll(dice, 2) ? (KeyCode)printing[roll(dice, sizeof printing - 1)]
                                       : KEY_ENTER + (KeyCode)roll(dice, KEY_F11 - KEY_ENTER + 1);
    return (Chord){roll(dice, 8) ? code : KEY_ESCAPE, modifiers[roll(dice, COUNT_OF(modifiers))]};
}

// Saving is left out, since a random name could be any file's.
static void keep_out_of_files(Driver *d) {
    text_clear(&d->app->source.path);
    if (d->app->dialog == DIALOG_BROWSER && d->app->browser.is_saving)
        d->app->dialog = DIALOG_NONE;
}

static void act(Driver *d, Dice *dice) {
    static const char *const texts[] = {"A",
                                        "B*2",
                                        "mix(A, C, w)",
                                        "1/(t-0.5)",
                                        "sqrt(t-w)",
                                        "é",
                                        "(",
                                        "ea",
                                        "0",
                                        "240",
                                        "1e9",
                                        "0.5",
                                        "7",
                                        "1e308*t",
                                        "keys(3 3)",
                                        "steps(90)",
                                        "blend(A,1,t,w,H,0)",
                                        "a\r\nb\xFF",
                                        "sqrt(-1)",
                                        "wobbly",
                                        "ease",
                                        "car_door",
                                        "linear(0, 0.8 30%, 1)",
                                        "keys(0 0 0 step, 4 9, loop)",
                                        "bezier1d(2, -1)",
                                        "power2.out",
                                        "spring(260, 18)",
                                        "320ms",
                                        "$\\frac{a}{",
                                        "}$",
                                        "{{w}} [x](#A)\n\n",
                                        "```c\n",
                                        "- a\n  - b\n",
                                        "|a|b|\n|-|-|\n",
                                        "![](x.png)\n",
                                        "transition: 150ms ease-in"};
    const size_t choice = roll(dice, 40);
    if (choice < 12) {
        press_at(d, somewhere_on_a_control(d, dice));
        if (choice > 1)
            release(d);
    } else if (choice < 17) {
        move_to(d, somewhere_on_a_control(d, dice));
    } else if (choice < 29) {
        send(d, (Event){choice < 28 ? EVENT_KEY_DOWN : EVENT_KEY_UP, .chord = random_chord(dice)});
    } else if (choice < 34) {
        send(d, (Event){choice < 33 ? EVENT_TEXT : EVENT_PASTE, .text = texts[roll(dice, COUNT_OF(texts))]});
    } else if (choice < 36) {
        static const EventKind kinds[] = {EVENT_WHEEL, EVENT_WHEEL, EVENT_RIGHT_CLICK, EVENT_FOCUS_LOST,
                                          EVENT_POINTER_LEAVE};
        const EventKind kind = kinds[roll(dice, COUNT_OF(kinds))];
        send(d, (Event){kind, .wheel = (double)roll(dice, 21) - 12});
    } else if (choice < 39) {
        const double seconds = pow(4, (double)roll(dice, 6) - 3);
        run_for(d, seconds, 1 / seconds);
    } else {
        const int width = 1 + (int)roll(dice, 2600);
        resize(d, width, 1 + (int)roll(dice, 1500));
        speaker_frame(d->app, &(Frame){d->height, width, .density = 1});
    }
}

// In easel's own folder, as after a drop on an unsaved workspace.
static void start_with_artwork(Driver *d, const char *scene) {
    file_holding(
        "art.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 4'><rect width='9' height='4'/></svg>");
    start_with_document(
        d,
        "easel: 2\nslides:\n- curves: [easeOutBack, wobbly, 'mix(A, B, w)']\n  preview: {specimen: artwork}\n"
        "  artwork: {picture: art.svg, count: 3, x: {from: 40}, scale: {from: 0, motion: B, delay: 80ms}}\n");
    text_set(&d->app->storage.folder, scratch_path("").text);
    document_free(&d->app->source.saved);
    d->app->source.saved = app_document(d->app);
    d->app->slide.scene = scene_find(scene);
}

// Every other run is on a lesson, or on the talk or the exercises of the manual. The rest start in each scene
// in turn. One in five has an artwork instead, and a third of all are presenting.
static void begin_run(Driver *d, uint64_t seed, Dice *dice) {
    start_with(d, (const char *[]){"smoothstart2", "easeOutBack", "mix(A, B, w)", NULL});
    if (seed % 5 == 4) {
        start_with_artwork(d, (const char *[]){"edit", "preview", "edit", "paths"}[seed / 5 % 4]);
    } else if (seed % 4 == 3) {
        Text talk = {0};
        assert_true(file_read(seed % 8 == 3 ? "docs/talk.easel" : "docs/exercises.easel", 1, &talk, NULL));
        start_with_document(d, talk.bytes);
        text_free(&talk);
        document_free(&d->app->source.saved);
        d->app->source.saved = app_document(d->app);
        app_show_slide(d->app, roll(dice, app_slide_count(d->app)));
        d->app->writing.is_open = roll(dice, 2);
    } else if (seed % 2) {
        assert_true(source_open_lesson(d->app, &LESSONS[roll(dice, LESSON_COUNT)], NULL));
        app_show_slide(d->app, roll(dice, app_slide_count(d->app)));
    } else {
        if (seed % 4 == 2) {
            start_with_document(d, "easel: 2\nslides:\n- playground: {own-durations: on}\n  curves:\n"
                                   "  - {name: enter, curve: ease-out, duration: 1ms, specimen: toast}\n"
                                   "  - {name: drawer, curve: wobbly, duration: slide}\n  - mix(A, B, w)\n");
            document_free(&d->app->source.saved);
            d->app->source.saved = app_document(d->app);
        }
        d->app->slide.scene = scene_at((int)(seed / 2 % (uint64_t)scene_count()));
    }
    presenter_set_mode(d->app, seed % 3 == 0 ? MODE_PRESENTING : seed % 6 == 1 ? MODE_READING : MODE_EDITING);
    if (seed % 10 == 4 && seed % 3 != 0)
        match_open(d->app, film_file(&(Film){slide_right, 1, 25, true}, "slide.gif", "").text);
    if (seed % 7 < 3)
        hurry(d, 200);
    resize(d, 1440, 900);
}

// The first document is the one that was opened last. Where the user was looking is no part of undo.
static void assert_undo_leads_back(App *app) {
    presenter_set_mode(app, MODE_EDITING);
    presenter_follow(app);
    for (size_t step = app->history.steps.count + 1; step > 0; step--)
        history_undo(&app->history, &app->slide);
    const Document *now = history_document(&app->history), *first = &app->source.saved;
    assert_int_equal(now->slides.count, first->slides.count);
    assert_string_equal(text_of(&now->title), text_of(&first->title));
    for (size_t i = 0; i < now->slides.count; i++) {
        assert_false(slides_differ(document_slide(now, i), document_slide(first, i)));
        assert_true(!document_is_talk(first) ||
                    document_slide(now, i)->scene == document_slide(first, i)->scene);
    }
}

// A text that is broken keeps its last spring's duration only while it is being typed, so those are left out.
static void assert_motions_are_saved(const App *app) {
    Document document = document_of(slide_copy(&app->slide));
    Text text = {0};
    DocumentFile file;
    Error error;
    assert_true(document_write(&document, NULL, &text, NULL));
    if (!document_read("monkey.easel", text.bytes, text.length, &file, &error))
        fail_msg("%s in\n%s", error.message, text.bytes);
    Slide again = slide_at_step(document_slide(&file.document, 0), app->slide.step);
    const Slide *read = &again;
    assert_int_equal(slide_last_step(read), slide_last_step(&app->slide));
    assert_false(texts_differ(slide_step_words(read)->body, slide_step_words(&app->slide)->body));
    for (int i = 0; i < app->slide.card_count && !file.has_broken_curve; i++) {
        const Card *card = &app->slide.cards[i];
        assert_string_equal(card->name ? card->name : "", read->cards[i].name ? read->cards[i].name : "");
        assert_string_equal(card->specimen, read->cards[i].specimen);
        assert_near(slide_duration_of(read, card->letter), slide_duration_of(&app->slide, card->letter), 0);
    }
    assert_false(artworks_differ(read, &app->slide));
    slide_free(&again);
    document_file_free(&file);
    document_free(&document);
    text_free(&text);
}

static uint64_t asked_for(const char *name, uint64_t usual) {
    const char *asked = getenv(name);
    return asked ? strtoull(asked, NULL, 10) : usual;
}

APP_TEST(random_use_is_safe_and_can_all_be_undone) {
    const uint64_t first = asked_for("EASEL_MONKEY_FIRST", 0),
                   runs = asked_for("EASEL_MONKEY_SEEDS", USUAL_RUNS);
    for (uint64_t seed = first; seed < first + runs; seed++) {
        Dice dice = {seed, 0};
        print_message("seed %llu\n", (unsigned long long)seed);
        begin_run(d, seed, &dice);
        for (d->inputs = 0; d->inputs < EVENTS_A_RUN;) {
            act(d, &dice);
            assert_finite(d);
            keep_out_of_files(d);
            if (roll(&dice, 20) == 0)
                assert_motions_are_saved(d->app);
        }
        assert_undo_leads_back(d->app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(random_use_is_safe_and_can_all_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
