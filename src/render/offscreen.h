// Draw lists to pixels or to SVG.
#pragma once

#include "render/renderer.h"

// Three bytes a pixel, top row first. Release `pixels` with free().
typedef struct {
    int width, height;
    uint8_t *pixels;
} Picture;

// A new size loses the pixels.
void picture_resize(Picture *picture, int width, int height);
// Through a framebuffer, in the renderer's context, which must be current. `picture` is zero, or one to draw
// over, or NULL to read nothing back.
bool picture_draw(Renderer *renderer, const DrawList *list, Picture *picture, Error *error);
// Appends the file's bytes. Text stays text, and a swarm is left as its background. `title` is for screen
// readers.
void draw_list_to_svg(const DrawList *list, const char *title, Text *svg);

// A place to draw pictures, with or without a window. Each host implements it.
typedef struct Offscreen Offscreen;

// It leaves an open window's OpenGL context as it was.
Offscreen *offscreen_open(Fonts *fonts, Error *error);
void offscreen_close(Offscreen *offscreen);
bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error);
