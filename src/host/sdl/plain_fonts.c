#include "host/sdl/font_set.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

// For characters of 32 bits, and for resizing a font.
_Static_assert(SDL_TTF_VERSION_ATLEAST(2, 0, 18), "easel needs SDL2_ttf 2.0.18 or later");
enum { MEASURING_SIZE = 1000, POINTS_PER_INCH = 72, MOST_REMEMBERED = 16000, MOST_WIDE_BYTES = 1 << 18 };

typedef enum { ASKED_PLAINNESS = 1, ASKED_WIDTH, ASKED_PAIR } Question;

const Embedded *const FONT_FILES[FONT_COUNT] = {&FONT_FILE_REGULAR, &FONT_FILE_BOLD,        &FONT_FILE_MONO,
                                                &FONT_FILE_ITALIC,  &FONT_FILE_BOLD_ITALIC, &FONT_FILE_MATHS};

static TTF_Font *opened(Fonts *fonts, Font font) {
    Face *face = &fonts->faces[font];
    const Embedded *file = FONT_FILES[font];
    if (!face->handle) {
        face->handle = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, MEASURING_SIZE);
        if (face->handle)
            TTF_SetFontHinting(face->handle, TTF_HINTING_NONE);
    }
    return face->handle;
}

// The files are part of the program, so only a lack of memory could make one fail where the first opened.
static TTF_Font *handle_of(Fonts *fonts, Font font) {
    if (!opened(fonts, font))
        memory_ran_out();
    return fonts->faces[font].handle;
}

// For drawing, or with 0 for measuring. NULL if the font cannot be that size.
static TTF_Font *sized(Fonts *fonts, Font font, int quarter_pixels) {
    TTF_Font *handle = handle_of(fonts, font);
    Face *face = &fonts->faces[font];
    if (face->quarter_pixels == quarter_pixels)
        return handle;
    const int status = quarter_pixels
                           ? TTF_SetFontSizeDPI(handle, quarter_pixels, GLYPH_PHASES * POINTS_PER_INCH / 4,
                                                POINTS_PER_INCH / 4)
                           : TTF_SetFontSizeDPI(handle, MEASURING_SIZE, POINTS_PER_INCH, POINTS_PER_INCH);
    // Hinting would move a root's sign away from its bar.
    TTF_SetFontHinting(handle, quarter_pixels && font != FONT_MATHS ? TTF_HINTING_LIGHT : TTF_HINTING_NONE);
    face->quarter_pixels = status == 0 ? quarter_pixels : -1;
    return status == 0 ? handle : NULL;
}

static TTF_Font *measuring(Fonts *fonts, Font font) {
    TTF_Font *handle = sized(fonts, font, 0);
    if (!handle)
        memory_ran_out();
    return handle;
}

Fonts *fonts_open(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = memory_new(1, sizeof *fonts);
    if (opened(fonts, FONT_REGULAR))
        return fonts;
    error_set(error, "cannot read a built-in font: %s", TTF_GetError());
    fonts_close(fonts);
    return NULL;
}

static uint64_t key_for(Question question, Font font, uint32_t first, uint32_t second) {
    return (uint64_t)question << 56 | (uint64_t)font << 48 | (uint64_t)first << 24 | second;
}

static void remember(Fonts *fonts, uint64_t key, int32_t answer) {
    if (fonts->answers.count == MOST_REMEMBERED)
        table_free(&fonts->answers);
    table_put(&fonts->answers, key, answer);
}

bool plain_is_control(uint32_t character) {
    return U_GET_GC_MASK((UChar32)character) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK);
}

Font plain_font_with(Fonts *fonts, Font font, uint32_t *character) {
    *character = plain_is_control(*character) ? ' ' : *character;
    for (int i = 0; i <= FONT_ITALIC; i++) {
        const Font tried = i == 0 ? font : (Font)(((int)font + i - 1) % FONT_ITALIC);
        if (TTF_GlyphIsProvided32(handle_of(fonts, tried), *character))
            return tried;
    }
    return font;
}

