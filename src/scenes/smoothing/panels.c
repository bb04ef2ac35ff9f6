// How a view's panels are laid out, and the formulas and figures that head them.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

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
