#include "app/clipboard.h"

void clipboard_copy_curve(App *app) {
    const Stage stage = app_stage(app);
    Text text = {0};
    Error error;
    if (!app->slide.focus) {
        stage_notify(&stage, "There is no curve to copy.");
    } else if (cards_spell_out(&app->cards, app->slide.focus, &text, &error)) {
        ui_copy(&app->ui, text.bytes, text.length);
        stage_notify(&stage, "Copied %.200s", text.bytes);
    } else {
        stage_notify(&stage, "%s", error.message);
    }
    text_free(&text);
}

void clipboard_add_curve(App *app, const char *text) {
    const Stage stage = app_stage(app);
    const CurveContext context = cards_context(&app->cards, 0);
    Error error;
    Curve *curve = curve_compile(text, &context, &error);
    if (curve)
        stage_select(&stage, text);
    else
        stage_notify(&stage, "The clipboard holds no curve: %s", error.message);
    curve_free(curve);
}
