// One YAML document as a tree. Unlike libyaml's own loader this keeps what came before a fault, and stops at
// a depth.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/memory.h"

// Each alias counts as all that it stands for.
enum { YAML_MOST_DEPTH = 100, YAML_MOST_VALUES = 1000000, YAML_MOST_TEXT_MIB = 16 };
// In what programs write.
enum { YAML_MOST_IN_BRACKETS = 50000 };

typedef struct YamlNode {
    const char *key;    // NULL in a list
    const char *scalar; // NULL for a map or list
    struct YamlNode *children, *next;
    size_t line; // of its key, if it has one
    bool is_map;
    bool is_plain;       // a scalar with no quotes
    bool has_lines;      // a scalar that runs over several
    bool is_in_brackets; // a map or list written in {} or []
    bool is_whole;       // it was read to its end
} YamlNode;

// For files that programs write: aliases are left alone, and size outside brackets is the caller's to limit.
// `root` gets as much as could be read, perhaps NULL. `first_line` is the text's line number, for the
// message.
bool yaml_tree_read(Arena *arena, const char *text, size_t length, size_t first_line, YamlNode **root,
                    Error *error);

typedef struct {
    size_t line;
    const char *text; // from its #
} YamlComment;

// Zero is empty.
typedef struct {
    Arena arena;
    YamlNode *root; // NULL if there is nothing in it
    ARRAY_OF(YamlComment) comments;
    size_t fault_line;
    bool has_syntax_fault;
} YamlFile;

// For files that people write: follows aliases within the limits, and keeps comments. The text is UTF-8 with
// \n line ends. The error leaves the line to `fault_line`.
bool yaml_file_read(YamlFile *file, const char *text, size_t length, Error *error);
// NULL if that line has none.
const char *yaml_comment_on(const YamlFile *file, size_t line);
void yaml_file_free(YamlFile *file);

// Both give NULL if the map is NULL or has no such key.
const YamlNode *yaml_tree_field(const YamlNode *map, const char *key);
const char *yaml_tree_text(const YamlNode *map, const char *key);
