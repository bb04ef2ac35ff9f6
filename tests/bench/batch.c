// The batch path against the formulas that a game would otherwise write, and how it scales.
#include "bench.h"

#include "base/number.h"
#include "curve/batch/batch.h"
#include "easel.h"
#include "vectorised.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MILLION = 1000000, CACHED_VALUES = 1600, ROUNDS = 15 };

typedef float Formula(float t);

struct Trial {
    float *t, *out;
    size_t count;
    Curve *curve;
    CurveBatch *batch;
    Formula *volatile formula; // so that the compiler cannot see through the pointer
    VectorisedFormula *vectorised;
    easel_curve *compiled;
};

static float in_out_cubic(float t) {
    const float rest = 2 - 2 * t;
    return t < 0.5F ? 4 * t * t * t : 1 - rest * rest * rest / 2;
}

static float out_elastic(float t) {
    return t <= 0 ? 0 : t >= 1 ? 1 : exp2f(-10 * t) * sinf((10 * t - 0.75F) * (float)(TAU / 3)) + 1;
}

static float arc(float t, float middle, float bottom) {
    return 7.5625F * (t - middle) * (t - middle) + bottom;
}

static float out_bounce(float t) {
    return t < 4.0F / 11    ? arc(t, 0, 0)
           : t < 8.0F / 11  ? arc(t, 6.0F / 11, 0.75F)
           : t < 10.0F / 11 ? arc(t, 9.0F / 11, 0.9375F)
                            : arc(t, 10.5F / 11, 0.984375F);
}

// cubic-bezier(0.25, 0.1, 0.25, 1): x = u³ - 0.75u² + 0.75u, and y = -1.7u³ + 2.4u² + 0.3u.
static float css_ease(float t) {
    float u = t;
    for (int i = 0; i < 8; i++) {
        const float miss = ((u - 0.75F) * u + 0.75F) * u - t;
        if (fabsf(miss) < 1e-7F)
            break;
        u -= miss / ((3 * u - 1.5F) * u + 0.75F);
    }
    return ((-1.7F * u + 2.4F) * u + 0.3F) * u;
}

static void run_batch(Trial *trial) {
    batch_run(trial->batch, trial->t, trial->out, trial->count);
}

static void run_portable(Trial *trial) {
    batch_run_portable(trial->batch, trial->t, trial->out, trial->count);
}

static void run_formula(Trial *trial) {
    Formula *formula = trial->formula;
    for (size_t i = 0; i < trial->count; i++)
        trial->out[i] = formula(trial->t[i]);
}

static void run_vectorised(Trial *trial) {
    trial->vectorised(trial->t, trial->out, trial->count);
}

static void run_memcpy(Trial *trial) {
    memcpy(trial->out, trial->t, trial->count * sizeof *trial->t);
}

static void run_powf(Trial *trial) {
    for (size_t i = 0; i < trial->count; i++)
        trial->out[i] = powf(trial->t[i], 2.2F);
}

static void run_scalar(Trial *trial) {
    for (size_t i = 0; i < trial->count; i++)
        trial->out[i] = (float)easel_eval(trial->compiled, trial->t[i]);
}

static void run_search(Trial *trial) {
    const Spline *spline = trial->curve->nodes[trial->curve->count - 1].spline;
    for (size_t i = 0; i < trial->count; i++)
        trial->out[i] = (float)spline_piece(spline, trial->t[i]);
}

static Trial trial_open(const char *text, size_t count) {
    Error error;
    Trial trial = {memory_new(count, sizeof(float)), memory_new(count, sizeof(float)), count,
                   curve_compile(text, NULL, &error)};
    if (!trial.curve)
        bench_fail(error.message);
    trial.batch = batch_prepare(trial.curve);
    for (size_t i = 0; i < count; i++)
        trial.t[i] = (float)random_unit(1, i);
    return trial;
}

static void trial_close(Trial *trial) {
    easel_free(trial->compiled);
    batch_free(trial->batch);
    curve_free(trial->curve);
    free(trial->t);
    free(trial->out);
}

// Returns the figure: times faster where a least is wanted, and otherwise times as long.
static double compare(const char *name, Trial *trial, Work *work, Work *baseline, ReachKind kind,
                      double reach) {
    const Timed timed = bench_time(work, baseline, trial, ROUNDS);
    const double each = 1e9 / (double)trial->count,
                 figure = kind == REACH_AT_LEAST ? 1 / timed.ratio : timed.ratio;
    bench_print((Row){name, each * timed.work, each * timed.baseline, "ns", figure,
                      kind == REACH_AT_LEAST ? "x faster" : "x as long", reach > 0 ? kind : REACH_NONE,
                      reach});
    return figure;
}

static const struct {
    const char *name, *text;
    Work *baseline;
    Formula *formula;
    ReachKind kind;
    double reach;
} RACES[] = {
    {"easeInOutCubic, beside its formula", "easeInOutCubic", run_formula, in_out_cubic, REACH_AT_LEAST, 4},
    {"easeOutElastic, beside its formula", "easeOutElastic", run_formula, out_elastic, REACH_AT_LEAST, 4},
    {"easeOutBounce, beside its formula", "easeOutBounce", run_formula, out_bounce, REACH_AT_LEAST, 4},
    {"ease, beside Newton's method", "ease", run_formula, css_ease, REACH_AT_LEAST, 4},
    {"crossfade(smoothstart2, smoothstop2), beside memcpy", "crossfade(smoothstart2, smoothstop2)",
     run_memcpy, NULL, REACH_AT_MOST, 3},
    {"fakepow(2.2), beside memcpy", "fakepow(2.2)", run_memcpy, NULL, REACH_AT_MOST, 3},
    {"fakepow(2.2), beside powf", "fakepow(2.2)", run_powf, NULL, REACH_AT_LEAST, 10},
};

