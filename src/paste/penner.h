// The families and directions that most tools name their easings by.
#pragma once

#include <stdbool.h>

typedef enum { PENNER_NONE, PENNER_IN, PENNER_OUT, PENNER_IN_OUT, PENNER_OUT_IN } PennerDirection;

typedef struct {
    const char *family; // as in the catalogue's names, or "Linear"; NULL if none was given
    PennerDirection direction;
    bool says_ease;
} Penner;

// Reads lower-case letters that hold at most a family, a direction and filler, in any order: "cubiceaseout".
bool penner_parse(const char *spelling, Penner *penner);

typedef struct {
    char text[48];
} PennerName;

// The catalogue's spelling of a family that is given in lower case, or NULL.
const char *penner_family(const char *spelling);
// "In", "Out", "InOut" or "OutIn"; with no direction, "Out".
const char *penner_direction_word(PennerDirection direction);
// The curve in the language. It must have a family.
PennerName penner_name(Penner penner);
