#include "base/number.h"
#include "doc/file/goal_file.h"
#include "doc/scene.h"

#include <string.h>

static bool is_one_of(const char *text, const char *const *words) {
    while (*words && !yaml_key_is(text, *words))
        words++;
    return *words != NULL;
}

static const char *after_spaces(const char *text) {
    return text + strspn(text, " ");
}

// Returns where it ends, or NULL. `unit` is left alone if it has none.
static const char *scan_amount(const char *text, double *value, double *unit) {
    text = after_spaces(text);
    const bool is_negative = *text == '-';
    size_t length = number_scan(text + is_negative, value);
    if (length == 0 || !isfinite(*value))
        return NULL;
    *value *= is_negative ? -1 : 1;
    const char *end = text + is_negative + length;
    // In 1..2 the first point is not the number's.
    end = after_spaces(end - (end[-1] == '.' && end[0] == '.'));
    length = *end == '%' || *end == 's' ? 1 : text_starts_with(end, "ms") ? 2 : 0;
    *unit = length == 0 ? *unit : *end == '%' ? 0.01 : length == 2 ? 0.001 : 1;
    return after_spaces(end + length);
}

bool goal_parse_amount(const char *text, double *value) {
    double unit = 1;
    const char *end = scan_amount(text, value, &unit);
    *value *= unit;
    return end && !*end;
}

// In "5 to 15%" the unit is of both.
static bool parse_span(const char *text, Condition *condition) {
    double first_unit = 0, unit = 1;
    const char *rest = scan_amount(text, &condition->low, &first_unit);
    if (!rest || !(text_starts_with(rest, "..") || text_starts_with(rest, "to ") || *rest == '-'))
        return false;
    rest = scan_amount(rest + (*rest == '-' ? 1 : 2), &condition->high, &unit);
    condition->low *= first_unit > 0 ? first_unit : unit;
    condition->high *= unit;
    return rest && !*rest;
}

static bool parse_range(const char *text, double slack, Condition *condition) {
    static const struct {
        const char *words;
        bool is_upper;
    } bounds[] = {{"<=", true},  {"<", true},  {"under ", true}, {"at most ", true},
                  {">=", false}, {">", false}, {"over ", false}, {"at least ", false}};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (text_starts_with(text, bounds[i].words))
            return goal_parse_amount(text + strlen(bounds[i].words),
                                     bounds[i].is_upper ? &condition->high : &condition->low);
    const bool is_none = is_one_of(text, (const char *[]){"none", "never", "no", "off", "false", NULL});
    double aim = 0;
    if (!is_none && !goal_parse_amount(text, &aim))
        return parse_span(text, condition);
    *condition = (Condition){condition->index, aim - slack, aim + slack, aim};
    return true;
}

static bool add_condition(const YamlReader *yaml, const YamlNode *field, int index, double slack,
                          Goal *goal) {
    Condition condition = {index, -INFINITY, INFINITY, NAN};
    const YamlNode *low = field->is_map ? NULL : field->children, *high = low ? low->next : NULL;
    const bool is_read = field->scalar ? parse_range(field->scalar, slack, &condition)
                                       : high && !high->next && low->scalar && high->scalar &&
                                             goal_parse_amount(low->scalar, &condition.low) &&
                                             goal_parse_amount(high->scalar, &condition.high);
    if (!is_read || condition.low > condition.high)
        return yaml_fail(yaml, field->line,
                         "%.40s takes a number or a range, as in 0, 5%% to 15%% or under 0.3s", field->key);
    if (goal->conditions.count == GOAL_MOST_ITEMS)
        return yaml_fail(yaml, field->line, "a goal has at most %d conditions", GOAL_MOST_ITEMS);
    ARRAY_PUSH(goal->conditions, condition);
    return true;
}

static void add_exactly(Goal *goal, int trait, double aim) {
    ARRAY_PUSH(goal->conditions,
               (Condition){trait, aim - TRAITS[trait].slack, aim + TRAITS[trait].slack, aim});
}

