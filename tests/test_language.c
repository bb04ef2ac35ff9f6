// Expressions, errors and limits. Expected values are worked out by hand from docs/language.md.
#include "base/maths.h"
#include "paste/translate.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    const char *text;
    double t, value;
} Case;

static void check_cases(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++)
        check_near(value_of(cases[i].text, cases[i].t), cases[i].value, 1e-12, cases[i].text, __FILE__,
                   __LINE__);
}

TEST(operators_bind_as_on_paper) {
    const Case cases[] = {
        {"-t^2", 3, -9},
        {"2^3^2", 0, 512},
        {"2**-t", 1, 0.5},
        {"3t^2", 2, 12},
        {"4t(1-t)", 0.25, 0.75},
        {"(1-t)(1+t)", 3, -8},
        {"1-t-t", 0.25, 0.5},
        {"2pi x", 1, TAU},
        {"16t^2(1-t)^2", 0.5, 1},
        {"3(1-t)^2 t", 0.5, 0.375},
        {"2e", 0, 2 * exp(1)},
        {"2e-1", 0, 0.2},
        {"8/4/2", 0, 1},
        {"1/2*4t", 3, 6},
        {"t /* a note */ + 1", 1, 2},
        {"t + 1 | t*t | t - 1", 2, 8},
        {"TAU/Pi", 0, 2},
        {"w", 0, 0.5},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(tests_choose) {
    const Case cases[] = {
        {"t < 0.5 ? 1 : t < 0.8 ? 2 : 3", 0.6, 2},
        {"if(t >= 1, 5, 6)", 1, 5},
        {"t != 1", 1, 0},
        {"t > 0.2 && t <= 0.4", 0.4, 1},
        {"t < 0.2 || t == 0.4", 0.3, 0},
        {"t > 0 ? log(t) : 7", 0, 7},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(functions_compute) {
    const Case cases[] = {
        {"mod(t, 3)", -1, 2},           {"fract(t)", -0.25, 0.75}, {"clamp(t)", 4, 1},
        {"clamp(t, hi=3)", 4, 3},       {"clamp(t, 2, 5)", 1, 2},  {"lerp(2, 4, t)", 1.5, 5},
        {"min(t, 3, 2)", 9, 2},         {"max(t, 3)", 9, 9},       {"sign(t) + abs(t)", -3, 2},
        {"exp2(t) + pow(t, 2)", 3, 17}, {"log(exp(t))", 2, 2},     {"tan(t)", PI / 4, 1},
        {"asin(t)", 0.5, PI / 6},       {"acos(t)", 0.5, PI / 3},  {"atan(t)", 1, PI / 4},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_hyphen_joins_only_known_names) {
    assert_near(value_of("ease-out - ease-in", 0.3), value_of("ease-out", 0.3) - value_of("ease-in", 0.3), 0);
    assert_near(value_of("ease-in-t", 0.3), value_of("ease-in", 0.3) - 0.3, 0);
    assert_near(value_of("smoothstep-linear", 0.25), 0.15625 - 0.25, 0);
    assert_contains(refusal_of("ease-in-1").message, "unknown name 'ease-in-1'");
    assert_contains(refusal_of("ease-otu").message, "did you mean ease-out?");
}

TEST(an_argument_that_depends_on_t_is_the_input) {
    const Case cases[] = {
        {"smoothstart(3)", 0.5, 0.125},
        {"smoothstart(t^2, 3)", 0.5, 1.0 / 64},
        {"smoothstart(p: 3, 2t)", 0.25, 0.125},
        {"0.5 | smoothstart2(t)", 0.9, 0.25},
        {"smoothstart(1 | square)", 0.3, 0.3},
        {"linear(2t)", 3, 6},
        {"smoothstep(0.2, 0.6, t)", 0.3, 0.15625},
        {"steps(2t, 4)", 0.3, 0.5},
        {"smoothstart(2 + 2w)", 0.5, 0.125},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(undefined_stays_undefined) {
    const char *const texts[] = {"sqrt(t - 1) | smoothstep", "max(0, log(t - 1))", "sqrt(t - 1) | ease",
                                 "sqrt(t - 1) < 1 ? 0 : 1", "sqrt(t - 1)^0"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_true(isnan(value_of(texts[i], 0.5)));
}

TEST(faults_are_named_and_placed) {
    static const struct {
        const char *text, *says, *place;
    } faults[] = {
        {"2*smoothstpe", "did you mean smoothstep?", "smoothstpe"},
        {"mix(t, t", "')'", ""},
        {"t +", "ends here", ""},
        {"t) + 1", "no '('", ")"},
        {"1/2t", "brackets", "2t"},
        {"2^3t", "brackets", "2^3t"},
        {"2^10(t-1)", "brackets", "2^10("},
        {"0,5*t", "decimal comma", "0,5"},
        {"easeOutBack(1,7)", "decimal comma", "1,7"},
        {"keys(0 0, 0,5 1)", "decimal comma", "0,5"},
        {"t + smoothstep(0.5)", "no parameter", "0.5"},
        {"spring(zeta=1, omgea=2)", "unknown parameter 'omgea'", "omgea"},
        {"t 2", "an operator", "2"},
        {"spring(100, zeta=1)", "not a mixture", "spring(100, zeta=1)"},
        {"1 + spring(100, 0)", "never settles", "spring(100, 0)"},
        {"mirror(easeInElastic(0.5))", "at least 1", "easeInElastic(0.5)"},
        {"easeInBounce(2.5)", "whole", "easeInBounce(2.5)"},
        {"repeat(t, t)", "cannot depend on t", "t"},
        {"keys(0 0, 1 1 0)", "2, 4 or 6", "1 1 0"},
        {"keys(0 0, 1 - 1)", "plain numbers", "-"},
        {"0 < t < 1", "do not chain", "<"},
        {"t /* x", "*/", "/*"},
        {"t $ 2", "'$'", "$"},
        {"sin", "1 argument", "sin"},
        {"normalize(0*t)", "0 everywhere", "normalize(0*t)"},
        {"blend(t, 1, t, -1)", "add up to 0", "blend(t, 1, t, -1)"},
        {"A", "only in the window", "A"},
        {" ", "empty", ""},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const Error error = refusal_of(faults[i].text);
        assert_contains(error.message, faults[i].says);
        assert_int_equal(error.place.length, strlen(faults[i].place));
        assert_memory_equal(faults[i].text + error.place.offset, faults[i].place, error.place.length);
    }
}

static Text repeated(const char *before, const char *middle, const char *after, int count) {
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_append(&text, before);
    text_append(&text, middle);
    for (int i = 0; i < count; i++)
        text_append(&text, after);
    return text;
}

static void check_limit(const char *before, const char *after, int most, double value, const char *says) {
    Text within = repeated(before, "t", after, most), over = repeated(before, "t", after, most + 1);
    assert_near(value_of(within.bytes, 0.5), value, 0);
    assert_contains(refusal_of(over.bytes).message, says);
    text_free(&within);
    text_free(&over);
}

TEST(limits_hold_exactly) {
    check_limit("(", ")", 200, 0.5, "200 levels");
    check_limit("mirror(", ")", 200, 0.5, "200 levels");
    check_limit("-", "", 200, 0.5, "200 levels");
    check_limit("t+", "", 100000, 50000.5, "100,000 operations");
    check_limit(" ", "", CURVE_MAX_BYTES - 1, 0.5, "1 MiB");

    Text doubling = repeated("in_out(", "t", ")", 100);
    assert_contains(refusal_of(doubling.bytes).message, "100,000 operations");
    text_free(&doubling);
}

TEST(ten_thousand_keys_are_the_most) {
    Text text = {0};
    text_append(&text, "keys(0 0");
    for (int i = 1; i < CURVE_MAX_KEYS; i++)
        text_append_format(&text, ", %d %d", i, 2 * i);
    text_append(&text, ")");
    assert_near(value_of(text.bytes, 5000.5), 10001, 1e-9);
    text_replace(&text, (Span){text.length - 1, 0}, ", 99999 0", 9);
    assert_contains(refusal_of(text.bytes).message, "10,000 keys");
    text_free(&text);
}

TEST(more_shared_values_than_slots_still_compile) {
    enum { TERMS = CURVE_MAX_SLOTS + 100 };
    Text text = {0};
    for (int i = 0; i < 2 * TERMS; i++)
        text_append_format(&text, "(t + %d) + ", i % TERMS);
    text_append(&text, "0");
    assert_near(value_of(text.bytes, 1), (double)TERMS * (TERMS + 1), 0);
    text_free(&text);
}

TEST(letters_are_other_cards) {
    const CurveContext cards = {.weight = 0.25,
                                .has_letters = true,
                                .own_letter = 'D',
                                .letters = {"t^2", "A | flip", "D + 1", "t", "3t"}};
    Curve *curve = paste_compile("mix(A, B, w) + E(2t) + 0e", &cards, NULL);
    assert_non_null(curve);
    assert_near(curve_value(curve, 0.5), 0.25 + (0.75 - 0.25) * 0.25 + 3, 0);
    curve_free(curve);

    Error error;
    assert_null(paste_compile("2*C", &cards, &error));
    assert_contains(error.message, "cycle");
    assert_int_equal(error.place.offset, 2);
    assert_null(paste_compile("H", &cards, &error));
    assert_contains(error.message, "no card H");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_bind_as_on_paper),
        cmocka_unit_test(tests_choose),
        cmocka_unit_test(functions_compute),
        cmocka_unit_test(a_hyphen_joins_only_known_names),
        cmocka_unit_test(an_argument_that_depends_on_t_is_the_input),
        cmocka_unit_test(undefined_stays_undefined),
        cmocka_unit_test(faults_are_named_and_placed),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(ten_thousand_keys_are_the_most),
        cmocka_unit_test(more_shared_values_than_slots_still_compile),
        cmocka_unit_test(letters_are_other_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
