// The grid of cards, and the inside of each.
#include "scenes/playground/playground.h"
#include "widgets/previews.h"

enum {
    NARROWEST_CARD = 168,
    NARROWEST_COMPACT_CARD = 208,
    LOWEST_CARD = 224,
    LOWEST_COMPACT_CARD = 140,
    CARD_HEADER = 50, // with room for a note under the text
    NUMBER_HEIGHT = 20
};

#define WIDEST_GRAPH 1.75 // width over height

typedef struct {
    Rect graph, ring, fade, number;
    Align number_align;
    bool has_axes;
} CardLayout;

static void make_room_for_axes(CardLayout *layout) {
    layout->has_axes = layout->graph.w >= 300 && layout->graph.h >= 230;
    if (layout->has_axes) {
        cut_left(&layout->graph, 28, 0);
        cut_bottom(&layout->graph, 16, 0);
    }
}

// The previews in a row under the graph.
static CardLayout lay_out_tall(Rect body) {
    CardLayout layout = {.number_align = ALIGN_RIGHT};
    const double size = floor(clamp(fmin(body.h * 0.22, (body.w - 60) / 2.4), 32, 112)),
                 gap = clamp(body.w / 24, 6, 16);
    Rect row = cut_bottom(&body, size, clamp(body.h / 20, 12, 20));
    layout.ring = cut_left(&row, size, gap);
    layout.fade = rect_inset(cut_left(&row, size, 4), size * 0.04, size * 0.04);
    layout.number = rect_with_height(row, NUMBER_HEIGHT);
    cut_right(&body, SLIDER_WIDTH + 4, 0);
    layout.graph = body;
    make_room_for_axes(&layout);
    return layout;
}

// The previews beside the graph: in a column, or in a row where the card is very wide.
static CardLayout lay_out_wide(Rect body) {
    CardLayout layout = {.number_align = ALIGN_CENTRE};
    const double stacked = floor(clamp(fmin((body.h - NUMBER_HEIGHT) / 2 - 3, body.w / 4.5), 24, 150));
    const double spare = body.w - body.h * WIDEST_GRAPH - SLIDER_WIDTH;
    const double abreast = floor(fmin(fmin(spare / 2.7, body.h * 0.62), 220));
    if (abreast > stacked) {
        Rect side =
            rect_with_height(cut_right(&body, fmin(spare, abreast * 3.2), 0), abreast + NUMBER_HEIGHT + 8);
        layout.number = cut_bottom(&side, NUMBER_HEIGHT, 8);
        layout.ring = rect_around(rect_at(side, 0.29, 0.5), abreast, abreast);
        layout.fade = rect_around(rect_at(side, 0.75, 0.5), abreast * 0.86, abreast * 0.86);
    } else {
        const double gap = clamp((body.h - NUMBER_HEIGHT - 2 * stacked) / 2, 3, 16);
        Rect side = rect_with_height(cut_right(&body, fmax(stacked, 44), clamp(stacked / 5, 4, 24)),
                                     2 * (stacked + gap) + NUMBER_HEIGHT);
        layout.ring = rect_around(rect_centre(cut_top(&side, stacked, gap)), stacked, stacked);
        layout.fade = rect_around(rect_centre(cut_top(&side, stacked, gap)), stacked * 0.92, stacked * 0.92);
        layout.number = side;
    }
    cut_right(&body, SLIDER_WIDTH + 4, 0);
    layout.graph = body;
    make_room_for_axes(&layout);
    return layout;
}

// The side of the square that the graph is worth: its area, without what is stretched too far to help.
static double worth(Rect graph) {
    return sqrt(fmin(graph.w, graph.h * WIDEST_GRAPH) * fmin(graph.h, graph.w * 1.2));
}

static CardLayout lay_out_card(Rect card) {
    cut_top(&card, CARD_HEADER, 0);
    cut_bottom(&card, card.h < 150 ? GAP : MARGIN, 0);
    const Rect body = rect_inset(card, card.w < 240 ? GAP : MARGIN, 0);
    const CardLayout tall = lay_out_tall(body), wide = lay_out_wide(body);
    return worth(wide.graph) > worth(tall.graph) * 1.05 ? wide : tall;
}

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

