#include "clip/take.h"

#include "clip/gif.h"
#include "clip/graph_sheet.h"
#include "clip/mp4.h"
#include "ui/draw_svg.h"

#include <stdlib.h>

enum { STUDIED_FRAMES = 24 };

// Short of what the app takes for a stall.
#define LONGEST_STEP 0.2
// Long enough for a follower to forget where it started.
#define LEAST_REHEARSAL 8.0

typedef WorkState Phase(Take *take, Error *error);

struct Take {
    App *app;
    ClipPlan plan;
    Offscreen *offscreen;
    PartFile *part;
    Phase *phase;
    int step;     // within the phase
    int drawn;    // pictures, in all phases
    double clock; // seconds played since the plan's start
    Picture picture;
    Palette *palette;
    Gif *gif;
    Child *ffmpeg;
    size_t unfed; // bytes of the picture that ffmpeg has yet to take
};

static WorkState go_on_if(bool succeeded) {
    return succeeded ? WORK_GOING : WORK_FAILED;
}

static WorkState enter(Take *take, Phase *phase) {
    take->phase = phase;
    take->step = 0;
    return WORK_GOING;
}

static void run_frame(Take *take, double elapsed) {
    app_frame(take->app, &(Frame){take->plan.width, take->plan.height, 1, elapsed});
}

static void play_to(Take *take, double seconds) {
    const double gap = seconds - take->clock;
    const int steps = (int)ceil(gap / LONGEST_STEP);
    for (int i = 0; i < steps; i++)
        run_frame(take, gap / steps);
    take->clock = seconds;
}

static void go_to_start(Take *take) {
    app_skip(take->app, take->plan.start);
    run_frame(take, 0);
    take->clock = 0;
}

static size_t pixel_count(const Take *take) {
    return (size_t)take->plan.width * (size_t)take->plan.height;
}

static bool draw_picture(Take *take, Error *error) {
    free(take->picture.pixels);
    take->picture = (Picture){0};
    take->drawn++;
    return offscreen_draw(take->offscreen, &take->app->ui.draw, &take->picture, error);
}

static WorkState write_still(Take *take, Error *error) {
    Text bytes = {0};
    bool is_made = true;
    go_to_start(take);
    if (take->plan.format == CLIP_SVG) {
        graph_sheet_draw(take->app);
        const char *title = slide_words(&take->app->slide, WORDS_TITLE);
        draw_list_to_svg(&take->app->ui.draw, *title ? title : scene_at(take->app->slide.scene)->title,
                         &bytes);
    } else {
        is_made = draw_picture(take, error) && picture_to_png(&take->picture, &bytes, error);
    }
    part_write(take->part, bytes.bytes, bytes.length);
    text_free(&bytes);
    return is_made ? WORK_DONE : WORK_FAILED;
}

static WorkState finish_gif(Take *take, Error *error) {
    const bool closed = gif_close(take->gif, error);
    take->gif = NULL;
    return closed ? WORK_DONE : WORK_FAILED;
}

static WorkState film_gif(Take *take, Error *error) {
    const int frame = take->step++;
    if (frame == take->plan.frames)
        return finish_gif(take, error);
    play_to(take, clip_frame_time(&take->plan, frame));
    return go_on_if(draw_picture(take, error) && gif_add(take->gif, take->picture.pixels,
                                                         clip_frame_hundredths(&take->plan, frame), error));
}

static WorkState film_mp4(Take *take, Error *error) {
    const bool is_all_fed = take->step == take->plan.frames && take->unfed == 0;
    if (is_all_fed)
        child_end_input(take->ffmpeg);
    const ChildState state = child_state(take->ffmpeg);
    if (state != CHILD_RUNNING)
        return is_all_fed && state == CHILD_SUCCEEDED && mp4_is_whole(take->part)
                   ? WORK_DONE
                   : go_on_if(mp4_failure(take->ffmpeg, error));
    const size_t size = 3 * pixel_count(take);
    if (take->unfed > 0) {
        take->unfed -= child_feed(take->ffmpeg, take->picture.pixels + size - take->unfed, take->unfed);
    } else if (!is_all_fed) {
        play_to(take, clip_frame_time(&take->plan, take->step++));
        take->unfed = size;
        return go_on_if(draw_picture(take, error));
    }
    return WORK_GOING;
}

