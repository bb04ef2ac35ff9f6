#include "render/offscreen.h"

#include "ui/png_file.h"

#include <stdlib.h>
#include <string.h>

// Four bytes a pixel is what drivers hand over without converting; a band at a time keeps that copy small.
static Picture read_picture(const Gl *gl, int width, int height) {
    enum { BAND = 128 };
    const size_t across = (size_t)width;
    const Picture picture = {width, height, memory_new((size_t)height, 3 * across)};
    uint8_t *band = memory_new(BAND, 4 * across);
    for (int bottom = 0; bottom < height; bottom += BAND) {
        const int rows = clamp_int(height - bottom, 0, BAND);
        gl->ReadPixels(0, bottom, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, band);
        for (int row = 0; row < rows; row++) {
            const uint8_t *from = band + (size_t)row * 4 * across;
            uint8_t *to = picture.pixels + (size_t)(height - 1 - bottom - row) * 3 * across;
            for (size_t x = 0; x < across; x++)
                memcpy(to + 3 * x, from + 4 * x, 3);
        }
    }
    free(band);
    return picture;
}

bool picture_draw(Renderer *renderer, const DrawList *list, Picture *picture, Error *error) {
    const Gl *gl = renderer->gl;
    GLuint frame, colors;
    gl->GenFramebuffers(1, &frame);
    gl->GenRenderbuffers(1, &colors);
    gl->BindFramebuffer(GL_FRAMEBUFFER, frame);
    gl->BindRenderbuffer(GL_RENDERBUFFER, colors);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, list->width, list->height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
    bool drawn = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (drawn)
        renderer_draw(renderer, list);
    const GLenum fault = gl->GetError();
    drawn = drawn && fault == GL_NO_ERROR;
    if (drawn)
        *picture = read_picture(gl, list->width, list->height);
    gl->DeleteFramebuffers(1, &frame);
    gl->DeleteRenderbuffers(1, &colors);
    return drawn ||
           error_set(error,
                     "the graphics driver cannot draw %dx%d pixels (OpenGL error 0x%X); try a smaller size",
                     list->width, list->height, fault);
}

bool picture_to_png(const Picture *picture, Text *png, Error *error) {
    return rgb_to_png(picture->pixels, picture->width, picture->height, png, error);
}
