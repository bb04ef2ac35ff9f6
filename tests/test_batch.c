// Both kernels are held to the scalar evaluator.
#include "base/maths.h"
#include "base/number.h"
#include "curve/batch/batch.h"
#include "support/check.h"
#include "support/fast_path.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TIMES = 3001, MOST_OFFSET = 8 };
#define UNTOUCHED 12345.0F

typedef void Runner(const CurveBatch *batch, const float *t, float *out, size_t count);
static Runner *const RUNNERS[] = {batch_run, batch_run_portable};

static bool is_close(double got, double wanted) {
    if (isnan(wanted) || fabs(wanted) > FLT_MAX)
        return isnan(wanted) ? isnan(got) : got == (float)wanted;
    return fabs(got - wanted) <= 2e-5 * fmax(1, fabs(wanted));
}

static bool same_piece(const Curve *curve, double a, double b) {
    uint64_t first = 0, second = 0;
    curve_value_and_piece(curve, a, &first);
    curve_value_and_piece(curve, b, &second);
    return first == second;
}

// Beside a jump the value may come from its other side, but must still be one that the curve has there.
static bool is_beside_a_jump(const Curve *curve, double t, double got) {
    for (int i = -64; i <= 64; i++) {
        double near = t, far = t + i * 2e-8 * fmax(1, fabs(t));
        for (int halvings = 0; halvings < 60 && !same_piece(curve, t, far); halvings++) {
            if (is_close(got, curve_value(curve, far)))
                return true;
            const double middle = (near + far) / 2;
            *(same_piece(curve, t, middle) ? &near : &far) = middle;
        }
    }
    return false;
}

static float random_time(const Curve *curve, uint64_t seed, size_t index) {
    static const float odd[] = {0,        1,         0.5F,   0.25F, -0.0F,      NAN,
                                INFINITY, -INFINITY, 1e-40F, 3e38F, 0.99999994F};
    const double kind = random_unit(seed, 2 * index), share = random_unit(seed, 2 * index + 1);
    // The first half is tame, so that whole blocks take the fast way.
    if (index < MOST_TIMES / 2 || kind < 0.5)
        return (float)curve_time_at_share(curve, share);
    if (kind < 0.9)
        return (float)(kind < 0.75 ? 5 * share - 2 : copysign(pow(10, 14 * share - 8), kind - 0.8));
    return odd[hash_mix(seed, index) % COUNT_OF(odd)];
}

// Returns the share of its domain that is vectorised.
static double check_curve(const char *text, uint64_t seed) {
    Curve *curve = must_compile(text);
    CurveBatch *batch = batch_prepare(curve);
    float times[MOST_TIMES], input[MOST_TIMES + MOST_OFFSET], output[MOST_TIMES + MOST_OFFSET + 1];
    for (size_t i = 0; i < MOST_TIMES; i++)
        times[i] = random_time(curve, seed, i);
    for (uint64_t round = 0; round < 4; round++) {
        const uint64_t dice = hash_mix(seed, round);
        const size_t count = MOST_TIMES - dice % 300;
        float *out = output + (dice >> 16) % MOST_OFFSET,
              *in = round < 2 ? input + (dice >> 24) % MOST_OFFSET : out;
        memcpy(in, times, count * sizeof *in);
        out[count] = UNTOUCHED;
        RUNNERS[round % 2](batch, in, out, count);
        assert_true(out[count] == UNTOUCHED);
        for (size_t i = 0; i < count; i++)
            if (!is_close(out[i], curve_value(curve, times[i])) && !is_beside_a_jump(curve, times[i], out[i]))
                fail_msg("%.200s at %.9g in round %d: %.9g, not %.9g", text, times[i], (int)round, out[i],
                         curve_value(curve, times[i]));
    }
    const double share = batch_vector_share(batch);
    batch_free(batch);
    curve_free(curve);
    return share;
}

TEST(the_catalogue_agrees_and_is_vectorised) {
    assert_catalogue_is_covered(check_curve);
}

TEST(random_curves_agree_and_are_mostly_vectorised) {
    assert_true(random_curves_coverage(check_curve, "EASEL_BATCH_SEEDS") > 0.97);
}

