// The Transitions scene: a game's screens coming on and going off.
#include "base/number.h"
#include "scenes/scene.h"

typedef enum { VIEW_COMPARE, VIEW_GAME, VIEW_STAGGER } TransitionsTab;

#define AUTOPILOT_SECONDS 16.0
#define STAGGER_REST 0.6

// At 12 s it changes its mind half way.
static const Cue AUTOPILOT[] = {{0.6, SCREEN_OPTIONS}, {2.4, SCREEN_MENU}, {4.2, SCREEN_BOX},
                                {5.8, SCREEN_MENU},    {7, SCREEN_PLAY},   {9.6, SCREEN_MENU},
                                {12, SCREEN_OPTIONS},  {12.5, SCREEN_MENU}};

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
    [TRANSITIONS_VIEW] = {"view", "View", "Four games, one game, or a staggered list", CHOICES("Compare", "Game", "Stagger"), .is_tab = true},
    [TRANSITIONS_ON_TIME] = {"on-time", "On", "How long a screen takes to come on", SECONDS(0.8, 3)},
    [TRANSITIONS_OFF_TIME] = {"off-time", "Off", "How long a screen takes to go off", SECONDS(0.8, 3)},
    [TRANSITIONS_SHAKE] = {"shake", "Shake on a hard landing", "Shakes a screen that arrives faster than linear, as power 0.7 does", SETTING_SWITCH, 1},
    [TRANSITIONS_ENTRIES] = {"entries", "Entries", "How many there are", NUMBER(7, 1, MOST_ENTRIES)},
    [TRANSITIONS_OVERLAP] = {"overlap", "Overlap", "The share of the time that each entry moves for: at 1 they all move together", NUMBER(0.5, 0.01, 1), .digits = 3},
    [TRANSITIONS_STAGGER_TIME] = {"stagger-time", "Time", "From the first entry's start to the last one's end", SECONDS(1.6, 10)},
    [TRANSITIONS_MOVES] = {"position", "Position", "The entries slide in", SETTING_SWITCH, 1},
    [TRANSITIONS_SCALES] = {"grow", "Scale", "The entries grow", SETTING_SWITCH, 1},
    [TRANSITIONS_FADES] = {"alpha", "Alpha", "The entries fade in", SETTING_SWITCH, 1},
};
// clang-format on

static Screens screens_after(const Stage *stage, const TransitionsView *view, double seconds) {
    const TransitionTimes times = {stage->settings[TRANSITIONS_ON_TIME],
                                   stage->settings[TRANSITIONS_OFF_TIME]};
    return view->is_played ? screens_at(view->start, view->cues, view->cue_count, times, seconds)
                           : screens_at(screens_start(), AUTOPILOT, COUNT_OF(AUTOPILOT), times, seconds);
}

static void follow_time(const Stage *stage, TransitionsView *view) {
    const LapChange change = lap_clock_follow(&view->clock, stage->playhead);
    view->is_played &= change != LAP_RESTARTED;
    if (change == LAP_WRAPPED && view->is_played) {
        view->start = screens_after(stage, view, AUTOPILOT_SECONDS);
        view->cue_count = 0;
    }
}

// What was to come after this moment is forgotten.
static void go_to(const Stage *stage, TransitionsView *view, Screen screen) {
    const double now = example_seconds(stage);
    const bool leaves = screens_after(stage, view, now).top != screen;
    if (!view->is_played) {
        view->is_played = true;
        view->start = screens_start();
        for (view->cue_count = 0; view->cue_count < (int)COUNT_OF(AUTOPILOT); view->cue_count++)
            view->cues[view->cue_count] = AUTOPILOT[view->cue_count];
    }
    while (view->cue_count == MOST_CUES ||
           (view->cue_count > 0 && view->cues[view->cue_count - 1].seconds > now))
        view->cue_count--;
    if (!leaves)
        return;
    view->cues[view->cue_count++] = (Cue){now, screen};
    playhead_play(stage->playhead, stage->timing);
}

// The one that the live dot follows.
static double telling_position(const Screens *screens) {
    for (int i = SCREEN_PLAY; i > SCREEN_OPTIONS; i--)
        if (screens->of[i].position < 1)
            return screens->of[i].position;
    return screens->of[screens->top].position;
}

