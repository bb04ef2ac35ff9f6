#include "ui/field.h"

#include "ui/typing.h"

// Text past MOST_LINES is kept, but not shown.
enum { PADDING = 8, TOP_PADDING = 5, BAR_WIDTH = 12, MOST_LINES = 1000 };

typedef struct {
    Span bytes;
    TextStyle style;
    int number; // counting only the text's own line breaks, from 1
} Line;

typedef struct {
    const char *text;
    Line lines[MOST_LINES];
    int count;
    Rect inside; // where the first line starts, scrolled
    double line_height;
    const FieldOptions *options;
} Page;

static void wrap(const Ui *ui, const char *text, Page *page) {
    TextStyle style = {page->options->font, TEXT_BODY, ui->theme->text, ALIGN_LEFT};
    int number = 0;
    page->text = text;
    page->count = 0;
    page->line_height = paragraph_line_height(style);
    for (const char *start = text, *next = text; page->count < MOST_LINES; start = next) {
        if (start == text || start[-1] == '\n') {
            style.direction = paragraph_direction(ui, start);
            number++;
        }
        const size_t length = *start ? paragraph_break(ui, style, start, page->inside.w, &next) : 0;
        page->lines[page->count++] = (Line){{(size_t)(start - text), length}, style, number};
        // After a last line break there is an empty line for the caret.
        if (!*start || (!*next && next[-1] != '\n'))
            break;
    }
}

static int line_holding(const Page *page, size_t offset) {
    int line = 0;
    while (line + 1 < page->count && page->lines[line + 1].bytes.offset <= offset)
        line++;
    return line;
}

static Rect line_place(const Ui *ui, const Page *page, int index) {
    const Line *line = &page->lines[index];
    Rect place = {page->inside.x, page->inside.y + index * page->line_height, page->inside.w,
                  page->line_height};
    return line->style.direction == DIRECTION_RIGHT_TO_LEFT
               ? cut_right(
                     &place,
                     label_span_width(ui, line->style, page->text + line->bytes.offset, line->bytes.length),
                     0)
               : place;
}

static size_t offset_at(const Ui *ui, const Page *page, int index, double x) {
    index = clamp_int(index, 0, page->count - 1);
    const Line *line = &page->lines[index];
    return line->bytes.offset + caret_at(ui, line->style, page->text + line->bytes.offset, line->bytes.length,
                                         x - line_place(ui, page, index).x);
}

static Rect caret_place(const Ui *ui, const Page *page) {
    const size_t caret = ui->field.editor.caret;
    const int index = line_holding(page, caret);
    const Line *line = &page->lines[index];
    const size_t within = caret < span_end(line->bytes) ? caret - line->bytes.offset : line->bytes.length;
    const Rect place = line_place(ui, page, index);
    return (Rect){place.x +
                      caret_x(ui, line->style, page->text + line->bytes.offset, line->bytes.length, within),
                  place.y, 0, place.h};
}

// The keys that mean something else than in one line.
static void take_line_keys(Ui *ui, const Page *page) {
    Editor *editor = &ui->field.editor;
    const unsigned shift = ui->event.chord.modifiers & WITH_SHIFT;
    const int line = line_holding(page, editor->caret),
              step = ui_take_key(ui, KEY_DOWN, shift) - ui_take_key(ui, KEY_UP, shift);
    if (step)
        editor_move(editor, offset_at(ui, page, line + step, caret_place(ui, page).x), shift);
    if (ui_take_key(ui, KEY_HOME, shift))
        editor_move(editor, page->lines[line].bytes.offset, shift);
    if (ui_take_key(ui, KEY_END, shift))
        editor_move(editor, span_end(page->lines[line].bytes), shift);
}

