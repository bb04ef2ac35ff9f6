// The document's set of motions as a sheet for developers: each with its graph, its specimen, and its code to
// copy. It takes the whole window.
#pragma once

#include "curve/outline.h"
#include "doc/motion_set.h"
#include "ui/ui.h"

typedef struct App App;

// Zero is how it starts.
typedef struct {
    bool is_open;
    MotionSet set;
    ExportSource *sources; // the set's
    Outline *outlines;     // one a motion, traced when it first comes into view
    uint64_t made_for;     // the state of the history
    bool is_whole;
    Error error;
    double scroll, height, seconds;
    ControlId followed; // the button that Tab last brought into view
} SpecSheet;

// Whether a shared page of it opens on the sheet: it has named motions, and no slide has a title or a
// caption.
bool document_is_set(const Document *document);
void spec_sheet_open(App *app);
// Pixels a unit.
double spec_sheet_scale(const App *app, double width, double density);
void spec_sheet_draw(App *app);
// For a screen reader.
void spec_sheet_words(const SpecSheet *sheet, Text *words);
void spec_sheet_free(SpecSheet *sheet);
