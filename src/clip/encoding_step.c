#include "clip/encoding_step.h"

static void serve(void *argument) {
    EncodingStep *step = argument;
    step->has_failed = !step->run(step->context, &step->error);
}

void encoding_step_start(EncodingStep *step, const Pacer *pacer, bool (*run)(void *context, Error *error),
                         void *context) {
    *step = (EncodingStep){run, context};
    step->thread = pacer && pacer->uses_threads ? thread_start(serve, step) : NULL;
    if (!step->thread)
        serve(step);
}

bool encoding_step_is_over(EncodingStep *step, double seconds) {
    if (step->thread && thread_join(step->thread, seconds))
        step->thread = NULL;
    return !step->thread;
}
