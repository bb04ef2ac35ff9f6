#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>

#define TIP_DELAY 0.55
#define ANIMATION_RATE 22.0 // a second
enum { UNITS_PER_NOTCH = 56 };

ControlId ui_id(const char *name) {
    uint64_t hash = 0;
    for (; *name; name++)
        hash = hash * 257 + (unsigned char)*name;
    return hash_mix(0, hash) | 1;
}

static const Control *find_control(const UiPass *pass, ControlId id) {
    for (size_t i = 0; id && i < pass->controls.count; i++)
        if (pass->controls.items[i].id == id)
            return &pass->controls.items[i];
    return NULL;
}

const Control *ui_find(const Ui *ui, const char *name) {
    return find_control(&ui->now, ui_id(name));
}

static const Control *control_at_pointer(const Ui *ui, const UiPass *pass, bool passive_too) {
    const Control *top = NULL;
    for (size_t i = 0; ui->has_pointer && i < pass->controls.count; i++) {
        const Control *control = &pass->controls.items[i];
        if ((passive_too || !control->options.is_passive) && rect_contains(control->rect, ui->pointer) &&
            (!top || control->layer >= top->layer))
            top = control;
    }
    return top;
}

void ui_focus(Ui *ui, ControlId id) {
    FieldState *field = &ui->field;
    if (field->id && field->id != id) {
        text_set(&field->left_text, text_of(&field->editor.text));
        field->left_id = field->id;
        field->left_pass = ui->pass;
        field->id = 0;
    }
    ui->focus = id;
    ui->tab_from = id ? id : ui->tab_from;
    ui->focus_shown = false;
}

void ui_abandon_field(Ui *ui) {
    if (ui->field.id)
        ui_focus(ui, 0);
    ui->field.left_id = 0;
}

static void follow_pointer(Ui *ui, double scale) {
    const EventKind kind = ui->event.kind;
    if (kind == EVENT_POINTER_MOVE || kind == EVENT_POINTER_DOWN || kind == EVENT_POINTER_UP) {
        ui->pointer = vec2_scale(ui->event.position, 1 / scale);
        ui->has_pointer = true;
    }
    ui->has_pointer &= kind != EVENT_POINTER_LEAVE || ui->active;
    const Control *hot = control_at_pointer(ui, &ui->before, false);
    ui->hot = hot ? hot->id : 0;
    ui->released = kind == EVENT_POINTER_UP ? ui->active : 0;
    ui->drag_cancelled = ui->active && (kind == EVENT_RIGHT_CLICK || ui_take_key(ui, KEY_ESCAPE, 0));
    if (kind == EVENT_POINTER_UP || kind == EVENT_FOCUS_LOST || ui->drag_cancelled)
        ui->active = 0;
    if (kind == EVENT_POINTER_DOWN) {
        ui->active = ui->hot;
        ui->press_point = ui->pointer;
        ui->tab_from = ui->hot;
        // A field keeps the keyboard through clicks on itself and on its own popups.
        if (!ui->field.id || (ui->hot != ui->field.id && (!hot || hot->layer < LAYER_POPUP)))
            ui_focus(ui, 0);
    }
    if (kind == EVENT_POINTER_DOWN || kind == EVENT_KEY_DOWN || kind == EVENT_WHEEL)
        ui->tip_since = INFINITY;
}

static void follow_letters(Ui *ui) {
    const Event *event = &ui->event;
    const uint32_t bit =
        event->chord.key >= 'a' && event->chord.key <= 'z' ? 1U << (event->chord.key - 'a') : 0;
    if (event->kind == EVENT_KEY_DOWN && !ui->field.id && !(event->chord.modifiers & WITH_CTRL))
        ui->letters_down |= bit;
    if (event->kind == EVENT_KEY_UP || event->kind == EVENT_FOCUS_LOST)
        ui->letters_down &= event->kind == EVENT_KEY_UP ? ~bit : 0;
}

bool ui_letter_is_down(const Ui *ui, char letter) {
    return ui->letters_down >> (letter - 'a') & 1;
}

