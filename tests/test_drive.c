#include "scenes/drive/drive.h"
#include "support/driver.h"
#include "support/learner.h"

typedef struct {
    Response responses[CAR_CURVES];
    CarBuild build;
} Rig;

static void rig_up(Rig *rig, const char *torque) {
    const char *const texts[CAR_CURVES] = {torque, "0.5", "t", "t", "min(1, 5t)"};
    rig->build = (CarBuild){.peak_torque = 260, .ratios = {3.4, 2.3, 1.7, 1.25, 0.9}};
    for (int i = 0; i < CAR_CURVES; i++) {
        Curve *curve = must_compile(texts[i]);
        response_fill(&rig->responses[i], curve);
        rig->build.curves[i] = &rig->responses[i];
        curve_free(curve);
    }
}

static Car drive_for(Car car, const Rig *rig, CarInput input, double seconds) {
    for (long step = 0; step < lround(seconds * CAR_RATE); step++)
        car_step(&car, &rig->build, input);
    return car;
}

// Newtons at the wheels for a torque curve of 1.
static double force_in(double ratio) {
    return 260 * ratio * 3.9 / 0.32;
}

TEST(top_speed_is_where_drive_balances_drag) {
    Rig rig;
    rig_up(&rig, "1 - t/2");
    // force (1 - v / (2 limit)) = 0.5 v² + 0.12 m, where top gear reaches 7000 RPM at `limit`.
    const double limit = 7000 * TAU / 60 * 0.32 / (0.9 * 3.9), b = force_in(0.9) / (2 * limit);
    assert_near(drive_for((Car){0}, &rig, (CarInput){1}, 300).speed,
                -b + sqrt(b * b + 2 * (force_in(0.9) - 0.12 * 1200)), 0.01);
    rig.build.is_laden = true;
    assert_near(drive_for((Car){0}, &rig, (CarInput){1}, 400).speed,
                sqrt((0.5 * force_in(0.9) - 0.12 * 1800) / 0.5), 0.01);
}

// With a steady force against square drag, v = top × tanh(t × 0.5 top / m).
TEST(the_sprint_matches_the_closed_form_and_the_car_itself) {
    Rig rig;
    rig_up(&rig, "0.4");
    assert_near(drive_for((Car){0}, &rig, (CarInput){1}, car_sprint(&rig.build)).speed, 100 / 3.6, 0.01);
    rig.build.has_one_curve = true;
    const double top = sqrt((0.4 * force_in(3.4) - 0.12 * 1200) / 0.5);
    assert_near(car_sprint(&rig.build), atanh(100 / 3.6 / top) * 1200 / (0.5 * top), 0.005);
    rig_up(&rig, "0");
    assert_near(car_sprint(&rig.build), INFINITY, 0);
}

TEST(the_brake_follows_the_time_held_and_never_reverses) {
    Rig rig;
    rig_up(&rig, "1");
    // 11 t / 1.5 m/s² for 0.6 s, with rolling drag, and air drag at about 2.5 m/s.
    assert_near(drive_for((Car){.speed = 3}, &rig, (CarInput){.brakes = true}, 0.6).speed,
                3 - 11 / 1.5 * 0.18 - 0.072, 0.015);
    assert_near(drive_for((Car){.speed = 3}, &rig, (CarInput){.brakes = true}, 5).speed, 0, 0);
}

TEST(at_a_crawl_it_turns_on_the_circle_of_its_geometry_either_way) {
    Rig rig;
    rig_up(&rig, "1");
    for (int side = -1; side <= 1; side += 2) {
        const Car car = drive_for((Car){.speed = 3}, &rig, (CarInput){.stick = 0.4 * side}, 3);
        assert_near(car.turning / car.speed, side * tan(0.4 * car_lock(&car)) / 2.6, 0.002);
    }
}

static const Car *car_of(const Driver *d) {
    const Stage stage = app_stage(d->app);
    return &VIEW(d, DriveView)->frames[drive_frame(&stage)].car;
}

APP_TEST(the_autopilot_gets_round_without_leaving_the_road) {
    key(d, '9', 0);
    pause_at(d, 1);
    for (int i = 0; i < RUN_FRAMES; i++)
        assert_false(VIEW(d, DriveView)->frames[i].is_off_road);
    assert_near(car_of(d)->heading, -TAU, 0.1);
}

