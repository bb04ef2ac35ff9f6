// The table of scenes. A scene is a function of the stage; what it remembers between frames, other than the
// document, is its view.
#pragma once

#include "scenes/drive/drive.h"
#include "scenes/edit/edit.h"
#include "scenes/particles/particles.h"
#include "scenes/paths/paths.h"
#include "scenes/playground/playground.h"
#include "scenes/preview/preview.h"
#include "scenes/range/range.h"
#include "scenes/smoothing/smoothing.h"
#include "scenes/suspension/suspension.h"
#include "scenes/transitions/transitions.h"

// Zero is how each starts.
typedef struct {
    PlaygroundView playground;
    EditView edit;
    PreviewView preview;
    SmoothingView smoothing;
    TransitionsView transitions;
    PathsView paths;
    RangeView range;
    SuspensionView suspension;
    DriveView drive;
    ParticlesView particles;
} SceneViews;

// What a command of this name does in one scene, if that is more than flipping a setting.
typedef struct {
    const char *name;
    void (*run)(const Stage *stage);
} SceneAction;

enum { MAX_ACTIONS = 4 };

typedef struct {
    const char *name, *title, *tip;
    KeyCode key;
    bool is_example; // listed in the Examples menu, and not as a tab
    const Setting *settings;
    int setting_count;
    SceneAction actions[MAX_ACTIONS];
    bool shows_cards;     // so the commands that work on cards apply
    bool docks_catalogue; // beside it; otherwise the catalogue is a drawer
    bool has_duration;    // its timing is the slide's duration and repeat, which the transport then offers
    bool plays_focus;     // alone, so that duration is the focused card's
    double telling_time;  // seconds in: the moment that a still picture shows unless told otherwise
    Timing (*timing)(const Slide *slide, const double *settings);
    void (*draw)(const Stage *stage, SceneViews *views, Rect area);
    void (*release)(SceneViews *views); // what its view holds on the heap; may be NULL
} Scene;

// The timing of a scene that just plays the cards.
Timing slide_timing(const Slide *slide, const double *settings);

extern const Scene EDIT_SCENE, PREVIEW_SCENE;
extern const Scene PLAYGROUND_SCENE, SMOOTHING_SCENE;
extern const Scene PARTICLES_SCENE;
extern const Scene TRANSITIONS_SCENE, PATHS_SCENE, RANGE_SCENE, SUSPENSION_SCENE, DRIVE_SCENE;

int scene_count(void);
const Scene *scene_at(int index);
// The place of the scene, or of the setting, of that name; or -1.
int scene_find(const char *name);
int scene_setting(const Scene *scene, const char *name);
// NULL if it has none of that name.
const SceneAction *scene_action(const Scene *scene, const char *name);

// No cards, and every scene's settings at their defaults.
Slide scenes_default_slide(void);
