// A card's text, edited in place, with names completed and faults explained.
#pragma once

#include "widgets/stage.h"

// A curve's text at rest: large on a slide, and on more lines if it must be. A click turns it into its field.
typedef struct {
    double size;
    int lines;
    double height; // of the box that holds them
} Lettering;

// The largest at which a text of this many characters fits the room, or else the smallest.
Lettering lettering_for(const Ui *ui, size_t length, double width, double height);
// At the size of a field's text, on as many lines as that height holds.
Lettering lettering_default(double height);
// Stands in for the field of that name. Returns false, and draws nothing, when the field itself is wanted.
bool formula(Ui *ui, const char *name, Rect box, const char *text, Lettering lettering, const char *tip);

// The control is named "text-A". A bare one has no box until it is hovered.
void curve_field(const Stage *stage, Rect rect, char letter, bool is_bare);
// In a box, in larger type.
void curve_field_large(const Stage *stage, Rect rect, char letter);
// Small and dim, in as little as a line of text.
void curve_field_under_title(const Stage *stage, Rect rect, char letter);
// The same for a slide: large until it is edited.
void curve_formula(const Stage *stage, Rect rect, char letter, Lettering lettering);
// Puts the keyboard in it.
void curve_field_begin(Ui *ui, char letter);