static Car driven_at(Driver *d, double rate) {
    key(d, 'r', 0);
    send(d, (Event){EVENT_KEY_DOWN, .chord = {'w'}});
    run_for(d, 2, rate);
    send(d, (Event){EVENT_KEY_DOWN, .chord = {'d'}});
    run_for(d, 0.5, rate);
    key(d, 'd', 0);
    key(d, 'w', 0);
    run_for(d, 0.5, rate);
    return *car_of(d);
}

APP_TEST(the_same_keys_give_the_same_drive_at_24_and_120_fps) {
    key(d, '9', 0);
    const Car slow = driven_at(d, 24), fast = driven_at(d, 120);
    assert_true(shows(d, "You are driving"));
    assert_true(slow.speed > 5 && slow.heading > 0.1);
    assert_near(vec2_distance(slow.position, fast.position), 0, 0);
    assert_near(slow.heading, fast.heading, 0);
}

APP_TEST(the_mouse_drives_and_a_load_is_taken_on_without_a_jump) {
    key(d, '9', 0);
    press_at(d, rect_at(place(d, "road"), 0.95, 0.5));
    run_for(d, 2, 30);
    release(d);
    const Car before = *car_of(d);
    assert_true(shows(d, "You are driving") && before.speed > 5);
    click(d, "laden");
    assert_near(vec2_distance(car_of(d)->position, before.position), 0, 0);
}

APP_TEST(the_brake_of_a_stopped_car_backs_it_up_slowly) {
    key(d, '9', 0);
    const Vec2 start = car_of(d)->position;
    send(d, (Event){EVENT_KEY_DOWN, .chord = {'s'}});
    run_for(d, 6, 10);
    // The circuit starts along x.
    assert_true(car_of(d)->position.x < start.x - 20 && shows(d, "in reverse"));
    assert_near(car_of(d)->speed, -7, 0.1);
    key(d, 's', 0);
    send(d, (Event){EVENT_KEY_DOWN, .chord = {'w'}});
    run_for(d, 3, 10);
    assert_true(car_of(d)->speed > 0);
}

APP_TEST(a_small_window_shows_every_slot_whole_and_says_why_there_is_no_time) {
    resize(d, 1280, 720);
    key(d, '9', 0);
    assert_false(shows(d, "…"));
    assert_true(shows(d, "too weak to get there"));
    click(d, "one-curve");
    assert_false(shows(d, "…"));
}

APP_TEST(a_wild_curve_is_named_and_the_car_is_reset) {
    key(d, '9', 0);
    enter_text(d, "torque:text", "1 + sqrt(0.5 - t)");
    run_for(d, 6, 4);
    assert_true(shows(d, "the torque curve is undefined at 0.50"));
    assert_true(shows(d, "wild"));
    assert_tidy(d);
}

// With a steady braking a and square drag k v², it is m / 2k × log(1 + k v² / m a).
APP_TEST(the_stopping_distance_matches_the_closed_form) {
    start_with_document(d, "slides: [{scene: drive, drive: {brake: '0.5', torque: 3arch2}}]");
    assert_near(read_out(d, "stopping"), 1200 * log(1 + 0.5 * pow(100 / 3.6, 2) / (1200 * (5.5 + 0.12))),
                0.1);
    assert_near(read_out(d, "peak"), 3, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_speed_is_where_drive_balances_drag),
        cmocka_unit_test(the_sprint_matches_the_closed_form_and_the_car_itself),
        cmocka_unit_test(the_brake_follows_the_time_held_and_never_reverses),
        cmocka_unit_test(at_a_crawl_it_turns_on_the_circle_of_its_geometry_either_way),
        app_unit_test(the_autopilot_gets_round_without_leaving_the_road),
        app_unit_test(the_same_keys_give_the_same_drive_at_24_and_120_fps),
        app_unit_test(the_mouse_drives_and_a_load_is_taken_on_without_a_jump),
        app_unit_test(the_brake_of_a_stopped_car_backs_it_up_slowly),
        app_unit_test(a_small_window_shows_every_slot_whole_and_says_why_there_is_no_time),
        app_unit_test(a_wild_curve_is_named_and_the_car_is_reset),
        app_unit_test(the_stopping_distance_matches_the_closed_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
