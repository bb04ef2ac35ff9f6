// One YAML document as a tree. Unlike libyaml's own loader this keeps what came before a fault, stops at a
// depth, and leaves aliases alone.
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct YamlNode {
    const char *key;    // NULL in a list
    const char *scalar; // NULL for a map or list
    struct YamlNode *children, *next;
    bool is_whole; // it was read to its end
} YamlNode;

// `root` gets as much as could be read, perhaps NULL. `first_line` is the text's line number, for the
// message.
bool yaml_tree_read(Arena *arena, const char *text, size_t length, size_t first_line, YamlNode **root,
                    Error *error);

// Both give NULL if the map is NULL or has no such key.
const YamlNode *yaml_tree_field(const YamlNode *map, const char *key);
const char *yaml_tree_text(const YamlNode *map, const char *key);
