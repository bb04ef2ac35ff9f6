#include "host/sdl/font_set.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/unorm2.h>

// A character takes no more UTF-16 units than it does bytes.
enum { MOST_UNITS = MOST_SHAPED_BYTES, LONGEST_COMPOSED = 32 };
enum { STARTS_CLUSTER = 1, STARTS_LINE = 2 };

// How a cluster is to be drawn.
typedef struct {
    int32_t first_unit;
    int face;
    uint32_t character; // its first, after composing
    hb_script_t script;
    UBiDiLevel level;
    bool has_glyphs;
} Choice;

// Clusters that are shaped together.
typedef struct {
    size_t first, end;
    hb_script_t script;
} ScriptRun;

struct Shaper {
    Fonts *fonts;
    UBiDi *bidi;
    UBreakIterator *cluster_breaks, *line_breaks;
    hb_buffer_t *buffer;

    // The line in UTF-16, which ICU works in.
    int32_t unit_count;
    UChar units[MOST_UNITS];
    uint32_t offsets[MOST_UNITS + 1]; // in bytes
    uint8_t starts[MOST_UNITS + 1];
    uint32_t cluster_at[MOST_UNITS];

    size_t cluster_count;
    Cluster clusters[MOST_UNITS];
    Choice choices[MOST_UNITS + 1]; // the last only says where the line ends

    int32_t run_count;
    ScriptRun runs[MOST_UNITS];
    UBiDiLevel run_levels[MOST_UNITS];
    int32_t runs_from_left[MOST_UNITS];

    ARRAY_OF(PlacedGlyph) glyphs;
    double pen;
};

Shaper *shaper_new(Fonts *fonts) {
    Shaper *shaper = memory_new(1, sizeof *shaper);
    UErrorCode status = U_ZERO_ERROR;
    shaper->fonts = fonts;
    shaper->bidi = ubidi_open();
    // The root locale, so that a slide breaks alike on every machine.
    shaper->cluster_breaks = ubrk_open(UBRK_CHARACTER, "", NULL, 0, &status);
    shaper->line_breaks = ubrk_open(UBRK_LINE, "", NULL, 0, &status);
    shaper->buffer = hb_buffer_create();
    return shaper;
}

void shaper_free(Shaper *shaper) {
    if (!shaper)
        return;
    ubidi_close(shaper->bidi);
    ubrk_close(shaper->cluster_breaks);
    ubrk_close(shaper->line_breaks);
    hb_buffer_destroy(shaper->buffer);
    free(shaper->glyphs.items);
    free(shaper);
}

Direction shaper_direction(const char *text, size_t length) {
    for (size_t offset = 0; offset < length;) {
        const UCharDirection direction = u_charDirection((UChar32)utf8_decode(text, &offset));
        if (direction == U_LEFT_TO_RIGHT)
            return DIRECTION_LEFT_TO_RIGHT;
        if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC)
            return DIRECTION_RIGHT_TO_LEFT;
    }
    return DIRECTION_OF_TEXT;
}

// What would end a paragraph becomes a space: this is one line.
static void read_units(Shaper *shaper, const char *text, size_t length) {
    int32_t count = 0;
    for (size_t offset = 0; offset < length;) {
        const int32_t first = count;
        const uint32_t start = (uint32_t)offset, character = utf8_decode(text, &offset);
        U16_APPEND_UNSAFE(shaper->units, count, plain_is_control(character) ? ' ' : character);
        shaper->offsets[first] = shaper->offsets[count - 1] = start;
    }
    shaper->offsets[count] = (uint32_t)length;
    shaper->unit_count = count;
    memset(shaper->starts, 0, (size_t)count + 1);
}

// Should ICU have no rules, any character may start a cluster or a line.
static void mark_starts(Shaper *shaper, UBreakIterator *breaks, uint8_t mark) {
    UErrorCode status = breaks ? U_ZERO_ERROR : U_MISSING_RESOURCE_ERROR;
    if (breaks)
        ubrk_setText(breaks, shaper->units, shaper->unit_count, &status);
    for (int32_t unit = 0; unit != UBRK_DONE && unit < shaper->unit_count;) {
        shaper->starts[unit] |= mark;
        if (U_SUCCESS(status))
            unit = ubrk_next(breaks);
        else
            U16_FWD_1(shaper->units, unit, shaper->unit_count);
    }
}

