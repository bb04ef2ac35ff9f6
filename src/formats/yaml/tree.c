#include "formats/yaml/tree.h"

#include "base/table.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct {
    size_t values, bytes;
} Size;

typedef struct {
    const YamlNode *node;
    Size size;
} Anchor;

// A map or list that is being filled.
typedef struct {
    YamlNode *node, **tail;
    const char *key; // that waits for its value
    size_t key_line;
    int32_t anchor; // its place among the anchors, or -1
    Size size_before;
    size_t count;
} Level;

typedef struct {
    Arena *arena;
    const char *text;
    Level levels[YAML_MOST_DEPTH + 1];
    size_t depth, line;
    bool has_syntax_fault;

    YamlFile *file; // NULL unless a person wrote it; only then are the fields below used
    Size size;
    ARRAY_OF(Anchor) anchors;
    Table anchor_places;
    struct {
        size_t character, byte, line;
    } passed; // libyaml counts in characters
} Builder;

static uint64_t anchor_key(const yaml_char_t *name) {
    return text_hash((const char *)name, strlen((const char *)name));
}

static int32_t add_anchor(Builder *builder, const yaml_char_t *name, const YamlNode *node, Size size) {
    if (!name || !builder->file)
        return -1;
    table_put(&builder->anchor_places, anchor_key(name), (int32_t)builder->anchors.count);
    ARRAY_PUSH(builder->anchors, (Anchor){node, size});
    return (int32_t)builder->anchors.count - 1;
}

static bool grow(Builder *builder, Size by, Error *error) {
    builder->size = (Size){builder->size.values + by.values, builder->size.bytes + by.bytes};
    const Level *level = &builder->levels[builder->depth];
    if (!builder->file && level->node->is_in_brackets && level->count > YAML_MOST_IN_BRACKETS)
        return error_set(error, "over the limit of %d items in one pair of brackets", YAML_MOST_IN_BRACKETS);
    const char *counting = builder->anchors.count ? ", counting what aliases stand for" : "";
    if (builder->file && builder->size.values > YAML_MOST_VALUES)
        return error_set(error, "it is over the limit of %d values%s", YAML_MOST_VALUES, counting);
    return !builder->file || builder->size.bytes <= (size_t)YAML_MOST_TEXT_MIB << 20 ||
           error_set(error, "it is over the limit of %d MiB%s", YAML_MOST_TEXT_MIB, counting);
}

static YamlNode *add_node(Builder *builder, YamlNode value) {
    Level *level = &builder->levels[builder->depth];
    assert(level->tail);
    YamlNode *node = arena_copy(builder->arena, &value, 1, sizeof value);
    node->key = level->key;
    node->line = level->key ? level->key_line : builder->line;
    node->next = NULL;
    *level->tail = node;
    level->tail = &node->next;
    level->key = NULL;
    level->count++;
    return node;
}

static bool take_scalar(Builder *builder, const yaml_event_t *event, Error *error) {
    Level *level = &builder->levels[builder->depth];
    const yaml_scalar_style_t style = event->data.scalar.style;
    const char *value = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    // The line end that closes a block of text is no part of it.
    length -= (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) && length > 0 &&
              value[length - 1] == '\n';
    const char *scalar = arena_copy_text(builder->arena, value, length);
    const Size size = {1, length};
    assert(level->node);
    if (level->node->is_map && !level->key) {
        level->key = scalar;
        level->key_line = builder->line;
    } else {
        add_anchor(builder, event->data.scalar.anchor,
                   add_node(builder, (YamlNode){.scalar = scalar,
                                                .is_plain = style == YAML_PLAIN_SCALAR_STYLE,
                                                .has_lines = event->end_mark.line > event->start_mark.line,
                                                .is_whole = true}),
                   size);
    }
    return grow(builder, size, error);
}

static bool take_alias(Builder *builder, const yaml_char_t *name, Error *error) {
    static const YamlNode nothing = {.scalar = "", .is_whole = true};
    int32_t place = -1;
    table_get(&builder->anchor_places, anchor_key(name), &place);
    const Anchor anchor =
        place >= 0 && builder->anchors.items ? builder->anchors.items[place] : (Anchor){&nothing};
    if (builder->file && place < 0)
        return error_set(error, "no &%.40s comes before *%.40s; if that is text, put it in quotes", name,
                         name);
    if (!anchor.node->is_whole)
        return error_set(error, "the alias *%.40s is inside what it stands for", name);
    add_node(builder, *anchor.node);
    return grow(builder, anchor.size, error);
}

static bool open_level(Builder *builder, YamlNode value, const yaml_char_t *anchor, Error *error) {
    YamlNode *node = add_node(builder, value);
    const Size size_before = builder->size;
    if (builder->depth == YAML_MOST_DEPTH)
        return error_set(error, "nested over the limit of %d levels", YAML_MOST_DEPTH);
    if (!grow(builder, (Size){1, 0}, error))
        return false;
    builder->levels[++builder->depth] =
        (Level){node, &node->children, .anchor = add_anchor(builder, anchor, node, (Size){0}), size_before};
    return true;
}

static void close_level(Builder *builder) {
    const Level *level = &builder->levels[builder->depth];
    assert(builder->depth > 0 && level->node);
    level->node->is_whole = true;
    if (level->anchor >= 0 && builder->anchors.items)
        builder->anchors.items[level->anchor].size = (Size){builder->size.values - level->size_before.values,
                                                            builder->size.bytes - level->size_before.bytes};
    builder->depth--;
}

