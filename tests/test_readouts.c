// What `easel info`, How it feels and the drawn outline say of curves that even samples would misjudge.
#include "base/maths.h"
#include "base/number.h"
#include "base/utf8.h"
#include "curve/analysis.h"
#include "curve/interval.h"
#include "curve/notation.h"
#include "fit/feel.h"
#include "support/check.h"
#include "support/program.h"
#include "support/random_curve.h"

#include <stdlib.h>
#include <string.h>

static Gallery gallery;

static Feel feel_of_text(const char *text) {
    Curve *curve = must_compile(text);
    const Feel feel = feel_of(curve, &gallery);
    curve_free(curve);
    return feel;
}

static void assert_info(const char *text, const char *part) {
    Run run = run_shell("easel info %s", text);
    assert_int_equal(run.status, 0);
    assert_contains(text_of(&run.out), part);
    run_free(&run);
}

#define SPIKE_KEYS "keys(0 0, 10 0.5, 10.016 1.8, 10.033 0.5, 60 1)"

TEST(narrow_spikes_are_found) {
    assert_info("'" SPIKE_KEYS "'", "80% at t = 10");
    const Feel feel = feel_of_text("t + exp(-((t - 0.31371)*1e6)^2)");
    assert_near(feel.highest, 1.31371, 1e-9);
    assert_near(feel.peak_speed, 1 + 1e6 * sqrt(2 / exp(1)), 1e-2);
    assert_int_equal(feel.turns, 2);
    assert_near(feel_of_text("keys(0 0, 86399.99 1, 86399.995 3, 86400 1)").overshoot, 2, 1e-12);
    assert_near(feel_of_text("(t - 0.31)^2 < 1e-12 ? 2 : t").highest, 2, 0);
    assert_near(feel_of_text("t + max(0, 1 - ((t - 0.31)*1e6)^2)").highest, 1.31, 1e-9);
    assert_near(value_of("normalize(t + 3exp(-((t - 0.25001)*1e7)^2))", 1), 1 / 3.25001, 1e-9);
}

TEST(no_frequency_hides_a_wave) {
    static const int halves[] = {122, 128, 254, 512, 1024, 2048};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        char text[64];
        text_format_into(text, sizeof text, "t + 0.2*sin(%d*pi*t)", halves[i]);
        const Feel feel = feel_of_text(text);
        assert_int_equal(feel.turns, halves[i]);
        assert_near(feel.peak_speed, 1 + 0.2 * PI * halves[i], 1e-6);
        assert_near(feel.closest.distance, 0.2, 1e-6);
    }
    assert_int_equal(feel_of_text("abs(sin(512*pi*t))").kinks, 511);
}

TEST(jumps_are_counted_however_many_and_small) {
    assert_info("'steps(1000)'", "it only jumps");
    assert_info("'steps(1000)'", "1000 jumps, 0 kinks");
    assert_int_equal(feel_of_text("t + 1e-7*(t > 0.3)").jumps, 1);
    assert_int_equal(feel_of_text("1e-6*steps(4)").jumps, 4);
    assert_int_equal(feel_of_text("sign(t - 0.5)").jumps, 1);
    assert_int_equal(feel_of_text("easeOutExpo").jumps + feel_of_text("wobbly").jumps, 0);
    assert_int_equal(feel_of_text("easeInOutCirc").jumps + feel_of_text("easeOutBounce").jumps, 0);
}

TEST(rounding_is_not_motion) {
    assert_int_equal(feel_of_text("smootherstep | easeOutExpo").turns, 0);
    assert_int_equal(feel_of_text("smootherstep | steps(4)").jumps, 4);
    static const char *const flat_then_vertical[] = {"smootherstep | easeInCirc", "smoothstop3 | easeInCirc"};
    for (size_t i = 0; i < COUNT_OF(flat_then_vertical); i++) {
        const Feel feel = feel_of_text(flat_then_vertical[i]);
        assert_int_equal(feel.jumps + feel.kinks + feel.turns, 0);
        assert_true(feel.peak_speed < 3);
    }
}

TEST(steep_is_not_infinite_and_infinite_is_not_steep) {
    assert_info("'sigmoid(1500)'", "375× the mean at t = 0.5");
    assert_near(feel_of_text("sigmoid(1e7)").peak_speed, 1e7 / 4, 1);
    assert_near(feel_of_text("cubic-bezier(1, 0, 0, 1)").peak_speed, INFINITY, 0);
    assert_near(feel_of_text("abs(t^2 - 0.5)^0.5").peak_speed, INFINITY, 0);
    assert_near(feel_of_text("1/(t^2 - 0.5)^2").highest, INFINITY, 0);
    assert_near(feel_of_text("t^t").start[1], -INFINITY, 0);
}

