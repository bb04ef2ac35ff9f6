// YAML as people write it: in any encoding, with keys in any case, and with colons that nobody quoted.
#pragma once

#include "formats/yaml/tree.h"

typedef struct {
    const char *name; // for messages
    YamlFile file;
    Error *error;
    bool *has_x_keys; // set when a key that starts with x- is ignored; may be NULL
} YamlReader;

// Whatever it returns, release `reader->file` afterwards.
bool yaml_reader_open(YamlReader *reader, const char *bytes, size_t length);
// Sets the error as "name:line: cause", and returns false.
bool yaml_fail(const YamlReader *reader, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);

// Ignores case, and takes a space or an underscore for a hyphen.
bool yaml_key_is(const char *key, const char *name);
// NULL if the map is NULL or has no such key.
const YamlNode *yaml_key_find(const YamlNode *map, const char *name);
// A key or item with nothing after it.
bool yaml_is_blank(const YamlNode *node);

typedef struct {
    const char *owner;        // what has these keys, such as "a slide"
    const char *const *names; // ends with NULL
    const YamlNode **found;   // by the place of the name; NULL going in
    const char *advice;       // in place of the list of names, for a key that is near none; may be NULL
    const YamlNode *unknown;  // on failure, the field that had no such name, if that was the cause
} YamlFields;

// Sorts a map's fields by name, with those merged in by <<. Fails on a key that is given twice, or is not
// known and does not start with x-.
bool yaml_fields(const YamlReader *reader, const YamlNode *map, YamlFields *fields);
