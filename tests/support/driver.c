#include "support/driver.h"

#include "base/utf8.h"
#include "host/sdl/fonts.h"

#include <stdlib.h>
#include <string.h>

static void run_frame(Driver *d, double elapsed, const Event *events, size_t count) {
    d->output =
        host_step(&d->host, (AppInput){.main = {d->width, d->height, d->density, elapsed, events, count}});
    // This clock runs far ahead of the disk's.
    if (d->host.write_request && !d->is_disk_slow)
        host_settle(&d->host);
    if (d->host.decoding && !d->is_disk_slow)
        host_wait_for_pictures(&d->host);
    d->inputs += count > 0 ? count : 1;
    UiRequests *requests = &d->app->ui.requests;
    const bool pastes = requests->paste;
    if (requests->copy)
        text_set(&d->clipboard, text_of(&requests->clipboard));
    requests->copy = requests->paste = false;
    if (pastes)
        send(d, (Event){EVENT_PASTE, .text = text_of(&d->clipboard)});
}

static void start(Driver *d, Slide slide) {
    host_close(&d->host);
    d->app = d->host.app = app_new(fonts_measurer(d->fonts), slide, (Preferences){.scale = 1});
    run_frame(d, 0, NULL, 0);
}

int driver_setup(void **state) {
    Driver *d = memory_new(1, sizeof *d);
    *d = (Driver){.fonts = fonts_open(NULL), .width = 1440, .height = 900, .density = 1};
    *state = d;
    if (d->fonts)
        start(d, app_first_slide());
    return d->fonts ? 0 : -1;
}

int driver_teardown(void **state) {
    Driver *d = *state;
    host_close(&d->host);
    fonts_close(d->fonts);
    text_free(&d->clipboard);
    free(d);
    return 0;
}

void start_with(Driver *d, const char *const *texts) {
    Slide slide = slide_empty();
    for (; *texts; texts++)
        slide_add(&slide, *texts);
    start(d, slide);
}

void start_with_document(Driver *d, const char *yaml) {
    DocumentFile file;
    Error error;
    if (!document_read("test.easel", yaml, strlen(yaml), &file, &error))
        fail_msg("%s", error.message);
    start(d, slide_empty());
    app_load(d->app, document_copy(&file.document), 0);
    document_file_free(&file);
    run_frame(d, 0, NULL, 0);
}

static double hurried_tick;

static double hurried_seconds(void) {
    static double now;
    return now += hurried_tick;
}

void hurry(Driver *d, int steps_a_frame) {
    hurried_tick = PACER_ALLOWANCE / steps_a_frame;
    app_pace(d->app, hurried_seconds, false);
}

void resize(Driver *d, int width, int height) {
    d->width = width;
    d->height = height;
    run_frame(d, 0, NULL, 0);
}

void send(Driver *d, Event event) {
    run_frame(d, 0, &event, 1);
}

void run_for(Driver *d, double seconds, double rate) {
    for (long frame = 0; frame < lround(seconds * rate); frame++)
        run_frame(d, 1 / rate, NULL, 0);
}

void pause_at(Driver *d, double share) {
    playhead_scrub(&d->app->player.playhead, share);
    d->app->player.playhead.playing = false;
    run_for(d, 1, 4);
}

bool has_control(const Driver *d, const char *name) {
    return ui_find(&d->app->ui, name) != NULL;
}

Rect place(const Driver *d, const char *name) {
    const Control *control = ui_find(&d->app->ui, name);
    if (!control)
        fail_msg("there is no control named %s", name);
    return control ? control->rect : (Rect){0};
}

static Event pointer_event(const Driver *d, EventKind kind) {
    return (Event){kind, vec2_scale(d->pointer, d->width / d->app->ui.window.w), .clicks = 1,
                   .chord.modifiers = d->modifiers};
}

void move_to(Driver *d, Vec2 point) {
    d->pointer = point;
    send(d, pointer_event(d, EVENT_POINTER_MOVE));
}

