// For a slide of words alone. It has no tab: it is chosen where the body is written.
#include "doc/scene.h"

static bool is_empty(const Slide *slide) {
    (void)slide;
    return true;
}

static void draw(const Stage *stage, void *view, Rect area) {
    (void)stage;
    (void)view;
    (void)area;
}

const Scene NO_SCENE = {.name = "none",
                        .title = "Words alone",
                        .tip = "A slide with no demo",
                        .is_empty = is_empty,
                        .view_size = 1,
                        .draw = draw};
