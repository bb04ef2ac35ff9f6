// The table of scenes. A scene is a function of the stage; what it remembers between frames, other than the
// document, is its view.
#pragma once

#include "scenes/playground/playground.h"

// Zero is how each starts.
typedef struct {
    PlaygroundView playground;
} SceneViews;

typedef struct {
    const char *name, *title, *tip;
    KeyCode key;
    const Setting *settings;
    int setting_count;
    bool shows_cards;    // so it has the catalogue beside it, and a duration
    double telling_time; // seconds in: the moment that a still picture shows unless told otherwise
    Timing (*timing)(const Slide *slide, const double *settings);
    void (*draw)(const Stage *stage, SceneViews *views, Rect area);
} Scene;

extern const Scene PLAYGROUND_SCENE;

int scene_count(void);
const Scene *scene_at(int index);
// The place of the scene, or of the setting, of that name; or -1.
int scene_find(const char *name);
int scene_setting(const Scene *scene, const char *name);

// No cards, and every scene's settings at their defaults.
Slide scenes_default_slide(void);
