#include "widgets/thumbnail.h"

#define THICKNESS 1.75
#define RUN_SECONDS 1.0
#define PAUSE_SECONDS 0.35

static Chart chart_for(Rect frame, const Outline *outline) {
    return (Chart){frame, {outline->least, fmax(outline->greatest, outline->least + 1)}};
}

void thumbnail_curve(Ui *ui, Rect frame, const Outline *outline, Color color) {
    const Chart chart = chart_for(frame, outline);
    chart_draw_outline(ui, &chart, outline,
                       (Pen){color, color, .split = 1, .thickness = THICKNESS, .is_line_only = true});
}

void thumbnail_playing(Ui *ui, Rect frame, const Curve *curve, const Outline *outline, Color color,
                       double seconds) {
    const Chart chart = chart_for(frame, outline);
    const double share = fmin(1, fmod(seconds, RUN_SECONDS + PAUSE_SECONDS) / RUN_SECONDS);
    chart_draw_outline(ui, &chart, outline,
                       (Pen){color, color_mix(ui->theme->raised, color, 0.45), .split = share,
                             .thickness = THICKNESS, .is_line_only = true});
    const Vec2 dot = chart_point(&chart, share, curve_value_at_share(curve, share));
    draw_circle(&ui->draw, dot, 2.5, color);
    draw_circle(&ui->draw, (Vec2){rect_right(frame) + 7, dot.y}, 3, color);
    ui_wake_in(ui, 0);
}
