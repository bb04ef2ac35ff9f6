#include "app/shell/catalogue.h"

#include "app/shell/search.h"
#include "base/number.h"
#include "formats/paste.h"
#include "ui/field.h"
#include "widgets/motion_fields.h"
#include "widgets/previews.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS = 3,
    TILE_HEIGHT = 74,
    TILE_GAP = 5,
    HEADING_HEIGHT = 34,
    FORMULA_HEIGHT = 60,
    COMMAND_HEIGHT = 28,
    FOOTER_HEIGHT = 84,
    INSET = 12
};

typedef enum { ITEM_FORMULA, ITEM_TILE, ITEM_COMMAND } ItemKind;

typedef struct {
    ItemKind kind;
    const char *heading; // above it, if it starts a group
    Rect rect;           // y from the top of the list
    GalleryItem *entry;
    const CatalogueCommand *command;
} Item;

typedef struct {
    Item *items;
    int count;
    Rect view;
    double height;
    const char *heading;
    int column;
    int hovered; // the item, or -1
} List;

void catalogue_free(CatalogueView *view) {
    text_free(&view->query);
    translation_free(&view->reading.translation);
    translation_free(&view->kept);
    outline_free(&view->reading.outline);
    free(view->reading.matches.items);
    trial_end(&view->trial);
}

void catalogue_begin_search(CatalogueView *view, Ui *ui) {
    view->is_drawer_open = !view->is_docked;
    view->is_trying = view->is_pointing = false;
    ui_focus(ui, ui_id("search"));
}

void catalogue_begin_trying(CatalogueView *view, Ui *ui) {
    catalogue_begin_search(view, ui);
    view->is_trying = true;
}

static void set_query(CatalogueView *view, const char *query) {
    text_set(&view->query, query);
    view->reading.is_stale = true;
    view->is_pointing = false;
    view->chosen = 0;
    view->scroll = 0;
}

// A label such as "exit" means little without its group, so each group's matches follow its best.
static void gather_groups(Reading *reading, const Gallery *gallery) {
    size_t *matches = reading->matches.items;
    for (size_t placed = 1; placed < reading->matches.count; placed++) {
        const char *group = gallery->items[matches[placed - 1]].definition->group;
        size_t next = placed;
        while (next < reading->matches.count &&
               strcmp(gallery->items[matches[next]].definition->group, group) != 0)
            next++;
        if (next == reading->matches.count)
            continue;
        const size_t match = matches[next];
        memmove(matches + placed + 1, matches + placed, (next - placed) * sizeof *matches);
        matches[placed] = match;
    }
}

static void read_query(Reading *reading, const char *query, const Stage *stage, const Gallery *gallery) {
    const uint64_t revision = stage->cards->revision + stage->kept->revision;
    if (!reading->is_stale && reading->revision == revision)
        return;
    const CurveContext context = cards_context(stage->cards, 0);
    Translation *translation = &reading->translation;
    reading->is_stale = !translation_follow(translation, stage->pacer, query, &context, revision);
    reading->is_named = false;
    reading->revision = revision;
    reading->is_curve = !reading->is_stale && translation->curve;
    if (reading->is_curve)
        outline_sketch(&reading->outline, translation->curve);
    Match *matches = ARENA_NEW(&stage->ui->now.arena, Match, gallery->count);
    for (size_t i = 0; i < gallery->count; i++)
        matches[i] = search_definition(query, gallery->items[i].definition);
    reading->matches.count = 0;
    for (Match wanted = 0; wanted < MATCH_NONE && !(wanted == MATCH_WORDS && reading->matches.count);
         wanted++) {
        for (size_t i = 0; i < gallery->count; i++) {
            if (matches[i] == wanted)
                ARRAY_PUSH(reading->matches, i);
            reading->is_named |= matches[i] <= MATCH_NAME;
        }
    }
    gather_groups(reading, gallery);
}

static void append(List *list, const char *heading, Item item, double height) {
    const bool starts_group = !list->heading || strcmp(heading, list->heading) != 0;
    if (starts_group) {
        item.heading = list->heading = heading;
        list->height += HEADING_HEIGHT;
        list->column = 0;
    }
    const int columns = item.kind == ITEM_TILE ? COLUMNS : 1;
    if (list->column == 0)
        list->height += height + (starts_group || item.kind != ITEM_TILE ? 0 : TILE_GAP);
    item.rect = rect_cell((Rect){list->view.x, list->height - height, list->view.w, height}, columns, 1,
                          TILE_GAP, list->column);
    list->column = (list->column + 1) % columns;
    list->items[list->count++] = item;
}

