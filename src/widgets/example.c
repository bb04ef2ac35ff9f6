#include "widgets/example.h"

#define FAR_OFF 1e6

double example_seconds(const Stage *stage) {
    return playhead_share(stage->playhead) * stage->timing.duration;
}

void header_note(Ui *ui, Rect header, const char *text) {
    const TextStyle style = style_note(ui, ALIGN_RIGHT);
    if (label_width(ui, style, text) <= header.w)
        label(ui, header, style, text);
}

void example_warning(Ui *ui, Rect view, const char *text) {
    const TextStyle style = {FONT_REGULAR, TEXT_SMALL, ui->theme->fault, ALIGN_CENTRE};
    const Vec2 size = paragraph_size(ui, style, text, view.w - (view.w > 160 ? 2 * GAP : 4), 6);
    const Rect place = {rect_centre(view).x - size.x / 2 - 0.5, view.y + GAP, size.x + 1, size.y};
    draw_panel(&ui->draw, rect_inset(place, -8, -4), CONTROL_RADIUS, ui->theme->panel);
    paragraph(ui, place, style, text);
}

void example_no_cards(Ui *ui, Rect view) {
    label(ui, view, style_note(ui, ALIGN_CENTRE), "No curves yet. Press / to pick one.");
}

void chart_draw_values(Ui *ui, const Chart *chart, const double *values, int count, double last_share,
                       Pen pen) {
    Outline outline = {.points = {ARENA_NEW(&ui->now.arena, OutlinePoint, (size_t)count), (size_t)count}};
    for (int i = 0; i < count; i++)
        outline.points.items[i] =
            (OutlinePoint){last_share * i / fmax(1, count - 1), clamp(values[i], -FAR_OFF, FAR_OFF),
                           isnan(values[i]) || (i > 0 && isnan(values[i - 1])) ? LINK_GAP : LINK_LINE};
    pen.is_line_only = true;
    chart_draw_outline(ui, chart, &outline, pen);
}

void draw_turned_box(DrawList *list, Vec2 centre, Vec2 size, double bevel, double angle, Color color) {
    enum { CORNER_POINTS = 4 };
    Vec2 points[4 * CORNER_POINTS];
    for (int i = 0; i < 4 * CORNER_POINTS; i++) {
        const int corner = i / CORNER_POINTS;
        const Vec2 pivot = {(size.x / 2 - bevel) * (corner == 0 || corner == 3 ? 1 : -1),
                            (size.y / 2 - bevel) * (corner < 2 ? 1 : -1)};
        const double round_by = (corner + (i % CORNER_POINTS) / (CORNER_POINTS - 1.0)) * PI / 2;
        points[i] =
            vec2_add(centre, vec2_turn(vec2_add(pivot, vec2_turn((Vec2){bevel, 0}, round_by)), angle));
    }
    draw_polygon(list, points, COUNT_OF(points), color);
}
