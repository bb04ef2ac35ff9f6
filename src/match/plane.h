// Part of a frame as floating-point pixels, slightly blurred, at a series of sizes that each halve the last.
#pragma once

#include "base/geometry.h"
#include "match/recording.h"

enum { PYRAMID_LEVELS = 6 };

// Y, Cb, Cr, and a cutout's coverage. Not every allocator aligns to 16 bytes.
typedef float PlanePixel __attribute__((vector_size(16), aligned(4)));

// Of the colour alone.
static inline float pixel_dot(PlanePixel a, PlanePixel b) {
    const PlanePixel product = a * b;
    return product[0] + product[1] + product[2];
}

// The square of a difference, less that of the few levels by which an encoder shifts a flat colour.
static inline float pixel_misfit(PlanePixel difference) {
    const float square = pixel_dot(difference, difference) - 9;
    return square > 0 ? square : 0;
}

typedef struct {
    int width, height;
    PlanePixel *pixels;
} Plane;

static inline PlanePixel *plane_at(const Plane *plane, int x, int y) {
    return plane->pixels + (size_t)y * (size_t)plane->width + (size_t)x;
}

typedef struct {
    Plane levels[PYRAMID_LEVELS];
} Pyramid;

// The part of a recording's picture that is looked at. Places within it are in the pixels of level 0.
typedef struct {
    int x, y;          // in the recording's pixels
    int reduction;     // those to one of level 0
    int width, height; // of level 0
} Crop;

Crop crop_of(Rect region);
Rect crop_from_recording(const Crop *crop, Rect rect);

Pyramid pyramid_new(const Crop *crop);
void pyramid_free(Pyramid *pyramid);
void pyramid_load(Pyramid *pyramid, const Crop *crop, const Recording *recording, size_t frame);
// Makes the other levels from level 0.
void pyramid_reduce(Pyramid *pyramid);
// By weights of 1, 2 and 1, each way.
void plane_blur(Plane *plane);

// Whole pixels, without the right and the bottom.
typedef struct {
    int left, top, right, bottom;
} PixelBounds;

// The pixels of that level which `rect` touches.
PixelBounds pyramid_bounds(const Pyramid *pyramid, int level, Rect rect);
// The sum of the misfits within `rect`, as if at level 0.
double pyramid_distance(const Pyramid *a, const Pyramid *b, int level, Rect rect);
