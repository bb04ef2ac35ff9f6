// Writes YAML in block style. libyaml decides what needs quotes, so users' text stays text.
#pragma once

#include "base/text.h"

#include <yaml.h>

// It is always written as an escape, so that a reader may take a bare one among keys for a space.
#define YAML_NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    yaml_emitter_t emitter;
    bool failed;
} YamlWriter;

// Begins a document that is one map, to be appended to `text`.
void yaml_writer_begin(YamlWriter *writer, Text *text);
// Returns whether all of it was written.
bool yaml_writer_end(YamlWriter *writer);

// `key` is NULL within a list.
void yaml_write_text(YamlWriter *writer, const char *key, const char *text);
void yaml_write_number(YamlWriter *writer, const char *key, double number);
void yaml_open_map(YamlWriter *writer, const char *key);
void yaml_close_map(YamlWriter *writer);
void yaml_open_list(YamlWriter *writer, const char *key);
void yaml_close_list(YamlWriter *writer);
