// The smoothing methods against their closed forms, and the scene that teaches them.
#include "scenes/smoothing/smoothing.h"
#include "support/program.h"
#include "support/projected.h"
#include "support/scene_driver.h"

#include <stdlib.h>

static double after(Smoothing smoothing, int rate, int frames, double from, double to) {
    Follower follower = {from, 0};
    for (int i = 0; i < frames; i++)
        follower_step(&follower, &smoothing, to, 1.0 / rate);
    return follower.position;
}

TEST(every_method_follows_its_closed_form) {
    for (int rate = 10; rate <= 240; rate += 46) {
        for (int n = 0; n <= rate; n += 7) {
            const double t = (double)n / rate, wd = 10 * sqrt(1 - 0.09);
            assert_near(after((Smoothing){METHOD_STEP, 0.25}, rate, n, 2, 5), 2 + 0.25 * n, 1e-12);
            assert_near(after((Smoothing){METHOD_MOVE_TOWARD, 4}, rate, n, 5, 2), fmax(2, 5 - 4 * t), 1e-12);
            assert_near(after((Smoothing){METHOD_LERP, 0.05}, rate, n, 2, 5), 5 - 3 * pow(0.95, n), 1e-12);
            assert_near(after((Smoothing){METHOD_LERP_DT, 12}, rate, n, 2, 5),
                        5 - 3 * pow(1 - 12.0 / rate, n), 1e-12);
            assert_near(after((Smoothing){METHOD_REMAINDER, 0.1}, rate, n, 2, 5), 5 - 3 * pow(0.1, t), 1e-12);
            assert_near(after((Smoothing){METHOD_HALF_LIFE, 0.2}, rate, n, 2, 5), 5 - 3 * exp2(-t / 0.2),
                        1e-12);
            assert_near(after((Smoothing){METHOD_DECAY, 6}, rate, n, 2, 5), 5 - 3 * exp(-6 * t), 1e-12);
            assert_near(after((Smoothing){METHOD_SPRING, 0.3, 10}, rate, n, 2, 5),
                        5 - 3 * exp(-3 * t) * (cos(wd * t) + 3 / wd * sin(wd * t)), 1e-12);
            assert_near(after((Smoothing){METHOD_SPRING, 1, 10}, rate, n, 2, 5),
                        5 - 3 * exp(-10 * t) * (1 + 10 * t), 1e-12);
            // From rest, n steps of SmoothDamp leave (1 + nx)·E^n of the way, where x = 2·dt/T.
            const double x = 2.0 / 0.3 / rate, e = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
            assert_near(after((Smoothing){METHOD_SMOOTHDAMP, 0.3}, rate, n, 2, 5),
                        5 - 3 * (1 + n * x) * pow(e, n), 1e-12);
        }
    }
}

// Over every rate from 10 to 240 against 120, as the target hops there and back.
static double worst_gap(Smoothing smoothing, double jitter, double spike_at) {
    Vec2 targets[LAP_TICKS + 1];
    for (int tick = 0; tick <= LAP_TICKS; tick++)
        targets[tick] = (Vec2){tick < LAP_TICKS / 2, 0};
    const RacePlan plan = {smoothing, targets, jitter, spike_at, false};
    Trace *traces = memory_new(2, sizeof *traces);
    double worst = 0;
    trace_run(&traces[1], &plan, 120, (Mover){0});
    for (int rate = 10; rate <= 240; rate++) {
        trace_run(&traces[0], &plan, rate, (Mover){0});
        worst = fmax(worst, traces_shared_gap(traces, 2, LAP_SECONDS));
    }
    free(traces);
    return worst;
}

TEST(exact_methods_agree_at_every_rate_and_the_others_do_not) {
    const Smoothing exact[] = {
        {METHOD_REMAINDER, 0.2}, {METHOD_HALF_LIFE, 0.4}, {METHOD_DECAY, 2}, {METHOD_SPRING, 0.2, 6}};
    for (int uneven = 0; uneven <= 1; uneven++) {
        const double spike_at = uneven ? 0.3 : -1;
        for (size_t i = 0; i < COUNT_OF(exact); i++)
            assert_near(worst_gap(exact[i], uneven, spike_at), 0, 1e-9);
        assert_true(worst_gap((Smoothing){METHOD_LERP, 0.05}, uneven, spike_at) > 0.3);
        assert_true(worst_gap((Smoothing){METHOD_LERP_DT, 2}, uneven, spike_at) > 0.01);
    }
}

TEST(a_diverging_follower_stays_a_number) {
    for (int in_floats = 0; in_floats <= 1; in_floats++) {
        const double far = after((Smoothing){METHOD_LERP_DT, 100, .in_floats = in_floats}, 10, 2000, 0, 1);
        assert_true(isfinite(far) && fabs(far) > 1e30);
    }
}

