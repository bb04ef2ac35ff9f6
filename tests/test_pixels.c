// The five previews, found in the rendered picture where the curves' formulas say that they are; and
// text, where it moves and where it is huge.
#include "render/offscreen.h"
#include "support/driver.h"
#include "widgets/previews.h"

#include <stdlib.h>
#include <string.h>

// The curves are t² and 1.25t, so the scale runs from 0 to 1.25.
#define TOP 1.25
static const char *const CURVES[] = {"t^2", "1.25t", NULL};

static Picture take_picture(const Driver *d) {
    Error error = {0};
    Picture picture = {0};
    Offscreen *offscreen = offscreen_open(d->fonts, &error);
    if (!offscreen || !offscreen_draw(offscreen, &d->app->ui.draw, &picture, &error))
        fail_msg("%s", error.message);
    offscreen_close(offscreen);
    return picture;
}

static Color pixel(const Picture *picture, Vec2 at) {
    if (!picture->pixels)
        return (Color){0};
    const uint8_t *bytes = picture->pixels + 3 * ((ptrdiff_t)at.y * picture->width + (ptrdiff_t)at.x);
    return (Color){bytes[0], bytes[1], bytes[2], 255};
}

static bool is_color(Color a, Color b) {
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) <= 3;
}

// The middle of the largest patch of exactly that colour in `area`: the mean of the pixels that have nothing
// else within `reach`, which leaves out thin lines.
static Vec2 find_patch(const Picture *picture, Rect area, Color color, double reach) {
    Vec2 sum = {0, 0};
    int count = 0;
    for (int y = (int)area.y; y < rect_bottom(area); y++) {
        for (int x = (int)area.x; x < rect_right(area); x++) {
            const Vec2 at = {x + 0.5, y + 0.5},
                       around[] = {{0, 0}, {reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}};
            bool is_inside = true;
            for (size_t i = 0; i < COUNT_OF(around); i++)
                is_inside &= is_color(pixel(picture, vec2_add(at, around[i])), color);
            sum = is_inside ? vec2_add(sum, at) : sum;
            count += is_inside;
        }
    }
    return vec2_scale(sum, 1.0 / count);
}

static Rect in_pixels(const Driver *d, const char *kind, char letter, double inset) {
    const Rect rect = rect_inset(place(d, ui_format(&d->app->ui, "%s-%c", kind, letter)), inset, inset);
    return (Rect){rect.x * d->density, rect.y * d->density, rect.w * d->density, rect.h * d->density};
}

static void check_moving_parts(const Driver *d, const Picture *picture, char letter, double t, double value) {
    const Color color = d->app->ui.theme->curves[letter - 'A'];
    const double reach = 3 * d->density, margin = -8 * d->density;

    const Rect graph = in_pixels(d, "graph", letter, CHART_REACH);
    const Vec2 dot = find_patch(picture, rect_inset(graph, 0, margin), color, reach);
    assert_near(vec2_distance(dot, rect_at(graph, t, 1 - value / TOP)), 0, 2 * d->density);

    const Rect slider = in_pixels(d, "slider", letter, CHART_REACH);
    assert_near(find_patch(picture, rect_inset(slider, 0, margin), color, reach).y,
                rect_at(slider, 0, 1 - value / TOP).y, 1);

    const Rect lane = in_pixels(d, "lane", letter, 0);
    assert_near(find_patch(picture, lane, color, 2 * reach).x, rect_at(lane, value / TOP, 0).x, 0.5);

    // Outwards from the middle of the ring: two lines, at 0.66 of the value's radius and at all of it.
    const Rect ring = in_pixels(d, "ring", letter, 0);
    const double radius = (ring.w / 2 - d->density) * value / TOP;
    const Color panel = d->app->ui.theme->panel;
    const Vec2 centre = rect_centre(ring);
    assert_true(is_color(pixel(picture, (Vec2){centre.x + radius, centre.y}), color));
    assert_false(is_color(pixel(picture, (Vec2){centre.x, centre.y - 0.66 * radius}), panel));
    assert_true(is_color(pixel(picture, (Vec2){centre.x + 0.4 * radius, centre.y}), panel));
    assert_true(is_color(pixel(picture, (Vec2){centre.x + radius + 4 * d->density, centre.y}), panel));
}

static double lightness(Color color) {
    const double luminance = color_luminance(color);
    return luminance > 0.008856 ? 116 * cbrt(luminance) - 16 : 903.3 * luminance;
}

