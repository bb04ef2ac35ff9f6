#include "curve/notation.h"
#include "paste/translate.h"
#include "scenes/edit/edit.h"

#include <string.h>

static void clear_sketches(Sketch *sketches, size_t count) {
    for (size_t i = 0; i < count; i++) {
        curve_free(sketches[i].curve);
        outline_free(&sketches[i].outline);
        sketches[i] = (Sketch){0};
    }
}

static void forget(Study *study) {
    clear_sketches(study->stages, MOST_STAGES);
    clear_sketches(study->variations, VARY_COUNT);
    study->has_stages = study->has_variations = false;
    curve_free(study->inner);
    study->inner = NULL;
    arena_reset(&study->arena);
}

void study_free(Study *study) {
    forget(study);
    arena_free(&study->arena);
    for (int i = 0; i < SERIES_ORDER; i++)
        outline_free(&study->derivatives[i]);
}

static void trace_derivative(Study *study, const Curve *curve, int order) {
    ValueScale *scale = &study->derivative_scales[order - 1];
    curve_value_range(curve, order, &scale->low, &scale->high);
    const double margin = scale->high - scale->low > 1e-9 ? 0.08 * (scale->high - scale->low) : 1;
    *scale = (ValueScale){scale->low - margin, scale->high + margin};
    outline_trace_window(
        &study->derivatives[order - 1], curve, order,
        (Rect){curve->start, scale->low, curve->end - curve->start, scale->high - scale->low});
}

static void start_afresh(EditView *view) {
    memset(view->reaches, 0, sizeof view->reaches);
    memset(view->canvas.selected, 0, sizeof view->canvas.selected);
    view->canvas.chosen = 0;
}

int edit_derivative_count(const Stage *stage) {
    return stage->settings[EDIT_ACCELERATION] == 0 ? 1 : stage->settings[EDIT_JERK] == 0 ? 2 : 3;
}

void study_refresh(const Stage *stage, EditView *view) {
    Study *study = &view->study;
    const char letter = stage->slide->focus;
    const int derivatives = edit_derivative_count(stage);
    const uint64_t inputs = hash_mix(stage->cards->revision, (uint64_t)letter << 2 | (uint64_t)derivatives);
    if (inputs == study->made_from)
        return;
    const CardCurve *card = stage_card(stage, letter);
    const ShapeKind kind = study->shape.kind;
    const size_t figure_count = study->figures.count;
    forget(study);
    study->made_from = inputs;
    study->shape = shape_read(&study->arena, card->good.bytes);
    study->figures = figures_read(&study->arena, &study->shape);
    view->canvas.is_placed &= letter == study->letter;
    if (letter != study->letter || kind != study->shape.kind ||
        study->shape.key_count != view->canvas.key_count)
        start_afresh(view);
    if (figure_count != study->figures.count)
        memset(view->reaches, 0, sizeof view->reaches);
    view->canvas.key_count = study->shape.key_count;
    study->letter = letter;

    const Syntax *call = study->shape.call;
    if (study->shape.kind != SHAPE_NONE && !shape_is_whole(&study->shape))
        study->inner = paste_compile(
            arena_copy_text(&study->arena, call->text + call->span.offset, call->span.length), NULL, NULL);
    study->feel = feel_of(card->curve, stage->gallery);
    for (int order = 1; order <= derivatives; order++)
        trace_derivative(study, card->curve, order);
}

static Sketch sketch_of(const Stage *stage, const char *text, const char *label) {
    const CurveContext context = cards_context(stage->cards, stage->slide->focus);
    Sketch sketch = {text, label, paste_compile(text, &context, NULL)};
    if (sketch.curve)
        outline_trace(&sketch.outline, sketch.curve);
    return sketch;
}

void study_stages(const Stage *stage, Study *study) {
    if (study->has_stages)
        return;
    BuildStage stages[MOST_STAGES];
    const size_t count = stages_of(&study->arena, &study->shape, stages);
    study->stage_count = 0;
    for (size_t i = 0; i < count; i++) {
        study->stages[study->stage_count] = sketch_of(stage, stages[i].text, stages[i].label);
        study->stage_count += study->stages[study->stage_count].curve != NULL;
    }
    Text formula = {0};
    curve_notation(stage_card(stage, study->letter)->curve, &formula);
    study->formula = arena_format(&study->arena, "y = %s", formula.bytes);
    text_free(&formula);
    study->has_stages = true;
}

void study_variations(const Stage *stage, Study *study) {
    if (study->has_variations)
        return;
    Text texts[VARY_COUNT] = {{0}};
    variations_of(&study->shape, stage_card(stage, study->letter)->curve, texts);
    for (int i = 0; i < VARY_COUNT; i++) {
        if (texts[i].length)
            study->variations[i] = sketch_of(
                stage, arena_copy_text(&study->arena, texts[i].bytes, texts[i].length), VARIATION_LABELS[i]);
        text_free(&texts[i]);
    }
    study->has_variations = true;
}

// A text that is being mended is the user's, and is not written over.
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
