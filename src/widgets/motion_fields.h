// A motion's name and duration, shown and edited in place.
#pragma once

#include "widgets/stage.h"

// The duration's box with and without the word that says whose it is.
enum { MOTION_DURATION_WIDTH = 160, MOTION_DURATION_LEAST_WIDTH = 100 };

// "320 ms" or "12.5 s".
const char *duration_in_words(Ui *ui, double seconds);
// Whether it is a spring that plays faster or slower than its numbers say.
bool motion_is_stretched(const Card *card);
// Its name, or else its curve's text.
const char *motion_title(const Stage *stage, char letter);
// "320 ms", "674 ms · spring" or "300 ms · stretched".
const char *motion_duration_text(const Stage *stage, char letter);

// The control is named "name-A". A size of 0 is that of body text.
void motion_name_sized(const Stage *stage, Rect rect, char letter, double size);
// As a panel's title.
void motion_name_field(const Stage *stage, Rect rect, char letter);
// Puts the keyboard in it.
void motion_name_begin(Ui *ui, char letter);
// Whether it has the keyboard, or has yet to hear that it lost it.
bool motion_name_is_edited(Ui *ui, char letter);

// A field named "duration-A", and beside it a menu "whose-A" that says whose duration that is.
void motion_duration_field(const Stage *stage, Rect rect, char letter);
