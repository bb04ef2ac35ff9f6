// The Particles scene: the selected curves, run on up to a million particles at once.
#pragma once

#include "ui/swarm.h"
#include "widgets/stage.h"

enum {
    PARTICLES_COUNT,
    PARTICLES_STAGGER,
    PARTICLES_SECONDS,
    PARTICLES_PATH,
    PARTICLES_TIMINGS,
    PARTICLES_SETTING_COUNT
};
typedef enum { PATH_AUTOMATIC, PATH_CPU, PATH_SHADER } ParticlePath;

// The cards that have a curve, made ready for both paths.
typedef struct {
    uint64_t cards_revision;
    char letters[MAX_CARDS + 1];
    CurveBatch *batches[MAX_CARDS];
    size_t count;
    size_t affordable; // particles, so that a huge curve cannot stall a frame
    Text shader;       // empty until it is asked for, or if it cannot be made
    uint64_t shader_revision;
    bool has_tried_shader;
    char unfit_letter; // the card that no shader can hold, or 0
} CurvePrograms;

// Nanoseconds a value, for a read-out: the least of recent timings, which noise can only add to.
typedef struct {
    double shown, least;
} Meter;

enum { POWER_FAKE, POWER_BATCHED, POWER_POWF, POWER_COUNT };

typedef struct {
    Curve *curves[POWER_POWF];
    CurveBatch *batches[POWER_POWF];
    double fake_error;
    Meter powers[POWER_COUNT], cards[MAX_CARDS];
    Meter picture; // in nanoseconds a particle
    size_t picture_count;
    bool picture_by_shader;
    uint64_t programs_revision;
    size_t timed; // how many have had their first turn
    double shown_at;
    size_t turn;
} Meters;

typedef struct {
    ARRAY_OF(Particle) particles;
    uint64_t particles_revision;
    CurvePrograms programs;
    SwarmReport report;
    Meters meters;
} ParticlesView;

void particles_controls(const Stage *stage, ParticlesView *view, Rect *area);

// shapes.c: the shapes that the particles fill, within -1..1.
enum { RIM_POINTS = 160 };

// A closed line: the last point is the first again. Returns false if the shape has no such rim.
bool shape_rim(int shape, int rim, Vec2 points[RIM_POINTS + 1]);
// Spreads them evenly, from the top down, and alike in every shape: neighbours stay neighbours.
void shapes_scatter(Particle *particles, size_t count);
