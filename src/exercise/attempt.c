#include "base/number.h"
#include "doc/file/stored.h"
#include "doc/steps.h"
#include "exercise/exercise.h"

#define GRAPH_PREFIX "Graph "

void exercise_free(Exercise *exercise) {
    task_stop(&exercise->judging);
    goal_release(exercise->goal);
    slide_free(&exercise->start);
    text_free(&exercise->untouched);
    text_free(&exercise->given);
    text_free(&exercise->attempt);
    text_free(&exercise->latest);
    text_free(&exercise->aside);
    for (size_t i = 0; i < COUNT_OF(exercise->outlines); i++)
        tracing_free(&exercise->outlines[i]);
    for (size_t i = 0; i < COUNT_OF(exercise->earlier); i++)
        text_free(&exercise->earlier[i]);
    *exercise = (Exercise){0};
}

static void clear_sketch(Exercise *exercise) {
    for (int i = 0; i < SKETCH_POINTS; i++)
        exercise->sketch[i] = NAN;
}

void exercise_follow(Exercise *exercise, const Slide *slide) {
    if (exercise->goal == slide->goal)
        return;
    exercise_free(exercise);
    const Goal *goal = exercise->goal = goal_keep(slide->goal);
    if (!goal)
        return;
    exercise->start = slide_at_step(slide, slide_last_step(slide));
    exercise_write_attempt(exercise, &exercise->start, &exercise->untouched);
    clear_sketch(exercise);
    exercise->passed_at = -INFINITY;
}

bool exercise_is_untouched(const Exercise *exercise) {
    return strcmp(text_of(&exercise->attempt), text_of(&exercise->untouched)) == 0;
}

static void begin_part(Text *attempt, const char *name) {
    text_append_format(attempt, "%s%s = ", attempt->length ? "; " : "", name);
}

static void write_changes(const Slide *slide, const Slide *start, Text *attempt) {
    for (const Card *card = slide->cards; card < slide->cards + slide->card_count; card++) {
        const Card *before = slide_card(start, card->letter);
        if (before && strcmp(before->text, card->text) == 0)
            continue;
        begin_part(attempt, (char[]){card->letter, '\0'});
        text_append(attempt, card->text);
    }
    for (int i = 0; i < start->scene->setting_count; i++) {
        const Setting *setting = &start->scene->settings[i];
        if (!slide_setting_differs(slide, start, setting))
            continue;
        begin_part(attempt, setting->name);
        slide_write_setting(slide, setting, attempt);
    }
}

void exercise_write_attempt(const Exercise *exercise, const Slide *slide, Text *attempt) {
    const Goal *goal = exercise->goal;
    text_set(attempt, "");
    if (goal->kind == GOAL_SKETCH || goal->kind == GOAL_CHOOSE) {
        text_append(attempt, text_of(&exercise->given));
        return;
    }
    const Card *own = slide->card_count > 0 ? &slide->cards[0] : NULL;
    if (goal->kind == GOAL_REACH)
        write_changes(slide, &exercise->start, attempt);
    else if (own)
        text_append(attempt, own->text);
    if (own && goal_asks_for(goal, TRAIT_DURATION) &&
        slide_card_duration(slide, own->letter).source != DURATION_SPRING) {
        begin_part(attempt, STORED_CARD_DURATION.name);
        text_append(attempt, number_exact(slide_duration_of(slide, own->letter)).text);
    }
    if (slide->weight != exercise->start.weight) {
        begin_part(attempt, STORED_WEIGHT.name);
        text_append(attempt, number_exact(slide->weight).text);
    }
}

static void put_back(Slide *slide, const Slide *start) {
    slide_clear_cards(slide);
    for (int i = 0; i < start->card_count; i++)
        slide_put_card(slide, &start->cards[i]);
    slide->focus = start->focus;
    slide->weight = start->weight;
    for (int i = 0; i < start->scene->setting_count; i++) {
        const Setting *setting = &start->scene->settings[i];
        if (setting->kind == SETTING_CURVE)
            slide_set_curve(slide, setting, slide_curve(start, setting));
        else
            slide_set_setting(slide, setting, slide_setting(start, setting));
    }
}

static bool is_card(const Slide *slide, const char *name) {
    return name[0] && !name[1] && slide_card(slide, name[0]);
}

// By its name, or else the first with this label. A card's letter is never a label.
static const Setting *setting_called(const Slide *slide, const char *name) {
    const Scene *scene = slide->scene;
    const Setting *found = scene_setting(scene, name);
    for (int i = 0; i < scene->setting_count && !found && !is_card(slide, name); i++)
        if (scene->settings[i].label && strcmp(scene->settings[i].label, name) == 0)
            found = &scene->settings[i];
    return found;
}

// Cuts the next part that is not blank off `rest`, in place. NULL after the last.
static char *next_part(char **rest) {
    char *part = *rest + strspn(*rest, "; "), *end = part + strcspn(part, ";");
    *rest = end + (*end != '\0');
    *end = '\0';
    return *part ? part : NULL;
}

