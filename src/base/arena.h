// Memory for things that share one lifetime: a syntax tree, a compiled curve, a frame.
#pragma once

#include "base/text.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

// Zero is an empty arena.
typedef struct {
    ArenaBlock *newest;
} Arena;

// Zeroed, and aligned for any type.
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
char *arena_copy_text(Arena *arena, const char *text, size_t length);

char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

// Forgets the contents but keeps the largest block, so that a steady frame allocates nothing.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
