#include "player/stepping.h"

#include "doc/steps.h"

#include <string.h>

// A longer text is not compiled again in every frame.
enum { LONGEST_MORPHED_TEXT = 4000 };

static size_t hidden_at_first(const Slide *slide) {
    return slide->reveals && slide->card_count > 1 ? (size_t)slide->card_count - 1 : 0;
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

size_t slide_steps_shown(const Slide *slide) {
    return larger(slide_last_step(slide), hidden_at_first(slide));
}

size_t slide_clicks(const Slide *slide) {
    return slide_steps_shown(slide) + (slide->goal && slide->goal->answer);
}

size_t player_step(const Player *player) {
    const size_t hidden = hidden_at_first(player->slide), unrevealed = (size_t)player->unrevealed;
    return larger(player->slide->step, hidden > unrevealed ? hidden - unrevealed : 0) +
           player->exercise.is_answered_on_stage;
}

void stepping_stop(Player *player) {
    for (int i = 0; i < MAX_CARDS; i++) {
        if (player->arrival.curves[i].length)
            cards_morph(&player->cards, (char)('A' + i), NULL, 1);
        text_free(&player->arrival.curves[i]);
    }
    player->arrival.is_under_way = false;
}

static void set_answered(Player *player, bool is_answered) {
    Exercise *exercise = &player->exercise;
    exercise_follow(exercise, player->slide);
    if (exercise->is_answered_on_stage == is_answered)
        return;
    if (is_answered)
        exercise_write_attempt(exercise, player->slide, &exercise->aside);
    exercise_try(exercise, player->slide, is_answered ? exercise->goal->answer : text_of(&exercise->aside),
                 NULL);
    exercise->is_answered_on_stage = exercise->is_answer_shown = is_answered;
    // The demo that was held back is the proof.
    player->slide->pause_at = is_answered ? NOT_PAUSED : exercise->start.pause_at;
    player->slide->hides_controls = !is_answered && exercise->start.hides_controls;
}

void player_set_step(Player *player, size_t step) {
    Slide *slide = player->slide;
    stepping_stop(player);
    set_answered(player, false);
    slide_go_to_step(slide, step);
    const size_t hidden = hidden_at_first(slide);
    player->unrevealed = step < hidden ? (int)(hidden - step) : 0;
    if (hidden > 0 && step <= hidden)
        slide->focus = slide->cards[step].letter;
    else if (hidden > 0 && slide_last_step(slide) <= hidden)
        slide->focus = slide->cards[hidden].letter;
    if (step != LAST_STEP && step > slide_steps_shown(slide) && step <= slide_clicks(slide))
        set_answered(player, true);
}

// Empty unless it can be mixed with another curve.
static void spell_out(const Cards *cards, char letter, Text *text) {
    const Curve *curve = cards_at(cards, letter)->curve;
    if (!curve || (cards->pacer && card_is_slow(cards_at(cards, letter))) || curve->start != 0 ||
        curve->end != 1 || !cards_spell_out(cards, letter, text, NULL) || text->length > LONGEST_MORPHED_TEXT)
        text_free(text);
}

void player_go_to_step(Player *player, size_t step) {
    Slide *slide = player->slide;
    StepArrival arrival = {.is_under_way = true, .began = player->ui->seconds, .from_step = slide->step};
    const Scene *scene = slide->scene;
    const double pause_at = slide->pause_at;
    for (int i = 0; i < MAX_CARDS; i++)
        spell_out(&player->cards, (char)('A' + i), &arrival.curves[i]);
    player_set_step(player, step);
    player_refresh(player);
    Text now = {0};
    for (int i = 0; i < MAX_CARDS; i++) {
        spell_out(&player->cards, (char)('A' + i), &now);
        if (now.length == 0 || strcmp(now.bytes, text_of(&arrival.curves[i])) == 0)
            text_free(&arrival.curves[i]);
    }
    text_free(&now);
    arrival.has_new_scene = slide->scene != scene;
    player->arrival = arrival;
    stepping_refresh(player);
    if (slide->pause_at != pause_at && slide->pause_at != NOT_PAUSED)
        player_pause_at_still(player);
    else if (slide->pause_at != pause_at)
        playhead_play(&player->playhead, slide_timing(slide));
}

double player_arrival(const Player *player) {
    return player->arrival.is_under_way
               ? clamp((player->ui->seconds - player->arrival.began) / STEP_SECONDS, 0, 1)
               : 1;
}

void stepping_refresh(Player *player) {
    const double share = player_arrival(player);
    if (share == 1) {
        stepping_stop(player);
        return;
    }
    ui_wake_in(player->ui, 0);
    for (int i = 0; i < MAX_CARDS; i++)
        if (player->arrival.curves[i].length)
            cards_morph(&player->cards, (char)('A' + i), player->arrival.curves[i].bytes,
                        share * share * (3 - 2 * share));
}
