// A curve's text at rest: large on a slide, and on more lines if it must be. A click turns it into its field.
#pragma once

#include "ui/controls.h"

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
