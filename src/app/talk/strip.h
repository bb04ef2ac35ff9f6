// The slide strip: the list of slides, and the words of the one on show.
#pragma once

#include "base/geometry.h"

#include <stdint.h>

typedef struct App App;

enum { STRIP_WIDTH = 244 };

// Zero is how it starts.
typedef struct {
    bool is_open;
    double scroll, caption_scroll, notes_scroll;
    uint64_t seen; // which slide it last scrolled to
    bool is_dragging, is_retitling;
} Strip;

void strip_draw(App *app, Rect panel);
