// The export dialog: every target, the text, and the export held against the original.
#include "app/dialogs/dialog.h"
#include "app/shell/commands.h"

#include "base/number.h"

#include "ui/field.h"
#include "widgets/chart.h"
#include "widgets/control_panel.h"

enum { ERROR_POINTS = 400 };

static const Setting TOLERANCE = {"tolerance",
                                  "Within",
                                  "The error allowed, as a share of the travel. Looser is shorter",
                                  SETTING_NUMBER,
                                  .low = EXPORT_LEAST_TOLERANCE,
                                  .high = EXPORT_MOST_TOLERANCE,
                                  .slider_low = 1e-4,
                                  .slider_high = 0.1,
                                  .digits = 1,
                                  .is_logarithmic = true};

static void target_list(Ui *ui, ExportView *view, Rect area) {
    const int count = (int)export_target_count();
    const Touch whole = ui_control(
        ui, "targets", area, (ControlOptions){.tip = ui->focus_shown ? "The arrows choose a target" : NULL});
    const int step = whole.focused ? (int)ui_take_arrows(ui).y + whole.clicked : 0;
    view->target = (size_t)(((int)view->target + step + 10 * count) % count);
    draw_focus(ui, whole, area, CONTROL_RADIUS);
    for (int i = 0; i < count; i++) {
        const ExportTarget *target = export_target_at((size_t)i);
        const Rect row = rect_cell(area, 1, count, 0, i);
        const Touch touch = ui_control(ui, ui_format(ui, "target:%s", target->name), row,
                                       (ControlOptions){target->description, CURSOR_HAND, .skips_tab = true});
        view->target = touch.clicked ? (size_t)i : view->target;
        const bool is_chosen = view->target == (size_t)i;
        draw_panel(&ui->draw, row, CONTROL_RADIUS,
                   touch_color(ui, touch, is_chosen ? ui->theme->text : (Color){0}));
        label(ui, rect_inset(row, 10, 0),
              (TextStyle){is_chosen ? FONT_BOLD : FONT_REGULAR, TEXT_BODY,
                          is_chosen ? ui->theme->background : ui->theme->text, ALIGN_LEFT},
              target->label);
    }
}

static void options(const Stage *stage, Rect *area) {
    Ui *ui = stage->ui;
    ExportView *view = stage->export;
    const ExportTarget *target = export_view_target(view);
    if (target->uses_tolerance)
        number_row(stage, &TOLERANCE, cut_top(area, CONTROL_HEIGHT, 8), &view->tolerance);
    if (target->uses_name) {
        const char *kept_as = stage_kept_name(stage, stage->slide->focus);
        Rect row = cut_top(area, CONTROL_HEIGHT, 8);
        label(ui, cut_left(&row, 48, 4), style_note(ui, ALIGN_LEFT), "Name");
        const FieldResult field =
            ui_field(ui, "export-name", row, text_of(&view->name),
                     &(FieldOptions){"What to call it there", kept_as ? kept_as : "default", FONT_MONO});
        if (field.changed)
            text_set(&view->name, field.text);
    }
    if (target->takes_many)
        view->takes_all = ui_switch(ui, "export-all", cut_top(area, CONTROL_HEIGHT, 8),
                                    "All the selected curves", view->takes_all, "One file for every card");
}

static double exported_value(const Stage *stage, double share) {
    const Curve *result = stage->export->export.result;
    return result ? curve_value_at_share(result, share)
                  : card_value(stage_card(stage, stage->slide->focus), share);
}

// Magnified to the worst error, since on the graph itself a good export cannot be told from the original.
static void error_strip(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    const Export *export = &stage->export->export;
    const double reach = fmax(export->worst_error, 1e-5) * export->travel;
    Rect header = cut_top(&area, 20, 4);
    label(ui, header, (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT},
          export->exact ? "none" : ui_format(ui, "±%s", number_significant(reach, 2).text));
    label(ui, header, style_note(ui, ALIGN_LEFT), "Difference, magnified");
    draw_rule(&ui->draw, rect_at(area, 0, 0.5), rect_at(area, 1, 0.5), ui->theme->grid);
    Vec2 points[ERROR_POINTS];
    for (int i = 0; i < ERROR_POINTS; i++) {
        const double share = (i + 0.5) / ERROR_POINTS;
        const double difference =
            exported_value(stage, share) - card_value(stage_card(stage, stage->slide->focus), share);
        points[i] = rect_at(area, share, clamp(0.5 - 0.5 * difference / reach, 0, 1));
    }
    draw_stroke(&ui->draw, points, ERROR_POINTS, 1.25, ui->theme->text);
}

