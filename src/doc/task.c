#include "doc/task.h"

#include "os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_THREADS = 24 };
#define PATIENCE_AT_EXIT 0.25

struct TaskRun {
    const TaskKind *kind;
    void *data;
    uint64_t inputs;
    Thread *thread; // NULL before it starts, and once it has been joined
    atomic_bool is_dropped;
    bool is_done;
};

static void release(TaskRun *run) {
    run->kind->release(run->data);
    free(run->data);
    free(run);
}

// Returns whether its thread has ended.
static bool join(Pacer *pacer, size_t place, double seconds) {
    TaskRun *run = pacer->on_threads.items[place];
    if (!thread_join(run->thread, seconds))
        return false;
    pacer->on_threads.items[place] = pacer->on_threads.items[--pacer->on_threads.count];
    run->thread = NULL;
    run->is_done = true;
    return true;
}

// The same, and then frees a run that was dropped.
static bool reap(Pacer *pacer, size_t place, double seconds) {
    TaskRun *run = pacer->on_threads.items[place];
    const bool has_ended = join(pacer, place, seconds);
    if (has_ended && atomic_load(&run->is_dropped))
        release(run);
    return has_ended;
}

void pacer_begin_frame(Pacer *pacer) {
    if (!pacer)
        return;
    pacer->spent = pacer->waited = 0;
    for (size_t place = pacer->on_threads.count; place-- > 0;)
        reap(pacer, place, 0);
}

bool pacer_uses_threads(const Pacer *pacer) {
    return pacer && pacer->uses_threads;
}

bool pacer_has_time(const Pacer *pacer) {
    return !pacer || (!pacer->is_held && pacer->spent < PACER_ALLOWANCE);
}

bool pacer_lets_begin(Pacer *pacer) {
    const bool has_time = pacer_has_time(pacer);
    if (!has_time)
        pacer->put_off++;
    return has_time;
}

double pacer_now(const Pacer *pacer) {
    return pacer ? pacer->seconds() : 0;
}

void pacer_count(Pacer *pacer, double began) {
    if (pacer)
        pacer->spent += pacer->seconds() - began;
}

void pacer_free(Pacer *pacer) {
    double patience = PATIENCE_AT_EXIT;
    for (size_t place = pacer->on_threads.count; place-- > 0;)
        patience = reap(pacer, place, patience) ? patience : 0;
    free(pacer->on_threads.items);
    *pacer = (Pacer){0};
}

static void run_steps(void *argument) {
    TaskRun *run = argument;
    while (!atomic_load(&run->is_dropped) && !run->kind->step(run->data)) {
    }
}

// Returns false if there are no threads to be had. With too many at once, the run waits its turn.
static bool start_thread(Pacer *pacer, TaskRun *run) {
    if (!pacer_uses_threads(pacer))
        return false;
    if (pacer->on_threads.count == MOST_THREADS)
        return true;
    run->thread = thread_start(run_steps, run);
    if (!run->thread)
        return false;
    ARRAY_PUSH(pacer->on_threads, run); // NOLINT(bugprone-sizeof-expression): pointers
    const double began = pacer->seconds();
    join(pacer, pacer->on_threads.count - 1, PACER_ALLOWANCE - pacer->spent);
    const double seconds = pacer->seconds() - began;
    pacer->spent += seconds;
    pacer->waited += seconds;
    return true;
}

static void advance(Pacer *pacer, TaskRun *run) {
    if (run->is_done || run->thread || start_thread(pacer, run))
        return;
    while (!run->is_done && pacer_has_time(pacer)) {
        const double began = pacer_now(pacer);
        run->is_done = run->kind->step(run->data);
        pacer_count(pacer, began);
    }
}

static void drop(Task *task) {
    if (task->run && task->run->thread)
        atomic_store(&task->run->is_dropped, true);
    else if (task->run)
        release(task->run);
    task->run = NULL;
}

// A step cannot be cut short, so inputs that change in every frame would otherwise use up the threads.
static bool may_drop(const Pacer *pacer, const TaskRun *run) {
    for (size_t i = 0; run->thread && i < pacer->on_threads.count; i++) {
        TaskRun *other = pacer->on_threads.items[i];
        if (other->kind == run->kind && atomic_load(&other->is_dropped))
            return false;
    }
    return !run->kind->delivers_stale;
}

static TaskRun *begin(Pacer *pacer, const TaskKind *kind, uint64_t inputs, const void *owner) {
    const double began = pacer_now(pacer);
    TaskRun *run = memory_new(1, sizeof *run);
    run->kind = kind;
    run->data = memory_new(1, kind->size);
    run->inputs = inputs;
    atomic_init(&run->is_dropped, false);
    kind->prepare(run->data, owner);
    pacer_count(pacer, began);
    return run;
}

bool task_follow(Task *task, Pacer *pacer, const TaskKind *kind, uint64_t inputs, void *owner) {
    if (task->run && (!pacer || (task->run->inputs != inputs && may_drop(pacer, task->run))))
        drop(task);
    while (!task->is_made || task->made_from != inputs) {
        if (!task->run && pacer_has_time(pacer))
            task->run = begin(pacer, kind, inputs, owner);
        TaskRun *run = task->run;
        if (run)
            advance(pacer, run);
        if (pacer && (!run || !run->is_done)) {
            pacer->put_off++;
            return false;
        }
        if (run->inputs == inputs || kind->delivers_stale) {
            kind->deliver(run->data, owner);
            task->made_from = run->inputs;
            task->is_made = true;
        }
        drop(task);
    }
    drop(task);
    return true;
}

const void *task_data(const Task *task) {
    return task->run ? task->run->data : NULL;
}

void task_stop(Task *task) {
    drop(task);
    *task = (Task){0};
}
