// A paste that no field takes becomes a new card, once it has been read.
#pragma once

#include "app/state.h"

// Once a pass, after the fields have had the event.
void pasting_follow(App *app);
