// A hash table from strings to indices, so that references in a file are resolved in linear time.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Zero is empty.
typedef struct {
    struct json_t *object;
} Lookup;

void lookup_set(Lookup *lookup, const char *key, size_t length, size_t index);
bool lookup_get(const Lookup *lookup, const char *key, size_t length, size_t *index);
void lookup_free(Lookup *lookup);
