#include "host/sdl/speaker_window.h"

#include "app/talk/speaker.h"

enum { USUAL_WIDTH = 1000, USUAL_HEIGHT = 620 };

// 0 if it is not the pointer's or the window's own.
static Uint32 window_of(const SDL_Event *event) {
    switch (event->type) {
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? 0 : event->window.windowID;
    case SDL_MOUSEMOTION: return event->motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return event->button.windowID;
    case SDL_MOUSEWHEEL: return event->wheel.windowID;
    default: return 0;
    }
}

bool speaker_window_take(SpeakerWindow *speaker, App *app, const SDL_Event *event) {
    Surface *surface = &speaker->surface;
    if (!surface->gl.window || window_of(event) != SDL_GetWindowID(surface->gl.window))
        return false;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)
        app->presenter.wants_speaker_window = false;
    events_translate(&surface->queue, event, surface_frame(surface, 0).density);
    speaker->drawn = 0;
    return true;
}

void speaker_window_run_events(SpeakerWindow *speaker, App *app) {
    if (speaker->surface.queue.events.count == 0)
        return;
    const Frame frame = surface_frame(&speaker->surface, 0);
    speaker_frame(app, &frame);
    events_clear(&speaker->surface.queue);
}

static void open_beside(Surface *surface, App *app, Fonts *fonts, SDL_Window *main_window) {
    Error error;
    if (!surface_open(surface, fonts, USUAL_WIDTH, USUAL_HEIGHT, &error)) {
        app->presenter.wants_speaker_window = false;
        app_notify(app, "The speaker window cannot open: %s", error.message);
        return;
    }
    SDL_SetWindowTitle(surface->gl.window, "Speaker - easel");
    display_move_to(surface->gl.window, &surface->placement, display_after(main_window));
    // Two windows that both wait for their displays would halve the frame rate.
    SDL_GL_SetSwapInterval(0);
}

// The clicker's keys must not go to another program.
static void close_and_hand_back(Surface *surface, SDL_Window *main_window) {
    surface_close(surface);
    SDL_RaiseWindow(main_window);
    SDL_SetWindowInputFocus(main_window);
}

void speaker_window_follow(SpeakerWindow *speaker, App *app, Fonts *fonts, SDL_Window *main_window) {
    Surface *surface = &speaker->surface;
    if (app->presenter.wants_speaker_window != (surface->gl.window != NULL)) {
        speaker->drawn = 0;
        if (surface->gl.window)
            close_and_hand_back(surface, main_window);
        else
            open_beside(surface, app, fonts, main_window);
    }
    if (!surface->gl.window)
        return;
    if (speaker->drawn != speaker_fingerprint(app) || app->speaker_ui.requests.wake_in == 0) {
        const Frame frame = surface_frame(surface, 0);
        speaker_frame(app, &frame);
        surface_show(surface, &app->speaker_ui.draw);
        speaker->drawn = speaker_fingerprint(app);
    }
    const double until_next_second = 1 - fmod(app->ui.seconds - app->presenter.started_at, 1);
    ui_wake_in(&app->ui, fmin(app->speaker_ui.requests.wake_in, until_next_second));
}
