#include "base/number.h"
#include "curve/analysis.h"
#include "curve/syntax.h"
#include "exercise/exercise.h"
#include "fit/feel.h"

typedef struct {
    Goal *goal;
    const Stage *stage; // only for read-outs, which are judged at once
    Arena *arena;
    const char *given;   // the option or the drawing
    const char *typed;   // the card's text, if the goal takes a curve,
    const char *spelled; // and that with its letters spelled out; NULL if it is broken or too long
    double duration;
    Curve *curve; // the learner's, if the goal has one
    Verdict *verdict;
} Judging;

static const char *amount_words(Arena *arena, double value, const char *unit) {
    const bool is_share = *unit == '%', is_brief = strcmp(unit, "s") == 0 && fabs(value) < 1;
    if (!isfinite(value))
        return isnan(value) ? "unknown" : "without limit";
    const double shown = fabs(value) < 1e-9 ? 0 : value * (is_share ? 100 : is_brief ? 1000 : 1);
    return arena_format(arena, "%s%s%s", number_significant(shown, 3).text, *unit && !is_share ? " " : "",
                        is_brief ? "ms" : unit);
}

// "under 1%", "5% to 15%".
static const char *condition_words(Arena *arena, const Condition *condition, const char *unit) {
    if (!isnan(condition->aim))
        return amount_words(arena, condition->aim, unit);
    if (isinf(condition->low))
        return arena_format(arena, "under %s", amount_words(arena, condition->high, unit));
    if (isinf(condition->high))
        return arena_format(arena, "over %s", amount_words(arena, condition->low, unit));
    return arena_format(arena, "%s to %s", amount_words(arena, condition->low, unit),
                        amount_words(arena, condition->high, unit));
}

static bool holds(const Judging *judging, const Condition *condition, double value, const char *label,
                  const char *unit) {
    Arena *arena = judging->arena;
    // A limit that is typed as the answer must pass, whatever the rounding.
    if (value >= condition->low - 1e-9 && value <= condition->high + 1e-9)
        return true;
    SAY(judging->verdict, "%s is %s; it should be %s.", label, amount_words(arena, value, unit),
        condition_words(arena, condition, unit));
    return false;
}

static bool judge_match(const Judging *judging) {
    return compare_with_target(judging->curve, judging->goal, judging->verdict);
}

static bool is_defined(const Judging *judging, const Feel *feel) {
    if (feel->is_undefined || !isfinite(feel->highest - feel->lowest))
        SAY(judging->verdict, "It has no value for part of the way.");
    else if (!feel->is_complete)
        SAY(judging->verdict, "It has too much detail to be judged.");
    else
        return true;
    return false;
}

static bool judge_points(const Judging *judging) {
    const Goal *goal = judging->goal;
    const Vec2 *missed = NULL;
    size_t count = 0;
    for (const Vec2 *point = goal->points.items; point < goal->points.items + goal->points.count; point++) {
        const bool is_passed = fabs(curve_value(judging->curve, point->x) - point->y) <= goal->within;
        count += is_passed;
        missed = missed || is_passed ? missed : point;
    }
    const Feel feel = feel_of(judging->curve, &(Gallery){0});
    if (!is_defined(judging, &feel))
        return false;
    if (missed) {
        const double gap = curve_value(judging->curve, missed->x) - missed->y;
        SAY(judging->verdict, "%zu of %zu stars. At t = %s it is %s too %s.", count, goal->points.count,
            number_rounded(missed->x, 3).text, number_significant(fabs(gap), 2).text,
            gap > 0 ? "high" : "low");
    }
    return !missed;
}

static bool judge_traits(const Judging *judging) {
    const Feel feel = feel_of(judging->curve, &(Gallery){0});
    double values[TRAIT_COUNT] = {[TRAIT_OVERSHOOT] = feel.overshoot,
                                  feel.undershoot,
                                  feel.peak_speed,
                                  feel.lowest,
                                  feel.highest,
                                  feel.turns,
                                  feel.jumps,
                                  feel.kinks,
                                  judging->duration};
    memcpy(values + TRAIT_START, feel.start, sizeof feel.start);
    memcpy(values + TRAIT_END, feel.end, sizeof feel.end);
    if (!is_defined(judging, &feel))
        return false;
    // Where it starts and ends comes first, since the rest means little without that.
    for (int is_value = 1; is_value >= 0; is_value--) {
        for (size_t i = 0; i < judging->goal->conditions.count; i++) {
            const Condition *condition = &judging->goal->conditions.items[i];
            const TraitRow *row = &TRAITS[condition->index];
            if ((condition->index == TRAIT_START || condition->index == TRAIT_END) == is_value &&
                !holds(judging, condition, values[condition->index], row->label, row->unit))
                return false;
        }
    }
    return true;
}

