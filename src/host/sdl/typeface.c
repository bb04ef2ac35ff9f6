#include "host/sdl/typeface.h"

#include "base/memory.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include <stdlib.h>

#define WEIGHT_AXIS HB_TAG('w', 'g', 'h', 't')

enum { REGULAR_WEIGHT = 400, BOLD_WEIGHT = 600 };
// FreeType counts in 64ths of a pixel, and an axis in 65,536ths.
enum { PIXEL = 64, AXIS_UNIT = 1 << 16 };
// Thickening adds an em over this, about what sets the built-in bold apart from the regular.
enum { THICKENING = 36 };
// No real glyph is near this many ems; a damaged one could ask for gigabytes.
enum { LARGEST_GLYPH = 16 };

struct Typeface {
    FT_Library library;
    FT_Face outlines;
    hb_font_t *font;
    int quarter_pixels;
    bool wants_bold, is_bold;
};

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

Typeface *typeface_open(const FontFile *file, bool is_bold, Error *error) {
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

void typeface_close(Typeface *typeface) {
    if (!typeface)
        return;
    hb_font_destroy(typeface->font);
    FT_Done_FreeType(typeface->library); // and its face
    free(typeface);
}

bool typeface_is_true_weight(const Typeface *typeface) {
    return typeface->is_bold == typeface->wants_bold;
}

bool typeface_has(const Typeface *typeface, uint32_t character) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(typeface->font, character, &glyph);
}

hb_font_t *typeface_font(const Typeface *typeface) {
    return typeface->font;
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
