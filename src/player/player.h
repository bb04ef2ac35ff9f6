// Plays one slide: it holds the playhead, the compiled curves and the scenes' views, and draws into a Ui.
// It knows nothing of documents, undo or windows.
#pragma once

#include "body/picture_store.h"
#include "exercise/exercise.h"
#include "widgets/export_view.h"

// What scenes share that belongs to no slide: the notice, the export, the kept curves and the catalogue.
// Zero is empty.
typedef struct {
    Notice notice;
    const char *wanted_command; // by a scene, until the app runs it
    bool has_talk;
    ExportView export;
    Machine machine;
    Pacer *pacer;                 // borrowed; NULL does all work at once
    const PictureStore *pictures; // borrowed; may be NULL
    Kept kept;
    Gallery gallery; // the kept curves, then the catalogue
    Arena gallery_arena;
    uint64_t gallery_revision; // of the kept curves that it holds
} Toolbox;

void toolbox_free(Toolbox *tools);

// After a stall (a dragged window, sleep) motion carries on from where it was. In seconds.
#define LONGEST_FRAME 0.25

// In units: a slide's scene that has less width than this stacks its panels.
enum { NARROW_SCENE = 640 };

// What is kept for a scene that has been on show since the slide came.
typedef struct {
    const Scene *scene;
    void *view;
    double *settings; // all of them, for the stage
    SlotCurve *slots;
    int last_tab;
} SceneState;

// What the last step is still bringing in. See player/stepping.h.
typedef struct {
    bool is_under_way, has_new_scene;
    double began;
    size_t from_step;
    Text curves[MAX_CARDS]; // by letter: what each card morphs from, or empty
} StepArrival;

// The three pointers are borrowed. The rest starts as zero.
typedef struct {
    Ui *ui;
    Slide *slide;
    Toolbox *tools;

    Playhead playhead;
    const Scene *running_scene; // the one that the playhead was started for
    ValueScale scale;
    Cards cards;
    ARRAY_OF(SceneState) scenes;
    StepArrival arrival;
    Exercise exercise;
    BodyView *body;                         // NULL until a body is shown
    bool shows_controls;                    // even on a slide that hides them
    bool keeps_replaced;                    // blocks of the body, above those that would take their place
    bool body_overflows, caption_overflows; // when the slide was last drawn, even at the smallest size
    int unrevealed;                         // the rest as in Stage
    double loop_seconds;
    bool is_mixing, is_recorded, is_figure;
} Player;

// Starts the views, the caches and the clock afresh, for another slide.
void player_restart(Player *player);
// At the start of each pass: follows changes to the slide.
void player_refresh(Player *player);
// Plays on by this much at once, however long.
void player_skip(Player *player, double seconds);
// Seconds in: the moment that a still picture of it shows by default, which is its `at` if it has one.
double slide_still_time(const Slide *slide);
// Pauses at the moment that a still picture would show.
void player_pause_at_still(Player *player);

Stage player_stage(Player *player);
// The view of the scene on show.
void *player_view(Player *player);
void player_draw_scene(Player *player, Rect area);
void player_free(Player *player);
