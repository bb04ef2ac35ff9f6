// What holds for every example scene, and for the curve slots that they share.
#include "scenes/paths/paths.h"
#include "scenes/suspension/suspension.h"
#include "support/scene_driver.h"
#include "support/views.h"

static const char *const NO_CARDS[] = {NULL}, *const ONE_CARD[] = {"ease", NULL};
static const char *const WILD_CARDS[] = {
    "sqrt(-1)",  "1e308*t*9", "t - 2",         "1/(t - 0.5)",
    "steps(90)", "keys(3 3)", "sqrt(t - 0.4)", "cubic-bezier(0, 9, 1, -9)",
    NULL};

static void show(Driver *d, int scene, int view) {
    if (view_setting(scene_at(scene)))
        slide_set_setting(&d->app->slide, view_setting(scene_at(scene)), view);
    key(d, scene_at(scene)->key, 0);
    assert_ptr_equal(shown_scene(d), scene_at(scene));
}

static void for_every_view(Driver *d, void (*check)(Driver *d)) {
    int seen = 0;
    for (int scene = 0; scene < scene_count(); scene++) {
        for (int view = 0;
             scene_at(scene)->is_example && scene_at(scene)->key && view < view_count(scene_at(scene));
             view++, seen++) {
            show(d, scene, view);
            check(d);
        }
    }
    assert_true(seen >= 14);
}

static void assert_usable(const Driver *d) {
    assert_tidy(d);
    const UiPass *pass = &d->app->ui.now;
    for (size_t i = 0; i < pass->controls.count; i++) {
        const Control *control = &pass->controls.items[i];
        if (!control->options.is_passive &&
            (!control->options.tip || control->rect.h < 12 || control->rect.w < 4))
            fail_msg("at %dx%d %s is squashed or has no tip", d->width, d->height, control->name);
    }
}

static void check_sizes(Driver *d) {
    static const int sizes[][2] = {{1024, 640}, {1280, 720}, {1024, 1400}, {1920, 1080}, {3840, 2160}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (int presenting = 0; presenting <= 1; presenting++) {
            presenter_set_mode(d->app, presenting ? MODE_PRESENTING : MODE_EDITING);
            resize(d, sizes[i][0], sizes[i][1]);
            pause_at(d, i % 2 ? 0 : 0.93);
            assert_usable(d);
        }
    }
    presenter_set_mode(d->app, MODE_EDITING);
}

APP_TEST(every_view_is_tidy_at_every_size_with_any_cards) {
    for_every_view(d, check_sizes);
    const char *const *const lists[] = {NO_CARDS, ONE_CARD, WILD_CARDS};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        start_with(d, lists[i]);
        for_every_view(d, check_sizes);
    }
}

static void check_wild_slots(Driver *d) {
    const Scene *scene = shown_scene(d);
    for (size_t card = 0; WILD_CARDS[card]; card++) {
        for (int i = 0; i < scene->setting_count; i++)
            if (scene->settings[i].kind == SETTING_CURVE)
                slide_set_curve(&d->app->slide, &scene->settings[i], WILD_CARDS[card]);
        for (int step = 0; step < 6; step++) {
            pause_at(d, 0.05 + 0.1 * step);
            assert_finite(d);
        }
    }
}

APP_TEST(wild_curves_in_the_slots_draw_nothing_wild) {
    for_every_view(d, check_wild_slots);
    set_view(d, scene_find("paths"), PATHS_MOVERS);
    slide_set_setting(&d->app->slide, &scene_find("paths")->settings[PATHS_SHAPE], PATH_TYPED);
    check_wild_slots(d);
}

// Each number at an end of its range or at its default, and each other choice, by seeded chance.
static void check_extremes(Driver *d) {
    const Scene *scene = shown_scene(d);
    for (uint64_t seed = 0; seed < 40; seed++) {
        for (int i = 0; i < scene->setting_count; i++) {
            const Setting *setting = &scene->settings[i];
            const double chance = random_unit(seed, (uint64_t)i),
                         ends[] = {setting->low, setting->fallback, setting->high};
            if (setting != scene_setting(scene, "view"))
                set_setting_at(d, i,
                               setting->kind == SETTING_NUMBER
                                   ? ends[(int)(3 * chance)]
                                   : floor(chance * setting_choice_count(setting)));
        }
        key(d, 'r', 0);
        pause_at(d, random_unit(seed, 40));
        assert_finite(d);
    }
}

APP_TEST(settings_at_their_limits_draw_nothing_wild) {
    for_every_view(d, check_extremes);
}

static void check_rests(Driver *d) {
    pause_at(d, 0.3);
    assert_near(next_frame_in(d), INFINITY, 0);
}

APP_TEST(a_paused_scene_asks_for_no_frames) {
    for_every_view(d, check_rests);
}

// Of everything drawn, so that any difference in the picture shows.
static double picture_sum(const Driver *d) {
    const DrawCommands *commands = drawn_scene(d);
    double sum = 0;
    for (size_t i = 0; i < commands->count; i++) {
        const DrawCommand *command = &commands->items[i];
        sum += command->box.x + 2 * command->box.y + command->color.a;
        for (size_t k = 0; command->points && k < command->count; k++)
            sum += command->points[k].x + 2 * command->points[k].y;
    }
    return sum;
}

