// Seeded random compositions, for property tests.
#pragma once

#include "base/text.h"

#include <stdint.h>

// Sets `text` to a curve that is defined on all of 0..1. It may jump and kink.
void random_curve(uint64_t seed, Text *text);