double playground_cards_height(int count, double width) {
    double least = INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        const double card = (width + GAP) / columns - GAP;
        const int height = card >= NARROWEST_COMPACT_CARD ? LOWEST_COMPACT_CARD : LOWEST_CARD;
        if (card >= NARROWEST_CARD)
            least = fmin(least, rows_for(count, columns) * (height + GAP) - GAP);
    }
    return least;
}

static int best_columns(int count, Rect area) {
    int best = 1;
    double best_worth = -1;
    for (int columns = 1; columns <= count; columns++) {
        const int rows = rows_for(count, columns);
        const Rect cell = rect_cell(area, columns, rows, GAP, 0);
        // An empty cell is dead space, so a grid with one has to be clearly better.
        const double score = worth(lay_out_card(cell).graph) * (columns * rows > count ? 0.9 : 1);
        if (cell.w >= NARROWEST_CARD && score > best_worth) {
            best_worth = score;
            best = columns;
        }
    }
    return best;
}

static void card_body(const Stage *stage, Rect cell, char letter) {
    Ui *ui = stage->ui;
    const CardLayout layout = lay_out_card(cell);
    const Chart chart = {layout.graph, stage->scale};
    const Curve *curve = stage_card(stage, letter)->curve;
    const double slider_x = rect_right(chart.frame) + CHART_REACH + SLIDER_WIDTH / 2.0 + 2;
    chart_draw_grid(ui, &chart);
    if (layout.has_axes && curve && (curve->start != 0 || curve->end != 1))
        chart_draw_axes(ui, &chart, curve->start, curve->end, "");
    else if (layout.has_axes)
        chart_draw_axes(ui, &chart, 0, 1000 * stage->slide->duration, " ms");
    const bool scrubbed = chart_scrub(stage, ui_format(ui, "graph-%c", letter), &chart).pressed;
    chart_draw_card(stage, &chart, letter, true);
    chart_draw_dot(stage, &chart, letter, slider_x);
    if (preview_slider(stage, &chart, slider_x, letter).pressed || scrubbed)
        stage->slide->focus = letter;
    preview_ring(stage, layout.ring, letter);
    preview_fade(stage, layout.fade, letter, stage->settings[PLAYGROUND_EVEN_FADE] != 0);
    preview_number(stage, layout.number, letter, layout.number_align);
}

void playground_cards(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    // The order as it stands now: a card may be moved or removed as it is drawn.
    const Slide before = *stage->slide;
    const int columns = best_columns(before.card_count, area), rows = rows_for(before.card_count, columns);
    Rect cells[MAX_CARDS] = {{0}};
    for (int i = 0; i < columns * rows && i < MAX_CARDS; i++)
        cells[i] = rect_cell(area, columns, rows, GAP, i);
    for (int i = 0; i < before.card_count; i++) {
        const char letter = before.cards[i].letter;
        draw_panel(&ui->draw, cells[i], PANEL_RADIUS, ui->theme->panel);
        if (ui_control(ui, ui_format(ui, "panel-%c", letter), cells[i], (ControlOptions){.skips_tab = true})
                .pressed)
            stage->slide->focus = letter;
        card_body(stage, cells[i], letter);
        card_header(stage, (Rect){cells[i].x + 8, cells[i].y + 6, cells[i].w - 14, 28}, letter, cells);
    }
    if (before.card_count < columns * rows && before.card_count < MAX_CARDS && !stage->is_presenting) {
        const Rect cell = cells[before.card_count];
        draw_outline(&ui->draw, cell, PANEL_RADIUS, 1, ui->theme->grid);
        if (ui_button(ui, "add-card:cell", cell,
                      &(Button){"Add curve", ICON_PLUS, .tip = "Add a card, and type its curve",
                                .look = BUTTON_QUIET}))
            card_add_typed(stage);
    }
}
