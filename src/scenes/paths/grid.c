// Numbered axes behind a path, so that its size and its place can be read.
#include "base/number.h"
#include "scenes/paths/paths.h"

// Between lines. Fractions need more, for their longer numbers.
#define LEAST_SPACING 24.0
#define LEAST_FRACTION_SPACING 56.0
enum { EDGE = 14 };

// 1, 2 or 5 times a power of ten.
static double round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

void paths_grid(Ui *ui, Rect view, Vec2 origin, double zoom) {
    if (!(zoom > 0))
        return;
    const double step = round_step(fmax(LEAST_SPACING / zoom, fmin(1, LEAST_FRACTION_SPACING / zoom))),
                 spacing = step * zoom;
    const Color faint = color_mix(ui->theme->background, ui->theme->grid, 0.6),
                axis = color_mix(ui->theme->grid, ui->theme->dim, 0.6);
    const int left = (int)ceil((view.x - origin.x) / spacing),
              right = (int)floor((rect_right(view) - origin.x) / spacing),
              low = (int)ceil((origin.y - rect_bottom(view)) / spacing),
              high = (int)floor((origin.y - view.y) / spacing);
    for (int i = left; i <= right; i++)
        draw_rule(&ui->draw, (Vec2){origin.x + i * spacing, view.y},
                  (Vec2){origin.x + i * spacing, rect_bottom(view)}, i ? faint : axis);
    for (int i = low; i <= high; i++)
        draw_rule(&ui->draw, (Vec2){view.x, origin.y - i * spacing},
                  (Vec2){rect_right(view), origin.y - i * spacing}, i ? faint : axis);
    const TextStyle across = style_tick(ui, ALIGN_CENTRE), up = style_tick(ui, ALIGN_RIGHT);
    const double widest = label_width(ui, across, number_significant(-fmax(-left, right) * step, 4).text) +
                          (step < 1 ? label_width(ui, across, ".5") : 0);
    const int every = (int)ceil((widest + 4) / spacing);
    const Rect inside = rect_inset(view, fmax(EDGE, widest / 2), EDGE);
    for (int i = left; i <= right; i++) {
        const Vec2 at = {origin.x + i * spacing, origin.y + 12};
        if (i != 0 && i % every == 0 && rect_contains(inside, at))
            label_at(ui, at, across, number_significant(i * step, 4).text);
    }
    for (int i = low; i <= high; i++) {
        const Vec2 at = {origin.x - 6, origin.y - i * spacing};
        if (i != 0 && rect_contains(inside, at))
            label_at(ui, at, up, number_significant(i * step, 4).text);
    }
    label_at(ui, (Vec2){rect_right(view) - 10, origin.y - 12}, across, "x");
    label_at(ui, (Vec2){origin.x + 12, view.y + 10}, across, "y");
}
