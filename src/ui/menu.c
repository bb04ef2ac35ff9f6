#include "ui/controls.h"

enum { ROW_HEIGHT = 28, GROUP_GAP = 9, PADDING = 6, CHECK_WIDTH = 28 };

// Of the column that starts with the first item.
static Vec2 column_size(const Ui *ui, const MenuItem *items, int count) {
    Vec2 size = {0, items->heading ? ROW_HEIGHT : 0};
    for (int i = 0; i < count && (i == 0 || !items[i].heading); i++) {
        const double detail =
            items[i].detail ? fmin(label_width(ui, style_note(ui, ALIGN_LEFT), items[i].detail), 280) + 28
                            : 0;
        const double text = label_width(ui, style_note(ui, ALIGN_LEFT), items[i].text);
        size.x = fmax(size.x, ceil(CHECK_WIDTH + text + detail + 12));
        size.y += ROW_HEIGHT + (items[i].starts_group ? GROUP_GAP : 0);
    }
    return size;
}

static Rect menu_place(const Ui *ui, Rect anchor, const MenuItem *items, int count) {
    Rect box = {anchor.x, rect_bottom(anchor) + 6, 2 * PADDING, 0};
    for (int i = 0; i < count; i++) {
        const Vec2 size = i == 0 || items[i].heading ? column_size(ui, items + i, count - i) : (Vec2){0, 0};
        box.w += size.x;
        box.h = fmax(box.h, size.y + 2 * PADDING);
    }
    box.w = fmax(box.w, anchor.w);
    if (rect_bottom(box) > ui->window.h - 8 && anchor.y - 6 - box.h >= 8)
        box.y = anchor.y - 6 - box.h;
    return rect_keep_inside(box, rect_inset(ui->window, 8, 8));
}

static const char *item_name(Ui *ui, const char *name, const MenuItem *item) {
    return ui_format(ui, "%s:%s", name, item->text);
}

static bool menu_row(Ui *ui, const char *name, Rect row, const MenuItem *item) {
    Touch touch = ui_control(ui, name, row, (ControlOptions){.cursor = CURSOR_HAND});
    touch.hovered |= touch.focused;
    draw_panel(&ui->draw, row, CONTROL_RADIUS - 1, touch_color(ui, touch, (Color){0}));
    const Vec2 check = rect_centre(cut_left(&row, CHECK_WIDTH, 0));
    draw_icon(&ui->draw, item->is_checked ? ICON_CHECK : ICON_NONE, check, ui->theme->text);
    cut_right(&row, 10, 0);
    label_cut(ui, &row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT}, item->text, GAP);
    if (item->detail)
        label(ui, row, style_note(ui, ALIGN_RIGHT), item->detail);
    return touch.clicked;
}

static void walk_by_arrows(Ui *ui, const char *name, const MenuItem *items, int count) {
    const double step = ui_take_arrows(ui).y;
    int current = step > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        current = ui->focus == ui_id(item_name(ui, name, &items[i])) ? i : current;
    if (step != 0 && count > 0)
        ui_focus(ui, ui_id(item_name(ui, name, &items[(current + (step > 0 ? 1 : count - 1)) % count])));
}

int ui_menu(Ui *ui, const char *name, Rect rect, Button button, const MenuItem *items, int count) {
    const ControlId id = ui_id(name);
    button.opens_menu = true;
    if (ui_button(ui, name, rect, &button)) {
        ui->open_menu = id;
        ui->menu_by_keyboard = ui->focus == id;
        ui_focus(ui, ui->menu_by_keyboard ? ui_id(item_name(ui, name, &items[0])) : 0);
    }
    if (ui->open_menu != id)
        return -1;
    const DrawState before = draw_layer(&ui->draw, LAYER_POPUP);
    const bool dismissed = ui_modal(ui, "menu-outside") || ui_take_key(ui, KEY_ESCAPE, 0);
    walk_by_arrows(ui, name, items, count);
    Rect box = menu_place(ui, rect, items, count);
    draw_floating(ui, box, PANEL_RADIUS, ui->theme->panel);
    ui_block(ui, "menu", box);
    box = rect_inset(box, PADDING, PADDING);
    Rect columns = box;
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        if (items[i].heading) {
            box = cut_left(&columns, column_size(ui, items + i, count - i).x, 0);
            Rect heading = cut_top(&box, ROW_HEIGHT, 0);
            cut_left(&heading, CHECK_WIDTH, 0);
            label(ui, heading, (TextStyle){FONT_BOLD, TEXT_SMALL, ui->theme->dim, ALIGN_LEFT},
                  items[i].heading);
        }
        if (items[i].starts_group) {
            const Rect gap = cut_top(&box, GROUP_GAP, 0);
            draw_rule(&ui->draw, rect_at(gap, 0, 0.5), rect_at(gap, 1, 0.5), ui->theme->grid);
        }
        if (menu_row(ui, item_name(ui, name, &items[i]), cut_top(&box, ROW_HEIGHT, 0), &items[i]))
            chosen = i;
    }
    ui->draw.state = before;
    if (dismissed || (chosen >= 0 && !items[chosen].stays_open)) {
        ui->open_menu = 0;
        ui_focus(ui, ui->menu_by_keyboard ? id : 0);
        ui->focus_shown = ui->menu_by_keyboard;
    }
    return chosen;
}