static bool judge_sketch(const Judging *judging) {
    return compare_sketch(judging->curve, judging->goal->target.curve, judging->goal->within,
                          judging->verdict);
}

static bool judge_choice(const Judging *judging) {
    const Goal *goal = judging->goal;
    const int chosen = goal_option(goal, judging->given);
    SAY(judging->verdict, chosen < 0 ? "Nothing is chosen."
                          : goal->show == GOAL_SHOWS_MOTION
                              ? "That one moves differently. Watch where the two balls part."
                              : "It is one of the others.");
    for (size_t i = 0; i < goal->mistakes.count; i++)
        if (goal_option(goal, goal->mistakes.items[i].text) == chosen)
            SAY(judging->verdict, "%s", goal->mistakes.items[i].words);
    return chosen == goal_option(goal, goal->answer);
}

static bool judge_read_outs(const Judging *judging) {
    const Goal *goal = judging->goal;
    if (judging->stage->slide->scene != goal->scene) {
        SAY(judging->verdict, "This goal is for the %s scene.", goal->scene->name);
        return false;
    }
    for (size_t i = 0; i < goal->conditions.count; i++) {
        const ReadOut *read_out = &goal->scene->read_outs[goal->conditions.items[i].index];
        if (!holds(judging, &goal->conditions.items[i], read_out->measure(judging->stage), read_out->label,
                   read_out->unit))
            return false;
    }
    return true;
}

static bool is_plain_name(const char *name, size_t length) {
    static const char *const plain[] = {"t", "x", "pi", "tau", "e"};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        if (text_is_word(name, length, plain[i]))
            return true;
    return false;
}

// Counts the operations, and finds the first name that the goal does not allow.
static int walk(const Syntax *syntax, const Goal *goal, Span *forbidden) {
    const char *name = syntax->text + syntax->name.offset;
    const bool is_named = (syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_CALL) &&
                          !is_plain_name(name, syntax->name.length);
    bool is_allowed = !is_named || !goal->limits_names;
    for (size_t i = 0; i < goal->names.count && !is_allowed; i++)
        is_allowed = text_is_word(name, syntax->name.length, goal->names.items[i]);
    if (!is_allowed && forbidden->length == 0)
        *forbidden = syntax->name;
    const bool is_joined =
        syntax->kind == SYNTAX_CHAIN || syntax->kind == SYNTAX_ALL || syntax->kind == SYNTAX_ANY;
    const bool is_sign = syntax->kind == SYNTAX_NEGATE && syntax->children->kind != SYNTAX_NUMBER;
    int count =
        is_joined ? (int)syntax->child_count - 1 : is_named || is_sign || syntax->kind == SYNTAX_CHOICE;
    // The words among keys, such as `step`, are no names of curves.
    for (const Syntax *child = syntax->kind == SYNTAX_ITEM ? NULL : syntax->children; child;
         child = child->next)
        count += walk(child, goal, forbidden);
    return count;
}

// For a curve of the right shape: whether it is written as was asked.
static bool judge_text(const Judging *judging, const char *text) {
    const Goal *goal = judging->goal;
    Arena *arena = judging->arena;
    Span forbidden = {0};
    const Syntax *syntax = syntax_parse(arena, text, true, NULL);
    const int operations = syntax ? walk(syntax, goal, &forbidden) : 0;
    const char *allowed = goal->names.count ? "" : "t";
    for (size_t i = 0; i < goal->names.count; i++)
        allowed = arena_format(arena, "%s%s%s", allowed,
                               i == 0                      ? ""
                               : i + 1 < goal->names.count ? ", "
                                                           : " and ",
                               goal->names.items[i]);
    if (forbidden.length > 0)
        SAY(judging->verdict, "That is the right motion. Now make it without %.*s, using only %s.",
            (int)forbidden.length, text + forbidden.offset, allowed);
    else if (goal->par > 0 && operations > goal->par)
        SAY(judging->verdict, "It takes %d operations, and can be done in %d.", operations, goal->par);
    return forbidden.length == 0;
}

static void name_mistake(const Judging *judging) {
    const Goal *goal = judging->goal;
    for (size_t i = 0; judging->curve && i < goal->mistakes.count; i++) {
        const GoalCurve *mistake = &goal->mistakes.items[i];
        if (goal->kind == GOAL_SKETCH
                ? compare_sketch(judging->curve, mistake->curve, goal->within, &(Verdict){0})
                : curve_difference(mistake->curve, judging->curve).largest <= goal->within) {
            SAY(judging->verdict, "%s", mistake->words);
            return;
        }
    }
}

typedef struct {
    Exercise *exercise;
    const Stage *stage;
} JudgingOwner;

typedef struct {
    Judging judging;
    Arena arena;
    Verdict verdict;
} JudgingWork;

