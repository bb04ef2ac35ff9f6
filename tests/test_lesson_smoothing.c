// The smoothing lesson's pictures show what its words claim, and its goals cannot be dodged.
#include "app/workspace/lessons.h"
#include "support/learner.h"
#include "support/program.h"
#include "support/projected.h"

static void read_slide(Driver *d, size_t number) {
    assert_true(source_open_lesson(d->app, lesson_find("smoothing"), NULL));
    resize(d, 1280, 720);
    app_show_slide(d->app, number - 1);
    run_for(d, 1, 4);
}

static void go_on(Driver *d) {
    click(d, "advance");
    run_for(d, 1, 4);
}

APP_TEST(the_demos_give_the_figures_of_the_words) {
    static const struct {
        size_t slide;
        const char *texts[3];
    } claims[] = {
        {5, {"step 24", "step 53"}},                            // the bits of a float and a double
        {6, {"70.8% at 1 s", "99.8% at 1 s"}},                  // 1 - 0.95^rate
        {8, {"25.0% at 1 s", "In step"}},                       // 0.25 m/s
        {10, {"65.1% at 1 s", "95.8% at 1 s", "60.0% at 1 s"}}, // 1 - 0.9^rate, and 0.6 m/s
        {11, {"96.0% at 1 s", "80.2% at 1 s"}},                 // 1 - (1 - 1.6/rate)^rate
        {14, {"fits every step"}},
        {17, {"75.0% at 1 s", "In step"}},
        {23, {"under 13.3 fps"}},          // ω/2ζ
        {24, {"95.4% at 1 s", "In step"}}, // 1 - 0.95^60
        {25, {"λ = 3.08"}},
    };
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        read_slide(d, claims[i].slide);
        learner_reach_goal(d);
        if (d->app->slide.goal)
            learner_try(d, d->app->slide.goal->answer);
        run_for(d, 1, 4);
        for (size_t k = 0; k < COUNT_OF(claims[i].texts) && claims[i].texts[k]; k++)
            if (!shows(d, claims[i].texts[k]))
                fail_msg("slide %zu does not show '%s'", claims[i].slide, claims[i].texts[k]);
    }
}

APP_TEST(every_base_gives_the_same_motion) {
    read_slide(d, 19);
    static const char *const calls[] = {"pow(r, dt)", "exp2(-dt / h)", "exp(-λ * dt)"};
    for (size_t i = 0; i < COUNT_OF(calls); i++, go_on(d))
        assert_true(shows(d, calls[i]) && shows(d, "75.0% at 1 s") && shows(d, "In step"));
}

// Against 1 - 0.75^(4t), the line is furthest at 4 s, and the parabola is back at 0 there.
APP_TEST(a_guess_is_measured_at_the_corners_and_typed_over_the_graph) {
    read_slide(d, 13);
    assert_true(shows(d, "misses by 101%"));
    go_on(d);
    assert_true(shows(d, "misses by 99%"));
    read_slide(d, 14);
    enter_text(d, "guess:text", "1 - 0.75^(4t) + 0*sqrt(3.9 - t)");
    run_for(d, 1, 4);
    assert_true(shows(d, "undefined") && !learner_has_passed(d));
    enter_text(d, "guess:text", "1 - 0.316^t");
    run_for(d, 1, 4);
    assert_true(learner_has_passed(d));
}

// The fewer of the orange points near the top and near the foot of the graph, in its right half.
static int fewest_on_a_side(const Driver *d) {
    const Rect plot = place(d, "plot");
    const double scale = d->width / d->app->ui.window.w;
    const DrawCommands *drawn = &d->output->draw->layers[LAYER_BASE];
    int sides[2] = {0};
    for (const DrawCommand *command = drawn->items; command < drawn->items + drawn->count; command++) {
        for (size_t i = 1; command->points && command->color.r > command->color.b && i < command->count;
             i++) {
            const Vec2 at = vec2_scale(command->points[i], 1 / scale);
            if (at.x > rect_centre(plot).x && at.y >= plot.y && fabs(at.y - rect_centre(plot).y) > plot.h / 3)
                sides[at.y > rect_centre(plot).y]++;
        }
    }
    return sides[0] < sides[1] ? sides[0] : sides[1];
}

// With k·dt = 4 it is off the graph from the second frame, and five frames of the last ten end on each side.
APP_TEST(a_diverging_follower_swings_to_both_sides_to_the_end) {
    read_slide(d, 12);
    enter_text(d, "k:field", "20");
    pause_at(d, 0.1);
    assert_true(shows(d, "Diverges at 5 fps") && fewest_on_a_side(d) >= 5);
}

TEST(goals_are_not_met_by_a_dodge) {
    static const struct {
        int slide;
        const char *answer, *words;
    } dodges[] = {{14, "factor = 0; A = 0", "after a second is 0%"},
                  {18, "first-rate = 120; factor = 0.019", "over the lower is 1"},
                  {18, "method = move-toward; move-speed = 0.9", "half a second is 45%"},
                  {24, "method = lerp; factor = 0.12", "widest gap"}};
    for (size_t i = 0; i < COUNT_OF(dodges); i++) {
        Run run =
            run_shell("easel grade --lesson smoothing --slide %d '%s'", dodges[i].slide, dodges[i].answer);
        assert_int_equal(run.status, 1);
        assert_contains(text_of(&run.out), dodges[i].words);
        run_free(&run);
    }
}

// The fan runs from 10 to 120 fps.
TEST(the_fans_rates_are_far_apart_whatever_the_two_fields_hold) {
    Run run = run_shell("easel grade --lesson smoothing --slide 18 "
                        "'rates = fan; first-rate = 120; method = remainder; remainder = 0.1'");
    assert_int_equal(run.status, 0);
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_demos_give_the_figures_of_the_words),
        app_unit_test(every_base_gives_the_same_motion),
        app_unit_test(a_guess_is_measured_at_the_corners_and_typed_over_the_graph),
        app_unit_test(a_diverging_follower_swings_to_both_sides_to_the_end),
        cmocka_unit_test(goals_are_not_met_by_a_dodge),
        cmocka_unit_test(the_fans_rates_are_far_apart_whatever_the_two_fields_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
