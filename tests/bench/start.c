// Start to first frame, and peak memory: whole processes, from exec to exit.
#include "bench.h"

#include <stdlib.h>

enum { ROUNDS = 61 };
enum { CPU_TIME, WALL_TIME, MEMORY, FIGURES };

static void run_child(const char *path, double figures[FIGURES][ROUNDS], int round) {
    char *program = memory_copy_text(path);
    const Usage usage = bench_run((char *[]){program, NULL}, NULL, NULL);
    free(program);
    if (!usage.succeeded)
        bench_fail("a window did not open");
    figures[WALL_TIME][round] = 1e3 * usage.wall_seconds;
    figures[CPU_TIME][round] = 1e3 * usage.cpu_seconds;
    figures[MEMORY][round] = usage.megabytes;
}

void bench_start(const char *program) {
    Text easel = {0}, empty = {0};
    text_append_format(&easel, "%s-first-frame", program);
    text_append_format(&empty, "%s-empty-window", program);
    double own[FIGURES][ROUNDS], bare[FIGURES][ROUNDS], ratios[FIGURES][ROUNDS], work[FIGURES],
        baseline[FIGURES];
    for (int round = 0; round < ROUNDS; round++) {
        run_child(easel.bytes, own, round);
        run_child(empty.bytes, bare, round);
        for (int i = 0; i < FIGURES; i++)
            ratios[i][round] = own[i][round] / bare[i][round];
    }
    for (int i = 0; i < FIGURES; i++) {
        work[i] = bench_median(own[i], ROUNDS);
        baseline[i] = bench_median(bare[i], ROUNDS);
    }
    for (int i = CPU_TIME; i <= WALL_TIME; i++)
        bench_print((Row){i == CPU_TIME ? "CPU time" : "wall time", work[i], baseline[i], "ms",
                          bench_median(ratios[i], ROUNDS), "x as long",
                          i == CPU_TIME ? REACH_AT_MOST : REACH_NONE, 1.5});
    bench_print((Row){"peak resident memory", work[MEMORY], baseline[MEMORY], "MB",
                      work[MEMORY] - baseline[MEMORY], "MB more", REACH_AT_MOST, 40});
    text_free(&easel);
    text_free(&empty);
}
