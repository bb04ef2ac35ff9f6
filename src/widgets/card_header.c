#include "widgets/card_header.h"

#include "base/number.h"
#include "ui/field.h"
#include "widgets/curve_field.h"
#include "widgets/motion_fields.h"

enum {
    ROW_HEIGHT = 28,
    NOTE_HEIGHT = 16,
    LETTER_WIDTH = 28,
    LETTER_HEIGHT = 26,
    NAME_BUTTON_WIDTH = 56,
    NARROWEST_TEXT = 120,
    SECOND_LINE_HEIGHT = 13
};

bool card_panel(const Stage *stage, Rect cell, char letter) {
    Ui *ui = stage->ui;
    const bool is_revealed = stage_is_revealed(stage, letter);
    draw_panel(&ui->draw, cell, PANEL_RADIUS,
               is_revealed ? ui->theme->panel : color_mix(ui->theme->background, ui->theme->panel, 0.4));
    return is_revealed;
}

void card_rows(const Stage *stage, Rect panel, double tallest, Rect rows[MAX_CARDS]) {
    const int count = stage->slide->card_count;
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    Rect inside = rect_inset(panel, 8, 8);
    const double height = fmin(inside.h, tallest * count);
    cut_top(&inside, (inside.h - height) * stage_metrics(stage)->list_alignment, 0);
    inside.h = height;
    for (int i = 0; i < count; i++)
        rows[i] = rect_cell(inside, 1, count, 0, i);
}

// In characters. A mix's weights count as two decimals each, so that the text's size holds still as it is
// mixed.
static size_t longest_text(const Stage *stage) {
    size_t longest = 1;
    for (int i = 0; i < stage->slide->card_count; i++) {
        const CardCurve *card = stage_card(stage, stage->slide->cards[i].letter);
        size_t length = card->good.length;
        if (stage->slide->cards[i].name)
            continue;
        for (int k = card->mix.is_blend ? 0 : 1; k < card->mix.count && !card->mix.follows_w; k++)
            length = length - card->mix.weight_places[k].length + 4;
        longest = length > longest ? length : longest;
    }
    return longest;
}

// On a slide every card's text has one size: the largest at which they all fit.
static Lettering lettering_in(const Stage *stage, Rect row) {
    return stage->is_presenting ? lettering_for(stage->ui, longest_text(stage), row.w - LETTER_WIDTH, row.h)
                                : (Lettering){.size = TEXT_BODY};
}

double card_header_height(const Stage *stage, Rect room) {
    cut_bottom(&room, NOTE_HEIGHT, 0);
    return fmax(ROW_HEIGHT, lettering_in(stage, room).height);
}

static bool has_names(const Stage *stage) {
    for (int i = 0; i < stage->slide->card_count; i++)
        if (stage->slide->cards[i].name)
            return true;
    return false;
}

Rect card_cut_header(const Stage *stage, Rect *cell) {
    Rect row = {cell->x + 8, cell->y + stage_metrics(stage)->card_padding, cell->w - 14, cell->h * 0.36};
    row.h = card_header_height(stage, row);
    cut_top(cell, rect_bottom(row) - cell->y,
            NOTE_HEIGHT + (has_names(stage) ? stage_metrics(stage)->name_clearance : 0));
    return row;
}

void card_add_typed(const Stage *stage) {
    const char letter = slide_add(stage->slide, "linear");
    if (letter)
        curve_field_begin(stage->ui, letter);
    else
        stage_notify(stage, "Eight curves is the most. Remove one first.");
}