TEST(euler_blows_up_just_under_its_least_rate) {
    const double zetas[] = {0.3, 1.5};
    for (size_t i = 0; i < COUNT_OF(zetas); i++) {
        const double least = euler_least_rate(zetas[i], 20);
        Follower slow = {0, 0}, fast = {0, 0};
        for (int frame = 0; frame < 5000; frame++) {
            follower_step_euler(&slow, &(Smoothing){METHOD_SPRING, zetas[i], 20}, 1, 1.03 / least);
            follower_step_euler(&fast, &(Smoothing){METHOD_SPRING, zetas[i], 20}, 1, 0.97 / least);
        }
        assert_true(fabs(slow.position) > 1e3 && fabs(fast.position - 1) < 1e-3);
    }
}

TEST(dots_die_as_the_exponential_says) {
    for (int rate = 10; rate <= 120; rate *= 12) {
        int living = 0;
        for (int dot = 0; dot < 20000; dot++)
            living += dot_death_frame(7, dot, 1.5, rate, rate) > rate;
        assert_near(living / 20000.0, exp(-1.5), 0.012); // four standard deviations
    }
}

static void assert_last_line(const char *command, const char *line) {
    Run run = run_shell("%s 2>&1 | tail -n 1", command);
    assert_contains(run.out.bytes, line);
    run_free(&run);
}

TEST(the_command_prints_frames_and_names_ranges) {
    assert_last_line("easel smooth lerp 0.05 --fps 24 --seconds 0.5", "0.5\t0.45963");
    assert_last_line("easel smooth spring 1,10 --fps 2 --seconds 0.5", "0.5\t0.95957231");
    assert_last_line("easel smooth lerp 0.5 --from 1 --to 2 | awk '$2 != \"2\"' | grep -c .", "53\n");
    assert_last_line("easel smooth lerp 0.5 --from 1 --to 2 --float | awk '$2 != \"2\"' | grep -c .", "24\n");
    assert_last_line("easel smooth lerp 1.5", "from 0 to 1");
    assert_last_line("easel smooth spring 0.5", "zeta and omega");
    assert_last_line("(easel smooth decay 5 --fps 0 2>&1 | head -n 1)", "from 1 to 240");
}

static const RaceFrame *drawn(const Driver *d, int index) {
    const Trace *trace = &VIEW(d, SmoothingView)->lap.traces[index];
    return &trace->frames[trace_frame_at(trace, played_share(d) * LAP_SECONDS)];
}

APP_TEST(a_24_fps_follower_takes_24_steps_on_any_display) {
    const double displays[] = {30, 60, 144};
    key(d, '4', 0);
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        key(d, 'r', 0);
        int moves = 0;
        for (int frame = 0; frame < (int)displays[i]; frame++) {
            const double before = drawn(d, 0)->mover.x.position;
            run_for(d, 1 / displays[i], displays[i]);
            moves += drawn(d, 0)->mover.x.position != before;
        }
        assert_int_equal(moves, 24);
        assert_near(drawn(d, 0)->mover.x.position, 1 - pow(0.95, 24), 1e-12);
    }
}

APP_TEST(the_race_says_what_it_measures) {
    key(d, '4', 0);
    assert_true(shows(d, "counts frames"));
    key(d, 'x', 0);
    assert_near(setting(d, "lambda"), -60 * log(0.95), 1e-12);
    enter_text(d, "jitter:field", "100");
    click(d, "lag-spike");
    assert_true(shows(d, "agree at every instant"));
    click(d, "target-moves:Sweeps");
    assert_true(shows(d, "the target moves"));
    click(d, "method:lerp-dt");
    enter_text(d, "k:field", "90");
    run_for(d, 3, 10);
    assert_true(shows(d, "24 fps diverges"));
    assert_finite(d);
    enter_text(d, "first-rate:field", "500");
    assert_true(shows(d, "from 1 to 240"));
}

APP_TEST(the_mouse_leads_the_target_from_lap_to_lap) {
    key(d, '4', 0);
    click(d, "track");
    run_for(d, 3.9, 10);
    run_for(d, 0.2, 10);
    assert_near(drawn(d, 1)->mover.x.position, 0.5, 1e-6);
    assert_near(drawn(d, 0)->mover.x.position, 0.5 * (1 - pow(0.95, 98)), 2e-3);
}

