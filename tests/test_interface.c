// Text fields, keys, undo, presenting and layout.
#include "app/shell/commands.h"
#include "support/driver.h"

APP_TEST(a_field_selects_jumps_words_and_uses_the_clipboard) {
    click(d, "text-D");
    key(d, KEY_HOME, 0);
    key(d, KEY_RIGHT, WITH_CTRL | WITH_SHIFT);
    key(d, 'x', WITH_CTRL);
    assert_string_equal(d->clipboard.bytes, "mix");
    assert_string_equal(card_text(d, 'D'), "(A, B, w)");
    key(d, KEY_END, 0);
    key(d, KEY_BACKSPACE, WITH_CTRL);
    key(d, 'v', WITH_CTRL);
    assert_string_equal(card_text(d, 'D'), "(A, B, mix");
    key(d, 'z', WITH_CTRL);
    key(d, 'z', WITH_CTRL);
    assert_string_equal(card_text(d, 'D'), "(A, B, w)");
}

APP_TEST(the_pointer_places_the_caret_and_selects) {
    const Rect field = place(d, "text-D");
    const double letter = label_width(&d->app->ui, style_code(&d->app->ui, ALIGN_LEFT), "m");
    press_at(d, (Vec2){field.x + 8 + 4 * letter, field.y + 10});
    move_to(d, (Vec2){field.x + 8 + 8 * letter, field.y + 10});
    release(d);
    type(d, "C, t");
    assert_string_equal(card_text(d, 'D'), "mix(C, t, w)");
}

APP_TEST(backspace_removes_a_whole_letter) {
    click(d, "text-A");
    key(d, 'a', WITH_CTRL);
    type(d, "t /* é"
            "e\xCC\x81");
    key(d, KEY_BACKSPACE, 0);
    assert_string_equal(card_text(d, 'A'), "t /* é");
    key(d, KEY_BACKSPACE, 0);
    assert_string_equal(card_text(d, 'A'), "t /* ");
}

APP_TEST(typing_triggers_no_command_and_text_input_is_only_on_in_a_field) {
    assert_false(d->output->ui->text_input);
    key(d, KEY_ENTER, 0);
    assert_true(d->output->ui->text_input);
    type(d, "t x ");
    key(d, KEY_ESCAPE, 0);
    assert_string_equal(card_text(d, 'A'), "t x ");
    assert_true(!is_light(d) && d->app->player.playhead.playing && setting(d, "fixed") == 0);
    assert_false(d->output->ui->text_input);
}

APP_TEST(names_are_completed) {
    key(d, 'n', 0);
    type(d, "mirr");
    key(d, KEY_TAB, 0);
    type(d, "1-ease-i");
    key(d, KEY_DOWN, 0);
    key(d, KEY_ENTER, 0);
    assert_string_equal(card_text(d, 'E'), "mirror(1-ease-in-out)");
    type(d, "*outbou");
    click(d, "suggestion:easeOutBounce");
    assert_string_equal(card_text(d, 'E'), "mirror(1-ease-in-out*easeOutBounce)");
}

APP_TEST(each_gesture_is_one_undo_step) {
    Slide first = slide_copy(&d->app->slide);
    enter_text(d, "text-A", "t^5");
    drag(d, "mix-pad", 0.8, 0.5);
    click(d, "remove-card:B");
    key(d, 'f', 0);
    Slide last = slide_copy(&d->app->slide);
    for (int i = 0; i < 4; i++) {
        assert_true(slides_differ(&first, &d->app->slide));
        key(d, 'z', WITH_CTRL);
    }
    assert_false(slides_differ(&first, &d->app->slide));
    for (int i = 0; i < 4; i++)
        click(d, "redo");
    assert_false(slides_differ(&last, &d->app->slide));
    slide_free(&first);
    slide_free(&last);
}

