// One easel_eval against the formula that a game would otherwise write, and what preparing it costs.
#include "bench.h"

#include "curve/approximate/lookup.h"
#include "easel.h"

#include <stdio.h>
#include <stdlib.h>

enum { VALUES = 200000, ROUNDS = 15 };

typedef double PlainFormula(double t);

struct Trial {
    double *t, *out;
    const char *text;
    easel_curve *curve;
    PlainFormula *volatile formula; // so that the compiler cannot see through the pointer
};

static double in_out_cubic(double t) {
    const double rest = 1 - t;
    return t < 0.5 ? 4 * t * t * t : 1 - 4 * rest * rest * rest;
}

static double out_elastic(double t) {
    return t <= 0 ? 0 : t >= 1 ? 1 : 1 - exp2(-10 * t) * cos(TAU / 0.3 * t);
}

static double arc(double t, double middle, double bottom) {
    return 7.5625 * (t - middle) * (t - middle) + bottom;
}

static double out_bounce(double t) {
    return t < 4.0 / 11    ? arc(t, 0, 0)
           : t < 8.0 / 11  ? arc(t, 6.0 / 11, 0.75)
           : t < 10.0 / 11 ? arc(t, 9.0 / 11, 0.9375)
                           : arc(t, 10.5 / 11, 0.984375);
}

// Newton's method doubles its digits, so the step after a miss of 1e-7 is the last that is needed.
static double css_ease(double t) {
    double u = t, miss = 1;
    for (int i = 0; i < 8 && fabs(miss) > 1e-7; i++) {
        miss = ((u - 0.75) * u + 0.75) * u - t;
        u -= miss / ((3 * u - 1.5) * u + 0.75);
    }
    return ((-1.7 * u + 2.4) * u + 0.3) * u;
}

static const struct {
    const char *text;
    PlainFormula *formula;
} RACES[] = {{"easeInOutCubic", in_out_cubic},
             {"easeOutElastic", out_elastic},
             {"easeOutBounce", out_bounce},
             {"ease", css_ease}};

static void run_eval(Trial *trial) {
    const easel_curve *curve = trial->curve;
    for (size_t i = 0; i < VALUES; i++)
        trial->out[i] = easel_eval(curve, trial->t[i]);
}

static void run_formula(Trial *trial) {
    PlainFormula *formula = trial->formula;
    for (size_t i = 0; i < VALUES; i++)
        trial->out[i] = formula(trial->t[i]);
}

static void run_compile(Trial *trial) {
    easel_free(easel_compile(trial->text, NULL));
}

static void run_races(Trial *trial, ReachKind kind) {
    double product = 1, count = 0;
    for (size_t i = 0; i < COUNT_OF(RACES); i++) {
        trial->curve = easel_compile(RACES[i].text, NULL);
        trial->formula = RACES[i].formula;
        run_eval(trial);
        for (size_t k = 0; k < VALUES; k++)
            if (!(fabs(trial->out[k] - RACES[i].formula(trial->t[k])) <= LOOKUP_TOLERANCE))
                bench_fail("a baseline and its curve disagree");
        const Timed timed = bench_time(run_eval, run_formula, trial, ROUNDS);
        bench_print((Row){RACES[i].text, 1e9 / VALUES * timed.work, 1e9 / VALUES * timed.baseline, "ns",
                          timed.ratio, "x as long"});
        product *= timed.ratio;
        count++;
        easel_free(trial->curve);
    }
    bench_print((Row){"their geometric mean", 0, 0, "", pow(product, 1 / count), "x as long", kind, 2});
}

static void time_compiling(const char *name, const char *text) {
    const Timed timed = bench_time(run_compile, NULL, &(Trial){.text = text}, 5);
    bench_print((Row){name, .unit = "", .figure = 1e3 * timed.work, .figure_unit = "ms"});
}

void bench_eval(const char *program) {
    (void)program;
    Trial trial = {memory_new(VALUES, sizeof(double)), memory_new(VALUES, sizeof(double))};
    for (size_t i = 0; i < VALUES; i++)
        trial.t[i] = random_unit(1, i);
    run_races(&trial, REACH_AT_MOST);
    puts(" on rising t, where the formulas' branches are predicted");
    for (size_t i = 0; i < VALUES; i++)
        trial.t[i] = (double)i / VALUES;
    run_races(&trial, REACH_NONE);
    puts(" easel_compile");
    for (size_t i = 0; i < COUNT_OF(RACES); i++)
        time_compiling(RACES[i].text, RACES[i].text);
    time_compiling("a curve that uses up the work allowed", "ease(sin(1e6t))");
    free(trial.t);
    free(trial.out);
}
