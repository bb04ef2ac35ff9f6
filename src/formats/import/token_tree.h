// A file of design tokens as a Jansson tree: how it is built, and how its references are followed.
#pragma once

#include "base/memory.h"
#include "formats/import/importers.h"
#include "formats/import/json5.h"

#include <jansson.h>

typedef struct {
    Json5Parser parser;
    json_t *open[JSON5_MAX_DEPTH + 1]; // by depth; the first is an array that holds the root
    Text key, string;
} TreeBuilder;

void builder_start(TreeBuilder *builder, const char *text);
// Reads a few more values.
ReadStatus builder_step(TreeBuilder *builder, Error *error);
// Still the builder's.
json_t *builder_root(const TreeBuilder *builder);
void builder_free(TreeBuilder *builder);

typedef struct {
    json_t *root;
    size_t budget; // how many more members may be copied, since groups can extend each other without end;
                   // with 0, $extends is not followed
    size_t depth;  // of $extends within $extends
    Error fault;   // why the last reference could not be followed
} TokenTree;

// A field by its standard name, or by that without the $.
json_t *token_field(const json_t *node, const char *name);
// NULL for a group, which may well have a member named `value`.
json_t *token_value(const json_t *node);
bool token_is_group(const json_t *node);

// Copies the groups of `from` into `into`. A token replaces any of the same name whole.
bool tokens_merge(TokenTree *tree, json_t *into, json_t *from);
// Gives a group what it inherits through $extends, if it has that.
bool tokens_extend(TokenTree *tree, json_t *group);
// What a JSON pointer such as #/a/b stands for, or NULL.
json_t *tokens_point(TokenTree *tree, const char *pointer);
// The value behind any aliases, or NULL. `type`, if it is NULL, gets that of the first token on the way to
// say one.
json_t *tokens_resolve(TokenTree *tree, json_t *value, const char **type);

// A resolver file: sets of tokens, and modifiers such as a theme, each with several contexts.
typedef struct {
    Collector *collector;
    TokenTree document;
    json_t *files; // those that it names, by path; null if they could not be read
    size_t bytes_read;
} Resolver;

bool is_resolver(const json_t *root);
// Merges the tokens of one choice of contexts. Choice 0 has every modifier at its default, and each later one
// changes one modifier, which `label` then names. NULL once there are no more.
json_t *resolver_tokens(Resolver *resolver, size_t choice, Text *label);
