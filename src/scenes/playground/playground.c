// The Playground: cards on top, then the runway, then the mix pad and the follower.
#include "scenes/scene.h"
#include "widgets/mix_pad.h"
#include "widgets/runway.h"
#include "widgets/setting_controls.h"

enum { TIGHTEST_LANE = 16, RUNWAY_FOOT = 8, LOWER_LEAST = 144 };

static const Setting SETTINGS[PLAYGROUND_SETTINGS] = {
    [PLAYGROUND_OVERLAY] = {"overlay", "Overlay", "All the curves in one large graph", SETTING_SWITCH},
    [PLAYGROUND_EVEN_FADE] =
        {"even-fade", "Even fade",
         "A fade in linear light looks front-loaded. This corrects it for perceived lightness",
         SETTING_SWITCH},
    [PLAYGROUND_FPS] = {"fps", "Frame rate",
                        "The rate that the bright follower is stepped at; the other is its ghost",
                        SETTING_CHOICE, .choices = (const char *const[]){"24 fps", "120 fps", NULL}},
    [PLAYGROUND_FIXED] = {"fixed", "Smoothing",
                          "Broken lerps by F each frame. Fixed uses the decay that F gives at 60 fps",
                          SETTING_CHOICE, .choices = (const char *const[]){"Broken", "Fixed", NULL}},
    [PLAYGROUND_FACTOR] = {"factor", "F", "The share of the gap that the follower closes each frame",
                           SETTING_NUMBER, .fallback = 0.05, .low = 0.001, .high = 0.999, .slider_low = 0.01,
                           .slider_high = 0.9, .digits = 2, .is_logarithmic = true},
};

typedef struct {
    Rect cards, runway, lower;
    bool is_folded; // the runway and the lower panels take turns
} Layout;

// As room runs short the lanes tighten, then the cards go compact, then the lower panels fold away.
static Layout lay_out(const Stage *stage, Rect area) {
    const int lanes = stage->slide->card_count > 0 ? stage->slide->card_count : 1;
    const double cards_least = stage->settings[PLAYGROUND_OVERLAY] != 0
                                   ? fmax(200, 32.0 * lanes + 24)
                                   : playground_cards_height(lanes, area.w);
    const double lower = round(clamp(area.h * (lanes > 4 ? 0.19 : 0.245), LOWER_LEAST, 232));
    const double chrome = HEADER_HEIGHT + RUNWAY_FOOT;
    Layout layout = {.is_folded = area.h < cards_least + chrome + lanes * TIGHTEST_LANE + lower + 2 * GAP};
    if (!layout.is_folded)
        layout.lower = cut_bottom(&area, lower, GAP);
    const double roomy = clamp(area.h * 0.255 / lanes, TIGHTEST_LANE, 56);
    const double lane = floor(clamp((area.h - GAP - chrome - cards_least) / lanes, TIGHTEST_LANE, roomy));
    const double height = chrome + lanes * lane;
    layout.runway = cut_bottom(&area, layout.is_folded ? fmax(height, HEADER_HEIGHT + 124) : height, GAP);
    layout.cards = area;
    return layout;
}

static void lower_panels(const Stage *stage, PlaygroundView *view, Rect area) {
    // As wide as a card in a row of four.
    mix_pad(stage, cut_left(&area, clamp((area.w - 3 * GAP) / 4, 232, 400), GAP));
    playground_follower(stage, &view->chase, area);
}

static void tools(const Stage *stage, Rect *row) {
    const Button add = {"Add curve", ICON_PLUS, .tip = "Add a card, and type its curve", .look = BUTTON_QUIET,
                        .is_disabled = stage->slide->card_count == MAX_CARDS};
    const double width = button_width(stage->ui, &add) + setting_width(stage, PLAYGROUND_OVERLAY) +
                         setting_width(stage, PLAYGROUND_EVEN_FADE);
    row->w += 8;
    Rect right = cut_right(row, width + MARGIN + MARGIN, MARGIN);
    setting_left(stage, PLAYGROUND_OVERLAY, &right);
    setting_left(stage, PLAYGROUND_EVEN_FADE, &right);
    if (ui_button_left(stage->ui, "add-card", &right, &add))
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
    Rect header = ui_titled_panel(ui, &strip, layout->is_folded ? NULL : "Runway");
    if (layout->is_folded)
        fold_tabs(stage, view, &header);
    if (!stage->is_presenting)
        tools(stage, &header);
    if (is_swapped) {
        lower_panels(stage, view, inside);
        return;
    }
    const TextStyle style = style_note(ui, stage->is_presenting ? ALIGN_RIGHT : ALIGN_LEFT);
    label(
        ui, header, style,
        label_first_fitting(ui, style, header.w, (const char *[]){"dots are equal steps of time", "", NULL}));
    cut_bottom(&strip, RUNWAY_FOOT, 0);
    runway(stage, strip);
}

static void draw(const Stage *stage, SceneViews *views, Rect area) {
    PlaygroundView *view = &views->playground;
    const double fps = stage->settings[PLAYGROUND_FPS], fixed = stage->settings[PLAYGROUND_FIXED];
    view->shows_lower_panels |= stage->is_mixing || fps != view->seen_fps || fixed != view->seen_fixed;
    view->seen_fps = fps;
    view->seen_fixed = fixed;
    const Smoothing smoothing = chase_smoothing(stage->settings[PLAYGROUND_FACTOR], fixed != 0);
    chase_advance(&view->chase, &smoothing, stage->playhead->seconds);

    const Layout layout = lay_out(stage, area);
    view->shows_lower_panels &= layout.is_folded;
    if (stage->slide->card_count == 0)
        stage_empty_state(stage, layout.cards, "No curves yet");
    else
        (stage->settings[PLAYGROUND_OVERLAY] != 0 ? playground_overlay : playground_cards)(stage,
                                                                                           layout.cards);
    runway_panel(stage, view, &layout);
    if (!layout.is_folded)
        lower_panels(stage, view, layout.lower);
}

const Scene PLAYGROUND_SCENE = {
    .name = "playground",
    .title = "Playground",
    .tip = "Race the selected curves",
    .key = '1',
    .settings = SETTINGS,
    .setting_count = PLAYGROUND_SETTINGS,
    .shows_cards = true,
    .docks_catalogue = true,
    .has_duration = true,
    .telling_time = 0.744,
    .timing = slide_timing,
    .draw = draw,
};
