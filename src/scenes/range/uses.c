// The map, a step at a time, and what each use does with its output.
#include "base/number.h"
#include "curve/analysis.h"
#include "scenes/range/range.h"

enum { MOST_BARS = 32, LIGHT_RINGS = 160, WINNER_SAMPLES = 200, BINS = 25, POPULATION = 2000, PEOPLE = 19 };

RangeSteps range_steps(const RangeMap *map, double input) {
    const double low = map->is_signed ? -1 : 0;
    const double share =
        map->in_from == map->in_to ? NAN : lerp(low, 1, inverse_lerp(map->in_from, map->in_to, input));
    if (!isfinite(share))
        return (RangeSteps){NAN, NAN, NAN};
    const double sign = map->is_signed ? (share > 0) - (share < 0) : 1,
                 bent = sign * curve_value_at_share(map->curve, sign * share);
    return (RangeSteps){share, bent, lerp(map->out_from, map->out_to, inverse_lerp(low, 1, bent))};
}

int range_winner(const RangeMap *maps, int count, double input) {
    int winner = -1;
    double best = -INFINITY;
    for (int i = 0; i < count; i++) {
        const double score = range_steps(&maps[i], input).output;
        if (score > best) {
            best = score;
            winner = i;
        }
    }
    return winner;
}

int range_histogram(const RangeMap *map, int population, int *counts, int bins) {
    int outside = 0;
    for (int i = 0; i < bins; i++)
        counts[i] = 0;
    for (int i = 0; i < population; i++) {
        const double output = range_steps(map, lerp(map->in_from, map->in_to, (i + 0.5) / population)).output,
                     share = inverse_lerp(map->out_from, map->out_to, output);
        if (share >= 0 && share <= 1)
            counts[clamp_int((int)(share * bins), 0, bins - 1)]++;
        else
            outside++;
    }
    return outside;
}

static double output_at(const Mapping *mapping, double along) {
    return range_steps(&mapping->drawn, lerp(mapping->map.in_from, mapping->map.in_to, along)).output;
}

static double input_along(const Mapping *mapping) {
    return inverse_lerp(mapping->map.in_from, mapping->map.in_to, mapping->input);
}

static void draw_headline(Ui *ui, Rect *inside, Color color, const char *text) {
    label(ui, cut_top(inside, 44, GAP), (TextStyle){FONT_MONO, 24, color, ALIGN_CENTRE}, text);
}

static void draw_ends(Ui *ui, Rect *inside, double from, double to) {
    const Rect row = cut_bottom(inside, 14, 8);
    label(ui, row, style_tick(ui, ALIGN_LEFT), number_significant(from, 4).text);
    label(ui, row, style_tick(ui, ALIGN_RIGHT), number_significant(to, 4).text);
}

static void draw_bar(const Stage *stage, const Mapping *mapping, Rect column, double share, bool is_current) {
    draw_box(&stage->ui->draw, cut_bottom(&column, column.h * clamp(share, 0, 1), 0), 3,
             color_mix(stage->ui->theme->panel, mapping->color, is_current ? 1 : 0.35));
}

void range_damage(const Stage *stage, const Mapping *mapping, Rect inside) {
    Ui *ui = stage->ui;
    const RangeMap *map = &mapping->map;
    // A bar for each whole strength, while they fit.
    const int count = (int)clamp(round(fabs(map->in_to - map->in_from)) + 1, 2, MOST_BARS);
    draw_headline(ui, &inside, mapping->color,
                  ui_format(ui, "× %s", range_figure(ui, mapping->steps.output)));
    draw_ends(ui, &inside, map->in_from, map->in_to);
    double outputs[MOST_BARS], most = fmax(map->out_from, map->out_to);
    for (int i = 0; i < count; i++) {
        outputs[i] = output_at(mapping, i / (count - 1.0));
        most = isfinite(outputs[i]) ? fmax(most, outputs[i]) : most;
    }
    for (int i = 0; i < count; i++)
        draw_bar(stage, mapping, rect_cell(inside, count, 1, 3, i), outputs[i] / most,
                 i == round(input_along(mapping) * (count - 1)));
    for (int end = 0; end <= 1 && most > 0; end++) {
        const double down = 1 - clamp((end ? map->out_to : map->out_from) / most, 0, 1);
        draw_dashes(&ui->draw, rect_at(inside, 0, down), rect_at(inside, 1, down), 1, ui->theme->dim);
    }
}

