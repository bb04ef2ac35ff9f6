#include "app/shell/pasting.h"

static void add_pasted_curve(App *app) {
    const Stage stage = app_stage(app);
    const CurveContext context = cards_context(&app->player.cards, 0);
    Translation *translation = &app->paste_translation;
    if (!translation_follow(translation, stage.pacer, app->paste.bytes, &context, 0))
        return;
    if (translation->curve) {
        app_show_cards(app);
        stage_select(&stage, translation->pasted.text.bytes);
        stage_apply_paste(&stage, &translation->pasted);
        ui_wake_in(&app->ui, 0);
    } else {
        stage_notify(&stage, "The clipboard holds no curve: %s", translation->error.message);
    }
    translation_free(translation);
    text_free(&app->paste);
}

void pasting_follow(App *app) {
    const Event *event = &app->ui.event;
    if (event->kind == EVENT_PASTE && app->viewer != VIEWER_EMBEDDED && app->mode != MODE_READING)
        text_set(&app->paste, event->text);
    if (app->paste.bytes)
        add_pasted_curve(app);
}