TEST(curves_that_floats_cannot_hold_agree_too) {
    static const char *const texts[] = {"(t + 1e6) - 1e6",
                                        "sigmoid(0.001)",
                                        "sigmoid(5000)",
                                        "decay(0.0001)",
                                        "decay(-600)",
                                        "sin(5000t)",
                                        "1/(t - 0.5)",
                                        "tan(4t)",
                                        "asin(2t - 1)",
                                        "acos(t^2)",
                                        "atan(40t - 20)",
                                        "sqrt(t - 0.3)",
                                        "log(t)",
                                        "(t - 0.5)^9",
                                        "(t - 2)^-3",
                                        "t^0.01",
                                        "t^0",
                                        "t^400",
                                        "2^t",
                                        "1e308*t",
                                        "1e-60*t*1e60",
                                        "exp(200t)/exp(199t)",
                                        "sqrt(-1)",
                                        "0.3",
                                        "t - t",
                                        "-t",
                                        "t/0",
                                        "min(t, sqrt(-1))",
                                        "clamp(t, 1, 0)",
                                        "clamp(0.5, t, 2t)",
                                        "max(t, 0.3)",
                                        "sign(t - 0.4)",
                                        "(t >= 0.3) + (t <= t^2) + (t != 0.5) + (0.7 > t) + (t > 1 - t)",
                                        "t ? 1 : 2",
                                        "floor(1e9t)/1e9",
                                        "t >= 0.25 ? t : 3",
                                        "t <= 0.25 ? t : 3",
                                        "clamp((t - 0.3)*1e4)",
                                        "mod(t, 0.3)",
                                        "steps(1000)",
                                        "cubic-bezier(1, 0, 0, 1)",
                                        "cubic-bezier(0, 1, 1, 0)",
                                        "cubic-bezier(0, 900, 0, -900)",
                                        "keys(3 3)",
                                        "keys(-5 0, 100 1000, 100.001 0)",
                                        "keys(0 0, 1e-30 1, 1 0)",
                                        "keys(0 0, 1e300 1)",
                                        "keys(0 0, 0.3 1, 0.7 0, loop)",
                                        "keys(0 0 0 step, 0.5 1 0 step, 1 0)",
                                        "linear(0, 1 50%, 0 50%, 1)",
                                        "easeOutQuint | steps(4)",
                                        "smootherstep | wobbly",
                                        "spring_at(1000, 0)",
                                        "spring(zeta=0.01, omega=10)",
                                        "spring(zeta=1.00001, omega=10)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_curve(texts[i], i);
}

TEST(ten_thousand_uneven_keys_agree_and_are_vectorised) {
    Text text = {0};
    for (uint64_t i = 0; i < CURVE_MAX_KEYS; i++)
        text_append_format(&text, "%s%s %s", i ? ", " : "keys(", number_exact(pow((double)i / 9999, 2)).text,
                           number_rounded(random_unit(1, i), 4).text);
    text_append(&text, ")");
    assert_true(check_curve(text.bytes, 1) > 0.99);
    text_free(&text);
}

// Each term of the second sum is kept from the first, so the blocks shrink, and in the end do not fit at all.
TEST(curves_with_many_values_at_once_agree) {
    for (int terms = 50; terms <= 350; terms += 150) {
        Text text = {0};
        for (int i = 0; i < 2 * terms; i++)
            text_append_format(&text, "%ssin(t + %d)",
                               i == 0       ? "("
                               : i == terms ? ")*(1 - "
                                            : " + ",
                               i % terms);
        text_append(&text, ")");
        check_curve(text.bytes, 2);
        text_free(&text);
    }
}

// The pieces of each are known from its formula.
TEST(a_few_polynomials_stand_in_for_the_program) {
    static const struct {
        const char *text;
        int pieces;
    } cases[] = {{"t^2", 1},      {"easeInOutCubic", 2}, {"easeOutBounce", 4},
                 {"steps(8)", 8}, {"steps(9)", 0},       {"1/(t - 0.5)", 0}};
    if (strcmp(batch_instructions(), "AVX2") != 0)
        skip();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Curve *curve = must_compile(cases[i].text);
        CurveBatch *batch = batch_prepare(curve);
        assert_int_equal(batch_digest_pieces(batch), cases[i].pieces);
        batch_free(batch);
        curve_free(curve);
    }
}

// Each has a time or two whose value is unlike that of its neighbours.
TEST(ends_breaks_and_spikes_keep_their_values) {
    static const char *const texts[] = {"easeOutElastic",   "easeInExpo",
                                        "easeInOutCubic",   "ease",
                                        "easeOutBounce",    "steps(4)",
                                        "steps(4, start)",  "t <= 0.25 ? t : 3",
                                        "t == 0.5 ? 7 : t", "t + exp(-(1e6*(t - 0.75))^2)",
                                        "clamp(1e30t)",     "t + exp(-(1e20*(t - 1e-19))^2)"};
    static const float times[] = {0, 1, 0.25F, 0.5F, 0.75F, 1e-19F, 1e-35F};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Curve *curve = must_compile(texts[i]);
        CurveBatch *batch = batch_prepare(curve);
        float values[COUNT_OF(times)];
        batch_run(batch, times, values, COUNT_OF(times));
        for (size_t k = 0; k < COUNT_OF(times); k++)
            assert_near(values[k], curve_value(curve, times[k]),
                        k < 2 && batch_digest_pieces(batch) ? 0 : 2e-5);
        batch_free(batch);
        curve_free(curve);
    }
}

static void check_places(const char *text) {
    Curve *curve = must_compile(text);
    CurveBatch *batch = batch_prepare(curve);
    float times[300], all[300];
    for (size_t i = 0; i < COUNT_OF(times); i++)
        times[i] = (float)random_unit(3, i) + (i % 100 == 50 ? 1.0F : 0.0F);
    batch_run(batch, times, all, COUNT_OF(times));
    batch_run(batch, NULL, NULL, 0);
    for (size_t count = 1; count < 70; count++) {
        float *part = memory_new(count, sizeof *part);
        batch_run(batch, times + COUNT_OF(times) - count, part, count);
        assert_memory_equal(part, all + COUNT_OF(times) - count, count * sizeof *part);
        free(part);
    }
    batch_free(batch);
    curve_free(curve);
}

TEST(a_value_does_not_depend_on_its_place_or_the_count) {
    check_places("mix(easeInCirc, ease, easeOutElastic)");
    check_places("easeOutElastic");
    check_places("sin(5t)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_agrees_and_is_vectorised),
        cmocka_unit_test(random_curves_agree_and_are_mostly_vectorised),
        cmocka_unit_test(curves_that_floats_cannot_hold_agree_too),
        cmocka_unit_test(ten_thousand_uneven_keys_agree_and_are_vectorised),
        cmocka_unit_test(curves_with_many_values_at_once_agree),
        cmocka_unit_test(a_few_polynomials_stand_in_for_the_program),
        cmocka_unit_test(ends_breaks_and_spikes_keep_their_values),
        cmocka_unit_test(a_value_does_not_depend_on_its_place_or_the_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
