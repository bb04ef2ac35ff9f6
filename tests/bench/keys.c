// Dragging one key of a thousand in the Edit scene.
#include "bench.h"
#include "doc/shape/shape.h"

#include "base/number.h"

enum { KEYS = 1000, DRAGGED = 100, ROUNDS = 41 };

struct Trial {
    App *app;
    Vec2 grabbed;
    Arena arena;
    Shape shape;
    Text text;
    int frame;
};

// What a move of the pointer makes anew: the text, the compiled curve and its outline.
static void rebuild(Trial *trial) {
    App *app = trial->app;
    shape_move(&trial->shape, DRAGGED, &(Move){{0, 0.01 * ++trial->frame}, {0.001, 0.01}}, &trial->text);
    slide_set_text(&app->slide, 'A', trial->text.bytes);
    cards_refresh(&app->player.cards, &app->slide, &app->tools.gallery);
}

static void drag(Trial *trial) {
    bench_frame(trial->app, &(Event){EVENT_POINTER_MOVE,
                                     {trial->grabbed.x, trial->grabbed.y - 8 - 8 * (trial->frame++ % 8)}});
}

static double milliseconds_of(Work *work, Trial *trial) {
    const uint64_t revision = trial->app->player.cards.revision;
    const Timed timed = bench_time(work, NULL, trial, ROUNDS);
    if (trial->app->player.cards.revision < revision + ROUNDS ||
        cards_at(&trial->app->player.cards, 'A')->is_broken)
        bench_fail("the drag does not change the curve");
    return 1e3 * timed.work;
}

void bench_keys(const char *program) {
    (void)program;
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        bench_fail(error.message);
    Trial trial = {bench_app(fonts, scene_find("edit"))};
    for (uint64_t i = 0; i < KEYS; i++) {
        const double t = (double)i / (KEYS - 1), value = t + 0.1 * sin(20 * t) + 0.004 * random_unit(1, i);
        text_append_format(&trial.text, "%s%s %s", i ? ", " : "keys(", number_rounded(t, 4).text,
                           number_rounded(value, 4).text);
    }
    text_append(&trial.text, ")");
    slide_clear_cards(&trial.app->slide);
    slide_add(&trial.app->slide, trial.text.bytes);
    trial.shape = shape_read(&trial.arena, trial.text.bytes);
    bench_frame(trial.app, NULL);
    const Control *handle = ui_find(&trial.app->ui, "handle-100");
    if (!handle)
        bench_fail("the key has no handle");
    trial.grabbed = rect_centre(handle->rect);
    bench_frame(trial.app, &(Event){EVENT_POINTER_DOWN, trial.grabbed, .clicks = 1});
    const double frame = milliseconds_of(drag, &trial);
    bench_frame(trial.app, &(Event){EVENT_POINTER_UP, trial.grabbed});
    bench_print((Row){"text, compiled curve and outline", 0, 0, "", milliseconds_of(rebuild, &trial), "ms",
                      REACH_AT_MOST, 4});
    bench_print((Row){"the app's whole frame, with derivatives and panels", 0, 0, "", frame, "ms"});
    arena_free(&trial.arena);
    text_free(&trial.text);
    app_free(trial.app);
    fonts_close(fonts);
}
