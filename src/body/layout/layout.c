#include "body/layout/layout.h"

#include <stdlib.h>

// In ems.
#define LIST_INDENT 1.3
#define MARKER_GAP 0.4
#define QUOTE_INDENT 0.9
#define QUOTE_BAR 0.16
#define ITEM_GAP 0.25
#define BLOCK_GAP 0.7
#define FORMULA_GAP 0.85
// A formula takes at least this much room above and below its baseline, in its own ems.
#define FORMULA_HEIGHT 0.7
#define FORMULA_DEPTH 0.2
// Pictures shrink before the words do, down to this height.
#define LEAST_PICTURE_HEIGHT 7.0
// In units: the steps that the text's size takes.
#define SIZE_STEP 0.5

static PlacedBlock paragraph_layout(const Sheet *sheet, const Block *block, Measures measures) {
    const double size = block->level == 1 ? 1.4 : block->level == 2 ? 1.2 : 1;
    const Prose prose = prose_layout(sheet, block->runs, (ProseStyle){measures.width, size});
    return (PlacedBlock){.height = prose.height,
                         .first_baseline = prose.first_baseline,
                         .is_right_to_left = prose.is_right_to_left,
                         .is_squeezed = prose.is_squeezed};
}

static PlacedBlock formula_layout(const Sheet *sheet, const Block *block, Measures measures) {
    Marks *marks = sheet->marks;
    const size_t first = marks->count;
    const TexSize size = tex_typeset(sheet, block->formula, true);
    const double scale = fmin(measures.maths_size, measures.width / size.width),
                 baseline = scale * fmax(size.height, FORMULA_HEIGHT);
    marks_scale(marks, first, marks->count, scale);
    marks_move(marks, first, marks->count,
               (Vec2){measures.is_centred ? (measures.width - scale * size.width) / 2 : 0, baseline});
    return (PlacedBlock){.height = baseline + scale * fmax(size.depth, FORMULA_DEPTH),
                         .first_baseline = baseline,
                         .is_squeezed = scale < INLINE_MATHS_SIZE - 1e-6};
}

// In a picture's place: a panel that names it.
static PlacedBlock marked_box_layout(const Sheet *sheet, const Block *block, Measures measures) {
    enum { PADDING = 1 };
    const bool is_fault = block->is_refused || block->is_missing;
    Run path = {RUN_WORDS, FONT_MONO, INK_DIM, .text = block->path}, gap = {RUN_BREAK, .next = &path};
    const Run heading = {RUN_WORDS, .ink = is_fault ? INK_FAULT : INK_DIM, .next = &gap,
                         .text = block->is_refused ? "Picture not allowed"
                                 : is_fault        ? "Missing picture"
                                                   : "Picture"};
    Marks *marks = sheet->marks;
    const size_t panel = marks->count;
    ARRAY_PUSH(*marks, (Mark){MARK_PANEL, .ink = is_fault ? INK_FAULT : INK_TEXT});
    const double width = fmin(measures.width, 20),
                 left = measures.is_centred ? (measures.width - width) / 2 : 0;
    const Prose prose =
        prose_layout(sheet, &heading, (ProseStyle){fmax(1, width - 2 * PADDING), 1, ALIGN_CENTRE});
    marks_move(marks, panel + 1, marks->count, (Vec2){left + PADDING, PADDING});
    marks->items[panel].box = (Rect){left, 0, width, prose.height + 2 * PADDING};
    return (PlacedBlock){.height = prose.height + 2 * PADDING,
                         .first_baseline = PADDING + prose.first_baseline};
}

static PlacedBlock picture_layout(const Sheet *sheet, const Block *block, Measures measures) {
    const Vec2 pixels = block->pixels;
    if (pixels.x <= 0 || pixels.y <= 0)
        return marked_box_layout(sheet, block, measures);
    const Vec2 size = vec2_scale(
        pixels, fmin(measures.pixel, fmin(measures.width / pixels.x, measures.picture_height / pixels.y)));
    ARRAY_PUSH(*sheet->marks,
               (Mark){MARK_PICTURE,
                      {measures.is_centred ? (measures.width - size.x) / 2 : 0, 0, size.x, size.y},
                      .text = block->path,
                      .identity = text_hash(block->path, strlen(block->path))});
    return (PlacedBlock){.height = size.y, .first_baseline = 1};
}

