// The page has no threads.
#include "os/thread.h"

#include <stddef.h>

Thread *thread_start(void (*run)(void *argument), void *argument) {
    (void)run, (void)argument;
    return NULL;
}

bool thread_join(Thread *thread, double seconds) {
    (void)thread, (void)seconds;
    return true;
}
