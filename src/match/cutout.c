#include "match/cutout.h"

#include "base/number.h"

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

// Marks the pixels whose measure is well over noise.
static void mark_strong(PixelMask *mask, const CutoutSource *source,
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

// What a scrim makes of a colour.
typedef struct {
    PlanePixel from, to; // one colour, before and after
    float gain;
    float seen; // the pixels that it was fitted to
} Tint;

static PlanePixel tinted(const Tint *tint, PlanePixel colour) {
    return tint->to + (colour - tint->from) * tint->gain;
}

// By a straight line through the pixels that are not hidden.
static Tint fit_tint(const Plane *rest, const Plane *far, const PixelMask *hidden) {
    const size_t count = (size_t)far->width * (size_t)far->height;
    Tint tint = {0};
    for (size_t i = 0; i < count; i++) {
        if (hidden->marks[i])
            continue;
        tint.seen++;
        tint.from += (far->pixels[i] - tint.from) / tint.seen;
        tint.to += (rest->pixels[i] - tint.to) / tint.seen;
    }
    // On a flat picture, the gain is that of a black scrim.
    double square = 4 * tint.seen + 1,
           product = square * clamp((tint.to[0] - 16) / (tint.from[0] - 15), 0, 1);
    for (size_t i = 0; i < count; i++) {
        square += hidden->marks[i] ? 0 : pixel_dot(far->pixels[i] - tint.from, far->pixels[i] - tint.from);
        product += hidden->marks[i] ? 0 : pixel_dot(far->pixels[i] - tint.from, rest->pixels[i] - tint.to);
    }
    tint.gain = (float)(product / square);
    return tint;
}

// Edges that slide along themselves, as a sheet's sides do, stay in place. So once the tint is known, the
// thing is outlined again by what that does not explain.
static void outline_under_scrim(Cutout *cutout, const CutoutSource *source, PixelMask *outline) {
    const Plane *far = &source->witnesses[WITNESS_COUNT - 1]->levels[0];
    CutoutSource dimmed = *source;
    dimmed.witnesses[WITNESS_COUNT - 1] = &cutout->tinted;
    for (int round = 0; round < 2; round++) {
        mask_filter(outline, FRINGE, 1);
        const Tint tint = fit_tint(&source->rest->levels[0], far, outline);
        for (size_t i = 0; i < (size_t)far->width * (size_t)far->height; i++) {
            cutout->tinted.levels[0].pixels[i] = tinted(&tint, far->pixels[i]);
            outline->marks[i] = 0;
        }
        mark_strong(outline, &dimmed, squared_change, 3 * LEAST_DIFFERENCE, 4 * WEAKEST_DIFFERENCE);
        mask_filter(outline, 2, 12);
        cutout->box = mask_fill(outline);
    }
}

// Gives what the thing hides at rest the tint of the rest of the picture. Fails if too little of that can be
// seen.
static bool tint_hidden(Cutout *cutout, const Plane *far, const PixelMask *hidden) {
    const size_t count = (size_t)far->width * (size_t)far->height;
    PlanePixel *background = cutout->background.levels[0].pixels;
    const Tint tint = fit_tint(&cutout->background.levels[0], far, hidden);
    for (size_t i = 0; i < count; i++) {
        background[i] = hidden->marks[i] ? tinted(&tint, far->pixels[i]) : background[i];
        cutout->tinted.levels[0].pixels[i] = background[i];
        cutout->clearing.levels[0].pixels[i] = far->pixels[i] - background[i];
    }
    pyramid_reduce(&cutout->tinted);
    pyramid_reduce(&cutout->clearing);
    return tint.seen > 0.1F * (float)count;
}

// The median is not moved by the pixels that the thing covers.
void cutout_follow_scrim(Cutout *cutout, const Pyramid *frame) {
    enum { LEVEL = 2, LEAST_TINT = 8 };
    if (!cutout->has_scrim)
        return;
    const Plane *seen = &frame->levels[LEVEL];
    const PixelBounds own = pyramid_bounds(frame, LEVEL, rect_inset(cutout->box, -8, -8));
    ARRAY_OF(double) shares = {0};
    for (int y = 0; y < seen->height; y++) {
        for (int x = 0; x < seen->width; x++) {
            const PlanePixel whole = *plane_at(&cutout->clearing.levels[LEVEL], x, y);
            if (pixel_dot(whole, whole) > LEAST_TINT * LEAST_TINT &&
                (x < own.left || x >= own.right || y < own.top || y >= own.bottom))
                ARRAY_PUSH(
                    shares,
                    pixel_dot(*plane_at(seen, x, y) - *plane_at(&cutout->tinted.levels[LEVEL], x, y), whole) /
                        pixel_dot(whole, whole));
        }
    }
    if (shares.count > 0)
        numbers_sort(shares.items, shares.count);
    const float share = shares.count > 0 ? (float)shares.items[shares.count / 2] : 0;
    free(shares.items);
    for (int level = 0; level < PYRAMID_LEVELS; level++) {
        const Plane *plane = &cutout->background.levels[level];
        for (size_t i = 0; i < (size_t)plane->width * (size_t)plane->height; i++)
            plane->pixels[i] =
                cutout->tinted.levels[level].pixels[i] + cutout->clearing.levels[level].pixels[i] * share;
    }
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
    if (source->has_scrim)
        outline_under_scrim(cutout, source, &outline);
    for (size_t i = 0; i < count; i++)
        cutout->thing.levels[0].pixels[i][3] =
            (float)(outline.marks[i] && (changed.marks[i] || !source->has_holes));
    plane_blur(&cutout->thing.levels[0]);
    mask_filter(&outline, FRINGE, 1);
    for (size_t i = 0; i < count; i++)
        cutout->background.levels[0].pixels[i] = (outline.marks[i] ? far : rest)->pixels[i];
    cutout->has_scrim = source->has_scrim;
    const bool has_background = !source->has_scrim || tint_hidden(cutout, far, &outline);
    colour_in(cutout, source->rest);
    free(outline.marks);
    free(changed.marks);
    return has_background && cutout->box.w >= 2 && cutout->box.h >= 2;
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
