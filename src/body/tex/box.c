#include "body/tex/box.h"

#include "base/utf8.h"

// In the font's units: a level brace may be this much too short, which is half the step between its sizes.
enum { BRACE_SHORTFALL = 250 };

double setter_scale(Setter setter) {
    if (setter.style < STYLE_SCRIPT)
        return 1;
    return MATHS_CONSTANT_VALUES[setter.style == STYLE_SCRIPT ? MATHS_SCRIPT_PERCENT_SCALE_DOWN
                                                              : MATHS_SCRIPT_SCRIPT_PERCENT_SCALE_DOWN] /
           100.0;
}

double setter_measure(Setter setter, MathsConstant constant) {
    return MATHS_CONSTANT_VALUES[constant] * setter_scale(setter) / MATHS_EM;
}

Setter setter_cramped(Setter setter) {
    setter.is_cramped = true;
    return setter;
}

Setter setter_for_script(Setter setter) {
    setter.style = setter.style < STYLE_SCRIPT ? STYLE_SCRIPT : STYLE_SCRIPT_SCRIPT;
    return setter;
}

Box box_begin(Setter setter) {
    return (Box){setter.sheet->marks->count, setter.sheet->marks->count};
}

void box_place(Setter setter, Box *whole, Box part, double x, double rise) {
    marks_move(setter.sheet->marks, part.first, part.end, (Vec2){x, -rise});
    *whole =
        (Box){whole->first, part.end > whole->end ? part.end : whole->end, fmax(whole->width, x + part.width),
              fmax(whole->height, part.height + rise), fmax(whole->depth, part.depth - rise)};
}

void box_append(Setter setter, Box *whole, Box part, double rise) {
    const double x = whole->width;
    box_place(setter, whole, part, x, rise);
    whole->width = x + part.width;
}

Box box_on_axis(Setter setter, Box box) {
    const double rise = setter_measure(setter, MATHS_AXIS_HEIGHT) - (box.height - box.depth) / 2;
    marks_move(setter.sheet->marks, box.first, box.end, (Vec2){0, -rise});
    box.height += rise;
    box.depth -= rise;
    return box;
}

const MathsGlyph *glyph_for(Setter setter, const MathsGlyph *glyph) {
    for (TexStyle style = STYLE_SCRIPT; style <= setter.style && glyph->script; style++)
        glyph = &MATHS_GLYPHS[glyph->script];
    return glyph;
}

Box box_of_glyph(Setter setter, const MathsGlyph *glyph, char curve, uint64_t identity) {
    const double size = setter_scale(setter), unit = size / MATHS_EM;
    Marks *marks = setter.sheet->marks;
    char *text = ARENA_NEW(setter.sheet->arena, char, UTF8_MAX_BYTES + 1);
    ARRAY_PUSH(*marks, (Mark){MARK_TEXT,
                              {0, 0, glyph->width * unit, size},
                              .text = text,
                              .length = utf8_encode(glyph->code, text),
                              .font = FONT_MATHS,
                              .curve = curve,
                              .identity = hash_mix(identity, glyph->character)});
    return (Box){marks->count - 1,    marks->count,         glyph->width * unit,  glyph->height * unit,
                 glyph->depth * unit, glyph->italic * unit, glyph->accent * unit, .is_character = true};
}

Box box_of_rule(Setter setter, double width, double height, char curve, uint64_t identity) {
    Marks *marks = setter.sheet->marks;
    ARRAY_PUSH(*marks, (Mark){MARK_RULE, {0, -height, width, height}, .curve = curve, .identity = identity});
    return (Box){marks->count - 1, marks->count, width, height};
}

// Of the parts that are used with `repeats` of each that can repeat: their length when they overlap least,
// and by how much they can shrink. In the font's units.
static void measure_parts(const MathsGlyph *glyph, int repeats, double *longest, double *slack) {
    const MathsPart *parts = &MATHS_PARTS[glyph->first_part], *before = NULL;
    *longest = *slack = 0;
    for (const MathsPart *part = parts; part < parts + glyph->part_count; part++) {
        for (int i = 0; i < (part->repeats ? repeats : 1); i++, before = part) {
            *longest += part->length - (before ? MATHS_LEAST_OVERLAP : 0);
            *slack += before ? fmin(before->end_overlap, part->start_overlap) - MATHS_LEAST_OVERLAP : 0;
        }
    }
}

static Box assemble(Setter setter, const MathsGlyph *glyph, double length, bool is_wide, char curve) {
    const double unit = setter_scale(setter) / MATHS_EM;
    double longest = 0, slack = 0;
    int repeats = 0;
    for (measure_parts(glyph, 0, &longest, &slack); longest * unit < length;)
        measure_parts(glyph, ++repeats, &longest, &slack);
    const double shrunk = clamp((longest - length / unit) / slack, 0, 1);
    const MathsPart *parts = &MATHS_PARTS[glyph->first_part], *before = NULL;
    Box whole = box_begin(setter);
    whole.height = whole.depth = is_wide ? -INFINITY : 0;
    double along = 0;
    for (const MathsPart *part = parts; part < parts + glyph->part_count; part++) {
        for (int i = 0; i < (part->repeats ? repeats : 1); i++, before = part) {
            along -= before ? unit * lerp(MATHS_LEAST_OVERLAP, fmin(before->end_overlap, part->start_overlap),
                                          shrunk)
                            : 0;
            const Box piece = box_of_glyph(setter, &MATHS_GLYPHS[part->glyph], curve, part->glyph);
            setter.sheet->marks->items[piece.first].snaps = is_wide ? 0 : along;
            box_place(setter, &whole, piece, is_wide ? along : 0, is_wide ? 0 : along + piece.depth);
            along += unit * part->length;
        }
    }
    return whole;
}

Box box_stretched(Setter setter, uint32_t character, double length, bool is_wide, char curve) {
    const MathsGlyph *base = maths_glyph(character, ALPHABET_UPRIGHT), *glyph = base;
    const double wanted = length * MATHS_EM / setter_scale(setter);
    for (; (is_wide ? glyph->width + BRACE_SHORTFALL : glyph->height + glyph->depth) < wanted;
         glyph = &MATHS_GLYPHS[glyph->larger]) {
        if (!glyph->larger && base->part_count > 0)
            return assemble(setter, base, length, is_wide, curve);
        if (!glyph->larger)
            break;
    }
    Box box = box_of_glyph(setter, glyph, curve, 0);
    box.is_character = false;
    return box;
}
