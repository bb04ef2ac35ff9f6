#include "app/shell/clipboard.h"

#include "formats/paste.h"

void clipboard_copy_export(App *app) {
    const Stage stage = app_stage(app);
    export_view_copy(&stage);
}

void clipboard_copy_text(App *app) {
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
    Pasted pasted;
    Error error;
    if (!paste_read(text, &context, &pasted, &error)) {
        stage_notify(&stage, "The clipboard holds no curve: %s", error.message);
        return;
    }
    app_show_cards(app);
    stage_select(&stage, pasted.text.bytes);
    stage_heed_paste(&stage, &pasted);
    pasted_free(&pasted);
}
