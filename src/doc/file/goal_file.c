#include "doc/file/goal_file.h"

#include "base/number.h"
#include "doc/file/card_reader.h"
#include "paste/translate.h"

#include <string.h>

// The kinds come first, in their order.
typedef enum {
    KEY_WITHIN = GOAL_KIND_COUNT,
    KEY_SHOW,
    KEY_USING,
    KEY_PAR,
    KEY_HINTS,
    KEY_MISTAKES,
    KEY_ANSWER,
    KEY_WHY,
    KEY_COUNT
} GoalKey;

static const char *const KEYS[KEY_COUNT + 1] = {"match", "through",  "has",    "sketch", "choose",
                                                "reach", "within",   "show",   "using",  "par",
                                                "hints", "mistakes", "answer", "why"};

#define USUAL_WITHIN 0.02
#define USUAL_WITHIN_BY_HAND 0.15
enum { MOST_GOAL_BYTES = 65536 };

typedef struct {
    const YamlReader *yaml;
    Goal *goal;
    const YamlNode *fields[KEY_COUNT];
    size_t bytes;
} GoalReader;

static const char *copy_text(GoalReader *reader, const char *text) {
    const size_t length = text ? strlen(text) : 0;
    reader->bytes += length + 1;
    return text ? arena_copy_text(&reader->goal->arena, text, length) : NULL;
}

// Within brackets YAML parts a sentence at its commas. In a map the rest becomes a key with no value.
static void join_sentences(Arena *arena, YamlNode *parent) {
    for (YamlNode *item = parent->children; item && item->next;) {
        const YamlNode *next = item->next;
        const char *rest = parent->is_map ? next->key : next->scalar;
        const bool is_open = item->scalar && *item->scalar && item->is_plain &&
                             !strchr(".?!", item->scalar[strlen(item->scalar) - 1]);
        if (is_open && rest &&
            (parent->is_map ? yaml_is_blank(next) : next->is_plain && *rest >= 'a' && *rest <= 'z')) {
            item->scalar = arena_format(arena, "%s, %s", item->scalar, rest);
            item->next = next->next;
        } else {
            item = item->next;
        }
    }
}

// With its children, but not the nodes after it.
static YamlNode *copy_node(GoalReader *reader, const YamlNode *node, bool has_key) {
    YamlNode *copy = arena_copy(&reader->goal->arena, node, 1, sizeof *node), **link = &copy->children;
    copy->key = copy_text(reader, has_key ? node->key : "goal");
    copy->scalar = copy_text(reader, node->scalar);
    copy->children = copy->next = NULL;
    for (const YamlNode *child = node->children; child && reader->bytes <= MOST_GOAL_BYTES;
         child = child->next) {
        *link = copy_node(reader, child, true);
        link = &(*link)->next;
    }
    if (copy->is_in_brackets && copy->key &&
        (yaml_key_is(copy->key, KEYS[KEY_HINTS]) || yaml_key_is(copy->key, KEYS[KEY_MISTAKES])))
        join_sentences(&reader->goal->arena, copy);
    return copy;
}

static uint64_t digest_of(const YamlNode *node) {
    const char *key = node->key ? node->key : "", *text = node->scalar ? node->scalar : "";
    uint64_t digest = hash_mix(text_hash(key, strlen(key)), text_hash(text, strlen(text)));
    for (const YamlNode *child = node->children; child; child = child->next)
        digest = hash_mix(digest, digest_of(child));
    return digest;
}

static bool read_scalar(const GoalReader *reader, const YamlNode *node, const char *what, const char **text) {
    *text = node->scalar;
    return (node->scalar && *node->scalar) ||
           yaml_fail(reader->yaml, node->line, "%s is one piece of text; put it in quotes if it has a colon",
                     what);
}

static bool compile(const GoalReader *reader, size_t line, GoalCurve *curve) {
    Error error;
    curve->curve = paste_compile(curve->text, NULL, &error);
    return curve->curve ||
           yaml_fail(reader->yaml, line, "in the curve '%.40s': %s", curve->text, error.message);
}

