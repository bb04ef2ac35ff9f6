#include "app/talk/pen.h"

#include <stdlib.h>

// In units.
#define THICKNESS 4.0
#define LEAST_MOVE 1.5
// Past this the oldest are dropped.
enum { MOST_POINTS = 20000 };

static void follow(SlideInk *ink, const Ui *ui, Touch touch) {
    if (!touch.pressed &&
        (!touch.held || ink->points.count == 0 ||
         vec2_distance(ink->points.items[ink->points.count - 1].at, ui->pointer) < LEAST_MOVE))
        return;
    if (ink->points.count == MOST_POINTS)
        memmove(ink->points.items, ink->points.items + 1, --ink->points.count * sizeof(InkPoint));
    ARRAY_PUSH(ink->points, (InkPoint){ui->pointer, touch.pressed});
}

// Each corner is cut once, which hides the steps between mouse events.
static void draw_smoothed(Ui *ui, const InkPoint *points, size_t count) {
    Vec2 *line = ARENA_NEW(&ui->now.arena, Vec2, 2 * count);
    line[0] = points[0].at;
    for (size_t i = 1; i < count; i++) {
        line[2 * i - 1] = vec2_lerp(points[i - 1].at, points[i].at, 0.25);
        line[2 * i] = vec2_lerp(points[i - 1].at, points[i].at, 0.75);
    }
    line[2 * count - 1] = points[count - 1].at;
    if (count > 1)
        draw_stroke(&ui->draw, line, 2 * count, THICKNESS, ui->theme->fault);
    draw_circle(&ui->draw, line[0], THICKNESS / 2, ui->theme->fault);
    draw_circle(&ui->draw, line[2 * count - 1], THICKNESS / 2, ui->theme->fault);
}

void ink_draw(SlideInk *ink, Ui *ui) {
    const DrawState before = draw_layer(&ui->draw, LAYER_DIALOG);
    if (ink->is_in_hand) {
        follow(
            ink, ui,
            ui_control(ui, "pen", ui->window, (ControlOptions){.cursor = CURSOR_HIDDEN, .skips_tab = true}));
        if (ui->has_pointer)
            draw_circle(&ui->draw, ui->pointer, THICKNESS, ui->theme->fault);
    }
    for (size_t first = 0, end = 1; end <= ink->points.count; end++) {
        if (end < ink->points.count && !ink->points.items[end].starts_stroke)
            continue;
        draw_smoothed(ui, ink->points.items + first, end - first);
        first = end;
    }
    ui->draw.state = before;
}

bool ink_undo(SlideInk *ink) {
    const bool had_marks = ink->points.count > 0;
    while (ink->points.count > 0 && !ink->points.items[--ink->points.count].starts_stroke)
        continue;
    return had_marks;
}

void ink_clear(SlideInk *ink) {
    free(ink->points.items);
    *ink = (SlideInk){0};
}
