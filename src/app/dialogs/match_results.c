// The right of the match dialog: the measured points on a graph, and the candidates.
#include "app/state.h"

#include "base/number.h"
#include "fit/measure.h"
#include "widgets/chart.h"
#include "widgets/motion_fields.h"

enum { ROW_HEIGHT = 48, ROW_GAP = 4, LINE_POINTS = 240, MOST_DOTS = 400 };

static const char *const KIND_LABELS[CANDIDATE_KINDS] = {"Named", "Bézier", "Spring", "Keys"};

static void property_chooser(MatchView *view, Ui *ui, Rect row) {
    const int count = (int)view->job.properties.count;
    const char *labels[MATCH_MOST_MEASURES + 1] = {0}, *tip = "The property that the curves are for";
    MenuItem items[MATCH_MOST_MEASURES];
    for (int i = 0; i < count; i++) {
        labels[i] = view->job.properties.items[i].name;
        items[i] = (MenuItem){labels[i], .is_checked = (size_t)i == view->property};
    }
    const MatchedProperty *property = &view->job.properties.items[view->property];
    int chosen = -1;
    if (count == 1)
        label(ui, cut_left(&row, row.w / 2, GAP), style_heading(ui), labels[0]);
    else if (segments_width(ui, labels) < 0.62 * row.w)
        chosen = ui_segments(ui, "match-property", cut_left(&row, segments_width(ui, labels), GAP), labels,
                             (int)view->property, tip);
    else
        chosen = ui_menu(ui, "match-property", cut_left(&row, row.w / 2, GAP),
                         (Button){property->name, .tip = tip}, items, count);
    view->property = chosen >= 0 ? (size_t)chosen : view->property;
    const UnitSeries *series = &property->series;
    // A fade alone does not show which end has the thing.
    if (property->kind == TRACKED_OPACITY && count == 1)
        return;
    label(ui, row, style_note(ui, ALIGN_RIGHT),
          property->kind <= TRACKED_Y
              ? ui_format(ui, "%s px %s", number_fixed(fabs(series->travel), 0).text,
                          (const char *[]){"left", "right", "up",
                                           "down"}[2 * property->kind + (series->travel > 0)])
          : property->kind == TRACKED_OTHER
              ? ui_format(ui, "%s to %s", number_significant(series->from, 4).text,
                          number_significant(series->from + series->travel, 4).text)
              : ui_format(ui, "%s to %s", number_rounded(series->from, 2).text,
                          number_rounded(series->from + series->travel, 2).text));
}

static void graph(const MatchView *view, Ui *ui, Rect area, Color color) {
    const MatchedProperty *property = &view->job.properties.items[view->property];
    const MatchCandidate *candidate = &property->candidates[view->chosen[view->property]];
    const UnitSeries *series = &property->series;
    // Times are from the start of the motion, and end on a round number.
    const double origin = property->candidates[0].delay,
                 needed = 1.1 * fmax(series->end - origin, 0.3 * (series->end - series->start)),
                 step = pow(10, floor(log10(needed))) / 5, span = step * ceil(needed / step);
    Chart chart = {{area.x + 36, area.y + 10, area.w - 44, area.h - 38}, {0, 1}};
    for (size_t i = 0; i < series->points.count; i++)
        chart.scale = (ValueScale){clamp(series->points.items[i].y, OUTLINE_LOWEST, chart.scale.low),
                                   clamp(series->points.items[i].y, chart.scale.high, OUTLINE_HIGHEST)};
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, span < 5 ? 1000 * span : span, span < 5 ? " ms" : " s");
    Vec2 line[LINE_POINTS + 1];
    for (int i = 0; i <= LINE_POINTS; i++)
        line[i] = chart_point(&chart, (double)i / LINE_POINTS,
                              candidate_value(candidate, origin + span * i / LINE_POINTS));
    const double now = (view->time - origin) / span;
    if (now > 0 && now < 1)
        draw_line(&ui->draw, rect_at(chart.frame, now, 0), rect_at(chart.frame, now, 1), 1,
                  color_fade(ui->theme->dim, 0.6));
    draw_stroke(&ui->draw, line, LINE_POINTS + 1, 2.5, color);
    for (size_t i = 0; i < series->points.count; i += series->moving / MOST_DOTS + 1) {
        const double share = (series->points.items[i].x - origin) / span;
        if (share > -0.01 && share <= 1)
            draw_circle(&ui->draw, chart_point(&chart, share, series->points.items[i].y),
                        series->moving > 80 ? 1.5 : 2.5, ui->theme->text);
    }
}

static bool candidate_row(App *app, Rect rect, int place, Color color) {
    Ui *ui = &app->ui;
    MatchView *view = &app->match;
    const MatchCandidate *candidate = &view->job.properties.items[view->property].candidates[place];
    const Touch touch = ui_control(ui, ui_format(ui, "candidate:%s", CANDIDATE_KIND_NAMES[candidate->kind]),
                                   rect, (ControlOptions){"Make this a motion", CURSOR_HAND});
    int *chosen = &view->chosen[view->property];
    *chosen = touch.hovered || (touch.focused && ui->focus_shown) ? place : *chosen;
    draw_panel(
        &ui->draw, rect, CONTROL_RADIUS,
        touch_color(ui, touch, color_mix(ui->theme->panel, ui->theme->raised, *chosen == place ? 1 : 0.45)));
    if (*chosen == place)
        draw_outline(&ui->draw, rect, CONTROL_RADIUS, 1.5, color);
    draw_focus(ui, touch, rect, CONTROL_RADIUS);
    rect = rect_inset(rect, GAP, 5);
    const Card *card = slide_card(&app->slide, view->taken[view->property]);
    if (card && strcmp(card->text, candidate->text.bytes) == 0) {
        const Stage stage = app_stage(app);
        draw_card_badge(&stage, rect_centre(cut_right(&rect, 22, 10)), 10, card->letter);
    }
    Rect top = cut_top(&rect, rect.h / 2, 0);
    label(ui, cut_right(&top, 72, 8), style_code(ui, ALIGN_RIGHT),
          duration_in_words(ui, candidate->duration));
    label(ui, top, style_code(ui, ALIGN_LEFT), ui_format(ui, "%.200s", candidate->text.bytes));
    TextStyle small = style_note(ui, ALIGN_RIGHT);
    small.size = TEXT_SMALL;
    label(ui, cut_right(&rect, 132, 8), small,
          view->source == SOURCE_GESTURE
              ? ""
              : ui_format(ui, "starts at %s s", number_fixed(candidate->delay, 2).text));
    small.align = ALIGN_LEFT;
    label(ui, rect, small,
          ui_format(ui, "%s%s · within %s%%", KIND_LABELS[candidate->kind],
                    place > 0                             ? ""
                    : view->job.measures.doubt.length > 0 ? ", the best guess"
                                                          : ", the best match",
                    number_significant(fmax(0.01, error_rounded_up(100 * candidate->error)), 2).text));
    return touch.clicked;
}

int match_draw_results(App *app, Rect area, Color color) {
    MatchView *view = &app->match;
    property_chooser(view, &app->ui, cut_top(&area, CONTROL_HEIGHT, 4));
    const int count = view->job.properties.items[view->property].count;
    const Rect list = cut_bottom(&area, CANDIDATE_KINDS * (ROW_HEIGHT + ROW_GAP) - ROW_GAP, 8);
    int clicked = -1;
    for (int i = 0; i < count; i++)
        clicked = candidate_row(app, rect_cell(list, 1, CANDIDATE_KINDS, ROW_GAP, i), i, color) ? i : clicked;
    graph(view, &app->ui, area, color);
    return clicked;
}
