// The browser's host: what the page's JavaScript calls. It queues events, steps the app and draws.
#include "app/share/share.h"
#include "app/shell/commands.h"
#include "base/embedded.h"
#include "host/host.h"
#include "host/web/canvas.h"
#include "host/web/fonts.h"
#include "host/web/printing.h"
#include "host/web/touch.h"
#include "os/web/files.h"
#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

// Declares a function for JavaScript to call, and starts its definition.
#define TO_PAGE(Result, name, parameters)                                                                    \
    __attribute__((used)) Result name parameters; /* NOLINT(bugprone-macro-parentheses) */                   \
    Result name parameters

// In seconds. Firefox and Safari round their clocks to this, and Chromium to a tenth of it.
#define CLOCK_TICK 1e-3

// These numbers are in program.js too.
enum { VIEW_MAIN, VIEW_SPEAKER, VIEW_COUNT };
enum {
    IS_PRESENTING = 1,
    IS_FULL_SCREEN = 2,
    HAS_SPEAKER = 4,
    IS_TYPING = 8,
    WANTS_PASTE = 16,
    IS_EMBEDDED = 32,
    HAS_WORK = 64
};

// `wake_in` is the seconds until a frame is wanted, and `work_in` until a step is, even if nothing can be
// seen.
void FROM_PAGE(follow_state)(unsigned flags, Cursor cursor, Cursor speaker_cursor, double wake_in,
                             double work_in);
void FROM_PAGE(follow_words)(const char *title, const char *words);
void FROM_PAGE(follow_notice)(const char *notice);
void FROM_PAGE(follow_caret)(double x, double y, double height);
void FROM_PAGE(copy_text)(const char *text);

typedef struct {
    Canvas canvas;
    Frame size;
    ARRAY_OF(Event) events;
} View;

static struct {
    Host host;
    Fonts *fonts;
    View views[VIEW_COUNT];
    Arena texts; // of the events
    AppOutput *output;
    Text title;
    uint64_t words_told, visit_told;
    double notice_told; // when it ends
    Error error;
} page;

static bool choose(Request *request) {
    char *path = files_choose((size_t)request, text_of(&request->path));
    if (!path)
        return false;
    text_set(&request->reply.path, path);
    request->reply.failed = !*path;
    free(path);
    return true;
}

TO_PAGE(const Embedded *, page_font, (Font font)) {
    if (font == FONT_MATHS)
        return &FONT_FILE_MATHS;
    return font == FONT_MONO ? &FONT_FILE_MONO : font == FONT_BOLD ? &FONT_FILE_BOLD : &FONT_FILE_REGULAR;
}

// Keeps `address` and `html`, which is the page's own source.
TO_PAGE(void, page_open,
        (const char *fragment, const char *address, const char *html, bool is_apple,
         bool prefers_reduced_motion, bool is_reloaded)) {
    page.fonts = fonts_open();
    App *app = app_new(fonts_measurer(page.fonts), app_first_slide(), (Preferences){.scale = LEAST_SCALE});
    page.host = (Host){.app = app, .works_apart = true, .choose = choose};
    app->host = (HostTraits){.is_browser = true,
                             .prefers_reduced_motion = prefers_reduced_motion,
                             .is_reloaded = is_reloaded,
                             .address = address,
                             .page = {(const unsigned char *)html, strlen(html)}};
    app_pace(app, clock_seconds, true);
    chord_names_say_cmd(is_apple);
    link_open(app, FILES_STORAGE, fragment);
    host_settle(&page.host);
}

// A `context` of 0 takes the view's away. Returns NULL, or why it cannot be drawn with.
TO_PAGE(const char *, page_attach, (int view, int context, bool is_software)) {
    Canvas *canvas = &page.views[view].canvas;
    canvas_free(canvas);
    if (view == VIEW_MAIN) {
        page.host.app->tools.machine = machine_of(NULL);
        page.host.app->tools.machine.has_graphics_card = !is_software;
        page.host.app->tools.machine.tick = CLOCK_TICK;
    }
    ARRAY_PUSH(page.views[view].events, (Event){EVENT_NONE}); // so that it is drawn again
    return !context || canvas_start(canvas, context, page.fonts, &page.error) ? NULL : page.error.message;
}

TO_PAGE(void, page_resize, (int view, int width, int height, double density)) {
    page.views[view].size = (Frame){width, height, density};
    ARRAY_PUSH(page.views[view].events, (Event){EVENT_NONE});
}

// `amount` is the wheel's notches, or else the number of clicks.
TO_PAGE(void, page_pointer,
        (int view, EventKind kind, double x, double y, double amount, unsigned modifiers)) {
    ARRAY_PUSH(page.views[view].events,
               (Event){kind, {x, y}, (int)amount, amount, .chord.modifiers = modifiers});
}

TO_PAGE(void, page_text, (int view, EventKind kind, const char *text)) {
    ARRAY_PUSH(page.views[view].events,
               (Event){kind, .text = arena_copy_text(&page.texts, text, strlen(text))});
}

static bool has_command(Chord chord) {
    for (size_t i = 0; i < command_count(); i++) {
        const Command command = command_at(i);
        for (size_t k = 0; k < COUNT_OF(command.chords); k++)
            if (command.chords[k].key == chord.key && command_suits_host(page.host.app, &command) &&
                (command.chords[k].modifiers == chord.modifiers || chord.key == '+'))
                return true;
    }
    return false;
}

