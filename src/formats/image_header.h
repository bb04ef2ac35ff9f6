// What a picture's file says of itself, read without decoding it, so that every host refuses the same files.
#pragma once

#include "base/error.h"

enum { IMAGE_MAX_MIB = 32, IMAGE_MOST_MEGAPIXELS = 64, IMAGE_LONGEST_SIDE = 16384 };

typedef enum { IMAGE_PNG, IMAGE_JPEG, IMAGE_GIF, IMAGE_SVG, IMAGE_FORMAT_COUNT } ImageFormat;

typedef struct {
    const char *label, *extension, *media_type;
} ImageKind;

extern const ImageKind IMAGE_KINDS[IMAGE_FORMAT_COUNT];

// How the stored pixels are turned to be upright: first mirrored, and then rows become columns.
typedef struct {
    bool mirrors_across, mirrors_down, transposes;
} Orientation;

typedef struct {
    ImageFormat format;
    int width, height; // as stored
    Orientation orientation;
    int left, top;  // of a GIF's first frame
    int components; // of a JPEG: 1 is grey, 3 colour and 4 CMYK
    Span exif;      // a JPEG's whole segment of it
} ImageHeader;

// Whether the name ends as a picture's does, even of a kind that easel cannot show.
bool path_is_picture(const char *path);
// Fails on what is no picture, or past a limit. `name` is for messages.
bool image_header_read(const char *name, const Text *file, ImageHeader *header, Error *error);
