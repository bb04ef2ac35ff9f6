// The Edit scene. Handles are found where they are drawn, and dragged by the pointer.
#include "doc/specimen.h"
#include "scenes/edit/edit.h"
#include "support/program.h"
#include "support/scene_driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void edit(Driver *d, const char *text) {
    start_with(d, (const char *[]){text, NULL});
    key(d, '2', 0);
    pause_at(d, 0);
}

static Vec2 on_canvas(const Driver *d, double t, double value) {
    return viewport_to_screen(&(Viewport){VIEW(d, EditView)->canvas.frame, VIEW(d, EditView)->canvas.window},
                              (Vec2){t, value});
}

static void drag_between(Driver *d, Vec2 from, Vec2 to) {
    press_at(d, from);
    move_to(d, vec2_lerp(from, to, 0.5));
    move_to(d, to);
    release(d);
    run_for(d, 1, 4);
}

static void drag_handle(Driver *d, const char *handle, double t, double value) {
    drag_between(d, rect_centre(place(d, handle)), on_canvas(d, t, value));
}

static void assert_undoes_to(Driver *d, int steps, const char *text) {
    for (; steps > 0; steps--)
        key(d, 'z', WITH_CTRL);
    assert_string_equal(card_text(d, 'A'), text);
}

APP_TEST(each_kind_of_handle_rewrites_only_its_own_numbers) {
    static const struct {
        const char *text, *handle;
        double t, value;
        const char *dragged;
    } cases[] = {
        {"CUBIC-BEZIER( .40,0 , 0.2,1.0 /* end */ )", "handle-0", 0.6, -0.05,
         "CUBIC-BEZIER( 0.6,-0.05 , 0.2,1.0 /* end */ )"},
        {"ease", "handle-1", 1.02, 0.5, "cubic-bezier(0.25, 0.1, 1, 0.5)"},
        {"bezier1d(-.5,  1.50)", "handle-0", 0.9, 0.25, "bezier1d(0.25,  1.50)"},
        {"linear(0, 25% .5, 0.7,1)", "handle-1", 0.4, 0.9, "linear(0, 40% 0.9, 0.7,1)"},
        {"linear(0, .5, 1)", "handle-1", 0.3, 0.8, "linear(0, 0.8 30%, 1)"},
        {"keys(0 0,  .5 .50 1 1 , 1 1)", "handle-1", 0.25, 0.75, "keys(0 0,  0.25 0.75 1 1 , 1 1)"},
        {"keys(0 0, 0.5 0.5, 0.7 0.2, 1 1)", "handle-1", 0.9, 0.6, "keys(0 0, 0.69 0.6, 0.7 0.2, 1 1)"},
        {"mirror(cubic-bezier(0.4, 0, 0.2, 1))", "handle-0", 0.5, 0.5,
         "mirror(cubic-bezier(0.5, 0.5, 0.2, 1))"},
        // A first peak of 1.25 is ζ = ln 4/√(π² + ln² 4) = 0.404.
        {"spring(omega: 10.0, zeta: .2)", "handle-0", 0.5, 1.25, "spring(omega: 10.0, zeta: 0.404)"},
        {"spring(1e2, 4)", "handle-0", 0.5, 1.25, "spring(1e2, 8.07)"},
        {"spring(duration=0.5, bounce=0.8)", "handle-0", 0.5, 1.25, "spring(duration=0.5, bounce=0.596)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        edit(d, cases[i].text);
        drag_handle(d, cases[i].handle, cases[i].t, cases[i].value);
        assert_string_equal(card_text(d, 'A'), cases[i].dragged);
        assert_undoes_to(d, 1, cases[i].text);
    }
}

APP_TEST(shift_locks_ctrl_snaps_arrows_nudge_and_a_near_click_takes) {
    edit(d, "cubic-bezier(.4, .2, 0.2, 1)");
    d->modifiers = WITH_SHIFT;
    drag_handle(d, "handle-0", 0.43, 0.57);
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(.4, 0.57, 0.2, 1)");
    d->modifiers = WITH_CTRL;
    drag_handle(d, "handle-0", 0.72, 0.28);
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.7, 0.3, 0.2, 1)");
    d->modifiers = 0;
    press_at(d, vec2_add(rect_centre(place(d, "handle-1")), (Vec2){15, 15}));
    release(d);
    key(d, KEY_UP, 0);
    key(d, KEY_LEFT, WITH_SHIFT);
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.7, 0.3, 0.1, 1.01)");
    key(d, KEY_DELETE, 0);
    assert_string_equal(card_order(d), "A");
}

