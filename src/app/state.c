#include "app/state.h"

Slide app_first_slide(void) {
    Slide slide = slide_empty();
    for (size_t i = 0; i < SAMPLE_COUNT; i++)
        slide_add(&slide, SAMPLE_CURVES[i]);
    slide.focus = 'A';
    return slide;
}

void app_load(App *app, Document document, size_t place) {
    ui_abandon_field(&app->ui);
    app->strip.is_open = document_is_talk(&document);
    history_start(&app->history, document, place, &app->slide);
    app->discard_step = SIZE_MAX;
    history_free(&app->presenter.scratch);
    app->presenter.was_presented = 0;
}

Document app_document(const App *app) {
    const History *history = &app->history;
    Document document = document_copy(history_document(history));
    if (app->presenter.scratch.steps.count == 0 &&
        !slides_are_identical(document_slide(&document, history->place), &app->slide))
        document_replace(&document, history->place, slide_copy(&app->slide));
    return document;
}

size_t app_slide_count(const App *app) {
    return history_document(&app->history)->slides.count;
}

History *app_history(App *app) {
    return app->presenter.scratch.steps.count > 0 ? &app->presenter.scratch : &app->history;
}

void app_commit(App *app) {
    history_commit(app_history(app), &app->slide);
    if (app->discards_seen != app->tools.kept.discard_count)
        app->discard_step = app->history.current;
    app->discards_seen = app->tools.kept.discard_count;
}

bool app_undoes_library(const App *app) {
    return app->tools.kept.discarded.name && app->discard_step == app->history.current && app_is_editing(app);
}

void app_show_slide(App *app, size_t place) {
    ui_abandon_field(&app->ui);
    if (!app_is_editing(app))
        ui_focus(&app->ui, 0);
    app_commit(app);
    history_show(&app->history, place, &app->slide);
}

// Users switch scenes to look around, and may not expect that to change a talk's slide.
void app_show_scene(App *app, const Scene *scene) {
    if (scene != app->slide.scene && app->slide.words[WORDS_TITLE] && app_is_editing(app))
        app_notify(app, "Slide %zu now shows %s. To keep it as it was, undo, and add a slide first.",
                   app->history.place + 1, scene->title);
    app->slide.scene = scene;
    app->writing.is_open = false;
}

void app_show_cards(App *app) {
    if (!app->slide.scene->shows_cards)
        app_show_scene(app, scene_at(0));
}

const Theme *app_theme(const App *app) {
    return app->preferences.is_light ? &LIGHT_THEME : &DARK_THEME;
}

void app_notify(App *app, const char *format, ...) {
    const Stage stage = app_stage(app);
    va_list arguments;
    va_start(arguments, format);
    stage_notify(&stage, "%s", arena_vformat(&app->ui.now.arena, format, arguments));
    va_end(arguments);
}

Stage app_stage(App *app) {
    return player_stage(&app->player);
}

ClipSource app_clip_source(const App *app) {
    Document document = app_document(app);
    document_replace(&document, app->history.place, slide_copy(&app->slide));
    return (ClipSource){.document = document,
                        .place = app->history.place,
                        .measurer = app->ui.measurer,
                        .theme = app_theme(app),
                        .pictures = &app->pictures.store,
                        .machine = app->tools.machine,
                        .pacer = app->tools.pacer};
}

bool app_is_editing(const App *app) {
    return app->mode == MODE_EDITING;
}

bool app_is_presenting(const App *app) {
    return app->mode == MODE_PRESENTING || app->mode == MODE_PRESENTING_WITH_CONTROLS;
}

bool app_shows_slide(const App *app) {
    return app->mode == MODE_PRESENTING || app->mode == MODE_READING;
}

bool app_shows_strip(const App *app) {
    return app->strip.is_open && app_is_editing(app);
}

bool app_has_talk(const App *app) {
    return document_is_talk(history_document(&app->history)) || app_shows_strip(app) ||
           app_is_presenting(app) || app->slide.steps.count > 0 || app->slide.words[WORDS_NOTES];
}
