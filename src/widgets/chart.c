#include "widgets/chart.h"

#include "base/number.h"

// In pixels: points closer than this to the last one drawn add nothing, and a lower jump reads as a slope.
#define LEAST_STEP 0.8
#define LEAST_JUMP 3.0
#define FAR_OFF 1e6

enum { MOST_ARROWS = 12, NARROWEST_WITH_MIDDLE = 180 };

Vec2 chart_point(const Chart *chart, double share, double value) {
    return rect_at(chart->frame, share, 1 - scale_share(chart->scale, value));
}

void chart_draw_grid(Ui *ui, const Chart *chart) {
    // A projector washes out what is faint.
    const Color edge = color_mix(ui->theme->grid, ui->theme->dim, ui->draw.is_projected ? 0.2 : 0),
                inner = color_mix(ui->theme->panel, edge, 0.5);
    const double height = chart_point(chart, 0, 0).y - chart_point(chart, 0, 1).y;
    const int across = chart->frame.w < 72 ? 2 : 4, up = height < 56 ? 2 : 4;
    for (int i = 1; i < across; i++)
        draw_rule(&ui->draw, chart_point(chart, (double)i / across, 0),
                  chart_point(chart, (double)i / across, 1), inner);
    for (int i = 1; i < up; i++)
        draw_rule(&ui->draw, chart_point(chart, 0, (double)i / up), chart_point(chart, 1, (double)i / up),
                  inner);
    for (int end = 0; end <= 1; end++) {
        draw_rule(&ui->draw, chart_point(chart, end, 0), chart_point(chart, end, 1), edge);
        draw_rule(&ui->draw, chart_point(chart, 0, end), chart_point(chart, 1, end), edge);
    }
}

void chart_draw_axes(Ui *ui, const Chart *chart, double start, double end, const char *unit) {
    TextStyle style = style_tick(ui, ALIGN_RIGHT);
    static const double values[] = {-1, 0, 0.5, 1, 2};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (scale_side(chart->scale, values[i]) == 0)
            label_at(ui, vec2_add(chart_point(chart, 0, values[i]), (Vec2){-10, 0}), style,
                     number_exact(values[i]).text);
    for (int i = 0; i <= 2; i += chart->frame.w < NARROWEST_WITH_MIDDLE ? 2 : 1) {
        style.align = (Align)i;
        label_at(ui, vec2_add(rect_at(chart->frame, i / 2.0, 1), (Vec2){0, 16}), style,
                 ui_format(ui, "%s%s", number_significant(lerp(start, end, i / 2.0), 4).text, unit));
    }
}

// Gathers an outline's points into strokes, ending one wherever the colour changes or the line leaves the
// scale.
typedef struct {
    Ui *ui;
    const Chart *chart;
    Pen pen;
    Vec2 *points;
    double least_step; // in units
    size_t count;
    Color color;
    int arrows;
    int side;                    // the end of the scale that the line is beyond, or 0
    Vec2 beyond_from, beyond_to; // the stretch of the edge that it has been beyond
} Plotter;

static void lift(Plotter *plotter) {
    draw_stroke(&plotter->ui->draw, plotter->points, plotter->count, plotter->pen.thickness, plotter->color);
    plotter->count = 0;
}

static bool are_within(Vec2 a, Vec2 b, double reach) {
    const Vec2 way = vec2_subtract(b, a);
    return vec2_dot(way, way) < reach * reach;
}

// The last point always stays, so that a stroke ends exactly where it should.
static void extend(Plotter *plotter, Vec2 point) {
    Vec2 *points = plotter->points;
    const size_t count = plotter->count;
    if (count >= 2 && are_within(points[count - 2], points[count - 1], plotter->least_step))
        plotter->count--;
    if (plotter->count < 2 || !are_within(points[plotter->count - 1], point, 1e-6))
        points[plotter->count++] = point;
}

