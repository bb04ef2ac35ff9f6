// A view declares its controls once, between panel_begin() and panel_end(). The window gets them as a side
// panel. A slide gets one row, with only the items marked for it and no headings, notes or figures.
#pragma once

#include "widgets/slot.h"

typedef enum { WINDOW_ONLY, ALSO_ON_SLIDE, SLIDE_ONLY } Placement;
typedef enum { ROW_MIDDLE, ROW_START, ROW_END } RowPosition;

// A setting's standard control, unless `number` or `draw` is given.
typedef struct {
    int setting;
    Placement placement;
    RowPosition position; // on a slide
    double width;         // on a slide; 0 to work it out, or with `draw` for all that is left
    int columns;          // of buttons, for a choice with too many labels for the side panel's width
    const char *(*choice_tip)(const Stage *stage, int choice); // for each of those buttons; may be NULL
    const Setting *number; // a derived number, which shows `value` and calls `set` when it is changed
    double value;
    void (*set)(const Stage *stage, double value);
    void (*draw)(const Stage *stage, int setting, Rect rect);
    const char *label; // before a custom control, on a slide
} PanelItem;

enum { MOST_ROW_ITEMS = 12 };

typedef struct {
    const Stage *stage;
    Rect room; // what is still free
    bool is_row;
    PanelItem items[MOST_ROW_ITEMS]; // a row's, which are laid out together at the end
    int count;
    Rect second_line; // of a row on a narrow stage
} ControlPanel;

// Cuts the panel off `area`, and draws its background.
ControlPanel panel_begin(const Stage *stage, Rect *area);
void panel_end(ControlPanel *panel);
// Ends it, and fills the rest of a slide's row with the first of `texts` that fits. They end with NULL.
void panel_end_with_summary(ControlPanel *panel, TextStyle style, const char *const *texts);

void panel_item(ControlPanel *panel, PanelItem item);
void panel_setting(ControlPanel *panel, int setting, Placement placement);
// Two switches that share a row of the side panel, with no gap under it.
void panel_pair(ControlPanel *panel, int left, int right, Placement placement);

// The rest are for the window only. Those that return a bool say whether they are shown.

// Cuts the tabs of the choice `setting`, with a caption, off the top of `area`. The choice `extra`, unless it
// is 0, goes at their right. Time restarts with a new view.
void panel_tabs(const ControlPanel *panel, int setting, int extra, const char *caption, Rect *area);
bool panel_heading(ControlPanel *panel, const char *text);
bool panel_row(ControlPanel *panel, Rect *row);
void panel_gap(ControlPanel *panel, double height);
void panel_note(ControlPanel *panel, const char *text);
// A dim name with a figure opposite it.
void panel_figure(ControlPanel *panel, const char *name, const char *figure);
// A curve setting: its label as a heading, its row, and its graph if `graph_height` is enough for one.
void panel_curve(ControlPanel *panel, int setting, double graph_height, SlotUse use);

// The extra space between rows in a tall window.
double panel_spacing(const Stage *stage);

// setting_controls.c: the control that a setting's declaration calls for.
// For the scene's setting at `index`. A number's width is the least that it can do with.
double setting_width(const Stage *stage, int index);
void setting_control(const Stage *stage, int index, Rect rect);
// A choice as a menu, where its labels would not fit in a row. Its button shows the one chosen.
void setting_menu(const Stage *stage, int index, Rect rect);
// Cut their own width off one end of `row`.
void setting_left(const Stage *stage, int index, Rect *row);
void setting_right(const Stage *stage, int index, Rect *row);

// Its label, a slider if there is room for one, and an exact field, named "name", "name:slider" and
// "name:field". The label can be dragged too. A value out of range gets a notice. Returns whether it was set.
bool number_control(const Stage *stage, const Setting *setting, Rect rect, double *value);
// The same, lined up with the rows above and below it.
bool number_row(const Stage *stage, const Setting *setting, Rect rect, double *value);
// The field alone, showing `shown`.
bool number_field(const Stage *stage, const Setting *setting, Rect box, const char *shown, double *value);
// With no slider.
double number_control_width(const Stage *stage, const Setting *setting);