// A number, `at rest`, or a map as in `easel info --json`.
static bool read_end(const YamlReader *yaml, const YamlNode *field, int trait, Goal *goal) {
    if (field->scalar && is_one_of(field->scalar, (const char *[]){"rest", "at-rest", "from-rest", NULL})) {
        add_exactly(goal, trait + 1, 0);
        return true;
    }
    if (!field->is_map)
        return add_condition(yaml, field, trait, TRAITS[trait].slack, goal);
    static const char *const names[] = {"value", "velocity", "acceleration", "jerk", NULL};
    const YamlNode *found[COUNT_OF(names)] = {0};
    bool is_read = yaml_fields(yaml, field, &(YamlFields){"an end of the curve", names, found});
    for (int order = 0; names[order] && is_read; order++)
        is_read = !found[order] ||
                  add_condition(yaml, found[order], trait + order, TRAITS[trait + order].slack, goal);
    return is_read;
}

static bool is_listed(const YamlReader *yaml, const YamlNode *map, const char *example) {
    return (map->is_map && map->children) ||
           yaml_fail(yaml, map->line, "%s takes names and values, as in %s", map->key, example);
}

bool goal_read_traits(const YamlReader *yaml, const YamlNode *map, Goal *goal) {
    const char *names[TRAIT_COUNT + 1] = {0};
    const YamlNode *found[TRAIT_COUNT] = {0};
    for (int i = 0; i < TRAIT_COUNT; i++)
        names[i] = TRAITS[i].name;
    bool is_read = is_listed(yaml, map, "{end: at rest, overshoot: 5% to 15%}") &&
                   yaml_fields(yaml, map, &(YamlFields){"has", names, found});
    for (int i = 0; i < TRAIT_COUNT && is_read; i++)
        if (found[i])
            is_read = i == TRAIT_START || i == TRAIT_END
                          ? read_end(yaml, found[i], i, goal)
                          : add_condition(yaml, found[i], i, TRAITS[i].slack, goal);
    // Otherwise a curve that never moves would be at rest, and never turn back.
    const struct {
        Trait trait;
        double usual;
    } implied[] = {{TRAIT_START, 0}, {TRAIT_END, 1}, {TRAIT_JUMPS, 0}};
    for (size_t i = 0; i < COUNT_OF(implied); i++)
        if (!goal_asks_for(goal, implied[i].trait))
            add_exactly(goal, (int)implied[i].trait, implied[i].usual);
    return is_read;
}

static bool has_read_outs(const Scene *scene, const YamlNode *map) {
    for (const YamlNode *field = map->children; field; field = field->next) {
        const ReadOut *read_out = scene->read_outs;
        while (read_out && read_out->name && !(field->key && yaml_key_is(field->key, read_out->name)))
            read_out++;
        if (!read_out || !read_out->name)
            return false;
    }
    return true;
}

bool goal_read_read_outs(const YamlReader *yaml, const YamlNode *map, Goal *goal) {
    // A slide can be saved with another scene than its goal's, and must open again.
    for (int i = 0; i < scene_count() && !has_read_outs(goal->scene, map); i++)
        goal->scene = has_read_outs(scene_at(i), map) ? scene_at(i) : goal->scene;
    const ReadOut *read_outs = goal->scene->read_outs;
    const char *names[GOAL_MOST_ITEMS + 1] = {0};
    const YamlNode *found[GOAL_MOST_ITEMS] = {0};
    if (!read_outs)
        return yaml_fail(yaml, map->line, "the %s scene has no read-outs to reach", goal->scene->name);
    for (int i = 0; read_outs[i].name && i < GOAL_MOST_ITEMS; i++)
        names[i] = read_outs[i].name;
    bool is_read = is_listed(yaml, map, "{gap: under 1%}") &&
                   yaml_fields(yaml, map, &(YamlFields){"this scene's reach", names, found});
    for (int i = 0; names[i] && is_read; i++)
        is_read = !found[i] || add_condition(yaml, found[i], i, goal->within, goal);
    return is_read;
}
