// The counts that speed depends on: heap allocations and draw calls. On Linux the linker sends the project's
// own allocations through the counters below (.make/bench.mk).
#include "curve/approximate/lookup.h"
#include "render/mesh.h"
#include "render/renderer.h"
#include "support/driver.h"
#include "support/views.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_DRAW_CALLS = 60 };

static const char *const CURVES[] = {"smoothstart2", "smoothstop3",    "easeOutBack",
                                     "mix(A, B, w)", "easeOutElastic", "easeOutBounce",
                                     "ease",         "wobbly",         NULL};

// An allocator has nowhere else to keep its count.
static atomic_size_t allocations;

#ifdef __linux__
// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
#define COUNTED(name, parameters, arguments)                                                                 \
    void *__real_##name parameters;                                                                          \
    void *__wrap_##name parameters;                                                                          \
    void *__wrap_##name parameters {                                                                         \
        allocations++;                                                                                       \
        return __real_##name arguments;                                                                      \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *block, size_t size), (block, size))
// NOLINTEND(bugprone-reserved-identifier)
#endif

static void skip_unless_counted(void) {
    const size_t before = allocations;
    free(memory_new(1, 1));
    if (allocations == before)
        skip();
}

typedef struct {
    Atlas atlas;
    Mesh mesh;
    SwarmPainter painter;
} Drawing;

// All of a frame but OpenGL, at moments spread over the scene's lap. Returns the most draw calls.
static size_t play_lap(Driver *d, Drawing *drawing) {
    enum { FRAMES = 12 };
    size_t most = 0;
    playhead_restart(&d->app->player.playhead);
    for (int frame = 0; frame < FRAMES; frame++) {
        app_skip(d->app, slide_timing(&d->app->slide).duration / FRAMES);
        run_for(d, FRAME_SECONDS, 1 / FRAME_SECONDS);
        mesh_build(&drawing->mesh, &d->app->ui.draw, &drawing->atlas);
        most = drawing->mesh.batches.count > most ? drawing->mesh.batches.count : most;
        for (size_t i = 0; i < drawing->mesh.batches.count; i++) {
            const DrawCommand *swarm = drawing->mesh.batches.items[i].textured;
            if (swarm && swarm->swarm)
                swarm_paint(&drawing->painter, swarm->swarm, (int)swarm->box.w, (int)swarm->box.h);
        }
    }
    return most;
}

static void check_view(Driver *d, Drawing *drawing, int scene, int view) {
    show_view(&d->app->slide, scene_at(scene), view);
    run_for(d, 1, 10);
    play_lap(d, drawing);
    play_lap(d, drawing);
    const size_t before = allocations, draw_calls = play_lap(d, drawing), allocated = allocations - before;
    if (allocated > 0 || draw_calls > MOST_DRAW_CALLS)
        fail_msg("%s, view %d: %zu allocations, %zu draw calls", scene_at(scene)->name, view, allocated,
                 draw_calls);
}

APP_TEST(steady_frames_allocate_nothing_and_take_few_draw_calls) {
    skip_unless_counted();
    start_with(d, CURVES);
    resize(d, 1920, 1080);
    Drawing drawing = {.atlas.fonts = d->fonts};
    for (int scene = 0; scene < scene_count(); scene++)
        for (int view = 0; view < view_count(scene_at(scene)); view++)
            check_view(d, &drawing, scene, view);
    atlas_clear(&drawing.atlas);
    mesh_free(&drawing.mesh);
    swarm_painter_free(&drawing.painter);
}

TEST(evaluation_allocates_nothing) {
    skip_unless_counted();
    Curve *curve = must_compile("ease*wobbly/(t - 0.5)");
    CurveBatch *batch = batch_prepare(curve);
    Lookup lookup = lookup_prepare(curve);
    float values[1001];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        values[i] = (float)i / 1000;
    const size_t before = allocations;
    batch_run(batch, values, values, COUNT_OF(values));
    curve_value(curve, 0.3);
    lookup_value(&lookup, 0.3);
    assert_int_equal(allocations, before);
    lookup_free(&lookup);
    batch_free(batch);
    curve_free(curve);
}

TEST(only_what_does_not_touch_is_drawn_out_of_order) {
    for (int apart = 0; apart <= 40; apart += 40) {
        DrawList list = {0};
        Mesh mesh = {0};
        draw_begin(&list, 400, 100, 1, (Color){0});
        const Color tint = {255, 255, 255, 128};
        for (int i = 0; i < 6; i++) // a round box needs another shader than a square one
            draw_box(&list, (Rect){15 + i * apart, 45, 10, 10}, i % 2 ? 0 : 5, tint);
        const DrawState before = draw_clip(&list, (Rect){380, 0, 20, 100});
        // Cut in half, so it needs a batch with its own clip.
        draw_line(&list, (Vec2){380, 45}, (Vec2){380, 55}, 2, tint);
        list.state = before;
        mesh_build(&mesh, &list, &(Atlas){0});
        assert_int_equal(mesh.batches.count, apart ? 4 : 8); // the first is for panels, and is empty
        assert_near(mesh.batches.items[mesh.batches.count - 1].clip.x, 380, 0);
        mesh_free(&mesh);
        draw_free(&list);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(steady_frames_allocate_nothing_and_take_few_draw_calls),
        cmocka_unit_test(evaluation_allocates_nothing),
        cmocka_unit_test(only_what_does_not_touch_is_drawn_out_of_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
