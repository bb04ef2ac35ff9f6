// The Suspension scene's parts.
#pragma once

#include "sim/van.h"
#include "widgets/example.h"

enum {
    SUSPENSION_CURVE,
    SUSPENSION_VIEW,
    SUSPENSION_MULTIPLIER,
    SUSPENSION_STIFFNESS,
    SUSPENSION_DAMPING,
    SUSPENSION_P,
    SUSPENSION_I,
    SUSPENSION_D,
    SUSPENSION_MASS,
    SUSPENSION_LENGTH,
    SUSPENSION_DRAG,
    SUSPENSION_DROP,
    SUSPENSION_LOAD,
    SUSPENSION_BUMPS,
    SUSPENSION_LOAD_AT,
    SUSPENSION_BUMPS_AT,
    SUSPENSION_INTERVAL,
    SUSPENSION_SETTING_COUNT
};

// The three vans' rides, or the spheres'. Zero is how it starts.
typedef struct {
    Ride rides[MAX_CARDS];
    uint64_t made_from;
    int shown;
} SuspensionView;

// One of those, as it is shown.
typedef struct {
    const Ride *ride;
    const char *name;
    Color color;
} Rider;

// pictures.c
void suspension_draw_van(const Stage *stage, const Rider *rider, const VanTrial *trial, Rect view);
void suspension_draw_sphere(const Stage *stage, const Rider *rider, const VanTrial *trial, Rect view);
// recorder.c: plots their samples, and offers each recording as a card.
void suspension_recorder(const Stage *stage, const Rider *riders, int count, const VanTrial *trial,
                         Rect panel);
