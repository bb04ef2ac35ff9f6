// Frames in which a curve changes, so that it is compiled and traced again. Nothing is drawn.
#include "bench.h"

enum { ROUNDS = 41 };

struct Trial {
    App *app;
    int frame;
};

static void hold_mix_key(Trial *trial) {
    bench_frame(trial->app, &(Event){EVENT_KEY_DOWN, .chord = {'m'}});
}

static void move_pointer(Trial *trial) {
    bench_frame(trial->app, &(Event){EVENT_POINTER_MOVE, .position = {400 + 25 * trial->frame++, 500}});
}

// `begin` is given the eight curves in that scene, and `step` is one frame of the gesture.
static const struct {
    const char *name, *scene;
    Work *begin, *step;
} EDITS[] = {
    {"setting the mix weight", "playground", hold_mix_key, move_pointer},
};

void bench_edits(const char *program) {
    (void)program;
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        bench_fail(error.message);
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        Trial trial = {bench_app(fonts, scene_find(EDITS[i].scene))};
        bench_frame(trial.app, NULL);
        EDITS[i].begin(&trial);
        const uint64_t revision = trial.app->player.cards.revision;
        const Timed timed = bench_time(EDITS[i].step, NULL, &trial, ROUNDS);
        if (trial.app->player.cards.revision < revision + ROUNDS / 2)
            bench_fail("an edit does not change its curve");
        bench_print((Row){EDITS[i].name, 0, 0, "", 1e3 * timed.work, "ms"});
        app_free(trial.app);
    }
    fonts_close(fonts);
}
