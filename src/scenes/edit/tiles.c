// The stages of a curve and its variations: tasks that find some texts, and then make their tiles.
#include "curve/notation.h"
#include "paste/translate.h"
#include "scenes/edit/edit.h"

_Static_assert((int)VARY_COUNT <= (int)MOST_STAGES, "the variations fit in CurveTiles");

bool curve_tile_step(CurveTile *tile, const CurveContext *context) {
    if (tile->curve)
        return outline_trace_step(&tile->outline, tile->curve, 0, (Rect){0}, &tile->tracer);
    tile->curve = *tile->text ? paste_compile(tile->text, context, NULL) : NULL;
    return !tile->curve;
}

static void use_proxy(CurveTile *tile) {
    Curve *proxy = tile->curve ? curve_proxy(tile->curve, &tile->outline) : NULL;
    if (!proxy)
        return;
    curve_free(tile->curve);
    tile->curve = proxy;
}

void curve_tile_free(CurveTile *tile) {
    tracer_free(tile->tracer);
    curve_free(tile->curve);
    outline_free(&tile->outline);
    *tile = (CurveTile){0};
}

void curve_tiles_free(CurveTiles *tiles) {
    for (size_t i = 0; i < tiles->count; i++)
        curve_tile_free(&tiles->items[i]);
    arena_free(&tiles->arena);
    *tiles = (CurveTiles){0};
}

typedef struct {
    const Stage *stage;
    const Inspection *inspection;
    CurveTiles *tiles;
} TilingOwner;

typedef struct {
    Arena arena;
    CurveContext context;
    const char *text;
    Curve *curve;
    Feel feel;
    bool is_paced, has_texts;
    size_t made;
    CurveTiles tiles;
} Tiling;

static void prepare(void *data, const void *memory) {
    const TilingOwner *owner = memory;
    const CardCurve *card = stage_card(owner->stage, owner->inspection->letter);
    const CurveContext context = cards_context(owner->stage->cards, owner->inspection->letter);
    Tiling *tiling = data;
    tiling->context = context_copy(&context, &tiling->arena);
    tiling->text = tiling->context.letters[owner->inspection->letter - 'A'];
    tiling->curve = curve_copy(card->curve);
    tiling->feel = owner->inspection->feel;
    tiling->is_paced = owner->stage->pacer != NULL;
}

// Returns whether all are made.
static bool make_next(Tiling *tiling) {
    if (tiling->made == tiling->tiles.count)
        return true;
    CurveTile *tile = &tiling->tiles.items[tiling->made];
    if (!curve_tile_step(tile, &tiling->context))
        return false;
    tiling->made++;
    if (tiling->is_paced)
        use_proxy(tile);
    return false;
}

static void add_text(CurveTiles *tiles, const char *text, const char *label) {
    tiles->items[tiles->count++] =
        (CurveTile){arena_format(&tiles->arena, "%s", text), arena_format(&tiles->arena, "%s", label)};
}

static void leave_out_broken(CurveTiles *tiles) {
    size_t kept = 0;
    for (size_t i = 0; i < tiles->count; i++)
        if (tiles->items[i].curve)
            tiles->items[kept++] = tiles->items[i];
    tiles->count = kept;
}

static bool make_stages(void *data) {
    Tiling *tiling = data;
    if (tiling->has_texts) {
        const bool is_done = make_next(tiling);
        if (is_done)
            leave_out_broken(&tiling->tiles);
        return is_done;
    }
    const Shape shape = shape_read(&tiling->arena, tiling->text);
    BuildStage stages[MOST_STAGES];
    const size_t count = stages_of(&tiling->arena, &shape, stages);
    for (size_t i = 0; i < count; i++)
        add_text(&tiling->tiles, stages[i].text, stages[i].label);
    Text formula = {0};
    curve_notation(tiling->curve, &formula);
    tiling->tiles.formula = arena_format(&tiling->tiles.arena, "y = %s", formula.bytes);
    text_free(&formula);
    tiling->has_texts = true;
    return false;
}

static bool make_variations(void *data) {
    Tiling *tiling = data;
    if (tiling->has_texts)
        return make_next(tiling);
    const Shape shape = shape_read(&tiling->arena, tiling->text);
    Text texts[VARY_COUNT] = {0};
    variations_of(&shape, tiling->curve, &tiling->feel, texts);
    for (int i = 0; i < VARY_COUNT; i++) {
        add_text(&tiling->tiles, text_of(&texts[i]), VARIATION_LABELS[i]);
        text_free(&texts[i]);
    }
    tiling->has_texts = true;
    return false;
}

static void deliver(void *data, void *owner) {
    CurveTiles *made = &((Tiling *)data)->tiles, *shown = ((TilingOwner *)owner)->tiles;
    const CurveTiles before = *shown;
    *shown = *made;
    *made = before;
}

static void release(void *data) {
    Tiling *tiling = data;
    curve_tiles_free(&tiling->tiles);
    curve_free(tiling->curve);
    arena_free(&tiling->arena);
}

bool inspection_stages(const Stage *stage, Inspection *inspection) {
    static const TaskKind kind = {sizeof(Tiling), prepare, make_stages, deliver, release};
    return task_follow(&inspection->staging, stage->pacer, &kind, inspection->made_from,
                       &(TilingOwner){stage, inspection, &inspection->stages});
}

void inspection_variations(const Stage *stage, Inspection *inspection) {
    static const TaskKind kind = {sizeof(Tiling), prepare, make_variations, deliver, release};
    // Fitting them is too slow for every move of a drag.
    if (!stage->ui->active && !stage->is_mixing && inspection->has_feel)
        inspection->has_variations =
            task_follow(&inspection->varying, stage->pacer, &kind, inspection->made_from,
                        &(TilingOwner){stage, inspection, &inspection->variations});
}
