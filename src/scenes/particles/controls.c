// The controls and read-outs beside the particles.
#include "base/number.h"
#include "scenes/particles/particles.h"
#include "widgets/control_panel.h"

enum { FIGURE_WIDTH = 68, BADGE_RADIUS = 8, BAR_HEIGHT = 6, POWER_WIDTH = 92 };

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
        label(ui, cut_left(&row, POWER_WIDTH, 0), style_note(ui, ALIGN_LEFT), names[i]);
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
    for (int i = 0; i < PARTICLES_SETTING_COUNT; i++)
        panel_setting(&panel, i, i == PARTICLES_PATH ? WINDOW_ONLY : ALSO_ON_SLIDE);
    if (panel_heading(&panel, "A fake power against the real one")) {
        meters_update(&view->meters, stage, view);
        power_timings(&panel, &view->meters);
        if (view->programs.count > 0)
            card_timings(&panel, view);
    }
    panel_end(&panel);
}
