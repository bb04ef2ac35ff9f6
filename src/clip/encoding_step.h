// The part of saving a file that touches only pixels and bytes, which in a window runs beside the frames.
#pragma once

#include "base/error.h"
#include "doc/task.h"
#include "os/thread.h"

// Zero has nothing under way.
typedef struct {
    bool (*run)(void *context, Error *error);
    void *context;
    Thread *thread;
    bool has_failed;
    Error error;
} EncodingStep;

// With no pacer or no thread, it runs at once. What it uses must be left alone until it is over.
void encoding_step_start(EncodingStep *step, const Pacer *pacer, bool (*run)(void *context, Error *error),
                         void *context);
// Waits up to `seconds`, if the host can wait.
bool encoding_step_is_over(EncodingStep *step, double seconds);
