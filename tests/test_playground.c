// The Playground, driven by control name with no window.
#include "scenes/playground/playground.h"
#include "support/scene_driver.h"

APP_TEST(it_opens_moving_on_the_four_curves) {
    assert_string_equal(card_order(d), "ABCD");
    assert_string_equal(card_text(d, 'D'), "mix(A, B, w)");
    run_for(d, 0.6, 60);
    assert_near(played_share(d), 0.5, 1e-12);
    assert_true(shows(d, "0.250") && shows(d, "0.875"));
}

APP_TEST(a_thumbnail_selects_and_deselects) {
    click(d, "tile-bell6");
    assert_string_equal(card_text(d, 'E'), "bell6");
    assert_int_equal(d->app->slide.focus, 'E');
    click(d, "tile-bell6");
    assert_string_equal(card_order(d), "ABCD");
}

APP_TEST(a_ninth_curve_replaces_the_focused_one) {
    start_with(d, (const char *[]){"t", "t", "t", "t", "t", "t", "t", "t", NULL});
    click(d, "card-C");
    click(d, "tile-arch2");
    assert_string_equal(card_text(d, 'C'), "arch2");
    assert_true(shows(d, "replaced C"));
}

static void search(Driver *d, const char *query) {
    key(d, KEY_ESCAPE, 0);
    key(d, '/', 0);
    type(d, query);
}

APP_TEST(search_finds_by_feel_and_by_alias) {
    search(d, "overshoot");
    assert_true(has_control(d, "tile-easeOutBack") && has_control(d, "tile-wobbly") &&
                !has_control(d, "tile-smoothstart2"));
    search(d, "slow start");
    assert_true(has_control(d, "tile-smoothstart2") && !has_control(d, "tile-smoothstop2"));
    const char *const aliases[] = {"power2.out", "easein_cubic", "Ease.OutCubic", "cubicOut",
                                   "EASE_OUT_CUBIC"};
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        search(d, aliases[i]);
        key(d, KEY_ENTER, 0);
        assert_string_equal(card_text(d, 'E'), "easeOutCubic");
        key(d, KEY_DELETE, 0);
    }
}

APP_TEST(search_adds_a_formula_as_typed_and_runs_commands) {
    search(d, "A * 4t(1-t)");
    key(d, KEY_ENTER, 0);
    assert_string_equal(card_text(d, 'E'), "A * 4t(1-t)");
    search(d, "light theme");
    key(d, KEY_ENTER, 0);
    assert_true(d->app->preferences.is_light);
    search(d, "t + * 2");
    assert_true(shows(d, "Nothing found"));
}

APP_TEST(broken_text_keeps_the_last_good_curve_playing) {
    pause_at(d, 0.5);
    click(d, "text-A");
    key(d, KEY_END, 0);
    type(d, " + (");
    assert_true(shows(d, "expected a number"));
    assert_near(graphed_value(d, 'A', 0.5), 0.25, 0);
    assert_near(graphed_value(d, 'D', 0.5), (0.25 + 0.875) / 2, 0);
    type(d, "1)");
    assert_near(graphed_value(d, 'D', 0.5), (1.25 + 0.875) / 2, 0);
}

APP_TEST(a_cycle_is_blamed_on_the_card_that_made_it) {
    enter_text(d, "text-A", "D");
    assert_contains(cards_at(&d->app->player.cards, 'A')->error.message, "cycle");
    assert_true(cards_at(&d->app->player.cards, 'A')->is_broken &&
                !cards_at(&d->app->player.cards, 'D')->is_broken);
    enter_text(d, "text-D", "t^3");
    assert_near(graphed_value(d, 'A', 0.5), 0.125, 0);
}

APP_TEST(a_removed_card_is_written_into_those_that_used_it) {
    start_with(d, (const char *[]){"1 - t^2", "2A + A(t/2) - mirror(A)", "t", "C-C", NULL});
    click(d, "remove-card:A");
    assert_string_equal(card_text(d, 'B'), "2*(1 - t^2) + (t/2 | 1 - t^2) - mirror(1 - t^2)");
    click(d, "remove-card:C");
    assert_string_equal(card_text(d, 'D'), "(t)-(t)");
    key(d, 'n', 0);
    assert_string_equal(card_order(d), "BDA");
}

APP_TEST(cards_keep_their_letters_when_moved) {
    const Vec2 third = rect_centre(place(d, "panel-C"));
    press_at(d, rect_centre(place(d, "card-A")));
    move_to(d, third);
    release(d);
    assert_string_equal(card_order(d), "BCAD");
    key(d, KEY_RIGHT, WITH_ALT);
    assert_string_equal(card_order(d), "BCDA");
    assert_string_equal(card_text(d, 'A'), "smoothstart2");
}

