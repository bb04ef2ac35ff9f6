// The particles cross from one shape to the next, to and fro. Each curve carries one stripe of them.
#include "scenes/particles/particles.h"
#include "base/number.h"
#include "formats/export.h"
#include "widgets/card_header.h"

#include <stdlib.h>
#include <string.h>

enum { BADGE_RADIUS = 9 };
// Of a crossing's time: spent at rest at each end.
#define REST 0.06
// Of a particle's delay: set by its place, so that the leading edge goes first. The rest is chance.
#define DELAY_BY_PLACE 0.7
// The dots add up to this many times the area of a shape.
#define COVERAGE 1.6
#define LARGEST_DOT 2.6

// clang-format off
static const Setting SETTINGS[PARTICLES_SETTING_COUNT] = {
    [PARTICLES_COUNT] = {"count", "Count", "How many particles there are",
        SETTING_NUMBER, 250000, .low = 1000, .high = 1e6, .digits = 2, .shown_digits = 7, .is_logarithmic = true},
    [PARTICLES_STAGGER] = {"stagger", "Stagger", "The share of a crossing over which the particles set off",
        SETTING_NUMBER, 55, .low = 0, .high = 95, .unit = "%"},
    [PARTICLES_SECONDS] = {"crossing", "Time", "How long it takes them all to cross",
        SETTING_NUMBER, 4, .low = 0.5, .high = 60, .slider_low = 1, .slider_high = 20, .digits = 2,
        .is_logarithmic = true, .unit = "s"},
    [PARTICLES_PATH] = {"path", "Path", "Where the curves run. Auto takes the shader if there is a graphics card",
        SETTING_CHOICE, .choices = (const char *const[]){"Auto", "CPU", "Shader", NULL}},
    [PARTICLES_TIMINGS] = {"timings", "On a slide", "A slide shows these timings too", SETTING_SWITCH},
};
// clang-format on

// Rough nanoseconds for an operation on the vector unit and off it, and for the curves' share of a frame.
// They are fixed so that the number of particles, and so the picture, is the same on every machine.
#define VECTOR_COST 0.15
#define SCALAR_COST 5.0
#define FRAME_BUDGET 4e7
// A driver may take seconds over more than this.
enum { LONGEST_FUNCTION = 16384 };

static void release_batches(CurvePrograms *programs) {
    for (size_t i = 0; i < programs->count; i++)
        batch_free(programs->batches[i]);
    programs->count = 0;
}

// The selected curves as batch programs and as GLSL are made again only when they change. Returns whether all
// are ready.
static bool programs_refresh(CurvePrograms *programs, const Stage *stage) {
    const uint64_t revision = hash_mix(stage->cards->revision, stage->cards->redrawings);
    char letters[MAX_CARDS + 1] = "";
    size_t count = 0;
    for (int i = 0; i < stage->slide->card_count; i++)
        if (stage_card(stage, stage->slide->cards[i].letter)->curve)
            letters[count++] = stage->slide->cards[i].letter;
    if (programs->cards_revision != revision || strcmp(letters, programs->letters) != 0) {
        release_batches(programs);
        memcpy(programs->letters, letters, sizeof letters);
        programs->cards_revision = revision;
    } else if (programs->count == count) {
        return true;
    }
    while (programs->count < count) {
        const CardCurve *card = stage_card(stage, letters[programs->count]);
        if (card_is_slow(card) && !pacer_lets_begin(stage->pacer))
            return false;
        const double began = pacer_now(stage->pacer);
        programs->batches[programs->count++] = batch_prepare(card_drawn(card));
        pacer_count(stage->pacer, began);
    }
    double cost = 0;
    for (size_t i = 0; i < count; i++)
        cost += (double)card_drawn(stage_card(stage, letters[i]))->count *
                lerp(SCALAR_COST, VECTOR_COST, batch_vector_share(programs->batches[i]));
    programs->affordable = count ? (size_t)fmax(FRAME_BUDGET * (double)count / cost, (double)count) : 0;
    programs->shader_revision++;
    programs->has_tried_shader = false;
    programs->unfit_letter = 0;
    return true;
}

