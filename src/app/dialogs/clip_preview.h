// A small live picture of what a clip will show.
#pragma once

#include "base/geometry.h"
#include "clip/clip_plan.h"

typedef struct App App;

// Zero is how it starts.
typedef struct {
    App *subject;
    Slide slide;      // that it was made from,
    uint64_t choices; // and a hash of all else
    double clock;
} ClipPreview;

// As large as fits in `area`. A held one stands still.
void clip_preview_draw(ClipPreview *preview, App *app, const ClipPlan *plan, ClipShow show, Rect area,
                       bool is_held);
void clip_preview_free(ClipPreview *preview);
