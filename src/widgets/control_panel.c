#include "widgets/control_panel.h"

#include <assert.h>

enum { SIDE_WIDTH = 292, WIDEST_SIDE = 360, TABS_HEIGHT = 32, CELL_GAP = 4, LEAST_GRAPH = 72 };
enum { MOST_SEGMENTS = 4, SHORTEST_SLIDER = 68, LONGEST_SLIDER = 150 };

ControlPanel panel_begin(const Stage *stage, Rect *area) {
    if (stage->is_presenting) {
        const int lines = stage->is_narrow ? 2 : 1;
        const double height = lines * (CONTROL_HEIGHT + GAP / 2.0) + GAP / 2.0,
                     shown = 1 - stage->controls_hidden;
        const Rect row = {area->x, rect_bottom(*area) - shown * height, area->w, height};
        area->h = fmax(0, area->h - shown * (height + GAP));
        const DrawState before = draw_opacity(&stage->ui->draw, shown);
        draw_panel(&stage->ui->draw, row, PANEL_RADIUS, stage->ui->theme->panel);
        stage->ui->draw.state = before;
        Rect inside = rect_inset(row, GAP, GAP / 2.0);
        const Rect first = cut_top(&inside, CONTROL_HEIGHT, GAP / 2.0);
        return (ControlPanel){stage, first, .is_row = true, .second_line = lines > 1 ? inside : (Rect){0}};
    }
    const Rect side = cut_left(area, clamp(area->w * 0.2, SIDE_WIDTH, WIDEST_SIDE), GAP);
    return (ControlPanel){stage, ui_panel(stage->ui, side, MARGIN, 2)};
}

void panel_tabs(const ControlPanel *panel, int setting, int extra, const char *caption, Rect *area) {
    if (panel->is_row)
        return;
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const Setting *choice = &stage->declared[setting];
    const int view = (int)stage->settings[setting];
    if (*stage->last_tab && *stage->last_tab != view + 1)
        playhead_rewind(stage->playhead);
    *stage->last_tab = view + 1;
    Rect row = cut_top(area, TABS_HEIGHT, GAP);
    const Rect right = extra ? cut_right(&row, setting_width(stage, extra), GAP) : row;
    const Rect tabs = cut_left(&row, segments_width(ui, choice->choices) + 28, MARGIN);
    stage_set(stage, setting, ui_segments(ui, choice->name, tabs, choice->choices, view, choice->tip));
    header_note(ui, rect_inset(row, 4, 0), caption);
    if (extra)
        setting_control(stage, extra, right);
}

double panel_spacing(const Stage *stage) {
    return round(clamp((stage->ui->window.h - 640) / 40, 0, 6));
}

// Room for the caller to draw in.
static bool panel_space(ControlPanel *panel, double height, double gap, Rect *space) {
    if (panel->is_row)
        return false;
    *space = cut_top(&panel->room, height, gap);
    return true;
}

bool panel_row(ControlPanel *panel, Rect *row) {
    return panel_space(panel, CONTROL_HEIGHT, 4 + panel_spacing(panel->stage), row);
}

void panel_gap(ControlPanel *panel, double height) {
    panel_space(panel, height, 0, &(Rect){0});
}

bool panel_heading(ControlPanel *panel, const char *text) {
    const double spacing = panel_spacing(panel->stage);
    Rect row;
    panel_gap(panel, 6 + 2 * spacing);
    if (!panel_space(panel, 22, spacing, &row))
        return false;
    label(panel->stage->ui, row, style_heading(panel->stage->ui), text);
    return true;
}

void panel_note(ControlPanel *panel, const char *text) {
    Ui *ui = panel->stage->ui;
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    Rect space;
    panel_gap(panel, 2);
    if (panel_space(panel, paragraph_size(ui, style, text, panel->room.w, 20).y, 6, &space))
        paragraph(ui, space, style, text);
}

void panel_figure(ControlPanel *panel, const char *name, const char *figure) {
    Ui *ui = panel->stage->ui;
    Rect row;
    if (!panel_space(panel, 22, panel_spacing(panel->stage), &row))
        return;
    label_cut(ui, &row, style_note(ui, ALIGN_LEFT), name, 8);
    label(ui, row, style_code(ui, ALIGN_RIGHT), figure);
}

