#include "body/layout/layout.h"

#include "base/utf8.h"

// In ems of the body's text.
#define CODE_SIZE 0.94
#define LINE_HEIGHT 1.6
#define BASELINE 1.14
#define PADDING_ACROSS 0.9
#define PADDING_DOWN 0.7
// Of the rest of a line that is too long.
#define WRAP_INDENT 1.5

typedef struct {
    const Sheet *sheet;
    double right; // where lines must end
    Vec2 pen;     // y is the top of the line
    int line;
    bool has_wrapped;
} Printer;

// A token that no line can hold is printed a character at a time.
static void print_token(Printer *printer, const Run *run, const char *text, size_t length) {
    Mark mark = mark_of_run(printer->sheet, run, text, length, DIRECTION_LEFT_TO_RIGHT, CODE_SIZE);
    const double wrapped = PADDING_ACROSS + WRAP_INDENT;
    const bool is_space = text[0] == ' ',
               overruns = !is_space && printer->pen.x + mark.box.w > printer->right;
    printer->has_wrapped |= overruns;
    if (overruns && !run->number && wrapped + mark.box.w > printer->right &&
        utf8_next_cluster(text, 0) < length) {
        for (size_t start = 0, end = 0; start < length; start = end) {
            end = utf8_next_cluster(text, start);
            print_token(printer, run, text + start, (end < length ? end : length) - start);
        }
        return;
    }
    if (overruns && printer->pen.x > wrapped)
        printer->pen = (Vec2){wrapped, printer->pen.y + LINE_HEIGHT};
    mark.box.x = printer->pen.x;
    mark.box.y = printer->pen.y + BASELINE;
    mark.code_line = printer->line + 1;
    printer->pen.x += mark.box.w;
    if (!is_space)
        ARRAY_PUSH(*printer->sheet->marks, mark);
}

PlacedBlock code_layout(const Sheet *sheet, const Block *block, Measures measures) {
    Marks *marks = sheet->marks;
    const size_t panel = marks->count;
    ARRAY_PUSH(*marks, (Mark){MARK_PANEL, .identity = hash_mix(MARK_PANEL, BLOCK_CODE)});
    double *tops = ARENA_NEW(sheet->arena, double, (size_t)block->line_count + 1);
    Printer printer = {sheet, measures.width - PADDING_ACROSS, {PADDING_ACROSS, PADDING_DOWN}};
    tops[0] = PADDING_DOWN;
    for (const Run *run = block->runs; run; run = run->next) {
        if (run->kind == RUN_BREAK) {
            printer.pen = (Vec2){PADDING_ACROSS, printer.pen.y + LINE_HEIGHT};
            tops[++printer.line] = printer.pen.y;
        } else {
            print_token(&printer, run, run->text, strlen(run->text));
        }
    }
    const Rect box = {0, 0, measures.width, printer.pen.y + PADDING_DOWN};
    marks->items[panel].box = box;
    return (PlacedBlock){.height = box.h,
                         .first_baseline = PADDING_DOWN + BASELINE,
                         .is_squeezed = printer.has_wrapped,
                         .panel = box,
                         .line_tops = tops};
}
