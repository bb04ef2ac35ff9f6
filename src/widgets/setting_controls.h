// The control that a setting's declaration calls for.
#pragma once

#include "widgets/stage.h"

// For the scene's setting at `index`. A number's width is the least that it can do with.
double setting_width(const Stage *stage, int index);
void setting_control(const Stage *stage, int index, Rect rect);
// A choice as a menu, where its labels would not fit in a row. Its button shows the one chosen.
void setting_menu(const Stage *stage, int index, Rect rect);
// Cut their own width off one end of `row`.
void setting_left(const Stage *stage, int index, Rect *row);
void setting_right(const Stage *stage, int index, Rect *row);

// Its label, a slider if there is room for one, and an exact field, named "name", "name:slider" and
// "name:field". The label can be dragged too. A value out of range gets a notice. Returns whether it was set.
bool number_control(const Stage *stage, const Setting *setting, Rect rect, double *value);
// The same, lined up with the rows above and below it.
bool number_row(const Stage *stage, const Setting *setting, Rect rect, double *value);
// The field alone, showing `shown`.
bool number_field(const Stage *stage, const Setting *setting, Rect box, const char *shown, double *value);
// With no slider.
double number_control_width(const Stage *stage, const Setting *setting);
