// The column beside the graph: the specimen, and under it the export or what else was chosen.
#include "base/number.h"
#include "scenes/edit/edit.h"
#include "ui/controls.h"
#include "widgets/export_view.h"
#include "widgets/specimen/controls.h"
#include "widgets/specimen/specimen.h"

enum { LEAST_LOWER_PANEL = 192, TALLEST_EXPORT = 380, LEAST_SPECIMEN_PANEL = 170, LEAST_ARTWORK_PANEL = 500 };

// For a motion that has no row, and is only tried on the artwork.
static void offer_rows(const Stage *stage, Rect row) {
    Ui *ui = stage->ui;
    const char letter = stage->slide->focus;
    const Button button = {ui_format(ui, "Move it by %c", letter), .is_small = true,
                           .tip = ui_format(ui, "Give every row that moves to %c", letter)};
    const bool is_taken = ui_button_right(ui, "take-rows", &row, &button);
    const TextStyle style = style_caption(ui, ALIGN_LEFT);
    const char *const notes[] = {ui_format(ui, "Trying %c on every row. None is its own yet", letter),
                                 ui_format(ui, "Trying %c on every row", letter), NULL};
    label(ui, row, style, label_first_fitting(ui, style, row.w, notes));
    if (!is_taken)
        return;
    Artwork *artwork = &stage->slide->artwork;
    if (artwork_length(stage->slide) == 0)
        artwork_give_entrance(artwork, letter);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        artwork->rows[property].motion = letter;
}

static void way_choice(const Stage *stage, Rect *header, Specimen specimen) {
    static const char *const ways[] = {"In", "Out", NULL};
    Ui *ui = stage->ui;
    const int way = ui_segments(ui, "way", cut_right(header, segments_width(ui, ways) + 8, 8), ways,
                                specimen.leaves, "Whether this motion brings it in, or takes it away");
    if (way != specimen.leaves) {
        specimen.leaves = way;
        slide_keep_specimen(stage->slide, stage->slide->focus, specimen);
    }
}

static void specimen_header(const Stage *stage, Rect header, Specimen specimen) {
    static const char *const hints[] = {"or drop your own picture here", "or drop a picture here", "", NULL};
    Ui *ui = stage->ui;
    const char letter = stage->slide->focus;
    header = rect_with_height(header, CONTROL_HEIGHT);
    label_cut(ui, &header, style_heading(ui), "On", 10);
    specimen_menu(stage, cut_left(&header, SPECIMEN_MENU_WIDTH, 8), letter, specimen);
    if (specimen_can_leave(specimen.kind))
        way_choice(stage, &header, specimen);
    const TextStyle style = style_caption(ui, ALIGN_LEFT);
    if (!stage->slide->artwork.picture && !stage->is_presenting)
        label(ui, header, style, label_first_fitting(ui, style, header.w, hints));
}

static void draw_specimen(const EditView *view, Rect screen) {
    const Stage *stage = view->whole;
    const char letter = stage->slide->focus;
    const CurveTile *tried = edit_tried(view);
    ui_control(stage->ui, "specimen", screen, (ControlOptions){.is_passive = true});
    specimen_draw_card(stage, screen, letter, tried ? tried->curve : card_drawn(stage_card(stage, letter)));
}

void edit_specimen(const Stage *stage, const EditView *view, Rect panel) {
    draw_specimen(view, ui_panel(stage->ui, panel, 8, 8));
}

static void specimen_panel(const Stage *stage, EditView *view, Rect panel, bool has_rows) {
    const char letter = stage->slide->focus;
    const Specimen specimen = slide_specimen(stage->slide, letter);
    panel = ui_panel(stage->ui, panel, MARGIN, 0);
    specimen_header(stage, cut_top(&panel, CONTROL_HEIGHT + 16, 0), specimen);
    cut_bottom(&panel, has_rows ? GAP : MARGIN, 0);
    if (specimen.kind == SPECIMEN_JUMP)
        jump_controls(stage, cut_bottom(&panel, JUMP_CONTROLS_HEIGHT, 6), letter, specimen);
    const Rect rows = has_rows ? cut_bottom(&panel, edit_artwork_rows_height(), 6) : (Rect){0};
    if (has_rows && !artwork_uses(stage->slide, letter))
        offer_rows(stage, cut_bottom(&panel, CONTROL_HEIGHT, 6));
    draw_specimen(view, panel);
    if (has_rows)
        edit_artwork_rows(view->whole, view, rows);
}

// "Quick start, 6% overshoot at 210 ms, lands moving", or as much of it as fits.
static const char *feel_summary(const Stage *stage, const Feel *feel, TextStyle style, double width) {
    Ui *ui = stage->ui;
    const Curve *curve = stage_card(stage, stage->slide->focus)->curve;
    if (feel->is_undefined)
        return "Undefined in part";
    if (feel->peak_speed == 0)
        return feel->jumps ? "Moves only by jumps" : "Never moves";
    const double usual = feel->scale / (curve->end - curve->start), first = fabs(feel->start[1]) / usual;
    const char *start = feel->jumps_at_start       ? "Starts with a jump"
                        : feel->undershoot > 0.005 ? "Winds up"
                        : first > 1.25             ? "Quick start"
                        : first < 0.5              ? "Gentle start"
                                                   : "Even start",
               *end = feel->jumps_at_end                 ? "ends with a jump"
                      : fabs(feel->end[1]) < 0.1 * usual ? "comes to rest"
                                                         : "lands moving";
    const char *plain = ui_format(ui, "%s, %s", start, end);
    if (feel->overshoot < 0.005)
        return plain;
    const char *over = ui_format(ui, "%s%% overshoot", number_fixed(100 * feel->overshoot, 0).text),
               *when = ui_format(ui, "%s at %s ms", over,
                                 number_fixed(1000 * stage->timing.duration * feel->overshoot_at, 0).text);
    return label_first_fitting(ui, style, width,
                               (const char *[]){ui_format(ui, "%s, %s, %s", start, when, end),
                                                ui_format(ui, "%s, %s, %s", start, over, end),
                                                ui_format(ui, "%s, %s", start, over), over, NULL});
}

