// Finds and lights a curve in what a scene has drawn. Colour belongs to curves, so its colour is enough to
// know it by, and no scene has to take part.
#pragma once

#include "ui/ui.h"

// Both look at the commands of the current layer from `first` on. `colors` has a bit for each curve that
// counts.
char lighting_pointed_curve(const Ui *ui, size_t first, unsigned colors);
// Thickens the curve's strokes, and fades the other curves, by `share`.
void lighting_apply(Ui *ui, size_t first, char curve, double share);
