// The immediate-mode core. The whole interface is run once for each event, and once more to draw, so a press
// and release within one frame are both seen. Controls have names; the pointer is tested against where they
// were in the pass before, which is also how tests find them.
#pragma once

#include "base/text.h"
#include "ui/draw.h"
#include "ui/input.h"
#include "ui/measurer.h"

typedef struct {
    char *text;
    size_t caret;
} EditorSnapshot;

typedef ARRAY_OF(EditorSnapshot) EditorSnapshots;

// Text being edited (editor.c): caret, selection and its own undo. It knows nothing of drawing. Zero is
// empty.
typedef struct {
    Text text;
    size_t caret, anchor; // the selection lies between them
    bool is_typing;       // the last action was typing, which more typing joins in one undo step
    bool keeps_lines;
    EditorSnapshots past, future;
} Editor;

void editor_start(Editor *editor, const char *text);
void editor_free(Editor *editor);

Span editor_selection(const Editor *editor);
void editor_move(Editor *editor, size_t offset, bool extend);
void editor_select_all(Editor *editor);
void editor_select_word(Editor *editor, size_t offset);

// Replaces the selection. Line breaks become spaces unless it keeps lines, and malformed UTF-8 is mended.
void editor_insert(Editor *editor, const char *text, bool is_typed);
// Moving, deleting, select all, undo and redo. Returns whether the key was for it.
bool editor_key(Editor *editor, Chord chord);

// The computer, as far as the app may know it. The host hands it in; zero has no clock.
typedef struct {
    double (*seconds)(void); // a stopwatch, for read-outs alone: motion follows the elapsed time of frames
    int cores;
    bool has_graphics_card; // otherwise OpenGL runs in software
    double tick; // the stopwatch's step in seconds, where it is coarse, as in a browser; otherwise 0
} Machine;

typedef uint64_t ControlId; // 0 is none

typedef enum {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_TEXT,
    CURSOR_ACROSS,
    CURSOR_UPRIGHT,
    CURSOR_MOVE,
    CURSOR_HIDDEN,
    CURSOR_COUNT
} Cursor;

typedef struct {
    const char *tip;
    Cursor cursor;
    bool skips_tab;
    bool is_passive; // only there for its tip: the pointer passes through it
} ControlOptions;

typedef struct {
    ControlId id;
    const char *name;
    Rect rect; // the part that can be seen
    Layer layer;
    ControlOptions options;
} Control;

// What is happening to a control in this pass.
typedef struct {
    ControlId id;
    bool hovered;
    bool pressed; // just now
    bool held;    // from the press until the release
    bool clicked; // released over it, or worked by Enter
    bool focused;
} Touch;

// What the interface asks of the window system. The flags last until whoever serves them clears them.
typedef struct {
    bool copy, paste;
    Text clipboard;
    Cursor cursor;
    bool can_scroll; // what is under the pointer, so a finger that moves up or down there is not a drag
    bool text_input;
    Rect caret;     // in pixels, for an input method's popup
    double wake_in; // seconds until another frame is wanted; infinite if none is
} UiRequests;

typedef struct {
    Arena arena; // names, tips and other text that lasts one pass
    ARRAY_OF(Control) controls;
    Layer modal_layer; // Tab stays in or above this
} UiPass;

typedef struct {
    ControlId id;
    double value;
    uint64_t last_pass;
} Animation;

// The text field that has the keyboard.
typedef struct {
    ControlId id;
    Editor editor;
    size_t first_shown;
    int suggestion;    // which of its suggestions is chosen
    ControlId left_id; // a field that lost the keyboard and has not been drawn since
    uint64_t left_pass;
    Text left_text;
} FieldState;

enum { UI_ANIMATIONS = 64 };

typedef struct {
    const Theme *theme;
    TextMeasurer measurer;
    DrawList draw;
    UiRequests requests;
    Rect window;       // in units
    bool is_discarded; // another pass follows in this frame, so what is only drawn may be left out
    bool is_printed;   // so it has no buttons or sliders, and nothing is dimmed. Its owner sets this once

    Event event; // EVENT_NONE once it is taken
    Vec2 pointer, press_point;
    double drag_start; // kept by the control that is held: its value at the press
    bool has_pointer;
    uint32_t letters_down; // a bit each, for games
    double seconds, elapsed;

    ControlId hot, active, released, focus, open_menu;
    bool focus_shown; // it came by keyboard
    bool menu_by_keyboard;
    bool drag_cancelled; // in this pass: the owner of the document puts it back
    ControlId tip, last_focus;
    ControlId tab_from; // what last had the keyboard, so that Tab goes on from a field that was finished
    double tip_since;

    FieldState field;
    UiPass now, before;
    uint64_t pass;
    Animation animations[UI_ANIMATIONS];
} Ui;

typedef struct {
    int width, height; // in pixels
    double scale;
    double elapsed; // since the last pass
    const Theme *theme;
    bool is_projected; // as in DrawList
    bool is_discarded; // as in Ui
} UiFrame;

void ui_begin(Ui *ui, const UiFrame *frame, const Event *event);
// Walks the focus on Tab, if nothing has taken it.
void ui_end(Ui *ui);
void ui_free(Ui *ui);

// Text that lasts until the end of the next pass. Not for floating-point numbers: see base/number.h.
#define ui_format(ui, ...) ((const char *)arena_format(&(ui)->now.arena, __VA_ARGS__))

ControlId ui_id(const char *name);
Touch ui_control(Ui *ui, const char *name, Rect rect, ControlOptions options);
// The control of that name in the pass just finished, or NULL.
const Control *ui_find(const Ui *ui, const char *name);
// Stops the pointer from reaching what is under it.
void ui_block(Ui *ui, const char *name, Rect rect);
// Blocks the whole window and keeps Tab within the current layer. Returns whether it was pressed.
bool ui_modal(Ui *ui, const char *name);
// Whether the pointer is over `rect`, and not over a higher layer.
bool ui_pointer_in(const Ui *ui, Rect rect);

// Between these, everything is laid out in units `scale` times as large: the window and the pointer too.
typedef struct {
    double scale;
    size_t first_control;
    Rect window;
    Vec2 pointer, press_point;
    DrawState state;
} UiZoom;
UiZoom ui_zoom_begin(Ui *ui, double scale);
void ui_zoom_end(Ui *ui, const UiZoom *zoom);

void ui_focus(Ui *ui, ControlId id);
// Takes the keyboard from a field without handing its text over, for when that text has been overtaken.
void ui_abandon_field(Ui *ui);
// Whether a gesture is under way: a field has the keyboard, or the pointer holds a control.
bool ui_in_gesture(const Ui *ui);
// Takes the pass's event if it is this key, with exactly these modifiers.
bool ui_take_key(Ui *ui, KeyCode key, unsigned modifiers);
// Whether this lower-case letter is held, and was not pressed in a field or as a shortcut.
bool ui_letter_is_down(const Ui *ui, char letter);
// Takes an arrow key as a direction, ten times as long with Shift.
Vec2 ui_take_arrows(Ui *ui);
// Takes the wheel, if it turned over `rect`, as units to scroll down.
double ui_take_wheel(Ui *ui, Rect rect);

// Follows `target` smoothly, and asks for frames until it is there. At first sight it is there already.
double ui_animate(Ui *ui, const char *name, double target);
void ui_wake_in(Ui *ui, double seconds);
void ui_copy(Ui *ui, const char *text, size_t length);

// The control whose tip is due, or NULL. Call it after all controls.
const Control *ui_due_tip(Ui *ui);