APP_TEST(graphs_and_knobs_scrub_time) {
    key(d, ' ', 0);
    const Rect graph = rect_inset(place(d, "graph-B"), 4, 4);
    press_at(d, rect_at(graph, 0.3, 0.5));
    release(d);
    assert_near(played_share(d), 0.3, 1e-9);

    // Card A is t², on a scale that ends at easeOutBack's peak of 1.1.
    press_at(d, rect_at(rect_inset(place(d, "slider-A"), 0, 4), 0.5, 1 - 0.64 / 1.1));
    assert_near(played_share(d), 0.8, 1e-3);
    send(d, (Event){EVENT_RIGHT_CLICK});
    assert_near(played_share(d), 0.3, 1e-9);
}

APP_TEST(the_pad_sets_w_and_names_what_the_mix_equals) {
    start_with(d, (const char *[]){"smoothstart2", "smoothstop2", "mix(A, B, w)", "crossfade(A, B)", NULL});
    assert_true(shows(d, "= linear") && shows(d, "= smoothstep"));
    drag(d, "mix-pad", 1, 0.5);
    assert_near(d->app->slide.weight, 1, 0);
    assert_true(shows(d, "= smoothstop2") && !shows(d, "= linear"));
    drag(d, "mix-pad", 0.5, 0.2);
    assert_true(shows(d, "= linear"));
}

APP_TEST(letters_turn_the_line_into_a_polygon_and_back) {
    click(d, "mix-C");
    assert_string_equal(card_text(d, 'D'), "blend(A, 1, B, 1, C, 1)");
    drag(d, "mix-pad", 0.5, 0);
    assert_string_equal(card_text(d, 'D'), "blend(A, 1, B, 0, C, 0)");
    drag(d, "mix-pad", 0.5, 1);
    assert_string_equal(card_text(d, 'D'), "blend(A, 0, B, 0.5, C, 0.5)");
    click(d, "mix-A");
    assert_string_equal(card_text(d, 'D'), "mix(B, C, w)");
    click(d, "mix-B");
    assert_true(shows(d, "needs two"));
}

APP_TEST(the_pad_drives_the_focused_mix_else_the_last) {
    start_with(d, (const char *[]){"mix( t,t^2 , 0.5 ) | flip", "t", "mix(t, t^3, 0.5)", NULL});
    click(d, "card-A");
    drag(d, "mix-pad", 0, 0.5);
    click(d, "card-B");
    drag(d, "mix-pad", 1, 0.5);
    assert_string_equal(card_text(d, 'A'), "mix( t,t^2 , 0 ) | flip");
    assert_string_equal(card_text(d, 'C'), "mix(t, t^3, 1)");
}

APP_TEST(the_pad_offers_to_make_a_mix) {
    start_with(d, (const char *[]){"t", "t^2", NULL});
    click(d, "make-mix");
    assert_string_equal(card_text(d, 'C'), "mix(A, B, w)");
}

APP_TEST(holding_m_mixes_from_anywhere_in_one_undo_step) {
    send(d, (Event){EVENT_KEY_DOWN, .chord = {'m'}});
    move_to(d, rect_at(window_rect(d), 0.9, 0.2));
    assert_near(d->app->slide.weight, 1, 0);
    move_to(d, rect_at(window_rect(d), 0.3, 0.2));
    send(d, (Event){EVENT_KEY_UP, .chord = {'m'}});
    move_to(d, rect_at(window_rect(d), 0.7, 0.2));
    assert_near(d->app->slide.weight, 0.25, 0);
    key(d, 'z', WITH_CTRL);
    assert_near(d->app->slide.weight, 0.5, 0);
}

APP_TEST(the_scale_holds_still_during_a_drag) {
    start_with(d, (const char *[]){"blend(t, 1, t, 0, 2t, 0)", NULL});
    press_at(d, rect_at(place(d, "mix-pad"), 0.01, 0.99));
    run_for(d, 1, 10);
    assert_near(d->app->player.scale.high, 1, 0);
    release(d);
    run_for(d, 1, 10);
    assert_near(d->app->player.scale.high, 2, 0);
}

static double follower(const Driver *d, int index) {
    return VIEW(d, PlaygroundView)->chase.runners[index].follower.position;
}

