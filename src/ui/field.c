#include "ui/field.h"

#include "base/utf8.h"
#include "ui/typing.h"

enum { PADDING = 8, NARROW_PADDING = 2, ICON_WIDTH = 20 };

bool ui_field_is_editing(const Ui *ui, const char *name) {
    return ui->field.id == ui_id(name);
}

static Span shown_part(const Ui *ui, TextStyle style, Rect inside) {
    const size_t first = ui->field.first_shown;
    return (Span){first, label_fit(ui, style, text_of(&ui->field.editor.text) + first, inside.w + 1)};
}

// Past either side it is one character more than is shown, so that a drag scrolls.
static size_t offset_at_pointer(const Ui *ui, TextStyle style, Rect inside) {
    const char *text = text_of(&ui->field.editor.text);
    style.direction = paragraph_direction(ui, text);
    const Span shown = shown_part(ui, style, inside);
    const double x = ui->pointer.x - inside.x;
    if (x >= -PADDING && x <= inside.w + PADDING)
        return shown.offset + caret_at(ui, style, text + shown.offset, shown.length, x);
    const bool forwards = (x > 0) != (style.direction == DIRECTION_RIGHT_TO_LEFT);
    return caret_settle(ui, text,
                        forwards ? utf8_next_cluster(text, span_end(shown))
                                 : utf8_previous_cluster(text, shown.offset),
                        forwards);
}

static void scroll_to_caret(Ui *ui, TextStyle style, double width) {
    FieldState *field = &ui->field;
    const char *text = text_of(&field->editor.text);
    const size_t earliest = caret_earliest_start(ui, style, text, field->editor.caret, width);
    const size_t for_end = caret_earliest_start(ui, style, text, field->editor.text.length, width);
    const size_t latest = for_end < field->editor.caret ? for_end : field->editor.caret;
    field->first_shown = field->first_shown > latest ? latest : field->first_shown;
    field->first_shown = field->first_shown < earliest ? earliest : field->first_shown;
}

// The part of a span that is shown, counted from where that starts.
static Span within(Span span, Span shown) {
    const double from = clamp((double)span.offset - (double)shown.offset, 0, (double)shown.length),
                 to = clamp((double)span_end(span) - (double)shown.offset, 0, (double)shown.length);
    return (Span){(size_t)from, (size_t)(to - from)};
}

static Rect line_in(Rect inside) {
    return (Rect){inside.x, rect_centre(inside).y - 9, inside.w, 18};
}

// The stretch of `inside` that a span covers, when the bytes of `shown` are what is drawn there.
static Rect span_place(const Ui *ui, TextStyle style, const char *text, Span shown, Rect inside, Span span) {
    span = within(span, shown);
    const double from = caret_x(ui, style, text + shown.offset, shown.length, span.offset),
                 to = caret_x(ui, style, text + shown.offset, shown.length, span_end(span));
    const Rect line = line_in(inside);
    return (Rect){line.x + fmin(from, to), line.y, fabs(to - from), line.h};
}

static void underline(Ui *ui, Rect place) {
    enum { MOST_POINTS = 256 };
    Vec2 points[MOST_POINTS];
    const size_t count = (size_t)clamp(place.w / 2.5 + 1, 4, MOST_POINTS);
    for (size_t i = 0; i < count; i++)
        points[i] = (Vec2){place.x + 2.5 * (double)i, rect_bottom(place) - (i % 2 ? 2 : 0)};
    draw_stroke(&ui->draw, points, count, 1.2, ui->theme->fault);
}

static void draw_editing(Ui *ui, TextStyle style, Rect inside, const FieldOptions *options) {
    const Editor *editor = &ui->field.editor;
    const char *text = text_of(&editor->text);
    style.direction = paragraph_direction(ui, text);
    scroll_to_caret(ui, style, inside.w);
    const Span shown = shown_part(ui, style, inside);
    caret_highlight(ui, style, text + shown.offset, shown.length, within(editor_selection(editor), shown),
                    line_in(inside), color_fade(ui->theme->text, 0.22));
    label_span(ui, rect_at(inside, 0, 0.5), style, text + shown.offset, shown.length);
    if (options->fault)
        underline(ui, span_place(ui, style, text, shown, inside, *options->fault));
    typing_draw_caret(ui, span_place(ui, style, text, shown, inside, (Span){editor->caret, 0}));
}

