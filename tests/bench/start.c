// Start to first frame, and peak memory: whole processes, from exec to exit.
#include "bench.h"
#include "host/sdl/gl_window.h"

#include "cli/cli.h"
#include "render/gl.h"

#include <stdlib.h>

enum { ROUNDS = 61 };
enum { CPU_TIME, WALL_TIME, MEMORY, FIGURES };

int bench_first_frame(void) {
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return (int)OPEN_COMMAND.run(&(Arguments){.command = &OPEN_COMMAND});
}

static void run_child(const char *path, double figures[FIGURES][ROUNDS], int round) {
    char *program = memory_copy_text(path), option[] = "--first-frame";
    const Usage usage = bench_run((char *[]){program, option, NULL}, NULL, NULL);
    free(program);
    if (!usage.succeeded)
        bench_fail("a window did not open");
    figures[WALL_TIME][round] = 1e3 * usage.wall_seconds;
    figures[CPU_TIME][round] = 1e3 * usage.cpu_seconds;
    figures[MEMORY][round] = usage.megabytes;
}

void bench_start(const char *program) {
    Text empty = {0};
    text_append_format(&empty, "%s-empty-window", program);
    double own[FIGURES][ROUNDS], bare[FIGURES][ROUNDS], ratios[FIGURES][ROUNDS], work[FIGURES],
        baseline[FIGURES];
    for (int round = 0; round < ROUNDS; round++) {
        run_child(program, own, round);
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
    text_free(&empty);
}
