// Every kind of draw command, rendered in white on black and compared with its geometry. Text is compared
// with what HarfBuzz reads from the font's file.
#include "host/sdl/fonts.h"
#include "render/offscreen.h"
#include "support/check.h"
#include "support/program.h"
#include "ui/swarm.h"

#include <hb.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 800, HEIGHT = 200, TEXT_SIZE = 80 };
static const Color WHITE = {255, 255, 255, 255}, BLACK = {0, 0, 0, 255};

static Fonts *fonts;
static Offscreen *offscreen;
static DrawList list;

static int open_renderer(void **state __attribute__((unused))) {
    Error error;
    fonts = fonts_open(&error);
    offscreen = fonts ? offscreen_open(fonts, &error) : NULL;
    if (!offscreen)
        print_error("%s\n", error.message);
    return offscreen ? 0 : -1;
}

static int close_renderer(void **state __attribute__((unused))) {
    draw_free(&list);
    offscreen_close(offscreen);
    fonts_close(fonts);
    return 0;
}

static DrawList *blank(void) {
    draw_begin(&list, WIDTH, HEIGHT, 1, BLACK);
    return &list;
}

typedef struct {
    double area; // in pixels of full white
    Vec2 centre;
    Rect bounds; // of the pixels that are over a quarter lit
} Ink;

static Ink rendered(void) {
    Error error;
    Picture picture = {0};
    if (!offscreen_draw(offscreen, &list, &picture, &error))
        fail_msg("%s", error.message);
    Ink ink = {0};
    Vec2 low = {WIDTH, HEIGHT}, high = {0, 0};
    for (int y = 0; picture.pixels && y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double share = picture.pixels[3 * (y * WIDTH + x) + 1] / 255.0;
            ink.area += share;
            ink.centre = vec2_add(ink.centre, vec2_scale((Vec2){x + 0.5, y + 0.5}, share));
            if (share > 0.25) {
                low = (Vec2){fmin(low.x, x), fmin(low.y, y)};
                high = (Vec2){fmax(high.x, x + 1), fmax(high.y, y + 1)};
            }
        }
    }
    free(picture.pixels);
    ink.centre = vec2_scale(ink.centre, 1 / ink.area);
    ink.bounds = (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    return ink;
}

#define assert_ink(wanted_area, centre_x, centre_y)                                                          \
    do {                                                                                                     \
        const Ink got = rendered();                                                                          \
        assert_near(got.area / (wanted_area), 1, 0.015);                                                     \
        assert_near(got.centre.x, centre_x, 0.25);                                                           \
        assert_near(got.centre.y, centre_y, 0.25);                                                           \
    } while (0)

static double rounded_area(double width, double height, double radius) {
    return width * height - (4 - PI) * radius * radius;
}

TEST(boxes_are_filled) {
    draw_panel(blank(), (Rect){20, 30, 100, 60}, 0, WHITE);
    assert_ink(100 * 60, 70, 60);
    draw_box(blank(), (Rect){20.5, 30.5, 100, 60}, 25, WHITE);
    assert_ink(rounded_area(100, 60, 25), 70.5, 60.5);
    draw_box(blank(), (Rect){10, 10, 700, 180}, 80, WHITE);
    assert_ink(rounded_area(700, 180, 80), 360, 100);
    draw_circle(blank(), (Vec2){100.3, 90.7}, 12, WHITE);
    assert_ink(PI * 12 * 12, 100.3, 90.7);
    draw_rule(blank(), (Vec2){10.5, 50.5}, (Vec2){209.5, 50.5}, WHITE);
    assert_ink(200, 110, 50.5);
}

TEST(outlines_and_rings_are_hollow) {
    draw_outline(blank(), (Rect){20, 30, 300, 120}, 20, 4, WHITE);
    assert_ink(rounded_area(300, 120, 20) - rounded_area(292, 112, 16), 170, 90);
    draw_ring(blank(), (Vec2){100, 90}, 50, 6, WHITE);
    assert_ink(TAU * 50 * 6, 100, 90);
}

// Round caps add one disc to a line's area.
TEST(lines_have_their_length_and_thickness) {
    draw_line(blank(), (Vec2){20, 20}, (Vec2){180, 140}, 10, WHITE);
    assert_ink(200 * 10 + PI * 5 * 5, 100, 80);
    draw_line(blank(), (Vec2){20, 50}, (Vec2){420, 90}, 1.5, WHITE);
    assert_ink(hypot(400, 40) * 1.5, 220, 70);
}

