// The Particles scene: where its dots land in the picture, on both paths, and how it behaves.
#include "render/offscreen.h"
#include "scenes/particles/particles.h"
#include "support/scene_driver.h"

#include <stdlib.h>
#include <string.h>

static void show(Driver *d, const char *const *texts) {
    start_with(d, texts);
    key(d, '0', 0);
    run_for(d, 1, 20);
}

static void set(Driver *d, int index, double value) {
    set_setting_at(d, index, value);
    run_for(d, 0.01, 100);
}

// In the first crossing, of four, which rests for 6% of its time at each end.
static void pause_in_crossing(Driver *d, double share) {
    pause_at(d, (0.06 + 0.88 * share) / 4);
}

static const DrawCommand *swarm_command(const Driver *d) {
    const DrawCommands *commands = drawn_scene(d);
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_SWARM)
            return &commands->items[i];
    fail_msg("there is no swarm");
    abort();
}

static Picture take_picture(const Driver *d) {
    Error error = {0};
    Picture picture = {0};
    Offscreen *offscreen = offscreen_open(d->fonts, &error);
    if (!offscreen || !offscreen_draw(offscreen, &d->app->ui.draw, &picture, &error)) {
        fail_msg("%s", error.message);
        abort();
    }
    offscreen_close(offscreen);
    return picture;
}

// How far across the picture a card's colour is, on average, or NaN if it is not there. Greys do not count.
static double middle_of(const Driver *d, char letter) {
    const Picture picture = take_picture(d);
    const Color color = card_color(d, letter);
    const Rect box = swarm_command(d)->box;
    double sum = 0, count = 0;
    for (ptrdiff_t y = (ptrdiff_t)box.y; y < (ptrdiff_t)rect_bottom(box); y++) {
        for (ptrdiff_t x = (ptrdiff_t)box.x; x < (ptrdiff_t)rect_right(box); x++) {
            const uint8_t *pixel = picture.pixels + 3 * (y * picture.width + x);
            const bool matches =
                abs(pixel[0] - color.r) + abs(pixel[1] - color.g) + abs(pixel[2] - color.b) < 60;
            sum += matches ? (double)x : 0;
            count += matches;
        }
    }
    free(picture.pixels);
    return count > 0 ? sum / count : NAN;
}

// Every shape is symmetric, so with no stagger a stripe's middle has gone its curve's share of the way.
static void check_stripe(Driver *d, const char *text, ParticlePath path, double value_at_six_tenths) {
    show(d, (const char *[]){"0", text, NULL});
    set(d, PARTICLES_STAGGER, 0);
    set(d, PARTICLES_PATH, path);
    pause_in_crossing(d, 0);
    const double start = middle_of(d, 'A');
    pause_in_crossing(d, 0.6);
    const Swarm *swarm = swarm_command(d)->swarm;
    const double way = swarm->flight.to_centre[0] - swarm->flight.from_centre[0];
    assert_true(way > 200);
    assert_true((swarm->shader != NULL) == (path == PATH_SHADER));
    assert_near((middle_of(d, 'B') - start) / way, value_at_six_tenths, 0.01);
    assert_int_equal(VIEW(d, ParticlesView)->report.refused_shader, 0);
}

APP_TEST(each_stripe_follows_its_own_curve_on_both_paths) {
    for (int path = PATH_CPU; path <= PATH_SHADER; path++) {
        check_stripe(d, "t^2", (ParticlePath)path, 0.36);
        check_stripe(d, "keys(0 0 1 1, 2 2 1 1)", (ParticlePath)path, 1.2); // played over its own two seconds
    }
}

APP_TEST(particles_are_hidden_where_their_curve_is_undefined) {
    show(d, (const char *[]){"t", "sqrt(-1 - t)", NULL});
    assert_true(middle_of(d, 'A') > 0);
    // Only its letter could show its colour, and that is hidden too.
    assert_true(isnan(middle_of(d, 'B')));
}

static double mean_difference(Picture a, Picture b, Rect box) {
    double sum = 0;
    for (ptrdiff_t y = (ptrdiff_t)box.y; y < (ptrdiff_t)rect_bottom(box); y++)
        for (ptrdiff_t i = 3 * (ptrdiff_t)box.x; i < 3 * (ptrdiff_t)rect_right(box); i++)
            sum += abs(a.pixels[3 * y * a.width + i] - b.pixels[3 * y * b.width + i]);
    return sum / (3 * box.w * box.h);
}

APP_TEST(the_two_paths_paint_the_same_picture_and_the_same_again) {
    show(d, (const char *[]){"easeOutElastic", "ease", "easeOutBounce", "mix(A, B, w)", NULL});
    static const double counts[] = {2000, 200000}; // discs, and single pixels
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        set(d, PARTICLES_COUNT, counts[i]);
        pause_at(d, 0.37);
        Picture pictures[3];
        for (int k = 0; k < 3; k++) {
            set(d, PARTICLES_PATH, k < 2 ? PATH_CPU : PATH_SHADER);
            pictures[k] = take_picture(d);
        }
        assert_non_null(swarm_command(d)->swarm->shader);
        assert_near(mean_difference(pictures[0], pictures[1], swarm_command(d)->box), 0, 0);
        assert_near(mean_difference(pictures[0], pictures[2], swarm_command(d)->box), 0,
                    0.8); // the CPU places dots to an eighth of a pixel
        for (int k = 0; k < 3; k++)
            free(pictures[k].pixels);
    }
}

