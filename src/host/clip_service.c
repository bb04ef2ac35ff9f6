#include "host/clip_service.h"

// Seconds of work between two of the window's frames: enough to get on, and too few to feel as a stall.
#define WINDOW_SLICE 0.05

void clip_serve(ClipJob **job, App *app) {
    ClipDialog *dialog = &app->clip;
    if (dialog->status != CLIP_WORKING) {
        clip_job_free(*job);
        *job = NULL;
    }
    Error error;
    WorkState state = WORK_GOING;
    if (dialog->status == CLIP_WANTED) {
        *job = clip_job_start(app_clip_source(app), &dialog->request, dialog->path.bytes, &error);
        dialog->status = CLIP_WORKING;
        state = *job ? WORK_GOING : WORK_FAILED;
    } else if (*job) {
        state = clip_job_work(*job, WINDOW_SLICE, &error);
        dialog->progress = clip_job_progress(*job);
    } else {
        return;
    }
    if (state != WORK_GOING)
        clip_dialog_finish(app, state == WORK_FAILED ? &error : NULL);
    ui_wake_in(&app->ui, 0);
}
