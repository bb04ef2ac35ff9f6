// Fractions, roots, delimiters and what goes over or under a term.
#include "body/tex/box.h"

// TeX's: the width of a delimiter that is left out; and how much of its contents one must cover, as a share
// or all but a length.
#define NULL_DELIMITER 0.12
#define DELIMITER_SHARE 0.901
#define DELIMITER_SHORTFALL 0.5
// LaTeX's, for \boxed.
#define FRAME_GAP 0.3
#define FRAME_RULE 0.04

enum { RADICAL = 0x221A, UNDER_BRACE = 0x23DF };

static Box delimiter(Setter setter, uint32_t character, double length, char curve) {
    if (character)
        return box_on_axis(setter, box_stretched(setter, character, length, false, curve));
    Box box = box_begin(setter);
    box.width = NULL_DELIMITER;
    return box;
}

// The opening delimiter's size is known last, but its marks go first: terms are matched in the order that
// they read.
static Box put_before(Setter setter, Box *inside, Box opening) {
    Mark *marks = setter.sheet->marks->items;
    const size_t count = opening.end - opening.first, inside_count = inside->end - inside->first;
    if (count > 0) {
        const Mark *moved = arena_copy(setter.sheet->arena, marks + opening.first, count, sizeof *marks);
        memmove(marks + inside->first + count, marks + inside->first, inside_count * sizeof *marks);
        memcpy(marks + inside->first, moved, count * sizeof *marks);
    }
    opening.first = inside->first;
    opening.end = inside->first += count;
    inside->end += count;
    return opening;
}

static Box between_delimiters(Setter setter, Box inside, uint32_t opening, uint32_t closing, double length,
                              char curve) {
    Box whole = {inside.first};
    const Box left = put_before(setter, &inside, delimiter(setter, opening, length, curve));
    box_append(setter, &whole, left, 0);
    box_append(setter, &whole, inside, 0);
    box_append(setter, &whole, delimiter(setter, closing, length, curve), 0);
    return whole;
}

Box box_of_fenced(Setter setter, const TexNode *node) {
    const Box inside = box_of_list(setter, node->first);
    const double axis = setter_measure(setter, MATHS_AXIS_HEIGHT),
                 span = 2 * fmax(inside.height - axis, inside.depth + axis);
    return between_delimiters(setter, inside, node->character, node->closing,
                              fmax(span * DELIMITER_SHARE, span - DELIMITER_SHORTFALL), node->curve);
}

Box box_of_delimiter(Setter setter, const TexNode *node) {
    return delimiter(setter, node->character, node->amount * setter_scale(setter), node->curve);
}

// How far the numerator rises and the denominator drops.
typedef struct {
    double rise, drop;
} Shifts;

static Shifts fraction_shifts(Setter setter, Box top, Box bottom, bool has_bar) {
    const bool is_display = setter.style == STYLE_DISPLAY;
    const MathsConstant small_rise = has_bar ? MATHS_FRACTION_NUMERATOR_SHIFT_UP : MATHS_STACK_TOP_SHIFT_UP;
    const double rise = setter_measure(setter, is_display ? MATHS_FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP
                                                          : small_rise),
                 drop =
                     setter_measure(setter, is_display ? MATHS_FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN
                                                       : MATHS_FRACTION_DENOMINATOR_SHIFT_DOWN);
    if (!has_bar) {
        const double least = setter_measure(setter, is_display ? MATHS_STACK_DISPLAY_STYLE_GAP_MIN
                                                               : MATHS_STACK_GAP_MIN),
                     lack = fmax(0, least - (rise - top.depth + drop - bottom.height));
        return (Shifts){rise + lack / 2, drop + lack / 2};
    }
    const double axis = setter_measure(setter, MATHS_AXIS_HEIGHT),
                 half = setter_measure(setter, MATHS_FRACTION_RULE_THICKNESS) / 2,
                 above = setter_measure(setter, is_display ? MATHS_FRACTION_NUM_DISPLAY_STYLE_GAP_MIN
                                                           : MATHS_FRACTION_NUMERATOR_GAP_MIN),
                 below = setter_measure(setter, is_display ? MATHS_FRACTION_DENOM_DISPLAY_STYLE_GAP_MIN
                                                           : MATHS_FRACTION_DENOMINATOR_GAP_MIN);
    return (Shifts){fmax(rise, axis + half + above + top.depth),
                    fmax(drop, bottom.height + below + half - axis)};
}

Box box_of_fraction(Setter setter, const TexNode *node) {
    setter.style = node->style == STYLE_SAME ? setter.style : node->style;
    Setter smaller = setter_for_script(setter);
    smaller.style = setter.style == STYLE_DISPLAY ? STYLE_TEXT : smaller.style;
    const bool has_bar = node->kind == TEX_FRACTION;
    Box whole = box_begin(setter);
    const Box top = box_of_list(smaller, node->first),
              bottom = box_of_list(setter_cramped(smaller), node->second);
    const double width = fmax(top.width, bottom.width);
    const Shifts shifts = fraction_shifts(setter, top, bottom, has_bar);
    box_place(setter, &whole, top, (width - top.width) / 2, shifts.rise);
    box_place(setter, &whole, bottom, (width - bottom.width) / 2, -shifts.drop);
    if (!has_bar)
        return between_delimiters(setter, whole, '(', ')',
                                  setter.style == STYLE_DISPLAY ? 2.4 : 1.01 * setter_scale(setter),
                                  node->curve);
    const double thickness = setter_measure(setter, MATHS_FRACTION_RULE_THICKNESS);
    box_place(setter, &whole, box_of_rule(setter, width, thickness, node->curve, TEX_FRACTION), 0,
              setter_measure(setter, MATHS_AXIS_HEIGHT) - thickness / 2);
    return between_delimiters(setter, whole, 0, 0, 0, 0);
}

