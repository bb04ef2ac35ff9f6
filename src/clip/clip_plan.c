#include "clip/clip_plan.h"

#include "base/number.h"
#include "base/path.h"
#include "doc/steps.h"
#include "player/stepping.h"

// Browsers show a GIF's frame for ten hundredths if it asks for fewer than two.
enum { LEAST_HUNDREDTHS = 2 };

const ClipKind CLIP_KINDS[CLIP_FORMAT_COUNT] = {
    [CLIP_PNG] = {"PNG", ".png"},
    [CLIP_GIF] = {"GIF", ".gif", 50, 100.0 / LEAST_HUNDREDTHS},
    [CLIP_MP4] = {"MP4", ".mp4", 60, 120},
    [CLIP_SVG] = {"SVG", ".svg"},
};

bool clip_format_of(const char *path, ClipFormat *format) {
    for (int i = 0; i < CLIP_FORMAT_COUNT; i++) {
        if (path_has_extension(path, CLIP_KINDS[i].extension)) {
            *format = (ClipFormat)i;
            return true;
        }
    }
    return false;
}

double clip_loop_seconds(const Slide *slide) {
    const Timing timing = slide_timing(slide);
    return ((timing.repeat == REPEAT_RETURN ? 2 : 1) * timing.duration + 2 * timing.rest) / slide->speed;
}

static bool is_within_limits(const ClipPlan *plan, Error *error) {
    const ClipKind *kind = &CLIP_KINDS[plan->format];
    if (plan->width > CLIP_LARGEST_SIDE || plan->height > CLIP_LARGEST_SIDE)
        return error_set(error, "a clip can be at most %d pixels a side, not %dx%d", CLIP_LARGEST_SIDE,
                         plan->width, plan->height);
    if (!(plan->fps >= CLIP_LEAST_FPS && plan->fps <= kind->most_fps))
        return error_set(error, "%s takes %d to %d frames a second, not %s%s", kind->label, CLIP_LEAST_FPS,
                         (int)kind->most_fps, number_significant(plan->fps, 6).text,
                         plan->format == CLIP_GIF && plan->fps > kind->most_fps
                             ? ": browsers would play it slowly. An MP4 can go faster"
                             : "");
    if (!(plan->seconds <= CLIP_MOST_SECONDS))
        return error_set(error,
                         "a clip can last at most %d seconds, and this would last %s; give it a length",
                         CLIP_MOST_SECONDS, number_significant(plan->seconds, 6).text);
    return true;
}

static int gif_hundredths(const ClipPlan *plan) {
    return (int)fmax(LEAST_HUNDREDTHS, round(100 * plan->seconds));
}

static bool plan_step(const ClipRequest *request, const Slide *slide, ClipPlan *plan, Error *error) {
    const ClipKind *kind = &CLIP_KINDS[request->format];
    *plan = (ClipPlan){request->format, request->width, request->height, .frames = 1};
    plan->start = request->has_start ? request->start : kind->usual_fps > 0 ? 0 : slide_still_time(slide);
    if (kind->usual_fps == 0)
        return true;
    // H.264 keeps one colour for each two by two pixels.
    if (plan->format == CLIP_MP4) {
        plan->width += plan->width % 2;
        plan->height += plan->height % 2;
    }
    const double loop = clip_loop_seconds(slide), asked = request->seconds > 0 ? request->seconds : loop;
    const double whole_loops = round(asked / loop) * loop;
    plan->is_loop = slide_timing(slide).repeat != REPEAT_ONCE && fabs(asked - whole_loops) < 0.005;
    plan->seconds = plan->is_loop ? fmin(whole_loops, fmax(asked, CLIP_MOST_SECONDS)) : asked;
    plan->fps = request->fps > 0 ? request->fps : kind->usual_fps;
    if (!is_within_limits(plan, error))
        return false;
    plan->frames = (int)fmax(1, round(plan->seconds * plan->fps));
    if (plan->format == CLIP_GIF)
        plan->frames = clamp_int(plan->frames, 1, gif_hundredths(plan) / LEAST_HUNDREDTHS);
    return true;
}

