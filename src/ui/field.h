// Text fields.
#pragma once

#include "ui/controls.h"

typedef struct {
    const char *tip;
    const char *placeholder;
    Font font;
    double size; // 0 for that of body text
    Align align; // while it is not being edited
    Icon icon;
    bool is_bare;     // no box until it is hovered or edited
    bool is_dim;      // until it is edited
    bool selects_all; // on a click too, not only when reached by keyboard
    bool is_number; // so it selects all, Escape cancels it, and a command's key or quitting finishes it first
    bool takes_enter;       // with several lines: as a line break; otherwise that takes Shift+Enter
    bool passes_escape;     // so that it closes the dialog around it too
    double grows_to;        // while edited it floats, and widens up to this to show its text
    const Span *fault;      // to underline
    const int *fault_lines; // with several lines: those to mark, from 1, ended by 0
} FieldOptions;

typedef struct {
    const char *text; // as it now stands; good until the next field is drawn
    Rect box;
    bool is_editing;
    bool changed;
    bool finished;  // the keyboard has left it
    bool submitted; // by Enter
} FieldResult;

// Of one line. `text` is what it shows until it is edited.
FieldResult ui_field(Ui *ui, const char *name, Rect rect, const char *text, const FieldOptions *options);
bool ui_field_is_editing(const Ui *ui, const char *name);

// Of several lines, wrapped to its width, and with only the tip, the placeholder, the font, `takes_enter` and
// `fault_lines`. `scroll` is the caller's to keep.
FieldResult ui_text_area(Ui *ui, const char *name, Rect rect, const char *text, double *scroll,
                         const FieldOptions *options);
