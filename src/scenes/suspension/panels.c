// The Suspension scene's panels, in the window and on a slide.
#include "base/number.h"
#include "scenes/suspension/suspension.h"
#include "widgets/card_header.h"
#include "widgets/handles.h"

static const struct {
    const char *law;
    int first_setting, setting_count;
    int slide_setting;       // the one that a slide has room for,
    const char *slide_label; // in words,
    const char *short_label; // and where those do not fit
} LAWS[SPRING_LAW_COUNT] = {
    {"Each spring pushes with multiplier × curve(compression).", SUSPENSION_MULTIPLIER, 1,
     SUSPENSION_MULTIPLIER, "Multiplier", "×"},
    {"k × travel + damper × speed", SUSPENSION_STIFFNESS, 2, SUSPENSION_STIFFNESS, "Stiffness", "k"},
    {"", SUSPENSION_P, 3, SUSPENSION_I, "Integral gain", "I"}};

// The recorder samples the compression at an even interval.
static int sample_count(const Stage *stage) {
    return (int)floor(RIDE_SECONDS / stage->settings[SUSPENSION_INTERVAL] + 1e-9) + 1;
}

static double compression_at(const Vehicle *vehicle, double seconds) {
    const Van van = ride_at(vehicle->ride, seconds);
    return van_compression(&van);
}

static SlotUse spring_use(const Stage *stage, const Vehicle *vehicle) {
    return (SlotUse){compression_at(vehicle, stage_seconds(stage)), .span = 100, .unit = "%"};
}

static void make_card(const Stage *stage, const Vehicle *vehicle) {
    Text text = {0};
    for (int i = 0; i < sample_count(stage); i++)
        text_append_format(
            &text, "%s%s %s", i ? ", " : "keys(",
            number_rounded(i * stage->settings[SUSPENSION_INTERVAL], 4).text,
            number_rounded(compression_at(vehicle, i * stage->settings[SUSPENSION_INTERVAL]), 4).text);
    text_append(&text, ")");
    const bool has_room = stage->slide->card_count < MAX_CARDS;
    const char letter = stage_select(stage, text.bytes);
    if (has_room)
        stage_notify(stage, "The recording is now card %c, of %d keys.", letter, sample_count(stage));
    text_free(&text);
}

static void draw_recording(const Stage *stage, const Chart *chart, const Vehicle *vehicle) {
    Ui *ui = stage->ui;
    const int count = sample_count(stage);
    const double step = stage->settings[SUSPENSION_INTERVAL] / RIDE_SECONDS,
                 now = playhead_share(stage->playhead);
    double *values = ARENA_NEW(&ui->now.arena, double, (size_t)count);
    for (int i = 0; i < count; i++)
        values[i] = compression_at(vehicle, i * stage->settings[SUSPENSION_INTERVAL]);
    // The part after the playhead fades with a slide's controls, as it gives the answer away.
    const Color ahead =
        color_fade(color_mix(ui->theme->panel, vehicle->color, 0.35), 1 - stage->controls_hidden);
    chart_draw_values(ui, chart, values, count, step * (count - 1),
                      (Pen){vehicle->color, ahead, .split = now, .thickness = 1.5});
    for (int i = 0; i * step <= now && i < count && step * chart->frame.w >= 4; i++)
        draw_circle(&ui->draw, chart_point(chart, i * step, values[i]),
                    clamp(0.45 * step * chart->frame.w, 1.9, stage_metrics(stage)->largest_sample),
                    vehicle->color);
}

