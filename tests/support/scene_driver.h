// What the tests of scenes need beyond the driver: what is on screen, and setting a slide up.
#pragma once

#include "support/driver.h"

const Scene *shown_scene(const Driver *d);
// These set the slide up as a document would, and run no frame.
void set_scene(Driver *d, const char *name);
void set_view(Driver *d, const Scene *scene, int view);
void set_setting_at(Driver *d, int index, double value);
void set_words(Driver *d, const char *title, const char *caption);

// What the last frame drew, under any menu or dialog.
const DrawCommands *drawn_scene(const Driver *d);
Color card_color(const Driver *d, char letter);
// The value that the card's graph has at this share of its time.
double graphed_value(const Driver *d, char letter, double share);
double played_share(const Driver *d);
Rect window_rect(const Driver *d);
// Seconds until the app wants another frame; infinite when it is idle.
double next_frame_in(const Driver *d);
// A control's name, good until the next frame has run.
#define control_name(d, ...) ui_format(&(d)->app->ui, __VA_ARGS__)
