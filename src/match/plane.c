#include "match/plane.h"

#include <stdlib.h>

// Of level 0, which bounds the work on a frame.
#define MOST_PIXELS 90000.0

Crop crop_of(Rect region) {
    const int reduction = (int)ceil(sqrt(region.w * region.h / MOST_PIXELS));
    return (Crop){(int)region.x, (int)region.y, reduction, (int)fmax(1, region.w / reduction),
                  (int)fmax(1, region.h / reduction)};
}

Rect crop_from_recording(const Crop *crop, Rect rect) {
    return rect_scale((Rect){rect.x - crop->x, rect.y - crop->y, rect.w, rect.h}, 1.0 / crop->reduction);
}

Pyramid pyramid_new(const Crop *crop) {
    Pyramid pyramid;
    int width = crop->width, height = crop->height;
    for (int level = 0; level < PYRAMID_LEVELS; level++, width = (width + 1) / 2, height = (height + 1) / 2)
        pyramid.levels[level] =
            (Plane){width, height, memory_new((size_t)width * (size_t)height, sizeof(PlanePixel))};
    return pyramid;
}

void pyramid_free(Pyramid *pyramid) {
    for (int level = 0; level < PYRAMID_LEVELS; level++)
        free(pyramid->levels[level].pixels);
    *pyramid = (Pyramid){0};
}

void plane_blur(Plane *plane) {
    PlanePixel above[VIDEO_KEPT_SIDE], sums[VIDEO_KEPT_SIDE + 2];
    const size_t width = (size_t)plane->width;
    memcpy(above, plane->pixels, width * sizeof *above);
    for (int y = 0; y < plane->height; y++) {
        PlanePixel *row = plane_at(plane, 0, y);
        const PlanePixel *below = y + 1 < plane->height ? row + width : row;
        PlanePixel last = {0};
        for (size_t x = 0; x < width; x++) {
            sums[x + 1] = last = above[x] + row[x] + row[x] + below[x];
            sums[0] = x == 0 ? last : sums[0];
            above[x] = row[x];
        }
        sums[width + 1] = last;
        for (size_t x = 0; x < width; x++)
            row[x] = (sums[x] + sums[x + 1] + sums[x + 1] + sums[x + 2]) * 0.0625F;
    }
}

void pyramid_reduce(Pyramid *pyramid) {
    for (int level = 1; level < PYRAMID_LEVELS; level++) {
        const Plane *from = &pyramid->levels[level - 1];
        Plane *to = &pyramid->levels[level];
        for (int y = 0; y < to->height; y++) {
            const PlanePixel *upper = plane_at(from, 0, 2 * y),
                             *lower = plane_at(from, 0, clamp_int(2 * y + 1, 0, from->height - 1));
            for (int x = 0; x < to->width; x++) {
                const int left = 2 * x, right = left + (left + 1 < from->width);
                *plane_at(to, x, y) = (upper[left] + upper[right] + lower[left] + lower[right]) * 0.25F;
            }
        }
        plane_blur(to);
    }
}

// Adds a line of the frame to sums that are a tile longer than the widest picture.
static void add_line(uint16_t sums[3][VIDEO_KEPT_SIDE + TILE_SIDE], const Crop *crop,
                     const FrameTile *const *tiles, int line) {
    const int end = crop->x + crop->width * crop->reduction;
    for (int left = crop->x / TILE_SIDE * TILE_SIDE; left < end; left += TILE_SIDE)
        for (int plane = 0; plane < 3; plane++)
            for (int x = 0; x < TILE_SIDE; x++)
                sums[plane][left + x] += tiles[left / TILE_SIDE]->samples[plane][line][x];
}

void pyramid_load(Pyramid *pyramid, const Crop *crop, const Recording *recording, size_t frame) {
    Plane *plane = &pyramid->levels[0];
    const int reduction = crop->reduction;
    const float weight = 1.0F / (float)(reduction * reduction);
    for (int y = 0; y < plane->height; y++) {
        uint16_t sums[3][VIDEO_KEPT_SIDE + TILE_SIDE] = {0};
        for (int i = 0; i < reduction; i++) {
            const int line = clamp_int(crop->y + y * reduction + i, 0, recording->height - 1),
                      first = line / TILE_SIDE * recording->columns;
            add_line(sums, crop, recording->frames.items[frame].tiles + first, line % TILE_SIDE);
        }
        PlanePixel *row = plane_at(plane, 0, y);
        for (int x = 0, at = crop->x; x < plane->width; x++) {
            int __attribute__((vector_size(16))) sum = {0};
            for (const int end = at + reduction; at < end; at++)
                sum += (__typeof__(sum)){sums[0][at], sums[1][at], sums[2][at], 0};
            row[x] = __builtin_convertvector(sum, PlanePixel) * weight;
        }
    }
    plane_blur(plane);
    pyramid_reduce(pyramid);
}

PixelBounds pyramid_bounds(const Pyramid *pyramid, int level, Rect rect) {
    const Plane *plane = &pyramid->levels[level];
    rect = rect_scale(rect, 1.0 / (1 << level));
    return (PixelBounds){(int)clamp(floor(rect.x), 0, plane->width),
                         (int)clamp(floor(rect.y), 0, plane->height),
                         (int)clamp(ceil(rect_right(rect)), 0, plane->width),
                         (int)clamp(ceil(rect_bottom(rect)), 0, plane->height)};
}

double pyramid_distance(const Pyramid *a, const Pyramid *b, int level, Rect rect) {
    const PixelBounds bounds = pyramid_bounds(a, level, rect);
    double sum = 0;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        const PlanePixel *one = plane_at(&a->levels[level], 0, y), *other = plane_at(&b->levels[level], 0, y);
        for (int x = bounds.left; x < bounds.right; x++)
            sum += pixel_misfit(one[x] - other[x]);
    }
    return sum * (1 << 2 * level);
}
