#include "render/mesh.h"

#include <string.h>

enum { MOST_CELLS_ACROSS = 256 };

// For each square of the window, the last batch that draws in it.
typedef struct {
    uint16_t *last;
    int columns, rows;
    double cells_per_pixel;
} Grid;

typedef struct {
    int left, top, right, bottom; // inclusive
} Cells;

static Rect bounds_of(const Mesh *mesh, const TriangleRun *run) {
    float left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    for (size_t i = run->first_vertex; i < run->vertex_end; i++) {
        const float x = mesh->vertices.items[i].position[0], y = mesh->vertices.items[i].position[1];
        left = left < x ? left : x;
        top = top < y ? top : y;
        right = right > x ? right : x;
        bottom = bottom > y ? bottom : y;
    }
    return (Rect){left, top, right - left, bottom - top};
}

// Those with a pixel centre in `bounds`, or nearly.
static Cells cells_under(const Grid *grid, Rect bounds) {
    const double scale = grid->cells_per_pixel;
    return (Cells){(int)clamp((bounds.x + 0.25) * scale, 0, grid->columns - 1),
                   (int)clamp((bounds.y + 0.25) * scale, 0, grid->rows - 1),
                   (int)clamp((rect_right(bounds) - 0.25) * scale, 0, grid->columns - 1),
                   (int)clamp((rect_bottom(bounds) - 0.25) * scale, 0, grid->rows - 1)};
}

static size_t last_batch_in(const Grid *grid, Cells cells) {
    uint16_t last = 0;
    for (ptrdiff_t row = cells.top; row <= cells.bottom; row++)
        for (const uint16_t *cell = grid->last + row * grid->columns + cells.left,
                            *end = cell + cells.right - cells.left;
             cell <= end; cell++)
            last = *cell > last ? *cell : last;
    return last;
}

static void mark(const Grid *grid, Cells cells, size_t batch) {
    for (ptrdiff_t row = cells.top; row <= cells.bottom; row++)
        for (ptrdiff_t column = cells.left; column <= cells.right; column++)
            grid->last[row * grid->columns + column] = (uint16_t)batch;
}

static bool holds(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

// A clip that cuts nothing off need not be the same clip.
static bool can_join(const Batch *batch, const Batch *run, Rect bounds) {
    return batch->paint == run->paint && !run->textured &&
           ((holds(batch->clip, run->clip) && holds(run->clip, batch->clip)) ||
            (holds(run->clip, bounds) && holds(batch->clip, bounds)));
}

// A run that is all outside its clip is emptied.
static size_t place(Mesh *mesh, const Grid *grid, TriangleRun *run, Rect window) {
    const Rect bounds = bounds_of(mesh, run), seen = rect_intersect(bounds, run->batch.clip);
    if (seen.w <= 0 || seen.h <= 0) {
        run->batch.count = 0;
        return 0;
    }
    const Cells cells = cells_under(grid, seen);
    // Past what a cell can count, the order is strict.
    size_t batch = mesh->batches.count > UINT16_MAX ? mesh->batches.count - 1 : last_batch_in(grid, cells);
    while (batch < mesh->batches.count && !can_join(&mesh->batches.items[batch], &run->batch, bounds))
        batch++;
    if (batch == mesh->batches.count)
        ARRAY_PUSH(mesh->batches,
                   (Batch){run->batch.paint, holds(run->batch.clip, bounds) ? window : run->batch.clip,
                           .textured = run->batch.textured});
    mesh->batches.items[batch].count += run->batch.count;
    mesh->batches.items[batch].area += bounds.w * bounds.h;
    mark(grid, cells, batch);
    return batch;
}

void mesh_batch(Mesh *mesh, int width, int height) {
    const int cell = (width > height ? width : height) / MOST_CELLS_ACROSS + 1;
    Grid grid = {.columns = width / cell + 1, .rows = height / cell + 1, .cells_per_pixel = 1.0 / cell};
    const size_t cell_count = (size_t)grid.columns * (size_t)grid.rows;
    grid.last = mesh->cells.items =
        memory_reserve(mesh->cells.items, &mesh->cells.capacity, cell_count, sizeof *grid.last);
    memset(grid.last, 0, cell_count * sizeof *grid.last);
    mesh->batches.count = 0;
    // The panels that lie under everything else.
    ARRAY_PUSH(mesh->batches, (Batch){PAINT_SOLID, {0, 0, width, height}});
    for (size_t i = 0; i < mesh->runs.count; i++)
        mesh->runs.items[i].joins = place(mesh, &grid, &mesh->runs.items[i], (Rect){0, 0, width, height});

    mesh->indices.count = 0;
    for (size_t i = 0; i < mesh->batches.count; i++) {
        Batch *batch = &mesh->batches.items[i];
        batch->first = mesh->indices.count;
        mesh->indices.count += batch->count;
        batch->count = 0;
    }
    mesh->indices.items =
        memory_reserve(mesh->indices.items, &mesh->indices.capacity, mesh->indices.count, sizeof(uint32_t));
    for (size_t i = 0; i < mesh->runs.count; i++) {
        const TriangleRun *run = &mesh->runs.items[i];
        Batch *batch = &mesh->batches.items[run->joins];
        memcpy(mesh->indices.items + batch->first + batch->count, mesh->unsorted.items + run->batch.first,
               run->batch.count * sizeof(uint32_t));
        batch->count += run->batch.count;
    }
}
