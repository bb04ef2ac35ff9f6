// The cards as rows: beside the overlay with their small previews, or alone with their lanes.
#include "scenes/playground/playground.h"
#include "widgets/motion_fields.h"
#include "widgets/previews.h"

enum { TALLEST_ROW = 160, NUMBER_WIDTH = 50, TALLEST_LANE = 48, NARROWEST_WITH_PREVIEWS = 380 };

// A slide's list is narrow, so it shows only the previews that are set to `on`.
static bool has_preview(const Stage *stage, int part) {
    return stage->is_presenting ? playground_is_on(stage, part) : playground_allows(stage, part);
}

// Cut off the right of `row`.
static void row_previews(const Stage *stage, Rect *row, char letter) {
    const double size = floor(fmin(row->h - 6, row->w / 6.2));
    const bool has_ring = has_preview(stage, PLAYGROUND_RING), has_fade = has_preview(stage, PLAYGROUND_FADE);
    cut_right(row, 8, 0);
    const bool is_stacked = playground_is_stacked(stage);
    if ((playground_is_list(stage) || is_stacked) && playground_allows(stage, PLAYGROUND_RUNWAY))
        runway_track(stage,
                     rect_with_height(cut_right(row, round((is_stacked ? 0.42 : 0.64) * row->w), 8),
                                      fmin(row->h, TALLEST_LANE)),
                     letter);
    else if (!playground_has_duration_fields(stage) && !stage->is_figure)
        preview_number(stage, rect_with_height(cut_right(row, NUMBER_WIDTH, 8), 20), letter, ALIGN_RIGHT);
    if (playground_has_duration_fields(stage)) {
        motion_duration_field(stage,
                              rect_with_height(cut_right(row, MOTION_DURATION_LEAST_WIDTH, 8),
                                               fmin(row->h - 4, CONTROL_HEIGHT)),
                              letter);
        if (row->w < NARROWEST_WITH_PREVIEWS)
            return;
    }
    if (has_fade)
        preview_fade(stage, rect_with_height(cut_right(row, size, 8), size), letter,
                     stage->settings[PLAYGROUND_EVEN_FADE] != 0);
    if (has_ring)
        preview_ring(stage, rect_with_height(cut_right(row, size, 8), size), letter);
}

void playground_list(const Stage *stage, Rect panel) {
    // A copy, because a card may be moved or removed as it is drawn.
    const Slide before = *stage->slide;
    Rect rows[MAX_CARDS];
    card_rows(stage, panel, TALLEST_ROW, rows);
    for (int i = 0; i < before.card_count - stage->unrevealed; i++) {
        const char letter = before.cards[i].letter;
        Rect row = rows[i];
        row_previews(stage, &row, letter);
        card_header(stage, rect_with_height(row, card_header_height(stage, row)), letter, rows);
    }
}
