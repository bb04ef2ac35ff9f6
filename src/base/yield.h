// The page's threads take turns on the browser's one thread (os/web/thread.c). A thread can be paused only
// where it reports its work here, so every loop that may be long must pass through such a place.
#pragma once

#include <stddef.h>

// `operations` is in nodes of a curve, or about 10 ns each.
#ifdef THREADS_TAKE_TURNS
void yield_after(size_t operations);
#else
static inline void yield_after(size_t operations) {
    (void)operations;
}
#endif
