// The focused curve as an export, worked out again only when something that it depends on changes.
#pragma once

#include "curve/outline.h"
#include "formats/export.h"
#include "widgets/stage.h"

// Zero is CSS at the default tolerance.
struct ExportView {
    size_t target;
    double tolerance;
    Text name;
    bool takes_all; // every card, where the target holds several

    uint64_t made_from;
    double made_at;
    bool is_made;
    Export export;
    Error error;     // if it is not
    Outline outline; // of what the target will play

    ARRAY_OF(size_t) line_starts; // of the text, wrapped at `columns`
    size_t columns;
    double scroll;
    bool is_covered; // by a dialog, which may show these same controls
    bool wants_save; // a request to the app
};

// The first, if there is none of that name.
size_t export_target_place(const char *name);
const ExportTarget *export_view_target(const ExportView *view);
// Brings the stage's export up to date. Under a drag it does so only a few times a second.
ExportView *export_view_refresh(const Stage *stage);
void export_view_free(ExportView *view);
// Puts it on the clipboard, and says so, or says why not.
void export_view_copy(const Stage *stage);

// The text in a well, then the verdict, then Copy and Save.
void export_text_and_buttons(const Stage *stage, Rect area);
// The same under a choice of targets, for a narrow column.
void export_compact(const Stage *stage, Rect area);
