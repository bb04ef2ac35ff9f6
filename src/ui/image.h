// A picture that a slide shows: its file, and its pixels once a host has decoded it. From then on it never
// changes, and whatever shows it shares it.
#pragma once

#include "base/geometry.h"
#include "formats/image_header.h"

// The pixels of a larger picture are averaged down to this many a side.
enum { IMAGE_KEPT_SIDE = 2048 };

// Red, green, blue and alpha, premultiplied, top row first. Release `pixels` with free().
typedef struct {
    int width, height;
    uint8_t *pixels;
} Bitmap;

// Of zeros.
Bitmap bitmap_new(int width, int height);
size_t bitmap_bytes(const Bitmap *bitmap);
// For pixels that a decoder has given with plain alpha.
void bitmap_premultiply(Bitmap *bitmap);
// Each new pixel is the mean of the area that it covers.
Bitmap bitmap_resized(const Bitmap *bitmap, int width, int height);
Bitmap bitmap_upright(const Bitmap *bitmap, Orientation orientation);

typedef struct {
    size_t users;
    uint64_t identity; // a hash of the file
    Text file;
    ImageHeader header;
    Bitmap bitmap; // upright
} Image;

// Takes over `file`, and leaves it empty. NULL if the header is refused.
Image *image_new(const char *name, Text *file, Error *error);
// Both take NULL.
Image *image_keep(Image *image);
void image_release(Image *image);

// Upright, in the file's pixels.
Vec2 image_size(const Image *image);
// What its bitmap is to have.
Vec2 image_kept_size(const Image *image);
// No larger than its bitmap, and otherwise as near to `size` as whole pixels go.
Vec2 image_size_to_draw(const Image *image, Vec2 size);
