// Runs exports in the programs that they are meant for, and holds them to the error that they state. It works
// in the current folder, which starts with a copy of drivers/ and keeps every file for a look afterwards.
#pragma once

#include "formats/export.h"

enum { PROBES = 160 };

typedef struct {
    char *text;
    const char *name; // may be NULL
    Curve *curve;
} Case;

typedef ARRAY_OF(Case) Cases;

// The whole catalogue, seeded random compositions, and curves that are hard on some target.
Cases cases_make(void);
void cases_free(Cases *cases);

// One case, exported to one target.
typedef struct {
    const Case *source;
    Export export;
    const char *identifier; // of its function, in a programming language
    double times[PROBES];   // as the engine is given them
    double wanted[PROBES], got[PROBES];
} Trial;

typedef struct Engine Engine;

typedef struct {
    const Engine *engine;
    const ExportTarget *target;
    Trial *trials;
    size_t count;
} Batch;

struct Engine {
    const char *name, *target;
    bool (*play)(const Batch *batch); // fills in what each trial got
    const char *setting;              // for `play`: a shell command, or a GLSL version
    bool has_unit_time;
    bool reads_doubles;  // an importer takes the digits of a float at their word
    double solver_slack; // how far off in time the engine itself may solve a Bézier
    bool is_large;       // so it is fetched and run only with ALL=1
};

typedef struct {
    int passed, failed;
} Tally;

// Pastes each piece of code that the command prints, and compares it with how its library played that code.
Tally compare_libraries(const char *command);

// Probes spread over the curve, and crowded towards its ends, kinks and jumps. All but the two ends are
// 32-bit floats.
void trial_choose_times(Trial *trial, bool has_unit_time);

// These report their own failures.
bool save(const char *path, const Text *text);
bool shell(const char *command, Text *output);

// The command reads cases.txt, a line a trial: its file, its function, its times. It prints a line a value.
bool play_files(const Batch *batch);
bool play_c(const Batch *batch);
bool play_csharp(const Batch *batch);
bool play_css(const Batch *batch);
bool play_glsl(const Batch *batch);
bool play_hlsl(const Batch *batch);
// For what cannot run here: reads the export back in, and plays that.
bool play_imported(const Batch *batch);
bool play_token(const Batch *batch);
bool play_pasted(const Batch *batch);
bool play_unity_code(const Batch *batch);
