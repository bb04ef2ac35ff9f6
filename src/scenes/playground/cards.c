// The grid of cards, and what is drawn in each.
#include "scenes/playground/card_layout.h"
#include "scenes/playground/playground.h"
#include "widgets/motion_fields.h"
#include "widgets/previews.h"

enum { NARROWEST_CARD = 168, NARROWEST_COMPACT_CARD = 208, LOWEST_CARD = 224, LOWEST_COMPACT_CARD = 140 };

// On a slide, an `auto` preview shows only in a card at least this high inside, and only if the graph keeps
// this share of its size or stays this large.
#define LOWEST_WITH_PREVIEWS 120
#define LEAST_GRAPH_LEFT 0.93
#define LARGE_GRAPH 250

static double duration_room(const Stage *stage) {
    return playground_has_duration_fields(stage) ? CONTROL_HEIGHT + 4 : 0;
}

static Rect body_of(const Stage *stage, Rect card) {
    const double foot = card.h < 150 ? GAP : MARGIN;
    card_cut_header(stage, &card);
    // A slide's large dot must clear a note that hangs under the text.
    cut_top(&card, card.h > 180 ? stage_metrics(stage)->dot_clearance : 0, 0);
    cut_bottom(&card, foot + duration_room(stage), 0);
    return rect_inset(card, card.w < 240 ? GAP : MARGIN, 0);
}

static CardParts parts_for(const Stage *stage, Rect body) {
    const CardParts all = {.graph = playground_allows(stage, PLAYGROUND_GRAPH),
                           .slider = playground_allows(stage, PLAYGROUND_SLIDER),
                           .ring = playground_allows(stage, PLAYGROUND_RING),
                           .fade = playground_allows(stage, PLAYGROUND_FADE),
                           .is_slide = stage->is_presenting,
                           .needs_axes = stage->is_figure};
    if (!all.is_slide || !all.graph || all.needs_axes)
        return all;
    const CardParts fewest = {.graph = true,
                              .slider = playground_is_on(stage, PLAYGROUND_SLIDER),
                              .ring = playground_is_on(stage, PLAYGROUND_RING),
                              .fade = playground_is_on(stage, PLAYGROUND_FADE),
                              .is_slide = true};
    const double least = fmin(LARGE_GRAPH, LEAST_GRAPH_LEFT * lay_out_card(body, fewest).graph_size);
    const CardParts most = body.h >= LOWEST_WITH_PREVIEWS ? all : fewest;
    const CardParts tries[] = {
        {.graph = true, .slider = all.slider, .ring = most.ring, .fade = most.fade, .is_slide = true},
        {.graph = true, .slider = fewest.slider, .ring = most.ring, .fade = most.fade, .is_slide = true},
        {.graph = true, .slider = all.slider, .ring = fewest.ring, .fade = fewest.fade, .is_slide = true}};
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        if (lay_out_card(body, tries[i]).graph_size >= least)
            return tries[i];
    return fewest;
}

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

double playground_cards_height(const Stage *stage, int count, double width) {
    double least = INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        const double card = (width + GAP) / columns - GAP;
        const int height = card >= NARROWEST_COMPACT_CARD ? LOWEST_COMPACT_CARD : LOWEST_CARD;
        if (card >= NARROWEST_CARD)
            least = fmin(least, rows_for(count, columns) * (height + duration_room(stage) + GAP) - GAP);
    }
    return least;
}

static int best_columns(const Stage *stage, Rect area) {
    const int count = stage->slide->card_count;
    int best = 1;
    double best_graph_size = -1;
    for (int columns = 1; columns <= count; columns++) {
        const int rows = rows_for(count, columns);
        const Rect cell = rect_cell(area, columns, rows, GAP, 0), body = body_of(stage, cell);
        // An empty cell is dead space, so a grid with one has to be clearly better.
        const double score =
            lay_out_card(body, parts_for(stage, body)).graph_size * (columns * rows > count ? 0.9 : 1) -
            1e-6 * rows;
        if (cell.w >= NARROWEST_CARD && score > best_graph_size) {
            best_graph_size = score;
            best = columns;
        }
    }
    return best;
}

static void card_graph(const Stage *stage, const Chart *chart, bool has_axes, char letter, double guide_x) {
    Ui *ui = stage->ui;
    const Curve *curve = card_drawn(stage_card(stage, letter));
    chart_draw_grid(ui, chart);
    if (has_axes && curve && (curve->start != 0 || curve->end != 1))
        chart_draw_axes(ui, chart, curve->start, curve->end, "");
    else if (has_axes)
        playground_axes(stage, chart, stage_span(stage, letter));
    if (chart_scrub_span(stage, ui_format(ui, "graph-%c", letter), chart, stage_span(stage, letter)).pressed)
        stage->slide->focus = letter;
    chart_draw_card(stage, chart, letter, true);
    if (!stage->is_figure)
        chart_draw_dot(stage, chart, letter, guide_x);
}

static void card_body(const Stage *stage, Rect body, CardParts parts, char letter) {
    const CardLayout layout = lay_out_card(body, parts);
    const Chart chart = {layout.graph, stage->scale};
    const double edge = rect_right(chart.frame), slider_x = edge + CHART_REACH + SLIDER_WIDTH / 2.0 + 2;
    if (parts.graph)
        card_graph(stage, &chart, layout.has_axes, letter, parts.slider ? slider_x : edge);
    if (parts.slider && preview_slider(stage, &chart, slider_x, letter).pressed)
        stage->slide->focus = letter;
    if (parts.ring)
        preview_ring(stage, layout.ring, letter);
    if (parts.fade)
        preview_fade(stage, layout.fade, letter, stage->settings[PLAYGROUND_EVEN_FADE] != 0);
    if (parts.ring || parts.fade)
        preview_number(stage, layout.number, letter, layout.number_align);
}

static void card_duration(const Stage *stage, Rect card, char letter) {
    Rect inside = rect_inset(card, card.w < 240 ? GAP : MARGIN, 10);
    Rect row = cut_bottom(&inside, CONTROL_HEIGHT, 0);
    motion_duration_field(stage, cut_left(&row, fmin(row.w, MOTION_DURATION_WIDTH + 40), 0), letter);
}

void playground_cards(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    // A copy, because a card may be moved or removed as it is drawn.
    const Slide before = *stage->slide;
    const int columns = best_columns(stage, area), rows = rows_for(before.card_count, columns);
    Rect cells[MAX_CARDS] = {{0}};
    for (int i = 0; i < columns * rows && i < MAX_CARDS; i++)
        cells[i] = rect_cell(area, columns, rows, GAP, i);
    const CardParts parts = parts_for(stage, body_of(stage, cells[0]));
    for (int i = 0; i < before.card_count; i++) {
        const char letter = before.cards[i].letter;
        if (!card_panel(stage, cells[i], letter))
            continue;
        if (ui_control(ui, ui_format(ui, "panel-%c", letter), cells[i], (ControlOptions){.skips_tab = true})
                .pressed)
            stage->slide->focus = letter;
        Rect cell = cells[i];
        card_body(stage, body_of(stage, cell), parts, letter);
        card_header(stage, card_cut_header(stage, &cell), letter, cells);
        if (playground_has_duration_fields(stage) && slide_card(stage->slide, letter))
            card_duration(stage, cells[i], letter);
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
