// Ren'Py's warpers and GSAP's ease strings. They must be spelled exactly, and give that tool's values.
#include "base/number.h"
#include "curve/names.h"
#include "paste/penner.h"
#include "paste/reader.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char GSAP_FAMILIES[] =
    "none linear power0 power1 power2 power3 power4 quad cubic quart quint strong sine circ bounce expo back "
    "elastic Linear Power0 Power1 Power2 Power3 Power4 Quad Cubic Quart Quint Strong Sine Circ Bounce Expo Back "
    "Elastic";

typedef struct {
    char text[192];
    bool is_penner; // its values equal those of `penner`
    PennerName penner;
} ToolCurve;

static ToolCurve named_curve(const char *name) {
    ToolCurve curve = {.is_penner = true};
    snprintf(curve.text, sizeof curve.text, "%s", name);
    snprintf(curve.penner.text, sizeof curve.penner.text, "%s", name);
    return curve;
}

// The three directions of a formula for In.
static ToolCurve from_formula(Penner penner, const char *formula) {
    static const char *const shapes[] = {"mirror", "", "mirror", "in_out"};
    ToolCurve curve = {.penner = penner_name(penner)};
    const bool is_in = penner.direction == PENNER_IN;
    snprintf(curve.text, sizeof curve.text, "clamp(t) | %s%s%s%s", shapes[penner.direction], is_in ? "" : "(",
             formula, is_in ? "" : ")");
    return curve;
}

// Neither tool strengthens the overshoot of InOut as Penner does.
static ToolCurve back(Penner penner, double overshoot) {
    ToolCurve curve = named_curve(penner_name(penner).text);
    curve.is_penner = penner.direction != PENNER_IN_OUT;
    if (curve.is_penner)
        snprintf(curve.text, sizeof curve.text, "%s(%s)", curve.penner.text, number_exact(overshoot).text);
    else
        snprintf(curve.text, sizeof curve.text, "in_out(easeInBack(%s))", number_exact(overshoot).text);
    return curve;
}

