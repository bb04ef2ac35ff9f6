// A document on its way into a PDF, in short steps. No file appears until it is whole. Each host implements
// it: the desktop with cairo, and the page by opening the browser's print dialog.
#pragma once

#include "clip/clip_job.h"

typedef struct PdfJob PdfJob;

// As their namesakes in clip/clip_job.h. The request is read as in clip/handout.h.
PdfJob *pdf_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error);
WorkState pdf_job_work(PdfJob *job, double seconds, Error *error);
double pdf_job_progress(const PdfJob *job);
void pdf_job_free(PdfJob *job);