void press_at(Driver *d, Vec2 point) {
    move_to(d, point);
    send(d, pointer_event(d, EVENT_POINTER_DOWN));
}

void release(Driver *d) {
    send(d, pointer_event(d, EVENT_POINTER_UP));
}

// Press and release arrive in one frame, as a tap on a touchpad does.
void click(Driver *d, const char *name) {
    d->pointer = rect_centre(place(d, name));
    const Event events[] = {pointer_event(d, EVENT_POINTER_DOWN), pointer_event(d, EVENT_POINTER_UP)};
    run_frame(d, 0, events, COUNT_OF(events));
}

void drag(Driver *d, const char *name, double across, double down) {
    const Vec2 from = rect_centre(place(d, name)), to = rect_at(place(d, name), across, down);
    press_at(d, from);
    for (int step = 1; step <= 4; step++)
        move_to(d, vec2_lerp(from, to, step / 4.0));
    release(d);
}

void key(Driver *d, KeyCode code, unsigned modifiers) {
    send(d, (Event){EVENT_KEY_DOWN, .chord = {code, modifiers}});
    send(d, (Event){EVENT_KEY_UP, .chord = {code, modifiers}});
}

// As a keyboard does it: the key, and then its text if text input is on.
void type(Driver *d, const char *text) {
    for (size_t at = 0; text[at];) {
        const size_t start_of_character = at;
        const uint32_t character = utf8_decode(text, &at);
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        memcpy(bytes, text + start_of_character, at - start_of_character);
        const bool takes_text = d->app->ui.requests.text_input;
        key(d, character < 0x80 ? (KeyCode)ascii_lower(bytes[0]) : character, 0);
        if (takes_text)
            send(d, (Event){EVENT_TEXT, .text = bytes});
    }
}

void enter_text(Driver *d, const char *name, const char *text) {
    click(d, name);
    key(d, 'a', WITH_CTRL);
    type(d, text);
    key(d, KEY_ENTER, 0);
}

void tab_to(Driver *d, const char *name) {
    for (int presses = 0; presses < 200 && d->app->ui.focus != ui_id(name); presses++)
        key(d, KEY_TAB, 0);
    if (d->app->ui.focus != ui_id(name))
        fail_msg("Tab never reaches %s", name);
}

const char *card_text(const Driver *d, char letter) {
    const int index = slide_find(&d->app->slide, letter);
    return index < 0 ? "(no such card)" : d->app->slide.cards[index].text;
}

const char *card_order(const Driver *d) {
    char *order = ARENA_NEW(&d->app->ui.now.arena, char, MAX_CARDS + 1);
    for (int i = 0; i < d->app->slide.card_count; i++)
        order[i] = d->app->slide.cards[i].letter;
    return order;
}

static const Setting *setting_named(const Driver *d, const char *name) {
    const Setting *found = scene_setting(d->app->slide.scene, name);
    if (!found)
        fail_msg("the %s scene has no setting %s", d->app->slide.scene->name, name);
    return found;
}

double setting(const Driver *d, const char *name) {
    return slide_setting(&d->app->slide, setting_named(d, name));
}

const char *curve_setting(const Driver *d, const char *name) {
    return slide_curve(&d->app->slide, setting_named(d, name));
}

void set_number(Driver *d, const char *name, double value) {
    slide_set_setting(&d->app->slide, setting_named(d, name), value);
}

bool shows(const Driver *d, const char *part) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const DrawCommands *commands = &d->app->ui.draw.layers[layer];
        for (size_t i = 0; i < commands->count; i++)
            if (commands->items[i].kind == DRAW_TEXT && strstr(commands->items[i].text, part))
                return true;
    }
    return false;
}

bool title_has(const Driver *d, const char *part) {
    return strstr(d->output->title.bytes, part) != NULL;
}

