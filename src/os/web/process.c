// A page can start no program, so there is never a Child for the other calls to be given. Only the desktop's
// os/video.c reads from one.
#include "os/process.h"

#include <errno.h>

Child *child_start(const char *const *words) {
    (void)words;
    errno = ENOSYS;
    return NULL;
}

size_t child_feed(Child *child, const void *bytes, size_t length) {
    (void)child, (void)bytes, (void)length;
    return 0;
}

void child_end_input(Child *child) {
    (void)child;
}

ChildState child_state(Child *child) {
    (void)child;
    return CHILD_FAILED;
}

void child_complaint(const Child *child, Text *complaint) {
    (void)child, (void)complaint;
}

void child_free(Child *child) {
    (void)child;
}
