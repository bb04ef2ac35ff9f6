// Threads need headers that a file or a static host cannot send, so the caller does all the work.
#include "os/workers.h"

int workers_available(void) {
    return 1;
}

Workers *workers_start(void) {
    return NULL;
}

void workers_stop(Workers *workers) {
    (void)workers;
}

void workers_run(Workers *workers, Job *job, const Workload *workload, size_t parts) {
    (void)workers;
    for (size_t part = 0; part < parts; part++)
        job(workload, part);
}
