// The side panel, with its live timings: each card through the batch path, and fakepow against a real power.
#include "base/number.h"
#include "scenes/particles/particles.h"
#include "widgets/control_panel.h"

enum {
    SAMPLES = 4096,
    FIGURE_WIDTH = 68,
    BADGE_RADIUS = 8,
    BAR_HEIGHT = 6,
    POWER_WIDTH = 92,
    TIMINGS_HEIGHT = 136
};
#define POWER 2.2F
#define SECONDS_BETWEEN_READINGS 0.5

static void prepare_powers(Meters *meters) {
    static const char *const texts[POWER_POWF] = {"fakepow(2.2)", "smoothstart(2.2)"};
    for (int i = 0; i < POWER_POWF; i++) {
        meters->curves[i] = curve_compile(texts[i], NULL, NULL);
        meters->batches[i] = batch_prepare(meters->curves[i]);
    }
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = (double)i / SAMPLES;
        meters->fake_error =
            fmax(meters->fake_error, fabs(curve_value(meters->curves[POWER_FAKE], t) - pow(t, POWER)));
    }
}

static void meter_add(Meter *meter, double nanoseconds) {
    meter->least = meter->least > 0 ? fmin(meter->least, nanoseconds) : nanoseconds;
    meter->shown = meter->shown > 0 ? meter->shown : meter->least;
}

static void meter_show(Meter *meter) {
    *meter = (Meter){meter->least > 0 ? meter->least : meter->shown, 0};
}

// With no batch it times powf. The first pass only warms the caches. The second repeats until a coarse
// clock has ticked a few times.
static void time_values(Meter *meter, const Stage *stage, const Curve *curve, const CurveBatch *batch,
                        size_t count) {
    float times[SAMPLES], values[SAMPLES];
    const float start = (float)curve->start, step = (float)((curve->end - curve->start) * 0x1p-24);
    for (uint32_t i = 0; i < count; i++)
        times[i] = start + step * (float)(int32_t)(i * 0x9E3779B9U >> 8);
    double seconds = 0;
    size_t runs = 0;
    for (int pass = 0; pass < 2; pass++) {
        const double began = stage->machine.seconds(), least = pass == 0 ? 0 : 4 * stage->machine.tick;
        runs = 0;
        do {
            if (batch)
                batch_run(batch, times, values, count);
            else
                for (size_t i = 0; i < count; i++)
                    ((volatile float *)values)[i] = powf(times[i], POWER);
            runs++;
            seconds = stage->machine.seconds() - began;
        } while (seconds < least);
    }
    meter_add(meter, 1e9 * seconds / (double)(runs * count));
}

// Turns go to the three power functions first, and then to the cards.
static void time_one(Meters *meters, const Stage *stage, const CurvePrograms *programs, size_t turn) {
    if (turn < POWER_COUNT) {
        time_values(&meters->powers[turn], stage, meters->curves[POWER_FAKE],
                    turn < POWER_POWF ? meters->batches[turn] : NULL, SAMPLES);
        return;
    }
    const size_t card = turn - POWER_COUNT, affordable = programs->affordable / 64 + 1;
    const CardCurve *timed = stage_card(stage, programs->letters[card]);
    // The batch of a proxy says nothing of the curve's own speed.
    if (!timed->proxy)
        time_values(&meters->cards[card], stage, timed->curve, programs->batches[card],
                    affordable < SAMPLES ? affordable : SAMPLES);
}

// Times a little on each frame that plays, if there is a clock.
static void meters_update(Meters *meters, const Stage *stage, const ParticlesView *view) {
    const CurvePrograms *programs = &view->programs;
    const size_t turns = POWER_COUNT + programs->count;
    if (!meters->curves[0])
        prepare_powers(meters);
    if (!stage->machine.seconds)
        return;
    if (meters->programs_revision != programs->shader_revision) {
        meters->programs_revision = programs->shader_revision;
        for (size_t i = 0; i < MAX_CARDS; i++)
            meters->cards[i] = (Meter){0};
        meters->timed = meters->timed < POWER_COUNT ? meters->timed : POWER_COUNT;
    }
    // With a browser's coarse clock, each takes milliseconds.
    while (meters->timed < turns && pacer_lets_begin(stage->pacer)) {
        const double began = pacer_now(stage->pacer);
        time_one(meters, stage, programs, meters->timed++);
        pacer_count(stage->pacer, began);
    }
    if (stage->ui->elapsed <= 0 || !playhead_is_moving(stage->playhead))
        return;
    time_one(meters, stage, programs, meters->turn++ % turns);
    if (view->report.seconds > 0 && view->particles.count > 0)
        meter_add(&meters->picture, 1e9 * view->report.seconds / (double)view->particles.count);
    if (stage->ui->seconds - meters->shown_at < SECONDS_BETWEEN_READINGS)
        return;
    meters->shown_at = stage->ui->seconds;
    meter_show(&meters->picture);
    for (size_t i = 0; i < turns; i++)
        meter_show(i < POWER_COUNT ? &meters->powers[i] : &meters->cards[i - POWER_COUNT]);
}