static void list_results(List *list, const CatalogueView *view, Gallery *gallery,
                         const CatalogueCommand *commands, int command_count) {
    const Reading *reading = &view->reading;
    if (reading->is_curve && !reading->is_named)
        append(list, "As typed", (Item){ITEM_FORMULA}, FORMULA_HEIGHT);
    for (size_t i = 0; i < reading->matches.count; i++) {
        GalleryItem *entry = &gallery->items[reading->matches.items[i]];
        append(list, entry->definition->group, (Item){ITEM_TILE, .entry = entry}, TILE_HEIGHT);
    }
    for (int i = 0; i < command_count; i++)
        if (search_phrase(view->query.bytes, commands[i].label) ||
            search_phrase(view->query.bytes, commands[i].name))
            append(list, "Commands", (Item){ITEM_COMMAND, .command = &commands[i]}, COMMAND_HEIGHT);
}

static Color picked_fill(const Ui *ui, Touch touch, bool is_chosen, Color resting) {
    touch.hovered |= is_chosen;
    return touch_color(ui, touch, resting);
}

// What it is for, after its duration if it has one.
static const char *entry_words(Ui *ui, const GalleryItem *entry) {
    const Definition *definition = entry->definition;
    const double seconds =
        definition->duration > 0 || !entry->curve ? definition->duration : entry->curve->natural_duration;
    return seconds > 0
               ? ui_format(ui, "%s ms · %s", number_rounded(1000 * seconds, 0).text, definition->description)
               : definition->description;
}

// Kept curves are compiled here, and long ones as tasks, one after another.
static void sketch(CatalogueView *view, const Stage *stage, GalleryItem *entry) {
    const CurveContext context = {.weight = CURVE_DEFAULT_WEIGHT};
    if (!entry->curve) {
        const char *text = definition_example(entry->definition);
        if (view->kept_awaited_in == stage->ui->pass || !pacer_lets_begin(stage->pacer))
            return;
        if (!translation_follow(&view->kept, stage->pacer, text, &context, 0)) {
            view->kept_awaited_in = stage->ui->pass;
            return;
        }
        entry->curve = curve_copy(view->kept.curve);
    }
    const double began = pacer_now(stage->pacer);
    if (entry->curve)
        outline_sketch(&entry->outline, entry->curve);
    entry->is_sketched = true;
    pacer_count(stage->pacer, began);
}

static Touch tile(CatalogueView *view, const Stage *stage, GalleryItem *entry, Rect rect, bool is_chosen) {
    Ui *ui = stage->ui;
    const Definition *definition = entry->definition;
    const char *text = definition_example(definition);
    // A tip would cover the graph that shows the trial.
    const char *tip = view->is_trying ? NULL : ui_format(ui, "%.300s\n%s", text, entry_words(ui, entry));
    const Touch touch = ui_control(ui, ui_format(ui, "tile-%s", definition->name), rect,
                                   (ControlOptions){tip, CURSOR_HAND, .skips_tab = true});
    const char letter = slide_letter_of(stage->slide, text);
    const Color color = letter                       ? stage_color(stage, letter)
                        : touch.hovered || is_chosen ? ui->theme->text
                                                     : ui->theme->dim;
    draw_panel(&ui->draw, rect, CONTROL_RADIUS + 1, picked_fill(ui, touch, is_chosen, ui->theme->raised));
    if (letter || is_chosen)
        draw_outline(&ui->draw, rect, CONTROL_RADIUS + 1, is_chosen ? 2 : 1.5,
                     is_chosen ? ui->theme->text : color);
    if (!entry->is_sketched)
        sketch(view, stage, entry);
    const Rect frame = {rect.x + 14, rect.y + 13, rect.w - 28, rect.h - 38};
    if (touch.hovered && view->playing != entry)
        view->playing_since = ui->seconds;
    if (touch.hovered || view->playing == entry)
        view->playing = touch.hovered ? entry : NULL;
    // A pointer that was just left there should not keep a paused window drawing for ever.
    if (entry->curve && touch.hovered && ui->seconds - view->playing_since < THUMBNAIL_PLAYS_FOR)
        thumbnail_playing(ui, frame, entry->curve, &entry->outline, color, ui->seconds - view->playing_since);
    else
        thumbnail_curve(ui, frame, &entry->outline, color);
    TextStyle style = {FONT_REGULAR, TEXT_TINY,
                       letter || touch.hovered || is_chosen ? ui->theme->text : ui->theme->dim, ALIGN_CENTRE};
    style.size -= label_width(ui, style, definition->label) > rect.w - 6;
    label(ui, (Rect){rect.x + 2, rect_bottom(rect) - 20, rect.w - 4, 16}, style, definition->label);
    if (letter)
        draw_card_badge(stage, (Vec2){rect_right(rect) - 12, rect_bottom(frame) - 3}, 7, letter);
    return touch;
}

