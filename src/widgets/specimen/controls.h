// Choosing a card's specimen, and setting its jump.
#pragma once

#include "doc/specimen.h"
#include "widgets/stage.h"

enum { SPECIMEN_MENU_WIDTH = 108, JUMP_CONTROLS_HEIGHT = 46 };

// A menu named "on-A", which shows `shown`. Returns whether the card was given one.
bool specimen_menu(const Stage *stage, Rect rect, char letter, Specimen shown);
// For a scene with no such menu: one that chooses the artwork's picture, or removes it.
void artwork_menu(const Stage *stage, Rect rect, const char *text);
// Height, time to apex (which is the card's duration) and fall. In a rectangle as tall as
// JUMP_CONTROLS_HEIGHT the labels go above the fields. Returns whether the card was given `shown`, changed.
bool jump_controls(const Stage *stage, Rect rect, char letter, Specimen shown);
