// The Transitions scene: a game's screens coming on and going off.
#include "scenes/transitions/transitions.h"

#include "formats/choreography.h"

#define STAGGER_REST 0.6

static const CurvePreset SLIDES[] = {{"Linear", "linear"},
                                     {"Power 2", "t^2"},
                                     {"Power 0.7", "t^0.7"},
                                     {"Smoothstep", "smoothstep"},
                                     {"Soft landing", "cubic-bezier(0.6, 0, 0.8, 0.4)"},
                                     {"Overshoot", "cubic-bezier(0.4, 0, 0.65, -0.55)"},
                                     {0}};
static const CurvePreset ARRIVALS[] = {{"Overshoot", "cubic-bezier(0.3, 1.55, 0.6, 1)"},
                                       {"Slow stop", "cubic-bezier(0.2, 0.8, 0.4, 1)"},
                                       {"Spring", "spring(zeta=0.5, omega=12)"},
                                       {"Linear", "linear"},
                                       {0}};

#define SLIDE_TIP "From the transition position to how far off the screen is"
#define SECONDS(usual, most) NUMBER(usual, 0.05, most), .digits = 2, .is_logarithmic = true, .unit = "s"
// clang-format off
static const Setting SETTINGS[TRANSITIONS_SETTING_COUNT] = {
    [TRANSITIONS_COMPARED] = {"first", "First", SLIDE_TIP, CURVE("linear", SLIDES)},
    {"second", "Second", SLIDE_TIP, CURVE("t^2", SLIDES)},
    {"third", "Third", SLIDE_TIP, CURVE("t^0.7", SLIDES)},
    {"fourth", "Fourth", SLIDE_TIP, CURVE("smoothstep", SLIDES)},
    [TRANSITIONS_CURVE] = {"curve", "Curve", SLIDE_TIP, CURVE("A", SLIDES)},
    [TRANSITIONS_STAGGER_CURVE] = {"stagger-curve", "Curve on top", "Bends each entry's own share of the time", CURVE("C", ARRIVALS)},
    [TRANSITIONS_VIEW] = {"view", "View", "Games side by side, one game, or a staggered list", CHOICES("Compare", "Game", "Stagger"), .is_tab = true},
    [TRANSITIONS_ON_TIME] = {"on-time", "On", "How long a screen takes to come on", SECONDS(0.8, 3)},
    [TRANSITIONS_OFF_TIME] = {"off-time", "Off", "How long a screen takes to go off", SECONDS(0.8, 3)},
    [TRANSITIONS_SHAKE] = {"shake", "Hard landings shake", "Shakes a screen that arrives faster than linear, as power 0.7 does", SETTING_SWITCH, 1},
    [TRANSITIONS_ENTRIES] = {"entries", "Entries", "How many there are", NUMBER(7, 1, MOST_ENTRIES)},
    [TRANSITIONS_OVERLAP] = {"overlap", "Overlap", "The share of the time that each entry moves for: at 1 they all move together", NUMBER(0.5, 0.01, 1), .digits = 3},
    [TRANSITIONS_STAGGER_TIME] = {"stagger-time", "Time", "From the first entry's start to the last one's end", SECONDS(1.6, 10)},
    [TRANSITIONS_MOVES] = {"position", "Position", "The entries slide in", SETTING_SWITCH, 1},
    [TRANSITIONS_SCALES] = {"grow", "Scale", "The entries grow", SETTING_SWITCH, 1},
    [TRANSITIONS_FADES] = {"alpha", "Alpha", "The entries fade in", SETTING_SWITCH, 1},
    [TRANSITIONS_GAMES] = {"games", "Games", "How many curves are compared", NUMBER(COMPARED_CURVES, 1, COMPARED_CURVES)},
    [TRANSITIONS_TOUR] = {"autopilot", "Autopilot", "Where the autopilot goes", CHOICES("Everywhere", "Menus", "Turn back", "Box", "Play")},
    [TRANSITIONS_GRAPHS] = {"graphs", "Graphs and dots", "Graphs each curve, and marks a menu's places at equal steps of time", SETTING_SWITCH, 1},
    [TRANSITIONS_STAGGERS] = {"staggers-menus", "Stagger the menus", "Each row of a menu takes its own stretch of the transition", SETTING_SWITCH, 0},
    [TRANSITIONS_TITLE_ON] = {"title-on", "Title, on", "The size of a menu's title at position 0", NUMBER(40, 12, 60)},
    [TRANSITIONS_TITLE_OFF] = {"title-off", "Title, off", "The size of a menu's title at position 1", NUMBER(40, 12, 60)},
};
// clang-format on

