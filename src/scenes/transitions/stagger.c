// Stagger: a list whose entries each take their own stretch of one t.
#include "base/number.h"
#include "scenes/transitions/transitions.h"

enum { TALLEST_ENTRY = 76 };
// Of its panel's.
#define LIST_WIDTH 0.68

double stagger_travel(bool starts_unseen) {
    return (starts_unseen ? 0.5 : (1 + LIST_WIDTH) / 2) / LIST_WIDTH;
}

static double entry_share(const Stage *stage, int entry, double t) {
    return stagger_share(t, entry, (int)stage->settings[TRANSITIONS_ENTRIES],
                         stage->settings[TRANSITIONS_OVERLAP]);
}

static double entry_value(const Stage *stage, int entry, double t) {
    return slot_value(stage, TRANSITIONS_STAGGER_CURVE, entry_share(stage, entry, t));
}

// The curve's colour, paler down the list, so that an entry can be matched with its line.
static Color entry_color(const Stage *stage, int entry) {
    return color_mix(slot_color(stage, TRANSITIONS_STAGGER_CURVE), stage->ui->theme->text,
                     0.7 * entry / fmax(1, stage->settings[TRANSITIONS_ENTRIES] - 1));
}

static void draw_entry(const Stage *stage, int entry, Rect place, double travel) {
    DrawList *draw = &stage->ui->draw;
    const Theme *theme = stage->ui->theme;
    const double *settings = stage->settings,
                 value = entry_value(stage, entry, playhead_share(stage->playhead));
    const double size = settings[TRANSITIONS_SCALES] != 0 ? clamp(value, 0, 3) : 1, radius = place.h * 0.2;
    draw_outline(draw, place, radius, 1, color_mix(theme->background, theme->grid, 0.7));
    if (isnan(value))
        return;
    place.x -= settings[TRANSITIONS_MOVES] != 0 ? travel * (1 - clamp(value, -3, 3)) : 0;
    Rect rect = rect_around(rect_centre(place), place.w * size, place.h * size);
    const DrawState before = draw_opacity(draw, settings[TRANSITIONS_FADES] != 0 ? clamp(value, 0, 1) : 1);
    draw_box(draw, rect, radius * size, theme->grid);
    draw_circle(draw, rect_centre(cut_left(&rect, rect.h, 0)), 0.28 * rect.h, entry_color(stage, entry));
    const double length = rect.w * lerp(0.45, 0.85, random_unit(3, (uint64_t)entry)), line = 0.13 * rect.h;
    draw_box(draw, (Rect){rect.x, rect.y + 0.3 * rect.h, length, line}, line, theme->dim);
    draw_box(draw, (Rect){rect.x, rect.y + 0.57 * rect.h, 0.6 * length, line}, line,
             color_fade(theme->dim, 0.4));
    draw->state = before;
}

static void draw_list(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    const int count = (int)stage->settings[TRANSITIONS_ENTRIES];
    panel = ui_panel(ui, panel, MARGIN, MARGIN);
    const DrawState before = draw_clip(&ui->draw, panel);
    draw_panel(&ui->draw, panel, 0, ui->theme->background);
    const Rect list = rect_around(rect_centre(panel), LIST_WIDTH * panel.w,
                                  fmin(panel.h - 2 * MARGIN, count * fmax(TALLEST_ENTRY, panel.h / 9)));
    const double travel = list.w * stagger_travel(stage->settings[TRANSITIONS_FADES] != 0 ||
                                                  stage->settings[TRANSITIONS_SCALES] != 0);
    for (int i = 0; i < count; i++)
        draw_entry(stage, i, rect_cell(list, 1, count, 0.16 * list.h / count, i), travel);
    ui->draw.state = before;
}

static void draw_lines(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    const int count = (int)stage->settings[TRANSITIONS_ENTRIES];
    const double now = playhead_share(stage->playhead);
    transitions_curve_panel(stage, TRANSITIONS_STAGGER_CURVE, &panel, "A line an entry",
                            ui_format(ui, "stagger(i, %d, %s) | curve", count,
                                      number_significant(stage->settings[TRANSITIONS_OVERLAP], 3).text));
    const Chart chart = slot_chart(stage, TRANSITIONS_STAGGER_CURVE,
                                   (Rect){panel.x + 32, panel.y + GAP, panel.w - 40, panel.h - 48}, false);
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, stage->timing.duration, " s");
    chart_scrub(stage, "stagger-graph", &chart);
    // Each line is the curve's own outline, squeezed into the entry's stretch of time.
    const Outline *outline = &slot_curve(stage, TRANSITIONS_STAGGER_CURVE)->outline;
    const double overlap = count > 1 ? stage->settings[TRANSITIONS_OVERLAP] : 1;
    for (int i = 0; i < count; i++) {
        const Color color = entry_color(stage, i);
        Chart stretch = chart;
        stretch.frame.x += chart.frame.w * (1 - overlap) * i / fmax(1, count - 1);
        stretch.frame.w *= overlap;
        chart_draw_outline(ui, &stretch, outline,
                           (Pen){color, color_mix(ui->theme->panel, color, 0.35),
                                 .split = entry_share(stage, i, now), .thickness = 2});
    }
    chart_draw_playhead(stage, &chart);
    for (int i = 0; i < count; i++)
        if (!isnan(entry_value(stage, i, now)))
            draw_circle(&ui->draw, chart_point(&chart, now, entry_value(stage, i, now)),
                        stage_metrics(stage)->dot, entry_color(stage, i));
}

void transitions_stagger(ControlPanel *panel, Rect area) {
    const Stage *stage = panel->stage;
    panel_curve(panel, TRANSITIONS_STAGGER_CURVE, panel->room.h - 320 - 16 * panel_spacing(stage),
                (SlotUse){entry_share(stage, 0, playhead_share(stage->playhead))});
    panel_heading(panel, "Stagger");
    panel_setting(panel, TRANSITIONS_ENTRIES, ALSO_ON_SLIDE);
    panel_item(panel, (PanelItem){TRANSITIONS_OVERLAP, ALSO_ON_SLIDE, ROW_START});
    panel_setting(panel, TRANSITIONS_STAGGER_TIME, WINDOW_ONLY);
    panel_heading(panel, "It drives");
    for (int i = TRANSITIONS_MOVES; i <= TRANSITIONS_FADES; i++)
        panel_setting(panel, i, ALSO_ON_SLIDE);
    panel_end(panel);
    draw_list(stage, cut_left(&area, round(area.w * 0.46), GAP));
    draw_lines(stage, area);
}