// What the lower panel shows, what the graph adds, and in a talk what a slide has beside its graph.
static void panel_menu(const Stage *stage, Rect rect) {
    static const struct {
        int setting;
        EditPanel panel; // for EDIT_PANEL; the others are switches
    } choices[] = {{EDIT_PANEL, PANEL_PARAMETERS},
                   {EDIT_PANEL, PANEL_FEEL},
                   {EDIT_PANEL, PANEL_STEPS},
                   {EDIT_T_AXIS},
                   {EDIT_STOP},
                   {EDIT_MIXES},
                   {EDIT_PANEL, PANEL_EXPORT},
                   {EDIT_PANEL, PANEL_SPECIMEN},
                   {EDIT_PANEL, PANEL_SIMILAR},
                   {EDIT_ACCELERATION},
                   {EDIT_JERK},
                   {EDIT_NUMBERS}};
    enum { GROUP = 3, WINDOW_CHOICES = 2 * GROUP };
    const char *const titles[PANEL_COUNT] = {
        [PANEL_PARAMETERS] =
            slide_tries_artwork(stage->slide, stage->slide->focus) ? "Rows and export" : "Export",
        [PANEL_FEEL] = "How it feels",
        [PANEL_STEPS] = "Step by step",
        [PANEL_EXPORT] = "Derivatives",
        [PANEL_SPECIMEN] = "Specimen",
        [PANEL_SIMILAR] = "More like this"};
    const int count = stage->has_talk ? COUNT_OF(choices) : WINDOW_CHOICES;
    MenuItem items[COUNT_OF(choices)];
    for (int i = 0; i < count; i++) {
        const int value = (int)stage->settings[choices[i].setting];
        items[i] = choices[i].setting == EDIT_PANEL
                       ? (MenuItem){titles[choices[i].panel], .is_checked = value == (int)choices[i].panel}
                       : (MenuItem){stage->declared[choices[i].setting].label, .is_checked = value != 0,
                                    .starts_group = i % GROUP == 0, .stays_open = true};
    }
    items[0].is_checked = !items[1].is_checked && !items[2].is_checked;
    items[0].heading = stage->has_talk ? "Here" : NULL;
    items[WINDOW_CHOICES].heading = "On a slide";
    const Button button = {"Details", .tip = "How it feels, and how it is built", .look = BUTTON_QUIET,
                           .is_small = true};
    const int chosen = ui_menu(stage->ui, "panel", rect, button, items, count);
    if (chosen >= 0)
        stage_set(stage, choices[chosen].setting,
                  choices[chosen].setting == EDIT_PANEL ? (int)choices[chosen].panel
                                                        : !items[chosen].is_checked);
}

void edit_side(const Stage *stage, EditView *view, Rect column) {
    Ui *ui = stage->ui;
    const EditPanel shown = (EditPanel)stage->settings[EDIT_PANEL];
    const bool is_export = shown != PANEL_FEEL && shown != PANEL_STEPS;
    const double wanted = is_export ? clamp(0.33 * column.h, LEAST_LOWER_PANEL, TALLEST_EXPORT)
                                    : fmin(clamp(0.55 * column.h, 300, 560), column.h - LEAST_SPECIMEN_PANEL);
    // Where there is no room for both, an artwork's rows take the export's place, and give way to the others.
    const bool has_artwork = slide_tries_artwork(stage->slide, stage->slide->focus),
               has_room = column.h - wanted - GAP >= LEAST_ARTWORK_PANEL;
    if (has_artwork && is_export && !has_room) {
        specimen_panel(stage, view, column, true);
        panel_menu(stage, (Rect){rect_right(column) - 76, column.y + 8, 68, CONTROL_HEIGHT});
        return;
    }
    Rect lower = cut_bottom(&column, round(wanted), GAP);
    specimen_panel(stage, view, column, has_artwork && has_room);
    Rect header = ui_titled_panel(ui, &lower,
                                  is_export             ? NULL
                                  : shown == PANEL_FEEL ? "How it feels"
                                                        : "Step by step");
    header.w += 8;
    panel_menu(stage, rect_with_height(cut_right(&header, 68, 0), CONTROL_HEIGHT));
    cut_bottom(&lower, GAP, 0);
    if (!is_export) {
        (shown == PANEL_FEEL ? edit_feel : edit_stages)(stage, view, lower);
        return;
    }
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    if (view->inspection.has_feel)
        label(ui, header, style, feel_summary(stage, &view->inspection.feel, style, header.w));
    export_compact(stage, lower);
}