APP_TEST(the_keys_run_the_player_and_the_slow_camera_lags_more) {
    key(d, '4', 0);
    click(d, "view:Feel it");
    send(d, (Event){EVENT_KEY_DOWN, .chord = {'a'}});
    run_for(d, 6, 20);
    const double player = drawn(d, 1)->target.x;
    assert_true(player < -5);
    // At a steady speed v, a lerp trails by v·dt·(1 - F)/F; the player's is 1 a second.
    assert_near(drawn(d, 1)->mover.x.position - player, 19.0 / 120, 1e-3);
    assert_near(drawn(d, 0)->mover.x.position - drawn(d, 0)->target.x, 19.0 / 24, 5e-3);
}

APP_TEST(the_small_views_compute_what_they_show) {
    key(d, '4', 0);
    click(d, "view:Zeno");
    assert_true(shows(d, "step 24") && shows(d, "step 53"));
    click(d, "view:Lerp");
    drag(d, "lerp-t:handle", 100, 0.5);
    assert_true(shows(d, "(1 - 1) * 1 + 1 * 9 = 9"));
    click(d, "view:Spring");
    assert_true(shows(d, "blows up under 13.3 fps"));
    click(d, "damping:Critical");
    assert_near(setting(d, "zeta"), 1, 0);
}

APP_TEST(the_converter_links_its_fields) {
    key(d, '4', 0);
    click(d, "view:Converter");
    enter_text(d, "converted-half-life:field", "1");
    assert_true(shows(d, "0.693147"));
    enter_text(d, "converted-factor:field", "0.1");
    assert_true(shows(d, "6.32163") && shows(d, "0.109647"));
    enter_text(d, "converted-rate:field", "30");
    click(d, "language:JS");
    click(d, "copy-line");
    assert_string_equal(d->clipboard.bytes, "a = b + (a - b) * Math.exp(-3.16082 * dt);");
    click(d, "use-as-curve");
    assert_true(has_control(d, "graph-E"));
    assert_near(value_of(card_text(d, 'E'), 0.5 / d->app->slide.duration), 1 - pow(0.9, 15), 1e-3);
}

static const char *const VIEWS[] = {"race", "feel-it", "lerp", "zeno", "decay", "spring", "converter"};

static void show_panels(Driver *d, PanelsShown shown) {
    for (int index = SMOOTHING_RACE_SHOWS; index <= SMOOTHING_SPRING_SHOWS; index++)
        set_setting_at(d, index, shown);
}

APP_TEST(every_view_is_tidy_in_the_window) {
    static const int sizes[][2] = {{1024, 640}, {1280, 720}, {1920, 1080}};
    key(d, '4', 0);
    for (size_t variant = 0; variant < 4 * COUNT_OF(sizes); variant++) {
        show_panels(d, (PanelsShown)(variant % 4 % 3));
        set_to(d, "rates", variant % 4 == 3 ? "fan" : "two");
        for (size_t view = 0; view < COUNT_OF(VIEWS); view++) {
            set_to(d, "view", VIEWS[view]);
            resize(d, sizes[variant / 4][0], sizes[variant / 4][1]);
            pause_at(d, 0.3);
            assert_tidy(d);
        }
    }
}

APP_TEST(every_view_is_a_tidy_slide) {
    key(d, '4', 0);
    key(d, KEY_F5, 0);
    set_to(d, "language", "C#");
    for (int shown = SHOWS_BOTH; shown <= SHOWS_SECOND; shown++) {
        show_panels(d, (PanelsShown)shown);
        for (size_t view = 0; view < COUNT_OF(VIEWS); view++) {
            set_to(d, "view", VIEWS[view]);
            assert_projects_well(d);
        }
    }
}

APP_TEST(the_race_is_a_tidy_slide_with_any_method) {
    key(d, '4', 0);
    key(d, KEY_F5, 0);
    set_to(d, "k", "50");
    for (int variant = 0; variant < 3 * METHOD_COUNT; variant++) {
        set_to(d, "method", SMOOTHING_SETTINGS[SMOOTHING_METHOD].choices[variant / 3]);
        set_to(d, "rates", variant % 3 == 1 ? "fan" : "two");
        set_to(d, "space", variant % 3 == 2 ? "plane" : "line");
        assert_projects_well(d);
    }
}

// What each view must say at 30 fps, by its formula: 1 - 0.95^30; 1/30; 24/30; 1 - e^(-1/30); 1 - 0.9^2.
static const char *const AT_30_FPS[] = {"78.5% at 1 s", "30 fps", "0.033 s", "0.8 s at 30 fps",
                                        "3.28% chance", "30 fps", "F = 0.19"};