static PlacedBlock rule_layout(const Sheet *sheet, const Block *block, Measures measures) {
    (void)block;
    ARRAY_PUSH(*sheet->marks, (Mark){MARK_RULE, {0, 0.2, measures.width, 0.06}, .ink = INK_FAINT});
    return (PlacedBlock){.height = 0.46, .first_baseline = 0.5};
}

static double gap_between(const Block *above, const Block *below) {
    if (above->kind == BLOCK_FORMULA && below->kind == BLOCK_FORMULA)
        return FORMULA_GAP;
    if (above->kind > BLOCK_HEADING || below->kind != BLOCK_PARAGRAPH)
        return below->kind == BLOCK_CODE || above->kind == BLOCK_CODE ? FORMULA_GAP : BLOCK_GAP;
    return below->marker || above->kind == BLOCK_HEADING ? ITEM_GAP : BLOCK_GAP;
}

static Mark marker_of(const Sheet *sheet, const Block *block) {
    const Run run = {RUN_WORDS, .ink = INK_DIM};
    return mark_of_run(sheet, &run, block->marker, strlen(block->marker), DIRECTION_LEFT_TO_RIGHT, 1);
}

// Every list is indented alike, by enough for the longest number.
static double list_indent(const Sheet *sheet, const Blocks *blocks) {
    double indent = LIST_INDENT;
    for (size_t i = 0; i < blocks->count; i++)
        if (blocks->items[i].marker)
            indent = fmax(indent, marker_of(sheet, &blocks->items[i]).box.w + MARKER_GAP);
    return indent;
}

// What stands beside a block, on the side that it reads from. `gap` is that of a quote that goes on from
// above.
static void add_margin(const Sheet *sheet, const Block *block, const PlacedBlock *placed, double indent,
                       double width, double gap) {
    const size_t first = sheet->marks->count;
    for (int i = 0; i < block->quote_depth; i++)
        ARRAY_PUSH(*sheet->marks,
                   (Mark){MARK_RULE,
                          {fmin(i * QUOTE_INDENT, indent), -gap, QUOTE_BAR, placed->height + gap},
                          .ink = INK_FAINT});
    if (block->marker) {
        Mark marker = marker_of(sheet, block);
        marker.box.x =
            fmax(0, indent - MARKER_GAP - marker.box.w - (ascii_is_digit(block->marker[0]) ? 0 : 0.15));
        marker.box.y = placed->first_baseline;
        marker.direction = placed->is_right_to_left ? DIRECTION_RIGHT_TO_LEFT : DIRECTION_LEFT_TO_RIGHT;
        ARRAY_PUSH(*sheet->marks, marker);
    }
    for (size_t i = first; placed->is_right_to_left && i < sheet->marks->count; i++)
        sheet->marks->items[i].box.x = width - rect_right(sheet->marks->items[i].box);
}

void layout_blocks(Layout *layout, const Ui *ui, const Contents *contents, Measures measures,
                   bool pads_numbers) {
    static PlacedBlock (*const kinds[BLOCK_KIND_COUNT])(const Sheet *sheet, const Block *block,
                                                        Measures measures) = {
        paragraph_layout, paragraph_layout, formula_layout, code_layout,
        table_layout,     picture_layout,   rule_layout};
    const Blocks *blocks = &contents->blocks;
    arena_reset(&layout->arena);
    layout->marks.count = 0;
    layout->blocks = ARENA_NEW(&layout->arena, PlacedBlock, blocks->count);
    layout->height = 0;
    layout->is_squeezed = false;
    const Sheet sheet = {ui, &layout->arena, &layout->marks, pads_numbers};
    const double each_indent = list_indent(&sheet, blocks);
    for (size_t i = 0; i < blocks->count; i++) {
        const Block *block = &blocks->items[i],
                    *above = block->above == NO_BLOCK ? NULL : &blocks->items[block->above];
        const double indent = fmin(block->list_depth * each_indent + block->quote_depth * QUOTE_INDENT,
                                   measures.width / 2),
                     gap = above ? gap_between(above, block) : 0;
        Measures inner = measures;
        inner.width -= indent;
        const size_t first = layout->marks.count;
        PlacedBlock placed = kinds[block->kind](&sheet, block, inner);
        marks_move(&layout->marks, first, layout->marks.count,
                   (Vec2){placed.is_right_to_left ? 0 : indent, 0});
        add_margin(&sheet, block, &placed, indent, measures.width, above && above->quote_depth > 0 ? gap : 0);
        placed.first = first;
        placed.end = layout->marks.count;
        placed.panel.x += indent;
        placed.top = above ? layout->blocks[block->above].top + layout->blocks[block->above].height + gap : 0;
        layout->blocks[i] = placed;
        layout->height = fmax(layout->height, placed.top + placed.height);
        layout->is_squeezed |= placed.is_squeezed;
    }
}

