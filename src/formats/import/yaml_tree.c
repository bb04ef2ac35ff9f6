#include "formats/import/yaml_tree.h"

#include <string.h>
#include <yaml.h>

enum { MOST_DEPTH = 100 };

// A map or list that is being filled.
typedef struct {
    YamlNode *node, **tail;
    bool is_map;
    const char *key; // that waits for its value
} Level;

typedef struct {
    Arena *arena;
    Level levels[MOST_DEPTH + 1];
    size_t depth;
} Builder;

// Returns false if it is nested too deep.
static bool take_event(Builder *builder, const yaml_event_t *event) {
    Level *level = &builder->levels[builder->depth];
    const bool opens = event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT;
    if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        level->node->is_whole = true;
        builder->depth--;
    }
    if (!opens && event->type != YAML_SCALAR_EVENT && event->type != YAML_ALIAS_EVENT)
        return true;
    const char *scalar = event->type != YAML_SCALAR_EVENT
                             ? ""
                             : arena_copy_text(builder->arena, (const char *)event->data.scalar.value,
                                               event->data.scalar.length);
    if (!opens && level->is_map && !level->key) {
        level->key = scalar;
        return true;
    }
    YamlNode *node = ARENA_NEW(builder->arena, YamlNode, 1);
    *node = (YamlNode){.key = level->key, .scalar = opens ? NULL : scalar, .is_whole = !opens};
    *level->tail = node;
    level->tail = &node->next;
    level->key = NULL;
    if (opens && builder->depth == MOST_DEPTH)
        return false;
    if (opens)
        builder->levels[++builder->depth] =
            (Level){node, &node->children, event->type == YAML_MAPPING_START_EVENT};
    return true;
}

bool yaml_tree_read(Arena *arena, const char *text, size_t length, size_t first_line, YamlNode **root,
                    Error *error) {
    YamlNode top = {0};
    Builder builder = {.arena = arena, .levels = {{&top, &top.children}}};
    yaml_parser_t parser;
    *root = NULL;
    if (!yaml_parser_initialize(&parser))
        return error_set(error, "out of memory");
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, length);
    bool read = true;
    for (bool ended = false; read && !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            read = error_set(error, "line %zu: %s", first_line + parser.problem_mark.line,
                             parser.problem ? parser.problem : "out of memory");
            break;
        }

        read =
            take_event(&builder, &event) || error_set(error, "line %zu: nested over the limit of %d levels",
                                                      first_line + event.start_mark.line, MOST_DEPTH);
        ended = event.type == YAML_STREAM_END_EVENT || (top.children && top.children->is_whole);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    *root = top.children;
    return read;
}

const YamlNode *yaml_tree_field(const YamlNode *map, const char *key) {
    for (const YamlNode *child = map ? map->children : NULL; child; child = child->next)
        if (child->key && strcmp(child->key, key) == 0)
            return child;
    return NULL;
}

const char *yaml_tree_text(const YamlNode *map, const char *key) {
    const YamlNode *field = yaml_tree_field(map, key);
    return field ? field->scalar : NULL;
}
