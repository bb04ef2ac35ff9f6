// The Suspension scene's panels, in the window and on a slide.
#include "base/number.h"
#include "scenes/suspension/suspension.h"
#include "widgets/card_header.h"
#include "widgets/handles.h"
#include "widgets/setting_controls.h"

static const struct {
    const char *law;
    int first_setting, setting_count;
    int slide_setting;       // the one that a slide has room for,
    const char *slide_label; // in words
} LAWS[SPRING_LAW_COUNT] = {
    {"Each spring pushes with multiplier × curve(compression).", SUSPENSION_MULTIPLIER, 1,
     SUSPENSION_MULTIPLIER, "Multiplier"},
    {"k × travel + damper × speed", SUSPENSION_STIFFNESS, 2, SUSPENSION_STIFFNESS, "Stiffness"},
    {"", SUSPENSION_P, 3, SUSPENSION_I, "Integral gain"}};

// Each stays in the lap, to be seen again and scrubbed through. Once it has happened, its button takes it
// back.
static void event_button(const Stage *stage, int index, Rect rect, const char *name, Button start,
                         Button stop) {
    const double now = example_seconds(stage), at = stage->settings[index];
    const bool has_happened = at >= 0 && at <= now;
    if (!ui_button(stage->ui, name, rect, has_happened ? &stop : &start))
        return;
    stage_set(stage, index, has_happened ? -1 : floor(100 * now) / 100);
    playhead_play(stage->playhead, stage->timing);
}

static void trial_buttons(const Stage *stage, Rect row, bool has_vans) {
    const int buttons = has_vans ? 3 : 2;
    if (ui_button(stage->ui, "restart:drop", rect_cell(row, buttons, 1, 4, 0),
                  &(Button){"Drop", .tip = "Drop it again"}))
        playhead_restart(stage->playhead);
    event_button(stage, SUSPENSION_LOAD_AT, rect_cell(row, buttons, 1, 4, 1), "load",
                 (Button){"Load", .tip = "Put the crate on now"},
                 (Button){"Unload", .tip = "Run the lap with no crate"});
    if (has_vans)
        event_button(stage, SUSPENSION_BUMPS_AT, rect_cell(row, buttons, 1, 4, 2), "roll",
                     (Button){"Roll", .tip = "Roll over the bumps now"},
                     (Button){"Park", .tip = "Run the lap with no bumps"});
}

static void trial_controls(ControlPanel *panel, bool has_vans) {
    Rect row;
    panel_heading(panel, "Try it");
    if (panel_row(panel, &row))
        trial_buttons(panel->stage, row, has_vans);
    for (int i = SUSPENSION_DROP; i <= (has_vans ? SUSPENSION_BUMPS : SUSPENSION_LOAD); i++)
        panel_setting(panel, i, WINDOW_ONLY);
    panel_heading(panel, has_vans ? "Every van" : "Every sphere");
    for (int i = SUSPENSION_MASS; i <= SUSPENSION_DRAG; i++)
        panel_setting(panel, i, WINDOW_ONLY);
}

static double compression_of(const Stage *stage, const Vehicle *vehicle) {
    const Van van = ride_at(vehicle->ride, example_seconds(stage));
    return van_compression(&van);
}

static void draw_compression(const Stage *stage, const Vehicle *vehicle, Rect box, Align align) {
    const TextStyle style = {FONT_MONO, stage_metrics(stage)->figure_text, vehicle->color, align};
    label(stage->ui, box, style,
          ui_format(stage->ui, "%s%%", number_fixed(100 * compression_of(stage, vehicle), 0).text));
}

static void van_panel(const Stage *stage, const Comparison *comparison, SpringLaw law, Rect panel) {
    enum { MOST_ROWS = 3 };
    Ui *ui = stage->ui;
    const Vehicle *vehicle = &comparison->vehicles[law];
    draw_compression(stage, vehicle, ui_titled_panel(ui, &panel, vehicle->name), ALIGN_RIGHT);
    ControlPanel rows = {stage,
                         cut_bottom(&panel, MOST_ROWS * (CONTROL_HEIGHT + 4 + panel_spacing(stage)) + 4, 8)};
    suspension_draw_van(stage, vehicle, &comparison->trial, panel);
    for (int i = 0; i < LAWS[law].setting_count; i++)
        panel_setting(&rows, LAWS[law].first_setting + i, WINDOW_ONLY);
    panel_gap(&rows, 4);
    paragraph(ui, rows.room, style_note(ui, ALIGN_LEFT), LAWS[law].law);
}