APP_TEST(escape_cancels_a_drag_but_not_the_edit_before_it) {
    click(d, "text-A");
    type(d, "/2");
    press_at(d, rect_at(place(d, "mix-pad"), 0.9, 0.5));
    assert_near(d->app->slide.weight, 1, 0);
    key(d, KEY_ESCAPE, 0);
    move_to(d, rect_at(place(d, "mix-pad"), 0.1, 0.5));
    release(d);
    assert_near(d->app->slide.weight, 0.5, 0);
    assert_contains(card_text(d, 'A'), "/2");
}

APP_TEST(the_keyboard_alone_reaches_everything) {
    tab_to(d, "tiles");
    key(d, KEY_DOWN, 0);
    key(d, KEY_ENTER, 0);
    assert_string_equal(card_text(d, 'E'), "smoothstop2");
    tab_to(d, "mix-pad");
    key(d, KEY_RIGHT, WITH_SHIFT);
    assert_near(d->app->slide.weight, 0.6, 0);
    tab_to(d, "fps");
    key(d, KEY_ENTER, 0);
    assert_near(setting(d, "fps"), 1, 0);
    tab_to(d, "factor:slider");
    key(d, KEY_RIGHT, 0);
    assert_true(setting(d, "factor") > 0.05);
    tab_to(d, "view-menu");
    key(d, KEY_ENTER, 0);
    for (int item = 0; item < 4; item++) // round to the first again
        key(d, KEY_DOWN, 0);
    key(d, KEY_ENTER, 0);
    assert_true(is_light(d));
}

APP_TEST(a_tip_waits_for_a_notice_that_it_would_cover) {
    key(d, 'c', WITH_CTRL);
    move_to(d, rect_centre(place(d, "time")));
    run_for(d, 1, 10);
    assert_true(shows(d, "Copied") && !shows(d, "Scrub time"));
    run_for(d, 10, 10);
    assert_true(!shows(d, "Copied") && shows(d, "Scrub time"));
}

APP_TEST(every_control_has_a_tip_and_shows_its_key) {
    const Ui *ui = &d->app->ui;
    for (size_t i = 0; i < ui->now.controls.count; i++) {
        const Control *control = &ui->now.controls.items[i];
        if (control->options.cursor != CURSOR_ARROW && !control->options.tip)
            fail_msg("%s has no tip", control->name);
    }
    move_to(d, rect_centre(place(d, "undo")));
    assert_false(shows(d, "+Z"));
    run_for(d, 1, 10);
    assert_true(shows(d, "+Z"));
}

APP_TEST(help_lists_every_command_and_no_key_is_bound_twice) {
    resize(d, 1024, 640);
    key(d, '/', WITH_SHIFT);
    for (size_t i = 0; i < command_count(); i++) {
        const Command command = command_at(i);
        click(d,
              command.section >= SECTION_FILE ? "help-page:Files and talks" : "help-page:Curves and scenes");
        assert_tidy(d);
        if (!shows(d, command.label))
            fail_msg("help lacks '%s'", command.label);
        for (size_t k = 0; k < i && command.chords[0].key; k++)
            assert_false(!command_at(k).applies && command_at(k).chords[0].key == command.chords[0].key &&
                         command_at(k).chords[0].modifiers == command.chords[0].modifiers);
    }
    assert_tidy(d);
    key(d, KEY_ESCAPE, 0);
    assert_false(has_control(d, "dialog"));
}

APP_TEST(a_clicker_never_quits_or_loses_the_place) {
    const KeyCode keys[] = {KEY_F5, KEY_F5, KEY_PAGE_DOWN, KEY_PAGE_UP, '.', 'b', '.'};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        key(d, keys[i], 0);
    assert_true(is_blank(d) && !shows(d, "smoothstart2"));
    key(d, KEY_ESCAPE, 0);
    assert_true(is_presenting(d) && has_control(d, "mix-pad") && !has_control(d, "play") &&
                !has_control(d, "search"));
    for (int i = 0; i < 3; i++)
        key(d, KEY_ESCAPE, 0);
    assert_true(!is_presenting(d) && !d->output->has_quit && !history_can_undo(&d->app->history));
}