static void race_lane(Ui *ui, Rect row, const char *name, double share, Color color) {
    label(ui, cut_left(&row, 60, 8), style_note(ui, ALIGN_LEFT), name);
    row = rect_inset(row, 8, 0);
    draw_rule(&ui->draw, rect_at(row, 0, 0.5), rect_at(row, 1, 0.5),
              color_mix(ui->theme->grid, ui->theme->dim, 0.18));
    draw_circle(&ui->draw, rect_at(row, share, 0.5), 8, color);
}

static void comparison(const Stage *stage, double share, Rect area) {
    Ui *ui = stage->ui;
    const char letter = stage->slide->focus;
    const Outline *original = &stage_card(stage, letter)->outline, *exported = &stage->export->outline;

    const Rect lanes = cut_bottom(&area, 52, 8);
    error_strip(stage, cut_bottom(&area, 72, 12));
    const Chart chart = {
        rect_inset(area, 4, 8),
        {fmin(original->least, exported->least), fmax(original->greatest, exported->greatest)}};
    const Color color = stage_color(stage, letter);
    chart_draw_grid(ui, &chart);
    chart_draw_outline(ui, &chart, original, (Pen){color, color, 1, 4.5});
    chart_draw_outline(ui, &chart, exported,
                       (Pen){ui->theme->text, ui->theme->text, 1, 1.25, .is_line_only = true});
    draw_circle(&ui->draw, chart_point(&chart, share, exported_value(stage, share)), 4.5, ui->theme->text);
    race_lane(ui, rect_cell(lanes, 1, 2, 0, 0), "Original",
              scale_share(chart.scale, card_value(stage_card(stage, letter), share)), color);
    race_lane(ui, rect_cell(lanes, 1, 2, 0, 1), "Export",
              scale_share(chart.scale, exported_value(stage, share)), ui->theme->text);
}

// A scene with a timeline of its own would race them at the wrong speed.
static double race_share(const App *app) {
    const double duration = slide_duration_of(&app->slide, app->slide.focus);
    const Scene *scene = app->slide.scene;
    if (scene->plays_focus || (!scene->timing && duration == app->slide.duration))
        return playhead_share(&app->player.playhead);
    return fmin(1, fmod(app->player.playhead.seconds, duration + REST_SECONDS) / duration);
}

void export_dialog(App *app) {
    Ui *ui = &app->ui;
    const Stage stage = app_stage(app);
    Rect inside = dialog_frame(app, "Export", 1120, 640);
    Rect cards = {inside.x + 172, inside.y - 46, inside.w - 172 - 40, 32};
    const Button clip = {"GIF, MP4 or picture…", .look = BUTTON_QUIET};
    command_button(app, "clip", cut_right(&cards, button_width(ui, &clip), GAP), clip);
    card_chooser(&stage, &cards, "export-card");
    if (app->slide.focus)
        label(ui, cards, style_code(ui, ALIGN_LEFT),
              app->slide.cards[slide_find(&app->slide, app->slide.focus)].text);
    inside.x -= 10;
    inside.w += 10;
    target_list(ui, &app->tools.export, cut_left(&inside, 166, MARGIN));
    Rect side = cut_right(&inside, clamp(inside.w * 0.36, 260, 340), 24);
    label(ui, cut_top(&inside, 24, 6), style_note(ui, ALIGN_LEFT),
          export_view_target(&app->tools.export)->description);
    export_text_and_buttons(&stage, inside);
    options(&stage, &side);
    if (app->tools.export.is_made && app->slide.focus && stage_card(&stage, app->slide.focus)->curve)
        comparison(&stage, race_share(app), side);
}

static void on_saved(App *app, Request *write) {
    if (write->reply.failed)
        app_notify(app, "Nothing was saved: %s", write->reply.error.message);
    else
        app_notify(app, "Saved %s. %s.", path_name(write->path.bytes), write->note.bytes);
}

static void save_export(App *app, const char *path) {
    const Stage stage = app_stage(app);
    const ExportView *view = export_view_refresh(&stage);
    if (!view->is_made) {
        app_notify(app, "Nothing was saved: %s", view->error.message);
        return;
    }
    Request *write = request_send(&app->requests, REQUEST_WRITE, path, on_saved);
    text_set(&write->bytes, view->export.text.bytes);
    text_set(&write->note, view->export.verdict);
}

void export_ask_to_save(App *app) {
    const ExportTarget *target = export_view_target(&app->tools.export);
    const Stage stage = app_stage(app);
    const char *name = app->tools.export.name.length ? app->tools.export.name.bytes
                                                     : stage_kept_name(&stage, app->slide.focus);
    browser_open(app,
                 &(BrowseOptions){"Save the export", NULL,
                                  ui_format(&app->ui, "%s.%s", name && !strchr(name, '/') ? name : "ease",
                                            target->extension)},
                 save_export);
}