static bool append_function(Text *shader, const Stage *stage, char letter) {
    const char name[] = {'c', 'u', 'r', 'v', 'e', '_', ascii_lower(letter), '\0'};
    const ExportSource source = {stage_card(stage, letter)->curve, name, name,
                                 .weight = stage->slide->weight};
    Export export = {0};
    Error error;
    // Measuring the export of a slow curve would stall a window.
    const bool fits = source.curve->count < LONGEST_FUNCTION &&
                      !(stage->pacer && card_is_slow(stage_card(stage, letter))) &&
                      export_run(export_target_find("glsl"), &(ExportRequest){&source, 1}, &export, &error) &&
                      export.text.length <= LONGEST_FUNCTION;
    if (fits)
        text_append(shader, export.text.bytes);
    export_free(&export);
    return fits;
}

// Whether it has GLSL for the present curves. It is not made during a gesture, which would stutter.
static bool programs_make_shader(CurvePrograms *programs, const Stage *stage) {
    if (programs->has_tried_shader || stage->is_mixing || stage->ui->active)
        return programs->has_tried_shader && !programs->unfit_letter;
    programs->has_tried_shader = true;
    Text *shader = &programs->shader;
    text_clear(shader);
    for (size_t i = 0; i < programs->count; i++) {
        if (!append_function(shader, stage, programs->letters[i])) {
            programs->unfit_letter = programs->letters[i];
            return false;
        }
    }
    text_append(shader, "float eased(int stream, float t) {\n");
    for (size_t i = 0; i < programs->count; i++)
        text_append_format(shader, "    if (stream == %zu) return curve_%c(t);\n", i,
                           ascii_lower(programs->letters[i]));
    text_append(shader, "    return t;\n}\n");
    return true;
}

// Odd crossings go from right to left. The shapes leave room for overshoot on both sides, and the right one
// stands higher where the field is tall.
static Flight flight_in(const Stage *stage, Rect field) {
    const double crossings = SWARM_SHAPES * playhead_share(stage->playhead);
    const int from = clamp_int((int)crossings, 0, SWARM_SHAPES - 1);
    const double share = inverse_lerp(REST, 1 - REST, crossings - from), heading = from % 2 ? -1 : 1;
    const double stagger = stage->settings[PARTICLES_STAGGER] / 100, pace = 1 / (1 - stagger);
    const double overshoot = fmax(-stage->scale.low, stage->scale.high - 1),
                 width = fmax(0, field.w - 2 * MARGIN);
    const double size = fmin(0.4 * field.h, 0.21 * width / (1 + overshoot / 2));
    const double reach = heading * (width / 2 - size) / (1 + 2 * overshoot),
                 by_place = pace * stagger * DELAY_BY_PLACE;
    const double lift = heading * clamp(field.h / 2 - 1.15 * size, 0, 0.6 * fabs(reach));
    return (Flight){.from = from,
                    .to = (from + 1) % SWARM_SHAPES,
                    .from_centre = {(float)(field.w / 2 - reach), (float)(field.h / 2 + lift)},
                    .to_centre = {(float)(field.w / 2 + reach), (float)(field.h / 2 - lift)},
                    .size = (float)size,
                    .time = (float)(pace * share - (heading > 0 ? by_place : 0)),
                    .by_across = (float)(-heading * by_place / SWARM_UNIT),
                    .by_luck = (float)(pace * stagger * (1 - DELAY_BY_PLACE) / SWARM_UNIT),
                    .pinch = 0.35F,
                    .sway = (float)(1.6 * lift)};
}

static void scatter(ParticlesView *view, const Stage *stage) {
    const size_t count = (size_t)fmin(stage->settings[PARTICLES_COUNT], (double)view->programs.affordable);
    if (count == view->particles.count)
        return;
    view->particles.items =
        memory_reserve(view->particles.items, &view->particles.capacity, count + QUAD, sizeof(Particle));
    memset(view->particles.items + count, 0, QUAD * sizeof(Particle));
    view->particles.count = count;
    view->particles_revision++;
    shapes_scatter(view->particles.items, count);
}

static Swarm swarm_of(ParticlesView *view, const Stage *stage, Rect field) {
    const CurvePrograms *programs = &view->programs;
    const size_t count = view->particles.count;
    Swarm swarm = {view->particles.items,
                   count,
                   view->particles_revision,
                   .stream_count = programs->count,
                   .flight = flight_in(stage, field),
                   .dot_opacity = 0.9F,
                   .background = stage->ui->theme->panel,
                   .shader_revision = programs->shader_revision,
                   .report = &view->report};
    swarm.dot_radius = (float)fmin(LARGEST_DOT, swarm.flight.size * sqrt(COVERAGE / (double)count));
    for (size_t i = 0; i < programs->count; i++) {
        const Curve *curve = stage_card(stage, programs->letters[i])->curve;
        const size_t first = count * i / programs->count;
        swarm.streams[i] = (Stream){.first = first,
                                    .count = count * (i + 1) / programs->count - first,
                                    .batch = programs->batches[i],
                                    .start = (float)curve->start,
                                    .end = (float)curve->end,
                                    .color = stage_color(stage, programs->letters[i])};
        // The stripes that are still to come are the last ones.
        if (!stage_is_revealed(stage, programs->letters[i]))
            swarm.stream_count--;
    }
    return swarm;
}

