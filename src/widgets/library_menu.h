// Adding a card to My library, and updating, renaming and removing what is there.
#pragma once

#include "widgets/stage.h"

// One for a screen. It is a button "keep" while there is only adding to do, and a menu "library" after that.
// A name is asked for in its place, in the field "keep-name".
void library_button(const Stage *stage, Rect rect, char letter);
// Takes back the last removal or update, and says so.
void library_undo(const Stage *stage);
