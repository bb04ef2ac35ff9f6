// What the real window's loop costs while it has nothing to show.
#include "bench.h"
#include "host/sdl/gl_window.h"

#include "host/sdl/window.h"
#include "render/renderer.h"

enum { SETTLING_MS = 1500, WATCHING_MS = 2000 };

static int watch_then_quit(void *result) {
    SDL_Delay(SETTLING_MS);
    const double cpu = bench_cpu_seconds(), start = clock_seconds();
    SDL_Delay(WATCHING_MS);
    *(double *)result = (bench_cpu_seconds() - cpu) / (clock_seconds() - start);
    return SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

// Minimising needs a window manager, which Xvfb lacks. The loop treats a hidden window alike.
static int hide_once_shown(void *unused, SDL_Event *event) {
    (void)unused;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED)
        SDL_HideWindow(SDL_GetWindowFromID(event->window.windowID));
    return 0;
}

static void measure(Fonts *fonts, const char *name, const char *scene, bool is_hidden) {
    App *app = bench_app(fonts, scene_find(scene));
    app->player.playhead.playing = is_hidden;
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    if (is_hidden)
        SDL_AddEventWatch(hide_once_shown, NULL);
    double share = 0;
    SDL_Thread *watcher = SDL_CreateThread(watch_then_quit, "watcher", &share);
    Error error;
    if (!window_run(&(Host){.app = app}, fonts, (WindowOptions){0}, &error))
        bench_fail(error.message);
    SDL_WaitThread(watcher, NULL);
    bench_print((Row){name, 0, 0, "", 100 * share, "% of core", REACH_AT_MOST, 1});
}

void bench_idle(const char *program) {
    (void)program;
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        bench_fail(error.message);
    measure(fonts, "paused", "playground", false);
    measure(fonts, "paused among particles", "particles", false);
    measure(fonts, "playing, with the window hidden", "particles", true);
    fonts_close(fonts);
}
