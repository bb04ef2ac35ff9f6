// usage: maths_font FONT NEW_FONT > TABLES.c
// Prints the tables of src/body/tex/font.h, and writes the font again with a character map of just those
// glyphs, which hb-subset then cuts it down to. Glyphs that no character stands for get private code points.
#include "body/tex/font.h"

#include <hb-ot.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    MOST_GLYPHS = 2048,
    MOST_PARTS = 256,
    MOST_SIZES = 16,
    FIRST_PRIVATE = 0xE000,
    LAST_CHARACTER = 0x1D7FF
};

typedef struct {
    uint32_t first, last;
    bool has_script_forms;
} Range;

static const Range RANGES[] = {
    {0x20, 0x7E, true},
    {0xC0, 0xFF},
    {0x391, 0x3A9, true},
    {0x3B1, 0x3C9},
    {0x2013, 0x2014},
    {0x2018, 0x201D},
    {0x2032, 0x2034, true},
    {0x2212, 0x2212},
    {0x221A, 0x221A},
    {0x23DE, 0x23DF},
    // Accents
    {0x302, 0x304},
    {0x307, 0x308},
    {0x20D7, 0x20D7},
    // Italic, bold, calligraphic and double-struck
    {0x1D434, 0x1D467, true},
    {0x210E, 0x210E, true},
    {0x1D6FC, 0x1D71B, true},
    {0x1D400, 0x1D433},
    {0x1D7CE, 0x1D7D7},
    {0x1D49C, 0x1D4B5},
    {0x1D538, 0x1D551},
    {0x2102, 0x2102},
    {0x210B, 0x210D},
    {0x2110, 0x2112},
    {0x2115, 0x2115},
    {0x2119, 0x211D},
    {0x2124, 0x2124},
    {0x212C, 0x212C},
    {0x2130, 0x2133},
#define SYMBOL(name, character, atom) {character, character},
#include "tex_symbols.def"
};

static const uint32_t GROW_TALL[] = {'(',    ')',    '[',    ']',    '{',    '}',    '|',    '/',   '\\',
                                     0x2016, 0x27E8, 0x27E9, 0x2308, 0x2309, 0x230A, 0x230B, 0x221A};
static const uint32_t OPERATORS[] = {0x2211, 0x220F, 0x22C2, 0x22C3, 0x222B, 0x222C, 0x222E};
static const uint32_t GROW_WIDE[] = {0x23DE, 0x23DF};

static hb_font_t *font;
static MathsGlyph glyphs[MOST_GLYPHS];
static hb_codepoint_t sources[MOST_GLYPHS]; // their numbers in the font
static uint16_t glyph_count;
static MathsPart parts[MOST_PARTS];
static uint16_t part_count;

static _Noreturn void fail(const char *what, const char *detail) {
    fprintf(stderr, "easel: %s %s\n", what, detail);
    exit(1);
}

static bool is_among(uint32_t character, const uint32_t *list, size_t count) {
    while (count > 0 && list[count - 1] != character)
        count--;
    return count > 0;
}

static const Range *range_of(uint32_t character) {
    for (size_t i = 0; i < COUNT_OF(RANGES); i++)
        if (character >= RANGES[i].first && character <= RANGES[i].last)
            return &RANGES[i];
    return NULL;
}

// A browser would draw a lone accent on a dotted circle, so those are private too.
static uint16_t add_glyph(hb_codepoint_t source, uint32_t character, bool is_private) {
    if (++glyph_count == MOST_GLYPHS)
        fail("the maths font has too many", "glyphs");
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(font, source, &ink);
    const hb_position_t width = hb_font_get_glyph_h_advance(font, source);
    sources[glyph_count] = source;
    glyphs[glyph_count] =
        (MathsGlyph){is_private || width == 0 ? FIRST_PRIVATE + (uint32_t)glyph_count : character,
                     character,
                     (int16_t)width,
                     (int16_t)ink.y_bearing,
                     (int16_t)(-ink.y_bearing - ink.height),
                     (int16_t)hb_ot_math_get_glyph_italics_correction(font, source),
                     (int16_t)hb_ot_math_get_glyph_top_accent_attachment(font, source)};
    return glyph_count;
}