static void vans(const Stage *stage, const Comparison *comparison, ControlPanel *panel, Rect area) {
    panel_curve(panel, SUSPENSION_CURVE, panel->room.h - 348 - 17 * panel_spacing(stage),
                (SlotUse){compression_of(stage, &comparison->vehicles[SPRING_CURVE])});
    trial_controls(panel, true);
    for (int law = 0; law < SPRING_LAW_COUNT; law++)
        van_panel(stage, comparison, (SpringLaw)law, rect_cell(area, SPRING_LAW_COUNT, 1, GAP, law));
}

// Side by side in one panel.
static void sphere_columns(const Stage *stage, const Comparison *comparison, Rect panel) {
    Ui *ui = stage->ui;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    if (comparison->count == 0)
        example_no_cards(ui, panel);
    for (int i = 0; i < comparison->count && stage_is_revealed(stage, comparison->vehicles[i].name[0]); i++) {
        const Vehicle *vehicle = &comparison->vehicles[i];
        Rect column = rect_cell(rect_inset(panel, MARGIN, 6), comparison->count, 1, 8, i),
             header = cut_top(&column, stage_metrics(stage)->column_header, 2);
        const CardCurve *card = stage_card(stage, vehicle->name[0]);
        draw_card_badge(stage, rect_centre(cut_left(&header, 18, 6)), 9, vehicle->name[0]);
        // A tall header shows the curve, which needs less width than its text.
        if (header.h > HEADER_HEIGHT)
            chart_draw_outline(
                ui, &(Chart){rect_inset(header, 4, 6), stage->scale}, &card->outline,
                (Pen){vehicle->color, vehicle->color, .split = 1, .thickness = 2, .is_line_only = true});
        else
            label(ui, header, style_code(ui, ALIGN_LEFT), text_of(&card->good));
        draw_compression(stage, vehicle, cut_bottom(&column, 26, 2), ALIGN_CENTRE);
        suspension_draw_sphere(stage, vehicle, &comparison->trial, column);
    }
}

static void spheres(const Stage *stage, const Comparison *comparison, ControlPanel *panel, Rect area) {
    trial_controls(panel, false);
    panel_setting(panel, SUSPENSION_MULTIPLIER, WINDOW_ONLY);
    panel_note(
        panel,
        "A sphere rests where 4 × multiplier × curve(compression) is its weight: the sooner a curve rises, "
        "the higher it rides.");
    sphere_columns(stage, comparison, area);
}

void suspension_window(const Stage *stage, SuspensionView *view, const Comparison *comparison, Rect area) {
    ControlPanel panel = panel_begin(stage, &area);
    panel_tabs(&panel, SUSPENSION_VIEW, 0,
               comparison->has_vans ? "Three springs tuned for the empty van. Then it is loaded"
                                    : "Each curve as a spring",
               &view->shown, &area);
    Rect plot = cut_bottom(&area, round(0.37 * area.h), GAP);
    (comparison->has_vans ? vans : spheres)(stage, comparison, &panel, area);
    panel_end(&panel);
    recorder_header(stage, comparison, ui_titled_panel(stage->ui, &plot, "Compression"));
    recorder_plot(stage, comparison, plot);
}

// Under a name that needs no side panel to explain it. It is cut off the right of `row`, if it fits.
static void slide_number(const Stage *stage, int index, const char *name, Rect *row) {
    Setting setting = stage->declared[index];
    setting.label = name;
    const double width = number_control_width(stage, &setting);
    double value = stage->settings[index];
    if (width <= row->w &&
        number_control(stage, &setting, rect_with_height(cut_right(row, width, GAP), CONTROL_HEIGHT), &value))
        stage_set(stage, index, value);
}

