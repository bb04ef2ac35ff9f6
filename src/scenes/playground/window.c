// The Playground in the ordinary window: cards on top, then the runway, then the mix pad and the follower.
#include "scenes/playground/playground.h"
#include "widgets/control_panel.h"
#include "widgets/mix_pad.h"
#include "widgets/previews.h"

enum { TIGHTEST_LANE = 16, RUNWAY_FOOT = 8, LOWER_LEAST = 144 };

typedef struct {
    Rect cards, runway, lower;
    bool has_lanes; // without them the runway's panel is only a row of tools
    bool is_folded; // the runway and the lower panels take turns
} Layout;

// As room runs short the lanes tighten, then the cards go compact, then the lower panels fold away.
static Layout lay_out(const Stage *stage, Rect area) {
    const int lanes = stage->slide->card_count > 0 ? stage->slide->card_count : 1;
    const double cards_least = playground_curves_height(stage, area.w);
    const double lower = round(clamp(area.h * (lanes > 4 ? 0.19 : 0.245), LOWER_LEAST, 232));
    const double chrome = HEADER_HEIGHT + RUNWAY_FOOT;
    const bool has_lower =
        playground_allows(stage, PLAYGROUND_MIX_PAD) || playground_allows(stage, PLAYGROUND_FOLLOWER);
    Layout layout = {.has_lanes = playground_allows(stage, PLAYGROUND_RUNWAY) && !playground_is_list(stage) &&
                                  !playground_is_stacked(stage)};
    layout.is_folded = has_lower && layout.has_lanes &&
                       area.h < cards_least + chrome + lanes * TIGHTEST_LANE + lower + 2 * GAP;
    if (has_lower && !layout.is_folded)
        layout.lower = cut_bottom(
            &area,
            playground_is_text_only(stage) ? fmax(lower, area.h - cards_least - chrome - 2 * GAP) : lower,
            GAP);
    const double roomy = clamp(area.h * 0.255 / lanes, TIGHTEST_LANE, 56);
    const double lane = floor(clamp((area.h - GAP - chrome - cards_least) / lanes, TIGHTEST_LANE, roomy));
    const double height = layout.has_lanes ? chrome + lanes * lane : HEADER_HEIGHT + 2;
    layout.runway = cut_bottom(&area, layout.is_folded ? fmax(height, HEADER_HEIGHT + 124) : height, GAP);
    layout.cards = area;
    return layout;
}

static void lower_panels(const Stage *stage, PlaygroundView *view, Rect area) {
    const bool has_follower = playground_allows(stage, PLAYGROUND_FOLLOWER);
    // Beside the follower it is as wide as a card in a row of four.
    if (playground_allows(stage, PLAYGROUND_MIX_PAD))
        mix_pad(stage, cut_left(&area, has_follower ? clamp((area.w - 3 * GAP) / 4, 232, 400) : area.w, GAP));
    if (has_follower)
        playground_follower(stage, &view->chase, area);
}

// What a slide does with an `auto` part, where that differs from the window.
static const char *on_a_slide(int part) {
    switch (part) {
    case PLAYGROUND_GRAPH:
    case PLAYGROUND_RUNWAY: return NULL;
    case PLAYGROUND_MIX_PAD: return "on a slide, if it has a mix";
    case PLAYGROUND_FOLLOWER: return "not on a slide";
    default: return "on a slide, if it fits";
    }
}

// Ticking or unticking a preview turns the other ticked ones on, so a slide shows them. `item` counts from
// the graph.
static bool is_preview(int item) {
    return item > 0 && PLAYGROUND_GRAPH + item < PLAYGROUND_RUNWAY;
}

