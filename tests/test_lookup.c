// What easel_eval runs is held to the plain graph evaluator.
#include "base/maths.h"
#include "base/number.h"
#include "curve/approximate/lookup.h"
#include "support/check.h"
#include "support/fast_path.h"
#include "support/random_curve.h"

#include <stdlib.h>

enum { RANDOM_TIMES = 500, MOST_PIECES_PROBED = 300 };

static int side_of(double value, double level) {
    return (value > level) - (value < level);
}

static void check_time(const Lookup *lookup, const char *text, double t) {
    const double got = lookup_value(lookup, t), wanted = curve_value(lookup->curve, t);
    const bool is_close = isnan(wanted) ? isnan(got) : got == wanted || fabs(got - wanted) <= 1e-12;
    if (!is_close || side_of(got, 0) != side_of(wanted, 0) || side_of(got, 1) != side_of(wanted, 1))
        fail_msg("%.200s at %.17g: %.17g, not %.17g", text, t, got, wanted);
}

static void check_around(const Lookup *lookup, const char *text, double t) {
    check_time(lookup, text, nextafter(t, -INFINITY));
    check_time(lookup, text, t);
    check_time(lookup, text, nextafter(t, INFINITY));
}

// The very doubles on each side of a change of branch, if there is one.
static void check_break(const Lookup *lookup, const char *text, double low, double high) {
    uint64_t first = 0, other = 0;
    curve_value_and_piece(lookup->curve, low, &first);
    for (int i = 0; i < 60 && nextafter(low, INFINITY) < high; i++) {
        const double middle = low / 2 + high / 2;
        curve_value_and_piece(lookup->curve, middle, &other);
        *(other == first ? &low : &high) = middle;
    }
    check_around(lookup, text, high);
}

// Returns the share of its domain that has polynomials.
static double check_curve(const char *text, uint64_t seed) {
    static const double odd[] = {0, -0.0, 1,    0.5,   0.25,   0.3,    1.0 / 3,  0.75,      -1,
                                 2, 1e-9, 1e-4, 0.999, 1e-310, -1e300, INFINITY, -INFINITY, NAN};
    Curve *curve = must_compile(text);
    Lookup lookup = lookup_prepare(curve);
    for (size_t i = 0; i < COUNT_OF(odd); i++)
        check_around(&lookup, text, odd[i]);
    check_around(&lookup, text, curve->start);
    check_around(&lookup, text, curve->end);
    for (size_t i = 0; i < RANDOM_TIMES; i++) {
        const double share = random_unit(seed, i);
        check_time(&lookup, text, curve_time_at_share(curve, i % 8 ? share : 5 * share - 2));
    }
    for (size_t i = 0; i < lookup.count; i += 1 + lookup.count / MOST_PIECES_PROBED) {
        const LookupPiece *piece = &lookup.pieces[i];
        check_around(&lookup, text, piece->from);
        check_around(&lookup, text, piece->to);
        check_break(&lookup, text, piece->to, piece[1].from);
    }
    const double share = lookup_share(&lookup);
    lookup_free(&lookup);
    curve_free(curve);
    return share;
}

TEST(the_catalogue_agrees_and_has_polynomials) {
    assert_catalogue_is_covered(check_curve);
}

TEST(random_curves_agree_and_have_polynomials) {
    assert_true(random_curves_coverage(check_curve, "EASEL_LOOKUP_SEEDS") > 0.99);
}

