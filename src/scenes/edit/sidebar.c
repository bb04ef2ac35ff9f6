// The list of motions, and the ways to come by a curve.
#include "scenes/edit/edit.h"
#include "widgets/library_menu.h"
#include "widgets/motion_fields.h"
#include "widgets/previews.h"

enum {
    INSET = 12,
    TALLEST_ROW = 62,
    LEAST_TWO_LINES = 44,
    LEAST_ROW = 28,
    BUTTON_GAP = 6,
    LEAST_VARIATIONS = 164,
    EASY_VARIATIONS = 216
};

#define NEW_CURVE "cubic-bezier(0.25, 0.1, 0.25, 1)"
#define NEW_DURATION 0.3

static void add_motion(const Stage *stage) {
    stage_make_room(stage, NEW_CURVE);
    const char letter = slide_add(stage->slide, NEW_CURVE);
    if (!letter) {
        stage_notify(stage, "A slide holds eight motions. Remove one, or add a slide for more.");
        return;
    }
    slide_set_duration(stage->slide, letter, NEW_DURATION);
    motion_name_begin(stage->ui, letter);
}

static void row_words(const Stage *stage, Rect row, char letter) {
    Ui *ui = stage->ui;
    const bool is_named = slide_card(stage->slide, letter)->name != NULL;
    const TextStyle title = {is_named ? FONT_BOLD : FONT_MONO, is_named ? TEXT_LARGE : TEXT_BODY,
                             stage_card(stage, letter)->is_broken ? ui->theme->fault : ui->theme->text,
                             ALIGN_LEFT};
    if (row.h >= LEAST_TWO_LINES - 2) {
        row = rect_with_height(row, 38);
        label(ui, cut_top(&row, 20, 0), title, motion_title(stage, letter));
        label(ui, row, style_tick(ui, ALIGN_LEFT), motion_duration_text(stage, letter));
        return;
    }
    const TextStyle style = style_tick(ui, ALIGN_RIGHT);
    const char *duration = duration_in_words(ui, slide_duration_of(stage->slide, letter));
    label(ui, cut_right(&row, label_width(ui, style, duration) + 1, 6), style, duration);
    label(ui, row, title, motion_title(stage, letter));
}

// Returns whether it is to be removed. Its graph gives way to the button for that under the pointer.
static bool motion_row(const Stage *stage, Rect list, Rect row, char letter) {
    Ui *ui = stage->ui;
    Slide *slide = stage->slide;
    const Touch touch =
        ui_control(ui, ui_format(ui, "card-%c", letter), row,
                   (ControlOptions){"Click to edit this motion; drag to move it", CURSOR_HAND});
    if (touch.pressed || touch.clicked)
        slide->focus = letter;
    if (touch.held && vec2_distance(ui->pointer, ui->press_point) > 8)
        slide_move(slide, letter,
                   (int)clamp(slide->card_count * (ui->pointer.y - list.y) / list.h, 0, MAX_CARDS));
    const char *remove = ui_format(ui, "remove-card:%c", letter);
    const bool is_pointed_at = touch.hovered || ui->hot == ui_id(remove) || ui->active == ui_id(remove),
               is_tall = row.h >= LEAST_TWO_LINES - 2;
    draw_panel(&ui->draw, row, CONTROL_RADIUS + 1,
               touch_color(ui, touch, slide->focus == letter ? ui->theme->raised : (Color){0}));
    draw_focus(ui, touch, rect_inset(row, 2, 2), CONTROL_RADIUS);
    draw_card_badge(stage, rect_centre(cut_left(&row, 40, 0)), is_tall ? 10 : 9, letter);
    cut_right(&row, is_tall ? INSET : 8, 0);
    const Rect end = cut_right(&row, is_tall ? 38 : 22, is_tall ? 4 : 8);
    row_words(stage, row, letter);
    const CardCurve *card = stage_card(stage, letter);
    if (is_pointed_at)
        return ui_button(ui, remove, rect_around(rect_centre(end), 24, 24),
                         &(Button){.icon = ICON_CLOSE, .tip = "Remove this motion", .look = BUTTON_QUIET});
    if (card->curve)
        thumbnail_curve(ui, rect_with_height(end, is_tall ? row.h * 0.56 : 16), &card->outline,
                        stage_color(stage, letter));
    return false;
}

