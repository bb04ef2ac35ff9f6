// Text for cairo: the window's glyphs in the window's places, each with the characters that it stands for.
#pragma once

#include "host/sdl/font_set.h"
#include "host/sdl/late_libraries.h"

// Zero, with `fonts` set, is ready.
typedef struct {
    Fonts *fonts;
    cairo_font_face_t *faces[MOST_FACES];
    // Those of one face that have yet to be shown.
    int face;
    ARRAY_OF(cairo_glyph_t) glyphs;
    ARRAY_OF(cairo_text_cluster_t) clusters;
    Text characters;
} PdfText;

// In the current colour.
void pdf_text_show(PdfText *text, cairo_t *cairo, const DrawCommand *command);
void pdf_text_free(PdfText *text);
// Appends these bytes, but U+FFFD for the characters that cairo refuses.
void pdf_text_append(Text *text, const char *bytes, size_t length);