TEST(every_operation_has_polynomials) {
    static const char *const texts[] = {
        "-t",
        "abs(t - 0.3)",
        "sign(t - 0.4)",
        "floor(5t)",
        "sqrt(t)",
        "sin(40t)",
        "cos(9t)",
        "tan(t)",
        "asin(2t - 1)",
        "acos(t^2)",
        "atan(9t - 4)",
        "exp(t)",
        "exp2(-9t)",
        "log(t + 0.1)",
        "1/(t + 0.1)",
        "(t - 2)^-3",
        "(t - 0.5)^9",
        "t^40",
        "2^t",
        "t^t",
        "min(t, 1 - t^2)",
        "max(t, 0.3)",
        "clamp(0.5, t, 2t)",
        "clamp(t, 1, 0)",
        "t - 0.3 ? t : 2",
        "0.3",
        "mod(t, 0.3)",
        "keys(-5 0, 100 3)",
        "keys(0 0, 0.3 1, 0.7 0, loop)",
        "t < 2 ? t : sqrt(-t)",
        "cubic-bezier(1, 0, 0, 1)",
        "(t >= 0.3) + (t <= t^2) + (t != 0.5) + (0.7 > t) + (t == 0.25) + (t < 0.1)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (check_curve(texts[i], i) < 0.99)
            fail_msg("%s falls back to the graph", texts[i]);
}

// Samples would miss the first few, and exact arithmetic would mend the next, which must stay as they are.
TEST(spikes_noise_poles_and_holes_are_kept) {
    static const char *const texts[] = {"t == 0.3 ? 5 : t",
                                        "t + exp(-(1e9*(t - 0.3))^2)",
                                        "t + (abs(t - 0.3) < 1e-13)",
                                        "t + 0*log(abs(t - 0.3))",
                                        "t + 1e-11*sin(1e7t)",
                                        "max(t, 0.3 + 1e-11 - 1e3*abs(t - 0.3))",
                                        "(t + 1e6) - 1e6",
                                        "sigmoid(0.001)",
                                        "decay(0.0001)",
                                        "1e-320*t*1e300*1e20",
                                        "exp(800t)/exp(799t)",
                                        "sigmoid(5000)",
                                        "1/(t - 0.5)",
                                        "1/t",
                                        "tan(4t)",
                                        "sqrt(t - 0.3)",
                                        "log(t)",
                                        "t^0",
                                        "t^0.01",
                                        "(-t)^t",
                                        "1e308*t*10",
                                        "sqrt(-1)",
                                        "t/0",
                                        "t - t",
                                        "min(t, 1/0)",
                                        "min(t, sqrt(-1))",
                                        "floor(1e9t)/1e9",
                                        "steps(1000)",
                                        "cubic-bezier(0, 900, 0, -900)",
                                        "keys(3 3)",
                                        "keys(0 0, 1 5000)",
                                        "keys(0 0, 1e-30 1, 1 0)",
                                        "keys(0 0, 1e300 1)",
                                        "keys(0 2, 1e300 2)",
                                        "keys(-1e-320 0, 0 1)",
                                        "keys(1e15 0, 1000000000000001 1)",
                                        "keys(0 0, 0 1, 1 2, 1 3)",
                                        "linear(0, 1 50%, 0 50%, 1)",
                                        "clamp(t, -1, 2)",
                                        "clamp(t) + t",
                                        "smootherstep | steps(4)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_curve(texts[i], i);
}

// These touch 0 or 1 away from any break, and stay closer to it than the tolerance for a while.
TEST(a_value_stays_on_its_side_of_0_and_1) {
    static const char *const texts[] = {"(t - 0.3)^6", "1 - (t - 0.7)^6", "(1 - cos(9t - 4))^4",
                                        "smootherstep^3"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Curve *curve = must_compile(texts[i]);
        Lookup lookup = lookup_prepare(curve);
        for (int k = 0; k <= 5000; k++)
            check_time(&lookup, texts[i], k / 5000.0);
        lookup_free(&lookup);
        curve_free(curve);
    }
}

// Long stretches too, where the dropped terms and the series' tails are most of the bound.
TEST(an_approximant_is_within_its_own_bound) {
    Text text = {0};
    size_t bounded = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        random_curve(seed, &text);
        Curve *curve = must_compile(text.bytes);
        Modeller modeller = modeller_open(curve);
        for (int halvings = 0; halvings < 10; halvings++) {
            const double length = ldexp(1, -halvings),
                         from = (1 - length) * random_unit(seed, (uint64_t)halvings);
            const Approximant fit = modeller_approximate(&modeller, from, from + length, from);
            for (int i = 0; isfinite(fit.error) && i <= 16; i++) {
                const double t = from + length * i / 16;
                assert_near(approximant_value(&fit, t), curve_value(curve, t),
                            fit.error + MODEL_ROUNDING * approximant_roundings(&fit));
            }
            bounded += fit.error < 1;
        }
        modeller_close(&modeller);
        curve_free(curve);
    }
    assert_true(bounded > 1500);
    text_free(&text);
}

TEST(ten_thousand_uneven_keys_agree_and_have_polynomials) {
    Text text = {0};
    for (uint64_t i = 0; i < CURVE_MAX_KEYS; i++)
        text_append_format(&text, "%s%s %s", i ? ", " : "keys(", number_exact(pow((double)i / 9999, 2)).text,
                           number_rounded(random_unit(1, i), 4).text);
    text_append(&text, ")");
    assert_true(check_curve(text.bytes, 1) > 0.99);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_agrees_and_has_polynomials),
        cmocka_unit_test(random_curves_agree_and_have_polynomials),
        cmocka_unit_test(every_operation_has_polynomials),
        cmocka_unit_test(spikes_noise_poles_and_holes_are_kept),
        cmocka_unit_test(a_value_stays_on_its_side_of_0_and_1),
        cmocka_unit_test(an_approximant_is_within_its_own_bound),
        cmocka_unit_test(ten_thousand_uneven_keys_agree_and_have_polynomials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