void panel_curve(ControlPanel *panel, int setting, double graph_height, SlotUse use) {
    Rect space;
    panel_heading(panel, panel->stage->declared[setting].label);
    if (panel_row(panel, &space))
        slot_row(panel->stage, setting, space);
    if (graph_height >= LEAST_GRAPH && panel_space(panel, fmin(graph_height, panel->room.w), 0, &space))
        slot_graph(panel->stage, setting, rect_inset(space, -4, 0), use);
}

static void choice_grid(ControlPanel *panel, PanelItem item) {
    const Stage *stage = panel->stage;
    const int index = item.setting, columns = item.columns;
    const Setting *setting = &stage->declared[index];
    const int count = setting_choice_count(setting), rows = (count + columns - 1) / columns,
              chosen = (int)stage->settings[index];
    const Rect grid =
        cut_top(&panel->room, rows * (CONTROL_HEIGHT + CELL_GAP) - CELL_GAP, 4 + panel_spacing(stage));
    for (int i = 0; i < count; i++) {
        const Button button = {setting->choices[i],
                               .tip = item.choice_tip ? item.choice_tip(stage, i) : setting->tip,
                               .look = i == chosen ? BUTTON_PRIMARY : BUTTON_RAISED, .is_small = true};
        if (ui_button(stage->ui, ui_format(stage->ui, "%s:%s", setting->name, button.text),
                      rect_cell(grid, columns, rows, CELL_GAP, i), &button))
            stage_set(stage, index, i);
    }
}

static bool is_menu(const Setting *setting) {
    return setting->kind == SETTING_CHOICE && !setting->is_tab &&
           setting_choice_count(setting) > MOST_SEGMENTS;
}

static void draw_item(const ControlPanel *panel, PanelItem item, Rect rect) {
    const Stage *stage = panel->stage;
    const Setting *setting = item.number ? item.number : &stage->declared[item.setting];
    double value = item.number ? item.value : stage->settings[item.setting];
    if (item.draw) {
        item.draw(stage, item.setting, rect);
    } else if (setting->kind == SETTING_NUMBER) {
        if (!(panel->is_row ? number_control : number_row)(stage, setting, rect, &value))
            return;
        if (item.set)
            item.set(stage, value);
        else
            stage_set(stage, item.setting, value);
    } else if (setting->kind == SETTING_CURVE && panel->is_row) {
        label_cut(stage->ui, &rect, style_note(stage->ui, ALIGN_LEFT), setting->label, 8);
        slot_row_or_menu(stage, item.setting, rect);
    } else if (setting->kind == SETTING_CURVE) {
        label(stage->ui, cut_left(&rect, 28, 0), style_note(stage->ui, ALIGN_LEFT), setting->label);
        slot_row(stage, item.setting, rect);
    } else {
        (is_menu(setting) ? setting_menu : setting_control)(stage, item.setting, rect);
    }
}

void panel_item(ControlPanel *panel, PanelItem item) {
    Rect row;
    if (panel->is_row) {
        assert(panel->count < MOST_ROW_ITEMS);
        if (item.placement != WINDOW_ONLY)
            panel->items[panel->count++] = item;
    } else if (item.columns) {
        choice_grid(panel, item);
    } else if (item.placement != SLIDE_ONLY && panel_row(panel, &row)) {
        draw_item(panel, item, row);
    }
}

void panel_setting(ControlPanel *panel, int setting, Placement placement) {
    panel_item(panel, (PanelItem){setting, placement});
}

void panel_pair(ControlPanel *panel, int left, int right, Placement placement) {
    Rect row;
    const bool has_row = panel_space(panel, CONTROL_HEIGHT, 0, &row);
    for (int i = 0; i < 2; i++) {
        if (has_row)
            setting_control(panel->stage, i ? right : left, rect_cell(row, 2, 1, 0, i));
        else
            panel_setting(panel, i ? right : left, placement);
    }
}

// The width of its longest choice, so that its neighbours hold still.
static double menu_width(const Ui *ui, const Setting *setting) {
    double width = 0;
    for (int i = 0; setting->choices[i]; i++)
        width = fmax(width, button_width(ui, &(Button){setting->choices[i], .opens_menu = true}));
    return width;
}