static bool ends_line(uint32_t character) {
    enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    return character == '\n' || character == NEXT_LINE || character == LINE_SEPARATOR ||
           character == PARAGRAPH_SEPARATOR;
}

static void add_comment(Builder *builder, const char *start) {
    size_t length = 0;
    for (size_t next = 0; start[next] && !ends_line(utf8_decode(start, &next));)
        length = next;
    ARRAY_PUSH(builder->file->comments,
               (YamlComment){builder->passed.line + 1, arena_copy_text(builder->arena, start, length)});
}

// libyaml drops comments, but between one scalar and the next every # starts one.
static void pass_to(Builder *builder, size_t character, bool is_between_scalars) {
    for (bool in_comment = false;
         builder->passed.character < character && builder->text[builder->passed.byte];
         builder->passed.character++) {
        const char *here = builder->text + builder->passed.byte;
        if (*here == '#' && is_between_scalars && !in_comment)
            add_comment(builder, here);
        const bool is_line_end = ends_line(utf8_decode(builder->text, &builder->passed.byte));
        in_comment = (in_comment || *here == '#') && !is_line_end;
        builder->passed.line += is_line_end;
    }
}

static bool take_event(Builder *builder, const yaml_event_t *event, Error *error) {
    if (builder->file && (event->type == YAML_SCALAR_EVENT || event->type == YAML_STREAM_END_EVENT)) {
        pass_to(builder, event->start_mark.index, true);
        pass_to(builder, event->end_mark.index, false);
    }
    switch (event->type) {
    case YAML_SCALAR_EVENT: return take_scalar(builder, event, error);
    case YAML_ALIAS_EVENT: return take_alias(builder, event->data.alias.anchor, error);
    case YAML_MAPPING_START_EVENT:
        return open_level(
            builder,
            (YamlNode){.is_map = true,
                       .is_in_brackets = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE},
            event->data.mapping_start.anchor, error);
    case YAML_SEQUENCE_START_EVENT:
        return open_level(
            builder,
            (YamlNode){.is_in_brackets = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE},
            event->data.sequence_start.anchor, error);
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT: close_level(builder); return true;
    default: return true;
    }
}

// An unclosed quote or bracket is reported where it opens, not where libyaml stopped.
static bool describe_fault(Builder *builder, const yaml_parser_t *parser, Error *error) {
    const char *problem = parser->problem ? parser->problem : "out of memory";
    const char *context = parser->context ? parser->context : "";
    const bool is_unclosed =
        strstr(context, "quoted scalar") || strstr(context, "flow") || strstr(context, "simple key");
    builder->has_syntax_fault = true;
    builder->line = 1 + (is_unclosed && builder->file ? parser->context_mark : parser->problem_mark).line;
    for (size_t at = 0; parser->error == YAML_READER_ERROR && at < parser->problem_offset; at++)
        builder->line += builder->text[at] == '\n';
    return error_set(error, "%s%s%s", problem, builder->file && *context ? " " : "",
                     builder->file ? context : "");
}

static bool build(Builder *builder, size_t length, YamlNode **root, Error *error) {
    YamlNode *top = ARENA_NEW(builder->arena, YamlNode, 1);
    builder->levels[0] = (Level){top, &top->children};
    yaml_parser_t parser;
    *root = NULL;
    if (!yaml_parser_initialize(&parser))
        return error_set(error, "out of memory");
    yaml_parser_set_input_string(&parser, (const unsigned char *)builder->text, length);
    bool read = true;
    for (bool ended = false; read && !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            read = describe_fault(builder, &parser, error);
            break;
        }
        builder->line = event.start_mark.line + 1;
        read = take_event(builder, &event, error);
        ended = event.type == YAML_STREAM_END_EVENT ||
                (!builder->file && top->children && top->children->is_whole);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    free(builder->anchors.items);
    table_free(&builder->anchor_places);
    *root = top->children;
    return read;
}

bool yaml_tree_read(Arena *arena, const char *text, size_t length, size_t first_line, YamlNode **root,
                    Error *error) {
    Builder builder = {.arena = arena, .text = text};
    Error fault;
    return build(&builder, length, root, &fault) ||
           error_set(error, "line %zu: %s", first_line + builder.line - 1, fault.message);
}

bool yaml_file_read(YamlFile *file, const char *text, size_t length, Error *error) {
    Builder builder = {.arena = &file->arena, .text = text, .file = file};
    bool read = build(&builder, length, &file->root, error);
    for (const YamlNode *more = file->root ? file->root->next : NULL; more && read; more = more->next) {
        builder.line = more->line;
        read = (more->scalar && !*more->scalar) ||
               error_set(error, "a second YAML document starts here; take out the --- above");
    }
    file->fault_line = builder.line;
    file->has_syntax_fault = builder.has_syntax_fault;
    return read;
}

const char *yaml_comment_on(const YamlFile *file, size_t line) {
    for (size_t low = 0, high = file->comments.count; low < high;) {
        const size_t middle = (low + high) / 2, there = file->comments.items[middle].line;
        if (there == line)
            return file->comments.items[middle].text;
        low = there < line ? middle + 1 : low;
        high = there < line ? high : middle;
    }
    return NULL;
}

void yaml_file_free(YamlFile *file) {
    arena_free(&file->arena);
    free(file->comments.items);
    *file = (YamlFile){0};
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
