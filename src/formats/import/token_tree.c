#include "formats/import/token_tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#if JANSSON_VERSION_HEX < 0x020E00
#error "easel needs Jansson 2.14 or later, for keys that are given by their length"
#endif

enum { MOST_ALIASES = 64, LONGEST_ALIAS = 1024, VALUES_A_STEP = 16, MOST_MERGED_DEPTH = 256 };

void builder_start(TreeBuilder *builder, const char *text) {
    json5_start(&builder->parser, text, 0);
    builder->open[0] = json_array();
}

static json_t *make_value(TreeBuilder *builder) {
    const Json5Parser *parser = &builder->parser;
    switch (parser->kind) {
    case JSON5_OBJECT: return json_object();
    case JSON5_ARRAY: return json_array();
    case JSON5_NUMBER: return isnan(json5_number(parser)) ? json_null() : json_real(json5_number(parser));
    case JSON5_STRING:
        text_clear(&builder->string);
        json5_append_string(parser, parser->value, &builder->string);
        return json_string_nocheck(builder->string.bytes);
    default: return json_null();
    }
}

ReadStatus builder_step(TreeBuilder *builder, Error *error) {
    Json5Parser *parser = &builder->parser;
    for (int i = 0; i < VALUES_A_STEP; i++) {
        json_t *parent = builder->open[parser->depth];
        if (json5_next(parser) >= JSON5_END)
            break;
        if (parser->kind == JSON5_CLOSE)
            continue;
        json_t *value = make_value(builder);
        text_clear(&builder->key);
        json5_append_string(parser, parser->key, &builder->key);
        // These also fail if the value could not be made.
        if (json_is_object(parent) ? json_object_set_new_nocheck(parent, builder->key.bytes, value)
                                   : json_array_append_new(parent, value)) {
            error_set(error, "there is not enough memory to read it");
            return READ_FAILED;
        }
        if (parser->kind == JSON5_OBJECT || parser->kind == JSON5_ARRAY)
            builder->open[parser->depth] = value;
    }
    if (parser->kind == JSON5_ERROR)
        *error = parser->error;
    return parser->kind == JSON5_ERROR ? READ_FAILED : parser->kind == JSON5_END ? READ_DONE : READ_MORE;
}

json_t *builder_root(const TreeBuilder *builder) {
    return json_array_get(builder->open[0], 0);
}

void builder_free(TreeBuilder *builder) {
    json_decref(builder->open[0]);
    text_free(&builder->key);
    text_free(&builder->string);
}

json_t *token_field(const json_t *node, const char *name) {
    json_t *found = json_object_get(node, name);
    return found ? found : json_object_get(node, name + 1);
}

json_t *token_value(const json_t *node) {
    json_t *value = token_field(node, "$value");
    const bool is_member = !json_object_get(node, "$value") && token_field(value, "$value");
    return is_member ? NULL : value;
}

bool token_is_group(const json_t *node) {
    return json_is_object(node) && !token_value(node) && !json_object_get(node, "$ref");
}

static void set_member(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new_nocheck(object, key, value) != 0)
        memory_ran_out();
}

// Groups are copied, since they may yet be extended. Tokens never change, and are shared.
static bool merge(TokenTree *tree, json_t *into, json_t *from, int depth) {
    if (depth > MOST_MERGED_DEPTH || json_object_size(from) >= tree->budget)
        return error_set(&tree->fault, "its groups repeat each other too often, or too deeply");
    tree->budget -= json_object_size(from);
    const char *key;
    json_t *member;
    json_object_foreach(from, key, member) {
        // The mark of a group that is being extended is not for its copies.
        if (json_is_true(member))
            continue;
        if (!token_is_group(member)) {
            set_member(into, key, json_incref(member));
            continue;
        }
        if (!token_is_group(json_object_get(into, key)))
            set_member(into, key, json_object());
        if (!merge(tree, json_object_get(into, key), member, depth + 1))
            return false;
    }
    return true;
}

bool tokens_merge(TokenTree *tree, json_t *into, json_t *from) {
    return merge(tree, into, from, 0);
}

// A pointer in an address has its percent signs decoded before it is split (RFC 6901).
static void decode_percents(const char *text, Text *out) {
    for (; *text; text++) {
        char digits[3] = {0}, byte = *text;
        if (*text == '%' && strspn(text + 1, "0123456789abcdefABCDEF") >= 2) {
            byte = (char)strtol(memcpy(digits, text + 1, 2), NULL, 16);
            text += 2;
        }
        text_append_bytes(out, &byte, 1);
    }
}

