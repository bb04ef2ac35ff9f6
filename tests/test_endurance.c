// Eight hours of presenting, on a simulated clock. A frame is run every few seconds of it, and the clock is
// stepped at 60 fps in between; EASEL_ENDURANCE_STRIDE=1 runs all 1,728,000.
#include "render/mesh.h"
#include "support/projected.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { FRAMES_AN_HOUR = 3600 * 60, HOURS = 8, USUAL_STRIDE = 900, FRAMES_A_CLICK = 15 * 60 };

static long stride(void) {
    const char *asked = getenv("EASEL_ENDURANCE_STRIDE");
    return asked ? clamp_int((int)strtol(asked, NULL, 10), 1, USUAL_STRIDE) : USUAL_STRIDE;
}

// 0 where that cannot be asked, as under the sanitizers.
static double heap_in_use(void) {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

// Returns whether it was drawn.
static bool pass_a_frame(Driver *d, long frame, long every) {
    if (frame % every != 0) {
        app_skip(d->app, FRAME_SECONDS);
        d->app->ui.seconds += FRAME_SECONDS;
        return false;
    }
    run_for(d, FRAME_SECONDS, 1 / FRAME_SECONDS);
    return true;
}

APP_TEST(motion_is_as_exact_in_the_eighth_hour_as_in_the_first_minute) {
    start_with_document(d, "slides: [{title: Cubed, curves: [t^3], duration: 1.3}]");
    key(d, KEY_F5, 0);
    const long every = stride(), lap = 78 + 2 * 24; // frames: the run, and a rest at each end
    for (long frame = 1; frame <= (long)HOURS * FRAMES_AN_HOUR; frame++) {
        const long into = frame % lap;
        if (!pass_a_frame(d, frame, every) || into == 78 + 24)
            continue;
        const Stage stage = app_stage(d->app);
        assert_near(stage_value(&stage, 'A'), into > 78 + 24 ? 0 : pow(fmin(1, (double)into / 78), 3), 1e-9);
    }
}

// All the lessons as one talk, clicked through again and again, with the mouse at work on every slide.
static void present_every_lesson(Driver *d) {
    Document talk = {0};
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++) {
        DocumentFile file;
        assert_true(lesson_read(lesson, &file, NULL));
        for (size_t i = 0; i < file.document.slides.count; i++)
            document_insert(&talk, talk.slides.count, slide_copy(document_slide(&file.document, i)));
        document_file_free(&file);
    }
    app_load(d->app, talk, 0);
    resize(d, 1920, 1080);
    key(d, KEY_F5, 0);
}

APP_TEST(memory_is_flat_through_eight_hours) {
    if (heap_in_use() == 0)
        skip();
    present_every_lesson(d);
    Atlas atlas = {.fonts = d->fonts};
    Mesh mesh = {0};
    double peaks[HOURS] = {0};
    const long every = stride();
    for (long frame = 0; frame < (long)HOURS * FRAMES_AN_HOUR; frame++) {
        pass_a_frame(d, frame, every);
        if (frame % FRAMES_A_CLICK != 0)
            continue;
        press_at(
            d, rect_at(d->app->ui.window, random_unit(1, (uint64_t)frame), random_unit(2, (uint64_t)frame)));
        release(d);
        mesh_build(&mesh, &d->app->ui.draw, &atlas);
        speaker_frame(d->app, &(Frame){1000, 620, .density = 1});
        peaks[frame / FRAMES_AN_HOUR] = fmax(peaks[frame / FRAMES_AN_HOUR], heap_in_use());
        if (d->app->history.place + 1 == app_slide_count(d->app))
            presenter_first(d->app);
        else
            key(d, KEY_PAGE_DOWN, 0);
    }
    for (int hour = 0; hour < HOURS; hour++)
        print_message("hour %d: %.0f KiB\n", hour + 1, peaks[hour] / 1024);
    // The first hours fill the caches, and some are emptied when full, so one hour's peak may be low.
    double halves[2] = {0};
    for (int hour = 0; hour < HOURS; hour++)
        halves[2 * hour / HOURS] = fmax(halves[2 * hour / HOURS], peaks[hour]);
    assert_near(halves[1], halves[0], 0.02 * halves[0]);
    atlas_clear(&atlas);
    mesh_free(&mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(motion_is_as_exact_in_the_eighth_hour_as_in_the_first_minute),
        app_unit_test(memory_is_flat_through_eight_hours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
