#include "base/number.h"
#include "curve/analysis.h"
#include "curve/syntax.h"
#include "exercise/exercise.h"
#include "fit/feel.h"

typedef struct {
    const Exercise *exercise;
    const Goal *goal;
    const Stage *stage;
    const Curve *curve; // the learner's, if the goal has one
    Verdict *verdict;
} Judging;

static const char *amount_words(Ui *ui, double value, const char *unit) {
    const bool is_share = *unit == '%', is_brief = strcmp(unit, "s") == 0 && fabs(value) < 1;
    if (!isfinite(value))
        return isnan(value) ? "unknown" : "without limit";
    const double shown = fabs(value) < 1e-9 ? 0 : value * (is_share ? 100 : is_brief ? 1000 : 1);
    return ui_format(ui, "%s%s%s", number_significant(shown, 3).text, *unit && !is_share ? " " : "",
                     is_brief ? "ms" : unit);
}

// "under 1%", "5% to 15%".
static const char *condition_words(Ui *ui, const Condition *condition, const char *unit) {
    if (!isnan(condition->aim))
        return amount_words(ui, condition->aim, unit);
    if (isinf(condition->low))
        return ui_format(ui, "under %s", amount_words(ui, condition->high, unit));
    if (isinf(condition->high))
        return ui_format(ui, "over %s", amount_words(ui, condition->low, unit));
    return ui_format(ui, "%s to %s", amount_words(ui, condition->low, unit),
                     amount_words(ui, condition->high, unit));
}

static bool holds(const Judging *judging, const Condition *condition, double value, const char *label,
                  const char *unit) {
    Ui *ui = judging->stage->ui;
    // A limit that is typed as the answer must pass, whatever the rounding.
    if (value >= condition->low - 1e-9 && value <= condition->high + 1e-9)
        return true;
    SAY(judging->verdict, "%s is %s; it should be %s.", label, amount_words(ui, value, unit),
        condition_words(ui, condition, unit));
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
    const Slide *slide = judging->stage->slide;
    double values[TRAIT_COUNT] = {[TRAIT_OVERSHOOT] = feel.overshoot,
                                  feel.undershoot,
                                  feel.peak_speed,
                                  feel.lowest,
                                  feel.highest,
                                  feel.turns,
                                  feel.jumps,
                                  feel.kinks,
                                  slide_duration_of(slide, slide->cards[0].letter)};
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
    const int chosen = goal_option(goal, text_of(&judging->exercise->given));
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
    Ui *ui = judging->stage->ui;
    Span forbidden = {0};
    const Syntax *syntax = syntax_parse(&ui->now.arena, text, true, NULL);
    const int operations = syntax ? walk(syntax, goal, &forbidden) : 0;
    const char *allowed = goal->names.count ? "" : "t";
    for (size_t i = 0; i < goal->names.count; i++)
        allowed = ui_format(ui, "%s%s%s", allowed,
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

static void judge(Exercise *exercise, const Stage *stage) {
    static bool (*const by_kind[GOAL_KIND_COUNT])(const Judging *) = {
        judge_match, judge_points, judge_traits, judge_sketch, judge_choice, judge_read_outs};
    const Goal *goal = exercise->goal;
    Verdict *verdict = &exercise->verdict;
    const CardCurve *card = goal_takes_curve(goal) && stage->slide->card_count > 0
                                ? stage_card(stage, stage->slide->cards[0].letter)
                                : NULL;
    Text text = {0};
    // The card's own curve may be part of the way through a morph.
    const bool is_spelled =
        card && !card->is_broken && cards_spell_out(stage->cards, stage->slide->cards[0].letter, &text, NULL);
    Curve *curve = is_spelled || goal->kind == GOAL_SKETCH
                       ? curve_compile(text_of(is_spelled ? &text : &exercise->given), NULL, NULL)
                       : NULL;
    const Judging judging = {exercise, goal, stage, curve, verdict};
    *verdict = (Verdict){0};
    if (card && card->is_broken) {
        SAY(verdict, "It is not a curve: %s.", card->error.message);
    } else if (!curve && (goal_takes_curve(goal) || goal->kind == GOAL_SKETCH)) {
        SAY(verdict, "There is no curve to judge.");
    } else if (by_kind[goal->kind](&judging)) {
        verdict->words[0] = '\0';
        verdict->passes = !card || judge_text(&judging, text_of(&card->good));
    } else {
        name_mistake(&judging);
    }
    if (verdict->passes && goal->why) {
        const Verdict remark = *verdict;
        SAY(verdict, "%s%s%s", goal->why, *remark.words ? " " : "", remark.words);
    }
    curve_free(curve);
    text_free(&text);
}

void exercise_judge(Exercise *exercise, const Stage *stage) {
    // A read-out may come from an outline that is still being traced.
    if (stage->pacer && stage->pacer->put_off > 0 &&
        (exercise->goal->kind == GOAL_REACH || cards_are_due(stage->cards)))
        return;
    exercise_write_attempt(exercise, stage->slide, &exercise->latest);
    if (exercise->attempt.bytes && strcmp(exercise->latest.bytes, exercise->attempt.bytes) == 0)
        return;
    const bool had_passed = exercise->verdict.passes || !exercise->attempt.bytes;
    text_set(&exercise->attempt, exercise->latest.bytes);
    judge(exercise, stage);
    if (exercise->verdict.passes && !had_passed)
        exercise->passed_at = stage->ui->seconds;
}
