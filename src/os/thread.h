// A function that runs beside its caller.
#pragma once

#include <stdbool.h>

// As much as a main thread has: parsers recurse, and evaluation keeps its values on the stack.
enum { THREAD_STACK_BYTES = 8 << 20 };

typedef struct Thread Thread;

// NULL if the system gives no thread, and then nothing has run. It may not begin before the first
// thread_join().
Thread *thread_start(void (*run)(void *argument), void *argument);
// Waits up to `seconds` for the function to return. If it has, the thread is freed.
bool thread_join(Thread *thread, double seconds);
// Desktop only. thread_start() calls it; call it earlier to cover the graphics driver's threads too.
void threads_share_one_heap(void);
