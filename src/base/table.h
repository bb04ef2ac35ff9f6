// A hash table from keys other than 0 to numbers, usually places in an array.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    int32_t value;
} TableEntry;

// Zero is an empty table.
typedef struct {
    TableEntry *entries;
    size_t count, capacity;
} Table;

bool table_get(const Table *table, uint64_t key, int32_t *value);
void table_put(Table *table, uint64_t key, int32_t value);
void table_free(Table *table);
