// Lists of atoms: their symbols, their scripts and the spaces between them. The rules are those of appendix G
// of The TeXbook, with OpenType's constants in place of TeX's.
#include "body/tex/box.h"

#include "base/utf8.h"

// In eighteenths of an em, by the atoms on the left and the right. A negative one is left out in scripts.
// clang-format off
static const signed char SPACES[ATOM_NONE][ATOM_NONE] = {
    [ATOM_ORDINARY]    = { 0,  3, -4, -5,  0,  0,  0, -3},
    [ATOM_OPERATOR]    = { 3,  3,  0, -5,  0,  0,  0, -3},
    [ATOM_BINARY]      = {-4, -4,  0,  0, -4,  0,  0, -4},
    [ATOM_RELATION]    = {-5, -5,  0,  0, -5,  0,  0, -5},
    [ATOM_OPEN]        = { 0,  0,  0,  0,  0,  0,  0,  0},
    [ATOM_CLOSE]       = { 0,  3, -4, -5,  0,  0,  0, -3},
    [ATOM_PUNCTUATION] = {-3, -3,  0, -3, -3, -3, -3, -3},
    [ATOM_INNER]       = {-3,  3, -4, -5, -3,  0, -3, -3},
};
// clang-format on

// Text in the fonts of the words: its size beside maths, and its height and depth, in its own ems.
#define WORDS_SIZE 0.85
#define WORDS_HEIGHT 0.75
#define WORDS_DEPTH 0.2
#define DIGIT_HEIGHT 0.666

static Box box_of_other_font(Setter setter, const char *text, Font font, Ink ink, char curve) {
    const double size = WORDS_SIZE * setter_scale(setter);
    const size_t length = strlen(text);
    const double width = size * sheet_width(setter.sheet, font, DIRECTION_OF_TEXT, text, length);
    Marks *marks = setter.sheet->marks;
    ARRAY_PUSH(*marks, (Mark){MARK_TEXT,
                              {0, 0, width, size},
                              .text = text,
                              .length = length,
                              .font = font,
                              .ink = ink,
                              .curve = curve,
                              .identity = text_hash(text, length)});
    return (Box){marks->count - 1, marks->count, width, size * WORDS_HEIGHT, size * WORDS_DEPTH};
}

static Box box_of_fault(Setter setter, const TexNode *node) {
    return box_of_other_font(setter, node->text, FONT_MONO, INK_FAULT, 0);
}

static Box box_of_words(Setter setter, const TexNode *node) {
    for (size_t at = 0; node->text[at];)
        if (!maths_glyph(utf8_decode(node->text, &at), node->alphabet))
            return box_of_other_font(setter, node->text, FONT_REGULAR, INK_TEXT, node->curve);
    const uint64_t word = text_hash(node->text, strlen(node->text));
    Box whole = box_begin(setter);
    for (size_t at = 0; node->text[at];) {
        const uint32_t character = utf8_decode(node->text, &at);
        const MathsGlyph *glyph = maths_glyph(character == '\'' ? 0x2019 : character, node->alphabet);
        box_append(setter, &whole, box_of_glyph(setter, glyph_for(setter, glyph), node->curve, word), 0);
    }
    return whole;
}

// A big operator's width includes its lean, unlike a letter's.
static Box box_of_symbol(Setter setter, const TexNode *node) {
    const MathsGlyph *glyph = glyph_for(setter, maths_glyph(node->character, node->alphabet));
    if (node->atom == ATOM_OPERATOR) {
        glyph = setter.style == STYLE_DISPLAY && glyph->larger ? &MATHS_GLYPHS[glyph->larger] : glyph;
        Box box = box_on_axis(setter, box_of_glyph(setter, glyph, node->curve, 0));
        box.width -= box.italic;
        box.is_character = false;
        return box;
    }
    Box box = box_of_glyph(setter, glyph, node->curve, node->word);
    marks_move(setter.sheet->marks, box.first, box.end, (Vec2){node->amount * setter_scale(setter), 0});
    box.width += 2 * node->amount * setter_scale(setter);
    box.italic = node->alphabet == ALPHABET_UPRIGHT || node->character < 'A' ? 0 : box.italic;
    return box;
}

double tex_number_text(const char *number, bool is_script, Text *text) {
    double width = 0;
    for (size_t at = 0; number[at];) {
        const bool may_be_sign = ascii_is_digit(number[at + 1]);
        const uint32_t character = utf8_decode(number, &at);
        const MathsGlyph *glyph =
            maths_glyph(character == '-' && may_be_sign ? 0x2212 : character, ALPHABET_UPRIGHT);
        glyph = glyph_for((Setter){.style = is_script ? STYLE_SCRIPT : STYLE_TEXT},
                          glyph ? glyph : maths_glyph('?', ALPHABET_UPRIGHT));
        char bytes[UTF8_MAX_BYTES];
        text_append_bytes(text, bytes, utf8_encode(glyph->code, bytes));
        width += glyph->width;
    }
    return width / MATHS_EM;
}

