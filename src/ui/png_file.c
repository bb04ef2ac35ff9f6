#include "ui/png_file.h"

#include "base/memory.h"
#include "base/yield.h"

#include <png.h>
#include <stdlib.h>

// With sides that are in range, only a lack of memory can make libpng fail.
static void fail(png_structp writer, png_const_charp message) {
    (void)writer, (void)message;
    memory_ran_out();
}

static void append(png_structp writer, png_bytep bytes,
                   size_t length) { // NOLINT(readability-non-const-parameter): libpng's type
    text_append_bytes(png_get_io_ptr(writer), (const char *)bytes, length);
}

// A row at a time, so that the page can draw in between.
static void write_png(const uint8_t *pixels, int width, int height, int channels, Text *png) {
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail, NULL);
    png_infop info = png_create_info_struct(writer);
    if (!info)
        memory_ran_out();
    png_set_write_fn(writer, png, append, NULL);
    png_set_IHDR(writer, info, (png_uint_32)width, (png_uint_32)height, 8,
                 channels == 4 ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(writer, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(writer, info);
    const size_t row = (size_t)width * (size_t)channels;
    for (size_t y = 0; y < (size_t)height; y++) {
        png_write_row(writer, pixels + y * row);
        yield_after(row);
    }
    png_write_end(writer, info);
    png_destroy_write_struct(&writer, &info);
}

void rgb_to_png(const uint8_t *pixels, int width, int height, Text *png) {
    write_png(pixels, width, height, 3, png);
}

void bitmap_to_png(const Bitmap *bitmap, Text *png) {
    uint8_t *plain = memory_new(bitmap_bytes(bitmap), 1);
    for (size_t at = 0; at < bitmap_bytes(bitmap); at++) {
        const int value = bitmap->pixels[at], alpha = bitmap->pixels[at | 3];
        plain[at] =
            (uint8_t)(at % 4 == 3 || alpha == 0 ? alpha
                                                : clamp_int((255 * value + alpha / 2) / alpha, 0, 255));
    }
    write_png(plain, bitmap->width, bitmap->height, 4, png);
    free(plain);
}
