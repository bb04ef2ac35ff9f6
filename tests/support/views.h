// For walking everything that a scene can show.
#pragma once

#include "scenes/scene.h"

// The place of the setting that picks what it shows, or -1.
static inline int view_setting(const Scene *scene) {
    const int view = scene_setting(scene, "view");
    return view >= 0 ? view : scene_setting(scene, "specimen");
}

static inline int view_count(const Scene *scene) {
    const int setting = view_setting(scene);
    return setting < 0 ? 1 : setting_choice_count(&scene->settings[setting]);
}