TEST(short_undefined_stretches_are_found) {
    assert_true(feel_of_text("sqrt((t - 0.31)^2 - 1e-12)").is_undefined);
    assert_false(feel_of_text("sqrt((t - 0.31)^2 + 1e-12)").is_undefined);
    assert_info("'log(t)'", "Overshoot       undefined");
}

TEST(what_is_too_fine_to_follow_says_so) {
    assert_info("'sin(1e6*t)'", "Turns back      at least");
    assert_info("'steps(1000000)' --json", "\"complete\": false");
    assert_info("'steps(1000000)'", "End             with a jump");
    for (size_t i = 0; i < gallery.count; i++)
        if (!feel_of(gallery.items[i].curve, &gallery).is_complete)
            fail_msg("%s is incomplete", gallery.items[i].definition->name);
}

// With a mass of 1, the stiffness is (2π/duration)² and the damping 4π(1 - bounce)/duration.
TEST(a_spring_is_given_in_all_three_terms) {
    assert_info("'spring(duration=0.5, bounce=0.3)'", "stiffness 157.9, damping 17.59, mass 1\n");
    assert_info("'spring(duration=0.5, bounce=0.3)'", "ζ 0.7, ω 12.57 rad/s");
    assert_info("'spring(400, 160, 4)'", "duration 0.6283 s, bounce -0.5\n");
    assert_info("'spring(400, 160, 4)' --json", "\"stiffness\": 400.0,\n    \"damping\": 160.0");
    assert_info("snappy --json", "\"bounce\": 0.35");
    assert_info("ease --json", "\"spring\": null");
}

static const char *name_of(const char *text) {
    Curve *curve = must_compile(text);
    const char *name = gallery_name_of(&gallery, curve);
    curve_free(curve);
    return name ? name : "";
}

TEST(a_curve_has_a_name_only_if_it_is_that_curve) {
    assert_string_equal(name_of("3t^2 - 2t^3"), "smoothstep");
    assert_string_equal(name_of("keys(0 0, 1 1)"), "smoothstep");
    assert_string_equal(name_of("mirror(mirror(easeOutBounce))"), "easeOutBounce");
    const char *bumped = "smoothstep + 1e-5*exp(-((t - 0.01371)*1e5)^2)";
    assert_string_equal(name_of(bumped), "");
    assert_near(feel_of_text(bumped).closest.distance, 1e-5, 1e-9);
    assert_string_equal(name_of("linear(0, 0.5 50%, 0.9 50.001%, 0.50002 50.002%, 1)"), "");
    assert_info("smoothstep", "= 3t² − 2t³");
    assert_info("'(t/3 + 1)^2'", "≈ 1 + 0.6667t + 0.1111t²");
}

static bool is_utf8(const char *text) {
    for (size_t at = 0; text[at];)
        if (utf8_decode(text, &at) == UTF8_REPLACEMENT)
            return false;
    return true;
}

TEST(text_is_never_cut_inside_a_character) {
    assert_info("--json 'easeOutBounce | snappy'", "…\"");
    Text text = {0}, formula = {0};
    text_set(&text, "t");
    for (int i = 0; i < 150; i++) {
        text_append(&text, i % 3 ? " - sqrt(t)*t" : " - 0.5");
        Curve *curve = must_compile(text.bytes);
        curve_notation(curve, &formula);
        assert_true(is_utf8(formula.bytes));
        curve_free(curve);
    }
    text_clear(&text);
    text_append_format(&text, "'%.4s' %.3s.", "a曲線", "a😀");
    assert_string_equal(text.bytes, "'a曲' a.");
    text_clear(&text);
    text_append_format(&text, "%s.png", "caf\xe9"); // a file's name in Latin-1
    assert_string_equal(text.bytes, "caf\xe9.png");
    char small[6];
    text_format_into(small, sizeof small, "%s", "曲線");
    assert_string_equal(small, "曲");
    text_free(&text);
    text_free(&formula);
}

static double outline_at(const Outline *outline, size_t *next, double share) {
    const OutlinePoint *points = outline->points.items;
    while (*next + 1 < outline->points.count && points[*next].share < share)
        ++*next;
    const OutlinePoint a = points[*next - 1], b = points[*next];
    return lerp(a.value, b.value, inverse_lerp(a.share, b.share, share));
}

TEST(the_graph_makes_room_for_a_spike) {
    Curve *curve = must_compile("keys(0 0, 10 0.5, 10.016 40, 10.033 0.5, 60 1)");
    Outline outline = {0};
    outline_trace(&outline, curve);
    assert_near(outline.greatest, 40, 1e-9);
    outline_free(&outline);
    curve_free(curve);
}

