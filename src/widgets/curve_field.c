#include "widgets/curve_field.h"

#include "formats/paste.h"
#include "ui/field.h"

#include <string.h>

enum { MOST_SUGGESTIONS = 7, ROW_HEIGHT = 26, PADDING = 6, POPUP_WIDTH = 420, WIDEST_FIELD = 720 };

#define TIP "The curve is this text: click to edit it"

typedef struct {
    Span word; // the part typed so far
    const char *names[MOST_SUGGESTIONS];
    int count;
} Suggestions;

static const char *field_name(Ui *ui, char letter) {
    return ui_format(ui, "text-%c", letter);
}

void curve_field_begin(Ui *ui, char letter) {
    ui_focus(ui, ui_id(field_name(ui, letter)));
}

// How well a name suits what was typed: 0 is the very name, then its start, then a part of it; 3 is not at
// all.
static int suitability(const char *name, const char *typed) {
    if (text_starts_with(name, typed))
        return name[strlen(typed)] != '\0';
    while (strlen(typed) >= 3 && *name)
        if (text_starts_with(++name, typed))
            return 2;
    return 3;
}

static Suggestions suggest_for(Ui *ui, const Editor *editor, size_t start) {
    while (start < editor->caret && !ascii_is_letter(editor->text.bytes[start]))
        start++;
    Suggestions found = {.word = {start, editor->caret - start}};
    if (found.word.length < 2 || found.word.length > 32)
        return found;
    const char *typed = ui_format(ui, "%.*s", (int)found.word.length, editor->text.bytes + start), *name;
    for (int wanted = 0; wanted < 3; wanted++)
        for (size_t i = 0; found.count < MOST_SUGGESTIONS && (name = name_at(i)); i++)
            if (suitability(name, typed) == wanted)
                found.names[found.count++] = name;
    return found;
}

// A hyphen may be part of the name or a minus, so the longer reading is tried first.
static Suggestions suggest(Ui *ui) {
    const Editor *editor = &ui->field.editor;
    const char *text = text_of(&editor->text);
    if (!editor->is_typing || ascii_is_word(text[editor->caret]))
        return (Suggestions){0};
    size_t word_start = editor->caret;
    while (word_start > 0 && ascii_is_word(text[word_start - 1]))
        word_start--;
    size_t hyphenated = word_start;
    while (hyphenated > 0 && (ascii_is_word(text[hyphenated - 1]) || text[hyphenated - 1] == '-'))
        hyphenated--;
    const Suggestions longer = suggest_for(ui, editor, hyphenated);
    return longer.count ? longer : suggest_for(ui, editor, word_start);
}

static void complete(Ui *ui, Span word, const char *name) {
    Editor *editor = &ui->field.editor;
    const bool opens = name_needs_arguments(name) && editor->text.bytes[editor->caret] != '(';
    editor_move(editor, word.offset, false);
    editor_move(editor, span_end(word), true);
    editor_insert(editor, ui_format(ui, "%s%s", name, opens ? "()" : ""), false);
    editor_move(editor, editor->caret - opens, false);
}

// Before the field, which would take these keys for itself.
static void steer_suggestions(Ui *ui) {
    const Suggestions found = suggest(ui);
    int *chosen = &ui->field.suggestion;
    if (found.count == 0 || *chosen >= found.count || ui->event.kind == EVENT_TEXT)
        *chosen = 0;
    if (found.count == 0)
        return;
    *chosen =
        (*chosen + found.count + ui_take_key(ui, KEY_DOWN, 0) - ui_take_key(ui, KEY_UP, 0)) % found.count;
    const char *name = found.names[*chosen];
    const bool is_typed_out =
        text_is_word(ui->field.editor.text.bytes + found.word.offset, found.word.length, name);
    if (ui_take_key(ui, KEY_TAB, 0) || (!is_typed_out && ui_take_key(ui, KEY_ENTER, 0)))
        complete(ui, found.word, name);
    else if (ui_take_key(ui, KEY_ESCAPE, 0))
        ui->field.editor.is_typing = false;
}

static void list_suggestions(Ui *ui, const Suggestions *found, Rect box) {
    for (int i = 0; i < found->count; i++) {
        Rect row = cut_top(&box, ROW_HEIGHT, 0);
        const char *name = found->names[i];
        Touch touch = ui_control(ui, ui_format(ui, "suggestion:%s", name), row,
                                 (ControlOptions){.cursor = CURSOR_HAND, .skips_tab = true});
        if (touch.clicked)
            complete(ui, found->word, name);
        touch.hovered |= i == ui->field.suggestion;
        draw_panel(&ui->draw, row, CONTROL_RADIUS - 1, touch_color(ui, touch, (Color){0}));
        row = rect_inset(row, 8, 0);
        label_cut(ui, &row, style_code(ui, ALIGN_LEFT), name, GAP);
        const Definition *definition = definition_find(name, strlen(name));
        if (definition && definition->description)
            label(ui, row, style_caption(ui, ALIGN_RIGHT), definition->description);
    }
}

