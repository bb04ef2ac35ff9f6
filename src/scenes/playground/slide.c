// The Playground as a slide: the curves, over a runway that has the mix pad at its end.
#include "scenes/playground/playground.h"
#include "widgets/mix_pad.h"
#include "widgets/previews.h"

enum {
    TIGHTEST_LANE = 14,
    TIGHT_LANE = 16,
    RUNWAY_RIM = 8,
    PAD_WIDTH = 232,
    LINE_PAD = 124,
    POLYGON_PAD = 156,
    FOLLOWER = 144
};

// The tallest pad that any card needs, or 0, so that nothing moves with the focus or a reveal.
static double pad_height(const Stage *stage) {
    double height = playground_is_on(stage, PLAYGROUND_MIX_PAD) ? LINE_PAD : 0;
    for (int i = 0; i < stage->slide->card_count && playground_allows(stage, PLAYGROUND_MIX_PAD); i++) {
        const int corners = stage_card(stage, stage->slide->cards[i].letter)->mix.count;
        height = fmax(height, corners > 2 ? POLYGON_PAD : corners ? LINE_PAD : 0);
    }
    return height;
}

// 0 if there is none. It gives way to the follower where there is no room for both.
static double runway_height(const Stage *stage, Rect area, bool has_follower) {
    const int lanes = stage->slide->card_count;
    const double room = area.h - GAP - playground_curves_height(stage, area.w) - 2 * RUNWAY_RIM;
    const bool gives_way = has_follower && room < lanes * TIGHTEST_LANE;
    if (lanes == 0 || gives_way || !playground_allows(stage, PLAYGROUND_RUNWAY) ||
        playground_is_list(stage) || playground_is_stacked(stage))
        return 0;
    const double roomy = clamp(area.h * 0.26 / lanes, 18, 44);
    return lanes * floor(clamp(room / lanes, has_follower ? TIGHTEST_LANE : TIGHT_LANE, roomy)) +
           2 * RUNWAY_RIM;
}

// It takes any height that the curves do not need.
static double follower_height(const Stage *stage, Rect area) {
    if (stage->slide->card_count == 0)
        return area.h;
    const double spare =
        playground_is_text_only(stage) ? area.h - GAP - playground_curves_height(stage, area.w) : 0;
    return fmax(fmax(FOLLOWER, pad_height(stage)), spare);
}

void playground_slide(const Stage *stage, PlaygroundView *view, Rect area) {
    const bool has_follower = playground_is_on(stage, PLAYGROUND_FOLLOWER);
    const double pad = pad_height(stage);
    Rect follower = has_follower ? cut_bottom(&area, follower_height(stage, area), GAP) : (Rect){0};
    const double lanes = runway_height(stage, area, has_follower),
                 height = has_follower ? lanes : fmax(lanes, pad);
    Rect band = height > 0 ? cut_bottom(&area, height, GAP) : (Rect){0};
    if (area.h > 0)
        playground_curves(stage, area);
    // The pad stands at the end of the lowest row, or is that row.
    Rect *lowest = has_follower ? &follower : &band;
    const Rect pad_panel =
        pad > 0 ? cut_right(lowest, has_follower || lanes > 0 ? PAD_WIDTH : area.w, GAP) : (Rect){0};
    if (lanes > 0) {
        draw_panel(&stage->ui->draw, band, PANEL_RADIUS, stage->ui->theme->panel);
        runway(stage, rect_inset(band, GAP, RUNWAY_RIM));
    }
    if (has_follower)
        playground_follower(stage, &view->chase, follower);
    if (pad > 0)
        mix_pad(stage, pad_panel);
}
