// One slide on its way into one file, in steps that each draw a frame at most. Time comes from the plan
// alone, so the result does not depend on how fast the machine is.
#pragma once

#include "app/app.h"
#include "clip/clip_plan.h"
#include "host/sdl/picture.h"
#include "os/file.h"

typedef enum { WORK_GOING, WORK_DONE, WORK_FAILED } WorkState;

typedef struct Take Take;

// Takes over `app`, which must be fresh. `offscreen` may be NULL for an SVG.
Take *take_start(App *app, const ClipPlan *plan, Offscreen *offscreen, PartFile *part);
WorkState take_step(Take *take, Error *error);
// From 0 to 1.
double take_progress(const Take *take);
void take_free(Take *take);