// Under the field: the names that would fit, or else what is wrong.
static void popup(Ui *ui, Rect field, const CardCurve *card) {
    const Suggestions found = suggest(ui);
    if (found.count == 0 && !card->is_broken)
        return;
    const TextStyle style = {FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT};
    Vec2 size = {POPUP_WIDTH, found.count * ROW_HEIGHT};
    if (found.count == 0)
        size = vec2_add(paragraph_size(ui, style, card->error.message, POPUP_WIDTH - 16, 8), (Vec2){16, 4});
    Rect box = {field.x, rect_bottom(field) + 4, size.x + 2 * PADDING, size.y + 2 * PADDING};
    box = rect_keep_inside(box, rect_inset(ui->window, 8, 8));
    const DrawState before = draw_layer(&ui->draw, LAYER_POPUP);
    draw_floating(ui, box, PANEL_RADIUS, ui->theme->raised);
    ui_block(ui, "field-popup", box);
    box = rect_inset(box, PADDING, PADDING);
    if (found.count > 0)
        list_suggestions(ui, &found, box);
    else
        paragraph(ui, rect_inset(box, 8, 2), style, card->error.message);
    ui->draw.state = before;
}

// What was pasted or typed in another tool's words becomes the language, so that handles can work on it.
static void settle(const Stage *stage, char letter, const char *text) {
    const CardCurve *card = stage_card(stage, letter);
    const CurveContext context = cards_context(stage->cards, letter);
    const Pasted *pasted = &card->translation.pasted;
    Pasted own = {0};
    // A long text that the card has read already is not read again.
    if (strlen(text) <= LONGEST_QUICK_TEXT || strcmp(text, card->seen) != 0 ||
        (card->is_translating && !card_is_heavy(card)))
        pasted = paste_read(text, &context, &own, NULL) ? &own : NULL;
    else if (card->is_translating || !pasted->text.bytes)
        pasted = NULL;
    if (!pasted)
        return;
    const bool has_news = pasted->note[0] || strcmp(pasted->text.bytes, text) != 0;
    slide_set_text(stage->slide, letter, pasted->text.bytes);
    if (has_news)
        stage_apply_paste(stage, pasted);
    pasted_free(&own);
}

// `options` give only its look.
static void edit_text(const Stage *stage, Rect rect, char letter, FieldOptions options) {
    Ui *ui = stage->ui;
    Slide *slide = stage->slide;
    const CardCurve *card = stage_card(stage, letter);
    const char *name = field_name(ui, letter), *text = slide->cards[slide_find(slide, letter)].text;
    if (ui_field_is_editing(ui, name))
        steer_suggestions(ui);
    options.tip = card->is_broken ? card->error.message : TIP;
    options.placeholder = "Type a curve";
    options.font = FONT_MONO;
    options.grows_to = WIDEST_FIELD;
    options.fault = card->is_broken && *text ? &card->error.place : NULL;
    const FieldResult result = ui_field(ui, name, rect, text, &options);
    if (!result.is_editing && !result.finished)
        return;
    if (result.is_editing) {
        slide->focus = letter;
        popup(ui, result.box, card);
    }
    const char *edited = result.is_editing ? text_of(&ui->field.editor.text) : result.text;
    if (strcmp(edited, text) != 0)
        slide_set_text(slide, letter, edited);
    if (result.finished)
        settle(stage, letter, edited);
}

void curve_field(const Stage *stage, Rect rect, char letter, bool is_bare) {
    edit_text(stage, rect, letter, (FieldOptions){.is_bare = is_bare});
}

void curve_field_large(const Stage *stage, Rect rect, char letter) {
    enum { LARGE_SIZE = 16 };
    const char *text = slide_card(stage->slide, letter)->text;
    const double width = label_width(stage->ui, (TextStyle){FONT_MONO, LARGE_SIZE}, text);
    const double size = clamp(floor(LARGE_SIZE * (rect.w - 2 * GAP) / fmax(1, width)), TEXT_BODY, LARGE_SIZE);
    edit_text(stage, rect, letter, (FieldOptions){.size = size});
}

void curve_field_under_title(const Stage *stage, Rect rect, char letter) {
    if (ui_field_is_editing(stage->ui, field_name(stage->ui, letter)))
        rect.h = fmax(rect.h, ROW_HEIGHT);
    edit_text(stage, rect, letter, (FieldOptions){.size = TEXT_SMALL, .is_bare = true, .is_dim = true});
}

void curve_formula(const Stage *stage, Rect rect, char letter, Lettering lettering) {
    const char *text = stage->slide->cards[slide_find(stage->slide, letter)].text;
    if (!formula(stage->ui, field_name(stage->ui, letter), rect, text, lettering, TIP))
        curve_field(stage, rect_with_height(rect, fmin(rect.h, CONTROL_HEIGHT)), letter, true);
}