void ui_begin(Ui *ui, const UiFrame *frame, const Event *event) {
    const UiPass spare = ui->before;
    ui->before = ui->now;
    ui->now = spare;
    ui->now.controls.count = 0;
    ui->now.modal_layer = LAYER_BASE;
    arena_reset(&ui->now.arena);
    ui->pass++;

    ui->theme = frame->theme;
    ui->window = (Rect){0, 0, frame->width / frame->scale, frame->height / frame->scale};
    ui->elapsed = frame->elapsed;
    ui->is_discarded = frame->is_discarded;
    ui->seconds += frame->elapsed;
    ui->event = *event;
    ui->requests.text_input = ui->requests.can_scroll = false;
    ui->requests.cursor = CURSOR_ARROW;
    ui->requests.wake_in = INFINITY;
    draw_begin(&ui->draw, frame->width, frame->height, frame->scale, frame->theme->background);
    ui->draw.is_projected = frame->is_projected;
    if (ui->pass > ui->field.left_pass + 1)
        ui->field.left_id = 0;
    follow_pointer(ui, frame->scale);
    follow_letters(ui);
}

static void move_focus(Ui *ui, bool forwards) {
    const size_t count = ui->now.controls.count;
    const Control *current = find_control(&ui->now, ui->tab_from);
    size_t index = current ? (size_t)(current - ui->now.controls.items) : forwards ? count - 1 : 0;
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + (forwards ? 1 : count - 1)) % count;
        const Control *control = &ui->now.controls.items[index];
        if (!control->options.skips_tab && !control->options.is_passive &&
            control->layer >= ui->now.modal_layer) {
            ui_focus(ui, control->id);
            ui->focus_shown = true;
            return;
        }
    }
}

void ui_end(Ui *ui) {
    const Control *focused = find_control(&ui->now, ui->focus);
    // A control that is asked for in one pass may only appear in the next.
    const bool is_gone = !focused && ui->focus == ui->last_focus;
    const bool is_covered = focused && focused->layer < ui->now.modal_layer && ui->focus == ui->last_focus;
    if (ui_take_key(ui, KEY_TAB, 0))
        move_focus(ui, true);
    else if (ui_take_key(ui, KEY_TAB, WITH_SHIFT))
        move_focus(ui, false);
    else if (ui->focus && (is_gone || is_covered))
        ui_focus(ui, 0);
    ui->last_focus = ui->focus;
    if (!find_control(&ui->now, ui->open_menu))
        ui->open_menu = 0;
    const Control *pointed =
        ui->active ? find_control(&ui->now, ui->active) : control_at_pointer(ui, &ui->now, false);
    // A control may have asked for another, over a part of itself.
    if (pointed && ui->requests.cursor == CURSOR_ARROW)
        ui->requests.cursor = pointed->options.cursor;
}

void ui_free(Ui *ui) {
    UiPass *const passes[] = {&ui->now, &ui->before};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        arena_free(&passes[i]->arena);
        free(passes[i]->controls.items);
    }
    draw_free(&ui->draw);
    editor_free(&ui->field.editor);
    text_free(&ui->field.left_text);
    text_free(&ui->requests.clipboard);
}

Touch ui_control(Ui *ui, const char *name, Rect rect, ControlOptions options) {
    const ControlId id = ui_id(name);
    const DrawState *state = &ui->draw.state;
    const double scale = ui->draw.width / ui->window.w;
    const Rect clip = {state->clip.x / scale, state->clip.y / scale, state->clip.w / scale,
                       state->clip.h / scale};
    name = arena_copy_text(&ui->now.arena, name, strlen(name));
    ARRAY_PUSH(ui->now.controls, (Control){id, name, rect_intersect(rect, clip), state->layer, options});

    Touch touch = {.id = id, .held = ui->active == id, .focused = ui->focus == id};
    touch.hovered = ui->hot == id && (!ui->active || touch.held);
    touch.pressed = touch.held && ui->event.kind == EVENT_POINTER_DOWN;
    touch.clicked = ui->released == id && touch.hovered;
    if (touch.focused && options.cursor != CURSOR_TEXT && !ui->event.is_repeat)
        touch.clicked |= ui_take_key(ui, KEY_ENTER, 0);
    return touch;
}

void ui_block(Ui *ui, const char *name, Rect rect) {
    ui_control(ui, name, rect, (ControlOptions){.skips_tab = true});
}

bool ui_modal(Ui *ui, const char *name) {
    ui->now.modal_layer =
        ui->draw.state.layer > ui->now.modal_layer ? ui->draw.state.layer : ui->now.modal_layer;
    return ui_control(ui, name, ui->window, (ControlOptions){.skips_tab = true}).pressed;
}

