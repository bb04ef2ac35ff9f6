#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

enum { PHASES = 8, BANDS_A_CORE = 2, LONGEST_SIDE = UINT16_MAX / PHASES };

struct Workload {
    const Swarm *swarm;
    const SwarmPainter *painter;
    int width, height, band_height;
    int pairs; // across a stamp, which is square
};

// The rows that one job has to itself.
typedef struct {
    Pixel *pixels; // of the whole picture
    int width, top, bottom;
} Band;

typedef uint8_t PairBytes __attribute__((vector_size(8)));
typedef uint32_t UnsignedQuad __attribute__((vector_size(4 * QUAD)));

// As in shaders/swarm.frag.
static double coverage(double across, double down, double radius) {
    return radius > 0.5 ? clamp(radius + 0.5 - sqrt(across * across + down * down), 0, 1)
                        : fmax(0, 1 - fabs(across)) * fmax(0, 1 - fabs(down));
}

// A dot's centre is up to a pixel past that of the last pixel before the stamp's middle.
static void make_stamps(SwarmPainter *painter, const Swarm *swarm, int pairs) {
    painter->stamps.count = 0;
    for (int phase = 0; phase < PHASES * PHASES; phase++) {
        const div_t eighths = div(phase, PHASES);
        const double x = pairs - 1 + (eighths.rem + 0.5) / PHASES,
                     y = pairs - 1 + (eighths.quot + 0.5) / PHASES;
        for (int pair = 0; pair < 2 * pairs * pairs; pair++) {
            const div_t place = div(pair, pairs);
            uint16_t ink[2];
            for (int i = 0; i < 2; i++)
                ink[i] = (uint16_t)(256 * swarm->dot_opacity *
                                        coverage(2 * place.rem + i - x, place.quot - y, swarm->dot_radius) +
                                    0.5);
            ARRAY_PUSH(painter->stamps,
                       (PixelPair){ink[0], ink[0], ink[0], ink[0], ink[1], ink[1], ink[1], ink[1]});
        }
    }
}

// What is undefined, or not wholly in the picture, gets a corner below every band.
static void find_corners(const Workload *workload, Chunk *chunk, const float *values) {
    const Flight flight = workload->swarm->flight;
    const Particle *particles = workload->swarm->particles + chunk->first;
    const float inset = (float)workload->pairs - 0.5F;
    const float right = (float)(clamp_int(workload->width, 0, LONGEST_SIDE) - 2 * workload->pairs + 1);
    const float bottom = (float)(clamp_int(workload->height, 0, LONGEST_SIDE) - 2 * workload->pairs + 1);
    WholeQuad top_row = LONGEST_SIDE + (WholeQuad){0}, bottom_row = {0};
    for (size_t i = 0, count = chunk->count; i < count; i += QUAD) {
        Quad value;
        memcpy(&value, values + i, sizeof value);
        const QuadPoint point = swarm_place(&flight, particles + i, value);
        const Quad x = point.x - inset, y = point.y - inset;
        const WholeQuad is_seen = (x >= 0) & (x < right) & (y >= 0) & (y < bottom);
        const WholeQuad fine_x =
            __builtin_convertvector((Quad)((WholeQuad)(PHASES * x) & is_seen), WholeQuad);
        const WholeQuad fine_y =
            __builtin_convertvector((Quad)((WholeQuad)(PHASES * y) & is_seen), WholeQuad);
        const UnsignedQuad corner = (UnsignedQuad)fine_y << 16 | (UnsignedQuad)(fine_x | ~is_seen);
        memcpy(chunk->corners + i, &corner, sizeof corner);
        const WholeQuad row = (WholeQuad)((UnsignedQuad)fine_y / PHASES);
        top_row += (row - top_row) & (row < top_row) & is_seen;
        bottom_row += (row - bottom_row) & (row > bottom_row);
    }
    chunk->top = LONGEST_SIDE;
    chunk->bottom = 0;
    for (int i = 0; i < QUAD; i++) {
        chunk->top = top_row[i] < chunk->top ? top_row[i] : chunk->top;
        chunk->bottom = bottom_row[i] > chunk->bottom ? bottom_row[i] : chunk->bottom;
    }
}

static void move_chunk(const Workload *workload, size_t index) {
    Chunk *chunk = &workload->painter->chunks.items[index];
    const Flight flight = workload->swarm->flight;
    const Particle *particles = workload->swarm->particles + chunk->first;
    const float start = chunk->stream->start, end = chunk->stream->end;
    float values[CHUNK_SIZE] = {0};
    for (size_t i = 0, count = chunk->count; i < count; i += QUAD) {
        const Quad share = swarm_time(&flight, particles + i), time = (1 - share) * start + share * end;
        memcpy(values + i, &time, sizeof time);
    }
    batch_run(chunk->stream->batch, values, values, chunk->count);
    find_corners(workload, chunk, values);
}

