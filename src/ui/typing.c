#include "ui/typing.h"

#include "base/utf8.h"

#include <string.h>

// More bytes than any real cluster has, and than any field shows.
enum { NEARBY = 128, WIDEST_FIELD = 2048 };
// In ems: a letter may grow when it is cut from the one before it.
#define GROWTH_WHEN_CUT 0.3

static double edge(const Cluster *cluster, bool is_trailing) {
    return cluster->left + (is_trailing != cluster->is_right_to_left ? cluster->width : 0);
}

double caret_x(const Ui *ui, TextStyle style, const char *text, size_t length, size_t offset) {
    const ShapedLine *line = label_shape(ui, style, text, length);
    double x = line->count > 0 ? edge(&line->clusters[0], false) : 0;
    for (size_t i = 0; i < line->count && line->clusters[i].bytes.offset < offset; i++)
        x = edge(&line->clusters[i], true);
    return x * label_size(ui, style);
}

size_t caret_at(const Ui *ui, TextStyle style, const char *text, size_t length, double x) {
    const ShapedLine *line = label_shape(ui, style, text, length);
    const double ems = x / label_size(ui, style);
    for (size_t i = 0; i < line->count; i++) {
        const Cluster *cluster = &line->clusters[i];
        if (ems >= cluster->left && ems < cluster->left + cluster->width)
            return (ems > cluster->left + cluster->width / 2) != cluster->is_right_to_left
                       ? span_end(cluster->bytes)
                       : cluster->bytes.offset;
    }
    return (ems > 0) != line->is_right_to_left ? length : 0;
}

void caret_highlight(Ui *ui, TextStyle style, const char *text, size_t length, Span span, Rect line,
                     Color color) {
    const ShapedLine *shaped = label_shape(ui, style, text, length);
    const double size = label_size(ui, style);
    double left = 0, right = 0;
    for (size_t i = 0; i < shaped->count; i++) {
        const Cluster *cluster = &shaped->clusters[i];
        if (cluster->bytes.offset < span.offset || cluster->bytes.offset >= span_end(span))
            continue;
        const double from = size * cluster->left, to = from + size * cluster->width;
        if (from > right + 1e-6 || to < left - 1e-6) {
            draw_panel(&ui->draw, (Rect){line.x + left, line.y, right - left, line.h}, 2, color);
            left = right = from;
        }
        left = fmin(left, from);
        right = fmax(right, to);
    }
    draw_panel(&ui->draw, (Rect){line.x + left, line.y, right - left, line.h}, 2, color);
}

size_t caret_earliest_start(const Ui *ui, TextStyle style, const char *text, size_t end, double width) {
    double room = width / label_size(ui, style);
    size_t start = end;
    const ShapedLine *line = NULL;
    // Little more is shaped than fits, since a browser is slow at it.
    for (size_t window = WIDEST_FIELD / 32;
         !line || (start > 0 && line->width <= 1.2 * room && window <= WIDEST_FIELD); window *= 2) {
        start = end > window ? utf8_previous(text, end - window) : 0;
        line = label_shape(ui, style, text + start, end - start);
    }
    if (line->width <= room)
        return start;
    room -= GROWTH_WHEN_CUT;
    for (size_t i = line->count; i > 0 && room >= line->clusters[i - 1].width; i--) {
        room -= line->clusters[i - 1].width;
        end = start + line->clusters[i - 1].bytes.offset;
    }
    return end;
}

size_t caret_settle(const Ui *ui, const char *text, size_t offset, bool forwards) {
    const size_t start = offset > NEARBY ? utf8_previous(text, offset - NEARBY) : 0;
    size_t end = offset;
    while (text[end] && end < offset + NEARBY)
        utf8_decode(text, &end);
    const ShapedLine *line = label_shape(ui, (TextStyle){0}, text + start, end - start);
    for (size_t i = 0; i < line->count; i++) {
        const Span bytes = {start + line->clusters[i].bytes.offset, line->clusters[i].bytes.length};
        if (bytes.offset < offset && offset < span_end(bytes))
            return forwards ? span_end(bytes) : bytes.offset;
    }
    return offset;
}

bool caret_key(const Ui *ui, Editor *editor, Chord chord) {
    const char *text = text_of(&editor->text);
    const bool is_arrow = chord.key == KEY_LEFT || chord.key == KEY_RIGHT;
    size_t paragraph_start = is_arrow ? editor->caret : 0;
    while (paragraph_start > 0 && text[paragraph_start - 1] != '\n')
        paragraph_start--;
    if (is_arrow && paragraph_is_right_to_left(ui, text + paragraph_start))
        chord.key = chord.key == KEY_LEFT ? KEY_RIGHT : KEY_LEFT;
    if (chord.key == KEY_DELETE && !chord.modifiers && editor->anchor == editor->caret)
        editor->anchor = caret_settle(ui, text, utf8_next_cluster(text, editor->caret), true);
    const bool is_taken = editor_key(editor, chord);
    if (is_arrow)
        editor_move(editor, caret_settle(ui, text, editor->caret, chord.key == KEY_RIGHT),
                    chord.modifiers & WITH_SHIFT);
    return is_taken;
}