static WorkState start_filming(Take *take) {
    go_to_start(take);
    // Timings that a scene has measured stand still from here on.
    take->app->machine.seconds = NULL;
    return enter(take, take->gif ? film_gif : film_mp4);
}

// A loop is first played unseen, so that whatever carries over from one lap to the next is in its stride.
static WorkState rehearse(Take *take, Error *error) {
    (void)error;
    const double end = ceil(LEAST_REHEARSAL / take->plan.seconds) * take->plan.seconds;
    play_to(take, fmin(end, take->clock + LONGEST_STEP));
    if (take->clock < end)
        return WORK_GOING;
    // Rounding may have left it a hair short of going round.
    take->app->playhead.leg = LEG_OUT;
    take->app->playhead.along = 0;
    return start_filming(take);
}

// The Playground's follower keeps its own time, so its hops are spaced to come out even.
static void fit_hops(Take *take) {
    const double played = take->plan.seconds * take->app->slide.speed;
    take->app->views.playground.chase.hop_seconds =
        played / (2 * fmax(1, round(played / (2 * CHASE_HOP_SECONDS))));
}

static WorkState start_playing(Take *take) {
    playhead_restart(&take->app->playhead);
    if (take->plan.is_loop)
        fit_hops(take);
    run_frame(take, 0);
    take->clock = 0;
    return take->plan.is_loop ? enter(take, rehearse) : start_filming(take);
}

static int studied_frames(const Take *take) {
    return take->plan.format == CLIP_GIF ? clamp_int(take->plan.frames, 1, STUDIED_FRAMES) : 0;
}

// The palette comes first in the file, so a few frames of one loop are looked at before any is written.
static WorkState study_colors(Take *take, Error *error) {
    const ClipPlan *plan = &take->plan;
    if (take->step == studied_frames(take)) {
        take->gif = gif_open(take->part, plan->width, plan->height, take->palette, error);
        return take->gif ? start_playing(take) : WORK_FAILED;
    }
    const double stride = fmin(plan->seconds, clip_loop_seconds(&take->app->slide)) / studied_frames(take);
    app_skip(take->app, take->step++ == 0 ? plan->start : stride);
    run_frame(take, 0);
    if (!draw_picture(take, error))
        return WORK_FAILED;
    palette_study(take->palette, take->picture.pixels, pixel_count(take));
    return WORK_GOING;
}

static WorkState start_gif(Take *take, Error *error) {
    (void)error;
    take->palette = palette_new();
    return enter(take, study_colors);
}

static WorkState start_mp4(Take *take, Error *error) {
    take->ffmpeg = mp4_start(take->part, take->plan.width, take->plan.height, take->plan.fps, error);
    return take->ffmpeg ? start_playing(take) : WORK_FAILED;
}

Take *take_start(App *app, const ClipPlan *plan, Offscreen *offscreen, PartFile *part) {
    static Phase *const first_phases[CLIP_FORMAT_COUNT] = {
        [CLIP_PNG] = write_still, [CLIP_GIF] = start_gif, [CLIP_MP4] = start_mp4, [CLIP_SVG] = write_still};
    Take *take = memory_new(1, sizeof *take);
    *take = (Take){app, *plan, offscreen, part, first_phases[plan->format]};
    return take;
}

WorkState take_step(Take *take, Error *error) {
    return take->phase(take, error);
}

double take_progress(const Take *take) {
    return (double)take->drawn / (studied_frames(take) + take->plan.frames);
}

void take_free(Take *take) {
    if (!take)
        return;
    child_free(take->ffmpeg);
    gif_close(take->gif, NULL);
    palette_free(take->palette);
    free(take->picture.pixels);
    app_free(take->app);
    free(take);
}
