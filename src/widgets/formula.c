#include "widgets/curve_field.h"

enum { PADDING = 8, LARGEST = 18, LARGEST_WRAPPED = 15 };

// Lines break at spaces, so they are not quite full.
#define WRAPPED_FILL 0.85

static double line_height(double size) {
    return paragraph_line_height((TextStyle){FONT_MONO, size});
}

Lettering lettering_for(const Ui *ui, size_t length, double width, double height) {
    const double em = label_width(ui, (TextStyle){FONT_MONO, LARGEST}, "0") / LARGEST;
    const double fitting = (width - PADDING - 2) / (em * (double)length);
    int wrapped = (int)clamp(2 * WRAPPED_FILL * fitting, TEXT_BODY, LARGEST_WRAPPED);
    while (wrapped > TEXT_BODY && 2 * line_height(wrapped) > height)
        wrapped--;
    if (fitting < TEXT_BODY && 2 * line_height(wrapped) <= height)
        return (Lettering){wrapped, 2, 2 * line_height(wrapped)};
    const double size = floor(clamp(fitting, TEXT_BODY, LARGEST));
    return (Lettering){size, 1, line_height(size)};
}

Lettering lettering_default(double height) {
    const int lines = (int)fmax(1, height / line_height(TEXT_BODY));
    return (Lettering){TEXT_BODY, lines, lines * line_height(TEXT_BODY)};
}

// Broken after commas, so that a key or a point stays whole, if it then fits. Otherwise it is left to wrap.
static const char *broken_at_commas(Ui *ui, TextStyle style, const char *text, double width, int lines) {
    const char *broken = "", *rest = text;
    for (int line = 0; line < lines; line++) {
        size_t end = label_fit(ui, style, rest, width);
        if (!rest[end])
            return ui_format(ui, "%s%s", broken, rest);
        while (end > 0 && !(rest[end - 1] == ',' && rest[end] == ' '))
            end--;
        if (end == 0)
            break;
        broken = ui_format(ui, "%s%.*s\n", broken, (int)end, rest);
        rest += end + 1;
    }
    return text;
}

bool formula(Ui *ui, const char *name, Rect box, const char *text, Lettering lettering, const char *tip) {
    const ControlId id = ui_id(name);
    if (ui->focus == id || ui->field.id == id || ui->field.left_id == id)
        return false;
    const Touch touch = ui_control(ui, name, box, (ControlOptions){tip, CURSOR_TEXT});
    if (touch.pressed)
        ui_focus(ui, id);
    draw_panel(&ui->draw, box, CONTROL_RADIUS, touch_color(ui, touch, (Color){0}));
    cut_left(&box, PADDING, 0);
    const TextStyle style = {FONT_MONO, lettering.size, ui->theme->text, ALIGN_LEFT};
    text = broken_at_commas(ui, style, text, box.w, lettering.lines);
    paragraph(ui, rect_with_height(box, paragraph_size(ui, style, text, box.w, lettering.lines).y), style,
              text);
    return true;
}
