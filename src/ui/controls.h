// The standard controls. Each shows hover, press and focus, and works by pointer and by keyboard.
#pragma once

#include "ui/label.h"

// Icons drawn as geometry, so that they are sharp at any scale and need no font.
typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP_BACK,
    ICON_STEP_FORWARD,
    ICON_RESTART,
    ICON_UNDO,
    ICON_REDO,
    ICON_CLOSE,
    ICON_PLUS,
    ICON_CHECK,
    ICON_DOWN,
    ICON_SEARCH,
    ICON_SIDEBAR,
    ICON_FOLDER,
    ICON_THEME,
    ICON_DUPLICATE,
    ICON_BIN
} Icon;

// About 14 units across.
void draw_icon(DrawList *list, Icon icon, Vec2 centre, Color color);

typedef enum { BUTTON_RAISED, BUTTON_QUIET, BUTTON_PRIMARY } ButtonLook;

typedef struct {
    const char *text;
    Icon icon;       // before the text
    bool opens_menu; // a chevron after it
    const char *tip;
    ButtonLook look;
    bool is_current; // a tab that is showing
    bool is_disabled;
    bool is_round;
    bool is_small; // its text, for a crowded grid
} Button;

double button_width(const Ui *ui, const Button *button);
bool ui_button(Ui *ui, const char *name, Rect rect, const Button *button);
// Cut their own width and a small gap off one end of `row`, and centre themselves in its height.
bool ui_button_left(Ui *ui, const char *name, Rect *row, const Button *button);
bool ui_button_right(Ui *ui, const char *name, Rect *row, const Button *button);

typedef struct {
    const char *text;
    const char *detail; // dim, on the right: its key, say. May be NULL
    bool is_checked;
    bool starts_group;
    bool stays_open;     // the menu does, so that several can be ticked
    const char *heading; // of a column that it starts. If any item has one, the first must
} MenuItem;

// A button that opens a list. Returns the item chosen in this pass, or -1. Each item is a control named
// "name:text".
int ui_menu(Ui *ui, const char *name, Rect rect, Button button, const MenuItem *items, int count);

// One of a few, or with -1 none of them. `labels` ends with NULL; each choice is a control named
// "name:label".
double segments_width(const Ui *ui, const char *const *labels);
int ui_segments(Ui *ui, const char *name, Rect rect, const char *const *labels, int chosen, const char *tip);

double switch_width(const Ui *ui, const char *text);
bool ui_switch(Ui *ui, const char *name, Rect rect, const char *text, bool is_on, const char *tip);

// Changes `share`, within 0..1, and returns whether the user is moving it. An arrow key moves `key_step`, or
// 0.01.
bool ui_slider(Ui *ui, const char *name, Rect rect, double *share, const char *tip, double key_step);
// Where a slider in `rect` has its knob.
double slider_x(Rect rect, double share);

// Wheel and scroll bar for content of this height in `view`. Keeps `offset` in range; the bar sits just right
// of the view.
void ui_scroll(Ui *ui, const char *name, Rect view, double content_height, double *offset);
// Changes `offset` as little as possible to show the content from `top` to `bottom`.
void scroll_to_show(double view_height, double top, double bottom, double *offset);

// A colour as hovering and pressing change it.
Color touch_color(const Ui *ui, Touch touch, Color resting);
void draw_focus(Ui *ui, Touch touch, Rect rect, double radius);
// A panel that floats over others.
void draw_floating(Ui *ui, Rect rect, double radius, Color fill);
// Draws a panel, and returns its inside.
Rect ui_panel(Ui *ui, Rect rect, double inset_x, double inset_y);
// Draws a panel with its heading. Returns the rest of the heading's row, and leaves the inside in `rect`.
Rect ui_titled_panel(Ui *ui, Rect *rect, const char *title);
// Dim, on the right of a panel's header, if there is room for it.
void header_note(Ui *ui, Rect header, const char *text);
// A warning across the top of `view`.
void draw_warning(Ui *ui, Rect view, const char *text);
// `keys` may be NULL.
void draw_tooltip(Ui *ui, Rect about, const char *text, const char *keys);