// A single text is a list of one.
static bool list_items(const GoalReader *reader, const YamlNode *field, size_t most, const YamlNode **first) {
    size_t count = 0;
    *first = yaml_is_blank(field) ? NULL : field->scalar ? field : field->children;
    for (const YamlNode *item = field ? field->children : NULL; item; item = item->next)
        count++;
    return count <= most || yaml_fail(reader->yaml, field->line, "%s holds at most %zu", field->key, most);
}

static const YamlNode *next_item(const YamlNode *field, const YamlNode *item) {
    return item == field ? NULL : item->next;
}

static bool read_target(GoalReader *reader, const YamlNode *field) {
    Goal *goal = reader->goal;
    goal->answer = field->scalar;
    return read_scalar(reader, field, "the target", &goal->target.text) &&
           compile(reader, field->line, &goal->target);
}

static bool read_points(GoalReader *reader, const YamlNode *field) {
    const YamlNode *item;
    if (!list_items(reader, field, GOAL_MOST_ITEMS, &item))
        return false;
    do {
        const YamlNode *time = item && !item->is_map ? item->children : NULL,
                       *value = time ? time->next : NULL;
        Vec2 point;
        if (!value || value->next || !time->scalar || !value->scalar ||
            !goal_parse_amount(time->scalar, &point.x) || !goal_parse_amount(value->scalar, &point.y) ||
            point.x < 0 || point.x > 1 || point.y < -1 || point.y > 2)
            return yaml_fail(
                reader->yaml, item ? item->line : field->line,
                "through takes points as in [[0.5, 0.8], [1, 1]], with t from 0 to 1 and values from -1 to 2");
        ARRAY_PUSH(reader->goal->points, point);
    } while ((item = item->next));
    return true;
}

static bool read_traits(GoalReader *reader, const YamlNode *field) {
    return goal_read_traits(reader->yaml, field, reader->goal);
}

static bool read_read_outs(GoalReader *reader, const YamlNode *field) {
    return goal_read_read_outs(reader->yaml, field, reader->goal);
}

static bool read_options(GoalReader *reader, const YamlNode *field) {
    Goal *goal = reader->goal;
    const YamlNode *item;
    bool are_curves = true;
    if (!list_items(reader, field, GOAL_MOST_OPTIONS, &item))
        return false;
    for (; item; item = next_item(field, item)) {
        GoalCurve option = {0};
        if (!read_scalar(reader, item, "an option", &option.text))
            return false;
        if (field->is_in_brackets && item->is_plain && brackets_opened(option.text) != 0)
            return yaml_fail(reader->yaml, item->line,
                             "an option with a comma in it needs quotes, or a line of its own");
        option.curve = curve_compile(option.text, NULL, NULL);
        are_curves &= option.curve && option.curve->nodes[option.curve->count - 1].op != OP_CONSTANT;
        ARRAY_PUSH(goal->options, option);
    }
    if (goal->options.count < 2)
        return yaml_fail(reader->yaml, field->line, "choose takes a list of two options or more");
    if (!reader->fields[KEY_SHOW])
        goal->show = are_curves ? GOAL_SHOWS_MOTION : GOAL_SHOWS_TEXT;
    return are_curves || goal->show == GOAL_SHOWS_TEXT ||
           yaml_fail(reader->yaml, field->line, "only options that are curves can be shown as graphs");
}

static bool read_texts(GoalReader *reader, GoalKey key) {
    const YamlNode *field = reader->fields[key], *item;
    if (!list_items(reader, field, GOAL_MOST_ITEMS, &item))
        return false;
    for (const char *text; item; item = next_item(field, item)) {
        if (!read_scalar(reader, field->is_map ? field : item, key == KEY_HINTS ? "a hint" : "a name", &text))
            return false;
        if (key == KEY_HINTS) {
            ARRAY_PUSH(reader->goal->hints, text);
            continue;
        }
        Curve *alone = curve_compile(text, NULL, NULL);
        reader->goal->whole_names |= (unsigned)(alone != NULL) << reader->goal->names.count;
        curve_free(alone);
        ARRAY_PUSH(reader->goal->names, text);
    }
    return true;
}

