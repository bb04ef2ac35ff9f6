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
#include <stdlib.h>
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

static void count_frame(Trial *trial, double began) {
    const double seconds = thread_seconds() - began + trial->app->pacer.waited;
    if (getenv("V") && seconds > atof(getenv("V")))
        printf("        %s %s %.0f\n", trial->place, view_setting(trial->app->slide.scene) ? view_setting(trial->app->slide.scene)->choices[(int)slide_setting(&trial->app->slide, view_setting(trial->app->slide.scene))] : "", 1e3 * seconds);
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

static void click(Trial *trial, const char *name) {
    const Vec2 at = centre_of(trial, name);
    frame(trial, &(Event){EVENT_POINTER_DOWN, at, .clicks = 1});
    frame(trial, &(Event){EVENT_POINTER_UP, at});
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

// A space, and then a character that breaks it.
static void type_in(Trial *trial, const char *scene) {
    trial->place = scene;
    show_scene(trial, scene);
    click(trial, "text-A");
    press(trial, KEY_END);
    frame(trial, &(Event){EVENT_TEXT, .text = " "});
    frame(trial, &(Event){EVENT_TEXT, .text = "*"});
    frame(trial, &(Event){EVENT_TEXT, .text = "2"});
    press(trial, KEY_ENTER);
    settle(trial);
    command(trial, "undo");
}

static void type(Trial *trial) {
    type_in(trial, "playground");
    type_in(trial, "edit");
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
    static const char *const targets[] = {"target:css", "target:c", "target:unity"};
    trial->place = "dialog";
    command(trial, "export");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        trial->place = strchr(targets[i], ':') + 1;
        click(trial, targets[i]);
    }
    trial->place = "copy";
    click(trial, "copy");
}

static void present(Trial *trial) {
    static const char *const commands[] = {"write", "write", "last-slide", "present",    "retreat",
                                           "advance", "leave", "read",       "next-slide"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        trial->place = commands[i];
        command(trial, commands[i]);
    }
}

static void show_spec(Trial *trial) {
    command(trial, "spec");
}

static void write_body(Trial *trial) {
    command(trial, "write");
    frame(trial, &(Event){EVENT_KEY_DOWN, .chord = {KEY_BACKSPACE}});
    frame(trial, &(Event){EVENT_TEXT, .text = "x"});
    settle(trial);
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
        text_append_format(&text, "%s%s %s", i ? ", " : "keys(", number_rounded(t, 6).text,
                           number_rounded(t + 0.1 * sin(20 * t) + 0.004 * random_unit((uint64_t)seed, i), 5).text);
    }
    text_append(&text, ")");
    slide_add(slide, text.bytes);
    text_free(&text);
}

static Document eight_of(void (*add)(Slide *slide, int seed), int count) {
    Slide slide = slide_empty();
    for (int i = 0; i < count; i++)
        add(&slide, i);
    slide.focus = 'A';
    return document_of(slide);
}

static Document one_formula(void) {
    return eight_of(add_formula, 1);
}

static Document eight_formulas(void) {
    return eight_of(add_formula, MAX_CARDS);
}

static Document eight_keyed(void) {
    return eight_of(add_keys, MAX_CARDS);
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

static const struct {
    const char *name;
    Document (*make)(void);
} INPUTS[] = {
    {"A formula of nearly 100,000 operations", one_formula},
    {"Eight such formulas", eight_formulas},
    {"Eight curves of 10,000 keys", eight_keyed},
    {"1,400 waves and 20,000 steps", dense_curves},
    {"2,000 slides, with 1,000 named motions", most_slides},
    {"A body of 16 KiB, full of maths", longest_body},
};

static const struct {
    const char *name;
    Work *run;
} GESTURES[] = {
    {"opening each scene", open_scenes},
    {"Edit's panels", open_panels},
    {"typing", type},
    {"zooming and dragging", drag},
    {"converting", convert},
    {"exporting", export},
    {"the spec sheet", show_spec},
    {"writing", write_body},
    {"presenting and reading", present},
};

static Trial measure(Fonts *fonts, const Document *document, Work *gesture) {
    Trial trial = {app_new(fonts_measurer(fonts), slide_empty(), (Preferences){.scale = 1}), .place = "loading"};
    trial.app->tools.machine = machine_of(NULL);
    app_pace(trial.app, clock_seconds, !getenv("W"));
    app_load(trial.app, document_copy(document), 0);
    settle(&trial);
    if (cards_at(&trial.app->player.cards, 'A')->is_broken)
        bench_fail(cards_at(&trial.app->player.cards, 'A')->error.message);
    trial.place = "";
    gesture(&trial);
    app_free(trial.app);
    return trial;
}

void bench_stalls(const char *program) {
    (void)program;
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        bench_fail(error.message);
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        if (getenv("I") && !strchr(getenv("I"), (int)('0' + i))) continue;
        Document document = INPUTS[i].make();
        printf(" %s\n", INPUTS[i].name);
        for (size_t k = 0; k < COUNT_OF(GESTURES); k++) {
            if (getenv("G") && !strchr(getenv("G"), (int)('0' + k))) continue;
            const Trial trial = measure(fonts, &document, GESTURES[k].run);
            char name[96];
            snprintf(name, sizeof name, "%s%s%s", GESTURES[k].name, *trial.longest_place ? ": " : "",
                     trial.longest_place);
            bench_print((Row){name, 0, 0, "", 1e3 * trial.longest, "ms", REACH_AT_MOST, LONGEST_STALL});
        }
        document_free(&document);
    }
    fonts_close(fonts);
}
