// Compare and Game: the game under one curve or several, with the graphs and numbers that move it.
#include "base/number.h"
#include "scenes/transitions/transitions.h"

#define POSITIONS_TITLE "Position: 0 on, 1 off"

enum { TOUR_CUES = 8 };

// At 12 s it changes its mind half way.
static const Cue EVERYWHERE[TOUR_CUES] = {{0.6, SCREEN_OPTIONS}, {2.4, SCREEN_MENU}, {4.2, SCREEN_BOX},
                                          {5.8, SCREEN_MENU},    {7, SCREEN_PLAY},   {9.6, SCREEN_MENU},
                                          {12, SCREEN_OPTIONS},  {12.5, SCREEN_MENU}};

// The other tours go to one screen and back, four times a lap.
static Cue autopilot_cue(const Stage *stage, int index) {
    const Tour tour = (Tour)stage->settings[TRANSITIONS_TOUR];
    if (tour == TOUR_ALL)
        return EVERYWHERE[index];
    const Screen away = tour == TOUR_BOX ? SCREEN_BOX : tour == TOUR_PLAY ? SCREEN_PLAY : SCREEN_OPTIONS;
    const double stay = tour == TOUR_TURN_BACK ? 0.6 * stage->settings[TRANSITIONS_ON_TIME] : 2;
    const int trip = index / 2;
    const double leaves = 0.4 + trip * (2.0 * AUTOPILOT_SECONDS / TOUR_CUES);
    return index % 2 ? (Cue){leaves + stay, SCREEN_MENU} : (Cue){leaves, away};
}

static Screens screens_after(const Stage *stage, const TransitionsView *view, double seconds) {
    const TransitionTimes times = {stage->settings[TRANSITIONS_ON_TIME],
                                   stage->settings[TRANSITIONS_OFF_TIME]};
    return screens_at(view->start, view->cues, view->cue_count, times, seconds);
}

void cues_follow_time(const Stage *stage, TransitionsView *view) {
    const LapChange change = lap_clock_follow(&view->clock, stage->playhead);
    view->is_played &= change != LAP_RESTARTED;
    if (!view->is_played) {
        view->start = screens_start();
        for (view->cue_count = 0; view->cue_count < TOUR_CUES; view->cue_count++)
            view->cues[view->cue_count] = autopilot_cue(stage, view->cue_count);
    } else if (change == LAP_WRAPPED) {
        view->start = screens_after(stage, view, AUTOPILOT_SECONDS);
        view->cue_count = 0;
    }
}

// Takes over from the autopilot, if it was playing. What was to come after this moment is forgotten.
static void cues_go_to(const Stage *stage, TransitionsView *view, Screen screen) {
    const double now = stage_seconds(stage);
    const bool leaves = screens_after(stage, view, stage_seconds(stage)).top != screen;
    view->is_played = true;
    while (view->cue_count == MOST_CUES ||
           (view->cue_count > 0 && view->cues[view->cue_count - 1].seconds > now))
        view->cue_count--;
    if (!leaves)
        return;
    view->cues[view->cue_count++] = (Cue){now, screen};
    playhead_play(stage->playhead, stage->timing);
}

// The screen position that the graph's dot follows.
static double tracked_position(const Screens *screens) {
    for (int i = SCREEN_PLAY; i > SCREEN_OPTIONS; i--)
        if (screens->of[i].position < 1)
            return screens->of[i].position;
    return screens->of[screens->top].position;
}

// In a tall row the track goes under the name and the figure, and is as long as the row.
static void draw_position(const Stage *stage, const char *name, double position, Rect row) {
    Ui *ui = stage->ui;
    const bool is_tall = row.h > 64;
    const double size = fmin(stage_metrics(stage)->largest_label, is_tall ? 19 : 16), radius = 0.4 * size;
    const Color color = position < 1 ? ui->theme->text : ui->theme->dim;
    row = rect_with_height(row, fmin(row.h, 56));
    Rect words = is_tall ? cut_top(&row, 30, 0) : row;
    label(ui, cut_left(&words, 4.2 * size, 8), (TextStyle){FONT_REGULAR, size, color, ALIGN_LEFT}, name);
    label(ui, cut_right(&words, 2.6 * size, 8), (TextStyle){FONT_MONO, size, color, ALIGN_RIGHT},
          number_fixed(position, 2).text);
    const Rect track = rect_with_height(rect_inset(is_tall ? row : words, radius, 0), 2);
    draw_panel(&ui->draw, track, 1, ui->theme->grid);
    // In the game's colour, so that it is not taken for a slider's knob.
    const bool is_one_game = stage->settings[TRANSITIONS_VIEW] == TRANSITIONS_GAME;
    const Color ink = is_one_game ? slot_color(stage, TRANSITIONS_CURVE) : ui->theme->text;
    draw_circle(&ui->draw, rect_at(track, position, 0.5), radius,
                position < 1 ? ink : color_mix(ui->theme->panel, ink, 0.35));
}

