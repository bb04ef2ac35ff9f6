// The slide strip: the list of slides, and the words of the one on show.
#pragma once

#include "app/request.h"

enum { STRIP_WIDTH = 244 };

// Zero is how it starts.
typedef struct {
    bool is_open;
    double scroll, caption_scroll, notes_scroll;
    uint64_t seen;      // which slide it last scrolled to
    double enlarges_at; // the picture under the pointer; 0 if none is to be
    bool is_dragging, is_retitling;
    bool hides_notes; // since the talk was last presented
} Strip;

void strip_draw(App *app, Rect panel);

// slide_edits.c: changes to the list of slides, each one step to undo.
// The view as it stands becomes a new slide after this one, with no words yet.
void slides_add(App *app);
void slides_duplicate(App *app);
void slides_remove(App *app);
void slides_move_to(App *app, size_t place);
void slides_move_up(App *app);
void slides_move_down(App *app);
