// A tiny side-scroller's player, in tiles with y upwards, stepped once a tick of a lap.
#pragma once

#include "base/geometry.h"

enum { PRESS_LEFT = 1, PRESS_RIGHT = 2, PRESS_JUMP = 4, PRESS_DROP = 8 };

// The level repeats every this many tiles.
enum { LEVEL_LENGTH = 24, LEVEL_LEDGES = 4 };

// Can be jumped through from below.
typedef struct {
    double left, right, height;
} Ledge;

extern const Ledge LEDGES[LEVEL_LEDGES];

// Zero stands on the ground at the start. The position is that of its feet.
typedef struct {
    Vec2 position, velocity;
    bool is_airborne;
} Jumper;

void jumper_tick(Jumper *player, unsigned presses);
// What plays when nobody does: there and back, with a jump each way.
unsigned autopilot_presses(int tick);