// A letter and its accents become one character where there is one, since fonts draw that best. Returns how
// many characters are left; of an endless cluster, only the first counts.
static size_t compose(const UChar *units, int32_t count, uint32_t characters[LONGEST_COMPOSED]) {
    UErrorCode status = U_ZERO_ERROR;
    UChar composed[LONGEST_COMPOSED];
    const int32_t length =
        unorm2_normalize(unorm2_getNFCInstance(&status), units, count, composed, LONGEST_COMPOSED, &status);
    const UChar *source = U_SUCCESS(status) ? composed : units;
    const int32_t end = U_SUCCESS(status) ? length : 0;
    size_t done = 0;
    int32_t unit = 0;
    do {
        const UChar first = source[unit++];
        characters[done++] =
            U16_IS_LEAD(first) ? (uint32_t)U16_GET_SUPPLEMENTARY(first, source[unit++]) : first;
    } while (unit < end);
    return done;
}

static bool is_of_any_script(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
}

// Punctuation stays in the font of the letters before it. What no font has shows as a font's empty box.
static int choose_face(Fonts *fonts, Font font, const Choice *choice, int previous_face,
                       const uint32_t *characters, size_t count) {
    if (count == 1 && plain_fonts_have(fonts, characters[0]))
        return (int)font;
    if (count == 1 && previous_face >= FIRST_FALLBACK && is_of_any_script(choice->script) &&
        typeface_has(font_set_typeface(fonts, previous_face), characters[0]))
        return previous_face;
    int face = font_set_find(fonts, font, characters, count);
    face = face < 0 ? font_set_find(fonts, font, characters, 1) : face;
    face = face < 0 ? FIRST_BUILT_IN + (int)font : face;
    return font_set_typeface(fonts, face) ? face : (int)font;
}

static void find_clusters(Shaper *shaper, Font font, const UBiDiLevel *levels) {
    size_t count = 0;
    for (int32_t first = 0, end = 0; first < shaper->unit_count; first = end, count++) {
        do
            shaper->cluster_at[end++] = (uint32_t)count;
        while (end < shaper->unit_count && !(shaper->starts[end] & STARTS_CLUSTER));
        uint32_t characters[LONGEST_COMPOSED];
        const size_t length = compose(shaper->units + first, end - first, characters);
        Choice *choice = &shaper->choices[count];
        *choice = (Choice){first, .character = characters[0], .level = levels ? levels[first] : 0,
                           .script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[0])};
        choice->face =
            choose_face(shaper->fonts, font, choice, count > 0 ? choice[-1].face : 0, characters, length);
        shaper->clusters[count] =
            (Cluster){{shaper->offsets[first], shaper->offsets[end] - shaper->offsets[first]},
                      .is_right_to_left = choice->level % 2,
                      .may_start_line = shaper->starts[first] & STARTS_LINE};
        shaper->clusters[count].continues_word =
            count > 0 && choice->script == HB_SCRIPT_HANGUL && choice[-1].character != ' ';
    }
    shaper->choices[count].first_unit = shaper->unit_count;
    shaper->cluster_count = count;
}

static bool joins_run(const Shaper *shaper, const ScriptRun *run, const Choice *choice) {
    const Choice *first = &shaper->choices[run->first];
    return choice->face == first->face && choice->level == first->level &&
           (choice->face < FIRST_BUILT_IN || choice->script == run->script ||
            is_of_any_script(choice->script) || is_of_any_script(run->script));
}

static void find_runs(Shaper *shaper) {
    int32_t count = 0;
    for (size_t i = 0; i < shaper->cluster_count; count++) {
        ScriptRun *run = &shaper->runs[count];
        *run = (ScriptRun){i, .script = HB_SCRIPT_COMMON};
        shaper->run_levels[count] = shaper->choices[i].level;
        for (; i < shaper->cluster_count && joins_run(shaper, run, &shaper->choices[i]); i++)
            run->script = is_of_any_script(run->script) ? shaper->choices[i].script : run->script;
        run->end = i;
    }
    shaper->run_count = count;
    ubidi_reorderVisual(shaper->run_levels, count, shaper->runs_from_left);
}

static size_t cluster_from_left(const Shaper *shaper, const ScriptRun *run, size_t place) {
    return shaper->clusters[run->first].is_right_to_left ? run->end - 1 - place : run->first + place;
}

static void set_plain_run(Shaper *shaper, const ScriptRun *run) {
    const Font font = (Font)shaper->choices[run->first].face;
    double pen = shaper->pen;
    uint32_t previous = 0;
    for (size_t place = 0; place < run->end - run->first; place++) {
        const size_t i = cluster_from_left(shaper, run, place);
        uint32_t character = shaper->choices[i].character;
        if (shaper->clusters[i].is_right_to_left)
            character = (uint32_t)u_charMirror((UChar32)character);
        const double kerning = plain_kerning(shaper->fonts, font, previous, character);
        ARRAY_PUSH(shaper->glyphs, (PlacedGlyph){{(int)font, character}, {pen + kerning, 0}});
        shaper->clusters[i].width = kerning + plain_width(shaper->fonts, font, character);
        pen += shaper->clusters[i].width;
        previous = character;
    }
}

