// The scenes as slides: every view of them, at the sizes of projectors.
#include "doc/specimen.h"
#include "scenes/edit/edit.h"
#include "support/projected.h"
#include "support/scene_driver.h"
#include "support/views.h"
#include "ui/swarm.h"

static const char *const ONE[] = {"smoothstep", NULL};
static const char *const EIGHT[] = {"t",        "t^2",      "wobbly",       "ease", "bell6",
                                    "steps(4)", "car_door", "mix(A, B, w)", NULL};

static void present(Driver *d, const char *name) {
    set_scene(d, name);
    key(d, KEY_F5, 0);
}

static void check_sizes(Driver *d) {
    static const int sizes[][2] = {{1280, 720}, {1920, 1080}, {1024, 768}};
    // Words take room from the scene.
    static const char *const captions[] = {"", "One line", "A caption\nof two lines"};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(captions); i++) {
        set_words(d, i < COUNT_OF(sizes) ? "" : "A title", captions[i / COUNT_OF(sizes)]);
        resize(d, sizes[i % COUNT_OF(sizes)][0], sizes[i % COUNT_OF(sizes)][1]);
        pause_at(d, 0.45);
        assert_tidy(d);
        assert_readable(d);
    }
}

static void check_every_view(Driver *d) {
    for (int i = 0; i < scene_count(); i++) {
        present(d, scene_at(i)->name);
        const Scene *scene = shown_scene(d);
        for (int view = 0; view < view_count(scene); view++) {
            set_view(d, scene, view);
            check_sizes(d);
        }
    }
    present(d, "edit");
    for (int panel = PANEL_EXPORT; panel < PANEL_COUNT; panel++) {
        set_number(d, "panel", panel);
        set_number(d, "jerk", panel % 2);
        check_sizes(d);
    }
    present(d, "playground");
    set_number(d, "overlay", 1);
    check_sizes(d);
}

APP_TEST(every_view_is_tidy_and_readable_with_one_curve) {
    start_with(d, ONE);
    check_every_view(d);
}

APP_TEST(every_view_is_tidy_and_readable_with_eight) {
    start_with(d, EIGHT);
    check_every_view(d);
}

static bool draws_in_colour_of(const Driver *d, char letter) {
    const Color wanted = card_color(d, letter);
    const DrawCommands *drawn = drawn_scene(d);
    for (size_t i = 0; i < drawn->count; i++) {
        const DrawCommand *command = &drawn->items[i];
        if (command->color.r == wanted.r && command->color.g == wanted.g && command->color.b == wanted.b)
            return true;
        if (command->kind == DRAW_SWARM && command->swarm->stream_count > (size_t)(letter - 'A'))
            return true;
    }
    return false;
}

APP_TEST(cards_come_a_click_at_a_time_and_nothing_moves_when_they_do) {
    static const struct {
        const char *scene, *setting, *still;
    } views[] = {{"playground", NULL, "lane-A"},   {"playground", "overlay", "graph"},
                 {"edit", NULL, "canvas"},         {"preview", NULL, "specimen-A"},
                 {"suspension", "view", "text-A"}, {"particles", NULL, "text-A"}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        start_with(d, (const char *[]){"ease", "ease-in", "mix(A, B, w)", NULL});
        d->app->slide.reveals = true;
        set_scene(d, views[i].scene);
        if (views[i].setting)
            set_number(d, views[i].setting, 1);
        key(d, KEY_F5, 0);
        const Rect still = place(d, views[i].still);
        assert_true(draws_in_colour_of(d, 'A'));
        for (const char *next = "BC"; *next; next++) {
            const char letter = *next;
            assert_false(draws_in_colour_of(d, letter) || shows(d, "mix(") || has_control(d, "mix-pad"));
            presenter_next(d->app);
            run_for(d, 0.1, 10);
            assert_true(draws_in_colour_of(d, letter));
            assert_near(vec2_distance(rect_centre(place(d, views[i].still)), rect_centre(still)), 0, 0);
        }
    }
}

APP_TEST(a_handle_can_be_dragged_and_then_leaves_the_arrows_alone) {
    start_with(d, (const char *[]){"cubic-bezier(0.5, 0.5, 0.9, 0.9)", NULL});
    present(d, "edit");
    const Vec2 handle = rect_centre(place(d, "handle-0"));
    press_at(d, handle);
    move_to(d, vec2_add(handle, (Vec2){0, -40}));
    release(d);
    const double lifted = graphed_value(d, 'A', 0.3);
    assert_true(lifted > 0.35);
    key(d, KEY_RIGHT, 0);
    assert_near(graphed_value(d, 'A', 0.3), lifted, 0);
}

APP_TEST(a_zoom_from_the_window_does_not_reach_the_slide) {
    present(d, "edit");
    const Rect fitted = VIEW(d, EditView)->canvas.window;
    key(d, KEY_ESCAPE, 0);
    click(d, "zoom-in");
    assert_true(VIEW(d, EditView)->canvas.window.w < 0.7 * fitted.w);
    key(d, KEY_F5, 0);
    run_for(d, 1, 30);
    assert_near(VIEW(d, EditView)->canvas.window.w, fitted.w, 1e-9);
}

APP_TEST(the_controls_of_a_slide_work_by_keyboard) {
    static const char *const controls[][2] = {
        {"edit", "jerk"}, {"edit", "acceleration"}, {"range", "sweep"}, {"drive", "laden"}};
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        present(d, controls[i][0]);
        const double before = setting(d, controls[i][1]);
        tab_to(d, controls[i][1]);
        key(d, KEY_ENTER, 0);
        assert_near(setting(d, controls[i][1]), 1 - before, 0);
    }
}

APP_TEST(the_controls_of_a_slide_work_by_mouse) {
    present(d, "preview");
    click(d, "specimen");
    click(d, "specimen:Car door");
    assert_near(setting(d, "specimen"), SPECIMEN_DOOR, 0);
    present(d, "suspension");
    pause_at(d, 0.5);
    click(d, "load");
    assert_near(setting(d, "load-at"), -1, 0);
    present(d, "drive");
    click(d, "view:Grip");
    assert_true(has_control(d, "grip:handles") && !has_control(d, "brake:handles"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(every_view_is_tidy_and_readable_with_one_curve),
        app_unit_test(every_view_is_tidy_and_readable_with_eight),
        app_unit_test(cards_come_a_click_at_a_time_and_nothing_moves_when_they_do),
        app_unit_test(a_handle_can_be_dragged_and_then_leaves_the_arrows_alone),
        app_unit_test(a_zoom_from_the_window_does_not_reach_the_slide),
        app_unit_test(the_controls_of_a_slide_work_by_keyboard),
        app_unit_test(the_controls_of_a_slide_work_by_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