// A stretch that is off the scale runs along the edge in dashes, with an arrow that points to it.
static void end_beyond(Plotter *plotter) {
    DrawList *draw = &plotter->ui->draw;
    const Vec2 middle = vec2_lerp(plotter->beyond_from, plotter->beyond_to, 0.5);
    if (plotter->side && !plotter->pen.is_line_only && plotter->arrows++ < MOST_ARROWS) {
        draw_dashes(draw, plotter->beyond_from, plotter->beyond_to, 1.5, plotter->color);
        draw_arrow(draw, (Vec2){middle.x, middle.y - 7 * plotter->side}, (Vec2){0, -plotter->side}, 8,
                   plotter->color);
    }
    plotter->side = 0;
}

static void go_beyond(Plotter *plotter, int side, Vec2 from, Vec2 to) {
    if (plotter->side != side) {
        end_beyond(plotter);
        plotter->beyond_from = from;
    }
    plotter->side = side;
    plotter->beyond_to = to;
}

static Vec2 point_between(const Chart *chart, OutlinePoint a, OutlinePoint b, int side, double own_end) {
    const double edge = side > 0 ? chart->scale.high : chart->scale.low;
    const double along = side ? clamp(inverse_lerp(a.value, b.value, edge), 0, 1) : own_end;
    return chart_point(chart, lerp(a.share, b.share, along), lerp(a.value, b.value, along));
}

static bool is_inside(ValueScale scale, double value) {
    return value > scale.low && value < scale.high;
}

static void plot_line(Plotter *plotter, OutlinePoint a, OutlinePoint b) {
    const Chart *chart = plotter->chart;
    // The usual case, which a curve of 10,000 keys has tens of thousands of.
    if (plotter->count > 0 && !plotter->side && is_inside(chart->scale, a.value) &&
        is_inside(chart->scale, b.value)) {
        extend(plotter, rect_at(chart->frame, b.share,
                                1 - inverse_lerp(chart->scale.low, chart->scale.high, b.value)));
        return;
    }
    const int from_side = scale_side(plotter->chart->scale, a.value),
              to_side = scale_side(plotter->chart->scale, b.value);
    const Vec2 start = chart_point(plotter->chart, a.share, a.value),
               end = chart_point(plotter->chart, b.share, b.value);
    if (from_side != 0 && from_side == to_side) {
        go_beyond(plotter, from_side, start, end);
        return;
    }
    const Vec2 from = point_between(plotter->chart, a, b, from_side, 0),
               to = point_between(plotter->chart, a, b, to_side, 1);
    if (from_side)
        go_beyond(plotter, from_side, start, from);
    end_beyond(plotter);
    if (plotter->count == 0)
        extend(plotter, from);
    extend(plotter, to);
    if (to_side) {
        lift(plotter);
        go_beyond(plotter, to_side, to, end);
    }
}

static void plot_jump(Plotter *plotter, OutlinePoint a, OutlinePoint b) {
    const Vec2 from = chart_point(plotter->chart, a.share, a.value),
               to = chart_point(plotter->chart, b.share, b.value);
    DrawList *draw = &plotter->ui->draw;
    if (plotter->pen.is_line_only || vec2_distance(from, to) * draw->state.scale < LEAST_JUMP) {
        plot_line(plotter, a, b);
        return;
    }
    lift(plotter);
    end_beyond(plotter);
    draw_dashes(draw, from, to, 1, plotter->color);
    if (vec2_distance(from, to) > 12 && scale_side(plotter->chart->scale, b.value) == 0)
        draw_circle(draw, to, plotter->pen.thickness + 0.5, plotter->color);
}