static void draw_resting(Ui *ui, TextStyle style, Rect inside, const char *text,
                         const FieldOptions *options) {
    style.align = options->align;
    style.color = options->is_dim ? ui->theme->dim : style.color;
    label(ui, inside, style, text);
    const Span shown = {0, label_fit(ui, style, text, inside.w - 6)};
    if (options->fault)
        underline(ui, span_place(ui, style, text, shown, inside, *options->fault));
}

static Rect text_area(Rect box, const FieldOptions *options) {
    Rect inside =
        rect_inset(box, options->is_bare && options->align == ALIGN_CENTRE ? NARROW_PADDING : PADDING, 0);
    cut_left(&inside, options->icon ? ICON_WIDTH : 0, 0);
    return inside;
}

// Of an event that the field has not taken.
static bool may_use_document(const Event *event) {
    return event->kind == EVENT_CLOSE ||
           (event->kind == EVENT_KEY_DOWN && event->chord.key != KEY_NONE && event->chord.key != KEY_TAB);
}

static void edit(Ui *ui, Touch touch, TextStyle style, const FieldOptions *options, FieldResult *result) {
    const Rect inside = text_area(result->box, options);
    if (options->is_number && ui->field.id == touch.id && ui_take_key(ui, KEY_ESCAPE, 0)) {
        ui_abandon_field(ui);
        return;
    }
    if (typing_begin(ui, touch, result->text) &&
        (!touch.pressed || options->selects_all || options->is_number))
        editor_select_all(&ui->field.editor);
    else
        typing_follow_pointer(ui, touch, offset_at_pointer(ui, style, inside));
    if (touch.held && (ui->pointer.x < inside.x || ui->pointer.x > rect_right(inside)))
        ui_wake_in(ui, 0);
    typing_take_keyboard(ui, options->passes_escape, result);
    if (options->is_number && may_use_document(&ui->event)) {
        result->finished = true;
        ui_abandon_field(ui);
    }
}

FieldResult ui_field(Ui *ui, const char *name, Rect rect, const char *text, const FieldOptions *options) {
    const Theme *theme = ui->theme;
    const TextStyle style = {options->font, options->size > 0 ? options->size : TEXT_BODY, theme->text,
                             ALIGN_LEFT};
    FieldResult result = {.text = text, .box = rect};
    const DrawState before = ui->draw.state;
    const bool floats = ui_field_is_editing(ui, name) && options->grows_to > rect.w;
    if (floats) {
        draw_layer(&ui->draw, LAYER_POPUP);
        const double wanted = label_width(ui, style, text_of(&ui->field.editor.text)) + 4 * PADDING;
        result.box.w = clamp(wanted, rect.w, options->grows_to);
        result.box = rect_keep_inside(result.box, rect_inset(ui->window, 8, 0));
    }
    const Touch touch = ui_control(ui, name, result.box, (ControlOptions){options->tip, CURSOR_TEXT});
    if (!typing_has_left(ui, touch, &result) && (touch.focused || touch.pressed))
        edit(ui, touch, style, options, &result);
    result.is_editing = ui->field.id == touch.id;

    typing_draw_box(ui, touch, result.box, result.is_editing,
                    options->is_bare || ui->is_printed ? (Color){0} : theme->raised);
    draw_icon(&ui->draw, options->icon, (Vec2){result.box.x + PADDING + 7, rect_centre(rect).y}, theme->dim);
    const Rect inside = text_area(result.box, options);
    if (!*result.text && options->placeholder)
        label(ui, inside, style_note(ui, ALIGN_LEFT), options->placeholder);
    if (result.is_editing)
        draw_editing(ui, style, inside, options);
    else
        draw_resting(ui, style, inside, result.text, options);
    ui->draw.state = before;
    return result;
}
