#include "app/dialogs/picker.h"

#include "app/shell/search.h"
#include "base/utf8.h"

#include "ui/field.h"
#include "widgets/previews.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_WIDTH = 148, TILE_HEIGHT = 124, TILE_GAP = 8 };

static void forget_thumbnails(Picker *picker) {
    for (size_t i = 0; i < PICKER_THUMBNAILS; i++) {
        outline_free(&picker->thumbnails[i].outline);
        picker->thumbnails[i].of = 0;
    }
}

void picker_free(Picker *picker) {
    forget_thumbnails(picker);
    text_free(&picker->name);
    text_free(&picker->bytes);
    text_free(&picker->filter);
    import_free(&picker->import);
    free(picker->shown.items);
    *picker = (Picker){0};
}

static void apply_filter(Picker *picker) {
    picker->shown.count = 0;
    for (size_t i = 0; i < picker->import.curves.count; i++)
        if (picker->filter.length == 0 ||
            search_phrase(picker->filter.bytes, picker->import.curves.items[i].name))
            ARRAY_PUSH(picker->shown, i);
    picker->chosen = 0;
}

bool picker_open(Picker *picker, const char *name, Text *bytes, Error *error) {
    Import import = {0};
    if (!import_bytes(name, text_of(bytes), bytes->length, false, &import, error))
        return false;
    picker_free(picker);
    picker->bytes = *bytes;
    *bytes = (Text){0};
    picker->import = import;
    text_set(&picker->name, name);
    apply_filter(picker);
    return true;
}

static void trace(const char *text, Outline *outline) {
    Curve *curve = curve_compile(text, NULL, NULL);
    outline->points.count = 0;
    if (curve)
        outline_trace(outline, curve);
    curve_free(curve);
}

bool picker_is_needed(const Picker *picker) {
    Outline outline = {0};
    trace(picker->import.curves.items[0].text, &outline);
    const bool fits = outline.least >= OUTLINE_LOWEST && outline.greatest <= OUTLINE_HIGHEST;
    outline_free(&outline);
    return picker->import.curves.count > 1 || picker->import.notes.length > 0 || !fits;
}

void picker_take(const Picker *picker, const Stage *stage, size_t index) {
    stage_select(stage, picker->import.curves.items[index].text);
    slide_take_duration(stage->slide, picker->import.curves.items[index].duration);
}

static void renormalize(Picker *picker, const Stage *stage, bool normalizes) {
    Import import = {0};
    Error error;
    if (!import_bytes(picker->name.bytes, picker->bytes.bytes, picker->bytes.length, normalizes, &import,
                      &error)) {
        stage_notify(stage, "%s", error.message);
        return;
    }
    // Those already picked change with it.
    for (size_t i = 0; import.curves.count == picker->import.curves.count && i < import.curves.count; i++)
        slide_set_text(stage->slide, slide_letter_of(stage->slide, picker->import.curves.items[i].text),
                       import.curves.items[i].text);
    import_free(&picker->import);
    picker->import = import;
    picker->normalizes = normalizes;
    forget_thumbnails(picker);
    apply_filter(picker);
}

static void toggle(const Picker *picker, const Stage *stage, size_t index) {
    const char letter = slide_letter_of(stage->slide, picker->import.curves.items[index].text);
    if (letter)
        cards_remove(stage->cards, stage->slide, letter);
    else
        picker_take(picker, stage, index);
}

// Names that are paths differ at their end, so that is the part to keep.
static const char *name_end(Ui *ui, TextStyle style, const char *name, double width) {
    const char *shown = name;
    for (size_t offset = 0;
         paragraph_size(ui, style, shown, width, 3).y > 2 * paragraph_line_height(style);) {
        offset = strlen(name + offset) > 80 ? utf8_previous(name, strlen(name) - 60)
                                            : utf8_next_cluster(name, offset);
        shown = ui_format(ui, "…%s", name + offset);
    }
    return shown;
}

