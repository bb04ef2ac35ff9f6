#include "host/sdl/font_set.h"
#include "os/file.h"
#include "os/system.h"

#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>

// For a font that reads its own tables unasked, and for FT_Done_MM_Var().
_Static_assert(HB_VERSION_ATLEAST(2, 0, 0), "easel needs HarfBuzz 2.0 or later");
_Static_assert(100 * FREETYPE_MAJOR + FREETYPE_MINOR >= 209, "easel needs FreeType 2.9 or later");

#define WEIGHT_AXIS HB_TAG('w', 'g', 'h', 't')

enum { REGULAR_WEIGHT = 400, BOLD_WEIGHT = 600 };
// FreeType counts in 64ths of a pixel, and an axis in 65,536ths.
enum { PIXEL = 64, AXIS_UNIT = 1 << 16 };
// Thickening adds an em over this, about what sets the built-in bold apart from the regular.
enum { THICKENING = 36 };
// No real glyph is near this many ems; a damaged one could ask for gigabytes.
enum { LARGEST_GLYPH = 16 };
enum { LARGEST_FILE_MIB = 128, MOST_INDEX_DIGITS = 3 };

// The bytes must outlive the typeface.
typedef struct {
    const char *name; // for messages
    const void *bytes;
    size_t size;
    int index; // within a collection
} FontFile;

static bool read_outlines(Typeface *typeface, const FontFile *file, Error *error) {
    if (FT_Init_FreeType(&typeface->library) != 0)
        return error_set(error, "cannot start FreeType");
    // HarfBuzz reads fewer kinds of file than FreeType does.
    hb_blob_t *blob = hb_blob_create(file->bytes, (unsigned)file->size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    const unsigned count = hb_face_count(blob);
    hb_face_t *face = hb_face_create(blob, (unsigned)file->index);
    typeface->font = hb_font_create(face);
    hb_font_set_scale(typeface->font, TYPEFACE_EM, TYPEFACE_EM);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    if (count == 0)
        return error_set(error, "%s is not a TrueType or OpenType font (.ttf, .otf or .ttc)", file->name);
    if ((unsigned)file->index >= count)
        return error_set(error, "%s has no font %d; counting from 0, its last is %u", file->name, file->index,
                         count - 1);
    if (FT_New_Memory_Face(typeface->library, file->bytes, (FT_Long)file->size, file->index,
                           &typeface->outlines) != 0)
        return error_set(error, "%s is a damaged or incomplete font", file->name);
    return FT_IS_SCALABLE(typeface->outlines) ||
           error_set(error, "%s has no outlines; fonts of bitmaps, such as colour emoji, cannot be drawn",
                     file->name);
}

// A variable font's own default may be as thin as a hair. Returns false if the font has one weight only.
static bool vary_weight(Typeface *typeface, int *weight) {
    FT_MM_Var *axes = NULL;
    if (FT_Get_MM_Var(typeface->outlines, &axes) != 0)
        return false;
    FT_Fixed *place = memory_new(axes->num_axis, sizeof *place);
    bool varies = false;
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        const FT_Var_Axis *axis = &axes->axis[i];
        place[i] = axis->def;
        if (axis->tag == WEIGHT_AXIS) {
            *weight = clamp_int(*weight, (int)(axis->minimum / AXIS_UNIT), (int)(axis->maximum / AXIS_UNIT));
            place[i] = (FT_Fixed)*weight * AXIS_UNIT;
            varies = true;
        }
    }
    varies = varies && FT_Set_Var_Design_Coordinates(typeface->outlines, axes->num_axis, place) == 0;
    if (varies)
        hb_font_set_variations(typeface->font, &(hb_variation_t){WEIGHT_AXIS, (float)*weight}, 1);
    free(place);
    FT_Done_MM_Var(typeface->library, axes);
    return varies;
}

void typeface_close(Typeface *typeface) {
    if (!typeface)
        return;
    hb_font_destroy(typeface->font);
    FT_Done_FreeType(typeface->library); // and its face
    free(typeface);
}

// If the file has no bold weight and one is asked for, its outlines are thickened.
static Typeface *typeface_open(const FontFile *file, bool is_bold, Error *error) {
    Typeface *typeface = memory_new(1, sizeof *typeface);
    if (!read_outlines(typeface, file, error)) {
        typeface_close(typeface);
        return NULL;
    }
    int weight = is_bold ? BOLD_WEIGHT : REGULAR_WEIGHT;
    if (!vary_weight(typeface, &weight)) {
        const TT_OS2 *metrics = FT_Get_Sfnt_Table(typeface->outlines, FT_SFNT_OS2);
        weight = metrics ? metrics->usWeightClass : REGULAR_WEIGHT;
    }
    typeface->wants_bold = is_bold;
    typeface->is_bold = weight >= BOLD_WEIGHT;
    return typeface;
}

bool typeface_has(const Typeface *typeface, uint32_t character) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(typeface->font, character, &glyph);
}

