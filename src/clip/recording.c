#include "clip/recording.h"

#include "clip/gif.h"

#include "clip/mp4.h"

#include <stdlib.h>

enum { SAMPLED_FRAMES = 24 };

// Less than LONGEST_FRAME.
#define LONGEST_STEP 0.2
// Long enough for a follower to forget where it started.
#define LEAST_WARM_UP 8.0

typedef WorkState RecordingPhase(Recording *recording, Error *error);

struct Recording {
    Playback playback;
    ClipWindow window; // in its place, for SHOW_WINDOW
    Player *player;    // of either
    ClipPlan plan;
    Offscreen *offscreen;
    PartFile *part;
    RecordingPhase *phase;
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

static WorkState enter(Recording *recording, RecordingPhase *phase) {
    recording->phase = phase;
    recording->step = 0;
    return WORK_GOING;
}

static void run_frame(Recording *recording, double elapsed) {
    const Frame frame = {recording->plan.width, recording->plan.height, .density = 1, .elapsed = elapsed};
    if (recording->window.app)
        recording->window.run_frame(recording->window.app, &frame);
    else
        playback_frame(&recording->playback, &frame);
}

static void play_to(Recording *recording, double seconds) {
    const double gap = seconds - recording->clock;
    const int steps = (int)ceil(gap / LONGEST_STEP);
    for (int i = 0; i < steps; i++)
        run_frame(recording, gap / steps);
    recording->clock = seconds;
}

static void go_to_start(Recording *recording) {
    player_skip(recording->player, recording->plan.start);
    run_frame(recording, 0);
    recording->clock = 0;
}

static size_t pixel_count(const Recording *recording) {
    return (size_t)recording->plan.width * (size_t)recording->plan.height;
}

static bool draw_picture(Recording *recording, Error *error) {
    free(recording->picture.pixels);
    recording->picture = (Picture){0};
    recording->drawn++;
    return offscreen_draw(recording->offscreen, &recording->player->ui->draw, &recording->picture, error);
}

static WorkState write_still(Recording *recording, Error *error) {
    Text bytes = {0};
    bool is_made = true;
    go_to_start(recording);
    if (recording->plan.format == CLIP_SVG) {

        const char *title = slide_words(recording->player->slide, WORDS_TITLE);
        draw_list_to_svg(&recording->player->ui->draw,
                         *title ? title : recording->player->slide->scene->title, &bytes);
    } else {
        is_made = draw_picture(recording, error) && picture_to_png(&recording->picture, &bytes, error);
    }
    part_write(recording->part, bytes.bytes, bytes.length);
    text_free(&bytes);
    return is_made ? WORK_DONE : WORK_FAILED;
}

static WorkState finish_gif(Recording *recording, Error *error) {
    const bool closed = gif_close(recording->gif, error);
    recording->gif = NULL;
    return closed ? WORK_DONE : WORK_FAILED;
}

static WorkState record_gif(Recording *recording, Error *error) {
    const int frame = recording->step++;
    if (frame == recording->plan.frames)
        return finish_gif(recording, error);
    play_to(recording, clip_frame_time(&recording->plan, frame));
    return go_on_if(draw_picture(recording, error) &&
                    gif_add(recording->gif, recording->picture.pixels,
                            clip_frame_hundredths(&recording->plan, frame), error));
}

static WorkState record_mp4(Recording *recording, Error *error) {
    const bool is_all_fed = recording->step == recording->plan.frames && recording->unfed == 0;
    if (is_all_fed)
        child_end_input(recording->ffmpeg);
    const ChildState state = child_state(recording->ffmpeg);
    if (state != CHILD_RUNNING)
        return is_all_fed && state == CHILD_SUCCEEDED && mp4_is_whole(recording->part)
                   ? WORK_DONE
                   : go_on_if(mp4_failure(recording->ffmpeg, error));
    const size_t size = 3 * pixel_count(recording);
    if (recording->unfed > 0) {
        recording->unfed -= child_feed(recording->ffmpeg, recording->picture.pixels + size - recording->unfed,
                                       recording->unfed);
    } else if (!is_all_fed) {
        play_to(recording, clip_frame_time(&recording->plan, recording->step++));
        recording->unfed = size;
        return go_on_if(draw_picture(recording, error));
    }
    return WORK_GOING;
}

static WorkState start_frames(Recording *recording) {
    go_to_start(recording);
    // Timings that a scene has measured stand still from here on.
    recording->player->tools->machine.seconds = NULL;
    return enter(recording, recording->gif ? record_gif : record_mp4);
}

// A loop is first played unseen, so that whatever carries over from one lap to the next has settled.
static WorkState warm_up(Recording *recording, Error *error) {
    (void)error;
    const double end = ceil(LEAST_WARM_UP / recording->plan.seconds) * recording->plan.seconds;
    play_to(recording, fmin(end, recording->clock + LONGEST_STEP));
    if (recording->clock < end)
        return WORK_GOING;
    // Rounding may have left it just short of the next lap.
    recording->player->playhead.leg = LEG_OUT;
    recording->player->playhead.along = 0;
    return start_frames(recording);
}

static WorkState start_playing(Recording *recording) {
    playhead_restart(&recording->player->playhead);
    recording->player->loop_seconds =
        recording->plan.is_loop ? recording->plan.seconds * recording->player->slide->speed : 0;
    run_frame(recording, 0);
    recording->clock = 0;
    return recording->plan.is_loop ? enter(recording, warm_up) : start_frames(recording);
}

static int sampled_frames(const Recording *recording) {
    return recording->plan.format == CLIP_GIF ? clamp_int(recording->plan.frames, 1, SAMPLED_FRAMES) : 0;
}

// The palette comes first in the file, so a few frames of one loop are looked at before any is written.
static WorkState sample_colors(Recording *recording, Error *error) {
    const ClipPlan *plan = &recording->plan;
    if (recording->step == sampled_frames(recording)) {
        recording->gif = gif_open(recording->part, plan->width, plan->height, recording->palette, error);
        return recording->gif ? start_playing(recording) : WORK_FAILED;
    }
    const double stride =
        fmin(plan->seconds, clip_loop_seconds(recording->player->slide)) / sampled_frames(recording);
    player_skip(recording->player, recording->step++ == 0 ? plan->start : stride);
    run_frame(recording, 0);
    if (!draw_picture(recording, error))
        return WORK_FAILED;
    palette_sample(recording->palette, recording->picture.pixels, pixel_count(recording));
    return WORK_GOING;
}

static WorkState start_gif(Recording *recording, Error *error) {
    (void)error;
    recording->palette = palette_new();
    return enter(recording, sample_colors);
}

static WorkState start_mp4(Recording *recording, Error *error) {
    recording->ffmpeg =
        mp4_start(recording->part, recording->plan.width, recording->plan.height, recording->plan.fps, error);
    return recording->ffmpeg ? start_playing(recording) : WORK_FAILED;
}

Recording *recording_start(const ClipSource *source, size_t place, const ClipRequest *request,
                           const ClipPlan *plan, Offscreen *offscreen, PartFile *part) {
    static RecordingPhase *const first_phases[CLIP_FORMAT_COUNT] = {
        [CLIP_PNG] = write_still, [CLIP_GIF] = start_gif, [CLIP_MP4] = start_mp4, [CLIP_SVG] = write_still};
    Recording *recording = memory_new(1, sizeof *recording);
    *recording =
        (Recording){.plan = *plan, .offscreen = offscreen, .part = part, .phase = first_phases[plan->format]};
    if (request->show == SHOW_WINDOW) {
        recording->window = source->window;
        recording->player = source->window.player;
        recording->player->tools->machine = source->machine;
        source->window.show_slide(source->window.app, place);
    } else {
        recording->player = &recording->playback.player;
        clip_source_play(source, place, request, &recording->playback);
    }
    return recording;
}

WorkState recording_step(Recording *recording, Error *error) {
    return recording->phase(recording, error);
}

double recording_progress(const Recording *recording) {
    return (double)recording->drawn / (sampled_frames(recording) + recording->plan.frames);
}

void recording_free(Recording *recording) {
    if (!recording)
        return;
    child_free(recording->ffmpeg);
    gif_close(recording->gif, NULL);
    palette_free(recording->palette);
    free(recording->picture.pixels);
    playback_free(&recording->playback);
    free(recording);
}
