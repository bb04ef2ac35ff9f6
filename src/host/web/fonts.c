#include "host/web/fonts.h"

#include "base/table.h"
#include "base/utf8.h"
#include "os/web/files.h"

#include <stdlib.h>

enum { ASCII_COUNT = 128, MOST_REMEMBERED = 16000, UNITS_PER_EM = 1000 };
// The face of a piece of a shaped line, such as a word, which is drawn as one glyph.
enum { FACE_OF_PIECES = FONT_COUNT };
enum { RIGHT_TO_LEFT = 1, MAY_START_LINE = 2, CONTINUES_WORD = 4 };

// What text.js writes. All its fields are doubles, so that it is a Float64Array there.
typedef struct {
    double length, left, width, flags;
    double piece; // that starts at this cluster, or 0
    double piece_left;
} MeasuredCluster;

typedef struct {
    double count, width, is_right_to_left;
    MeasuredCluster clusters[];
} MeasuredLine;

typedef struct {
    int32_t width, height, left, top;
    uint8_t coverage[];
} Raster;

// Of one character, or of a pair if `second` is not 0, in ems.
double FROM_PAGE(text_width)(Font font, uint32_t first, uint32_t second);
bool FROM_PAGE(text_is_plain)(uint32_t character);
bool FROM_PAGE(text_is_letter)(uint32_t character);
Direction FROM_PAGE(text_direction)(const char *text, size_t length);
// Release both with free().
MeasuredLine *FROM_PAGE(text_shape)(Font font, Direction direction, const char *text, size_t length);
Raster *FROM_PAGE(text_rasterise)(int face, uint32_t code, double size, int phase, int phases);

typedef enum { ASKED_PLAINNESS = 1, ASKED_WIDTH, ASKED_KERNING } Question;

struct Fonts {
    double ascii_advances[FONT_COUNT][ASCII_COUNT][ASCII_COUNT]; // by pair; 0 until asked
    Table answers;                                               // lengths are in UNITS_PER_EM
    ARRAY_OF(Cluster) clusters;
    ShapedLine line;
    ARRAY_OF(PlacedGlyph) glyphs;
    Raster *raster;
};

Fonts *fonts_open(void) {
    return memory_new(1, sizeof(Fonts));
}

// The same pairs as on the desktop, so that a line is as wide on both.
static bool kerns(uint32_t character) {
    return character == '.' || character == ',' || (character != 0 && text_is_letter(character));
}

static double ask_browser(Question question, Font font, uint32_t first, uint32_t second) {
    if (question != ASKED_KERNING)
        return question == ASKED_WIDTH ? text_width(font, first, 0) : text_is_plain(first);
    if (font == FONT_MONO || font == FONT_MATHS || !kerns(first) || !kerns(second))
        return 0;
    return clamp(text_width(font, first, second) - text_width(font, first, 0) - text_width(font, second, 0),
                 -0.1, 0.05);
}

static double answer(Fonts *fonts, Question question, Font font, uint32_t first, uint32_t second) {
    const uint64_t key = (uint64_t)question << 56 | (uint64_t)font << 48 | (uint64_t)first << 24 | second;
    int32_t units = 0;
    if (!table_get(&fonts->answers, key, &units)) {
        if (fonts->answers.count == MOST_REMEMBERED)
            table_free(&fonts->answers);
        units = (int32_t)round(UNITS_PER_EM * ask_browser(question, font, first, second));
        table_put(&fonts->answers, key, units);
    }
    return (double)units / UNITS_PER_EM;
}

static double advance(Fonts *fonts, Font font, uint32_t previous, uint32_t character) {
    double unkept = 0;
    double *kept =
        (previous | character) < ASCII_COUNT ? &fonts->ascii_advances[font][previous][character] : &unkept;
    if (*kept == 0)
        *kept = answer(fonts, ASKED_KERNING, font, previous, character) +
                answer(fonts, ASKED_WIDTH, font, character, 0);
    return *kept;
}