static Box box_of_number(Setter setter, const TexNode *node) {
    LiveNumber *number = node->number;
    if (!number->is_known)
        return node->first ? box_of_list(setter, node->first)
                           : box_of_other_font(setter, number->text, FONT_MONO, INK_FAULT, 0);
    const double size = setter_scale(setter);
    const bool is_script = setter.style >= STYLE_SCRIPT;
    Text glyphs = {0};
    const double width =
        size * tex_number_text(number_pattern(number, setter.sheet->pads_numbers).text, is_script, &glyphs);
    text_free(&glyphs);
    Marks *marks = setter.sheet->marks;
    ARRAY_PUSH(*marks, (Mark){MARK_TEXT,
                              {0, 0, width, size},
                              .font = FONT_MATHS,
                              .curve = node->curve,
                              .is_script = is_script,
                              .number = number,
                              .identity = text_hash(number->name, strlen(number->name))});
    return (Box){marks->count - 1,    marks->count,        width,
                 size * DIGIT_HEIGHT, .accent = width / 2, .is_character = true};
}

static Box box_of_group(Setter setter, const TexNode *node) {
    Box box = box_of_list(setter, node->first);
    box.width -= box.italic;
    return box;
}

static Box box_of_phantom(Setter setter, const TexNode *node) {
    const Box box = box_of_list(setter, node->first);
    setter.sheet->marks->count = box.first;
    return (Box){box.first, box.first, box.width, box.height, box.depth};
}

static Box box_of_space(Setter setter, const TexNode *node) {
    Box box = box_begin(setter);
    box.width = node->amount * setter_scale(setter);
    return box;
}

static Box box_of_nucleus(Setter setter, const TexNode *node) {
    static Box (*const setters[TEX_KIND_COUNT])(Setter setter, const TexNode *node) = {
        [TEX_SYMBOL] = box_of_symbol,       [TEX_GROUP] = box_of_group,   [TEX_WORDS] = box_of_words,
        [TEX_SPACE] = box_of_space,         [TEX_STYLE] = box_of_space,   [TEX_FRACTION] = box_of_fraction,
        [TEX_BINOMIAL] = box_of_fraction,   [TEX_ROOT] = box_of_root,     [TEX_FENCED] = box_of_fenced,
        [TEX_DELIMITER] = box_of_delimiter, [TEX_ACCENT] = box_of_accent, [TEX_OVERLINE] = box_of_overline,
        [TEX_BRACE] = box_of_brace,         [TEX_CANCEL] = box_of_cancel, [TEX_BOXED] = box_of_boxed,
        [TEX_PHANTOM] = box_of_phantom,     [TEX_TABLE] = box_of_table,   [TEX_NUMBER] = box_of_number,
        [TEX_FAULT] = box_of_fault};
    return setters[node->kind](setter, node);
}

static Box with_limits(Setter setter, const TexNode *node, Box base) {
    const Box below = box_of_list(setter_cramped(setter_for_script(setter)), node->below),
              above = box_of_list(setter_for_script(setter), node->above);
    base.width += base.italic;
    const double width = fmax(base.width, fmax(above.width, below.width));
    Box whole = {base.first};
    box_place(setter, &whole, base, (width - base.width) / 2, 0);
    if (node->below)
        box_place(setter, &whole, below, (width - below.width - base.italic) / 2,
                  -base.depth - fmax(setter_measure(setter, MATHS_LOWER_LIMIT_GAP_MIN) + below.height,
                                     setter_measure(setter, MATHS_LOWER_LIMIT_BASELINE_DROP_MIN)));
    if (node->above)
        box_place(setter, &whole, above, (width - above.width + base.italic) / 2,
                  base.height + fmax(setter_measure(setter, MATHS_UPPER_LIMIT_GAP_MIN) + above.depth,
                                     setter_measure(setter, MATHS_UPPER_LIMIT_BASELINE_RISE_MIN)));
    whole.width = width;
    return whole;
}

