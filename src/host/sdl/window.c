#include "host/sdl/window.h"

#include "host/sdl/gl_window.h"
#include "host/sdl/program_cache.h"
#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_COUNTED_WAIT 1.0 // seconds

enum { USUAL_WIDTH = 1440, USUAL_HEIGHT = 900, SPEAKER_WIDTH = 1000, SPEAKER_HEIGHT = 620 };
enum { SMALLEST_WIDTH = 480, SMALLEST_HEIGHT = 300 };

// One window on screen, with its renderer and the events that wait for it. Zero is closed.
typedef struct {
    GlWindow gl;
    Renderer renderer;
    EventQueue queue;
    WindowPlacement placement;
} Surface;

typedef struct {
    Host *host;
    AppOutput *output; // of the last step
    Surface main, speaker;
    Fonts *fonts;
    bool remembers_size;
    SDL_Cursor *cursors[CURSOR_COUNT];
    Cursor cursor;

} Window;

static void surface_close(Surface *surface) {
    free(surface->queue.events.items);
    arena_free(&surface->queue.texts);
    renderer_free(&surface->renderer);
    gl_window_close(&surface->gl);
    *surface = (Surface){0};
}

static bool surface_open(Surface *surface, Fonts *fonts, const char *cache_folder, int width, int height,
                         Error *error) {
    const bool has_context =
        gl_window_open(&surface->gl, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, error);
    if (has_context)
        program_cache_use(&surface->gl.gl, cache_folder);
    if (!has_context || !renderer_start(&surface->renderer, &surface->gl.gl, fonts, error)) {
        surface_close(surface);
        return false;
    }
    SDL_SetWindowMinimumSize(surface->gl.window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    return true;
}

// Asked afresh each time: a window can be dragged to another screen, and a projector unplugged.
static Frame surface_frame(const Surface *surface, double elapsed) {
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

static bool surface_is_unseen(const Surface *surface) {
    return SDL_GetWindowFlags(surface->gl.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

static void surface_show(Surface *surface, const DrawList *list) {
    if (surface_is_unseen(surface) || SDL_GL_MakeCurrent(surface->gl.window, surface->gl.context) != 0)
        return;
    renderer_draw(&surface->renderer, list);
    SDL_GL_SwapWindow(surface->gl.window);
}

// With no display SDL falls back to a driver that shows nothing, and the app would run unseen for ever.
static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Fields do not draw what an input method is still composing, so it must show that, and its choices,
    // itself.
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
#ifdef __linux__
    // Wayland cannot work without this, and its library says so on standard error.
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,KMSDRM");
#endif
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    if (driver && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
        strcmp(driver, "evdev") != 0)
        return true;
    return error_set(
        error,
        "there is no display to open a window on; to draw to a file instead, try: easel render -o easel.png");
}

static int side_of(int asked, int remembered, int usual, int room) {
    return asked > 0 ? asked : remembered > 0 ? SDL_min(remembered, room) : usual;
}

static bool open_window(Window *window, const Preferences *preferences, WindowOptions options, Error *error) {
    const int displays = SDL_GetNumVideoDisplays();
    if (options.display > SDL_max(1, displays))
        return error_set(error, "there is no display %d; %d %s connected", options.display, displays,
                         displays == 1 ? "is" : "are");
    SDL_Rect screen = {0, 0, USUAL_WIDTH * 2, USUAL_HEIGHT * 2};
    SDL_GetDisplayUsableBounds(SDL_max(0, options.display - 1), &screen);
    const int width =
        side_of(options.width, preferences->window_width, SDL_min(USUAL_WIDTH, screen.w * 15 / 16), screen.w);
    const int height = side_of(options.height, preferences->window_height,
                               SDL_min(USUAL_HEIGHT, screen.h * 9 / 10), screen.h);
    if (!surface_open(&window->main, window->fonts, text_of(&window->host->app->storage.folder), width,
                      height, error))
        return false;
    if (options.display > 0)
        display_move_to(window->main.gl.window, &window->main.placement, options.display - 1);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    return true;
}

// Vsync may not block (a hidden window, Xvfb), so frames are also spaced here, a little short of the period
// so as never to miss one where it does. When nothing moves, this sleeps until an event comes or a watched
// file changes.
static void wait_for_frame(const Window *window, double last_frame) {
    // Unseen, it draws no motion, but still wakes to save.
    const double wanted =
        surface_is_unseen(&window->main) ? window->output->save_in : window->output->ui->wake_in;
    const double wake_in = fmin(wanted, host_next_work(window->host));
    const double early = last_frame + display_frame_period(window->main.gl.window) - 0.001 - clock_seconds();
    if (early > 0)
        SDL_Delay((Uint32)(1000 * early));
    for (bool is_due = window->main.queue.events.count > 0; !is_due;) {
        const double idle = last_frame + wake_in - clock_seconds();
        is_due = idle <= 0 || SDL_WaitEventTimeout(NULL, (int)ceil(1000 * fmin(idle, HOST_LOOK_PERIOD))) ||
                 host_sees_change(window->host);
    }
}

static void notify(Window *window, const char *what, const char *cause) {
    events_add_text(&window->main.queue, EVENT_NOTICE,
                    arena_format(&window->main.queue.texts, "%s%s", what, cause));
}

static void serve_text_requests(Window *window, double density) {
    UiRequests *requests = window->output->ui;
    if (requests->copy && SDL_SetClipboardText(text_of(&requests->clipboard)) != 0)
        notify(window, "Nothing was copied: ", SDL_GetError());
    if (requests->paste) {
        char *text = SDL_GetClipboardText();
        events_add_text(&window->main.queue, EVENT_PASTE, text ? text : "");
        SDL_free(text);
    }
    requests->copy = requests->paste = false;
    const Rect caret = requests->caret;
    if (requests->text_input)
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)(caret.x / density), (int)(caret.y / density), 1, (int)(caret.h / density)});
    // On only while a field has the keyboard, or an input method would eat the shortcuts.
    if (requests->text_input != (SDL_IsTextInputActive() == SDL_TRUE))
        (requests->text_input ? SDL_StartTextInput : SDL_StopTextInput)();
}