APP_TEST(lerp_depends_on_the_frame_rate_and_not_on_the_display) {
    const double displays[] = {30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        key(d, 'r', 0);
        run_for(d, 0.5, displays[i]);
        assert_near(follower(d, 0), 0.45964, 5e-6);
        assert_near(follower(d, 1), 0.95393, 5e-6);
        run_for(d, 0.5, displays[i]);
        assert_int_equal(VIEW(d, PlaygroundView)->chase.runners[0].frame, 24);
    }
    assert_true(shows(d, "46% of the way at 24 fps, 95% at 120"));
}

APP_TEST(fixed_smoothing_agrees_at_both_rates) {
    click(d, "fixed:Fixed");
    enter_text(d, "factor:field", "0.1");
    run_for(d, 0.5, 60);
    assert_near(follower(d, 0), 1 - pow(0.9, 30), 1e-12);
    assert_near(follower(d, 1), 1 - pow(0.9, 30), 1e-12);
    enter_text(d, "factor:field", "2");
    assert_true(shows(d, "from 0.001 to 0.999"));
    assert_near(setting(d, "factor"), 0.1, 0);
}

APP_TEST(the_target_hops_and_can_be_dragged) {
    run_for(d, 5.9, 10);
    assert_true(follower(d, 1) < 0.001);
    drag(d, "target", 0.5, 0.5);
    run_for(d, 2, 10);
    assert_near(follower(d, 1), 0.5, 0.001);
    run_for(d, 3, 10);
    assert_true(follower(d, 1) < 0.001);
}

APP_TEST(the_transport_runs_the_clock) {
    enter_text(d, "duration:field", "2 s");
    click(d, "speed:0.5×");
    run_for(d, 1, 60);
    assert_near(played_share(d), 0.25, 1e-12);
    click(d, "step-forward");
    run_for(d, 1, 60);
    assert_near(played_share(d), 0.25 + 1.0 / 120, 1e-12);
    click(d, "repeat:Once");
    run_for(d, 5, 10);
    assert_true(played_share(d) == 1 && !d->app->player.playhead.playing);
    drag(d, "duration", -1, 0.5);
    assert_true(d->app->slide.duration < 2);
}

APP_TEST(a_stall_does_not_make_it_jump) {
    run_for(d, 3600, 1.0 / 3600);
    assert_true(played_share(d) > 0 && played_share(d) < 0.25);
}

APP_TEST(paused_it_asks_for_no_frames) {
    assert_near(next_frame_in(d), 0, 0);
    click(d, "play");
    move_to(d, rect_centre(place(d, "tile-arch2")));
    assert_near(next_frame_in(d), 0, 0);
    run_for(d, 10, 4);
    assert_near(next_frame_in(d), INFINITY, 0);
}

static void choose_to_show(Driver *d, const char *item) {
    click(d, "show");
    click(d, control_name(d, "show:%s", item));
    if (d->app->ui.open_menu)
        key(d, KEY_ESCAPE, 0);
}

APP_TEST(what_is_hidden_gives_up_its_room_and_stays_hidden_on_a_slide) {
    static const char *const parts[][2] = {{"Ring", "ring-A"},     {"Fade", "fade-A"},
                                           {"Slider", "slider-A"}, {"Runway", "lane-A"},
                                           {"Mix pad", "mix-pad"}, {"Follower", "target"}};
    const Rect before = place(d, "graph-A");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_true(has_control(d, parts[i][1]));
        choose_to_show(d, parts[i][0]);
        assert_false(has_control(d, parts[i][1]));
    }
    const Rect after = place(d, "graph-A");
    assert_true(after.w * after.h > 2 * before.w * before.h);
    key(d, KEY_F5, 0);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_false(has_control(d, parts[i][1]));
    key(d, KEY_ESCAPE, 0);
    choose_to_show(d, "Reset");
    assert_near(place(d, "graph-A").h, before.h, 0);
}

APP_TEST(a_slide_has_the_pad_for_a_mix_and_the_follower_when_asked) {
    start_with(d, (const char *[]){"t", "t^2", NULL});
    key(d, KEY_F5, 0);
    assert_true(has_control(d, "lane-B") && has_control(d, "ring-B"));
    assert_false(has_control(d, "make-mix") || has_control(d, "target"));
    key(d, 'm', WITH_SHIFT);
    drag(d, "mix-pad", 1, 0.5);
    assert_near(d->app->slide.weight, 1, 0);
    key(d, 'x', 0);
    assert_true(has_control(d, "target") && shows(d, "exp("));
}

