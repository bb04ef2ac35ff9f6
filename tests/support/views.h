// For walking everything that a scene can show.
#pragma once

#include "doc/scene.h"

// The setting that picks what it shows, or NULL.
static inline const Setting *view_setting(const Scene *scene) {
    const Setting *view = scene_setting(scene, "view");
    return view ? view : scene_setting(scene, "specimen");
}

static inline int view_count(const Scene *scene) {
    return view_setting(scene) ? setting_choice_count(view_setting(scene)) : 1;
}

static inline void show_view(Slide *slide, const Scene *scene, int view) {
    slide->scene = scene;
    if (view_setting(scene))
        slide_set_setting(slide, view_setting(scene), view);
}
