// A slide that plays by itself, as it is presented, in a Ui of its own: for thumbnails and clips.
#pragma once

#include "player/slide_view.h"

// Zero has no slide. Once it has one it must not move.
typedef struct {
    Ui ui;
    Slide slide;
    Toolbox tools;
    Player player;
    SlideFooter footer;
} Playback;

// Starts on `slide`, which it takes over, with all its curves revealed.
void playback_start(Playback *playback, Slide slide, TextMeasurer measurer, const Theme *theme);
// Leaves what to draw in `ui.draw`. The frame's events are ignored.
void playback_frame(Playback *playback, const Frame *frame);
void playback_free(Playback *playback);