APP_TEST(keys_are_added_selected_moved_and_deleted) {
    const char *first = "keys(0 0,1 1)";
    edit(d, first);
    for (int i = 1; i <= 2; i++) {
        const Vec2 at = on_canvas(d, 0.2 * i, 0.8);
        send(d, (Event){EVENT_POINTER_DOWN, at, .clicks = 2});
        send(d, (Event){EVENT_POINTER_UP, at});
    }
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.2 0.8, 0.4 0.8,1 1)");
    drag_between(d, on_canvas(d, 0.05, 1), on_canvas(d, 0.6, 0.5));
    drag_handle(d, "handle-1", 0.3, 0.6);
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.3 0.6, 0.5 0.6,1 1)");
    click(d, "wrap:Pingpong");
    key(d, KEY_DELETE, 0);
    assert_string_equal(card_text(d, 'A'), "keys(0 0,1 1, pingpong)");
    key(d, 'a', WITH_CTRL);
    key(d, KEY_DELETE, 0);
    assert_true(shows(d, "at least one key"));
    assert_undoes_to(d, 5, first);
}

APP_TEST(tangents_are_smooth_broken_linear_stepped_or_weighted) {
    const char *first = "keys(0 0, 0.4 0.5, 1 0.8)";
    edit(d, first);
    click(d, "handle-1");
    drag_handle(d, "handle-5", 0.6, 0.9); // the middle key's out
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.4 0.5 2 2, 1 0.8)");
    click(d, "tangents:Broken");
    drag_handle(d, "handle-5", 0.6, 0.3);
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.4 0.5 2 -1, 1 0.8)");
    click(d, "weighted");
    drag_handle(d, "handle-5", 0.7, 0.8);
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.4 0.5 2 1 0.333 0.5, 1 0.8)");
    click(d, "weighted");
    click(d, "tangents:Linear");
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.4 0.5 1.25 0.5, 1 0.8)");
    click(d, "tangents:Step");
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.4 0.5 1.25 step, 1 0.8)");
    click(d, "tangents:Auto");
    assert_string_equal(card_text(d, 'A'), first);
}

APP_TEST(the_keyboard_alone_moves_handles) {
    edit(d, "keys(0 0, 1 1)");
    pause_at(d, 0.5);
    key(d, 'k', 0);
    key(d, KEY_UP, WITH_SHIFT);
    assert_string_equal(card_text(d, 'A'), "keys(0 0, 0.5 0.6 1.5 1.5, 1 1)");
    edit(d, "cubic-bezier(0.4, 0, 0.2, 1)");
    tab_to(d, "canvas");
    key(d, KEY_ENTER, 0);
    key(d, KEY_ENTER, 0);
    key(d, KEY_RIGHT, 0);
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.4, 0, 0.21, 1)");
}

APP_TEST(the_view_zooms_pans_and_fits_even_a_flat_curve) {
    edit(d, "keys(3 7)");
    const Rect fitted = VIEW(d, EditView)->canvas.window, *window = &VIEW(d, EditView)->canvas.window;
    assert_true(fitted.w > 0 && fitted.h > 0 && rect_contains(fitted, (Vec2){3, 7}));
    click(d, "zoom-in");
    assert_near(window->w, fitted.w / 1.5, 1e-12);
    const double left = window->x;
    drag(d, "time-axis", 0.25, 0.5);
    assert_near(window->x, left + window->w / 4, 1e-9);
    click(d, "fit");
    run_for(d, 2, 4);
    assert_near(window->x, fitted.x, 1e-12);
}

APP_TEST(every_number_has_a_slider_and_a_field) {
    edit(d, "mix( easeOutBack(t^2,3),2^t , .50)");
    click(d, "below:Numbers");
    assert_true(shows(d, "overshoot") && shows(d, "power"));
    drag(d, "number-2:slider", 0, 0.5);
    enter_text(d, "number-3:field", "-1");
    assert_string_equal(card_text(d, 'A'), "mix( easeOutBack(t^2,0),(-1)^t , .50)");
    edit(d, "steps(4)");
    enter_text(d, "number-1:field", "2.5");
    assert_true(shows(d, "whole number"));
    assert_string_equal(card_text(d, 'A'), "steps(4)");
}