GlyphBitmap typeface_rasterise(Typeface *typeface, uint32_t glyph, int quarter_pixels, int phase) {
    const FT_Pos em = (FT_Pos)quarter_pixels * PIXEL / 4;
    if (typeface->quarter_pixels != quarter_pixels && FT_Set_Char_Size(typeface->outlines, 0, em, 0, 0) != 0)
        return (GlyphBitmap){0};
    typeface->quarter_pixels = quarter_pixels;
    FT_GlyphSlot slot = typeface->outlines->glyph;
    if (FT_Load_Glyph(typeface->outlines, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0 ||
        slot->format != FT_GLYPH_FORMAT_OUTLINE)
        return (GlyphBitmap){0};
    // The advance stays as it is, so that joined letters still meet.
    const FT_Pos extra = typeface->wants_bold && !typeface->is_bold ? em / THICKENING : 0;
    FT_Outline_Embolden(&slot->outline, extra);
    FT_Outline_Translate(&slot->outline, phase * PIXEL / GLYPH_PHASES - extra / 2, -extra / 2);
    FT_BBox box;
    FT_Outline_Get_CBox(&slot->outline, &box);
    if (box.xMax - box.xMin > LARGEST_GLYPH * em || box.yMax - box.yMin > LARGEST_GLYPH * em ||
        FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0)
        return (GlyphBitmap){0};
    const FT_Bitmap *bitmap = &slot->bitmap;
    return (GlyphBitmap){(int)bitmap->width, (int)bitmap->rows, slot->bitmap_left,
                         -slot->bitmap_top,  bitmap->pitch,     bitmap->buffer};
}

// Takes ":2" off "Sans.ttc:2", unless a file has that very name.
static int cut_index(char *path) {
    char *colon = strrchr(path, ':');
    const size_t digits = colon ? strspn(colon + 1, "0123456789") : 0;
    if (digits == 0 || digits > MOST_INDEX_DIGITS || colon[1 + digits] || system_file_stamp(path) != 0)
        return 0;
    *colon = '\0';
    return (int)strtol(colon + 1, NULL, 10);
}

// The file is read whole, so that a talk goes on when the stick that it was on is pulled out.
bool fonts_add_fallback(Fonts *fonts, const char *path, Error *error) {
    if (fonts->fallback_count == MOST_FALLBACKS)
        return error_set(error, "cannot add %s: the limit is %d fonts", path, MOST_FALLBACKS);
    char *name = memory_copy_text(path);
    const int index = cut_index(name);
    Text contents = {0};
    const bool read = file_read(name, LARGEST_FILE_MIB, &contents, error);
    const FontFile file = {name, contents.bytes, contents.length, index};
    Typeface *regular = read ? typeface_open(&file, false, error) : NULL;
    Typeface *bold = regular ? typeface_open(&file, true, error) : NULL;
    free(name);
    if (!bold) {
        typeface_close(regular);
        text_free(&contents);
        return false;
    }
    fonts->typefaces[FIRST_FALLBACK + 2 * fonts->fallback_count] = regular;
    fonts->typefaces[FIRST_FALLBACK + 2 * fonts->fallback_count + 1] = bold;
    fonts->files[fonts->fallback_count++] = contents;
    fonts_forget_lines(fonts);
    return true;
}

Typeface *font_set_typeface(Fonts *fonts, int face) {
    if (!fonts->typefaces[face] && face < FIRST_FALLBACK) {
        const Font font = (Font)(face - FIRST_BUILT_IN);
        const Embedded *file = FONT_FILES[font];
        fonts->typefaces[face] =
            typeface_open(&(FontFile){"a built-in font", file->bytes, file->size}, font_is_bold(font), NULL);
    }
    return fonts->typefaces[face];
}

// Joiners, direction marks and the like are never drawn, so no font need have them.
static bool has_all(Fonts *fonts, int face, const uint32_t *characters, size_t count) {
    const Typeface *typeface = font_set_typeface(fonts, face);
    for (size_t i = 0; typeface && i < count; i++)
        if (!typeface_has(typeface, characters[i]) &&
            !u_hasBinaryProperty((UChar32)characters[i], UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
            return false;
    return typeface != NULL;
}

int font_set_find(Fonts *fonts, Font font, const uint32_t *characters, size_t count) {
    if (has_all(fonts, FIRST_BUILT_IN + (int)font, characters, count))
        return FIRST_BUILT_IN + (int)font;
    int found = -1;
    for (int i = 0; i < fonts->fallback_count; i++) {
        const int face = FIRST_FALLBACK + 2 * i + font_is_bold(font);
        if (!has_all(fonts, face, characters, count))
            continue;
        if (fonts->typefaces[face]->is_bold == font_is_bold(font))
            return face;
        found = found < 0 ? face : found;
    }
    for (int face = FIRST_BUILT_IN; face < FIRST_BUILT_IN + FONT_ITALIC && found < 0; face++)
        found = has_all(fonts, face, characters, count) ? face : -1;
    return found;
}