APP_TEST(the_follower_takes_the_room_when_little_else_is_shown) {
    click(d, "show");
    assert_false(has_control(d, "show:Present all that is ticked") || shows(d, "on a slide"));
    key(d, KEY_ESCAPE, 0);
    key(d, 'l', WITH_CTRL);
    const double before = place(d, "target").h;
    static const char *const parts[] = {"Graph", "Slider", "Ring",
                                        "Fade",  "Runway", "Present all that is ticked"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        choose_to_show(d, parts[i]);
    assert_true(place(d, "target").h > 2 * before);
    key(d, KEY_F5, 0);
    assert_true(place(d, "target").h > window_rect(d).h / 3);
}

APP_TEST(all_that_is_ticked_can_be_presented) {
    key(d, 'l', WITH_CTRL);
    choose_to_show(d, "Fade");
    choose_to_show(d, "Present all that is ticked");
    key(d, KEY_F5, 0);
    assert_true(has_control(d, "ring-D") && has_control(d, "slider-D") && has_control(d, "target"));
    assert_false(has_control(d, "fade-D"));
}

APP_TEST(a_formula_on_a_slide_can_be_edited) {
    key(d, KEY_F5, 0);
    enter_text(d, "text-A", "t*t*t");
    assert_string_equal(card_text(d, 'A'), "t*t*t");
    assert_true(shows(d, "= smoothstart3"));
}

APP_TEST(any_choice_of_parts_is_tidy) {
    const char *texts[] = {"t", "mix(A, t, w)", "wobbly", "t^2", "t^3", "ease", "bell6", "steps(4)", NULL};
    for (int count = MAX_CARDS; count > 0; count -= count > 4 ? 4 : 3) {
        texts[count] = NULL;
        start_with(d, texts);
        const Setting *settings = shown_scene(d)->settings;
        for (uint64_t seed = 0; seed < 200; seed++) {
            for (int part = PLAYGROUND_GRAPH; part < PLAYGROUND_SETTINGS; part++)
                set_number(d, settings[part].name,
                           floor(fmin(VISIBILITY_OFF, 4 * random_unit(seed, (uint64_t)part))));
            set_number(d, "overlay", seed % 5 == 0);
            presenter_set_mode(d->app, seed % 2 ? MODE_PRESENTING : MODE_EDITING);
            set_words(d, "A title", seed % 7 < 3 ? "Two\nlines" : "One line");
            resize(d, seed % 3 ? 1024 : 1280, seed % 3 == 1 ? 640 : 768);
            assert_tidy(d);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(it_opens_moving_on_the_four_curves),
        app_unit_test(a_thumbnail_selects_and_deselects),
        app_unit_test(a_ninth_curve_replaces_the_focused_one),
        app_unit_test(search_finds_by_feel_and_by_alias),
        app_unit_test(search_adds_a_formula_as_typed_and_runs_commands),
        app_unit_test(broken_text_keeps_the_last_good_curve_playing),
        app_unit_test(a_cycle_is_blamed_on_the_card_that_made_it),
        app_unit_test(a_removed_card_is_written_into_those_that_used_it),
        app_unit_test(cards_keep_their_letters_when_moved),
        app_unit_test(graphs_and_knobs_scrub_time),
        app_unit_test(the_pad_sets_w_and_names_what_the_mix_equals),
        app_unit_test(letters_turn_the_line_into_a_polygon_and_back),
        app_unit_test(the_pad_drives_the_focused_mix_else_the_last),
        app_unit_test(the_pad_offers_to_make_a_mix),
        app_unit_test(holding_m_mixes_from_anywhere_in_one_undo_step),
        app_unit_test(the_scale_holds_still_during_a_drag),
        app_unit_test(lerp_depends_on_the_frame_rate_and_not_on_the_display),
        app_unit_test(fixed_smoothing_agrees_at_both_rates),
        app_unit_test(the_target_hops_and_can_be_dragged),
        app_unit_test(the_transport_runs_the_clock),
        app_unit_test(a_stall_does_not_make_it_jump),
        app_unit_test(paused_it_asks_for_no_frames),
        app_unit_test(what_is_hidden_gives_up_its_room_and_stays_hidden_on_a_slide),
        app_unit_test(a_slide_has_the_pad_for_a_mix_and_the_follower_when_asked),
        app_unit_test(the_follower_takes_the_room_when_little_else_is_shown),
        app_unit_test(all_that_is_ticked_can_be_presented),
        app_unit_test(a_formula_on_a_slide_can_be_edited),
        app_unit_test(any_choice_of_parts_is_tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
