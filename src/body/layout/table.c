#include "body/layout/layout.h"

// In ems.
#define COLUMN_GAP 1.4
#define LEAST_COLUMN_GAP 0.6
#define PADDING_DOWN 0.24
#define RULE 0.05

typedef struct {
    double widths[MOST_TABLE_COLUMNS];
    double gap, total;
    bool is_right_to_left;
} Columns;

// Each column has room for its widest word, and what is left goes to those that would otherwise wrap.
static Columns share_width(const Sheet *sheet, const Block *block, double width) {
    Columns columns = {0};
    double least[MOST_TABLE_COLUMNS] = {0}, most[MOST_TABLE_COLUMNS] = {0}, least_sum = 0, most_sum = 0;
    for (size_t i = 0; i < block->row_count * block->column_count; i++) {
        const Prose prose = prose_layout(sheet, block->cells[i].runs, (ProseStyle){INFINITY, 1});
        const size_t column = i % block->column_count;
        least[column] = fmax(least[column], prose.widest_word);
        most[column] = fmax(most[column], prose.widest_line);
        columns.is_right_to_left |= i == 0 && prose.is_right_to_left;
    }
    for (size_t column = 0; column < block->column_count; column++) {
        least_sum += least[column];
        most_sum += most[column];
    }
    const double gaps = (double)block->column_count - 1;
    columns.gap = clamp((width - most_sum) / fmax(1, gaps), LEAST_COLUMN_GAP, COLUMN_GAP);
    const double room = fmax(width - gaps * columns.gap, width / 2),
                 share = clamp(inverse_lerp(least_sum, most_sum, room), 0, 1);
    columns.total = gaps * columns.gap;
    for (size_t column = 0; column < block->column_count; column++) {
        columns.widths[column] =
            least_sum > room ? least[column] * room / least_sum : lerp(least[column], most[column], share);
        columns.total += columns.widths[column];
    }
    return columns;
}

// The cells' first lines share a baseline. Returns the row's bottom.
static double set_row(const Sheet *sheet, const Cell *cells, size_t count, const Columns *columns,
                      PlacedBlock *placed) {
    size_t starts[MOST_TABLE_COLUMNS + 1] = {sheet->marks->count};
    Prose proses[MOST_TABLE_COLUMNS];
    double baseline = 0, bottom = 0, x = 0;
    for (size_t i = 0; i < count; i++) {
        proses[i] = prose_layout(sheet, cells[i].runs, (ProseStyle){columns->widths[i], 1, cells[i].align});
        starts[i + 1] = sheet->marks->count;
        baseline = fmax(baseline, placed->height + PADDING_DOWN + proses[i].first_baseline);
        placed->is_squeezed |= proses[i].is_squeezed;
    }
    for (size_t i = 0; i < count; i++) {
        const Vec2 corner = {columns->is_right_to_left ? columns->total - x - columns->widths[i] : x,
                             baseline - proses[i].first_baseline};
        marks_move(sheet->marks, starts[i], starts[i + 1], corner);
        x += columns->widths[i] + columns->gap;
        bottom = fmax(bottom, corner.y + proses[i].height + PADDING_DOWN);
    }
    placed->first_baseline = placed->height == 0 ? baseline : placed->first_baseline;
    return bottom;
}

PlacedBlock table_layout(const Sheet *sheet, const Block *block, Measures measures) {
    const size_t first = sheet->marks->count;
    const Columns columns = share_width(sheet, block, measures.width);
    PlacedBlock placed = {.is_right_to_left = columns.is_right_to_left,
                          .is_squeezed = columns.total > measures.width + 1e-6};
    for (size_t row = 0; row < block->row_count; row++) {
        if (row > 0)
            ARRAY_PUSH(*sheet->marks, (Mark){MARK_RULE,
                                             {0, placed.height, columns.total, RULE},
                                             .ink = row == 1 ? INK_DIM : INK_FAINT,
                                             .identity = hash_mix(BLOCK_TABLE, row)});
        placed.height =
            set_row(sheet, &block->cells[row * block->column_count], block->column_count, &columns, &placed);
    }
    const double share = measures.is_centred ? 0.5 : columns.is_right_to_left ? 1 : 0;
    marks_move(sheet->marks, first, sheet->marks->count,
               (Vec2){fmax(0, measures.width - columns.total) * share, 0});
    return placed;
}
