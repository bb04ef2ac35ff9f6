#include "widgets/runway.h"

enum { TIME_STEPS = 20 };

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

void runway_track(const Stage *stage, Rect row, char letter) {
    Ui *ui = stage->ui;
    const double ball = clamp(row.h * 0.32, 6.5, 15);
    const Rect track = rect_inset(row, ball, 0);
    ui_control(ui, ui_format(ui, "lane-%c", letter), track, (ControlOptions){.is_passive = true});
    draw_track(stage, track, fmin(ball * 0.85, row.h / 2 - 2));

    const Color color = stage_color(stage, letter);
    const double steps = TIME_STEPS * stage_span(stage, letter);
    for (int step = 0; step <= (int)steps; step++) {
        const double value = card_value(stage_card(stage, letter), step / steps);
        if (!isnan(value) && scale_side(stage->scale, value) == 0)
            draw_circle(&ui->draw, place_of(stage, track, value), clamp(ball * 0.24, 2, 3.5),
                        color_fade(color, stage_metrics(stage)->trail_opacity));
    }
    const double value = stage_value(stage, letter);
    const int side = scale_side(stage->scale, value);
    const Vec2 place = place_of(stage, track, isnan(value) ? 0 : value);
    if (isnan(value))
        draw_ring(&ui->draw, place, ball - 1, 1.5, ui->theme->dim);
    else if (side)
        draw_arrow(&ui->draw, (Vec2){place.x + side * ball, place.y}, (Vec2){side, 0}, 1.7 * ball, color);
    else
        draw_circle(&ui->draw, place, ball, color);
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
