// Changes to the list of slides, and to the steps of the one on show.
#include "app/state.h"
#include "doc/steps.h"

static Document begin_change(App *app) {
    ui_abandon_field(&app->ui);
    app_commit(app);
    app->strip.is_open = true;
    return document_copy(history_document(&app->history));
}

static bool insert_copy(App *app, bool with_words) {
    if (app_slide_count(app) == DOCUMENT_MOST_SLIDES) {
        app_notify(app, "A document holds at most %d slides.", DOCUMENT_MOST_SLIDES);
        return false;
    }
    Document document = begin_change(app);
    Slide slide = slide_copy(&app->slide);
    if (!with_words) {
        slide_clear_steps(&slide);
        goal_release(slide.goal);
        slide.goal = NULL;
        slide.hides_controls = false;
        slide.pause_at = NOT_PAUSED;
    }
    for (int i = with_words ? WORDS_COMMENTS : 0; i < WORDS_COUNT; i++)
        slide_clear_words(&slide, (Words)i);
    slide.reveals &= with_words;
    document_insert(&document, app->history.place + 1, slide);
    history_change(&app->history, document, app->history.place + 1, &app->slide);
    presenter_follow_slide(app);
    return true;
}

void slides_add(App *app) {
    if (insert_copy(app, false))
        ui_focus(&app->ui, ui_id("slide-title"));
}

void slides_duplicate(App *app) {
    insert_copy(app, true);
}

void slides_remove(App *app) {
    const size_t place = app->history.place, left = app_slide_count(app) - 1;
    if (left == 0)
        return;
    Document document = begin_change(app);
    document_remove(&document, place);
    history_change(&app->history, document, place < left ? place : left - 1, &app->slide);
    app_notify(app, "Deleted slide %zu. Undo brings it back.", place + 1);
}

void slides_move_to(App *app, size_t place) {
    if (place >= app_slide_count(app) || place == app->history.place)
        return;
    Document document = begin_change(app);
    document_move(&document, app->history.place, place);
    history_change(&app->history, document, place, &app->slide);
}

void slides_move_up(App *app) {
    slides_move_to(app, app->history.place - (app->history.place > 0));
}

void slides_move_down(App *app) {
    slides_move_to(app, app->history.place + 1);
}

void steps_show(App *app, size_t step) {
    ui_abandon_field(&app->ui);
    app_commit(app);
    slide_go_to_step(&app->slide, step);
    app->writing.body_scroll = app->writing.replacement_scroll = 0;
    if (app->slide.pause_at != NOT_PAUSED)
        player_pause_at_still(&app->player);
}

void steps_add(App *app) {
    ui_abandon_field(&app->ui);
    app_commit(app);
    app->strip.is_open = true;
    if (!slide_add_step(&app->slide))
        app_notify(app, "A slide holds at most %d steps.", SLIDE_MOST_STEPS);
    else if (writing_is_shown(app))
        ui_focus(&app->ui, ui_id("step-body"));
}

void steps_remove(App *app) {
    const size_t step = app->slide.step;
    if (step == 0)
        return;
    ui_abandon_field(&app->ui);
    app_commit(app);
    slide_remove_step(&app->slide);
    app_notify(app, "Deleted step %zu. Undo brings it back.", step);
}

void steps_next(App *app) {
    steps_show(app, app->slide.step + 1);
}

void steps_previous(App *app) {
    steps_show(app, app->slide.step - (app->slide.step > 0));
}
