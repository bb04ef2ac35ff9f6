// Choosing a card's specimen, and setting its jump.
#pragma once

#include "doc/specimen.h"
#include "widgets/stage.h"

enum { SPECIMEN_MENU_WIDTH = 108, JUMP_CONTROLS_HEIGHT = 46 };

// In Preview, each card on the specimen that it remembers.
#define THEIR_OWN "Their own"
enum { SPECIMEN_THEIR_OWN = SPECIMEN_COUNT };

// A menu of the specimens, which also changes the artwork's picture. `shown` and the result are a
// SpecimenKind or SPECIMEN_THEIR_OWN; the result is -1 if neither was chosen.
int specimen_choice(const Stage *stage, const char *name, Rect rect, Button button, int shown,
                    bool offers_own);
// That menu for one card, named "on-A", which shows `shown`. Returns whether the card was given one.
bool specimen_menu(const Stage *stage, Rect rect, char letter, Specimen shown);
// For a scene with no such menu: one that chooses the artwork's picture, or removes it.
void artwork_menu(const Stage *stage, Rect rect, const char *text);
// Height, time to apex (which is the card's duration) and fall. In a rectangle as tall as
// JUMP_CONTROLS_HEIGHT the labels go above the fields.
void jump_controls(const Stage *stage, Rect rect, char letter, Specimen shown);
