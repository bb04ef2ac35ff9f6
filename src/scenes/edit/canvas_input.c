// What the pointer and the keys do in the large graph.
#include "doc/shape/key_edits.h"
#include "scenes/edit/edit.h"

#include <string.h>

// The grab radius is larger when there are few handles.
enum { REACH_OF_FEW = 36, REACH_OF_MANY = 14, REACH_OF_LINE = 12, MOST_STROKE_POINTS = 8192 };

void canvas_zoom(Canvas *canvas, Vec2 about, double factor) {
    const Rect window = canvas->window;
    const double smallest = fmin(window.w / fmax(1, fabs(window.x)), window.h / fmax(1, fabs(window.y)));
    if (factor < 1 ? smallest * factor < 1e-3 : fmax(window.w, window.h) * factor > 1e9)
        return;
    canvas->window = (Rect){lerp(about.x, window.x, factor), lerp(about.y, window.y, factor),
                            window.w * factor, window.h * factor};
    canvas->is_placed = true;
}

static void select_only(Canvas *canvas, int key) {
    memset(canvas->selected, 0, sizeof canvas->selected);
    canvas->breaks = false;
    if (key >= 0 && key < CURVE_MAX_KEYS)
        canvas->selected[key] = true;
}

static bool has_selection(const Canvas *canvas) {
    return memchr(canvas->selected, true, canvas->key_count) != NULL;
}

static void choose(Canvas *canvas, const Shape *shape, int index, bool adds) {
    canvas->chosen = index + 1;
    if (shape->kind != SHAPE_KEYS || shape->handles[index].role != HANDLE_POINT)
        return;
    if (adds)
        canvas->selected[index] = true;
    else if (!canvas->selected[index])
        select_only(canvas, index);
}

static void add_key(const Stage *stage, EditView *view, Vec2 at, Vec2 step) {
    Text text = {0};
    const size_t place = keys_add(&view->inspection.shape, at, step, &text);
    if (edit_set_text(stage, text.bytes, false)) {
        select_only(&view->canvas, (int)place);
        view->canvas.chosen = (int)place + 1;
        view->canvas.key_count++;
    }
    text_free(&text);
}

static void delete_keys(const Stage *stage, EditView *view) {
    Text text = {0};
    if (keys_delete(&view->inspection.shape, view->canvas.selected, &text))
        edit_set_text(stage, text.bytes, false);
    else
        stage_notify(stage, "A curve needs at least one key.");
    text_free(&text);
}

// The parameter at which the pointer is on a Bézier's line, or 0. Near its ends it cannot be bent.
static double line_at_pointer(const Ui *ui, const Viewport *viewport, const Shape *shape) {
    double found = 0, reach = REACH_OF_LINE;
    for (int i = 20; i <= 180 && shape->kind == SHAPE_BEZIER; i++) {
        const double distance =
            vec2_distance(viewport_to_screen(viewport, shape_point(shape, i / 200.0)), ui->pointer);
        found = distance < reach ? i / 200.0 : found;
        reach = fmin(reach, distance);
    }
    return found;
}

static void press(const Stage *stage, EditView *view, const Viewport *viewport, int hit) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const Shape *shape = &view->inspection.shape;
    const unsigned modifiers = ui->event.chord.modifiers;
    const bool has_keys = shape->kind == SHAPE_KEYS;
    canvas->drag_window = canvas->window;
    canvas->bend_at = line_at_pointer(ui, viewport, shape);
    canvas->drag = canvas->draws                         ? DRAG_STROKE
                   : hit >= 0                            ? DRAG_HANDLE
                   : canvas->bend_at > 0                 ? DRAG_BEND
                   : has_keys && !(modifiers & WITH_ALT) ? DRAG_BOX
                                                         : DRAG_PAN;
    if (canvas->drag == DRAG_HANDLE || canvas->drag == DRAG_BEND) {
        arena_reset(&canvas->drag_arena);
        canvas->drag_shape = shape_read(&canvas->drag_arena, shape->text);
    }
    if (canvas->drag == DRAG_HANDLE) {
        choose(canvas, shape, hit, modifiers & WITH_SHIFT);
        return;
    }
    canvas->chosen = 0;
    if (!(modifiers & WITH_SHIFT))
        select_only(canvas, -1);
    if (canvas->drag == DRAG_BOX && ui->event.clicks == 2) {
        add_key(stage, view, viewport_to_curve(viewport, ui->pointer), viewport_step(viewport));
        canvas->drag = DRAG_NONE;
    }
}

static void move_chosen(const Stage *stage, const Canvas *canvas, const Shape *shape, Move move) {
    Text text = {0};
    move.selected = canvas->selected;
    move.breaks |= canvas->breaks;
    if (canvas->chosen > 0 && (size_t)canvas->chosen <= shape->handle_count) {
        shape_move(shape, (size_t)canvas->chosen - 1, &move, &text);
        edit_set_text(stage, text.bytes, true);
    }
    text_free(&text);
}