// Level 1 is for scripts, and 2 for their scripts.
static uint16_t add_script_form(uint16_t base, uint32_t level) {
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf32(buffer, &glyphs[base].character, 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_MATH);
    hb_shape(font, buffer, &(hb_feature_t){HB_TAG('s', 's', 't', 'y'), level, 0, HB_FEATURE_GLOBAL_END}, 1);
    const hb_codepoint_t form = hb_buffer_get_glyph_infos(buffer, NULL)->codepoint;
    hb_buffer_destroy(buffer);
    return form == sources[base] ? 0 : add_glyph(form, glyphs[base].character, true);
}

static void add_sizes(uint16_t base, hb_direction_t direction, unsigned most) {
    hb_ot_math_glyph_variant_t sizes[MOST_SIZES];
    hb_ot_math_get_glyph_variants(font, sources[base], direction, 0, &most, sizes);
    for (unsigned i = 0, last = base; i < most; i++)
        if (sizes[i].glyph != sources[base])
            last = glyphs[last].larger = add_glyph(sizes[i].glyph, glyphs[base].character, true);
}

static void add_parts(uint16_t base, hb_direction_t direction) {
    hb_ot_math_glyph_part_t found[MOST_SIZES];
    unsigned count = MOST_SIZES;
    hb_ot_math_get_glyph_assembly(font, sources[base], direction, 0, &count, found, NULL);
    if (part_count + count > MOST_PARTS)
        fail("the maths font has too many", "parts");
    glyphs[base].first_part = part_count;
    glyphs[base].part_count = (uint16_t)count;
    for (const hb_ot_math_glyph_part_t *part = found; part < found + count; part++)
        parts[part_count++] = (MathsPart){add_glyph(part->glyph, glyphs[base].character, true),
                                          (int16_t)part->start_connector_length,
                                          (int16_t)part->end_connector_length, (int16_t)part->full_advance,
                                          (part->flags & HB_OT_MATH_GLYPH_PART_FLAG_EXTENDER) != 0};
}

// Returns how many are characters.
static uint16_t choose_glyphs(void) {
    hb_codepoint_t source = 0;
    for (uint32_t character = 0; character <= LAST_CHARACTER; character++)
        if (hb_font_get_nominal_glyph(font, character, &source) && range_of(character))
            add_glyph(source, character, false);
    const uint16_t characters = glyph_count;
    for (uint16_t i = 1; i <= characters; i++) {
        const uint32_t character = glyphs[i].character;
        const bool is_wide = is_among(character, GROW_WIDE, COUNT_OF(GROW_WIDE));
        if (range_of(character)->has_script_forms)
            glyphs[i].script = add_script_form(i, 1);
        if (character >= '0' && character <= '9')
            glyphs[glyphs[i].script].script = add_script_form(i, 2);
        if (is_among(character, OPERATORS, COUNT_OF(OPERATORS)))
            add_sizes(i, HB_DIRECTION_BTT, 2);
        if (is_wide || is_among(character, GROW_TALL, COUNT_OF(GROW_TALL))) {
            add_sizes(i, is_wide ? HB_DIRECTION_LTR : HB_DIRECTION_BTT, MOST_SIZES);
            add_parts(i, is_wide ? HB_DIRECTION_LTR : HB_DIRECTION_BTT);
        }
    }
    return characters;
}

