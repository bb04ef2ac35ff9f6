// The measures of Latin Modern Math. .make/maths_font.c writes them as tables at build time, beside a cut of
// the font in which every glyph has a code point, so that any host can draw maths as text.
#pragma once

#include <stddef.h>
#include <stdint.h>

// All lengths here are in this many to the em.
enum { MATHS_EM = 1000 };

// Of the font's MATH table, by their names in OpenType.
// clang-format off
#define MATHS_CONSTANTS(X) \
    X(SCRIPT_PERCENT_SCALE_DOWN) X(SCRIPT_SCRIPT_PERCENT_SCALE_DOWN) X(DISPLAY_OPERATOR_MIN_HEIGHT) \
    X(AXIS_HEIGHT) X(ACCENT_BASE_HEIGHT) X(SUBSCRIPT_SHIFT_DOWN) X(SUBSCRIPT_TOP_MAX) \
    X(SUBSCRIPT_BASELINE_DROP_MIN) X(SUPERSCRIPT_SHIFT_UP) X(SUPERSCRIPT_SHIFT_UP_CRAMPED) \
    X(SUPERSCRIPT_BOTTOM_MIN) X(SUPERSCRIPT_BASELINE_DROP_MAX) X(SUB_SUPERSCRIPT_GAP_MIN) \
    X(SUPERSCRIPT_BOTTOM_MAX_WITH_SUBSCRIPT) X(SPACE_AFTER_SCRIPT) X(UPPER_LIMIT_GAP_MIN) \
    X(UPPER_LIMIT_BASELINE_RISE_MIN) X(LOWER_LIMIT_GAP_MIN) X(LOWER_LIMIT_BASELINE_DROP_MIN) \
    X(STACK_GAP_MIN) X(STACK_DISPLAY_STYLE_GAP_MIN) X(STACK_TOP_SHIFT_UP) X(FRACTION_NUMERATOR_SHIFT_UP) \
    X(FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP) X(FRACTION_DENOMINATOR_SHIFT_DOWN) \
    X(FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN) X(FRACTION_NUMERATOR_GAP_MIN) \
    X(FRACTION_NUM_DISPLAY_STYLE_GAP_MIN) X(FRACTION_RULE_THICKNESS) X(FRACTION_DENOMINATOR_GAP_MIN) \
    X(FRACTION_DENOM_DISPLAY_STYLE_GAP_MIN) X(OVERBAR_VERTICAL_GAP) X(OVERBAR_RULE_THICKNESS) \
    X(RADICAL_VERTICAL_GAP) X(RADICAL_DISPLAY_STYLE_VERTICAL_GAP) X(RADICAL_RULE_THICKNESS) \
    X(RADICAL_EXTRA_ASCENDER) X(RADICAL_KERN_BEFORE_DEGREE) X(RADICAL_KERN_AFTER_DEGREE) \
    X(RADICAL_DEGREE_BOTTOM_RAISE_PERCENT)
// clang-format on

#define MATHS_CONSTANT_NAME(name) MATHS_##name,
typedef enum { MATHS_CONSTANTS(MATHS_CONSTANT_NAME) MATHS_CONSTANT_COUNT } MathsConstant;

// Other glyphs are named by their place in MATHS_GLYPHS, where 0 is none.
typedef struct {
    uint32_t code;      // in the cut font: its character, or a private one
    uint32_t character; // that it is a form or a part of
    int16_t width, height, depth;
    int16_t italic;                  // correction
    int16_t accent;                  // where across an accent sits on it
    uint16_t script;                 // its form for the next smaller size
    uint16_t larger;                 // its next size
    uint16_t first_part, part_count; // of MATHS_PARTS, for sizes past the last
} MathsGlyph;

// Listed from the bottom, or from the left.
typedef struct {
    uint16_t glyph;
    int16_t start_overlap, end_overlap; // the most
    int16_t length;
    uint8_t repeats;
} MathsPart;

extern const int16_t MATHS_CONSTANT_VALUES[MATHS_CONSTANT_COUNT], MATHS_LEAST_OVERLAP;
// The characters' own glyphs come first, in their order.
extern const MathsGlyph MATHS_GLYPHS[];
extern const size_t MATHS_CHARACTER_COUNT, MATHS_GLYPH_COUNT;
extern const MathsPart MATHS_PARTS[];

typedef enum {
    ALPHABET_USUAL,
    ALPHABET_UPRIGHT,
    ALPHABET_BOLD,
    ALPHABET_DOUBLE,
    ALPHABET_CALLIGRAPHIC
} Alphabet;

// NULL if the font has none. In the usual alphabet, Latin letters and small Greek ones are italic.
const MathsGlyph *maths_glyph(uint32_t character, Alphabet alphabet);
// What a code point of FONT_MATHS stands for, for text that is to be selected or searched.
uint32_t maths_character_of(uint32_t code);
