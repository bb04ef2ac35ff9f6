#include "widgets/export_view.h"

#include "base/utf8.h"
#include "doc/motion_set.h"
#include "ui/controls.h"
#include "widgets/export_task.h"

#include <stdlib.h>
#include <string.h>

#define DRAG_INTERVAL 0.15
enum { LONG_TEXT = 2000, LONG_SET = 16, HANGING_INDENT = 4, WELL_PADDING = 12 };

size_t export_view_target_count(const Slide *slide) {
    return export_target_count() + (slide_has_choreography(slide) ? CHOREOGRAPHY_TARGET_COUNT : 0);
}

const ExportTarget *export_view_target_at(size_t place) {
    return place < export_target_count() ? export_target_at(place)
                                         : &CHOREOGRAPHY_TARGETS[place - export_target_count()]->about;
}

const char *export_view_heading(const Slide *slide, size_t place) {
    if (place >= export_target_count())
        return place > export_target_count() ? NULL : scene_has_choreography(slide) ? "Stagger" : "Artwork";
    const ExportGroup group = export_target_at(place)->group;
    return place == 0 || export_target_at(place - 1)->group != group ? export_group_name(group) : NULL;
}

size_t export_view_place(const ExportView *view) {
    return view->takes_choreography ? export_target_count() + view->choreography_target : view->target;
}

void export_view_choose(ExportView *view, const Slide *slide, size_t place) {
    view->has_chosen |= slide_has_choreography(slide);
    view->takes_choreography = view->wants_choreography = place >= export_target_count();
    if (view->takes_choreography)
        view->choreography_target = place - export_target_count();
    else
        view->target = place;
    view->scroll = 0;
}

const ExportTarget *export_view_target(const ExportView *view) {
    return export_view_target_at(export_view_place(view));
}

size_t export_target_place(const char *name) {
    size_t place = export_target_count() - 1;
    while (place > 0 && strcmp(export_target_at(place)->name, name) != 0)
        place--;
    return place;
}

void export_view_free(ExportView *view) {
    task_stop(&view->task);
    made_export_free(&view->made);
    free(view->lines.items);
}

static uint64_t choreography_inputs(const Stage *stage, const ExportView *view) {
    const Slide *slide = stage->slide;
    Choreography choreography = artwork_choreography(slide, NULL, (Vec2){0, 0});
    const Setting *curve = slide->scene->choreograph ? slide->scene->choreograph(slide, &choreography) : NULL;
    uint64_t hash = hash_mix(ui_id(curve ? slide_curve(slide, curve) : slide->artwork.picture),
                             view->choreography_target);
    hash =
        hash_mix(hash, stage->artwork.image ? stage->artwork.image->identity : stage->artwork.fault != NULL);
    hash = hash_double(hash_double(hash_mix(hash, (uint64_t)choreography.count), choreography.stagger),
                       choreography.size.x);
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        const ChoreographyRow *row = &choreography.rows[property];
        hash = hash_double(hash_double(hash_double(hash_double(hash, row->from), row->to), row->delay),
                           row->duration);
        hash = hash_mix(hash, (uint64_t)artwork_letter(slide, property));
    }
    return hash;
}

static uint64_t inputs_of(const Stage *stage, const ExportView *view) {
    const Slide *slide = stage->slide;
    const History *history = view->history;
    // Each player counts the revisions of its own cards.
    uint64_t hash =
        hash_mix(hash_mix((uintptr_t)stage->cards, stage->cards->revision), stage->kept->revision);
    hash = hash_mix(hash, view->target << 16 | (size_t)slide->focus << 8 | (size_t)view->is_covered << 1 |
                              view->takes_all);
    if (history)
        hash = hash_mix(hash_mix(hash, history->visits), hash_mix(history->current, history->bytes));
    for (const Card *card = slide->cards; card < slide->cards + slide->card_count; card++) {
        hash = hash_mix(hash + (uint64_t)card->letter, card->name ? ui_id(card->name) : 0);
        hash = hash_double(hash, slide_duration_of(slide, card->letter));
    }
    return hash_double(hash_mix(hash, view->takes_choreography ? choreography_inputs(stage, view) : 0),
                       view->tolerance);
}

