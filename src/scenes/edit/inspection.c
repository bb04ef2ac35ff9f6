#include "curve/feel.h"
#include "paste/translate.h"
#include "scenes/edit/edit.h"

#include <string.h>

CurveTile curve_tile(const Stage *stage, const char *text, const char *label) {
    const CurveContext context = cards_context(stage->cards, stage->slide->focus);
    CurveTile item = {text, label, paste_compile(text, &context, NULL)};
    if (item.curve)
        outline_trace(&item.outline, item.curve);
    return item;
}

void curve_tile_free(CurveTile *tile) {
    curve_free(tile->curve);
    outline_free(&tile->outline);
    *tile = (CurveTile){0};
}

static void forget(Inspection *inspection) {
    for (int i = 0; i < MOST_STAGES; i++)
        curve_tile_free(&inspection->stages[i]);
    inspection->has_stages = inspection->has_variations = inspection->has_stand_in = false;
    memset(inspection->has_derivative, 0, sizeof inspection->has_derivative);
    curve_free(inspection->inner);
    inspection->inner = NULL;
    arena_reset(&inspection->arena);
}

void inspection_free(Inspection *inspection) {
    forget(inspection);
    arena_free(&inspection->arena);
    for (int i = 0; i < SERIES_ORDER; i++)
        outline_free(&inspection->derivatives[i]);
    for (int i = 0; i < VARY_COUNT; i++) {
        curve_tile_free(&inspection->variations[i]);
        text_free(&inspection->variation_texts[i]);
    }
}

void inspection_derivative(const Stage *stage, Inspection *inspection, int order) {
    if (inspection->has_derivative[order - 1])
        return;
    inspection->has_derivative[order - 1] = true;
    const Curve *curve = stage_card(stage, inspection->letter)->curve;
    ValueScale *scale = &inspection->derivative_scales[order - 1];
    curve_value_range(curve, order, &scale->low, &scale->high);
    const double margin = scale->high - scale->low > 1e-9 ? 0.08 * (scale->high - scale->low) : 1;
    *scale = (ValueScale){scale->low - margin, scale->high + margin};
    outline_trace_window(
        &inspection->derivatives[order - 1], curve, order,
        (Rect){curve->start, scale->low, curve->end - curve->start, scale->high - scale->low});
}

static void take_handles(EditView *view, Shape shape, bool is_another_card) {
    Canvas *canvas = &view->canvas;
    if (is_another_card || shape.kind != view->inspection.shape.kind ||
        shape.key_count != canvas->key_count) {
        memset(canvas->selected, 0, sizeof canvas->selected);
        canvas->chosen = 0;
    }
    canvas->key_count = shape.key_count;
    view->inspection.shape = shape;
}

void inspection_refresh(const Stage *stage, EditView *view) {
    Inspection *inspection = &view->inspection;
    const char letter = stage->slide->focus;
    const uint64_t inputs = hash_mix(stage->cards->revision, (uint64_t)letter);
    if (inputs == inspection->made_from)
        return;
    const CardCurve *card = stage_card(stage, letter);
    const bool is_another_card = letter != inspection->letter;
    const ShapeKind kind = inspection->written.kind;
    const size_t figure_count = inspection->figures.count;
    forget(inspection);
    inspection->made_from = inputs;
    inspection->letter = letter;
    inspection->written = shape_read(&inspection->arena, card->good.bytes);
    inspection->figures = figures_read(&inspection->arena, &inspection->written);
    take_handles(view, inspection->written, is_another_card);
    view->canvas.is_placed &= !is_another_card;
    if (is_another_card || kind != inspection->written.kind || figure_count != inspection->figures.count)
        memset(view->slider_ranges, 0, sizeof view->slider_ranges);

    const Syntax *call = inspection->written.call;
    if (inspection->written.kind != SHAPE_NONE && !shape_is_whole(&inspection->written))
        inspection->inner = paste_compile(
            arena_copy_text(&inspection->arena, call->text + call->span.offset, call->span.length), NULL,
            NULL);
    inspection->feel = feel_of(card->curve, stage->gallery);
}

void inspection_stand_in(const Stage *stage, EditView *view) {
    Inspection *inspection = &view->inspection;
    if (inspection->written.kind != SHAPE_NONE || inspection->has_stand_in || stage->ui->active ||
        stage->is_mixing)
        return;
    Text text = {0};
    inspection->stand_in_error =
        curve_stand_in(stage_card(stage, inspection->letter)->curve, &inspection->feel, &text);
    inspection->has_stand_in = true;
    take_handles(view, shape_read(&inspection->arena, text.bytes), false);
    text_free(&text);
}

void inspection_stages(const Stage *stage, Inspection *inspection) {
    if (inspection->has_stages)
        return;
    BuildStage stages[MOST_STAGES];
    const size_t count = stages_of(&inspection->arena, &inspection->written, stages);
    inspection->stage_count = 0;
    for (size_t i = 0; i < count; i++) {
        inspection->stages[inspection->stage_count] = curve_tile(stage, stages[i].text, stages[i].label);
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
    Text *texts = inspection->variation_texts;
    variations_of(&inspection->written, stage_card(stage, inspection->letter)->curve, &inspection->feel,
                  texts);
    for (int i = 0; i < VARY_COUNT; i++) {
        curve_tile_free(&inspection->variations[i]);
        if (texts[i].length)
            inspection->variations[i] = curve_tile(stage, texts[i].bytes, VARIATION_LABELS[i]);
    }
    inspection->has_variations = true;
}

// A spring at its own speed stays so, and a stretched one stays stretched by as much, or a stiffer one would
// look the same. What is made of a spring takes as long as it did.
static void set_text_keeping_pace(const Stage *stage, char letter, const char *text) {
    const Card *card = slide_card(stage->slide, letter);
    const CardDuration before = slide_card_duration(stage->slide, letter);
    const double natural = card->spring_duration;
    slide_set_text(stage->slide, letter, text);
    if (natural > 0 && card->spring_duration == 0)
        slide_set_duration(stage->slide, letter, before.seconds);
    else if (natural > 0 && before.source != DURATION_SPRING && card->spring_duration != natural)
        slide_set_duration(stage->slide, letter,
                           round(1000 * before.seconds * card->spring_duration / natural) / 1000);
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
    curve_free(curve);
    if (compiles)
        set_text_keeping_pace(stage, letter, text);
    else if (!is_quiet || card->is_broken)
        stage_notify(stage, "%s", error.message);
    return compiles;
}