static void serve_cursor(Window *window, Cursor cursor) {
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW,  SDL_SYSTEM_CURSOR_HAND,   SDL_SYSTEM_CURSOR_IBEAM,
        SDL_SYSTEM_CURSOR_SIZEWE, SDL_SYSTEM_CURSOR_SIZENS, SDL_SYSTEM_CURSOR_SIZEALL};
    if (cursor == window->cursor)
        return;
    window->cursor = cursor;
    if (!window->cursors[cursor])
        window->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    if (window->cursors[cursor])
        SDL_SetCursor(window->cursors[cursor]);
    SDL_ShowCursor(cursor == CURSOR_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
}

// The speaker's window gets out of the way, to where the slides were.
static void move_to_next_display(Window *window) {
    Surface *slides = &window->main, *speaker = &window->speaker;
    const int from = display_of(slides->gl.window), to = display_after(slides->gl.window);
    if (from == to) {
        notify(window, "There is only one display. If you have just plugged one in, drag the window there.",
               "");
        return;
    }
    display_move_to(slides->gl.window, &slides->placement, to);
    if (speaker->gl.window && display_of(speaker->gl.window) == to)
        display_move_to(speaker->gl.window, &speaker->placement, from);
}

static void open_speaker_window(Window *window) {
    Surface *speaker = &window->speaker;
    Error error;
    if (!surface_open(speaker, window->fonts, "", SPEAKER_WIDTH, SPEAKER_HEIGHT, &error)) {
        notify(window, "The speaker window cannot open: ", error.message);
        events_add_text(&speaker->queue, EVENT_CLOSE, "");
        return;
    }
    SDL_SetWindowTitle(speaker->gl.window, "Speaker - easel");
    display_move_to(speaker->gl.window, &speaker->placement, display_after(window->main.gl.window));
    // Two windows that both wait for their displays would halve the frame rate.
    SDL_GL_SetSwapInterval(0);
    events_add_text(&speaker->queue, EVENT_NONE, "");
    events_add_text(&window->main.queue, EVENT_NONE, "");
}

static void follow_speaker_window(Window *window) {
    AppOutput *output = window->output;
    if (output->has_speaker_window && !window->speaker.gl.window) {
        open_speaker_window(window);
    } else if (!output->has_speaker_window && window->speaker.gl.window) {
        // The clicker's keys must not go to another program.
        surface_close(&window->speaker);
        SDL_RaiseWindow(window->main.gl.window);
        SDL_SetWindowInputFocus(window->main.gl.window);
    } else if (output->speaker_draw && window->speaker.gl.window) {
        surface_show(&window->speaker, output->speaker_draw);
    }
    output->speaker_draw = NULL;
}

