#include "doc/steps.h"

#include "doc/artwork.h"

#include <stdlib.h>
#include <string.h>

size_t slide_last_step(const Slide *slide) {
    return slide->steps.count > 0 ? slide->steps.count - 1 : 0;
}

bool slide_has_body(const Slide *slide) {
    for (size_t i = 0; i < slide->steps.count; i++)
        if (slide->steps.items[i].words.body || slide->steps.items[i].words.replacement)
            return true;
    return false;
}

// The slide's own fields, without its steps.
static Slide *state_of(const Slide *slide) {
    Slide alone = *slide, *state = memory_new(1, sizeof *state);
    memset(&alone.steps, 0, sizeof alone.steps);
    alone.step = 0;
    alone.goal = NULL;
    *state = slide_copy(&alone);
    return state;
}

static void state_free(Slide *state) {
    slide_free(state);
    free(state);
}

static char *copy_unless_empty(const char *text) {
    return text && *text ? memory_copy_text(text) : NULL;
}

static StepWords words_copy(StepWords words) {
    words.body = copy_unless_empty(words.body);
    words.replacement = copy_unless_empty(words.replacement);
    return words;
}

static void words_free(StepWords *words) {
    free(words->body);
    free(words->replacement);
}

static void step_free(Step *step) {
    words_free(&step->words);
    state_free(step->state);
}

void steps_copy(Slide *copy, const Slide *slide) {
    memset(&copy->steps, 0, sizeof copy->steps);
    for (const Step *step = slide->steps.items; step && step < slide->steps.items + slide->steps.count;
         step++)
        ARRAY_PUSH(copy->steps, (Step){words_copy(step->words), state_of(step->state)});
}

void slide_clear_steps(Slide *slide) {
    for (size_t i = 0; i < slide->steps.count; i++)
        step_free(&slide->steps.items[i]);
    free(slide->steps.items);
    memset(&slide->steps, 0, sizeof slide->steps);
    slide->step = 0;
}

bool steps_differ(const Slide *a, const Slide *b, bool (*states_differ)(const Slide *a, const Slide *b)) {
    if (a->steps.count != b->steps.count)
        return true;
    for (size_t i = 0; i < a->steps.count; i++) {
        const Step *one = &a->steps.items[i], *other = &b->steps.items[i];
        if (texts_differ(one->words.body, other->words.body) ||
            texts_differ(one->words.replacement, other->words.replacement) ||
            one->words.first_lit != other->words.first_lit || one->words.last_lit != other->words.last_lit ||
            (i != a->step && states_differ(one->state, other->state)))
            return true;
    }
    return false;
}

static void inherit_cards(Slide *later, const Slide *before, const Slide *after) {
    if (!slide_cards_differ(later, before)) {
        const char focus = later->focus;
        slide_clear_cards(later);
        for (int i = 0; i < after->card_count; i++)
            slide_put_card(later, &after->cards[i]);
        later->focus = focus;
        return;
    }
    for (int i = 0; i < MAX_CARDS; i++) {
        const char letter = (char)('A' + i);
        const Card *own = slide_card(later, letter), *old = slide_card(before, letter),
                   *new = slide_card(after, letter);
        if (own && old ? cards_differ(own, old) : own != old)
            continue;
        if (new)
            slide_put_card(later, new);
        else
            slide_remove(later, letter);
    }
}

static void inherit_settings(Slide *later, const Slide *before, const Slide *after, const Slide *listing) {
    for (size_t i = 0; i < listing->settings.count; i++) {
        const Setting *setting = listing->settings.items[i].setting;
        if (slide_setting_differs(later, before, setting))
            continue;
        if (setting->kind == SETTING_CURVE)
            slide_set_curve(later, setting, slide_curve(after, setting));
        else
            slide_set_setting(later, setting, slide_setting(after, setting));
    }
}

