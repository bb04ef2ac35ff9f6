
#include "base/number.h"
#include "player/slide_view.h"
#include "widgets/chart.h"

enum { SIDE = 40, NAME_HEIGHT = 28, NAME_SIZE = 16, BADGE_RADIUS = 11, VALUES_WIDTH = 32, TIMES_HEIGHT = 24 };

#define WIDEST_GRAPH 1.5 // width over height

static void draw_name(const Stage *stage, Rect row, const Card *card) {
    Ui *ui = stage->ui;
    draw_card_badge(stage, rect_centre(cut_left(&row, 2 * BADGE_RADIUS, 8)), BADGE_RADIUS, card->letter);
    if (card->name)
        cut_left(&row,
                 label(ui, (Rect){row.x, row.y, row.w * 0.6, row.h},
                       (TextStyle){FONT_BOLD, NAME_SIZE, ui->theme->text, ALIGN_LEFT}, card->name),
                 8);
    TextStyle style = {FONT_MONO, NAME_SIZE, ui->theme->text, ALIGN_LEFT};
    const Curve *curve = stage_card(stage, card->letter)->curve;
    const char *weight = curve && curve->uses_weight
                             ? ui_format(ui, "w = %s", number_rounded(stage->slide->weight, 2).text)
                             : "";
    const TextStyle note = {FONT_MONO, TEXT_BODY, ui->theme->dim, ALIGN_LEFT};
    const double room = row.w - (*weight ? label_width(ui, note, weight) + GAP : 0);
    if (label_width(ui, style, card->text) > room)
        style.size = TEXT_BODY;
    cut_left(&row, label(ui, row, style, card->text), GAP);
    if (*weight && label_width(ui, note, weight) <= row.w)
        label(ui, row, note, weight);
}

static Rect graph_within(Rect area) {
    cut_left(&area, VALUES_WIDTH, 0);
    cut_right(&area, VALUES_WIDTH / 4.0, 0);
    cut_top(&area, 8, 0);
    cut_bottom(&area, TIMES_HEIGHT, 0);
    return rect_around(rect_centre(area), fmin(area.w, area.h * WIDEST_GRAPH), fmin(area.h, area.w * 1.2));
}

static Rect graph_of_panel(Rect panel) {
    Rect inside = rect_inset(panel, MARGIN, GAP);
    cut_top(&inside, NAME_HEIGHT, 4);
    return graph_within(inside);
}

static void draw_graph(const Stage *stage, Rect frame, const Card *cards, int count) {
    const Chart chart = {frame, stage->scale};
    const Curve *curve = count == 1 ? stage_card(stage, cards->letter)->curve : NULL;
    chart_draw_grid(stage->ui, &chart);
    chart_draw_axes(stage->ui, &chart, curve ? curve->start : 0, curve ? curve->end : 1, "");
    for (int i = 0; i < count; i++) {
        const Color color = stage_color(stage, cards[i].letter);
        chart_draw_outline(stage->ui, &chart, &stage_card(stage, cards[i].letter)->outline,
                           (Pen){color, color, 1, 2.5, .names_gaps = count == 1});
    }
}

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

// The column count that gives the largest graphs, with a penalty for an empty cell.
static int best_columns(int count, Rect area) {
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= count; columns++) {
        const int rows = rows_for(count, columns);
        const Rect graph = graph_of_panel(rect_cell(area, columns, rows, GAP, 0));
        const double size = fmax(0, graph.w) * fmax(0, graph.h) * (columns * rows > count ? 0.8 : 1);
        best = size > largest ? columns : best;
        largest = fmax(largest, size);
    }
    return best;
}

static void draw_side_by_side(const Stage *stage, Rect area) {
    const int count = stage->slide->card_count, columns = best_columns(count, area);
    for (int i = 0; i < count; i++) {
        const Rect panel = rect_cell(area, columns, rows_for(count, columns), GAP, i);
        Rect inside = rect_inset(panel, MARGIN, GAP);
        draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
        draw_name(stage, cut_top(&inside, NAME_HEIGHT, 0), &stage->slide->cards[i]);
        draw_graph(stage, graph_of_panel(panel), &stage->slide->cards[i], 1);
    }
}

static void draw_overlaid(const Stage *stage, Rect area) {
    const int count = stage->slide->card_count;
    draw_panel(&stage->ui->draw, area, PANEL_RADIUS, stage->ui->theme->panel);
    area = rect_inset(area, MARGIN, MARGIN);
    Rect names = rect_with_height(cut_right(&area, area.w * 0.36, MARGIN), count * (NAME_HEIGHT + 8));
    for (int i = 0; i < count; i++)
        draw_name(stage, cut_top(&names, NAME_HEIGHT + 8, 0), &stage->slide->cards[i]);
    draw_graph(stage, graph_within(area), stage->slide->cards, count);
}

void graph_sheet_draw(Player *player) {
    const Stage stage = player_stage(player);
    const Setting *overlay = scene_setting(stage.slide->scene, "overlay");
    const Rect window = stage.ui->window;
    Rect area = rect_inset(window, round(clamp(window.w * 0.04, MARGIN, SIDE)), 24);
    slide_heading(stage.ui, stage.slide, &area);
    (overlay && slide_setting(stage.slide, overlay) != 0 ? draw_overlaid : draw_side_by_side)(&stage, area);
}
