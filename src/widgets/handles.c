#include "widgets/handles.h"
#include "paste/translate.h"

#include <string.h>

enum { MOST_NAMED = 200, MOST_DRAWN = 1000 };

Vec2 viewport_to_screen(const Viewport *viewport, Vec2 point) {
    const Rect window = viewport->window;
    // Far enough off to be unseen, and near enough to draw a line to.
    return rect_at(viewport->frame, clamp((point.x - window.x) / window.w, -50, 50),
                   clamp(1 - (point.y - window.y) / window.h, -50, 50));
}

Vec2 viewport_to_curve(const Viewport *viewport, Vec2 point) {
    const Rect frame = viewport->frame;
    return rect_at(viewport->window, (point.x - frame.x) / frame.w, 1 - (point.y - frame.y) / frame.h);
}

Vec2 viewport_step(const Viewport *viewport) {
    return (Vec2){pow(10, ceil(log10(0.8 * viewport->window.w / viewport->frame.w))),
                  pow(10, ceil(log10(0.8 * viewport->window.h / viewport->frame.h)))};
}

static bool is_shown(const Shape *shape, const HandleLook *look, const Handle *handle) {
    if (shape->kind != SHAPE_KEYS || handle->role == HANDLE_POINT)
        return true;
    return look->selected ? look->selected[handle->item] : shape->key_count <= FEW_KEYS;
}

int handle_at_pointer(const Ui *ui, const Viewport *viewport, const Shape *shape, const HandleLook *look,
                      double reach) {
    int nearest = -1;
    for (size_t i = 0; i < shape->handle_count; i++) {
        const double distance =
            vec2_distance(viewport_to_screen(viewport, shape->handles[i].at), ui->pointer);
        if (distance < reach && is_shown(shape, look, &shape->handles[i])) {
            reach = distance;
            nearest = (int)i;
        }
    }
    return nearest;
}

static void draw_handle(Ui *ui, const Shape *shape, const HandleLook *look, int index, Vec2 at) {
    const Handle *handle = &shape->handles[index];
    const bool is_key = shape->kind == SHAPE_KEYS, is_point = handle->role == HANDLE_POINT;
    const bool is_selected =
        index == look->chosen || (is_key && is_point && look->selected && look->selected[index]);
    const double crowding = shape->handle_count > 150 ? 0.45 : shape->handle_count > 45 ? 0.7 : 1;
    const double radius = look->radius * (is_point ? 0.8 * crowding : is_key ? 0.7 : 1);
    if (index == look->hovered || index == look->chosen)
        draw_circle(&ui->draw, at, radius + 6, color_fade(ui->theme->text, 0.18));
    draw_circle(&ui->draw, at, radius, is_point && !is_selected ? look->color : ui->theme->text);
    draw_circle(&ui->draw, at, radius * 0.5, is_selected ? look->color : ui->theme->panel);
}

void handles_draw(Ui *ui, const char *name, const Viewport *viewport, const Shape *shape,
                  const HandleLook *look) {
    const Color arm = color_fade(ui->theme->text, shape->kind == SHAPE_BEZIER1D ? 0.3 : 0.7);
    for (size_t i = 0; i < shape->handle_count; i++) {
        const Handle *handle = &shape->handles[i];
        if (handle->role != HANDLE_POINT && is_shown(shape, look, handle))
            draw_line(&ui->draw, viewport_to_screen(viewport, handle->anchor),
                      viewport_to_screen(viewport, handle->at), 1.25, arm);
        if (shape->kind == SHAPE_BEZIER1D && i + 1 == shape->handle_count)
            draw_line(&ui->draw, viewport_to_screen(viewport, handle->at),
                      viewport_to_screen(viewport, (Vec2){1, 1}), 1.25, arm);
    }
    const Rect seen = rect_inset(viewport->frame, -16, -16);
    Vec2 last = {-INFINITY, 0};
    for (size_t i = 0, named = 0; i < shape->handle_count; i++) {
        const Vec2 at = viewport_to_screen(viewport, shape->handles[i].at);
        if (!rect_contains(seen, at) || !is_shown(shape, look, &shape->handles[i]))
            continue;
        // Among thousands of keys, most would be drawn on top of the one before.
        if (shape->handle_count <= MOST_DRAWN || (int)i == look->hovered || (int)i == look->chosen ||
            fabs(at.x - last.x) + fabs(at.y - last.y) > look->radius / 2) {
            draw_handle(ui, shape, look, (int)i, at);
            last = at;
        }
        if (named++ < MOST_NAMED)
            ui_control(ui, ui_format(ui, "%s-%zu", name, i), rect_around(at, 0.5, 0.5),
                       (ControlOptions){.is_passive = true});
    }
}

