// What the keyframe editor does to a keys() call. `selected` has an entry a key.
#pragma once

#include "doc/shape/shape.h"

typedef enum { TANGENTS_AUTO, TANGENTS_SMOOTH, TANGENTS_BROKEN, TANGENTS_LINEAR, TANGENTS_STEP } Tangents;

Tangents key_tangents(const Shape *shape, size_t index);
bool key_is_weighted(const Shape *shape, size_t key);

// Returns the new key's place. Within three steps of the curve it takes the curve's value and slope.
size_t keys_add(const Shape *shape, Vec2 at, Vec2 step, Text *result);
// Fails if that would leave none.
bool keys_delete(const Shape *shape, const bool *selected, Text *result);
void keys_set_tangents(const Shape *shape, const bool *selected, Tangents tangents, Text *result);
void keys_set_weighted(const Shape *shape, const bool *selected, bool weighted, Text *result);
void keys_set_wrap(const Shape *shape, Wrap wrap, Text *result);
