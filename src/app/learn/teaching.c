#include "app/state.h"
#include "doc/file/goal_file.h"
#include "doc/steps.h"

static void set_goal(Slide *slide, Goal *goal) {
    goal_release(slide->goal);
    slide->goal = goal;
}

void teaching_make_exercise(App *app) {
    Slide *slide = &app->slide;
    ui_abandon_field(&app->ui);
    app_commit(app);
    Text target = {0};
    Error error;
    const CardCurve *card = slide->focus ? cards_at(&app->player.cards, slide->focus) : NULL;
    Goal *goal = NULL;
    if (!card || card->is_broken || !card->curve)
        error_set(&error, "First make the curve that the learner should match.");
    else if (cards_spell_out(&app->player.cards, slide->focus, &target, &error))
        goal = goal_to_match(target.bytes, slide, &error);
    if (goal) {
        const bool is_linear = fabs(card_value(card, 0.3) - 0.3) + fabs(card_value(card, 0.5) - 0.5) +
                                   fabs(card_value(card, 0.8) - 0.8) <=
                               3 * goal->within;
        slide_go_to_step(slide, slide_last_step(slide));
        set_goal(slide, goal);
        slide_clear_cards(slide);
        slide_add(slide, is_linear ? "t^2" : "t");
        slide->scene = scene_at(0);
        slide->reveals = false;
        app->strip.is_open = app->writing.is_open = true;
        ui_focus(&app->ui, ui_id("step-body"));
        app_notify(
            app,
            "%.60s is now the target. Write the task here; Demo has the curve that the learner starts from.",
            target.bytes);
    } else {
        app_notify(app, "%s", error.message);
    }
    text_free(&target);
}

void teaching_remove_exercise(App *app) {
    app_commit(app);
    set_goal(&app->slide, NULL);
    app_notify(app, "The slide has no exercise now. Undo brings it back.");
}
