// The curves of an imported file, to pick from.
#pragma once

#include "app/dialogs/import_task.h"
#include "widgets/stage.h"

enum { PICKER_THUMBNAILS = 128 };

// Zero is empty.
typedef struct {
    ImportTask task;
    Import import;
    ImportOptions options; // that it was read with
    Text failure;          // why there are no curves, once that is known
    Text ambiguous_number; // that the file was first refused for
    size_t note_count;
    bool shows_notes; // in place of the curves
    Text filter;
    ARRAY_OF(size_t) shown; // the curves that the filter lets through
    struct {
        size_t of; // the curve's place, plus 1
        Outline outline;
    } thumbnails[PICKER_THUMBNAILS];
    int chosen;
    double scroll, notes_scroll;
} Picker;

// Takes over `import`, the result of its task. Cards that were picked from an earlier reading follow it.
void picker_show(Picker *picker, const Stage *stage, Import *import);
// Whether there is a choice to make: several curves, something skipped, or units that want normalising.
bool picker_is_needed(const Picker *picker);
// Adds one of its curves as a card, with its name and duration.
void picker_take(const Picker *picker, const Stage *stage, size_t index);
// The notes, a line or a few each, with a scroll bar.
void picker_draw_notes(Picker *picker, Ui *ui, Rect view);
double picker_notes_height(const Picker *picker, Ui *ui, double width);
// The two readings of the ambiguous number, cut off the right of `row`. A choice starts the task again.
void picker_draw_decimals(Picker *picker, Ui *ui, Rect *row);
// Returns whether the user is done.
bool picker_draw(Picker *picker, const Stage *stage, Rect area);
void picker_free(Picker *picker);