static const CardCurve *judged_card(const Goal *goal, const Stage *stage) {
    return goal_takes_curve(goal) && stage->slide->card_count > 0
               ? stage_card(stage, stage->slide->cards[0].letter)
               : NULL;
}

static const char *copy_of(JudgingWork *work, const Text *text) {
    return arena_copy_text(&work->arena, text_of(text), text->length);
}

static void prepare(void *data, const void *memory) {
    const JudgingOwner *owner = memory;
    const Stage *stage = owner->stage;
    JudgingWork *work = data;
    Judging *judging = &work->judging;
    *judging = (Judging){goal_keep(owner->exercise->goal), stage, &work->arena,
                         copy_of(work, &owner->exercise->given), .verdict = &work->verdict};
    const CardCurve *card = judged_card(judging->goal, stage);
    if (!card)
        return;
    const char letter = stage->slide->cards[0].letter;
    judging->typed = copy_of(work, &card->good);
    judging->duration = slide_duration_of(stage->slide, letter);
    // The card's own curve may be part of the way through a morph.
    Text text = {0};
    if (card->is_broken)
        SAY(judging->verdict, "It is not a curve: %s.", card->error.message);
    else if (cards_spell_out(stage->cards, letter, &text, NULL))
        judging->spelled = copy_of(work, &text);
    text_free(&text);
}

static bool judge(void *data) {
    static bool (*const by_kind[GOAL_KIND_COUNT])(const Judging *) = {
        judge_match, judge_points, judge_traits, judge_sketch, judge_choice, judge_read_outs};
    Judging *judging = &((JudgingWork *)data)->judging;
    const Goal *goal = judging->goal;
    Verdict *verdict = judging->verdict;
    if (*verdict->words)
        return true;
    const char *text = goal->kind == GOAL_SKETCH ? judging->given : judging->spelled;
    judging->curve = text ? curve_compile(text, NULL, NULL) : NULL;
    if (!judging->curve && (goal_takes_curve(goal) || goal->kind == GOAL_SKETCH)) {
        SAY(verdict, "There is no curve to judge.");
    } else if (by_kind[goal->kind](judging)) {
        verdict->words[0] = '\0';
        verdict->passes = !judging->typed || judge_text(judging, judging->typed);
    } else {
        name_mistake(judging);
    }
    if (verdict->passes && goal->why) {
        const Verdict remark = *verdict;
        SAY(verdict, "%s%s%s", goal->why, *remark.words ? " " : "", remark.words);
    }
    return true;
}

static void deliver(void *data, void *memory) {
    const JudgingOwner *owner = memory;
    Exercise *exercise = owner->exercise;
    // The read-out itself may have been the first to ask for a curve that is not ready.
    if (exercise->goal->kind == GOAL_REACH && owner->stage->pacer && owner->stage->pacer->put_off > 0)
        return;
    const bool had_passed = exercise->verdict.passes || !exercise->attempt.bytes;
    text_set(&exercise->attempt, exercise->latest.bytes);
    exercise->verdict = ((JudgingWork *)data)->verdict;
    if (exercise->verdict.passes && !had_passed)
        exercise->passed_at = owner->stage->ui->seconds;
}

static void release(void *data) {
    JudgingWork *work = data;
    goal_release(work->judging.goal);
    curve_free(work->judging.curve);
    arena_free(&work->arena);
}

// Other answers are judged in the frame that they are given in, so that leaving the slide cannot lose one.
static bool may_be_slow(const Exercise *exercise, const Stage *stage) {
    const Goal *goal = exercise->goal;
    const CardCurve *card = judged_card(goal, stage);
    bool is_slow = exercise->judging.run || (card && (card_is_slow(card) || card->description.run)) ||
                   (goal->target.curve && curve_needs_proxy(goal->target.curve));
    for (size_t i = 0; i < goal->mistakes.count; i++)
        is_slow |= goal->mistakes.items[i].curve && curve_needs_proxy(goal->mistakes.items[i].curve);
    return is_slow && goal->kind != GOAL_REACH;
}

void exercise_judge(Exercise *exercise, const Stage *stage) {
    static const TaskKind kind = {sizeof(JudgingWork), prepare, judge, deliver, release};
    // A read-out may come from an outline that is still being traced.
    if (stage->pacer && stage->pacer->put_off > 0 &&
        (exercise->goal->kind == GOAL_REACH || cards_are_behind(stage->cards)))
        return;
    const Text *latest = &exercise->latest;
    exercise_write_attempt(exercise, stage->slide, &exercise->latest);
    const bool is_judged = exercise->attempt.bytes && strcmp(latest->bytes, exercise->attempt.bytes) == 0;
    if (is_judged ||
        task_follow(&exercise->judging, may_be_slow(exercise, stage) ? stage->pacer : NULL, &kind,
                    text_hash(latest->bytes, latest->length), &(JudgingOwner){exercise, stage}))
        task_stop(&exercise->judging);
}
