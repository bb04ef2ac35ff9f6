// JSON as people keep it: with comments, and commas before closing brackets.
#pragma once

#include "base/error.h"

#include <jansson.h>

// Whether the text starts as an object does.
bool json_is_likely(const char *text);
// NULL on bad text. Release with json_decref().
json_t *json_read(const char *text, Error *error);