// A ligature's width falls to its first cluster. Shared out, it gives the caret places to stop.
static void share_ligatures(Shaper *shaper, const ScriptRun *run) {
    for (size_t first = run->first, end; first < run->end; first = end) {
        for (end = first + 1; end < run->end && !shaper->choices[end].has_glyphs;)
            end++;
        const double each = shaper->clusters[first].width / (double)(end - first);
        for (size_t i = first; i < end; i++)
            shaper->clusters[i].width = each;
    }
}

// As in PlacedGlyph. They reach to where the next glyph's start, in the order of the text.
static Span bytes_of_glyph(const Shaper *shaper, const ScriptRun *run, const hb_glyph_info_t *glyphs,
                           unsigned count, unsigned place) {
    const uint32_t start = glyphs[place].cluster;
    if (place > 0 && glyphs[place - 1].cluster == start)
        return (Span){0};
    unsigned next = shaper->choices[run->first].level % 2 ? place - 1 : place + 1;
    while (next < count && glyphs[next].cluster == start)
        next++;
    const uint32_t end = next < count ? glyphs[next].cluster : (uint32_t)shaper->choices[run->end].first_unit;
    return (Span){shaper->offsets[start], shaper->offsets[end] - shaper->offsets[start]};
}

static void shape_run(Shaper *shaper, const ScriptRun *run) {
    const Choice *first = &shaper->choices[run->first];
    hb_buffer_t *buffer = shaper->buffer;
    hb_buffer_clear_contents(buffer);
    // Given the whole line, letters join across a change of font.
    hb_buffer_add_utf16(buffer, shaper->units, shaper->unit_count, (unsigned)first->first_unit,
                        shaper->choices[run->end].first_unit - first->first_unit);
    hb_buffer_set_direction(buffer, first->level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, run->script);
    hb_shape(font_set_typeface(shaper->fonts, first->face)->font, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    double pen = shaper->pen;
    for (unsigned i = 0; i < count; i++) {
        const Vec2 offset =
            vec2_scale((Vec2){places[i].x_offset, -(double)places[i].y_offset}, 1.0 / TYPEFACE_EM);
        ARRAY_PUSH(shaper->glyphs, (PlacedGlyph){{first->face, glyphs[i].codepoint},
                                                 {pen + offset.x, offset.y},
                                                 bytes_of_glyph(shaper, run, glyphs, count, i)});
        const uint32_t cluster = shaper->cluster_at[glyphs[i].cluster];
        const double advance = (double)places[i].x_advance / TYPEFACE_EM;
        shaper->choices[cluster].has_glyphs = true;
        shaper->clusters[cluster].width += advance;
        shaper->clusters[cluster].is_missing |= glyphs[i].codepoint == 0;
        pen += advance;
    }
    share_ligatures(shaper, run);
}

static void set_run(Shaper *shaper, const ScriptRun *run) {
    (shaper->choices[run->first].face < FIRST_BUILT_IN ? set_plain_run : shape_run)(shaper, run);
    for (size_t place = 0; place < run->end - run->first; place++) {
        Cluster *cluster = &shaper->clusters[cluster_from_left(shaper, run, place)];
        cluster->left = shaper->pen;
        shaper->pen += cluster->width;
    }
}

Shaped shaper_run(Shaper *shaper, Font font, Direction direction, const char *text, size_t length) {
    const bool is_right_to_left =
        (direction ? direction : shaper_direction(text, length)) == DIRECTION_RIGHT_TO_LEFT;
    read_units(shaper, text, length);
    mark_starts(shaper, shaper->cluster_breaks, STARTS_CLUSTER);
    mark_starts(shaper, shaper->line_breaks, STARTS_LINE);
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(shaper->bidi, shaper->units, shaper->unit_count, is_right_to_left, NULL, &status);
    find_clusters(shaper, font, ubidi_getLevels(shaper->bidi, &status));
    find_runs(shaper);
    shaper->glyphs.count = 0;
    shaper->pen = 0;
    for (int32_t i = 0; i < shaper->run_count; i++)
        set_run(shaper, &shaper->runs[shaper->runs_from_left[i]]);
    return (Shaped){{shaper->clusters, shaper->cluster_count, shaper->pen, is_right_to_left},
                    {shaper->glyphs.items, shaper->glyphs.count}};
}
