// Curves on their way out to other tools (docs/export.md). Every export is measured against the original
// after its numbers have been rounded.
#pragma once

#include "fit/sampling.h"

// Shares of the travel.
#define EXPORT_DEFAULT_TOLERANCE 0.001
#define EXPORT_LEAST_TOLERANCE 1e-6
#define EXPORT_MOST_TOLERANCE 0.5

// One motion of a set.
typedef struct {
    const Curve *curve;
    const char *text;            // in the curve language
    const char *name;            // any text; may be NULL
    double duration;             // in seconds, or 0
    double weight;               // the w that it was compiled with, to be quoted if the text uses it
    bool is_duration_given;      // for this motion, on purpose; otherwise a spring keeps its own speed
    const char *standalone_text; // the text with w spelled out; may be NULL if it has no w
} ExportSource;

typedef struct {
    const ExportSource *sources; // every target writes them all
    size_t source_count;
    double tolerance;       // a share of the travel; 0 for the default
    bool with_duration;     // CSS gives whole declarations, and tokens a duration beside each easing
    bool comments_duration; // a target with no place for the duration gets it as a comment
    bool is_snippet; // a platform gives its constants alone, to paste into a file, unless they need a helper
} ExportRequest;

typedef struct {
    Text text;
    bool exact;         // nothing is lost but a little to rounding, which `worst_error` still counts
    double worst_error; // a share of the travel, rounded up to two digits; of several curves, the worst
    double travel;      // of the first curve, in its own units
    char verdict[320];  // one line for people
    // What the target will play of the first curve, or NULL where that is the original. A target with no
    // clock of its own runs from 0 to 1, so compare the two by curve_value_at_share.
    Curve *result;
} Export;

typedef struct ExportJob ExportJob;
typedef struct Dialect Dialect;
typedef struct Platform Platform;

typedef enum { EXPORT_WEB, EXPORT_MOBILE, EXPORT_DESIGN, EXPORT_GAMES, EXPORT_CODE } ExportGroup;
enum { EXPORT_GROUP_COUNT = EXPORT_CODE + 1 };

typedef struct {
    const char *name;      // for --to
    const char *label;     // for a menu
    const char *extension; // without its dot
    const char *description;
    ExportGroup group;
    bool takes_many; // its format is one of sets, so a command line may list several curves for it
    bool uses_tolerance;
    bool (*write)(ExportJob *job, Error *error);
    const Dialect *dialect;   // of a programming language
    const Platform *platform; // of a toolkit or tool that has Béziers and springs of its own
} ExportTarget;

// In the order of their groups.
size_t export_target_count(void);
const ExportTarget *export_target_at(size_t index);
// Ignores case. NULL if there is none.
const ExportTarget *export_target_find(const char *name);
const char *export_group_name(ExportGroup group);

// On failure the export is left empty, and the error says why the target cannot hold the curve.
bool export_run(const ExportTarget *target, const ExportRequest *request, Export *export, Error *error);
void export_free(Export *export);

// A spring in each of the usual terms. It moves from 0 to 1, and its times are in seconds.
typedef struct {
    double zeta, omega;
    double mass, stiffness, damping;
    double velocity; // at the start, towards the target
    double duration; // until it has settled
} ExportSpring;

// False unless the curve is one spring() and nothing more, by that name or a preset's.
bool export_spring(const Curve *curve, ExportSpring *spring);
// The seconds that a motion plays for: a duration given on purpose; or a spring's own, in whole milliseconds;
// or the source's; or that of its name in the catalogue; or 0.
double export_duration(const ExportSource *source);
// A name for a motion that has none: "easeOutBack", or "spring" for spring(100, 10). NULL for a formula.
const char *export_curve_name(Arena *arena, const char *text);