static bool needs_shaping(UChar32 character) {
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(character, &status);
    const UCharDirection direction = u_charDirection(character);
    return (script != USCRIPT_COMMON && script != USCRIPT_LATIN && script != USCRIPT_GREEK &&
            script != USCRIPT_CYRILLIC) ||
           (U_GET_GC_MASK(character) & (U_GC_M_MASK | U_GC_CF_MASK)) || direction == U_RIGHT_TO_LEFT ||
           direction == U_RIGHT_TO_LEFT_ARABIC || direction == U_ARABIC_NUMBER;
}

bool plain_fonts_have(Fonts *fonts, uint32_t character) {
    const uint64_t key = key_for(ASKED_PLAINNESS, FONT_REGULAR, character, 0);
    int32_t is_plain = true;
    if (character >= 0x80 && !table_get(&fonts->answers, key, &is_plain)) {
        const Font font = plain_font_with(fonts, FONT_REGULAR, &character);
        is_plain =
            TTF_GlyphIsProvided32(handle_of(fonts, font), character) && !needs_shaping((UChar32)character);
        remember(fonts, key, is_plain);
    }
    return is_plain;
}

// Between spaces, so that ink which overhangs is not counted as width.
static int32_t width_between_spaces(Fonts *fonts, Font font, uint32_t first, uint32_t second) {
    const uint64_t key = key_for(ASKED_PAIR, font, first, second);
    int32_t width = 0;
    if (table_get(&fonts->answers, key, &width))
        return width;
    char text[2 * UTF8_MAX_BYTES + 3] = " ";
    size_t length = 1;
    length += first ? utf8_encode(first, text + length) : 0;
    length += second ? utf8_encode(second, text + length) : 0;
    text[length] = ' ';
    int measured = 0;
    TTF_SizeUTF8(measuring(fonts, font), text, &measured, NULL);
    remember(fonts, key, measured);
    return measured;
}

double plain_width(Fonts *fonts, Font font, uint32_t character) {
    const uint64_t key = key_for(ASKED_WIDTH, font, character, 0);
    int32_t width = 0;
    if (!table_get(&fonts->answers, key, &width)) {
        int advance = 0;
        font = plain_font_with(fonts, font, &character);
        TTF_GlyphMetrics32(measuring(fonts, font), character, NULL, NULL, NULL, NULL, &advance);
        remember(fonts, key, width = advance);
    }
    return (double)width / MEASURING_SIZE;
}

static bool kerns(uint32_t character) {
    if (character >= 0x80)
        return u_isalpha((UChar32)character);
    return ascii_is_letter((char)character) || character == '.' || character == ',';
}

// SDL_ttf's own kerning call reads only the old `kern` table, which these fonts lack; its shaping reads them.
double plain_kerning(Fonts *fonts, Font font, uint32_t previous, uint32_t character) {
    if (font == FONT_MONO || font == FONT_MATHS || !kerns(previous) || !kerns(character))
        return 0;
    const int32_t apart =
        width_between_spaces(fonts, font, previous, 0) + width_between_spaces(fonts, font, character, 0);
    const int32_t together =
        width_between_spaces(fonts, font, previous, character) + width_between_spaces(fonts, font, 0, 0);
    return clamp((double)(together - apart) / MEASURING_SIZE, -0.1, 0.05);
}

// Averages GLYPH_PHASES columns into one. The first column of `wide` is `shift` of them into the first pixel.
static void narrow(const GlyphBitmap *wide, int shift, const GlyphBitmap *bitmap, uint8_t *coverage) {
    for (ptrdiff_t y = 0; y < bitmap->height; y++) {
        const uint8_t *row = wide->coverage + y * wide->pitch;
        for (int x = 0; x < bitmap->width; x++) {
            const int from = SDL_max(0, x * GLYPH_PHASES - shift),
                      to = SDL_min(wide->width, (x + 1) * GLYPH_PHASES - shift);
            int sum = 0;
            for (int column = from; column < to; column++)
                sum += row[column];
            *coverage++ = (uint8_t)(sum / GLYPH_PHASES);
        }
    }
}

