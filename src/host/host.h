// What every host does between its window and the app: it steps the app, and serves its requests over os/.
#pragma once

#include "app/app.h"
#include "clip/clip_job.h"
#include "host/pdf_job.h"
#include "host/picture_files.h"
#include "os/background_call.h"

#include <stdio.h>

// How often a watched file is looked at, in seconds.
#define HOST_LOOK_PERIOD 0.25

// Zero, with `app` set, is ready.
typedef struct {
    App *app;
    bool works_apart; // a step leaves clips, PDFs and recordings to host_work()
    Requests waiting, answered;
    double since_look, lock_deadline;
    FILE *workspace_lock;
    BackgroundCall write;
    const Request *write_request; // which that serves; NULL with none
    ClipJob *clip;
    PdfJob *pdf;
    const Request *clip_request, *pdf_request; // which those serve
    Video *video;                              // of the first REQUEST_RECORDING that waits
    Decoding *decoding;                        // of the one REQUEST_PICTURE that has its image
    BackgroundCall working;
    void (*work)(Request *request); // what that runs,
    Request *worked_on;             // and on what; NULL with none
    // Serves REQUEST_PASTE_PICTURE, perhaps on another thread. NULL if there is no clipboard.
    void (*paste_picture)(Request *request);
    // Serves REQUEST_CHOOSE, and returns whether it has been answered yet. NULL if there is no such dialog.
    bool (*choose)(Request *request);
} Host;

// Steps the app, and again for each round of replies that can be given at once.
AppOutput *host_step(Host *host, AppInput input);
// A slice of work on a clip, a PDF or a recording, between two frames.
void host_work(Host *host);
// Serves what the app has asked, without a frame, and waits for its autosave.
void host_settle(Host *host);
// The same, but it waits until every picture is decoded, if the host can wait.
void host_wait_for_pictures(Host *host);
// Seconds until there is work to go on with, which takes a step; infinite if there is none.
double host_next_work(const Host *host);
// Whether a file that the app watches has changed. If so, the next step tells it.
bool host_sees_change(Host *host);
// Answers a REQUEST_READ at once.
void serve_read(Request *request);
// Drops what has not been started, and frees the app.
void host_close(Host *host);
