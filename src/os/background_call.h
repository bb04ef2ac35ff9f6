// A call that may fail and that no frame should wait for, such as compressing a picture or writing a file.
#pragma once

#include "base/error.h"
#include "os/thread.h"

// Zero has nothing under way.
typedef struct {
    bool (*run)(void *context, Error *error);
    void *context;
    Thread *thread;
    bool has_failed;
    Error error;
} BackgroundCall;

// With no thread, it runs at once. What it uses must be left alone until it is over.
void background_call_start(BackgroundCall *call, bool uses_thread, bool (*run)(void *context, Error *error),
                           void *context);
// Waits up to `seconds`, if the host can wait.
bool background_call_is_over(BackgroundCall *call, double seconds);
