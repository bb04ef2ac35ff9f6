#include "scenes/particles/particles.h"

#include <stdlib.h>

enum { DISC, STAR, RING, HEART };
enum { ROWS = 2048, MOST_CROSSINGS = 8 };

// Where a level line is inside a shape: between pairs of crossings.
typedef struct {
    float crossings[MOST_CROSSINGS];
    int count;
    float width;
} ShapeRow;

static Vec2 on_circle(double turns, double radius) {
    return (Vec2){radius * sin(TAU * turns), -radius * cos(TAU * turns)};
}

static Vec2 on_star(double turns) {
    const double corner = floor(10 * turns), tip = 1.05, dent = 0.56;
    const bool is_inner = fmod(corner, 2) == 1;
    const Vec2 point = vec2_lerp(on_circle(corner / 10, is_inner ? dent : tip),
                                 on_circle((corner + 1) / 10, is_inner ? tip : dent), 10 * turns - corner);
    return (Vec2){point.x, point.y + 0.08};
}

// A square on its corner, with a half circle on each upper side.
static Vec2 on_heart(double turns) {
    const double half = 0.82, side = turns < 0.5 ? 1 : -1, along = 2 * fmin(turns, 1 - turns),
                 round_part = 0.75;
    const Vec2 point =
        along < round_part
            ? vec2_add((Vec2){half / 2, -half / 2}, on_circle(along / round_part / 2 - 0.125, half / sqrt(2)))
            : vec2_lerp((Vec2){half, 0}, (Vec2){0, half}, inverse_lerp(round_part, 1, along));
    return (Vec2){side * point.x, point.y + 0.1};
}

bool shape_rim(int shape, int rim, Vec2 points[RIM_POINTS + 1]) {
    if (rim >= (shape == RING ? 2 : 1))
        return false;
    for (int i = 0; i <= RIM_POINTS; i++) {
        const double turns = (double)(i % RIM_POINTS) / RIM_POINTS;
        points[i] = shape == STAR    ? on_star(turns)
                    : shape == HEART ? on_heart(turns)
                                     : on_circle(turns, shape == DISC ? 0.88
                                                        : rim         ? 0.5
                                                                      : 0.96);
    }
    return true;
}

static void add_crossing(ShapeRow *row, float x) {
    if (row->count == MOST_CROSSINGS)
        return;
    int place = row->count++;
    for (; place > 0 && row->crossings[place - 1] > x; place--)
        row->crossings[place] = row->crossings[place - 1];
    row->crossings[place] = x;
}

static double row_at(double y) {
    return (y + 1) * ROWS / 2 - 0.5;
}

// Returns the sum of their widths.
static double cut_into_rows(int shape, ShapeRow rows[ROWS]) {
    Vec2 points[RIM_POINTS + 1];
    for (int rim = 0; shape_rim(shape, rim, points); rim++) {
        for (int i = 0; i < RIM_POINTS; i++) {
            const double from = row_at(points[i].y), to = row_at(points[i + 1].y);
            for (int row = (int)ceil(fmin(from, to)); row < fmax(from, to); row++)
                add_crossing(&rows[row],
                             (float)lerp(points[i].x, points[i + 1].x, inverse_lerp(from, to, row)));
        }
    }
    double total = 0;
    for (ShapeRow *row = rows; row < rows + ROWS; row++) {
        for (int i = 0; i + 1 < row->count; i += 2)
            row->width += row->crossings[i + 1] - row->crossings[i];
        total += row->width;
    }
    return total;
}

static float along_row(const ShapeRow *row, float share) {
    float left = share * row->width;
    int span = 0;
    for (; span + 3 < row->count && left > row->crossings[span + 1] - row->crossings[span]; span += 2)
        left -= row->crossings[span + 1] - row->crossings[span];
    return row->crossings[span] + left;
}

// Particle i has the share i/count of the shape above it.
static void fill_shape(int shape, Particle *particles, size_t count) {
    ShapeRow *rows = memory_new(ROWS, sizeof *rows);
    const double each = cut_into_rows(shape, rows) / (double)count;
    double above = 0;
    size_t i = 0;
    for (int row = 0; row < ROWS; row++) {
        const double width = rows[row].width, per_width = 1 / fmax(width, 1e-9);
        for (; i < count && ((double)i + 0.5) * each < above + width; i++) {
            const double down = row + (((double)i + 0.5) * each - above) * per_width;
            const float x = along_row(&rows[row], (float)particles[i].across * (float)(1 / SWARM_UNIT));
            particles[i].place[shape][0] = (int16_t)(x * (float)SWARM_UNIT);
            particles[i].place[shape][1] = (int16_t)((down * 2 / ROWS - 1) * SWARM_UNIT);
        }
        above += width;
    }
    free(rows);
}

// Steps of the golden ratio leave no clumps, and a little chance on top hides their lattice.
void shapes_scatter(Particle *particles, size_t count) {
    const uint32_t golden_step = 0x9E3779B9;
    const uint64_t jitter = (uint64_t)(1.2 * 0x1p32 / sqrt((double)count + 1));
    for (size_t i = 0; i < count; i++) {
        const uint64_t dice = hash_mix(8, i);
        const uint32_t across = (uint32_t)(i * golden_step + ((dice & 0xFFFF) * jitter >> 16));
        particles[i] = (Particle){.across = (int16_t)(across >> 17), .luck = (int16_t)(dice >> 49)};
    }
    for (int shape = 0; shape < SWARM_SHAPES; shape++)
        fill_shape(shape, particles, count);
}
