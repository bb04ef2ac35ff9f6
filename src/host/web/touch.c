#include "host/web/touch.h"

// In units: the height of the tallest button or slider.
enum { SMALL = 44 };

static const Control *control_at(const Ui *ui, Vec2 point) {
    const Control *top = NULL;
    for (const Control *control = ui->now.controls.items;
         control < ui->now.controls.items + ui->now.controls.count; control++)
        if (!control->options.is_passive && rect_contains(control->rect, point) &&
            (!top || control->layer >= top->layer))
            top = control;
    return top;
}

static bool is_small(const Control *control) {
    return control && control->rect.h <= SMALL;
}

static Vec2 nearest_inside(Rect rect, Vec2 point) {
    rect = rect_inset(rect, fmin(4, rect.w / 2), fmin(4, rect.h / 2));
    return (Vec2){clamp(point.x, rect.x, rect_right(rect)), clamp(point.y, rect.y, rect_bottom(rect))};
}

// The handles of a graph are named points within one large control.
static bool is_handle(const Control *control) {
    return control->options.is_passive && control->rect.w <= 1 && control->rect.h <= 1;
}

Vec2 finger_aim(const Ui *ui, Vec2 place, double reach) {
    const double scale = ui->draw.width / ui->window.w;
    const Vec2 point = vec2_scale(place, 1 / scale);
    const Control *under = control_at(ui, point);
    for (size_t i = 0; i < ui->now.controls.count && !is_small(under); i++) {
        const Control *control = &ui->now.controls.items[i];
        const Vec2 near = nearest_inside(control->rect, point);
        const double distance = scale * vec2_distance(near, point);
        if (distance < reach && (is_handle(control) ? under && under->layer == control->layer
                                                    : is_small(control) && control_at(ui, near) == control)) {
            reach = distance;
            place = vec2_scale(near, scale);
        }
    }
    return place;
}

unsigned finger_choices(const App *app) {
    const Control *control = control_at(&app->ui, app->ui.pointer);
    // Not the control's own cursor: a graph has another over its handles.
    const Cursor cursor = app->ui.requests.cursor;
    if (cursor == CURSOR_MOVE || cursor == CURSOR_UPRIGHT)
        return 0;
    const bool swipes = presenter_has_steps(app) && app->dialog == DIALOG_NONE && !is_small(control);
    const unsigned choices =
        (app->ui.requests.can_scroll ? FINGER_SCROLLS : 0U) | (swipes ? FINGER_SWIPES : 0U);
    return choices && control ? choices | FINGER_HOLDS : choices;
}
