#include "app/dialogs/picker.h"

#include "app/shell/search.h"
#include "base/utf8.h"

#include "ui/field.h"
#include "widgets/motion_fields.h"
#include "widgets/previews.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_WIDTH = 148, TILE_HEIGHT = 136, TILE_GAP = 8, NOTE_LINES = 2, MOST_NOTES_SHOWN = 1000 };

static void forget_thumbnails(Picker *picker) {
    for (size_t i = 0; i < PICKER_THUMBNAILS; i++) {
        outline_free(&picker->thumbnails[i].outline);
        picker->thumbnails[i].of = 0;
    }
}

void picker_free(Picker *picker) {
    forget_thumbnails(picker);
    import_task_free(&picker->task);
    text_free(&picker->failure);
    text_free(&picker->ambiguous_number);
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

static bool is_named_after(const Card *card, const ImportedCurve *curve) {
    Text name = {0};
    slide_tidy_name(import_motion_name(curve), &name);
    const bool is_same = strcmp(card->name, text_of(&name)) == 0;
    text_free(&name);
    return is_same;
}

// The card that was made from this curve, or 0. Many curves of a file may differ only in name.
static char letter_of(const Slide *slide, const ImportedCurve *curve) {
    for (int i = 0; i < slide->card_count; i++) {
        const Card *card = &slide->cards[i];
        if (card->name && strcmp(card->text, curve->text) == 0 && is_named_after(card, curve))
            return card->letter;
    }
    return 0;
}

static void update_picked_cards(Slide *slide, const Import *before, const Import *after) {
    for (size_t i = 0; i < before->curves.count; i++) {
        const char letter = letter_of(slide, &before->curves.items[i]);
        for (size_t k = 0; letter && k < after->curves.count; k++) {
            const ImportedCurve *curve = &after->curves.items[k];
            if (strcmp(curve->name, before->curves.items[i].name) != 0)
                continue;
            slide_set_text(slide, letter, curve->text);
            slide_set_duration(slide, letter, curve->duration);
        }
    }
}

void picker_show(Picker *picker, const Stage *stage, Import *import) {
    update_picked_cards(stage->slide, &picker->import, import);
    import_free(&picker->import);
    picker->import = *import;
    *import = (Import){0};
    picker->options = picker->task.options;
    if (picker->import.ambiguous_number)
        text_set(&picker->ambiguous_number, picker->import.ambiguous_number);
    picker->note_count = 0;
    for (const char *at = text_of(&picker->import.notes); *at; at++)
        picker->note_count += *at == '\n';
    forget_thumbnails(picker);
    apply_filter(picker);
}

static void sketch(const char *text, Outline *outline) {
    Curve *curve = curve_compile(text, NULL, NULL);
    outline->points.count = 0;
    if (curve)
        outline_sketch(outline, curve);
    curve_free(curve);
}

bool picker_is_needed(const Picker *picker) {
    Outline outline = {0};
    sketch(picker->import.curves.items[0].text, &outline);
    const bool fits = outline.least >= OUTLINE_LOWEST && outline.greatest <= OUTLINE_HIGHEST;
    outline_free(&outline);
    return picker->import.curves.count > 1 || picker->import.notes.length > 0 || !fits;
}

void picker_take(const Picker *picker, const Stage *stage, size_t index) {
    const ImportedCurve *curve = &picker->import.curves.items[index];
    const char letter = stage_select(stage, curve->text);
    slide_set_name(stage->slide, letter, import_motion_name(curve));
    slide_set_duration(stage->slide, letter, curve->duration);
}

static void toggle(const Picker *picker, const Stage *stage, size_t index) {
    const char letter = letter_of(stage->slide, &picker->import.curves.items[index]);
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
    const char letter = letter_of(stage->slide, curve);
    const Color color = letter          ? stage_color(stage, letter)
                        : touch.hovered ? ui->theme->text
                                        : ui->theme->dim;
    draw_panel(&ui->draw, rect, CONTROL_RADIUS + 1, touch_color(ui, touch, ui->theme->raised));
    if (letter || is_chosen)
        draw_outline(&ui->draw, rect, CONTROL_RADIUS + 1, is_chosen ? 2 : 1.5,
                     is_chosen ? ui->theme->text : color);
    Outline *outline = &picker->thumbnails[index % PICKER_THUMBNAILS].outline;
    size_t *sketched = &picker->thumbnails[index % PICKER_THUMBNAILS].of;
    if (*sketched != index + 1 && pacer_lets_begin(stage->pacer)) {
        const double began = pacer_now(stage->pacer);
        sketch(curve->text, outline);
        pacer_count(stage->pacer, began);
        *sketched = index + 1;
    }
    const Rect frame = {rect.x + 24, rect.y + 26, rect.w - 48, rect.h - 70};
    if (*sketched == index + 1)
        thumbnail_curve(ui, frame, outline, color);
    if (letter)
        draw_card_badge(stage, (Vec2){rect.x + 13, rect.y + 13}, 8, letter);
    if (curve->duration > 0)
        label(ui, (Rect){rect.x + 28, rect.y + 4, rect.w - 36, 18}, style_tick(ui, ALIGN_RIGHT),
              duration_in_words(ui, curve->duration));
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

static const char *note_at(Ui *ui, const char *line) {
    return ui_format(ui, "%c%.*s", text_starts_with(line, "skipped ") ? 'S' : *line,
                     (int)strcspn(line + 1, "\n"), line + 1);
}

static TextStyle style_of_notes(const Ui *ui) {
    return (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT};
}

// Draws those that are in view, and returns the height of all.
static double list_notes(const Picker *picker, Ui *ui, Rect view) {
    const char *line = text_of(&picker->import.notes);
    double height = 0;
    for (size_t i = 0; i < picker->note_count && i <= MOST_NOTES_SHOWN; i++, line = strchr(line, '\n') + 1) {
        const char *note = i < MOST_NOTES_SHOWN ? note_at(ui, line)
                                                : ui_format(ui, "And %zu more, which easel import lists.",
                                                            picker->note_count - i);
        const Rect rect = {view.x, view.y + height - round(picker->notes_scroll), view.w,
                           paragraph_size(ui, style_of_notes(ui), note, view.w, 2 * NOTE_LINES).y};
        if (view.h > 0 && rect_bottom(rect) > view.y && rect.y < rect_bottom(view))
            paragraph(ui, rect, style_of_notes(ui), note);
        height += rect.h + TILE_GAP;
    }
    return height;
}

double picker_notes_height(const Picker *picker, Ui *ui, double width) {
    return list_notes(picker, ui, (Rect){.w = width});
}

void picker_draw_notes(Picker *picker, Ui *ui, Rect view) {
    const DrawState before = draw_clip(&ui->draw, view);
    const double height = list_notes(picker, ui, view);
    ui->draw.state = before;
    ui_scroll(ui, "import-notes-scroll", view, height - TILE_GAP, &picker->notes_scroll);
}

void picker_draw_decimals(Picker *picker, Ui *ui, Rect *row) {
    if (picker->ambiguous_number.length == 0)
        return;
    const bool has_comma = strchr(picker->ambiguous_number.bytes, ',') != NULL;
    const char marks[] = {has_comma ? '.' : ',', has_comma ? ',' : '.'};
    const char *const labels[] = {"Thousands", "Decimals", NULL};
    ImportOptions options = picker->options;
    const int now = options.decimal ? options.decimal == marks[1] : -1;
    const int chosen = ui_segments(ui, "decimal", cut_right(row, segments_width(ui, labels), 8), labels, now,
                                   "How the table's numbers are written");
    const char *question =
        ui_format(ui, "The %s in %.20s parts", has_comma ? "comma" : "point", picker->ambiguous_number.bytes);
    const TextStyle style = {FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_RIGHT};
    label(ui, cut_right(row, ceil(label_width(ui, style, question)), MARGIN), style, question);
    if (chosen == now)
        return;
    options.decimal = marks[chosen];
    import_task_start(&picker->task, options);
}

static bool switch_right(Ui *ui, const char *name, Rect *row, const char *text, bool is_on, const char *tip) {
    return ui_switch(ui, name, cut_right(row, switch_width(ui, text), MARGIN), text, is_on, tip);
}

static void filter_and_options(Picker *picker, Ui *ui, Rect row) {
    const FieldOptions look = {"Show only the curves with this in their name", "Filter by name",
                               .icon = ICON_SEARCH, .passes_escape = true};
    const FieldResult field =
        ui_field(ui, "picker-filter", cut_left(&row, 260, MARGIN), text_of(&picker->filter), &look);
    if (field.changed) {
        text_set(&picker->filter, field.text);
        apply_filter(picker);
        picker->shows_notes = false;
    }
    ImportOptions options = picker->options;
    options.normalize = switch_right(ui, "normalize", &row, "Normalise to 0..1", options.normalize,
                                     "Rescale keyframes from their own units, to run from (0, 0) to (1, 1)");
    if (options.exact || picker->import.is_approximate)
        options.exact = switch_right(ui, "exact", &row, "Keep every row", options.exact,
                                     "Give the table a key on each row, with no smoothing");
    if (options.normalize != picker->options.normalize || options.exact != picker->options.exact)
        import_task_start(&picker->task, options);
    const size_t count = picker->import.curves.count;
    label(ui, row, style_note(ui, ALIGN_LEFT),
          picker->filter.length > 0
              ? ui_format(ui, "%zu of %zu", picker->shown.count, count)
              : ui_format(ui, "%zu curve%s. A click adds one as a card.", count, count == 1 ? "" : "s"));
}

// Returns whether it took them. Where they do not fit beside the slide's cards, they take their place.
static bool offer_all(const Picker *picker, const Stage *stage, Rect *row) {
    const size_t count = picker->shown.count;
    if (count < 2 || count > MAX_CARDS)
        return false;
    int total = stage->slide->card_count;
    for (size_t i = 0; i < count; i++)
        total += !letter_of(stage->slide, &picker->import.curves.items[picker->shown.items[i]]);
    const bool replaces = total > MAX_CARDS;
    const char *all = count == 2 ? "both" : ui_format(stage->ui, "all %zu", count);
    const Button button = {ui_format(stage->ui, "%s %s", replaces ? "Replace the cards with" : "Add", all),
                           .tip = replaces ? "Eight cards is the most. Undo brings the others back"
                                           : "Add each as a card"};
    if (!ui_button_right(stage->ui, "picker-all", row, &button))
        return false;
    if (replaces)
        slide_clear_cards(stage->slide);
    for (size_t i = 0; i < count; i++)
        if (!letter_of(stage->slide, &picker->import.curves.items[picker->shown.items[i]]))
            picker_take(picker, stage, picker->shown.items[i]);
    return true;
}

// The first note stays in view, and the rest are a click away.
static void first_note(Picker *picker, Ui *ui, Rect *area) {
    const TextStyle style = style_of_notes(ui);
    Rect bar = cut_bottom(area, NOTE_LINES * paragraph_line_height(style) + GAP, GAP);
    draw_panel(&ui->draw, bar, CONTROL_RADIUS, ui->theme->raised);
    bar = rect_inset(bar, GAP, 0);
    if (picker->note_count > 1)
        picker->shows_notes = ui_button_right(ui, "picker-notes", &bar,
                                              &(Button){ui_format(ui, "All %zu notes", picker->note_count),
                                                        .tip = "What was skipped, and how the file was read",
                                                        .look = BUTTON_QUIET});
    const char *note = note_at(ui, picker->import.notes.bytes);
    paragraph(ui, rect_with_height(bar, paragraph_size(ui, style, note, bar.w, NOTE_LINES).y), style, note);
}

bool picker_draw(Picker *picker, const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    filter_and_options(picker, ui, cut_top(&area, 32, GAP));
    Rect foot = cut_bottom(&area, 32, GAP);
    const bool shows_notes = picker->shows_notes && picker->note_count > 0;
    if (picker->note_count > 0 && !shows_notes)
        first_note(picker, ui, &area);
    if (shows_notes)
        picker_draw_notes(picker, ui, area);
    else
        grid(picker, stage, area);
    if (shows_notes &&
        ui_button_left(ui, "picker-notes", &foot, &(Button){"Back to the curves", .tip = "Close the notes"}))
        picker->shows_notes = false;
    const bool is_done = ui_button(ui, "picker-done", cut_right(&foot, 104, 8),
                                   &(Button){"Done", .tip = "Close the picker", .look = BUTTON_PRIMARY});
    const bool took_all = offer_all(picker, stage, &foot);
    cut_right(&foot, GAP, 0);
    picker_draw_decimals(picker, ui, &foot);
    return is_done || took_all;
}