// ω = 2π/0.5 and ζ = 1 - 0.2, so the stiffness is ω² = 157.9 and the damping 2ζω = 20.11.
APP_TEST(a_spring_opens_on_duration_and_bounce_with_the_other_pairs_linked) {
    edit(d, "spring(400, 16, 4)");
    assert_true(shows(d, "628 ms") && shows(d, "0.8") && shows(d, "ζ"));
    enter_text(d, "spring-duration:field", "0.5 s");
    enter_text(d, "spring-bounce:field", "0.2");
    assert_string_equal(card_text(d, 'A'), "spring(duration=0.5, bounce=0.2)");
    assert_true(shows(d, "157.9") && shows(d, "20.11") && shows(d, "12.57") && shows(d, "674 ms"));
    enter_text(d, "spring-stiffness:field", "100");
    assert_string_equal(card_text(d, 'A'), "spring(100, 20.11)");
    enter_text(d, "spring-zeta:field", "0.5");
    assert_string_equal(card_text(d, 'A'), "spring(zeta=0.5, omega=10)");
    enter_text(d, "spring-mass:field", "4");
    assert_string_equal(card_text(d, 'A'), "spring(100, 10, 4)");
    enter_text(d, "spring-bounce:field", "1");
    assert_true(shows(d, "-0.99 to 0.99"));
    drag(d, "spring-bounce:slider", 1, 0.5);
    assert_string_equal(card_text(d, 'A'), "spring(duration=1.257, bounce=0.9)");
    assert_int_equal(slide_card_duration(&d->app->slide, 'A').source, DURATION_SPRING);
}

static void pick(Driver *d, const char *menu, const char *item) {
    char name[80];
    snprintf(name, sizeof name, "%s:%s", menu, item);
    click(d, menu);
    click(d, name);
}

APP_TEST(the_first_starts_curve_has_the_handles_of_the_bezier_that_it_is) {
    key(d, '2', 0);
    assert_string_equal(card_text(d, 'A'), "smoothstart2");
    // t² is the cubic with the control values 0, 0, 1/3 and 1.
    assert_near(vec2_distance(rect_centre(place(d, "handle-1")), on_canvas(d, 2.0 / 3, 1.0 / 3)), 0, 3);
    click(d, "handle-1");
    assert_string_equal(card_text(d, 'A'), "smoothstart2");
    drag_handle(d, "handle-1", 0.2, 1);
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.33, 0, 0.2, 1)");
    assert_undoes_to(d, 1, "smoothstart2");
}

APP_TEST(every_curve_can_be_grabbed) {
    static const char *const cases[][3] = {{"easeOutSine", "cubic-bezier(", "a Bézier, within"},
                                           {"easeOutBounce", "keys(", "keys, within"},
                                           {"arch2", "keys(", "keys, within"},
                                           {"steps(3)", "keys(", "keys, within"},
                                           {"sqrt(t - 0.5)", "keys(", "replaces it"},
                                           {"1/(t - 0.5)", "keys(", "replaces it"},
                                           {"0.5", "keys(", "keys"},
                                           {"sin(1/(t + 0.0001))", "keys(", "replaces it"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        edit(d, cases[i][0]);
        assert_true(shows(d, cases[i][2]));
        const Vec2 handle = rect_centre(place(d, "handle-1")), wanted = vec2_add(handle, (Vec2){0, 24});
        press_at(d, handle);
        move_to(d, wanted);
        assert_near(rect_centre(place(d, "handle-1")).y, wanted.y, 3);
        release(d);
        assert_true(text_starts_with(card_text(d, 'A'), cases[i][1]));
        assert_undoes_to(d, 1, cases[i][0]);
    }
}

APP_TEST(every_curve_of_the_catalogue_has_handles) {
    key(d, '2', 0);
    const Gallery *gallery = &d->app->tools.gallery;
    for (size_t i = 0; i < gallery->count; i++) {
        slide_set_text(&d->app->slide, 'A', definition_example(gallery->items[i].definition));
        run_for(d, 1, 1);
        if (!has_control(d, "handle-0"))
            fail_msg("%s has no handles", card_text(d, 'A'));
    }
}

APP_TEST(a_bezier_follows_a_drag_of_its_line) {
    edit(d, "cubic-bezier(0.3, 0.3, 0.7, 0.7)");
    drag_between(d, on_canvas(d, 0.5, 0.5), on_canvas(d, 0.5, 0.8));
    // In the middle each handle counts for 3/8.
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.3, 0.7, 0.7, 1.1)");
}

