// Bézier, Spring and Keys: which of them the curve is, and turning it into another.
#include "base/number.h"
#include "scenes/edit/edit.h"

#include <string.h>

static const char *const FORMS[] = {"Bézier", "Spring", "Keys", NULL};

const char *edit_error_text(Ui *ui, double error) {
    return ui_format(ui, "%s%%", number_significant(100 * error_rounded_up(fmax(error, 1e-4)), 2).text);
}

const Conversion *edit_conversion(const Stage *stage, const EditView *view) {
    const Conversion *last = &view->conversion;
    const char letter = stage->slide->focus;
    return last->letter == letter && last->original.curve &&
                   strcmp(text_of(&last->result), text_of(&stage_card(stage, letter)->good)) == 0
               ? last
               : NULL;
}

static int form_written(const Shape *shape) {
    return !shape_is_whole(shape)        ? -1
           : shape->kind == SHAPE_BEZIER ? AS_BEZIER
           : shape->kind == SHAPE_SPRING ? AS_SPRING
           : shape->kind == SHAPE_KEYS   ? AS_KEYS
                                         : -1;
}

static int form_shown(const Inspection *inspection) {
    return inspection->has_stand_in && inspection->stand_in_error == 0 ? AS_BEZIER
                                                                       : form_written(&inspection->written);
}

void conversion_free(Conversion *conversion) {
    task_stop(&conversion->task);
    text_free(&conversion->original_text);
    text_free(&conversion->result);
    curve_tile_free(&conversion->original);
}

static void remember_original(const Stage *stage, Conversion *conversion) {
    const char letter = stage->slide->focus;
    curve_tile_free(&conversion->original);
    text_clear(&conversion->result);
    text_set(&conversion->original_text, text_of(&stage_card(stage, letter)->good));
    conversion->letter = letter;
    conversion->duration = slide_card_duration(stage->slide, letter);
}

static void go_back(const Stage *stage, const Conversion *conversion) {
    if (edit_set_text(stage, conversion->original_text.bytes, false))
        slide_set_duration(stage->slide, conversion->letter,
                           conversion->duration.source == DURATION_OWN ? conversion->duration.seconds : 0);
}

typedef struct {
    const Stage *stage;
    Conversion *conversion;
} ConversionOwner;

typedef struct {
    Arena arena;
    CurveContext context;
    CurveTile original;
    CurveForm form;
    double duration;
    bool is_made;
    Text result;
    double miss;
    Error error;
} ConversionWork;

static void prepare(void *data, const void *memory) {
    const ConversionOwner *owner = memory;
    const Conversion *conversion = owner->conversion;
    const CurveContext context = cards_context(owner->stage->cards, conversion->letter);
    ConversionWork *work = data;
    work->context = context_copy(&context, &work->arena);
    work->original.text =
        arena_copy_text(&work->arena, conversion->original_text.bytes, conversion->original_text.length);
    work->form = conversion->wanted_form;
    work->duration = conversion->duration.seconds;
}

static bool convert(void *data) {
    ConversionWork *work = data;
    if (work->original.outline.points.count == 0)
        return curve_tile_step(&work->original, &work->context) && !work->original.curve;
    work->is_made = curve_convert(work->original.curve, work->form, work->duration, &work->result,
                                  &work->miss, &work->error);
    return true;
}

static void deliver(void *data, void *memory) {
    const Stage *stage = ((ConversionOwner *)memory)->stage;
    Conversion *conversion = ((ConversionOwner *)memory)->conversion;
    ConversionWork *work = data;
    if (!work->original.curve)
        return;
    if (!work->is_made) {
        stage_notify(stage, "%s", work->error.message);
    } else if (edit_set_text(stage, work->result.bytes, false)) {
        const bool needs_own = work->form != AS_SPRING && conversion->duration.source != DURATION_SLIDE;
        slide_set_duration(stage->slide, conversion->letter, needs_own ? conversion->duration.seconds : 0);
        text_set(&conversion->result, work->result.bytes);
        conversion->error = work->miss;
        curve_tile_free(&conversion->original);
        conversion->original = (CurveTile){.curve = work->original.curve, .outline = work->original.outline};
        work->original = (CurveTile){0};
    }
}

static void release(void *data) {
    ConversionWork *work = data;
    curve_tile_free(&work->original);
    text_free(&work->result);
    arena_free(&work->arena);
}

// It is given up if the cards or the focus change meanwhile.
static void follow_conversion(const Stage *stage, EditView *view) {
    static const TaskKind kind = {sizeof(ConversionWork), prepare, convert, deliver, release};
    Conversion *conversion = &view->conversion;
    conversion->is_wanted = conversion->is_wanted && conversion->letter == stage->slide->focus &&
                            conversion->wanted_for == stage->cards->revision &&
                            !task_follow(&conversion->task, stage->pacer, &kind, conversion->wanted_form,
                                         &(ConversionOwner){stage, conversion});
    if (!conversion->is_wanted)
        task_stop(&conversion->task);
}

static void ask_for(const Stage *stage, EditView *view, CurveForm form, int form_now) {
    Conversion *conversion = &view->conversion;
    if (!edit_conversion(stage, view)) {
        remember_original(stage, conversion);
        conversion->original_form = form_now;
    }
    conversion->is_wanted = (int)form != conversion->original_form;
    conversion->wanted_form = form;
    conversion->wanted_for = stage->cards->revision;
    if (!conversion->is_wanted)
        go_back(stage, conversion);
}

double edit_forms_width(const Ui *ui) {
    return segments_width(ui, FORMS) + 12;
}

void edit_forms(const Stage *stage, EditView *view, Rect rect) {
    const bool has_curve = stage_card(stage, stage->slide->focus)->curve != NULL;
    const int shown = has_curve ? form_shown(&view->inspection) : -1;
    const int picked = ui_segments(stage->ui, "form", rect, FORMS, shown,
                                   "Turn it into the nearest curve of this form, and say how near that is");
    if (picked != shown && has_curve) {
        ask_for(stage, view, (CurveForm)picked, shown);
        stage_set(stage, EDIT_BELOW, BELOW_AUTO);
    }
    follow_conversion(stage, view);
}
