#include "doc/goal.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

const TraitRow TRAITS[TRAIT_COUNT] = {{"start", "Its value at the start", "", 0.01},
                                      {"start-velocity", "Its speed at the start", "", 0.05},
                                      {"start-acceleration", "Its acceleration at the start", "", 0.1},
                                      {"start-jerk", "Its jerk at the start", "", 0.5},
                                      {"end", "Its value at the end", "", 0.01},
                                      {"end-velocity", "Its speed at the end", "", 0.05},
                                      {"end-acceleration", "Its acceleration at the end", "", 0.1},
                                      {"end-jerk", "Its jerk at the end", "", 0.5},
                                      {"overshoot", "Its overshoot", "%", 0.005},
                                      {"undershoot", "Its pull back", "%", 0.005},
                                      {"peak-speed", "Its peak speed", "", 0.05},
                                      {"lowest", "Its lowest value", "", 0.01},
                                      {"highest", "Its highest value", "", 0.01},
                                      {"turns", "The number of times that it turns back", "", 0},
                                      {"jumps", "The number of its jumps", "", 0},
                                      {"kinks", "The number of its corners", "", 0},
                                      {"duration", "Its duration", "s", 0.01}};

Goal *goal_keep(Goal *goal) {
    if (goal)
        goal->users++;
    return goal;
}

void goal_release(Goal *goal) {
    if (!goal || --goal->users > 0)
        return;
    curve_free(goal->target.curve);
    for (size_t i = 0; i < goal->options.count; i++)
        curve_free(goal->options.items[i].curve);
    for (size_t i = 0; i < goal->mistakes.count; i++)
        curve_free(goal->mistakes.items[i].curve);
    free(goal->points.items);
    free(goal->conditions.items);
    free(goal->options.items);
    free(goal->mistakes.items);
    free(goal->names.items);
    free(goal->hints.items);
    arena_free(&goal->arena);
    free(goal);
}

bool goal_takes_curve(const Goal *goal) {
    return goal->kind == GOAL_MATCH || goal->kind == GOAL_THROUGH || goal->kind == GOAL_HAS;
}

int goal_option(const Goal *goal, const char *text) {
    for (size_t i = 0; i < goal->options.count; i++)
        if (strcmp(text, goal->options.items[i].text) == 0)
            return (int)i;
    double number;
    return number_parse(text, &number) && number == floor(number) && number >= 1 &&
                   number <= (double)goal->options.count
               ? (int)number - 1
               : -1;
}

bool goal_asks_for(const Goal *goal, Trait trait) {
    for (size_t i = 0; goal->kind == GOAL_HAS && i < goal->conditions.count; i++)
        if (goal->conditions.items[i].index == (int)trait)
            return true;
    return false;
}