static void letter_handle(const Stage *stage, Rect box, char letter, const Rect *cells) {
    Ui *ui = stage->ui;
    Slide *slide = stage->slide;
    const Touch touch =
        ui_control(ui, ui_format(ui, "card-%c", letter), box,
                   (ControlOptions){"Click to focus this card; drag to move it", CURSOR_MOVE});
    if (touch.pressed || touch.clicked)
        slide->focus = letter;
    for (int i = 0; touch.held && i < slide->card_count; i++)
        if (rect_contains(cells[i], ui->pointer))
            slide_move(slide, letter, i);
    if (touch.focused) {
        const Vec2 arrows = ui_take_arrows(ui);
        slide_move(slide, letter, slide_find(slide, letter) + (int)(arrows.x + arrows.y));
    }
    const Vec2 centre = rect_centre(box);
    const Color color = stage_color(stage, letter);
    draw_circle(&ui->draw, centre, 14, color_fade(color, touch.held ? 0.35 : touch.hovered ? 0.2 : 0));
    if (slide->focus == letter && slide->card_count > 1 && stage_metrics(stage)->focus_ring > 0)
        draw_ring(&ui->draw, centre, 12.75, stage_metrics(stage)->focus_ring, color);
    draw_card_badge(stage, centre, stage_metrics(stage)->badge, letter);
    draw_focus(ui, touch, rect_around(centre, 28, 28), 14);
}

// For a presented race on their own clocks; otherwise NULL, as the duration is then shown elsewhere.
static const char *duration_note(const Stage *stage, char letter) {
    return stage->is_presenting && slide_has_own_clocks(stage->slide) ? motion_duration_text(stage, letter)
                                                                      : NULL;
}

// The note under a card's text, or NULL.
static const char *note_on(const Stage *stage, char letter) {
    Ui *ui = stage->ui;
    const CardCurve *card = stage_card(stage, letter);
    const CardDuration duration = slide_card_duration(stage->slide, letter);
    if (card->is_broken)
        return card->error.message;
    if (stage->is_figure && card->curve && card->curve->uses_weight)
        return ui_format(ui, "w = %s", number_rounded(stage->slide->weight, 2).text);
    if (duration_note(stage, letter))
        return duration_note(stage, letter);
    if (stage_kept_name(stage, letter))
        return stage_kept_name(stage, letter);
    if (card->equals)
        return ui_format(ui, "= %s", card->equals);
    if (card->curve && card->curve->natural_duration > 0 && stage->is_presenting &&
        (duration.source != DURATION_SPRING || !stage->slide->scene->timing))
        return ui_format(ui, "own pace %s ms", number_fixed(1000 * card->curve->natural_duration, 0).text);
    if (card->curve && (card->curve->start != 0 || card->curve->end != 1))
        return ui_format(ui, "t from %s to %s", number_significant(card->curve->start, 4).text,
                         number_significant(card->curve->end, 4).text);
    return NULL;
}

static void text_control(const Stage *stage, Rect rect, char letter, Lettering lettering) {
    if (stage->is_presenting)
        curve_formula(stage, rect, letter, lettering);
    else
        curve_field(stage, rect, letter, true);
}

// Cut off the right of `row` while the pointer is on the card. The keyboard has a command for it.
static void name_button(const Stage *stage, Rect *row, char letter, Rect cell) {
    Ui *ui = stage->ui;
    if (stage->is_presenting || !ui_pointer_in(ui, cell) || row->w < NARROWEST_TEXT)
        return;
    const Button button = {"Name…", .tip = "Give this motion a name, for its title and its exports",
                           .look = BUTTON_QUIET, .is_small = true};
    if (ui_button(ui, ui_format(ui, "name-card:%c", letter),
                  rect_with_height(cut_right(row, NAME_BUTTON_WIDTH, 0), 22), &button))
        motion_name_begin(ui, letter);
}

