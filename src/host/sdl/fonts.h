// Text, from characters to glyphs and their bitmaps. It needs no window.
#pragma once

#include "base/error.h"
#include "render/fonts.h"
#include "ui/ui.h"

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

// Adds a .ttf, .otf or .ttc for the characters that the fonts so far lack. "NAME.ttc:2" is the third font of
// a collection. After a failure the fonts are as they were.
bool fonts_add_fallback(Fonts *fonts, const char *path, Error *error);
// The first character of `text` that no font has; empty if all can be drawn.
Span fonts_first_missing(Fonts *fonts, const char *text);

TextMeasurer fonts_measurer(Fonts *fonts);
