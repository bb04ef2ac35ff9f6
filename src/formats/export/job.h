// What a target's writer is handed, and the targets themselves.
#pragma once

#include "base/number.h"
#include "base/table.h"
#include "curve/keys.h"
#include "formats/export.h"

struct ExportJob {
    const ExportTarget *target;
    const ExportSource *sources;
    const Sampling *samplings; // one a source
    size_t count;
    bool with_duration, comments_duration, is_snippet;

    Export *export;     // the writer fills its text
    bool has_unit_time; // the target plays every curve from 0 to 1
    char remark[120];   // follows the error in the verdict
    char advice[160];   // ends the verdict, after a semicolon
    size_t recorded;    // so also the place of the source that a writer failed on
    double worst_fit;   // the worst of the errors that the tolerance governs
    Table names;        // the identifiers given out
    Arena arena;        // holds every string that is handed out
};

// Takes ownership of what the target plays of the next source (NULL for the original), and notes its error.
void job_record(ExportJob *job, Curve *played, double error);
// The same for an error that is the target's own, which no tolerance would make smaller.
void job_record_native(ExportJob *job, Curve *played, double error);
// Remarks on the export's size: ", with 12 stops".
void job_count(ExportJob *job, size_t count, const char *noun);
// "Exact: no approximation needed" or "Worst error 0.0012 of the travel", with the remark if it is not exact.
const char *job_error_words(ExportJob *job, double error, const char *remark);
// The source's name as an identifier that no earlier source has. An unnamed one is named for its curve.
const char *job_identifier(ExportJob *job, size_t index, const Dialect *dialect);
// "Duration: 320 ms", or NULL if there is none or no such comment is wanted.
const char *job_duration_comment(ExportJob *job, size_t index);

// To a tenth.
NumberText milliseconds_of(double seconds);
// Straight lines through the stops.
Curve *curve_of_stops(const Stops *stops);

// Shared by the CSS, design-token and platform targets.
typedef struct {
    Text text;
    Curve *played;
    double error;
    Stops stops; // of a linear()
} CssEasing;

// A keyword, cubic-bezier() or steps() where that is exact, and otherwise a linear().
bool css_easing_find(const Sampling *sampling, CssEasing *easing, Error *error);
// Always a linear().
bool css_easing_of_lines(const Sampling *sampling, CssEasing *easing, Error *error);
void css_easing_free(CssEasing *easing);

// The rules for names in CSS and C#, and JavaScript's reserved words.
extern const Dialect CSS_NAMES, CSHARP_DIALECT;
extern const char JS_WORDS[];

extern const ExportTarget CSS_TARGET, CSS_BEZIER_TARGET, CSS_VARIABLES_TARGET, TAILWIND_TARGET, MOTION_TARGET,
    REACT_SPRING_TARGET, SWIFTUI_TARGET, COMPOSE_TARGET, FLUTTER_TARGET, REANIMATED_TARGET, TOKENS_TARGET,
    FIGMA_TARGET, AFTER_EFFECTS_TARGET, SVG_TARGET, UNITY_TARGET, UNITY_CURVES_TARGET, UNITY_CODE_TARGET,
    GODOT_TARGET, GODOT3_TARGET, GDSCRIPT_TARGET, RENPY_TARGET, C_TARGET, GLSL_TARGET, HLSL_TARGET,
    CSHARP_TARGET, JS_TARGET, PYTHON_TARGET, LUA_TARGET, CSV_TARGET;
