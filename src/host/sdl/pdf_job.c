// Draw lists to PDF, by cairo: shapes as paths, text as text, and each picture stored once.
#include "host/pdf_job.h"

#include "clip/handout.h"
#include "host/sdl/pdf_text.h"
#include "os/background_call.h"
#include "os/file.h"
#include "render/renderer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// So a slide of 1280x720 is the usual 13.33 by 7.5 inches.
#define POINTS_PER_PIXEL 0.75

struct PdfJob {
    Handout *handout;
    PartFile part;
    cairo_surface_t *surface;
    cairo_t *cairo;
    PdfText text;
    SwarmPainter swarms;
    const Pacer *pacer;
    BackgroundCall encoding;
    int page_count;
    bool has_all_pages;
};

static void trace_box(cairo_t *cairo, Rect box, double radius) {
    if (radius <= 0) {
        CAIRO.rectangle(cairo, box.x, box.y, box.w, box.h);
        return;
    }
    const Rect inner = rect_inset(box, radius, radius);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 centre = rect_at(inner, corner == 0 || corner == 3, corner < 2);
        CAIRO.arc(cairo, centre.x, centre.y, radius, corner * PI / 2, (corner + 1) * PI / 2);
    }
    CAIRO.close_path(cairo);
}

// An outline lies inside its box.
static void paint_box(cairo_t *cairo, const DrawCommand *command) {
    const double inset = command->thickness / 2;
    trace_box(cairo, rect_inset(command->box, inset, inset), command->radius - inset);
    CAIRO.set_line_width(cairo, command->thickness);
    CAIRO.set_line_join(cairo, CAIRO_LINE_JOIN_MITER);
    CAIRO.set_dash(cairo, NULL, 0, 0);
    (command->thickness > 0 ? CAIRO.stroke : CAIRO.fill)(cairo);
}

static void paint_points(cairo_t *cairo, const DrawCommand *command) {
    for (size_t i = 0; i < command->count; i++)
        CAIRO.line_to(cairo, command->points[i].x, command->points[i].y);
    CAIRO.set_line_width(cairo, command->thickness);
    CAIRO.set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    CAIRO.set_line_cap(cairo, command->dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    CAIRO.set_dash(cairo, &command->dash, command->dash > 0, 0);
    (command->kind == DRAW_POLYGON ? CAIRO.fill : CAIRO.stroke)(cairo);
}

// Destroys the surface.
static void paint_surface(cairo_t *cairo, cairo_surface_t *surface, Orientation turn,
                          const DrawCommand *command) {
    const double width = CAIRO.image_surface_get_width(surface),
                 height = CAIRO.image_surface_get_height(surface);
    CAIRO.save(cairo);
    CAIRO.translate(cairo, rect_centre(command->box).x, rect_centre(command->box).y);
    CAIRO.rotate(cairo, command->angle);
    CAIRO.scale(cairo, command->box.w, command->box.h);
    if (turn.transposes)
        CAIRO.transform(cairo, &(cairo_matrix_t){.xy = 1, .yx = 1});
    CAIRO.scale(cairo, (turn.mirrors_across ? -1 : 1) / width, (turn.mirrors_down ? -1 : 1) / height);
    CAIRO.set_source_surface(cairo, surface, -width / 2, -height / 2);
    CAIRO.paint_with_alpha(cairo, command->color.a / 255.0);
    CAIRO.restore(cairo);
    CAIRO.surface_destroy(surface);
}

// `order` gives the places of red, green and blue among a pixel's four bytes. Alpha is last.
static cairo_surface_t *surface_of(const uint8_t *pixels, int width, int height, const int order[3]) {
    cairo_surface_t *surface = CAIRO.image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint8_t *data = CAIRO.image_surface_get_data(surface);
    for (ptrdiff_t y = 0; data && y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x++, pixels += 4) {
            const uint32_t word = (uint32_t)pixels[3] << 24 | (uint32_t)pixels[order[0]] << 16 |
                                  (uint32_t)pixels[order[1]] << 8 | pixels[order[2]];
            memcpy(data + y * CAIRO.image_surface_get_stride(surface) + 4 * x, &word, sizeof word);
        }
    }
    CAIRO.surface_mark_dirty(surface);
    return surface;
}

