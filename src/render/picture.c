#include "render/offscreen.h"

#include <stdlib.h>
#include <string.h>

// Four bytes a pixel is what drivers hand over without converting; a band at a time keeps that copy small.
static void read_picture(const Gl *gl, const Picture *picture) {
    enum { BAND = 128 };
    const int width = picture->width, height = picture->height;
    const size_t across = (size_t)width;
    uint8_t *band = memory_new(BAND, 4 * across);
    for (int bottom = 0; bottom < height; bottom += BAND) {
        const int rows = clamp_int(height - bottom, 0, BAND);
        gl->ReadPixels(0, bottom, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, band);
        for (int row = 0; row < rows; row++) {
            const uint8_t *from = band + (size_t)row * 4 * across;
            uint8_t *to = picture->pixels + (size_t)(height - 1 - bottom - row) * 3 * across;
            for (size_t x = 0; x < across; x++)
                memcpy(to + 3 * x, from + 4 * x, 3);
        }
    }
    free(band);
}

// It is kept, since a clip draws many pictures of one size.
static void bind_target(RenderTarget *target, const Gl *gl, int width, int height) {
    if (!target->frame) {
        gl->GenFramebuffers(1, &target->frame);
        gl->GenRenderbuffers(1, &target->colors);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->frame);
    if (target->width == width && target->height == height)
        return;
    gl->BindRenderbuffer(GL_RENDERBUFFER, target->colors);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target->colors);
    target->width = width;
    target->height = height;
}

void picture_resize(Picture *picture, int width, int height) {
    if (picture->width == width && picture->height == height)
        return;
    free(picture->pixels);
    *picture = (Picture){width, height, memory_new((size_t)height, 3 * (size_t)width)};
}

bool picture_draw(Renderer *renderer, const DrawList *list, Picture *picture, Error *error) {
    const Gl *gl = renderer->gl;
    bind_target(&renderer->target, gl, list->width, list->height);
    bool drawn = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (drawn)
        renderer_draw(renderer, list);
    const GLenum fault = gl->GetError();
    drawn = drawn && fault == GL_NO_ERROR;
    if (!drawn) {
        renderer->target.width = 0;
    } else if (picture) {
        picture_resize(picture, list->width, list->height);
        read_picture(gl, picture);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
    return drawn ||
           error_set(error,
                     "the graphics driver cannot draw %dx%d pixels (OpenGL error 0x%X); try a smaller size",
                     list->width, list->height, fault);
}