// {a.b} without its braces, or a pointer without its #/. `type` gets the innermost that is given on the way.
static json_t *follow(TokenTree *tree, json_t *node, const char *path, size_t length, char separator,
                      const char **type) {
    Text name = {0};
    *type = NULL;
    for (size_t at = 0; node && at <= length; at++) {
        for (text_clear(&name); at < length && path[at] != separator; at++) {
            const bool is_escape =
                separator == '/' && path[at] == '~' && (path[at + 1] == '0' || path[at + 1] == '1');
            text_append_bytes(&name, is_escape ? &"~/"[path[++at] - '0'] : &path[at], 1);
        }
        const bool is_index =
            json_is_array(node) && name.length > 0 && strspn(name.bytes, "0123456789") == name.length;
        node = is_index ? json_array_get(node, strtoul(name.bytes, NULL, 10))
                        : json_object_getn(node, name.bytes, name.length);
        tokens_extend(tree, node);
        if (json_is_string(token_field(node, "$type")))
            *type = json_string_value(token_field(node, "$type"));
    }
    text_free(&name);
    return node;
}

// What {a.b} or #/a/b stands for, or NULL.
static json_t *find_target(TokenTree *tree, const char *link, const char **type) {
    const size_t length = strlen(link);
    json_t *found = NULL;
    const bool is_sound = length >= 3 && length <= LONGEST_ALIAS;
    if (is_sound && *link == '#') {
        Text path = {0};
        decode_percents(link + 2, &path);
        found = follow(tree, tree->root, path.bytes, path.length, '/', type);
        text_free(&path);
    } else if (is_sound && *link == '{') {
        found = follow(tree, tree->root, link + 1, length - 2, '.', type);
        // Tokens Studio keeps tokens in sets, which aliases leave out.
        size_t tried = 0;
        const char *key;
        json_t *set;
        json_object_foreach(tree->root, key, set) {
            if (found || ++tried > MOST_ALIASES)
                break;
            tokens_extend(tree, set);
            found = follow(tree, set, link + 1, length - 2, '.', type);
        }
    }
    if (!found)
        error_set(&tree->fault, "it refers to %.100s, which is not in this file", link);
    return found;
}

json_t *tokens_point(TokenTree *tree, const char *pointer) {
    return find_target(tree, pointer, &(const char *){NULL});
}

static bool inherit(TokenTree *tree, json_t *group, const char *link) {
    const char *type = NULL;
    json_t *base = find_target(tree, link, &type);
    if (!base)
        return false;
    if (!token_is_group(base))
        return error_set(&tree->fault, "it extends %.100s, which is not a group", link);
    if (json_is_true(json_object_get(base, "$extends")))
        return error_set(&tree->fault, "its $extends goes round in a circle");
    json_t *merged = json_object();
    if (type)
        set_member(merged, "$type", json_string_nocheck(type));
    const bool fits = tokens_merge(tree, merged, base) && tokens_merge(tree, merged, group);
    if (fits && (json_object_clear(group) != 0 || json_object_update(group, merged) != 0))
        memory_ran_out();
    json_decref(merged);
    return fits;
}

// While a group is being extended, its $extends is true. Afterwards it is null, or a list that holds the
// reason for the failure, so that each later caller learns that too.
bool tokens_extend(TokenTree *tree, json_t *group) {
    json_t *given = tree->budget > 0 && group != tree->root && token_is_group(group)
                        ? json_object_get(group, "$extends")
                        : NULL;
    if (json_is_string(json_array_get(given, 0)))
        return error_set(&tree->fault, "%s", json_string_value(json_array_get(given, 0)));
    json_t *link = json_is_object(given) ? json_object_get(given, "$ref") : given;
    if (!json_is_string(link))
        return true;
    json_incref(link);
    set_member(group, "$extends", json_true());
    const bool is_extended =
        ++tree->depth <= MOST_ALIASES
            ? inherit(tree, group, json_string_value(link))
            : error_set(&tree->fault, "its $extends goes through over %d groups", MOST_ALIASES);
    tree->depth--;
    set_member(group, "$extends",
               is_extended ? json_null() : json_pack("[o]", json_string_nocheck(tree->fault.message)));
    json_decref(link);
    return is_extended;
}

json_t *tokens_resolve(TokenTree *tree, json_t *value, const char **type) {
    for (int i = 0; i < MOST_ALIASES; i++) {
        const json_t *pointer = json_object_get(value, "$ref"), *link = pointer ? pointer : value;
        const char *text = json_string_value(link);
        const size_t length = json_string_length(link);
        if (!text || (!pointer && (length < 3 || text[0] != '{' || text[length - 1] != '}')))
            return value;
        const char *its_type = NULL;
        json_t *target = find_target(tree, text, &its_type);
        if (!target)
            return NULL;
        *type = *type ? *type : its_type;
        value = token_value(target) && !json_object_get(target, "unit") ? token_value(target) : target;
    }
    error_set(&tree->fault, "its aliases go round in a circle, or through over %d tokens", MOST_ALIASES);
    return NULL;
}
