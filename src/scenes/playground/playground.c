// The Playground: the curves, the runway, the mix pad and the follower, each of which can be hidden.
#include "scenes/playground/playground.h"

enum { LEAST_OVERLAY = 200, LEAST_ROW = 32 };

#define VISIBILITY(name, label)                                                                              \
    { name, label, "Whether it is shown", CHOICES("Auto", "On", "Off") }

static const Setting SETTINGS[PLAYGROUND_SETTINGS] = {
    [PLAYGROUND_OVERLAY] = {"overlay", "Overlay", "All the curves in one large graph", SETTING_SWITCH},
    [PLAYGROUND_EVEN_FADE] =
        {"even-fade", "Even fade",
         "A fade in linear light looks front-loaded. This corrects it for perceived lightness",
         SETTING_SWITCH},
    [PLAYGROUND_OWN_DURATIONS] =
        {"own-durations", "Own durations",
         "Each takes its own time. Off, all race on one clock, to compare their shapes", SETTING_SWITCH},
    [PLAYGROUND_FPS] = {"fps", "Frame rate",
                        "The rate that the bright follower is stepped at; the other is its ghost",
                        SETTING_CHOICE, .choices = (const char *const[]){"24 fps", "120 fps", NULL}},
    [PLAYGROUND_FIXED] = {"fixed", "Smoothing",
                          "Broken lerps by F each frame. Fixed uses the decay that F gives at 60 fps",
                          SETTING_CHOICE, .choices = (const char *const[]){"Broken", "Fixed", NULL}},
    [PLAYGROUND_FACTOR] = {"factor", "F", "The share of the gap that the follower closes each frame",
                           SETTING_NUMBER, .fallback = 0.05, .low = 0.001, .high = 0.999, .slider_low = 0.01,
                           .slider_high = 0.9, .digits = 2, .is_logarithmic = true},
    [PLAYGROUND_T_AXIS] = T_AXIS_SETTING,
    [PLAYGROUND_STACKED] = {"stacked", "List under the overlay",
                            "It leaves the graph the whole width, as beside a body", SETTING_SWITCH},
    [PLAYGROUND_GRAPH] = VISIBILITY("graph", "Graph"),
    [PLAYGROUND_SLIDER] = VISIBILITY("slider", "Slider"),
    [PLAYGROUND_RING] = VISIBILITY("ring", "Ring"),
    [PLAYGROUND_FADE] = VISIBILITY("fade", "Fade"),
    [PLAYGROUND_RUNWAY] = VISIBILITY("runway", "Runway"),
    [PLAYGROUND_MIX_PAD] = VISIBILITY("mix-pad", "Mix pad"),
    [PLAYGROUND_FOLLOWER] = VISIBILITY("follower", "Follower"),
};

bool playground_is_list(const Stage *stage) {
    for (int part = PLAYGROUND_GRAPH; part <= PLAYGROUND_FADE; part++)
        if (playground_allows(stage, part))
            return false;
    return true;
}

bool playground_is_text_only(const Stage *stage) {
    return playground_is_list(stage) && !playground_allows(stage, PLAYGROUND_RUNWAY);
}

static bool is_overlay(const Stage *stage) {
    return stage->settings[PLAYGROUND_OVERLAY] != 0 && playground_allows(stage, PLAYGROUND_GRAPH);
}

bool playground_is_stacked(const Stage *stage) {
    return stage->settings[PLAYGROUND_STACKED] != 0 && is_overlay(stage);
}

double playground_curves_height(const Stage *stage, double width) {
    const int count = stage->slide->card_count > 0 ? stage->slide->card_count : 1;
    const double list = LEAST_ROW * count + 2 * GAP;
    return playground_is_list(stage)      ? list
           : playground_is_stacked(stage) ? LEAST_OVERLAY + list
           : is_overlay(stage)            ? fmax(LEAST_OVERLAY, list)
                                          : playground_cards_height(stage, count, width);
}

void playground_axes(const Stage *stage, const Chart *chart, double span) {
    Ui *ui = stage->ui;
    if (stage->settings[PLAYGROUND_T_AXIS] == 0) {
        chart_draw_axes(ui, chart, 0, 1000 * stage->timing.duration * span, " ms");
        return;
    }
    chart_draw_axes(ui, chart, 0, 1, "");
    label_at(ui, vec2_add(rect_at(chart->frame, 0, 1), (Vec2){-5, 16}), style_tick(ui, ALIGN_RIGHT), "t =");
}

void playground_curves(const Stage *stage, Rect area) {
    if (stage->slide->card_count == 0)
        stage_empty_state(stage, area, "No curves yet");
    else if (playground_is_list(stage))
        playground_list(stage, area);
    else if (is_overlay(stage))
        playground_overlay(stage, area);
    else
        playground_cards(stage, area);
}

// A key that changes the follower also brings it out.
static void flip_follower_setting(const Stage *stage, int index) {
    stage_set(stage, index, setting_next(&SETTINGS[index], stage->settings[index]));
    if (stage->is_presenting || !playground_allows(stage, PLAYGROUND_FOLLOWER))
        stage_set(stage, PLAYGROUND_FOLLOWER, VISIBILITY_ON);
}

static void flip_fps(const Stage *stage) {
    flip_follower_setting(stage, PLAYGROUND_FPS);
}

static void flip_fixed(const Stage *stage) {
    flip_follower_setting(stage, PLAYGROUND_FIXED);
}

static void draw(const Stage *stage, void *memory, Rect area) {
    PlaygroundView *view = memory;
    const Smoothing smoothing =
        chase_smoothing(stage->settings[PLAYGROUND_FACTOR], stage->settings[PLAYGROUND_FIXED] != 0);
    // The follower keeps its own time, so in a looping clip its hops are spaced to come out even.
    view->chase.hop_seconds =
        stage->loop_seconds / (2 * fmax(1, round(stage->loop_seconds / (2 * CHASE_HOP_SECONDS))));
    chase_advance(&view->chase, &smoothing, stage->playhead->seconds);
    (stage->is_presenting ? playground_slide : playground_window)(stage, view, area);
}

static bool is_empty(const Slide *slide) {
    return slide->card_count == 0 && slide_setting(slide, &SETTINGS[PLAYGROUND_FOLLOWER]) != VISIBILITY_ON;
}

const Scene PLAYGROUND_SCENE = {
    .name = "playground",
    .title = "Playground",
    .tip = "Race the selected curves",
    .key = '1',
    .settings = SETTINGS,
    .setting_count = PLAYGROUND_SETTINGS,
    .keys = {{"fps", "24 or 120 fps", 'f', flip_fps},
             {"fixed", "Broken or fixed smoothing", 'x', flip_fixed},
             {"overlay", "Overlay the curves", 'o'},
             {"even-fade", "Even fade", 'l'},
             {"own-durations", "One clock, or their own durations", 'u'}},
    .shows_cards = true,
    .docks_catalogue = true,
    .has_duration = true,
    .svg_shows_graphs = true,
    .still_time = 0.744,
    .is_empty = is_empty,
    .view_size = sizeof(PlaygroundView),
    .draw = draw,
};