static void run_races(Work *work, bool has_targets) {
    double product = 1, formulas = 0;
    for (size_t i = 0; i < COUNT_OF(RACES); i++) {
        Trial trial = trial_open(RACES[i].text, MILLION);
        trial.formula = RACES[i].formula;
        work(&trial);
        for (size_t k = 0; RACES[i].formula && k < trial.count; k++)
            if (!(fabsf(trial.out[k] - RACES[i].formula(trial.t[k])) <= BATCH_TOLERANCE))
                bench_fail("a baseline and its curve disagree");
        const double figure = compare(RACES[i].name, &trial, work, RACES[i].baseline, RACES[i].kind,
                                      has_targets ? RACES[i].reach : 0);
        product *= RACES[i].formula ? figure : 1;
        formulas += RACES[i].formula != NULL;
        trial_close(&trial);
    }
    bench_print((Row){"the formulas' geometric mean", 0, 0, "", pow(product, 1 / formulas), "x faster",
                      has_targets ? REACH_AT_LEAST : REACH_NONE, 8});
}

static void check_agreement(Trial *trial, Work *work) {
    work(trial);
    for (size_t i = 0; i < trial->count; i++)
        if (!(fabs(trial->out[i] - curve_value(trial->curve, trial->t[i])) <= BATCH_TOLERANCE))
            bench_fail("a baseline and its curve disagree");
}

// The same values over and over, so that memory does not set the pace.
static void repeat_in_cache(const Trial *trial, Work *work) {
    Trial part = *trial;
    part.count = CACHED_VALUES;
    for (size_t done = 0; done < trial->count; done += CACHED_VALUES)
        work(&part);
}

static void run_batch_in_cache(Trial *trial) {
    repeat_in_cache(trial, run_batch);
}

static void run_vectorised_in_cache(Trial *trial) {
    repeat_in_cache(trial, run_vectorised);
}

static void run_vector_races(Work *work, Work *baseline) {
    double product = 1;
    for (size_t i = 0; i < COUNT_OF(VECTORISED); i++) {
        Trial trial = trial_open(VECTORISED[i].text, MILLION);
        trial.vectorised = VECTORISED[i].formula;
        check_agreement(&trial, run_batch);
        check_agreement(&trial, run_vectorised);
        product *= compare(VECTORISED[i].text, &trial, work, baseline, REACH_AT_MOST, 0);
        trial_close(&trial);
    }
    bench_print((Row){"their geometric mean", 0, 0, "", pow(product, 1.0 / VECTORISED_COUNT), "x as long",
                      REACH_AT_MOST, 1.25});
}

void bench_batch(const char *program) {
    (void)program;
    if (VECTORISED[0].formula && strcmp(batch_instructions(), "AVX2") == 0) {
        puts(" beside branch-free C with AVX2 and libmvec");
        run_vector_races(run_batch, run_vectorised);
        printf(" the same, %d values at a time\n", CACHED_VALUES);
        run_vector_races(run_batch_in_cache, run_vectorised_in_cache);
    } else {
        puts(" branch-free C is left out: it needs AVX2 and libmvec");
    }
    printf(" on %s\n", batch_instructions());
    run_races(run_batch, true);
    puts(" on the portable kernel");
    run_races(run_portable, false);
}

static void run_keys(size_t keys) {
    Text text = {0};
    for (size_t i = 0; i < keys; i++)
        text_append_format(&text, "%s%s %s", i ? ", " : "keys(",
                           number_rounded(((double)i + 0.9 * random_unit(2, i)) / (double)keys, 7).text,
                           number_rounded(random_unit(3, i), 4).text);
    text_append(&text, ")");
    Trial trial = trial_open(text.bytes, MILLION / 10);
    trial.compiled = easel_compile(text.bytes, NULL);
    char name[80];
    snprintf(name, sizeof name, "%zu keys, batch, beside a binary search alone", keys);
    compare(name, &trial, run_batch, run_search, REACH_NONE, 0);
    snprintf(name, sizeof name, "%zu keys, one by one, beside the same", keys);
    compare(name, &trial, run_scalar, run_search, REACH_NONE, 0);
    trial_close(&trial);
    text_free(&text);
}

static void run_hundred_thousand_again(Trial *trial) {
    for (size_t done = 0; done < trial->count; done += MILLION / 10)
        batch_run(trial->batch, trial->t, trial->out, MILLION / 10);
}

void bench_scaling(const char *program) {
    (void)program;
    for (size_t count = MILLION / 10; count <= 10 * (size_t)MILLION; count *= 10) {
        Trial trial = trial_open("easeOutElastic", count);
        char name[80];
        snprintf(name, sizeof name, "%zu of easeOutElastic, beside 100000", count);
        compare(name, &trial, run_batch, run_hundred_thousand_again, REACH_NONE, 0);
        trial_close(&trial);
    }
    for (size_t keys = 10; keys <= CURVE_MAX_KEYS; keys *= 10)
        run_keys(keys);
}
