// The export dialog: every target, the text, and the export held against the original.
#include "app/dialogs/dialog.h"
#include "app/shell/commands.h"

#include "base/number.h"

#include "ui/field.h"
#include "widgets/chart.h"
#include "widgets/control_panel.h"
#include "widgets/motion_fields.h"
#include "widgets/specimen/artwork_view.h"

enum { TARGET_COLUMN = 140, GROUP_GAP = 12, HEADING_HEIGHT = 24 };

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

static void target_row(const Stage *stage, size_t place, Rect row) {
    Ui *ui = stage->ui;
    const ExportTarget *target = export_view_target_at(place);
    const Touch touch = ui_control(ui, ui_format(ui, "target:%s", target->name), row,
                                   (ControlOptions){target->description, CURSOR_HAND, .skips_tab = true});
    if (touch.clicked)
        export_view_choose(stage->export, stage->slide, place);
    const bool is_chosen = export_view_place(stage->export) == place;
    draw_panel(&ui->draw, row, CONTROL_RADIUS,
               touch_color(ui, touch, is_chosen ? ui->theme->text : (Color){0}));
    label(ui, rect_inset(row, 10, 0),
          (TextStyle){is_chosen ? FONT_BOLD : FONT_REGULAR, TEXT_BODY,
                      is_chosen ? ui->theme->background : ui->theme->text, ALIGN_LEFT},
          target->label);
}

// Those for games and code are in the second.
static int column_of(size_t place) {
    return place < export_target_count() && export_target_at(place)->group >= EXPORT_GAMES;
}

// Rows tighten until the first column fits, as a choreography's targets make it the longer.
static double row_height(const Slide *slide, double room) {
    int rows = 0;
    for (size_t i = 0; i < export_view_target_count(slide); i++) {
        rows += column_of(i) == 0;
        room -= column_of(i) == 0 && export_view_heading(slide, i) ? HEADING_HEIGHT + GROUP_GAP : 0;
    }
    return fmin(CONTROL_HEIGHT, floor((room + GROUP_GAP) / fmax(1, rows)));
}

static void target_list(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    const int count = (int)export_view_target_count(stage->slide);
    const Touch whole = ui_control(
        ui, "targets", area, (ControlOptions){.tip = ui->focus_shown ? "The arrows choose a target" : NULL});
    const int step = whole.focused ? (int)ui_take_arrows(ui).y + whole.clicked : 0;
    if (step != 0)
        export_view_choose(stage->export, stage->slide,
                           (size_t)(((int)export_view_place(stage->export) + step + 10 * count) % count));
    draw_focus(ui, whole, area, CONTROL_RADIUS);
    const double height = row_height(stage->slide, area.h);
    Rect columns[] = {rect_cell(area, 2, 1, 0, 0), rect_cell(area, 2, 1, 0, 1)};
    for (size_t i = 0; i < (size_t)count; i++) {
        Rect *column = &columns[column_of(i)];
        const char *heading = export_view_heading(stage->slide, i);
        if (heading) {
            cut_top(column, column->y > area.y ? GROUP_GAP : 0, 0);
            label(ui, rect_inset(cut_top(column, HEADING_HEIGHT, 0), 10, 0),
                  (TextStyle){FONT_BOLD, TEXT_SMALL, ui->theme->dim, ALIGN_LEFT}, heading);
        }
        target_row(stage, i, cut_top(column, height, 0));
    }
}

static void options(const Stage *stage, Rect *area) {
    Ui *ui = stage->ui;
    ExportView *view = stage->export;
    const Card *card = slide_card(stage->slide, stage->slide->focus);
    if (card && !view->takes_choreography) {
        const char *kept_as = stage_kept_name(stage, card->letter);
        Rect row = cut_top(area, CONTROL_HEIGHT, 8);
        label(ui, cut_left(&row, 48, 4), style_note(ui, ALIGN_LEFT), "Name");
        const FieldResult field =
            ui_field(ui, "export-name", row, card->name ? card->name : "",
                     &(FieldOptions){"The motion's name", kept_as ? kept_as : "None yet"});
        if (field.changed)
            slide_set_name(stage->slide, card->letter, field.text);
    }
    if (export_view_target(view)->uses_tolerance)
        number_row(stage, &TOLERANCE, cut_top(area, CONTROL_HEIGHT, 8), &view->tolerance);
}

