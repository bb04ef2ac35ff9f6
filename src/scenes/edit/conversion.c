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

static void remember_original(const Stage *stage, Conversion *conversion) {
    const char letter = stage->slide->focus;
    curve_tile_free(&conversion->original);
    text_clear(&conversion->result);
    text_set(&conversion->original_text, text_of(&stage_card(stage, letter)->good));
    conversion->letter = letter;
    conversion->original = curve_tile(stage, conversion->original_text.bytes, NULL);
    conversion->duration = slide_card_duration(stage->slide, letter);
}

static void go_back(const Stage *stage, const Conversion *conversion) {
    if (edit_set_text(stage, conversion->original.text, false))
        slide_set_duration(stage->slide, conversion->letter,
                           conversion->duration.source == DURATION_OWN ? conversion->duration.seconds : 0);
}

static void convert(const Stage *stage, EditView *view, CurveForm form, int form_now) {
    Conversion *conversion = &view->conversion;
    const char letter = stage->slide->focus;
    if (!edit_conversion(stage, view)) {
        remember_original(stage, conversion);
        conversion->original_form = form_now;
    }
    if (!conversion->original.curve)
        return;
    if ((int)form == conversion->original_form) {
        go_back(stage, conversion);
        return;
    }
    Text text = {0};
    Error error;
    double miss;
    if (!curve_convert(conversion->original.curve, form, conversion->duration.seconds, &text, &miss,
                       &error)) {
        stage_notify(stage, "%s", error.message);
    } else if (edit_set_text(stage, text.bytes, false)) {
        const bool needs_own = form != AS_SPRING && conversion->duration.source != DURATION_SLIDE;
        slide_set_duration(stage->slide, letter, needs_own ? conversion->duration.seconds : 0);
        text_set(&conversion->result, text.bytes);
        conversion->error = miss;
    }
    text_free(&text);
}

double edit_forms_width(const Ui *ui) {
    return segments_width(ui, FORMS) + 12;
}

void edit_forms(const Stage *stage, EditView *view, Rect rect) {
    const bool has_curve = stage_card(stage, stage->slide->focus)->curve != NULL;
    const int shown = has_curve ? form_shown(&view->inspection) : -1;
    const int picked = ui_segments(stage->ui, "form", rect, FORMS, shown,
                                   "Turn it into the nearest curve of this form, and say how near that is");
    if (picked == shown || !has_curve)
        return;
    convert(stage, view, (CurveForm)picked, shown);
    stage_set(stage, EDIT_BELOW, BELOW_AUTO);
}
