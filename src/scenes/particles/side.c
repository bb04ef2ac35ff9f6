// The controls and read-outs beside the particles.
#include "widgets/side.h"
#include "base/number.h"
#include "scenes/particles/particles.h"

enum { FIGURE_WIDTH = 68, BADGE_RADIUS = 8, BAR_HEIGHT = 6, RACER_WIDTH = 92 };

static const char *nanoseconds(Ui *ui, Gauge gauge) {
    const double shown = gauge.shown;
    return shown > 0 ? ui_format(ui, "%s ns", number_fixed(shown, shown < 10 ? 2 : shown < 100).text) : "–";
}

static Rect figure_row(const Stage *stage, Rect *side, Gauge gauge) {
    Rect row = cut_top(side, 20, side_spare(stage));
    label(stage->ui, cut_right(&row, FIGURE_WIDTH, 4), style_code(stage->ui, ALIGN_RIGHT),
          nanoseconds(stage->ui, gauge));
    return row;
}

static void card_timings(const Stage *stage, const ParticlesView *view, Rect *side) {
    Ui *ui = stage->ui;
    const Lineup *lineup = &view->lineup;
    side_heading(stage, side, ui_format(ui, "One value, on one core with %s", batch_instructions()));
    for (size_t i = 0; i < lineup->count; i++) {
        Rect row = figure_row(stage, side, view->meters.cards[i]);
        const char letter = lineup->letters[i];
        draw_card_badge(stage, rect_centre(cut_left(&row, 2 * BADGE_RADIUS, 8)), BADGE_RADIUS, letter);
        TextStyle style = style_code(ui, ALIGN_LEFT);
        style.color = ui->theme->dim;
        label(ui, row, style, text_of(&stage_card(stage, letter)->good));
    }
}

static void race(const Stage *stage, const Meters *meters, Rect *side) {
    static const char *const names[RACER_COUNT] = {"fakepow(2.2)", "pow, batched", "powf"};
    Ui *ui = stage->ui;
    side_heading(stage, side, "A fake power against the real one");
    double slowest = 1e-9;
    for (int i = 0; i < RACER_COUNT; i++)
        slowest = fmax(slowest, meters->racers[i].shown);
    for (int i = 0; i < RACER_COUNT; i++) {
        Rect row = figure_row(stage, side, meters->racers[i]);
        label(ui, cut_left(&row, RACER_WIDTH, 0), style_note(ui, ALIGN_LEFT), names[i]);
        Rect bar = rect_with_height(row, BAR_HEIGHT);
        draw_panel(&ui->draw, bar, BAR_HEIGHT / 2.0, ui->theme->raised);
        bar.w = meters->racers[i].shown > 0 ? fmax(BAR_HEIGHT, bar.w * meters->racers[i].shown / slowest) : 0;
        draw_panel(&ui->draw, bar, BAR_HEIGHT / 2.0, i == RACER_FAKE ? ui->theme->text : ui->theme->dim);
    }
    side_figure(stage, side, "The fake's worst error", number_significant(meters->fake_error, 2).text);
}

void particles_side(const Stage *stage, const ParticlesView *view, Rect side) {
    side_heading(stage, &side, "Swarm");
    for (int i = 0; i < PARTICLES_SETTING_COUNT; i++)
        side_setting(stage, &side, i);
    race(stage, &view->meters, &side);
    if (view->lineup.count > 0)
        card_timings(stage, view, &side);
}
