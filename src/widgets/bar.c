#include "widgets/bar.h"

#include "ui/field.h"
#include "ui/menu.h"
#include "widgets/setting_controls.h"
#include "widgets/slot.h"

#include <string.h>

enum {
    SPACING = MARGIN,
    MOST_SEGMENTS = 4,
    SHORTEST_SLIDER = 68,
    LONGEST_SLIDER = 150,
    SLOT_FRAME = 72,
    PRESET_MENU = 124
};

static bool is_menu(const Setting *setting) {
    return setting->kind == SETTING_CHOICE && setting_choice_count(setting) > MOST_SEGMENTS;
}

// Of its longest choice, so that its neighbours hold still.
static double menu_width(const Ui *ui, const Setting *setting) {
    double width = 0;
    for (int i = 0; setting->choices[i]; i++)
        width = fmax(width, button_width(ui, &(Button){setting->choices[i], .opens_menu = true}));
    return width;
}

static double slot_row_width(const Stage *stage, int index) {
    const SlotCurve *slot = slot_curve(stage, index);
    const char *text = slot->letter ? slot_good_text(stage, slot) : text_of(&slot->seen);
    return SLOT_FRAME + ceil(label_width(stage->ui, style_code(stage->ui, ALIGN_LEFT), text));
}

static void preset_menu(const Stage *stage, int index, Rect rect) {
    const Setting *setting = &stage->declared[index];
    const SlotCurve *slot = slot_curve(stage, index);
    Button button = {slot->letter ? ui_format(stage->ui, "Card %c", slot->letter) : "Custom",
                     .tip = setting->tip};
    int count = 0;
    while (setting->presets[count].name)
        count++;
    MenuItem *items = ARENA_NEW(&stage->ui->now.arena, MenuItem, (size_t)count);
    for (int i = 0; i < count; i++) {
        items[i] = (MenuItem){setting->presets[i].name,
                              .is_checked = strcmp(setting->presets[i].text, text_of(&slot->seen)) == 0};
        button.text = items[i].is_checked ? items[i].text : button.text;
    }
    const int picked = ui_menu(stage->ui, setting->name, rect, button, items, count);
    if (picked >= 0)
        slide_set_curve(stage->slide, setting, setting->presets[picked].text);
}

void slot_row_or_menu(const Stage *stage, int index, Rect row) {
    Ui *ui = stage->ui;
    // What is being typed may outgrow the row, and must not lose its field.
    if (slot_row_width(stage, index) <= row.w + 0.5 ||
        ui_field_is_editing(ui, ui_format(ui, "%s:text", stage->declared[index].name)))
        slot_row(stage, index, row);
    else
        preset_menu(stage, index, rect_with_height(cut_left(&row, PRESET_MENU, 0), CONTROL_HEIGHT));
}

static double least_width(const Stage *stage, int index) {
    const Setting *setting = &stage->declared[index];
    if (setting->kind == SETTING_CURVE)
        return label_width(stage->ui, style_note(stage->ui, ALIGN_LEFT), setting->label) + 8 + PRESET_MENU;
    return is_menu(setting) ? menu_width(stage->ui, setting) : setting_width(stage, index);
}

// What a curve needs on top of that to show its text.
static double text_width(const Stage *stage, int index) {
    return stage->declared[index].kind == SETTING_CURVE ? fmax(0, slot_row_width(stage, index) - PRESET_MENU)
                                                        : 0;
}

static void bar_control(const Stage *stage, int index, Rect rect) {
    const Setting *setting = &stage->declared[index];
    if (setting->kind == SETTING_CURVE) {
        label_cut(stage->ui, &rect, style_note(stage->ui, ALIGN_LEFT), setting->label, 8);
        slot_row_or_menu(stage, index, rect);
    } else if (is_menu(setting)) {
        setting_menu(stage, index, rect);
    } else {
        setting_control(stage, index, rect);
    }
}

void bar_settings(const Stage *stage, Rect bar, const int *indices) {
    double spare = bar.w + SPACING, texts = 0;
    int numbers = 0;
    for (const int *index = indices; *index != BAR_END; index++) {
        spare -= least_width(stage, *index) + SPACING;
        texts += text_width(stage, *index);
        numbers += stage->declared[*index].kind == SETTING_NUMBER;
    }
    const bool shows_texts = texts <= spare;
    const double slider = fmin(LONGEST_SLIDER, (spare - shows_texts * texts) / fmax(1, numbers));
    for (const int *index = indices; *index != BAR_END; index++) {
        const bool has_slider = stage->declared[*index].kind == SETTING_NUMBER && slider >= SHORTEST_SLIDER;
        const double width =
            least_width(stage, *index) + shows_texts * text_width(stage, *index) + has_slider * slider;
        bar_control(stage, *index, cut_left(&bar, width, SPACING));
    }
}
