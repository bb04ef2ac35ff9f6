// Pixels to a PNG file. Both append its bytes.
#pragma once

#include "ui/image.h"

// Three bytes a pixel, top row first.
void rgb_to_png(const uint8_t *pixels, int width, int height, Text *png);
void bitmap_to_png(const Bitmap *bitmap, Text *png);
