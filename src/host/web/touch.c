#include "host/web/touch.h"

// In units: the side of the largest handle or button, and the height of the tallest row of a list.
enum { SMALL = 44, TALLEST_ROW = 96 };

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

static Vec2 snap(const Ui *ui, Vec2 point, double reach) {
    Vec2 best = point;
    for (size_t i = 0; i < ui->now.controls.count && !is_small(control_at(ui, point)); i++) {
        const Control *control = &ui->now.controls.items[i];
        const Vec2 near = nearest_inside(control->rect, point);
        if (is_small(control) && vec2_distance(near, point) < reach && control_at(ui, near) == control) {
            reach = vec2_distance(near, point);
            best = near;
        }
    }
    return best;
}

unsigned finger_aim(const App *app, Vec2 *place, double reach) {
    const Ui *ui = &app->ui;
    const double scale = ui->draw.width / ui->window.w;
    const Vec2 point = snap(ui, vec2_scale(*place, 1 / scale), reach / scale);
    *place = vec2_scale(point, scale);
    const Control *control = control_at(ui, point);
    const Cursor cursor = control ? control->options.cursor : CURSOR_ARROW;
    if (cursor == CURSOR_MOVE || cursor == CURSOR_UPRIGHT)
        return 0;
    const bool scrolls = cursor == CURSOR_ARROW || cursor == CURSOR_TEXT || control->rect.h <= TALLEST_ROW;
    const bool swipes = presenter_has_steps(app) && app->dialog == DIALOG_NONE && !is_small(control);
    return (scrolls ? FINGER_SCROLLS : 0U) | (swipes ? FINGER_SWIPES : 0U) | (control ? FINGER_HOLDS : 0U);
}
