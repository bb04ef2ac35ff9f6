// Drawing by hand on a presented slide. The marks last until the slide is left, and are never saved.
#pragma once

#include "ui/ui.h"

typedef struct {
    Vec2 at; // in units
    bool starts_stroke;
} InkPoint;

// Zero is put away, with no marks.
typedef struct {
    bool is_in_hand;
    ARRAY_OF(InkPoint) points;
} SlideInk;

// Draws the marks over the slide. While the pen is in hand it takes the pointer.
void ink_draw(SlideInk *ink, Ui *ui);
// Takes back the last stroke. Returns false if there is none.
bool ink_undo(SlideInk *ink);
void ink_clear(SlideInk *ink);
