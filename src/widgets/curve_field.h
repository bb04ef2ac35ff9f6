// A card's text, edited in place, with names completed and faults explained.
#pragma once

#include "widgets/stage.h"

// The control is named "text-A". A bare one has no box until it is hovered.
void curve_field(const Stage *stage, Rect rect, char letter, bool is_bare);
// Puts the keyboard in it.
void curve_field_begin(Ui *ui, char letter);
