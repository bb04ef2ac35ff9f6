// The curves of an imported file, to pick from.
#pragma once

#include "formats/import.h"
#include "widgets/stage.h"

enum { PICKER_THUMBNAILS = 128 };

// Zero is empty.
typedef struct {
    Text name, bytes; // of the file, kept so that it can be read again normalised
    Import import;
    bool normalizes;
    Text filter;
    ARRAY_OF(size_t) shown; // the curves that the filter lets through
    struct {
        size_t of; // the curve's place, plus 1
        Outline outline;
    } thumbnails[PICKER_THUMBNAILS];
    int chosen;
    double scroll;
} Picker;

// Takes over `bytes`. Leaves both as they were on failure.
bool picker_open(Picker *picker, const char *name, Text *bytes, Error *error);
// Whether there is a choice to make: several curves, something skipped, or units that want normalising.
bool picker_is_needed(const Picker *picker);
// Adds one of its curves as a card, with its duration.
void picker_take(const Picker *picker, const Stage *stage, size_t index);
// Returns whether the user is done.
bool picker_draw(Picker *picker, const Stage *stage, Rect area);
void picker_free(Picker *picker);
