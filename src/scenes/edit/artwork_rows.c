// The artwork's rows, under the specimen: for each property its two values, its motion, and a bar in time.
#include "base/number.h"
#include "doc/artwork.h"
#include "doc/specimen.h"
#include "scenes/edit/edit.h"
#include "ui/field.h"
#include "widgets/control_panel.h"
#include "widgets/motion_fields.h"

enum { ROW_PITCH = 26, RULER_HEIGHT = 22, FOOTER_GAP = 8, BAR_HEIGHT = 14, END_REACH = 5, LEAST_BAR = 12 };
enum { NAME_WIDTH = 56, VALUE_WIDTH = 44, MOTION_WIDTH = 48, DELAY_WIDTH = 48, LEAST_WIDTH_WITH_DELAY = 420 };

// In milliseconds: what a drag snaps to, and an arrow key moves by.
#define TIME_STEP 10.0

typedef struct {
    Rect name, from, to, motion, track, delay;
} RowCells;

typedef struct {
    const Stage *stage;
    Artwork *artwork;
    double span; // the milliseconds that a track is wide
} RowsPanel;

double edit_artwork_rows_height(void) {
    return RULER_HEIGHT + ANIMATED_COUNT * ROW_PITCH + FOOTER_GAP + CONTROL_HEIGHT;
}

static RowCells cells_of(Rect row) {
    RowCells cells = {0};
    const bool is_roomy = row.w >= LEAST_WIDTH_WITH_DELAY;
    cells.name = cut_left(&row, NAME_WIDTH, 0);
    cells.from = cut_left(&row, VALUE_WIDTH + (is_roomy ? 4 : 0), 0);
    cells.to = cut_left(&row, VALUE_WIDTH + (is_roomy ? 4 : 0), 2);
    cells.motion = cut_left(&row, MOTION_WIDTH, is_roomy ? 0 : 2);
    if (is_roomy)
        cells.delay = cut_left(&row, DELAY_WIDTH, 10);
    cells.track = row;
    return cells;
}

static double x_at(const RowsPanel *panel, Rect track, double milliseconds) {
    return track.x + track.w * clamp(milliseconds / panel->span, 0, 1);
}

// It has no box until it is pointed at, so that fifteen of them stay calm.
static void bare_number(const Stage *stage, const char *name, const Setting *setting, const char *tip,
                        Rect cell, bool is_dim, double *value) {
    Ui *ui = stage->ui;
    const char *shown = ui_format(ui, "%s", number_significant(*value, 4).text);
    const FieldOptions options = {.tip = tip,
                                  .font = FONT_MONO,
                                  .size = TEXT_SMALL,
                                  .align = ALIGN_CENTRE,
                                  .is_bare = true,
                                  .is_dim = is_dim,
                                  .is_number = true,
                                  .grows_to = 96};
    const FieldResult field = ui_field(ui, name, rect_inset(cell, 0, 1), shown, &options);
    Error error;
    if (field.finished && strcmp(field.text, shown) != 0 &&
        !setting_parse_number(setting, field.text, value, &error))
        stage_notify(stage, "%s", error.message);
}

static void value_fields(const RowsPanel *panel, Animated property, const RowCells *cells) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const Setting *setting = &ARTWORK_VALUES[property];
    ArtworkRow *row = &panel->artwork->rows[property];
    const bool was_still = !artwork_row_moves(row);
    bare_number(stage, ui_format(ui, "%s-from", setting->name), setting,
                ui_format(ui, "Where it starts. %s", setting->tip), cells->from, was_still, &row->from);
    bare_number(stage, ui_format(ui, "%s-to", setting->name), setting,
                ui_format(ui, "Where it ends. %s", setting->tip), cells->to, was_still, &row->to);
    if (was_still && artwork_row_moves(row))
        row->motion = stage->slide->focus;
}

