// The curves in other tools' files (docs/import.md).
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/geometry.h"
#include "base/memory.h"

enum { IMPORT_MAX_MIB = 64 };
// A budget for import_step() that takes about a millisecond.
enum { IMPORT_STEP_BUDGET = 16 << 10 };

typedef struct {
    const char *name;   // one line of UTF-8, not empty, and unlike the others
    const char *text;   // in the plain language; it compiles
    double duration;    // in seconds; 0 if the file does not say
    double fit_error;   // if it was fitted: its farthest sample from the curve, in its units; otherwise 0
    const Vec2 *points; // a table's times and values, if they were asked for
    size_t point_count;
} ImportedCurve;

typedef struct {
    ARRAY_OF(ImportedCurve) curves;
    Text notes; // a line for each thing that was skipped, or that the user should know of how it was read
    bool is_approximate;          // a table's curve misses some of its rows, so `exact` would change it
    const char *ambiguous_number; // a table's cell, such as 1.200, that `decimal` must settle; or NULL
    Arena arena;
} Import;

// Reads a token file that a resolver names. The first member of whatever it needs for that.
typedef struct ImportFiles ImportFiles;

struct ImportFiles {
    bool (*read)(ImportFiles *files, const char *path, Text *contents, Error *error);
};

extern ImportFiles IMPORT_FILES_ON_DISK;

typedef struct {
    bool normalize;     // rescales keyframes to run from (0, 0) to (1, 1)
    bool exact;         // gives a table a key for every row
    char decimal;       // a table's decimal mark, '.' or ','; 0 to tell it from the cells
    bool has_controls;  // for these options, so messages need not name the flags of easel import
    ImportFiles *files; // without them, a file that a resolver names is skipped with a note
    bool keeps_points;  // a table's curves are only stand-ins, with their points
} ImportOptions;

// An import that is done a step at a time, so that a window can draw between the steps.
typedef struct ImportJob ImportJob;

// The path's name is for messages, and its extension helps to tell the kind of file. The bytes must outlive
// the job.
ImportJob *import_begin(const char *path, const char *bytes, size_t length, ImportOptions options);
// Does the work for about `budget` bytes of the file. Returns the share that is done: 1 only once all is.
double import_step(ImportJob *job, size_t budget);
// Does what is left, and frees the job. True only if there is at least one curve. Free `import` either way:
// its notes give every reason why there is none. `error` may be NULL.
bool import_finish(ImportJob *job, Import *import, Error *error);
// Frees the job, which may be NULL.
void import_cancel(ImportJob *job);

// Both do a whole import at once. On failure `import` is left empty, and the error has as many reasons as
// fit.
bool import_file(const char *path, bool normalize, Import *import, Error *error);
bool import_bytes(const char *name, const char *bytes, size_t length, bool normalize, Import *import,
                  Error *error);
void import_free(Import *import);

// The curve's name without the syntax of its file: --ease-arrive and $arrive are both "arrive".
const char *import_motion_name(const ImportedCurve *curve);

bool import_knows_extension(const char *path);
