// A scene from one new file, which nothing else has heard of, is shown, drawn, saved and read again.
#include "doc/file/document_writer.h"
#include "render/offscreen.h"
#include "support/driver.h"
#include "widgets/control_panel.h"
#include "widgets/slot.h"

#include <stdlib.h>

// More than any built-in scene has.
enum { RADIUS, PULSE, SPARE, SETTING_COUNT = 100 };

static Setting settings[SETTING_COUNT] = {
    [RADIUS] = {"radius", "Radius", "Of the dot", NUMBER(20, 1, 200)},
    [PULSE] = {"pulse", "Pulse", "Scales it", CURVE("1", ((const CurvePreset[]){{"Still", "1"}, {0}}))},
};

typedef struct {
    Text greeting;
} DotView;

static int views_released;

static void draw(const Stage *stage, void *memory, Rect area) {
    DotView *view = memory;
    text_set(&view->greeting, "The eleventh scene");
    label(stage->ui, cut_top(&area, 30, 0), style_heading(stage->ui), view->greeting.bytes);
    draw_circle(&stage->ui->draw, rect_centre(area), stage->settings[RADIUS] * slot_value(stage, PULSE, 0.5),
                (Color){255, 0, 255, 255});
}

static void release_view(void *memory) {
    text_free(&((DotView *)memory)->greeting);
    views_released++;
}

static void grow(const Stage *stage) {
    stage_set(stage, RADIUS, 2 * stage->settings[RADIUS]);
}

static const Scene DOT_SCENE = {
    .name = "dot",
    .title = "Dot",
    .tip = "A dot",
    .is_example = true,
    .settings = settings,
    .setting_count = SETTING_COUNT,
    .keys = {{"grow", "Grow the dot", 'g', grow}},
    .view_size = sizeof(DotView),
    .draw = draw,
    .release = release_view,
};

static double dot_area(const Driver *d) {
    Offscreen *offscreen = offscreen_open(d->fonts, NULL);
    Picture picture = {0};
    assert_true(offscreen && offscreen_draw(offscreen, &d->app->ui.draw, &picture, NULL));
    double area = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        const uint8_t *pixel = picture.pixels + (ptrdiff_t)3 * i;
        area += pixel[0] > 135 && pixel[1] < 20 && pixel[2] > 135;
    }
    free(picture.pixels);
    offscreen_close(offscreen);
    return area;
}

APP_TEST(it_has_a_place_in_the_menu_its_own_key_and_a_picture) {
    key(d, 'g', 0);
    click(d, "examples");
    click(d, "examples:Dot");
    assert_true(shows(d, "The eleventh scene"));
    assert_near(dot_area(d), PI * 20 * 20, 30);
    key(d, 'g', 0);
    assert_near(dot_area(d), PI * 40 * 40, 60);
    key(d, KEY_F1, 0);
    assert_true(shows(d, "Grow the dot"));
}

APP_TEST(only_what_differs_is_saved_and_it_reloads) {
    start_with_document(d, "slides:\n- dot: {pulse: t, spare-99: on}\n");
    key(d, 'g', 0);
    Document document = app_document(d->app);
    Text saved = {0};
    assert_true(document_write(&document, NULL, &saved, NULL));
    assert_contains(saved.bytes, "- scene: dot\n  dot:\n    radius: 40\n    pulse: t\n    spare-99: on\n");
    const int released_before = views_released;
    start_with_document(d, saved.bytes);
    assert_int_equal(views_released, released_before + 1);
    assert_near(dot_area(d), PI * 20 * 20, 30);
    assert_near(setting(d, "spare-99"), 1, 0);
    text_free(&saved);
    document_free(&document);
}

int main(void) {
    static char names[SETTING_COUNT][16];
    for (int i = SPARE; i < SETTING_COUNT; i++) {
        snprintf(names[i], sizeof names[i], "spare-%d", i);
        settings[i] = (Setting){names[i], .kind = SETTING_SWITCH};
    }
    scene_register(&DOT_SCENE);
    const struct CMUnitTest tests[] = {
        app_unit_test(it_has_a_place_in_the_menu_its_own_key_and_a_picture),
        app_unit_test(only_what_differs_is_saved_and_it_reloads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
