#include "clip/clip_job.h"

#include "clip/encoders.h"
#include "doc/steps.h"
#include "os/background_call.h"
#include "os/clock.h"
#include "render/offscreen.h"
#include "ui/png_file.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLED_FRAMES = 24 };

// Less than LONGEST_FRAME.
#define LONGEST_STEP 0.2
// Long enough for a follower to forget where it started.
#define LEAST_WARM_UP 8.0

typedef struct Recording Recording;
typedef WorkState RecordingPhase(Recording *recording, Error *error);
typedef bool Encoder(void *recording, Error *error);

// One slide on its way into one file, in steps that each draw a frame at most. Time comes from the plan
// alone, so the result does not depend on how fast the machine is.
struct Recording {
    RecordingPhase *phase; // NULL between files
    Playback playback;
    ClipWindow window; // in its place, for SHOW_WINDOW
    Player *player;    // of either
    ClipPlan plan;
    Offscreen *offscreen; // the job's; NULL for an SVG
    PartFile *part;
    int step;     // within the phase
    int drawn;    // pictures, in all phases
    double clock; // seconds played since the plan's start

    bool wants_picture;     // of the last frame, before the phase goes on
    Encoder *encoder;       // for that; NULL if the phase itself takes it
    double drawing_seconds; // of the last picture
    BackgroundCall encoding;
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

static WorkState encode(Recording *recording, Encoder *encoder) {
    background_call_start(&recording->encoding, pacer_uses_threads(recording->playback.tools.pacer), encoder,
                          recording);
    return WORK_GOING;
}

static WorkState ask_for_picture(Recording *recording, Encoder *encoder) {
    recording->wants_picture = true;
    recording->encoder = encoder;
    return WORK_GOING;
}

static WorkState draw_picture(Recording *recording, Error *error) {
    recording->wants_picture = false;
    recording->drawn++;
    const double began = clock_seconds();
    const bool is_drawn =
        offscreen_draw(recording->offscreen, &recording->player->ui->draw, &recording->picture, error);
    recording->drawing_seconds = clock_seconds() - began;
    return is_drawn && recording->encoder ? encode(recording, recording->encoder) : go_on_if(is_drawn);
}

static WorkState finish(Recording *recording, Error *error) {
    (void)recording, (void)error;
    return WORK_DONE;
}

static bool write_png(void *context, Error *error) {
    Recording *recording = context;
    const Picture *picture = &recording->picture;
    Text png = {0};
    rgb_to_png(picture->pixels, picture->width, picture->height, &png);
    part_write(recording->part, png.bytes, png.length);
    text_free(&png);
    return part_is_sound(recording->part, error);
}

static bool write_svg(void *context, Error *error) {
    Recording *recording = context;
    const Slide *slide = recording->player->slide;
    const char *title = slide_words(slide, WORDS_TITLE);
    Text svg = {0};
    draw_list_to_svg(&recording->player->ui->draw, *title ? title : slide->scene->title, &svg);
    part_write(recording->part, svg.bytes, svg.length);
    text_free(&svg);
    return part_is_sound(recording->part, error);
}

static WorkState record_svg(Recording *recording, Error *error) {
    (void)error;
    enter(recording, finish);
    return encode(recording, write_svg);
}

static bool add_to_gif(void *context, Error *error) {
    Recording *recording = context;
    return gif_add(recording->gif, recording->picture.pixels,
                   clip_frame_hundredths(&recording->plan, recording->step - 1), error);
}

static bool close_gif(void *context, Error *error) {
    Recording *recording = context;
    Gif *gif = recording->gif;
    recording->gif = NULL;
    return gif_close(gif, error);
}

static WorkState record_gif(Recording *recording, Error *error) {
    (void)error;
    if (recording->step == recording->plan.frames) {
        enter(recording, finish);
        return encode(recording, close_gif);
    }
    play_to(recording, clip_frame_time(&recording->plan, recording->step++));
    return ask_for_picture(recording, add_to_gif);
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
        ask_for_picture(recording, NULL);
        recording->unfed = size;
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

static WorkState start_playing(Recording *recording, Error *error) {
    (void)error;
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

static bool open_gif(void *context, Error *error) {
    Recording *recording = context;
    recording->gif =
        gif_open(recording->part, recording->plan.width, recording->plan.height, recording->palette, error);
    return recording->gif != NULL;
}

static bool add_to_palette(void *context, Error *error) {
    (void)error;
    Recording *recording = context;
    palette_sample(recording->palette, recording->picture.pixels, pixel_count(recording));
    return true;
}

// The palette comes first in the file, so a few frames of one loop are looked at before any is written.
static WorkState sample_colors(Recording *recording, Error *error) {
    (void)error;
    const ClipPlan *plan = &recording->plan;
    if (recording->step == sampled_frames(recording)) {
        enter(recording, start_playing);
        return encode(recording, open_gif);
    }
    const double stride =
        fmin(plan->seconds, clip_loop_seconds(recording->player->slide)) / sampled_frames(recording);
    player_skip(recording->player, recording->step++ == 0 ? plan->start : stride);
    run_frame(recording, 0);
    return ask_for_picture(recording, add_to_palette);
}

static WorkState begin_file(Recording *recording, Error *error) {
    const ClipPlan *plan = &recording->plan;
    if (plan->format == CLIP_GIF) {
        recording->palette = palette_new();
        return enter(recording, sample_colors);
    }
    if (plan->format != CLIP_MP4) {
        go_to_start(recording);
        if (plan->format == CLIP_PNG)
            ask_for_picture(recording, write_png);
        return enter(recording, plan->format == CLIP_PNG ? finish : record_svg);
    }
    recording->ffmpeg = mp4_start(recording->part, plan->width, plan->height, plan->fps, error);
    return recording->ffmpeg ? enter(recording, start_playing) : WORK_FAILED;
}

static bool touch_picture(void *context, Error *error) {
    (void)error;
    Recording *recording = context;
    picture_resize(&recording->picture, recording->plan.width, recording->plan.height);
    memset(recording->picture.pixels, 0, 3 * pixel_count(recording));
    return true;
}

// At 4K, the first writes to the framebuffer and the picture can take 0.14 s of page faults. So both are made
// before the first frame is drawn: one in this step, and the other on the encoder's thread.
static WorkState make_buffers(Recording *recording, Error *error) {
    const DrawList blank = {.width = recording->plan.width, .height = recording->plan.height};
    if (!offscreen_draw(recording->offscreen, &blank, NULL, error))
        return WORK_FAILED;
    enter(recording, begin_file);
    return encode(recording, touch_picture);
}

static WorkState go_on(Recording *recording, Error *error) {
    if (recording->encoding.has_failed)
        return go_on_if(error_set(error, "%s", recording->encoding.error.message));
    if (recording->playback.is_unfinished) {
        run_frame(recording, 0);
        return WORK_GOING;
    }
    return (recording->wants_picture ? draw_picture : recording->phase)(recording, error);
}

static void recording_end(Recording *recording) {
    background_call_is_over(&recording->encoding, INFINITY);
    child_free(recording->ffmpeg);
    gif_close(recording->gif, NULL);
    free(recording->palette);
    free(recording->picture.pixels);
    playback_free(&recording->playback);
    *recording = (Recording){0};
}

struct ClipJob {
    ClipSource source;
    PictureStore pictures; // as they were at the start
    ClipRequest request;
    Text path;
    Offscreen *offscreen;
    PartFile *parts; // one a file
    size_t count, done;
    Recording recording;
};

static bool open_part(ClipJob *job, Error *error) {
    PartFile *part = &job->parts[job->done];
    if (strcmp(job->path.bytes, "-") == 0) {
        *part = part_of_output();
        return true;
    }
    if (!job->request.takes_every_slide)
        return part_open(part, job->path.bytes, error);
    Text numbered = {0};
    clip_numbered_path(job->path.bytes, job->done + 1, job->count, &numbered);
    const bool opened = part_open(part, numbered.bytes, error);
    text_free(&numbered);
    return opened;
}

static bool start_recording(ClipJob *job, Error *error) {
    const size_t place = job->request.takes_every_slide ? job->done : job->source.place;
    Recording *recording = &job->recording;
    if (!clip_plan(&job->request, document_slide(&job->source.document, place), &recording->plan, error) ||
        !open_part(job, error))
        return false;
    if (!job->offscreen && recording->plan.format != CLIP_SVG &&
        !(job->offscreen = offscreen_open(job->source.measurer.fonts, error)))
        return false;
    recording->offscreen = job->offscreen;
    recording->part = &job->parts[job->done];
    recording->phase = recording->plan.format == CLIP_SVG ? begin_file : make_buffers;
    if (job->request.show == SHOW_WINDOW) {
        recording->window = job->source.window;
        recording->player = recording->window.player;
        recording->player->tools->machine = job->source.machine;
        recording->window.show_slide(recording->window.app, place);
        slide_go_to_step(recording->player->slide, clip_step(&job->request));
        player_restart(recording->player);
    } else {
        recording->player = &recording->playback.player;
        clip_source_play(&job->source, place, &job->request, &recording->playback);
    }
    return true;
}

ClipJob *clip_job_start(ClipSource source, const ClipRequest *request, const char *path, Error *error) {
    ClipJob *job = memory_new(1, sizeof *job);
    job->source = source;
    if (source.pictures) {
        job->pictures = picture_store_copy(source.pictures);
        job->source.pictures = &job->pictures;
    }
    job->request = *request;
    text_set(&job->path, path);
    job->count = request->takes_every_slide ? source.document.slides.count : 1;
    job->parts = memory_new(job->count, sizeof *job->parts);
    if (clip_is_possible(request, &job->source.document, source.place, error) && start_recording(job, error))
        return job;
    clip_job_free(job);
    return NULL;
}

// Committing is a step of its own, so that a last look for a cancel can come before it.
static WorkState step(ClipJob *job, Error *error) {
    if (job->done == job->count)
        return parts_commit(job->parts, job->count, job->path.bytes, error) ? WORK_DONE : WORK_FAILED;
    if (!job->recording.phase)
        return start_recording(job, error) ? WORK_GOING : WORK_FAILED;
    const WorkState state = go_on(&job->recording, error);
    if (state != WORK_DONE)
        return state;
    recording_end(&job->recording);
    return part_close(&job->parts[job->done++], error) ? WORK_GOING : WORK_FAILED;
}

// The first picture also compiles the shaders, so it gets a slice to itself.
static double next_step_seconds(const Recording *recording) {
    return !recording->wants_picture ? 0 : recording->drawn > 0 ? recording->drawing_seconds : INFINITY;
}

WorkState clip_job_work(ClipJob *job, double seconds, Error *error) {
    const double end = clock_seconds() + seconds;
    Recording *recording = &job->recording;
    WorkState state = WORK_GOING;
    for (bool is_first = true;
         state == WORK_GOING && background_call_is_over(&recording->encoding, end - clock_seconds());
         is_first = false) {
        if (!is_first && (job->done == job->count || recording->playback.is_unfinished ||
                          clock_seconds() + next_step_seconds(recording) >= end))
            break;
        state = step(job, error);
    }
    return state;
}

bool clip_job_can_stop(ClipJob *job) {
    return !job || background_call_is_over(&job->recording.encoding, 0);
}

double clip_job_progress(const ClipJob *job) {
    const Recording *now = &job->recording;
    const double share = now->phase ? (double)now->drawn / (sampled_frames(now) + now->plan.frames) : 0;
    return ((double)job->done + share) / (double)job->count;
}

void clip_job_free(ClipJob *job) {
    if (!job)
        return;
    recording_end(&job->recording);
    for (size_t i = 0; i < job->count; i++)
        part_discard(&job->parts[i]);
    free(job->parts);
    offscreen_close(job->offscreen);
    text_free(&job->path);
    document_free(&job->source.document);
    picture_store_free(&job->pictures);
    free(job);
}
