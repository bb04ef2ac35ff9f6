// What goes into the interface: events, free of any window system.
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

// A printing key is its lower-case character.
typedef uint32_t KeyCode;

enum {
    KEY_NONE = 0,
    KEY_ENTER = 0x110000, // past Unicode
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F11
};

// WITH_CTRL is Cmd on macOS.
enum { WITH_SHIFT = 1, WITH_CTRL = 2, WITH_ALT = 4 };

typedef struct {
    KeyCode key;
    unsigned modifiers;
} Chord;

typedef enum {
    EVENT_NONE,
    EVENT_POINTER_MOVE,
    EVENT_POINTER_DOWN,
    EVENT_POINTER_UP,
    EVENT_POINTER_LEAVE,
    EVENT_RIGHT_CLICK,
    EVENT_WHEEL,
    EVENT_KEY_DOWN,
    EVENT_KEY_UP,
    EVENT_TEXT,
    EVENT_PASTE, // the answer to a request for the clipboard
    EVENT_DROP_FILE,
    EVENT_FOCUS_LOST,
    EVENT_CLOSE, // the window's close button
    EVENT_NOTICE // the host has something to tell the user
} EventKind;

typedef struct {
    EventKind kind;
    Vec2 position; // in pixels
    int clicks;    // 2 for a double click
    double wheel;  // in notches, positive away from the user
    Chord chord;   // pointer events have its modifiers too
    bool is_repeat;
    const char *text;
} Event;

// What one window is given at a time.
typedef struct {
    int width, height; // in pixels
    double density;    // pixels to one of the system's units: 2 on a Retina screen
    double elapsed;    // seconds since the last frame
    const Event *events;
    size_t event_count;
} Frame;

// The key that is meant, from what the layout prints on it and what a US keyboard has in that place.
KeyCode key_meant(KeyCode printed, KeyCode at_position, unsigned modifiers);

typedef struct {
    char text[32];
} ChordName;

ChordName chord_name(Chord chord);
// For a host that learns only when it runs whether it is on a Mac.
void chord_names_say_cmd(bool says_cmd);
