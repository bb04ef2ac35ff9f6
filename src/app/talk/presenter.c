#include "app/talk/presenter.h"

#include "app/state.h"
#include "doc/steps.h"

#include <stdlib.h>

// In seconds.
#define POINTER_PATIENCE 2.0
#define NUMBER_PATIENCE 4.0

enum { SPOTLIGHT_RADIUS = 84 };

bool presenter_has_steps(const App *app) {
    return !app_is_editing(app) && app->viewer != VIEWER_EMBEDDED &&
           (app_slide_count(app) > 1 || slide_clicks(&app->slide) > 0 || summary_is_offered(app));
}

static void set_step(App *app, size_t step) {
    Slide *slide = &app->slide;
    // The editor shows all the curves, and keeps its focus.
    if (app_is_editing(app))
        slide_go_to_step(slide, step);
    else
        player_set_step(&app->player, step);
    app->presenter.card_count = slide->card_count;
}

static void go_to_step(App *app, size_t step) {
    ui_abandon_field(&app->ui);
    app_commit(app);
    player_go_to_step(&app->player, step);
    app->presenter.card_count = app->slide.card_count;
    if (app->host.prefers_reduced_motion)
        stepping_stop(&app->player);
}

static void start_scratch(App *app) {
    history_free(&app->presenter.scratch);
    if (!app_is_editing(app) && (document_is_talk(history_document(&app->history)) || app->slide.goal))
        history_start(&app->presenter.scratch, document_of(slide_copy(&app->slide)), 0, &app->slide);
}

void presenter_follow_slide(App *app) {
    Presenter *presenter = &app->presenter;
    if (app->running_visit == app->history.visits)
        return;
    app->running_visit = app->history.visits;
    app->ui.open_menu = 0;
    app->ui.tab_from = app->ui.focus;
    ui_abandon_field(&app->ui);
    app->player.unrevealed = app->slide.reveals && !presenter->arrives_revealed ? MAX_CARDS : 0;
    exercise_free(&app->player.exercise);
    set_step(app, presenter->arrives_revealed ? LAST_STEP : 0);
    player_restart(&app->player);
    if (app->host.prefers_reduced_motion || app->slide.pause_at != NOT_PAUSED)
        player_pause_at_still(&app->player);
    presenter->arrives_revealed = presenter->has_spotlight = presenter->has_moved_pointer = false;
    ink_clear(&presenter->ink);
    presenter->typed_number = 0;
    presenter->notes_scroll = 0;
    if (app_is_presenting(app)) {
        app->mode = MODE_PRESENTING;
        presenter->was_presented = app->history.visits;
    }
    start_scratch(app);
}

void presenter_follow_reload(App *app) {
    app->presenter.arrives_revealed = app->running_visit != app->history.visits;
    set_step(app, app->presenter.step);
    start_scratch(app);
}

// What was tried on the last slide may have been meant to stay, so it waits as a step to redo.
static void stop(App *app, bool was_presenting) {
    if (app->player.exercise.is_answered_on_stage)
        player_set_step(&app->player, LAST_STEP);
    const size_t step = app->slide.step;
    const bool was_tried =
        was_presenting && app->presenter.scratch.steps.count > 0 &&
        slides_differ(document_slide(history_document(&app->history), app->history.place), &app->slide);
    if (was_tried) {
        history_commit(&app->history, &app->slide);
        app->presenter.tried =
            shared_slide_keep(history_document(&app->history)->slides.items[app->history.place]);
        history_undo(&app->history, &app->slide);
        app_notify(app, "The slide is as it was before you presented it. Redo keeps what you changed.");
    } else if (app->presenter.scratch.steps.count > 0) {
        history_revert(&app->history, &app->slide);
    }
    slide_go_to_step(&app->slide, step);
    history_free(&app->presenter.scratch);
    app->strip.seen = 0;
    app->strip.hides_notes |= was_presenting;
    app->progress.restored_visit = app->progress.summary_visit = 0;
    app->presenter.ink.is_in_hand = false;
    app->presenter.has_spotlight = false;
    app->presenter.typed_number = 0;
}