static bool is_blank_column(const GlyphBitmap *bitmap, int x) {
    for (ptrdiff_t y = 0; y < bitmap->height; y++)
        if (bitmap->coverage[y * bitmap->pitch + x])
            return false;
    return true;
}

// SDL_ttf gives a glyph its whole advance, and a software rasteriser pays by the pixel.
static GlyphBitmap without_margins(GlyphBitmap bitmap) {
    while (bitmap.width > 0 && is_blank_column(&bitmap, bitmap.width - 1))
        bitmap.width--;
    for (; bitmap.width > 0 && is_blank_column(&bitmap, 0); bitmap.width--) {
        bitmap.coverage++;
        bitmap.left++;
    }
    return bitmap;
}

static GlyphBitmap rasterise_wide(Fonts *fonts, Font font, uint32_t character, int quarter_pixels) {
    font = plain_font_with(fonts, font, &character);
    TTF_Font *drawing = quarter_pixels > 0 ? sized(fonts, font, quarter_pixels) : NULL;
    if (!drawing)
        return (GlyphBitmap){0};
    // A shaded surface's bytes are coverage.
    SDL_Surface *surface = TTF_RenderGlyph32_Shaded(drawing, character, (SDL_Color){255, 255, 255, 255},
                                                    (SDL_Color){0, 0, 0, 255});
    int left = 0, right = 0, below = 0, above = 0;
    GlyphBitmap wide = {0};
    if (surface && TTF_GlyphMetrics32(drawing, character, &left, &right, &below, &above, NULL) == 0 &&
        right > left) {
        const int first_row = SDL_max(TTF_FontAscent(drawing), above) - above,
                  height = clamp_int(above - below, 0, SDL_max(0, surface->h - first_row));
        wide =
            (GlyphBitmap){surface->w,
                          height,
                          SDL_min(left, 0),
                          -above,
                          surface->pitch,
                          arena_copy(&fonts->wide_contents,
                                     (const uint8_t *)surface->pixels + (ptrdiff_t)first_row * surface->pitch,
                                     (size_t)height, (size_t)surface->pitch)};
    }
    SDL_FreeSurface(surface);
    return without_margins(wide);
}

// Kept for a while, since its other phases are soon wanted too.
static GlyphBitmap wide_glyph(Fonts *fonts, Font font, uint32_t character, int quarter_pixels) {
    const uint64_t key = key_for(ASKED_WIDTH, font, (uint32_t)quarter_pixels, character);
    int32_t place = 0;
    if (table_get(&fonts->wide_places, key, &place))
        return fonts->wide.items[place];
    if (fonts->wide_bytes > MOST_WIDE_BYTES) {
        table_free(&fonts->wide_places);
        arena_free(&fonts->wide_contents);
        fonts->wide.count = fonts->wide_bytes = 0;
    }
    const GlyphBitmap wide = rasterise_wide(fonts, font, character, quarter_pixels);
    table_put(&fonts->wide_places, key, (int32_t)fonts->wide.count);
    ARRAY_PUSH(fonts->wide, wide);
    fonts->wide_bytes += sizeof wide + (size_t)wide.pitch * (size_t)wide.height;
    return wide;
}

GlyphBitmap plain_rasterise(Fonts *fonts, Font font, uint32_t character, int quarter_pixels, int phase) {
    const GlyphBitmap wide = wide_glyph(fonts, font, character, quarter_pixels);
    if (wide.width == 0)
        return wide;
    const int start = wide.left + phase;
    GlyphBitmap bitmap = {
        .height = wide.height, .left = (int)floor((double)start / GLYPH_PHASES), .top = wide.top};
    const int shift = start - bitmap.left * GLYPH_PHASES;
    bitmap.width = bitmap.pitch = (shift + wide.width + GLYPH_PHASES - 1) / GLYPH_PHASES;
    fonts->coverage.items = memory_reserve(fonts->coverage.items, &fonts->coverage.capacity,
                                           (size_t)bitmap.width * (size_t)bitmap.height, 1);
    narrow(&wide, shift, &bitmap, fonts->coverage.items);
    bitmap.coverage = fonts->coverage.items;
    return bitmap;
}