Box box_of_root(Setter setter, const TexNode *node) {
    Box whole = box_begin(setter);
    const Box degree = box_of_list((Setter){setter.sheet, STYLE_SCRIPT_SCRIPT}, node->second);
    Box inside = box_of_list(setter_cramped(setter), node->first);
    const double thickness = setter_measure(setter, MATHS_RADICAL_RULE_THICKNESS),
                 gap = setter_measure(setter, setter.style == STYLE_DISPLAY
                                                  ? MATHS_RADICAL_DISPLAY_STYLE_VERTICAL_GAP
                                                  : MATHS_RADICAL_VERTICAL_GAP),
                 needed = inside.height + inside.depth + gap + thickness;
    const Box sign = put_before(setter, &inside, box_stretched(setter, RADICAL, needed, false, node->curve));
    const double length = sign.height + sign.depth,
                 top = inside.height + gap + thickness + (length - needed) / 2;
    const double before = setter_measure(setter, MATHS_RADICAL_KERN_BEFORE_DEGREE),
                 x = node->second ? fmax(0, before + degree.width +
                                                setter_measure(setter, MATHS_RADICAL_KERN_AFTER_DEGREE))
                                  : 0;
    if (node->second)
        box_place(setter, &whole, degree,
                  x - setter_measure(setter, MATHS_RADICAL_KERN_AFTER_DEGREE) - degree.width,
                  top - length *
                            (1 - MATHS_CONSTANT_VALUES[MATHS_RADICAL_DEGREE_BOTTOM_RAISE_PERCENT] / 100.0));
    box_place(setter, &whole, sign, x, top - sign.height);
    box_place(setter, &whole, inside, x + sign.width, 0);
    box_place(setter, &whole, box_of_rule(setter, inside.width, thickness, node->curve, TEX_ROOT),
              x + sign.width, top - thickness);
    for (size_t i = sign.first; i < sign.end; i++)
        setter.sheet->marks->items[i].snaps = -top - setter.sheet->marks->items[i].box.y;
    whole.height = fmax(whole.height, top + setter_measure(setter, MATHS_RADICAL_EXTRA_ASCENDER));
    return whole;
}

// Scripts go on an accented character as if it had no accent.
Box box_of_accent(Setter setter, const TexNode *node) {
    const Box base = box_of_list(setter_cramped(setter), node->first),
              mark = box_of_glyph(setter, maths_glyph(node->character, ALPHABET_UPRIGHT), node->curve, 0);
    const double across = base.is_character ? base.accent : base.width / 2;
    Box whole = base;
    box_place(setter, &whole, mark, across - mark.accent,
              fmax(0, base.height - setter_measure(setter, MATHS_ACCENT_BASE_HEIGHT)));
    return (Box){whole.first, whole.end, base.width - base.italic, whole.height, base.depth,
                 base.italic, across,    base.is_character};
}

Box box_of_overline(Setter setter, const TexNode *node) {
    Box whole = box_of_list(setter_cramped(setter), node->first);
    const double thickness = setter_measure(setter, MATHS_OVERBAR_RULE_THICKNESS);
    box_place(setter, &whole, box_of_rule(setter, whole.width, thickness, node->curve, TEX_OVERLINE), 0,
              whole.height + setter_measure(setter, MATHS_OVERBAR_VERTICAL_GAP));
    whole.height += thickness;
    return whole;
}

// The font's braces are drawn to clear a small letter.
Box box_of_brace(Setter setter, const TexNode *node) {
    Setter inner = setter;
    inner.style = setter.style == STYLE_TEXT ? STYLE_DISPLAY : setter.style;
    Box whole = box_of_list(inner, node->first);
    const Box brace = box_stretched(setter, node->character, whole.width, true, node->curve);
    const double width = whole.width;
    box_place(setter, &whole, brace, (width - brace.width) / 2,
              node->character == UNDER_BRACE
                  ? -whole.depth
                  : fmax(0, whole.height - setter_measure(setter, MATHS_ACCENT_BASE_HEIGHT)));
    whole.width = width;
    return whole;
}

Box box_of_cancel(Setter setter, const TexNode *node) {
    Box whole = box_of_list(setter, node->first);
    const double over = 0.1 * setter_scale(setter);
    ARRAY_PUSH(*setter.sheet->marks, (Mark){MARK_STRIKE,
                                            {-over / 2, -whole.height - over, whole.width + over,
                                             whole.height + whole.depth + 2 * over},
                                            .curve = node->curve,
                                            .identity = TEX_CANCEL});
    return (Box){whole.first, whole.end + 1, whole.width, whole.height, whole.depth};
}

Box box_of_boxed(Setter setter, const TexNode *node) {
    Box whole = box_begin(setter);
    const Box inside = box_of_list(setter, node->first);
    const double edge = FRAME_GAP + FRAME_RULE, width = inside.width + 2 * edge,
                 height = inside.height + inside.depth + 2 * edge, bottom = -inside.depth - edge;
    box_place(setter, &whole, inside, edge, 0);
    for (int far = 0; far < 2; far++) {
        box_place(setter, &whole, box_of_rule(setter, width, FRAME_RULE, node->curve, TEX_BOXED), 0,
                  bottom + far * (height - FRAME_RULE));
        box_place(setter, &whole,
                  box_of_rule(setter, FRAME_RULE, height - 2 * FRAME_RULE, node->curve, TEX_BOXED),
                  far * (width - FRAME_RULE), bottom + FRAME_RULE);
    }
    return whole;
}