// Gives the swarm its shader, if that is wanted and possible. Returns a note of what came of it.
static const char *choose_path(ParticlesView *view, const Stage *stage, Swarm *swarm) {
    const ParticlePath path = (ParticlePath)stage->settings[PARTICLES_PATH];
    CurvePrograms *programs = &view->programs;
    if (path == PATH_SHADER || (path == PATH_AUTOMATIC && stage->machine.has_graphics_card)) {
        if (view->report.refused_shader == programs->shader_revision)
            return "On the CPU: the driver refused the shader";
        swarm->shader = programs_make_shader(programs, stage) ? programs->shader.bytes : NULL;
        if (swarm->shader)
            return stage->machine.has_graphics_card ? "In a vertex shader, from the GLSL export"
                                                    : "In a vertex shader, run in software";
        if (programs->unfit_letter)
            return ui_format(stage->ui, "On the CPU: no shader can hold %c", programs->unfit_letter);
    }
    return stage->machine.cores > 1 ? ui_format(stage->ui, "In batches, on %d cores", stage->machine.cores)
                                    : "In batches, on one core";
}

static void draw_rims(Ui *ui, int shape, const float centre[2], double size) {
    Vec2 points[RIM_POINTS + 1];
    for (int rim = 0; shape_rim(shape, rim, points); rim++) {
        for (int i = 0; i <= RIM_POINTS; i++)
            points[i] = vec2_add((Vec2){centre[0], centre[1]}, vec2_scale(points[i], size));
        draw_stroke(&ui->draw, points, RIM_POINTS + 1, 1, color_fade(ui->theme->dim, 0.3));
    }
}

// A letter moves with its stripe, as the particle at its very middle would. Thin stripes have theirs in a
// zigzag.
static void draw_letters(const Stage *stage, const CurvePrograms *programs, const Swarm *swarm, Rect field) {
    const bool zigzags = swarm->flight.size < 2.2 * BADGE_RADIUS * (double)programs->count;
    for (size_t i = 0; i < swarm->stream_count; i++) {
        Particle middle[QUAD] = {swarm->particles[swarm->streams[i].first + swarm->streams[i].count / 2]};
        middle->across = middle->luck = (int16_t)(SWARM_UNIT / 2);
        for (int shape = 0; shape < SWARM_SHAPES; shape++)
            middle->place[shape][0] = 0;
        const double value =
            card_value(stage_card(stage, programs->letters[i]), swarm_time(&swarm->flight, middle)[0]);
        if (isnan(value))
            continue;
        const QuadPoint point = swarm_place(&swarm->flight, middle, (Quad){(float)clamp(value, -100, 100)});
        const double aside = !zigzags ? 0 : i % 2 ? BADGE_RADIUS + 1 : -BADGE_RADIUS - 1;
        const Vec2 centre = {clamp(point.x[0] + aside, MARGIN, field.w - MARGIN), point.y[0]};
        draw_circle(&stage->ui->draw, centre, BADGE_RADIUS, stage->ui->theme->panel);
        draw_ring(&stage->ui->draw, centre, BADGE_RADIUS, 1.5, swarm->streams[i].color);
        label_at(stage->ui, centre, (TextStyle){FONT_BOLD, TEXT_SMALL, swarm->streams[i].color, ALIGN_CENTRE},
                 (char[]){programs->letters[i], '\0'});
    }
}

static const char *in_thousands(Ui *ui, size_t number) {
    return number < 1000 ? ui_format(ui, "%zu", number)
                         : ui_format(ui, "%s,%03zu", in_thousands(ui, number / 1000), number % 1000);
}

