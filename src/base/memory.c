#include "base/memory.h"

#include "base/yield.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void memory_ran_out(void) {
    fputs("easel: out of memory\n", stderr);
    abort();
}

static void *checked(void *block) {
    if (!block)
        memory_ran_out();
    return block;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

char *memory_copy_text(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(memory_new(size, 1), text, size);
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    yield_after(4);
    if (items && needed <= *capacity)
        return items;
    const size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return checked(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}