static bool find_warper(const Lexeme *word, bool is_certain, ToolCurve *curve) {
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

static void note_curve(Reader *reader, Slice name, const char *tool, const ToolCurve *curve) {
    const Span typed = source_of(reader, name);
    reader_note(reader, "%s's %.*s is %s%s", tool, quoted_length(typed), reader->text + typed.offset,
                curve->is_penner ? "" : "its own variant of ", curve->penner.text);
}

// Returns how many there are, or 0 unless the arguments are one or two plain numbers.
static size_t take_parameters(const Reader *reader, const Reference *reference, double numbers[2]) {
    const Slice arguments = reference->arguments;
    size_t at = arguments.first;
    double read[2];
    if (!reference->is_call || !take_number(reader, arguments, &at, &read[0]))
        return 0;
    const size_t count = is_at(reader, arguments, at, ",") ? 2 : 1;
    at += count - 1;
    if ((count == 2 && !take_number(reader, arguments, &at, &read[1])) || at != arguments.end)
        return 0;
    memcpy(numbers, read, count * sizeof *read);
    return count;
}

// Takes the call's parameters out of the reference, if the family has any.
static ToolCurve gsap_curve(const Reader *reader, Reference *reference, Penner penner) {
    ToolCurve curve = named_curve(penner_name(penner).text);
    double numbers[] = {1, penner.direction == PENNER_IN_OUT ? 0.45 : 0.3};
    const size_t count = take_parameters(reader, reference, numbers);
    if (strcmp(penner.family, "Expo") == 0)
        return from_formula(penner, "t*exp2(10t - 10) + t^6*(1 - t)");
    if (strcmp(penner.family, "Back") == 0 && count < 2 && (count > 0 || penner.direction == PENNER_IN_OUT))
        curve = back(penner, count ? numbers[0] : 1.70158);
    else if (strcmp(penner.family, "Elastic") == 0 && count > 0)
        snprintf(curve.text, sizeof curve.text, "%s(%s, %s)", curve.penner.text,
                 number_exact(fmax(numbers[0], 1)).text,
                 number_significant(numbers[1] / fmin(numbers[0], 1), 15).text);
    else
        return curve;
    reference->is_call &= count == 0;
    return curve;
}

static size_t read_gsap_steps(Reader *reader, const Reference *reference, Fragment *out) {
    double numbers[2];
    const Span source = source_of(reader, (Slice){reference->whole.first, reference->end});
    if (take_parameters(reader, reference, numbers) != 1 || numbers[0] < 1 ||
        numbers[0] != floor(numbers[0])) {
        reader_fail(reader, source, "GSAP's steps takes one whole number, at least 1");
        return reference->end;
    }
    char text[96];
    snprintf(text, sizeof text, "steps(%s, jump-none)", number_exact(numbers[0] + 1).text);
    write_text(reader, out, text, source);
    reader_note(reader, "GSAP's steps(%s) is %s", number_exact(numbers[0]).text, text);
    return reference->end;
}

// family[.direction][.config]
static size_t read_gsap(Reader *reader, Reference reference, Slice name, bool is_certain, Fragment *out) {
    if (is_at(reader, name, name.end - 1, "config") && is_at(reader, name, name.end - 2, "."))
        name.end -= 2;
    const size_t length = name.end - name.first;
    if (length == 1 && is_at(reader, name, name.first, is_certain ? "steps SteppedEase" : "SteppedEase"))
        return read_gsap_steps(reader, &reference, out);
    const bool is_old = peek(reader, name, name.first)->text[0] < 'a';
    const bool has_direction =
        length == 3 && is_at(reader, name, name.first + 1, ".") &&
        is_at(reader, name, name.first + 2, is_old ? "easeIn easeOut easeInOut easeNone" : "in out inOut");
    Penner penner;
    if (!is_at(reader, name, name.first, GSAP_FAMILIES) || !(has_direction || (length == 1 && is_certain)) ||
        !penner_parse(spelling_of(reader, name).text, &penner))
        return 0;
    penner.family = penner.family ? penner.family : "Linear";
    const ToolCurve curve = gsap_curve(reader, &reference, penner);
    note_curve(reader, name, "GSAP", &curve);
    return write_curve(reader, &reference, curve.text, out);
}

size_t read_tool_name(Reader *reader, const Reference *reference, Fragment *out) {
    Slice name = reference->whole;
    NameSet tool = reader->tool;
    const bool has_prefix = is_at(reader, name, name.first + 1, ":");
    if (has_prefix) {
        tool = is_at(reader, name, name.first, "gsap") ? NAMES_GSAP : NAMES_RENPY;
        name.first += 2;
    }
    if (is_at(reader, name, name.first, "_warper") && is_at(reader, name, name.first + 1, ".")) {
        tool = NAMES_RENPY;
        name.first += 2;
    }
    ToolCurve curve;
    if (tool != NAMES_GSAP && name.end == name.first + 1 &&
        find_warper(peek(reader, name, name.first), tool == NAMES_RENPY, &curve)) {
        note_curve(reader, name, "Ren'Py", &curve);
        return write_curve(reader, reference, curve.text, out);
    }
    const size_t end = tool == NAMES_RENPY ? 0 : read_gsap(reader, *reference, name, tool == NAMES_GSAP, out);
    if (end || !has_prefix || reference->name.end > reference->name.first + 1)
        return end;
    const Span place = source_of(reader, name);
    reader_fail(reader, place, "%s '%.*s'; its names are like %s",
                tool == NAMES_GSAP ? "unknown GSAP ease" : "unknown Ren'Py warper", quoted_length(place),
                reader->text + place.offset,
                tool == NAMES_GSAP ? "power2.out and back.inOut(1.7)" : "easein and easeout_cubic");
    return reference->end;
}

// On its own, a bare family is GSAP's and means Out. Within a formula it is too likely something else.
bool read_gsap_family(Reader *reader, Slice slice, Fragment *out) {
    const Slice name = {slice.first, slice.first + 1};
    const Lexeme *word = peek(reader, slice, name.first);
    if (!lexeme_is(word, GSAP_FAMILIES) || name_is_known(word->text, word->length) ||
        local_find(reader, word))
        return false;
    Reference reference = {name, {name.first, name.first}, name, .end = slice.end};
    reference.is_call = is_group(reader, (Slice){name.end, slice.end}, "(", &reference.arguments);
    const bool is_whole = reference.is_call ? lexeme_is(word, "back elastic") : name.end == slice.end;
    return is_whole && read_gsap(reader, reference, name, true, out);
}

// A line of ATL: the warper, its duration, then what moves.
bool read_renpy_line(Reader *reader, Slice slice, Fragment *out) {
    const Lexeme *word = peek(reader, slice, slice.first), *seconds = peek(reader, slice, slice.first + 1),
                 *property = peek(reader, slice, slice.first + 2);
    const bool has_property =
        property->kind == LEXEME_WORD && property->follows_space && property->length > 2;
    ToolCurve curve;
    if (seconds->kind != LEXEME_NUMBER || !isfinite(seconds->number) ||
        !(has_property || property->kind == LEXEME_END || lexeme_is(property, ":")) ||
        !find_warper(word, has_property, &curve))
        return false;
    note_curve(reader, (Slice){slice.first, slice.first + 1}, "Ren'Py", &curve);
    write_text(reader, out, curve.text, word->span);
    reader->pasted->duration = seconds->number;
    return true;
}