static double exported_value(const Stage *stage, double share) {
    const Curve *result = stage->export->made.compared.result;
    return result ? curve_value_at_share(result, share)
                  : card_value(stage_card(stage, stage->slide->focus), share);
}

// Magnified to the worst error, since on the graph itself a good export cannot be told from the original.
static void error_strip(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    const Export *export = &stage->export->made.compared;
    const double reach = fmax(export->worst_error, 1e-5) * export->travel;
    Rect header = cut_top(&area, 20, 4);
    label(ui, header, (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT},
          export->exact ? "none" : ui_format(ui, "±%s", number_significant(reach, 2).text));
    label(ui, header, style_note(ui, ALIGN_LEFT), "Difference, magnified");
    draw_rule(&ui->draw, rect_at(area, 0, 0.5), rect_at(area, 1, 0.5), ui->theme->grid);
    Vec2 points[DIFFERENCE_POINTS];
    for (int i = 0; i < DIFFERENCE_POINTS; i++)
        points[i] = rect_at(area, (i + 0.5) / DIFFERENCE_POINTS,
                            clamp(0.5 - 0.5 * stage->export->made.differences[i] / reach, 0, 1));
    draw_stroke(&ui->draw, points, DIFFERENCE_POINTS, 1.25, ui->theme->text);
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
    const Outline *original = &stage_card(stage, letter)->outline, *exported = &stage->export->made.outline;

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

// It plays over and over, above each row's worst error in its own units.
static void choreography_side(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    const ExportedChoreography *exported = &stage->export->made.choreography;
    const Choreography *choreography = &exported->handed.choreography;
    for (Animated property = ANIMATED_COUNT; property-- > 0;) {
        const double error = exported->row_errors[property];
        const char *unit = ANIMATED_KINDS[property].unit;
        if (!choreography_row_moves(&choreography->rows[property]))
            continue;
        const Rect row = cut_bottom(&area, 22, 0);
        label(ui, row, style_note(ui, ALIGN_LEFT), ARTWORK_VALUES[property].label);
        label(ui, row, (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT},
              error > 0 ? ui_format(ui, "±%s%s%s", number_significant(error, 2).text, *unit ? " " : "", unit)
                        : "exact");
    }
    cut_bottom(&area, 8, 0);
    draw_panel(&ui->draw, area, CONTROL_RADIUS, ui->theme->background);
    if (exported->handed.is_artwork && !stage->artwork.image)
        return;
    const double length = choreography_length(choreography);
    const ArtworkMoment moment =
        artwork_moment(choreography, fabs(stage->timing.duration - length) < 1e-9
                                         ? stage_seconds(stage)
                                         : fmod(stage->playhead->seconds, length + 2 * REST_SECONDS));
    const DrawState before = draw_clip(&ui->draw, area);
    artwork_draw(ui, area, choreography, &moment, exported->handed.is_artwork ? stage->artwork.image : NULL,
                 ui->theme->curves[0]);
    ui->draw.state = before;
}

// A scene with a timeline of its own would race them at the wrong speed.
static double race_share(const App *app) {
    const double duration = slide_duration_of(&app->slide, app->slide.focus);
    const Scene *scene = app->slide.scene;
    if ((scene->plays_focus && duration == slide_timing(&app->slide).duration) ||
        (!scene->timing && duration == app->slide.duration))
        return playhead_share(&app->player.playhead);
    return fmin(1, fmod(app->player.playhead.seconds, duration + REST_SECONDS) / duration);
}

static void on_saved(App *app, Request *write) {
    if (write->reply.failed)
        app_notify(app, "Nothing was saved: %s", write->reply.error.message);
    else
        app_notify(app, "Saved %s. %s.", path_name(write->path.bytes), write->note.bytes);
}

static void save_export(App *app, const char *path) {
    // The dialog may have been closed while the system asked for the path, and then it is made again at once.
    Stage stage = app_stage(app);
    stage.pacer = NULL;
    app->tools.export.is_covered = true;
    const ExportView *view = export_view_refresh(&stage);
    if (!view->made.is_made) {
        app_notify(app, "Nothing was saved: %s", view->made.error.message);
        return;
    }
    Request *write = request_send(&app->requests, REQUEST_WRITE, path, on_saved);
    text_set(&write->bytes, view->made.export.text.bytes);
    text_set(&write->note, export_view_verdict(&stage));
}

static void ask_to_save(App *app) {
    const ExportView *view = &app->tools.export;
    const Stage stage = app_stage(app);
    const Card *card = slide_card(&app->slide, app->slide.focus);
    const char *name = view->takes_choreography ? view->made.choreography.handed.name
                       : view->takes_all        ? "motion"
                       : card->name             ? card->name
                                                : stage_kept_name(&stage, card->letter);
    browser_open(
        app,
        &(BrowseOptions){"Save the export", NULL,
                         ui_format(&app->ui, "%.60s.%s", name && !strpbrk(name, "/\\") ? name : "ease",
                                   export_view_target(view)->extension)},
        save_export);
}

static void buttons(App *app, const Stage *stage, Rect row) {
    Ui *ui = &app->ui;
    const ExportView *view = export_view_refresh(stage);
    const bool is_refused = !view->is_waiting && !view->made.is_made;
    const Rect save = cut_right(&row, clamp(row.w * 0.3, 72, 140), 8);
    const char *copy = ui_format(ui, "Copy  %s", chord_name((Chord){'c', WITH_CTRL}).text);
    if (ui_button(
            ui, "copy", row,
            &(Button){copy, .tip = "Copy this text", .look = BUTTON_PRIMARY, .is_disabled = is_refused}))
        export_view_copy(stage);
    // A click waits for the export, for as long as the dialog stays open.
    const bool wants_save =
        ui_button(ui, "save-export", save,
                  &(Button){"Save…", .tip = "Save this text to a file", .is_disabled = is_refused}) ||
        app->export_saves_in == ui->pass;
    if (wants_save && view->is_waiting)
        app->export_saves_in = ui->pass + 1;
    else if (wants_save && !is_refused)
        ask_to_save(app);
}

static void header(App *app, const Stage *stage, Rect row) {
    Ui *ui = &app->ui;
    const Button clip = {app->host.is_browser ? "GIF or picture…" : "GIF, MP4 or picture…",
                         .look = BUTTON_QUIET};
    command_button(app, "clip", cut_right(&row, button_width(ui, &clip), GAP), clip);
    row = rect_with_height(row, CONTROL_HEIGHT);
    export_scope(stage, &row);
    if (stage->export->takes_choreography)
        return;
    cut_left(&row, 8, 0);
    card_chooser(stage, &row, "export-card");
    const char letter = app->slide.focus;
    if (!letter)
        return;
    const char *duration = motion_duration_text(stage, letter);
    const TextStyle style = slide_card(&app->slide, letter)->name
                                ? (TextStyle){FONT_BOLD, TEXT_BODY, ui->theme->text, ALIGN_LEFT}
                                : style_code(ui, ALIGN_LEFT);
    const double duration_width =
        fmin(row.w / 2, label_width(ui, style_note(ui, ALIGN_LEFT), duration) + GAP);
    const Rect title = {row.x, row.y, row.w - duration_width, row.h};
    cut_left(&row, label(ui, title, style, motion_title(stage, letter)), 8);
    label(ui, row, style_note(ui, ALIGN_LEFT), duration);
}

void export_dialog(App *app) {
    Ui *ui = &app->ui;
    const Stage stage = app_stage(app);
    ExportView *view = &app->tools.export;
    view->is_covered = true;
    Rect inside = dialog_frame(app, "Export", 1280, 640);
    inside.x -= 10;
    inside.w += 10;
    export_view_refresh(&stage);
    target_list(&stage, cut_left(&inside, 2 * TARGET_COLUMN, MARGIN));
    header(app, &stage, (Rect){inside.x, inside.y - 46, inside.w - 40, 32});
    Rect side = cut_right(&inside, clamp(inside.w * 0.32, 230, 320), 24);
    label(ui, cut_top(&inside, 24, 6), style_note(ui, ALIGN_LEFT), export_view_target(view)->description);
    const Rect bottom = cut_bottom(&inside, 32, 10);
    export_text(&stage, inside);
    buttons(app, &stage, bottom);
    options(&stage, &side);
    if (view->is_waiting)
        return;
    if (view->takes_choreography && view->made.is_made)
        choreography_side(&stage, side);
    else if (view->made.is_compared && app->slide.focus && stage_card(&stage, app->slide.focus)->curve)
        comparison(&stage, race_share(app), side);
}