void layout_free(Layout *layout) {
    arena_free(&layout->arena);
    free(layout->marks.items);
    *layout = (Layout){0};
}

// Fitting

typedef struct {
    const Ui *ui;
    const Contents *contents;
    Vec2 room;
    bool is_centred;
    double widest_formula; // in its own ems
    Layout trial;
} Search;

static double widest_formula(Search *search) {
    const Sheet sheet = {search->ui, &search->trial.arena, &search->trial.marks, true};
    double widest = 0;
    for (size_t i = 0; i < search->contents->blocks.count; i++)
        widest = fmax(widest, tex_typeset(&sheet, search->contents->blocks.items[i].formula, true).width);
    return widest;
}

// Formulas give up their extra size before the words shrink for lack of width.
static Fitting try_size(Search *search, double size, double most_maths_size, double picture_height) {
    const double width = search->room.x / size;
    const Measures measures = {width,
                               clamp(width / search->widest_formula, INLINE_MATHS_SIZE, most_maths_size),
                               picture_height, 1 / size, search->is_centred};
    layout_blocks(&search->trial, search->ui, search->contents, measures, true);
    const double height = search->trial.height * size;
    return (Fitting){{size, height, height <= search->room.y + 1e-6 && !search->trial.is_squeezed}, measures};
}

static Fitting largest_text(Search *search, double largest) {
    Fitting best = try_size(search, largest, DISPLAY_MATHS_SIZE, LEAST_PICTURE_HEIGHT);
    if (best.fit.fits)
        return best;
    for (int low = 0, high = (int)ceil((largest - TEXT_BODY) / SIZE_STEP); low < high;) {
        const int middle = (low + high) / 2;
        const Fitting tried =
            try_size(search, TEXT_BODY + middle * SIZE_STEP, DISPLAY_MATHS_SIZE, LEAST_PICTURE_HEIGHT);
        best = tried.fit.fits ? tried : best;
        low = tried.fit.fits ? middle + 1 : low;
        high = tried.fit.fits ? high : middle;
    }
    return best.fit.fits ? best : try_size(search, TEXT_BODY, INLINE_MATHS_SIZE, LEAST_PICTURE_HEIGHT);
}

static Fitting largest_pictures(Search *search, Fitting best) {
    const double size = best.fit.text_size;
    for (int low = (int)(LEAST_PICTURE_HEIGHT * size) + 1, high = (int)fmin(search->room.y, 4096) + 1;
         low < high;) {
        const int middle = (low + high) / 2;
        const Fitting tried = try_size(search, size, best.measures.maths_size, middle / size);
        best = tried.fit.fits ? tried : best;
        low = tried.fit.fits ? middle + 1 : low;
        high = tried.fit.fits ? high : middle;
    }
    return best;
}

Fitting layout_fit(const Ui *ui, const Contents *contents, const Body *body, Vec2 room) {
    Search search = {ui, contents, {fmax(room.x, TEXT_BODY), fmax(room.y, 0)}, body->is_centred};
    search.widest_formula = widest_formula(&search);
    Fitting best = largest_text(&search, fmax(body->text_size, TEXT_BODY));
    bool has_pictures = false;
    for (size_t i = 0; i < contents->blocks.count; i++)
        has_pictures |= contents->blocks.items[i].pixels.y > 0;
    if (has_pictures && best.fit.fits)
        best = largest_pictures(&search, best);
    layout_free(&search.trial);
    return best;
}
