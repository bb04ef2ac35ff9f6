// The Transitions scene's parts.
#pragma once

#include "widgets/control_panel.h"

// A game's screens, each with a transition position from 0 (on) to 1 (off). Positions move at even speed, so
// any moment is worked out at once; a curve only bends how they are drawn.
typedef enum { SCREEN_MENU, SCREEN_OPTIONS, SCREEN_BOX, SCREEN_PLAY, SCREEN_COUNT } Screen;

#define SLIDE_IN_FROM (-256.0)
#define SLIDE_OUT_TO 512.0

typedef struct {
    double position;
    double reach; // where it is at position 1. It is kept while under way, so that turning back is smooth
    double since_landed; // seconds at position 0
} Transition;

typedef struct {
    Screen top;
    Transition of[SCREEN_COUNT];
} Screens;

// How long coming on and going off take. Play takes twice that: to black, and from it.
typedef struct {
    double on, off;
} TransitionTimes;

// At this time, go to that screen.
typedef struct {
    double seconds;
    Screen screen;
} Cue;

// The menu, long since on.
Screens screens_start(void);
// `seconds` after `start`. The cues are in time order.
Screens screens_at(Screens start, const Cue *cues, int count, TransitionTimes times, double seconds);

// The language's stagger(i, n, overlap).
double stagger_share(double t, int index, int count, double overlap);

// A menu's rows are its title and up to three buttons.
enum { MENU_ROWS = 4 };

enum { COMPARED_CURVES = 4, MOST_CUES = 128, MOST_ENTRIES = 12, AUTOPILOT_SECONDS = 16 };

typedef enum { TRANSITIONS_COMPARE, TRANSITIONS_GAME, TRANSITIONS_STAGGER } TransitionsTab;
typedef enum { TOUR_ALL, TOUR_MENUS, TOUR_TURN_BACK, TOUR_BOX, TOUR_PLAY } Tour;

enum {
    TRANSITIONS_COMPARED,
    TRANSITIONS_CURVE = TRANSITIONS_COMPARED + COMPARED_CURVES,
    TRANSITIONS_STAGGER_CURVE,
    TRANSITIONS_VIEW,
    TRANSITIONS_ON_TIME,
    TRANSITIONS_OFF_TIME,
    TRANSITIONS_SHAKE,
    TRANSITIONS_ENTRIES,
    TRANSITIONS_OVERLAP,
    TRANSITIONS_STAGGER_TIME,
    TRANSITIONS_MOVES,
    TRANSITIONS_SCALES,
    TRANSITIONS_FADES,
    TRANSITIONS_GAMES,
    TRANSITIONS_TOUR,
    TRANSITIONS_GRAPHS,
    TRANSITIONS_STAGGERS,
    TRANSITIONS_TITLE_ON,
    TRANSITIONS_TITLE_OFF,
    TRANSITIONS_SETTING_COUNT
};

// Once someone clicks, the lap records their clicks in place of the autopilot's.
typedef struct {
    bool is_played;
    Screens start;
    Cue cues[MOST_CUES];
    int cue_count;
    LapClock clock;
} TransitionsView;

// game_views.c: follows the lap's clicks. A restart gives the game back to the autopilot.
void cues_follow_time(const Stage *stage, TransitionsView *view);

// game.c: the share of a transition that each row of a menu moves for. It is 1 unless the menus are
// staggered.
double menu_overlap(const Stage *stage);
// The position of the row that is `index` in the stagger, when its screen is at `position`.
double menu_stagger(const Stage *stage, int index, double position);
// In the game's units, as the curve in `slot` bends it.
double menu_title_size(const Stage *stage, int slot, const Transition *transition);
// The screens as the curve in `slot` moves them. Its buttons are named "game-1:Play", by slot.
// Returns the screen that one of them asks for, or SCREEN_COUNT.
Screen transitions_game(const Stage *stage, const Screens *screens, int slot, Rect view);

// game_views.c and stagger.c: the views.
// Draws a panel for the curve in `slot`, headed by `title` and `note`. A slide, which has no side panel to
// edit the curve in, has its row there instead.
void transitions_curve_panel(const Stage *stage, int slot, Rect *panel, const char *title, const char *note);
void transitions_games(ControlPanel *panel, TransitionsView *view, Rect area);
// How far an entry slides, in its own widths. One that is unseen at its start need not start out of sight.
double stagger_travel(bool starts_unseen);
void transitions_stagger(ControlPanel *panel, Rect area);
