#include "host/sdl/window.h"

#include "host/clip_service.h"
#include "host/sdl/speaker_window.h"
#include "render/machine.h"

#include <string.h>

enum { USUAL_WIDTH = 1440, USUAL_HEIGHT = 900, LONGEST_WAIT_MS = 60000 };

typedef struct {
    Surface main;
    SpeakerWindow speaker;
    Fonts *fonts;
    ClipJob *clip;
    SDL_Cursor *cursors[CURSOR_COUNT];
    Cursor cursor;
    Text title;
    uint64_t checked_visit; // for characters that no font has
    bool keeps_awake;
} Window;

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
    if (!surface_open(&window->main, window->fonts, width, height, error))
        return false;
    if (options.display > 0)
        display_move_to(window->main.gl.window, &window->main.placement, options.display - 1);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    return true;
}

static void close_window(Window *window) {
    for (int i = 0; i < CURSOR_COUNT; i++)
        SDL_FreeCursor(window->cursors[i]);
    clip_job_free(window->clip);
    surface_close(&window->speaker.surface);
    surface_close(&window->main);
    text_free(&window->title);
    SDL_Quit();
}

// Vsync may not block (a hidden window, Xvfb), so frames are also spaced here, a little short of the period
// so as never to miss one where it does. When nothing moves, this sleeps until an event comes or the open
// file changes.
static void wait_for_frame(const Window *window, const Source *source, double last_frame, double wake_in) {
    const double early = last_frame + display_frame_period(window->main.gl.window) - 0.001 - clock_seconds();
    if (early > 0)
        SDL_Delay((Uint32)(1000 * early));
    const double longest = source->path.length ? 1000 * SOURCE_LOOK_PERIOD : LONGEST_WAIT_MS;
    for (bool is_due = window->main.queue.events.count > 0; !is_due;) {
        const double idle = last_frame + wake_in - clock_seconds();
        is_due = idle <= 0 || SDL_WaitEventTimeout(NULL, (int)fmin(ceil(1000 * idle), longest)) ||
                 source_has_changed_on_disk(source);
    }
}

static void serve_text_requests(Window *window, App *app, double density) {
    UiRequests *requests = &app->ui.requests;
    if (requests->copy && SDL_SetClipboardText(text_of(&requests->clipboard)) != 0)
        app_notify(app, "Nothing was copied: %s", SDL_GetError());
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
static void move_to_next_display(Window *window, App *app) {
    Surface *slides = &window->main, *speaker = &window->speaker.surface;
    const int from = display_of(slides->gl.window), to = display_after(slides->gl.window);
    if (from == to) {
        app_notify(app, "There is only one display. If you have just plugged one in, drag the window there.");
        return;
    }
    display_move_to(slides->gl.window, &slides->placement, to);
    if (speaker->gl.window && display_of(speaker->gl.window) == to)
        display_move_to(speaker->gl.window, &speaker->placement, from);
}

static void serve_window_requests(Window *window, App *app) {
    SDL_Window *handle = window->main.gl.window;
    const bool is_over_speaker =
        window->speaker.surface.gl.window && SDL_GetMouseFocus() == window->speaker.surface.gl.window;
    serve_cursor(window, (is_over_speaker ? &app->speaker_ui : &app->ui)->requests.cursor);
    if (app->presenter.wants_next_display)
        move_to_next_display(window, app);
    app->presenter.wants_next_display = false;
    display_fill(handle, &window->main.placement, app->wants_full_screen || !app_is_editing(app));
    if (!app_is_editing(app) != window->keeps_awake)
        (!app_is_editing(app) ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    window->keeps_awake = !app_is_editing(app);
    text_clear(&window->title);
    app_title(app, &window->title);
    if (strcmp(window->title.bytes, SDL_GetWindowTitle(handle)) != 0)
        SDL_SetWindowTitle(handle, window->title.bytes);
}

static void warn_of_missing_characters(Window *window, App *app) {
    const uint64_t visit = hash_mix(app->history.visits, app->history.current);
    for (int i = WORDS_TITLE; i <= WORDS_NOTES && window->checked_visit != visit && app_is_editing(app);
         i++) {
        const char *text = slide_words(&app->slide, (Words)i);
        const Span missing = fonts_first_missing(window->fonts, text);
        if (missing.length > 0) {
            app_notify(
                app,
                "Some letters of this slide are in no font that easel has. Start it with --font FILE to add one.");
            break;
        }
    }
    window->checked_visit = visit;
}

static void run_app(Window *window, App *app, double elapsed) {
    const Frame frame = surface_frame(&window->main, elapsed);
    app_frame(app, &frame);
    events_clear(&window->main.queue);
    serve_text_requests(window, app, frame.density);
}

// With a second window open, SDL sends no SDL_QUIT when the first is closed.
static bool asks_to_quit(const Window *window, const SDL_Event *event) {
    return event->type == SDL_QUIT ||
           (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE &&
            event->window.windowID == SDL_GetWindowID(window->main.gl.window));
}

// A key may ask for the clipboard or for text input, which the next key then depends on: so the app is run
// after each, before SDL's queue is read any further.
static void run_frame(Window *window, App *app, double elapsed) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        app->wants_to_quit |= asks_to_quit(window, &event);
        display_follow(window->main.gl.window, &window->main.placement, &event);
        if (!speaker_window_take(&window->speaker, app, &event))
            events_translate(&window->main.queue, &event, surface_frame(&window->main, 0).density);
        if (event.type == SDL_KEYDOWN) {
            run_app(window, app, elapsed);
            elapsed = 0;
        }
    }
    speaker_window_run_events(&window->speaker, app);
    warn_of_missing_characters(window, app);
    run_app(window, app, elapsed);
    serve_window_requests(window, app);
    surface_show(&window->main, &app->ui.draw);
    speaker_window_follow(&window->speaker, app, window->fonts, window->main.gl.window);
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

bool window_run(App *app, Storage *storage, Fonts *fonts, WindowOptions options, Error *error) {
    Window window = {.fonts = fonts};
    const bool opened = start_video(error) && open_window(&window, &app->preferences, options, error);
    app->stills.is_paced = true;
    app->tools.machine = machine_of(opened ? &window.main.gl.gl : NULL);
    for (double last_frame = clock_seconds(); opened && !app->wants_to_quit;) {
        const double start = clock_seconds();
        storage_refresh(storage, app);
        run_frame(&window, app, start - last_frame);
        storage_follow(storage, app);
        clip_serve(&window.clip, app);
        last_frame = start;
        // Unseen, it draws no motion, but still wakes to save.
        const double until_saving = storage->due > 0 ? storage->due - app->ui.seconds : INFINITY;
        if (!app->wants_to_quit && !window.clip)
            wait_for_frame(&window, &app->source, last_frame,
                           surface_is_unseen(&window.main) ? until_saving : app->ui.requests.wake_in);
    }
    if (opened && options.width == 0 && !window.main.placement.is_full_screen)
        SDL_GetWindowSize(window.main.gl.window, &app->preferences.window_width,
                          &app->preferences.window_height);
    close_window(&window);
    return opened;
}
