// A value's way through the map: along the input ruler, up to 0..1, up to the curve, and across to the output
// ruler.
#include "base/number.h"
#include "scenes/range/range.h"

enum { FAN_LINES = 10, LEFT_ROOM = 28, RIGHT_ROOM = 112, BOTTOM_ROOM = 112, KNOB = 8 };
// The share of the input ruler, at each end, that lies beyond the range.
#define BEYOND 0.12

typedef struct {
    const Stage *stage;
    const Mapping *mapping;
    Chart chart;
    Rect graph; // the chart, with its mirror image if it has one
    Rect ruler; // the input's, from end to end
    double low; // where the middle steps start: 0 or -1
    double output_x;
} Diagram;

static Vec2 on_input(const Diagram *diagram, double share) {
    return rect_at(diagram->ruler,
                   clamp(lerp(BEYOND, 1 - BEYOND, inverse_lerp(diagram->low, 1, share)), 0, 1), 0.5);
}

static Vec2 on_output(const Diagram *diagram, double bent) {
    const Rect graph = diagram->graph;
    return (Vec2){
        diagram->output_x,
        lerp(rect_bottom(graph) - 0.1 * graph.h, graph.y + 0.1 * graph.h,
             clamp(inverse_lerp(diagram->chart.scale.low, diagram->chart.scale.high, bent), -0.12, 1.12))};
}

static void draw_way(const Diagram *diagram, RangeSteps steps, double thickness, Color color) {
    DrawList *draw = &diagram->stage->ui->draw;
    const Vec2 dot = chart_point(&diagram->chart, clamp(steps.share, diagram->low, 1), steps.bent);
    const Vec2 way[] = {on_input(diagram, steps.share),
                        {dot.x, rect_bottom(diagram->graph) + 26},
                        dot,
                        {rect_right(diagram->graph), dot.y},
                        on_output(diagram, steps.bent)};
    for (int i = 0; i < (isfinite(steps.bent) ? 4 : 1); i++)
        draw_line(draw, way[i], way[i + 1], thickness, color);
}

// Evenly spaced inputs: how they bunch and spread on the output ruler is what the curve does.
static void draw_fan(const Diagram *diagram) {
    Ui *ui = diagram->stage->ui;
    const RangeMap *map = &diagram->mapping->map;
    for (int i = 0; i <= FAN_LINES; i++) {
        const RangeSteps steps =
            range_steps(&diagram->mapping->drawn, lerp(map->in_from, map->in_to, (double)i / FAN_LINES));
        if (!isfinite(steps.bent))
            continue;
        draw_way(diagram, steps, 1, color_mix(ui->theme->panel, diagram->mapping->color, 0.2));
        draw_circle(&ui->draw, on_input(diagram, steps.share), 2.5, ui->theme->dim);
        draw_circle(&ui->draw, on_output(diagram, steps.bent), 2.5, ui->theme->dim);
    }
}

static void draw_rulers(const Diagram *diagram) {
    Ui *ui = diagram->stage->ui;
    const Mapping *mapping = diagram->mapping;
    const RangeMap *map = &mapping->map;
    const Color bar = color_mix(ui->theme->grid, ui->theme->dim, 0.3);
    const TextStyle centred = style_tick(ui, ALIGN_CENTRE), left = style_tick(ui, ALIGN_LEFT),
                    right = style_tick(ui, ALIGN_RIGHT);
    draw_dashes(&ui->draw, rect_at(diagram->ruler, 0, 0.5), rect_at(diagram->ruler, 1, 0.5), 1, bar);
    draw_line(&ui->draw, on_input(diagram, diagram->low), on_input(diagram, 1), 3, bar);
    draw_line(&ui->draw, on_output(diagram, diagram->low), on_output(diagram, 1), 3, bar);
    for (int end = 0; end <= 1; end++) {
        const double share = end ? 1 : diagram->low;
        const char *text = ui_format(ui, "%d", (int)share);
        const Vec2 corner = chart_point(&diagram->chart, share, share);
        label_at(ui, (Vec2){diagram->graph.x - 10, corner.y}, right, text);
        label_at(ui, (Vec2){corner.x + (end ? 6 : -6), rect_bottom(diagram->graph) + 16}, end ? left : right,
                 text);
        label_at(ui, vec2_add(on_input(diagram, share), (Vec2){0, 22}), centred,
                 number_significant(end ? map->in_to : map->in_from, 4).text);
        label_at(ui, vec2_add(on_output(diagram, share), (Vec2){14, 0}), left,
                 number_significant(end ? map->out_to : map->out_from, 4).text);
    }
    label_at(ui, vec2_add(rect_centre(diagram->ruler), (Vec2){0, 22}), style_note(ui, ALIGN_CENTRE),
             mapping->input_name);
    label_at(ui, (Vec2){diagram->output_x + 12, diagram->graph.y - 27}, style_note(ui, ALIGN_CENTRE),
             mapping->output_name);
}

