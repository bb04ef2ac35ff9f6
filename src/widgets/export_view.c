#include "widgets/export_view.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

#define DRAG_INTERVAL 0.15
enum { MOST_TARGETS = 32, LONG_TEXT = 2000, WELL_PADDING = 12 };

const ExportTarget *export_view_target(const ExportView *view) {
    return export_target_at(view->target);
}

size_t export_target_place(const char *name) {
    size_t place = export_target_count() - 1;
    while (place > 0 && strcmp(export_target_at(place)->name, name) != 0)
        place--;
    return place;
}

void export_view_free(ExportView *view) {
    export_free(&view->export);
    outline_free(&view->outline);
    text_free(&view->name);
    free(view->line_starts.items);
}

static uint64_t inputs_of(const Stage *stage, const ExportView *view) {
    uint64_t hash =
        hash_mix(hash_mix(stage->cards->revision, stage->kept->revision), ui_id(text_of(&view->name)));
    hash = hash_mix(hash, view->target << 16 | (size_t)stage->slide->focus << 8 | view->takes_all);
    for (int i = 0; i < stage->slide->card_count; i++)
        hash = hash_double(hash + (uint64_t)stage->slide->cards[i].letter, stage->slide->cards[i].duration);
    return hash_double(hash_double(hash, view->tolerance), stage->slide->duration);
}

// A broken card is refused, since what plays is then not what its text says.
static bool add_source(const Stage *stage, char letter, ExportSource *source, Error *error) {
    const CardCurve *card = stage_card(stage, letter);
    Text text = {0};
    const bool spelt = card->is_broken
                           ? error_set(error, "card %c has an error: %s", letter, card->error.message)
                           : cards_spell_out(stage->cards, letter, &text, error);
    *source = (ExportSource){card->curve, ui_format(stage->ui, "%s", text_of(&text)),
                             stage_kept_name(stage, letter), slide_duration_of(stage->slide, letter),
                             stage->slide->weight};
    text_free(&text);
    return spelt;
}

static bool make(const Stage *stage, ExportView *view) {
    const Slide *slide = stage->slide;
    const ExportTarget *target = export_view_target(view);
    ExportSource sources[MAX_CARDS];
    ExportRequest request = {sources, 1, view->tolerance, .with_duration = true};
    if (!slide->focus)
        return error_set(&view->error, "there is no curve to export; pick one from the catalogue");
    if (!add_source(stage, slide->focus, &sources[0], &view->error))
        return false;
    if (view->name.length && target->uses_name)
        sources[0].name = view->name.bytes;
    for (int i = 0; i < slide->card_count && view->takes_all && target->takes_many; i++)
        if (slide->cards[i].letter != slide->focus &&
            !add_source(stage, slide->cards[i].letter, &sources[request.source_count++], &view->error))
            return false;
    if (!export_run(target, &request, &view->export, &view->error))
        return false;
    outline_trace(&view->outline, view->export.result ? view->export.result : sources[0].curve);
    return true;
}

ExportView *export_view_refresh(const Stage *stage) {
    ExportView *view = stage->export;
    Ui *ui = stage->ui;
    view->tolerance = view->tolerance > 0 ? view->tolerance : EXPORT_DEFAULT_TOLERANCE;
    const uint64_t inputs = inputs_of(stage, view);
    if (inputs == view->made_from)
        return view;
    // A long curve's export would stall every few frames, so it waits for the drag to end.
    const bool is_long =
        stage->slide->focus && stage_card(stage, stage->slide->focus)->good.length > LONG_TEXT;
    const double due = is_long ? INFINITY : view->made_at + DRAG_INTERVAL;
    if ((ui->active || stage->is_mixing) && view->made_from && ui->seconds < due) {
        ui_wake_in(ui, due - ui->seconds);
        return view;
    }
    export_free(&view->export);
    view->is_made = make(stage, view);
    view->made_from = inputs;
    view->made_at = ui->seconds;
    view->columns = 0;
    return view;
}

