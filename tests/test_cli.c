// The command line, through the built program.
#include "support/check.h"
#include "support/program.h"

static void assert_prints(const char *command, const char *output) {
    Run run = run_shell("%s", command);
    assert_string_equal(run.err.bytes, "");
    assert_string_equal(run.out.bytes, output);
    assert_int_equal(run.status, 0);
    run_free(&run);
}

static void assert_fails(const char *command, int status, const char *says) {
    Run run = run_shell("%s", command);
    assert_contains(run.err.bytes, says);
    assert_true(text_starts_with(run.err.bytes, "easel: "));
    assert_string_equal(run.out.bytes, "");
    assert_int_equal(run.status, status);
    run_free(&run);
}

TEST(eval_prints_samples) {
    assert_prints("easel eval smoothstart2 --samples 3", "0\t0\n0.5\t0.25\n1\t1\n");
    assert_prints("easel eval --at=-1,3 -t^2", "-1\t-1\n3\t-9\n");
    assert_prints("echo 'mix(0, t, w)' | easel eval --w 0.25 --at 1 -- -", "1\t0.25\n");
    assert_prints("easel eval smoothstop3 --at 1 --derivative 3", "1\t6\n");
    assert_prints("easel eval 'sqrt(t - 1)/3' --at 0,2", "0\tnan\n2\t0.3333333333333333\n");
}

TEST(every_listed_text_evaluates) {
    assert_prints("easel list | awk -F'\\t' 'NF != 3 || !$3'", "");
    assert_prints("easel list | cut -f1 | grep -c -E '^ease(In|Out|InOut)[A-Z][a-z]+$'", "30\n");
    assert_prints(
        "easel list | cut -f1 | while read -r c; do easel eval \"$c\" --at 0.3 >/dev/null || echo \"$c\"; done",
        "");
}

TEST(every_command_has_help_whose_example_runs) {
    assert_prints(
        "cd \"$EASEL_SCRATCH\"; for c in render list eval; do eval \"$(easel $c --help | tail -n 1)\" >/dev/null || echo $c; done",
        "");
    assert_prints("easel --help | grep -c -E '^  easel (render|list|eval) '", "3\n");
    assert_prints("easel --version | grep -c -E '^easel [0-9]+[.][0-9]+[.][0-9]+$'", "1\n");
}

TEST(bad_input_is_1_and_wrong_usage_is_2) {
    assert_fails("easel eval 't + smoothstpe'", 1, "smoothstep?\n  t + smoothstpe\n      ^^^^^^^^^^\n");
    assert_fails("yes | easel eval -", 1, "1 MiB");
    assert_fails("easel render B A -o \"$EASEL_SCRATCH/x.png\"", 1, "cycle");
    assert_fails("easel render -o /absent/x.png", 1, "cannot write /absent/x.png");
    assert_fails("easel evl t", 2, "did you mean eval?");
    assert_fails("easel eval", 2, "needs CURVE");
    assert_fails("easel eval t --sample 3", 2, "did you mean --samples?");
    assert_fails("easel eval t --at", 2, "needs a value");
    assert_fails("easel eval t --at 0.5,x", 2, "'x'");
    assert_fails("easel eval t --derivative 4", 2, "from 0 to 3");
    assert_fails("easel render -o x.png --size 1280", 2, "1280x720");
    assert_fails("easel render -o x.png --theme blue", 2, "dark or light");
    assert_fails("easel render -o x.jpg", 2, ".png");
    assert_fails("easel t t t t t t t t t", 2, "the most is 8");
}

TEST(with_no_display_it_points_to_render) {
    assert_fails(
        "unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR; [ $(uname) = Linux ] || export SDL_VIDEODRIVER=dummy; easel",
        1, "easel render");
}

TEST(the_binary_alone_renders_the_same_picture_from_anywhere) {
    // The width and height are bytes 16 to 23 of a PNG.
    assert_prints(
        "cd \"$EASEL_SCRATCH\" && mkdir -p 'dém o' && cp \"$EASEL\" 'dém o/' && ln -sf 'dém o/easel' link && "
        "easel render --size 300x200 --time 7 -o a.png && (cd / && \"$EASEL_SCRATCH/link\" render --size=300x200 --time=7 -o - ) > b.png && "
        "cmp a.png b.png && od -An -tu1 -j16 -N8 a.png | tr -s ' '",
        " 0 0 1 44 0 0 0 200\n");
}

TEST(every_set_counts_and_the_last_wins) {
    assert_prints("cd \"$EASEL_SCRATCH\" && draw() { easel render --scene smoothing --present \"$@\"; } && "
                  "draw --set view=zeno --set first-rate=10 --set first-rate=37 -o apart.svg && "
                  "draw --set view=zeno,first-rate=37 -o together.svg && cmp apart.svg together.svg && "
                  "grep -q 'float, step' apart.svg && grep -q 'at 37 fps' apart.svg",
                  "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eval_prints_samples),
        cmocka_unit_test(every_listed_text_evaluates),
        cmocka_unit_test(every_command_has_help_whose_example_runs),
        cmocka_unit_test(bad_input_is_1_and_wrong_usage_is_2),
        cmocka_unit_test(with_no_display_it_points_to_render),
        cmocka_unit_test(the_binary_alone_renders_the_same_picture_from_anywhere),
        cmocka_unit_test(every_set_counts_and_the_last_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
