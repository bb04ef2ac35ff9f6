// Boxes, which the parts of the typesetter build and join. Lengths are in ems of the whole formula, and up is
// up.
#pragma once

#include "body/tex/tex.h"

typedef struct {
    const Sheet *sheet;
    TexStyle style;
    bool is_cramped; // under a bar or in a subscript, where superscripts rise less
} Setter;

// Its marks are consecutive on the sheet, with its baseline starting at the origin until it is placed.
typedef struct {
    size_t first, end;
    double width, height, depth;
    double italic; // how far its ink leans out of its width
    double accent; // where across an accent goes, if it is a character
    bool is_character;
} Box;

// The size of the font, and a constant of the font at that size.
double setter_scale(Setter setter);
double setter_measure(Setter setter, MathsConstant constant);
Setter setter_cramped(Setter setter);
Setter setter_for_script(Setter setter);

// Begin with this, so that it comes to own the marks that are added after it.
Box box_begin(Setter setter);
// Moves `part` right and up, and grows `whole` to hold it.
void box_place(Setter setter, Box *whole, Box part, double x, double rise);
void box_append(Setter setter, Box *whole, Box part, double rise);
// The same box, moved to be centred on the level of a fraction's bar.
Box box_on_axis(Setter setter, Box box);

// `identity` tells it from the same character in other words.
Box box_of_glyph(Setter setter, const MathsGlyph *glyph, char curve, uint64_t identity);
// The form for the setter's size.
const MathsGlyph *glyph_for(Setter setter, const MathsGlyph *glyph);
// It stands on the baseline.
Box box_of_rule(Setter setter, double width, double height, char curve, uint64_t identity);
// The character at its first size that is this long, or else built from parts.
Box box_stretched(Setter setter, uint32_t character, double length, bool is_wide, char curve);

Box box_of_list(Setter setter, const TexNode *list);
// The same, as if it followed an empty term: so that a relation at its start is spaced.
Box box_of_continuation(Setter setter, const TexNode *list);

// One for each kind of node that is made of others, in structures.c and table.c.
Box box_of_fraction(Setter setter, const TexNode *node);
Box box_of_root(Setter setter, const TexNode *node);
Box box_of_fenced(Setter setter, const TexNode *node);
Box box_of_delimiter(Setter setter, const TexNode *node);
Box box_of_accent(Setter setter, const TexNode *node);
Box box_of_overline(Setter setter, const TexNode *node);
Box box_of_brace(Setter setter, const TexNode *node);
Box box_of_cancel(Setter setter, const TexNode *node);
Box box_of_boxed(Setter setter, const TexNode *node);
Box box_of_table(Setter setter, const TexNode *node);
