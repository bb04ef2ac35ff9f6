// What a scene and its widgets are handed for one pass.
#pragma once

#include "doc/cards.h"
#include "doc/kept.h"
#include "doc/scene.h"
#include "doc/slot_cache.h"
#include "paste/translate.h"
#include "ui/controls.h"
#include "widgets/metrics.h"

// The values that every graph and runway makes room for.
typedef struct {
    double low, high;
} ValueScale;

// A short message that shows for a while.
typedef struct {
    Text text;
    double until;
    uint64_t pass; // that it was given in
    Rect box;      // where it was put, for `layout`, and how much of any control that covered
    uint64_t layout;
    double covered;
    // After a paste that could be read in several ways: the others, for the card that has the text `pasted`.
    PasteReading readings[PASTE_MAX_OTHERS];
    size_t reading_count;
    Text pasted;
    char letter;
} Notice;

// With neither, the slide has no artwork, or its picture is on its way.
typedef struct {
    Image *image;
    const char *fault;
} ArtworkPicture;

typedef struct ExportView ExportView;

struct Stage {
    Ui *ui;
    Slide *slide;
    const Cards *cards;
    SlotCurve *slots; // by setting
    int *last_tab;    // that panel_tabs() showed, plus 1
    Playhead *playhead;
    Timing timing;
    double loop_seconds; // of the clip that it plays in, if that loops; otherwise 0
    ValueScale scale;
    const Setting *declared; // the scene's settings,
    union {
        const double *settings; // and their values
        double *settings_cache; // for stage_set() alone
    };
    Notice *notice;
    const char **wanted_command;
    Machine machine;
    Pacer *pacer; // NULL does all work at once
    ExportView *export;
    const Gallery *gallery;
    Kept *kept;
    ArtworkPicture artwork;
    bool is_presenting;
    bool has_talk;          // so menus also offer what only changes a slide
    bool is_narrow;         // on an upright phone, or beside a body
    double controls_hidden; // 1 on a slide that hides them; it eases to 0 as they come back
    bool is_recorded;       // for a clip or a picture, where nothing can be clicked
    int unrevealed;         // how many of the last cards the presenter has yet to click into view
    bool is_mixing;         // M is held
    bool is_figure;         // for print: graphs have axes, and no playhead
};

const Metrics *stage_metrics(const Stage *stage);
// Cuts a panel of this width off the right of `area`, or off its bottom if it is narrow and tall.
Rect stage_cut_beside(const Stage *stage, Rect *area, double width);
// Words that tell how the demo will end: nothing, on a slide that hides its controls.
const char *stage_hint(const Stage *stage, const char *text);
void stage_set(const Stage *stage, int index, double value);
void stage_notify(const Stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);
// Asks the app to run a row of its command table once the scene is drawn. `name` must be a literal.
void stage_run_command(const Stage *stage, const char *name);
// With eight cards, removes an unchanged sample and says so: they would leave room for only four motions.
void stage_make_room(const Stage *stage, const char *text);
// Adds a card. With eight already it replaces a sample, or else the focused one, and says so. Returns its
// letter.
char stage_select(const Stage *stage, const char *text);

// Takes the duration that came with a paste, and shows any note on how it was read.
void stage_apply_paste(const Stage *stage, const Pasted *pasted);

// An unrevealed card keeps its place, empty, so that nothing moves when it appears.
bool stage_is_revealed(const Stage *stage, char letter);
Color stage_color(const Stage *stage, char letter);
const CardCurve *stage_card(const Stage *stage, char letter);
// What it is called in My library, or NULL. `letter` may be 0.
const char *stage_kept_name(const Stage *stage, char letter);
// Where the playhead is in its lap.
double stage_seconds(const Stage *stage);
// The share of the playhead's run that a card takes: all of it, unless each races on its own clock.
double stage_span(const Stage *stage, char letter);
// How far the card has played, from 0 to 1.
double stage_share(const Stage *stage, char letter);
// The card's value at the playhead, for a picture; see card_drawn().
double stage_value(const Stage *stage, char letter);
// The same for a figure.
double stage_exact_value(const Stage *stage, char letter);

// Which end of the scale a value is clearly beyond: 1, -1, or 0 for neither.
int scale_side(ValueScale scale, double value);
// From 0 at its low end to 1 at its high end, and no further.
double scale_share(ValueScale scale, double value);

// A letter on its colour.
void draw_badge(Ui *ui, Vec2 centre, double radius, const char *letter, Color color);
void draw_card_badge(const Stage *stage, Vec2 centre, double radius, char letter);
// The cards' letters, cut off the left of `row`, to choose the focused one by. Each is a control "name-A".
void card_chooser(const Stage *stage, Rect *row, const char *name);
// For a view that shows the cards, when there are none.
#define NO_CARDS_NOTE "No curves yet. Press / to pick one."
// In place of what a task has not yet worked out.
#define WORKING_NOTE "Working it out…"
// A panel that says what is missing, and how to get a curve.
void stage_empty_state(const Stage *stage, Rect area, const char *title);
