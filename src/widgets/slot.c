#include "widgets/slot.h"

#include "base/number.h"
#include "ui/field.h"
#include "widgets/curve_field.h"
#include "widgets/handles.h"

#include <string.h>

enum { MOST_PRESETS = 8, HANDLE_ROOM = 12, WIDEST_DETAIL = 220, WIDEST_FIELD = 560 };
enum { ROOM_FOR_THREE_LINES = 150, ROW_FRAME = 72 };
enum { AXIS_WIDTH = 22, AXIS_HEIGHT = 18, LEAST_NUMBERED = 110, LEAST_WITH_MIDDLE = 220 };

const char *slot_good_text(const Stage *stage, const SlotCurve *slot) {
    return text_of(slot->letter ? &stage_card(stage, slot->letter)->good : &slot->good);
}

static Shape shape_of(const Stage *stage, const SlotCurve *slot) {
    return slot->letter ? cards_shape(stage->cards, slot->letter)
                        : shape_cache_follow(slot->shape, stage->pacer, text_of(&slot->good));
}

static void fit_graph(const Stage *stage, SlotCurve *slot) {
    const size_t put_off = stage->pacer ? stage->pacer->put_off : 0;
    const Shape shape = shape_of(stage, slot);
    slot->low = slot->outline.low;
    slot->high = slot->outline.high;
    for (size_t i = 0; shape_is_whole(&shape) && i < shape.handle_count; i++) {
        const double value = clamp(shape.handles[i].at.y, OUTLINE_LOWEST, OUTLINE_HIGHEST);
        slot->low = fmin(slot->low, value);
        slot->high = fmax(slot->high, value);
    }
    if (!stage->pacer || stage->pacer->put_off == put_off)
        slot->fitted_revision = slot->revision;
}

const SlotCurve *slot_curve(const Stage *stage, int index) {
    SlotCurve *slot = &stage->slots[index];
    if (slot->pass == stage->ui->pass)
        return slot;
    slot_refresh(slot, &stage->declared[index], stage->slide, stage->cards);
    slot->pass = stage->ui->pass;
    if (slot->fitted_revision != slot->revision && (!stage->ui->active || !slot->fitted_revision))
        fit_graph(stage, slot);
    return slot;
}

double slot_value(const Stage *stage, int index, double share) {
    return curve_value_at_share(slot_drawn(slot_curve(stage, index)), share);
}

Color slot_color(const Stage *stage, int index) {
    const char letter = slot_curve(stage, index)->letter;
    return letter ? stage_color(stage, letter) : stage->ui->theme->curves[index % THEME_CURVES];
}

bool settings_have_changed(const Stage *stage, int count, uint64_t *seen) {
    const uint64_t before = *seen;
    *seen = hash_mix(stage->cards->redrawings, stage->cards->revision);
    for (int i = 0; i < count; i++)
        *seen = stage->declared[i].kind == SETTING_CURVE ? hash_mix(*seen, slot_curve(stage, i)->revision)
                                                         : hash_double(*seen, stage->settings[i]);
    return *seen != before;
}

static const char *shown_text(const Stage *stage, int index) {
    const SlotCurve *slot = slot_curve(stage, index);
    return slot->letter ? slot_good_text(stage, slot) : text_of(&slot->seen);
}

static const char *shortened(Ui *ui, const char *text) {
    const size_t kept = label_fit(ui, style_note(ui, ALIGN_LEFT), text, WIDEST_DETAIL);
    return ui_format(ui, "%.*s%s", (int)kept, text, text[kept] ? "…" : "");
}

// Beside the slot's text it offers the cards and the presets. In place of that text, it names the preset.
static void picker(const Stage *stage, int index, Rect rect, bool is_alone) {
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[index];
    const SlotCurve *slot = slot_curve(stage, index);
    MenuItem items[MAX_CARDS + MOST_PRESETS];
    const char *texts[MAX_CARDS + MOST_PRESETS];
    Button button = {.icon = ICON_DOWN, .tip = "Put a card or a preset in this slot"};
    if (is_alone)
        button =
            (Button){slot->letter ? ui_format(ui, "Card %c", slot->letter) : "Custom", .tip = setting->tip};
    int count = 0;
    for (; !is_alone && count < stage->slide->card_count - stage->unrevealed; count++) {
        const Card *card = &stage->slide->cards[count];
        texts[count] = ui_format(ui, "%c", card->letter);
        items[count] = (MenuItem){ui_format(ui, "Card %c", card->letter), shortened(ui, card->text),
                                  .is_checked = slot->letter == card->letter};
    }
    for (int i = 0; i < MOST_PRESETS && setting->presets[i].name; i++, count++) {
        texts[count] = setting->presets[i].text;
        items[count] = (MenuItem){setting->presets[i].name, is_alone ? NULL : shortened(ui, texts[count]),
                                  .is_checked = strcmp(texts[count], text_of(&slot->seen)) == 0,
                                  .starts_group = i == 0 && count > 0};
        button.text = is_alone && items[count].is_checked ? items[count].text : button.text;
    }
    const int chosen = ui_menu(ui, setting->name, rect, button, items, count);
    if (chosen >= 0)
        slide_set_curve(stage->slide, &stage->declared[index], texts[chosen]);
}