// In percent, as the graph's header has it.
static double stated_error(const Driver *d) {
    const DrawCommands *drawn = drawn_scene(d);
    for (size_t i = 0; i < drawn->count; i++)
        if (drawn->items[i].kind == DRAW_TEXT && text_starts_with(drawn->items[i].text, "Off by "))
            return strtod(drawn->items[i].text + strlen("Off by "), NULL);
    return NAN;
}

// Each played for its own duration, and then held.
static double gap_in_time(const char *a, double a_seconds, const char *b, double b_seconds) {
    Curve *first = must_compile(a), *second = must_compile(b);
    double gap = 0;
    for (int i = 0; i <= 2000; i++) {
        const double time = fmax(a_seconds, b_seconds) * i / 2000;
        gap = fmax(gap, fabs(curve_value(first, fmin(1, time / a_seconds)) -
                             curve_value(second, fmin(1, time / b_seconds))));
    }
    curve_free(first);
    curve_free(second);
    return gap;
}

APP_TEST(a_conversion_states_its_true_error_and_starts_again_from_the_original) {
    static const char *const cases[][4] = {{"easeOutBounce", "form:Bézier", "cubic-bezier(", NULL},
                                           {"easeOutElastic", "form:Spring", "spring(duration=", NULL},
                                           {"ease", "form:Spring", "spring(duration=", "form:Bézier"},
                                           {"gentle", "form:Bézier", "cubic-bezier(", "form:Spring"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *original = cases[i][0];
        edit(d, original);
        if (strcmp(original, "gentle") != 0)
            enter_text(d, "duration-A", "400");
        const double duration = slide_duration_of(&d->app->slide, 'A');
        click(d, "form:Keys");
        assert_near(slide_duration_of(&d->app->slide, 'A'), duration, 0);
        click(d, cases[i][1]);
        assert_true(text_starts_with(card_text(d, 'A'), cases[i][2]));
        const double gap =
            100 * gap_in_time(original, duration, card_text(d, 'A'), slide_duration_of(&d->app->slide, 'A'));
        assert_near(stated_error(d), gap, 0.15 + 0.06 * gap);
        if (!cases[i][3])
            continue;
        assert_true(gap < 5);
        click(d, cases[i][3]);
        assert_string_equal(card_text(d, 'A'), original);
        assert_near(slide_duration_of(&d->app->slide, 'A'), duration, 0);
    }
}

APP_TEST(on_a_full_slide_a_new_motion_replaces_an_unchanged_sample) {
    start_with(d, (const char *[]){"smoothstart2", "t", "easeOutBack", "mix(A, B, w)", "t^2", "t^3", "t^4",
                                   "t^5", NULL});
    key(d, '2', 0);
    slide_set_name(&d->app->slide, 'C', "mine");
    const char *const orders[] = {"ABCEFGHD", "BCEFGHDA", "BCEFGHDA"};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        click(d, "add-motion");
        key(d, KEY_ENTER, 0);
        assert_string_equal(card_order(d), orders[i]);
    }
    assert_true(shows(d, "A slide holds eight motions. Remove one, or add a slide for more."));
    key(d, 'z', WITH_CTRL);
    assert_string_equal(slide_card(&d->app->slide, 'A')->text, "smoothstart2");
    d->app->slide.focus = 'C';
    send(d, (Event){EVENT_PASTE, .text = "t^9"});
    assert_string_equal(card_text(d, 'A'), "t^9");
    assert_string_equal(card_text(d, 'C'), "easeOutBack");
}