static void draw_captions(const ParticlesView *view, const Stage *stage, const char *path_note, Rect header,
                          Rect footer) {
    Ui *ui = stage->ui;
    const size_t count = view->particles.count;
    const bool is_thinned = (double)count + 1 <= stage->settings[PARTICLES_COUNT];
    label_cut(ui, &header, style_heading(ui), ui_format(ui, "%s particles", in_thousands(ui, count)), MARGIN);
    label(ui, header, style_note(ui, ALIGN_RIGHT),
          is_thinned ? "fewer than asked for: these curves are slow to work out"
                     : "each has its own t, so they crowd where their curve is slow");
    label_cut(ui, &footer, style_note(ui, ALIGN_LEFT), path_note, MARGIN);
    const double each = view->meters.picture.shown;
    if (each > 0)
        label(ui, footer, style_code(ui, ALIGN_RIGHT),
              ui_format(ui, "%s ns each, %s ms a frame", number_fixed(each, each < 100 ? 1 : 0).text,
                        number_fixed(1e-6 * each * (double)count, 1).text));
}

// The cards in a column, in the order of their stripes.
static void draw_legend(const Stage *stage, Rect panel) {
    enum { TALLEST_ROW = 72 };
    // A copy, because a card may be moved as it is drawn.
    const Slide before = *stage->slide;
    Rect rows[MAX_CARDS];
    card_rows(stage, panel, TALLEST_ROW, rows);
    for (int i = 0; i < before.card_count - stage->unrevealed; i++)
        card_header(stage, rect_with_height(rows[i], card_header_height(stage, rows[i])),
                    before.cards[i].letter, rows);
}

// Forgets the picture's timing if that was of another path or count.
static void meters_watch(Meters *meters, const Swarm *swarm) {
    if (meters->picture_count == swarm->count && meters->picture_by_shader == (swarm->shader != NULL))
        return;
    meters->picture_count = swarm->count;
    meters->picture_by_shader = swarm->shader != NULL;
    meters->picture = (Meter){0};
    swarm->report->seconds = 0;
}

static void draw_field(ParticlesView *view, const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    if (view->programs.count == 0) {
        label(ui, panel, style_note(ui, ALIGN_CENTRE), NO_CARDS_NOTE);
        return;
    }
    const double rim = fmax(PANEL_RADIUS, stage_metrics(stage)->hint_height);
    const Rect header = rect_inset(cut_top(&panel, rim, 0), MARGIN, 0);
    const Rect footer = rect_inset(cut_bottom(&panel, rim, 0), MARGIN, 0);
    Swarm swarm = swarm_of(view, stage, panel);
    const char *path_note = choose_path(view, stage, &swarm);
    meters_watch(&view->meters, &swarm);
    if (header.h >= TEXT_BODY)
        draw_captions(view, stage, path_note, header, footer);
    draw_swarm(&ui->draw, panel, &swarm);
    const DrawState before = draw_transform(&ui->draw, (Vec2){panel.x, panel.y}, 1);
    draw_rims(ui, swarm.flight.from, swarm.flight.from_centre, swarm.flight.size);
    draw_rims(ui, swarm.flight.to, swarm.flight.to_centre, swarm.flight.size);
    draw_letters(stage, &view->programs, &swarm, panel);
    ui->draw.state = before;
}

static void draw(const Stage *stage, void *memory, Rect area) {
    ParticlesView *view = memory;
    if (!programs_refresh(&view->programs, stage)) {
        label(stage->ui, area, style_note(stage->ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    particles_controls(stage, view, &area);
    if (stage->is_presenting && stage->slide->card_count > 0)
        draw_legend(stage, cut_left(&area, round(fmax(200, 0.24 * area.w)), GAP));
    scatter(view, stage);
    draw_field(view, stage, area);
}

static Timing timing(const Slide *slide) {
    return (Timing){SWARM_SHAPES * slide_setting(slide, &SETTINGS[PARTICLES_SECONDS]), REPEAT_LOOP,
                    .rest = 0};
}

static void release(void *memory) {
    ParticlesView *view = memory;
    free(view->particles.items);
    release_batches(&view->programs);
    text_free(&view->programs.shader);
    for (int i = 0; i < POWER_POWF; i++) {
        batch_free(view->meters.batches[i]);
        curve_free(view->meters.curves[i]);
    }
}

const Scene PARTICLES_SCENE = {
    .name = "particles",
    .title = "Particles",
    .tip = "The curves on up to a million particles, and what that costs",
    .key = '0',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = PARTICLES_SETTING_COUNT,
    .svg_shows_graphs = true,
    .still_time = 1.9,
    .timing = timing,
    .view_size = sizeof(ParticlesView),
    .draw = draw,
    .release = release,
};
