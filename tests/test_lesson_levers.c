// What the levers lesson says is what its slides do, and its goals can be met with the controls on show.
#include "scenes/drive/drive.h"
#include "scenes/suspension/suspension.h"
#include "support/learner.h"
#include "support/scene_driver.h"

static void go_on(Driver *d) {
    click(d, "advance");
    run_for(d, 1, 5);
}

static void reach_goal(Driver *d, const char *title) {
    learner_open(d, "levers", title);
    learner_reach_goal(d);
    run_for(d, 1, 5);
}

// Drags a handle of a graph to a point of it, given where its (0, 0) and its (1, 1) are.
static void drag_handle(Driver *d, const char *handle, Rect unit, Vec2 to) {
    press_at(d, rect_centre(place(d, handle)));
    move_to(d, rect_at(unit, to.x, 1 - to.y));
    release(d);
    run_for(d, 1, 5);
}

static Rect unit_square(const Driver *d, const char *handles) {
    return rect_inset(place(d, handles), CHART_REACH, CHART_REACH);
}

APP_TEST(the_tangents_are_within_the_graph) {
    reach_goal(d, "The door, key by key");
    for (int handle = 0; handle < 10; handle++)
        assert_true(
            rect_contains(place(d, "canvas"), rect_centre(place(d, control_name(d, "handle-%d", handle)))));
    reach_goal(d, "Tangents set the speed");
    enter_text(d, "text-A", "keys(0 0 3 3, 1 1 -2 -2)");
    run_for(d, 1, 10);
    assert_true(graphed_value(d, 'A', 0.8) > 1);
    assert_true(rect_contains(place(d, "canvas"), rect_centre(place(d, "handle-3"))));
}

APP_TEST(the_overshoot_is_made_by_dragging_two_tangents) {
    reach_goal(d, "Overshoot with two keys");
    const Rect frame = unit_square(d, "board:handles");
    drag_handle(d, "board:handles-3", frame, (Vec2){0.67, 1});
    drag_handle(d, "board:handles-2", frame, (Vec2){0.33, 0.6});
    assert_true(learner_has_passed(d));
}

APP_TEST(the_car_has_the_figures_that_are_quoted) {
    learner_open(d, "levers", "One car, six levers");
    assert_near(read_out(d, "sprint"), 5.22, 0.005);
    go_on(d);
    assert_near(read_out(d, "sprint"), 11.4, 0.05);
    click(d, "laden-torque");
    click(d, "laden-torque:Petrol");
    assert_near(read_out(d, "sprint"), 7.93, 0.005);
    learner_reach_goal(d);
    const Stage stage = player_stage(&d->app->player);
    assert_near(slot_value(&stage, CAR_TORQUE, 4340.0 / MOST_RPM), 1, 1e-9);
    assert_near(slot_value(&stage, CAR_STEERING, 0.5), 0.3, 0.005);
    assert_near(slot_value(&stage, CAR_GRIP, 9.0 / 30), 1, 1e-9);
    assert_true(shows(d, "30°"));
    click(d, "grip");
    click(d, "grip:Ice");
    pause_at(d, 0.3);
    assert_true(VIEW(d, DriveView)->frames[(ptrdiff_t)14 * RUN_RATE].is_off_road);
}

APP_TEST(the_engine_is_tuned_by_its_keys_and_not_by_a_switch_or_more_torque) {
    reach_goal(d, "Tune the engine");
    click(d, "one-curve");
    assert_false(learner_has_passed(d));
    click(d, "one-curve");
    const Rect unit = unit_square(d, "torque:handles");
    drag_handle(d, "torque:handles-0", unit, (Vec2){0, 0.8});
    drag_handle(d, "torque:handles-2", unit, (Vec2){1, 0.8});
    assert_true(learner_has_passed(d));
    enter_text(d, "torque:text", "2");
    assert_false(learner_has_passed(d));
}

