#include "platform/swarm_cpu.h"

#include <stdlib.h>
#include <string.h>

enum { FLOCK_SIZE = 1024, BANDS_A_CORE = 4 };

struct Workload {
    const Swarm *swarm;
    const SwarmPainter *painter;
    int width, height, band_height;
};

// The rows that one job has to itself.
typedef struct {
    Pixel *pixels; // of the whole picture
    int width, top, bottom;
} Band;

typedef uint8_t PairBytes __attribute__((vector_size(8)));
typedef uint16_t Pair __attribute__((vector_size(16))); // two pixels, with room to multiply
typedef uint64_t PairHalves __attribute__((vector_size(16)));

static void move_flock(const Workload *workload, size_t index) {
    Flock *flock = &workload->painter->flocks.items[index];
    const Flight flight = workload->swarm->flight;
    const Particle *particles = workload->swarm->particles + flock->first;
    SwarmPoint *points = workload->painter->points.items + flock->first;
    const size_t count = flock->count;
    const float start = flock->stream->start, end = flock->stream->end;
    float values[FLOCK_SIZE] = {0};
    for (size_t i = 0; i < count; i++) {
        const float share = swarm_time(&flight, &particles[i]);
        values[i] = (1 - share) * start + share * end;
    }
    batch_run(flock->stream->batch, values, values, count);
    float top = INFINITY, bottom = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        const SwarmPoint point = points[i] = swarm_place(&flight, &particles[i], values[i]);
        top = top < point.y ? top : point.y;
        bottom = bottom > point.y ? bottom : point.y;
    }
    flock->top = top;
    flock->bottom = bottom;
}

// Two pixels side by side. The weights are in 256ths.
static inline void blend_pair(Pixel *pixels, Pair color, uint32_t left, uint32_t right) {
    const uint64_t fourfold = 0x0001000100010001;
    const Pair weight = (Pair)(PairHalves){left * fourfold, right * fourfold};
    PairBytes bytes;
    memcpy(&bytes, pixels, sizeof bytes);
    const Pair under = __builtin_convertvector(bytes, Pair);
    bytes = __builtin_convertvector(((under << 8) + (color - under) * weight + 128) >> 8, PairBytes);
    memcpy(pixels, &bytes, sizeof bytes);
}

// A dot of one pixel, shared among the four that it overlaps.
static void paint_specks(Band band, const SwarmPoint *points, size_t count, Pair color, float opacity) {
    const uint32_t ink = (uint32_t)(256 * opacity);
    const float right = (float)band.width - 1, top = band.top > 0 ? (float)band.top - 1 : 0, bottom = (float)band.bottom;
    for (size_t i = 0; i < count; i++) {
        const float x = points[i].x - 0.5F, y = points[i].y - 0.5F;
        if (!(x >= 0 && x < right && y >= top && y < bottom))
            continue;
        const uint32_t fine_x = (uint32_t)(int32_t)(256 * x), fine_y = (uint32_t)(int32_t)(256 * y);
        const uint32_t across = fine_x & 255, lower = ink * (fine_y & 255) >> 8, upper = ink - lower;
        const uint32_t upper_right = upper * across >> 8, lower_right = lower * across >> 8;
        const int row = (int)(fine_y >> 8);
        Pixel *pixels = band.pixels + (ptrdiff_t)row * band.width + (fine_x >> 8);
        if (row >= band.top)
            blend_pair(pixels, color, upper - upper_right, upper_right);
        if (row + 1 < band.bottom)
            blend_pair(pixels + band.width, color, lower - lower_right, lower_right);
    }
}

static inline uint32_t disc_weight(float across, float down, float reach, float ink) {
    const float inside = reach - sqrtf(across * across + down * down), covered = inside > 0 ? inside : 0;
    return (uint32_t)(int32_t)(ink * (covered < 1 ? covered : 1) + 0.5F);
}