void export_view_copy(const Stage *stage) {
    const ExportView *view = export_view_refresh(stage);
    if (!view->is_made) {
        stage_notify(stage, "Nothing was copied: %s", view->error.message);
        return;
    }
    ui_copy(stage->ui, view->export.text.bytes, view->export.text.length);
    stage_notify(stage, "Copied %c as %s. %s.", stage->slide->focus, export_view_target(view)->label,
                 view->export.verdict);
}

static void wrap(ExportView *view, size_t columns) {
    const char *text = text_of(&view->export.text);
    view->columns = columns;
    view->line_starts.count = 0;
    for (size_t start = 0; text[start];) {
        ARRAY_PUSH(view->line_starts, start);
        size_t end = start, after_space = start;
        for (size_t column = 0; text[end] && text[end] != '\n' && column < columns; column++) {
            const uint32_t character = utf8_decode(text, &end);
            after_space = (character == ' ' || character == ',') && column > columns / 2 ? end : after_space;
        }
        start = text[end] == '\n' ? end + 1 : text[end] && after_space > start ? after_space : end;
    }
    ARRAY_PUSH(view->line_starts, view->export.text.length);
}

// Tabs, which GDScript is indented with, are shown as two spaces.
static const char *shown_line(Ui *ui, const char *start, size_t length) {
    const size_t tabs = strspn(start, "\t");
    return ui_format(ui, "%*s%.*s", 2 * (int)tabs, "", (int)(length - (tabs < length ? tabs : length)),
                     start + tabs);
}

static void text_well(Ui *ui, ExportView *view, Rect well) {
    draw_panel(&ui->draw, well, CONTROL_RADIUS, ui->theme->background);
    const Rect inside = {well.x + WELL_PADDING, well.y + 2, well.w - 2 * WELL_PADDING, well.h - 4};
    if (!view->is_made) {
        paragraph(ui, rect_inset(well, WELL_PADDING, WELL_PADDING), style_note(ui, ALIGN_LEFT),
                  ui_format(ui, "This cannot be exported: %s.", view->error.message));
        return;
    }
    const TextStyle style = {FONT_MONO, well.w < 400 ? TEXT_SMALL : TEXT_BODY, ui->theme->text, ALIGN_LEFT};
    const double height = paragraph_line_height(style) + 1;
    const size_t columns = (size_t)fmax(8, inside.w / label_width(ui, style, "0"));
    if (view->columns != columns)
        wrap(view, columns);
    const Touch touch = ui_control(ui, "export-text", well,
                                   (ControlOptions){.tip = ui->focus_shown ? "The arrows scroll" : NULL});
    view->scroll += touch.focused ? ui_take_arrows(ui).y * height : 0;
    draw_focus(ui, touch, well, CONTROL_RADIUS);
    const size_t *starts = view->line_starts.items, lines = view->line_starts.count - 1;
    ui_scroll(ui, "export-scroll", inside, (double)lines * height + 16, &view->scroll);
    const DrawState before = draw_clip(&ui->draw, inside);
    for (size_t line = (size_t)fmax(0, view->scroll / height - 1);
         line < lines && (double)line * height < view->scroll + inside.h; line++) {
        const char *text =
            shown_line(ui, view->export.text.bytes + starts[line], starts[line + 1] - starts[line]);
        label_span(ui, (Vec2){inside.x, inside.y + 8 + ((double)line + 0.5) * height - round(view->scroll)},
                   style, text, strcspn(text, "\n"));
    }
    ui->draw.state = before;
}

// If it needs two lines it breaks at its comma.
static const char *verdict_text(Ui *ui, const ExportView *view, double width) {
    const char *verdict = view->is_made ? view->export.verdict : "Refused", *comma = strstr(verdict, ", ");
    const size_t fitting = label_fit(ui, style_note(ui, ALIGN_LEFT), verdict, width);
    if (!verdict[fitting] || !comma || comma >= verdict + fitting)
        return verdict;
    return ui_format(ui, "%.*s,\n%s", (int)(comma - verdict), verdict, comma + 2);
}

