// The overlay view: one graph, a slider a curve, and a list that holds the rest of each card.
#include "scenes/playground/playground.h"
#include "widgets/previews.h"

enum { STACKED_ROW = 40 };

// The part of the graph that a card takes.
static Chart part_for(const Stage *stage, Chart chart, char letter) {
    chart.frame.w *= stage_span(stage, letter);
    return chart;
}

// One that ends before the others goes on as a level line.
static void draw_curve(const Stage *stage, const Chart *chart, char letter, bool is_alone) {
    const Chart part = part_for(stage, *chart, letter);
    const Color color = stage_color(stage, letter), ahead = color_mix(stage->ui->theme->panel, color, 0.5);
    const double end = card_value(stage_card(stage, letter), 1);
    if (part.frame.w < chart->frame.w && isfinite(end))
        draw_line(&stage->ui->draw, chart_point(&part, 1, end), chart_point(chart, 1, end), 1, ahead);
    chart_draw_outline(stage->ui, &part, &stage_card(stage, letter)->outline,
                       (Pen){color, ahead, stage_share(stage, letter), chart_thickness(stage, chart),
                             .names_gaps = is_alone});
}

static void shared_graph(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    Slide *slide = stage->slide;
    const int count = slide->card_count, revealed = count - stage->unrevealed;
    const double width = count * (SLIDER_WIDTH + 2);
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    Rect frame = {panel.x + 48, panel.y + 20, panel.w - 48 - MARGIN, panel.h - 20 - 36};
    const bool has_sliders =
        playground_is_on(stage, PLAYGROUND_SLIDER) || (playground_allows(stage, PLAYGROUND_SLIDER) &&
                                                       width < frame.w * stage_metrics(stage)->sliders_share);
    const Rect sliders = cut_right(&frame, has_sliders ? width : 0, has_sliders ? GAP : 4);
    const Chart chart = {frame, stage->scale};
    chart_draw_grid(ui, &chart);
    playground_axes(stage, &chart, 1);
    chart_scrub(stage, "graph", &chart);
    for (int i = 0; i < revealed; i++)
        if (slide->cards[i].letter != slide->focus)
            draw_curve(stage, &chart, slide->cards[i].letter, false);
    if (stage_is_revealed(stage, slide->focus))
        draw_curve(stage, &chart, slide->focus, count == 1);
    for (int i = 0; i < revealed && !stage->is_figure; i++) {
        const Chart part = part_for(stage, chart, slide->cards[i].letter);
        chart_draw_dot(stage, &part, slide->cards[i].letter,
                       rect_centre(rect_cell(sliders, count, 1, 0, i)).x);
    }
    for (int i = 0; i < revealed && has_sliders; i++) {
        const char letter = slide->cards[i].letter;
        const double x = rect_centre(rect_cell(sliders, count, 1, 0, i)).x;
        if (preview_slider(stage, &chart, x, letter).pressed)
            slide->focus = letter;
        draw_card_badge(stage, (Vec2){x, rect_bottom(frame) + 19}, stage_metrics(stage)->small_badge, letter);
    }
}

void playground_overlay(const Stage *stage, Rect area) {
    const Rect list =
        playground_is_stacked(stage)
            ? cut_bottom(&area, fmin(STACKED_ROW * stage->slide->card_count + 16, 0.6 * area.h), GAP)
            : cut_right(&area, clamp(area.w * 0.38, stage_metrics(stage)->narrowest_list, 560), GAP);
    shared_graph(stage, area);
    playground_list(stage, list);
}
