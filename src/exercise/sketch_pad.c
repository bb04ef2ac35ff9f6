#include "base/number.h"
#include "exercise/exercise.h"
#include "widgets/chart.h"

// The keyboard works on every fourth point, and moves one by this share of the graph's height.
enum { KEY_STRIDE = 4, LAST = SKETCH_POINTS - 1 };
#define KEY_STEP 0.04
// Points that may be left out at each end.
enum { MOST_LEFT_OUT = 4 };

static int first_drawn(const Exercise *exercise, int from, int way) {
    while (from >= 0 && from <= LAST && isnan(exercise->sketch[from]))
        from += way;
    return from;
}

bool sketch_is_whole(const Exercise *exercise) {
    return first_drawn(exercise, 0, 1) <= MOST_LEFT_OUT &&
           first_drawn(exercise, LAST, -1) >= LAST - MOST_LEFT_OUT;
}

static void join(Exercise *exercise, int from, int to) {
    for (int i = from < to ? from : to; i < from || i < to; i++)
        exercise->sketch[i] = lerp(exercise->sketch[from], exercise->sketch[to], inverse_lerp(from, to, i));
}

void sketch_hand_in(Exercise *exercise) {
    text_set(&exercise->given, "linear(");
    for (int i = 0; i <= LAST; i++) {
        const int before = first_drawn(exercise, i, -1), after = first_drawn(exercise, i, 1);
        if (before < 0 || after > LAST)
            exercise->sketch[i] = exercise->sketch[before < 0 ? after : before];
        else
            join(exercise, before, after);
        text_append_format(&exercise->given, "%s%s", number_rounded(exercise->sketch[i], 2).text,
                           i < LAST ? ", " : ")");
    }
}

static void follow_pointer(Exercise *exercise, const Ui *ui, const Chart *chart, Touch touch) {
    const Rect frame = chart->frame;
    const int place = (int)round(clamp(inverse_lerp(frame.x, rect_right(frame), ui->pointer.x), 0, 1) * LAST);
    const double height = clamp(inverse_lerp(rect_bottom(frame), frame.y, ui->pointer.y), 0, 1);
    exercise->sketch[place] = lerp(chart->scale.low, chart->scale.high, height);
    if (!touch.pressed && !isnan(exercise->sketch[exercise->sketch_place]))
        join(exercise, exercise->sketch_place, place);
    exercise->sketch_place = place;
}

// The first key lays down a level line to bend.
static void follow_keys(Exercise *exercise, Ui *ui, ValueScale scale) {
    const Vec2 arrows = ui_take_arrows(ui);
    if (arrows.x == 0 && arrows.y == 0)
        return;
    for (int i = 0; i <= LAST; i++)
        exercise->sketch[i] = isnan(exercise->sketch[i]) ? 0 : exercise->sketch[i];
    const int place = exercise->sketch_place =
        KEY_STRIDE * clamp_int(exercise->sketch_place / KEY_STRIDE + (int)arrows.x, 0, LAST / KEY_STRIDE);
    if (arrows.y == 0)
        return;
    exercise->sketch[place] = clamp(exercise->sketch[place] - arrows.y * KEY_STEP * (scale.high - scale.low),
                                    scale.low, scale.high);
    join(exercise, clamp_int(place - KEY_STRIDE, 0, LAST), place);
    join(exercise, place, clamp_int(place + KEY_STRIDE, 0, LAST));
}

void sketch_pad(Exercise *exercise, const Stage *stage, Rect frame, ValueScale scale) {
    Ui *ui = stage->ui;
    const Chart chart = {frame, scale};
    const Color color = ui->theme->curves[0];
    if (exercise->given.length == 0) {
        const Touch touch = ui_control(
            ui, "sketch", rect_inset(frame, -GAP, -GAP),
            (ControlOptions){"Draw from left to right. By keyboard, the arrows choose a point and move it",
                             CURSOR_MOVE});
        if (touch.held)
            follow_pointer(exercise, ui, &chart, touch);
        if (touch.focused)
            follow_keys(exercise, ui, scale);
        draw_focus(ui, touch, frame, 2);
        const double held = exercise->sketch[exercise->sketch_place];
        if (touch.focused || touch.held)
            draw_ring(&ui->draw,
                      chart_point(&chart, (double)exercise->sketch_place / LAST, isnan(held) ? 0 : held), 7,
                      2, color);
    }
    if (first_drawn(exercise, 0, 1) > LAST)
        label(ui, frame, (TextStyle){FONT_REGULAR, 17, ui->theme->dim, ALIGN_CENTRE},
              "Draw here, from left to right");
    chart_draw_values(ui, &chart, exercise->sketch, SKETCH_POINTS, 1,
                      (Pen){color, color, 1, chart_thickness(stage, &chart), .is_line_only = true});
}
