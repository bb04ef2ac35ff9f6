#include "match/cutout.h"

#include <stdlib.h>

// In levels, and as shares of the strongest.
#define LEAST_EDGE 3.0
#define LEAST_DIFFERENCE 5.0
#define WEAKEST_EDGE 0.15
#define WEAKEST_DIFFERENCE 0.1

// In pixels: how far past its outline the blur spreads it.
enum { FRINGE = 3 };

typedef struct {
    int width, height;
    uint8_t *marks;
} PixelMask;

static PixelMask mask_like(const Plane *plane) {
    return (PixelMask){plane->width, plane->height,
                       memory_new((size_t)plane->width * (size_t)plane->height, 1)};
}

static uint8_t *mask_at(const PixelMask *mask, int x, int y) {
    return mask->marks + (size_t)y * (size_t)mask->width + (size_t)x;
}

// Keeps the pixels that have at least `least` marked ones within `reach`, and with 1 marks those that do.
static void mask_filter(PixelMask *mask, int reach, int least) {
    const size_t stride = (size_t)mask->width + 1;
    int *sums = memory_new(stride * ((size_t)mask->height + 1), sizeof *sums);
    for (int y = 0; y < mask->height; y++)
        for (int x = 0, line = 0; x < mask->width; x++)
            sums[((size_t)y + 1) * stride + (size_t)x + 1] =
                sums[(size_t)y * stride + (size_t)x + 1] + (line += *mask_at(mask, x, y));
    for (int y = 0; y < mask->height; y++) {
        const int *top = sums + (size_t)clamp_int(y - reach, 0, mask->height) * stride,
                  *bottom = sums + (size_t)clamp_int(y + reach + 1, 0, mask->height) * stride;
        for (int x = 0; x < mask->width; x++) {
            const int left = clamp_int(x - reach, 0, mask->width),
                      right = clamp_int(x + reach + 1, 0, mask->width);
            uint8_t *mark = mask_at(mask, x, y);
            *mark = (*mark || least == 1) && bottom[right] - bottom[left] - top[right] + top[left] >= least;
        }
    }
    free(sums);
}

static void fill_line(uint8_t *marks, int count, ptrdiff_t step) {
    int first = 0, last = count - 1;
    while (first < count && !marks[first * step])
        first++;
    while (last > first && !marks[last * step])
        last--;
    for (int i = first; i < last; i++)
        marks[i * step] = 1;
}

// Marks what lies between marks, and returns the bounds.
static Rect mask_fill(PixelMask *mask) {
    for (int y = 0; y < mask->height; y++)
        fill_line(mask_at(mask, 0, y), mask->width, 1);
    for (int x = 0; x < mask->width; x++)
        fill_line(mask_at(mask, x, 0), mask->height, mask->width);
    PixelBounds bounds = {mask->width, mask->height, 0, 0};
    for (int y = 0; y < mask->height; y++) {
        fill_line(mask_at(mask, 0, y), mask->width, 1);
        for (int x = 0; x < mask->width; x++)
            if (*mask_at(mask, x, y))
                bounds = (PixelBounds){x < bounds.left ? x : bounds.left, y < bounds.top ? y : bounds.top,
                                       x >= bounds.right ? x + 1 : bounds.right, y + 1};
    }
    return (Rect){bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top};
}

typedef struct {
    PlanePixel across, down;
} Gradient;

static Gradient gradient_at(const Plane *plane, int x, int y) {
    return (Gradient){*plane_at(plane, clamp_int(x + 1, 0, plane->width - 1), y) -
                          *plane_at(plane, clamp_int(x - 1, 0, plane->width - 1), y),
                      *plane_at(plane, x, clamp_int(y + 1, 0, plane->height - 1)) -
                          *plane_at(plane, x, clamp_int(y - 1, 0, plane->height - 1))};
}

static double gradient_dot(Gradient a, Gradient b) {
    return pixel_dot(a.across, b.across) + pixel_dot(a.down, b.down);
}

// The squared strength of the edge whose crest is here, if no witness has it; otherwise 0.
static double leaving_edge(const CutoutSource *source, int x, int y) {
    const Plane *rest = &source->rest->levels[0];
    const Gradient own = gradient_at(rest, x, y);
    const double strength = gradient_dot(own, own);
    if (strength < LEAST_EDGE * LEAST_EDGE)
        return 0;
    for (int i = 0; i < WITNESS_COUNT; i++)
        if (gradient_dot(own, gradient_at(&source->witnesses[i]->levels[0], x, y)) >
            strength * (1 - 0.5 * sqrt(source->shares[i])))
            return 0;
    const int across = pixel_dot(own.across, own.across) > pixel_dot(own.down, own.down), down = !across;
    for (int side = -1; side <= 1; side += 2) {
        const Gradient beside = gradient_at(rest, clamp_int(x + side * across, 0, rest->width - 1),
                                            clamp_int(y + side * down, 0, rest->height - 1));
        if (gradient_dot(beside, beside) > strength)
            return 0;
    }
    return strength;
}

static double squared_change(const CutoutSource *source, int x, int y) {
    const PlanePixel change = *plane_at(&source->rest->levels[0], x, y) -
                              *plane_at(&source->witnesses[WITNESS_COUNT - 1]->levels[0], x, y);
    return pixel_dot(change, change);
}