static void edit(Ui *ui, Touch touch, const FieldOptions *options, Page *page, FieldResult *result) {
    if (typing_begin(ui, touch, result->text))
        ui->field.editor.keeps_lines = true;
    wrap(ui, text_of(&ui->field.editor.text), page);
    const double line = clamp((ui->pointer.y - page->inside.y) / page->line_height, 0, MOST_LINES);
    typing_follow_pointer(ui, touch, offset_at(ui, page, (int)line, ui->pointer.x));
    take_line_keys(ui, page);
    if (ui_take_key(ui, KEY_ENTER, WITH_SHIFT) || (options->takes_enter && ui_take_key(ui, KEY_ENTER, 0)))
        ui->event = (Event){EVENT_TEXT, .text = "\n"};
    typing_take_keyboard(ui, false, result);
}

static void draw_lines(Ui *ui, const Page *page, Rect view, bool is_editing) {
    const Span selection = is_editing ? editor_selection(&ui->field.editor) : (Span){0};
    for (int i = (int)fmax(0, (view.y - page->inside.y) / page->line_height); i < page->count; i++) {
        const Line *line = &page->lines[i];
        const Rect place = line_place(ui, page, i);
        if (place.y > rect_bottom(view))
            break;
        for (const int *fault = page->options->fault_lines; fault && *fault; fault++)
            if (*fault == line->number) {
                draw_box(&ui->draw, (Rect){view.x - 2, place.y, view.w + 4, place.h}, 0,
                         color_fade(ui->theme->fault, 0.2));
                break;
            }
        const char *start = page->text + line->bytes.offset;
        const size_t from = selection.offset > line->bytes.offset ? selection.offset : line->bytes.offset,
                     to = span_end(selection) < span_end(line->bytes) ? span_end(selection)
                                                                      : span_end(line->bytes);
        if (from < to)
            caret_highlight(ui, line->style, start, line->bytes.length,
                            (Span){from - line->bytes.offset, to - from}, place,
                            color_fade(ui->theme->text, 0.22));
        label_span(ui, rect_at(place, 0, 0.5), line->style, start, line->bytes.length);
    }
    if (is_editing)
        typing_draw_caret(ui, caret_place(ui, page));
}

FieldResult ui_text_area(Ui *ui, const char *name, Rect rect, const char *text, double *scroll,
                         const FieldOptions *options) {
    const Touch touch = ui_control(ui, name, rect, (ControlOptions){options->tip, CURSOR_TEXT});
    const Rect view = {rect.x + PADDING, rect.y + TOP_PADDING, rect.w - PADDING - BAR_WIDTH,
                       rect.h - 2 * TOP_PADDING};
    const bool has_key =
        ui->event.kind == EVENT_KEY_DOWN || ui->event.kind == EVENT_TEXT || ui->event.kind == EVENT_PASTE;
    FieldResult result = {.text = text, .box = rect};
    Page page;
    page.options = options;
    page.inside = (Rect){view.x, view.y - round(*scroll), view.w, view.h};
    if (!typing_has_left(ui, touch, &result) && (touch.focused || touch.pressed))
        edit(ui, touch, options, &page, &result);
    result.is_editing = ui->field.id == touch.id;
    *scroll = result.finished ? 0 : *scroll;
    wrap(ui, result.text, &page);
    const int caret_line = line_holding(&page, ui->field.editor.caret);
    if (result.is_editing && (has_key || touch.held))
        scroll_to_show(view.h, caret_line * page.line_height, (caret_line + 1) * page.line_height, scroll);

    typing_draw_box(ui, touch, rect, result.is_editing, ui->theme->raised);
    ui_scroll(ui, ui_format(ui, "%s-scroll", name), view, page.count * page.line_height, scroll);
    page.inside.y = view.y - round(*scroll);
    if (!*result.text)
        paragraph(ui, view, style_note(ui, ALIGN_LEFT), options->placeholder);
    const DrawState before = draw_clip(&ui->draw, rect_inset(view, -2, 0));
    draw_lines(ui, &page, view, result.is_editing);
    ui->draw.state = before;
    return result;
}
