// Converter: four ways to say one decay, and the code for it.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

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

static void set_decay(const Stage *stage, double decay) {
    const Setting *limits = &stage->declared[SMOOTHING_CONVERTED_DECAY];
    stage_set(stage, SMOOTHING_CONVERTED_DECAY, clamp(decay, limits->low, limits->high));
}

static void set_factor(const Stage *stage, double factor) {
    set_decay(stage, decay_of_lerp(factor, stage->settings[SMOOTHING_CONVERTED_RATE]));
}

// F is what was tuned, so another rate keeps it and changes the rest.
static void set_tuned_rate(const Stage *stage, double rate) {
    const double factor =
        lerp_of_decay(stage->settings[SMOOTHING_CONVERTED_DECAY], stage->settings[SMOOTHING_CONVERTED_RATE]);
    stage_set(stage, SMOOTHING_CONVERTED_RATE, rate);
    set_factor(stage, factor);
}

static void set_remainder(const Stage *stage, double remainder) {
    set_decay(stage, -log(remainder));
}

static void set_half_life(const Stage *stage, double half_life) {
    set_decay(stage, log(2) / half_life);
}

static const char *code_line(const Stage *stage) {
    const int language = (int)stage->settings[SMOOTHING_LANGUAGE];
    const NumberText number = number_significant(stage->settings[SMOOTHING_CONVERTED_DECAY], DIGITS);
    const char *point = strpbrk(number.text, ".e") ? "" : ".0";
    static const char *const before[] = {"expf(-", "(float)System.Math.Exp(-", "exp(-", "Math.exp(-"};
    static const char *const after[] = {"f * dt);", " * dt);", " * delta)", " * dt);"};
    return ui_format(stage->ui, "a = b + (a - b) * %s%s%s%s", before[language], number.text, point,
                     after[language]);
}

static void code_panel(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    Rect header = ui_titled_panel(ui, &panel, "The line to use");
    header.y += 2;
    setting_right(stage, SMOOTHING_LANGUAGE, &header);
    const char *line = code_line(stage);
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
                   rates[i] == stage->settings[SMOOTHING_FIRST_RATE] ? ui->theme->raised : (Color){0});
        cell = rect_inset(cell, 0, 4);
        label(ui, cut_top(&cell, cell.h / 2, 0), style_note(ui, ALIGN_CENTRE),
              ui_format(ui, "%d fps", rates[i]));
        label(
            ui, cell, style_code(ui, ALIGN_CENTRE),
            number_significant(lerp_of_decay(stage->settings[SMOOTHING_CONVERTED_DECAY], rates[i]), 4).text);
    }
}

// A slide has these in place of the side panel's fields and the table of rates.
static void figure_tiles(const Stage *stage, Rect row) {
    Ui *ui = stage->ui;
    const double decay = stage->settings[SMOOTHING_CONVERTED_DECAY],
                 rate = stage->settings[SMOOTHING_FIRST_RATE];
    const struct {
        const char *meaning, *name, *unit;
        double value;
    } tiles[] = {{"left after a second", "r", "", exp(-decay)},
                 {"half-life", "h", " s", log(2) / decay},
                 {"decay rate", "λ", "", decay},
                 {ui_format(ui, "to match at %d fps", (int)rate), "F", "", lerp_of_decay(decay, rate)}};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        Rect tile = ui_panel(ui, rect_cell(row, COUNT_OF(tiles), 1, GAP, (int)i), 4, GAP);
        const char *figure = ui_format(ui, "%s = %s%s", tiles[i].name,
                                       number_significant(tiles[i].value, 3).text, tiles[i].unit);
        label(ui, cut_top(&tile, 20, 0), style_note(ui, ALIGN_CENTRE), tiles[i].meaning);
        const Color color = i + 1 < COUNT_OF(tiles) ? ui->theme->text : ui->theme->curves[1];
        TextStyle style = {FONT_MONO, 22, color, ALIGN_CENTRE};
        style.size = floor(style.size * fmin(1, (tile.w - 8) / label_width(ui, style, figure)));
        label(ui, tile, style, figure);
    }
}

