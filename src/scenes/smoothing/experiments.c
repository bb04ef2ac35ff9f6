#include "scenes/smoothing/experiments.h"

#include "base/maths.h"
#include "sim/smoothing.h"

Zeno zeno_run(bool in_floats) {
    const Smoothing halving = {METHOD_LERP, 0.5, .in_floats = in_floats};
    Follower follower = {1, 0};
    Zeno zeno = {.arrival = 0};
    for (int step = 0; step < ZENO_MOST_STEPS; step++) {
        zeno.values[step] = follower.position;
        zeno.arrival += follower.position != 2;
        follower_step(&follower, &halving, 2, 1);
    }
    return zeno;
}

int dot_death_frame(uint64_t seed, int dot, double decay, double rate, int frames) {
    const double chance = lerp_of_decay(decay, rate);
    const uint64_t own_seed = hash_mix(seed, (uint64_t)dot);
    int frame = 1;
    while (frame <= frames && random_unit(own_seed, (uint64_t)frame) >= chance)
        frame++;
    return frame;
}