static void plot_gap(Plotter *plotter, OutlinePoint a, OutlinePoint b) {
    Ui *ui = plotter->ui;
    const Rect frame = plotter->chart->frame;
    const Rect band = {rect_at(frame, a.share, 0).x, frame.y, (b.share - a.share) * frame.w, frame.h};
    lift(plotter);
    end_beyond(plotter);
    if (plotter->pen.is_line_only)
        return;
    draw_box(&ui->draw, band, 0, color_fade(plotter->pen.played, 0.09));
    for (int end = 0; end < (band.w > 2 ? 2 : 1); end++)
        draw_dashes(&ui->draw, rect_at(band, end, 0), rect_at(band, end, 1), 1,
                    color_fade(ui->theme->dim, 0.7));
    const TextStyle style = {FONT_REGULAR, TEXT_TINY, ui->theme->dim, ALIGN_CENTRE};
    if (plotter->pen.names_gaps && band.w > label_width(ui, style, "undefined") + 6)
        label_at(ui, rect_centre(band), style, "undefined");
}

static void plot_range(Plotter *plotter, const Outline *outline, bool is_ahead) {
    const double split = plotter->pen.split;
    plotter->color = is_ahead ? plotter->pen.ahead : plotter->pen.played;
    for (size_t i = 1; i < outline->points.count; i++) {
        const OutlinePoint a = outline->points.items[i - 1], b = outline->points.items[i];
        if (!is_ahead && a.share > split)
            break;
        if (b.link == LINK_LINE && a.share < split && split < b.share) {
            const OutlinePoint cut = {split, lerp(a.value, b.value, inverse_lerp(a.share, b.share, split)),
                                      LINK_LINE};
            plot_line(plotter, is_ahead ? cut : a, is_ahead ? b : cut);
        } else if (is_ahead == (b.share > split)) {
            (b.link == LINK_LINE ? plot_line : b.link == LINK_JUMP ? plot_jump : plot_gap)(plotter, a, b);
        }
    }
    lift(plotter);
    end_beyond(plotter);
}

// Of the points within each pixel across, keeps the first, the lowest, the highest and the last. Gaps
// stay, and so do jumps that can be seen.
static Outline thinned(Ui *ui, const Chart *chart, const Outline *outline, bool joins_jumps) {
    const double pixels = ui->draw.state.scale, column = 1 / (chart->frame.w * pixels),
                 least_jump = LEAST_JUMP * (chart->scale.high - chart->scale.low) / (chart->frame.h * pixels);
    if ((double)outline->points.count * column < 4)
        return *outline;
    const OutlinePoint *point = outline->points.items, *end = point + outline->points.count;
    Outline thin = {0};
    while (point < end) {
        if (thin.points.count + 4 > thin.points.capacity) {
            thin.points.capacity = 2 * thin.points.capacity + 4 * (size_t)(2 + fmax(0, 1 / column));
            OutlinePoint *larger = ARENA_NEW(&ui->now.arena, OutlinePoint, thin.points.capacity);
            for (size_t i = 0; i < thin.points.count; i++)
                larger[i] = thin.points.items[i];
            thin.points.items = larger;
        }
        const OutlinePoint *first = point, *lowest = point, *highest = point;
        for (point++;
             point < end && point->share - first->share < column && point->link != LINK_GAP &&
             (point->link == LINK_LINE || joins_jumps || fabs(point->value - point[-1].value) < least_jump);
             point++) {
            lowest = point->value < lowest->value ? point : lowest;
            highest = point->value > highest->value ? point : highest;
        }
        const OutlinePoint *kept[] = {first, lowest < highest ? lowest : highest,
                                      lowest < highest ? highest : lowest, point - 1};
        thin.points.items[thin.points.count++] = *first;
        for (size_t i = 1; i < COUNT_OF(kept); i++)
            if (kept[i] != kept[i - 1])
                thin.points.items[thin.points.count++] =
                    (OutlinePoint){kept[i]->share, kept[i]->value, LINK_LINE};
    }
    return thin;
}

