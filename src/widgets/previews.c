#include "widgets/previews.h"

#include "base/number.h"

enum { TIME_STEPS = 20 };
#define THUMBNAIL_STROKE 1.75
#define RUN_SECONDS 1.0
#define PAUSE_SECONDS 0.35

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

void preview_ring(const Stage *stage, Rect box, char letter) {
    Ui *ui = stage->ui;
    ui_control(ui, ui_format(ui, "ring-%c", letter), box,
               (ControlOptions){"The value, as a size", .is_passive = true});
    // The outer ring's radius at a value of 1.
    const double whole = (fmin(box.w, box.h) / 2 - 1) / fmax(stage->scale.high, -stage->scale.low),
                 value = stage_value(stage, letter);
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
    const double value = stage_exact_value(stage, letter);
    const NumberText number = number_compact(value);
    const TextStyle style = {FONT_MONO, clamp(box.w / 3.7, TEXT_TINY, 16), ui->theme->dim, align};
    label(ui, box, style, isnan(value) ? "–" : isinf(value) ? (value > 0 ? "∞" : "-∞") : number.text);
}

static Vec2 place_of(const Stage *stage, Rect track, double value) {
    return rect_at(track, scale_share(stage->scale, value), 0.5);
}

static void draw_track(const Stage *stage, Rect track, double tick) {
    DrawList *draw = &stage->ui->draw;
    const Theme *theme = stage->ui->theme;
    draw_rule(draw, rect_at(track, 0, 0.5), rect_at(track, 1, 0.5),
              color_mix(theme->panel, theme->grid, 0.6));
    draw_rule(draw, place_of(stage, track, 0), place_of(stage, track, 1),
              color_mix(theme->grid, theme->dim, 0.18));
    for (int end = 0; end <= 1; end++) {
        const Vec2 mark = place_of(stage, track, end);
        draw_rule(draw, (Vec2){mark.x, mark.y - tick}, (Vec2){mark.x, mark.y + tick},
                  color_fade(theme->dim, 0.75));
    }
}

Rect runway_curve(const Stage *stage, Rect row, const Curve *curve, RunwayRun run) {
    Ui *ui = stage->ui;
    const double ball = clamp(row.h * 0.32, 6.5, 15);
    const Rect track = rect_inset(row, ball, 0);
    draw_track(stage, track, fmin(ball * 0.85, row.h / 2 - 2));

    const Color color = run.color;
    const double steps = TIME_STEPS * run.span;
    for (int step = 0; step <= (int)steps; step++) {
        const double value = curve ? curve_value_at_share(curve, step / steps) : NAN;
        if (!isnan(value) && scale_side(stage->scale, value) == 0)
            draw_circle(&ui->draw, place_of(stage, track, value), clamp(ball * 0.24, 2, 3.5),
                        color_fade(color, stage_metrics(stage)->trail_opacity));
    }
    const double value = curve ? curve_value_at_share(curve, run.share) : NAN;
    const int side = scale_side(stage->scale, value);
    const Vec2 place = place_of(stage, track, isnan(value) ? 0 : value);
    if (isnan(value))
        draw_ring(&ui->draw, place, ball - 1, 1.5, ui->theme->dim);
    else if (side)
        draw_arrow(&ui->draw, (Vec2){place.x + side * ball, place.y}, (Vec2){side, 0}, 1.7 * ball, color);
    else
        draw_circle(&ui->draw, place, ball, color);
    return track;
}

void runway_track(const Stage *stage, Rect row, char letter) {
    const RunwayRun run = {stage_share(stage, letter), stage_span(stage, letter), stage_color(stage, letter)};
    ui_control(stage->ui, ui_format(stage->ui, "lane-%c", letter),
               runway_curve(stage, row, card_drawn(stage_card(stage, letter)), run),
               (ControlOptions){.is_passive = true});
}

void runway_lane(const Stage *stage, Rect row, char letter) {
    const double badge =
        clamp(row.h * stage_metrics(stage)->lane_badge_share - stage_metrics(stage)->lane_badge_inset, 7, 10);
    draw_card_badge(stage, rect_at(cut_left(&row, 20, 8), 0.5, 0.5), badge, letter);
    runway_track(stage, row, letter);
}

void runway(const Stage *stage, Rect area) {
    const Slide *slide = stage->slide;
    for (int i = 0; i < slide->card_count - stage->unrevealed; i++)
        runway_lane(stage, rect_cell(area, 1, slide->card_count, 0, i), slide->cards[i].letter);
}

static Chart chart_for(Rect frame, const Outline *outline) {
    return (Chart){frame, {outline->least, fmax(outline->greatest, outline->least + 1)}};
}

void thumbnail_curve(Ui *ui, Rect frame, const Outline *outline, Color color) {
    const Chart chart = chart_for(frame, outline);
    chart_draw_outline(ui, &chart, outline,
                       (Pen){color, color, .split = 1, .thickness = THUMBNAIL_STROKE, .is_line_only = true});
}

void thumbnail_playing(Ui *ui, Rect frame, const Curve *curve, const Outline *outline, Color color,
                       double seconds) {
    const Chart chart = chart_for(frame, outline);
    const double share = fmin(1, fmod(seconds, RUN_SECONDS + PAUSE_SECONDS) / RUN_SECONDS);
    chart_draw_outline(ui, &chart, outline,
                       (Pen){color, color_mix(ui->theme->raised, color, 0.45), .split = share,
                             .thickness = THUMBNAIL_STROKE, .is_line_only = true});
    const Vec2 dot = chart_point(&chart, share, curve_value_at_share(curve, share));
    draw_circle(&ui->draw, dot, 2.5, color);
    draw_circle(&ui->draw, (Vec2){rect_right(frame) + 7, dot.y}, 3, color);
    ui_wake_in(ui, 0);
}
