// Whole processes, from exec to exit.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for wait4

#include "bench.h"

#include "render/renderer.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define RESIDENT_UNIT 1.0
#else
#define RESIDENT_UNIT 1024.0
#endif

Usage bench_run(char *const *words, const char *input, const char *log) {
    const double start = clock_seconds();
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        if (!input ||
            (freopen(input, "r", stdin) && freopen("/dev/null", "w", stdout) && freopen(log, "w", stderr)))
            execvp(words[0], words);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        bench_fail("a program could not be started");
    return (Usage){.succeeded = status == 0,
                   .wall_seconds = clock_seconds() - start,
                   .cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                  1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec),
                   .megabytes = RESIDENT_UNIT * (double)usage.ru_maxrss / 1e6};
}