static void draw_target(Ui *ui, const Chart *chart, const Ride *target) {
    enum { EVERY = 4, COUNT = (RIDE_FRAMES - 1) / EVERY + 1 };
    double values[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        values[i] = van_compression(&target->frames[i * EVERY]);
    const Color color = color_mix(ui->theme->panel, ui->theme->dim, 0.4);
    chart_draw_values(ui, chart, values, COUNT, 1, (Pen){color, color, .split = 1, .thickness = 7});
}

static void draw_event(Ui *ui, const Chart *chart, double seconds, const char *name, double down) {
    const double share = seconds / RIDE_SECONDS;
    if (seconds < 0)
        return;
    draw_dashes(&ui->draw, rect_at(chart->frame, share, 0), rect_at(chart->frame, share, 1), 1,
                ui->theme->dim);
    label_at(ui, vec2_add(rect_at(chart->frame, share, 1), (Vec2){share > 0.9 ? -6 : 6, -down}),
             style_caption(ui, share > 0.9 ? ALIGN_RIGHT : ALIGN_LEFT), name);
}

// Offers each recording as a card.
static void recorder_header(const Stage *stage, const VehicleTest *comparison, Rect header) {
    Ui *ui = stage->ui;
    const Vehicle *vehicles = comparison->vehicles;
    const int count = comparison->count;
    if (count > 0) {
        const Button button = {"Make a card", .opens_menu = true, .tip = "Turn a recording into a keys card"};
        MenuItem items[MAX_CARDS];
        for (int i = 0; i < count; i++)
            items[i] = (MenuItem){vehicles[i].name};
        const Rect place =
            rect_with_height(cut_right(&header, button_width(stage->ui, &button), GAP), CONTROL_HEIGHT);
        const int chosen = ui_menu(stage->ui, "record", place, button, items, count);
        if (chosen >= 0)
            make_card(stage, &vehicles[chosen]);
    }
    setting_right(stage, SUSPENSION_INTERVAL, &header);
    for (int i = 0; i < count; i++) {
        draw_circle(&ui->draw, rect_centre(cut_left(&header, 8, 5)), 4, vehicles[i].color);
        label_cut(ui, &header, style_note(ui, ALIGN_LEFT), vehicles[i].name, GAP);
    }
}

static void recorder_plot(const Stage *stage, const VehicleTest *comparison, Rect inside) {
    Ui *ui = stage->ui;
    const VanTrial *trial = &comparison->trial;
    const Chart chart = {{inside.x + 32, inside.y + 8, inside.w - 36, inside.h - 38}, {0, 1}};
    const double now = playhead_share(stage->playhead);
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, RIDE_SECONDS, " s");
    chart_scrub(stage, "recording", &chart);
    if (comparison->target)
        draw_target(ui, &chart, comparison->target);
    draw_event(ui, &chart, trial->load > 0 ? trial->load_at : -1, "load", 10);
    draw_event(ui, &chart, trial->bumps_at, "bumps", fabs(trial->bumps_at - trial->load_at) < 2 ? 24 : 10);
    for (int i = comparison->count - 1 - (comparison->has_vans ? 0 : stage->unrevealed); i >= 0; i--)
        draw_recording(stage, &chart, &comparison->vehicles[i]);
    draw_line(&ui->draw, rect_at(chart.frame, now, 0), rect_at(chart.frame, now, 1), 1,
              color_fade(ui->theme->dim, 0.6));
}

