#pragma once

#include "base/arena.h"
#include "formats/code/dialect.h"

// The user's name as it is, if the language allows it; otherwise its words in the language's style, with
// "curve" added to one that is reserved or starts with a digit. `name` may be NULL.
const char *identifier_from(Arena *arena, const Dialect *dialect, const char *name);
// ease and "bezier" give ease_bezier or easeBezier.
const char *identifier_joined(Arena *arena, const Dialect *dialect, const char *first, const char *second);
