#include "fit/feel.h"
#include "paste/translate.h"
#include "scenes/edit/edit.h"

#include <string.h>

static void forget(Inspection *inspection) {
    inspection->has_feel = inspection->has_variations = inspection->has_stand_in = false;
    curve_free(inspection->inner);
    inspection->inner = NULL;
    arena_reset(&inspection->arena);
}

// Another card's pictures are of no use while its own are made.
static void forget_pictures(Inspection *inspection) {
    for (int i = 0; i < SERIES_ORDER; i++)
        tracing_free(&inspection->derivatives[i]);
    task_stop(&inspection->staging);
    curve_tiles_free(&inspection->stages);
}

void inspection_free(Inspection *inspection) {
    forget(inspection);
    forget_pictures(inspection);
    arena_free(&inspection->arena);
    task_stop(&inspection->feeling);
    task_stop(&inspection->standing_in);
    task_stop(&inspection->varying);
    curve_tiles_free(&inspection->variations);
}

void inspection_derivative(const Stage *stage, Inspection *inspection, int order) {
    tracing_follow(&inspection->derivatives[order - 1], stage->pacer, inspection->made_from,
                   (TraceRequest){stage_card(stage, inspection->letter)->curve, order});
}

double inspection_at_playhead(const Stage *stage, Inspection *inspection, char letter, int order) {
    const Curve *curve = stage_card(stage, letter)->curve;
    const double t = curve_time_at_share(curve, playhead_share(stage->playhead));
    const uint64_t inputs = hash_double(hash_mix(stage->cards->revision, (uint64_t)letter), t) | 1;
    if (inspection->at_playhead[order].made_from != inputs)
        inspection->at_playhead[order].value = curve_derivative(curve, t, order);
    inspection->at_playhead[order].made_from = inputs;
    return inspection->at_playhead[order].value;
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

static void read_card(const Stage *stage, EditView *view, uint64_t inputs) {
    Inspection *inspection = &view->inspection;
    const char letter = stage->slide->focus;
    const CardCurve *card = stage_card(stage, letter);
    const bool is_another_card = letter != inspection->letter;
    const ShapeKind kind = inspection->written.kind;
    const size_t figure_count = inspection->figures.count;
    forget(inspection);
    if (is_another_card)
        forget_pictures(inspection);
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
}

typedef struct {
    const Stage *stage;
    EditView *view;
} StudyOwner;

// For the feel, and then for the stand-in.
typedef struct {
    Curve *curve;
    Gallery gallery;
    Feel feel;
    Text stand_in;
    double stand_in_error;
} Study;

static void prepare_study(void *data, const void *memory) {
    const StudyOwner *owner = memory;
    const Inspection *inspection = &owner->view->inspection;
    Study *study = data;
    study->curve = curve_copy(stage_card(owner->stage, inspection->letter)->curve);
    study->feel = inspection->feel;
    if (!inspection->has_feel)
        study->gallery = gallery_copy(owner->stage->gallery, NULL);
}

static void release_study(void *data) {
    Study *study = data;
    curve_free(study->curve);
    gallery_close(&study->gallery);
    text_free(&study->stand_in);
}

static bool find_feel(void *data) {
    Study *study = data;
    study->feel = feel_of(study->curve, &study->gallery);
    return true;
}

static void deliver_feel(void *data, void *owner) {
    ((StudyOwner *)owner)->view->inspection.feel = ((Study *)data)->feel;
}

// A slow card's handles may be a frame behind its text, as long as nothing can work them.
static bool can_wait(const Stage *stage) {
    return card_is_slow(stage_card(stage, stage->slide->focus)) && stage->ui->event.kind == EVENT_NONE &&
           !stage->ui->active;
}

bool inspection_refresh(const Stage *stage, EditView *view) {
    static const TaskKind kind = {sizeof(Study), prepare_study, find_feel, deliver_feel, release_study};
    Inspection *inspection = &view->inspection;
    const uint64_t inputs = hash_mix(stage->cards->revision, (uint64_t)stage->slide->focus);
    if (inputs != inspection->made_from) {
        if (can_wait(stage) && !pacer_lets_begin(stage->pacer)) {
            inspection->has_feel = false;
            return inspection->letter == stage->slide->focus;
        }
        const double began = pacer_now(stage->pacer);
        read_card(stage, view, inputs);
        pacer_count(stage->pacer, began);
        // Its handles went with the arena, even if these same inputs come back.
        inspection->standing_in.is_made = inspection->feeling.is_made = false;
    }
    inspection->has_feel =
        task_follow(&inspection->feeling, stage->pacer, &kind, inputs, &(StudyOwner){stage, view});
    return true;
}

static bool find_stand_in(void *data) {
    Study *study = data;
    study->stand_in_error = curve_stand_in(study->curve, &study->feel, &study->stand_in);
    return true;
}

static void deliver_stand_in(void *data, void *owner) {
    const Study *study = data;
    EditView *view = ((StudyOwner *)owner)->view;
    view->inspection.stand_in_error = study->stand_in_error;
    view->inspection.has_stand_in = true;
    take_handles(view, shape_read(&view->inspection.arena, study->stand_in.bytes), false);
}

void inspection_stand_in(const Stage *stage, EditView *view) {
    static const TaskKind kind = {sizeof(Study), prepare_study, find_stand_in, deliver_stand_in,
                                  release_study};
    Inspection *inspection = &view->inspection;
    if (inspection->written.kind == SHAPE_NONE && inspection->has_feel && !stage->ui->active &&
        !stage->is_mixing)
        task_follow(&inspection->standing_in, stage->pacer, &kind, inspection->made_from,
                    &(StudyOwner){stage, view});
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