APP_TEST(motions_are_added_named_tried_on_a_specimen_moved_and_removed) {
    edit(d, "t");
    pause_at(d, 1);
    click(d, "add-motion");
    type(d, "toast");
    key(d, KEY_ENTER, 0);
    assert_string_equal(slide_card(&d->app->slide, 'B')->name, "toast");
    assert_true(shows(d, "300 ms") && shows(d, "Message sent") && has_control(d, "handle-0"));
    pick(d, "on-B", "Progress");
    assert_true(shows(d, "100%"));
    click(d, "way:Out");
    assert_true(shows(d, "0%") && !shows(d, "100%"));
    click(d, "card-A");
    assert_true(shows(d, "Starred") && !shows(d, "Holiday film"));
    drag(d, "card-B", 0.5, -0.5);
    assert_string_equal(card_order(d), "BA");
    assert_true(shows(d, "Holiday film"));
    move_to(d, rect_centre(place(d, "card-A")));
    click(d, "remove-card:A");
    assert_string_equal(card_order(d), "B");
}

APP_TEST(the_specimen_follows_a_drag_and_a_variation_under_the_pointer) {
    edit(d, "cubic-bezier(0.3, 0.3, 0.7, 0.7)");
    pick(d, "on-A", "Progress");
    pause_at(d, 0.5);
    assert_true(shows(d, "50%"));
    move_to(d, rect_centre(place(d, "variation:Snappier")));
    assert_false(shows(d, "50%"));
    assert_string_equal(card_text(d, 'A'), "cubic-bezier(0.3, 0.3, 0.7, 0.7)");
    press_at(d, on_canvas(d, 0.5, 0.5));
    move_to(d, on_canvas(d, 0.5, 0.8));
    assert_true(shows(d, "80%"));
    release(d);
}

static size_t strokes_of(const Driver *d, char letter, Rect within) {
    const Color wanted = card_color(d, letter);
    const DrawCommands *drawn = drawn_scene(d);
    size_t count = 0;
    for (const DrawCommand *at = drawn->items; at < drawn->items + drawn->count; at++)
        count += at->kind == DRAW_STROKE && memcmp(&at->color, &wanted, 3) == 0 &&
                 rect_contains(within, at->points[0]);
    return count;
}

APP_TEST(the_other_curves_can_be_hidden) {
    key(d, '2', 0);
    assert_true(strokes_of(d, 'B', place(d, "canvas")) > 0);
    pick(d, "others", "Hidden");
    assert_int_equal(strokes_of(d, 'B', place(d, "canvas")), 0);
    assert_true(strokes_of(d, 'A', place(d, "canvas")) > 0);
}

APP_TEST(details_offers_what_a_slide_shows_only_in_a_talk) {
    edit(d, "t^2");
    click(d, "panel");
    assert_true(has_control(d, "panel:The stop") && !has_control(d, "panel:Derivatives"));
    key(d, KEY_ESCAPE, 0);
    key(d, 'l', WITH_CTRL);
    pick(d, "panel", "More like this");
    key(d, KEY_F5, 0);
    assert_true(shows(d, "Snappier"));
}

APP_TEST(shaping_wraps_the_text_and_steps_take_it_apart) {
    edit(d, "flip");
    pick(d, "transform", "Square");
    pick(d, "transform", "Flip");
    assert_string_equal(card_text(d, 'A'), "flip | square | flip");
    pick(d, "panel", "How it feels");
    assert_true(shows(d, "brakes still on") && shows(d, "power1.out"));
    pick(d, "panel", "Step by step");
    const Inspection *inspection = &VIEW(d, EditView)->inspection;
    assert_int_equal(inspection->stages.count, 3);
    assert_near(curve_value(inspection->stages.items[1].curve, 0.25), 0.5625, 0);
    assert_true(shows(d, "1 − (1 − t)² = 2t − t²"));
    pick(d, "transform", "Mirror");
    assert_string_equal(card_text(d, 'A'), "mirror(flip | square | flip)");
    pick(d, "transform", "Mirror");
    assert_string_equal(card_text(d, 'A'), "flip | square | flip");
}

APP_TEST(any_curve_converts_to_keys) {
    const char *const texts[] = {"easeOutElastic", "easeOutBounce", "steps(3)", "sqrt(t)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        edit(d, texts[i]);
        click(d, "form:Keys");
        assert_true(text_starts_with(card_text(d, 'A'), "keys("));
        for (int k = 0; k < 50; k++)
            assert_near(value_of(card_text(d, 'A'), (k + 0.5) / 50), value_of(texts[i], (k + 0.5) / 50),
                        0.002);
    }
    edit(d, "sqrt(t - 0.5)");
    click(d, "form:Keys");
    assert_true(shows(d, "undefined") && strcmp(card_text(d, 'A'), "sqrt(t - 0.5)") == 0);
}

