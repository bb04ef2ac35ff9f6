// How a view's panels are laid out and headed.
#include "scenes/smoothing/smoothing.h"

static Panels chosen_of(const Stage *stage, int shows, Rect area, Panels both) {
    switch ((PanelsShown)stage->settings[shows]) {
    case SHOWS_FIRST: return (Panels){.first = area};
    case SHOWS_SECOND: return (Panels){.second = area};
    default: return both;
    }
}

Panels panels_stacked(const Stage *stage, int shows, Rect area, double size) {
    Rect rest = area;
    const Rect first = cut_top(&rest, round(size), GAP);
    return chosen_of(stage, shows, area, (Panels){first, rest});
}

Panels panels_abreast(const Stage *stage, int shows, Rect area, double size) {
    Rect rest = area;
    const Rect first = cut_left(&rest, round(size), GAP);
    return chosen_of(stage, shows, area, (Panels){first, rest});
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
