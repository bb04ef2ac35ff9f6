#include "body/marks.h"

// Larger than any least size that a Ui sets for its text.
enum { MEASURING_SIZE = 100 };

double sheet_width(const Sheet *sheet, Font font, Direction direction, const char *text, size_t length) {
    const TextStyle style = {font, MEASURING_SIZE, .direction = direction};
    return label_span_width(sheet->ui, style, text, length) / MEASURING_SIZE;
}

void marks_move(Marks *marks, size_t first, size_t end, Vec2 offset) {
    for (size_t i = first; i < end; i++) {
        marks->items[i].box.x += offset.x;
        marks->items[i].box.y += offset.y;
    }
}

void marks_scale(Marks *marks, size_t first, size_t end, double factor) {
    for (size_t i = first; i < end; i++) {
        Mark *mark = &marks->items[i];
        mark->box =
            (Rect){mark->box.x * factor, mark->box.y * factor, mark->box.w * factor, mark->box.h * factor};
        mark->snaps *= factor;
    }
}

Rect mark_bounds(const Mark *mark) {
    const Rect box = mark->box;
    if (mark->kind != MARK_TEXT)
        return box;
    return mark->font == FONT_MATHS ? (Rect){box.x, box.y - 0.78 * box.h, box.w, 1.06 * box.h}
                                    : (Rect){box.x, box.y - 0.95 * box.h, box.w, 1.22 * box.h};
}