static void draw(const Stage *stage, void *memory, Rect area) {
    TransitionsView *view = memory;
    static const char *const captions[] = {"One transition position, and a curve for each game",
                                           "A game's screens, moved by one curve",
                                           "One t, shared out between the entries"};
    const TransitionsTab tab = (TransitionsTab)stage->settings[TRANSITIONS_VIEW];
    ControlPanel panel = panel_begin(stage, &area);
    panel_tabs(&panel, TRANSITIONS_VIEW, 0, captions[tab], &area);
    cues_follow_time(stage, view);
    if (tab == TRANSITIONS_STAGGER)
        transitions_stagger(&panel, area);
    else
        transitions_games(&panel, view, area);
}

static Timing timing(const Slide *slide) {
    return slide_setting(slide, &SETTINGS[TRANSITIONS_VIEW]) == TRANSITIONS_STAGGER
               ? (Timing){slide_setting(slide, &SETTINGS[TRANSITIONS_STAGGER_TIME]), REPEAT_LOOP,
                          .rest = STAGGER_REST}
               : (Timing){AUTOPILOT_SECONDS, REPEAT_LOOP, .rest = 0};
}

// An entry of 320 pixels slides as far, for its width, as one does on screen.
static const Setting *choreograph(const Slide *slide, Choreography *choreography) {
    if (slide_setting(slide, &SETTINGS[TRANSITIONS_VIEW]) != TRANSITIONS_STAGGER)
        return NULL;
    const int count = (int)slide_setting(slide, &SETTINGS[TRANSITIONS_ENTRIES]);
    const double time = slide_setting(slide, &SETTINGS[TRANSITIONS_STAGGER_TIME]),
                 duration = time * (count > 1 ? slide_setting(slide, &SETTINGS[TRANSITIONS_OVERLAP]) : 1);
    const bool scales = slide_setting(slide, &SETTINGS[TRANSITIONS_SCALES]) != 0,
               fades = slide_setting(slide, &SETTINGS[TRANSITIONS_FADES]) != 0;
    *choreography = choreography_at_rest((Vec2){320, 56});
    choreography->count = count;
    choreography->stagger = count > 1 ? (time - duration) / (count - 1) : 0;
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        choreography->rows[property].duration = duration;
    if (slide_setting(slide, &SETTINGS[TRANSITIONS_MOVES]) != 0)
        choreography->rows[ANIMATED_X].from = -round(choreography->size.x * stagger_travel(scales || fades));
    choreography->rows[ANIMATED_SCALE].from = !scales;
    choreography->rows[ANIMATED_OPACITY].from = !fades;
    return &SETTINGS[TRANSITIONS_STAGGER_CURVE];
}

static double measure_row_time(const Stage *stage) {
    return stage->settings[TRANSITIONS_ON_TIME] * menu_overlap(stage);
}

static double measure_row_delay(const Stage *stage) {
    return (stage->settings[TRANSITIONS_ON_TIME] - measure_row_time(stage)) / (MENU_ROWS - 1);
}

static const ReadOut READ_OUTS[] = {
    {"row-time", "The time that a row takes to come on", "s", measure_row_time},
    {"row-delay", "The delay from one row to the next", "s", measure_row_delay},
    {0}};

const Scene TRANSITIONS_SCENE = {
    .name = "transitions",
    .title = "Transitions",
    .tip = "A game's screens coming on and going off",
    .key = '5',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = TRANSITIONS_SETTING_COUNT,
    .keys = {NEXT_VIEW_KEY},
    .read_outs = READ_OUTS,
    .still_time = 0.85,
    .timing = timing,
    .choreograph = choreograph,
    .view_size = sizeof(TransitionsView),
    .draw = draw,
};