// Takes over `data`.
static void attach(cairo_surface_t *surface, const char *type, Text data) {
    if (CAIRO.surface_set_mime_data(surface, type, (unsigned char *)data.bytes, (unsigned long)data.length,
                                    free, data.bytes) != CAIRO_STATUS_SUCCESS)
        text_free(&data);
}

// A JPEG goes in as it is, less its EXIF, which may say where it was taken. cairo then never looks at the
// surface's own pixels.
static cairo_surface_t *surface_of_jpeg(const Image *image) {
    cairo_surface_t *surface =
        CAIRO.image_surface_create(CAIRO_FORMAT_RGB24, image->header.width, image->header.height);
    Text jpeg = {0};
    text_append_bytes(&jpeg, image->file.bytes, image->file.length);
    text_replace_span(&jpeg, image->header.exif, "");
    attach(surface, CAIRO_MIME_TYPE_JPEG, jpeg);
    return surface;
}

static void paint_image(cairo_t *cairo, const DrawCommand *command) {
    const Image *image = command->image;
    const Bitmap *bitmap = &image->bitmap;
    const bool is_jpeg = image->header.format == IMAGE_JPEG && image->header.components != 4;
    cairo_surface_t *surface =
        is_jpeg ? surface_of_jpeg(image)
                : surface_of(bitmap->pixels, bitmap->width, bitmap->height, (int[]){0, 1, 2});
    Text name = {0};
    text_append_format(&name, "%016" PRIx64, image->identity);
    attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, name);
    paint_surface(cairo, surface, is_jpeg ? image->header.orientation : (Orientation){0}, command);
}

// A million dots would be too many as paths.
static void paint_swarm(PdfJob *job, const DrawCommand *command) {
    const int width = (int)command->box.w, height = (int)command->box.h;
    const Pixel *pixels = swarm_paint(&job->swarms, command->swarm, width, height);
    paint_surface(job->cairo, surface_of((const uint8_t *)pixels, width, height, (int[]){2, 1, 0}),
                  (Orientation){0}, command);
}

static void paint_command(PdfJob *job, const DrawCommand *command) {
    const Color color = command->color;
    CAIRO.set_source_rgba(job->cairo, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
    switch (command->kind) {
    case DRAW_BOX: paint_box(job->cairo, command); break;
    case DRAW_STROKE:
    case DRAW_POLYGON: paint_points(job->cairo, command); break;
    case DRAW_TEXT: pdf_text_show(&job->text, job->cairo, command); break;
    case DRAW_SWARM: paint_swarm(job, command); break;
    case DRAW_IMAGE:
    case DRAW_SPRITE: paint_image(job->cairo, command); break;
    }
}

// `top` is in pixels down the page.
static void paint_list(PdfJob *job, const DrawList *list, double top) {
    cairo_t *cairo = job->cairo;
    CAIRO.identity_matrix(cairo);
    CAIRO.scale(cairo, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
    CAIRO.translate(cairo, 0, top);
    paint_command(job, &(DrawCommand){DRAW_BOX, list->background, .box = {0, 0, list->width, list->height}});
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < list->layers[layer].count; i++) {
            const DrawCommand *command = &list->layers[layer].items[i];
            trace_box(cairo, command->clip, 0);
            CAIRO.clip(cairo);
            paint_command(job, command);
            CAIRO.reset_clip(cairo);
        }
    }
}

static void add_bookmark(PdfJob *job, const HandoutPage *page) {
    Text title = {0}, link = {0};
    text_append_format(&title, "%zu  ", page->number);
    pdf_text_append(&title, page->title, strcspn(page->title, "\n"));
    text_append_format(&link, "page=%d", job->page_count);
    CAIRO.pdf_surface_add_outline(job->surface, CAIRO_PDF_OUTLINE_ROOT, title.bytes, link.bytes, 0);
    text_free(&title);
    text_free(&link);
}