// So that a start can be set by the mouse alone.
static void name_label(const RowsPanel *panel, Animated property, Rect cell) {
    static const double per_unit[ANIMATED_COUNT] = {1, 1, 0.01, 1, 0.01};
    Ui *ui = panel->stage->ui;
    const Setting *setting = &ARTWORK_VALUES[property];
    ArtworkRow *row = &panel->artwork->rows[property];
    const Touch touch =
        ui_control(ui, ui_format(ui, "%s-name", setting->name), cell,
                   (ControlOptions){"Drag to change where it starts", CURSOR_ACROSS, .skips_tab = true});
    if (touch.pressed) {
        ui->drag_start = row->from;
        row->motion = (char)(artwork_row_moves(row) ? row->motion : panel->stage->slide->focus);
    }
    if (touch.held && ui->pointer.x != ui->press_point.x)
        row->from = clamp(
            round(100 * (ui->drag_start + per_unit[property] * round(ui->pointer.x - ui->press_point.x))) /
                100,
            setting->low, setting->high);
    TextStyle style = style_note(ui, ALIGN_LEFT);
    style.color = artwork_row_moves(row) || touch.hovered ? ui->theme->text : style.color;
    label(ui, cell, style, setting->label);
}

static void motion_menu(const RowsPanel *panel, Animated property, Rect cell) {
    const Stage *stage = panel->stage;
    Slide *slide = stage->slide;
    Ui *ui = stage->ui;
    ArtworkRow *row = &panel->artwork->rows[property];
    const char letter = (char)(artwork_row_moves(row) ? artwork_letter(slide, property) : 0);
    MenuItem items[MAX_CARDS + 1];
    for (int i = 0; i < slide->card_count; i++) {
        const char offered = slide->cards[i].letter;
        items[i] = (MenuItem){ui_format(ui, "%c", offered),
                              ui_format(ui, "%.32s · %s", motion_title(stage, offered),
                                        duration_in_words(ui, slide_duration_of(slide, offered))),
                              .is_checked = offered == letter};
    }
    items[slide->card_count] = (MenuItem){"Still", .is_checked = !letter, .starts_group = true};
    cell = rect_inset(cell, 0, 1);
    const int chosen = ui_menu(ui, ui_format(ui, "%s-motion", ARTWORK_VALUES[property].name), cell,
                               (Button){"", .tip = "The motion that it moves by", .look = BUTTON_QUIET},
                               items, slide->card_count + 1);
    const Vec2 badge = {cell.x + 10, rect_centre(cell).y};
    if (letter)
        draw_card_badge(stage, badge, 8, letter);
    else
        draw_ring(&ui->draw, badge, 6, 1.25, color_mix(ui->theme->grid, ui->theme->dim, 0.4));
    if (chosen == slide->card_count) {
        row->from = row->to;
    } else if (chosen >= 0) {
        artwork_start_row(panel->artwork, property);
        row->motion = slide->cards[chosen].letter;
        // A motion that is left with no row would be tried on them all, which would hide this choice.
        if (!artwork_uses(slide, slide->focus) && slide_tries_artwork(slide, row->motion))
            slide->focus = row->motion;
    }
}

// Returns whether the pointer has moved `milliseconds` on from where it was at the press.
static bool follow_drag(const RowsPanel *panel, Touch touch, Rect track, double *milliseconds) {
    Ui *ui = panel->stage->ui;
    if (touch.pressed)
        ui->drag_start = *milliseconds;
    if (!touch.held)
        return false;
    const double moved = ui->pointer.x - ui->press_point.x, before = *milliseconds;
    *milliseconds = fabs(moved) < 2
                        ? ui->drag_start
                        : TIME_STEP * round((ui->drag_start + moved * panel->span / track.w) / TIME_STEP);
    return *milliseconds != before;
}

