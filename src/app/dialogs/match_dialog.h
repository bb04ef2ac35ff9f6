// Matching a recording, a table or a gesture (docs/match.md): what was measured, beside the curves that fit
// it.
#pragma once

#include "app/request.h"
#include "match/match.h"
#include "ui/ui.h"

typedef enum { SOURCE_RECORDING, SOURCE_TABLE, SOURCE_GESTURE } MatchSource;

// A drag of the puck. Its places are in units from the middle of the pad.
typedef struct {
    ARRAY_OF(double) times;
    ARRAY_OF(Vec2) places;
    double began;
} Gesture;

// Zero is closed.
typedef struct {
    bool is_open;
    MatchSource source;
    Text path;
    Request *reading;    // while the host reads the recording
    Recording recording; // with no frames until then
    double from, to;     // the trim, in seconds
    double length;       // of the file, once it is known
    Rect box;            // in the file's pixels; or empty
    Gesture gesture;

    bool has_job;
    MatchJob job;
    size_t property;                 // the one on show
    int chosen[MATCH_MOST_MEASURES]; // for each, the place of the candidate that plays
    char taken[MATCH_MOST_MEASURES]; // and the card that was made from it, or 0

    double time; // of the playback, in the source's seconds
    bool is_paused, is_slow;
    Image *still; // the frame on show
    const FrameTile *const *still_tiles;
    uint64_t stills_made;
} MatchView;

void match_ask_for_file(App *app);
// A recording, or a table.
void match_open(App *app, const char *path);
void match_perform(App *app);
// At each step: goes on with the work for a few milliseconds, and frees the view once it is closed.
void match_work(App *app);
void match_dialog(App *app);
// For a screen reader: the best candidates, or why there are none.
void match_words(const MatchView *view, Text *words);
void match_view_free(MatchView *view);

// For the dialog's other files.
// Reads the recording again, after its trim has changed.
void match_read(App *app);
// Starts afresh on the recording that has been read, or on the gesture.
void match_restart(MatchView *view);
bool match_is_done(const MatchView *view);
// match_source.c
void match_draw_recording(App *app, Rect area, Color color);
void match_draw_pad(App *app, Rect area, Color color);
// match_results.c. Returns the place of the candidate that was clicked, or -1.
int match_draw_results(App *app, Rect area, Color color);
