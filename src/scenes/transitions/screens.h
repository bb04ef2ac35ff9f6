// A game's screens, each with a transition position from 0 (on) to 1 (off). Positions move at even speed, so
// any moment is worked out at once; a curve only bends how they are drawn.
#pragma once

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