static void show_menu(const Stage *stage, Rect rect, Button button) {
    static const int switches[] = {PLAYGROUND_EVEN_FADE, PLAYGROUND_T_AXIS, PLAYGROUND_STACKED};
    enum {
        PARTS = PLAYGROUND_SETTINGS - PLAYGROUND_GRAPH,
        SWITCHES = COUNT_OF(switches),
        RESET = PARTS + SWITCHES,
        PRESENT_ALL,
        ITEMS
    };
    MenuItem items[ITEMS] = {
        [RESET] = {"Reset", .starts_group = true}, [PRESENT_ALL] = {"Present all that is ticked"}};
    for (int i = 0; i < PARTS; i++) {
        const int part = PLAYGROUND_GRAPH + i;
        const bool has_detail = stage->has_talk && stage->settings[part] == VISIBILITY_AUTO;
        items[i] = (MenuItem){stage->declared[part].label, has_detail ? on_a_slide(part) : NULL,
                              .is_checked = playground_allows(stage, part),
                              .starts_group = part == PLAYGROUND_RUNWAY, .stays_open = true};
    }
    for (int i = 0; i < SWITCHES; i++)
        items[PARTS + i] =
            (MenuItem){stage->declared[switches[i]].label, .is_checked = stage->settings[switches[i]] != 0,
                       .starts_group = i == 0, .stays_open = true};
    const int chosen = ui_menu(stage->ui, "show", rect, button, items, stage->has_talk ? ITEMS : PRESENT_ALL);
    for (int i = 0; i < SWITCHES; i++)
        if (chosen == PARTS + i || chosen == RESET)
            stage_set(stage, switches[i], chosen != RESET && !items[chosen].is_checked);
    for (int i = 0; i < PARTS; i++) {
        if (chosen == RESET)
            stage_set(stage, PLAYGROUND_GRAPH + i, VISIBILITY_AUTO);
        else if (chosen == i)
            stage_set(stage, PLAYGROUND_GRAPH + i, items[i].is_checked ? VISIBILITY_OFF : VISIBILITY_ON);
        else if (items[i].is_checked && (chosen == PRESENT_ALL || (is_preview(chosen) && is_preview(i))))
            stage_set(stage, PLAYGROUND_GRAPH + i, VISIBILITY_ON);
    }
}

static void tools(const Stage *stage, Rect *row) {
    Ui *ui = stage->ui;
    const Button show = {"Show", .opens_menu = true, .look = BUTTON_QUIET,
                         .tip = "Which previews and panels are visible"};
    const Button add = {"Add curve", ICON_PLUS, .tip = "Add a card, and type its curve", .look = BUTTON_QUIET,
                        .is_disabled = stage->slide->card_count == MAX_CARDS};
    // The switch would change nothing while all share the slide's duration.
    const bool offers_durations = slide_has_own_clocks(stage->slide) || slide_has_own_durations(stage->slide);
    const double width = button_width(ui, &show) + button_width(ui, &add) +
                         setting_width(stage, PLAYGROUND_OVERLAY) + MARGIN +
                         (offers_durations ? setting_width(stage, PLAYGROUND_OWN_DURATIONS) + MARGIN : 0);
    row->w += 8;
    Rect right = cut_right(row, width, MARGIN);
    if (offers_durations)
        setting_left(stage, PLAYGROUND_OWN_DURATIONS, &right);
    setting_left(stage, PLAYGROUND_OVERLAY, &right);
    show_menu(stage, rect_with_height(cut_left(&right, button_width(ui, &show), 0), CONTROL_HEIGHT), show);
    if (ui_button_left(ui, "add-card", &right, &add))
        card_add_typed(stage);
}

static void fold_tabs(const Stage *stage, PlaygroundView *view, Rect *row) {
    static const char *const tabs[] = {"Runway", "Mix and smoothing", NULL};
    row->x -= 8;
    row->w += 8;
    const Rect rect =
        rect_with_height(cut_left(row, segments_width(stage->ui, tabs), MARGIN), CONTROL_HEIGHT);
    view->shows_lower_panels = ui_segments(stage->ui, "fold", rect, tabs, view->shows_lower_panels,
                                           "There is room for one of these at a time");
}

static void runway_panel(const Stage *stage, PlaygroundView *view, const Layout *layout) {
    Ui *ui = stage->ui;
    Rect inside = layout->runway;
    const bool is_swapped = layout->is_folded && view->shows_lower_panels;
    Rect strip = is_swapped ? cut_top(&inside, HEADER_HEIGHT + 2, 4) : inside;
    Rect header = ui_titled_panel(ui, &strip, layout->has_lanes && !layout->is_folded ? "Runway" : NULL);
    if (layout->is_folded)
        fold_tabs(stage, view, &header);
    tools(stage, &header);
    if (is_swapped) {
        lower_panels(stage, view, inside);
        return;
    }
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    const char *const notes[] = {"dots are equal steps of time", "", NULL};
    if (playground_allows(stage, PLAYGROUND_RUNWAY))
        label(ui, header, style, label_first_fitting(ui, style, header.w, notes));
    cut_bottom(&strip, RUNWAY_FOOT, 0);
    if (layout->has_lanes)
        runway(stage, strip);
}

void playground_window(const Stage *stage, PlaygroundView *view, Rect area) {
    const double fps = stage->settings[PLAYGROUND_FPS], fixed = stage->settings[PLAYGROUND_FIXED];
    view->shows_lower_panels |= stage->is_mixing || fps != view->seen_fps || fixed != view->seen_fixed;
    view->seen_fps = fps;
    view->seen_fixed = fixed;
    const Layout layout = lay_out(stage, area);
    view->shows_lower_panels &= layout.is_folded;
    playground_curves(stage, layout.cards);
    runway_panel(stage, view, &layout);
    if (layout.lower.h > 0)
        lower_panels(stage, view, layout.lower);
}
