// The catalogue sidebar: thumbnails by group, and one field that searches them, takes a formula, or finds a
// command.
#pragma once

#include "app/shell/trial.h"

enum { CATALOGUE_MOST_COMMANDS = 96 };

typedef struct {
    const char *name, *label;
    Chord chord;
} CatalogueCommand;

// What the query is as a curve, worked out when it or the cards change.
typedef struct {
    uint64_t revision; // of the cards and the kept curves together
    bool is_stale;
    bool is_curve;
    Translation translation;
    Outline outline;
    ARRAY_OF(size_t) matches; // places in the gallery, best first
    bool is_named;            // the best match is exactly what was typed
} Reading;

// Zero is how it starts.
typedef struct {
    Text query;
    Reading reading;
    Translation kept;         // for a thumbnail
    uint64_t kept_awaited_in; // the last pass in which that was not ready
    int chosen;               // the item that the keyboard is on
    bool is_pointing;         // in a trial, the pointer made that choice
    double scroll;
    const GalleryItem *playing;
    double playing_since;
    bool can_dock, is_docked, is_drawer_open;
    bool is_trying; // the drawer tries curves on the focused motion, where otherwise it adds them
    TrialCurve trial;
} CatalogueView;

// Draws on a panel that is already there. Returns the name of a command that was picked, or NULL.
const char *catalogue_panel(CatalogueView *view, const Stage *stage, Gallery *gallery,
                            const CatalogueCommand *commands, int command_count, Rect panel);
void catalogue_begin_search(CatalogueView *view, Ui *ui);
void catalogue_begin_trying(CatalogueView *view, Ui *ui);
void catalogue_free(CatalogueView *view);
