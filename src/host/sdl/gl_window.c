#include "host/sdl/gl_window.h"

bool gl_window_open(GlWindow *opened, int width, int height, Uint32 flags, Error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG); // macOS insists
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    *opened = (GlWindow){0};
    opened->window = SDL_CreateWindow("easel", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                      flags | SDL_WINDOW_OPENGL);
    opened->context = opened->window ? SDL_GL_CreateContext(opened->window) : NULL;
    const char *missing = NULL;
    if (opened->context && gl_load(&opened->gl, SDL_GL_GetProcAddress, &missing))
        return true;
    if (missing)
        SDL_SetError("%s is missing", missing);
    error_set(error,
              "OpenGL 3.3 is not available (%.70s). Update the graphics driver, or install Mesa (on Debian: "
              "libgl1-mesa-dri libegl1 libegl-mesa0) and set LIBGL_ALWAYS_SOFTWARE=1",
              SDL_GetError());
    gl_window_close(opened);
    return false;
}

void gl_window_close(GlWindow *opened) {
    if (opened->context)
        SDL_GL_DeleteContext(opened->context);
    if (opened->window)
        SDL_DestroyWindow(opened->window);
    *opened = (GlWindow){0};
}
