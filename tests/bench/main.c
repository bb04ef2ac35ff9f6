#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for clock_gettime

#include "bench.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct {
    const char *name, *title;
    void (*run)(const char *program);
} TOPICS[] = {
    // These four first, since a child's peak memory counts from its parent's size.
    {"start", "Start to first frame, beside an empty SDL OpenGL window", bench_start},
    {"limits", "Refusing what is past a limit, as a share of 1 s or of 512 MB", bench_limits},
    {"growth", "Ten times the input, beside the size before", bench_growth},
    {"match", "Matching a recording, beside ffmpeg decoding it", bench_match},
    {"eval", "easel_eval on random t, beside the plain formula through a pointer", bench_eval},
    {"batch", "1,000,000 random t, one thread, a value", bench_batch},
    {"scaling", "More values and more keys, a value", bench_scaling},
    {"frames", "A frame at 1080p with 8 curves, beside clear and present", bench_frames},
    {"edits", "The app's share of a frame while a curve is edited", bench_edits},
    {"keys", "Dragging a key in a 1,000-key curve", bench_keys},
    {"stalls", "The app's longest frame at the limits", bench_stalls},
    {"idle", "With nothing to show", bench_idle},
};

double bench_cpu_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

double bench_median(double *values, size_t count) {
    numbers_sort(values, count);
    return values[count / 2];
}

static double seconds_of(Work *work, Trial *trial) {
    const double start = bench_cpu_seconds();
    if (work)
        work(trial);
    return work ? bench_cpu_seconds() - start : 0;
}

Timed bench_time(Work *work, Work *baseline, Trial *trial, int rounds) {
    const size_t count = (size_t)rounds;
    double *works = memory_new(3 * count, sizeof *works), *baselines = works + count,
           *ratios = baselines + count;
    seconds_of(work, trial);
    seconds_of(baseline, trial);
    for (size_t i = 0; i < count; i++) {
        works[i] = seconds_of(work, trial);
        baselines[i] = seconds_of(baseline, trial);
        ratios[i] = baseline ? works[i] / baselines[i] : 0;
    }
    const Timed timed = {bench_median(works, count), bench_median(baselines, count),
                         bench_median(ratios, count)};
    free(works);
    return timed;
}

static void print_amount(double amount, const char *unit) {
    printf(" %7s %-2s", amount > 0 ? number_significant(amount, 3).text : "", amount > 0 ? unit : "");
}

void bench_print(Row row) {
    printf("  %-52s", row.name);
    print_amount(row.work, row.unit);
    print_amount(row.baseline, row.unit);
    printf(" %7s %-9s", number_significant(row.figure, 3).text, row.figure_unit);
    const bool is_least = row.kind == REACH_AT_LEAST;
    if (row.kind != REACH_NONE)
        printf(" %s %-3s %s", is_least ? ">=" : "<=", number_significant(row.reach, 3).text,
               (is_least ? row.figure >= row.reach : row.figure <= row.reach) ? "met" : "MISSED");
    putchar('\n');
    fflush(stdout);
}

_Noreturn void bench_fail(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    exit(1);
}

App *bench_app(Fonts *fonts, const Scene *scene) {
    static const char *const texts[MAX_CARDS] = {"smoothstart2", "smoothstop3",    "easeOutBack",
                                                 "mix(A, B, w)", "easeOutElastic", "easeOutBounce",
                                                 "ease",         "wobbly"};
    Slide slide = slide_empty();
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        slide_add(&slide, texts[i]);
    slide.scene = scene;
    return app_new(fonts_measurer(fonts), slide, (Preferences){.scale = LEAST_SCALE});
}

void bench_frame(App *app, const Event *event) {
    app_frame(app, &(Frame){BENCH_WIDTH, BENCH_HEIGHT, 1, FRAME_SECONDS, event, event != NULL});
}

int main(int count, char **words) {
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (count > 1 && strcmp(words[1], TOPICS[i].name) != 0)
            continue;
        printf("%s%s: %s\n%62s %10s\n", found ? "\n" : "", TOPICS[i].name, TOPICS[i].title, "easel",
               "baseline");
        fflush(stdout);
        found = true;
        TOPICS[i].run(words[0]);
    }
    if (!found)
        bench_fail(
            "the topics are start, limits, growth, match, eval, batch, scaling, frames, edits, keys, stalls, idle and page");
    return 0;
}
