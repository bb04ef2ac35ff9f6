#pragma once

#include "base/arena.h"
#include "base/table.h"
#include "formats/code/dialect.h"

// The user's name as it is, if the language allows it; otherwise its words in the language's style, with
// "curve" added to one that is reserved or starts with a digit. `name` may be NULL.
const char *identifier_from(Arena *arena, const Dialect *dialect, const char *name);
// The same, and numbered if need be so that it is not among those `taken`, which it joins.
const char *identifier_distinct(Arena *arena, const Dialect *dialect, const char *name, Table *taken);
// ease and "bezier" give ease_bezier or easeBezier.
const char *identifier_joined(Arena *arena, const Dialect *dialect, const char *first, const char *second);