Vec2 handle_drag(const Ui *ui, const Viewport *viewport, Vec2 from, unsigned modifiers) {
    Vec2 moved = vec2_subtract(ui->pointer, from);
    if (modifiers & WITH_SHIFT)
        moved = fabs(moved.x) > fabs(moved.y) ? (Vec2){moved.x, 0} : (Vec2){0, moved.y};
    return (Vec2){moved.x * viewport->window.w / viewport->frame.w,
                  -moved.y * viewport->window.h / viewport->frame.h};
}

static Viewport viewport_of(const Chart *chart, const Shape *shape) {
    Viewport viewport = {chart->frame, {0, chart->scale.low, 1, chart->scale.high - chart->scale.low}};
    const double first = shape->keys ? shape->keys[0].time : 0,
                 last = shape->keys ? shape->keys[shape->key_count - 1].time : 1;
    if (last > first && (first < 0 || last > 1)) {
        viewport.window.x = first;
        viewport.window.w = last - first;
    }
    return viewport;
}

bool chart_handles(const Stage *stage, const char *name, const Chart *chart, Shape shape,
                   const CurveContext *context, Text *rewritten) {
    Ui *ui = stage->ui;
    if (!shape_is_whole(&shape) || chart->frame.w < 1 || chart->frame.h < 1)
        return false;
    const Viewport viewport = viewport_of(chart, &shape);
    const Touch touch =
        ui_control(ui, name, rect_inset(chart->frame, -CHART_REACH, -CHART_REACH),
                   (ControlOptions){"Drag a handle. By keyboard, Enter walks them and the arrows nudge one",
                                    CURSOR_MOVE});
    HandleLook look = {
        .chosen = -1, .hovered = -1, .color = ui->theme->text, .radius = stage_metrics(stage)->handle};
    look.hovered = touch.hovered ? handle_at_pointer(ui, &viewport, &shape, &look, 32) : -1;
    if (touch.pressed)
        ui->drag_start = look.hovered;
    if (touch.focused)
        ui->drag_start = fmod(floor(fmax(0, ui->drag_start)) + touch.clicked, (double)shape.handle_count);
    if ((touch.held || touch.focused) && ui->drag_start < (double)shape.handle_count)
        look.hovered = look.chosen = (int)ui->drag_start;
    handles_draw(ui, name, &viewport, &shape, &look);
    if (look.chosen < 0)
        return false;

    const Vec2 arrows = touch.focused ? ui_take_arrows(ui) : (Vec2){0, 0}, at = shape.handles[look.chosen].at;
    Move move = {.step = viewport_step(&viewport)};
    move.by = (Vec2){arrows.x * move.step.x, -arrows.y * move.step.y};
    if (touch.held && ui->event.kind == EVENT_POINTER_MOVE) {
        // Kept in the graph, which here cannot be panned after it.
        const Vec2 wanted = viewport_to_curve(&viewport, ui->pointer);
        const Rect window = viewport.window;
        move.by = vec2_subtract((Vec2){clamp(wanted.x, window.x, rect_right(window)),
                                       clamp(wanted.y, window.y, rect_bottom(window))},
                                at);
    }
    if (move.by.x == 0 && move.by.y == 0)
        return false;
    shape_move(&shape, (size_t)look.chosen, &move, rewritten);
    Curve *curve =
        strcmp(rewritten->bytes, shape.text) != 0 ? paste_compile(rewritten->bytes, context, NULL) : NULL;
    const bool compiles = curve != NULL;
    curve_free(curve);
    return compiles;
}