void chart_draw_outline(Ui *ui, const Chart *chart, const Outline *outline, Pen pen) {
    if (ui->is_discarded)
        return;
    const Outline thin = thinned(ui, chart, outline, pen.is_line_only);
    Plotter plotter = {ui, chart, pen, ARENA_NEW(&ui->now.arena, Vec2, thin.points.count + 2),
                       LEAST_STEP / ui->draw.state.scale};
    plot_range(&plotter, &thin, true);
    plot_range(&plotter, &thin, false);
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

double chart_thickness(const Stage *stage, const Chart *chart) {
    const double side = fmin(chart->frame.w, chart->frame.h);
    return clamp(side / stage_metrics(stage)->side_per_stroke, stage_metrics(stage)->thinnest_curve,
                 stage_metrics(stage)->thickest_curve);
}

double chart_dot_radius(const Stage *stage, const Chart *chart) {
    return clamp(fmin(chart->frame.w, chart->frame.h) / stage_metrics(stage)->side_per_dot, 4, 7);
}

void chart_draw_card(const Stage *stage, const Chart *chart, char letter, bool is_alone) {
    const Color color = stage_color(stage, letter);

    const Pen pen = {color, color_mix(stage->ui->theme->panel, color, 0.5),
                     stage->is_figure ? 1 : stage_share(stage, letter), chart_thickness(stage, chart),
                     .names_gaps = is_alone};
    chart_draw_outline(stage->ui, chart, &stage_card(stage, letter)->outline, pen);
}

void chart_draw_marker(const Stage *stage, const Chart *chart, double share, double value, Color color) {
    DrawList *draw = &stage->ui->draw;
    if (isnan(value))
        return;
    const Vec2 dot = chart_point(chart, share, value);
    const double radius = chart_dot_radius(stage, chart);
    draw_dashes(draw, chart_point(chart, share, 0), dot, 1, color_fade(color, 0.55));
    draw_circle(draw, dot, 2 * radius, color_fade(color, 0.22));
    draw_circle(draw, dot, radius, color);
}

void chart_draw_dot(const Stage *stage, const Chart *chart, char letter, double guide_x) {
    DrawList *draw = &stage->ui->draw;
    const double share = stage_share(stage, letter), value = stage_value(stage, letter);
    const Color color = stage_color(stage, letter), guide = color_fade(color, 0.55);
    const Vec2 dot = chart_point(chart, share, isnan(value) ? 0 : value);
    const double radius = chart_dot_radius(stage, chart);
    if (isnan(value)) {
        draw_ring(draw, dot, radius, 1.5, stage->ui->theme->dim);
        return;
    }
    draw_dashes(draw, chart_point(chart, share, 0), dot, 1, guide);
    draw_dashes(draw, (Vec2){guide_x, dot.y}, dot, 1, guide);
    const int side = scale_side(chart->scale, value);
    draw_circle(draw, dot, 2 * radius, color_fade(color, 0.22));
    if (side)
        draw_arrow(draw, (Vec2){dot.x, dot.y - side * (radius + 1)}, (Vec2){0, -side}, 2 * radius, color);
    else
        draw_circle(draw, dot, radius, color);
}

Touch chart_scrub(const Stage *stage, const char *name, const Chart *chart) {
    return chart_scrub_span(stage, name, chart, 1);
}

Touch chart_scrub_span(const Stage *stage, const char *name, const Chart *chart, double span) {
    Ui *ui = stage->ui;
    const Touch touch = ui_control(ui, name, rect_inset(chart->frame, -CHART_REACH, -CHART_REACH),
                                   (ControlOptions){"Drag to scrub time", CURSOR_ACROSS, .skips_tab = true});
    const double share = inverse_lerp(chart->frame.x, rect_right(chart->frame), ui->pointer.x);
    if (touch.held)
        playhead_scrub(stage->playhead, share * span);
    else if (touch.hovered && share >= 0 && share <= 1)
        draw_rule(&ui->draw, rect_at(chart->frame, share, 0), rect_at(chart->frame, share, 1),
                  color_fade(ui->theme->dim, 0.35));
    return touch;
}

void chart_draw_playhead(const Stage *stage, const Chart *chart) {
    const double now = playhead_share(stage->playhead);
    draw_line(&stage->ui->draw, rect_at(chart->frame, now, 0), rect_at(chart->frame, now, 1), 1,
              color_fade(stage->ui->theme->dim, 0.5));
}
