// Going through a slide a click at a time. A click is a step of the slide, one more of its curves if it
// reveals them, or both.
#pragma once

#include "player/player.h"

// In seconds: how long what a step brings takes to arrive.
#define STEP_SECONDS 0.5
#define LAST_STEP SIZE_MAX

// How many clicks show all of the slide. A goal takes one more, which answers it; LAST_STEP leaves that out.
size_t slide_steps_shown(const Slide *slide);
size_t slide_clicks(const Slide *slide);
size_t player_step(const Player *player);
// At once. Past the last it goes to the last.
void player_set_step(Player *player, size_t step);
// The same, but eased: words arrive, changed curves morph, and another scene fades in. If the step has
// another `at`, the demo pauses there or plays on.
void player_go_to_step(Player *player, size_t step);
// From 0 to 1, evenly in time.
double player_arrival(const Player *player);
// For player_refresh().
void stepping_refresh(Player *player);
void stepping_stop(Player *player);