static void draw_slot_badge(const Stage *stage, int index, Vec2 centre) {
    const char letter = slot_curve(stage, index)->letter;
    if (letter)
        draw_card_badge(stage, centre, 9, letter);
    else
        draw_circle(&stage->ui->draw, centre, 5, slot_color(stage, index));
}

// On as many lines as `box` holds, until it is edited.
static void slot_text(const Stage *stage, int index, Rect box) {
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[index];
    const SlotCurve *slot = slot_curve(stage, index);
    const char *name = ui_format(ui, "%s:text", setting->name), *text = shown_text(stage, index);
    Lettering lettering =
        box.h <= CONTROL_HEIGHT ? lettering_for(ui, strlen(text), box.w, box.h) : lettering_default(box.h);
    lettering.size = fmin(lettering.size, stage_metrics(stage)->largest_label);
    if (!slot->is_broken && formula(ui, name, box, text, lettering, setting->tip))
        return;
    const FieldOptions options = {.tip = slot->is_broken ? slot->error.message : setting->tip,
                                  .placeholder = "Type a curve",
                                  .font = FONT_MONO,
                                  .is_bare = true,
                                  .grows_to = WIDEST_FIELD,
                                  .fault = slot->is_broken && *text ? &slot->error.place : NULL};
    const FieldResult field = ui_field(ui, name, rect_with_height(box, CONTROL_HEIGHT), text, &options);
    const char *edited = field.is_editing ? text_of(&ui->field.editor.text) : field.text;
    if ((field.is_editing || field.finished) && strcmp(edited, text) != 0)
        slide_set_curve(stage->slide, &stage->declared[index], edited);
    if (field.is_editing && slot->is_broken)
        draw_tooltip(ui, field.box, slot->error.message, NULL);
}

void slot_row(const Stage *stage, int index, Rect row) {
    row = rect_with_height(row, CONTROL_HEIGHT);
    draw_slot_badge(stage, index, rect_centre(cut_left(&row, 18, 2)));
    const Rect menu = cut_right(&row, CONTROL_HEIGHT, 4);
    slot_text(stage, index, row);
    picker(stage, index, menu, false);
}

double slot_row_width(const Stage *stage, int index) {
    return ROW_FRAME +
           ceil(label_width(stage->ui, style_code(stage->ui, ALIGN_LEFT), shown_text(stage, index)));
}

void slot_row_or_menu(const Stage *stage, int index, Rect row) {
    Ui *ui = stage->ui;
    // What is being typed may outgrow the row, and must not lose its field.
    if (slot_row_width(stage, index) <= row.w + 0.5 ||
        ui_field_is_editing(ui, ui_format(ui, "%s:text", stage->declared[index].name)))
        slot_row(stage, index, row);
    else
        picker(stage, index, rect_with_height(cut_left(&row, PRESET_MENU, 0), CONTROL_HEIGHT), true);
}

Chart slot_chart(const Stage *stage, int index, Rect frame, bool is_signed) {
    const SlotCurve *slot = slot_curve(stage, index);
    if (!is_signed)
        return (Chart){frame, {slot->low, slot->high}};
    cut_left(&frame, frame.w / 2, 0);
    return (Chart){frame, {-slot->high, slot->high}};
}

// Turned half a turn about the origin, into the space to the left of the chart.
static void draw_mirrored(Ui *ui, Chart chart, const Outline *outline, Pen pen) {
    const size_t count = outline->points.count;
    Outline turned = {.points = {ARENA_NEW(&ui->now.arena, OutlinePoint, count), count}};
    for (size_t i = 0; i < count; i++) {
        const OutlinePoint point = outline->points.items[count - 1 - i];
        turned.points.items[i] = (OutlinePoint){1 - point.share, -point.value,
                                                i ? outline->points.items[count - i].link : LINK_LINE};
    }
    chart.frame.x -= chart.frame.w;
    chart_draw_outline(ui, &chart, &turned, pen);
}

void slot_draw(const Stage *stage, int index, const Chart *chart, SlotUse use) {
    Ui *ui = stage->ui;
    const Color color = color_mix(ui->theme->panel, slot_color(stage, index), use.is_idle ? 0.5 : 1);
    const Pen pen = {color, color, 1, chart_thickness(stage, chart), .names_gaps = true};
    chart_draw_outline(ui, chart, &slot_curve(stage, index)->outline, pen);
    if (use.is_signed)
        draw_mirrored(ui, *chart, &slot_curve(stage, index)->outline, pen);
}

