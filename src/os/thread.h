// A function that runs beside its caller.
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;

// NULL if the system gives no thread, and then nothing has run.
Thread *thread_start(void (*run)(void *argument), void *argument);
// Waits up to `seconds` for the function to return. If it has, the thread is freed.
bool thread_join(Thread *thread, double seconds);
