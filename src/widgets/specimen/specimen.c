#include "widgets/specimen/specimen.h"

#include "widgets/specimen/frame.h"

// In seconds.
#define HOLD 0.7
#define REST_ON_THE_GROUND 0.3
#define LIST_STAGGER 0.05

enum { CORNER_RADIUS = 8 };

static void (*const DRAWINGS[SPECIMEN_ARTWORK])(const SpecimenFrame *frame) = {
    draw_modal,        draw_drawer,         draw_toast,        draw_toggle,   draw_dropdown,
    draw_button_press, draw_progress,       draw_color_change, draw_rotation, draw_jump,
    draw_door,         draw_staggered_list, draw_camera_shake};

SpecimenRun specimen_run(Specimen specimen, const Curve *curve, double duration, Color color) {
    const TweenLeg leg = {.curve = curve, .duration = duration};
    return (SpecimenRun){specimen, {leg, leg}, {.count = 1, .first = specimen.leaves}, color};
}

void specimen_take_artwork(SpecimenRun *run, const Slide *slide, ArtworkPicture picture) {
    if (run->specimen.kind != SPECIMEN_ARTWORK)
        return;
    run->has_artwork = slide->artwork.picture != NULL;
    run->artwork = artwork_choreography(slide, NULL, artwork_picture_size(picture.image));
    run->picture = picture;
    run->specimen.last_start = artwork_last_start(slide);
}

static bool returns(const SpecimenRun *run) {
    return run->legs[1].curve && curve_returns(run->legs[1].curve);
}

static double fall_time(Specimen specimen, double rise) {
    return specimen.fall > 0 ? specimen.fall : rise;
}

// Negative before the first.
static double since_trigger(const Triggers *triggers, double seconds) {
    double since = -1;
    for (int i = 0; i < triggers->count && triggers->times[i] <= seconds; i++)
        since = seconds - triggers->times[i];
    return since;
}

// The fall is the rise played backwards, unless it was given another curve. A trigger in the air rises again.
static double jump_value(const SpecimenRun *run, double seconds) {
    TweenLeg legs[] = {run->legs[0], run->legs[1]};
    legs[0].duration = fall_time(run->specimen, legs[1].duration);
    legs[0].is_mirrored |= legs[0].curve == legs[1].curve;
    legs[0].is_spring = legs[1].is_spring = false;
    Triggers turns = {0};
    double apex = -INFINITY;
    for (int i = 0; i < run->triggers.count; i++) {
        if (run->triggers.times[i] < apex)
            continue;
        apex = run->triggers.times[i] + legs[1].duration;
        triggers_add(&turns, run->triggers.times[i]);
        triggers_add(&turns, apex);
    }
    return tween_value(&turns, legs, seconds);
}

double specimen_value(const SpecimenRun *run, double seconds) {
    if (run->specimen.kind == SPECIMEN_SHAKE || returns(run)) {
        const Triggers once = {.count = 1, .first = run->specimen.leaves};
        const TweenLeg legs[] = {run->legs[1], run->legs[1]};
        return tween_value(&once, legs, since_trigger(&run->triggers, seconds));
    }
    if (run->specimen.kind == SPECIMEN_JUMP)
        return jump_value(run, seconds);
    return tween_value(&run->triggers, run->legs, seconds);
}

// A curve that returns is the shake itself. Any other is how a tremor dies away.
static Vec2 shake_of(const SpecimenRun *run, double seconds, double value) {
    if (returns(run))
        return (Vec2){value, 0};
    const double turn = TAU * fmax(0, since_trigger(&run->triggers, seconds));
    return vec2_scale(
        (Vec2){0.7 * sin(11 * turn) + 0.3 * sin(17.3 * turn), 0.5 * sin(13.7 * turn) - 0.3 * sin(7.9 * turn)},
        1 - value);
}

static void draw_artwork(Ui *ui, Rect screen, const SpecimenRun *run, double seconds) {
    const Choreography *artwork = &run->artwork;
    if (run->picture.fault) {
        draw_warning(ui, screen, run->picture.fault);
    } else if (!run->has_artwork) {
        const TextStyle style = style_note(ui, ALIGN_CENTRE);
        const char *text = "Drop a PNG, JPEG or SVG here";
        const Rect room = rect_inset(screen, GAP, 0);
        paragraph(ui, rect_with_height(room, fmin(room.h, paragraph_size(ui, style, text, room.w, 3).y)),
                  style, text);
    }
    if (!run->picture.image)
        return;
    ArtworkMoment moment = artwork_moment(artwork, seconds);
    for (int copy = 0; copy < artwork->count; copy++)
        for (Animated property = 0; property < ANIMATED_COUNT; property++)
            if (!artwork->rows[property].curve && artwork->rows[property].from != artwork->rows[property].to)
                moment.progress[copy][property] =
                    specimen_value(run, seconds - choreography_start(artwork, property, copy));
    artwork_draw(ui, screen, artwork, &moment, run->picture.image, run->color);
}

static void draw_built_in(Ui *ui, const Metrics *metrics, Rect screen, const SpecimenRun *run,
                          double seconds) {
    const double value = specimen_value(run, seconds), width = SPECIMEN_WIDTH - 2 * metrics->specimen_crop,
                 filling = fmin(screen.w / width, screen.h / SPECIMEN_HEIGHT);
    // A large screen shows more of its app, as well as a larger one.
    const double scale = filling > 1.25 ? 1.25 + (filling - 1.25) * 0.6 : filling;
    SpecimenFrame frame = {.ui = ui,
                           .screen = rect_around((Vec2){0, 0}, screen.w / scale, screen.h / scale),
                           .value = clamp(value, -1, 2),
                           .speed =
                               (value - specimen_value(run, seconds - 0.01 * run->legs[1].duration)) / 0.01,
                           .shake = shake_of(run, seconds, clamp(value, -2, 2)),
                           .height = run->specimen.height,
                           .color = run->color,
                           .is_wordless = scale < metrics->least_text_scale};
    for (int i = 0; i < LIST_ROWS && run->specimen.kind == SPECIMEN_LIST; i++)
        frame.rows[i] = clamp(specimen_value(run, seconds - i * LIST_STAGGER), -1, 2);
    draw_transform(&ui->draw, rect_centre(screen), scale);
    DRAWINGS[run->specimen.kind](&frame);
}

