// The smaller panels: derivatives, feel, stages and variations.
#include "base/number.h"
#include "scenes/edit/edit.h"
#include "widgets/control_panel.h"

enum { MOST_MARKS = 60, FEEL_ROW = 22, AFTER_STOP = 32 };
// A smaller jump would read as 0.00.
#define LEAST_IMPULSE 0.005

// Where the graph above this one jumps, this one is infinite for an instant: a spike in that direction.
static void mark_spikes(Ui *ui, const Chart *chart, const Outline *above, double least, Color color) {
    for (size_t i = 1, marks = 0; i < above->points.count && marks < MOST_MARKS; i++) {
        const OutlinePoint at = above->points.items[i];
        const double rise = at.value - above->points.items[i - 1].value;
        if (at.link != LINK_JUMP || fabs(rise) < least)
            continue;
        const Vec2 tip = rect_at(chart->frame, at.share, rise < 0 ? 1 : 0);
        draw_dashes(&ui->draw, chart_point(chart, at.share, 0), tip, 1, color);
        draw_arrow(&ui->draw, tip, (Vec2){0, rise < 0 ? 1 : -1}, 6, color);
        marks++;
    }
}

// Where the curve stands still after its end, the derivative before this one jumps to 0 there. Returns the
// size of that jump, which is the area of this one's spike; 0 if there is none.
static double stop_impulse(const Stage *stage, int order) {
    const Curve *curve = stage_card(stage, stage->slide->focus)->curve;
    if (stage->settings[EDIT_STOP] == 0 || order == 1)
        return 0;
    const double before = curve_derivative(curve, curve->end, order - 1);
    return fabs(before) >= LEAST_IMPULSE ? -before : 0;
}

double edit_after_stop(const Stage *stage) {
    return stage->settings[EDIT_STOP] != 0 ? AFTER_STOP : 0;
}

// The graph goes on at 0 as far as `edge`.
static void draw_stop(const Stage *stage, const Chart *chart, int order, double edge) {
    Ui *ui = stage->ui;
    const Curve *curve = stage_card(stage, stage->slide->focus)->curve;
    const Color color = stage_color(stage, stage->slide->focus);
    const Vec2 zero = chart_point(chart, 1, 0);
    const double last = curve_derivative(curve, curve->end, order), impulse = stop_impulse(stage, order);
    draw_line(&ui->draw, zero, (Vec2){edge, zero.y}, stage_metrics(stage)->thinnest_curve, color);
    if (!isnan(last))
        draw_dashes(&ui->draw, chart_point(chart, 1, last), zero, 1.5, color);
    if (impulse == 0)
        return;
    const Vec2 way = {0, impulse < 0 ? 1 : -1}, tip = rect_at(chart->frame, 1, impulse < 0 ? 1 : 0);
    draw_line(&ui->draw, zero, vec2_add(tip, vec2_scale(way, -6)), 3, ui->theme->text);
    draw_arrow(&ui->draw, tip, way, 11, ui->theme->text);
    label_at(ui, (Vec2){tip.x + 10, tip.y - 8 * way.y},
             (TextStyle){FONT_MONO, TEXT_LARGE, ui->theme->text, ALIGN_LEFT}, "∞");
}

// For the derivative after this one.
static void next_switch(const Stage *stage, int index, Rect room) {
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[index];
    // With a plus, or it would read as a choice between this graph and the next.
    const char *whole = ui_format(ui, "+ %s", setting->label);
    const char *text = switch_width(ui, whole) <= room.w    ? whole
                       : switch_width(ui, "More") <= room.w ? "More"
                                                            : "";
    if (switch_width(ui, text) > room.w)
        return;
    const Rect rect = rect_with_height(cut_right(&room, switch_width(ui, text), 0), CONTROL_HEIGHT);
    stage_set(stage, index,
              ui_switch(ui, setting->name, rect, text, stage->settings[index] != 0, setting->tip));
}