static Touch formula_row(const CatalogueView *view, Ui *ui, Rect rect, bool is_chosen) {
    const Touch touch = ui_control(
        ui, "formula", rect, (ControlOptions){"The curve as it is typed", CURSOR_HAND, .skips_tab = true});
    draw_panel(&ui->draw, rect, CONTROL_RADIUS + 1, picked_fill(ui, touch, is_chosen, ui->theme->raised));
    if (is_chosen)
        draw_outline(&ui->draw, rect, CONTROL_RADIUS + 1, 2, ui->theme->text);
    rect = rect_inset(rect, INSET, INSET);
    thumbnail_curve(ui, cut_left(&rect, 40, INSET), &view->reading.outline, ui->theme->text);
    label(ui, cut_top(&rect, rect.h / 2, 0), style_code(ui, ALIGN_LEFT),
          view->reading.translation.pasted.text.bytes);
    label(ui, rect, (TextStyle){FONT_REGULAR, TEXT_SMALL, ui->theme->dim, ALIGN_LEFT},
          ui_format(ui, is_chosen ? "Enter %ss it" : "Click to %s it", view->is_trying ? "use" : "add"));
    return touch;
}

static Touch command_row(Ui *ui, const CatalogueCommand *command, Rect rect, bool is_chosen) {
    const Touch touch = ui_control(ui, ui_format(ui, "%s:found", command->name), rect,
                                   (ControlOptions){command->label, CURSOR_HAND, .skips_tab = true});
    draw_panel(&ui->draw, rect, CONTROL_RADIUS, picked_fill(ui, touch, is_chosen, (Color){0}));
    rect = rect_inset(rect, 6, 0);
    if (command->chord.key)
        cut_right(&rect,
                  label(ui, rect, (TextStyle){FONT_MONO, TEXT_TINY, ui->theme->dim, ALIGN_RIGHT},
                        chord_name(command->chord).text),
                  8);
    label(ui, rect, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT}, command->label);
    return touch;
}

// Returns the item that was clicked, or -1.
static int draw_items(CatalogueView *view, const Stage *stage, List *list, bool shows_chosen) {
    Ui *ui = stage->ui;
    int clicked = -1;
    const DrawState before = draw_clip(&ui->draw, list->view);
    for (int i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        Rect rect = item->rect;
        rect.y += list->view.y - round(view->scroll);
        if (rect_bottom(rect) < list->view.y || rect.y - HEADING_HEIGHT > rect_bottom(list->view))
            continue;
        if (item->heading)
            label(ui, (Rect){list->view.x, rect.y - 24, list->view.w, 20},
                  (TextStyle){FONT_BOLD, TEXT_SMALL, ui->theme->dim, ALIGN_LEFT}, item->heading);
        const bool is_chosen = shows_chosen && i == view->chosen;
        const Touch touch = item->kind == ITEM_TILE      ? tile(view, stage, item->entry, rect, is_chosen)
                            : item->kind == ITEM_FORMULA ? formula_row(view, ui, rect, is_chosen)
                                                         : command_row(ui, item->command, rect, is_chosen);
        clicked = touch.clicked ? i : clicked;
        list->hovered = touch.hovered ? i : list->hovered;
    }
    ui->draw.state = before;
    return clicked;
}

// The nearest item in the row above or below.
static int item_beyond(const List *list, int from, int direction) {
    const Rect start = list->items[from].rect;
    int best = from;
    for (int i = from; i >= 0 && i < list->count; i += direction) {
        const Rect rect = list->items[i].rect, found = list->items[best].rect;
        if (best != from && rect.y != found.y)
            break;
        if (rect.y != start.y && (best == from || fabs(rect.x - start.x) < fabs(found.x - start.x)))
            best = i;
    }
    return best;
}

static void move_choice(CatalogueView *view, const List *list, Vec2 arrows) {
    view->chosen = clamp_int(view->chosen + (int)arrows.x, 0, list->count - 1);
    if (list->count == 0 || (arrows.x == 0 && arrows.y == 0))
        return;
    view->is_pointing = false;
    if (arrows.y != 0)
        view->chosen = item_beyond(list, view->chosen, arrows.y > 0 ? 1 : -1);
    const Rect rect = list->items[view->chosen].rect;
    scroll_to_show(list->view.h, rect.y - HEADING_HEIGHT, rect_bottom(rect) + INSET, &view->scroll);
}

