// Whole frames in a real window: every scene in each of its views, then a million particles.
#include "bench.h"
#include "doc/artwork.h"
#include "doc/file/document_reader.h"
#include "doc/specimen.h"
#include "host/sdl/gl_window.h"
#include "os/file.h"
#include "scenes/particles/particles.h"

#include "render/renderer.h"
#include "support/views.h"
#include "ui/png_file.h"

#include <stdio.h>

enum { ROUNDS = 31, WARMING_FRAMES = 30 };

struct Trial {
    GlWindow window;
    Renderer renderer;
    Fonts *fonts;
    App *app;
};

static void present(const Trial *trial) {
    SDL_GL_SwapWindow(trial->window.window);
    trial->window.gl.Finish();
}

static void clear_and_present(Trial *trial) {
    const Gl *gl = &trial->window.gl;
    gl->Disable(GL_SCISSOR_TEST);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    present(trial);
}

static void build_list(Trial *trial) {
    bench_frame(trial->app, NULL);
}

static void whole_frame(Trial *trial) {
    build_list(trial);
    renderer_draw(&trial->renderer, &trial->app->ui.draw);
    present(trial);
}

// Takes over the app.
static void measure(Trial *trial, App *app, const char *name, double reach) {
    trial->app = app;
    app->tools.machine = machine_of(&trial->window.gl);
    app_skip(app, app->slide.scene->still_time);
    for (int i = 0; i < WARMING_FRAMES; i++)
        build_list(trial);
    const Timed frame = bench_time(whole_frame, clear_and_present, trial, ROUNDS);
    char text[96];
    snprintf(text, sizeof text, "%s (%zu batches)", name, trial->renderer.mesh.batches.count);
    bench_print((Row){text, 1e3 * frame.work, 1e3 * frame.baseline, "ms", frame.ratio, "x as long",
                      reach > 0 ? REACH_AT_MOST : REACH_NONE, reach});
    const Timed list = bench_time(build_list, NULL, trial, ROUNDS);
    bench_print((Row){"    its draw list", 0, 0, "", 1e3 * list.work, "ms", REACH_AT_MOST, 1});
    app_free(app);
}

static void measure_views(Trial *trial, const Scene *scene) {
    const Setting *setting = view_setting(scene);
    for (int view = 0; view < view_count(scene); view++) {
        App *app = bench_app(trial->fonts, scene);
        char name[64];
        snprintf(name, sizeof name, "%s%s%s", scene->name, !setting ? "" : ", ",
                 !setting ? "" : setting->choices[view]);
        show_view(&app->slide, scene, view);
        measure(trial, app, name, 10);
    }
}

static void measure_particles(Trial *trial, const Scene *scene, ParticlePath path, const char *name,
                              double reach) {
    App *app = bench_app(trial->fonts, scene);
    slide_set_setting(&app->slide, &scene->settings[PARTICLES_COUNT], 1e6);
    slide_set_setting(&app->slide, &scene->settings[PARTICLES_PATH], path);
    measure(trial, app, name, reach);
}

// Eight copies of a photograph's worth of pixels, turning as they come in.
static void measure_artwork(Trial *trial) {
    enum { SIDE = 1024 };
    App *app = bench_app(trial->fonts, scene_find("edit"));
    const Bitmap bitmap = bitmap_new(SIDE, SIDE);
    for (size_t i = 0; i < bitmap_bytes(&bitmap); i++)
        bitmap.pixels[i] = (uint8_t)(i % 4 == 3 ? 255 : i / 64);
    Text file = {0};
    Error error;
    bitmap_to_png(&bitmap, &file);
    Image *image = image_new("artwork.png", &file, &error);
    if (!image)
        bench_fail(error.message);
    image->bitmap = bitmap;
    bench_frame(app, NULL);
    app->slide.focus = 'B';
    slide_take_picture(&app->slide, &app->player.cards, "artwork.png");
    app->slide.artwork.count = MAX_CARDS;
    app->slide.artwork.rows[ANIMATED_ROTATION].from = -30;
    picture_store_follow(&app->pictures.store, history_document(&app->history), &app->slide);
    picture_store_put(&app->pictures.store, "artwork.png", image, NULL);
    image_release(image);
    if (!app_stage(app).artwork.image || !slide_tries_artwork(&app->slide, app->slide.focus))
        bench_fail("the artwork is not shown");
    measure(trial, app, "edit, with an artwork", 10);
}

static void measure_talk(Trial *trial, const char *name, bool is_presenting, bool has_spotlight) {
    App *app = app_new(fonts_measurer(trial->fonts), app_first_slide(), (Preferences){.scale = LEAST_SCALE});
    Error error;
    if (!source_open_lesson(app, lesson_find("shaping"), &error))
        bench_fail(error.message);
    app_show_slide(app, 12);
    if (is_presenting) {
        presenter_set_mode(app, MODE_PRESENTING);
        player_set_step(&app->player, LAST_STEP);
    }
    app->presenter.has_spotlight = has_spotlight;
    measure(trial, app, name, 10);
}

static void measure_body(Trial *trial, const char *name, size_t place, bool is_presenting) {
    App *app = app_new(fonts_measurer(trial->fonts), app_first_slide(), (Preferences){.scale = LEAST_SCALE});
    Text bytes = {0};
    DocumentFile file;
    Error error;
    if (!file_read("docs/talk.easel", 1, &bytes, &error) ||
        !document_read("talk.easel", bytes.bytes, bytes.length, &file, &error))
        bench_fail(error.message);
    app_load(app, document_copy(&file.document), place);
    document_file_free(&file);
    text_free(&bytes);
    app->writing.is_open = true;
    presenter_set_mode(app, is_presenting ? MODE_PRESENTING : MODE_EDITING);
    player_set_step(&app->player, LAST_STEP);
    measure(trial, app, name, 10);
}

void bench_frames(const char *program) {
    (void)program;
    Error error;
    Trial trial = {.fonts = fonts_open(&error)};
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        bench_fail(SDL_GetError());
    if (!trial.fonts || !gl_window_open(&trial.window, BENCH_WIDTH, BENCH_HEIGHT, 0, &error) ||
        !renderer_start(&trial.renderer, &trial.window.gl, trial.fonts, &error))
        bench_fail(error.message);
    SDL_GL_SetSwapInterval(0);
    printf(" on %s, through %s\n", (const char *)trial.window.gl.GetString(GL_RENDERER),
           SDL_GetCurrentVideoDriver());
    const Scene *particles = scene_find("particles");
    for (int scene = 0; scene < scene_count(); scene++)
        if (scene_at(scene) != particles)
            measure_views(&trial, scene_at(scene));
    measure_artwork(&trial);
    measure_talk(&trial, "a lesson, with the slide strip", false, false);
    measure_talk(&trial, "a lesson, presented", true, false);
    measure_talk(&trial, "a lesson, with the spotlight", true, true);
    measure_body(&trial, "a derivation beside its demo", 3, true);
    measure_body(&trial, "a listing beside its demo", 5, true);
    measure_body(&trial, "writing the derivation", 3, false);
    measure_particles(&trial, particles, PATH_CPU, "1,000,000 particles, CPU", 20);
    measure_particles(&trial, particles, PATH_SHADER, "1,000,000 particles, shader", 0);
    renderer_free(&trial.renderer);
    gl_window_close(&trial.window);
    fonts_close(trial.fonts);
    SDL_Quit();
}
