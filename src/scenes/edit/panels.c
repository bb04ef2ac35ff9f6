// The smaller panels: derivatives, feel, stages and variations.
#include "base/number.h"
#include "scenes/edit/edit.h"
#include "widgets/control_panel.h"

enum { MOST_MARKS = 60, FEEL_ROW = 22 };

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

// For the derivative after this one.
static void next_switch(const Stage *stage, int index, Rect room) {
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[index];
    // With a plus, or it would read as a choice between this graph and the next.
    const char *whole = ui_format(ui, "+ %s", setting->label);
    const char *text = switch_width(ui, whole) <= room.w ? whole : "More";
    const Rect rect = rect_with_height(cut_right(&room, switch_width(ui, text), 0), CONTROL_HEIGHT);
    stage_set(stage, index,
              ui_switch(ui, setting->name, rect, text, stage->settings[index] != 0, setting->tip));
}

static void draw_derivative_grid(Ui *ui, const Chart *chart) {
    const Color faint = color_mix(ui->theme->panel, ui->theme->grid, 0.5);
    const Vec2 zero = chart_point(chart, 0, 0);
    for (int i = 1; i < 4; i++)
        draw_rule(&ui->draw, rect_at(chart->frame, i / 4.0, 0), rect_at(chart->frame, i / 4.0, 1), faint);
    draw_outline(&ui->draw, chart->frame, 0, 1, ui->theme->grid);
    draw_rule(&ui->draw, zero, chart_point(chart, 1, 0), color_mix(ui->theme->grid, ui->theme->dim, 0.5));
    label_at(ui, (Vec2){zero.x - 8, zero.y}, style_tick(ui, ALIGN_RIGHT), "0");
}

static void derivative_panel(const Stage *stage, const Inspection *inspection, int order, Rect panel) {
    static const char *const titles[] = {"Velocity", "Acceleration", "Jerk"};
    Ui *ui = stage->ui;
    const CardCurve *card = stage_card(stage, inspection->letter);
    const Color color = stage_color(stage, inspection->letter);
    const double share = playhead_share(stage->playhead),
                 value = curve_derivative(card->curve, curve_time_at_share(card->curve, share), order);
    const bool is_low = panel.h < 110;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    panel = rect_inset(panel, MARGIN, 0);
    Rect header = cut_top(&panel, is_low ? 36 : HEADER_HEIGHT, 0);
    label_cut(ui, &header, style_heading(ui), titles[order - 1], GAP);
    label(ui, cut_left(&header, 52, 0), (TextStyle){FONT_MONO, TEXT_BODY, color, ALIGN_LEFT},
          isnan(value) ? "–" : number_compact(value).text);
    if (order < 3)
        next_switch(stage, order == 1 ? EDIT_ACCELERATION : EDIT_JERK, header);
    cut_bottom(&panel, is_low ? 8 : MARGIN, 0);
    cut_left(&panel, GAP, 0);
    const Chart chart = {rect_inset(panel, 4, 0), inspection->derivative_scales[order - 1]};
    draw_derivative_grid(ui, &chart);
    chart_scrub(stage, ui_format(ui, "derivative-%d", order), &chart);
    const ValueScale above = order == 1 ? (ValueScale){card->outline.least, card->outline.greatest}
                                        : inspection->derivative_scales[order - 2];
    mark_spikes(ui, &chart, order == 1 ? &card->outline : &inspection->derivatives[order - 2],
                0.002 * (above.high - above.low), ui->theme->dim);
    chart_draw_outline(ui, &chart, &inspection->derivatives[order - 1],
                       (Pen){color, color_mix(ui->theme->panel, color, 0.5), .split = share,
                             .thickness = stage_metrics(stage)->thinnest_curve});
    if (!isnan(value)) {
        draw_circle(&ui->draw, chart_point(&chart, share, value), 8, color_fade(color, 0.22));
        draw_circle(&ui->draw, chart_point(&chart, share, value), 4, color);
    }
}

