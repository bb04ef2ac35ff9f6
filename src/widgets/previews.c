#include "widgets/previews.h"

#include "base/number.h"

Touch preview_slider(const Stage *stage, const Chart *chart, double x, char letter) {
    Ui *ui = stage->ui;
    const Rect reach = {x - SLIDER_WIDTH / 2.0, chart->frame.y - CHART_REACH, SLIDER_WIDTH,
                        chart->frame.h + 2 * CHART_REACH};
    const Touch touch = ui_control(ui, ui_format(ui, "slider-%c", letter), reach,
                                   (ControlOptions){"The value, as a slider. Drag the knob to scrub time",
                                                    CURSOR_UPRIGHT, .skips_tab = true});
    if (touch.held) {
        const double up = clamp(inverse_lerp(rect_bottom(chart->frame), chart->frame.y, ui->pointer.y), 0, 1);
        const double wanted = lerp(chart->scale.low, chart->scale.high, up);
        const double share =
            outline_share_of(&stage_card(stage, letter)->outline, wanted, stage_share(stage, letter));
        playhead_scrub(stage->playhead, share * stage_span(stage, letter));
    }
    const double value = stage_value(stage, letter);
    const double top = chart_point(chart, 0, 1).y, foot = chart_point(chart, 0, 0).y,
                 y = chart_point(chart, 0, value).y;
    const Color color = stage_color(stage, letter);
    draw_panel(&ui->draw, (Rect){x - 1, chart->frame.y, 2, chart->frame.h}, 1,
               color_fade(ui->theme->grid, 0.7));
    draw_box(&ui->draw, (Rect){x - 3, top, 6, foot - top}, 3, ui->theme->grid);
    if (isnan(value))
        return touch;
    draw_box(&ui->draw, (Rect){x - 3, fmin(y, foot), 6, fabs(foot - y)}, 3,
             color_mix(ui->theme->panel, color, 0.55));
    const int side = scale_side(chart->scale, value);
    const Rect knob = rect_around((Vec2){x, y}, 22, 10);
    draw_box(&ui->draw, rect_inset(knob, -3, -3), 7,
             color_fade(color, touch.held      ? 0.4
                               : touch.hovered ? 0.25
                                               : 0));
    if (side)
        draw_arrow(&ui->draw, (Vec2){x, y - 6 * side}, (Vec2){0, -side}, 13, color);
    else
        draw_box(&ui->draw, knob, 4, color);
    return touch;
}

// The outer ring's radius at a value of 1.
static double ring_radius(ValueScale scale, Rect box) {
    return (fmin(box.w, box.h) / 2 - 1) / fmax(scale.high, -scale.low);
}

void preview_ring(const Stage *stage, Rect box, char letter) {
    Ui *ui = stage->ui;
    ui_control(ui, ui_format(ui, "ring-%c", letter), box,
               (ControlOptions){"The value, as a size", .is_passive = true});
    const double whole = ring_radius(stage->scale, box), value = stage_value(stage, letter);
    const Vec2 centre = rect_centre(box);
    draw_ring(&ui->draw, centre, whole, 1, ui->theme->grid);
    if (isnan(value))
        return;
    const double radius = whole * fabs(clamp(value, stage->scale.low, stage->scale.high));
    const double thickness = clamp(box.w / 22, 1.5, 5);
    // A negative size looks like a positive one, so it is dimmed, as is one that is off the scale.
    const Color color =
        color_fade(stage_color(stage, letter), value < 0 || scale_side(stage->scale, value) ? 0.45 : 1);
    draw_ring(&ui->draw, centre, radius, fmin(thickness, 2 * radius), color);
    draw_ring(&ui->draw, centre, radius * 0.66, fmin(thickness * 0.55, radius), color);
}

void preview_fade(const Stage *stage, Rect box, char letter, bool is_even) {
    Ui *ui = stage->ui;
    const char *tip = is_even ? "The value, as opacity, corrected for how light it looks"
                              : "The value, as opacity in linear light";
    ui_control(ui, ui_format(ui, "fade-%c", letter), box, (ControlOptions){tip, .is_passive = true});
    // The dark theme's colours, since the well is dark in both.
    const Color well = DARK_THEME.background, color = DARK_THEME.curves[letter - 'A'];
    const double opacity = clamp(stage_value(stage, letter), 0, 1);
    const double radius = clamp(box.w / 5, 5, 24), rim = fmax(3, round(box.w / 10));
    draw_panel(&ui->draw, box, radius, well);
    draw_panel(
        &ui->draw, rect_inset(box, rim, rim), radius * 0.55,
        color_mix_light(well, color, is_even ? color_light_for_lightness(well, color, opacity) : opacity));
}

void preview_number(const Stage *stage, Rect box, char letter, Align align) {
    Ui *ui = stage->ui;
    const double value = stage_value(stage, letter);
    const NumberText number = number_compact(value);
    const TextStyle style = {FONT_MONO, clamp(box.w / 3.7, TEXT_TINY, 16), ui->theme->dim, align};
    label(ui, box, style, isnan(value) ? "–" : isinf(value) ? (value > 0 ? "∞" : "-∞") : number.text);
}
