// aligned, gathered, cases and matrices, with the measures of LaTeX's amsmath.
#include "body/tex/box.h"

// In ems: from baseline to baseline, the share of that above the baseline, and what displayed lines add.
#define LINE 1.2
#define SHARE_ABOVE 0.7
#define JOT 0.3
// What is added when tall lines would otherwise come nearer than a jot.
#define LINE_SKIP 0.1
#define COLUMN_GAP 1.0
#define CASES_STRETCH 1.2

typedef struct {
    Box *cells; // in the order that they are written
    double *widths;
    size_t column_count;
} Grid;

static bool has_displayed_lines(TexTable table) {
    return table == TABLE_ALIGNED || table == TABLE_GATHERED;
}

static Grid set_cells(Setter setter, const TexNode *node) {
    size_t count = 0;
    for (const TexNode *row = node->first; row; row = row->next)
        for (const TexNode *cell = row->first; cell; cell = cell->next)
            count++;
    Grid grid = {ARENA_NEW(setter.sheet->arena, Box, count), ARENA_NEW(setter.sheet->arena, double, count)};
    Box *box = grid.cells;
    for (const TexNode *row = node->first; row; row = row->next) {
        size_t column = 0;
        for (const TexNode *cell = row->first; cell; cell = cell->next, column++, box++) {
            *box = node->table == TABLE_ALIGNED && column % 2 ? box_of_continuation(setter, cell->first)
                                                              : box_of_list(setter, cell->first);
            grid.widths[column] = fmax(grid.widths[column], box->width);
        }
        grid.column_count = column > grid.column_count ? column : grid.column_count;
    }
    return grid;
}

// The share of a column's spare width that goes before a cell.
static double share_before(TexTable table, size_t column) {
    if (table == TABLE_ALIGNED)
        return column % 2 ? 0 : 1;
    return table == TABLE_CASES ? 0 : 0.5;
}

static Box join_row(Setter setter, TexTable table, const Grid *grid, const Box *cells, size_t count) {
    const double scale = setter_scale(setter),
                 line = scale * LINE * (table == TABLE_CASES ? CASES_STRETCH : 1);
    Box row = {cells[0].first, .height = line * SHARE_ABOVE, .depth = line * (1 - SHARE_ABOVE)};
    double x = 0;
    for (size_t column = 0; column < grid->column_count; column++) {
        x += column > 0 && !(table == TABLE_ALIGNED && column % 2) ? scale * COLUMN_GAP : 0;
        if (column < count)
            box_place(setter, &row, cells[column],
                      x + (grid->widths[column] - cells[column].width) * share_before(table, column), 0);
        x += grid->widths[column];
    }
    row.width = x;
    return row;
}

Box box_of_table(Setter setter, const TexNode *node) {
    const bool is_displayed = has_displayed_lines(node->table);
    const Setter inner = {setter.sheet, setter.style >= STYLE_SCRIPT ? setter.style
                                        : is_displayed               ? STYLE_DISPLAY
                                                                     : STYLE_TEXT};
    const double scale = setter_scale(inner);
    Box whole = box_begin(setter);
    const Grid grid = set_cells(inner, node);
    const Box *cells = grid.cells;
    double baseline = 0, depth_before = 0;
    for (const TexNode *row = node->first; row; row = row->next) {
        size_t count = 0;
        for (const TexNode *cell = row->first; cell; cell = cell->next)
            count++;
        const Box joined = join_row(inner, node->table, &grid, cells, count);
        const double touching = depth_before + joined.height;
        if (row != node->first)
            baseline += touching + scale * (!is_displayed                    ? 0
                                            : touching > scale * LINE + 1e-9 ? JOT + LINE_SKIP
                                                                             : JOT);
        box_place(setter, &whole, joined, 0, -baseline);
        baseline += scale * row->amount;
        depth_before = joined.depth;
        cells += count;
    }
    return box_on_axis(setter, whole);
}
