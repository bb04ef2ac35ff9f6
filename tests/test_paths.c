#include "scenes/paths/paths.h"
#include "support/learner.h"
#include "support/projected.h"
#include "support/scene_driver.h"

static const Vec2 ORIGIN = {0, 0};

TEST(the_circle_keeps_its_radius_however_t_is_bent) {
    Curve *curve = must_compile("easeOutElastic");
    for (int i = 0; i <= 100; i++)
        assert_near(
            vec2_distance(path_point(&(MotionPath){PATH_CIRCLE}, curve_value(curve, i / 100.0)), ORIGIN), 1,
            1e-15);
    curve_free(curve);
}

// By the law of cosines, with the two arms (ratio + 1) turns a lap apart.
TEST(the_flower_closes_and_has_a_petal_more_than_its_ratio) {
    const MotionPath flower = {PATH_FLOWER, .large = 1, .small = 0.3, .ratio = 8};
    assert_near(vec2_distance(path_point(&flower, 0), path_point(&flower, 1)), 0, 1e-14);
    for (int i = 0; i <= 100; i++)
        assert_near(vec2_distance(path_point(&flower, i / 100.0), ORIGIN),
                    sqrt(1.09 + 0.6 * cos(9 * TAU * i / 100)), 1e-13);
}

TEST(the_cone_ends_over_its_axis_and_its_near_side_looks_larger) {
    const MotionPath cone = {PATH_CONE, .turns = 4};
    assert_near(path_point(&cone, 1).x, 0, 1e-15);
    assert_true(path_nearness(&cone, 1.0 / 16) > 1.2 * path_nearness(&cone, 3.0 / 16));
}

TEST(time_is_clamped_wrapped_or_returned) {
    assert_near(time_by_rule(TIME_CLAMP, 1.25), 1, 0);
    assert_near(time_by_rule(TIME_FREE, 1.25), 1.25, 0);
    assert_near(time_by_rule(TIME_WRAP, 1.25), 0.25, 0);
    assert_near(time_by_rule(TIME_WRAP, -0.25), 0.75, 0);
    assert_near(time_by_rule(TIME_RETURN, 1.25), 0.75, 0);
    assert_near(time_by_rule(TIME_RETURN, 2.25), 0.25, 0);
}

TEST(a_dope_sheet_holds_outside_its_keys_and_skips_an_empty_span) {
    const double times[DOPE_KEYS] = {0.5, 1, 1, 3},
                 cases[][3] = {{0, 0, 0}, {0.75, 0, 0.5}, {1, 2, 0}, {2.5, 2, 0.75}, {9, 2, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double share = NAN;
        assert_near(dope_span(times, cases[i][0], &share), cases[i][1], 0);
        assert_near(share, cases[i][2], 0);
    }
}

// Where the letter is drawn last, which is on its mover.
static Vec2 mover_at(Driver *d, double t) {
    pause_at(d, t / PATHS_RUNS);
    const DrawCommands *commands = drawn_scene(d);
    Vec2 at = {NAN, NAN};
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_TEXT && commands->items[i].count == 1 &&
            commands->items[i].text[0] == 'A')
            at = (Vec2){commands->items[i].box.x, commands->items[i].box.y};
    return at;
}

APP_TEST(a_mover_is_drawn_at_the_bent_t_of_a_typed_path) {
    start_with(d, (const char *[]){"t^2", NULL});
    key(d, '6', 0);
    click(d, "shape:Typed");
    enter_text(d, "x:text", "2t");
    enter_text(d, "y:text", "t^2");
    const Vec2 start = mover_at(d, 0), middle = mover_at(d, 0.5), late = mover_at(d, 0.9);
    assert_near((middle.x - start.x) / (late.x - start.x), 0.25 / 0.81, 1e-6);
    assert_near((start.y - middle.y) / (middle.x - start.x), 0.0625 / 0.5, 1e-6);
}

APP_TEST(a_key_is_dragged_or_nudged_in_time_and_stops_at_its_neighbour) {
    key(d, '6', 0);
    click(d, "view:Dope sheet");
    const Vec2 first = rect_centre(place(d, "keyframe-1")), last = rect_centre(place(d, "keyframe-4"));
    press_at(d, rect_centre(place(d, "keyframe-2")));
    move_to(d, vec2_lerp(first, last, 0.5));
    assert_near(setting(d, "key-2"), 1.5, 1e-9);
    move_to(d, last);
    release(d);
    assert_true(setting(d, "key-2") > 1.5 && setting(d, "key-2") < setting(d, "key-3"));
    assert_tidy(d);
    tab_to(d, "keyframe-4");
    key(d, KEY_LEFT, WITH_SHIFT);
    assert_near(setting(d, "key-4"), 2.5, 1e-9);
}

APP_TEST(with_no_cards_t_is_unbent_and_the_equations_give_the_place) {
    start_with(d, (const char *[]){NULL});
    key(d, '6', 0);
    click(d, "beside:Equations");
    // An eighth of a turn: cos is √½, and the ellipse is half as high.
    pause_at(d, 0.125 / PATHS_RUNS);
    assert_true(shows(d, "0.5 sin(2πt)") && shows(d, "0.707") && shows(d, "0.354"));
    click(d, "beside:Time");
    pause_at(d, 1.25 / PATHS_RUNS);
    assert_true(shows(d, "mod(time / 4, 1)") && shows(d, "0.25"));
    click(d, "time-rule:Return");
    assert_true(shows(d, "0.75"));
}