static bool read_mistakes(GoalReader *reader) {
    Goal *goal = reader->goal;
    const YamlNode *field = reader->fields[KEY_MISTAKES], *item;
    if (!list_items(reader, field, GOAL_MOST_ITEMS, &item))
        return false;
    if (item && (!field->is_map || goal->kind == GOAL_REACH))
        return yaml_fail(reader->yaml, field->line,
                         "mistakes are wrong curves or options, each with a colon and what to say");
    for (; item; item = item->next) {
        GoalCurve mistake = {item->key ? item->key : "", item->scalar};
        if (!item->scalar || yaml_is_blank(item))
            return yaml_fail(reader->yaml, item->line,
                             "'%.40s' needs the words to say to it; a curve with a comma needs quotes",
                             mistake.text);
        if (goal->kind == GOAL_CHOOSE && goal_option(goal, mistake.text) < 0)
            return yaml_fail(reader->yaml, item->line, "'%.40s' is none of the options", mistake.text);
        if (goal->kind != GOAL_CHOOSE && !compile(reader, item->line, &mistake))
            return false;
        ARRAY_PUSH(goal->mistakes, mistake);
    }
    return true;
}

static bool read_answer(GoalReader *reader, size_t line) {
    Goal *goal = reader->goal;
    const YamlNode *field = reader->fields[KEY_ANSWER];
    if (field && field->is_map) {
        goal->answer = "";
        for (const YamlNode *item = field->children; item; item = item->next) {
            const char *value;
            if (!read_scalar(reader, item, "each part of an answer", &value))
                return false;
            goal->answer = arena_format(&goal->arena, "%s%s%s = %s", goal->answer, *goal->answer ? "; " : "",
                                        item->key, value);
        }
    } else if (field && !read_scalar(reader, field, "the answer", &goal->answer)) {
        return false;
    }
    if (goal->kind == GOAL_CHOOSE && (!goal->answer || goal_option(goal, goal->answer) < 0))
        return yaml_fail(reader->yaml, field ? field->line : line,
                         "choose needs an answer: one of the options, or its number");
    if (goal->kind == GOAL_THROUGH && !goal->answer) {
        const char *keys = "";
        for (size_t i = 0; i < goal->points.count; i++)
            keys = arena_format(&goal->arena, "%s%s%s %s", keys, i ? ", " : "",
                                number_exact(goal->points.items[i].x).text,
                                number_exact(goal->points.items[i].y).text);
        goal->answer = arena_format(&goal->arena, "keys(%s)", keys);
    }
    return true;
}

static bool read_measures(GoalReader *reader) {
    const Setting show = {"show", .kind = CHOICES("Graph", "Motion", "Text")};
    static const Setting par = {"par", "par", .kind = NUMBER(0, 1, 1000)};
    Goal *goal = reader->goal;
    const YamlNode *within = reader->fields[KEY_WITHIN];
    double shown = GOAL_SHOWS_GRAPH, count = 0;
    goal->within = goal->kind == GOAL_SKETCH ? USUAL_WITHIN_BY_HAND : USUAL_WITHIN;
    if (within && (!within->scalar || !goal_parse_amount(within->scalar, &goal->within) || goal->within <= 0))
        return yaml_fail(reader->yaml, within->line, "within is a number over 0, such as 0.02");
    const bool is_read = stored_read_value(reader->yaml, reader->fields[KEY_SHOW], &show, &shown) &&
                         stored_read_value(reader->yaml, reader->fields[KEY_PAR], &par, &count) &&
                         stored_read_text(reader->yaml, reader->fields[KEY_WHY], &goal->why);
    goal->show = (GoalShow)shown;
    goal->par = (int)count;
    goal->limits_names = reader->fields[KEY_USING] != NULL;
    return is_read;
}

