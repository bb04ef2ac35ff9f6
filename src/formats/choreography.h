// A thing whose x, y, scale, rotation and opacity each follow a curve after a delay, perhaps repeated as a
// staggered list, and its exports (docs/artwork.md).
#pragma once

#include "base/geometry.h"
#include "formats/export.h"

typedef enum {
    ANIMATED_X,
    ANIMATED_Y,
    ANIMATED_SCALE,
    ANIMATED_ROTATION,
    ANIMATED_OPACITY,
    ANIMATED_COUNT
} Animated;

typedef struct {
    const char *name, *unit;
    double rest;        // the value that changes nothing
    double least, most; // where an overshoot is cut off
} AnimatedKind;

extern const AnimatedKind ANIMATED_KINDS[ANIMATED_COUNT];

// Times are in seconds. Before its delay a row holds its curve's first value, and afterwards the last.
typedef struct {
    double from, to;
    double delay, duration;
    const Curve *curve;      // NULL stays at `to`
    const char *name, *text; // of its motion, for an export's comments; the name may be NULL
} ChoreographyRow;

typedef struct Choreography {
    ChoreographyRow rows[ANIMATED_COUNT];
    int count; // of copies
    double stagger;
    Vec2 size; // of one copy, in pixels
} Choreography;

// One copy, with every row at rest.
Choreography choreography_at_rest(Vec2 size);
bool choreography_row_moves(const ChoreographyRow *row);
// When the row starts for that copy.
double choreography_start(const Choreography *choreography, Animated property, int copy);
// Until the last row of the last copy has ended.
double choreography_length(const Choreography *choreography);
// What the row's curve gives at that time.
double choreography_progress(const Choreography *choreography, Animated property, int copy, double seconds);
// The property's value when its curve gives `progress`.
double choreography_value(const Choreography *choreography, Animated property, double progress);
// One for copies that are wide, as a list's are; otherwise those that best fill a screen of this shape.
int choreography_columns(const Choreography *choreography, Vec2 screen);
// Of all the copies together, in pixels.
Vec2 choreography_extent(const Choreography *choreography, int columns);
// A copy's centre, from that of them all.
Vec2 choreography_place(const Choreography *choreography, int columns, int copy);

typedef struct {
    const Choreography *choreography;
    const char *name; // any text
    double tolerance; // a share of each row's travel; 0 for the default
    const Text *png;  // for a target that holds the picture; NULL for a plain box
} ChoreographyRequest;

typedef struct ChoreographyJob ChoreographyJob;

typedef struct {
    ExportTarget about; // its `write` is NULL
    bool holds_picture;
    bool (*write)(ChoreographyJob *job, Error *error);
} ChoreographyTarget;

enum { CHOREOGRAPHY_TARGET_COUNT = 3 };
extern const ChoreographyTarget *const CHOREOGRAPHY_TARGETS[CHOREOGRAPHY_TARGET_COUNT];

// As export_run(). The worst error is a share of a row's way from `from` to `to`, and `row_errors` gets each
// row's in its own units.
bool choreography_export(const ChoreographyTarget *target, const ChoreographyRequest *request, Export *export,
                         double row_errors[ANIMATED_COUNT], Error *error);
