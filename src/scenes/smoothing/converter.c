// Converter: four ways to say one decay, and the code for it.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"
#include "widgets/setting_controls.h"

#include <string.h>

enum { DIGITS = 6 };

// These are worked out from λ, and set it.
// clang-format off
static const Setting FACTOR = {"converted-factor", "F", "The share of the gap closed each frame, at that rate", SETTING_NUMBER,
    .low = 1e-4, .high = 0.999, .slider_low = 0.01, .slider_high = 0.9, .digits = 2, .is_logarithmic = true, .shown_digits = DIGITS};
static const Setting REMAINDER = {"converted-remainder", "r", "The share of the gap that is left after a second", SETTING_NUMBER,
    .low = 1e-300, .high = 0.9999, .slider_low = 1e-6, .slider_high = 0.9, .digits = 2, .is_logarithmic = true, .shown_digits = DIGITS};
static const Setting HALF_LIFE = {"converted-half-life", "h", "The half-life: the seconds that half the gap takes", SETTING_NUMBER,
    .low = 0.0005, .high = 5000, .slider_low = 0.01, .slider_high = 2, .digits = 2, .is_logarithmic = true, .shown_digits = DIGITS};
// clang-format on

static void linked_fields(const Stage *stage, Rect *side) {
    double *decay = &stage->settings[SMOOTHING_CONVERTED_DECAY],
           *rate = &stage->settings[SMOOTHING_CONVERTED_RATE];
    double factor = lerp_of_decay(*decay, *rate);
    side_heading(stage, side, "The lerp that you tuned");
    const bool factor_set = number_row(stage, &FACTOR, side_row(stage, side), &factor);
    // F is what was tuned, so another rate keeps it and changes the rest.
    if (number_row(stage, &stage->declared[SMOOTHING_CONVERTED_RATE], side_row(stage, side), rate) ||
        factor_set)
        *decay = decay_of_lerp(factor, *rate);

    side_heading(stage, side, "The same, at any rate");
    double remainder = exp(-*decay), half_life = log(2) / *decay;
    if (number_row(stage, &REMAINDER, side_row(stage, side), &remainder))
        *decay = -log(remainder);
    if (number_row(stage, &HALF_LIFE, side_row(stage, side), &half_life))
        *decay = log(2) / half_life;
    side_setting(stage, side, SMOOTHING_CONVERTED_DECAY);
    const Setting *limits = &stage->declared[SMOOTHING_CONVERTED_DECAY];
    *decay = clamp(*decay, limits->low, limits->high);
    side_text(
        stage, side,
        "r is what is left after a second, h the half-life in seconds, and λ the decay rate. Set any one, and the others follow.");
}

static const char *code_line(Ui *ui, int language, double decay) {
    const NumberText number = number_significant(decay, DIGITS);
    const char *point = strpbrk(number.text, ".e") ? "" : ".0";
    static const char *const before[] = {"expf(-", "(float)System.Math.Exp(-", "exp(-", "Math.exp(-"};
    static const char *const after[] = {"f * dt);", " * dt);", " * delta)", " * dt);"};
    return ui_format(ui, "a = b + (a - b) * %s%s%s%s", before[language], number.text, point, after[language]);
}

static void code_panel(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    Rect header = ui_titled_panel(ui, &panel, "The line to use");
    header.y += 2;
    setting_right(stage, SMOOTHING_LANGUAGE, &header);
    const char *line =
        code_line(ui, (int)stage->settings[SMOOTHING_LANGUAGE], stage->settings[SMOOTHING_CONVERTED_DECAY]);
    Rect row = rect_inset(panel, 0, 8);
    cut_bottom(&row, 8, 0);
    const Rect copy = cut_right(&row, 88, 8);
    draw_panel(&ui->draw, row, CONTROL_RADIUS, ui->theme->background);
    label(ui, rect_inset(row, GAP, 0),
          (TextStyle){FONT_MONO, row.w > 640 ? 16 : TEXT_LARGE, ui->theme->text, ALIGN_LEFT}, line);
    if (ui_button(ui, "copy-line", copy,
                  &(Button){"Copy", .tip = "Copy this line", .look = BUTTON_PRIMARY}) ||
        (ui->before.modal_layer == LAYER_BASE && !ui->field.id && ui_take_key(ui, 'c', WITH_CTRL))) {
        ui_copy(ui, line, strlen(line));
        stage_notify(stage, "Copied the line.");
    }
}

