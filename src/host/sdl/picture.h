// Draw lists to pixels with no display, and pixels to PNG.
#pragma once

#include "host/sdl/fonts.h"

// Three bytes a pixel, top row first. Release `pixels` with free().
typedef struct {
    int width, height;
    uint8_t *pixels;
} Picture;

typedef struct Offscreen Offscreen;

// It has an OpenGL context of its own, and leaves that of an open window as it was.
Offscreen *offscreen_open(Fonts *fonts, Error *error);
void offscreen_close(Offscreen *offscreen);
bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error);

// Appends the file's bytes.
bool picture_to_png(const Picture *picture, Text *png, Error *error);
