// The fonts that there are, built in and added, and which of them draws what.
#pragma once

#include "host/sdl/plain_fonts.h"
#include "host/sdl/typeface.h"

enum { MOST_FALLBACKS = 16 };
// A face is numbered as in Glyph. After the plain fonts come the same files as typefaces, and then each
// fallback twice: regular and bold.
enum {
    FIRST_BUILT_IN = FONT_COUNT,
    FIRST_FALLBACK = 2 * FONT_COUNT,
    MOST_FACES = FIRST_FALLBACK + 2 * MOST_FALLBACKS
};

typedef struct {
    PlainFonts *plain;
    Typeface *typefaces[MOST_FACES];
    Text files[MOST_FALLBACKS];
    int fallback_count;
} FontSet;

void font_set_free(FontSet *set);
// As fonts_add_fallback().
bool font_set_add(FontSet *set, const char *path, Error *error);

// Built-in ones are opened at first need, which plain text never has. NULL if that fails.
Typeface *font_set_typeface(FontSet *set, int face);
// The typeface that has all these characters and suits `font` best, or -1 if none does.
int font_set_find(FontSet *set, Font font, const uint32_t *characters, size_t count);