bool typing_has_left(Ui *ui, Touch touch, FieldResult *result) {
    if (ui->field.left_id != touch.id)
        return false;
    ui->field.left_id = 0;
    result->text = text_of(&ui->field.left_text);
    return result->finished = true;
}

bool typing_begin(Ui *ui, Touch touch, const char *text) {
    FieldState *field = &ui->field;
    if (field->id == touch.id)
        return false;
    const bool by_keyboard = ui->focus_shown;
    ui_focus(ui, touch.id);
    ui->focus_shown = by_keyboard;
    editor_start(&field->editor, text);
    field->editor.keeps_lines = false;
    field->id = touch.id;
    field->first_shown = 0;
    return true;
}

void typing_follow_pointer(Ui *ui, Touch touch, size_t offset) {
    Editor *editor = &ui->field.editor;
    if (touch.pressed && ui->event.clicks >= 3)
        editor_select_all(editor);
    else if (touch.pressed && ui->event.clicks == 2)
        editor_select_word(editor, offset);
    else if (touch.pressed)
        editor_move(editor, offset, ui->event.chord.modifiers & WITH_SHIFT);
    else if (touch.held && vec2_distance(ui->pointer, ui->press_point) > 3)
        editor_move(editor, offset, true);
}

// Keys that would type something stay here too, so that they trigger no command.
static void take_event(Ui *ui) {
    Editor *editor = &ui->field.editor;
    const Event event = ui->event;
    const Span selection = editor_selection(editor);
    const bool cuts = ui_take_key(ui, 'x', WITH_CTRL);
    if ((cuts || ui_take_key(ui, 'c', WITH_CTRL)) && selection.length > 0)
        ui_copy(ui, editor->text.bytes + selection.offset, selection.length);
    if (cuts)
        editor_insert(editor, "", false);
    ui->requests.paste |= ui_take_key(ui, 'v', WITH_CTRL);

    const bool has_text = event.kind == EVENT_TEXT || event.kind == EVENT_PASTE;
    if (has_text)
        editor_insert(editor, event.text, event.kind == EVENT_TEXT);
    const bool is_command = (event.chord.modifiers & (WITH_CTRL | WITH_ALT)) == WITH_CTRL;
    const bool types = (event.chord.key < KEY_ENTER && !is_command) || event.chord.key == KEY_UP ||
                       event.chord.key == KEY_DOWN;
    if (has_text || (ui->event.kind == EVENT_KEY_DOWN && (caret_key(ui, editor, event.chord) || types)))
        ui->event.kind = EVENT_NONE;
}

void typing_take_keyboard(Ui *ui, bool passes_escape, FieldResult *result) {
    FieldState *field = &ui->field;
    // Only the pass that has an event for it can change the text, so only that one pays for a copy.
    if (ui->event.kind == EVENT_KEY_DOWN || ui->event.kind == EVENT_TEXT || ui->event.kind == EVENT_PASTE) {
        const char *before = ui_format(ui, "%s", text_of(&field->editor.text));
        take_event(ui);
        result->changed = strcmp(before, text_of(&field->editor.text)) != 0;
    }
    result->text = text_of(&field->editor.text);
    // A held Enter must not answer the question that it has just brought up.
    result->submitted = ui_take_key(ui, KEY_ENTER, 0) && !ui->event.is_repeat;
    result->finished = result->submitted || (!passes_escape && ui_take_key(ui, KEY_ESCAPE, 0));
    if (result->finished) {
        field->id = 0;
        ui_focus(ui, 0);
    }
}

void typing_draw_box(Ui *ui, Touch touch, Rect box, bool is_editing, Color resting) {
    draw_panel(&ui->draw, box, CONTROL_RADIUS,
               is_editing ? ui->theme->background : touch_color(ui, touch, resting));
    if (is_editing)
        draw_outline(&ui->draw, box, CONTROL_RADIUS, 1.5, ui->theme->dim);
}

void typing_draw_caret(Ui *ui, Rect caret) {
    draw_panel(&ui->draw, (Rect){caret.x - 1, caret.y, 1.5, caret.h}, 0, ui->theme->text);
    const double scale = ui->draw.state.scale;
    ui->requests.text_input = true;
    ui->requests.caret = (Rect){caret.x * scale, caret.y * scale, scale, caret.h * scale};
}
