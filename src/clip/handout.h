// A document as pages, for a PDF or a printer: a page a slide, or a page a step. A slide whose steps one page
// cannot hold gets a page a step in either case.
#pragma once

#include "clip/clip_plan.h"

typedef struct {
    const DrawList *slide; // NULL if the source's pacer has put some of it off: ask again in a later frame
    const DrawList *notes; // to go below it, as wide, and as tall as they need; NULL for none
    const char *title;
    size_t number; // of the slide
    bool starts_slide;
} HandoutPage;

typedef struct Handout Handout;

// Takes over the source's document. The source's theme is not used, nor the request's format, length and
// frame rate.
Handout *handout_start(ClipSource source, const ClipRequest *request);
// Draws the next page, which is good until the next call. False after the last.
bool handout_next(Handout *handout, HandoutPage *page);
// From 0 to 1.
double handout_progress(const Handout *handout);
void handout_free(Handout *handout);

// Every slide, at the usual size.
ClipRequest handout_request(void);
