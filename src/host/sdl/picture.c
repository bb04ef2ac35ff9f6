#include "host/sdl/picture.h"

#include "render/renderer.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

struct Offscreen {
    GlWindow window;
    Renderer renderer;
    bool owns_video; // otherwise there is a window beside it
};

// The context that was current, to be put back for whoever was drawing with it.
typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
} Current;

static Current current_context(void) {
    return (Current){SDL_GL_GetCurrentWindow(), SDL_GL_GetCurrentContext()};
}

static void put_back(const Offscreen *offscreen, Current before) {
    if (!offscreen->owns_video && before.context)
        SDL_GL_MakeCurrent(before.window, before.context);
}

static bool open_hidden(Offscreen *offscreen, Error *error) {
    return gl_window_open(&offscreen->window, 16, 16, SDL_WINDOW_HIDDEN, error);
}

// NULL is SDL's own choice of driver.
static bool open_with_driver(Offscreen *offscreen, const char *driver, Error *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_VideoInit(driver) != 0)
        return error_set(error, "cannot start SDL's video: %s", SDL_GetError());
    if (open_hidden(offscreen, error))
        return true;
    SDL_VideoQuit();
    return false;
}

// The offscreen driver needs EGL; where there is none, as on macOS, a hidden window serves.
Offscreen *offscreen_open(Fonts *fonts, Error *error) {
    Offscreen *offscreen = memory_new(1, sizeof *offscreen);
    offscreen->owns_video = SDL_GetCurrentVideoDriver() == NULL;
    const Current before = offscreen->owns_video ? (Current){0} : current_context();
    const bool has_context = offscreen->owns_video ? open_with_driver(offscreen, "offscreen", error) ||
                                                         open_with_driver(offscreen, NULL, error)
                                                   : open_hidden(offscreen, error);
    const bool opened =
        has_context && renderer_start(&offscreen->renderer, &offscreen->window.gl, fonts, error);
    put_back(offscreen, before);
    if (opened)
        return offscreen;
    offscreen_close(offscreen);
    return NULL;
}

void offscreen_close(Offscreen *offscreen) {
    if (!offscreen)
        return;
    const Current before = offscreen->owns_video ? (Current){0} : current_context();
    if (offscreen->window.context)
        SDL_GL_MakeCurrent(offscreen->window.window, offscreen->window.context);
    renderer_free(&offscreen->renderer);
    gl_window_close(&offscreen->window);
    put_back(offscreen, before);
    if (offscreen->owns_video) {
        SDL_VideoQuit();
        SDL_Quit();
    }
    free(offscreen);
}

// Four bytes a pixel is what drivers hand over without converting; a band at a time keeps that copy small.
static Picture read_picture(const Gl *gl, int width, int height) {
    enum { BAND = 128 };
    const size_t across = (size_t)width;
    const Picture picture = {width, height, memory_new((size_t)height, 3 * across)};
    uint8_t *band = memory_new(BAND, 4 * across);
    for (int bottom = 0; bottom < height; bottom += BAND) {
        const int rows = SDL_min(BAND, height - bottom);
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

static bool draw_picture(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error) {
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

bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error) {
    const Current before = current_context();
    if (SDL_GL_MakeCurrent(offscreen->window.window, offscreen->window.context) != 0)
        return error_set(error, "cannot draw with OpenGL: %s", SDL_GetError());
    const bool drawn = draw_picture(offscreen, list, picture, error);
    put_back(offscreen, before);
    return drawn;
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