static void slide_van(const Stage *stage, const Comparison *comparison, SpringLaw law, Rect panel) {
    Ui *ui = stage->ui;
    const Vehicle *vehicle = &comparison->vehicles[law];
    Rect header = rect_inset(ui_titled_panel(ui, &panel, NULL), -4, 0);
    slide_number(stage, LAWS[law].slide_setting, LAWS[law].slide_label, &header);
    label(ui, header, (TextStyle){FONT_BOLD, 16, vehicle->color, ALIGN_LEFT}, vehicle->name);
    panel = rect_inset(panel, -4, 0);
    cut_bottom(&panel, GAP, 0);
    suspension_draw_van(stage, vehicle, &comparison->trial, panel);
    draw_compression(stage, vehicle, (Rect){panel.x + 8, panel.y + 6, 48, 20}, ALIGN_LEFT);
}

// The card's curve, with a dot at the sphere's compression.
static void force_graph(const Stage *stage, const Vehicle *vehicle, Rect frame) {
    const char letter = vehicle->name[0];
    const CardCurve *card = stage_card(stage, letter);
    const Chart chart = {frame, stage->scale};
    const CurveContext context = cards_context(stage->cards, letter);
    chart_draw_grid(stage->ui, &chart);
    chart_draw_outline(
        stage->ui, &chart, &card->outline,
        (Pen){vehicle->color, vehicle->color, .split = 1, .thickness = chart_thickness(stage, &chart)});
    const double at = compression_of(stage, vehicle);
    Text rewritten = {0};
    if (!card->is_broken && chart_handles(stage, ui_format(stage->ui, "handles-%c", letter), &chart,
                                          text_of(&card->good), &context, &rewritten))
        slide_set_text(stage->slide, letter, text_of(&rewritten));
    text_free(&rewritten);
    chart_draw_marker(stage, &chart, at, card_value(card, at), vehicle->color);
}

// A card each, with its curve beside its sphere.
static void sphere_cards(const Stage *stage, const Comparison *comparison, Rect area) {
    Rect cells[MAX_CARDS];
    for (int i = 0; i < comparison->count; i++)
        cells[i] = rect_cell(area, comparison->count, 1, GAP, i);
    for (int i = 0; i < comparison->count; i++) {
        const Vehicle *vehicle = &comparison->vehicles[i];
        Rect cell = cells[i];
        if (!card_panel(stage, cell, vehicle->name[0]))
            continue;
        const Rect header = card_cut_header(stage, &cell);
        cut_bottom(&cell, GAP, 0);
        cell = rect_inset(cell, GAP, 0);
        const Rect view = cut_right(&cell, round(0.44 * cell.w), GAP);
        suspension_draw_sphere(stage, vehicle, &comparison->trial, view);
        draw_compression(stage, vehicle, cut_bottom(&cell, 20, 8), ALIGN_CENTRE);
        force_graph(stage, vehicle, rect_inset(cut_bottom(&cell, 1.5 * cell.w, 0), 4, 4));
        card_header(stage, header, vehicle->name[0], cells);
    }
}

void suspension_slide(const Stage *stage, const Comparison *comparison, Rect area) {
    enum { BUTTON_WIDTH = 68, MOST_SPHERE_CARDS = 4 };
    // A lone sphere stands beside its recording.
    Rect recording = comparison->count == 1
                         ? cut_right(&area, round(0.6 * area.w), GAP)
                         : cut_bottom(&area, round((comparison->has_vans ? 0.45 : 0.38) * area.h), GAP);
    if (comparison->has_vans) {
        for (int law = 0; law < SPRING_LAW_COUNT; law++)
            slide_van(stage, comparison, (SpringLaw)law, rect_cell(area, SPRING_LAW_COUNT, 1, GAP, law));
        slot_panel(stage, SUSPENSION_CURVE, cut_left(&recording, fmax(264, (recording.w - 2 * GAP) / 3), GAP),
                   "", (SlotUse){compression_of(stage, &comparison->vehicles[SPRING_CURVE])});
    } else {
        const bool has_room = comparison->count > 0 && comparison->count <= MOST_SPHERE_CARDS;
        (has_room ? sphere_cards : sphere_columns)(stage, comparison, area);
    }
    Rect header = ui_titled_panel(stage->ui, &recording, "Compression");
    const Rect buttons = cut_right(&header, BUTTON_WIDTH * (comparison->has_vans ? 3 : 2), GAP);
    slide_number(stage, SUSPENSION_INTERVAL, "Every", &header);
    slide_number(stage, SUSPENSION_LOAD, "Crate", &header);
    trial_buttons(stage, rect_with_height(buttons, CONTROL_HEIGHT), comparison->has_vans);
    recorder_plot(stage, comparison, recording);
}
