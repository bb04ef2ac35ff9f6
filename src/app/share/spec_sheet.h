// The document's set of motions as a sheet for developers: each with its graph, its specimen, and its code to
// copy. It takes the whole window.
#pragma once

#include "doc/motion_set.h"
#include "ui/ui.h"

typedef struct App App;

// Zero is how it starts.
typedef struct {
    bool is_open;
    MotionSet set;
    Tracing *outlines; // one a motion, traced when it first comes into view
    Task gathering, copying;
    bool is_gathered, is_whole;
    const ExportTarget *copy_target; // until the copy is made; otherwise NULL
    size_t copied;                   // the motion's place, plus 1; 0 for the whole set
    Error error;
    double scroll, height, seconds;
    ControlId followed; // the button that Tab last brought into view
} SpecSheet;

// Whether a shared page of it opens on the sheet: it has named motions, and no slide has a title, a
// caption or a body.
bool document_is_set(const Document *document);
void spec_sheet_open(App *app);
// Pixels a unit.
double spec_sheet_scale(const App *app, double width, double density);
void spec_sheet_draw(App *app);
// For a screen reader.
void spec_sheet_words(const SpecSheet *sheet, Text *words);
void spec_sheet_free(SpecSheet *sheet);