static void paint_discs(Band band, const SwarmPoint *points, size_t count, Pair color, const Swarm *swarm) {
    const float reach = swarm->dot_radius + 0.5F, ink = 256 * swarm->dot_opacity;
    for (size_t i = 0; i < count; i++) {
        const float x = points[i].x - 0.5F, y = points[i].y - 0.5F;
        if (!(x >= reach && x + reach + 1 < (float)band.width && y >= reach && y + reach > (float)band.top &&
              y - reach < (float)band.bottom))
            continue;
        const int left = (int)(x - reach) + 1, right = (int)(x + reach);
        const int last_row = clamp_int((int)(y + reach), 0, band.bottom - 1);
        for (int row = clamp_int((int)(y - reach) + 1, band.top, band.bottom); row <= last_row; row++)
            for (int column = left; column <= right; column += 2)
                blend_pair(band.pixels + (ptrdiff_t)row * band.width + column, color,
                           disc_weight((float)column - x, (float)row - y, reach, ink),
                           disc_weight((float)column + 1 - x, (float)row - y, reach, ink));
    }
}

static void paint_band(const Workload *workload, size_t index) {
    const Swarm *swarm = workload->swarm;
    const SwarmPainter *painter = workload->painter;
    const int top = (int)index * workload->band_height;
    const Band band = {painter->pixels.items, workload->width, top,
                       clamp_int(top + workload->band_height, 0, workload->height)};
    Pixel *first_row = band.pixels + (ptrdiff_t)top * band.width;
    for (int x = 0; x < band.width; x++)
        first_row[x] = (Pixel){swarm->background.b, swarm->background.g, swarm->background.r, 255};
    for (ptrdiff_t row = 1; row < band.bottom - top; row++)
        memcpy(first_row + row * band.width, first_row, (size_t)band.width * sizeof *first_row);
    const float reach = swarm->dot_radius + 1;
    for (size_t i = 0; i < painter->flocks.count; i++) {
        const Flock *flock = &painter->flocks.items[i];
        if (flock->bottom + reach < (float)band.top || flock->top - reach > (float)band.bottom)
            continue;
        const Color c = flock->stream->color;
        const Pair color = {c.b, c.g, c.r, 255, c.b, c.g, c.r, 255};
        const SwarmPoint *points = painter->points.items + flock->first;
        if (swarm->dot_radius > 0.5F)
            paint_discs(band, points, flock->count, color, swarm);
        else
            paint_specks(band, points, flock->count, color, swarm->dot_opacity);
    }
}

const Pixel *swarm_paint(SwarmPainter *painter, const Swarm *swarm, int width, int height) {
    painter->workers = painter->workers ? painter->workers : workers_start();
    painter->points.items =
        memory_reserve(painter->points.items, &painter->points.capacity, swarm->count, sizeof(SwarmPoint));
    painter->pixels.items = memory_reserve(painter->pixels.items, &painter->pixels.capacity,
                                           (size_t)width * (size_t)height, sizeof(Pixel));
    painter->flocks.count = 0;
    for (const Stream *stream = swarm->streams; stream < swarm->streams + swarm->stream_count; stream++)
        for (size_t done = 0; done < stream->count; done += FLOCK_SIZE)
            ARRAY_PUSH(painter->flocks, (Flock){stream, stream->first + done,
                                                stream->count - done < FLOCK_SIZE ? stream->count - done : FLOCK_SIZE});
    const Workload workload = {swarm, painter, width, height, height / (BANDS_A_CORE * workers_available()) + 1};
    workers_run(painter->workers, move_flock, &workload, painter->flocks.count);
    workers_run(painter->workers, paint_band, &workload, (size_t)((height - 1) / workload.band_height) + 1);
    return painter->pixels.items;
}

void swarm_painter_free(SwarmPainter *painter) {
    workers_stop(painter->workers);
    free(painter->flocks.items);
    free(painter->points.items);
    free(painter->pixels.items);
}
