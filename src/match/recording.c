#include "match/recording.h"

#include "base/maths.h"
#include "base/path.h"

#include <stdlib.h>

// A tile whose samples differ by less than this in all is taken as unchanged.
enum { UNCHANGED_WITHIN = 48 };

#define GIF_TICK 0.01

// Past the picture's edge its last samples are repeated.
static void cut_tile(const VideoFrame *frame, int column, int row, FrameTile *tile) {
    const int left = column * TILE_SIDE, kept = clamp_int(frame->width - left, 1, TILE_SIDE);
    for (int plane = 0; plane < 3; plane++) {
        for (int y = 0; y < TILE_SIDE; y++) {
            const int line = plane * frame->height + clamp_int(row * TILE_SIDE + y, 0, frame->height - 1);
            const uint8_t *from = frame->planes + (size_t)line * (size_t)frame->width + left;
            if (kept == TILE_SIDE)
                memcpy(tile->samples[plane][y], from, TILE_SIDE);
            else
                for (int x = 0; x < TILE_SIDE; x++)
                    tile->samples[plane][y][x] = from[clamp_int(x, 0, kept - 1)];
        }
    }
}

static bool tiles_differ(const FrameTile *a, const FrameTile *b) {
    if (memcmp(a->samples, b->samples, sizeof a->samples) == 0)
        return false;
    const uint8_t *one = (const uint8_t *)a->samples, *other = (const uint8_t *)b->samples;
    int sum = 0;
    for (size_t i = 0; i < sizeof a->samples; i++)
        sum += abs(one[i] - other[i]);
    return sum >= UNCHANGED_WITHIN;
}

static void average_cells(FrameTile *tile) {
    enum { ACROSS = TILE_SIDE / CELL_SIDE, AREA = CELL_SIDE * CELL_SIDE };
    for (int plane = 0; plane < 3; plane++) {
        for (int row = 0; row < ACROSS; row++) {
            int sums[TILE_SIDE] = {0};
            for (int y = 0; y < CELL_SIDE; y++)
                for (int x = 0; x < TILE_SIDE; x++)
                    sums[x] += tile->samples[plane][row * CELL_SIDE + y][x];
            const int *sum = sums;
            for (int cell = 0; cell < ACROSS; cell++, sum += CELL_SIDE)
                tile->cells[plane][row * ACROSS + cell] =
                    (uint8_t)((sum[0] + sum[1] + sum[2] + sum[3] + AREA / 2) / AREA);
        }
    }
}

static const FrameTile *const *store_tiles(Recording *recording, const VideoFrame *frame) {
    const size_t count = (size_t)recording->columns * (size_t)recording->rows;
    const FrameTile *const *before =
        recording->frames.count > 0 ? recording->frames.items[recording->frames.count - 1].tiles : NULL;
    const FrameTile **tiles = NULL;
    for (size_t i = 0; i < count; i++) {
        FrameTile tile;
        cut_tile(frame, (int)i % recording->columns, (int)i / recording->columns, &tile);
        if (before && !tiles_differ(&tile, before[i]))
            continue;
        if (!tiles) {
            tiles = ARENA_NEW(&recording->arena, const FrameTile *, count);
            for (size_t k = 0; before && k < count; k++)
                tiles[k] = before[k];
            recording->bytes += count * sizeof(const FrameTile *);
        }
        average_cells(&tile);
        tiles[i] = arena_copy(&recording->arena, &tile, 1, sizeof tile);
        recording->bytes += sizeof tile;
    }
    return tiles ? tiles : before;
}

bool recording_add(Recording *recording, const VideoFrame *frame) {
    const double slack = 1e-4;
    if (frame->time > recording->to + slack && recording->frames.count > 0)
        return false;
    // Of the frames before the start, only the last is on show then.
    if (frame->time <= recording->from + slack) {
        arena_reset(&recording->arena);
        recording->frames.count = recording->bytes = 0;
    }
    if (recording->frames.count == 0) {
        recording->width = frame->width;
        recording->height = frame->height;
        recording->reduction = frame->reduction;
        recording->columns = (frame->width + TILE_SIDE - 1) / TILE_SIDE;
        recording->rows = (frame->height + TILE_SIDE - 1) / TILE_SIDE;
    } else if (!(frame->time > recording->frames.items[recording->frames.count - 1].time) ||
               frame->width != recording->width || frame->height != recording->height) {
        return true;
    }
    const FrameTile *const *tiles = store_tiles(recording, frame);
    ARRAY_PUSH(recording->frames, (RecordedFrame){isfinite(frame->time) ? frame->time : 0, tiles});
    recording->is_cut = recording->bytes >= (size_t)RECORDING_MAX_MIB << 20 ||
                        recording->frames.count >= RECORDING_MAX_FRAMES ||
                        frame->time > recording->from + RECORDING_MAX_SECONDS;
    return !recording->is_cut;
}

