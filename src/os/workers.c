#include "os/workers.h"

#include "base/maths.h"
#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>

enum { MOST_THREADS = 32 };

struct Workers {
    SDL_Thread *threads[MOST_THREADS];
    int count;
    SDL_sem *begun, *finished;
    Job *job; // NULL tells the threads to end
    const Workload *workload;
    size_t parts;
    SDL_atomic_t next_part;
};

static void take_parts(Workers *workers) {
    for (size_t part; (part = (size_t)SDL_AtomicAdd(&workers->next_part, 1)) < workers->parts;)
        workers->job(workers->workload, part);
}

static int serve(void *shared) {
    Workers *workers = shared;
    while (SDL_SemWait(workers->begun) == 0 && workers->job) {
        take_parts(workers);
        SDL_SemPost(workers->finished);
    }
    return 0;
}

int workers_available(void) {
    return clamp_int(SDL_GetCPUCount(), 1, MOST_THREADS);
}

// If the system gives fewer threads, or none, the work is merely shared among fewer.
Workers *workers_start(void) {
    Workers *workers = memory_new(1, sizeof *workers);
    workers->begun = SDL_CreateSemaphore(0);
    workers->finished = SDL_CreateSemaphore(0);
    for (int i = 1; workers->begun && workers->finished && i < workers_available(); i++) {
        workers->threads[workers->count] = SDL_CreateThread(serve, "easel worker", workers);
        workers->count += workers->threads[workers->count] != NULL;
    }
    return workers;
}

void workers_stop(Workers *workers) {
    if (!workers)
        return;
    workers->job = NULL;
    for (int i = 0; i < workers->count; i++)
        SDL_SemPost(workers->begun);
    for (int i = 0; i < workers->count; i++)
        SDL_WaitThread(workers->threads[i], NULL);
    SDL_DestroySemaphore(workers->begun);
    SDL_DestroySemaphore(workers->finished);
    free(workers);
}

void workers_run(Workers *workers, Job *job, const Workload *workload, size_t parts) {
    workers->job = job;
    workers->workload = workload;
    workers->parts = parts;
    SDL_AtomicSet(&workers->next_part, 0);
    for (int i = 0; i < workers->count; i++)
        SDL_SemPost(workers->begun);
    take_parts(workers);
    for (int i = 0; i < workers->count; i++)
        SDL_SemWait(workers->finished);
}
