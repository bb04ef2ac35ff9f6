#include "base/utf8.h"
#include "host/sdl/font_set.h"

#include <stdlib.h>
#include <string.h>

// Shaped lines are kept up to this many bytes, the text of dozens of slides, and then all forgotten.
enum { MOST_KEPT_BYTES = 2 << 20 };

void fonts_forget_lines(Fonts *fonts) {
    table_free(&fonts->line_places);
    arena_free(&fonts->line_contents);
    fonts->lines.count = fonts->kept_bytes = 0;
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    fonts_forget_lines(fonts);
    free(fonts->lines.items);
    free(fonts->plain_line.items);
    shaper_free(fonts->shaper);
    for (int i = 0; i < MOST_FACES; i++)
        typeface_close(fonts->typefaces[i]);
    for (int i = 0; i < MOST_FALLBACKS; i++)
        text_free(&fonts->files[i]);
    for (int i = 0; i < FONT_COUNT; i++)
        TTF_CloseFont(fonts->faces[i].handle);
    table_free(&fonts->answers);
    free(fonts->wide.items);
    table_free(&fonts->wide_places);
    arena_free(&fonts->wide_contents);
    free(fonts->coverage.items);
    free(fonts);
    TTF_Quit();
}

static const Shaped *shaped_line(Fonts *fonts, Font font, Direction direction, const char *text,
                                 size_t length) {
    length = length > MOST_SHAPED_BYTES ? utf8_previous(text, MOST_SHAPED_BYTES + 1) : length;
    const uint64_t key = hash_mix(hash_mix(text_hash(text, length), font), direction) | 1;
    int32_t place = 0;
    const KeptLine *kept = table_get(&fonts->line_places, key, &place) ? &fonts->lines.items[place] : NULL;
    if (kept && kept->length == length && memcmp(kept->text, text, length) == 0)
        return &kept->shaped;
    if (fonts->kept_bytes > MOST_KEPT_BYTES)
        fonts_forget_lines(fonts);
    table_put(&fonts->line_places, key, (int32_t)fonts->lines.count);
    Arena *arena = &fonts->line_contents;
    fonts->shaper = fonts->shaper ? fonts->shaper : shaper_new(fonts);
    const char *copy = arena_copy_text(arena, text, length);
    Shaped shaped = shaper_run(fonts->shaper, font, direction, copy, length);
    shaped.line.clusters = arena_copy(arena, shaped.line.clusters, shaped.line.count, sizeof(Cluster));
    shaped.glyphs.items = arena_copy(arena, shaped.glyphs.items, shaped.glyphs.count, sizeof(PlacedGlyph));
    ARRAY_PUSH(fonts->lines, (KeptLine){copy, length, shaped});
    fonts->kept_bytes += sizeof(KeptLine) + length + shaped.line.count * sizeof(Cluster) +
                         shaped.glyphs.count * sizeof(PlacedGlyph);
    return &fonts->lines.items[fonts->lines.count - 1].shaped;
}

static double advance(Fonts *fonts, Font font, uint32_t previous, uint32_t character) {
    double unkept = 0;
    double *kept =
        (previous | character) < ASCII_COUNT ? &fonts->ascii_advances[font][previous][character] : &unkept;
    if (*kept == 0)
        *kept = plain_kerning(fonts, font, previous, character) + plain_width(fonts, font, character);
    return *kept;
}

static const ShapedLine *shape(Fonts *fonts, Font font, Direction direction, const char *text,
                               size_t length) {
    return &shaped_line(fonts, font, direction, text, length)->line;
}

TextMeasurer fonts_measurer(Fonts *fonts) {
    return (TextMeasurer){fonts, advance, plain_fonts_have, shape, shaper_direction, fonts_first_missing};
}

static bool all_have_fonts(Fonts *fonts, const char *text, size_t length) {
    for (size_t offset = 0; offset < length;) {
        const uint32_t character = utf8_decode(text, &offset);
        if (!plain_fonts_have(fonts, character) && font_set_find(fonts, FONT_REGULAR, &character, 1) < 0)
            return false;
    }
    return true;
}

// A character that no font has may yet be drawn, composed with others or from its own parts: only shaping
// tells. That is slow, so it is kept for the stretches in doubt.
Span fonts_first_missing(Fonts *fonts, const char *text) {
    enum { STRETCH = 1024 };
    for (size_t start = 0, left = strlen(text); left > 0;) {
        size_t length = left > STRETCH ? utf8_previous(text + start, STRETCH + 1) : left;
        if (!all_have_fonts(fonts, text + start, length)) {
            const ShapedLine *line = shape(fonts, FONT_REGULAR, DIRECTION_OF_TEXT, text + start, length);
            // The last cluster may go on in the next stretch.
            const size_t whole = line->count - (length < left && line->count > 1);
            for (size_t i = 0; i < whole; i++)
                if (line->clusters[i].is_missing)
                    return (Span){start + line->clusters[i].bytes.offset, line->clusters[i].bytes.length};
            length = span_end(line->clusters[whole - 1].bytes);
        }
        start += length;
        left -= length;
    }
    return (Span){0};
}

static bool place_plainly(Fonts *fonts, Font font, const char *text, size_t length) {
    fonts->plain_line.count = 0;
    double pen = 0;
    uint32_t previous = 0;
    for (size_t offset = 0; offset < length;) {
        const uint32_t character = utf8_decode(text, &offset);
        if (font != FONT_MATHS && !plain_fonts_have(fonts, character))
            return false;
        pen += plain_kerning(fonts, font, previous, character);
        ARRAY_PUSH(fonts->plain_line, (PlacedGlyph){{(int)font, character}, {pen, 0}});
        pen += plain_width(fonts, font, character);
        previous = character;
    }
    return true;
}

PlacedGlyphs fonts_place(Fonts *fonts, Font font, Direction direction, const char *text, size_t length) {
    if (direction != DIRECTION_RIGHT_TO_LEFT && place_plainly(fonts, font, text, length))
        return (PlacedGlyphs){fonts->plain_line.items, fonts->plain_line.count};
    return shaped_line(fonts, font, direction, text, length)->glyphs;
}

GlyphBitmap fonts_rasterise(Fonts *fonts, Glyph glyph, int quarter_pixels, int phase) {
    if (glyph.face < FIRST_BUILT_IN)
        return plain_rasterise(fonts, (Font)glyph.face, glyph.code, quarter_pixels, phase);
    return typeface_rasterise(font_set_typeface(fonts, glyph.face), glyph.code, quarter_pixels, phase);
}
