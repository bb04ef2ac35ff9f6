// A card's text, edited in place, with names completed and faults explained.
#pragma once

#include "widgets/formula.h"
#include "widgets/stage.h"

// The control is named "text-A". A bare one has no box until it is hovered.
void curve_field(const Stage *stage, Rect rect, char letter, bool is_bare);
// Small and dim, in as little as a line of text.
void curve_field_under_title(const Stage *stage, Rect rect, char letter);
// The same for a slide: large until it is edited.
void curve_formula(const Stage *stage, Rect rect, char letter, Lettering lettering);
// Puts the keyboard in it.
void curve_field_begin(Ui *ui, char letter);
