// Seeded damage to a text, for testing that readers survive it.
#pragma once

#include "base/text.h"

#include <stdint.h>

// Makes a few changes: cuts, repeats, and pieces of `donor` or awkward tokens put in. It adds no zero byte.
void mutate(uint64_t seed, const char *donor, Text *text);
// How many mutants a test should try: `usual`, or what EASEL_MUTANTS says.
uint64_t mutant_count(uint64_t usual);
