// A slide's `goal` in a document.
#pragma once

#include "doc/file/stored.h"
#include "doc/goal.h"

// `slide` is at its last step. Returns NULL after a fault.
Goal *goal_read(const YamlReader *yaml, const YamlNode *map, const Slide *slide);
void goal_write(YamlWriter *writer, const Goal *goal);

// For the editor. Each returns NULL, and says why, if the result is no goal.
Goal *goal_to_match(const char *target, const Slide *slide, Error *error);
// The slide's goal with these hints, one a line.
Goal *goal_with_hints(const Slide *slide, const char *lines, Error *error);

// goal_conditions.c: the maps of `has` and `reach`.
bool goal_read_traits(const YamlReader *yaml, const YamlNode *map, Goal *goal);
bool goal_read_read_outs(const YamlReader *yaml, const YamlNode *map, Goal *goal);
// A number that may end in %, ms or s.
bool goal_parse_amount(const char *text, double *value);