// Splits "name = value" in place, and returns the value. NULL if the part is a curve, where an = is within
// brackets or part of a comparison. A label may have brackets too, as x(t) has.
static char *split_part(char *part) {
    char *sign = strchr(part, '='), *end = sign;
    int depth = 0;
    for (const char *at = part; sign && at < sign; at++)
        depth += (*at == '(') - (*at == ')');
    if (!sign || sign == part || depth != 0 || sign[1] == '=' || strchr("<>!", sign[-1]))
        return NULL;
    while (end > part && end[-1] == ' ')
        end--;
    *end = '\0';
    return sign + 1 + strspn(sign + 1, " ");
}

void exercise_word_attempt(const Slide *slide, const char *attempt, Text *words) {
    const Goal *goal = slide->goal;
    const int option = goal_option(goal, attempt);
    text_set(words, goal->kind == GOAL_CHOOSE && goal->show == GOAL_SHOWS_TEXT ? attempt : "");
    if (option >= 0 && goal->show != GOAL_SHOWS_TEXT)
        text_append_format(words, GRAPH_PREFIX "%d", option + 1);
    if (goal->kind == GOAL_CHOOSE || goal->kind == GOAL_SKETCH || !*attempt)
        return;
    Slide last = slide_at_step(slide, slide_last_step(slide));
    Text parts = {0};
    text_set(&parts, attempt);
    for (char *rest = parts.bytes, *part; (part = next_part(&rest));) {
        const char *value = split_part(part);
        const Setting *setting = value ? scene_setting(last.scene, part) : NULL;
        const bool has_own_label =
            setting && setting->label && setting_called(&last, setting->label) == setting;
        double number;
        if (value)
            begin_part(words, has_own_label ? setting->label : part);
        if (value && !setting && strcmp(part, STORED_CARD_DURATION.name) == 0 && number_parse(value, &number))
            text_append_format(words, "%s ms", number_rounded(1000 * number, 3).text);
        else if (setting && setting->kind == SETTING_NUMBER && number_parse(value, &number))
            text_append(words, number_significant(number, 7).text);
        else
            text_append(words, value ? value : part);
    }
    text_free(&parts);
    slide_free(&last);
}

static bool try_part(Slide *slide, char *part, Error *error) {
    const char *value = split_part(part);
    const char own = (char)(slide->card_count > 0 ? slide->cards[0].letter : 0);
    if (!value) {
        if (own)
            slide_set_text(slide, own, part);
        return own || error_set(error, "an answer here sets the scene, as in 'NAME = VALUE; NAME = VALUE'");
    }
    double seconds;
    const Setting *setting = setting_called(slide, part);
    if (setting && setting->kind == SETTING_CURVE)
        slide_set_curve(slide, setting, value);
    else if (setting)
        return slide_parse_setting(slide, setting, value, error);
    else if (own && (strcmp(part, "curve") == 0 || is_card(slide, part)))
        slide_set_text(slide, (char)(is_card(slide, part) ? *part : own), value);
    else if (strcmp(part, STORED_WEIGHT.name) == 0)
        return setting_parse(&STORED_WEIGHT, value, &slide->weight, error);
    else if (!own || strcmp(part, STORED_CARD_DURATION.name) != 0)
        return error_set(error, "the %s scene has no setting '%.40s'", slide->scene->name, part);
    else if (setting_parse(&STORED_CARD_DURATION, value, &seconds, error))
        slide_set_duration(slide, own, seconds);
    else
        return false;
    return true;
}

static bool try_option(Exercise *exercise, const char *attempt, Error *error) {
    const bool is_graph = exercise->goal->show != GOAL_SHOWS_TEXT && text_starts_with(attempt, GRAPH_PREFIX);
    const int option = goal_option(exercise->goal, attempt + (is_graph ? strlen(GRAPH_PREFIX) : 0));
    text_set(&exercise->given, option < 0 ? "" : exercise->goal->options.items[option].text);
    return option >= 0 || !*attempt ||
           error_set(error,
                     "'%.40s' is none of the options; give one as it is written, or a number from 1 to %zu",
                     attempt, exercise->goal->options.count);
}

static bool try_sketch(Exercise *exercise, const char *attempt, Error *error) {
    Curve *curve = *attempt ? curve_compile(attempt, NULL, error) : NULL;
    const bool is_curve = curve != NULL;
    clear_sketch(exercise);
    for (int i = 0; curve && i < SKETCH_POINTS; i++)
        exercise->sketch[i] = curve_value_at_share(curve, i / (SKETCH_POINTS - 1.0));
    text_set(&exercise->given, is_curve ? attempt : "");
    curve_free(curve);
    return is_curve || !*attempt;
}

bool exercise_try(Exercise *exercise, Slide *slide, const char *attempt, Error *error) {
    if (exercise->goal->kind == GOAL_CHOOSE)
        return try_option(exercise, attempt, error);
    if (exercise->goal->kind == GOAL_SKETCH)
        return try_sketch(exercise, attempt, error);
    Text parts = {0};
    text_set(&parts, attempt);
    put_back(slide, &exercise->start);
    if (goal_takes_curve(exercise->goal) && slide->card_count == 0)
        slide_add(slide, "t");
    if (goal_takes_curve(exercise->goal) && !*attempt)
        slide_set_text(slide, slide->cards[0].letter, "");
    bool is_made = true;
    for (char *rest = parts.bytes, *part; is_made && (part = next_part(&rest));)
        is_made = try_part(slide, part, error);
    text_free(&parts);
    return is_made;
}
