// One slide on its way into one file, in steps that each draw a frame at most. Time comes from the plan
// alone, so the result does not depend on how fast the machine is.
#pragma once

#include "clip/clip_source.h"
#include "os/file.h"
#include "render/offscreen.h"

typedef enum { WORK_GOING, WORK_DONE, WORK_FAILED } WorkState;

typedef struct Recording Recording;

// Of the source's slide at `place`. `offscreen` may be NULL for an SVG.
Recording *recording_start(const ClipSource *source, size_t place, const ClipRequest *request,
                           const ClipPlan *plan, Offscreen *offscreen, PartFile *part);
WorkState recording_step(Recording *recording, Error *error);
// From 0 to 1.
double recording_progress(const Recording *recording);
void recording_free(Recording *recording);
