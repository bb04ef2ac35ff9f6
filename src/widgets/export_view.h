// The focused motion, the whole set or the slide's choreography, as an export. It is worked out again only
// when something that it depends on changes.
#pragma once

#include "doc/history.h"
#include "formats/export.h"
#include "widgets/choreography_export.h"
#include "widgets/stage.h"

typedef struct {
    size_t start;
    int indent; // in columns, of a line that continues another; otherwise 0
} WrappedLine;

enum { DIFFERENCE_POINTS = 400 };

// Zero is empty.
typedef struct {
    bool is_made;
    Export export;
    Error error;       // if it is not
    int unnamed_count; // of the cards that were left out of the set
    ExportedChoreography choreography;

    // For the dialog: the focused motion alone, what the target will play of it, and how far that is above
    // it.
    bool is_compared;
    Export compared;
    Outline outline;
    double differences[DIFFERENCE_POINTS];
} MadeExport;

// Zero is the focused motion, as CSS at the default tolerance.
struct ExportView {
    size_t target;
    double tolerance;
    bool takes_all;
    size_t choreography_target;
    // Until the user chooses, the choreography is taken while the scene has one of its own.
    bool has_chosen, wants_choreography;
    bool takes_choreography; // follows from those two and the slide
    const History *history;  // of the document that the set comes from; NULL for the slide alone
    // A dialog is open, and may show these same controls. It shows a whole file where the panel has a
    // snippet.
    bool is_covered;

    Task task;
    double made_at;
    bool is_waiting; // for the task: `made` is out of date, and must not be shown
    bool wants_copy; // as soon as it is made
    MadeExport made;
    size_t set_count; // of the motions in the set
    uint64_t counted_for;

    ARRAY_OF(WrappedLine) lines; // of the text, wrapped at `columns`, and one more for its end
    size_t columns;
    double scroll;
};

// The first, if there is none of that name.
size_t export_target_place(const char *name);
const ExportTarget *export_view_target(const ExportView *view);
// One list has the targets for motions, and then those for the slide's choreography if it has one.
size_t export_view_target_count(const Slide *slide);
const ExportTarget *export_view_target_at(size_t place);
// Of the group that starts there, or NULL.
const char *export_view_heading(const Slide *slide, size_t place);
size_t export_view_place(const ExportView *view);
void export_view_choose(ExportView *view, const Slide *slide, size_t place);
// Brings the stage's export up to date. Under a drag it does so only a few times a second.
ExportView *export_view_refresh(const Stage *stage);
// Each pass, so that a copy is finished even where the export is not shown.
void export_view_follow(const Stage *stage);
void export_view_free(ExportView *view);
// Puts it on the clipboard once it is made, and says so, or says why not.
void export_view_copy(const Stage *stage);
// The export's verdict, and what was left out of the set.
const char *export_view_verdict(const Stage *stage);

// "This one" or "All five", cut off the left of `row`. A choreography has no such choice.
void export_scope(const Stage *stage, Rect *row);
// The text in a well, over its verdict.
void export_text(const Stage *stage, Rect area);
// The same under a menu of targets, the scope and Copy.
void export_compact(const Stage *stage, Rect area);