TEST(keys_fall_back_to_their_position) {
    assert_int_equal(key_meant(0x441 /* Cyrillic es */, 'c', WITH_CTRL), 'c');
    assert_int_equal(key_meant('&', '1', 0), '1');
    assert_int_equal(key_meant('a', 'q', WITH_CTRL), 'a');
    assert_int_equal(key_meant('-', '6', WITH_CTRL), '-');
    assert_int_equal(key_meant('\'', 'q', WITH_CTRL), '\'');
}

APP_TEST(the_scale_is_capped_and_clicks_land_on_dense_screens) {
    d->density = 2;
    resize(d, 2880, 1800);
    assert_near(d->app->ui.window.w, 1440, 0);
    click(d, "fps:120 fps");
    assert_near(setting(d, "fps"), 1, 0);
    for (int i = 0; i < 12; i++)
        key(d, '=', WITH_CTRL);
    assert_near(d->app->ui.window.w, 1024, 1e-9);
    key(d, '-', WITH_CTRL);
    assert_near(d->app->ui.window.w, 1440 / 1.25, 1e-9);
    resize(d, 640, 400);
    assert_near(d->app->ui.window.w, 1024, 1e-9);
}

APP_TEST(what_is_folded_is_a_click_away) {
    start_with(d, (const char *[]){"t", "t", "t", "t", "t", "t", "t", "mix(A, B, w)", NULL});
    resize(d, 1024, 640);
    assert_false(has_control(d, "mix-pad") || has_control(d, "search"));
    click(d, "fold:Mix and smoothing");
    assert_true(has_control(d, "mix-pad") && has_control(d, "target"));
    assert_tidy(d);
    click(d, "catalogue");
    click(d, "tile-arch2");
    assert_string_equal(card_text(d, 'H'), "arch2");
}

APP_TEST(nothing_overlaps_at_any_size) {
    Text formula = {0};
    for (int i = 1; formula.length < 300; i++)
        text_append_format(&formula, "%ssin(%d*t)/%d", i > 1 ? " + " : "", i, 9 * i);
    const char *texts[] = {"easeInOutElastic",
                           "mix(A, t, w)",
                           "1/(t-0.5)",
                           formula.bytes,
                           "steps(4)",
                           "t +",
                           "wobbly",
                           "blend(A, 1, B, 1, C, 1, D, 1, E, 1, G, 1, t, 1, t^2, 1)",
                           NULL};
    static const int sizes[][2] = {{1024, 640},  {1024, 768},  {1280, 720}, {1440, 900},
                                   {1920, 1080}, {1080, 1920}, {3840, 2160}};
    for (int count = MAX_CARDS; count >= 0; count--) {
        texts[count] = NULL;
        start_with(d, texts);
        for (size_t variant = 0; variant < 4 * COUNT_OF(sizes); variant++) {
            set_number(d, "overlay", (double)(variant % 2));
            presenter_set_mode(d->app, variant / 2 % 2 ? MODE_PRESENTING : MODE_EDITING);
            resize(d, sizes[variant / 4][0], sizes[variant / 4][1]);
            assert_tidy(d);
        }
    }
    text_free(&formula);
}

static double contrast(Color a, Color b) {
    const double first = color_luminance(a) + 0.05, second = color_luminance(b) + 0.05;
    return fmax(first, second) / fmin(first, second);
}

TEST(text_has_enough_contrast) {
    const Theme *const themes[] = {&DARK_THEME, &LIGHT_THEME};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        const Theme *theme = themes[i];
        assert_true(contrast(theme->dim, theme->raised) >= 4.5 &&
                    contrast(theme->fault, theme->panel) >= 4.5);
        for (int k = 0; k < THEME_CURVES; k++)
            assert_true(contrast(theme->curves[k], theme->panel) >= 4.5 &&
                        contrast(theme->curves[k], theme->raised) >= 4.5);
    }
}

