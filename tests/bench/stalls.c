// The longest frame of each gesture, on inputs at the limits. A frame's time is what its own thread works,
// and what it waits for other threads.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for clock_gettime and nanosleep

#include "huge.h"
#include "inputs.h"

#include "app/shell/commands.h"
#include "doc/file/document_writer.h"
#include "host/host.h"
#include "os/file.h"
#include "os/system.h"
#include "render/renderer.h"
#include "scenes/edit/edit.h"
#include "support/views.h"

#include <stdio.h>
#include <time.h>

enum { SETTLING_FRAMES = 3, KEPT_CURVES = 12, REST_NANOSECONDS = 50000000 };
#define LONGEST_STALL 100 // ms

struct Trial {
    Host host;
    App *app;
    const char *file; // to write inputs to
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

static void step(Trial *trial, const Event *event) {
    host_step(&trial->host, (AppInput){{BENCH_WIDTH, BENCH_HEIGHT, 1, 0.1, event, event != NULL}});
}

static void frame(Trial *trial, const Event *event) {
    const double began = thread_seconds();
    step(trial, event);
    count_frame(trial, began);
}

static bool is_busy(const Trial *trial) {
    const App *app = trial->app;
    return app->pacer.put_off > 0 || app->picker.task.is_running || app->storage.due > 0 ||
           isfinite(host_next_work(&trial->host));
}

// Until all that was put off is done, and stored.
static void settle(Trial *trial) {
    for (int calm = 0; calm < SETTLING_FRAMES; calm = is_busy(trial) ? 0 : calm + 1) {
        frame(trial, NULL);
        if (trial->app->pacer.on_threads.count > 0 || isfinite(host_next_work(&trial->host)))
            nanosleep(&(struct timespec){.tv_nsec = REST_NANOSECONDS}, NULL);
    }
}

static void command(Trial *trial, const char *name) {
    const double began = thread_seconds();
    command_run_named(trial->app, name);
    step(trial, NULL);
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

static void drag_control(Trial *trial, const char *name) {
    trial->place = name;
    Vec2 at = centre_of(trial, name);
    frame(trial, &(Event){EVENT_POINTER_DOWN, at, .clicks = 1});
    for (int i = 0; i < 4; i++) {
        at = vec2_add(at, (Vec2){4, -12});
        frame(trial, &(Event){EVENT_POINTER_MOVE, at});
    }
    frame(trial, &(Event){EVENT_POINTER_UP, at});
    settle(trial);
}

static void drag(Trial *trial) {
    trial->place = "zoom";
    show_scene(trial, "edit");
    click(trial, "zoom-in");
    click(trial, "fit");
    drag_control(trial, ui_find(&trial->app->ui, "handle-1") ? "handle-1" : "canvas");
    slide_set_setting(&trial->app->slide, &trial->app->slide.scene->settings[EDIT_BELOW], BELOW_NUMBERS);
    settle(trial);
    if (ui_find(&trial->app->ui, "number-1:slider"))
        drag_control(trial, "number-1:slider");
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

static void drop_file(Trial *trial) {
    frame(trial, &(Event){EVENT_DROP_FILE, .text = trial->file});
    settle(trial);
}

static void share(Trial *trial) {
    static const char *const commands[] = {"save", "copy-link", "copy-embed", "save-page", "save-pdf"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        trial->place = commands[i];
        command(trial, commands[i]);
    }
}

// A few frames, at the largest size that the dialog has.
static void save_clips(Trial *trial) {
    static const char *const formats[] = {"clip-format:GIF", "clip-format:MP4", "clip-format:PNG",
                                          "clip-format:SVG"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        trial->place = strchr(formats[i], ':') + 1;
        command(trial, "clip");
        trial->app->clip.seconds = 0.1;
        click(trial, "clip-size:4K");
        click(trial, formats[i]);
        click(trial, "clip-save");
        if (trial->app->dialog != DIALOG_NONE)
            bench_fail(text_of(&trial->app->clip.problem));
    }
}

// What is unsaved becomes a draft.
static void replace(Trial *trial) {
    trial->app->slide.weight = 0.1;
    slide_set_words(&trial->app->slide, WORDS_TITLE, "unsaved");
    settle(trial);
    drop_file(trial);
    remove(trial->app->recent.paths[1]);
}

static void mix(Trial *trial) {
    for (int i = 1; i <= 4; i++) {
        trial->app->slide.weight = 0.2 * i;
        frame(trial, NULL);
    }
    settle(trial);
}

static void keep(Trial *trial) {
    for (int i = 0; i < KEPT_CURVES; i++)
        kept_add(&trial->app->tools.kept, (char[]){'k', (char)('a' + i), '\0'},
                 trial->app->slide.cards[0].text, 0, NULL);
    trial->app->tools.kept.revision++;
    show_scene(trial, "playground");
    trial->place = "another instance";
    const char *path = trial->app->storage.settings.path.bytes;
    Text settings = {0};
    file_read(path, DOCUMENT_MAX_MIB, &settings, NULL);
    text_append(&settings, "\n");
    file_write(path, settings.bytes, settings.length, NULL);
    text_free(&settings);
    settle(trial);
}

static void judge(Trial *trial) {
    command(trial, "make-exercise");
    command(trial, "read");
    command(trial, "edit-document");
    if (trial->app->slide.goal)
        command(trial, "undo");
    trial->app->writing.is_open = false;
}

// Into the window, a card and the search box.
static void paste(Trial *trial) {
    Text text = {0};
    file_read(trial->file, CURVE_MAX_MIB, &text, NULL);
    const Event event = {EVENT_PASTE, .text = text.bytes};
    trial->place = "window";
    frame(trial, &event);
    settle(trial);
    static const char *const fields[] = {"edit-card", "search"};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        trial->place = fields[i];
        command(trial, fields[i]);
        frame(trial, &(Event){EVENT_KEY_DOWN, .chord = {'a', WITH_CTRL}});
        frame(trial, &event);
        settle(trial);
        press(trial, KEY_ENTER);
        settle(trial);
    }
    text_free(&text);
}

// Those that change the curves come last. With few, the rest would only repeat another input's, slowly.
static const struct {
    const char *name;
    Work *run;
    bool is_among_few;
} GESTURES[] = {
    {"opening the file", drop_file, true},
    {"opening each scene", open_scenes, true},
    {"Edit's panels", open_panels},
    {"exporting", export},
    {"the spec sheet", show_spec, true},
    {"writing", write_body},
    {"presenting and reading", present},
    {"saving and sharing", share, true},
    {"saving clips", save_clips, true},
    {"opening over unsaved work", replace, true},
    {"as an exercise", judge},
    {"mixing", mix, true},
    {"typing", type, true},
    {"converting", convert},
    {"zooming and dragging", drag},
    {"keeping it", keep},
};

static const struct {
    const char *name;
    Document (*make)(void);
    bool takes_few;
} INPUTS[] = {
    {"A formula of nearly 100,000 operations", one_formula},
    {"Eight such formulas", eight_formulas, true},
    {"One, and seven cards that use it", formula_in_use, true},
    {"One in every curve setting of every scene", formula_in_settings, true},
    {"Eight curves of 10,000 keys", eight_keyed},
    {"1,400 waves and 20,000 steps", dense_curves},
    {"2,000 slides, with 1,000 named motions", most_slides},
    {"A document of nearly 16 MiB", longest_document, true},
    {"A picture of 30 MB, in a body and as the artwork", largest_picture},
    {"A body of 16 KiB, full of maths", longest_body},
};

static const Input PASTES[] = {
    {"code of 8,000 lines", .head = "float f(float t) { float x = t;", "x = x*0.5 + sin(t*0.#);\n",
     .tail = "return x; }", .count = 8000},
    {"60,000 cells", .body = "#\t0.#\n", .count = 60000},
    {"a style sheet of 1 MB", .body = ".a# { transition: top 300ms cubic-bezier(0.#, 0, 0.2, 1) }\n",
     .count = 15000},
    {"a formula of nearly 100,000 operations", .head = "t", "+sin(1.#*t)/9#", .count = 16000},
};

static const Input FILES[] = {
    {"5 MB of design tokens", .head = "{\"$type\": \"cubicBezier\"",
     ",\n\"ease#\": {\"$value\": [0.#, 0, 0.2, 1]}, \"alias#\": {\"$value\": \"{ease#}\"}", .tail = "}",
     .count = 60000},
    {"a style sheet of 100,000 easings",
     .body = ".a# { transition: top 300ms cubic-bezier(0.#, 0, 0.2, 1) }\n", .count = 100000},
    {"a table of 360,000 rows", .head = "time,height\n", "#,0.#\n", .count = 360000},
    {"an exercise, answered with a huge formula",
     .head = "slides:\n- goal: {has: {end: at rest}}\n  curves:\n  - t", "+sin(1.#*t)/9#", .tail = "\n",
     .count = 16000},
    {"a huge guess", .head = "slides:\n- scene: smoothing\n  smoothing:\n    shows-guess: on\n    guess: t",
     "+sin(1.#*t)/9#", .tail = "\n", .count = 16000},
};

static Text output_stem;

// Answers the dialog that asks where to save.
static bool choose(Request *request) {
    text_append_format(&request->reply.path, "%s%s", output_stem.bytes,
                       path_extension(text_of(&request->path)));
    return true;
}

// With a settings folder that has nothing in it.
static Trial trial_begin(Fonts *fonts, const char *program, const char *file) {
    App *app = app_new(fonts_measurer(fonts), app_first_slide(), (Preferences){.scale = 1});
    Trial trial = {{app, .choose = choose}, app, file};
    static const unsigned char page[] = "<script>EASEL_LINK</script>";
    app->host.page = (Embedded){page, sizeof page};
    app->tools.machine = machine_of(NULL);
    app_pace(app, clock_seconds, true);
    const char *folder = ui_format(&app->ui, "%s-settings", program);
    system_make_folder(folder);
    remove(ui_format(&app->ui, "%s/workspace-1.easel", folder));
    remove(ui_format(&app->ui, "%s/settings.yaml", folder));
    storage_open(app, folder);
    host_settle(&trial.host);
    snprintf(app->preferences.address, sizeof app->preferences.address, "https://example.com/easel.html");
    settle(&trial);
    return trial;
}

static void measure(Trial *trial, const char *name, Work *gesture) {
    trial->longest = 0;
    trial->place = trial->longest_place = "";
    gesture(trial);
    const char *row =
        ui_format(&trial->app->ui, "%s%s%s", name, *trial->longest_place ? ": " : "", trial->longest_place);
    bench_print((Row){row, .figure = 1e3 * trial->longest, "ms", REACH_AT_MOST, LONGEST_STALL});
}

static void write_document(Document document, const char *path) {
    Text bytes = {0};
    Error error;
    if (!document_write(&document, NULL, &bytes, &error) ||
        !file_write(path, bytes.bytes, bytes.length, &error))
        bench_fail(error.message);
    text_free(&bytes);
    document_free(&document);
}

static void measure_inputs(Fonts *fonts, const char *program, const char *file, const Input *inputs,
                           size_t count, Work *gesture) {
    for (size_t i = 0; i < count; i++) {
        input_write(&inputs[i], file);
        Trial trial = trial_begin(fonts, program, file);
        measure(&trial, inputs[i].name, gesture);
        host_close(&trial.host);
    }
}

void bench_stalls(const char *program) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        bench_fail(error.message);
    Text file = {0};
    text_append_format(&file, "%s-input", program);
    text_append_format(&output_stem, "%s-output", program);
    write_largest_picture(program);
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        printf(" %s\n", INPUTS[i].name);
        write_document(INPUTS[i].make(), file.bytes);
        Trial trial = trial_begin(fonts, program, file.bytes);
        for (size_t k = 0; k < COUNT_OF(GESTURES); k++)
            if (!INPUTS[i].takes_few || GESTURES[k].is_among_few)
                measure(&trial, GESTURES[k].name, GESTURES[k].run);
        if (!trial.app->source.path.length || cards_at(&trial.app->player.cards, 'A')->is_broken)
            bench_fail("that was not read");
        host_close(&trial.host);
    }
    printf(" Pasting\n");
    measure_inputs(fonts, program, file.bytes, PASTES, COUNT_OF(PASTES), paste);
    printf(" Opening\n");
    measure_inputs(fonts, program, file.bytes, FILES, COUNT_OF(FILES), drop_file);
    remove(file.bytes);
    text_free(&file);
    text_free(&output_stem);
    fonts_close(fonts);
}
