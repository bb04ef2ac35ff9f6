#include "base/table.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdlib.h>

static TableEntry *entry_for(const Table *table, uint64_t key) {
    for (uint64_t probe = hash_mix(0, key);; probe++) {
        TableEntry *entry = &table->entries[probe & (table->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

bool table_get(const Table *table, uint64_t key, int32_t *value) {
    const TableEntry *entry = table->count ? entry_for(table, key) : NULL;
    if (!entry || entry->key == 0)
        return false;
    *value = entry->value;
    return true;
}

void table_put(Table *table, uint64_t key, int32_t value) {
    if (table->count * 2 >= table->capacity) {
        const Table old = *table;
        table->capacity = old.capacity ? old.capacity * 2 : 64;
        table->entries = memory_new(table->capacity, sizeof *table->entries);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].key)
                *entry_for(table, old.entries[i].key) = old.entries[i];
        free(old.entries);
    }
    TableEntry *entry = entry_for(table, key);
    table->count += entry->key == 0;
    *entry = (TableEntry){key, value};
}

void table_free(Table *table) {
    free(table->entries);
    *table = (Table){0};
}
