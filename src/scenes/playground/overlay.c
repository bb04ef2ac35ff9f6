// The overlay view: one graph, a slider a curve, and a list that holds the rest of each card.
#include "scenes/playground/playground.h"
#include "widgets/previews.h"

static void shared_graph(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    Slide *slide = stage->slide;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    Rect frame = {panel.x + 48, panel.y + 20, panel.w - 48 - MARGIN, panel.h - 20 - 36};
    const Rect sliders = cut_right(&frame, slide->card_count * (SLIDER_WIDTH + 2), GAP);
    const Chart chart = {frame, stage->scale};
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, 1000 * slide->duration, " ms");
    chart_scrub(stage, "graph", &chart);
    for (int i = 0; i < slide->card_count; i++)
        if (slide->cards[i].letter != slide->focus)
            chart_draw_card(stage, &chart, slide->cards[i].letter, false);
    chart_draw_card(stage, &chart, slide->focus, slide->card_count == 1);
    for (int i = 0; i < slide->card_count; i++)
        chart_draw_dot(stage, &chart, slide->cards[i].letter,
                       rect_centre(rect_cell(sliders, slide->card_count, 1, 0, i)).x);
    for (int i = 0; i < slide->card_count; i++) {
        const char letter = slide->cards[i].letter;
        const double x = rect_centre(rect_cell(sliders, slide->card_count, 1, 0, i)).x;
        if (preview_slider(stage, &chart, x, letter).pressed)
            slide->focus = letter;
        draw_card_badge(stage, (Vec2){x, rect_bottom(frame) + 19}, 8, letter);
    }
}

static void card_list(const Stage *stage, Rect panel) {
    // The order as it stands now: a card may be moved or removed as it is drawn.
    const Slide before = *stage->slide;
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    Rect inside = rect_inset(panel, 8, 8);
    inside.h = fmin(inside.h, 160.0 * before.card_count);
    Rect rows[MAX_CARDS];
    for (int i = 0; i < before.card_count; i++)
        rows[i] = rect_cell(inside, 1, before.card_count, 0, i);
    for (int i = 0; i < before.card_count; i++) {
        const char letter = before.cards[i].letter;
        Rect row = rows[i];
        const double size = floor(fmin(row.h - 6, panel.w / 6.5));
        cut_right(&row, 8, 0);
        preview_number(stage, rect_with_height(cut_right(&row, 50, 8), 20), letter, ALIGN_RIGHT);
        preview_fade(stage, rect_with_height(cut_right(&row, size, 8), size), letter,
                     stage->settings[PLAYGROUND_EVEN_FADE] != 0);
        preview_ring(stage, rect_with_height(cut_right(&row, size, 8), size), letter);
        card_header(stage, rect_with_height(row, 28), letter, rows);
    }
}

void playground_overlay(const Stage *stage, Rect area) {
    const Rect list = cut_right(&area, clamp(area.w * 0.38, 340, 560), GAP);
    shared_graph(stage, area);
    card_list(stage, list);
}
