#include "scenes/scene.h"

#include <string.h>

static const Scene *const SCENES[] = {
    &PLAYGROUND_SCENE, &EDIT_SCENE,  &PREVIEW_SCENE,    &SMOOTHING_SCENE, &TRANSITIONS_SCENE,
    &PATHS_SCENE,      &RANGE_SCENE, &SUSPENSION_SCENE, &DRIVE_SCENE,     &PARTICLES_SCENE,
};

Timing slide_timing(const Slide *slide, const double *settings) {
    (void)settings;
    return (Timing){slide->duration, slide->repeat, REST_SECONDS};
}

int scene_count(void) {
    return COUNT_OF(SCENES);
}

const Scene *scene_at(int index) {
    return SCENES[index];
}

int scene_find(const char *name) {
    for (int i = 0; i < scene_count(); i++)
        if (text_is_word(name, strlen(name), SCENES[i]->name))
            return i;
    return -1;
}

int scene_setting(const Scene *scene, const char *name) {
    for (int i = 0; i < scene->setting_count; i++)
        if (strcmp(scene->settings[i].name, name) == 0)
            return i;
    return -1;
}

const SceneAction *scene_action(const Scene *scene, const char *name) {
    for (int i = 0; i < MAX_ACTIONS && scene->actions[i].name; i++)
        if (strcmp(scene->actions[i].name, name) == 0)
            return &scene->actions[i];
    return NULL;
}

Slide scenes_default_slide(void) {
    Slide slide = slide_empty();
    for (int scene = 0; scene < scene_count(); scene++)
        for (int i = 0; i < SCENES[scene]->setting_count; i++)
            slide.settings[scene][i] = SCENES[scene]->settings[i].fallback;
    for (int scene = 0; scene < scene_count(); scene++)
        for (int i = 0; i < SCENES[scene]->setting_count; i++)
            slide.tabs[scene] |= (uint64_t)SCENES[scene]->settings[i].is_tab << i;
    return slide;
}
