// Matching what is typed against the catalogue: by name, by any alias, and by feel.
#pragma once

#include "curve/names.h"

// Better matches first. All but the first ignore case, spaces and punctuation.
typedef enum {
    MATCH_SPELLING, // a name or alias, letter for letter
    MATCH_NAME,
    MATCH_NAME_START,
    MATCH_TAG,
    MATCH_PART, // of a name or tag
    MATCH_DESCRIPTION,
    MATCH_WORDS, // each word is somewhere, though not the phrase
    MATCH_NONE
} Match;

Match search_definition(const char *query, const Definition *definition);
bool search_phrase(const char *query, const char *text);