static void motion_list(const Stage *stage, Rect list) {
    const int count = stage->slide->card_count;
    // A copy, because a row may be moved as it is drawn.
    char letters[MAX_CARDS] = {0}, removed = 0;
    for (int i = 0; i < count; i++)
        letters[i] = stage->slide->cards[i].letter;
    for (int i = 0; i < count; i++)
        if (motion_row(stage, list, rect_inset(rect_cell(list, 1, count, 0, i), 0, 1), letters[i]))
            removed = letters[i];
    if (removed)
        cards_remove(stage->cards, stage->slide, removed);
}

// In a column, or with `is_brief` in one row.
static void sources(const Stage *stage, Rect area, bool is_brief) {
    Ui *ui = stage->ui;
    const Button buttons[] = {
        {is_brief ? "Catalogue" : "Try one from the catalogue", .is_small = is_brief,
         .tip = "Point at a curve there to try it on this motion, and click to keep it"},
        {is_brief ? "Match…" : "Match a recording…", .is_small = is_brief,
         .tip = "Find the curve in a GIF, a video, or a table of measured points"},
        {is_brief ? "Perform" : "Perform it with the mouse", .is_small = is_brief,
         .tip = "Act a motion out, and get its curve and its duration"}};
    Rect cells[3];
    for (int i = 0; i < 3; i++)
        cells[i] = rect_cell(area, is_brief ? 3 : 1, is_brief ? 1 : 3, BUTTON_GAP, i);
    if (ui_button(ui, "try-catalogue", cells[0], &buttons[0]))
        stage_run_command(stage, "catalogue");
    if (ui_button(ui, "match-recording", cells[1], &buttons[1]))
        stage_run_command(stage, "match-recording");
    if (ui_button(ui, "perform", cells[2], &buttons[2]))
        stage_run_command(stage, "perform");
}

// When room runs short the rows tighten, then the buttons share a row, then the rows go to one line.
void edit_sidebar(const Stage *stage, Rect *panel) {
    Ui *ui = stage->ui;
    const int count = stage->slide->card_count, pitch = CONTROL_HEIGHT + 2 + BUTTON_GAP;
    Rect header = ui_titled_panel(ui, panel, "Motions");
    header.w += 10;
    if (ui_button_right(
            ui, "add-motion", &header,
            &(Button){"Add", ICON_PLUS, .tip = "Add a motion, and name it", .look = BUTTON_QUIET}))
        add_motion(stage);
    *panel = rect_inset(*panel, INSET - MARGIN, 0);
    cut_bottom(panel, INSET, 0);
    const bool is_brief = panel->h < count * LEAST_TWO_LINES + EASY_VARIATIONS + 4 * pitch;
    Rect buttons = cut_bottom(panel, (is_brief ? 2 : 4) * pitch - BUTTON_GAP, GAP);
    if (count == stage->slide->card_count && count > 0) {
        double row = fmin(TALLEST_ROW, (panel->h - EASY_VARIATIONS) / count);
        if (row < LEAST_TWO_LINES)
            row = (panel->h - LEAST_VARIATIONS) / count >= LEAST_TWO_LINES ? LEAST_TWO_LINES
                                                                           : clamp(row, LEAST_ROW, 34);
        motion_list(stage, rect_inset(cut_top(panel, floor(row) * count, 6), -4, 0));
    }
    const Rect library = cut_bottom(&buttons, pitch - BUTTON_GAP, BUTTON_GAP);
    sources(stage, buttons, is_brief);
    if (stage->slide->focus)
        library_button(stage, library, stage->slide->focus);
}
