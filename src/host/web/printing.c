#include "host/web/printing.h"

#include "clip/handout.h"
#include "host/pdf_job.h"
#include "os/background_call.h"
#include "os/web/files.h"
#include "render/offscreen.h"

#include <stdlib.h>
#include <string.h>

// A page is the slide's SVG, and then that of its notes, if any. It is given in pieces of whole lines, and
// ended with its size in pixels. A job's page is kept for print_job(); any other is for the print that has
// begun.
void FROM_PAGE(print_piece)(bool is_of_job, const char *lines, size_t length);
void FROM_PAGE(print_page)(bool is_of_job, int width, int height);
// Opens the browser's dialog on the job's pages, after the next frame.
void FROM_PAGE(print_job)(const char *file_name);

// The browser makes the PDF, so a job only draws its pages.
struct PdfJob {
    Handout *handout;
    char *file_name;
    HandoutPage page;
    Text svg;      // of that page, until all is handed over
    size_t handed; // bytes of it
    BackgroundCall writing;
};

static bool write_svg(void *context, Error *error) {
    (void)error;
    PdfJob *job = context;
    draw_list_to_svg(job->page.slide, job->page.title, &job->svg);
    if (job->page.notes)
        draw_list_to_svg(job->page.notes, "Notes", &job->svg);
    return true;
}

// The browser would take over a tenth of a second to parse a page of huge curves whole.
static void hand_over_piece(PdfJob *job, bool is_of_job) {
    enum { PIECE_BYTES = 128 << 10 };
    const char *lines = job->svg.bytes + job->handed;
    const size_t left = job->svg.length - job->handed;
    const char *last = left > PIECE_BYTES ? strchr(lines + PIECE_BYTES, '\n') : NULL;
    const size_t length = last ? (size_t)(last + 1 - lines) : left;
    print_piece(is_of_job, lines, length);
    job->handed += length;
    if (length < left)
        return;
    const HandoutPage *page = &job->page;
    print_page(is_of_job, page->slide->width, page->slide->height + (page->notes ? page->notes->height : 0));
    text_free(&job->svg);
    job->handed = 0;
}

void printing_draw(const App *app) {
    const ClipRequest request = handout_request();
    ClipSource source = app_clip_source(app);
    source.pacer = NULL; // the browser prints as soon as this returns
    PdfJob *job = pdf_job_start(source, &request, "", NULL);
    while (handout_next(job->handout, &job->page)) {
        write_svg(job, NULL);
        while (job->svg.length)
            hand_over_piece(job, false);
    }
    pdf_job_free(job);
}

PdfJob *pdf_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error) {
    (void)error;
    PdfJob *job = memory_new(1, sizeof *job);
    job->file_name = memory_copy_text(path);
    job->handout = handout_start(source, request);
    return job;
}

WorkState pdf_job_work(PdfJob *job, double seconds, Error *error) {
    (void)error;
    const double end = clock_seconds() + seconds;
    while (background_call_is_over(&job->writing, end - clock_seconds()) && clock_seconds() < end) {
        if (job->svg.length) {
            hand_over_piece(job, true);
        } else if (!handout_next(job->handout, &job->page)) {
            print_job(job->file_name);
            return WORK_DONE;
        } else if (job->page.slide) {
            background_call_start(&job->writing, true, write_svg, job);
        } else {
            break;
        }
    }
    return WORK_GOING;
}

double pdf_job_progress(const PdfJob *job) {
    return handout_progress(job->handout);
}

void pdf_job_free(PdfJob *job) {
    if (!job)
        return;
    handout_free(job->handout);
    free(job->file_name);
    free(job);
}