static void draw_positions(const Stage *stage, const Screens *screens, Rect rows) {
    static const char *const names[SCREEN_COUNT] = {"Menu", "Options", "Box", "Play"};
    for (int i = 0; i < SCREEN_COUNT; i++)
        draw_position(stage, names[i], screens->of[i].position, rect_cell(rows, 1, SCREEN_COUNT, 0, i));
}

// The curve once for each row of a menu, squeezed into that row's stretch of the position.
static void draw_row_lines(const Stage *stage, int slot, Rect box, double position) {
    Ui *ui = stage->ui;
    const Chart chart = slot_chart(stage, slot, rect_inset(box, GAP, GAP), false);
    const double overlap = menu_overlap(stage);
    chart_draw_grid(ui, &chart);
    for (int row = 0; row < MENU_ROWS; row++) {
        const Color color =
            color_mix(ui->theme->text, slot_color(stage, slot), lerp(1, 0.3, row / (MENU_ROWS - 1.0)));
        const double value = slot_value(stage, slot, menu_stagger(stage, row, position));
        Chart stretch = chart;
        stretch.frame.x += chart.frame.w * (1 - overlap) * row / (MENU_ROWS - 1);
        stretch.frame.w *= overlap;
        chart_draw_outline(ui, &stretch, &slot_curve(stage, slot)->outline,
                           (Pen){color, color, .split = 1, .thickness = 2});
        if (!isnan(value))
            draw_circle(&ui->draw, chart_point(&chart, position, value), stage_metrics(stage)->dot, color);
    }
}

static void draw_graph(const Stage *stage, const Screens *screens, int slot, Rect box) {
    Ui *ui = stage->ui;
    const Rect ends = rect_inset(cut_bottom(&box, MARGIN, 0), GAP, 0);
    if (stage->settings[TRANSITIONS_STAGGERS] != 0)
        draw_row_lines(stage, slot, box, tracked_position(screens));
    else
        slot_graph(stage, slot, box, (SlotUse){tracked_position(screens)});
    for (int end = 0; end <= 1; end++)
        label_at(ui, rect_at(ends, end, 0.4), style_caption(ui, end ? ALIGN_RIGHT : ALIGN_LEFT),
                 end ? "off" : "on");
}

// The graph goes beside the game, or in an upright panel under it.
static Rect cut_graph(Rect *inside) {
    if (inside->h > 0.74 * inside->w) {
        const Rect strip = cut_bottom(inside, round(0.38 * inside->h), 0);
        return rect_around(rect_centre(strip), fmin(strip.w, 1.5 * strip.h), strip.h);
    }
    Rect strip = cut_right(inside, clamp(inside->w * 0.3, 96, 260), 0);
    strip.x += 8;
    return rect_with_height(strip, fmin(strip.h, 1.15 * strip.w));
}

static Screen compared_game(const Stage *stage, const Screens *screens, int slot, Rect panel) {
    const char letter = slot_curve(stage, slot)->letter;
    const Rect header = ui_titled_panel(stage->ui, &panel, NULL);
    if (letter && !stage_is_revealed(stage, letter))
        return SCREEN_COUNT;
    (stage->is_presenting ? slot_row_or_menu : slot_row)(stage, slot, header);
    cut_top(&panel, 2, 0);
    cut_bottom(&panel, GAP, 0);
    if (stage->settings[TRANSITIONS_GRAPHS] != 0)
        draw_graph(stage, screens, slot, cut_graph(&panel));
    return transitions_game(stage, screens, slot, panel);
}

static Screen compared_games(const Stage *stage, const Screens *screens, Rect area) {
    const int count = (int)stage->settings[TRANSITIONS_GAMES], rows = count == COMPARED_CURVES ? 2 : 1;
    Screen asked = SCREEN_COUNT;
    for (int i = 0; i < count; i++) {
        const Screen own = compared_game(stage, screens, TRANSITIONS_COMPARED + i,
                                         rect_cell(area, count / rows, rows, GAP, i));
        asked = own == SCREEN_COUNT ? asked : own;
    }
    return asked;
}

void transitions_curve_panel(const Stage *stage, int slot, Rect *panel, const char *title, const char *note) {
    if (stage->is_presenting)
        slot_row_or_menu(stage, slot, ui_titled_panel(stage->ui, panel, NULL));
    else
        header_note(stage->ui, ui_titled_panel(stage->ui, panel, title), note);
}

// What moves the one game: its positions, and its curve, which the window edits in the side panel.
static void draw_numbers(const Stage *stage, const Screens *screens, Rect column) {
    const bool has_graph = stage->settings[TRANSITIONS_GRAPHS] != 0;
    // On a phone the column lies under the game, and is wide and low.
    Rect positions = has_graph && column.w > column.h ? cut_left(&column, round(column.w / 2), GAP)
                                                      : cut_top(&column, has_graph ? 164 : column.h, GAP);
    ui_titled_panel(stage->ui, &positions, POSITIONS_TITLE);
    cut_bottom(&positions, GAP, 0);
    draw_positions(stage, screens, positions);
    if (!has_graph)
        return;
    transitions_curve_panel(stage, TRANSITIONS_CURVE, &column, "Curve", "");
    cut_bottom(&column, 8, 0);
    draw_graph(stage, screens, TRANSITIONS_CURVE,
               rect_with_height(rect_inset(column, -8, 0), fmin(column.h, 1.3 * column.w)));
}