size_t slide_number(const Driver *d) {
    const char *words = strstr(d->output->title.bytes, " - slide ");
    return words ? strtoul(words + strlen(" - slide "), NULL, 10) : 1;
}

bool is_presenting(const Driver *d) {
    return d->output->is_presenting;
}

bool is_light(const Driver *d) {
    return d->output->draw->background.g > 128;
}

bool is_blank(const Driver *d) {
    return d->output->draw->background.g == 0 && d->output->draw->layers[LAYER_BASE].count == 0;
}

void assert_finite(const Driver *d) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < d->app->ui.draw.layers[layer].count; i++) {
            const DrawCommand *c = &d->app->ui.draw.layers[layer].items[i];
            double size = fabs(c->box.x) + fabs(c->box.y) + fabs(c->box.w) + fabs(c->box.h) +
                          fabs(c->radius + c->thickness);
            for (size_t k = 0; c->points && k < c->count; k++)
                size = fabs(c->points[k].x) + fabs(c->points[k].y) < 1e6 ? size : NAN;
            if (!(size < 1e6))
                fail_msg("draw command %zu of kind %d holds a wild number", i, c->kind);
        }
    }
}

static bool overlap(Rect a, Rect b) {
    const Rect shared = rect_intersect(a, b);
    return shared.w > 0.6 && shared.h > 0.6;
}

static bool holds(Rect outer, Rect inner) {
    const Rect shared = rect_intersect(outer, inner);
    return shared.w > inner.w - 0.6 && shared.h > inner.h - 0.6;
}

// From the top of its capitals to the foot of its descenders. A root sign hangs from its baseline.
static Rect ink_of(const DrawCommand *text) {
    const bool hangs = text->font == FONT_MATHS && text_is_word(text->text, text->count, "√");
    return (Rect){text->box.x, text->box.y - (hangs ? 0 : 0.73) * text->box.h, text->box.w,
                  0.9 * text->box.h};
}

static void assert_texts_apart(const Driver *d, const DrawCommands *commands) {
    for (size_t i = 0; i < commands->count; i++) {
        const DrawCommand *a = &commands->items[i];
        const Rect clip = a->clip.w < d->width ? a->clip : (Rect){-1e6, a->clip.y, 2e6, a->clip.h};
        const Rect seen = rect_intersect(ink_of(a), clip);
        if (a->kind == DRAW_TEXT && seen.w > 0 && !holds((Rect){0, 0, d->width, d->height}, seen))
            fail_msg("at %dx%d '%s' leaves the window", d->width, d->height, a->text);
        for (size_t k = 0; k < i && a->kind == DRAW_TEXT; k++) {
            const DrawCommand *b = &commands->items[k];
            // A formula's glyphs nest, and test_maths.c checks where they go.
            if (b->kind == DRAW_TEXT && (a->font != FONT_MATHS || b->font != FONT_MATHS) &&
                overlap(rect_intersect(ink_of(a), a->clip), rect_intersect(ink_of(b), b->clip)))
                fail_msg("at %dx%d '%s' runs into '%s'", d->width, d->height, a->text, b->text);
        }
    }
}

void assert_tidy(const Driver *d) {
    const Ui *ui = &d->app->ui;
    assert_finite(d);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        assert_texts_apart(d, &ui->draw.layers[layer]);
    for (size_t i = 0; i < ui->now.controls.count; i++) {
        const Control *a = &ui->now.controls.items[i];
        for (size_t k = 0; k < i && !text_starts_with(a->name, "shortened"); k++) {
            const Control *b = &ui->now.controls.items[k];
            if (a->id == b->id)
                fail_msg("two controls are named %s", a->name);
            if (a->layer == b->layer && !text_starts_with(b->name, "shortened") &&
                overlap(a->rect, b->rect) && !holds(b->rect, a->rect))
                fail_msg("at %dx%d %s overlaps %s", d->width, d->height, a->name, b->name);
        }
    }
}