void range_temperature(const Stage *stage, const Mapping *mapping, Rect inside) {
    enum { TICKS = 10, BULB = 22, TUBE = 20 };
    Ui *ui = stage->ui;
    const RangeMap *map = &mapping->map;
    draw_headline(ui, &inside, mapping->color,
                  ui_format(ui, "%s °F", range_figure(ui, mapping->steps.output)));
    const Vec2 bulb = {rect_centre(inside).x, rect_bottom(inside) - BULB};
    const Rect tube = {bulb.x - TUBE / 2.0, inside.y, TUBE, bulb.y - inside.y};
    const double bottom = bulb.y - BULB - 28, top = inside.y + 28;
    const double level = clamp(lerp(bottom, top, input_along(mapping)), tube.y + 5, bulb.y);
    draw_box(&ui->draw, tube, TUBE, ui->theme->grid);
    draw_circle(&ui->draw, bulb, BULB, ui->theme->grid);
    draw_box(&ui->draw, (Rect){tube.x + 5, level, TUBE - 10, bulb.y - level}, 2, mapping->color);
    draw_circle(&ui->draw, bulb, BULB - 5, mapping->color);
    const int stride = bottom - top < TICKS * label_size(ui, style_tick(ui, ALIGN_LEFT)) ? 2 : 1;
    for (int i = 0; i <= TICKS; i += stride) {
        const double along = (double)i / TICKS, y = lerp(bottom, top, along);
        for (int side = -1; side <= 1; side += 2) {
            const double input = lerp(map->in_from, map->in_to, along),
                         value = side < 0 ? input : range_steps(map, input).output;
            draw_rule(&ui->draw, (Vec2){bulb.x + 14 * side, y}, (Vec2){bulb.x + 24 * side, y},
                      ui->theme->dim);
            label_at(ui, (Vec2){bulb.x + 32 * side, y}, style_tick(ui, side < 0 ? ALIGN_RIGHT : ALIGN_LEFT),
                     isfinite(value)
                         ? ui_format(ui, "%s °%c", number_significant(value, 4).text, side < 0 ? 'C' : 'F')
                         : "none");
        }
    }
}

// Rings, each as much light as the map gives there. The room is dark in either theme.
void range_light(const Stage *stage, const Mapping *mapping, Rect inside) {
    Ui *ui = stage->ui;
    const Color dark = {0, 0, 0, 255}, lamp = {255, 236, 196, 255};
    draw_headline(ui, &inside, mapping->color, range_figure(ui, mapping->steps.output));
    const Vec2 centre = rect_centre(inside);
    const double reach = 0.47 * fmin(inside.w, inside.h);
    const DrawState before = draw_clip(&ui->draw, inside);
    draw_panel(&ui->draw, inside, 0, color_mix_light(dark, lamp, clamp(output_at(mapping, 1), 0, 1)));
    Color rings[LIGHT_RINGS];
    for (int i = 0; i < LIGHT_RINGS; i++)
        rings[i] = color_mix_light(dark, lamp, clamp(output_at(mapping, (i + 0.5) / LIGHT_RINGS), 0, 1));
    draw_glow(&ui->draw, centre, reach, rings, LIGHT_RINGS);
    draw_ring(&ui->draw, centre, reach * clamp(input_along(mapping), 0.01, 1.2), 1.5, DARK_THEME.text);
    ui->draw.state = before;
}

static void draw_winners(const Stage *stage, const Mapping *mapping, Rect strip) {
    RangeMap maps[UTILITY_ACTIONS];
    for (int i = 0; i < UTILITY_ACTIONS; i++) {
        maps[i] = mapping->map;
        maps[i].curve = slot_drawn(slot_curve(stage, mapping->first_slot + i));
    }
    DrawList *draw = &stage->ui->draw;
    int from = 0, running = -1;
    for (int i = 0; i <= WINNER_SAMPLES; i++) {
        const double input = lerp(maps->in_from, maps->in_to, (i + 0.5) / WINNER_SAMPLES);
        const int winner = i < WINNER_SAMPLES ? range_winner(maps, UTILITY_ACTIONS, input) : -1;
        if (winner == running)
            continue;
        if (running >= 0)
            draw_panel(draw,
                       (Rect){strip.x + strip.w * from / WINNER_SAMPLES, strip.y,
                              strip.w * (i - from) / WINNER_SAMPLES, strip.h},
                       0, slot_color(stage, mapping->first_slot + running));
        from = i;
        running = winner;
    }
    draw_arrow(draw, rect_at(strip, clamp(input_along(mapping), 0, 1), -0.1), (Vec2){0, 1}, 9,
               stage->ui->theme->text);
}

