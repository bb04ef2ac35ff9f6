#include "base/arena.h"

#include "base/memory.h"
#include "base/yield.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 2048 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    const size_t alignment = alignof(max_align_t);
    yield_after(10 + count * size / 8);
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < bytes) {
        const size_t doubled = block ? block->capacity * 2 : FIRST_BLOCK_BYTES;
        const size_t capacity = bytes > doubled ? bytes : doubled;
        // Not cleared, since each part is as it is handed out.
        block = memory_reserve(NULL, &(size_t){0}, sizeof *block + capacity, 1);
        *block = (ArenaBlock){.older = arena->newest, .capacity = capacity};
        arena->newest = block;
    }
    unsigned char *start = block->bytes + block->used;
    block->used += bytes;
    return memset(start, 0, bytes);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char brief[128];
    const size_t size = (size_t)vsnprintf(brief, sizeof brief, format, again) + 1;
    va_end(again);
    if (size <= sizeof brief)
        return arena_copy(arena, brief, size, 1);
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

static void free_blocks(ArenaBlock *block) {
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void arena_reset(Arena *arena) {
    if (!arena->newest)
        return;
    free_blocks(arena->newest->older);
    arena->newest->older = NULL;
    arena->newest->used = 0;
}

void arena_free(Arena *arena) {
    free_blocks(arena->newest);
    arena->newest = NULL;
}
