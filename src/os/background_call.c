#include "os/background_call.h"

#include <stddef.h>

static void serve(void *argument) {
    BackgroundCall *call = argument;
    call->has_failed = !call->run(call->context, &call->error);
}

void background_call_start(BackgroundCall *call, bool uses_thread, bool (*run)(void *context, Error *error),
                           void *context) {
    *call = (BackgroundCall){run, context};
    call->thread = uses_thread ? thread_start(serve, call) : NULL;
    if (!call->thread)
        serve(call);
}

bool background_call_is_over(BackgroundCall *call, double seconds) {
    if (call->thread && thread_join(call->thread, seconds))
        call->thread = NULL;
    return !call->thread;
}