bool ui_pointer_in(const Ui *ui, Rect rect) {
    const Control *hot = find_control(&ui->before, ui->hot);
    return ui->has_pointer && rect_contains(rect, ui->pointer) &&
           (!hot || hot->layer <= ui->draw.state.layer);
}

UiZoom ui_zoom_begin(Ui *ui, double scale) {
    const UiZoom zoom = {scale,       ui->now.controls.count, ui->window,
                         ui->pointer, ui->press_point,        draw_transform(&ui->draw, (Vec2){0, 0}, scale)};
    ui->window = rect_scale(ui->window, 1 / scale);
    ui->pointer = vec2_scale(ui->pointer, 1 / scale);
    ui->press_point = vec2_scale(ui->press_point, 1 / scale);
    return zoom;
}

void ui_zoom_end(Ui *ui, const UiZoom *zoom) {
    for (size_t i = zoom->first_control; i < ui->now.controls.count; i++)
        ui->now.controls.items[i].rect = rect_scale(ui->now.controls.items[i].rect, zoom->scale);
    ui->window = zoom->window;
    ui->pointer = zoom->pointer;
    ui->press_point = zoom->press_point;
    ui->draw.state = zoom->state;
}

bool ui_in_gesture(const Ui *ui) {
    return ui->active || ui->field.id;
}

bool ui_take_key(Ui *ui, KeyCode key, unsigned modifiers) {
    if (ui->event.kind != EVENT_KEY_DOWN || ui->event.chord.key != key ||
        ui->event.chord.modifiers != modifiers)
        return false;
    ui->event.kind = EVENT_NONE;
    return true;
}

Vec2 ui_take_arrows(Ui *ui) {
    static const Vec2 directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const unsigned shift = ui->event.chord.modifiers & WITH_SHIFT;
    for (KeyCode i = 0; i < COUNT_OF(directions); i++)
        if (ui_take_key(ui, KEY_LEFT + i, shift))
            return vec2_scale(directions[i], shift ? 10 : 1);
    return (Vec2){0, 0};
}

double ui_take_wheel(Ui *ui, Rect rect) {
    if (ui->event.kind != EVENT_WHEEL || !ui_pointer_in(ui, rect))
        return 0;
    ui->event.kind = EVENT_NONE;
    return -ui->event.wheel * UNITS_PER_NOTCH;
}

double ui_animate(Ui *ui, const char *name, double target) {
    const ControlId id = ui_id(name);
    Animation *animation = &ui->animations[0];
    for (size_t i = 1; i < UI_ANIMATIONS && animation->id != id; i++)
        if (ui->animations[i].id == id || ui->animations[i].last_pass < animation->last_pass)
            animation = &ui->animations[i];
    if (animation->id != id || animation->last_pass + 1 < ui->pass)
        *animation = (Animation){id, target, 0};
    animation->last_pass = ui->pass;
    animation->value = lerp(target, animation->value, exp(-ANIMATION_RATE * ui->elapsed));
    if (fabs(animation->value - target) < 0.0005)
        animation->value = target;
    else
        ui_wake_in(ui, 0);
    return animation->value;
}

void ui_wake_in(Ui *ui, double seconds) {
    ui->requests.wake_in = fmin(ui->requests.wake_in, seconds);
}

void ui_copy(Ui *ui, const char *text, size_t length) {
    text_clear(&ui->requests.clipboard);
    text_append_bytes(&ui->requests.clipboard, text, length);
    ui->requests.copy = true;
}

const Control *ui_due_tip(Ui *ui) {
    const bool by_keyboard = ui->focus_shown && !ui->field.id;
    const Control *control =
        by_keyboard ? find_control(&ui->now, ui->focus) : control_at_pointer(ui, &ui->now, true);
    const ControlId id = control && control->options.tip ? control->id : 0;
    if (id != ui->tip && !ui->active)
        ui->tip_since = ui->seconds;
    ui->tip = id;
    if (!id || ui_in_gesture(ui))
        return NULL;
    const double wait = ui->tip_since + TIP_DELAY - ui->seconds;
    if (wait > 0)
        ui_wake_in(ui, wait);
    return wait > 0 ? NULL : control;
}