static bool takes_choreography(const Slide *slide, const ExportView *view) {
    return view->has_chosen ? view->wants_choreography && slide_has_choreography(slide)
                            : scene_has_choreography(slide);
}

ExportView *export_view_refresh(const Stage *stage) {
    ExportView *view = stage->export;
    Ui *ui = stage->ui;
    view->tolerance = view->tolerance > 0 ? view->tolerance : EXPORT_DEFAULT_TOLERANCE;
    view->takes_choreography = takes_choreography(stage->slide, view);
    const uint64_t inputs = inputs_of(stage, view);
    view->is_waiting = false;
    if (view->task.is_made && inputs == view->task.made_from)
        return view;
    // A long export would stall every few frames, so it waits for the drag to end.
    const bool is_long =
        view->takes_choreography || (view->takes_all && view->set_count > LONG_SET) ||
        (stage->slide->focus && stage_card(stage, stage->slide->focus)->good.length > LONG_TEXT);
    const double due = is_long ? INFINITY : view->made_at + DRAG_INTERVAL;
    if ((ui->active || stage->is_mixing) && view->task.is_made && !view->task.run && ui->seconds < due) {
        ui_wake_in(ui, due - ui->seconds);
        return view;
    }
    const History *history = view->history;
    if (view->counted_for != inputs)
        view->set_count = motion_set_count(history ? history_document(history) : NULL,
                                           history ? history->place : 0, stage->slide);
    view->counted_for = inputs;
    view->is_waiting = cards_are_behind(stage->cards) || !export_task_follow(stage, inputs);
    return view;
}

const char *export_view_verdict(const Stage *stage) {
    const ExportView *view = stage->export;
    const int count = view->made.unnamed_count;
    return count == 0 ? view->made.export.verdict
                      : ui_format(stage->ui, "%s; %d %s with no name left out", view->made.export.verdict,
                                  count, count == 1 ? "curve" : "curves");
}

void export_view_copy(const Stage *stage) {
    ExportView *view = export_view_refresh(stage);
    Ui *ui = stage->ui;
    view->wants_copy = view->is_waiting;
    if (view->is_waiting)
        return;
    if (!view->made.is_made) {
        stage_notify(stage, "Nothing was copied: %s", view->made.error.message);
        return;
    }
    ui_copy(ui, view->made.export.text.bytes, view->made.export.text.length);
    const Card *card = slide_card(stage->slide, stage->slide->focus);
    const char *what =
        view->takes_choreography
            ? (view->made.choreography.handed.is_artwork ? "the artwork's animation" : "the stagger")
        : view->takes_all ? ui_format(ui, "%zu motion%s", view->set_count, view->set_count == 1 ? "" : "s")
        : card->name      ? ui_format(ui, "%.60s", card->name)
                          : ui_format(ui, "%c", card->letter);
    stage_notify(stage, "Copied %s as %s. %s.", what, export_view_target(view)->label,
                 export_view_verdict(stage));
}

void export_view_follow(const Stage *stage) {
    if (stage->export->wants_copy)
        export_view_copy(stage);
}

// Where the line from `start` ends. It breaks after a space or comma, or before a method, and if it can,
// outside any brackets that it opens.
static size_t line_end(const char *text, size_t start, size_t columns) {
    size_t end = start, best = start;
    int depth = 0, best_depth = INT32_MAX;
    for (size_t column = 0; text[end] && text[end] != '\n' && column < columns; column++) {
        const uint32_t character = utf8_decode(text, &end);
        depth += (character == '(' || character == '[') - (character == ')' || character == ']');
        const bool is_before_method = text[end] == '.' && ascii_is_letter(text[end + 1]);
        const bool may_break = (character == ' ' || character == ',' || is_before_method) && text[end] != ' ';
        if (may_break && column > columns / 3 && depth <= best_depth) {
            best = end;
            best_depth = depth;
        }
    }
    return text[end] == '\n' ? end + 1 : text[end] && best > start ? best : end;
}