// Escape and F5 from a clicker keep the place among a slide's curves, and what was being tried on it.
static void start(App *app) {
    Presenter *presenter = &app->presenter;
    history_commit(&app->history, &app->slide);
    const bool resumes = presenter->was_presented == app->history.visits && app_is_presenting(app);
    const bool is_same_slide = resumes && presenter->card_count == app->slide.card_count;
    start_scratch(app);
    exercise_free(&app->player.exercise);
    exercise_follow(&app->player.exercise, &app->slide);
    if (resumes && presenter->tried && history_redo_gives(&app->history, presenter->tried)) {
        slide_free(&app->slide);
        app->slide = slide_copy(&presenter->tried->slide);
    }
    shared_slide_release(presenter->tried);
    presenter->tried = NULL;
    set_step(app, is_same_slide ? player_step(&app->player) : 0);
    if (!resumes && app->slide.pause_at != NOT_PAUSED)
        player_pause_at_still(&app->player);
    presenter->started_at = presenter->was_presented ? presenter->started_at : app->ui.seconds;
    presenter->was_presented = app_is_presenting(app) ? app->history.visits : presenter->was_presented;
    presenter->has_moved_pointer = false;
    app->tools.notice.until = 0;
}

void presenter_keep_what_was_tried(App *app) {
    if (app->presenter.scratch.steps.count > 0 && app_is_presenting(app)) {
        app_commit(app);
        if (history_can_undo(&app->presenter.scratch))
            history_commit(&app->history, &app->slide);
    }
}

void presenter_free(Presenter *presenter) {
    history_free(&presenter->scratch);
    shared_slide_release(presenter->tried);
    ink_clear(&presenter->ink);
    free(presenter->mirrored.items);
}

// Hidden controls come back with the pointer or Tab. They hold still under a drag, the pen and the spotlight.
static void follow_controls(App *app) {
    Presenter *presenter = &app->presenter;
    const Ui *ui = &app->ui;
    presenter->has_moved_pointer &= ui->seconds < presenter->pointer_moved_at + POINTER_PATIENCE;
    // A reader may have no mouse, and gets them once there is no ending left to give away.
    if (app->mode == MODE_READING)
        app->player.shows_controls = player_step(&app->player) >= slide_steps_shown(&app->slide) &&
                                     (!app->slide.goal || !exercise_is_untouched(&app->player.exercise));
    else if (!ui->active && !presenter->ink.is_in_hand && !presenter->has_spotlight)
        app->player.shows_controls = presenter->has_moved_pointer || ui->focus || ui->open_menu ||
                                     (ui->event.kind == EVENT_KEY_DOWN && ui->event.chord.key == KEY_TAB);
}

void presenter_follow(App *app) {
    Presenter *presenter = &app->presenter;
    const EventKind kind = app->ui.event.kind;
    if (kind == EVENT_POINTER_MOVE || kind == EVENT_POINTER_DOWN || kind == EVENT_POINTER_UP ||
        kind == EVENT_WHEEL) {
        presenter->pointer_moved_at = app->ui.seconds;
        presenter->has_moved_pointer = true;
    }
    if (presenter_hides_pointer(app))
        app->ui.hot = 0;
    follow_controls(app);
    // On a slide Tab always starts at the first control, since digits typed anywhere else jump to a slide.
    if (app->mode == MODE_PRESENTING)
        app->ui.tab_from = app->ui.focus;
    // A curve that is added or removed ends the reveal, whose count would now hide the wrong ones.
    if (presenter->card_count != app->slide.card_count)
        app->player.unrevealed = 0;
    presenter->step = app_is_editing(app) ? app->slide.step : player_step(&app->player);
}

void presenter_set_mode(App *app, Mode mode) {
    presenter_follow_slide(app);
    const Mode before = app->mode;
    const bool was_presenting = app_is_presenting(app);
    app->mode = mode;
    if (mode == before || (was_presenting && app_is_presenting(app)))
        return;
    app->presenter.left_for = before;
    app->mode = MODE_EDITING;
    if (before != MODE_EDITING)
        stop(app, was_presenting);
    app->mode = mode;
    if (mode != MODE_EDITING)
        start(app);
}

void presenter_stop(App *app) {
    if (app_is_presenting(app))
        presenter_set_mode(app, app->presenter.left_for);
}

void presenter_draw_pointer(App *app) {
    Ui *ui = &app->ui;
    ink_draw(&app->presenter.ink, ui);
    const double dimness = ui_animate(ui, "spotlight", app->presenter.has_spotlight),
                 reach = ui->window.w + ui->window.h;
    const DrawState before = draw_layer(&ui->draw, LAYER_DIALOG);
    draw_ring(&ui->draw, ui->has_pointer ? ui->pointer : rect_centre(ui->window),
              SPOTLIGHT_RADIUS + reach / 2, reach, color_fade((Color){0, 0, 0, 255}, 0.62 * dimness));
    if (app->presenter.is_in_mirror && !app->presenter.ink.is_in_hand && !presenter_hides_pointer(app)) {
        draw_layer(&ui->draw, LAYER_TIP);
        draw_circle(&ui->draw, ui->pointer, 6, ui->theme->background);
        draw_circle(&ui->draw, ui->pointer, 4.5, ui->theme->text);
    }
    ui->draw.state = before;
}