// The fainter part is the time that the later copies take.
static void draw_bar(const RowsPanel *panel, Animated property, Rect track, Rect bar, Touch body, Touch end) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const Artwork *artwork = panel->artwork;
    const char letter = artwork_letter(stage->slide, property);
    const Color color = stage_color(stage, letter);
    const double last = artwork->rows[property].delay + 1000 * slide_duration_of(stage->slide, letter) +
                        (artwork->count - 1) * artwork->stagger;
    if (artwork->count > 1)
        draw_box(&ui->draw,
                 rect_with_height((Rect){bar.x, bar.y, x_at(panel, track, last) - bar.x, bar.h}, 4), 2,
                 color_mix(ui->theme->panel, color, 0.35));
    const bool is_lit = body.hovered || body.held || end.hovered || end.held;
    const bool plays = artwork_uses(stage->slide, stage->slide->focus);
    draw_box(&ui->draw, bar, 4, color_mix(ui->theme->panel, color, is_lit ? 1 : plays ? 0.88 : 0.35));
    draw_box(&ui->draw, (Rect){rect_right(bar) - 5, bar.y + 3, 2, bar.h - 6}, 1,
             color_fade(ui->theme->panel, end.hovered || end.held ? 1 : 0.55));
    draw_focus(ui, body, bar, 4);
}

static void bar_control(const RowsPanel *panel, Animated property, Rect track) {
    const Stage *stage = panel->stage;
    Slide *slide = stage->slide;
    Ui *ui = stage->ui;
    ArtworkRow *row = &panel->artwork->rows[property];
    const char letter = artwork_letter(slide, property), *name = ARTWORK_VALUES[property].name;
    double duration = 1000 * slide_duration_of(slide, letter), delay = row->delay;
    const double left = fmin(x_at(panel, track, delay), rect_right(track) - LEAST_BAR);
    const Rect bar = rect_with_height(
        (Rect){left, track.y, fmax(LEAST_BAR, x_at(panel, track, delay + duration) - left), track.h},
        BAR_HEIGHT);
    const char *times = ui_format(ui, "Waits %s, then takes %s", duration_in_words(ui, delay / 1000),
                                  duration_in_words(ui, duration / 1000));
    Rect reach = {bar.x, track.y + 2, bar.w + END_REACH, track.h - 4};
    const Rect end_reach = cut_right(&reach, 2 * END_REACH + 1, 0);
    const Touch body =
        ui_control(ui, ui_format(ui, "%s-bar", name), reach,
                   (ControlOptions){ui_format(ui, "%s. %s", times,
                                              ui->focus_shown
                                                  ? "Left and Right change the wait, Up and Down the duration"
                                                  : "Drag to change the wait"),
                                    CURSOR_MOVE});
    const Touch end = ui_control(
        ui, ui_format(ui, "%s-end", name), end_reach,
        (ControlOptions){ui_format(ui, "Drag to change the duration of %c, in all its rows", letter),
                         CURSOR_ACROSS, .skips_tab = true});
    const Vec2 arrows = body.focused ? vec2_scale(ui_take_arrows(ui), TIME_STEP) : (Vec2){0, 0};
    if (follow_drag(panel, body, track, &delay) || arrows.x != 0)
        row->delay = clamp(delay + arrows.x, 0, ARTWORK_DELAY.high);
    if (follow_drag(panel, end, track, &duration) || arrows.y != 0)
        slide_set_duration(slide, letter, fmax(TIME_STEP, duration - arrows.y) / 1000);
    // A card that is tried on something else would take these rows away.
    if ((body.pressed || end.pressed || body.clicked) && slide_tries_artwork(slide, letter))
        slide->focus = letter;
    draw_bar(panel, property, track, bar, body, end);
    if (body.held || end.held)
        draw_tooltip(ui, bar, times, NULL);
}

static void property_row(const RowsPanel *panel, Animated property, Rect rect) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const Setting *setting = &ARTWORK_VALUES[property];
    ArtworkRow *row = &panel->artwork->rows[property];
    const RowCells cells = cells_of(rect);
    name_label(panel, property, cells.name);
    value_fields(panel, property, &cells);
    motion_menu(panel, property, cells.motion);
    draw_rule(&ui->draw, rect_at(cells.track, 0, 0.5), rect_at(cells.track, 1, 0.5),
              color_mix(ui->theme->panel, ui->theme->grid, 0.7));
    if (!artwork_row_moves(row))
        return;
    if (cells.delay.w > 0)
        bare_number(stage, ui_format(ui, "%s-delay", setting->name), &ARTWORK_DELAY,
                    "How long this row waits, in milliseconds", cells.delay, row->delay == 0, &row->delay);
    bar_control(panel, property, cells.track);
}