static void follow_drag(const Stage *stage, EditView *view, const Viewport *viewport) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const unsigned modifiers = ui->event.chord.modifiers;
    const Vec2 moved =
        handle_drag(ui, viewport, ui->press_point, canvas->drag == DRAG_HANDLE ? modifiers : 0);
    // A click that slips by a pixel changes nothing.
    canvas->has_moved |= vec2_distance(ui->pointer, ui->press_point) > 2;
    if (canvas->drag == DRAG_HANDLE && canvas->has_moved) {
        const Vec2 step = vec2_scale(viewport_step(viewport), modifiers & WITH_CTRL ? 10 : 1);
        move_chosen(stage, canvas, &canvas->drag_shape, (Move){moved, step, .breaks = modifiers & WITH_ALT});
    } else if (canvas->drag == DRAG_BEND && canvas->has_moved) {
        Text text = {0};
        shape_bend(&canvas->drag_shape, canvas->bend_at, &(Move){moved, viewport_step(viewport)}, &text);
        edit_set_text(stage, text.bytes, true);
        text_free(&text);
    } else if (canvas->drag == DRAG_PAN && canvas->has_moved) {
        canvas->window.x = canvas->drag_window.x - moved.x;
        canvas->window.y = canvas->drag_window.y - moved.y;
        canvas->is_placed = true;
    } else if (canvas->drag == DRAG_STROKE && canvas->stroke.count < MOST_STROKE_POINTS) {
        ARRAY_PUSH(canvas->stroke, viewport_to_curve(viewport, ui->pointer));
    }
}

static void end_drag(const Stage *stage, EditView *view, const Viewport *viewport) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const Shape *shape = &view->inspection.shape;
    const Vec2 from = ui->press_point, to = ui->pointer;
    const Rect box = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    for (size_t i = 0; canvas->drag == DRAG_BOX && i < shape->key_count; i++)
        if (rect_contains(box, viewport_to_screen(viewport, shape->handles[i].at)))
            choose(canvas, shape, (int)i, true);
    Text text = {0};
    const double tolerance = 9 * viewport->window.h / viewport->frame.h;
    if (canvas->drag == DRAG_STROKE &&
        stroke_to_keys(canvas->stroke.items, canvas->stroke.count, tolerance, viewport_step(viewport), &text))
        canvas->draws = !edit_set_text(stage, text.bytes, false);
    text_free(&text);
}

// Enter goes from a key to its tangents and on to the next key.
static int next_handle(const Canvas *canvas, const Shape *shape) {
    const int current = canvas->chosen - 1, count = (int)shape->handle_count;
    if (shape->kind != SHAPE_KEYS || current < 0 || current >= count)
        return (current + 1) % count;
    const size_t key = shape->handles[current].item;
    for (int i = current + 1 > (int)shape->key_count ? current + 1 : (int)shape->key_count; i < count; i++)
        if (shape->handles[i].item == key)
            return i;
    return key + 1 < shape->key_count ? (int)key + 1 : 0;
}

static void take_keys(const Stage *stage, EditView *view, const Viewport *viewport, Touch touch) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const Shape *shape = &view->inspection.shape;
    const Curve *curve = stage_card(stage, view->inspection.letter)->curve;
    if ((ui->focus && !touch.focused) || ui->active || ui->open_menu || ui->before.modal_layer > LAYER_BASE)
        return;
    const bool adds = touch.focused && ui_take_key(ui, KEY_ENTER, WITH_SHIFT);
    if (((touch.focused && touch.clicked) || adds) && shape->handle_count > 0)
        choose(canvas, shape,
               adds && shape->key_count ? canvas->chosen % (int)shape->key_count : next_handle(canvas, shape),
               adds);
    const Vec2 step = viewport_step(viewport),
               arrows = canvas->chosen || touch.focused ? ui_take_arrows(ui) : (Vec2){0, 0};
    if (canvas->chosen && (arrows.x != 0 || arrows.y != 0)) {
        move_chosen(stage, canvas, shape, (Move){{arrows.x * step.x, -arrows.y * step.y}, step});
    } else if (arrows.x != 0 || arrows.y != 0) {
        canvas->window.x += 0.05 * arrows.x * canvas->window.w;
        canvas->window.y -= 0.05 * arrows.y * canvas->window.h;
        canvas->is_placed = true;
    }
    if (has_selection(canvas) && (ui_take_key(ui, KEY_DELETE, 0) || ui_take_key(ui, KEY_BACKSPACE, 0)))
        delete_keys(stage, view);
    if (canvas->chosen)
        ui_take_key(ui, KEY_DELETE, 0); // it was meant for the handle, and must not remove the card
    if (shape->kind == SHAPE_KEYS && ui_take_key(ui, 'a', WITH_CTRL))
        for (size_t i = 0; i < shape->key_count; i++)
            choose(canvas, shape, (int)i, true);
    const double now = curve_time_at_share(curve, playhead_share(stage->playhead));
    if (shape->kind == SHAPE_KEYS && ui_take_key(ui, 'k', 0))
        add_key(stage, view,
                (Vec2){now, curve_value(view->inspection.inner ? view->inspection.inner : curve, now)}, step);
    if ((canvas->chosen || canvas->draws) && ui_take_key(ui, KEY_ESCAPE, 0)) {
        select_only(canvas, -1);
        canvas->chosen = 0;
        canvas->draws = false;
    }
}

