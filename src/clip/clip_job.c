#include "clip/clip_job.h"

#include "os/clock.h"

#include <stdlib.h>

struct ClipJob {
    ClipSource source;
    ClipRequest request;
    Text path;
    Offscreen *offscreen;
    PartFile *parts; // one a file
    size_t count, done;
    Recording *recording;
};

static bool open_part(ClipJob *job, Error *error) {
    PartFile *part = &job->parts[job->done];
    if (strcmp(job->path.bytes, "-") == 0) {
        *part = part_of_output();
        return true;
    }
    if (!job->request.takes_every_slide)
        return part_open(part, job->path.bytes, error);
    Text numbered = {0};
    clip_numbered_path(job->path.bytes, job->done + 1, job->count, &numbered);
    const bool opened = part_open(part, numbered.bytes, error);
    text_free(&numbered);
    return opened;
}

static bool start_recording(ClipJob *job, Error *error) {
    const size_t place = job->request.takes_every_slide ? job->done : job->source.place;
    ClipPlan plan;
    if (!clip_plan(&job->request, document_slide(&job->source.document, place), &plan, error) ||
        !open_part(job, error))
        return false;
    if (!job->offscreen && plan.format != CLIP_SVG &&
        !(job->offscreen = offscreen_open(job->source.measurer.fonts, error)))
        return false;
    job->recording =
        recording_start(&job->source, place, &job->request, &plan, job->offscreen, &job->parts[job->done]);
    return true;
}

ClipJob *clip_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error) {
    ClipJob *job = memory_new(1, sizeof *job);
    job->source = source;
    job->request = *request;
    text_set(&job->path, path);
    job->count = request->takes_every_slide ? source.document.slides.count : 1;
    job->parts = memory_new(job->count, sizeof *job->parts);
    if (clip_is_possible(request, &job->source.document, source.place, error) && start_recording(job, error))
        return job;
    clip_job_free(job);
    return NULL;
}

static WorkState commit_all(ClipJob *job, Error *error) {
    for (size_t i = 0; i < job->count; i++)
        if (!part_commit(&job->parts[i], error))
            return WORK_FAILED;
    return WORK_DONE;
}

// Committing is a step of its own, so that a last look for a cancel can come before it.
static WorkState step(ClipJob *job, Error *error) {
    if (job->done == job->count)
        return commit_all(job, error);
    if (!job->recording)
        return start_recording(job, error) ? WORK_GOING : WORK_FAILED;
    const WorkState state = recording_step(job->recording, error);
    if (state != WORK_DONE)
        return state;
    recording_free(job->recording);
    job->recording = NULL;
    return part_close(&job->parts[job->done++], error) ? WORK_GOING : WORK_FAILED;
}

WorkState clip_job_work(ClipJob *job, double seconds, Error *error) {
    const double end = clock_seconds() + seconds;
    WorkState state;
    do
        state = step(job, error);
    while (state == WORK_GOING && job->done < job->count && clock_seconds() < end);
    return state;
}

double clip_job_progress(const ClipJob *job) {
    return ((double)job->done + (job->recording ? recording_progress(job->recording) : 0)) /
           (double)job->count;
}

void clip_job_free(ClipJob *job) {
    if (!job)
        return;
    recording_free(job->recording);
    for (size_t i = 0; i < job->count; i++)
        part_discard(&job->parts[i]);
    free(job->parts);
    offscreen_close(job->offscreen);
    text_free(&job->path);
    document_free(&job->source.document);
    free(job);
}
