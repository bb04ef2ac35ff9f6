#include "support/learner.h"

#include "base/number.h"
#include "doc/goal.h"

#include <stdio.h>

void learner_reach_goal(Driver *d) {
    while (player_step(&d->app->player) < slide_steps_shown(&d->app->slide))
        click(d, "advance");
}

static const DrawCommand *axis_label(const Driver *d, const char *text, Rect pad) {
    const DrawCommands *drawn = &d->output->draw->layers[LAYER_BASE];
    const double scale = d->width / d->app->ui.window.w;
    for (const DrawCommand *command = drawn->items; command < drawn->items + drawn->count; command++)
        if (command->text && text_is_word(command->text, command->count, text) &&
            fabs(rect_right(command->box) / scale - pad.x) < GAP / 2.0)
            return command;
    fail_msg("the drawing has no %s on its axis", text);
    return NULL;
}

// The pad's values are read off its axis.
static void draw_curve(Driver *d, const char *text) {
    if (shows(d, "Draw it again"))
        click(d, "sketch-check");
    Curve *curve = must_compile(text);
    const Rect pad = place(d, "sketch"), frame = rect_inset(pad, GAP, GAP);
    const double scale = d->width / d->app->ui.window.w;
    const Rect zero = axis_label(d, "0", pad)->box, one = axis_label(d, "1", pad)->box;
    for (int i = 0; i <= 32; i++) {
        const double y = lerp(zero.y, one.y, curve_value_at_share(curve, i / 32.0)) - 0.35 * zero.h;
        (i == 0 ? press_at : move_to)(d, (Vec2){frame.x + frame.w * i / 32, y / scale});
    }
    release(d);
    click(d, "sketch-check");
    curve_free(curve);
}

static void type_curve(Driver *d, const char *attempt) {
    char name[] = {'t', 'e', 'x', 't', '-', d->app->slide.cards[0].letter, '\0'};
    const char *duration = strstr(attempt, "; duration = "), *curve = strstr(attempt, "curve = ");
    Text text = {0};
    curve = curve ? curve + strlen("curve = ") : attempt;
    text_append_bytes(&text, curve, strcspn(curve, ";"));
    enter_text(d, name, text.bytes);
    if (duration && has_control(d, "goal-duration:field")) {
        text_set(&text, duration + strlen("; duration = "));
        text_append(&text, ascii_is_digit(text.bytes[text.length - 1]) ? " s" : "");
        enter_text(d, "goal-duration:field", text.bytes);
    }
    text_free(&text);
}

void learner_try(Driver *d, const char *attempt) {
    const Goal *goal = d->app->slide.goal;
    char option[32];
    if (goal->kind == GOAL_CHOOSE) {
        snprintf(option, sizeof option, "option-%d", goal_option(goal, attempt) + 1);
        click(d, option);
    } else if (goal->kind == GOAL_SKETCH) {
        draw_curve(d, attempt);
    } else if (goal->kind == GOAL_REACH) {
        assert_true(exercise_try(&d->app->player.exercise, &d->app->slide, attempt, NULL));
    } else {
        type_curve(d, attempt);
    }
    run_for(d, 0.2, 10);
}

void learner_try_wrongly(Driver *d) {
    const Goal *goal = d->app->slide.goal;
    if (goal->kind == GOAL_CHOOSE)
        learner_try(d, goal->options.items[goal_option(goal, goal->answer) == 0].text);
    else if (goal->kind == GOAL_REACH)
        learner_try(d, "w = 0.499");
    else
        learner_try(d, goal->kind == GOAL_SKETCH ? "0.5 + 0.5*cos(3*pi*t)" : "0.3 - 0.2*t");
}

bool learner_has_passed(const Driver *d) {
    assert_true(shows(d, "That's it") || shows(d, "An answer") || shows(d, "Not yet"));
    return !shows(d, "Not yet");
}

void learner_open(Driver *d, const char *lesson, const char *title) {
    assert_true(source_open_lesson(d->app, lesson_find(lesson), NULL));
    resize(d, 1280, 720);
    while (strcmp(slide_words(&d->app->slide, WORDS_TITLE), title) != 0)
        click(d, "advance");
    run_for(d, 0.6, 5);
}

double read_out(Driver *d, const char *name) {
    const Stage stage = player_stage(&d->app->player);
    for (const ReadOut *row = d->app->slide.scene->read_outs; row && row->name; row++)
        if (strcmp(row->name, name) == 0)
            return row->measure(&stage);
    fail_msg("the scene has no read-out %s", name);
    return NAN;
}
