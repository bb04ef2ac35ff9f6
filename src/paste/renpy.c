// Ren'Py's warpers, whose in and out are the reverse of everyone else's. They must be spelled exactly.
#include "base/number.h"
#include "curve/names.h"
#include "paste/penner.h"
#include "paste/reader.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[192];
    bool is_penner; // its values equal those of `penner`
    PennerName penner;
} Warper;

static Warper named_curve(const char *name) {
    Warper curve = {.is_penner = true};
    snprintf(curve.text, sizeof curve.text, "%s", name);
    snprintf(curve.penner.text, sizeof curve.penner.text, "%s", name);
    return curve;
}

// The three directions of a formula for In.
static Warper from_formula(Penner penner, const char *formula) {
    static const char *const shapes[] = {"mirror", "", "mirror", "in_out"};
    Warper curve = {.penner = penner_name(penner)};
    const bool is_in = penner.direction == PENNER_IN;
    snprintf(curve.text, sizeof curve.text, "clamp(t) | %s%s%s%s", shapes[penner.direction], is_in ? "" : "(",
             formula, is_in ? "" : ")");
    return curve;
}

// Ren'Py does not strengthen the overshoot of InOut as Penner does.
static Warper back(Penner penner, double overshoot) {
    Warper curve = named_curve(penner_name(penner).text);
    curve.is_penner = penner.direction != PENNER_IN_OUT;
    if (curve.is_penner)
        snprintf(curve.text, sizeof curve.text, "%s(%s)", curve.penner.text, number_exact(overshoot).text);
    else
        snprintf(curve.text, sizeof curve.text, "in_out(easeInBack(%s))", number_exact(overshoot).text);
    return curve;
}

static bool find_warper(const Lexeme *word, bool is_certain, Warper *curve) {
    if (lexeme_is(word, "pause instant") || (is_certain && lexeme_is(word, "linear"))) {
        const char *name = word->text[0] == 'p' ? "step-end" : word->text[0] == 'i' ? "step-start" : "linear";
        *curve = named_curve(name);
        return true;
    }
    const char *underscore = memchr(word->text, '_', word->length);
    const Lexeme head = {.text = word->text,
                         .length = underscore ? (size_t)(underscore - word->text) : word->length};
    const Lexeme tail = {.text = underscore ? underscore + 1 : "sine",
                         .length = underscore ? word->length - head.length - 1 : 4};
    if (!lexeme_is(&head, "ease easein easeout") || (lexeme_is(word, "ease") && !is_certain) ||
        (underscore && !lexeme_is(&tail, "quad cubic quart quint expo circ back elastic bounce sine")))
        return false;
    Spelling family = {{0}};
    memcpy(family.text, tail.text, tail.length);
    Penner penner;
    penner_parse(family.text, &penner);
    penner.direction = head.length == 4 ? PENNER_IN_OUT : head.length == 6 ? PENNER_OUT : PENNER_IN;
    if (lexeme_is(&tail, "back"))
        *curve = back(penner, 1.7015);
    else if (lexeme_is(&tail, "expo elastic"))
        *curve =
            from_formula(penner, tail.length == 4 ? "exp2(10t - 10)" : "exp2(10t - 10)*cos(tau*(1 - t)/0.3)");
    else
        *curve = named_curve(penner_name(penner).text);
    return true;
}

static void note_curve(Reader *reader, Slice name, const Warper *curve) {
    const Span typed = source_of(reader, name);
    reader_note(reader, "Ren'Py's %.*s is %s%s", quoted_length(typed), reader->text + typed.offset,
                curve->is_penner ? "" : "its own variant of ", curve->penner.text);
}

size_t read_warper(Reader *reader, const Reference *reference, Fragment *out) {
    Slice name = reference->whole;
    const bool is_certain =
        is_at(reader, name, name.first, "renpy _warper") && is_at(reader, name, name.first + 1, ": .");
    name.first += is_certain ? 2 : 0;
    Warper curve;
    if (name.end == name.first + 1 && find_warper(peek(reader, name, name.first), is_certain, &curve)) {
        note_curve(reader, name, &curve);
        return write_curve(reader, reference, curve.text, out);
    }
    if (!is_certain || !is_at(reader, reference->whole, name.first - 1, ":") ||
        reference->name.end > reference->name.first + 1)
        return 0;
    const Span place = source_of(reader, name);
    reader_fail(reader, place, "unknown Ren'Py warper '%.*s'; its names are like easein and easeout_cubic",
                quoted_length(place), reader->text + place.offset);
    return reference->end;
}

// A line of ATL: the warper, its duration, then what moves.
bool read_renpy_line(Reader *reader, Slice slice, Fragment *out) {
    const Lexeme *word = peek(reader, slice, slice.first), *seconds = peek(reader, slice, slice.first + 1),
                 *property = peek(reader, slice, slice.first + 2);
    const bool has_property =
        property->kind == LEXEME_WORD && property->follows_space && property->length > 2;
    Warper curve;
    if (seconds->kind != LEXEME_NUMBER || !isfinite(seconds->number) ||
        !(has_property || property->kind == LEXEME_END || lexeme_is(property, ":")) ||
        !find_warper(word, has_property, &curve))
        return false;
    note_curve(reader, (Slice){slice.first, slice.first + 1}, &curve);
    write_text(reader, out, curve.text, word->span);
    reader->pasted->duration = seconds->number;
    return true;
}