// The lerp at the rate that it was tuned at, then the one that matches it at the scene's rate.
static void run(const Stage *stage, Lap *lap) {
    const double decay = stage->settings[SMOOTHING_CONVERTED_DECAY];
    RacePlan plan = lap_plan_to_one(lap, (Smoothing){METHOD_DECAY, decay});
    trace_run_ideal(&lap->ideals[0], &plan, HIGHEST_RATE, (Mover){0});
    for (int i = 0; i < 2; i++) {
        const int rate = (int)stage->settings[i == 0 ? SMOOTHING_CONVERTED_RATE : SMOOTHING_FIRST_RATE];
        plan.smoothing = (Smoothing){METHOD_LERP, lerp_of_decay(decay, rate)};
        trace_run(&lap->traces[i], &plan, rate, (Mover){0});
    }
}

static void response_panel(const Stage *stage, const Lap *lap, const char *formula, Rect panel) {
    Ui *ui = stage->ui;
    const double half_life = log(2) / stage->settings[SMOOTHING_CONVERTED_DECAY];
    Rect header = formula_panel(stage, &panel, "The response", formula);
    for (int i = 1; i >= 0; i--)
        plot_key(ui, &header, ui->theme->curves[i], 2, ui_format(ui, "%d fps", lap->traces[i].rate));
    const Chart chart = plot_begin(stage, "plot", panel, (ValueScale){0, 1});
    plot_line(stage, &chart, &lap->ideals[0], ui->theme->text, false);
    for (int i = 1; i >= 0; i--)
        plot_steps(stage, &chart, &lap->traces[i], ui->theme->curves[i], false);
    chart_draw_playhead(stage, &chart);
    if (half_life < LAP_SECONDS / 2.0) {
        const Vec2 half = chart_point(&chart, half_life / LAP_SECONDS, 0.5);
        draw_circle(&ui->draw, half, 4, ui->theme->text);
        label_at(ui, (Vec2){half.x + 18, half.y + 12}, style_note(ui, ALIGN_LEFT),
                 ui_format(ui, "halfway after %s s", number_significant(half_life, 3).text));
    }
}

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    panel_heading(panel, "The lerp that you tuned");
    const double decay = stage->settings[SMOOTHING_CONVERTED_DECAY],
                 rate = stage->settings[SMOOTHING_CONVERTED_RATE];
    panel_item(panel, (PanelItem){.placement = ALSO_ON_SLIDE,
                                  .position = ROW_END,
                                  .width = 280,
                                  .number = &FACTOR,
                                  .value = lerp_of_decay(decay, rate),
                                  .set = set_factor});
    panel_item(panel, (PanelItem){.placement = ALSO_ON_SLIDE,
                                  .position = ROW_END,
                                  .number = &stage->declared[SMOOTHING_CONVERTED_RATE],
                                  .value = rate,
                                  .set = set_tuned_rate});
    panel_heading(panel, "The same, at any rate");
    panel_item(panel, (PanelItem){.number = &REMAINDER, .value = exp(-decay), .set = set_remainder});
    panel_item(panel, (PanelItem){.number = &HALF_LIFE, .value = log(2) / decay, .set = set_half_life});
    panel_setting(panel, SMOOTHING_CONVERTED_DECAY, WINDOW_ONLY);
    panel_note(
        panel,
        "r is what is left after a second, h the half-life in seconds, and λ the decay rate. Set any one, and the others follow.");
    panel_heading(panel, "Compare it at");
    panel_rate(panel, SMOOTHING_FIRST_RATE);
    // The card lasts until a thousandth is left, so that it arrives, and moves in real seconds as this does.
    const double duration = duration_within_limits(round(100 * log(1000) / decay) / 100);
    const char *text = ui_format(stage->ui, "decay(%s)", number_significant(decay * duration, 4).text);
    if (panel_use_as_curve(panel, text,
                           "Add the response as a card in the playground, with the duration that it takes"))
        stage->slide->duration = duration;
    panel_end(panel);
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    if (view->is_stale)
        run(stage, &view->lap);
    if (stage->is_presenting) {
        figure_tiles(stage, cut_top(&area, 80, GAP));
        response_panel(stage, &view->lap, code_line(stage), area);
    } else {
        code_panel(stage, cut_top(&area, 108, GAP));
        rates_panel(stage, cut_bottom(&area, 104, GAP));
        response_panel(stage, &view->lap, "", area);
    }
}

const SmoothingPage CONVERTER_PAGE = {
    .caption = "From a tuned F to code that works at any rate", .controls = controls, .draw = draw};
