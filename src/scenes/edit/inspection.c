#include "curve/feel.h"
#include "paste/translate.h"
#include "scenes/edit/edit.h"

#include <string.h>

static void clear_tiles(CurveTile *tiles, size_t count) {
    for (size_t i = 0; i < count; i++) {
        curve_free(tiles[i].curve);
        outline_free(&tiles[i].outline);
        tiles[i] = (CurveTile){0};
    }
}

static void forget(Inspection *inspection) {
    clear_tiles(inspection->stages, MOST_STAGES);
    clear_tiles(inspection->variations, VARY_COUNT);
    inspection->has_stages = inspection->has_variations = false;
    curve_free(inspection->inner);
    inspection->inner = NULL;
    arena_reset(&inspection->arena);
}

void inspection_free(Inspection *inspection) {
    forget(inspection);
    arena_free(&inspection->arena);
    for (int i = 0; i < SERIES_ORDER; i++)
        outline_free(&inspection->derivatives[i]);
}

static void trace_derivative(Inspection *inspection, const Curve *curve, int order) {
    ValueScale *scale = &inspection->derivative_scales[order - 1];
    curve_value_range(curve, order, &scale->low, &scale->high);
    const double margin = scale->high - scale->low > 1e-9 ? 0.08 * (scale->high - scale->low) : 1;
    *scale = (ValueScale){scale->low - margin, scale->high + margin};
    outline_trace_window(
        &inspection->derivatives[order - 1], curve, order,
        (Rect){curve->start, scale->low, curve->end - curve->start, scale->high - scale->low});
}

static void reset_selection(EditView *view) {
    memset(view->slider_ranges, 0, sizeof view->slider_ranges);
    memset(view->canvas.selected, 0, sizeof view->canvas.selected);
    view->canvas.chosen = 0;
}

int edit_derivative_count(const Stage *stage) {
    return stage->settings[EDIT_ACCELERATION] == 0 ? 1 : stage->settings[EDIT_JERK] == 0 ? 2 : 3;
}

void inspection_refresh(const Stage *stage, EditView *view) {
    Inspection *inspection = &view->inspection;
    const char letter = stage->slide->focus;
    const int derivatives = edit_derivative_count(stage);
    const uint64_t inputs = hash_mix(stage->cards->revision, (uint64_t)letter << 2 | (uint64_t)derivatives);
    if (inputs == inspection->made_from)
        return;
    const CardCurve *card = stage_card(stage, letter);
    const ShapeKind kind = inspection->shape.kind;
    const size_t figure_count = inspection->figures.count;
    forget(inspection);
    inspection->made_from = inputs;
    inspection->shape = shape_read(&inspection->arena, card->good.bytes);
    inspection->figures = figures_read(&inspection->arena, &inspection->shape);
    view->canvas.is_placed &= letter == inspection->letter;
    if (letter != inspection->letter || kind != inspection->shape.kind ||
        inspection->shape.key_count != view->canvas.key_count)
        reset_selection(view);
    if (figure_count != inspection->figures.count)
        memset(view->slider_ranges, 0, sizeof view->slider_ranges);
    view->canvas.key_count = inspection->shape.key_count;
    inspection->letter = letter;

    const Syntax *call = inspection->shape.call;
    if (inspection->shape.kind != SHAPE_NONE && !shape_is_whole(&inspection->shape))
        inspection->inner = paste_compile(
            arena_copy_text(&inspection->arena, call->text + call->span.offset, call->span.length), NULL,
            NULL);
    inspection->feel = feel_of(card->curve, stage->gallery);
    for (int order = 1; order <= derivatives; order++)
        trace_derivative(inspection, card->curve, order);
}

static CurveTile tile_of(const Stage *stage, const char *text, const char *label) {
    const CurveContext context = cards_context(stage->cards, stage->slide->focus);
    CurveTile item = {text, label, paste_compile(text, &context, NULL)};
    if (item.curve)
        outline_trace(&item.outline, item.curve);
    return item;
}

void inspection_stages(const Stage *stage, Inspection *inspection) {
    if (inspection->has_stages)
        return;
    BuildStage stages[MOST_STAGES];
    const size_t count = stages_of(&inspection->arena, &inspection->shape, stages);
    inspection->stage_count = 0;
    for (size_t i = 0; i < count; i++) {
        inspection->stages[inspection->stage_count] = tile_of(stage, stages[i].text, stages[i].label);
        inspection->stage_count += inspection->stages[inspection->stage_count].curve != NULL;
    }
    Text formula = {0};
    curve_notation(stage_card(stage, inspection->letter)->curve, &formula);
    inspection->formula = arena_format(&inspection->arena, "y = %s", formula.bytes);
    text_free(&formula);
    inspection->has_stages = true;
}

void inspection_variations(const Stage *stage, Inspection *inspection) {
    if (inspection->has_variations)
        return;
    Text texts[VARY_COUNT] = {{0}};
    variations_of(&inspection->shape, stage_card(stage, inspection->letter)->curve, texts);
    for (int i = 0; i < VARY_COUNT; i++) {
        if (texts[i].length)
            inspection->variations[i] =
                tile_of(stage, arena_copy_text(&inspection->arena, texts[i].bytes, texts[i].length),
                        VARIATION_LABELS[i]);
        text_free(&texts[i]);
    }
    inspection->has_variations = true;
}

// A card whose text does not compile is being edited, so it is not overwritten.
bool edit_set_text(const Stage *stage, const char *text, bool is_quiet) {
    const char letter = stage->slide->focus;
    const CardCurve *card = stage_card(stage, letter);
    const CurveContext context = cards_context(stage->cards, letter);
    Error error = {.message = "mend the text first, or undo: this would write over it"};
    if (!card->is_broken && strcmp(text, card->good.bytes) == 0)
        return true;
    Curve *curve = card->is_broken ? NULL : curve_compile(text, &context, &error);
    const bool compiles = curve != NULL;
    // A spring is stretched to its duration, so a stiffer one would look the same unless that shrank with it.
    const double stretch = compiles && card->curve && card->curve->natural_duration > 0
                               ? curve->natural_duration / card->curve->natural_duration
                               : 0;
    if (stretch > 0 && fabs(stretch - 1) > 1e-4)
        stage->slide->cards[slide_find(stage->slide, letter)].duration =
            duration_within_limits(round(1000 * stretch * slide_duration_of(stage->slide, letter)) / 1000);
    curve_free(curve);
    if (compiles)
        slide_set_text(stage->slide, letter, text);
    else if (!is_quiet || card->is_broken)
        stage_notify(stage, "%s", error.message);
    return compiles;
}
