#include "render/offscreen.h"

#include "host/sdl/gl_window.h"

#include <stdlib.h>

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

static Current current_context(const Offscreen *offscreen) {
    return offscreen->owns_video ? (Current){0}
                                 : (Current){SDL_GL_GetCurrentWindow(), SDL_GL_GetCurrentContext()};
}

static void put_back(Current before) {
    if (before.context)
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
    const Current before = current_context(offscreen);
    const bool has_context = offscreen->owns_video ? open_with_driver(offscreen, "offscreen", error) ||
                                                         open_with_driver(offscreen, NULL, error)
                                                   : open_hidden(offscreen, error);
    const bool opened =
        has_context && renderer_start(&offscreen->renderer, &offscreen->window.gl, fonts, error);
    put_back(before);
    if (opened)
        return offscreen;
    offscreen_close(offscreen);
    return NULL;
}

void offscreen_close(Offscreen *offscreen) {
    if (!offscreen)
        return;
    const Current before = current_context(offscreen);
    if (offscreen->window.context)
        SDL_GL_MakeCurrent(offscreen->window.window, offscreen->window.context);
    renderer_free(&offscreen->renderer);
    gl_window_close(&offscreen->window);
    put_back(before);
    if (offscreen->owns_video) {
        SDL_VideoQuit();
        SDL_Quit();
    }
    free(offscreen);
}

bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error) {
    const Current before = current_context(offscreen);
    if (SDL_GL_MakeCurrent(offscreen->window.window, offscreen->window.context) != 0)
        return error_set(error, "cannot draw with OpenGL: %s", SDL_GetError());
    const bool drawn = picture_draw(&offscreen->renderer, list, picture, error);
    put_back(before);
    return drawn;
}
