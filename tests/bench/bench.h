// `make bench`: each figure beside its baseline (docs/performance.md). A topic is a file, and a row in
// main.c.
#pragma once

#include "app/app.h"
#include "host/sdl/fonts.h"

// Something to time. Each topic defines its own Trial, which is what its work needs.
typedef struct Trial Trial;
typedef void Work(Trial *trial);

// CPU seconds a run, over all threads. Medians, of which the ratio is that of runs side by side.
typedef struct {
    double work, baseline, ratio;
} Timed;

// Runs the two in turn, so that noise hits both alike. `baseline` may be NULL.
Timed bench_time(Work *work, Work *baseline, Trial *trial, int rounds);
double bench_cpu_seconds(void);
// Sorts them.
double bench_median(double *values, size_t count);

typedef struct {
    bool succeeded;
    double cpu_seconds, wall_seconds, megabytes;
} Usage;

// Runs a program to its end. With `input`, it reads that file, and what it says of faults goes to `log`.
Usage bench_run(char *const *words, const char *input, const char *log);

typedef enum { REACH_NONE, REACH_AT_LEAST, REACH_AT_MOST } ReachKind;

typedef struct {
    const char *name;
    double work, baseline; // in `unit`; a baseline of 0 is left out
    const char *unit;
    double figure;
    const char *figure_unit; // such as "x faster"
    ReachKind kind;
    double reach;
} Row;

void bench_print(Row row);
// Says why, and ends the program.
_Noreturn void bench_fail(const char *why);

// An app on eight varied curves, and one frame of it at 1080p.
App *bench_app(Fonts *fonts, const Scene *scene);
void bench_frame(App *app, const Event *event);
enum { BENCH_WIDTH = 1920, BENCH_HEIGHT = 1080 };

// `program` is this one's path: some topics run it again, or others beside it.
void bench_limits(const char *program);
void bench_growth(const char *program);
void bench_eval(const char *program);
void bench_batch(const char *program);
void bench_scaling(const char *program);
void bench_frames(const char *program);
void bench_edits(const char *program);
void bench_keys(const char *program);
void bench_stalls(const char *program);
void bench_start(const char *program);
void bench_match(const char *program);
void bench_idle(const char *program);