static void assert_notice_covers_no_control(Driver *d, const char *words) {
    send(d, (Event){.kind = EVENT_NOTICE, .text = words});
    const Rect notice = place(d, "notice");
    const UiPass *pass = &d->app->ui.now;
    assert_true(shows(d, "Word"));
    for (const Control *control = pass->controls.items; control < pass->controls.items + pass->controls.count;
         control++) {
        const Rect common = rect_intersect(control->rect, notice);
        const bool is_picture = control->rect.w > 64 && control->rect.h > 64;
        if (common.w > 0 && common.h > 0 && !control->options.is_passive && !is_picture &&
            control->layer >= pass->modal_layer)
            fail_msg("in %s the notice covers %s", d->app->slide.scene->name, control->name);
    }
}

APP_TEST(a_notice_covers_no_control) {
    static const char *const words[] = {
        "Word", "Word that it was read as one library's spring, though another has "
                "the same names with other defaults, and that its duration is now 674 ms, which is its own."};
    for (int i = 0; i < 4 * scene_count(); i++) {
        d->app->slide.scene = scene_at(i / 4);
        resize(d, i & 1 ? 1024 : 1440, i & 1 ? 640 : 900);
        assert_notice_covers_no_control(d, words[i / 2 % 2]);
    }
    click(d, "export");
    assert_notice_covers_no_control(d, words[1]);
}

APP_TEST(another_reading_of_a_paste_is_one_click_away) {
    // Penner's back overshoots by a tenth. Motion's is a Bezier that does so by less.
    start_with(d, (const char *[]){"t", NULL});
    send(d, (Event){.kind = EVENT_PASTE, .text = "backOut"});
    const double first = card_value(cards_at(&d->app->player.cards, 'B'), 0.58);
    assert_near(first, 1.1, 1e-3);
    run_for(d, 5, 4);
    click(d, "read-as:Motion");
    assert_true(fabs(card_value(cards_at(&d->app->player.cards, 'B'), 0.58) - first) > 0.005);
    assert_false(has_control(d, "read-as:Motion"));
    key(d, 'z', WITH_CTRL);
    assert_near(card_value(cards_at(&d->app->player.cards, 'B'), 0.58), first, 0);

    // The offer ends once the card is no longer what was pasted.
    send(d, (Event){.kind = EVENT_PASTE, .text = "backOut"});
    assert_true(has_control(d, "read-as:Motion"));
    key(d, KEY_DELETE, 0);
    assert_false(has_control(d, "read-as:Motion"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(a_field_selects_jumps_words_and_uses_the_clipboard),
        app_unit_test(the_pointer_places_the_caret_and_selects),
        app_unit_test(backspace_removes_a_whole_letter),
        app_unit_test(typing_triggers_no_command_and_text_input_is_only_on_in_a_field),
        app_unit_test(names_are_completed),
        app_unit_test(each_gesture_is_one_undo_step),
        app_unit_test(escape_cancels_a_drag_but_not_the_edit_before_it),
        app_unit_test(the_keyboard_alone_reaches_everything),
        app_unit_test(a_tip_waits_for_a_notice_that_it_would_cover),
        app_unit_test(every_control_has_a_tip_and_shows_its_key),
        app_unit_test(help_lists_every_command_and_no_key_is_bound_twice),
        app_unit_test(a_clicker_never_quits_or_loses_the_place),
        cmocka_unit_test(keys_fall_back_to_their_position),
        app_unit_test(the_scale_is_capped_and_clicks_land_on_dense_screens),
        app_unit_test(what_is_folded_is_a_click_away),
        app_unit_test(nothing_overlaps_at_any_size),
        app_unit_test(a_notice_covers_no_control),
        app_unit_test(another_reading_of_a_paste_is_one_click_away),
        cmocka_unit_test(text_has_enough_contrast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