static const char *item_text(const CatalogueView *view, const Item *item) {
    return item->entry ? definition_example(item->entry->definition)
                       : text_of(&view->reading.translation.pasted.text);
}

// One from the library brings its name too, unless a card has that already.
static void add_motion(const Stage *stage, const char *text, const Definition *definition) {
    Slide *slide = stage->slide;
    const char letter = stage_select(stage, text);
    slide_take_duration(slide, definition ? definition->duration : 0);
    bool takes_name = definition && strcmp(definition->group, KEPT_GROUP) == 0;
    for (int i = 0; i < slide->card_count && takes_name; i++)
        takes_name = !slide->cards[i].name || strcmp(slide->cards[i].name, definition->label) != 0;
    if (takes_name)
        slide_set_name(slide, letter, definition->label);
}

// From a search a curve is always added; while browsing, a second click takes it out again. Shift makes it
// replace the focused one, or in a trial, makes it be added.
static const char *pick(CatalogueView *view, const Stage *stage, const Item *item, bool ends_search) {
    const char *text = item_text(view, item);
    const Definition *definition = item->entry ? item->entry->definition : NULL;
    const char letter = (char)(view->is_trying ? 0 : slide_letter_of(stage->slide, text));
    const bool has_shift = stage->ui->event.chord.modifiers & WITH_SHIFT;
    ends_search |= view->is_trying;
    if (item->kind != ITEM_COMMAND) {
        if (has_shift != view->is_trying && stage->slide->focus)
            motion_take_curve(stage->slide, text, definition ? definition->duration : 0);
        else if (letter && !ends_search)
            cards_remove(stage->cards, stage->slide, letter);
        else if (letter)
            stage->slide->focus = letter;
        else
            add_motion(stage, text, definition);
    }
    if (item->kind == ITEM_FORMULA)
        stage_apply_paste(stage, &view->reading.translation.pasted);
    if (ends_search) {
        set_query(view, "");
        view->is_drawer_open = false;
        if (view->is_trying)
            ui_focus(stage->ui, 0);
    }
    return item->command ? item->command->name : NULL;
}

static void nothing_found(const CatalogueView *view, Ui *ui, Rect area) {
    label(ui, cut_top(&area, HEADING_HEIGHT + 4, 0), style_heading(ui), "Nothing found");
    paragraph(
        ui, area, style_note(ui, ALIGN_LEFT),
        ui_format(
            ui,
            "As a formula: %s\n\nTry a name, a use such as drawer, a feel such as overshoot, or a formula in t.",
            view->reading.is_stale ? WORKING_NOTE : view->reading.translation.error.message));
}

static void trial_header(CatalogueView *view, const Stage *stage, Rect row) {
    Ui *ui = stage->ui;
    if (ui_button(ui, "end-trial", cut_right(&row, row.h, 4),
                  &(Button){.icon = ICON_CLOSE, .tip = "Keep the curve that it has", .look = BUTTON_QUIET}))
        view->is_drawer_open = false;
    label_cut(ui, &row, style_note(ui, ALIGN_LEFT), "Try on", 6);
    draw_card_badge(stage, rect_centre(cut_left(&row, 18, 6)), 9, stage->slide->focus);
    label(ui, row, (TextStyle){FONT_BOLD, TEXT_BODY, ui->theme->text, ALIGN_LEFT},
          motion_title(stage, stage->slide->focus));
}

// A pointer at rest chooses nothing, or a tile that a search moves under it would be tried and another used.
// Between two tiles the last one stays, so that the scene does not flicker.
static void follow_pointer(CatalogueView *view, const Ui *ui, const List *list, bool has_moved) {
    if ((has_moved || view->is_pointing) && list->hovered >= 0) {
        view->is_pointing = true;
        view->chosen = list->hovered;
    } else if (view->is_pointing && !(ui->has_pointer && rect_contains(list->view, ui->pointer))) {
        view->is_pointing = false;
        view->chosen = 0;
    }
}

