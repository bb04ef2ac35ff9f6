// A curve slot: a scene's curve setting, which takes any card, preset or typed text. `index` is the
// setting's.
#pragma once

#include "widgets/chart.h"

// Good for the rest of the pass, whatever is edited meanwhile.
const SlotCurve *slot_curve(const Stage *stage, int index);
// The last that compiled. Of a card it is the card's own, so that the card is what is edited.
const char *slot_good_text(const Stage *stage, const SlotCurve *slot);
// Of slot_drawn().
double slot_value(const Stage *stage, int index, double share);
// Its card's, or else one that goes by `index`.
Color slot_color(const Stage *stage, int index);
// Whether one of the scene's first `count` settings, or a card, has changed since `seen` was last given.
bool settings_have_changed(const Stage *stage, int count, uint64_t *seen);

// Its badge, its text in a field named "name:text", and a menu of the cards and presets named "name".
void slot_row(const Stage *stage, int index, Rect row);
// The width at which that shows its text whole.
double slot_row_width(const Stage *stage, int index);
// The row where it fits, and otherwise a menu of the presets by name, PRESET_MENU wide.
void slot_row_or_menu(const Stage *stage, int index, Rect row);
enum { PRESET_MENU = 124 };

typedef struct {
    double at;      // the input, for the live dot; NaN for no dot
    bool is_signed; // it is used on -1..1, so its mirror image is drawn too
    bool is_idle;   // not in use just now
    double span;    // the input that 1 stands for, which numbers the axes of a large graph; 0 for no numbers
    const char *unit; // of `span`
} SlotUse;

// Where the curve's 0..1 lies when it is graphed in `frame`.
Chart slot_chart(const Stage *stage, int index, Rect frame, bool is_signed);
// The curve alone.
void slot_draw(const Stage *stage, int index, const Chart *chart, SlotUse use);
// Dragging one rewrites the slot, or the card that it holds.
void slot_handles(const Stage *stage, int index, const Chart *chart);
void slot_dot(const Stage *stage, int index, const Chart *chart, SlotUse use);
// Values to the left of the frame, and inputs below it.
void slot_draw_axes(Ui *ui, const Chart *chart, SlotUse use);
// All three on a grid, with room left inside `box` for the handles.
void slot_graph(const Stage *stage, int index, Rect box, SlotUse use);
// In a panel of its own. `note` says what its input is.
void slot_panel(const Stage *stage, int index, Rect panel, const char *note, SlotUse use);