// The columns' headings, and over the tracks the times, where the playhead can be dragged.
static void ruler(const RowsPanel *panel, Rect rect) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const RowCells cells = cells_of(rect);
    const TextStyle heading = style_caption(ui, ALIGN_CENTRE), tick = style_tick(ui, ALIGN_LEFT);
    label(ui, cells.from, heading, "From");
    label(ui, cells.to, heading, "To");
    label(ui, (Rect){cells.motion.x, rect.y, 32, rect.h}, heading, "By");
    if (cells.delay.w > 0)
        label(ui, cells.delay, heading, "Delay");
    const Rect track = cells.track;
    const double step = round_spacing(panel->span * 52 / fmax(track.w, 1), 2);
    for (int i = 0; i * step < panel->span; i++) {
        const double x = x_at(panel, track, i * step);
        const char *text = i > 0 ? ui_format(ui, "%s s", number_rounded(i * step / 1000, 4).text) : "0";
        draw_rule(&ui->draw, (Vec2){x, track.y + 6},
                  (Vec2){x, rect_bottom(track) + ANIMATED_COUNT * ROW_PITCH - 4},
                  color_mix(ui->theme->panel, ui->theme->grid, 0.55));
        if (x + 4 + label_width(ui, tick, text) <= rect_right(track) + 8)
            label_at(ui, (Vec2){x + 4, rect_centre(track).y}, tick, text);
    }
    const Touch touch = ui_control(ui, "artwork-time", track,
                                   (ControlOptions){"Drag to scrub time", CURSOR_ACROSS, .skips_tab = true});
    if (touch.held)
        playhead_scrub(stage->playhead,
                       (ui->pointer.x - track.x) / track.w * panel->span / (1000 * stage->timing.duration));
}

// Where room is short the size loses its label, as its field has the unit and the tip.
static void footer(const RowsPanel *panel, Rect row) {
    const Stage *stage = panel->stage;
    Artwork *artwork = panel->artwork;
    const double gap = row.w < 340 ? 8 : MARGIN;
    double count = artwork->count;
    number_control(stage, &ARTWORK_COPIES, cut_left(&row, number_control_width(stage, &ARTWORK_COPIES), gap),
                   &count);
    artwork->count = (int)count;
    if (artwork->count > 1)
        number_control(stage, &ARTWORK_STAGGER,
                       cut_left(&row, number_control_width(stage, &ARTWORK_STAGGER), gap), &artwork->stagger);
    const double width = number_control_width(stage, &ARTWORK_SIZE);
    if (row.w >= width)
        number_control(stage, &ARTWORK_SIZE, cut_right(&row, width, 0), &artwork->size);
    else
        number_field(stage, &ARTWORK_SIZE, cut_right(&row, 76, 0),
                     ui_format(stage->ui, "%s px", number_exact(artwork->size).text), &artwork->size);
}

void edit_artwork_rows(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    // The scale holds still under a drag, and leaves room to drag into.
    if (!ui->active || view->artwork_span == 0)
        view->artwork_span = 1250 * fmax(stage->timing.duration, artwork_length(stage->slide));
    const RowsPanel panel = {stage, &stage->slide->artwork,
                             ui_animate(ui, "artwork-span", view->artwork_span)};
    const Rect top = cut_top(&area, RULER_HEIGHT, 0), track = cells_of(top).track;
    ruler(&panel, top);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        property_row(&panel, property, cut_top(&area, ROW_PITCH, 0));
    const double now = x_at(&panel, track, 1000 * stage_seconds(stage));
    draw_line(&ui->draw, (Vec2){now, rect_bottom(top) - 2}, (Vec2){now, area.y - 2}, 1.25,
              color_fade(ui->theme->text, 0.8));
    footer(&panel, cut_bottom(&area, CONTROL_HEIGHT, 0));
}