// Sets the event's time to now, so that it recurs in every lap. Once that time has passed, it removes the
// event.
static void event_button(const Stage *stage, int index, Rect rect, const char *name, Button start,
                         Button stop) {
    const double now = stage_seconds(stage), at = stage->settings[index];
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

static void draw_compression(const Stage *stage, const Vehicle *vehicle, Rect box, Align align) {
    const TextStyle style = {FONT_MONO, stage_metrics(stage)->figure_text, vehicle->color, align};
    label(stage->ui, box, style,
          ui_format(stage->ui, "%s%%",
                    number_fixed(100 * compression_at(vehicle, stage_seconds(stage)), 0).text));
}

// Opposite the compression, in the corner of the van's picture.
static void draw_settling(const Stage *stage, const Vehicle *vehicle, Rect view) {
    Ui *ui = stage->ui;
    if (stage->settings[SUSPENSION_SETTLING] == 0)
        return;
    const double seconds = ride_settling(vehicle->ride, vehicle->law);
    const char *time = ui_format(ui, "%s s", number_fixed(seconds, 1).text);
    const char *const settled[] = {ui_format(ui, "settles in %s", time), time, NULL}, *const unsettled[] = {
                                                                                          "does not settle",
                                                                                          "never", NULL};
    const TextStyle style = {FONT_BOLD, TEXT_BODY, vehicle->color, ALIGN_RIGHT};
    const Rect line = {view.x + 56, view.y + 6, view.w - 64, 20};
    label(ui, line, style,
          stage_hint(stage, label_first_fitting(ui, style, line.w, isinf(seconds) ? unsettled : settled)));
}

static void van_panel(const Stage *stage, const VehicleTest *comparison, int place, Rect panel) {
    enum { MOST_ROWS = 3 };
    Ui *ui = stage->ui;
    const Vehicle *vehicle = &comparison->vehicles[place];
    const SpringLaw law = vehicle->law;
    draw_compression(stage, vehicle, ui_titled_panel(ui, &panel, vehicle->name), ALIGN_RIGHT);
    ControlPanel rows = {stage,
                         cut_bottom(&panel, MOST_ROWS * (CONTROL_HEIGHT + 4 + panel_spacing(stage)) + 4, 8)};
    suspension_draw_van(stage, vehicle, &comparison->trial, panel);
    draw_settling(stage, vehicle, panel);
    for (int i = 0; i < LAWS[law].setting_count; i++)
        panel_setting(&rows, LAWS[law].first_setting + i, WINDOW_ONLY);
    panel_gap(&rows, 4);
    paragraph(ui, rows.room, style_note(ui, ALIGN_LEFT), LAWS[law].law);
}

static void vans(const Stage *stage, const VehicleTest *comparison, ControlPanel *panel, Rect area) {
    panel_curve(panel, SUSPENSION_CURVE, panel->room.h - 348 - 17 * panel_spacing(stage),
                spring_use(stage, &comparison->vehicles[SPRING_CURVE]));
    trial_controls(panel, true);
    for (int i = 0; i < comparison->count; i++)
        van_panel(stage, comparison, i, rect_cell(area, comparison->count, 1, GAP, i));
}

// Side by side in one panel.
static void sphere_columns(const Stage *stage, const VehicleTest *comparison, Rect panel) {
    Ui *ui = stage->ui;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    if (comparison->count == 0)
        label(ui, panel, style_note(ui, ALIGN_CENTRE), NO_CARDS_NOTE);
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

static void spheres(const Stage *stage, const VehicleTest *comparison, ControlPanel *panel, Rect area) {
    trial_controls(panel, false);
    panel_setting(panel, SUSPENSION_MULTIPLIER, WINDOW_ONLY);
    panel_note(
        panel,
        "A sphere rests where 4 × multiplier × curve(compression) is its weight: the sooner a curve rises, "
        "the higher it rides.");
    sphere_columns(stage, comparison, area);
}

void suspension_window(const Stage *stage, const VehicleTest *comparison, Rect area) {
    ControlPanel panel = panel_begin(stage, &area);
    panel_tabs(&panel, SUSPENSION_VIEW, 0,
               comparison->has_vans ? "Springs tuned for the empty van. Then it is loaded"
                                    : "Each curve as a spring",
               &area);
    Rect plot = cut_bottom(&area, round(0.37 * area.h), GAP);
    (comparison->has_vans ? vans : spheres)(stage, comparison, &panel, area);
    panel_end(&panel);
    recorder_header(stage, comparison, ui_titled_panel(stage->ui, &plot, "Compression"));
    recorder_plot(stage, comparison, plot);
}

// A setting's control under another label, cut off the right of `row` if it fits.
static void slide_number(const Stage *stage, int index, const char *name, const char *short_name, Rect *row) {
    Setting setting = stage->declared[index];
    setting.label = name;
    if (number_control_width(stage, &setting) > row->w)
        setting.label = short_name;
    const double width = number_control_width(stage, &setting);
    double value = stage->settings[index];
    if (width <= row->w &&
        number_control(stage, &setting, rect_with_height(cut_right(row, width, GAP), CONTROL_HEIGHT), &value))
        stage_set(stage, index, value);
}

static void slide_van(const Stage *stage, const VehicleTest *comparison, int place, Rect panel) {
    Ui *ui = stage->ui;
    const Vehicle *vehicle = &comparison->vehicles[place];
    const SpringLaw law = vehicle->law;
    Rect header = rect_inset(ui_titled_panel(ui, &panel, NULL), -4, 0);
    label_cut(ui, &header, (TextStyle){FONT_BOLD, 16, vehicle->color, ALIGN_LEFT}, vehicle->name, 4);
    slide_number(stage, LAWS[law].slide_setting, LAWS[law].slide_label, LAWS[law].short_label, &header);
    panel = rect_inset(panel, -4, 0);
    cut_bottom(&panel, GAP, 0);
    suspension_draw_van(stage, vehicle, &comparison->trial, panel);
    draw_settling(stage, vehicle, panel);
    draw_compression(stage, vehicle, (Rect){panel.x + 8, panel.y + 6, 48, 20}, ALIGN_LEFT);
}

// The card's curve, with a dot at the sphere's compression.
static void force_graph(const Stage *stage, const Vehicle *vehicle, Rect frame) {
    enum { LEAST_NUMBERED = 84, AXIS_ROOM = 22 };
    const char letter = vehicle->name[0];
    const CardCurve *card = stage_card(stage, letter);
    const bool has_axes = fmin(frame.w, frame.h) >= LEAST_NUMBERED;
    cut_left(&frame, has_axes ? AXIS_ROOM : 0, 0);
    cut_bottom(&frame, has_axes ? AXIS_ROOM : 0, 0);
    const Chart chart = {frame, stage->scale};
    const CurveContext context = cards_context(stage->cards, letter);
    chart_draw_grid(stage->ui, &chart);
    if (has_axes)
        slot_draw_axes(stage->ui, &chart, spring_use(stage, vehicle));
    chart_draw_outline(
        stage->ui, &chart, &card->outline,
        (Pen){vehicle->color, vehicle->color, .split = 1, .thickness = chart_thickness(stage, &chart)});
    const double at = compression_at(vehicle, stage_seconds(stage));
    Text rewritten = {0};
    if (!card->is_broken && chart_handles(stage, ui_format(stage->ui, "handles-%c", letter), &chart,
                                          cards_shape(stage->cards, letter), &context, &rewritten))
        slide_set_text(stage->slide, letter, text_of(&rewritten));
    text_free(&rewritten);
    chart_draw_marker(stage, &chart, at, card_value(card, at), vehicle->color);
}

// A card each, with its curve beside its sphere.
static void sphere_cards(const Stage *stage, const VehicleTest *comparison, Rect area) {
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
        // In a tall card the graph takes the whole width, under the sphere.
        const Rect view = cell.h > 1.6 * cell.w ? cut_top(&cell, round(0.45 * cell.h), GAP)
                                                : cut_right(&cell, round(0.44 * cell.w), GAP);
        suspension_draw_sphere(stage, vehicle, &comparison->trial, view);
        draw_compression(stage, vehicle, cut_bottom(&cell, 20, 8), ALIGN_CENTRE);
        force_graph(stage, vehicle, rect_inset(cut_bottom(&cell, fmin(cell.h, 1.5 * cell.w), 0), 4, 4));
        card_header(stage, header, vehicle->name[0], cells);
    }
}

void suspension_slide(const Stage *stage, const VehicleTest *comparison, Rect area) {
    enum { BUTTON_WIDTH = 68, MOST_SPHERE_CARDS = 4 };
    // A lone sphere stands beside its recording.
    Rect recording = comparison->count == 1
                         ? cut_right(&area, round(0.6 * area.w), GAP)
                         : cut_bottom(&area, round((comparison->has_vans ? 0.45 : 0.38) * area.h), GAP);
    if (comparison->has_vans) {
        for (int i = 0; i < comparison->count; i++)
            slide_van(stage, comparison, i, rect_cell(area, comparison->count, 1, GAP, i));
        slot_panel(stage, SUSPENSION_CURVE, cut_left(&recording, fmax(264, (recording.w - 2 * GAP) / 3), GAP),
                   "", spring_use(stage, &comparison->vehicles[SPRING_CURVE]));
    } else {
        const bool has_room = comparison->count > 0 && comparison->count <= MOST_SPHERE_CARDS;
        (has_room ? sphere_cards : sphere_columns)(stage, comparison, area);
    }
    Rect header = ui_titled_panel(stage->ui, &recording, "Compression");
    const Rect buttons = cut_right(&header, BUTTON_WIDTH * (comparison->has_vans ? 3 : 2), GAP);
    slide_number(stage, SUSPENSION_INTERVAL, "Every", "Δt", &header);
    slide_number(stage, SUSPENSION_LOAD, "Crate", "+", &header);
    trial_buttons(stage, rect_with_height(buttons, CONTROL_HEIGHT), comparison->has_vans);
    recorder_plot(stage, comparison, recording);
}
