#include "app/workspace/recent.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void remove_at(Recent *recent, size_t place) {
    free(recent->paths[place]);
    for (recent->count--; place < recent->count; place++)
        recent->paths[place] = recent->paths[place + 1];
    recent->revision++;
}

// `count` if it is not there.
static size_t place_of(const Recent *recent, const char *path) {
    size_t place = 0;
    while (place < recent->count && strcmp(recent->paths[place], path) != 0)
        place++;
    return place;
}

bool recent_holds(const Recent *recent, const char *path) {
    return place_of(recent, path) < recent->count;
}

void recent_add(Recent *recent, const char *path) {
    char *copy = memory_copy_text(path);
    if (recent_holds(recent, path))
        remove_at(recent, place_of(recent, path));
    else if (recent->count == RECENT_MOST)
        remove_at(recent, RECENT_MOST - 1);
    for (size_t i = recent->count++; i > 0; i--)
        recent->paths[i] = recent->paths[i - 1];
    recent->paths[0] = copy;
    recent->revision++;
}

void recent_free(Recent *recent) {
    while (recent->count > 0)
        remove_at(recent, recent->count - 1);
}