static void rates_panel(const Stage *stage, Rect panel) {
    static const int rates[] = {24, 30, 60, 90, 120, 144, 240};
    Ui *ui = stage->ui;
    ui_titled_panel(ui, &panel, "The F that feels the same at other rates");
    cut_bottom(&panel, GAP, 0);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Rect cell = rect_cell(panel, COUNT_OF(rates), 1, 4, (int)i);
        draw_panel(&ui->draw, cell, CONTROL_RADIUS,
                   rates[i] == stage->settings[SMOOTHING_CONVERTED_RATE] ? ui->theme->raised : (Color){0});
        cell = rect_inset(cell, 0, 4);
        label(ui, cut_top(&cell, cell.h / 2, 0), style_note(ui, ALIGN_CENTRE),
              ui_format(ui, "%d fps", rates[i]));
        label(
            ui, cell, style_code(ui, ALIGN_CENTRE),
            number_significant(lerp_of_decay(stage->settings[SMOOTHING_CONVERTED_DECAY], rates[i]), 4).text);
    }
}

static void response_panel(const Stage *stage, Lap *lap, Rect panel) {
    Ui *ui = stage->ui;
    const double decay = stage->settings[SMOOTHING_CONVERTED_DECAY];
    const int rate = (int)stage->settings[SMOOTHING_CONVERTED_RATE];
    if (lap_is_stale(stage, lap)) {
        for (int tick = 0; tick <= LAP_TICKS; tick++)
            lap->targets[tick] = (Vec2){1, 0};
        RacePlan plan = {{METHOD_LERP, lerp_of_decay(decay, rate)}, lap->targets, .spike_at = -1};
        trace_run(&lap->traces[0], &plan, rate, (Mover){0});
        plan.smoothing = (Smoothing){METHOD_DECAY, decay};
        trace_run_ideal(&lap->ideals[0], &plan, rate, (Mover){0});
    }
    Rect header = ui_titled_panel(ui, &panel, "The response");
    plot_key(ui, &header, ui->theme->text, 1, "1 - e^(-λt)");
    plot_key(ui, &header, ui->theme->curves[0], 2, ui_format(ui, "your lerp at %d fps", rate));
    const Chart chart = plot_begin(stage, "plot", panel, (ValueScale){0, 1});
    plot_trace(stage, &chart, &lap->ideals[0], ui->theme->text, false, false);
    plot_trace(stage, &chart, &lap->traces[0], ui->theme->curves[0], true, false);
    plot_playhead(stage, &chart);
    if (log(2) / decay < LAP_SECONDS / 2.0) {
        const Vec2 half = chart_point(&chart, log(2) / decay / LAP_SECONDS, 0.5);
        draw_circle(&ui->draw, half, 3.5, ui->theme->text);
        label_at(ui, (Vec2){half.x + 14, half.y + 10}, style_note(ui, ALIGN_LEFT),
                 ui_format(ui, "halfway after %s s", number_significant(log(2) / decay, 3).text));
    }
}

void smoothing_converter(const Stage *stage, SmoothingView *view, Rect side, Rect area) {
    Ui *ui = stage->ui;
    linked_fields(stage, &side);
    cut_top(&side, 8, 0);
    // The card lasts until a thousandth is left, so that it arrives, and moves in real seconds as this does.
    const double decay = stage->settings[SMOOTHING_CONVERTED_DECAY],
                 duration = duration_within_limits(round(100 * log(1000) / decay) / 100);
    if (side_button(
            stage, &side, "use-as-curve",
            &(Button){"Use as curve",
                      .tip =
                          "Add the response as a card in the playground, with the duration that it takes"})) {
        smoothing_use_as_curve(stage,
                               ui_format(ui, "decay(%s)", number_significant(decay * duration, 4).text));
        stage->slide->duration = duration;
    }
    code_panel(stage, cut_top(&area, 108, GAP));
    const Rect rates = cut_bottom(&area, 104, GAP);
    response_panel(stage, &view->lap, area);
    rates_panel(stage, rates);
}
