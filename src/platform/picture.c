#include "platform/picture.h"

#include "platform/renderer.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

struct Offscreen {
    GlWindow window;
    Renderer renderer;
};

// NULL is SDL's own choice of driver.
static bool open_with_driver(Offscreen *offscreen, const char *driver, Error *error) {
    if (SDL_VideoInit(driver) != 0)
        return error_set(error, "cannot start SDL's video: %s", SDL_GetError());
    if (gl_window_open(&offscreen->window, 16, 16, SDL_WINDOW_HIDDEN, error))
        return true;
    SDL_VideoQuit();
    return false;
}

// The offscreen driver needs EGL; where there is none, as on macOS, a hidden window serves.
Offscreen *offscreen_open(Fonts *fonts, Error *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    Offscreen *offscreen = memory_new(1, sizeof *offscreen);
    if ((open_with_driver(offscreen, "offscreen", error) || open_with_driver(offscreen, NULL, error)) &&
        renderer_start(&offscreen->renderer, &offscreen->window.gl, fonts, error))
        return offscreen;
    offscreen_close(offscreen);
    return NULL;
}

void offscreen_close(Offscreen *offscreen) {
    if (!offscreen)
        return;
    renderer_free(&offscreen->renderer);
    gl_window_close(&offscreen->window);
    SDL_VideoQuit();
    SDL_Quit();
    free(offscreen);
}

static Picture read_picture(const Gl *gl, int width, int height) {
    const size_t stride = (size_t)width * 3;
    const Picture picture = {width, height, memory_new((size_t)height, stride)};
    gl->PixelStorei(GL_PACK_ALIGNMENT, 1);
    gl->ReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels);
    uint8_t *spare = memory_new(1, stride);
    for (size_t top = 0, bottom = (size_t)height - 1; top < bottom; top++, bottom--) {
        memcpy(spare, picture.pixels + top * stride, stride);
        memcpy(picture.pixels + top * stride, picture.pixels + bottom * stride, stride);
        memcpy(picture.pixels + bottom * stride, spare, stride);
    }
    free(spare);
    return picture;
}

bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error) {
    const Gl *gl = &offscreen->window.gl;
    GLuint frame, colors;
    gl->GenFramebuffers(1, &frame);
    gl->GenRenderbuffers(1, &colors);
    gl->BindFramebuffer(GL_FRAMEBUFFER, frame);
    gl->BindRenderbuffer(GL_RENDERBUFFER, colors);
    gl->RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, list->width, list->height);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
    bool drawn = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (drawn)
        renderer_draw(&offscreen->renderer, list);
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
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = memory_new(size, 1);
    const bool encoded = png_image_write_to_memory(&image, bytes, &size, 0, picture->pixels, 0, NULL);
    if (encoded)
        text_append_bytes(png, bytes, size);
    free(bytes);
    return encoded || error_set(error, "cannot make the PNG: %s", image.message);
}