static bool read_all(GoalReader *reader, const Slide *slide) {
    static bool (*const read_kind[GOAL_KIND_COUNT])(GoalReader *, const YamlNode *) = {
        read_target, read_points, read_traits, read_target, read_options, read_read_outs};
    Goal *goal = reader->goal;
    const YamlNode *map = goal->source;
    if (reader->bytes > MOST_GOAL_BYTES)
        return yaml_fail(reader->yaml, map->line, "a goal is over the limit of %d bytes", MOST_GOAL_BYTES);
    if (map->is_map && !yaml_fields(reader->yaml, map, &(YamlFields){"a goal", KEYS, reader->fields}))
        return false;
    int kinds = 0;
    for (int kind = 0; kind < GOAL_KIND_COUNT; kind++) {
        kinds += reader->fields[kind] != NULL;
        goal->kind = reader->fields[kind] ? (GoalKind)kind : goal->kind;
    }
    if (kinds != 1)
        return yaml_fail(reader->yaml, map->line,
                         "a goal has just one of match, through, has, sketch, choose and reach");
    goal->scene = slide->scene;
    return read_measures(reader) && read_kind[goal->kind](reader, reader->fields[goal->kind]) &&
           read_texts(reader, KEY_USING) && read_texts(reader, KEY_HINTS) && read_mistakes(reader) &&
           read_answer(reader, map->line);
}

Goal *goal_read(const YamlReader *yaml, const YamlNode *map, const Slide *slide) {
    GoalReader reader = {yaml, goal_keep(memory_new(1, sizeof(Goal)))};
    reader.goal->source = copy_node(&reader, map, false);
    reader.goal->digest = digest_of(reader.goal->source);
    if (read_all(&reader, slide))
        return reader.goal;
    goal_release(reader.goal);
    return NULL;
}

static void write_node(YamlWriter *writer, const YamlNode *node) {
    if (node->scalar) {
        yaml_write_text(writer, node->key, node->scalar);
        return;
    }
    (node->is_map ? yaml_open_map : yaml_open_list)(writer, node->key);
    for (const YamlNode *child = node->children; child; child = child->next)
        write_node(writer, child);
    (node->is_map ? yaml_close_map : yaml_close_list)(writer);
}

void goal_write(YamlWriter *writer, const Goal *goal) {
    write_node(writer, goal->source);
}

Goal *goal_to_match(const char *target, const Slide *slide, Error *error) {
    YamlNode match = {KEYS[GOAL_MATCH], target};
    return goal_read(&(YamlReader){"the exercise", .error = error},
                     &(YamlNode){.children = &match, .is_map = true}, slide);
}

Goal *goal_with_hints(const Slide *slide, const char *lines, Error *error) {
    Arena arena = {0};
    YamlNode map = {.is_map = true}, hints = {KEYS[KEY_HINTS]}, **link = &hints.children;
    for (size_t length; *lines; lines += length + (lines[length] == '\n')) {
        length = strcspn(lines, "\n");
        if (length == 0)
            continue;
        *link = arena_copy(&arena, &(YamlNode){.scalar = arena_copy_text(&arena, lines, length)}, 1,
                           sizeof(YamlNode));
        link = &(*link)->next;
    }
    link = &map.children;
    for (const YamlNode *field = slide->goal->source->children; field; field = field->next) {
        if (yaml_key_is(field->key, hints.key))
            continue;
        *link = arena_copy(&arena, field, 1, sizeof *field);
        link = &(*link)->next;
    }
    *link = hints.children ? &hints : NULL;
    Goal *goal = goal_read(&(YamlReader){"the exercise", .error = error}, &map, slide);
    arena_free(&arena);
    return goal;
}