// Marks the pixels whose measure is well over noise, and returns the threshold.
static double mark_strong(PixelMask *mask, const CutoutSource *source,
                          double (*measure)(const CutoutSource *source, int x, int y), double least,
                          double share) {
    const PixelBounds bounds = pyramid_bounds(source->rest, 0, source->within);
    float *measures = memory_new((size_t)mask->width * (size_t)mask->height, sizeof *measures),
          *next = measures;
    // This mean leans towards the strongest, without hanging on one pixel.
    double sum = 1e-9, weighted = 0;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++, next++) {
            *next = (float)measure(source, x, y);
            sum += *next;
            weighted += *next * *next;
        }
    }
    const double threshold = fmax(least * least, share * share * weighted / sum);
    next = measures;
    for (int y = bounds.top; y < bounds.bottom; y++)
        for (int x = bounds.left; x < bounds.right; x++)
            *mask_at(mask, x, y) = *next++ > threshold;
    free(measures);
    return threshold;
}

// At rest the two must add up to the frame, whatever the coverage.
static void colour_in(Cutout *cutout, const Pyramid *rest) {
    const Plane *thing = &cutout->thing.levels[0];
    for (size_t i = 0; i < (size_t)thing->width * (size_t)thing->height; i++) {
        const float coverage = thing->pixels[i][3];
        thing->pixels[i] =
            rest->levels[0].pixels[i] - (1 - coverage) * cutout->background.levels[0].pixels[i];
        thing->pixels[i][3] = coverage;
    }
    pyramid_reduce(&cutout->thing);
    pyramid_reduce(&cutout->background);
}

bool cutout_make(Cutout *cutout, const CutoutSource *source) {
    const Plane *rest = &source->rest->levels[0], *far = &source->witnesses[WITNESS_COUNT - 1]->levels[0];
    PixelMask outline = mask_like(rest), changed = mask_like(rest);
    const size_t count = (size_t)rest->width * (size_t)rest->height;
    mark_strong(&changed, source, squared_change, LEAST_DIFFERENCE, WEAKEST_DIFFERENCE);
    mask_filter(&changed, 1, 4);
    if (source->method == OUTLINE_BY_EDGES) {
        mark_strong(&outline, source, leaving_edge, LEAST_EDGE, WEAKEST_EDGE);
        mask_filter(&outline, 3, 5);
    } else {
        memcpy(outline.marks, changed.marks, count);
    }
    cutout->box = mask_fill(&outline);
    for (size_t i = 0; i < count; i++)
        cutout->thing.levels[0].pixels[i][3] =
            (float)(outline.marks[i] && (changed.marks[i] || !source->has_holes));
    plane_blur(&cutout->thing.levels[0]);
    mask_filter(&outline, FRINGE, 1);
    for (size_t i = 0; i < count; i++)
        cutout->background.levels[0].pixels[i] = (outline.marks[i] ? far : rest)->pixels[i];
    colour_in(cutout, source->rest);
    free(outline.marks);
    free(changed.marks);
    return cutout->box.w >= 2 && cutout->box.h >= 2;
}

// Adds to each marked pixel the nearest unmarked one before it in this line, weighted by nearness. The sum of
// the weights is kept in the place of coverage.
static void spread_along(const PlanePixel *known, PlanePixel *sums, const uint8_t *marks, int count,
                         ptrdiff_t step) {
    for (int i = 0, last = -1; i < count; i++) {
        if (!marks[i * step]) {
            last = i;
        } else if (last >= 0) {
            PlanePixel pixel = known[last * step];
            pixel[3] = 1;
            sums[i * step] += pixel / (float)((i - last) * (i - last));
        }
    }
}

static void fill_in(Plane *plane, const PixelMask *hole) {
    const int width = plane->width, height = plane->height;
    const Plane sums = {width, height, memory_new((size_t)width * (size_t)height, sizeof(PlanePixel))};
    for (int back = 0; back <= 1; back++) {
        for (int y = 0, x = back * (width - 1); y < height; y++)
            spread_along(plane_at(plane, x, y), plane_at(&sums, x, y), mask_at(hole, x, y), width,
                         1 - 2 * back);
        for (int x = 0, y = back * (height - 1); x < width; x++)
            spread_along(plane_at(plane, x, y), plane_at(&sums, x, y), mask_at(hole, x, y), height,
                         back ? -width : width);
    }
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        if (sums.pixels[i][3] > 0) {
            plane->pixels[i] = sums.pixels[i] / sums.pixels[i][3];
            plane->pixels[i][3] = 0;
        }
    }
    free(sums.pixels);
}

void cutout_clear_background(Cutout *cutout, const Pyramid *rest, CutoutPose pose) {
    const Plane *thing = &cutout->thing.levels[0];
    const Vec2 centre = rect_centre(cutout->box);
    PixelMask hole = mask_like(thing), own_place = mask_like(thing);
    for (int y = 0; y < thing->height; y++) {
        for (int x = 0; x < thing->width; x++) {
            const Vec2 from = vec2_add(
                centre, vec2_scale(vec2_subtract((Vec2){x + 0.5, y + 0.5}, vec2_add(centre, pose.offset)),
                                   1 / pose.scale));
            *mask_at(&hole, x, y) =
                rect_contains(cutout->box, from) && (*plane_at(thing, (int)from.x, (int)from.y))[3] > 0.5F;
            *mask_at(&own_place, x, y) = (*plane_at(thing, x, y))[3] > 0.5F;
        }
    }
    mask_filter(&hole, FRINGE, 1);
    mask_filter(&own_place, FRINGE, 1);
    for (size_t i = 0; i < (size_t)thing->width * (size_t)thing->height; i++)
        hole.marks[i] &= own_place.marks[i];
    fill_in(&cutout->background.levels[0], &hole);
    colour_in(cutout, rest);
    free(hole.marks);
    free(own_place.marks);
}

Rect cutout_box_at(const Cutout *cutout, CutoutPose pose) {
    return rect_around(vec2_add(rect_centre(cutout->box), pose.offset), cutout->box.w * pose.scale,
                       cutout->box.h * pose.scale);
}