static double ripple(double t) {
    return 1 - exp(-5 * t) * cos(30 * t);
}

// Within a pixel of a thumbnail 60 high, in whatever units.
TEST(a_sketch_follows_a_curve_and_finds_its_range) {
    for (int size = 1; size <= 100; size *= 100) {
        Curve *curve = must_compile(size == 1 ? "1 - exp(-5t) cos(30t)" : "100(1 - exp(-5t) cos(30t))");
        Outline outline = {0};
        outline_sketch(&outline, curve);
        size_t next = 1;
        for (int i = 0; i <= 1000; i++)
            assert_near(outline_at(&outline, &next, i / 1000.0) / size, ripple(i / 1000.0), 0.025);
        assert_near(outline.greatest / size, ripple((PI - atan(5.0 / 30)) / 30), 0.01);
        outline_free(&outline);
        curve_free(curve);
    }
}

// A line, a wave, a spike and a jump, which the C library can evaluate without easel.
typedef struct {
    double wave, halves, spike, at, narrowness, jump, jump_at;
} Recipe;

static double recipe_value(const Recipe *r, double t) {
    return t + r->wave * sin(r->halves * PI * t) + r->spike * exp(-pow((t - r->at) * r->narrowness, 2)) +
           r->jump * (t > r->jump_at);
}

static double recipe_velocity(const Recipe *r, double t) {
    const double x = (t - r->at) * r->narrowness;
    return 1 + r->wave * r->halves * PI * cos(r->halves * PI * t) -
           2 * x * r->narrowness * r->spike * exp(-x * x);
}

static Recipe draw_recipe(uint64_t seed, Text *text) {
    const Recipe r = {.wave = 0.2 * pow(0.01, random_unit(seed, 0)),
                      .halves = exp2(floor(9 * random_unit(seed, 1))),
                      .spike = lerp(-0.6, 0.6, random_unit(seed, 2)),
                      .at = lerp(0.1, 0.9, random_unit(seed, 3)),
                      .narrowness = pow(10, 2 + 5 * random_unit(seed, 4)),
                      .jump = pow(10, -1 - 6 * random_unit(seed, 5)),
                      .jump_at = lerp(0.02, 0.05, random_unit(seed, 6))};
    text_clear(text);
    text_append_format(text, "t + %s*sin(%s*pi*t) + (%s)*exp(-((t - %s)*%s)^2) + %s*(t > %s)",
                       number_exact(r.wave).text, number_exact(r.halves).text, number_exact(r.spike).text,
                       number_exact(r.at).text, number_exact(r.narrowness).text, number_exact(r.jump).text,
                       number_exact(r.jump_at).text);
    return r;
}

enum { DENSE = 40000, AROUND_SPIKE = 4000 };

// Even times, and as many again where the spike is.
static void dense_times(const Recipe *r, double times[DENSE + AROUND_SPIKE]) {
    for (int i = 0; i < DENSE; i++)
        times[i] = i / (DENSE - 1.0);
    for (int i = 0; i < AROUND_SPIKE; i++)
        times[DENSE + i] = r->at + lerp(-5, 5, (double)i / AROUND_SPIKE) / r->narrowness;
    numbers_sort(times, DENSE + AROUND_SPIKE);
}

TEST(figures_and_outlines_match_a_dense_reference) {
    static double times[DENSE + AROUND_SPIKE];
    Text text = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        const Recipe r = draw_recipe(seed, &text);
        Curve *curve = must_compile(text.bytes);
        Outline outline = {0};
        outline_trace(&outline, curve);
        dense_times(&r, times);
        double lowest = INFINITY, highest = -INFINITY, fastest = 0, off_outline = 0;
        size_t next = 1;
        for (size_t i = 0; i < COUNT_OF(times); i++) {
            const double value = recipe_value(&r, times[i]), speed = fabs(recipe_velocity(&r, times[i]));
            lowest = fmin(lowest, value);
            highest = fmax(highest, value);
            fastest = fmax(fastest, speed);
            // Measured across the line, as the eye does.
            off_outline =
                fmax(off_outline, fabs(outline_at(&outline, &next, times[i]) - value) / hypot(1, speed));
        }
        const Feel feel = feel_of(curve, &gallery);
        const double errors[] = {feel.lowest - lowest,
                                 feel.highest - highest,
                                 feel.peak_speed / fastest - 1,
                                 outline.high - fmax(1, highest),
                                 outline.low - fmin(0, lowest),
                                 off_outline / 10,
                                 feel.jumps - 1,
                                 !feel.is_complete};
        for (size_t i = 0; i < COUNT_OF(errors); i++)
            if (!(fabs(errors[i]) < 2e-4))
                fail_msg("figure %zu is off by %g for %s", i, errors[i], text.bytes);
        outline_free(&outline);
        curve_free(curve);
    }
    text_free(&text);
}

