#include "host/sdl/pdf_text.h"

#include "base/utf8.h"
#include "body/tex/font.h"

#include FT_MULTIPLE_MASTERS_H
#include <stdlib.h>
#include <unicode/utf.h>

static void close_library(void *library) {
    FT_Done_FreeType(library); // and its face
}

// cairo changes a face's size and keeps the face for as long as it likes, so it is given one of its own.
static cairo_font_face_t *copy_face(const Typeface *typeface) {
    enum { MOST_AXES = 16 };
    static const cairo_user_data_key_t key;
    FT_Face model = typeface->outlines, copy = NULL;
    FT_Library library = NULL;
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, model->stream->base, (FT_Long)model->stream->size, model->face_index,
                           &copy) != 0)
        memory_ran_out(); // it has been opened once already
    FT_Fixed axes[MOST_AXES];
    if (FT_Get_Var_Design_Coordinates(model, MOST_AXES, axes) == 0)
        FT_Set_Var_Design_Coordinates(copy, MOST_AXES, axes);
    cairo_font_face_t *face =
        CAIRO.ft_font_face_create_for_ft_face(copy, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    CAIRO.font_face_set_user_data(face, &key, library, close_library);
    if (typeface->wants_bold && !typeface->is_bold)
        CAIRO.ft_font_face_set_synthesize(face, CAIRO_FT_SYNTHESIZE_BOLD);
    return face;
}

static void flush(PdfText *text, cairo_t *cairo) {
    if (text->glyphs.count == 0)
        return;
    if (!text->faces[text->face])
        text->faces[text->face] = copy_face(font_set_typeface(text->fonts, text->face));
    CAIRO.set_font_face(cairo, text->faces[text->face]);
    CAIRO.show_text_glyphs(cairo, text_of(&text->characters), (int)text->characters.length,
                           text->glyphs.items, (int)text->glyphs.count, text->clusters.items,
                           (int)text->clusters.count, 0);
    text->glyphs.count = text->clusters.count = 0;
    text_clear(&text->characters);
}

static void append_character(Text *text, uint32_t character) {
    char bytes[UTF8_MAX_BYTES];
    text_append_bytes(text, bytes, utf8_encode(U_IS_UNICODE_CHAR(character) ? character : 0xFFFD, bytes));
}

void pdf_text_append(Text *text, const char *bytes, size_t length) {
    for (size_t offset = 0; offset < length;)
        append_character(text, utf8_decode(bytes, &offset));
}

// A plain glyph stands for its own character. Any other stands for its bytes of the command's text, or if
// they are none, for those of the glyph before.
static void add_glyph(PdfText *text, cairo_t *cairo, const DrawCommand *command, PlacedGlyph placed) {
    Glyph glyph = placed.glyph;
    const bool is_plain = glyph.face < FIRST_BUILT_IN;
    uint32_t character = glyph.code;
    if (is_plain)
        glyph.face = FIRST_BUILT_IN + (int)plain_font_with(text->fonts, (Font)glyph.face, &character);
    const Typeface *typeface = font_set_typeface(text->fonts, glyph.face);
    if (!typeface)
        return;
    if (glyph.face != text->face)
        flush(text, cairo);
    text->face = glyph.face;
    const size_t before = text->characters.length;
    if (is_plain) {
        glyph.code = FT_Get_Char_Index(typeface->outlines, character);
        append_character(&text->characters,
                         command->font == FONT_MATHS ? maths_character_of(character) : character);
    } else {
        pdf_text_append(&text->characters, command->text + placed.bytes.offset, placed.bytes.length);
    }
    const Rect box = command->box;
    ARRAY_PUSH(text->glyphs,
               (cairo_glyph_t){glyph.code, box.x + box.h * placed.pen.x, box.y + box.h * placed.pen.y});
    if (text->characters.length > before || text->clusters.count == 0)
        ARRAY_PUSH(text->clusters, (cairo_text_cluster_t){(int)(text->characters.length - before), 0});
    text->clusters.items[text->clusters.count - 1].num_glyphs++;
}

void pdf_text_show(PdfText *text, cairo_t *cairo, const DrawCommand *command) {
    const PlacedGlyphs glyphs =
        fonts_place(text->fonts, command->font, command->direction, command->text, command->count);
    CAIRO.set_font_size(cairo, command->box.h);
    for (size_t i = 0; i < glyphs.count; i++)
        add_glyph(text, cairo, command, glyphs.items[i]);
    flush(text, cairo);
}

void pdf_text_free(PdfText *text) {
    for (size_t i = 0; i < COUNT_OF(text->faces); i++)
        CAIRO.font_face_destroy(text->faces[i]);
    free(text->glyphs.items);
    free(text->clusters.items);
    text_free(&text->characters);
}