static void serve_window_requests(Window *window) {
    AppOutput *output = window->output;
    SDL_Window *handle = window->main.gl.window;
    const bool is_over_speaker =
        window->speaker.gl.window && SDL_GetMouseFocus() == window->speaker.gl.window;
    serve_cursor(window, is_over_speaker ? output->speaker_cursor : output->ui->cursor);
    if (output->wants_next_display)
        move_to_next_display(window);
    output->wants_next_display = false;
    display_fill(handle, &window->main.placement, output->is_full_screen);
    (output->is_presenting ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    if (strcmp(output->title.bytes, SDL_GetWindowTitle(handle)) != 0)
        SDL_SetWindowTitle(handle, output->title.bytes);
}

static void step(Window *window, double elapsed) {
    AppInput input = {.main = surface_frame(&window->main, elapsed),
                      .speaker = surface_frame(&window->speaker, 0)};
    if (window->remembers_size && !window->main.placement.is_full_screen)
        SDL_GetWindowSize(window->main.gl.window, &input.window_width, &input.window_height);
    window->output = host_step(window->host, input);
    events_clear(&window->main.queue);
    events_clear(&window->speaker.queue);
    serve_text_requests(window, input.main.density);
}

// 0 if the event is not for one window alone, as keys are not.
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

static void queue_event(Window *window, const SDL_Event *event) {
    const bool is_speakers =
        window->speaker.gl.window && window_of(event) == SDL_GetWindowID(window->speaker.gl.window);
    Surface *surface = is_speakers ? &window->speaker : &window->main;
    display_follow(window->main.gl.window, &window->main.placement, event);
    events_translate(&surface->queue, event, surface_frame(surface, 0).density);
    // With a second window open, SDL sends no SDL_QUIT when the first is closed. With one, it sends both.
    const bool closes = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE &&
                        event->window.windowID == SDL_GetWindowID(surface->gl.window);
    if (closes || event->type == SDL_QUIT)
        events_add_text(&surface->queue, EVENT_CLOSE, "");
    else if (is_speakers && event->type == SDL_WINDOWEVENT)
        events_add_text(&surface->queue, EVENT_NONE, ""); // so that it is drawn again
}

// A key may ask for the clipboard or for text input, which the next key then depends on: so the app is run
// after each, before SDL's queue is read any further.
static void run_frame(Window *window, double elapsed) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        queue_event(window, &event);
        if (event.type == SDL_KEYDOWN) {
            step(window, elapsed);
            elapsed = 0;
        }
    }
    step(window, elapsed);
    serve_window_requests(window);
    surface_show(&window->main, window->output->draw);
    follow_speaker_window(window);
}

void window_show_failure(const char *message) {
    if (start_video(NULL))
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "easel", message, NULL);
    SDL_Quit();
}

void window_settings_folder(Text *folder) {
    char *path = SDL_GetPrefPath("", "easel");
    text_set(folder, path ? path : "");
    SDL_free(path);
}

bool window_run(Host *host, Fonts *fonts, WindowOptions options, Error *error) {
    Window window = {.host = host, .fonts = fonts, .remembers_size = options.width == 0};
    threads_share_one_heap();
    const bool opened = start_video(error) && open_window(&window, &host->app->preferences, options, error);
    app_pace(host->app, clock_seconds, true);
    host->app->tools.machine = machine_of(opened ? &window.main.gl.gl : NULL);
    for (double last_frame = clock_seconds(); opened;) {
        const double start = clock_seconds();
        run_frame(&window, start - last_frame);
        // Time spent in the system's file dialog would otherwise use up the notice that follows it.
        last_frame = fmax(start, clock_seconds() - LONGEST_COUNTED_WAIT);
        if (window.output->has_quit)
            break;
        wait_for_frame(&window, last_frame);
    }
    // A clip that was being made draws with SDL, so it ends first.
    host_close(host);
    for (int i = 0; i < CURSOR_COUNT; i++)
        SDL_FreeCursor(window.cursors[i]);
    surface_close(&window.speaker);
    surface_close(&window.main);
    SDL_Quit();
    return opened;
}