// Returns whether the key is easel's. Others, such as Ctrl+R, are left to the browser.
TO_PAGE(bool, page_key,
        (bool is_down, KeyCode printed, KeyCode at_position, unsigned modifiers, bool is_repeat)) {
    const Chord chord = {key_meant(printed, at_position, modifiers), modifiers};
    // To a reader, F5 is the browser's reload.
    if (chord.key == KEY_NONE || (chord.key == KEY_F5 && page.host.app->mode == MODE_READING))
        return false;
    ARRAY_PUSH(page.views[VIEW_MAIN].events,
               (Event){is_down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .chord = chord, .is_repeat = is_repeat});
    const bool edits =
        chord.key == 'a' || chord.key == 'x' || (chord.key >= KEY_BACKSPACE && chord.key <= KEY_END);
    return !(modifiers & (WITH_CTRL | WITH_ALT)) || edits || has_command(chord);
}

TO_PAGE(void, page_aim, (double x, double y, double reach, Vec2 *aimed)) {
    *aimed = finger_aim(&page.host.app->ui, (Vec2){x, y}, reach);
}

TO_PAGE(unsigned, page_finger_choices, (void)) {
    return finger_choices(page.host.app);
}

// Where a control is, in pixels, for a script that works the page.
TO_PAGE(void, page_find, (int view, const char *name, Rect *rect)) {
    const Ui *ui = view == VIEW_MAIN ? &page.host.app->ui : &page.host.app->speaker_ui;
    const Control *control = ui_find(ui, name);
    const double scale = ui->draw.width / ui->window.w;
    if (control)
        *rect = (Rect){control->rect.x * scale, control->rect.y * scale, control->rect.w * scale,
                       control->rect.h * scale};
}

// Not in the middle of a drag or a word, which would be read out at every change.
static void tell_words(const App *app, const AppOutput *output) {
    const char *title = app->slide.words[WORDS_TITLE];
    text_clear(&page.title);
    if (title && !text_starts_with(output->title.bytes, title))
        text_append_format(&page.title, "%s - ", title);
    text_append(&page.title, output->title.bytes);
    const uint64_t hash = hash_mix(text_hash(page.title.bytes, page.title.length),
                                   text_hash(output->words.bytes, output->words.length));
    const uint64_t visit = hash_mix(app->history.visits, app->history.place);
    if (hash == page.words_told || (ui_in_gesture(&app->ui) && visit == page.visit_told))
        return;
    page.words_told = hash;
    page.visit_told = visit;
    follow_words(page.title.bytes, text_of(&output->words));
}

static void tell_page(const App *app, AppOutput *output) {
    UiRequests *requests = output->ui;
    const unsigned flags =
        (output->is_presenting ? IS_PRESENTING : 0U) | (app->wants_full_screen ? IS_FULL_SCREEN : 0U) |
        (output->has_speaker_window ? HAS_SPEAKER : 0U) | (requests->text_input ? IS_TYPING : 0U) |
        (requests->paste ? WANTS_PASTE : 0U) | (app->viewer == VIEWER_EMBEDDED ? IS_EMBEDDED : 0U) |
        (host_next_work(&page.host) == 0 ? HAS_WORK : 0U);
    if (requests->copy)
        copy_text(text_of(&requests->clipboard));
    requests->copy = requests->paste = false;
    if (requests->text_input)
        follow_caret(requests->caret.x, requests->caret.y, requests->caret.h);
    tell_words(app, output);
    if (app->tools.notice.until != page.notice_told)
        follow_notice(app->tools.notice.until > 0 ? text_of(&app->tools.notice.text) : "");
    page.notice_told = app->tools.notice.until;
    follow_state(flags, requests->cursor, output->speaker_cursor, requests->wake_in,
                 fmin(output->save_in, host_next_work(&page.host)));
}

static Frame frame_of(const View *view, double elapsed) {
    return (Frame){view->size.width, view->size.height,  view->size.density,
                   elapsed,          view->events.items, view->events.count};
}

TO_PAGE(void, page_step, (double elapsed)) {
    page.output = host_step(&page.host, (AppInput){.main = frame_of(&page.views[VIEW_MAIN], elapsed),
                                                   .speaker = frame_of(&page.views[VIEW_SPEAKER], 0)});
    page.views[VIEW_MAIN].events.count = page.views[VIEW_SPEAKER].events.count = 0;
    arena_reset(&page.texts);
    tell_page(page.host.app, page.output);
}

// Returns whether there is more that can be done at once. A recording waits for the browser to seek.
TO_PAGE(bool, page_work, (void)) {
    host_work(&page.host);
    return page.host.clip || page.host.pdf;
}

// What the last step laid out.
TO_PAGE(void, page_draw, (void)) {
    canvas_draw(&page.views[VIEW_MAIN].canvas, page.output->draw);
    if (page.output->speaker_draw)
        canvas_draw(&page.views[VIEW_SPEAKER].canvas, page.output->speaker_draw);
    page.output->speaker_draw = NULL;
}

TO_PAGE(void, page_print, (void)) {
    printing_draw(page.host.app);
}

TO_PAGE(bool, page_sees_change, (void)) {
    return host_sees_change(&page.host);
}

// The browser takes Escape in full screen, and says only that it has left.
TO_PAGE(void, page_leave_full_screen, (bool stops_presenting)) {
    App *app = page.host.app;
    app->wants_full_screen = false;
    if (!stops_presenting)
        return;
    app->presenter.is_blank = false;
    presenter_stop(app);
}

// Stores what is waiting to be. Returns whether closing the tab now would lose work.
TO_PAGE(bool, page_flush, (void)) {
    storage_flush(page.host.app);
    host_settle(&page.host);
    return storage_would_lose_work(page.host.app) || page.host.clip;
}
