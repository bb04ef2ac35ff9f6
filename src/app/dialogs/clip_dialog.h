// The dialog that saves a clip. It only asks: the platform does the work, and tells it how that goes.
#pragma once

#include "app/dialogs/clip_preview.h"

typedef enum { CLIP_CHOOSING, CLIP_ASKING_TO_REPLACE, CLIP_WANTED, CLIP_WORKING } ClipStatus;

// Zero is how it starts. It remembers its choices from one use to the next.
typedef struct {
    int format, size;              // places among the choices; the size is counted from the usual one
    double seconds;                // 0 for one loop
    double fps[CLIP_FORMAT_COUNT]; // 0 for the usual
    bool leaves_out_words, takes_every_slide;

    ClipStatus status;
    ClipRequest request;
    Text path;
    double progress; // from 0 to 1
    Text problem;

    ClipPreview preview;
} ClipDialog;

void clip_dialog_open(App *app);
void clip_dialog(App *app);
// Once a pass, before any dialog is drawn: work is cancelled when its dialog has gone.
void clip_dialog_follow(App *app);
// The work has ended. `failure` is NULL if the files are there.
void clip_dialog_finish(App *app, const Error *failure);
void clip_dialog_free(ClipDialog *dialog);
