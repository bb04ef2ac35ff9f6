#include "host/web/printing.h"

#include "clip/handout.h"
#include "host/pdf_job.h"
#include "os/web/files.h"
#include "render/offscreen.h"

// The slide's SVG, and then that of its notes, if any. The size is in pixels.
void FROM_PAGE(print_page)(const char *svg, int width, int height);
// Opens the browser's dialog, once this step is over.
void FROM_PAGE(print_soon)(void);

// What the next print is to be. The browser makes the PDF, so there is no more to a job than this.
static struct PdfJob {
    ClipRequest request;
    bool is_asked_for;
} next_print;

void printing_draw(const App *app) {
    const ClipRequest request = next_print.is_asked_for ? next_print.request : handout_request();
    next_print.is_asked_for = false;
    ClipSource source = app_clip_source(app);
    source.pacer = NULL; // the browser prints as soon as this returns
    Handout *handout = handout_start(source, &request);
    for (HandoutPage page; handout_next(handout, &page);) {
        Text svg = {0};
        draw_list_to_svg(page.slide, page.title, &svg);
        if (page.notes)
            draw_list_to_svg(page.notes, "Notes", &svg);
        print_page(svg.bytes, page.slide->width, page.slide->height + (page.notes ? page.notes->height : 0));
        text_free(&svg);
    }
    handout_free(handout);
}

PdfJob *pdf_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error) {
    (void)path, (void)error;
    document_free(&source.document);
    next_print = (PdfJob){*request, .is_asked_for = true};
    return &next_print;
}

WorkState pdf_job_work(PdfJob *job, double seconds, Error *error) {
    (void)job, (void)seconds, (void)error;
    print_soon();
    return WORK_DONE;
}

double pdf_job_progress(const PdfJob *job) {
    (void)job;
    return 0;
}

void pdf_job_free(PdfJob *job) {
    (void)job;
}