static void tile(Picker *picker, const Stage *stage, size_t index, Rect rect, bool is_chosen) {
    Ui *ui = stage->ui;
    const ImportedCurve *curve = &picker->import.curves.items[index];
    const char *tip =
        ui_format(ui, "%s\n%.160s%s", curve->name, curve->text, strlen(curve->text) > 160 ? "…" : "");
    const Touch touch = ui_control(ui, ui_format(ui, "imported-%zu", index), rect,
                                   (ControlOptions){tip, CURSOR_HAND, .skips_tab = true});
    const char letter = slide_letter_of(stage->slide, curve->text);
    const Color color = letter          ? stage_color(stage, letter)
                        : touch.hovered ? ui->theme->text
                                        : ui->theme->dim;
    draw_panel(&ui->draw, rect, CONTROL_RADIUS + 1, touch_color(ui, touch, ui->theme->raised));
    if (letter || is_chosen)
        draw_outline(&ui->draw, rect, CONTROL_RADIUS + 1, is_chosen ? 2 : 1.5,
                     is_chosen ? ui->theme->text : color);
    Outline *outline = &picker->thumbnails[index % PICKER_THUMBNAILS].outline;
    if (picker->thumbnails[index % PICKER_THUMBNAILS].of != index + 1)
        trace(curve->text, outline);
    picker->thumbnails[index % PICKER_THUMBNAILS].of = index + 1;
    const Rect frame = {rect.x + 24, rect.y + 14, rect.w - 48, rect.h - 58};
    thumbnail_curve(ui, frame, outline, color);
    if (letter)
        draw_card_badge(stage, (Vec2){rect.x + 13, rect.y + 13}, 8, letter);
    const TextStyle style = {FONT_REGULAR, TEXT_SMALL, ui->theme->text, ALIGN_CENTRE};
    paragraph(ui, (Rect){rect.x + 6, rect_bottom(frame) + 6, rect.w - 12, 2 * paragraph_line_height(style)},
              style, name_end(ui, style, curve->name, rect.w - 12));
    if (touch.clicked)
        toggle(picker, stage, index);
}

// Only the rows in view are drawn: a file may hold a hundred thousand curves.
static void grid(Picker *picker, const Stage *stage, Rect view) {
    Ui *ui = stage->ui;
    const int count = (int)picker->shown.count, columns = (int)fmax(1, view.w / TILE_WIDTH),
              rows = (count + columns - 1) / columns;
    const double pitch = TILE_HEIGHT + TILE_GAP;
    const Touch whole = ui_control(
        ui, "imported", view,
        (ControlOptions){.tip =
                             ui->focus_shown ? "Arrows choose a curve, and Enter adds or removes it" : NULL});
    const Vec2 arrows = whole.focused ? ui_take_arrows(ui) : (Vec2){0, 0};
    picker->chosen = clamp_int(picker->chosen + (int)arrows.x + columns * (int)arrows.y, 0, count - 1);
    const int chosen_row = picker->chosen / columns;
    if (arrows.x != 0 || arrows.y != 0)
        scroll_to_show(view.h, chosen_row * pitch, chosen_row * pitch + TILE_HEIGHT, &picker->scroll);
    if (whole.focused && whole.clicked && count > 0)
        toggle(picker, stage, picker->shown.items[picker->chosen]);
    ui_scroll(ui, "imported-scroll", view, rows * pitch - TILE_GAP, &picker->scroll);
    if (count == 0)
        label(ui, view, style_note(ui, ALIGN_CENTRE), "No curve has that in its name.");
    const DrawState before = draw_clip(&ui->draw, view);
    for (int row = (int)(picker->scroll / pitch); row < rows && row * pitch < picker->scroll + view.h;
         row++) {
        const Rect strip = {view.x, view.y + row * pitch - round(picker->scroll), view.w, TILE_HEIGHT};
        for (int i = row * columns; i < count && i < (row + 1) * columns; i++)
            tile(picker, stage, picker->shown.items[i], rect_cell(strip, columns, 1, TILE_GAP, i % columns),
                 whole.focused && i == picker->chosen);
    }
    ui->draw.state = before;
}

bool picker_draw(Picker *picker, const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    Rect top = cut_top(&area, 32, GAP), foot = cut_bottom(&area, 32, GAP);
    const FieldOptions options = {"Show only the curves with this in their name", "Filter by name",
                                  .icon = ICON_SEARCH, .passes_escape = true};
    const FieldResult field =
        ui_field(ui, "picker-filter", cut_left(&top, 260, MARGIN), text_of(&picker->filter), &options);
    if (field.changed) {
        text_set(&picker->filter, field.text);
        apply_filter(picker);
    }
    const char *normalize = "Normalise to 0..1";
    if (ui_switch(ui, "normalize", cut_right(&top, switch_width(ui, normalize), MARGIN), normalize,
                  picker->normalizes,
                  "Rescale keyframes from their own units, to run from (0, 0) to (1, 1)") !=
        picker->normalizes)
        renormalize(picker, stage, !picker->normalizes);
    const size_t count = picker->import.curves.count;
    label(ui, top, style_note(ui, ALIGN_LEFT),
          ui_format(ui, "%zu curve%s. A click adds one as a card.", count, count == 1 ? "" : "s"));
    grid(picker, stage, area);
    const bool is_done = ui_button(ui, "picker-done", cut_right(&foot, 104, MARGIN),
                                   &(Button){"Done", .tip = "Close the picker", .look = BUTTON_PRIMARY});
    label(ui, foot, style_note(ui, ALIGN_LEFT), text_of(&picker->import.notes));
    return is_done;
}
