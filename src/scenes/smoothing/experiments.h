// Two small experiments: halving a distance until rounding ends it, and dots that die by chance.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ZENO_MOST_STEPS = 64 };

typedef struct {
    double values[ZENO_MOST_STEPS];
    int arrival; // the first step at which it is exactly 2; it stays there
} Zeno;

// From 1 towards 2 by (1 - t)·a + t·b with t = ½.
Zeno zeno_run(bool in_floats);

// The frame that a dot dies on, if each frame at `rate` kills it with the chance that `decay` gives.
// More than `frames` if it outlives them.
int dot_death_frame(uint64_t seed, int dot, double decay, double rate, int frames);
