// The focused motion's name, duration and text, and what reshapes it.
#include "scenes/edit/edit.h"
#include "ui/field.h"
#include "widgets/curve_field.h"
#include "widgets/motion_fields.h"

enum {
    ROW_HEIGHT = 32,
    PADDING = 10,
    LEAST_NAME = 88,
    WIDEST_NAME = 220,
    TRANSFORM_WIDTH = 112,
    LEAST_TEXT = 296
};

static void transform_menu(const Stage *stage, EditView *view, Rect rect) {
    Ui *ui = stage->ui;
    const CardCurve *card = stage_card(stage, stage->slide->focus);
    MenuItem *items = ARENA_NEW(&ui->now.arena, MenuItem, SHAPING_COUNT + MAX_CARDS);
    char others[MAX_CARDS];
    int count = 0, other_count = 0;
    for (size_t i = 0; i < SHAPING_COUNT; i++)
        items[count++] = (MenuItem){SHAPINGS[i].label, SHAPINGS[i].tip};
    for (int i = 0; i < stage->slide->card_count; i++) {
        const char letter = stage->slide->cards[i].letter;
        if (letter == stage->slide->focus)
            continue;
        items[count++] = (MenuItem){ui_format(ui, "Crossfade into %c", letter), motion_title(stage, letter),
                                    .starts_group = other_count == 0};
        others[other_count++] = letter;
    }
    items[count++] = (MenuItem){"Draw it", "A few keys that fit a stroke", .is_checked = view->canvas.draws,
                                .starts_group = true};
    const Button button = {"Transform", .tip = "Flip it, mirror it, join it to another, or draw a new one",
                           .is_disabled = !card->curve};
    const int chosen = ui_menu(ui, "transform", rect, button, items, count);
    Text result = {0};
    if (chosen == count - 1)
        view->canvas.draws = !view->canvas.draws;
    else if (chosen >= (int)SHAPING_COUNT)
        text_append_format(&result, "crossfade(%s, %c)", text_of(&card->good),
                           others[chosen - (int)SHAPING_COUNT]);
    else if (chosen >= 0)
        shaping_apply(&SHAPINGS[chosen], text_of(&card->good), &result);
    if (result.length)
        edit_set_text(stage, result.bytes, false);
    text_free(&result);
}

// Cut off the right of `row`.
static void fault_note(const Stage *stage, Rect *row) {
    Ui *ui = stage->ui;
    const char letter = stage->slide->focus;
    const CardCurve *card = stage_card(stage, letter);
    if (card->is_broken && !ui_field_is_editing(ui, ui_format(ui, "text-%c", letter)))
        label(ui, cut_right(row, row->w * 0.4, GAP),
              (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault, ALIGN_LEFT}, card->error.message);
}

// That of the longest, so that nothing moves when the focus does.
static double name_width(const Stage *stage) {
    double width = LEAST_NAME;
    for (int i = 0; i < stage->slide->card_count; i++) {
        const char *name = stage->slide->cards[i].name;
        width = fmax(width, name ? ceil(label_width(stage->ui, (TextStyle){FONT_BOLD, 16}, name)) + 20 : 0);
    }
    return fmin(width, WIDEST_NAME);
}

// Where the text would be cramped it has a row of its own.
void edit_toolbar(const Stage *stage, EditView *view, Rect *area) {
    Ui *ui = stage->ui;
    const char letter = stage->slide->focus;
    const double spare =
        area->w - 2 * PADDING - 32 - MOTION_DURATION_WIDTH - edit_forms_width(ui) - TRANSFORM_WIDTH - 4 * 8;
    const bool has_one_row = spare >= LEAST_NAME + LEAST_TEXT;
    Rect panel = cut_top(area, 2 * PADDING + (has_one_row ? ROW_HEIGHT : 2 * ROW_HEIGHT + 4), GAP);
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    panel = rect_inset(panel, PADDING, has_one_row ? PADDING : 8);
    Rect row = cut_top(&panel, ROW_HEIGHT, 8);
    draw_card_badge(stage, rect_centre(cut_left(&row, 30, 2)), 11, letter);
    motion_name_field(
        stage, cut_left(&row, fmin(name_width(stage), spare - (has_one_row ? LEAST_TEXT : 0)), 8), letter);
    motion_duration_field(stage, cut_left(&row, MOTION_DURATION_WIDTH, 8), letter);
    const Rect transform = cut_right(&row, TRANSFORM_WIDTH, 8),
               forms = cut_right(&row, edit_forms_width(ui), 8);
    Rect text = has_one_row ? row : panel;
    fault_note(stage, &text);
    curve_field(stage, text, letter, false);
    edit_forms(stage, view, forms);
    transform_menu(stage, view, transform);
}

static void slide_name_and_duration(const Stage *stage, Rect *row, char letter) {
    Ui *ui = stage->ui;
    const TextStyle title = {FONT_BOLD, TEXT_TITLE, ui->theme->text, ALIGN_LEFT},
                    figure = {FONT_MONO, 15, ui->theme->dim, ALIGN_LEFT};
    const char *name = motion_title(stage, letter), *duration = motion_duration_text(stage, letter);
    if (slide_card(stage->slide, letter)->name)
        label(ui, cut_left(row, fmin(label_width(ui, title, name) + 1, 0.35 * row->w), GAP), title, name);
    if (!stage->is_narrow)
        label(ui, cut_right(row, label_width(ui, figure, duration) + 8, GAP), figure, duration);
}

void edit_slide_toolbar(const Stage *stage, Rect panel) {
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    Rect row = rect_inset(panel, 8, 2);
    card_chooser(stage, &row, "card");
    fault_note(stage, &row);
    const char letter = stage->slide->focus;
    if (slide_card(stage->slide, letter)->name || *slide_card(stage->slide, letter)->specimen)
        slide_name_and_duration(stage, &row, letter);
    curve_formula(stage, row, letter,
                  lettering_for(stage->ui, stage_card(stage, letter)->good.length, row.w, row.h));
}