// Tries the chosen item, and describes it in `footer`.
static void follow_trial(CatalogueView *view, Ui *ui, const List *list, bool shows_chosen, Rect footer) {
    const int place = shows_chosen && list->count > 0 ? view->chosen : -1;
    const Item *item = place >= 0 && list->items[place].kind != ITEM_COMMAND ? &list->items[place] : NULL;
    const Definition *definition = item && item->entry ? item->entry->definition : NULL;
    trial_set(&view->trial, item ? item_text(view, item) : "",
              definition ? definition->duration
              : item     ? view->reading.translation.pasted.duration
                         : 0);
    draw_rule(&ui->draw, rect_at(footer, 0, 0), rect_at(footer, 1, 0), ui->theme->grid);
    cut_top(&footer, 6, 0);
    const TextStyle style = {FONT_REGULAR, TEXT_SMALL, ui->theme->dim, ALIGN_LEFT};
    if (definition)
        label(ui, cut_top(&footer, 20, 0), (TextStyle){FONT_BOLD, TEXT_SMALL, ui->theme->text, ALIGN_LEFT},
              item_text(view, item));
    paragraph(ui, footer, style,
              definition
                  ? entry_words(ui, item->entry)
                  : "Point at a curve to try it, and click to use it. Shift+click adds it as a new motion.");
}

// The field. Returns how the arrows in it move the choice.
static Vec2 search_field(CatalogueView *view, Ui *ui, Rect rect, FieldResult *field) {
    const bool is_typing = ui_field_is_editing(ui, "search");
    const Vec2 arrows = {is_typing ? ui_take_key(ui, KEY_DOWN, 0) - ui_take_key(ui, KEY_UP, 0) : 0, 0};
    const FieldOptions options = {.tip = "Search by name, use or feel, or type a formula",
                                  .placeholder = view->is_trying ? "Search: enter, drawer, shake…"
                                                                 : "Search, type or paste a curve",
                                  .selects_all = true};
    *field = ui_field(ui, "search", rect, text_of(&view->query), &options);
    const bool escaped = is_typing && field->finished && !field->submitted;
    if (field->changed || escaped)
        set_query(view, escaped ? "" : field->text);
    view->is_drawer_open &= !escaped;
    return arrows;
}

const char *catalogue_panel(CatalogueView *view, const Stage *stage, Gallery *gallery,
                            const CatalogueCommand *commands, int command_count, Rect panel) {
    Ui *ui = stage->ui;
    const bool has_moved = ui->event.kind == EVENT_POINTER_MOVE || ui->event.kind == EVENT_WHEEL;
    Rect inside = rect_inset(panel, INSET, 0);
    cut_top(&inside, INSET, 0);
    view->is_trying &= view->is_drawer_open && stage->slide->focus && stage->slide->scene->plays_focus;
    view->is_pointing &= view->is_trying;
    if (view->is_trying)
        trial_header(view, stage, cut_top(&inside, CONTROL_HEIGHT, 6));
    const Rect footer = cut_bottom(&inside, view->is_trying ? FOOTER_HEIGHT : 0, 0);
    FieldResult field;
    const Vec2 arrows = search_field(view, ui, cut_top(&inside, 32, 2), &field);

    const bool is_search = view->query.length > 0;
    cut_bottom(&inside, 4, 0);
    List list = {ARENA_NEW(&ui->now.arena, Item, gallery->count + (size_t)command_count + 1), .view = inside,
                 .hovered = -1};
    if (is_search) {
        read_query(&view->reading, view->query.bytes, stage, gallery);
        list_results(&list, view, gallery, commands, command_count);
    }
    for (size_t i = 0; !is_search && i < gallery->count; i++)
        append(&list, gallery->items[i].definition->group, (Item){ITEM_TILE, .entry = &gallery->items[i]},
               TILE_HEIGHT);
    if (list.count == 0)
        nothing_found(view, ui, inside);

    const Touch whole = ui_control(
        ui, "tiles", inside,
        (ControlOptions){.tip =
                             ui->focus_shown ? "Arrows choose a curve, and Enter adds or removes it" : NULL});
    move_choice(view, &list, whole.focused ? ui_take_arrows(ui) : arrows);
    ui_scroll(ui, "catalogue-scroll", inside, list.height + INSET, &view->scroll);
    const bool has_choice = is_search || view->chosen > 0 || view->is_pointing;
    const bool shows_chosen = whole.focused || view->is_pointing || (field.is_editing && has_choice);
    const int clicked = draw_items(view, stage, &list, shows_chosen);
    if (view->is_trying) {
        follow_trial(view, ui, &list, shows_chosen, footer);
        follow_pointer(view, ui, &list, has_moved);
    }
    if (clicked >= 0)
        return pick(view, stage, &list.items[clicked], list.items[clicked].kind != ITEM_TILE);
    if (list.count > 0 && ((field.submitted && has_choice) || (whole.focused && whole.clicked)))
        return pick(view, stage, &list.items[view->chosen], field.submitted);
    if (field.submitted && is_search)
        ui_focus(ui, ui_id("search"));
    return NULL;
}
