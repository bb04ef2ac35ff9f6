// The row above the graph: a hint, the zoom, and whether the other curves show.
#include "scenes/edit/edit.h"
#include "ui/controls.h"

// Curves with no names are there to be compared; a set's motions are tuned one at a time.
// They are drawn over the focused motion's times, which would be untrue of one with another duration.
bool canvas_shows_others(const Stage *stage) {
    const Others others = (Others)stage->settings[EDIT_OTHERS];
    for (int i = 0; i < stage->slide->card_count && others == OTHERS_AUTO; i++)
        if (stage->slide->cards[i].name || (stage->settings[EDIT_T_AXIS] == 0 && !stage->is_presenting &&
                                            slide_duration_of(stage->slide, stage->slide->cards[i].letter) !=
                                                slide_duration_of(stage->slide, stage->slide->focus)))
            return false;
    return others != OTHERS_HIDDEN;
}

static void others_menu(const Stage *stage, Rect rect) {
    const bool shows = canvas_shows_others(stage);
    const MenuItem items[] = {{"Shown", .is_checked = shows}, {"Hidden", .is_checked = !shows}};
    const Button button = {shows ? "Others: shown" : "Others: hidden",
                           .tip = "The other curves, under this one", .look = BUTTON_QUIET, .is_small = true};
    const int chosen = ui_menu(stage->ui, "others", rect, button, items, COUNT_OF(items));
    if (chosen >= 0)
        stage_set(stage, EDIT_OTHERS, OTHERS_SHOWN + chosen);
}

static void zoom_buttons(Ui *ui, Canvas *canvas, Rect tools) {
    if (ui_button(ui, "zoom-out", cut_left(&tools, 24, 0),
                  &(Button){"−", .tip = "Zoom out. The wheel zooms too", .look = BUTTON_QUIET}))
        canvas_zoom(canvas, rect_centre(canvas->window), 1.5);
    if (ui_button(ui, "zoom-in", cut_left(&tools, 24, 0),
                  &(Button){"+", .tip = "Zoom in. The wheel zooms too", .look = BUTTON_QUIET}))
        canvas_zoom(canvas, rect_centre(canvas->window), 1 / 1.5);
    canvas->is_placed &=
        !ui_button(ui, "fit", tools,
                   &(Button){"Fit", .tip = "Show the whole curve and its handles", .is_small = true,
                             .look = canvas->is_placed ? BUTTON_RAISED : BUTTON_QUIET});
}

// What the user has to know, at length and briefly. Returns false if there is nothing.
static bool status_of(const Stage *stage, const EditView *view, const char *texts[2]) {
    Ui *ui = stage->ui;
    const Inspection *inspection = &view->inspection;
    const Conversion *conversion = edit_conversion(stage, view);
    const char *form = inspection->shape.kind == SHAPE_BEZIER ? "a Bézier" : "keys";
    if (view->canvas.draws) {
        texts[0] = "Draw from left to right";
        texts[1] = "Draw it";
    } else if (view->conversion.is_wanted) {
        texts[0] = texts[1] = "Converting…";
    } else if (conversion && conversion->error <= ROUNDING_ERROR) {
        texts[0] = "Converted exactly";
        texts[1] = "Exact";
    } else if (conversion) {
        texts[1] = ui_format(ui, "Off by %s", edit_error_text(ui, conversion->error));
        texts[0] = ui_format(ui, "%s from the original, in grey", texts[1]);
    } else if (inspection->inner) {
        texts[0] = "The handles shape the grey curve within";
        texts[1] = "Handles: grey curve";
    } else if (inspection->has_stand_in && inspection->stand_in_error > 0) {
        texts[1] = ui_format(ui, "A drag makes %s", form);
        texts[0] = isfinite(inspection->stand_in_error)
                       ? ui_format(ui, "A drag makes it %s, within %s", form,
                                   edit_error_text(ui, inspection->stand_in_error))
                       : "A drag replaces it with these keys";
    } else {
        return false;
    }
    return true;
}

void canvas_header(const Stage *stage, EditView *view, Rect header) {
    static const char *const hints[] = {[SHAPE_NONE] = "",
                                        [SHAPE_BEZIER] = "Drag a handle, or the curve itself",
                                        [SHAPE_BEZIER1D] = "Drag a control value up or down",
                                        [SHAPE_STOPS] = "Drag a stop",
                                        [SHAPE_SPRING] = "Drag the first peak up or down",
                                        [SHAPE_KEYS] = "Double-click adds a key; drag a box to select"};
    Ui *ui = stage->ui;
    header = rect_with_height((Rect){header.x, header.y, header.w + 8, header.h}, CONTROL_HEIGHT);
    const bool has_others = stage->slide->card_count > 1;
    const Rect others = cut_right(&header, has_others ? 112 : 0, 0);
    zoom_buttons(ui, &view->canvas, cut_right(&header, 80, 4));
    if (has_others)
        others_menu(stage, others);
    const char *texts[] = {hints[view->inspection.shape.kind], "", NULL};
    TextStyle style = style_caption(ui, ALIGN_LEFT);
    if (status_of(stage, view, texts))
        style.color = ui->theme->text;
    label(ui, header, style, label_first_fitting(ui, style, header.w, texts));
}
