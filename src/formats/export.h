// Curves on their way out to other tools (docs/export.md). Every export is measured against the original
// after its numbers have been rounded.
#pragma once

#include "fit/sampling.h"

// Shares of the travel.
#define EXPORT_DEFAULT_TOLERANCE 0.001
#define EXPORT_LEAST_TOLERANCE 1e-6
#define EXPORT_MOST_TOLERANCE 0.5
#define EXPORT_JUMP_MARGIN JUMP_MARGIN

typedef struct {
    const Curve *curve;
    const char *text; // in the plain language; only quoted, in comments and titles
    const char *name; // may be NULL
    double duration;  // in seconds, or 0
    double weight;    // the w that it was compiled with, to be quoted if the text uses it
} ExportSource;

typedef struct {
    const ExportSource *sources; // a target that holds one curve takes the first
    size_t source_count;
    double tolerance;   // a share of the travel; 0 for the default
    bool with_duration; // CSS gives whole declarations, and tokens a duration beside each easing
} ExportRequest;

typedef struct {
    Text text;
    bool exact;         // nothing is lost but a little to rounding, which `worst_error` still counts
    double worst_error; // a share of the travel, rounded up to two digits; of several curves, the worst
    double travel;      // of the first curve, in its own units
    char verdict[160];  // one line for people
    // What the target will play of the first curve, or NULL where that is the original. A target with no
    // clock of its own runs from 0 to 1, so compare the two by curve_value_at_share.
    Curve *result;
} Export;

typedef struct ExportJob ExportJob;
typedef struct Dialect Dialect;

typedef struct {
    const char *name;      // for --to
    const char *label;     // for a menu
    const char *extension; // without its dot
    const char *description;
    bool takes_many, uses_tolerance, uses_name, uses_duration;
    bool (*write)(ExportJob *job, Error *error);
    const Dialect *dialect; // of a programming language
} ExportTarget;

size_t export_target_count(void);
const ExportTarget *export_target_at(size_t index);
// Ignores case. NULL if there is none.
const ExportTarget *export_target_find(const char *name);

// On failure the export is left empty, and the error says why the target cannot hold the curve.
bool export_run(const ExportTarget *target, const ExportRequest *request, Export *export, Error *error);
void export_free(Export *export);