static void wrap(ExportView *view, size_t columns) {
    const char *text = text_of(&view->made.export.text);
    view->columns = columns;
    view->lines.count = 0;
    size_t hanging = 0;
    for (size_t start = 0; text[start];) {
        const bool continues = start > 0 && text[start - 1] != '\n';
        hanging = continues ? hanging : strspn(text + start, " \t") + HANGING_INDENT;
        const size_t indent = continues && hanging < columns / 2 ? hanging : 0;
        ARRAY_PUSH(view->lines, (WrappedLine){start, (int)indent});
        start = line_end(text, start, columns - indent);
    }
    ARRAY_PUSH(view->lines, (WrappedLine){view->made.export.text.length});
}

// Tabs, which GDScript is indented with, are shown as two spaces.
static const char *shown_line(Ui *ui, const char *text, const WrappedLine *line) {
    const size_t tabs = strspn(text + line->start, "\t"), start = line->start + tabs, end = line[1].start;
    return ui_format(ui, "%*s%.*s", line->indent + 2 * (int)tabs, "", (int)(start < end ? end - start : 0),
                     text + start);
}

static void text_well(Ui *ui, ExportView *view, Rect well) {
    draw_panel(&ui->draw, well, CONTROL_RADIUS, ui->theme->background);
    const Rect inside = {well.x + WELL_PADDING, well.y + 2, well.w - 2 * WELL_PADDING, well.h - 4};
    if (!view->made.is_made) {
        paragraph(ui, rect_inset(well, WELL_PADDING, WELL_PADDING), style_note(ui, ALIGN_LEFT),
                  ui_format(ui, "This cannot be exported: %s", view->made.error.message));
        return;
    }
    const TextStyle style = {FONT_MONO, well.w < 520 ? TEXT_SMALL : TEXT_BODY, ui->theme->text, ALIGN_LEFT};
    const double height = paragraph_line_height(style) + 1;
    const size_t columns = (size_t)fmax(8, inside.w / label_width(ui, style, "0"));
    if (view->columns != columns)
        wrap(view, columns);
    const Touch touch = ui_control(ui, "export-text", well,
                                   (ControlOptions){.tip = ui->focus_shown ? "The arrows scroll" : NULL});
    view->scroll += touch.focused ? ui_take_arrows(ui).y * height : 0;
    draw_focus(ui, touch, well, CONTROL_RADIUS);
    const size_t lines = view->lines.count - 1;
    ui_scroll(ui, "export-scroll", inside, (double)lines * height + 16, &view->scroll);
    const DrawState before = draw_clip(&ui->draw, inside);
    for (size_t line = (size_t)fmax(0, view->scroll / height - 1);
         line < lines && (double)line * height < view->scroll + inside.h; line++) {
        const char *text = shown_line(ui, view->made.export.text.bytes, &view->lines.items[line]);
        label_span(ui, (Vec2){inside.x, inside.y + 8 + ((double)line + 0.5) * height - round(view->scroll)},
                   style, text, strcspn(text, "\n"));
    }
    ui->draw.state = before;
}

// If it needs two lines it breaks at its comma.
static const char *verdict_text(const Stage *stage, double width) {
    Ui *ui = stage->ui;
    const char *verdict = stage->export->made.is_made ? export_view_verdict(stage) : "Refused",
               *comma = strstr(verdict, ", ");
    const size_t fitting = label_fit(ui, style_note(ui, ALIGN_LEFT), verdict, width);
    if (!verdict[fitting] || !comma || comma >= verdict + fitting)
        return verdict;
    return ui_format(ui, "%.*s,\n%s", (int)(comma - verdict), verdict, comma + 2);
}

