#include "os/thread.h"

#include "base/maths.h"
#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

struct Thread {
    void (*run)(void *argument);
    void *argument;
    SDL_Thread *handle;
    SDL_sem *returned;
};

static int serve(void *shared) {
    const Thread *thread = shared;
    thread->run(thread->argument);
    SDL_SemPost(thread->returned);
    return 0;
}

static void release(Thread *thread) {
    SDL_DestroySemaphore(thread->returned);
    free(thread);
}

// A heap for each thread would reserve 64 MiB each, and keep what any one task had freed from the others.
void threads_share_one_heap(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    threads_share_one_heap();
    Thread *thread = memory_new(1, sizeof *thread);
    *thread = (Thread){run, argument, .returned = SDL_CreateSemaphore(0)};
    SDL_Thread *handle = thread->returned
                             ? SDL_CreateThreadWithStackSize(serve, "easel task", THREAD_STACK_BYTES, thread)
                             : NULL;
    thread->handle = handle;
    if (handle)
        return thread;
    release(thread);
    return NULL;
}

bool thread_join(Thread *thread, double seconds) {
    if (SDL_SemWaitTimeout(thread->returned, (Uint32)clamp(1000 * seconds, 0, 1e9)) != 0)
        return false;
    SDL_WaitThread(thread->handle, NULL);
    release(thread);
    return true;
}