static void print_tables(uint16_t characters) {
    puts("#include \"body/tex/font.h\"\nconst int16_t MATHS_CONSTANT_VALUES[] = {");
#define PRINT_CONSTANT(name) printf("%d,\n", hb_ot_math_get_constant(font, HB_OT_MATH_CONSTANT_##name));
    MATHS_CONSTANTS(PRINT_CONSTANT)
    printf("}, MATHS_LEAST_OVERLAP = %d;\n", hb_ot_math_get_min_connector_overlap(font, HB_DIRECTION_BTT));
    printf("const size_t MATHS_CHARACTER_COUNT = %d, MATHS_GLYPH_COUNT = %d;\n", characters, glyph_count);
    puts("const MathsGlyph MATHS_GLYPHS[] = {");
    for (const MathsGlyph *glyph = glyphs; glyph <= glyphs + glyph_count; glyph++)
        printf("{0x%X, 0x%X, %d, %d, %d, %d, %d, %d, %d, %d, %d},\n", glyph->code, glyph->character,
               glyph->width, glyph->height, glyph->depth, glyph->italic, glyph->accent, glyph->script,
               glyph->larger, glyph->first_part, glyph->part_count);
    puts("};\nconst MathsPart MATHS_PARTS[] = {");
    for (const MathsPart *part = parts; part < parts + part_count; part++)
        printf("{%d, %d, %d, %d, %d},\n", part->glyph, part->start_overlap, part->end_overlap, part->length,
               part->repeats);
    puts("};");
}

static unsigned char *put_long(unsigned char *at, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8)
        *at++ = (unsigned char)(value >> shift);
    return at;
}

static int by_code(const void *a, const void *b) {
    return (int)glyphs[*(const uint16_t *)a].code - (int)glyphs[*(const uint16_t *)b].code;
}

// One subtable, of format 12, for Windows and full Unicode.
static hb_blob_t *character_map(void) {
    static unsigned char bytes[28 + 12 * MOST_GLYPHS];
    static uint16_t order[MOST_GLYPHS];
    const uint32_t head[] = {1, 3 << 16 | 10, 12, 12 << 16, 16 + 12 * (uint32_t)glyph_count, 0, glyph_count};
    unsigned char *at = bytes;
    for (size_t i = 0; i < COUNT_OF(head); i++)
        at = put_long(at, head[i]);
    for (uint16_t i = 0; i < glyph_count; i++)
        order[i] = (uint16_t)(i + 1);
    qsort(order, glyph_count, sizeof *order, by_code);
    for (uint16_t i = 0; i < glyph_count; i++)
        at =
            put_long(put_long(put_long(at, glyphs[order[i]].code), glyphs[order[i]].code), sources[order[i]]);
    return hb_blob_create((const char *)bytes, (unsigned)(at - bytes), HB_MEMORY_MODE_READONLY, NULL, NULL);
}

static void add_table(hb_face_t *face, const char *name, hb_blob_t *table) {
    hb_face_builder_add_table(face, hb_tag_from_string(name, -1), table);
    hb_blob_destroy(table);
}

static void write_font(const char *path) {
    static const char *const kept[] = {"CFF ", "OS/2", "head", "hhea", "hmtx", "maxp", "name", "post"};
    hb_face_t *face = hb_face_builder_create();
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        add_table(face, kept[i],
                  hb_face_reference_table(hb_font_get_face(font), hb_tag_from_string(kept[i], -1)));
    add_table(face, "cmap", character_map());
    hb_blob_t *whole = hb_face_reference_blob(face);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(whole, &size);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        fail("cannot write", path);
    hb_blob_destroy(whole);
    hb_face_destroy(face);
}

int main(int count, char **arguments) {
    if (count != 3)
        fail("usage:", "maths_font FONT NEW_FONT");
    hb_blob_t *file = hb_blob_create_from_file(arguments[1]);
    hb_face_t *face = hb_face_create(file, 0);
    if (!hb_ot_math_has_data(face) || hb_face_get_upem(face) != MATHS_EM)
        fail("this is not Latin Modern Math:", arguments[1]);
    font = hb_font_create(face);
    print_tables(choose_glyphs());
    write_font(arguments[2]);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(file);
    return 0;
}
