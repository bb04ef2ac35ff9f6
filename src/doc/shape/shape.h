// The part of a text that has handles: where they are, in the curve's own units, and the text that moving one
// gives.
#pragma once

#include "base/geometry.h"
#include "curve/spring.h"
#include "doc/rewrite.h"

typedef enum { SHAPE_NONE, SHAPE_BEZIER, SHAPE_BEZIER1D, SHAPE_STOPS, SHAPE_SPRING, SHAPE_KEYS } ShapeKind;
typedef enum { HANDLE_POINT, HANDLE_IN, HANDLE_OUT } HandleRole;

typedef struct {
    HandleRole role;
    size_t item; // the argument, stop or key that it belongs to
    Vec2 at;
    Vec2 anchor;         // where its arm starts; `at` if it has none
    const Syntax *x, *y; // the numbers that it sets; x may be NULL
} Handle;

// All of it lives in the arena that it was read into.
typedef struct {
    ShapeKind kind;
    const char *text; // what was read; a name such as `ease` has its numbers written out
    const Syntax *root, *call;
    Handle *handles;
    size_t handle_count;
    Key *keys; // with the automatic slopes filled in
    const Syntax **items;
    size_t key_count;
    Wrap wrap;
} Shape;

// Of the first call in the text that has handles.
Shape shape_read(Arena *arena, const char *text);
// Whether that call is the whole curve, so that its handles lie on what is drawn.
bool shape_is_whole(const Shape *shape);

typedef struct {
    Vec2 by;
    Vec2 step;            // what each coordinate is rounded to; one that does not move is left alone
    bool breaks;          // a key's tangent leaves its twin behind
    const bool *selected; // keys that move along with a key; may be NULL
} Move;

void shape_move(const Shape *shape, size_t index, const Move *move, Text *result);
// Of a Bézier: its point at the parameter `u`, and the text in which that point has moved. Both handles go
// with it, as little as they can.
Vec2 shape_point(const Shape *shape, double u);
void shape_bend(const Shape *shape, double u, const Move *move, Text *result);

// For the files of this folder.
void shape_read_keys(Arena *arena, Shape *shape);
void shape_move_key(const Shape *shape, const Handle *handle, const Move *move, Rewrite *rewrite);
void shape_read_spring(Arena *arena, Shape *shape);
void shape_move_peak(const Shape *shape, Vec2 to, const Move *move, Rewrite *rewrite);
// Where `move` takes a point.
Vec2 move_point(const Move *move, Vec2 from);
