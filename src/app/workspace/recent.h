// The documents that were last opened or saved, the latest first.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RECENT_MOST = 7 };

// Zero is none.
typedef struct {
    char *paths[RECENT_MOST];
    double times[RECENT_MOST]; // when each was written, as last looked up; 0 if it has gone
    size_t count;
    uint64_t revision; // grows with every change
} Recent;

void recent_add(Recent *recent, const char *path);
bool recent_holds(const Recent *recent, const char *path);
void recent_free(Recent *recent);