// Cut off the bottom of `area`.
static void verdict_row(Ui *ui, const ExportView *view, Rect *area) {
    enum { DOT_WIDTH = 16, MOST_LINES = 3 };
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    const char *verdict = verdict_text(ui, view, area->w - DOT_WIDTH);
    Rect row = cut_bottom(area, paragraph_size(ui, style, verdict, area->w - DOT_WIDTH, MOST_LINES).y, 8);
    const Export *export = &view->export;
    const Color *colors = ui->theme->curves;
    const Color color = !view->is_made                           ? ui->theme->fault
                        : export->exact                          ? colors[2]
                        : export->worst_error <= view->tolerance ? ui->theme->dim
                                                                 : colors[1];
    const Rect dot = cut_left(&row, DOT_WIDTH, 0);
    draw_circle(&ui->draw, (Vec2){dot.x + 5, dot.y + paragraph_line_height(style) / 2}, 4, color);
    paragraph(ui, row, style, verdict);
}

void export_text_and_buttons(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    ExportView *view = export_view_refresh(stage);
    Rect buttons = cut_bottom(&area, 32, 10);
    verdict_row(ui, view, &area);
    text_well(ui, view, area);
    const Rect save = cut_right(&buttons, clamp(buttons.w * 0.3, 72, 140), 8);
    const char *copy = ui_format(ui, "Copy  %s", chord_name((Chord){'c', WITH_CTRL}).text);
    if (ui_button(
            ui, "copy", buttons,
            &(Button){copy, .tip = "Copy this text", .look = BUTTON_PRIMARY, .is_disabled = !view->is_made}))
        export_view_copy(stage);
    view->wants_save |=
        ui_button(ui, "save-export", save,
                  &(Button){"Save…", .tip = "Save this text to a file", .is_disabled = !view->is_made});
}

static void more_targets(Ui *ui, ExportView *view, Rect rect, bool is_among_them) {
    MenuItem items[MOST_TARGETS + 1] = {{"Compare with the original…"}};
    int count = 1;
    for (size_t i = 0; i < export_target_count() && count <= MOST_TARGETS; i++)
        items[count++] =
            (MenuItem){export_target_at(i)->label, .is_checked = i == view->target, .starts_group = i == 0};
    const Button button = {is_among_them ? export_view_target(view)->label : "More",
                           .tip = "Every target, the name and the tolerance",
                           .look = is_among_them ? BUTTON_PRIMARY : BUTTON_RAISED, .is_small = true};
    const int chosen = ui_menu(ui, "more-targets", rect, button, items, count);
    view->wants_dialog |= chosen == 0;
    view->target = chosen > 0 ? (size_t)chosen - 1 : view->target;
}

void export_compact(const Stage *stage, Rect area) {
    static const char *const labels[] = {"CSS", "Unity", "Godot", "GLSL", NULL}, *const names[] = {
                                                                                     "css", "unity", "godot",
                                                                                     "glsl"};
    Ui *ui = stage->ui;
    ExportView *view = stage->export;
    if (view->is_covered)
        return;
    int chosen = -1;
    for (int i = 0; labels[i]; i++)
        chosen = export_target_place(names[i]) == view->target ? i : chosen;
    Rect row = cut_top(&area, CONTROL_HEIGHT, 8);
    const Rect quick = cut_left(&row, fmin(segments_width(ui, labels), row.w - 68), 4);
    const int picked = ui_segments(ui, "target", quick, labels, chosen, "Where the curve is going");
    if (picked != chosen)
        view->target = export_target_place(names[picked]);
    more_targets(ui, view, row, chosen < 0);
    export_text_and_buttons(stage, area);
}