static void check_fade(const Driver *d, const Picture *picture, char letter, double value) {
    const Color well = {0x0e, 0x11, 0x16, 255}, full = DARK_THEME.curves[letter - 'A'];
    const Color seen = pixel(picture, rect_centre(in_pixels(d, "fade", letter, 0)));
    assert_true(is_color(pixel(picture, rect_at(in_pixels(d, "fade", letter, 2), 0.5, 0)), well));
    if (setting(d, "even-fade") != 0)
        assert_near(inverse_lerp(lightness(well), lightness(full), lightness(seen)), value, 0.01);
    else
        assert_near(inverse_lerp(color_luminance(well), color_luminance(full), color_luminance(seen)), value,
                    0.01);
}

static void check_previews(Driver *d, double t) {
    pause_at(d, t);
    const Picture picture = take_picture(d);
    const double values[] = {t * t, TOP * t};
    for (int i = 0; i < 2; i++) {
        check_moving_parts(d, &picture, (char)('A' + i), t, values[i]);
        check_fade(d, &picture, (char)('A' + i), values[i]);
    }
    free(picture.pixels);
}

APP_TEST(previews_show_the_value) {
    start_with(d, CURVES);
    check_previews(d, 0.55);
    click(d, "show");
    click(d, "show:Even fade");
    key(d, KEY_ESCAPE, 0);
    check_previews(d, 0.7);
}

APP_TEST(previews_show_the_value_in_the_light_theme_at_double_density) {
    start_with(d, CURVES);
    key(d, 't', 0);
    d->density = 2;
    resize(d, 2560, 1600);
    check_previews(d, 0.62);
}

// How much of the lane is the ball, weighted by place: its centre to a fraction of a pixel.
static double ball_centre(const Driver *d) {
    const Picture picture = take_picture(d);
    const Rect lane = in_pixels(d, "lane", 'A', 0);
    double weight = 0, moment = 0;
    for (int x = (int)lane.x; x < rect_right(lane); x++) {
        const double blue = pixel(&picture, (Vec2){x, rect_centre(lane).y - 7}).b - DARK_THEME.panel.b;
        weight += fabs(x - rect_centre(lane).x) < 40 ? blue : 0;
        moment += fabs(x - rect_centre(lane).x) < 40 ? blue * x : 0;
    }
    free(picture.pixels);
    return moment / weight;
}

APP_TEST(the_ball_moves_by_less_than_a_pixel) {
    start_with(d, (const char *[]){"t", NULL});
    pause_at(d, 0.5);
    const double before = ball_centre(d);
    pause_at(d, 0.5 + 0.25 / place(d, "lane-A").w);
    assert_near(ball_centre(d) - before, 0.25, 0.05);
}

typedef struct {
    double amount, height; // in pixels of full ink, and of its centre
} Ink;

// Of white text on black, which is moved down by `shift` from a baseline at `y`.
static Ink ink_of(const Driver *d, const char *text, double size, double y, double shift) {
    DrawList *list = &d->app->ui.draw;
    draw_begin(list, (int)(size * (double)strlen(text)), (int)(2 * size), 1, (Color){0, 0, 0, 255});
    draw_move(list, (Vec2){0, shift}, 1);
    draw_text(list, (Rect){0, y, 0, size}, FONT_BOLD, DIRECTION_OF_TEXT, text, strlen(text),
              (Color){255, 255, 255, 255});
    const Picture picture = take_picture(d);
    Ink ink = {0};
    for (int row = 0; row < picture.height; row++) {
        for (int column = 0; column < picture.width; column++) {
            const double share = pixel(&picture, (Vec2){column, row}).g / 255.0;
            ink = (Ink){ink.amount + share, ink.height + share * row};
        }
    }
    free(picture.pixels);
    return (Ink){ink.amount, ink.height / ink.amount};
}

APP_TEST(still_text_keeps_to_pixel_rows_and_moving_text_glides) {
    const Ink resting = ink_of(d, "Sent", 13, 16, 0);
    assert_near(ink_of(d, "Sent", 13, 16.4, 0).height, resting.height, 0);
    for (int step = -3; step <= 3; step++) {
        const Ink moved = ink_of(d, "Sent", 13, 16.4, 0.3 * step);
        assert_near(moved.height - resting.height, 0.3 * step, 0.125);
        assert_near(moved.amount / resting.amount, 1, 0.01);
    }
}

// A title in the largest picture is this big, and these letters are more than the first atlas holds.
APP_TEST(huge_text_is_whole) {
    const char *text = "ABCDGHMNOQ";
    assert_near(ink_of(d, text, 800, 900, 0).amount / ink_of(d, text, 200, 250, 0).amount, 16, 0.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(previews_show_the_value),
        app_unit_test(previews_show_the_value_in_the_light_theme_at_double_density),
        app_unit_test(the_ball_moves_by_less_than_a_pixel),
        app_unit_test(still_text_keeps_to_pixel_rows_and_moving_text_glides),
        app_unit_test(huge_text_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
