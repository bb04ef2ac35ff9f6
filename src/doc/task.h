// Work that may be too slow for a frame. A task copies what it needs, runs on a thread of its own, and hands
// its result over in a later frame. The frame that starts it waits a little, so quick work is never late.
// With no threads, each frame runs steps until its allowance is spent. With no pacer, all is done at once.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

// What a frame spends on tasks, or on waiting for them, before it goes on without their results.
#define PACER_ALLOWANCE 0.02

typedef struct TaskRun TaskRun;

// A window has one. Set `seconds` and `uses_threads`; the rest starts as zero.
typedef struct {
    double (*seconds)(void);
    bool uses_threads;
    bool is_held;   // it has no time for now
    double spent;   // in this frame
    double waited;  // the part of that in which it only waited for threads
    size_t put_off; // how often something was not ready, since its owner last set this to 0
    ARRAY_OF(TaskRun *) on_threads;
} Pacer;

// Each takes NULL, which always has time.
void pacer_begin_frame(Pacer *pacer);
bool pacer_uses_threads(const Pacer *pacer);
bool pacer_has_time(const Pacer *pacer);
// The same, and counts it as put off if there is none.
bool pacer_lets_begin(Pacer *pacer);
// For slow work that is no task: take the time before it, and count it after.
double pacer_now(const Pacer *pacer);
void pacer_count(Pacer *pacer, double began);
// Stop every task first. A thread that is in a long step is not waited for, but left to end with the program.
void pacer_free(Pacer *pacer);

// Only `step` runs on the other thread, and it may touch nothing but `data`.
typedef struct {
    size_t size; // of the data, which starts as zero
    void (*prepare)(void *data, const void *owner);
    bool (*step)(void *data); // returns whether that was the last
    void (*deliver)(void *data, void *owner);
    void (*release)(void *data);
    // It is finished and delivered even if its inputs change meanwhile, so that a picture follows a drag.
    bool delivers_stale;
} TaskKind;

// Zero has made nothing.
typedef struct {
    TaskRun *run;
    uint64_t made_from;
    bool is_made;
} Task;

// Call it whenever the result is wanted. Returns whether the one for these inputs has been delivered.
bool task_follow(Task *task, Pacer *pacer, const TaskKind *kind, uint64_t inputs, void *owner);
// NULL unless it is under way. Only what is atomic may be read from it.
const void *task_data(const Task *task);
// Gives up what is under way, and leaves the task as zero.
void task_stop(Task *task);
