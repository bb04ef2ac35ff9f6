// The longest frame of each gesture, on inputs at the limits. A frame's time is what its own thread works,
// and what it waits for other threads.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for clock_gettime and nanosleep

#include "bench.h"

#include "app/shell/commands.h"
#include "base/number.h"
#include "doc/steps.h"
#include "render/renderer.h"
#include "scenes/edit/edit.h"
#include "support/views.h"

#include <stdio.h>
#include <time.h>

enum { SETTLING_FRAMES = 3, FORMULA_TERMS = 16000, REST_NANOSECONDS = 50000000 };
#define LONGEST_STALL 100 // ms

struct Trial {
    App *app;
    double longest;
    const char *place, *longest_place;
};

static double thread_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

// A longer wait than was asked for is the time of other programs.
static void count_frame(Trial *trial, double began) {
    const double seconds = thread_seconds() - began + fmin(trial->app->pacer.waited, PACER_ALLOWANCE);
    trial->longest_place = seconds > trial->longest ? trial->place : trial->longest_place;
    trial->longest = fmax(trial->longest, seconds);
}

static void frame(Trial *trial, const Event *event) {
    const double began = thread_seconds();
    bench_frame(trial->app, event);
    count_frame(trial, began);
}

// Until all that was put off is done.
static void settle(Trial *trial) {
    for (int calm = 0; calm < SETTLING_FRAMES; calm = trial->app->pacer.put_off ? 0 : calm + 1) {
        frame(trial, NULL);
        if (trial->app->pacer.on_threads.count > 0)
            nanosleep(&(struct timespec){.tv_nsec = REST_NANOSECONDS}, NULL);
    }
}

static void command(Trial *trial, const char *name) {
    const double began = thread_seconds();
    command_run_named(trial->app, name);
    bench_frame(trial->app, NULL);
    count_frame(trial, began);
    settle(trial);
}

static Vec2 centre_of(const Trial *trial, const char *name) {
    const Control *control = ui_find(&trial->app->ui, name);
    if (!control)
        bench_fail(ui_format(&trial->app->ui, "there is no control named %s", name));
    return rect_centre(control->rect);
}

static void tap(Trial *trial, const char *name) {
    const Vec2 at = centre_of(trial, name);
    frame(trial, &(Event){EVENT_POINTER_DOWN, at, .clicks = 1});
    frame(trial, &(Event){EVENT_POINTER_UP, at});
}

static void click(Trial *trial, const char *name) {
    tap(trial, name);
    settle(trial);
}

static void press(Trial *trial, KeyCode key) {
    frame(trial, &(Event){EVENT_KEY_DOWN, .chord = {key}});
}

static void show_scene(Trial *trial, const char *name) {
    trial->app->slide.scene = scene_find(name);
    settle(trial);
}

static void open_scenes(Trial *trial) {
    for (int i = 0; i < scene_count(); i++) {
        trial->place = scene_at(i)->name;
        for (int view = 0; view < view_count(scene_at(i)); view++) {
            show_view(&trial->app->slide, scene_at(i), view);
            settle(trial);
        }
    }
    show_scene(trial, "playground");
}

static void open_panels(Trial *trial) {
    show_scene(trial, "edit");
    const Setting *settings = trial->app->slide.scene->settings;
    for (int below = BELOW_NUMBERS; below <= BELOW_JERK; below++) {
        trial->place = settings[EDIT_BELOW].choices[below];
        slide_set_setting(&trial->app->slide, &settings[EDIT_BELOW], below);
        settle(trial);
    }
    for (int panel = 0; panel <= PANEL_FEEL; panel++) {
        trial->place = settings[EDIT_PANEL].choices[panel];
        slide_set_setting(&trial->app->slide, &settings[EDIT_PANEL], panel);
        settle(trial);
    }
}

