#include "host/sdl/surface.h"

enum { SMALLEST_WIDTH = 480, SMALLEST_HEIGHT = 300 };

bool surface_open(Surface *surface, Fonts *fonts, int width, int height, Error *error) {
    if (!gl_window_open(&surface->gl, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI,
                        error) ||
        !renderer_start(&surface->renderer, &surface->gl.gl, fonts, error)) {
        surface_close(surface);
        return false;
    }
    SDL_SetWindowMinimumSize(surface->gl.window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    return true;
}

void surface_close(Surface *surface) {
    events_free(&surface->queue);
    renderer_free(&surface->renderer);
    gl_window_close(&surface->gl);
    *surface = (Surface){0};
}

// Asked afresh each time: a window can be dragged to another screen, and a projector unplugged.
Frame surface_frame(const Surface *surface, double elapsed) {
    Frame frame = {.elapsed = elapsed, surface->queue.events.items, surface->queue.events.count};
    if (!surface->gl.window)
        return frame;
    int units = 1;
    SDL_GL_GetDrawableSize(surface->gl.window, &frame.width, &frame.height);
    SDL_GetWindowSize(surface->gl.window, &units, NULL);
    frame.width = SDL_max(1, frame.width);
    frame.height = SDL_max(1, frame.height);
    frame.density = (double)frame.width / SDL_max(1, units);
    return frame;
}

bool surface_is_unseen(const Surface *surface) {
    return SDL_GetWindowFlags(surface->gl.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void surface_show(Surface *surface, const DrawList *list) {
    if (surface_is_unseen(surface) || SDL_GL_MakeCurrent(surface->gl.window, surface->gl.context) != 0)
        return;
    renderer_draw(&surface->renderer, list);
    SDL_GL_SwapWindow(surface->gl.window);
}
