#include "doc/scene.h"

#include "doc/steps.h"

#include <string.h>

static ARRAY_OF(const Scene *) registered;

static int built_in_count(void) {
    int count = 0;
    while (BUILT_IN_SCENES[count])
        count++;
    return count;
}

void scene_register(const Scene *scene) {
    ARRAY_PUSH(registered, scene); // NOLINT(bugprone-sizeof-expression): pointers
}

int scene_count(void) {
    return built_in_count() + (int)registered.count;
}

const Scene *scene_at(int index) {
    return index < built_in_count() ? BUILT_IN_SCENES[index] : registered.items[index - built_in_count()];
}

const Scene *scene_find(const char *name) {
    for (int i = 0; i < scene_count(); i++)
        if (text_is_word(name, strlen(name), scene_at(i)->name))
            return scene_at(i);
    return NULL;
}

const Setting *scene_setting(const Scene *scene, const char *name) {
    for (int i = 0; i < scene->setting_count; i++)
        if (strcmp(scene->settings[i].name, name) == 0)
            return &scene->settings[i];
    return NULL;
}

const SceneKey *scene_key(const Scene *scene, const char *name) {
    for (int i = 0; i < MAX_SCENE_KEYS && scene->keys[i].name; i++)
        if (strcmp(scene->keys[i].name, name) == 0)
            return &scene->keys[i];
    return NULL;
}

Timing slide_timing(const Slide *slide) {
    return slide->scene->timing ? slide->scene->timing(slide)
                                : (Timing){slide_duration_of(slide, 0), slide->repeat, REST_SECONDS};
}

bool slide_has_demo(const Slide *slide) {
    return !slide->scene->is_empty || !slide->scene->is_empty(slide);
}

bool slide_is_title_page(const Slide *slide) {
    return slide->words[WORDS_TITLE] && !slide_has_demo(slide) && !slide_has_body(slide) && !slide->goal;
}
