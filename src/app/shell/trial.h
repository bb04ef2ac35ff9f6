// A curve tried on the focused motion. A player of its own shows a copy of the slide, so that the document
// and its undo never hold the curve.
#pragma once

#include "player/player.h"

// Zero is none.
typedef struct {
    Text text;       // empty for none
    double duration; // that the curve brings, or 0
    bool is_new;
    Slide slide;
    Player player;
} TrialCurve;

// Gives the focused motion a curve, with the duration that it brings, if any. A spring takes its own.
void motion_take_curve(Slide *slide, const char *text, double duration);

void trial_set(TrialCurve *trial, const char *text, double duration);
void trial_end(TrialCurve *trial);
// Draws the scene of `player` as it would be with the curve, and moves its playhead at that motion's pace.
void trial_draw_scene(TrialCurve *trial, Player *player, Rect area);
