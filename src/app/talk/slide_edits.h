// Changes to the list of slides, each one step to undo.
#pragma once

#include "app/state.h"

// The view as it stands becomes a new slide after this one, with no words yet.
void slides_add(App *app);
void slides_duplicate(App *app);
void slides_remove(App *app);
void slides_move_to(App *app, size_t place);
void slides_move_up(App *app);
void slides_move_down(App *app);
