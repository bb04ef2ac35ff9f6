// A table of times and values as something to match.
#pragma once

#include "match/match.h"

// By its extension.
bool path_is_table(const char *path);
// Reads it as an import does, and keeps the rows between these times. `path` is for messages.
void match_start_table(MatchJob *job, const char *path, const Text *bytes, double from, double to);