void edit_derivatives(const Stage *stage, const Inspection *inspection, Rect area) {
    // The switch may be flipped as they are drawn, before the next has been traced.
    const int count = edit_derivative_count(stage);
    for (int order = 1; order <= count && order <= SERIES_ORDER; order++)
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
    FeelLine lines[FEEL_MOST_LINES];
    const size_t count =
        feel_in_words(&view->inspection.feel, stage_card(stage, view->inspection.letter)->curve,
                      stage->timing.duration, lines);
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
    inspection_stages(stage, inspection);
    const TextStyle style = {FONT_REGULAR, stage_metrics(stage)->prose_text, ui->theme->text, ALIGN_LEFT};
    const int count = (int)inspection->stage_count,
              columns = count == 1   ? 1
                        : count <= 4 ? 2
                                     : 3,
              rows = (count + columns - 1) / columns;
    const double words = paragraph_size(ui, style, inspection->formula, area.w, 5).y + GAP;
    const double pitch = clamp((area.h - words + 6) / fmax(rows, 1), 96, fmax(96, area.w / columns));
    scrolling(ui, "stages", area, words + rows * pitch - 6, &view->stage_scroll);
    const DrawState before = draw_clip(&ui->draw, area);
    const double top = area.y - round(view->stage_scroll);
    paragraph(ui, (Rect){area.x, top, area.w, words - GAP}, style, inspection->formula);
    for (int i = 0; i < count; i++) {
        const Rect tile =
            rect_cell((Rect){area.x, top + words, area.w, rows * pitch - 6}, columns, rows, 6, i);
        draw_panel(&ui->draw, tile, CONTROL_RADIUS + 1, ui->theme->raised);
        ui_control(ui, ui_format(ui, "stage-%d", i + 1), tile,
                   (ControlOptions){ui_format(ui, "%.400s", inspection->stages[i].text), .is_passive = true});
        draw_tile(stage, &inspection->stages[i], tile,
                  shared_scale(inspection->stages, inspection->stage_count), playhead_share(stage->playhead),
                  FONT_MONO);
    }
    ui->draw.state = before;
}

void edit_variations(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    Inspection *inspection = &view->inspection;
    // Fitting them is too slow for every move of a drag; they come back when it ends.
    if (!inspection->has_variations && (ui->active || stage->is_mixing)) {
        label(ui, area, style_note(ui, ALIGN_CENTRE), "Let go to see variations");
        return;
    }
    inspection_variations(stage, inspection);
    const Curve *curve = stage_card(stage, inspection->letter)->curve;
    if (curve->start != 0 || curve->end != 1) {
        paragraph(
            ui, area, style_note(ui, ALIGN_LEFT),
            "Variations are of easings, which run from 0 to 1. This curve is in its own units: open its file again with Normalise on.");
        return;
    }
    const double natural = curve->natural_duration;
    const int columns = area.w > 1.1 * area.h && area.w > 320 ? 3 : 2;
    for (int i = 0; i < VARY_COUNT; i++) {
        const CurveTile *item = &inspection->variations[i];
        const Rect tile = rect_cell(area, columns, VARY_COUNT / columns, 6, i);
        if (!item->curve) {
            draw_outline(&ui->draw, tile, CONTROL_RADIUS + 1, 1, ui->theme->grid);
            paragraph(ui, rect_with_height(rect_inset(tile, 4, 0), 38), style_note(ui, ALIGN_CENTRE),
                      ui_format(ui, "%s:\nnot for this", VARIATION_LABELS[i]));
            continue;
        }
        const Touch touch = ui_control(ui, ui_format(ui, "variation:%s", item->label), tile,
                                       (ControlOptions){ui_format(ui, "%.400s", item->text), CURSOR_HAND});
        const double stretch =
            natural > 0 && item->curve->natural_duration > 0 ? item->curve->natural_duration / natural : 1;
        const double share = playhead_share(stage->playhead);
        draw_panel(&ui->draw, tile, CONTROL_RADIUS + 1, touch_color(ui, touch, ui->theme->raised));
        draw_focus(ui, touch, rect_inset(tile, 2, 2), CONTROL_RADIUS);
        draw_tile(stage, item, tile, shared_scale(inspection->variations, VARY_COUNT),
                  share == 1 ? 1 : fmin(1, share / stretch), FONT_REGULAR);
        if (touch.clicked)
            edit_set_text(stage, item->text, false);
    }
}