static void check_rates(Driver *d) {
    // A speed that keeps the playhead off the edges of steps, where the last bit would decide.
    d->app->slide.speed = 0.987;
    key(d, 'r', 0);
    const double at_start = picture_sum(d);
    run_for(d, 1.25, 24);
    const double at_24 = picture_sum(d);
    key(d, 'r', 0);
    run_for(d, 1.25, 120);
    assert_near(picture_sum(d), at_24, 1e-3);
    key(d, 'r', 0);
    app_skip(d->app, 1.25);
    resize(d, d->width, d->height);
    assert_near(picture_sum(d), at_24, 1e-3);
    assert_true(fabs(at_24 - at_start) > 1);
}

APP_TEST(the_picture_is_the_same_at_24_and_120_fps_and_in_one_leap) {
    for_every_view(d, check_rates);
}

TEST(every_default_and_preset_compiles) {
    for (int scene = 0; scene < scene_count(); scene++) {
        Slide slide = slide_empty();
        for (int i = 0; i < scene_at(scene)->setting_count; i++) {
            const Setting *setting = &scene_at(scene)->settings[i];
            if (setting->kind != SETTING_CURVE)
                continue;
            assert_true(slide_parse_setting(&slide, setting, setting->curve, NULL));
            assert_true(slide_has_default(&slide, setting));
            for (const CurvePreset *preset = setting->presets; preset->name; preset++)
                curve_free(must_compile(preset->text));
            Error error;
            assert_false(slide_parse_setting(&slide, setting, "t +", &error));
            assert_contains(error.message, setting->name);
        }
        slide_free(&slide);
    }
}

static const char *spring_text(const Driver *d) {
    return slide_curve(&d->app->slide, &scene_find("suspension")->settings[SUSPENSION_CURVE]);
}

static void drag_first_handle(Driver *d) {
    const Vec2 handle = rect_centre(place(d, "curve:handles-0"));
    press_at(d, handle);
    move_to(d, vec2_add(handle, (Vec2){10, -30}));
    release(d);
}

APP_TEST(a_slot_takes_a_preset_whose_handles_rewrite_it_and_undo_takes_it_back) {
    key(d, '8', 0);
    click(d, "curve");
    click(d, "curve:Progressive");
    assert_string_equal(spring_text(d), "cubic-bezier(0.4, 0.15, 0.7, 0.35)");
    drag_first_handle(d);
    assert_true(value_of(spring_text(d), 0.3) > value_of("cubic-bezier(0.4, 0.15, 0.7, 0.35)", 0.3) + 0.01);
    key(d, 'z', WITH_CTRL);
    assert_string_equal(spring_text(d), "cubic-bezier(0.4, 0.15, 0.7, 0.35)");
    key(d, 'z', WITH_CTRL);
    assert_string_equal(spring_text(d), "(6^t - 1)/5");
}

APP_TEST(a_slot_that_holds_a_card_edits_it_and_outlives_it) {
    start_with(d, (const char *[]){"cubic-bezier(0.3, 0.3, 0.7, 0.7)", NULL});
    key(d, '8', 0);
    tab_to(d, "curve");
    key(d, KEY_ENTER, 0);
    key(d, KEY_ENTER, 0);
    assert_string_equal(spring_text(d), "A");
    drag_first_handle(d);
    assert_string_equal(spring_text(d), "A");
    const double raised = value_of(card_text(d, 'A'), 0.3);
    assert_true(raised > 0.31);
    key(d, '1', 0);
    key(d, KEY_DELETE, 0);
    assert_int_equal(d->app->slide.card_count, 0);
    assert_near(value_of(spring_text(d), 0.3), raised, 0);
}

APP_TEST(broken_text_is_explained_while_the_last_good_curve_plays) {
    key(d, '8', 0);
    enter_text(d, "curve:text", "t^3");
    click(d, "curve:text");
    key(d, KEY_END, 0);
    type(d, "+(");
    assert_true(shows(d, refusal_of("t^3+(").message));
    assert_near(curve_value(app_stage(d->app).slots[SUSPENSION_CURVE].curve, 0.5), 0.125, 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(every_view_is_tidy_at_every_size_with_any_cards),
        app_unit_test(wild_curves_in_the_slots_draw_nothing_wild),
        app_unit_test(settings_at_their_limits_draw_nothing_wild),
        app_unit_test(a_paused_scene_asks_for_no_frames),
        app_unit_test(the_picture_is_the_same_at_24_and_120_fps_and_in_one_leap),
        cmocka_unit_test(every_default_and_preset_compiles),
        app_unit_test(a_slot_takes_a_preset_whose_handles_rewrite_it_and_undo_takes_it_back),
        app_unit_test(a_slot_that_holds_a_card_edits_it_and_outlives_it),
        app_unit_test(broken_text_is_explained_while_the_last_good_curve_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
