#include "host/sdl/gl_window.h"

#include <string.h>

// For the wheel's fractions of a notch.
_Static_assert(SDL_VERSION_ATLEAST(2, 0, 18), "easel needs SDL 2.0.18 or later");

static KeyCode printed_key(SDL_Keycode code) {
    static const struct {
        SDL_Keycode code;
        KeyCode key;
    } named[] = {
        {SDLK_RETURN, KEY_ENTER},
        {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_ESCAPE, KEY_ESCAPE},
        {SDLK_TAB, KEY_TAB},
        {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_DELETE, KEY_DELETE},
        {SDLK_LEFT, KEY_LEFT},
        {SDLK_RIGHT, KEY_RIGHT},
        {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},
        {SDLK_HOME, KEY_HOME},
        {SDLK_END, KEY_END},
        {SDLK_PAGEUP, KEY_PAGE_UP},
        {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_F1, KEY_F1},
        {SDLK_F5, KEY_F5},
        {SDLK_F6, KEY_F6},
        {SDLK_F7, KEY_F7},
        {SDLK_F11, KEY_F11},
        {SDLK_KP_PLUS, '+'},
        {SDLK_KP_MINUS, '-'},
        {SDLK_KP_DIVIDE, '/'},
        {SDLK_KP_0, '0'},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            return named[i].key;
    if (code >= SDLK_KP_1 && code <= SDLK_KP_9)
        return (KeyCode)('1' + code - SDLK_KP_1);
    return code >= ' ' && code < KEY_ENTER ? (KeyCode)code : KEY_NONE;
}

// What a US keyboard prints there.
static KeyCode key_at(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_0)
        return (KeyCode) "abcdefghijklmnopqrstuvwxyz1234567890"[place - SDL_SCANCODE_A];
    if (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH)
        return (KeyCode) "-=[]\\#;'`,./"[place - SDL_SCANCODE_MINUS];
    return KEY_NONE;
}

static unsigned modifiers_of(unsigned held) {
#ifdef __APPLE__
    const unsigned command = KMOD_GUI;
#else
    const unsigned command = KMOD_CTRL;
#endif
    return (held & KMOD_SHIFT ? WITH_SHIFT : 0U) | (held & command ? WITH_CTRL : 0U) |
           (held & KMOD_ALT ? WITH_ALT : 0U);
}

void events_add_text(EventQueue *queue, EventKind kind, const char *text) {
    ARRAY_PUSH(queue->events, (Event){kind, .text = arena_copy_text(&queue->texts, text, strlen(text))});
}

static Event button_event(const SDL_MouseButtonEvent *button, double density) {
    const bool is_down = button->type == SDL_MOUSEBUTTONDOWN;
    if (button->button != SDL_BUTTON_LEFT)
        return (Event){is_down && button->button == SDL_BUTTON_RIGHT ? EVENT_RIGHT_CLICK : EVENT_NONE};
    // Captured, so that a drag which leaves the window still ends.
    SDL_CaptureMouse(is_down ? SDL_TRUE : SDL_FALSE);
    return (Event){is_down ? EVENT_POINTER_DOWN : EVENT_POINTER_UP,
                   {button->x * density, button->y * density},
                   button->clicks,
                   .chord.modifiers = modifiers_of(SDL_GetModState())};
}

static Event key_event(const SDL_KeyboardEvent *key) {
    const unsigned modifiers = modifiers_of(key->keysym.mod);
    const KeyCode meant = key_meant(printed_key(key->keysym.sym), key_at(key->keysym.scancode), modifiers);
    const EventKind kind = meant == KEY_NONE          ? EVENT_NONE
                           : key->type == SDL_KEYDOWN ? EVENT_KEY_DOWN
                                                      : EVENT_KEY_UP;
    return (Event){kind, .chord = {meant, modifiers}, .is_repeat = key->repeat != 0};
}

static Event textless_event(const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return (Event){EVENT_POINTER_MOVE,
                       {event->motion.x * density, event->motion.y * density},
                       .chord.modifiers = modifiers_of(SDL_GetModState())};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_event(&event->button, density);
    case SDL_MOUSEWHEEL: return (Event){EVENT_WHEEL, .wheel = event->wheel.preciseY};
    case SDL_KEYDOWN:
    case SDL_KEYUP: return key_event(&event->key);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            return (Event){EVENT_POINTER_LEAVE};
        return (Event){event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? EVENT_FOCUS_LOST : EVENT_NONE};
    default: return (Event){EVENT_NONE};
    }
}

void events_translate(EventQueue *queue, const SDL_Event *event, double density) {
    if (event->type == SDL_TEXTINPUT)
        events_add_text(queue, EVENT_TEXT, event->text.text);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        events_add_text(queue, event->type == SDL_DROPFILE ? EVENT_DROP_FILE : EVENT_PASTE, event->drop.file);
        SDL_free(event->drop.file);
    }
    const Event other = textless_event(event, density);
    if (other.kind != EVENT_NONE)
        ARRAY_PUSH(queue->events, other);
}

void events_clear(EventQueue *queue) {
    queue->events.count = 0;
    arena_reset(&queue->texts);
}
