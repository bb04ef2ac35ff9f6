// The cards, the focused one's text, and the buttons that reshape it.
#include "scenes/edit/edit.h"
#include "ui/field.h"
#include "widgets/curve_field.h"

static void crossfade_menu(const Stage *stage, const char *text, Rect *row) {
    Ui *ui = stage->ui;
    MenuItem items[MAX_CARDS];
    int count = 0;
    for (int i = 0; i < stage->slide->card_count; i++) {
        const Card *card = &stage->slide->cards[i];
        if (card->letter != stage->slide->focus)
            items[count++] = (MenuItem){ui_format(ui, "%c", card->letter), card->text};
    }
    const Button button = {
        "Crossfade",          .opens_menu = true, .tip = "Start as this curve, and end as another card",
        .look = BUTTON_QUIET, .is_small = true,   .is_disabled = count == 0};
    const int chosen =
        ui_menu(ui, "crossfade", cut_left(row, button_width(ui, &button) - 6, 0), button, items, count);
    if (chosen >= 0)
        edit_set_text(stage, ui_format(ui, "crossfade(%s, %s)", text, items[chosen].text), false);
}

static bool tool(Ui *ui, const char *name, Rect *row, Button button) {
    button.is_small = true;
    button.look = BUTTON_QUIET;
    return ui_button(
        ui, name, cut_left(row, button_width(ui, &(Button){button.text, .is_small = true}) - 6, 0), &button);
}

static void shaping_row(const Stage *stage, EditView *view, Rect row) {
    Ui *ui = stage->ui;
    const CardCurve *card = stage_card(stage, stage->slide->focus);
    Text result = {0};
    for (size_t i = 0; i < SHAPING_COUNT; i++) {
        if (tool(ui, ui_format(ui, "shape:%s", SHAPINGS[i].label), &row,
                 (Button){SHAPINGS[i].label, .tip = SHAPINGS[i].tip})) {
            shaping_apply(&SHAPINGS[i], text_of(&card->good), &result);
            edit_set_text(stage, result.bytes, false);
        }
    }
    crossfade_menu(stage, text_of(&card->good), &row);
    const Rect divider = cut_left(&row, 17, 0);
    draw_rule(&ui->draw, rect_at(divider, 0.5, 0.15), rect_at(divider, 0.5, 0.85), ui->theme->grid);
    Error error;
    if (tool(ui, "to-keys", &row,
             (Button){"Convert to keys", .tip = "Fit keyframes to it, which can then be dragged",
                      .is_disabled = !card->curve})) {
        if (curve_to_keys(card->curve, &result, &error))
            edit_set_text(stage, result.bytes, false);
        else
            stage_notify(stage, "%s", error.message);
    }
    view->canvas.draws ^=
        tool(ui, "draw", &row,
             (Button){"Draw", .tip = "Draw a curve on the graph, and get a few keys that fit it",
                      .is_current = view->canvas.draws});
    text_free(&result);
}

static void keep(const Stage *stage, EditView *view, const char *name) {
    Text text = {0};
    Error error;
    const bool is_kept = cards_spell_out(stage->cards, stage->slide->focus, &text, &error) &&
                         kept_replace(stage->kept, name, text.bytes, &error);
    if (is_kept)
        stage_notify(stage, "Kept as %s. It is in the catalogue, under My curves.", name);
    else
        stage_notify(stage, "%s", error.message);
    text_set(&view->name, name);
    view->is_naming = false;
    text_free(&text);
}

// A kept curve is forgotten from here, where its text is on a card and so is not lost with it.
static void keep_control(const Stage *stage, EditView *view, Rect *row) {
    Ui *ui = stage->ui;
    const CardCurve *card = stage_card(stage, stage->slide->focus);
    const char *kept_as = kept_name_of(stage->kept, text_of(&card->good));
    if (view->is_naming) {
        const FieldOptions options = {"What to call it", "Name it, then Enter", .passes_escape = true};
        const FieldResult field =
            ui_field(ui, "keep-name", cut_right(row, 200, 8), text_of(&view->name), &options);
        if (field.submitted && *field.text)
            keep(stage, view, field.text);
        view->is_naming &=
            !field.finished && ui->focus == ui_id("keep-name") && !ui_take_key(ui, KEY_ESCAPE, 0);
    } else if (kept_as) {
        const char *text = ui_format(ui, "Forget %.24s", kept_as);
        if (ui_button_right(ui, "forget", row,
                            &(Button){text, .tip = "Take it out of My curves. The card stays"})) {
            text_set(&view->name, kept_as);
            stage_notify(
                stage, "Took %s out of My curves. It is still on this card: Keep, then Enter, puts it back.",
                kept_as);
            kept_remove(stage->kept, view->name.bytes);
        }
    } else if (ui_button_right(ui, "keep", row,
                               &(Button){"Keep…", .tip = "Name it, and keep it in the catalogue",
                                         .is_disabled = card->is_broken})) {
        view->is_naming = true;
        ui_focus(ui, ui_id("keep-name"));
    }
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

void edit_toolbar(const Stage *stage, EditView *view, Rect panel) {
    const char letter = stage->slide->focus;
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    panel = rect_inset(panel, 8, 8);
    Rect row = cut_top(&panel, 32, 8);
    card_chooser(stage, &row, "card");
    if (letter != stage->slide->focus)
        return;
    keep_control(stage, view, &row);
    fault_note(stage, &row);
    curve_field(stage, row, letter, false);
    shaping_row(stage, view, panel);
}

void edit_slide_toolbar(const Stage *stage, Rect panel) {
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    Rect row = rect_inset(panel, 8, 2);
    card_chooser(stage, &row, "card");
    fault_note(stage, &row);
    const char letter = stage->slide->focus;
    curve_formula(stage, row, letter,
                  lettering_for(stage->ui, stage_card(stage, letter)->good.length, row.w, row.h));
}
