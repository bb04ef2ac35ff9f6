// The dialog that saves a clip. It only asks: the host does the work.
#pragma once

#include "app/request.h"

// A small live picture of what a clip will show. Zero is how it starts.
typedef struct {
    Playback playback;
    Slide slide;      // that it was started on,
    uint64_t choices; // and a hash of all else; 0 before that
    double clock;
} ClipPreview;

typedef enum { CLIP_CHOOSING, CLIP_ASKING_TO_REPLACE, CLIP_WORKING } ClipStatus;

// Zero is how it starts. It remembers its choices from one use to the next.
typedef struct {
    int format, size;              // places among the choices; the size is counted from the usual one
    double seconds;                // 0 for one loop
    double fps[CLIP_FORMAT_COUNT]; // 0 for the usual
    bool leaves_out_words, takes_every_slide;
    char alone;  // the letter of the one motion that it is of; 0 for the whole slide
    Slide slide; // that it is of

    ClipStatus status;
    ClipRequest request;
    Text path;
    size_t unchecked, existing; // of its files
    Request *job;               // NULL unless it is being made
    Text problem;
    bool has_checked_mp4; // since that format was chosen

    ClipPreview preview;
} ClipDialog;

void clip_dialog_open(App *app);
void clip_dialog(App *app);
// Once a pass, before any dialog is drawn: work is cancelled when its dialog has gone.
void clip_dialog_follow(App *app);

void clip_dialog_free(ClipDialog *dialog);