APP_TEST(a_shaky_stroke_becomes_few_keys) {
    edit(d, "t");
    pick(d, "transform", "Draw it");
    press_at(d, on_canvas(d, 0.02, 0.01));
    for (uint64_t i = 2; i <= 99; i++)
        move_to(d,
                on_canvas(d, (double)i / 100, sin(PI * (double)i / 200) + 0.008 * (random_unit(3, i) - 0.5)));
    release(d);
    assert_in_range(VIEW(d, EditView)->inspection.shape.key_count, 2, 5);
    for (int i = 0; i <= 10; i++)
        assert_near(value_of(card_text(d, 'A'), i / 10.0), sin(PI * i / 20), i % 10 ? 0.035 : 0);
}

static Feel feel_now(const Driver *d) {
    return VIEW(d, EditView)->inspection.feel;
}

APP_TEST(variations_go_the_way_that_they_say) {
    const char *const texts[] = {"easeOutBack", "wobbly", "easeOutElastic"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        edit(d, texts[i]);
        const double overshoot = feel_now(d).overshoot, early = value_of(texts[i], 0.02);
        click(d, "variation:Bouncier");
        assert_true(feel_now(d).overshoot > overshoot + 0.01);
        key(d, 'z', WITH_CTRL);
        click(d, "variation:Calmer");
        assert_true(feel_now(d).overshoot < overshoot - 0.01);
        key(d, 'z', WITH_CTRL);
        for (int round = 0; round < 5; round++)
            click(d, "variation:Snappier");
        assert_true(value_of(card_text(d, 'A'), 0.02) > early && strlen(card_text(d, 'A')) < 60);
    }
    edit(d, "spring(duration=0.5, bounce=0.2)");
    click(d, "variation:Bouncier");
    assert_string_equal(card_text(d, 'A'), "spring(duration=0.5, bounce=0.4)"); // three quarters of ζ = 0.8
    // Its slower rate is ω(ζ - √(ζ² - 1)) = 2.5 a second, so it takes seconds, and still should.
    edit(d, "spring(zeta=8, omega=40)");
    click(d, "variation:Bouncier");
    assert_true(feel_now(d).overshoot > 0.01 && slide_duration_of(&d->app->slide, 'A') > 1);
    edit(d, "sin(4pi t)");
    click(d, "variation:Bouncier");
    assert_near(value_of(card_text(d, 'A'), 0.375), -1.25, 1e-12);
    click(d, "variation:Calmer");
    assert_string_equal(card_text(d, 'A'), "sin(4pi t)");
}