static inline void blend_pair(Pixel *pixels, PixelPair color, PixelPair weight) {
    PairBytes bytes;
    memcpy(&bytes, pixels, sizeof bytes);
    const PixelPair under = __builtin_convertvector(bytes, PixelPair);
    bytes = __builtin_convertvector(((under << 8) + (color - under) * weight + 128) >> 8, PairBytes);
    memcpy(pixels, &bytes, sizeof bytes);
}

// Always inlined, so that the loops unroll for the smallest stamp.
__attribute__((always_inline)) static inline void stamp_dots(Band band, const uint32_t *corners, size_t count,
                                                             const PixelPair *stamps, int pairs,
                                                             PixelPair color) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t x = corners[i] & UINT16_MAX, y = corners[i] >> 16;
        const PixelPair *stamp = stamps + (ptrdiff_t)(y % PHASES * PHASES + x % PHASES) * 2 * pairs * pairs;
        const ptrdiff_t top = y / PHASES;
#pragma GCC unroll 2
        for (ptrdiff_t row = 0; row < 2 * (ptrdiff_t)pairs; row++)
            for (ptrdiff_t pair = 0; pair < pairs && top + row >= band.top && top + row < band.bottom; pair++)
                blend_pair(band.pixels + (top + row) * band.width + x / PHASES + 2 * pair, color,
                           stamp[row * pairs + pair]);
    }
}

static void paint_chunk(const Workload *workload, Band band, const Chunk *chunk) {
    const int first_row = clamp_int(band.top - 2 * workload->pairs + 1, 0, LONGEST_SIDE);
    if (chunk->bottom < first_row || chunk->top >= band.bottom)
        return;
    // Picked out first, with no branch: whether a dot is in this band cannot be predicted.
    const uint32_t least = (uint32_t)first_row * PHASES << 16;
    const uint32_t span = ((uint32_t)clamp_int(band.bottom, 0, LONGEST_SIDE) * PHASES << 16) - least;
    uint32_t corners[CHUNK_SIZE];
    size_t count = 0;
    for (size_t i = 0, all = chunk->count; i < all; i++) {
        corners[count] = chunk->corners[i];
        count += chunk->corners[i] - least < span;
    }
    const Color c = chunk->stream->color;
    const PixelPair color = {c.b, c.g, c.r, 255, c.b, c.g, c.r, 255},
                    *stamps = workload->painter->stamps.items;
    if (workload->pairs == 1)
        stamp_dots(band, corners, count, stamps, 1, color);
    else
        stamp_dots(band, corners, count, stamps, workload->pairs, color);
}

static void paint_band(const Workload *workload, size_t index) {
    const SwarmPainter *painter = workload->painter;
    const int top = (int)index * workload->band_height;
    const Band band = {painter->pixels.items, workload->width, top,
                       clamp_int(top + workload->band_height, 0, workload->height)};
    const Color back = workload->swarm->background;
    Pixel *first_row = band.pixels + (ptrdiff_t)top * band.width;
    for (int x = 0; x < band.width; x++)
        first_row[x] = (Pixel){back.b, back.g, back.r, 255};
    for (ptrdiff_t row = 1; row < band.bottom - top; row++)
        memcpy(first_row + row * band.width, first_row, (size_t)band.width * sizeof *first_row);
    for (size_t i = 0; i < painter->chunks.count; i++)
        paint_chunk(workload, band, &painter->chunks.items[i]);
}

static void divide_into_chunks(SwarmPainter *painter, const Swarm *swarm) {
    painter->chunks.items = memory_reserve(painter->chunks.items, &painter->chunks.capacity,
                                           swarm->count / CHUNK_SIZE + swarm->stream_count, sizeof(Chunk));
    painter->chunks.count = 0;
    for (const Stream *stream = swarm->streams; stream < swarm->streams + swarm->stream_count; stream++) {
        for (size_t done = 0; done < stream->count; done += CHUNK_SIZE) {
            Chunk *chunk = &painter->chunks.items[painter->chunks.count++];
            chunk->stream = stream;
            chunk->first = stream->first + done;
            chunk->count = stream->count - done < CHUNK_SIZE ? stream->count - done : CHUNK_SIZE;
        }
    }
}

const Pixel *swarm_paint(SwarmPainter *painter, const Swarm *swarm, int width, int height) {
    painter->workers = painter->workers ? painter->workers : workers_start();
    painter->pixels.items = memory_reserve(painter->pixels.items, &painter->pixels.capacity,
                                           (size_t)width * (size_t)height, sizeof(Pixel));
    const Workload workload = {swarm,
                               painter,
                               width,
                               height,
                               height / (BANDS_A_CORE * workers_available()) + 1,
                               (int)ceilf(swarm->dot_radius + 0.5F)};
    make_stamps(painter, swarm, workload.pairs);
    divide_into_chunks(painter, swarm);
    workers_run(painter->workers, move_chunk, &workload, painter->chunks.count);
    workers_run(painter->workers, paint_band, &workload, (size_t)((height - 1) / workload.band_height) + 1);
    return painter->pixels.items;
}

void swarm_painter_free(SwarmPainter *painter) {
    workers_stop(painter->workers);
    free(painter->chunks.items);
    free(painter->stamps.items);
    free(painter->pixels.items);
}
