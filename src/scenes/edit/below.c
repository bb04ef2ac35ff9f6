// The tabs under the graph: the curve's numbers or tangents, or one of its derivatives.
#include "scenes/edit/edit.h"

// What there is to tune, and otherwise the speed.
static Below shown_tab(const Stage *stage, const Inspection *inspection) {
    const Below chosen = (Below)stage->settings[EDIT_BELOW];
    const ShapeKind kind = inspection->written.kind;
    if (chosen != BELOW_AUTO && (chosen != BELOW_TANGENTS || inspection->shape.kind == SHAPE_KEYS))
        return chosen;
    if (stage->settings[EDIT_JERK] != 0 && stage->settings[EDIT_ACCELERATION] != 0)
        return BELOW_JERK;
    if (kind == SHAPE_KEYS)
        return BELOW_TANGENTS;
    return kind == SHAPE_SPRING || (kind == SHAPE_NONE && inspection->stand_in_error > 0 &&
                                    edit_parameter_rows(stage, inspection) > 0)
               ? BELOW_NUMBERS
               : BELOW_SPEED;
}

// Its times lie under the graph's, unless that has been zoomed or panned.
static Rect derivative_frame(const Stage *stage, const Canvas *canvas, Rect area) {
    const Curve *curve = stage_card(stage, stage->slide->focus)->curve;
    const Viewport viewport = {canvas->frame, canvas->window};
    const double left = viewport_to_screen(&viewport, (Vec2){curve->start, 0}).x,
                 right = viewport_to_screen(&viewport, (Vec2){curve->end, 0}).x;
    const bool lines_up = !canvas->is_placed && left >= area.x + 16 && right <= rect_right(area);
    return (Rect){lines_up ? left : canvas->frame.x, area.y + 4,
                  (lines_up ? right - left : canvas->frame.w - 8) + edit_after_stop(stage), area.h - 8};
}

void edit_below(const Stage *stage, EditView *view, Rect area) {
    static const char *const tabs[] = {"Tangents", "Numbers", "Speed", "Acceleration", "Jerk", NULL};
    Ui *ui = stage->ui;
    Inspection *inspection = &view->inspection;
    const int first = inspection->shape.kind == SHAPE_KEYS ? BELOW_TANGENTS : BELOW_NUMBERS;
    const char *const *labels = tabs + first - BELOW_TANGENTS;
    const int shown = (int)shown_tab(stage, inspection);
    Rect row = cut_top(&area, CONTROL_HEIGHT, 6);
    const int picked = first + ui_segments(ui, "below", cut_left(&row, segments_width(ui, labels), 8), labels,
                                           shown - first, "What shows under the graph");
    if (picked != shown)
        stage_set(stage, EDIT_BELOW, picked);
    if (shown == BELOW_TANGENTS) {
        canvas_key_tools(stage, view, area);
    } else if (shown == BELOW_NUMBERS) {
        edit_parameters(stage, view, area);
    } else {
        const int order = shown - BELOW_SPEED + 1;
        if (row.w >= 52)
            edit_derivative_value(stage, &view->inspection, order, row, ALIGN_RIGHT);
        edit_derivative_chart(stage, inspection, order, derivative_frame(stage, &view->canvas, area));
    }
}
