// The Suspension scene's parts.
#pragma once

#include "scenes/suspension/van.h"
#include "widgets/control_panel.h"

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

// The three vans' rides, or the spheres'.
typedef struct {
    Ride rides[MAX_CARDS];
    uint64_t made_from;
} SuspensionView;

// One of those, as it is shown.
typedef struct {
    const Ride *ride;
    const char *name;
    Color color;
} Vehicle;

typedef enum { VIEW_VANS, VIEW_SPHERES } SuspensionTab;

// The vehicles, in the order of the laws or of the cards, and the test that they all go through.
typedef struct {
    Vehicle vehicles[MAX_CARDS];
    int count;
    bool has_vans;
    VanTrial trial;
} VehicleTest;

// panels.c: the whole scene, in the ordinary window and when presented.
void suspension_window(const Stage *stage, const VehicleTest *comparison, Rect area);
void suspension_slide(const Stage *stage, const VehicleTest *comparison, Rect area);

// pictures.c
void suspension_draw_van(const Stage *stage, const Vehicle *vehicle, const VanTrial *trial, Rect view);
void suspension_draw_sphere(const Stage *stage, const Vehicle *vehicle, const VanTrial *trial, Rect view);
