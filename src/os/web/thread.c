// A page from a file cannot share memory with a worker. So its threads take turns between frames, each on a
// stack of its own, through WebAssembly's promise integration (threads.js). An older browser has none.
#include "os/thread.h"

#include "base/memory.h"
#include "base/yield.h"
#include "os/clock.h"
#include "os/web/files.h"

#include <stdlib.h>

enum { OPERATIONS_A_LOOK = 20000 }; // between looks at the clock
#define TURN_SECONDS 0.012

struct Thread {
    void (*run)(void *argument);
    void *argument;
    char *stack;       // for C's own variables; the browser keeps the calls
    char *outer_stack; // the pointer to give back
    bool has_begun, has_returned;
};

bool FROM_PAGE(threads_are_possible)(void);
// Calls thread_enter(), and returns when that does or when it first pauses.
void FROM_PAGE(threads_begin)(Thread *thread);
// Returns at the thread's next turn.
void FROM_PAGE(threads_pause)(void);

static Thread *running; // NULL on the main one
static double turn_ends;
static size_t operations_done;

// Its callers take the address of no local, so they keep nothing on the stack that it leaves.
__attribute__((always_inline)) static inline char *swap_stack(const char *next) {
    char *previous = NULL;
    __asm__ volatile(".globaltype __stack_pointer, i32\n"
                     "global.get __stack_pointer\n"
                     "local.get %1\n"
                     "global.set __stack_pointer\n"
                     "local.set %0"
                     : "=r"(previous)
                     : "r"(next));
    return previous;
}

__attribute__((used)) void thread_enter(Thread *thread);
void thread_enter(Thread *thread) {
    thread->outer_stack = swap_stack(thread->stack + THREAD_STACK_BYTES);
    running = thread;
    thread->run(thread->argument);
    running = NULL;
    thread->has_returned = true;
    swap_stack(thread->outer_stack);
}

void yield_after(size_t operations) {
    operations_done += operations;
    if (!running || operations_done < OPERATIONS_A_LOOK)
        return;
    operations_done = 0;
    if (clock_seconds() < turn_ends)
        return;
    Thread *thread = running;
    running = NULL;
    const char *own_stack = swap_stack(thread->outer_stack);
    threads_pause();
    thread->outer_stack = swap_stack(own_stack);
    running = thread;
    turn_ends = clock_seconds() + TURN_SECONDS;
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    // Not cleared, so that the browser gives it no memory beyond what is used.
    char *stack = threads_are_possible() ? aligned_alloc(16, THREAD_STACK_BYTES) : NULL;
    if (!stack)
        return NULL;
    Thread *thread = memory_new(1, sizeof *thread);
    *thread = (Thread){run, argument, stack};
    return thread;
}

// The first wait is the thread's first turn. The page cannot wait for later ones.
bool thread_join(Thread *thread, double seconds) {
    if (!thread->has_begun) {
        thread->has_begun = true;
        turn_ends = clock_seconds() + seconds;
        threads_begin(thread);
    }
    if (!thread->has_returned)
        return false;
    free(thread->stack);
    free(thread);
    return true;
}