size_t clip_step(const ClipRequest *request) {
    return request->has_step ? request->step : LAST_STEP;
}

bool clip_plan(const ClipRequest *request, const Slide *slide, ClipPlan *plan, Error *error) {
    Slide shown = slide_at_step(slide, clip_step(request));
    const bool is_possible = plan_step(request, &shown, plan, error);
    slide_free(&shown);
    return is_possible;
}

bool clip_is_possible(const ClipRequest *request, const Document *document, size_t place, Error *error) {
    ClipPlan plan;
    if (!request->takes_every_slide)
        return clip_plan(request, document_slide(document, place), &plan, error);
    Error cause;
    for (size_t i = 0; i < document->slides.count; i++)
        if (!clip_plan(request, document_slide(document, i), &plan, &cause))
            return error_set(error, "slide %zu: %s", i + 1, cause.message);
    return true;
}

static int gif_frame_start(const ClipPlan *plan, int frame) {
    return (int)round((double)frame * gif_hundredths(plan) / plan->frames);
}

// A loop that is no whole number of frames, or of a GIF's hundredths, is stretched by under half of one.
double clip_frame_time(const ClipPlan *plan, int frame) {
    if (plan->format != CLIP_GIF)
        return plan->is_loop ? plan->seconds * frame / plan->frames : frame / plan->fps;
    const double hundredths = gif_frame_start(plan, frame);
    return plan->is_loop ? plan->seconds * hundredths / gif_hundredths(plan) : hundredths / 100;
}

int clip_frame_hundredths(const ClipPlan *plan, int frame) {
    return gif_frame_start(plan, frame + 1) - gif_frame_start(plan, frame);
}

void clip_numbered_path(const char *path, size_t number, size_t count, Text *numbered) {
    const char *extension = path_extension(path);
    int digits = 2;
    for (size_t rest = count; rest >= 100; rest /= 10)
        digits++;
    text_clear(numbered);
    text_append_format(numbered, "%.*s-%0*zu%s", (int)(strlen(path) - strlen(extension)), path, digits,
                       number, extension);
}

static void show_graphs_alone(Slide *slide) {
    static const char *const others[] = {"slider", "ring", "fade", "runway", "mix-pad", "follower"};
    const Scene *playground = scene_find("playground");
    if (slide->scene != playground)
        slide_parse_setting(slide, scene_setting(playground, "overlay"), "off", NULL);
    slide->scene = playground;
    slide_parse_setting(slide, scene_setting(playground, "graph"), "on", NULL);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        slide_parse_setting(slide, scene_setting(playground, others[i]), "off", NULL);
}

void clip_source_play(const ClipSource *source, size_t place, const ClipRequest *request,
                      Playback *playback) {
    Slide slide = slide_at_step(document_slide(&source->document, place), clip_step(request));
    const bool is_bare = request->show == SHOW_SCENE;
    // A slide with no demo is nothing but its words, so it keeps them.
    if (is_bare && slide_has_demo(&slide))
        slide_clear_steps(&slide);
    for (int i = 0; i < WORDS_COUNT && is_bare && slide_has_demo(&slide); i++)
        slide_set_words(&slide, (Words)i, "");
    const bool is_figure =
        request->format == CLIP_SVG && slide.scene->svg_shows_graphs && slide.card_count > 0;
    if (is_figure)
        show_graphs_alone(&slide);
    playback->tools.pacer = source->pacer;
    playback_start(playback, slide, clip_step(request), source->measurer, source->theme);
    playback->footer =
        (SlideFooter){.number = place + 1, .count = is_bare || is_figure ? 1 : source->document.slides.count};
    playback->player.is_figure = is_figure;
    playback->player.is_recorded = true;
    playback->tools.machine = source->machine;
    playback->tools.pictures = source->pictures;
}