APP_TEST(every_particle_waits_at_the_start_and_has_arrived_by_the_end) {
    show(d, (const char *[]){"t", NULL});
    set(d, PARTICLES_COUNT, 5000);
    for (int crossing = 0; crossing < SWARM_SHAPES; crossing++) {
        double spread = 0;
        for (int stage = 0; stage < 3; stage++) {
            pause_at(d, (crossing + 0.05 + 0.45 * stage) / SWARM_SHAPES);
            const Swarm *swarm = swarm_command(d)->swarm;
            for (size_t i = 0; i < swarm->count; i++) {
                const double t = swarm_time(&swarm->flight, &swarm->particles[i])[0];
                spread = fmax(spread, fabs(t - stage / 2.0));
                assert_true(stage == 1 || t == stage / 2.0);
            }
        }
        assert_true(spread > 0.4);
    }
}

APP_TEST(auto_takes_the_shader_only_on_a_graphics_card_and_falls_back) {
    show(d, (const char *[]){"ease", NULL});
    assert_null(swarm_command(d)->swarm->shader);
    d->app->tools.machine.has_graphics_card = true;
    run_for(d, 0.1, 20);
    assert_non_null(swarm_command(d)->swarm->shader);
    click(d, "path:CPU");
    assert_null(swarm_command(d)->swarm->shader);
    click(d, "path:Shader");
    VIEW(d, ParticlesView)->report.refused_shader = swarm_command(d)->swarm->shader_revision;
    run_for(d, 0.1, 20);
    assert_true(shows(d, "the driver refused"));
    slide_set_text(&d->app->slide, 'A', "sqrt(t - 0.5)");
    run_for(d, 0.1, 20);
    assert_true(shows(d, "no shader can hold A"));
}

APP_TEST(wild_curves_and_sizes_are_drawn_safely) {
    show(d, (const char *[]){"1/(t-0.5)", "1e308*t", "sqrt(t-w)", "-40t", "steps(90)", "keys(3 3)", "(",
                             "tan(9t)", NULL});
    static const int sizes[][2] = {{1, 1}, {3, 900}, {700, 9}, {1024, 640}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        resize(d, sizes[i / 2][0], sizes[i / 2][1]);
        set(d, PARTICLES_COUNT, i % 2 ? 1000 : 50000);
        pause_at(d, 0.11 * (double)(i + 1));
        assert_finite(d);
        free(take_picture(d).pixels);
    }
}

APP_TEST(a_curve_too_slow_for_a_million_gets_fewer) {
    Text text = {0};
    for (int i = 0; i < 1000; i++)
        text_append_format(&text, "%ssin(%d*t)/9", i ? " + " : "", 100000 + i);
    show(d, (const char *[]){text.bytes, NULL});
    enter_text(d, "count:field", "1000000");
    assert_in_range(swarm_command(d)->swarm->count, 1, 10000);
    assert_true(shows(d, "fewer than asked for"));
    slide_set_text(&d->app->slide, 'A', "wobbly");
    run_for(d, 0.1, 20);
    assert_true(shows(d, "1,000,000 particles"));
    text_free(&text);
}

APP_TEST(it_is_tidy_with_no_cards_or_eight_and_sleeps_when_paused) {
    show(d, (const char *[]){NULL});
    assert_true(shows(d, "No curves yet"));
    assert_tidy(d);
    show(d,
         (const char *[]){"t", "t^2", "ease", "wobbly", "t^3", "bell6", "smoothstep", "easeOutBounce", NULL});
    pause_at(d, 0);
    static const int sizes[][2] = {{1024, 640}, {1280, 720}, {1920, 1080}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        resize(d, sizes[i][0], sizes[i][1]);
        assert_tidy(d);
    }
    assert_true(shows(d, "easeOutBounce"));
    assert_true(shows(d, "0.0076")); // the most of 0.8t² + 0.2t³ - t^2.2
    run_for(d, 3, 20);
    assert_true(isinf(next_frame_in(d)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(each_stripe_follows_its_own_curve_on_both_paths),
        app_unit_test(particles_are_hidden_where_their_curve_is_undefined),
        app_unit_test(the_two_paths_paint_the_same_picture_and_the_same_again),
        app_unit_test(every_particle_waits_at_the_start_and_has_arrived_by_the_end),
        app_unit_test(auto_takes_the_shader_only_on_a_graphics_card_and_falls_back),
        app_unit_test(wild_curves_and_sizes_are_drawn_safely),
        app_unit_test(a_curve_too_slow_for_a_million_gets_fewer),
        app_unit_test(it_is_tidy_with_no_cards_or_eight_and_sleeps_when_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