void edit_derivative_value(const Stage *stage, Inspection *inspection, int order, Rect rect, Align align) {
    const char letter = stage->slide->focus;
    const double value = inspection_at_playhead(stage, inspection, letter, order);
    const double impulse = playhead_share(stage->playhead) == 1 ? stop_impulse(stage, order) : 0;
    label(stage->ui, rect, (TextStyle){FONT_MONO, TEXT_BODY, stage_color(stage, letter), align},
          impulse != 0         ? (impulse > 0 ? "∞" : "-∞")
          : isnan(value)       ? "–"
          : fabs(value) < 1000 ? number_fixed(value, fabs(value) < 100 ? 2 : 0).text
                               : number_compact(value).text);
}

static ValueScale derivative_scale(const Inspection *inspection, int order) {
    const Rect window = inspection->derivatives[order - 1].window;
    return (ValueScale){window.y, rect_bottom(window)};
}

void edit_derivative_chart(const Stage *stage, Inspection *inspection, int order, Rect frame) {
    Ui *ui = stage->ui;
    for (int needed = order > 1 ? order - 1 : 1; needed <= order; needed++)
        inspection_derivative(stage, inspection, needed);
    if (!inspection->derivatives[order - 1].task.is_made) {
        label(ui, frame, style_note(ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    const CardCurve *card = stage_card(stage, inspection->letter);
    const Color color = stage_color(stage, inspection->letter);
    const double share = playhead_share(stage->playhead),
                 value = inspection_at_playhead(stage, inspection, inspection->letter, order);
    const Rect after = cut_right(&frame, edit_after_stop(stage), 0);
    Chart chart = {frame, derivative_scale(inspection, order)};
    // A spike needs room on its side of 0.
    const double spike = stop_impulse(stage, order), room = (chart.scale.high - chart.scale.low) / 2;
    chart.scale = (ValueScale){fmin(chart.scale.low, spike < 0 ? -room : INFINITY),
                               fmax(chart.scale.high, spike > 0 ? room : -INFINITY)};
    const Vec2 zero = chart_point(&chart, 0, 0);
    draw_rule(&ui->draw, zero, chart_point(&chart, 1, 0), color_mix(ui->theme->grid, ui->theme->dim, 0.2));
    label_at(ui, (Vec2){zero.x - 10, zero.y}, style_tick(ui, ALIGN_RIGHT), "0");
    chart_scrub(stage, ui_format(ui, "derivative-%d", order), &chart);
    const ValueScale above = order == 1 ? (ValueScale){card->outline.least, card->outline.greatest}
                                        : derivative_scale(inspection, order - 1);
    mark_spikes(ui, &chart, order == 1 ? &card->outline : &inspection->derivatives[order - 2].outline,
                0.002 * (above.high - above.low), ui->theme->dim);
    chart_draw_outline(ui, &chart, &inspection->derivatives[order - 1].outline,
                       (Pen){color, color_mix(ui->theme->panel, color, 0.5), .split = share,
                             .thickness = stage_metrics(stage)->thinnest_curve});
    if (after.w > 0)
        draw_stop(stage, &chart, order, rect_right(after));
    if (isnan(value))
        return;
    const Vec2 dot = chart_point(&chart, share, value);
    draw_dashes(&ui->draw, chart_point(&chart, share, 0), dot, 1, color_fade(color, 0.55));
    draw_circle(&ui->draw, dot, 8, color_fade(color, 0.22));
    draw_circle(&ui->draw, dot, 4, color);
}

static void derivative_panel(const Stage *stage, Inspection *inspection, int order, Rect panel) {
    static const char *const titles[] = {"Velocity", "Acceleration", "Jerk"};
    Ui *ui = stage->ui;
    const bool is_low = panel.h < 110;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    panel = rect_inset(panel, MARGIN, 0);
    Rect header = cut_top(&panel, is_low ? 36 : HEADER_HEIGHT, 0);
    label_cut(ui, &header, style_heading(ui), titles[order - 1], GAP);
    edit_derivative_value(stage, inspection, order, cut_left(&header, 52, 0), ALIGN_LEFT);
    if (order < SERIES_ORDER && !stage->is_recorded)
        next_switch(stage, order == 1 ? EDIT_ACCELERATION : EDIT_JERK, header);
    cut_bottom(&panel, is_low ? 8 : MARGIN, 0);
    cut_left(&panel, GAP, 0);
    draw_outline(&ui->draw, rect_inset(panel, 4, 0), 0, 1, ui->theme->grid);
    edit_derivative_chart(stage, inspection, order, rect_inset(panel, 4, 0));
}

void edit_derivatives(const Stage *stage, Inspection *inspection, Rect area) {
    const int count = stage->settings[EDIT_ACCELERATION] == 0 ? 1 : stage->settings[EDIT_JERK] == 0 ? 2 : 3;
    for (int order = 1; order <= count; order++)
        derivative_panel(stage, inspection, order, rect_cell(area, 1, count, GAP, order - 1));
}

// So that the keyboard can scroll it too.
static void scrolling(Ui *ui, const char *name, Rect area, double height, double *offset) {
    if (height > area.h) {
        const Touch touch =
            ui_control(ui, name, area, (ControlOptions){.tip = ui->focus_shown ? "The arrows scroll" : NULL});
        *offset += touch.focused ? FEEL_ROW * ui_take_arrows(ui).y : 0;
        draw_focus(ui, touch, area, 2);
    }
    ui_scroll(ui, ui_format(ui, "%s-scroll", name), area, height, offset);
}

void edit_feel(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    if (!view->inspection.has_feel) {
        label(ui, area, style_note(ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    FeelLine lines[FEEL_MOST_LINES];
    size_t count = feel_in_words(&view->inspection.feel, stage_card(stage, view->inspection.letter)->curve,
                                 stage->timing.duration, lines);
    // A slide leaves out what other tools call it, which comes last.
    count -= stage->is_presenting ? 1 + NAMING_COUNT : 0;
    const double pitch = floor(clamp(area.h / (double)count, FEEL_ROW, 32));
    area.h = floor(area.h / pitch) * pitch;
    scrolling(ui, "feel", area, pitch * (double)count, &view->feel_scroll);
    const DrawState before = draw_clip(&ui->draw, area);
    for (size_t i = 0; i < count; i++) {
        Rect row = {area.x, area.y + pitch * (double)i - round(view->feel_scroll), area.w, pitch};
        const double size = area.w < 280 ? TEXT_SMALL : TEXT_BODY;
        label_cut(ui, &row, (TextStyle){FONT_REGULAR, size, ui->theme->dim, ALIGN_LEFT}, lines[i].label, 8);
        label(ui, row, (TextStyle){FONT_REGULAR, size, ui->theme->text, ALIGN_RIGHT}, lines[i].words);
    }
    ui->draw.state = before;
}

// All of them on one scale, so that they can be compared.
static ValueScale shared_scale(const CurveTile *tiles, size_t count) {
    ValueScale scale = {0, 1};
    for (size_t i = 0; i < count; i++)
        if (tiles[i].curve)
            scale = (ValueScale){fmin(scale.low, tiles[i].outline.least),
                                 fmax(scale.high, tiles[i].outline.greatest)};
    return scale;
}

static void draw_tile(const Stage *stage, const CurveTile *item, Rect tile, ValueScale scale, double share,
                      Font font) {
    Ui *ui = stage->ui;
    const Color color = stage_color(stage, stage->slide->focus);
    label(ui, rect_inset(cut_bottom(&tile, 24, 0), 4, 0),
          (TextStyle){font, TEXT_SMALL, ui->theme->text, ALIGN_CENTRE}, item->label);
    cut_top(&tile, 10, 0);
    const Chart chart = {{tile.x + 10, tile.y, tile.w - 30, tile.h - 2}, scale};
    chart_draw_outline(ui, &chart, &item->outline,
                       (Pen){color, color_mix(ui->theme->raised, color, 0.45), .split = share, .thickness = 2,
                             .is_line_only = true});
    const Vec2 dot = chart_point(&chart, share, curve_value_at_share(item->curve, share));
    draw_circle(&ui->draw, dot, 3, color);
    draw_rule(&ui->draw, (Vec2){rect_right(tile) - 10, chart_point(&chart, 0, 1).y},
              (Vec2){rect_right(tile) - 10, chart_point(&chart, 0, 0).y}, color_fade(ui->theme->dim, 0.4));
    draw_circle(&ui->draw, (Vec2){rect_right(tile) - 10, dot.y}, 4.5, color);
}

void edit_stages(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    Inspection *inspection = &view->inspection;
    if (!inspection_stages(stage, inspection)) {
        label(ui, area, style_note(ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    const TextStyle style = {FONT_REGULAR, stage_metrics(stage)->prose_text, ui->theme->text, ALIGN_LEFT};
    const int count = (int)inspection->stages.count,
              columns = count == 1   ? 1
                        : count <= 4 ? 2
                                     : 3,
              rows = (count + columns - 1) / columns;
    const double words = paragraph_size(ui, style, inspection->stages.formula, area.w, 5).y + GAP;
    const double pitch = clamp((area.h - words + 6) / fmax(rows, 1), 96, fmax(96, area.w / columns));
    scrolling(ui, "stages", area, words + rows * pitch - 6, &view->stage_scroll);
    const DrawState before = draw_clip(&ui->draw, area);
    const double top = area.y - round(view->stage_scroll);
    paragraph(ui, (Rect){area.x, top, area.w, words - GAP}, style, inspection->stages.formula);
    for (int i = 0; i < count; i++) {
        const Rect tile =
            rect_cell((Rect){area.x, top + words, area.w, rows * pitch - 6}, columns, rows, 6, i);
        draw_panel(&ui->draw, tile, CONTROL_RADIUS + 1, ui->theme->raised);
        ui_control(
            ui, ui_format(ui, "stage-%d", i + 1), tile,
            (ControlOptions){ui_format(ui, "%.400s", inspection->stages.items[i].text), .is_passive = true});
        draw_tile(stage, &inspection->stages.items[i], tile,
                  shared_scale(inspection->stages.items, inspection->stages.count),
                  playhead_share(stage->playhead), FONT_MONO);
    }
    ui->draw.state = before;
}

const CurveTile *edit_tried(const EditView *view) {
    const CurveTile *tile = view->tried ? &view->inspection.variations.items[view->tried - 1] : NULL;
    return tile && tile->curve && view->inspection.has_variations ? tile : NULL;
}

// In the window it is grey and still until it is pointed at, since colour there is the motions'.
static void draw_variation(const Stage *stage, const CurveTile *item, Rect tile, ValueScale scale,
                           double width_share, bool is_lit) {
    Ui *ui = stage->ui;
    const Color color = is_lit ? ui->theme->text : ui->theme->dim;
    const bool is_low = tile.h < 72;
    label(ui, cut_bottom(&tile, is_low ? 20 : 26, 0),
          (TextStyle){FONT_REGULAR, TEXT_SMALL, color, ALIGN_CENTRE}, item->label);
    cut_top(&tile, is_low ? 7 : 13, 0);
    Chart chart = {
        rect_around(rect_centre(tile), fmin(tile.w - 24, 2.5 * tile.h), fmin(tile.h - 2, tile.w - 16)),
        scale};
    const Vec2 end = chart_point(&chart, 1, curve_value_at_share(item->curve, 1));
    chart.frame.w *= width_share;
    if (width_share < 1)
        draw_line(&ui->draw, (Vec2){rect_right(chart.frame), end.y}, end, 1.75, color);
    chart_draw_outline(ui, &chart, &item->outline,
                       (Pen){color, color, .split = 1, .thickness = 1.75, .is_line_only = true});
}

// Springs share one scale of time too.
static double share_of_longest(const Inspection *inspection, const CurveTile *item) {
    double longest = 0;
    for (int i = 0; i < VARY_COUNT; i++)
        if (inspection->variations.items[i].curve)
            longest = fmax(longest, inspection->variations.items[i].curve->natural_duration);
    return item->curve->natural_duration > 0 ? item->curve->natural_duration / longest : 1;
}

static void variation_tile(const Stage *stage, EditView *view, int index, Rect tile) {
    Ui *ui = stage->ui;
    const Inspection *inspection = &view->inspection;
    const CurveTile *item = &inspection->variations.items[index];
    const char *name = ui_format(ui, "variation:%s", VARIATION_LABELS[index]);
    if (!item->curve) {
        ui_control(
            ui, name, tile,
            (ControlOptions){inspection->has_variations ? "This curve cannot go that way" : WORKING_NOTE,
                             .is_passive = true});
        draw_outline(&ui->draw, tile, CONTROL_RADIUS + 1, 1,
                     color_mix(ui->theme->panel, ui->theme->grid, 0.7));
        label(ui, cut_bottom(&tile, tile.h < 72 ? 20 : 26, 0), style_caption(ui, ALIGN_CENTRE),
              VARIATION_LABELS[index]);
        draw_rule(&ui->draw, rect_at(tile, 0.42, 0.6), rect_at(tile, 0.58, 0.6), ui->theme->dim);
        return;
    }
    const Touch touch =
        ui_control(ui, name, tile, (ControlOptions){ui_format(ui, "%.400s", item->text), CURSOR_HAND});
    const double natural = stage_card(stage, inspection->letter)->curve->natural_duration,
                 stretch = natural > 0 && item->curve->natural_duration > 0
                               ? item->curve->natural_duration / natural
                               : 1,
                 share = playhead_share(stage->playhead);
    const ValueScale scale = shared_scale(inspection->variations.items, VARY_COUNT);
    draw_panel(&ui->draw, tile, CONTROL_RADIUS + 1, touch_color(ui, touch, ui->theme->raised));
    draw_focus(ui, touch, rect_inset(tile, 2, 2), CONTROL_RADIUS);
    if (stage->is_presenting)
        draw_tile(stage, item, tile, scale, share == 1 ? 1 : fmin(1, share / stretch), FONT_REGULAR);
    else
        draw_variation(stage, item, tile, scale, share_of_longest(inspection, item),
                       touch.hovered || touch.focused);
    if (touch.hovered || (touch.focused && ui->focus_shown))
        view->tried = index + 1;
    if (touch.clicked && inspection->has_variations)
        edit_set_text(stage, item->text, false);
}

void edit_variations(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    Inspection *inspection = &view->inspection;
    // The old ones stay, faint, until the new ones come.
    inspection_variations(stage, inspection);
    const Curve *curve = stage_card(stage, inspection->letter)->curve;
    if (curve->start != 0 || curve->end != 1) {
        paragraph(
            ui, area, style_note(ui, ALIGN_LEFT),
            "Variations are of easings, which run from 0 to 1. This curve is in its own units: open its file again with Normalise on.");
        return;
    }
    const int columns = area.w > 1.05 * area.h   ? 3
                        : area.w > 0.45 * area.h ? 2
                                                 : 1,
              rows = VARY_COUNT / columns;
    area.h = fmin(area.h, rows * stage_metrics(stage)->tallest_tile);
    const DrawState before = draw_opacity(&ui->draw, inspection->has_variations ? 1 : 0.5);
    for (int i = 0; i < VARY_COUNT; i++)
        variation_tile(stage, view, i, rect_cell(area, columns, rows, 6, i));
    ui->draw.state = before;
}