static double least_width(const Stage *stage, const PanelItem *item) {
    const Setting *setting = &stage->declared[item->setting];
    if (item->width > 0 || item->draw)
        return item->width;
    if (item->number)
        return number_control_width(stage, item->number);
    if (setting->kind == SETTING_CURVE)
        return label_width(stage->ui, style_note(stage->ui, ALIGN_LEFT), setting->label) + 8 + PRESET_MENU;
    return is_menu(setting) ? menu_width(stage->ui, setting) : setting_width(stage, item->setting);
}

static bool is_standard(const Stage *stage, const PanelItem *item, SettingKind kind) {
    return !item->draw && !item->number && stage->declared[item->setting].kind == kind;
}

// What a curve needs beyond its least width to show its text.
static double text_width(const Stage *stage, const PanelItem *item) {
    return is_standard(stage, item, SETTING_CURVE)
               ? fmax(0, slot_row_width(stage, item->setting) - PRESET_MENU)
               : 0;
}

// Spare room goes first to curves' texts, then to numbers' sliders.
static void lay_out_row(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    Rect ends[MOST_ROW_ITEMS] = {{0}};
    double spare = panel->room.w + MARGIN, texts = 0;
    int numbers = 0;
    for (int i = panel->count - 1; i >= 0; i--) {
        const PanelItem *item = &panel->items[i];
        spare -= least_width(stage, item) + MARGIN;
        texts += text_width(stage, item);
        if (is_standard(stage, item, SETTING_NUMBER))
            numbers++;
        if (item->position == ROW_END)
            ends[i] = cut_right(&panel->room, least_width(stage, item), MARGIN);
    }
    const bool shows_texts = texts <= spare;
    const double slider = fmin(LONGEST_SLIDER, (shows_texts ? spare - texts : spare) / fmax(1, numbers));
    static const RowPosition order[] = {ROW_START, ROW_MIDDLE, ROW_END};
    for (size_t pass = 0; pass < COUNT_OF(order); pass++) {
        for (int i = 0; i < panel->count; i++) {
            const PanelItem *item = &panel->items[i];
            if (item->position != order[pass])
                continue;
            double width = least_width(stage, item) + (shows_texts ? text_width(stage, item) : 0);
            if (is_standard(stage, item, SETTING_NUMBER) && slider >= SHORTEST_SLIDER)
                width += slider;
            Rect rect = item->position == ROW_END
                            ? ends[i]
                            : cut_left(&panel->room, width > 0 ? width : panel->room.w, MARGIN);
            if (item->label)
                label_cut(stage->ui, &rect, (TextStyle){FONT_MONO, TEXT_BODY, stage->ui->theme->dim},
                          item->label, 6);
            draw_item(panel, *item, rect);
        }
    }
}

// With room for two lines, the first takes the items that fit in it.
static void lay_out_lines(ControlPanel *panel) {
    if (panel->second_line.h > 0) {
        ControlPanel first = {panel->stage, panel->room, .is_row = true};
        panel->room = panel->second_line;
        const int count = panel->count;
        double spare = first.room.w;
        panel->count = 0;
        for (int i = 0; i < count; i++) {
            const PanelItem item = panel->items[i];
            const double width = least_width(panel->stage, &item);
            const bool has_slider = is_standard(panel->stage, &item, SETTING_NUMBER);
            spare -= (width > 0 ? width : first.room.w / 2) + (has_slider ? SHORTEST_SLIDER : 0);
            ControlPanel *line = spare >= 0 ? &first : panel;
            line->items[line->count++] = item;
            spare -= MARGIN;
        }
        lay_out_row(&first);
    }
    lay_out_row(panel);
}

void panel_end(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    if (stage->controls_hidden == 1)
        return;
    const DrawState before = draw_opacity(&stage->ui->draw, 1 - stage->controls_hidden);
    lay_out_lines(panel);
    stage->ui->draw.state = before;
}

void panel_end_with_summary(ControlPanel *panel, TextStyle style, const char *const *texts) {
    Ui *ui = panel->stage->ui;
    panel_end(panel);
    if (panel->is_row && panel->stage->controls_hidden == 0)
        label(ui, panel->room, style, label_first_fitting(ui, style, panel->room.w, texts));
}
