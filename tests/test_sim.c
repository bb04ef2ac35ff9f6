// The clock, the mix weights, and the outlines that graphs draw.
#include "curve/outline.h"
#include "sim/playhead.h"
#include "sim/weights.h"
#include "support/check.h"

static double share_after(Repeat repeat, double seconds, int frames) {
    Playhead playhead;
    playhead_restart(&playhead);
    for (int i = 0; i < frames; i++)
        playhead_advance(&playhead, (Timing){2, repeat, 0.5}, seconds / frames);
    return playhead_share(&playhead);
}

TEST(a_loop_rests_at_each_end) {
    static const double expected[][3] = {
        // seconds, looping, returning
        {1, 0.5, 0.5}, {2.25, 1, 1}, {2.75, 0, 0.875}, {3.5, 0.25, 0.5}, {4.75, 0.875, 0}, {30001, 0.5, 0.5},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        for (int frames = 1; frames <= 10000; frames *= 100) {
            assert_near(share_after(REPEAT_LOOP, expected[i][0], frames), expected[i][1], 1e-8);
            assert_near(share_after(REPEAT_RETURN, expected[i][0], frames), expected[i][2], 1e-8);
        }
    }
    assert_near(share_after(REPEAT_ONCE, 9, 7), 1, 0);
}

TEST(sixty_steps_land_exactly_on_the_end) {
    Playhead playhead = {0};
    const Timing timing = {1, REPEAT_LOOP, 0.4};
    for (int i = 0; i < 60; i++)
        playhead_step(&playhead, timing, 1);
    assert_near(playhead_share(&playhead), 1, 0);
    playhead_step(&playhead, timing, 1);
    assert_near(playhead_share(&playhead), 0, 0);
}

TEST(mean_value_weights_are_a_mean_that_gives_the_point_back) {
    for (uint64_t i = 0; i < 600; i++) {
        const int count = 3 + (int)(i % 6);
        const Vec2 point = {3 * random_unit(1, i) - 1.5, 3 * random_unit(2, i) - 1.5};
        double weights[MOST_CORNERS], total = 0;
        polygon_weights(count, point, weights);
        for (int k = 0; k < count; k++) {
            assert_true(weights[k] >= 0);
            total += weights[k];
        }
        assert_near(total, 1, 1e-12);
        if (vec2_distance(point, (Vec2){0, 0}) < cos(PI / count))
            assert_near(vec2_distance(polygon_point(count, weights), point), 0, 1e-9);
    }
    double weights[MOST_CORNERS];
    polygon_weights(5, polygon_corner(5, 2), weights);
    assert_near(weights[2], 1, 1e-12);
}

static Outline outline_of(const char *text) {
    Curve *curve = must_compile(text);
    Outline outline = {0};
    outline_trace(&outline, curve);
    curve_free(curve);
    return outline;
}

static int count_links(const Outline *outline, Link link, double *first_share) {
    int count = 0;
    for (size_t i = outline->points.count - 1; i > 0; i--) {
        count += outline->points.items[i].link == link;
        *first_share = outline->points.items[i].link == link ? outline->points.items[i].share : *first_share;
    }
    return count;
}

TEST(outlines_keep_jumps_and_gaps) {
    double share = 0;
    Outline steps = outline_of("steps(4)"), root = outline_of("sqrt(t - 0.4)"),
            pole = outline_of("1/(t - 0.5)");
    assert_int_equal(count_links(&steps, LINK_JUMP, &share), 4);
    assert_near(share, 0.25, 1e-15);
    assert_int_equal(count_links(&root, LINK_GAP, &share), 1);
    assert_near(share, 0.4, 1e-15);
    assert_int_equal(count_links(&pole, LINK_GAP, &share) + count_links(&pole, LINK_JUMP, &share), 1);
    assert_true(pole.low == -1 && pole.high == 2);
    outline_free(&steps);
    outline_free(&root);
    outline_free(&pole);
}

TEST(outlines_follow_the_curve_and_find_its_range) {
    Outline wave = outline_of("0.5 + 0.75*sin(8*tau*t)"), flat = outline_of("0.5");
    for (size_t i = 1; i < wave.points.count; i++) {
        const OutlinePoint a = wave.points.items[i - 1], b = wave.points.items[i];
        assert_near((a.value + b.value) / 2, 0.5 + 0.75 * sin(4 * TAU * (a.share + b.share)), 0.002);
    }
    assert_near(wave.low, -0.25, 1e-3);
    assert_near(wave.high, 1.25, 1e-3);
    assert_true(flat.low == 0 && flat.high == 1);
    outline_free(&wave);
    outline_free(&flat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_rests_at_each_end),
        cmocka_unit_test(sixty_steps_land_exactly_on_the_end),
        cmocka_unit_test(mean_value_weights_are_a_mean_that_gives_the_point_back),
        cmocka_unit_test(outlines_keep_jumps_and_gaps),
        cmocka_unit_test(outlines_follow_the_curve_and_find_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
