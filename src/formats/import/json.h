// JSON as people keep it: with comments, commas before closing brackets, and NaN and Infinity, which are no
// numbers.
#pragma once

#include "base/error.h"

#include <jansson.h>

// Whether the text starts as an object does.
bool json_is_likely(const char *text);
// NULL on bad text. Release with json_decref().
json_t *json_read(const char *text, Error *error);
// A number, even in quotes.
bool json_read_number(const json_t *value, double *number);
