// A compiled curve as it would be written on paper, on 0..1.
#pragma once

#include "curve/curve.h"

// Sets `text`. Numbers have four digits. A polynomial is also given multiplied out, after = or, if rounded,
// ≈; a very long formula ends in an ellipsis.
void curve_notation(const Curve *curve, Text *text);
