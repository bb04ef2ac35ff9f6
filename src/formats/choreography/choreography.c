#include "formats/choreography.h"

#define COPY_GAP 12.0

const AnimatedKind ANIMATED_KINDS[ANIMATED_COUNT] = {{"x", "px", 0, -INFINITY, INFINITY},
                                                     {"y", "px", 0, -INFINITY, INFINITY},
                                                     {"scale", "", 1, 0, INFINITY},
                                                     {"rotation", "deg", 0, -INFINITY, INFINITY},
                                                     {"opacity", "", 1, 0, 1}};

Choreography choreography_at_rest(Vec2 size) {
    Choreography choreography = {.count = 1, .size = size};
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        choreography.rows[property].from = choreography.rows[property].to = ANIMATED_KINDS[property].rest;
    return choreography;
}

bool choreography_row_moves(const ChoreographyRow *row) {
    return row->curve && row->from != row->to;
}

double choreography_start(const Choreography *choreography, Animated property, int copy) {
    return choreography->rows[property].delay + copy * choreography->stagger;
}

double choreography_length(const Choreography *choreography) {
    double length = 0;
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (choreography_row_moves(&choreography->rows[property]))
            length = fmax(length, choreography_start(choreography, property, choreography->count - 1) +
                                      choreography->rows[property].duration);
    return length;
}

double choreography_progress(const Choreography *choreography, Animated property, int copy, double seconds) {
    const ChoreographyRow *row = &choreography->rows[property];
    if (!choreography_row_moves(row))
        return 1;
    const double share = (seconds - choreography_start(choreography, property, copy)) / row->duration;
    // A sum of times that is almost at the end is there, which matters to a curve that ends with a jump.
    return curve_value_at_share(row->curve, share > 1 - 1e-9 ? 1 : fmax(share, 0));
}

double choreography_value(const Choreography *choreography, Animated property, double progress) {
    const ChoreographyRow *row = &choreography->rows[property];
    return clamp(lerp(row->from, row->to, progress), ANIMATED_KINDS[property].least,
                 ANIMATED_KINDS[property].most);
}

Vec2 choreography_extent(const Choreography *choreography, int columns) {
    const int rows = (choreography->count + columns - 1) / columns;
    return (Vec2){columns * (choreography->size.x + COPY_GAP) - COPY_GAP,
                  rows * (choreography->size.y + COPY_GAP) - COPY_GAP};
}

static double room_taken(const Choreography *choreography, int columns, Vec2 screen) {
    const Vec2 extent = choreography_extent(choreography, columns);
    return fmax(extent.x / screen.x, extent.y / screen.y);
}

int choreography_columns(const Choreography *choreography, Vec2 screen) {
    const int count = choreography->count;
    const bool is_wide = choreography->size.x > 2 * choreography->size.y;
    int best = 1;
    for (int columns = 2; columns <= count && !is_wide; columns++) {
        const int gaps = (columns - count % columns) % columns;
        if (4 * gaps <= count &&
            room_taken(choreography, columns, screen) < room_taken(choreography, best, screen))
            best = columns;
    }
    return best;
}

Vec2 choreography_place(const Choreography *choreography, int columns, int copy) {
    const int row = copy / columns;
    const Vec2 size = choreography->size, extent = choreography_extent(choreography, columns);
    return (Vec2){(copy % columns) * (size.x + COPY_GAP) + (size.x - extent.x) / 2,
                  row * (size.y + COPY_GAP) + (size.y - extent.y) / 2};
}
