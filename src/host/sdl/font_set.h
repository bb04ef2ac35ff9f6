// What the files behind fonts.h share: the fonts that there are, built in and added, and which draws what.
#pragma once

#include "base/embedded.h"
#include "base/table.h"
#include "host/sdl/fonts.h"

#include <SDL_ttf.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

// Plain text (ui/measurer.h) in the built-in fonts, through SDL_ttf, which needs no window.
//
// Widths are measured once at a huge size, so layout is the same at every scale and no advance is rounded.
// Glyphs are rasterised at their real size but several times too wide, then narrowed for each sub-pixel
// position: letters are evenly spaced, yet every quad sits on whole pixels.
typedef struct {
    TTF_Font *handle;   // opened at first need
    int quarter_pixels; // the size that it is set to draw at, or 0 while it measures
} Face;

extern const Embedded *const FONT_FILES[FONT_COUNT];

// These show as spaces.
bool plain_is_control(uint32_t character);
// Whether a built-in font has the character, and it needs no shaping.
bool plain_fonts_have(Fonts *fonts, uint32_t character);
// The built-in font that draws it: `font`, if that has it. A control character is changed to a space.
Font plain_font_with(Fonts *fonts, Font font, uint32_t *character);
// In ems: the character's own advance, and the kerning that comes before it.
double plain_width(Fonts *fonts, Font font, uint32_t character);
double plain_kerning(Fonts *fonts, Font font, uint32_t previous, uint32_t character);

// As fonts_rasterise().
GlyphBitmap plain_rasterise(Fonts *fonts, Font font, uint32_t character, int quarter_pixels, int phase);

// One font at one weight, for text that must be shaped: HarfBuzz chooses and places its glyphs, and FreeType
// rasterises them. SDL_ttf cannot draw a glyph that stands for no single character.
typedef struct {
    FT_Library library;
    FT_Face outlines;
    hb_font_t *font;
    int quarter_pixels;
    bool wants_bold, is_bold;
} Typeface;

// HarfBuzz's positions are in this many to the em.
enum { TYPEFACE_EM = 1 << 14 };

bool typeface_has(const Typeface *typeface, uint32_t character);
void typeface_close(Typeface *typeface);
// As fonts_rasterise().
GlyphBitmap typeface_rasterise(Typeface *typeface, uint32_t glyph, int quarter_pixels, int phase);

enum { MOST_FALLBACKS = 16 };
// A face is numbered as in Glyph. After the plain fonts come the same files as typefaces, and then each
// fallback twice: regular and bold.
enum {
    FIRST_BUILT_IN = FONT_COUNT,
    FIRST_FALLBACK = 2 * FONT_COUNT,
    MOST_FACES = FIRST_FALLBACK + 2 * MOST_FALLBACKS
};

// Those that were shaped with the fonts so far.
void fonts_forget_lines(Fonts *fonts);

// Built-in ones are opened at first need, which plain text never has. NULL if that fails.
Typeface *font_set_typeface(Fonts *fonts, int face);
// The typeface that has all these characters and suits `font` best, or -1 if none does.
int font_set_find(Fonts *fonts, Font font, const uint32_t *characters, size_t count);

// Lays out one line of any script. ICU finds its clusters, their directions and where it may break; each
// cluster gets a font; HarfBuzz shapes the runs that share font, script and direction. Plain characters among
// them are set just as in a plain line, so a word is the same whatever stands beside it.
typedef struct {
    ShapedLine line;
    PlacedGlyphs glyphs; // from left to right
} Shaped;

typedef struct Shaper Shaper;

Shaper *shaper_new(Fonts *fonts);
void shaper_free(Shaper *shaper);

// `text` ends in a zero byte, and has at most MOST_SHAPED_BYTES before it. Good until the next call.
Shaped shaper_run(Shaper *shaper, Font font, Direction direction, const char *text, size_t length);

// As in TextMeasurer.
Direction shaper_direction(const char *text, size_t length);

typedef struct {
    const char *text;
    size_t length;
    Shaped shaped;
} KeptLine;

enum { ASCII_COUNT = 128 };

struct Fonts {
    Face faces[FONT_COUNT];
    Table answers; // SDL_ttf's; widths are at the measuring size
    // By pair, since every frame asks; 0 until then.
    double ascii_advances[FONT_COUNT][ASCII_COUNT][ASCII_COUNT];
    ARRAY_OF(GlyphBitmap) wide; // recent glyphs, before they are narrowed
    Table wide_places;
    Arena wide_contents;
    size_t wide_bytes;
    ARRAY_OF(uint8_t) coverage;
    ARRAY_OF(PlacedGlyph) plain_line;

    Typeface *typefaces[MOST_FACES];
    Text files[MOST_FALLBACKS];
    int fallback_count;
    Shaper *shaper; // made at first need
    ARRAY_OF(KeptLine) lines;
    Table line_places;
    Arena line_contents;
    size_t kept_bytes;
};