// Whether each time is that of a frame of its own at this rate, once rounded, or cut, to a GIF's tick.
static bool snap_to_rate(Recording *recording, double rate) {
    RecordedFrame *frames = recording->frames.items;
    const double origin = frames[0].time;
    double low = 0, high = 0, number = -1;
    for (size_t i = 0; i < recording->frames.count; i++) {
        const double next = round((frames[i].time - origin) * rate),
                     gap = frames[i].time - origin - next / rate;
        low = fmin(low, gap);
        high = fmax(high, gap);
        if (next == number || high - low > 0.9 * GIF_TICK)
            return false;
        number = next;
    }
    for (size_t i = 0; i < recording->frames.count; i++)
        frames[i].time = origin + round((frames[i].time - origin) * rate) / rate + (low + high) / 2;
    return true;
}

void recording_finish(Recording *recording) {
    static const double rates[] = {12, 15, 24, 30, 60};
    const RecordedFrame *frames = recording->frames.items;
    size_t changes = 0;
    for (size_t i = 0; i < recording->frames.count; i++) {
        if (fabs(remainder(frames[i].time, GIF_TICK)) > 1e-5)
            return;
        const double change = i < 2 ? 0 : fabs(frames[i].time - 2 * frames[i - 1].time + frames[i - 2].time);
        changes += fabs(change - GIF_TICK) < 1e-4;
    }
    // Rounding shows as delays that differ by one tick.
    for (size_t i = 0; changes >= 2 && i < COUNT_OF(rates); i++)
        if (snap_to_rate(recording, rates[i]))
            return;
}

void recording_free(Recording *recording) {
    free(recording->frames.items);
    arena_free(&recording->arena);
    *recording = (Recording){0};
}

ReadingState recording_read(Recording *recording, Video *video, Error *error) {
    VideoFrame frame;
    const VideoStatus status = video_next(video, &frame, error);
    recording->length = video_length(video);
    if (status == VIDEO_FAILED || status == VIDEO_WAITING)
        return status == VIDEO_FAILED ? READING_FAILED : READING_WAITS;
    if (status == VIDEO_FRAME && recording_add(recording, &frame))
        return READING_GOES_ON;
    recording_finish(recording);
    return READING_DONE;
}

double recording_progress(const Recording *recording) {
    const size_t count = recording->frames.count;
    const double end = fmin(fmin(recording->to, recording->from + RECORDING_MAX_SECONDS),
                            recording->length > 0 ? recording->length : INFINITY);
    return count == 0
               ? 0
               : clamp(fmax(inverse_lerp(recording->from, end, recording->frames.items[count - 1].time),
                            (double)(recording->bytes >> 20) / RECORDING_MAX_MIB),
                       0, 1);
}

size_t recording_frame_at(const Recording *recording, double time) {
    size_t low = 0, high = recording->frames.count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        *(recording->frames.items[middle].time <= time ? &low : &high) = middle;
    }
    return low;
}

static uint8_t channel(int in_256ths) {
    return (uint8_t)(clamp_int(in_256ths + 128, 0, 0xffff) >> 8);
}

void recording_draw(const Recording *recording, size_t frame, uint8_t *pixels) {
    const FrameTile *const *tiles = recording->frames.items[frame].tiles;
    for (int y = 0; y < recording->height; y++) {
        for (int x = 0; x < recording->width; x++, pixels += 4) {
            const FrameTile *tile = tiles[y / TILE_SIDE * recording->columns + x / TILE_SIDE];
            const int light = 298 * (tile->samples[0][y % TILE_SIDE][x % TILE_SIDE] - 16),
                      blue = tile->samples[1][y % TILE_SIDE][x % TILE_SIDE] - 128,
                      red = tile->samples[2][y % TILE_SIDE][x % TILE_SIDE] - 128;
            pixels[0] = channel(light + 459 * red);
            pixels[1] = channel(light - 55 * blue - 136 * red);
            pixels[2] = channel(light + 541 * blue);
            pixels[3] = 255;
        }
    }
}

bool path_is_recording(const char *path) {
    static const char *const extensions[] = {".gif", ".mp4", ".m4v",  ".mov", ".webm", ".mkv",
                                             ".avi", ".ogv", ".apng", ".wmv", ".flv"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i]))
            return true;
    return false;
}
