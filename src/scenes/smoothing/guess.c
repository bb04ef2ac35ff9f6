// A formula laid over Race's graph, to find the curve that the steps lie on.
#include "scenes/smoothing/smoothing.h"

enum { GUESS_POINTS = 241, MOST_MARKED_FRAMES = 64 };
enum { MOST_OPERATIONS = 2000 }; // since it is tried at hundreds of times in every frame

static bool is_too_long(const Stage *stage) {
    return slot_curve(stage, SMOOTHING_GUESS)->curve->count > MOST_OPERATIONS;
}

static double guess_at(const Stage *stage, double seconds) {
    return is_too_long(stage) ? NAN : curve_value(slot_curve(stage, SMOOTHING_GUESS)->curve, seconds);
}

double guess_miss(const Stage *stage, const Trace *trace) {
    double widest = 0;
    for (const RaceFrame *frame = trace->frames; frame < trace->frames + trace->count; frame++) {
        const double miss = fabs(guess_at(stage, frame->time) - frame->mover.x.position);
        if (!isfinite(miss))
            return NAN;
        widest = fmax(widest, miss);
    }
    return widest;
}

void guess_row(const Stage *stage, const Trace *trace, Rect row) {
    Ui *ui = stage->ui;
    const double miss = guess_miss(stage, trace);
    const TextStyle style = {FONT_REGULAR, TEXT_LARGE, slot_color(stage, SMOOTHING_GUESS), ALIGN_RIGHT};
    label(ui, cut_right(&row, label_width(ui, style, "misses by 0.000123%"), GAP), style,
          is_too_long(stage) ? "too long to try"
          : isnan(miss)      ? "undefined"
          : miss < 1e-6      ? "fits every step"
          : miss > 100       ? "far off"
                             : ui_format(ui, "misses by %s", percentage(ui, miss)));
    slot_row(stage, SMOOTHING_GUESS, row);
}

void guess_plot(const Stage *stage, const Chart *chart, const Trace *trace) {
    Ui *ui = stage->ui;
    const Color color = slot_color(stage, SMOOTHING_GUESS);
    double values[GUESS_POINTS];
    for (int i = 0; i < GUESS_POINTS; i++)
        values[i] = guess_at(stage, (double)LAP_SECONDS * i / (GUESS_POINTS - 1));
    chart_draw_values(ui, chart, values, GUESS_POINTS, 1, (Pen){color, color, .split = 1, .thickness = 2});
    for (int i = 0; i < trace->count && trace->count <= MOST_MARKED_FRAMES; i++) {
        const RaceFrame *frame = &trace->frames[i];
        draw_circle(&ui->draw, chart_point(chart, frame->time / LAP_SECONDS, frame->mover.x.position), 3,
                    ui->theme->text);
    }
}
