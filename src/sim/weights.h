// Weights from a point in a regular polygon, and back. Its radius is 1, and its corners run clockwise
// from the top.
#pragma once

#include "base/geometry.h"

enum { MOST_CORNERS = 8 };

Vec2 polygon_corner(int count, int index);
// Mean-value coordinates: smooth, never negative, and adding up to 1. A point outside counts as the nearest
// one on the edge.
void polygon_weights(int count, Vec2 point, double *weights);
Vec2 polygon_point(int count, const double *weights);
