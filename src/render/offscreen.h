// A place to draw pictures, with or without a window. Each host implements it.
#pragma once

#include "render/picture.h"

typedef struct Offscreen Offscreen;

// It leaves an open window's OpenGL context as it was.
Offscreen *offscreen_open(Fonts *fonts, Error *error);
void offscreen_close(Offscreen *offscreen);
bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error);
