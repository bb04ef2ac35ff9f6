// A slide's body as the player shows it: where it goes against the scene, and what is wrong with it.
#pragma once

#include "player/player.h"

// Draws the body at the step on show, and cuts its room off `area`.
void slide_body_draw(Player *player, Rect *area);
// The body from the top of `column`, and at the last step the goal's panel under it. Returns the height that
// they need.
double slide_column_draw(Player *player, Rect column, double text_size, bool is_for_room);
// Of all its steps, with `part` as the step. Good until the end of the next pass.
BodyFaults slide_body_faults(Player *player);
// Appends what shows at this step, as plain words.
void slide_body_words(Player *player, Text *words);