// `under` is the line beneath `row`, which runs on under the remove button.
static void text_as_title(const Stage *stage, Rect row, Rect under, char letter, Lettering lettering,
                          Rect cell) {
    Ui *ui = stage->ui;
    const Metrics *metrics = stage_metrics(stage);
    const CardCurve *card = stage_card(stage, letter);
    const bool is_editing = ui_field_is_editing(ui, ui_format(ui, "text-%c", letter));
    const char *note = is_editing && card->is_broken ? NULL : note_on(stage, letter);
    const bool is_code = card->equals && !card->is_broken && !duration_note(stage, letter);
    const TextStyle style = {is_code ? FONT_MONO : FONT_REGULAR, metrics->note_text,
                             card->is_broken ? ui->theme->fault : ui->theme->dim, ALIGN_LEFT};
    if (!is_editing && !card->is_broken)
        name_button(stage, &row, letter, cell);
    // The note goes beside the text if both fit, and else hangs under it. The text never moves.
    const double text_width =
        label_width(ui, (TextStyle){FONT_MONO, lettering.size}, text_of(&card->good)) + 20;
    const double note_width = note ? label_width(ui, style, note) + 4 : 0;
    const bool is_beside = note && !card->is_broken && text_width + note_width <= row.w;
    // In a slide's crowded list it would run into the next card's text.
    const bool can_hang = rect_bottom(cell) >= rect_bottom(row) + metrics->note_clearance;
    Rect field = rect_inset(row, 0, 1);
    const double alignment = is_editing ? 1 : metrics->note_alignment;
    if (is_beside)
        label(ui, cut_right(&field, lerp(row.w - text_width, note_width, alignment), 0), style, note);
    else if (note && can_hang)
        label(ui, (Rect){under.x + 8, under.y - (is_editing ? 0 : metrics->note_overlap), under.w - 8, 14},
              style, note);
    text_control(stage, field, letter, lettering);
}

// The text goes under the name, or beside it in a row too low for two lines.
static void name_as_title(const Stage *stage, Rect row, Rect under, char letter, Rect cell) {
    Ui *ui = stage->ui;
    const Metrics *metrics = stage_metrics(stage);
    const TextStyle title = {FONT_BOLD, metrics->figure_text};
    const TextStyle note = {FONT_REGULAR, metrics->note_text, ui->theme->dim, ALIGN_LEFT};
    const char *name = slide_card(stage->slide, letter)->name, *duration = duration_note(stage, letter);
    const double width = label_width(ui, title, name ? name : "Name") + 20;
    row = rect_inset(row, 0, 1);
    const bool has_two_lines = rect_bottom(cell) >= rect_bottom(under);
    motion_name_sized(stage, has_two_lines ? row : cut_left(&row, fmin(width, row.w * 0.6), 0), letter,
                      title.size);
    Rect text = has_two_lines ? under : row;
    if (duration) {
        cut_left(&text, 8, 0);
        cut_left(&text, label(ui, text, note, duration), 0);
    }
    if (duration && text.w < NARROWEST_TEXT)
        return;
    if (stage->is_presenting)
        curve_formula(stage, text, letter, (Lettering){metrics->note_text, 1, text.h});
    else
        curve_field_under_title(stage, text, letter);
}

void card_header(const Stage *stage, Rect row, char letter, const Rect *cells) {
    Ui *ui = stage->ui;
    const Lettering lettering = lettering_in(stage, row);
    letter_handle(stage, rect_with_height(cut_left(&row, LETTER_WIDTH, 0), LETTER_HEIGHT), letter, cells);
    const Rect cell = cells[slide_find(stage->slide, letter)];
    const Rect under = {row.x, rect_bottom(row) - 1, row.w, SECOND_LINE_HEIGHT};
    const Rect close = rect_with_height(cut_right(&row, stage_metrics(stage)->close_button, 0), 22);
    if (slide_card(stage->slide, letter)->name || motion_name_is_edited(ui, letter))
        name_as_title(stage, row, under, letter, cell);
    else
        text_as_title(stage, row, under, letter, lettering, cell);
    const Button remove = {.icon = ICON_CLOSE, .tip = "Remove this card", .look = BUTTON_QUIET};
    if (close.w > 0 && ui_button(ui, ui_format(ui, "remove-card:%c", letter), close, &remove))
        cards_remove(stage->cards, stage->slide, letter);
}