// An earlier step went from `before` to `after`. Whatever `later` had as it was before goes the same way.
static void inherit(Slide *later, const Slide *before, const Slide *after) {
#define INHERIT(field) (later->field = later->field == before->field ? after->field : later->field)
    INHERIT(scene);
    INHERIT(focus);
    INHERIT(weight);
    INHERIT(duration);
    INHERIT(repeat);
    INHERIT(speed);
    INHERIT(layout);
    INHERIT(hides_controls);
    INHERIT(pause_at);
#undef INHERIT
    for (int i = 0; i < WORDS_COUNT; i++)
        if (!texts_differ(later->words[i], before->words[i]))
            slide_set_words(later, (Words)i, slide_words(after, (Words)i));
    artwork_inherit(later, before, after);
    inherit_cards(later, before, after);
    if (!slide_card(later, later->focus))
        later->focus = (char)(later->card_count > 0 ? later->cards[0].letter : 0);
    inherit_settings(later, before, after, before);
    inherit_settings(later, before, after, after);
}

static void carry_on(Slide *slide, const Slide *before, const Slide *after) {
    for (size_t i = slide->step + 1; i < slide->steps.count; i++)
        inherit(slide->steps.items[i].state, before, after);
}

// Stores what has been done to the step on show.
static void store_step(Slide *slide) {
    Step *step = &slide->steps.items[slide->step];
    carry_on(slide, step->state, slide);
    state_free(step->state);
    step->state = state_of(slide);
}

// The goal, and whether the curves come a click at a time, are the whole slide's.
static void show_step(Slide *slide, size_t step) {
    Slide shown = slide_copy(slide->steps.items[step].state);
    shown.steps = slide->steps;
    shown.step = step;
    shown.goal = slide->goal;
    slide->goal = NULL;
    for (size_t i = 0; i < shown.steps.count; i++)
        shown.steps.items[i].state->reveals = shown.reveals = slide->reveals;
    memset(&slide->steps, 0, sizeof slide->steps);
    slide_free(slide);
    *slide = shown;
}

void slide_go_to_step(Slide *slide, size_t step) {
    if (slide->steps.count == 0)
        return;
    store_step(slide);
    show_step(slide, step < slide->steps.count ? step : slide->steps.count - 1);
}

Slide slide_at_step(const Slide *slide, size_t step) {
    Slide copy = slide_copy(slide);
    slide_go_to_step(&copy, step);
    return copy;
}

static void have_step_zero(Slide *slide) {
    if (slide->steps.count == 0)
        ARRAY_PUSH(slide->steps, (Step){.state = state_of(slide)});
}

// So that a slide is the same whether it has lost its body or never had one.
static void drop_lone_step_zero(Slide *slide) {
    if (slide->steps.count == 1 && !slide_has_body(slide) && slide->steps.items[0].words.first_lit == 0)
        slide_clear_steps(slide);
}

bool slide_add_step(Slide *slide) {
    if (slide_last_step(slide) == SLIDE_MOST_STEPS)
        return false;
    have_step_zero(slide);
    store_step(slide);
    ARRAY_PUSH(slide->steps, (Step){0});
    Step *added = &slide->steps.items[++slide->step];
    memmove(added + 1, added, (slide->steps.count - 1 - slide->step) * sizeof *added);
    *added = (Step){.state = state_of(slide)};
    return true;
}

void slide_remove_step(Slide *slide) {
    if (slide->step == 0)
        return;
    Step *removed = &slide->steps.items[slide->step];
    carry_on(slide, removed->state, removed[-1].state);
    step_free(removed);
    memmove(removed, removed + 1, (--slide->steps.count - slide->step) * sizeof *removed);
    show_step(slide, slide->step - 1);
    drop_lone_step_zero(slide);
}

const StepWords *slide_step_words(const Slide *slide) {
    static const StepWords none = {0};
    return slide->steps.count > 0 ? &slide->steps.items[slide->step].words : &none;
}

void slide_set_step_words(Slide *slide, StepWords words) {
    have_step_zero(slide);
    StepWords *own = &slide->steps.items[slide->step].words;
    words = words_copy(words);
    words_free(own);
    *own = words;
    drop_lone_step_zero(slide);
}

void slide_clear_words(Slide *slide, Words words) {
    slide_set_words(slide, words, "");
    for (size_t i = 0; i < slide->steps.count; i++)
        slide_set_words(slide->steps.items[i].state, words, "");
}

bool step_parse_lines(const char *text, StepWords *words) {
    char *end;
    const long first = strtol(text, &end, 10);
    end += strspn(end, " ");
    const long last = *end == '-' ? strtol(end + 1, &end, 10) : first;
    if (*text && (*end || first < 1 || last < first || last > 9999))
        return false;
    words->first_lit = (int)first;
    words->last_lit = (int)last;
    return true;
}