// Two keys, of which the first breaks it.
static void type(Trial *trial) {
    static const char *const scenes[] = {"playground", "edit"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        trial->place = scenes[i];
        trial->app->slide.scene = scene_find(scenes[i]);
        frame(trial, NULL);
        tap(trial, "text-A");
        press(trial, KEY_END);
        frame(trial, &(Event){EVENT_TEXT, .text = "*"});
        frame(trial, &(Event){EVENT_TEXT, .text = "1"});
        press(trial, KEY_ENTER);
        frame(trial, &(Event){EVENT_KEY_DOWN, .chord = {'z', WITH_CTRL}});
    }
    settle(trial);
}

static void drag(Trial *trial) {
    trial->place = "zoom";
    show_scene(trial, "edit");
    click(trial, "zoom-in");
    click(trial, "fit");
    trial->place = "handle";
    Vec2 at = centre_of(trial, ui_find(&trial->app->ui, "handle-1") ? "handle-1" : "canvas");
    frame(trial, &(Event){EVENT_POINTER_DOWN, at, .clicks = 1});
    for (int i = 0; i < 4; i++) {
        at.y -= 12;
        frame(trial, &(Event){EVENT_POINTER_MOVE, at});
    }
    frame(trial, &(Event){EVENT_POINTER_UP, at});
    settle(trial);
}

static void convert(Trial *trial) {
    static const char *const forms[] = {"form:Bézier", "form:Spring", "form:Keys"};
    show_scene(trial, "edit");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        trial->place = strchr(forms[i], ':') + 1;
        click(trial, forms[i]);
    }
}

static void export(Trial *trial) {
    trial->place = "dialog";
    command(trial, "export");
    trial->place = "Unity";
    click(trial, "target:unity");
    trial->place = "copy";
    click(trial, "copy");
    command(trial, "leave");
}

static void present(Trial *trial) {
    static const char *const commands[] = {"last-slide", "present", "retreat",     "advance",
                                           "leave",      "read",    "first-slide", "edit-document"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        trial->place = commands[i];
        command(trial, commands[i]);
    }
    presenter_set_mode(trial->app, MODE_EDITING);
}

static void show_spec(Trial *trial) {
    command(trial, "spec");
    command(trial, "leave");
}

static void write_body(Trial *trial) {
    command(trial, "write");
    frame(trial, &(Event){EVENT_KEY_DOWN, .chord = {KEY_BACKSPACE}});
    frame(trial, &(Event){EVENT_TEXT, .text = "x"});
    settle(trial);
    command(trial, "write");
}

static void add_formula(Slide *slide, int seed) {
    Text text = {0};
    text_set(&text, "t");
    for (int i = 0; i < FORMULA_TERMS; i++)
        text_append_format(&text, "+sin(%d.%05d*t)/%d", 1 + seed + i % 9, i, 90000 + i);
    slide_add(slide, text.bytes);
    text_free(&text);
}

static void add_keys(Slide *slide, int seed) {
    Text text = {0};
    for (uint64_t i = 0; i < CURVE_MAX_KEYS; i++) {
        const double t = (double)i / (CURVE_MAX_KEYS - 1);
        text_append_format(
            &text, "%s%s %s", i ? ", " : "keys(", number_rounded(t, 6).text,
            number_rounded(t + 0.1 * sin(20 * t) + 0.004 * random_unit((uint64_t)seed, i), 5).text);
    }
    text_append(&text, ")");
    slide_add(slide, text.bytes);
    text_free(&text);
}

static Document cards_of(void (*add)(Slide *slide, int seed), int count) {
    Slide slide = slide_empty();
    for (int i = 0; i < count; i++)
        add(&slide, i);
    slide.focus = 'A';
    return document_of(slide);
}

static Document one_formula(void) {
    return cards_of(add_formula, 1);
}

static Document eight_formulas(void) {
    return cards_of(add_formula, MAX_CARDS);
}

static Document eight_keyed(void) {
    return cards_of(add_keys, MAX_CARDS);
}

static Document dense_curves(void) {
    Slide slide = slide_empty();
    slide_add(&slide, "t + sin(9000*t)/9");
    slide_add(&slide, "steps(20000)");
    slide.focus = 'A';
    return document_of(slide);
}

