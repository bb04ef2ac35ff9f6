// Points and rectangles. On screen y grows downwards.
#pragma once

#include "base/maths.h"

#include <stdbool.h>

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    double x, y, w, h;
} Rect;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 a, double factor) {
    return (Vec2){a.x * factor, a.y * factor};
}

static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, double t) {
    return (Vec2){lerp(a.x, b.x, t), lerp(a.y, b.y, t)};
}

// Clockwise on screen.
static inline Vec2 vec2_turn(Vec2 a, double angle) {
    return (Vec2){a.x * cos(angle) - a.y * sin(angle), a.x * sin(angle) + a.y * cos(angle)};
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_distance(Vec2 a, Vec2 b) {
    const Vec2 between = vec2_subtract(a, b);
    return sqrt(vec2_dot(between, between));
}

static inline double rect_right(Rect rect) {
    return rect.x + rect.w;
}

static inline double rect_bottom(Rect rect) {
    return rect.y + rect.h;
}

// The point that lies these shares across and down.
static inline Vec2 rect_at(Rect rect, double across, double down) {
    return (Vec2){rect.x + rect.w * across, rect.y + rect.h * down};
}

static inline Vec2 rect_centre(Rect rect) {
    return rect_at(rect, 0.5, 0.5);
}

static inline Rect rect_around(Vec2 centre, double w, double h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_scale(Rect rect, double scale) {
    return (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

static inline Rect rect_inset(Rect rect, double x, double y) {
    return rect_around(rect_centre(rect), fmax(0, rect.w - 2 * x), fmax(0, rect.h - 2 * y));
}

// The same width and centre, with another height.
static inline Rect rect_with_height(Rect rect, double h) {
    return rect_around(rect_centre(rect), rect.w, h);
}

static inline bool rect_contains(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline Rect rect_intersect(Rect a, Rect b) {
    const double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(rect_right(a), rect_right(b)) - x),
                  fmax(0, fmin(rect_bottom(a), rect_bottom(b)) - y)};
}

// The smallest that holds both.
static inline Rect rect_join(Rect a, Rect b) {
    const double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(rect_right(a), rect_right(b)) - x, fmax(rect_bottom(a), rect_bottom(b)) - y};
}

// Moved as little as possible to lie within `bounds`.
static inline Rect rect_keep_inside(Rect rect, Rect bounds) {
    rect.x = fmax(bounds.x, fmin(rect.x, rect_right(bounds) - rect.w));
    rect.y = fmax(bounds.y, fmin(rect.y, rect_bottom(bounds) - rect.h));
    return rect;
}

// Layout by cutting: each takes a strip off one side of `rect`, then a gap, and returns the strip.
static inline Rect cut_left(Rect *rect, double w, double gap) {
    const Rect strip = {rect->x, rect->y, clamp(w, 0, rect->w), rect->h};
    const double taken = fmin(strip.w + gap, rect->w);
    rect->x += taken;
    rect->w -= taken;
    return strip;
}

static inline Rect cut_right(Rect *rect, double w, double gap) {
    w = clamp(w, 0, rect->w);
    const Rect strip = {rect_right(*rect) - w, rect->y, w, rect->h};
    rect->w = fmax(0, rect->w - w - gap);
    return strip;
}

static inline Rect cut_top(Rect *rect, double h, double gap) {
    const Rect strip = {rect->x, rect->y, rect->w, clamp(h, 0, rect->h)};
    const double taken = fmin(strip.h + gap, rect->h);
    rect->y += taken;
    rect->h -= taken;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, double h, double gap) {
    h = clamp(h, 0, rect->h);
    const Rect strip = {rect->x, rect_bottom(*rect) - h, rect->w, h};
    rect->h = fmax(0, rect->h - h - gap);
    return strip;
}

// The `index`th cell, row by row, of an even grid.
static inline Rect rect_cell(Rect rect, int columns, int rows, double gap, int index) {
    const double w = (rect.w + gap) / columns, h = (rect.h + gap) / rows;
    const int column = index % columns, row = index / columns;
    return (Rect){rect.x + w * column, rect.y + h * row, w - gap, h - gap};
}