static Box with_scripts(Setter setter, const TexNode *node, Box base) {
    const Box below = box_of_list(setter_cramped(setter_for_script(setter)), node->below),
              above = box_of_list(setter_for_script(setter), node->above);
    double rise = base.is_character
                      ? 0
                      : base.height - setter_measure(setter, MATHS_SUPERSCRIPT_BASELINE_DROP_MAX),
           drop =
               base.is_character ? 0 : base.depth + setter_measure(setter, MATHS_SUBSCRIPT_BASELINE_DROP_MIN);
    rise = fmax(rise, setter_measure(setter, setter.is_cramped ? MATHS_SUPERSCRIPT_SHIFT_UP_CRAMPED
                                                               : MATHS_SUPERSCRIPT_SHIFT_UP));
    rise = fmax(rise, above.depth + setter_measure(setter, MATHS_SUPERSCRIPT_BOTTOM_MIN));
    drop = fmax(drop, setter_measure(setter, MATHS_SUBSCRIPT_SHIFT_DOWN));
    const double lack =
        setter_measure(setter, MATHS_SUB_SUPERSCRIPT_GAP_MIN) - (rise - above.depth + drop - below.height);
    if (!node->above) {
        drop = fmax(drop, below.height - setter_measure(setter, MATHS_SUBSCRIPT_TOP_MAX));
    } else if (node->below && lack > 0) {
        const double lift = fmax(0, setter_measure(setter, MATHS_SUPERSCRIPT_BOTTOM_MAX_WITH_SUBSCRIPT) -
                                        (rise - above.depth));
        rise += lift;
        drop += lack - lift;
    }
    Box whole = base;
    if (node->below)
        box_place(setter, &whole, below, base.width, -drop);
    if (node->above)
        box_place(setter, &whole, above, base.width + base.italic, rise);
    whole.width += setter_measure(setter, MATHS_SPACE_AFTER_SCRIPT);
    return whole;
}

// As it stands, "2 -3" would read as a difference and "-3^2" as -9.
static bool needs_brackets(const TexNode *node, Atom before) {
    return node->kind == TEX_NUMBER && node->number->is_known && node->number->text[0] == '-' &&
           (node->above || (before != ATOM_NONE && before != ATOM_RELATION && before != ATOM_OPEN &&
                            before != ATOM_PUNCTUATION));
}

// The italic correction is part of the width that this gives.
static Box box_of_atom(Setter setter, const TexNode *node, Atom before) {
    Box base = box_begin(setter);
    if (needs_brackets(node, before)) {
        box_append(
            setter, &base,
            box_of_glyph(setter, glyph_for(setter, maths_glyph('(', ALPHABET_UPRIGHT)), node->curve, 0), 0);
        box_append(setter, &base, box_of_nucleus(setter, node), 0);
        box_append(
            setter, &base,
            box_of_glyph(setter, glyph_for(setter, maths_glyph(')', ALPHABET_UPRIGHT)), node->curve, 0), 0);
    } else {
        base = box_of_nucleus(setter, node);
    }
    if (!node->above && !node->below) {
        base.width += base.italic;
        return base;
    }
    const bool has_limits =
        node->limits == LIMITS_ALWAYS || (node->limits == LIMITS_IN_DISPLAY && setter.style == STYLE_DISPLAY);
    return has_limits ? with_limits(setter, node, base) : with_scripts(setter, node, base);
}

// An operator that lacks a term on either side, such as a sign, is spaced as a letter is.
static Atom atom_in_context(const TexNode *node, Atom before) {
    if (node->atom != ATOM_BINARY)
        return node->atom;
    const TexNode *next = node->next;
    while (next && next->atom == ATOM_NONE)
        next = next->next;
    const bool follows_term = before == ATOM_ORDINARY || before == ATOM_CLOSE || before == ATOM_INNER;
    const bool leads_term =
        next && next->atom != ATOM_RELATION && next->atom != ATOM_CLOSE && next->atom != ATOM_PUNCTUATION;
    return follows_term && leads_term ? ATOM_BINARY : ATOM_ORDINARY;
}

static double space_between(Setter setter, Atom left, Atom right) {
    const double space = left == ATOM_NONE || right == ATOM_NONE ? 0 : SPACES[left][right];
    return space < 0 && setter.style >= STYLE_SCRIPT ? 0 : fabs(space) * setter_scale(setter) / 18;
}

static Box join_atoms(Setter setter, const TexNode *list, Atom before) {
    Box whole = box_begin(setter);
    for (const TexNode *node = list; node; node = node->next) {
        setter.style = node->kind == TEX_STYLE ? node->style : setter.style;
        const Atom atom = atom_in_context(node, before);
        whole.width += space_between(setter, before, atom);
        Box box = box_of_atom(setter, node, before);
        box.depth = fmax(0, box.depth);
        if (before == ATOM_NONE && node == list && !node->next && box.is_character)
            return box;
        box_append(setter, &whole, box, 0);
        before = atom == ATOM_NONE ? before : atom;
    }
    return whole;
}

Box box_of_list(Setter setter, const TexNode *list) {
    return join_atoms(setter, list, ATOM_NONE);
}

Box box_of_continuation(Setter setter, const TexNode *list) {
    return join_atoms(setter, list, ATOM_ORDINARY);
}

TexSize tex_typeset(const Sheet *sheet, const TexNode *formula, bool is_display) {
    const Box box = box_of_list((Setter){sheet, is_display ? STYLE_DISPLAY : STYLE_TEXT}, formula);
    return (TexSize){fmax(0, box.width), box.height, box.depth};
}