APP_TEST(any_slide_answers_what_about_30_fps_by_keyboard_and_by_mouse) {
    key(d, '4', 0);
    key(d, KEY_F5, 0);
    for (size_t view = 0; view < COUNT_OF(VIEWS); view++) {
        const char *rate = view == VIEW_DECAY    ? "dots-rate"
                           : view == VIEW_SPRING ? "spring-rate"
                                                 : "first-rate";
        set_to(d, "view", VIEWS[view]);
        set_to(d, rate, "24");
        assert_false(shows(d, AT_30_FPS[view]));
        key(d, KEY_TAB, 0);
        type(d, "30");
        key(d, KEY_ENTER, 0);
        assert_true(shows(d, AT_30_FPS[view]));

        set_to(d, rate, "24");
        key(d, KEY_TAB, 0);
        key(d, KEY_UP, 0);
        key(d, KEY_UP, 0);
        key(d, KEY_DOWN, 0);
        key(d, KEY_ENTER, 0);
        assert_true(shows(d, AT_30_FPS[view]));

        set_to(d, rate, "24");
        click(d, rate);
        click(d, control_name(d, "%s:30 fps", rate));
        assert_true(shows(d, AT_30_FPS[view]));
    }
}

APP_TEST(asking_for_a_rate_leaves_the_fan_and_a_wrong_one_is_refused) {
    key(d, '4', 0);
    key(d, KEY_F5, 0);
    click(d, "first-rate");
    click(d, "first-rate:10 to 120 fps");
    enter_text(d, "first-rate:field", "0");
    assert_true(shows(d, "from 1 to 240") && shows(d, "110 fps"));
    enter_text(d, "first-rate:field", "45");
    assert_true(shows(d, "45 fps") && !shows(d, "110 fps"));
}

APP_TEST(a_slide_takes_the_target_back_from_the_mouse) {
    key(d, '4', 0);
    key(d, KEY_F5, 0);
    set_to(d, "method", "smoothdamp");
    click(d, "track");
    assert_near(setting(d, "target-moves"), TARGET_MOUSE, 0);
    assert_projects_well(d);
    click(d, "let-go");
    assert_near(setting(d, "target-moves"), TARGET_HOPS, 0);
}

APP_TEST(a_rate_that_is_set_in_one_view_holds_in_the_others) {
    key(d, '4', 0);
    click(d, "view:Spring");
    enter_text(d, "spring-rate:field", "50");
    assert_near(setting(d, "first-rate"), 50, 0);
    assert_near(setting(d, "dots-rate"), 50, 0);
    assert_near(setting(d, "converted-rate"), 60, 0);
    key(d, 'f', 0);
    assert_near(setting(d, "spring-rate"), 24, 0);
}

static uint64_t picture_after_restart(Driver *d) {
    move_to(d, (Vec2){1, 1});
    key(d, 'r', 0);
    run_for(d, 1, 8);
    return picture_hash(d);
}

APP_TEST(a_restart_forgets_what_was_played_by_hand) {
    key(d, '4', 0);
    key(d, KEY_F5, 0);
    set_to(d, "target-moves", "mouse");
    for (int view = VIEW_RACE; view <= VIEW_FEEL; view++) {
        set_to(d, "view", VIEWS[view]);
        const uint64_t untouched = picture_after_restart(d);
        key(d, 'r', 0);
        press_at(d, rect_at(place(d, view == VIEW_RACE ? "track" : "screen-1"), 0.2, 0.5));
        run_for(d, 1, 8);
        assert_true(picture_hash(d) != untouched);
        run_for(d, 4, 8);
        release(d);
        assert_true(picture_after_restart(d) == untouched);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_follows_its_closed_form),
        cmocka_unit_test(exact_methods_agree_at_every_rate_and_the_others_do_not),
        cmocka_unit_test(a_diverging_follower_stays_a_number),
        cmocka_unit_test(euler_blows_up_just_under_its_least_rate),
        cmocka_unit_test(dots_die_as_the_exponential_says),
        cmocka_unit_test(the_command_prints_frames_and_names_ranges),
        app_unit_test(a_24_fps_follower_takes_24_steps_on_any_display),
        app_unit_test(the_race_says_what_it_measures),
        app_unit_test(the_mouse_leads_the_target_from_lap_to_lap),
        app_unit_test(the_keys_run_the_player_and_the_slow_camera_lags_more),
        app_unit_test(the_small_views_compute_what_they_show),
        app_unit_test(the_converter_links_its_fields),
        app_unit_test(every_view_is_tidy_in_the_window),
        app_unit_test(every_view_is_a_tidy_slide),
        app_unit_test(the_race_is_a_tidy_slide_with_any_method),
        app_unit_test(any_slide_answers_what_about_30_fps_by_keyboard_and_by_mouse),
        app_unit_test(asking_for_a_rate_leaves_the_fan_and_a_wrong_one_is_refused),
        app_unit_test(a_slide_takes_the_target_back_from_the_mouse),
        app_unit_test(a_rate_that_is_set_in_one_view_holds_in_the_others),
        app_unit_test(a_restart_forgets_what_was_played_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
