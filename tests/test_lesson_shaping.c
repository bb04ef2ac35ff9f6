// What the shaping lesson says is what its slides do, and the parts of scenes that it needs.
#include "support/lesson_slide.h"

static void read_slide(Driver *d, const char *title) {
    read_lesson_slide(d, "shaping", title);
}

static void assert_said(const char *words) {
    assert_lesson_says("shaping", words);
}

APP_TEST(the_formulas_are_the_curves_beside_them) {
    const double t = 0.3, s = 1 - t;
    read_slide(d, "Flip, square, flip");
    assert_near(graphed_value(d, 'C', t), 1 - s * s, 1e-12);
    assert_true(shows(d, "t =") && !shows(d, " ms"));
    read_slide(d, "That is smoothstep");
    assert_near(graphed_value(d, 'A', t), s * t * t + t * (1 - s * s), 1e-12);
    assert_true(shows(d, "t =") && !shows(d, " ms"));
    read_slide(d, "Lean the arch");
    assert_near(graphed_value(d, 'B', 2.0 / 3), 1, 1e-12);
    assert_near(graphed_value(d, 'C', 0.5), 1, 1e-12);
    read_slide(d, "What the fake saves");
    assert_said("t*t * (0.8f + 0.2f*t)");
    assert_near(graphed_value(d, 'A', t), t * t * (0.8 + 0.2 * t), 1e-12);
    assert_said("under 8 pixels in a move of 1,000");
    assert_true(shows(d, "powf") && shows(d, "pow, batched") && shows(d, "0.0076"));
    read_slide(d, "Mix two curves");
    drag(d, "mix-pad", 0.5, 0.5);
    assert_true(shows(d, "= linear"));
    read_slide(d, "Map any range through a curve");
    pause_at(d, 0.5);
    assert_true(shows(d, "10.5") && shows(d, "× 0.875"));
}

APP_TEST(jerk_is_infinite_only_at_a_stop_that_is_still_braking) {
    read_slide(d, "Brake as a good driver does");
    assert_true(shows(d, "∞") && !shows(d, "-∞"));
    assert_true(attempt_passes(d, "smoothstop4"));
    assert_false(shows(d, "∞"));
    // It ends at speed 2 and acceleration 2, and both drop to 0.
    assert_false(attempt_passes(d, "t^2"));
    pause_at(d, 1);
    assert_true(shows(d, "-∞"));
    set_number(d, "stop", 0);
    run_for(d, 0.1, 10);
    assert_false(shows(d, "∞"));
}

static const DrawCommand *round_of_mixes(const Driver *d, char letter, size_t count) {
    const DrawCommands *drawn = drawn_scene(d);
    const Color color = card_color(d, letter);
    for (const DrawCommand *command = drawn->items; command < drawn->items + drawn->count; command++)
        if (command->kind == DRAW_STROKE && command->count == count &&
            memcmp(&command->color, &color, sizeof color) == 0)
            return command;
    fail_msg("no line of %zu points has the colour of %c", count, letter);
    return NULL;
}

// In the curve's own units. The last round's line is the tangent, and its point at `weight` is on the curve.
static Vec2 mixed_point(const Driver *d, double weight, Vec2 first_handle, Vec2 second_handle) {
    const Vec2 *three = round_of_mixes(d, 'B', 3)->points, *two = round_of_mixes(d, 'C', 2)->points;
    const Vec2 point = vec2_lerp(two[0], two[1], weight), from = vec2_scale(first_handle, weight),
               to = vec2_lerp(second_handle, (Vec2){1, 1}, weight);
    return (Vec2){lerp(from.x, to.x, inverse_lerp(three[0].x, three[2].x, point.x)),
                  lerp(from.y, to.y, inverse_lerp(three[0].y, three[2].y, point.y))};
}

APP_TEST(the_nested_mixes_end_on_the_curve) {
    const double u = 0.25, first = 3 * u * (1 - u) * (1 - u), second = 3 * u * u * (1 - u), cube = u * u * u;
    read_slide(d, "A Bézier is mixes of mixes");
    pause_at(d, u);
    Vec2 point = mixed_point(d, u, (Vec2){1.0 / 3, 0.9}, (Vec2){2.0 / 3, 0.1});
    assert_near(point.x, u, 1e-6);
    assert_near(point.y, 0.9 * first + 0.1 * second + cube, 1e-6);
    enter_text(d, "text-A", "cubic-bezier(0.8, 0.1, 0.6, 0.9)");
    pause_at(d, 0.8 * first + 0.6 * second + cube);
    point = mixed_point(d, u, (Vec2){0.8, 0.1}, (Vec2){0.6, 0.9});
    assert_near(point.y, 0.1 * first + 0.9 * second + cube, 1e-6);
}

APP_TEST(naming_the_target_is_no_answer) {
    read_slide(d, "Let the weight move");
    assert_false(attempt_passes(d, "smoothstep"));
    read_slide(d, "Fold an overshoot into a bounce");
    assert_false(attempt_passes(d, "wobbly | bounce_top"));
    assert_true(attempt_passes(d, "1 - abs(1 - wobbly)"));
    assert_mistakes_are_named(d, "shaping");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_formulas_are_the_curves_beside_them),
        app_unit_test(jerk_is_infinite_only_at_a_stop_that_is_still_braking),
        app_unit_test(the_nested_mixes_end_on_the_curve),
        app_unit_test(naming_the_target_is_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
