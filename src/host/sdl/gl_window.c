#include "host/sdl/gl_window.h"

#include <string.h>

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

int display_of(SDL_Window *window) {
    return SDL_max(0, SDL_GetWindowDisplayIndex(window));
}

int display_after(SDL_Window *window) {
    return (display_of(window) + 1) % SDL_max(1, SDL_GetNumVideoDisplays());
}

double display_frame_period(SDL_Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(display_of(window), &mode);
    return 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : 60);
}

static void place(SDL_Window *window, SDL_Rect rect) {
    SDL_SetWindowSize(window, rect.w, rect.h);
    SDL_SetWindowPosition(window, rect.x, rect.y);
}

static SDL_Rect place_of(SDL_Window *window) {
    SDL_Rect rect;
    SDL_GetWindowPosition(window, &rect.x, &rect.y);
    SDL_GetWindowSize(window, &rect.w, &rect.h);
    return rect;
}

static SDL_Rect centred_in(SDL_Rect screen, SDL_Rect window) {
    const int width = SDL_min(window.w, screen.w), height = SDL_min(window.h, screen.h);
    return (SDL_Rect){screen.x + (screen.w - width) / 2, screen.y + (screen.h - height) / 2, width, height};
}

// On X11 it is the window manager that resizes a full-screen window, and a bare server has none. Where there
// is one it knows better: SDL may not have heard of a projector that was plugged in after the start.
static bool needs_sizing_by_hand(SDL_Window *window, SDL_Rect *screen) {
    int title_bar = 0;
    const SDL_Rect now = place_of(window);
    SDL_GetWindowBordersSize(window, &title_bar, NULL, NULL, NULL);
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && title_bar == 0 &&
           !(SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED) &&
           SDL_GetDisplayBounds(display_of(window), screen) == 0 &&
           SDL_PointInRect(&(SDL_Point){now.x + now.w / 2, now.y + now.h / 2}, screen);
}

void display_follow(SDL_Window *window, WindowPlacement *placement, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MOVED &&
        event->window.windowID == SDL_GetWindowID(window))
        placement->corner = (SDL_Point){event->window.data1, event->window.data2};
}

void display_fill(SDL_Window *window, WindowPlacement *placement, bool is_full_screen) {
    if (is_full_screen == placement->is_full_screen)
        return;
    const SDL_Rect now = place_of(window);
    SDL_Rect screen;
    if (is_full_screen) {
        *placement = (WindowPlacement){true, now, needs_sizing_by_hand(window, &screen), {now.x, now.y}};
        if (placement->was_sized_by_hand)
            place(window, screen);
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
        return;
    }
    placement->is_full_screen = false;
    SDL_SetWindowFullscreen(window, 0);
    // If it now fills another display, the one that it came from was unplugged.
    screen = (SDL_Rect){placement->corner.x, placement->corner.y, now.w, now.h};
    if (!SDL_HasIntersection(&screen, &placement->windowed))
        place(window, centred_in(screen, placement->windowed));
    else if (placement->was_sized_by_hand)
        place(window, placement->windowed);
}

void display_move_to(SDL_Window *window, WindowPlacement *placement, int display) {
    const bool was_full_screen = placement->is_full_screen;
    const SDL_Rect size = was_full_screen ? placement->windowed : place_of(window);
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(display, &screen) != 0)
        return;
    display_fill(window, placement, false);
    SDL_RestoreWindow(window);
    place(window, centred_in(screen, size));
    display_fill(window, placement, was_full_screen);
}
