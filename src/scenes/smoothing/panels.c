// What the views' panels share: their layout, the formulas that head them, and plots of position against
// time.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

// Far enough to be off any plot, and near enough to compute with.
#define FAR_OFF 1e6

Panels panels_split(const Stage *stage, int shows, Rect area, Rect (*cut)(Rect *, double, double),
                    double size) {
    if (stage->settings[shows] != SHOWS_BOTH)
        return stage->settings[shows] == SHOWS_FIRST ? (Panels){.first = area} : (Panels){.second = area};
    const Rect first = cut(&area, round(size), GAP);
    return (Panels){first, area};
}

TextStyle style_formula(const Stage *stage, Color color, Align align) {
    return (TextStyle){FONT_MONO, stage_metrics(stage)->formula_text, color, align};
}

Rect formula_panel(const Stage *stage, Rect *panel, const char *title, const char *formula) {
    Ui *ui = stage->ui;
    Rect header = ui_titled_panel(ui, panel, stage->is_presenting ? NULL : title);
    header.h += cut_top(panel, stage_metrics(stage)->formula_padding, 0).h;
    label_cut(ui, &header, style_formula(stage, ui->theme->text, ALIGN_LEFT), formula, MARGIN);
    return header;
}

// Each method as a line of code. $a, $b and $d are a, b and dt; $v and $w are the method's values.
static const struct {
    const char *line, *value_name;
} LINES[METHOD_COUNT] = {
    [METHOD_STEP] = {"$a + $v", "speed"},
    [METHOD_MOVE_TOWARD] = {"move_toward($a, $b, $v * $d)", "speed"},
    [METHOD_LERP] = {"lerp($a, $b, $v)", "F"},
    [METHOD_LERP_DT] = {"lerp($a, $b, $v * $d)", "k"},
    [METHOD_REMAINDER] = {"$b + ($a - $b) * pow($v, $d)", "r"},
    [METHOD_HALF_LIFE] = {"$b + ($a - $b) * exp2(-$d / $v)", "h"},
    [METHOD_DECAY] = {"$b + ($a - $b) * exp(-$v * $d)", "λ"},
    [METHOD_SMOOTHDAMP] = {"SmoothDamp($a, $b, ref v, $v, $d)", "time"},
    [METHOD_SPRING] = {"spring($a, $b, ref v, $v, $w, $d)", "ζ"},
};

const char *live_number(Ui *ui, double value) {
    return ui_format(ui, "%s", number_compact(value).text);
}

const char *percentage(Ui *ui, double share) {
    return ui_format(ui, "%s%%", number_significant(100 * share, 3).text);
}

static const char *placeholder_text(Ui *ui, char mark, const Smoothing *smoothing, const LiveNumbers *live) {
    switch (mark) {
    case 'a': return live ? live_number(ui, live->a) : "a";
    case 'b': return live ? live_number(ui, live->b) : "b";
    case 'd': return live ? ui_format(ui, "%s", number_fixed(live->dt, 4).text) : "dt";
    case 'w': return live ? ui_format(ui, "%s", number_significant(smoothing->omega, 4).text) : "ω";
    default:
        return live ? ui_format(ui, "%s", number_significant(smoothing->value, 4).text)
                    : LINES[smoothing->method].value_name;
    }
}

const char *method_code(Ui *ui, const Smoothing *smoothing, const LiveNumbers *live) {
    const char *code = live ? "" : "a = ";
    for (const char *at = LINES[smoothing->method].line; *at; at++)
        code = *at == '$' ? ui_format(ui, "%s%s", code, placeholder_text(ui, *++at, smoothing, live))
                          : ui_format(ui, "%s%c", code, *at);
    return code;
}

Chart plot_begin(const Stage *stage, const char *name, Rect inside, ValueScale scale) {
    cut_left(&inside, 32, 0);
    cut_bottom(&inside, 34, 0);
    cut_top(&inside, 8, 0);
    const Chart chart = {inside, scale};
    chart_draw_grid(stage->ui, &chart);
    chart_draw_axes(stage->ui, &chart, 0, stage->timing.duration, " s");
    chart_scrub(stage, name, &chart);
    return chart;
}

static void add(Outline *outline, double share, double value) {
    outline->points.items[outline->points.count++] =
        (OutlinePoint){share, clamp(value, -FAR_OFF, FAR_OFF), LINK_LINE};
}

static Outline outline_of(const Stage *stage, const Trace *trace, bool is_stepped, bool hides_future) {
    hides_future |= stage->controls_hidden > 0.5 && stage->slide->pause_at != NOT_PAUSED;
    const int last = hides_future ? trace_frame_at(trace, stage_seconds(stage)) : trace->count - 1;
    Outline outline = {.points.items =
                           ARENA_NEW(&stage->ui->now.arena, OutlinePoint, 2 * (size_t)trace->count)};
    for (int i = 0; i <= last; i++) {
        const double share = trace->frames[i].time / LAP_SECONDS;
        if (is_stepped && i > 0)
            add(&outline, share, trace->frames[i - 1].mover.x.position);
        add(&outline, share, trace->frames[i].mover.x.position);
    }
    if (is_stepped && hides_future)
        add(&outline, playhead_share(stage->playhead), trace->frames[last].mover.x.position);
    return outline;
}

void plot_steps(const Stage *stage, const Chart *chart, const Trace *trace, Color color, bool hides_future) {
    const Outline outline = outline_of(stage, trace, true, hides_future);
    const Color ahead = color_mix(stage->ui->theme->panel, color, 0.5);
    chart_draw_outline(stage->ui, chart, &outline,
                       (Pen){color, ahead, .split = playhead_share(stage->playhead),
                             .thickness = stage_metrics(stage)->step_stroke});
}

void plot_line(const Stage *stage, const Chart *chart, const Trace *trace, Color color, bool hides_future) {
    const Outline outline = outline_of(stage, trace, false, hides_future);
    const Color ahead = color_mix(stage->ui->theme->panel, color, 0.7);
    chart_draw_outline(
        stage->ui, chart, &outline,
        (Pen){color, ahead, .split = playhead_share(stage->playhead), .thickness = 1, .is_line_only = true});
}

void plot_key(Ui *ui, Rect *row, Color color, double thickness, const char *name) {
    const TextStyle style = style_caption(ui, ALIGN_LEFT);
    const double width = label_width(ui, style, name) + 22;
    if (row->w < width)
        return;
    Rect key = cut_right(row, width, MARGIN);
    const Rect sample = cut_left(&key, 16, 6);
    draw_line(&ui->draw, rect_at(sample, 0, 0.5), rect_at(sample, 1, 0.5), thickness, color);
    label(ui, key, style, name);
}