void specimen_draw(Ui *ui, const Metrics *metrics, Rect screen, const SpecimenRun *run, double seconds) {
    if (screen.w < 1 || screen.h < 1)
        return;
    const DrawState before = draw_clip(&ui->draw, screen);
    const SpecimenKind kind = run->specimen.kind;
    // These fill the screen themselves.
    if (kind != SPECIMEN_MODAL && kind != SPECIMEN_DRAWER && kind != SPECIMEN_TOAST)
        draw_panel(&ui->draw, screen, 0, ui->theme->background);
    if (run->specimen.kind == SPECIMEN_ARTWORK)
        draw_artwork(ui, screen, run, seconds);
    else
        draw_built_in(ui, metrics, screen, run, seconds);
    ui->draw.state = before;
    // A clip has square corners, so these are painted over in the panel's colour.
    draw_outline(&ui->draw, rect_inset(screen, -4, -4), CORNER_RADIUS + 4, 4, ui->theme->panel);
    draw_outline(&ui->draw, screen, CORNER_RADIUS, 1, color_mix(ui->theme->panel, ui->theme->grid, 0.7));
}

double specimen_lap(Specimen specimen, double duration, bool returns) {
    if (specimen.kind != SPECIMEN_JUMP)
        return specimen.last_start + duration + HOLD;
    return duration + (returns ? 0 : fall_time(specimen, duration)) + REST_ON_THE_GROUND;
}

// What has come in is seen gone for a moment before it comes again.
double specimen_loop_time(const SpecimenRun *run, double seconds) {
    const double lap = specimen_lap(run->specimen, run->legs[1].duration, returns(run)),
                 wait = specimen_can_leave(run->specimen.kind) ? REST_SECONDS : 0,
                 into = fmod(seconds, lap + wait);
    return into < lap ? into : -1;
}

// A jump falls and stands during the two rests, and has no way back.
Timing specimen_timing(const Slide *slide, char letter) {
    const double duration = slide_duration_of(slide, letter);
    const Specimen specimen = slide_specimen(slide, letter);
    if (slide_tries_artwork(slide, letter))
        return (Timing){artwork_uses(slide, letter) ? artwork_length(slide) : specimen.last_start + duration,
                        slide->repeat, REST_SECONDS};
    if (!letter || specimen.kind != SPECIMEN_JUMP)
        return (Timing){duration, slide->repeat, REST_SECONDS};
    return (Timing){duration, slide->repeat == REPEAT_ONCE ? REPEAT_ONCE : REPEAT_LOOP,
                    (specimen_lap(specimen, duration, slide_card(slide, letter)->returns) - duration) / 2};
}

// Each row plays by its own card, and those of `letter` by the run's motion. A card with no row is tried on
// them all, or tuning it would change nothing.
static void choreograph(const Stage *stage, char letter, SpecimenRun *run) {
    specimen_take_artwork(run, stage->slide, stage->artwork);
    const bool has_rows = artwork_uses(stage->slide, letter);
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        ChoreographyRow *row = &run->artwork.rows[property];
        const char own = (char)(has_rows ? artwork_letter(stage->slide, property) : letter);
        row->curve = own == letter ? run->legs[1].curve : card_drawn(stage_card(stage, own));
        row->duration = own == letter ? run->legs[1].duration : row->duration;
    }
}

void specimen_draw_card(const Stage *stage, Rect screen, char letter, const Curve *curve) {
    const Playhead *playhead = stage->playhead;
    const double duration = stage->timing.duration, rest = stage->timing.rest;
    const Curve *own = stage_card(stage, letter)->curve;
    const bool are_springs = curve && own && curve->natural_duration > 0 && own->natural_duration > 0;
    SpecimenRun run = specimen_run(slide_specimen(stage->slide, letter), curve,
                                   slide_duration_of(stage->slide, letter) *
                                       (are_springs ? curve->natural_duration / own->natural_duration : 1),
                                   stage_color(stage, letter));
    if (run.specimen.kind == SPECIMEN_ARTWORK) {
        choreograph(stage, letter, &run);
        specimen_draw(stage->ui, stage_metrics(stage), screen, &run, stage_seconds(stage));
        return;
    }
    const bool goes_back = stage->timing.repeat == REPEAT_RETURN;
    const double lengths[LEG_COUNT] = {duration, rest, goes_back ? duration : 0, rest};
    double seconds = playhead->along * lengths[playhead->leg];
    for (Leg leg = 0; leg < playhead->leg; leg++)
        seconds += lengths[leg];
    if (goes_back) {
        triggers_add(&run.triggers, duration + rest);
        run.legs[run.triggers.first].is_mirrored = true;
    } else if (playhead->leg == LEG_REST_AT_START && run.specimen.kind != SPECIMEN_JUMP) {
        seconds = -1;
    } else if (playhead->leg == LEG_OUT && playhead->along == 1 && run.specimen.kind == SPECIMEN_LIST) {
        seconds += LIST_ROWS * LIST_STAGGER; // stopped at the end, with every row in
    }
    specimen_draw(stage->ui, stage_metrics(stage), screen, &run, seconds);
}
