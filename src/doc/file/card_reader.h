// The curves of one slide of a .easel file: each a text, or a motion with a name and a duration.
#pragma once

#include "doc/slide.h"
#include "formats/yaml/by_hand.h"

typedef struct {
    size_t lines[MAX_CARDS];
    bool has_motions; // which format 1 cannot hold
} CardsRead;

// Adds them to `slide`. `list` may be NULL.
bool cards_read(const YamlReader *yaml, const YamlNode *list, Slide *slide, CardsRead *result);

// 0 if the text is not one of the cards' letters.
char card_letter_in(const char *text);
// How many more ( than ) it has.
int brackets_opened(const char *text);
// Appends a scalar, or a lone pair: YAML takes the colon of spring(zeta: 0.5) for that of a key.
bool append_as_written(const YamlNode *node, Text *text);