TEST(a_polyline_follows_all_its_points) {
    enum { POINTS = 65 };
    Vec2 arch[POINTS];
    for (int i = 0; i < POINTS; i++)
        arch[i] = (Vec2){200 + 150 * cos(PI * i / (POINTS - 1)), 180 - 150 * sin(PI * i / (POINTS - 1))};
    draw_stroke(blank(), arch, POINTS, 2, WHITE);
    const double band = PI * 150 * 2, caps = PI;
    assert_ink(band + caps, 200, 180 - 2 * 150 / PI * band / (band + caps));
    // A corner this sharp is not mitred.
    draw_stroke(blank(), (Vec2[]){{20, 20}, {320, 100}, {20, 180}}, 3, 2, WHITE);
    const Ink hairpin = rendered();
    assert_near(hairpin.area / (2 * hypot(300, 80) * 2), 1, 0.015);
    assert_near(rect_right(hairpin.bounds), 321, 1);
}

// Dashes and gaps are 4 long, and a dash has round ends.
TEST(dashes_cover_half_of_their_line) {
    draw_dashes(blank(), (Vec2){20, 50}, (Vec2){780, 50}, 2, WHITE);
    const Ink ink = rendered();
    assert_near(ink.area / (760.0 / 8 * rounded_area(4, 2, 1)), 1, 0.03);
    assert_near(ink.bounds.w, 760, 5);
}

TEST(thousands_of_dashed_lines_become_plain_ones_with_as_much_ink) {
    enum { LINES = 5000 };
    draw_dashes(blank(), (Vec2){20, 50}, (Vec2){780, 50}, 2, WHITE);
    for (int i = 1; i < LINES; i++)
        draw_dashes(&list, (Vec2){20, 150}, (Vec2){780, 150}, 2, BLACK);
    Mesh mesh = {0};
    mesh_build(&mesh, &list, &(Atlas){0});
    assert_int_equal(mesh.vertices.count, 4 * LINES);
    mesh_free(&mesh);
    assert_near(rendered().area / 760, 1, 0.02);
}

TEST(polygons_are_filled_whichever_way_they_wind) {
    draw_polygon(blank(), (Vec2[]){{20, 20}, {200, 50}, {80, 170}}, 3, WHITE);
    assert_ink((180.0 * 150 - 60 * 30) / 2, 100, 80);
    for (int way = -1; way <= 1; way += 2) {
        Vec2 hexagon[6];
        for (int i = 0; i < 6; i++)
            hexagon[i] = (Vec2){300 + 70 * cos(way * i * TAU / 6), 100 + 70 * sin(way * i * TAU / 6)};
        draw_polygon(blank(), hexagon, 6, WHITE);
        assert_ink(1.5 * sqrt(3) * 70 * 70, 300, 100);
    }
    draw_arrow(blank(), (Vec2){200, 100}, (Vec2){1, 0}, 60, WHITE);
    assert_ink(60 * 36, 160, 100);
}

TEST(clips_opacity_transforms_and_layers_apply) {
    draw_clip(blank(), (Rect){100, 0, 200, 200});
    draw_circle(&list, (Vec2){100, 100}, 60, WHITE);
    assert_ink(PI * 60 * 60 / 2, 100 + 4 * 60 / (3 * PI), 100);
    draw_opacity(blank(), 0.4);
    draw_transform(&list, (Vec2){50, 20}, 2);
    draw_box(&list, (Rect){10, 10, 40, 30}, 0, WHITE);
    assert_ink(0.4 * 80 * 60, 110, 70);
    const DrawState base = draw_layer(blank(), LAYER_POPUP);
    draw_panel(&list, (Rect){0, 0, 100, 100}, 0, BLACK);
    list.state = base;
    draw_panel(&list, (Rect){0, 0, 160, 100}, 0, WHITE);
    assert_ink(60 * 100, 130, 50);
}

// Eight dots in a column, on t² at t = 0.5: a quarter of the way from x = 100 to x = 500.
TEST(a_swarm_is_drawn_by_the_processor_and_by_a_shader) {
    enum { COUNT = 8, RADIUS = 6 };
    Particle particles[COUNT + QUAD] = {0};
    for (int i = 0; i < COUNT; i++)
        particles[i].place[0][1] = particles[i].place[1][1] = (int16_t)(SWARM_UNIT * (2 * i - 7) / 8);
    Curve *curve = must_compile("t^2");
    CurveBatch *batch = batch_prepare(curve);
    SwarmReport report = {0};
    Swarm swarm = {
        .particles = particles,
        .count = COUNT,
        .particles_revision = 1,
        .streams = {{.count = COUNT, .batch = batch, .end = 1, .color = WHITE}},
        .stream_count = 1,
        .flight = {.to = 1, .from_centre = {100, 100}, .to_centre = {500, 100}, .size = 80, .time = 0.5F},
        .dot_radius = RADIUS,
        .dot_opacity = 1,
        .background = BLACK,
        .shader_revision = 1,
        .report = &report};
    const char *const shaders[] = {NULL, "float eased(int stream, float t) { return t * t; }"};
    for (size_t i = 0; i < COUNT_OF(shaders); i++) {
        swarm.shader = shaders[i];
        draw_swarm(blank(), (Rect){0, 0, WIDTH, HEIGHT}, &swarm);
        const Ink ink = rendered();
        assert_near(ink.area / (COUNT * PI * RADIUS * RADIUS), 1, 0.05);
        assert_near(vec2_distance(ink.centre, (Vec2){200, 100}), 0, 0.5);
        assert_near(ink.bounds.h, 2 * (70 + RADIUS), 2);
    }
    assert_int_equal(report.refused_shader, 0);
    batch_free(batch);
    curve_free(curve);
}

