// A thread for each further core, asleep until there is a job to share.
#pragma once

#include <stddef.h>

typedef struct Workers Workers;
// What a job works on. The file that hands out jobs defines it.
typedef struct Workload Workload;
typedef void Job(const Workload *workload, size_t part);

// With the calling thread.
int workers_available(void);
Workers *workers_start(void);
void workers_stop(Workers *workers);
// Runs parts 0 to `parts` - 1, in any order, and returns when all are done. The caller works too.
void workers_run(Workers *workers, Job *job, const Workload *workload, size_t parts);
