#include "scenes/playground/card_layout.h"

#include "widgets/previews.h"

enum { NUMBER_HEIGHT = 20, SLIDER_ROOM = SLIDER_WIDTH + 4 };

static int preview_count(CardParts parts) {
    return (parts.ring ? 1 : 0) + (parts.fade ? 1 : 0);
}

// Width over height.
static double widest_graph(CardParts parts, double height) {
    return parts.is_slide && height > 140 ? 1.25 : 1.75;
}

static void place_graph(CardLayout *layout, Rect room, CardParts parts) {
    cut_right(&room, parts.slider ? SLIDER_ROOM : 0, 0);
    // A very stretched graph is hard to read.
    const double width = fmin(room.w, room.h * widest_graph(parts, room.h)),
                 height = fmin(room.h, room.w * 1.2);
    layout->graph = parts.is_slide ? rect_around(rect_centre(room), width, height) : room;
    layout->has_axes = parts.needs_axes || (layout->graph.w >= 300 && layout->graph.h >= 230);
    layout->graph_size = sqrt(width * height);
    if (layout->has_axes) {
        cut_left(&layout->graph, 28, 0);
        cut_bottom(&layout->graph, 16, 0);
    }
}

// The previews in a row under the graph.
static CardLayout lay_out_tall(Rect body, CardParts parts) {
    CardLayout layout = {.number_align = ALIGN_RIGHT};
    const double size = floor(clamp(fmin(body.h * 0.22, (body.w - 60) / 2.4), 32, 112)),
                 gap = clamp(body.w / 24, 6, 16);
    Rect row = cut_bottom(&body, size, clamp(body.h / 20, 12, 20));
    if (parts.ring)
        layout.ring = cut_left(&row, size, gap);
    if (parts.fade)
        layout.fade = rect_inset(cut_left(&row, size, 4), size * 0.04, size * 0.04);
    layout.number = rect_with_height(row, NUMBER_HEIGHT);
    place_graph(&layout, body, parts);
    return layout;
}

// In the middle of `side`, over the number.
static void place_abreast(CardLayout *layout, Rect side, double size, CardParts parts) {
    const bool has_both = parts.ring && parts.fade;
    side = rect_with_height(side, size + NUMBER_HEIGHT + 8);
    layout->number = cut_bottom(&side, NUMBER_HEIGHT, 8);
    layout->ring = rect_around(rect_at(side, has_both ? 0.29 : 0.5, 0.5), size, size);
    layout->fade = rect_around(rect_at(side, has_both ? 0.75 : 0.5, 0.5), size * 0.86, size * 0.86);
}

// The previews beside the graph: in a column, or in a row where the card is very wide.
static CardLayout lay_out_wide(Rect body, CardParts parts) {
    CardLayout layout = {.number_align = ALIGN_CENTRE};
    const int count = preview_count(parts);
    const double stacked =
        floor(clamp(fmin((body.h - NUMBER_HEIGHT) / 2 - 3, body.w / (parts.is_slide ? 5.5 : 4.5)), 24, 150));
    const double spare = body.w - body.h * widest_graph(parts, body.h) - SLIDER_WIDTH;
    const double abreast = floor(fmin(fmin(spare / (1.35 * count), body.h * 0.62), 220));
    if (abreast > stacked) {
        place_abreast(&layout, cut_right(&body, fmin(spare, abreast * 1.6 * count), 0), abreast, parts);
    } else {
        const double gap = clamp((body.h - NUMBER_HEIGHT - 2 * stacked) / 2, 3, 16);
        Rect side = rect_with_height(cut_right(&body, fmax(stacked, 44), clamp(stacked / 5, 4, 24)),
                                     count * (stacked + gap) + NUMBER_HEIGHT);
        if (parts.ring)
            layout.ring = rect_around(rect_centre(cut_top(&side, stacked, gap)), stacked, stacked);
        if (parts.fade)
            layout.fade =
                rect_around(rect_centre(cut_top(&side, stacked, gap)), stacked * 0.92, stacked * 0.92);
        layout.number = side;
    }
    place_graph(&layout, body, parts);
    return layout;
}

// With no graph the previews stand in a row, as large as they can be.
static CardLayout lay_out_previews(Rect body, CardParts parts) {
    CardLayout layout = {.number_align = ALIGN_CENTRE};
    const int count = preview_count(parts);
    const double slider = parts.slider ? SLIDER_ROOM : 0;
    layout.graph_size =
        count ? floor(clamp(fmin((body.w - slider) / (1.2 * count), body.h - NUMBER_HEIGHT - 8), 8, 260))
              : fmin(body.h, 2 * body.w);
    Rect row = rect_around(rect_centre(body), slider + 1.2 * count * layout.graph_size,
                           count ? fmin(body.h, 2 * layout.graph_size) : body.h);
    layout.graph = cut_left(&row, 0, slider);
    place_abreast(&layout, row, layout.graph_size, parts);
    return layout;
}

CardLayout lay_out_card(Rect body, CardParts parts) {
    if (!parts.graph)
        return lay_out_previews(body, parts);
    if (!parts.ring && !parts.fade) {
        CardLayout layout = {0};
        place_graph(&layout, body, parts);
        return layout;
    }
    const CardLayout tall = lay_out_tall(body, parts), wide = lay_out_wide(body, parts);
    return wide.graph_size > tall.graph_size * 1.05 ? wide : tall;
}
