#include "ui/png_file.h"

#include "base/memory.h"

#include <png.h>
#include <stdlib.h>

static bool write_png(const uint8_t *pixels, int width, int height, png_uint_32 format, Text *png,
                      Error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = format};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = memory_new(size, 1);
    const bool encoded = png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL);
    if (encoded)
        text_append_bytes(png, bytes, size);
    free(bytes);
    return encoded || error_set(error, "cannot make the PNG: %s", image.message);
}

bool rgb_to_png(const uint8_t *pixels, int width, int height, Text *png, Error *error) {
    return write_png(pixels, width, height, PNG_FORMAT_RGB, png, error);
}

bool bitmap_to_png(const Bitmap *bitmap, Text *png, Error *error) {
    uint8_t *plain = memory_new(bitmap_bytes(bitmap), 1);
    for (size_t at = 0; at < bitmap_bytes(bitmap); at++) {
        const int value = bitmap->pixels[at], alpha = bitmap->pixels[at | 3];
        plain[at] =
            (uint8_t)(at % 4 == 3 || alpha == 0 ? alpha
                                                : clamp_int((255 * value + alpha / 2) / alpha, 0, 255));
    }
    const bool encoded = write_png(plain, bitmap->width, bitmap->height, PNG_FORMAT_RGBA, png, error);
    free(plain);
    return encoded;
}