static const char *nanoseconds(Ui *ui, Meter meter) {
    const double shown = meter.shown;
    return shown > 0 ? ui_format(ui, "%s ns",
                                 number_fixed(shown, shown < 10    ? 2
                                                     : shown < 100 ? 1
                                                                   : 0)
                                     .text)
                     : "–";
}

static Rect figure_row(const Stage *stage, Rect *side, Meter meter) {
    Rect row = cut_top(side, 20, panel_spacing(stage));
    label(stage->ui, cut_right(&row, FIGURE_WIDTH, 4), style_code(stage->ui, ALIGN_RIGHT),
          nanoseconds(stage->ui, meter));
    return row;
}

static void card_timings(ControlPanel *panel, const ParticlesView *view) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const CurvePrograms *programs = &view->programs;
    panel_heading(panel, ui_format(ui, "One value, on one core with %s", batch_instructions()));
    for (size_t i = 0; i < programs->count; i++) {
        Rect row = figure_row(stage, &panel->room, view->meters.cards[i]);
        const char letter = programs->letters[i];
        draw_card_badge(stage, rect_centre(cut_left(&row, 2 * BADGE_RADIUS, 8)), BADGE_RADIUS, letter);
        TextStyle style = style_code(ui, ALIGN_LEFT);
        style.color = ui->theme->dim;
        label(ui, row, style, text_of(&stage_card(stage, letter)->good));
    }
}

static void power_timings(ControlPanel *panel, const Meters *meters) {
    const Stage *stage = panel->stage;
    static const char *const names[POWER_COUNT] = {"fakepow(2.2)", "pow, batched", "powf"};
    Ui *ui = stage->ui;

    double slowest = 1e-9;
    for (int i = 0; i < POWER_COUNT; i++)
        slowest = fmax(slowest, meters->powers[i].shown);
    for (int i = 0; i < POWER_COUNT; i++) {
        Rect row = figure_row(stage, &panel->room, meters->powers[i]);
        label(ui, cut_left(&row, fmax(POWER_WIDTH, row.w / 4), 0), style_note(ui, ALIGN_LEFT), names[i]);
        Rect bar = rect_with_height(row, BAR_HEIGHT);
        draw_panel(&ui->draw, bar, BAR_HEIGHT / 2.0, ui->theme->raised);
        bar.w = meters->powers[i].shown > 0 ? fmax(BAR_HEIGHT, bar.w * meters->powers[i].shown / slowest) : 0;
        draw_panel(&ui->draw, bar, BAR_HEIGHT / 2.0, i == POWER_FAKE ? ui->theme->text : ui->theme->dim);
    }
    panel_figure(panel, "The fake's worst error", number_significant(meters->fake_error, 2).text);
}

void particles_controls(const Stage *stage, ParticlesView *view, Rect *area) {
    ControlPanel panel = panel_begin(stage, area);
    panel_heading(&panel, "Swarm");
    for (int i = 0; i < PARTICLES_TIMINGS; i++)
        panel_setting(&panel, i, i == PARTICLES_PATH ? WINDOW_ONLY : ALSO_ON_SLIDE);
    if (panel_heading(&panel, "A fake power against the real one")) {
        meters_update(&view->meters, stage, view);
        power_timings(&panel, &view->meters);
        panel_setting(&panel, PARTICLES_TIMINGS, WINDOW_ONLY);
        if (view->programs.count > 0)
            card_timings(&panel, view);
    } else if (stage->settings[PARTICLES_TIMINGS] != 0) {
        ControlPanel band = {stage, ui_panel(stage->ui,
                                             cut_bottom(area, TIMINGS_HEIGHT + 5 * panel_spacing(stage), GAP),
                                             MARGIN, GAP)};
        meters_update(&view->meters, stage, view);
        panel_heading(&band, stage->machine.seconds ? "The time for one value, on this machine"
                                                    : "The time for one value is measured live");
        power_timings(&band, &view->meters);
    }
    panel_end(&panel);
}