static void add_page(PdfJob *job, const HandoutPage *page) {
    const int height = page->slide->height + (page->notes ? page->notes->height : 0);
    CAIRO.pdf_surface_set_size(job->surface, POINTS_PER_PIXEL * page->slide->width,
                               POINTS_PER_PIXEL * height);
    job->page_count++;
    paint_list(job, page->slide, 0);
    if (page->notes)
        paint_list(job, page->notes, page->slide->height);
    if (page->starts_slide)
        add_bookmark(job, page);
}

// A failure is kept in the part, which knows its cause.
static cairo_status_t write_bytes(void *part, const unsigned char *bytes, unsigned length) {
    part_write(part, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

PdfJob *pdf_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error) {
    Handout *handout = handout_start(source, request);
    if (!load_cairo(error)) {
        handout_free(handout);
        return NULL;
    }
    PdfJob *job = memory_new(1, sizeof *job);
    job->handout = handout;
    job->pacer = source.pacer;
    job->text.fonts = source.measurer.fonts;
    if (!part_open(&job->part, path, error)) {
        pdf_job_free(job);
        return NULL;
    }
    job->surface = CAIRO.pdf_surface_create_for_stream(write_bytes, &job->part, 1, 1);
    job->cairo = CAIRO.create(job->surface);
    Text title = {0};
    pdf_text_append(&title, text_of(&source.document.title), source.document.title.length);
    if (title.length)
        CAIRO.pdf_surface_set_metadata(job->surface, CAIRO_PDF_METADATA_TITLE, title.bytes);
    CAIRO.pdf_surface_set_metadata(job->surface, CAIRO_PDF_METADATA_CREATOR, "easel");
    text_free(&title);
    return job;
}

static bool is_sound(const PdfJob *job, Error *error) {
    const cairo_status_t status =
        CAIRO.status(job->cairo) ? CAIRO.status(job->cairo) : CAIRO.surface_status(job->surface);
    return part_is_sound(&job->part, error) &&
           (status == CAIRO_STATUS_SUCCESS || error_set(error, "cannot make page %d of the PDF: %s",
                                                        job->page_count, CAIRO.status_to_string(status)));
}

// This is where cairo compresses a page and its pictures, and after the last one cuts down the fonts.
static bool write_out(void *context, Error *error) {
    PdfJob *job = context;
    if (job->has_all_pages)
        CAIRO.surface_finish(job->surface);
    else
        CAIRO.show_page(job->cairo);
    return is_sound(job, error);
}

// Committing is a call of its own, so that a last look for a cancel can come before it.
WorkState pdf_job_work(PdfJob *job, double seconds, Error *error) {
    const double end = clock_seconds() + seconds;
    while (background_call_is_over(&job->encoding, end - clock_seconds())) {
        if (job->encoding.has_failed) {
            error_set(error, "%s", job->encoding.error.message);
            return WORK_FAILED;
        }
        if (job->has_all_pages)
            return part_commit(&job->part, error) ? WORK_DONE : WORK_FAILED;
        HandoutPage page;
        job->has_all_pages = !handout_next(job->handout, &page);
        if (page.slide)
            add_page(job, &page);
        if (page.slide || job->has_all_pages)
            background_call_start(&job->encoding, pacer_uses_threads(job->pacer), write_out, job);
        if (!page.slide || clock_seconds() >= end)
            break;
    }
    return WORK_GOING;
}

double pdf_job_progress(const PdfJob *job) {
    return handout_progress(job->handout);
}

void pdf_job_free(PdfJob *job) {
    if (!job)
        return;
    background_call_is_over(&job->encoding, INFINITY);
    CAIRO.destroy(job->cairo);
    CAIRO.surface_destroy(job->surface);
    pdf_text_free(&job->text);
    swarm_painter_free(&job->swarms);
    part_discard(&job->part);
    handout_free(job->handout);
    free(job);
}
