// A slide's curves as graphs alone, standing still: what an SVG shows.
#pragma once

#include "app/app.h"

// Replaces the app's last frame, at the same size. Does nothing unless that presented a scene with cards.
void graph_sheet_draw(App *app);
