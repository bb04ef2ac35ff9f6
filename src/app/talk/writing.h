// Writing a slide: the bar that goes through its steps, and the body's text beside the slide that it makes.
#pragma once

#include "app/request.h"
#include "player/playback.h"

enum { STEP_BAR_HEIGHT = 36 };

// Zero is how it starts.
typedef struct {
    bool is_open;
    double body_scroll, replacement_scroll, hints_scroll;
    const Scene *scene_aside; // that the slide had before it became words alone
    Playback preview;
    Slide previewed; // as it was handed to the preview
    uint64_t previewed_visit, pictures_revision;
    const char *warning; // that its words do not fit; may be NULL
} Writing;

// Whether the body's editor is on show in place of the scene.
bool writing_is_shown(const App *app);
void writing_toggle(App *app);
void writing_draw(App *app, Rect area);
void writing_free(Writing *writing);

// step_bar.c
void step_bar_draw(App *app, Rect bar);

// slide_edits.c
void steps_show(App *app, size_t step);
void steps_add(App *app);
void steps_remove(App *app);
void steps_next(App *app);
void steps_previous(App *app);