static void side_positions(const Stage *stage, Rect *side, const Screens *screens) {
    static const char *const names[SCREEN_COUNT] = {"Menu", "Options", "Box", "Play"};
    Ui *ui = stage->ui;
    side_heading(stage, side, "Transition position: 0 on, 1 off");
    for (int i = 0; i < SCREEN_COUNT; i++) {
        Rect row = cut_top(side, 22, side_spare(stage));
        const double position = screens->of[i].position;
        TextStyle style = style_note(ui, ALIGN_LEFT);
        style.color = position < 1 ? ui->theme->text : ui->theme->dim;
        label(ui, cut_left(&row, 60, 8), style, names[i]);
        label(ui, cut_right(&row, 40, GAP), style_code(ui, ALIGN_RIGHT), number_fixed(position, 2).text);
        draw_panel(&ui->draw, rect_with_height(row, 2), 1, ui->theme->grid);
        draw_circle(&ui->draw, rect_at(row, position, 0.5), 4, style.color);
    }
}

static Screen compared_game(const Stage *stage, const Screens *screens, int slot, Rect panel) {
    slot_row(stage, slot, ui_titled_panel(stage->ui, &panel, NULL));
    cut_top(&panel, 2, 0);
    cut_bottom(&panel, MARGIN, 0);
    const double width = clamp(panel.w * 0.3, 96, 200);
    Rect graph = cut_right(&panel, width, 0);
    graph.x += 8;
    const Screen asked = transitions_game(stage, screens, slot, panel);
    graph = rect_with_height(graph, fmin(graph.h - 32, 1.15 * width));
    slot_graph(stage, slot, graph, (SlotUse){telling_position(screens)});
    for (int end = 0; end <= 1; end++)
        label_at(stage->ui, (Vec2){rect_at(rect_inset(graph, GAP, 0), end, 0).x, rect_bottom(graph) + 2},
                 (TextStyle){FONT_REGULAR, TEXT_SMALL, stage->ui->theme->dim, end ? ALIGN_RIGHT : ALIGN_LEFT},
                 end ? "off" : "on");
    return asked;
}

static void games(const Stage *stage, TransitionsView *view, bool compares, Rect side, Rect area) {
    const Screens screens = screens_after(stage, view, example_seconds(stage));
    if (!compares)
        side_slot(stage, &side, TRANSITIONS_CURVE, side.h - 410 - 19 * side_spare(stage),
                  (SlotUse){telling_position(&screens)});
    side_heading(stage, &side, "Timing");
    for (int i = TRANSITIONS_ON_TIME; i <= TRANSITIONS_SHAKE; i++)
        side_setting(stage, &side, i);
    side_positions(stage, &side, &screens);
    side_heading(stage, &side, view->is_played ? "You are playing" : "The autopilot is playing");
    side_text(
        stage, &side,
        view->is_played
            ? "Click again before a screen lands, and it turns back. Restart hands over to the autopilot."
            : "Click through the game yourself, or Tab to its buttons.");
    if (compares) {
        side_heading(stage, &side, "What moves");
        side_text(
            stage, &side,
            "Menus slide in from 256 units to the left and out 512 to the right, times curve(position). The dots are equal steps of time. The box fades. Play fades through black.");
    } else {
        draw_panel(&stage->ui->draw, area, PANEL_RADIUS, stage->ui->theme->panel);
    }
    for (int i = 0; i < (compares ? COMPARED_CURVES : 1); i++) {
        const Screen asked =
            compares ? compared_game(stage, &screens, TRANSITIONS_COMPARED + i, rect_cell(area, 2, 2, GAP, i))
                     : transitions_game(stage, &screens, TRANSITIONS_CURVE, rect_inset(area, MARGIN, MARGIN));
        if (asked != SCREEN_COUNT)
            go_to(stage, view, asked);
    }
}

static void draw(const Stage *stage, SceneViews *views, Rect area) {
    static const char *const captions[] = {"One transition position, four curves",
                                           "A game's screens, moved by one curve",
                                           "One t, shared out between the entries"};
    const TransitionsTab tab = (TransitionsTab)stage->settings[TRANSITIONS_VIEW];
    const Rect side = example_side(stage, &area);
    example_tabs(stage, TRANSITIONS_VIEW, captions[tab], &views->transitions.shown, &area);
    follow_time(stage, &views->transitions);
    if (tab == VIEW_STAGGER)
        transitions_stagger(stage, side, area);
    else
        games(stage, &views->transitions, tab == VIEW_COMPARE, side, area);
}

static Timing timing(const Slide *slide, const double *settings) {
    (void)slide;
    return settings[TRANSITIONS_VIEW] == VIEW_STAGGER
               ? (Timing){settings[TRANSITIONS_STAGGER_TIME], REPEAT_LOOP, STAGGER_REST}
               : (Timing){AUTOPILOT_SECONDS, REPEAT_LOOP, 0};
}

const Scene TRANSITIONS_SCENE = {
    .name = "transitions",
    .title = "Transitions",
    .tip = "A game's screens coming on and going off",
    .key = '5',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = TRANSITIONS_SETTING_COUNT,
    .telling_time = 0.85,
    .timing = timing,
    .draw = draw,
};
