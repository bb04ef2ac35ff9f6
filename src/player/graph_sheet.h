// A slide's curves as graphs alone, standing still: what an SVG shows.
#pragma once

#include "player/player.h"

void graph_sheet_draw(Player *player);