static bool is_plain(Fonts *fonts, uint32_t character) {
    return character < ASCII_COUNT || answer(fonts, ASKED_PLAINNESS, FONT_REGULAR, character, 0) != 0;
}

static MeasuredLine *measure(Font font, Direction direction, const char *text, size_t length) {
    return text_shape(font, direction, text,
                      length > MOST_SHAPED_BYTES ? utf8_previous(text, MOST_SHAPED_BYTES + 1) : length);
}

// Each cluster's length is in characters, since bytes that are not UTF-8 do not reach JavaScript as they are.
static const ShapedLine *shape(Fonts *fonts, Font font, Direction direction, const char *text,
                               size_t length) {
    MeasuredLine *line = measure(font, direction, text, length);
    fonts->clusters.count = 0;
    for (size_t i = 0, end = 0; i < (size_t)line->count && end < length; i++) {
        const MeasuredCluster *measured = &line->clusters[i];
        const size_t start = end;
        for (int left = (int)measured->length; left > 0 && end < length; left--)
            utf8_decode(text, &end);
        const int flags = (int)measured->flags;
        ARRAY_PUSH(fonts->clusters, (Cluster){{start, end - start},
                                              measured->left,
                                              measured->width,
                                              flags & RIGHT_TO_LEFT,
                                              flags & MAY_START_LINE,
                                              flags & CONTINUES_WORD});
    }
    fonts->line =
        (ShapedLine){fonts->clusters.items, fonts->clusters.count, line->width, line->is_right_to_left != 0};
    free(line);
    return &fonts->line;
}

static Direction direction_of(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (ascii_is_letter(text[i]))
            return DIRECTION_LEFT_TO_RIGHT;
        if (text[i] & 0x80)
            return text_direction(text + i, length - i);
    }
    return DIRECTION_OF_TEXT;
}

// A browser does not tell, and tries every font of the system.
static Span first_missing(Fonts *fonts, const char *text) {
    (void)fonts, (void)text;
    return (Span){0};
}

TextMeasurer fonts_measurer(Fonts *fonts) {
    return (TextMeasurer){fonts, advance, is_plain, shape, direction_of, first_missing};
}

static bool place_plainly(Fonts *fonts, Font font, const char *text, size_t length) {
    fonts->glyphs.count = 0;
    double pen = 0;
    uint32_t previous = 0;
    for (size_t offset = 0; offset < length;) {
        const uint32_t character = utf8_decode(text, &offset);
        if (font != FONT_MATHS && !is_plain(fonts, character))
            return false;
        pen += advance(fonts, font, previous, character);
        ARRAY_PUSH(fonts->glyphs,
                   (PlacedGlyph){{(int)font, character}, {pen - advance(fonts, font, 0, character), 0}});
        previous = character;
    }
    return true;
}

static void place_pieces(Fonts *fonts, MeasuredLine *line) {
    fonts->glyphs.count = 0;
    for (const MeasuredCluster *cluster = line->clusters; cluster < line->clusters + (size_t)line->count;
         cluster++)
        if (cluster->piece != 0)
            ARRAY_PUSH(fonts->glyphs,
                       (PlacedGlyph){{FACE_OF_PIECES, (uint32_t)cluster->piece}, {cluster->piece_left, 0}});
    free(line);
}

PlacedGlyphs fonts_place(Fonts *fonts, Font font, Direction direction, const char *text, size_t length) {
    if (direction == DIRECTION_RIGHT_TO_LEFT || !place_plainly(fonts, font, text, length))
        place_pieces(fonts, measure(font, direction, text, length));
    return (PlacedGlyphs){fonts->glyphs.items, fonts->glyphs.count};
}

GlyphBitmap fonts_rasterise(Fonts *fonts, Glyph glyph, int quarter_pixels, int phase) {
    free(fonts->raster);
    const Raster *raster = fonts->raster =
        text_rasterise(glyph.face, glyph.code, quarter_pixels / 4.0, phase, GLYPH_PHASES);
    return (GlyphBitmap){raster->width, raster->height, raster->left,
                         raster->top,   raster->width,  raster->coverage};
}