APP_TEST(the_springs_rest_where_they_are_said_to) {
    const double weight = 13 * 9.81 / 440, rests[] = {1 - sqrt(1 - weight), weight, sqrt(weight)},
                 said[] = {0.16, 0.29, 0.54};
    reach_goal(d, "A curve can be a spring");
    for (size_t i = 0; i < COUNT_OF(rests); i++) {
        assert_near(ride_rest(&VIEW(d, SuspensionView)->rides[i]), rests[i], 1e-3);
        assert_near(rests[i], said[i], 0.005);
    }
    reach_goal(d, "Carry a crate");
    const Ride *rides = VIEW(d, SuspensionView)->rides;
    assert_near(read_out(d, "empty-rest"), 0.5, 0.02);
    assert_near(read_out(d, "laden-rest"), 0.72, 0.005);
    assert_true(rides[SPRING_HOOKE].frames[RIDE_FRAMES - 1].bottomed_at[0] > setting(d, "load-at"));
    assert_true(isinf(ride_settling(&rides[SPRING_PID], SPRING_PID)));
    click(d, "load");
    enter_text(d, "multiplier:field", "200");
    assert_false(learner_has_passed(d));
    click(d, "start-over");
    const Rect unit = unit_square(d, "curve:handles");
    drag_handle(d, "curve:handles-0", unit, (Vec2){0.7, 0.1});
    drag_handle(d, "curve:handles-1", unit, (Vec2){0.5, 0.8});
    assert_true(learner_has_passed(d));
}

APP_TEST(the_keys_are_the_recording_and_only_one_power_matches_the_trace) {
    enum { SAMPLES = 9 };
    learner_open(d, "levers", "Record what happens");
    double recorded[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const Van van = ride_at(&VIEW(d, SuspensionView)->rides[0], i * setting(d, "interval"));
        recorded[i] = van_compression(&van);
    }
    go_on(d);
    go_on(d);
    for (int i = 0; i < SAMPLES; i++)
        assert_near(graphed_value(d, 'A', i / (SAMPLES - 1.0)), recorded[i], 0.005);
    reach_goal(d, "Match the trace");
    // The straight line rests in the right place, and swings too slowly.
    static const char *const wrong[] = {"t^2", "t^4", "0.44t"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        enter_text(d, "text-A", wrong[i]);
        assert_false(learner_has_passed(d));
    }
    enter_text(d, "text-A", "t^2.95");
    assert_true(learner_has_passed(d));
}

APP_TEST(a_tuned_pid_wins_and_no_gain_suits_both_masses) {
    reach_goal(d, "A tuned PID wins");
    assert_true(shows(d, "settles in 4.7 s") && read_out(d, "pid-settling") > read_out(d, "settling"));
    enter_text(d, "gain-i:field", "1000");
    assert_true(learner_has_passed(d));
    resize(d, 390, 844);
    assert_true(has_control(d, "gain-i:field"));
    resize(d, 1280, 720);
    go_on(d);
    assert_true(shows(d, "settles in 0.9 s"));
    learner_reach_goal(d);
    assert_true(read_out(d, "pid-settling") > read_out(d, "settling") + 0.5);
    enter_text(d, "gain-i:field", "700");
    assert_true(learner_has_passed(d) && read_out(d, "pid-settling") < read_out(d, "settling"));
    for (int gain = 0; gain <= 5000; gain += gain < 1000 ? 10 : 100) {
        set_number(d, "gain-i", gain);
        set_number(d, "mass", 13);
        const bool suits_light = read_out(d, "pid-settling") <= 1.1;
        set_number(d, "mass", 38);
        if (suits_light && read_out(d, "pid-settling") <= 1.7)
            fail_msg("I = %d meets both goals", gain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_tangents_are_within_the_graph),
        app_unit_test(the_overshoot_is_made_by_dragging_two_tangents),
        app_unit_test(the_car_has_the_figures_that_are_quoted),
        app_unit_test(the_engine_is_tuned_by_its_keys_and_not_by_a_switch_or_more_torque),
        app_unit_test(the_springs_rest_where_they_are_said_to),
        app_unit_test(the_keys_are_the_recording_and_only_one_power_matches_the_trace),
        app_unit_test(a_tuned_pid_wins_and_no_gain_suits_both_masses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
