#include "scenes/transitions/transitions.h"
#include "support/projected.h"
#include "support/scene_driver.h"

static const TransitionTimes ONE_SECOND = {1, 1};

TEST(stagger_follows_its_formula_and_every_entry_ends_at_1) {
    static const double overlaps[] = {0.01, 0.1, 0.37, 1};
    for (int count = 1; count <= MOST_ENTRIES; count++) {
        for (size_t k = 0; k < COUNT_OF(overlaps); k++) {
            for (int i = 0; i < count; i++) {
                const double overlap = overlaps[k];
                for (int step = 0; step <= 50; step++) {
                    const double t = step / 50.0,
                                 wanted = count == 1 ? t : (t - (1 - overlap) * i / (count - 1)) / overlap;
                    assert_near(stagger_share(t, i, count, overlap), clamp(wanted, 0, 1), 1e-12);
                }
                assert_near(stagger_share(1, i, count, overlap), 1, 0);
            }
        }
    }
    assert_near(stagger_share(0.6, 3, 7, 0.5), value_of("stagger(3, 7, 0.5)", 0.6), 1e-12);
}

static double offset_of(Screen screen, const Cue *cues, int count, double seconds) {
    const Transition transition = screens_at(screens_start(), cues, count, ONE_SECOND, seconds).of[screen];
    return transition.reach * transition.position;
}

TEST(a_menu_slides_in_from_256_and_out_to_512) {
    const Cue cues[] = {{0, SCREEN_OPTIONS}, {2, SCREEN_MENU}};
    assert_near(offset_of(SCREEN_MENU, cues, 2, 0.25), 128, 1e-9);
    assert_near(offset_of(SCREEN_OPTIONS, cues, 2, 0.25), -192, 1e-9);
    assert_near(offset_of(SCREEN_MENU, cues, 2, 2.5), -128, 1e-9);
    assert_near(offset_of(SCREEN_OPTIONS, cues, 2, 2.5), 256, 1e-9);
}

TEST(an_interrupted_transition_retraces_its_way) {
    const Cue cues[] = {{0, SCREEN_OPTIONS}, {0.6, SCREEN_MENU}};
    for (int screen = SCREEN_MENU; screen <= SCREEN_OPTIONS; screen++)
        for (int step = 0; step < 12; step++)
            assert_near(offset_of((Screen)screen, cues, 2, 0.6 + step * 0.05),
                        offset_of((Screen)screen, cues, 2, 0.6 - step * 0.05), 1e-9);
}

TEST(the_menu_stays_under_the_box_and_waits_for_the_black_after_play) {
    const Cue cues[] = {{0, SCREEN_BOX}, {2, SCREEN_PLAY}, {5, SCREEN_MENU}};
    assert_near(offset_of(SCREEN_MENU, cues, 3, 1.5), 0, 0);
    const Screens black = screens_at(screens_start(), cues, 3, ONE_SECOND, 6);
    assert_near(black.of[SCREEN_PLAY].position, 0.5, 1e-12);
    assert_near(black.of[SCREEN_MENU].position, 1, 1e-12);
    assert_near(offset_of(SCREEN_MENU, cues, 3, 6.5), -128, 1e-9);
}

APP_TEST(the_game_is_clicked_through_and_stays_where_it_is_left) {
    key(d, '5', 0);
    click(d, "game-2:Quit");
    click(d, "game-4:Stay");
    click(d, "game-1:Options");
    click(d, "game-1:Shake");
    assert_near(setting(d, "shake"), 0, 0);
    run_for(d, 21, 4);
    assert_true(has_control(d, "game-3:Back"));
    assert_false(shows(d, "Hilltop"));
    key(d, 'r', 0);
    assert_true(shows(d, "The autopilot is playing"));
}

APP_TEST(the_game_is_played_by_keyboard) {
    key(d, '5', 0);
    tab_to(d, "game-1:Play");
    run_for(d, 2, 4);
    key(d, KEY_ENTER, 0);
    run_for(d, 2, 4);
    assert_false(shows(d, "Hilltop"));
    key(d, KEY_ENTER, 0);
    run_for(d, 2, 4);
    assert_true(shows(d, "Hilltop"));
}

APP_TEST(a_tour_goes_to_its_screen_and_comes_back) {
    static const char *const tours[][2] = {
        {"menus", "game-1:Back"}, {"box", "game-1:Stay"}, {"play", "game-1:Menu"}};
    key(d, '5', 0);
    for (size_t i = 0; i < COUNT_OF(tours); i++) {
        set_to(d, "autopilot", tours[i][0]);
        pause_at(d, 13.5 / AUTOPILOT_SECONDS);
        assert_true(has_control(d, tours[i][1]));
        pause_at(d, 15.5 / AUTOPILOT_SECONDS);
        assert_true(has_control(d, "game-1:Quit"));
    }
    // It leaves at 0.4 s and turns back after 60% of the on-time.
    set_to(d, "autopilot", "turn-back");
    pause_at(d, (0.4 + 0.6 * 0.8) / AUTOPILOT_SECONDS);
    assert_true(shows(d, "0.60") && shows(d, "0.40"));
}

APP_TEST(a_restart_forgets_the_clicks) {
    key(d, '5', 0);
    key(d, KEY_F5, 0);
    run_for(d, 5, 8);
    const uint64_t untouched = picture_hash(d);
    key(d, 'r', 0);
    click(d, "game-1:Play");
    move_to(d, (Vec2){1, 1});
    run_for(d, 5, 8);
    assert_true(picture_hash(d) != untouched);
    key(d, 'r', 0);
    run_for(d, 5, 8);
    assert_true(picture_hash(d) == untouched);
}

APP_TEST(every_view_is_a_tidy_slide) {
    static const char *const counts[] = {"1", "2", "3", "4"};
    key(d, '5', 0);
    key(d, KEY_F5, 0);
    set_to(d, "second", "cubic-bezier(0.4, 0, 0.65, -0.55)");
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        set_to(d, "games", counts[i]);
        assert_projects_well(d);
        assert_false(has_control(d, control_name(d, "game-%zu:Quit", i + 2)));
        assert_true(has_control(d, control_name(d, "game-%zu:Quit", i + 1)));
    }
    set_to(d, "view", "game");
    assert_projects_well(d);
    set_to(d, "view", "stagger");
    set_to(d, "entries", "12");
    assert_projects_well(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stagger_follows_its_formula_and_every_entry_ends_at_1),
        cmocka_unit_test(a_menu_slides_in_from_256_and_out_to_512),
        cmocka_unit_test(an_interrupted_transition_retraces_its_way),
        cmocka_unit_test(the_menu_stays_under_the_box_and_waits_for_the_black_after_play),
        app_unit_test(the_game_is_clicked_through_and_stays_where_it_is_left),
        app_unit_test(the_game_is_played_by_keyboard),
        app_unit_test(a_tour_goes_to_its_screen_and_comes_back),
        app_unit_test(a_restart_forgets_the_clicks),
        app_unit_test(every_view_is_a_tidy_slide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
