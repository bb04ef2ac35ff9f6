// The Transitions scene's parts.
#pragma once

#include "sim/lap_clock.h"
#include "sim/screens.h"
#include "widgets/example.h"

enum { COMPARED_CURVES = 4, MOST_CUES = 128, MOST_ENTRIES = 12 };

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
    TRANSITIONS_SETTING_COUNT
};

// Zero is how it starts. Once someone clicks, the lap records their clicks in place of the autopilot's.
typedef struct {
    bool is_played;
    Screens start;
    Cue cues[MOST_CUES];
    int cue_count;
    LapClock clock;
    int shown;
} TransitionsView;

// game.c: the screens as the curve in `slot` moves them. Its buttons are named "game-1:Play", by slot.
// Returns the screen that one of them asks for, or SCREEN_COUNT.
Screen transitions_game(const Stage *stage, const Screens *screens, int slot, Rect view);
// stagger.c
void transitions_stagger(const Stage *stage, Rect side, Rect area);
