// The commands that the parser knows.
#pragma once

#include "body/tex/tex.h"

// What follows a command's name, and what is done with it.
typedef enum {
    TAKES_NOTHING,
    TAKES_ONE, // argument, as `first`
    TAKES_TWO,
    TAKES_ROOT, // an optional degree, and one
    TAKES_DELIMITER,
    TAKES_LEFT,
    TAKES_WORDS,
    TAKES_ALPHABET, // one, in its node's alphabet
    TAKES_ABOVE,    // a script, and what it goes on
    TAKES_BELOW,
    TAKES_COLOR, // for the rest of its list
    TAKES_COLOR_AND_ONE,
    TAKES_TABLE,
    TAKES_LIMITS, // from its node, for the one before
    TAKES_MODULUS
} Takes;

typedef struct {
    const char *name;
    Takes takes;
    TexNode node;
} TexCommand;

typedef struct {
    const char *name;
    TexTable table;
    uint32_t opening, closing;
} TexEnvironment;

// Each returns false or NULL for a name that it does not know.
bool tex_find_command(const char *name, TexCommand *command);
const TexEnvironment *tex_find_environment(const char *name);
// The command that a mistyped one may have been, or NULL.
const char *tex_nearest_command(const char *name);
// The symbol for a character that is typed as itself.
TexNode tex_typed_symbol(uint32_t character);
