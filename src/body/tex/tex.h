// A subset of TeX's maths: read into a tree, and set by TeX's rules with the measures of the font.
#pragma once

#include "body/marks.h"
#include "body/reading.h"
#include "body/tex/font.h"

// A formula past either limit is refused whole.
enum { MOST_FORMULA_BYTES = 4096, MOST_FORMULA_DEPTH = 24 };

enum { PRIME = 0x2032, DOUBLE_PRIME, TRIPLE_PRIME };

// TeX's kinds of atom, which decide the spaces between them.
typedef enum {
    ATOM_ORDINARY,
    ATOM_OPERATOR,
    ATOM_BINARY,
    ATOM_RELATION,
    ATOM_OPEN,
    ATOM_CLOSE,
    ATOM_PUNCTUATION,
    ATOM_INNER,
    ATOM_NONE // a space, or a change of style
} Atom;

typedef enum { STYLE_DISPLAY, STYLE_TEXT, STYLE_SCRIPT, STYLE_SCRIPT_SCRIPT, STYLE_SAME } TexStyle;

// Each with the fields that it uses.
typedef enum {
    TEX_SYMBOL,    // character, alphabet; amount is space on each side
    TEX_GROUP,     // first
    TEX_WORDS,     // text
    TEX_SPACE,     // amount
    TEX_STYLE,     // style, for the rest of its list
    TEX_FRACTION,  // first over second, in style
    TEX_BINOMIAL,  // likewise
    TEX_ROOT,      // of first; second is the degree
    TEX_FENCED,    // first, between character and closing; either may be 0
    TEX_DELIMITER, // character, amount high
    TEX_ACCENT,    // character, over first
    TEX_OVERLINE,  // first
    TEX_BRACE,     // character, over or under first
    TEX_CANCEL,    // first
    TEX_BOXED,     // first
    TEX_PHANTOM,   // first
    TEX_TABLE,     // first lists its rows, and each row's first its cells
    TEX_NUMBER,    // number; if that does not exist, first
    TEX_FAULT,     // text, as it was typed
    TEX_KIND_COUNT
} TexKind;

typedef enum { TABLE_ALIGNED, TABLE_GATHERED, TABLE_CASES, TABLE_MATRIX } TexTable;

// Whether scripts go above and below.
typedef enum { LIMITS_NEVER, LIMITS_IN_DISPLAY, LIMITS_ALWAYS } Limits;

typedef struct TexNode {
    TexKind kind;
    Atom atom;
    Limits limits;
    Alphabet alphabet;
    TexStyle style;
    TexTable table;
    uint32_t character, closing;
    const char *text;
    double amount; // in ems; for a row, the extra space below it
    char curve;
    uint64_t word; // tells a digit of one number from the same digit of another
    LiveNumber *number;
    struct TexNode *first, *second, *below, *above; // lists, which may be empty
    struct TexNode *next;
} TexNode;

// Never fails: what it cannot read becomes a fault of the reading, and shows as it was typed. `curve` is the
// colour around it.
const TexNode *tex_parse(Reading *reading, Span formula, char curve);

// In ems.
typedef struct {
    double width, height, depth;
} TexSize;

// Adds its marks, one em high, with the start of the baseline at the origin.
TexSize tex_typeset(const Sheet *sheet, const TexNode *formula, bool is_display);
// Appends it as it would be read aloud.
void tex_words(const TexNode *formula, Text *words);
// Appends the code points of FONT_MATHS that a live number is drawn with. Returns their width in ems.
double tex_number_text(const char *number, bool is_script, Text *text);