bool presenter_hides_pointer(App *app) {
    const double left = app->presenter.pointer_moved_at + POINTER_PATIENCE - app->ui.seconds;
    if (app->mode == MODE_PRESENTING && left > 0)
        ui_wake_in(&app->ui, left);
    return app->mode == MODE_PRESENTING && left <= 0 && app->viewer == VIEWER_OWNER && !app->ui.active &&
           app->dialog == DIALOG_NONE;
}

static void jump(App *app, size_t place, bool is_revealed) {
    app->presenter.arrives_revealed = is_revealed;
    app->tools.notice.until = 0;
    app_show_slide(app, place);
}

void presenter_next(App *app) {
    if (summary_is_shown(app))
        return;
    if (app->presenter.is_blank)
        app->presenter.is_blank = false;
    else if (!app_is_editing(app) &&
             player_step(&app->player) <
                 (app->mode == MODE_READING ? slide_steps_shown : slide_clicks)(&app->slide))
        go_to_step(app, player_step(&app->player) + 1);
    else if (app->history.place + 1 < app_slide_count(app))
        jump(app, app->history.place + 1, false);
    else if (summary_is_offered(app))
        summary_open(app);
}

void presenter_previous(App *app) {
    if (app->presenter.is_blank)
        app->presenter.is_blank = false;
    else if (summary_is_shown(app))
        app->progress.summary_visit = 0;
    else if (!app_is_editing(app) && player_step(&app->player) > 0)
        go_to_step(app, player_step(&app->player) - 1);
    else if (app->history.place > 0)
        jump(app, app->history.place - 1, true);
}

void presenter_first(App *app) {
    jump(app, 0, false);
}

void presenter_last(App *app) {
    jump(app, app_slide_count(app) - 1, false);
}

void presenter_take_arrows(App *app) {
    Ui *ui = &app->ui;
    if (app->mode != MODE_PRESENTING || !presenter_has_steps(app) || !ui->focus || ui->field.id ||
        ui->active || ui->open_menu || app->dialog != DIALOG_NONE)
        return;
    const bool is_repeat = ui->event.is_repeat;
    if (ui_take_key(ui, KEY_RIGHT, 0) && !is_repeat)
        presenter_next(app);
    if (ui_take_key(ui, KEY_LEFT, 0) && !is_repeat)
        presenter_previous(app);
    presenter_follow_slide(app);
}

// A point just after a digit is part of a number that was meant for a field, and not the clicker's blank.
static void swallow_decimal_point(App *app) {
    Presenter *presenter = &app->presenter;
    Ui *ui = &app->ui;
    const KeyCode key = ui->event.chord.key;
    if (ui->event.kind != EVENT_KEY_DOWN || app_is_editing(app))
        return;
    if (key == '.' && ui->seconds < presenter->digit_until && !presenter->is_blank)
        ui->event.kind = EVENT_NONE;
    presenter->digit_until = (key >= '0' && key <= '9') || key == '-' ? ui->seconds + NUMBER_PATIENCE : 0;
}

void presenter_take_number(App *app) {
    Presenter *presenter = &app->presenter;
    Ui *ui = &app->ui;
    swallow_decimal_point(app);
    if (!presenter_has_steps(app) || app->mode == MODE_READING || app_slide_count(app) == 1 ||
        app->dialog != DIALOG_NONE || ui->active)
        return;
    const double left = presenter->typed_at + NUMBER_PATIENCE - ui->seconds;
    const int typed = left > 0 ? presenter->typed_number : 0;
    const KeyCode key = ui->event.chord.key;
    presenter->typed_number = typed;
    // Some layouts need Shift for a digit.
    if (key >= '0' && key <= '9' && (ui_take_key(ui, key, 0) || ui_take_key(ui, key, WITH_SHIFT))) {
        presenter->typed_number = typed % 1000 * 10 + (int)(key - '0');
        presenter->typed_at = ui->seconds;
        ui_focus(ui, 0); // or Enter would work a control
    } else if (typed && ui_take_key(ui, KEY_BACKSPACE, 0)) {
        presenter->typed_number /= 10;
    } else if (typed && ui_take_key(ui, KEY_ESCAPE, 0)) {
        presenter->typed_number = 0;
    } else if (typed && ui_take_key(ui, KEY_ENTER, 0)) {
        presenter->typed_number = 0;
        if ((size_t)typed > app_slide_count(app))
            return;
        app->presenter.is_blank = false;
        jump(app, (size_t)typed - 1, false);
    } else if (typed) {
        ui_wake_in(ui, left);
    }
}