TEST(info_gives_the_figures_and_the_words) {
    static const char *const cases[][2] = {
        {"smoothstop2", "stops with the brakes still on"},
        {"smoothstop3", "eases off the brakes"},
        {"smoothstop4", "no jerk either"},
        {"easeOutBack", "10% at t = 0.58"},
        {"smoothstep", "1.5× the mean at t = 0.5"},
        {"easeOutBounce", "0 jumps, 3 kinks"},
        {"smoothstart3", "easeout_cubic"},
        {"easeInOutBack", "back.inOut, off by 0.066"},
        {"easeOutCirc", "infinitely fast"},
        {"'t + 0.01sin(pi t)'", "linear, off by 0.01"},
        {"'t^2*(1-t)'", "t²(1 − t)"},
        {"'t/2*(1-t)'", "t/2·(1 − t)"},
        {"'3*sqrt(t)*(1-t)'", "3·√t·(1 − t)"},
        {"'exp(t)*(1-t)'", "e^t·(1 − t)"},
        {"arch2 --json", "\"turns\": 1"},
        {"'1/(t - 0.5)' --json", "\"undefined\": true"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run run = run_shell("easel info %s", cases[i][0]);
        assert_contains(run.out.bytes, cases[i][1]);
        run_free(&run);
    }
}

APP_TEST(a_cards_own_duration_is_what_edit_plays_and_exports) {
    start_with(d, (const char *[]){"t", "spring(zeta=0.5, omega=10)", NULL});
    key(d, '3', 0);
    enter_text(d, "duration-B", "300");
    key(d, '2', 0);
    enter_text(d, "spring-omega:field", "20");
    key(d, 'c', WITH_CTRL);
    assert_contains(d->clipboard.bytes, "150ms");
    assert_near(d->app->slide.duration, 1.2, 0);
    pick(d, "panel", "Step by step");
    key(d, 'z', WITH_CTRL);
    assert_string_equal(card_text(d, 'B'), "spring(zeta=0.5, omega=10)");
}

APP_TEST(both_scenes_are_tidy_at_any_size) {
    static const int sizes[][2] = {{1024, 640}, {1280, 720}, {1440, 900}, {1920, 1080}, {3840, 2160}};
    const char *texts[] = {"ease",         "car_door", "wobbly",
                           "1/(t-0.5)",    "t +",      "keys(-180 0, 0 1e6, 180 3, loop)",
                           "mix(A, C, w)", "steps(4)", NULL};
    start_with(d, texts);
    slide_set_name(&d->app->slide, 'A', "a name that is far too long to be shown whole");
    slide_set_name(&d->app->slide, 'C', "jump");
    for (size_t variant = 0; variant < 2 * COUNT_OF(sizes); variant++) {
        presenter_set_mode(d->app, variant % 2 ? MODE_PRESENTING : MODE_EDITING);
        resize(d, sizes[variant / 2][0], sizes[variant / 2][1]);
        set_scene(d, "edit");
        for (int i = 0; i < MAX_CARDS; i++) {
            d->app->slide.focus = (char)('A' + i);
            set_setting_at(d, EDIT_PANEL, (double)((variant / 2 + (size_t)i) % PANEL_COUNT));
            set_setting_at(d, EDIT_BELOW, variant < 4 ? 0 : i % (BELOW_JERK + 1));
            set_setting_at(d, EDIT_JERK, i % 2);
            pause_at(d, 0.4);
            assert_tidy(d);
        }
        set_scene(d, "preview");
        for (int specimen = 0; specimen < SPECIMEN_COUNT; specimen++) {
            set_setting_at(d, 0, specimen);
            pause_at(d, 0.15);
            assert_tidy(d);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(each_kind_of_handle_rewrites_only_its_own_numbers),
        app_unit_test(shift_locks_ctrl_snaps_arrows_nudge_and_a_near_click_takes),
        app_unit_test(keys_are_added_selected_moved_and_deleted),
        app_unit_test(tangents_are_smooth_broken_linear_stepped_or_weighted),
        app_unit_test(the_keyboard_alone_moves_handles),
        app_unit_test(the_view_zooms_pans_and_fits_even_a_flat_curve),
        app_unit_test(every_number_has_a_slider_and_a_field),
        app_unit_test(a_spring_opens_on_duration_and_bounce_with_the_other_pairs_linked),
        app_unit_test(the_first_starts_curve_has_the_handles_of_the_bezier_that_it_is),
        app_unit_test(every_curve_can_be_grabbed),
        app_unit_test(every_curve_of_the_catalogue_has_handles),
        app_unit_test(a_bezier_follows_a_drag_of_its_line),
        app_unit_test(a_conversion_states_its_true_error_and_starts_again_from_the_original),
        app_unit_test(on_a_full_slide_a_new_motion_replaces_an_unchanged_sample),
        app_unit_test(motions_are_added_named_tried_on_a_specimen_moved_and_removed),
        app_unit_test(the_specimen_follows_a_drag_and_a_variation_under_the_pointer),
        app_unit_test(the_other_curves_can_be_hidden),
        app_unit_test(details_offers_what_a_slide_shows_only_in_a_talk),
        app_unit_test(shaping_wraps_the_text_and_steps_take_it_apart),
        app_unit_test(any_curve_converts_to_keys),
        app_unit_test(a_shaky_stroke_becomes_few_keys),
        app_unit_test(variations_go_the_way_that_they_say),
        cmocka_unit_test(info_gives_the_figures_and_the_words),
        app_unit_test(a_cards_own_duration_is_what_edit_plays_and_exports),
        app_unit_test(both_scenes_are_tidy_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
