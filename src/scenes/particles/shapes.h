// The shapes that the particles fill, within -1..1, and each particle's place in them.
#pragma once

#include "ui/swarm.h"

enum { RIM_POINTS = 160 };

// A closed line: the last point is the first again. Returns false if the shape has no such rim.
bool shape_rim(int shape, int rim, Vec2 points[RIM_POINTS + 1]);
// Spreads them evenly, from the top down, and alike in every shape: neighbours stay neighbours.
void shapes_scatter(Particle *particles, size_t count);
