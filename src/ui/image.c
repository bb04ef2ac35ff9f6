#include "ui/image.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/yield.h"

#include <stdlib.h>
#include <string.h>

// Not every allocator aligns to 16 bytes.
typedef float Channels __attribute__((vector_size(16), aligned(4)));

Bitmap bitmap_new(int width, int height) {
    return (Bitmap){width, height, memory_new((size_t)width * (size_t)height, 4)};
}

size_t bitmap_bytes(const Bitmap *bitmap) {
    return (size_t)bitmap->width * (size_t)bitmap->height * 4;
}

void bitmap_premultiply(Bitmap *bitmap) {
    for (uint8_t *pixel = bitmap->pixels, *end = pixel + bitmap_bytes(bitmap); pixel < end; pixel += 4)
        for (int i = 0; i < 3 && pixel[3] < 255; i++)
            pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
}

// How much of old pixel `old` lies in new pixel `place`, as a share of that. Lengths are multiplied by
// `new_count`, so that they are whole.
static float overlap(int old, int place, int old_count, int new_count) {
    const int from = place * old_count, to = from + old_count;
    return (float)(clamp_int((old + 1) * new_count, from, to) - clamp_int(old * new_count, from, to)) /
           (float)old_count;
}

static void resize_row(const Channels *sums, int old_width, uint8_t *row, int width) {
    for (int x = 0; x < width; x++) {
        Channels mean = {0.5F, 0.5F, 0.5F, 0.5F};
        for (int old = x * old_width / width; old * width < (x + 1) * old_width; old++)
            mean += sums[old] * overlap(old, x, old_width, width);
        for (int i = 0; i < 4; i++)
            *row++ = (uint8_t)mean[i];
    }
}

Bitmap bitmap_resized(const Bitmap *bitmap, int width, int height) {
    const Bitmap resized = bitmap_new(width, height);
    const size_t old_width = (size_t)bitmap->width;
    Channels *sums = memory_new(old_width, sizeof *sums);
    for (int y = 0; y < height; y++) {
        memset(sums, 0, old_width * sizeof *sums);
        for (int old = y * bitmap->height / height; old * height < (y + 1) * bitmap->height; old++) {
            const float weight = overlap(old, y, bitmap->height, height);
            const uint8_t *pixel = bitmap->pixels + (size_t)old * old_width * 4;
            for (size_t x = 0; x < old_width; x++, pixel += 4)
                sums[x] += (Channels){pixel[0], pixel[1], pixel[2], pixel[3]} * weight;
        }
        yield_after(old_width);
        resize_row(sums, bitmap->width, resized.pixels + (size_t)y * (size_t)width * 4, width);
    }
    free(sums);
    return resized;
}

Bitmap bitmap_upright(const Bitmap *bitmap, Orientation orientation) {
    const ptrdiff_t width = bitmap->width, height = bitmap->height;
    const Bitmap upright = orientation.transposes ? bitmap_new(bitmap->height, bitmap->width)
                                                  : bitmap_new(bitmap->width, bitmap->height);
    for (ptrdiff_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x++) {
            const ptrdiff_t across = orientation.mirrors_across ? width - 1 - x : x,
                            down = orientation.mirrors_down ? height - 1 - y : y;
            memcpy(upright.pixels +
                       4 * (orientation.transposes ? across * height + down : down * width + across),
                   bitmap->pixels + 4 * (y * width + x), 4);
        }
    }
    return upright;
}

// Eight bytes at a time, since a file may have tens of megabytes.
static uint64_t identity_of(const Text *file) {
    const size_t odd = file->length % sizeof(uint64_t);
    uint64_t hash = text_hash(file->bytes, odd), word = 0;
    for (size_t at = odd; at < file->length; at += sizeof word) {
        memcpy(&word, file->bytes + at, sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash | 1;
}

Image *image_new(const char *name, Text *file, Error *error) {
    Image *image = memory_new(1, sizeof *image);
    *image = (Image){.users = 1, .identity = identity_of(file), .file = *file};
    *file = (Text){0};
    if (image_header_read(name, &image->file, &image->header, error))
        return image;
    image_release(image);
    return NULL;
}

Image *image_keep(Image *image) {
    if (image)
        image->users++;
    return image;
}

void image_release(Image *image) {
    if (!image || --image->users > 0)
        return;
    text_free(&image->file);
    free(image->bitmap.pixels);
    free(image);
}

Vec2 image_size(const Image *image) {
    const ImageHeader *header = &image->header;
    return header->orientation.transposes ? (Vec2){header->height, header->width}
                                          : (Vec2){header->width, header->height};
}

Vec2 image_kept_size(const Image *image) {
    // A slide on a 4K screen has nearly this many pixels to one of an SVG's.
    enum { SVG_SCALE = 4 };
    const Vec2 size = image_size(image);
    const double scale =
        fmin(image->header.format == IMAGE_SVG ? SVG_SCALE : 1, IMAGE_KEPT_SIDE / fmax(size.x, size.y));
    return (Vec2){fmax(1, round(size.x * scale)), fmax(1, round(size.y * scale))};
}

Vec2 image_size_to_draw(const Image *image, Vec2 size) {
    return (Vec2){clamp(round(size.x), 1, image->bitmap.width),
                  clamp(round(size.y), 1, image->bitmap.height)};
}