void range_utility(const Stage *stage, const Mapping *mapping, Rect inside) {
    Ui *ui = stage->ui;
    RangeMap maps[UTILITY_ACTIONS];
    for (int i = 0; i < UTILITY_ACTIONS; i++) {
        maps[i] = mapping->map;
        maps[i].curve = slot_curve(stage, mapping->first_slot + i)->curve;
    }
    const int winner = range_winner(maps, UTILITY_ACTIONS, mapping->input);
    draw_headline(ui, &inside, winner < 0 ? ui->theme->dim : slot_color(stage, mapping->first_slot + winner),
                  winner < 0 ? "none" : stage->declared[mapping->first_slot + winner].label);
    draw_ends(ui, &inside, maps->in_from, maps->in_to);
    draw_winners(stage, mapping, cut_bottom(&inside, 20, 28));
    for (int i = 0; i < UTILITY_ACTIONS; i++) {
        Rect column = rect_cell(inside, UTILITY_ACTIONS, 1, GAP, i);
        const double score = range_steps(&maps[i], mapping->input).output;
        Mapping action = *mapping;
        action.color = slot_color(stage, mapping->first_slot + i);
        label(ui, cut_bottom(&column, 20, 0), style_code(ui, ALIGN_CENTRE), range_figure(ui, score));
        label(ui, cut_bottom(&column, 20, 6), style_note(ui, ALIGN_CENTRE),
              stage->declared[mapping->first_slot + i].label);
        draw_panel(&ui->draw, column, 3, ui->theme->background);
        draw_bar(stage, &action, column,
                 inverse_lerp(fmin(maps->out_from, maps->out_to), fmax(maps->out_from, maps->out_to), score),
                 i == winner);
    }
}

// Evenly spaced dice, in a shuffled line.
static void draw_people(const Stage *stage, const Mapping *mapping, Rect row) {
    DrawList *draw = &stage->ui->draw;
    for (int i = 0; i < PEOPLE; i++) {
        const Rect cell = rect_cell(row, PEOPLE, 1, 4, i);
        const double output = output_at(mapping, (i * 4 + 6) % PEOPLE / (PEOPLE - 1.0)),
                     head = fmin(0.36 * cell.w, 0.09 * row.h);
        const double top =
            rect_bottom(row) -
            row.h * clamp(output / fmax(mapping->map.out_from, mapping->map.out_to), 0.25, 1.05);
        if (!isfinite(output))
            continue;
        draw_circle(draw, (Vec2){rect_centre(cell).x, top + head}, head, stage->ui->theme->dim);
        draw_box(draw, (Rect){cell.x, top + 2 * head + 2, cell.w, rect_bottom(row) - top - 2 * head - 2},
                 0.35 * cell.w, color_mix(stage->ui->theme->grid, stage->ui->theme->dim, 0.4));
    }
}

void range_heights(const Stage *stage, const Mapping *mapping, Rect inside) {
    Ui *ui = stage->ui;
    const RangeMap *map = &mapping->drawn;
    const int population = (int)curve_affordable_samples(map->curve, BINS, POPULATION);
    int counts[BINS], most = 1;
    const int outside = range_histogram(map, population, counts, BINS);
    draw_headline(ui, &inside, mapping->color,
                  ui_format(ui, "%s cm", range_figure(ui, mapping->steps.output)));
    draw_people(stage, mapping, cut_bottom(&inside, 0.24 * inside.h, MARGIN));
    if (outside > 0)
        label(ui, cut_top(&inside, 16, 8), style_note(ui, ALIGN_CENTRE),
              ui_format(ui, "%d of %d are out of range", outside, population));
    draw_ends(ui, &inside, map->out_from, map->out_to);
    for (int i = 0; i < BINS; i++)
        most = counts[i] > most ? counts[i] : most;
    for (int i = 0; i < BINS; i++)
        draw_bar(stage, mapping, rect_cell(inside, BINS, 1, 2, i), (double)counts[i] / most,
                 i == floor(BINS * inverse_lerp(map->out_from, map->out_to, mapping->steps.output)));
}