APP_TEST(a_long_curve_is_picked_by_name_on_a_slide) {
    key(d, '6', 0);
    key(d, KEY_F5, 0);
    set_to(d, "view", "dope-sheet");
    resize(d, 1024, 768);
    assert_true(shows(d, "Slow stop"));
    click(d, "span-1");
    click(d, "span-1:Hold");
    assert_string_equal(curve_setting(d, "span-1"), "steps(1)");
}

static void assert_every_shape_projects_well(Driver *d, const char *name) {
    for (int kind = PATH_LINE; kind <= PATH_TYPED; kind++) {
        set_to(d, name, scene_find("paths")->settings[PATHS_SHAPE].choices[kind]);
        assert_projects_well(d);
    }
}

APP_TEST(every_view_is_a_tidy_slide) {
    key(d, '6', 0);
    key(d, KEY_F5, 0);
    for (int beside = BESIDE_NOTHING; beside <= BESIDE_COLOUR; beside++) {
        set_to(d, "beside", scene_find("paths")->settings[PATHS_BESIDE].choices[beside]);
        set_to(d, "graphs", beside % 2 ? "off" : "on");
        assert_every_shape_projects_well(d, "shape");
    }
    set_to(d, "view", "axes");
    assert_every_shape_projects_well(d, "axes-shape");
    set_to(d, "view", "dope-sheet");
    assert_projects_well(d);
}

static void type_path(Driver *d, const char *x, const char *y) {
    enter_text(d, "x:text", x);
    enter_text(d, "y:text", y);
}

APP_TEST(the_distance_is_between_shapes_and_the_gap_between_balls) {
    const struct {
        const char *x, *y;
        double distance, gap;
    } cases[] = {{"3cos(tau t)", "3sin(tau t)", 2, 2},
                 {"cos(tau t) + 3", "sin(tau t) + 4", 5, 5},
                 {"cos(tau t)", "-sin(tau t)", 0, 2},
                 {"cos(pi t)", "sin(pi t)", sqrt(2), 2},
                 {"cos(tau t)", "sin(tau t) + (abs(t - 0.2501) < 1e-6)", 1, 1}};
    start_with_document(d, "slides: [{scene: paths, paths: {shape: typed, target: path, "
                           "target-x: cos(tau t), target-y: sin(tau t)}}]");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        type_path(d, cases[i].x, cases[i].y);
        assert_near(read_out(d, "distance"), cases[i].distance, 1e-4);
        assert_near(read_out(d, "gap"), cases[i].gap, 1e-4);
    }
    type_path(d, "cos(tau t)", "sin(tau t) + 0sqrt(abs(t - 0.1001) - 1e-5)");
    assert_true(isnan(read_out(d, "distance")) && isnan(read_out(d, "gap")));
}

APP_TEST(a_grid_shows_size_and_place) {
    start_with_document(d, "slides: [{scene: paths, paths: {shape: typed, grid: 1, graphs: off}}]");
    key(d, KEY_F5, 0);
    type_path(d, "cos(tau t)", "sin(tau t)");
    assert_true(shows(d, "-0.") && !shows(d, "7"));
    type_path(d, "3cos(tau t) + 5", "3sin(tau t)");
    assert_true(shows(d, "7"));
    static const char *const scales[] = {"1e-9t", "1e8t", "1e300t", "0/0", "40cos(tau t)"};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        type_path(d, scales[i], "sin(tau t)");
        assert_tidy(d);
    }
}

// Twice the travel is drawn at half the scale, so the mover ends as far from its start as before.
APP_TEST(the_view_makes_room_when_a_card_starts_to_overshoot) {
    start_with_document(d, "slides: [{curves: [t], scene: paths, paths: {shape: line, graphs: off}}]");
    const double before = vec2_distance(mover_at(d, 0), mover_at(d, 0.9));
    slide_set_text(&d->app->slide, 'A', "2t");
    assert_true(before > 100);
    assert_near(vec2_distance(mover_at(d, 0), mover_at(d, 0.9)), before, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_circle_keeps_its_radius_however_t_is_bent),
        cmocka_unit_test(the_flower_closes_and_has_a_petal_more_than_its_ratio),
        cmocka_unit_test(the_cone_ends_over_its_axis_and_its_near_side_looks_larger),
        cmocka_unit_test(time_is_clamped_wrapped_or_returned),
        cmocka_unit_test(a_dope_sheet_holds_outside_its_keys_and_skips_an_empty_span),
        app_unit_test(a_mover_is_drawn_at_the_bent_t_of_a_typed_path),
        app_unit_test(a_key_is_dragged_or_nudged_in_time_and_stops_at_its_neighbour),
        app_unit_test(with_no_cards_t_is_unbent_and_the_equations_give_the_place),
        app_unit_test(a_long_curve_is_picked_by_name_on_a_slide),
        app_unit_test(every_view_is_a_tidy_slide),
        app_unit_test(the_distance_is_between_shapes_and_the_gap_between_balls),
        app_unit_test(a_grid_shows_size_and_place),
        app_unit_test(the_view_makes_room_when_a_card_starts_to_overshoot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