// The four numbers, each beside its step.
static void draw_figures(const Diagram *diagram, Rect row) {
    Ui *ui = diagram->stage->ui;
    const Mapping *mapping = diagram->mapping;
    static const char *const names[] = {"in", "t", "f(t)", "out"};
    const double values[] = {mapping->input, mapping->steps.share, mapping->steps.bent,
                             mapping->steps.output};
    for (int i = 0; i < 4; i++) {
        Rect cell = rect_cell(row, 4, 1, 0, i);
        label_cut(ui, &cell, style_note(ui, ALIGN_LEFT), names[i], 6);
        label(ui, cell, (TextStyle){FONT_MONO, TEXT_BODY, i < 2 ? ui->theme->text : mapping->color},
              range_figure(ui, values[i]));
    }
}

static double input_control(const Diagram *diagram) {
    Ui *ui = diagram->stage->ui;
    const RangeMap *map = &diagram->mapping->map;
    const Touch touch = ui_control(ui, "input-ruler", rect_inset(diagram->ruler, -KNOB, 0),
                                   (ControlOptions){"Drag the input, past the ends too", CURSOR_ACROSS});
    const Vec2 knob = on_input(diagram, diagram->mapping->steps.share);
    draw_circle(&ui->draw, knob, KNOB + 5, touch_color(ui, touch, (Color){0}));
    draw_circle(&ui->draw, knob, KNOB, ui->theme->text);
    draw_focus(ui, touch, rect_around(knob, 2 * KNOB, 2 * KNOB), KNOB);
    const double range = map->in_to - map->in_from, nudge = touch.focused ? ui_take_arrows(ui).x : 0;
    if (range == 0 || (!touch.held && nudge == 0))
        return NAN;
    const double along = clamp((ui->pointer.x - diagram->ruler.x) / diagram->ruler.w, 0, 1),
                 wanted = touch.held ? map->in_from + range * inverse_lerp(BEYOND, 1 - BEYOND, along)
                                     : diagram->mapping->input + 0.01 * range * nudge;
    const double steps_a_unit = pow(10, 2 - floor(log10(fabs(range))));
    return round(wanted * steps_a_unit) / steps_a_unit;
}

double range_diagram(const Stage *stage, const Mapping *mapping, Rect inside) {
    Ui *ui = stage->ui;
    const bool is_signed = mapping->map.is_signed;
    const SlotUse use = {mapping->steps.share, is_signed};
    Diagram diagram = {stage, mapping, .low = is_signed ? -1 : 0};
    const Rect figures = cut_bottom(&inside, 36, 0);
    diagram.graph = (Rect){inside.x + LEFT_ROOM, inside.y + 8, inside.w - LEFT_ROOM - RIGHT_ROOM,
                           inside.h - 8 - BOTTOM_ROOM};
    diagram.ruler = (Rect){diagram.graph.x - GAP, rect_bottom(inside) - 52, diagram.graph.w + 2 * GAP, 24};
    diagram.output_x = rect_right(inside) - 60;
    diagram.chart = slot_chart(stage, mapping->slot, diagram.graph, is_signed);
    draw_outline(&ui->draw, diagram.graph, 0, 1, ui->theme->grid);
    draw_rulers(&diagram);
    draw_fan(&diagram);
    draw_figures(&diagram, figures);
    for (int slot = mapping->first_slot; slot < mapping->first_slot + mapping->slot_count; slot++)
        slot_draw(stage, slot, &diagram.chart, use);
    if (isfinite(mapping->steps.share))
        draw_way(&diagram, mapping->steps, 1.5, ui->theme->text);

    slot_handles(stage, mapping->slot, &diagram.chart);
    for (int slot = mapping->first_slot; slot < mapping->first_slot + mapping->slot_count; slot++)
        slot_dot(stage, slot, &diagram.chart, use);
    if (isfinite(mapping->steps.bent))
        draw_circle(&ui->draw, on_output(&diagram, mapping->steps.bent), KNOB, mapping->color);
    return input_control(&diagram);
}
