// A scene is a plug-in: it declares its name, settings, keys and the size of its view, and nothing outside
// its folder knows its types. This is what the rest of the program knows of one.
#pragma once

#include "base/geometry.h"
#include "doc/slide.h"

typedef struct Stage Stage;
struct Choreography;

// A command that a scene adds. Scenes may share one, by giving it the same name, label and key.
typedef struct {
    const char *name, *label;
    unsigned char key;
    void (*run)(const Stage *stage); // NULL to cycle the setting of this name
} SceneKey;

// A figure that a goal can ask the learner to reach. It follows from the slide alone, and not from the
// playhead.
typedef struct {
    const char *name, *label; // the label starts a sentence
    const char *unit;         // "%" for a share; may be empty
    double (*measure)(const Stage *stage);
} ReadOut;

enum { MAX_SCENE_KEYS = 6 };

#define NEXT_VIEW_KEY                                                                                        \
    { "view", "Next view of the scene", 'v' }

struct Scene {
    const char *name, *title, *tip;
    unsigned char key; // that shows it; 0 for none, and then it has no tab
    bool is_example;   // listed in the Examples menu, and not as a tab
    const Setting *settings;
    int setting_count;
    SceneKey keys[MAX_SCENE_KEYS];
    const ReadOut *read_outs; // ends with a NULL name; may be NULL
    bool shows_cards;         // so the commands that work on cards apply
    bool shows_artwork;       // so a picture that is dropped on it becomes that
    bool svg_shows_graphs;    // an SVG of it holds the cards' graphs instead of the scene
    bool docks_catalogue;     // beside it; otherwise the catalogue is a drawer
    bool has_duration; // its timing is the slide's duration and repeat, which the transport then offers
    bool plays_focus;  // alone, so that duration is the focused card's
    double still_time; // seconds in: the moment that a still picture shows by default
    Timing (*timing)(const Slide *slide); // NULL to play the cards over the slide's duration
    bool (*is_empty)(const Slide *slide); // whether it would show nothing; may be NULL
    // For exports: fills in all but the curves of the choreography that it shows, and returns the setting
    // that has its curve, or NULL if it shows none just now. May be NULL.
    const Setting *(*choreograph)(const Slide *slide, struct Choreography *choreography);

    // The view is what the scene remembers between frames, other than the document. It starts as zeros.
    size_t view_size;
    void (*draw)(const Stage *stage, void *view, Rect area);
    void (*release)(void *view); // what the view holds on the heap; may be NULL
};

// Listed in scenes/table.c, and ended by NULL. The first is a new slide's.
extern const Scene *const BUILT_IN_SCENES[];

// Adds one after those.
void scene_register(const Scene *scene);
int scene_count(void);
const Scene *scene_at(int index);
// Each returns NULL if there is none of that name.
const Scene *scene_find(const char *name);
const Setting *scene_setting(const Scene *scene, const char *name);
const SceneKey *scene_key(const Scene *scene, const char *name);

Timing slide_timing(const Slide *slide);
// Whether its scene would show anything.
bool slide_has_demo(const Slide *slide);
// Whether it has a title, but no demo, body or goal.
bool slide_is_title_page(const Slide *slide);
