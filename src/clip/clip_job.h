// A clip or a picture of one slide or of each, made in short steps. No file appears until all are whole.
#pragma once

#include "clip/clip_plan.h"

typedef enum { WORK_GOING, WORK_DONE, WORK_FAILED } WorkState;

typedef struct ClipJob ClipJob;

// Of the slide on show, or of all. Takes over the source's document. The path "-" is standard output.
// What is past a limit or cannot be written fails here.
ClipJob *clip_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error);
// Works for about this long, or for one step if that is longer.
WorkState clip_job_work(ClipJob *job, double seconds, Error *error);
// From 0 to 1.
double clip_job_progress(const ClipJob *job);
// Whether it can be freed without a wait, which the page cannot do. `job` may be NULL.
bool clip_job_can_stop(ClipJob *job);
// Cancels it, unless it is done.
void clip_job_free(ClipJob *job);