// Cut off the bottom of `area`.
static void verdict_row(const Stage *stage, Rect *area) {
    Ui *ui = stage->ui;
    const ExportView *view = stage->export;
    enum { DOT_WIDTH = 16, MOST_LINES = 3 };
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    const char *verdict = verdict_text(stage, area->w - DOT_WIDTH);
    Rect row = cut_bottom(
        area, paragraph_size(ui, style, verdict, area->w - DOT_WIDTH, area->h < 130 ? 2 : MOST_LINES).y, 8);
    const Export *export = &view->made.export;
    const Color *colors = ui->theme->curves;
    const Color color = !view->made.is_made                      ? ui->theme->fault
                        : export->exact                          ? colors[2]
                        : export->worst_error <= view->tolerance ? ui->theme->dim
                                                                 : colors[1];
    const Rect dot = cut_left(&row, DOT_WIDTH, 0);
    draw_circle(&ui->draw, (Vec2){dot.x + 5, dot.y + paragraph_line_height(style) / 2}, 4, color);
    paragraph(ui, row, style, verdict);
}

void export_text(const Stage *stage, Rect area) {
    ExportView *view = export_view_refresh(stage);
    if (view->is_waiting) {
        draw_panel(&stage->ui->draw, area, CONTROL_RADIUS, stage->ui->theme->background);
        label(stage->ui, area, style_note(stage->ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    verdict_row(stage, &area);
    text_well(stage->ui, view, area);
}

static const char *all_label(Ui *ui, size_t count) {
    static const char *const words[] = {"All",      "All",     "Both",      "All three", "All four",
                                        "All five", "All six", "All seven", "All eight"};
    return count < COUNT_OF(words) ? words[count] : ui_format(ui, "All %zu", count);
}

void export_scope(const Stage *stage, Rect *row) {
    Ui *ui = stage->ui;
    ExportView *view = export_view_refresh(stage);
    if (view->takes_choreography)
        return;
    const char *const whole[] = {"This one", all_label(ui, view->set_count), NULL}, *const brief[] = {
                                                                                        "One", "All", NULL};
    const char *const *labels = segments_width(ui, whole) <= row->w ? whole : brief;
    const bool takes_all =
        ui_segments(ui, "scope", cut_left(row, fmin(row->w, segments_width(ui, labels)), 8), labels,
                    view->takes_all, "The focused motion, or every named one in the document");
    view->scroll = takes_all == view->takes_all ? view->scroll : 0;
    view->takes_all = takes_all;
}

static void target_menu(const Stage *stage, Rect rect) {
    Ui *ui = stage->ui;
    ExportView *view = stage->export;
    const size_t count = export_view_target_count(stage->slide);
    MenuItem *items = ARENA_NEW(&ui->now.arena, MenuItem, count);
    for (size_t i = 0; i < count; i++)
        items[i] = (MenuItem){export_view_target_at(i)->label, .is_checked = i == export_view_place(view),
                              .heading = export_view_heading(stage->slide, i)};
    const ExportTarget *current = export_view_target(view);
    const int chosen =
        ui_menu(ui, "target", rect, (Button){current->label, .tip = current->description}, items, (int)count);
    if (chosen >= 0)
        export_view_choose(view, stage->slide, (size_t)chosen);
}

void export_compact(const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    if (stage->export->is_covered)
        return;
    ExportView *view = export_view_refresh(stage);
    Rect row = cut_top(&area, CONTROL_HEIGHT, 8);
    const bool is_roomy = row.w >= 400;
    const double gap = is_roomy ? GAP : 6;
    const Button copy = {"Copy", .tip = "Copy this text", .look = BUTTON_PRIMARY,
                         .is_disabled = !view->is_waiting && !view->made.is_made};
    const Rect copy_place = cut_right(&row, is_roomy ? 88 : button_width(ui, &copy), gap);
    const double wanted = button_width(ui, &(Button){export_view_target(view)->label, .opens_menu = true});
    const double room = row.w - gap - segments_width(ui, (const char *[]){"One", "All", NULL});
    target_menu(stage, cut_left(&row, fmin(room, fmax(wanted, is_roomy ? 112 : 0)), gap));
    export_scope(stage, &row);
    if (ui_button(ui, "copy", copy_place, &copy))
        export_view_copy(stage);
    export_text(stage, area);
}