static Document most_slides(void) {
    Document document = document_of(app_first_slide());
    for (size_t place = 1; place < DOCUMENT_MOST_SLIDES; place++) {
        Slide slide = app_first_slide();
        char name[32];
        snprintf(name, sizeof name, "motion %zu", place / 2);
        slide_set_name(&slide, 'C', name);
        slide_set_words(&slide, WORDS_TITLE, name);
        document_insert(&document, place, slide);
    }
    return document;
}

static Document longest_body(void) {
    static const char block[] = "A line with $\\frac{a^2}{\\sqrt{b_i}}$ and **bold** words.\n\n"
                                "$$\\sum_{i=0}^n \\left(\\frac{x}{2}\\right)^i$$\n\n";
    Slide slide = app_first_slide();
    Text body = {0};
    while (body.length + sizeof block < MOST_BODY_BYTES)
        text_append(&body, block);
    slide_set_step_words(&slide, (StepWords){.body = body.bytes});
    text_free(&body);
    return document_of(slide);
}

// Those that change the curves come last. With few, the rest would only repeat another input's, slowly.
static const struct {
    const char *name;
    Work *run;
    bool is_among_few;
} GESTURES[] = {
    {"opening each scene", open_scenes, true},
    {"Edit's panels", open_panels},
    {"exporting", export},
    {"the spec sheet", show_spec, true},
    {"writing", write_body},
    {"presenting and reading", present},
    {"typing", type, true},
    {"converting", convert},
    {"zooming and dragging", drag},
};

static const struct {
    const char *name;
    Document (*make)(void);
    bool takes_few;
} INPUTS[] = {
    {"A formula of nearly 100,000 operations", one_formula},
    {"Eight such formulas", eight_formulas, true},
    {"Eight curves of 10,000 keys", eight_keyed},
    {"1,400 waves and 20,000 steps", dense_curves},
    {"2,000 slides, with 1,000 named motions", most_slides},
    {"A body of 16 KiB, full of maths", longest_body},
};

static Trial try_gesture(App *app, Work *gesture) {
    Trial trial = {app, .place = "", .longest_place = ""};
    gesture(&trial);
    return trial;
}

static void print_trial(const char *gesture, const Trial *trial, double without_threads) {
    char name[96];
    snprintf(name, sizeof name, "%s%s%s", gesture, *trial->longest_place ? ": " : "", trial->longest_place);
    bench_print((Row){name, 0, 1e3 * without_threads, "ms", 1e3 * trial->longest, "ms", REACH_AT_MOST,
                      LONGEST_STALL});
}

static void measure(Fonts *fonts, const Document *document, bool takes_few) {
    App *apps[2];
    for (int uses_threads = 0; uses_threads <= 1; uses_threads++) {
        App *app = apps[uses_threads] =
            app_new(fonts_measurer(fonts), slide_empty(), (Preferences){.scale = 1});
        app->tools.machine = machine_of(NULL);
        app_pace(app, uses_threads ? clock_seconds : thread_seconds, uses_threads);
        app_load(app, document_copy(document), 0);
    }
    const Trial loading = try_gesture(apps[1], settle);
    if (cards_at(&apps[1]->player.cards, 'A')->is_broken)
        bench_fail(cards_at(&apps[1]->player.cards, 'A')->error.message);
    print_trial("loading", &loading, try_gesture(apps[0], settle).longest);
    for (size_t i = 0; i < COUNT_OF(GESTURES); i++) {
        if (takes_few && !GESTURES[i].is_among_few)
            continue;
        const Trial trial = try_gesture(apps[1], GESTURES[i].run);
        print_trial(GESTURES[i].name, &trial, try_gesture(apps[0], GESTURES[i].run).longest);
    }
    app_free(apps[0]);
    app_free(apps[1]);
}

void bench_stalls(const char *program) {
    (void)program;
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        bench_fail(error.message);
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        Document document = INPUTS[i].make();
        printf(" %s\n", INPUTS[i].name);
        measure(fonts, &document, INPUTS[i].takes_few);
        document_free(&document);
    }
    fonts_close(fonts);
}
