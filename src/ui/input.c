#include "ui/input.h"

#include <stdio.h>

// Latin letters always mean themselves: on a French keyboard Ctrl+A must not be taken for Ctrl+Q.
KeyCode key_meant(KeyCode printed, KeyCode at_position, unsigned modifiers) {
    const bool is_letter = printed >= 'a' && printed <= 'z';
    const bool is_zoom = (modifiers & WITH_CTRL) && (printed == '+' || printed == '-');
    if (is_letter || is_zoom || at_position == KEY_NONE)
        return printed;
    const bool on_digit_row = at_position >= '0' && at_position <= '9';
    return on_digit_row || printed == KEY_NONE || (printed > 0x7F && printed < KEY_ENTER) ? at_position
                                                                                          : printed;
}

#ifdef __APPLE__
static const char *ctrl = "Cmd+";
#else
static const char *ctrl = "Ctrl+";
#endif

void chord_names_say_cmd(bool says_cmd) {
    ctrl = says_cmd ? "Cmd+" : "Ctrl+";
}

ChordName chord_name(Chord chord) {
    static const char *const names[] = {"Enter",    "Esc", "Tab",  "Backspace", "Delete", "Left",
                                        "Right",    "Up",  "Down", "Home",      "End",    "PageUp",
                                        "PageDown", "F1",  "F5",   "F6",        "F7",     "F11"};
    const char character[] = {
        (char)(chord.key >= 'a' && chord.key <= 'z' ? chord.key - 'a' + 'A' : chord.key), '\0'};
    ChordName name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s", chord.modifiers & WITH_CTRL ? ctrl : "",
             chord.modifiers & WITH_ALT ? "Alt+" : "", chord.modifiers & WITH_SHIFT ? "Shift+" : "",
             chord.key >= KEY_ENTER ? names[chord.key - KEY_ENTER]
             : chord.key == ' '     ? "Space"
                                    : character);
    return name;
}