// The main menu's title size, on a ruler from its size when on to its size when off.
static void draw_title_range(const Stage *stage, const Screens *screens, Rect panel) {
    Ui *ui = stage->ui;
    const double on = stage->settings[TRANSITIONS_TITLE_ON], off = stage->settings[TRANSITIONS_TITLE_OFF],
                 size = menu_title_size(stage, TRANSITIONS_CURVE, &screens->of[SCREEN_MENU]),
                 share = inverse_lerp(on, off, size);
    const Color color = slot_color(stage, TRANSITIONS_CURVE);
    Rect header = ui_titled_panel(ui, &panel, "Title size");
    label(ui, header, (TextStyle){FONT_MONO, TEXT_LARGE, color, ALIGN_RIGHT},
          ui_format(ui, "lerp(%d, %d, %s) = %s", (int)on, (int)off, number_fixed(share, 2).text,
                    number_fixed(size, 1).text));
    cut_bottom(&panel, 8, 0);
    label(ui, cut_left(&panel, 24, GAP), style_code(ui, ALIGN_LEFT), ui_format(ui, "%d", (int)on));
    label(ui, cut_right(&panel, 24, GAP), style_code(ui, ALIGN_RIGHT), ui_format(ui, "%d", (int)off));
    draw_panel(&ui->draw, rect_with_height(panel, 2), 1, ui->theme->grid);
    draw_circle(&ui->draw, rect_at(panel, clamp(share, 0, 1), 0.5), 7, color);
}

static Screen single_game(const Stage *stage, const Screens *screens, Rect area) {
    if (stage->settings[TRANSITIONS_TITLE_ON] != stage->settings[TRANSITIONS_TITLE_OFF])
        draw_title_range(stage, screens, cut_bottom(&area, HEADER_HEIGHT + 36, GAP));
    draw_numbers(stage, screens, stage_cut_beside(stage, &area, round(clamp(0.3 * area.w, 176, 320))));
    return transitions_game(stage, screens, TRANSITIONS_CURVE, ui_panel(stage->ui, area, MARGIN, MARGIN));
}

static void controls(ControlPanel *panel, const TransitionsView *view, const Screens *screens) {
    const Stage *stage = panel->stage;
    const bool compares = stage->settings[TRANSITIONS_VIEW] == TRANSITIONS_COMPARE;
    if (compares) {
        panel_heading(panel, "Side by side");
        panel_setting(panel, TRANSITIONS_GAMES, WINDOW_ONLY);
    } else {
        panel_curve(panel, TRANSITIONS_CURVE, 0, (SlotUse){NAN});
    }
    panel_heading(panel, "Timing");
    const bool staggers = stage->settings[TRANSITIONS_STAGGERS] != 0;
    panel_setting(panel, TRANSITIONS_ON_TIME, ALSO_ON_SLIDE);
    panel_setting(panel, TRANSITIONS_OFF_TIME, ALSO_ON_SLIDE);
    // On a slide the overlap takes the room of the shake and the autopilot.
    const Placement unless_staggered = staggers ? WINDOW_ONLY : ALSO_ON_SLIDE;
    panel_setting(panel, TRANSITIONS_SHAKE, unless_staggered);
    panel_setting(panel, TRANSITIONS_GRAPHS, WINDOW_ONLY);
    panel_setting(panel, TRANSITIONS_STAGGERS, WINDOW_ONLY);
    if (staggers)
        panel_setting(panel, TRANSITIONS_OVERLAP, ALSO_ON_SLIDE);
    for (int i = TRANSITIONS_TITLE_ON; i <= TRANSITIONS_TITLE_OFF && !compares; i++)
        panel_setting(panel, i, WINDOW_ONLY);
    if (compares && panel_heading(panel, POSITIONS_TITLE))
        draw_positions(stage, screens, cut_top(&panel->room, SCREEN_COUNT * (22 + panel_spacing(stage)), 0));
    panel_heading(panel, view->is_played ? "You are playing" : "The autopilot is playing");
    panel_item(panel, (PanelItem){TRANSITIONS_TOUR, unless_staggered, .columns = 3});
    panel_note(panel, view->is_played ? "Restart hands over to the autopilot."
                                      : "Click the game's buttons to take over.");
    panel_end(panel);
}

void transitions_games(ControlPanel *panel, TransitionsView *view, Rect area) {
    const Stage *stage = panel->stage;
    const Screens screens = screens_after(stage, view, stage_seconds(stage));
    const double tour = stage->settings[TRANSITIONS_TOUR];
    controls(panel, view, &screens);
    // A newly chosen tour plays from its start.
    if (stage->settings[TRANSITIONS_TOUR] != tour)
        playhead_restart(stage->playhead);
    const Screen asked = stage->settings[TRANSITIONS_VIEW] == TRANSITIONS_COMPARE
                             ? compared_games(stage, &screens, area)
                             : single_game(stage, &screens, area);
    if (asked != SCREEN_COUNT)
        cues_go_to(stage, view, asked);
}
