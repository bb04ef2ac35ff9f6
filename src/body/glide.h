// Pairs the marks that a replaced block shares with its replacement.
#pragma once

#include "body/marks.h"

enum { NO_PARTNER = -1 };

// Each span is a range of `marks`. Sets partners[i] for the marks in both: the other's place, or NO_PARTNER.
// Long runs of equal marks are paired first, so that a term moves as one.
void glide_pair(const Marks *marks, Span from, Span to, int *partners);
