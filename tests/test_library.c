// libeasel.a as a host program sees it.
#include "easel.h"
#include "support/check.h"
#include "support/program.h"

#include <math.h>
#include <string.h>

#define ARCHIVE "\"$(dirname \"$EASEL\")/libeasel.a\""

TEST(a_host_with_the_same_inner_names_links_with_libm_alone) {
    Run run = run_shell("${EASEL_CC:-cc} -std=c99 -Isrc tests/library/host.c " ARCHIVE
                        " -lm -o \"$EASEL_SCRATCH/host\" && \"$EASEL_SCRATCH/host\"");
    assert_string_equal(text_of(&run.err), "");
    assert_string_equal(text_of(&run.out), "0.015625 0.125 1 21\n0.923\n");
    run_free(&run);
}

TEST(it_exports_its_functions_and_nothing_else) {
    Run run =
        run_shell("nm -g " ARCHIVE " | awk 'NF == 3 { sub(/^_/, \"\", $3); print $3 }' | LC_ALL=C sort");
    assert_string_equal(text_of(&run.out),
                        "easel_compile\neasel_duration\neasel_eval\neasel_eval_batch\neasel_free\n");
    run_free(&run);
}

TEST(bad_text_gives_a_message_and_its_place) {
    easel_error error;
    assert_null(easel_compile("1 + smoothstpe", &error));
    assert_int_equal(error.offset, 4);
    assert_contains(error.message, "smoothstep");
    assert_null(easel_compile("(", NULL));
    assert_null(easel_compile(NULL, &error));
    easel_free(NULL);

    easel_curve *curve = easel_compile("mix(0, 4, w)", &error);
    assert_string_equal(error.message, "");
    assert_near(easel_eval(curve, 0), 2, 0);
    easel_free(curve);
}

static double duration_of(const char *text) {
    easel_curve *curve = easel_compile(text, NULL);
    const double seconds = easel_duration(curve);
    easel_free(curve);
    return seconds;
}

// A critically damped spring has (1 + ωs)e^(-ωs) left to go after s seconds, and is done at a thousandth.
TEST(a_spring_has_its_own_duration_and_nothing_else_does) {
    const double turned = 10 * duration_of("spring(zeta=1, omega=10)");
    assert_near((1 + turned) * exp(-turned), 0.001, 1e-9);
    assert_near(duration_of("spring(zeta=1, omega=20)"), turned / 20, 1e-9);
    assert_near(duration_of("material-effects"), turned / 40, 1e-9);
    static const char *const others[] = {"ease", "apple-ease-in", "keys(0 0, 3 1)", "spring_at(100, 10)",
                                         "mix(wobbly, t, 0.5)"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_near(duration_of(others[i]), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_with_the_same_inner_names_links_with_libm_alone),
        cmocka_unit_test(it_exports_its_functions_and_nothing_else),
        cmocka_unit_test(bad_text_gives_a_message_and_its_place),
        cmocka_unit_test(a_spring_has_its_own_duration_and_nothing_else_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
