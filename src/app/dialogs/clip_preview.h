// A small live picture of what a clip will show.
#pragma once

#include "clip/clip_source.h"

typedef struct App App;

// Zero is how it starts.
typedef struct {
    Playback playback;
    Slide slide;      // that it was started on,
    uint64_t choices; // and a hash of all else; 0 before that
    double clock;
} ClipPreview;

// Of the dialog's request, as large as fits in `area`. A held one stands still.
void clip_preview_draw(ClipPreview *preview, App *app, const ClipPlan *plan, Rect area, bool is_held);
void clip_preview_free(ClipPreview *preview);
