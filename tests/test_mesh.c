// Boxes and strokes as they are rendered, against their geometry. The mesh cuts them up in several ways.
#include "base/maths.h"
#include "render/offscreen.h"
#include "support/driver.h"
#include "widgets/chart.h"

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 240 };

static double between(uint64_t seed, uint64_t draw, double low, double high) {
    return lerp(low, high, random_unit(seed, draw));
}

// How much of the pixel at `at` a shape covers, by the distance from its middle to the edge.
static double box_coverage(const DrawCommand *box, Vec2 at) {
    const Rect core = rect_inset(box->box, box->radius, box->radius);
    const double x = fmax(core.x - at.x, at.x - rect_right(core)),
                 y = fmax(core.y - at.y, at.y - rect_bottom(core));
    const double inside = box->radius - (x > 0 && y > 0 ? hypot(x, y) : fmax(x, y));
    return clamp(inside + 0.5, 0, 1) - (box->thickness > 0 ? clamp(inside - box->thickness + 0.5, 0, 1) : 0);
}

static double stroke_coverage(const DrawCommand *stroke, Vec2 at) {
    double nearest = INFINITY;
    for (size_t i = 1; i < stroke->count; i++) {
        const Vec2 from = stroke->points[i - 1], way = vec2_subtract(stroke->points[i], from);
        const double share = clamp(vec2_dot(vec2_subtract(at, from), way) / vec2_dot(way, way), 0, 1);
        nearest = fmin(nearest, vec2_distance(at, vec2_add(from, vec2_scale(way, share))));
    }
    return clamp(stroke->thickness / 2 + 0.5 - nearest, 0, 1);
}

// In 255ths, for a list of one white shape on black.
static double greatest_error(Offscreen *offscreen, const DrawList *list) {
    const DrawCommand *shape = &list->layers[LAYER_BASE].items[0];
    Picture picture = {0};
    Error error = {0};
    if (!offscreen_draw(offscreen, list, &picture, &error))
        fail_msg("%s", error.message);
    double greatest = 0;
    for (ptrdiff_t y = 0; y < HEIGHT; y++) {
        for (ptrdiff_t x = 0; x < WIDTH; x++) {
            const Vec2 at = {(double)x + 0.5, (double)y + 0.5};
            const double covered = (shape->kind == DRAW_BOX ? box_coverage : stroke_coverage)(shape, at);
            greatest = fmax(greatest, fabs(covered * shape->color.a - picture.pixels[3 * (y * WIDTH + x)]));
        }
    }
    free(picture.pixels);
    return greatest;
}

static void draw_random_box(DrawList *list, uint64_t seed) {
    const Color white = {255, 255, 255, seed / 4 % 2 ? 255 : 140};
    const Rect rect = {between(seed, 0, -20, 100), between(seed, 1, -20, 80), between(seed, 2, 30, 260),
                       between(seed, 3, 30, 200)};
    const double radius = seed % 5 == 0 ? 0 : between(seed, 4, 0, fmin(rect.w, rect.h) / 2);
    if (seed % 4 == 0)
        draw_box(list, rect, radius, white);
    else if (seed % 4 == 1)
        draw_panel(list, rect, radius, white);
    else if (seed % 4 == 2)
        draw_outline(list, rect, radius, between(seed, 5, 1, 14), white);
    else if (seed % 3 == 0)
        draw_ring(list, rect_centre(rect), between(seed, 5, 10, 100), between(seed, 6, 1, 12), white);
    else // it reaches past every corner, or only past some
        draw_ring(list, rect_centre(rect), 200, between(seed, 5, 30, 330), white);
}

APP_TEST(boxes_outlines_and_rings_cover_what_their_geometry_does) {
    Offscreen *offscreen = offscreen_open(d->fonts, NULL);
    assert_non_null(offscreen);
    DrawList list = {0};
    for (uint64_t seed = 0; seed < 160; seed++) {
        draw_begin(&list, WIDTH, HEIGHT, 1, (Color){0, 0, 0, 255});
        draw_random_box(&list, seed);
        const double error = greatest_error(offscreen, &list);
        if (error > 2)
            fail_msg("shape %d is off by %.0f", (int)seed, error);
    }
    draw_free(&list);
    offscreen_close(offscreen);
}

// A tenth of a pixel, and a little for the rasteriser's own rounding.
APP_TEST(a_stroke_keeps_to_its_points_with_far_fewer_triangles) {
    enum { COUNT = 400 };
    Offscreen *offscreen = offscreen_open(d->fonts, NULL);
    assert_non_null(offscreen);
    DrawList list = {0};
    Mesh mesh = {0};
    for (int shape = 0; shape < 3; shape++) {
        Vec2 points[COUNT];
        for (int i = 0; i < COUNT; i++) {
            const double t = i / (COUNT - 1.0);
            // A wave, a spiral, and a line that doubles back along itself.
            points[i] = shape == 0   ? (Vec2){10 + 300 * t, 120 + 90 * sin(9 * t)}
                        : shape == 1 ? vec2_add((Vec2){160, 120}, vec2_turn((Vec2){20 + 90 * t, 0}, 11 * t))
                                     : (Vec2){20 + 280 * sin(2.4 * t), 100.5};
        }
        draw_begin(&list, WIDTH, HEIGHT, 1, (Color){0, 0, 0, 255});
        draw_stroke(&list, points, COUNT, 2, (Color){255, 255, 255, 255});
        // Where it doubles back, its soft edge is blended twice.
        assert_true(greatest_error(offscreen, &list) < (shape == 2 ? 0.3 : 0.11) * 255);
        mesh_build(&mesh, &list, &(Atlas){0});
        assert_true(mesh.indices.count / 3 < COUNT);
    }
    mesh_free(&mesh);
    draw_free(&list);
    offscreen_close(offscreen);
}

APP_TEST(a_dense_outline_is_thinned_but_keeps_its_spike_and_its_jump) {
    enum { COUNT = 40001 };
    static OutlinePoint points[COUNT];
    for (int i = 0; i < COUNT; i++)
        points[i] =
            (OutlinePoint){i / (COUNT - 1.0), (i < 30000 ? 0.2 : 0.6) + 0.05 * (i % 2) + 0.7 * (i == 10010),
                           i == 30000 ? LINK_JUMP : LINK_LINE};
    Ui *ui = &d->app->ui;
    const Color white = {255, 255, 255, 255};
    draw_begin(&ui->draw, WIDTH, HEIGHT, 1, white);
    chart_draw_outline(ui, &(Chart){{0, 0, 200, 100}, {0, 1}}, &(Outline){{points, COUNT}},
                       (Pen){white, white, .split = 1, .thickness = 2});
    const DrawCommands *layer = &ui->draw.layers[LAYER_BASE];
    size_t drawn = 0, jumps = 0;
    double top = INFINITY;
    for (const DrawCommand *command = layer->items; command < layer->items + layer->count; command++) {
        jumps += command->dash > 0 && fabs(command->points[0].x - 150) < 0.1;
        for (size_t i = 0; command->kind == DRAW_STROKE && i < command->count; i++, drawn++)
            top = fmin(top, command->points[i].y);
    }
    assert_true(jumps == 1 && drawn < COUNT / 20);
    assert_near(top, 10, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(boxes_outlines_and_rings_cover_what_their_geometry_does),
        app_unit_test(a_stroke_keeps_to_its_points_with_far_fewer_triangles),
        app_unit_test(a_dense_outline_is_thinned_but_keeps_its_spike_and_its_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