TEST(no_sample_of_a_random_curve_passes_its_figures) {
    enum { SAMPLES = 4001 };
    Text text = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        random_curve(seed, &text);
        Curve *curve = must_compile(text.bytes);
        const Feel feel = feel_of(curve, &gallery);
        double lowest = INFINITY, highest = -INFINITY, fastest = 0;
        for (int i = 0; i <= SAMPLES; i++) {
            const double t = (double)i / SAMPLES;
            lowest = fmin(lowest, curve_value(curve, t));
            highest = fmax(highest, curve_value(curve, t));
            fastest = fmax(fastest, fabs(curve_derivative(curve, t, 1)));
        }
        const double slack = 1e-6 + feel.peak_speed / SAMPLES;
        if (!feel.is_complete || !(feel.lowest <= lowest + 1e-6 && feel.lowest >= lowest - slack) ||
            !(feel.highest >= highest - 1e-6 && feel.highest <= highest + slack) ||
            !(feel.peak_speed >= fastest * (1 - 2e-4)))
            fail_msg("%s: %g to %g at up to %g, but samples give %g to %g at %g", text.bytes, feel.lowest,
                     feel.highest, feel.peak_speed, lowest, highest, fastest);
        curve_free(curve);
    }
    text_free(&text);
}

static void check_enclosures(const char *text, uint64_t seed) {
    Curve *curve = must_compile(text);
    Enclosure *scratch = memory_new(curve->count, sizeof *scratch);
    for (uint64_t i = 0; i < 30; i++) {
        const double width = pow(1e-3, random_unit(seed, 3 * i)),
                     from = (1 - width) * random_unit(seed, 3 * i + 1);
        const double t = from + width * random_unit(seed, 3 * i + 2);
        const Enclosure bounds = curve_enclose(curve, from, from + width, scratch);
        const Interval orders[] = {bounds.value, bounds.velocity, bounds.acceleration};
        for (int order = 0; order <= 2 && order + (int)bounds.smoothness <= 2; order++) {
            const double got = curve_derivative(curve, t, order), slack = 1e-9 * fmax(1, fabs(got));
            if (!(got >= orders[order].low - slack && got <= orders[order].high + slack))
                fail_msg("%s at %g: derivative %d is %g, outside %g to %g", text, t, order, got,
                         orders[order].low, orders[order].high);
        }
    }
    free(scratch);
    curve_free(curve);
}

TEST(enclosures_hold_the_value_and_its_derivatives) {
    static const char *const others[] = {"asin(2t - 1)", "acos(t^2)",   "atan(9t - 4)",    "exp2(-3t)",
                                         "cos(20t)",     "tan(5t)",     "abs(t - 0.4)",    "(t - 0.5)^3",
                                         "(t + 1)^-2.5", "1/(t - 0.3)", "sign(t - 0.5)*t", "t != 0.5",
                                         "max(t, 0.3)",  "t^t"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        check_enclosures(others[i], i);
    Text text = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        random_curve(seed, &text);
        check_enclosures(text.bytes, seed);
    }
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_spikes_are_found),
        cmocka_unit_test(no_frequency_hides_a_wave),
        cmocka_unit_test(jumps_are_counted_however_many_and_small),
        cmocka_unit_test(rounding_is_not_motion),
        cmocka_unit_test(steep_is_not_infinite_and_infinite_is_not_steep),
        cmocka_unit_test(short_undefined_stretches_are_found),
        cmocka_unit_test(what_is_too_fine_to_follow_says_so),
        cmocka_unit_test(a_spring_is_given_in_all_three_terms),
        cmocka_unit_test(a_curve_has_a_name_only_if_it_is_that_curve),
        cmocka_unit_test(text_is_never_cut_inside_a_character),
        cmocka_unit_test(the_graph_makes_room_for_a_spike),
        cmocka_unit_test(a_sketch_follows_a_curve_and_finds_its_range),
        cmocka_unit_test(figures_and_outlines_match_a_dense_reference),
        cmocka_unit_test(no_sample_of_a_random_curve_passes_its_figures),
        cmocka_unit_test(enclosures_hold_the_value_and_its_derivatives),
    };
    gallery_add_catalogue(&gallery);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gallery_close(&gallery);
    return failures;
}