static const char *const FONT_ROLES[FONT_COUNT] = {"regular", "bold",        "mono",
                                                   "italic",  "bold-italic", "maths"};

typedef struct {
    double advance; // of the line
    Rect last_ink;  // of its last glyph, from the start of the baseline
} Typeset;

// In pixels at TEXT_SIZE, from the file that the build embeds.
static Typeset typeset(Font role, const char *text, bool kerns) {
    Run path = run_shell("sh .make/fonts.sh %s | tr -d '\\n'", FONT_ROLES[role]);
    hb_blob_t *blob = hb_blob_create_from_file(text_of(&path.out));
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, &(hb_feature_t){HB_TAG('k', 'e', 'r', 'n'), kerns, 0, (unsigned)-1}, 1);
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    const double unit = (double)TEXT_SIZE / hb_face_get_upem(face);
    Typeset line = {0};
    for (unsigned i = 0; i < count; i++) {
        hb_glyph_extents_t ink = {0};
        hb_font_get_glyph_extents(font, glyphs[i].codepoint, &ink);
        line.last_ink = (Rect){line.advance + unit * ink.x_bearing, -unit * ink.y_bearing, unit * ink.width,
                               -unit * ink.height};
        line.advance += unit * places[i].x_advance;
    }
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    run_free(&path);
    return line;
}

static const Vec2 PEN = {20, 140};

static Ink rendered_text(Font font, const char *text) {
    draw_text(blank(), (Rect){PEN.x, PEN.y, 0, TEXT_SIZE}, font, DIRECTION_OF_TEXT, text, strlen(text),
              WHITE);
    return rendered();
}

// A vertical bar is a rectangle in any upright font.
TEST(a_glyph_fills_its_outline) {
    for (Font font = 0; font < FONT_ITALIC; font++) {
        const Rect bar = typeset(font, "|", true).last_ink;
        const Ink ink = rendered_text(font, "|");
        assert_near(ink.area / (bar.w * bar.h), 1, 0.05);
        assert_near(vec2_distance(ink.centre, vec2_add(PEN, rect_centre(bar))), 0, 1);
    }
}

// The combining accent sends the second line through the shaper.
TEST(text_is_drawn_kerned) {
    const char *const lines[] = {"AVAVAToYoH", "x\xcc\x81 AVAVAToYoH"};
    for (Font font = FONT_REGULAR; font <= FONT_BOLD; font++) {
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            const Typeset kerned = typeset(font, lines[i], true);
            assert_true(typeset(font, lines[i], false).advance - kerned.advance > 10);
            assert_near(rect_right(rendered_text(font, lines[i]).bounds), PEN.x + rect_right(kerned.last_ink),
                        1.5);
        }
    }
}

TEST(text_is_measured_kerned) {
    const TextMeasurer measurer = fonts_measurer(fonts);
    const char *const pairs[] = {"AV", "To", "r.", "HH"};
    for (Font font = 0; font < FONT_COUNT; font++) {
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            const uint32_t first = (uint32_t)pairs[i][0], second = (uint32_t)pairs[i][1];
            const double ems =
                measurer.advance(fonts, font, 0, first) + measurer.advance(fonts, font, first, second);
            assert_near(ems, typeset(font, pairs[i], true).advance / TEXT_SIZE, 0.004);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_are_filled),
        cmocka_unit_test(outlines_and_rings_are_hollow),
        cmocka_unit_test(lines_have_their_length_and_thickness),
        cmocka_unit_test(a_polyline_follows_all_its_points),
        cmocka_unit_test(dashes_cover_half_of_their_line),
        cmocka_unit_test(thousands_of_dashed_lines_become_plain_ones_with_as_much_ink),
        cmocka_unit_test(polygons_are_filled_whichever_way_they_wind),
        cmocka_unit_test(clips_opacity_transforms_and_layers_apply),
        cmocka_unit_test(a_swarm_is_drawn_by_the_processor_and_by_a_shader),
        cmocka_unit_test(a_glyph_fills_its_outline),
        cmocka_unit_test(text_is_drawn_kerned),
        cmocka_unit_test(text_is_measured_kerned),
    };
    return cmocka_run_group_tests(tests, open_renderer, close_renderer);
}