void canvas_take_input(const Stage *stage, EditView *view, const Viewport *viewport, Touch touch,
                       HandleLook *look) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const Shape *shape = &view->inspection.shape;
    if (touch.hovered && !canvas->draws && (!touch.held || touch.pressed))
        look->hovered = handle_at_pointer(
            ui, viewport, shape, look,
            shape->handle_count <= 6 && shape->kind != SHAPE_KEYS ? REACH_OF_FEW : REACH_OF_MANY);
    if (look->hovered >= 0 || (touch.hovered && !canvas->draws && line_at_pointer(ui, viewport, shape) > 0))
        ui->requests.cursor = CURSOR_MOVE;
    if (touch.pressed) {
        canvas->has_moved = false;
        press(stage, view, viewport, look->hovered);
    }
    if (touch.held && (touch.pressed || ui->event.kind == EVENT_POINTER_MOVE))
        follow_drag(stage, view, viewport);
    if (ui->released == touch.id)
        end_drag(stage, view, viewport);
    if (ui->drag_cancelled && canvas->drag == DRAG_PAN)
        canvas->window = canvas->drag_window;
    if (!touch.held) {
        canvas->drag = DRAG_NONE;
        canvas->stroke.count = 0;
    }
    take_keys(stage, view, viewport, touch);
    canvas->chosen = (size_t)canvas->chosen <= shape->handle_count + 1 ? canvas->chosen : 0;
    look->chosen = canvas->chosen - 1;
}

// What all the selected keys have, or -1.
static int shared_tangents(const Canvas *canvas, const Shape *shape, bool *all_weighted) {
    int shared = -2;
    *all_weighted = has_selection(canvas);
    for (size_t i = 0; i < shape->key_count; i++) {
        if (!canvas->selected[i])
            continue;
        const Tangents own = key_tangents(shape, i);
        const int shown =
            (int)(canvas->breaks && own != TANGENTS_STEP && own != TANGENTS_AUTO ? TANGENTS_BROKEN : own);
        shared = shared == -2 || shared == shown ? shown : -1;
        *all_weighted &= key_is_weighted(shape, i);
    }
    return shared < 0 ? -1 : shared;
}

void canvas_key_tools(const Stage *stage, EditView *view, Rect area) {
    static const char *const tangent_labels[] = {"Auto", "Smooth", "Broken", "Linear", "Step", NULL},
                             *const wraps[] = {"Hold", "Loop", "Pingpong", NULL};
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const Shape *shape = &view->inspection.shape;
    const bool has_two_rows = area.w < 680;
    Rect first = cut_top(&area, CONTROL_HEIGHT + 4, 0), second = cut_top(&area, CONTROL_HEIGHT + 4, 0);
    cut_top(&first, 4, 0);
    cut_top(&second, 4, 0);
    Rect *rest = has_two_rows ? &second : &first;
    Text text = {0};
    bool weighted;
    const int tangents = shared_tangents(canvas, shape, &weighted);
    const int picked =
        ui_segments(ui, "tangents", cut_left(&first, segments_width(ui, tangent_labels), GAP), tangent_labels,
                    tangents, "The selected keys' tangents. Alt breaks one as it is dragged");
    const bool weighs = ui_switch(ui, "weighted", cut_left(rest, switch_width(ui, "Weighted"), 8), "Weighted",
                                  weighted, "Let the selected keys' handles change length");
    const bool deletes = ui_button(ui, "delete-keys", cut_left(rest, 56, 4),
                                   &(Button){"Delete", .tip = "Delete the selected keys", .is_small = true});
    const int wrap = ui_segments(ui, "wrap", cut_right(rest, segments_width(ui, wraps), 0), wraps,
                                 (int)shape->wrap, "What it does beyond its keys");
    if (wrap != (int)shape->wrap) {
        keys_set_wrap(shape, (Wrap)wrap, &text);
    } else if ((picked != tangents || weighs != weighted || deletes) && !has_selection(canvas)) {
        stage_notify(stage, "Select keys first: click one, or drag a box around some.");
    } else if (picked != tangents) {
        keys_set_tangents(shape, canvas->selected, (Tangents)picked, &text);
        canvas->breaks = picked == TANGENTS_BROKEN;
    } else if (weighs != weighted) {
        keys_set_weighted(shape, canvas->selected, weighs, &text);
    } else if (deletes) {
        delete_keys(stage, view);
    }
    if (text.length)
        edit_set_text(stage, text.bytes, false);
    text_free(&text);
}