void slot_dot(const Stage *stage, int index, const Chart *chart, SlotUse use) {
    const double at = clamp(use.at, use.is_signed ? -1 : 0, 1);
    if (!use.is_idle && !isnan(use.at))
        chart_draw_marker(stage, chart, at, (at < 0 ? -1 : 1) * slot_value(stage, index, fabs(at)),
                          slot_color(stage, index));
}

void slot_handles(const Stage *stage, int index, const Chart *chart) {
    const SlotCurve *slot = slot_curve(stage, index);
    const CurveContext context = cards_context(stage->cards, slot->letter);
    const char *name = ui_format(stage->ui, "%s:handles", stage->declared[index].name);
    Text rewritten = {0};
    if (chart_handles(stage, name, chart, shape_of(stage, slot), &context, &rewritten)) {
        if (slot->letter)
            slide_set_text(stage->slide, slot->letter, text_of(&rewritten));
        else
            slide_set_curve(stage->slide, &stage->declared[index], text_of(&rewritten));
    }
    text_free(&rewritten);
}

void slot_draw_axes(Ui *ui, const Chart *chart, SlotUse use) {
    const double first = use.is_signed ? -1 : 0;
    const bool has_middle = use.is_signed || chart->frame.w >= LEAST_WITH_MIDDLE;
    for (int i = 0; i <= 2; i += has_middle ? 1 : 2) {
        const double share = lerp(first, 1, i / 2.0);
        label_at(ui, vec2_add(chart_point(chart, first, share), (Vec2){-10, 0}), style_tick(ui, ALIGN_RIGHT),
                 number_exact(share).text);
        label_at(ui, vec2_add(rect_at(chart->frame, share, 1), (Vec2){0, 16}), style_tick(ui, (Align)i),
                 ui_format(ui, "%s%s", number_significant(share * use.span, 4).text, i == 2 ? use.unit : ""));
    }
}

void slot_graph(const Stage *stage, int index, Rect box, SlotUse use) {
    Ui *ui = stage->ui;
    const bool has_axes = use.span > 0 && fmin(box.w - AXIS_WIDTH, box.h) >= LEAST_NUMBERED;
    cut_left(&box, has_axes ? AXIS_WIDTH : 0, 0);
    cut_bottom(&box, has_axes ? AXIS_HEIGHT : 0, 0);
    const Chart chart = slot_chart(stage, index, rect_inset(box, HANDLE_ROOM, HANDLE_ROOM), use.is_signed);
    chart_draw_grid(ui, &chart);
    if (has_axes)
        slot_draw_axes(ui, &chart, use);
    if (use.is_signed) {
        Chart other = {chart.frame, {1 - chart.scale.high, 1 + chart.scale.high}};
        other.frame.x -= other.frame.w;
        chart_draw_grid(ui, &other);
    }
    slot_draw(stage, index, &chart, use);
    slot_handles(stage, index, &chart);
    slot_dot(stage, index, &chart, use);
}

// Room for the longest preset, so that the graph holds still whatever is picked or dragged.
static double text_height(const Stage *stage, int index, Rect room) {
    const TextStyle style = style_code(stage->ui, ALIGN_LEFT);
    const int most_lines = room.h < ROOM_FOR_THREE_LINES ? 2 : 3;
    double height = 2 * paragraph_line_height(style);
    for (const CurvePreset *preset = stage->declared[index].presets; preset->name; preset++)
        height = fmax(height, paragraph_size(stage->ui, style, preset->text, room.w - 8, most_lines).y);
    return height;
}

void slot_panel(const Stage *stage, int index, Rect panel, const char *note, SlotUse use) {
    Ui *ui = stage->ui;
    Rect header = rect_inset(ui_titled_panel(ui, &panel, NULL), -4, 0);
    const Rect menu = rect_with_height(cut_right(&header, CONTROL_HEIGHT, 6), CONTROL_HEIGHT);
    // The curve's colour shows in the graph too, so a dot gives way to the name.
    if (slot_curve(stage, index)->letter ||
        label_width(ui, style_heading(ui), stage->declared[index].label) + 22 <= header.w)
        draw_slot_badge(stage, index, rect_centre(cut_left(&header, 18, 4)));
    label_cut(ui, &header, style_heading(ui), stage->declared[index].label, 8);
    const TextStyle style = style_caption(ui, ALIGN_LEFT);
    label(ui, header, style, label_first_fitting(ui, style, header.w, (const char *[]){note, "", NULL}));
    panel = rect_inset(panel, -8, 0);
    cut_bottom(&panel, 6, 0);
    // A small panel on a slide shows only the graph.
    const bool has_text = panel.w >= stage_metrics(stage)->narrowest_slot_text;
    const Rect text = cut_bottom(&panel, has_text ? text_height(stage, index, panel) : 0, 0);
    slot_graph(stage, index, panel, use);
    if (has_text)
        slot_text(stage, index, text);
    picker(stage, index, menu, false);
}
