// JSON5 and JSON, read one value at a time so that a large file needs no tree and can be read in steps.
// Jansson can do neither. Markdown's code fences count as space.
#pragma once

#include "base/error.h"

#include <string.h>

enum { JSON5_MAX_DEPTH = 2048 };

typedef enum {
    JSON5_OBJECT, // its members follow, and then JSON5_CLOSE
    JSON5_ARRAY,
    JSON5_CLOSE,
    JSON5_STRING,
    JSON5_NUMBER,
    JSON5_TRUE,
    JSON5_OTHER, // false, null, NaN or Infinity
    JSON5_END,   // of the text
    JSON5_ERROR
} Json5Kind;

typedef struct {
    const char *text;
    size_t at, depth;
    bool is_after_value;
    bool is_object[JSON5_MAX_DEPTH + 1]; // by depth
    // What was read last. Spans leave out quotes, and keep escapes. Outside an object the key is empty.
    Json5Kind kind;
    Span key, value;
    Error error;
} Json5Parser;

// Whether the text starts as an object does.
bool json5_is_likely(const char *text);

// Starts at the value at `offset`.
void json5_start(Json5Parser *parser, const char *text, size_t offset);
Json5Kind json5_next(Json5Parser *parser);
// Moves to the next value directly inside the object or array at `depth`, or past its end and returns false.
bool json5_next_inside(Json5Parser *parser, size_t depth);

static inline bool json5_key_is(const Json5Parser *parser, const char *key) {
    return parser->key.length == strlen(key) &&
           memcmp(parser->text + parser->key.offset, key, strlen(key)) == 0;
}

// The last value if it is a finite number, even in quotes; otherwise NaN.
double json5_number(const Json5Parser *parser);
// Appends a key or string with its escapes decoded.
void json5_append_string(const Json5Parser *parser, Span span, Text *out);
