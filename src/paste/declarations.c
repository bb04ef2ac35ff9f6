// Finds a curve and its duration in a CSS declaration or among the properties of an object.
#include "curve/names.h"
#include "paste/reader.h"

#include <math.h>
#include <string.h>

// Libraries count bare durations in seconds or in milliseconds, and no easing lasts this many seconds.
enum { MIN_MILLISECONDS = 20 };

static bool time_at(const Reader *reader, Slice slice, size_t at, double *seconds) {
    const Lexeme *number = peek(reader, slice, at), *unit = peek(reader, slice, at + 1);
    if (number->kind != LEXEME_NUMBER || !isfinite(number->number) || unit->follows_space ||
        !lexeme_is(unit, "s ms S MS"))
        return false;
    *seconds = number->number / (unit->length == 2 ? 1000 : 1);
    return true;
}

// The end of the words at `at` that hyphens join.
static size_t hyphenated_end(const Reader *reader, Slice slice, size_t at) {
    size_t end = at;
    for (;; end++) {
        const Lexeme *lexeme = peek(reader, slice, end);
        if (lexeme->kind == LEXEME_END || (end > at && lexeme->follows_space) ||
            (lexeme->kind == LEXEME_SYMBOL && !lexeme_is(lexeme, "- $ @")))
            return end;
    }
}

// If a property's name and its colon are at `at`, returns where its value starts; otherwise 0. `signs` are
// what may stand for the colon.
static size_t value_start(const Reader *reader, Slice slice, size_t at, const char *signs, Slice *name) {
    size_t end = hyphenated_end(reader, slice, at);
    *name = (Slice){at, end};
    if (group_at(reader, slice, at, "\" '", name))
        end = name->end + 1;
    const bool is_prefix = end == at + 1 && is_at(reader, slice, at, "gsap renpy");
    return end > at && !is_prefix && peek(reader, slice, at)->kind != LEXEME_NUMBER &&
                   is_at(reader, slice, end, signs)
               ? end + 1
               : 0;
}

static bool starts_property(const Reader *reader, Slice slice, size_t at) {
    const Lexeme *before = peek(reader, slice, at - 1);
    return at == slice.first || lexeme_is(before, "{ ( , ;") ||
           (before->closer && lexeme_is(before, "\" '")) ||
           (peek(reader, slice, at)->starts_line && !lexeme_is(before, "?"));
}

static bool ends_with(const Spelling *spelling, const char *suffix) {
    const size_t length = strlen(spelling->text), size = strlen(suffix);
    return length >= size && strcmp(spelling->text + length - size, suffix) == 0;
}

void take_duration(Reader *reader, Slice slice) {
    for (size_t at = slice.first; at < slice.end && reader->pasted->duration == 0; at++) {
        Slice name;
        size_t value = starts_property(reader, slice, at) ? value_start(reader, slice, at, ": =", &name) : 0;
        const Spelling spelling = value ? spelling_of(reader, name) : (Spelling){""};
        if (!ends_with(&spelling, "duration") && !ends_with(&spelling, "durationmillis"))
            continue;
        value += is_at(reader, slice, value, "\" '");
        const Lexeme *number = peek(reader, slice, value);
        if (!time_at(reader, slice, value, &reader->pasted->duration) && number->kind == LEXEME_NUMBER &&
            isfinite(number->number) && !is_at(reader, slice, value + 1, "* / + -"))
            reader->pasted->duration = number->number / (number->number >= MIN_MILLISECONDS ? 1000 : 1);
    }
}

static bool is_css_easing(const Reader *reader, Slice name) {
    const Span span = source_of(reader, name);
    const Definition *definition = definition_find(reader->text + span.offset, span.length);
    return definition && (strcmp(definition->name, "linear") == 0 ||
                          (definition->group && strcmp(definition->group, "CSS") == 0));
}

typedef struct {
    Slice easing, variable; // empty if there is none
    bool has_time;
    double seconds;
} CssTransition;

// Returns false if the item holds anything but words, calls, numbers and times.
static bool scan_transition(const Reader *reader, Slice item, CssTransition *transition) {
    *transition = (CssTransition){0};
    for (size_t at = item.first; at < item.end;) {
        double seconds;
        if (time_at(reader, item, at, &seconds)) {
            transition->seconds = transition->has_time ? transition->seconds : seconds;
            transition->has_time = true;
            at += 2;
            continue;
        }
        const Slice name = {at, hyphenated_end(reader, item, at)};
        if (name.end == at || is_at(reader, item, name.end - 1, "-"))
            return false;
        Slice arguments;
        at = group_at(reader, item, name.end, "(", &arguments) ? arguments.end + 1 : name.end;
        if (is_css_easing(reader, name) && transition->easing.end == 0)
            transition->easing = (Slice){name.first, at};
        else if (is_at(reader, item, name.first, "var $ @") || at > name.end ||
                 text_starts_with(peek(reader, item, name.first)->text, "ease"))
            transition->variable = (Slice){name.first, at};
    }
    return true;
}

// opacity 300ms ease-out, and the same in a list.
static bool read_shorthand(Reader *reader, Slice slice, Fragment *out) {
    const Slice item = {slice.first, find_outside(reader, slice, ",")};
    CssTransition transition;
    const bool is_list = item.end < slice.end;
    if (!scan_transition(reader, item, &transition))
        return false;
    const bool has_easing = transition.easing.end > 0, has_other = transition.variable.end > 0;
    const bool starts_with_word =
        peek(reader, item, item.first)->kind == LEXEME_WORD && peek(reader, item, item.first)->length > 1;
    const bool is_alone =
        has_easing && transition.easing.first == item.first && transition.easing.end == item.end;
    const bool is_variable = has_other && is_at(reader, item, item.first, "var");
    if (!(transition.has_time && (has_easing || has_other || starts_with_word)) && !(is_alone && is_list) &&
        !is_variable)
        return false;
    const Slice curve = has_easing ? transition.easing : transition.variable;
    if (!has_easing && has_other && is_at(reader, curve, curve.first, "var $ @"))
        return reader_fail(reader, source_of(reader, curve),
                           "the curve is in this variable; paste its value, or open the style sheet");
    if (has_easing || has_other) {
        read_expression(reader, curve, out);
    } else {
        write_text(reader, out, "ease", source_of(reader, item));
        reader_note(reader, "no easing is named, so this is ease, the default of CSS");
    }
    if (is_list)
        reader_note(reader, "this is the first of the list");
    if (transition.has_time)
        reader->pasted->duration = transition.seconds;
    return true;
}

// A value ends at a separator or at the bracket that closes around it. In CSS commas belong to it.
static Slice value_from(const Reader *reader, Slice slice, size_t first) {
    size_t end = first;
    Slice name;
    for (; end < slice.end && !is_at(reader, slice, end, "; } ) ]"); end = step_over(reader, end)) {
        const bool is_comma = is_at(reader, slice, end, ",");
        const bool closes_string = is_at(reader, slice, end, "\" '") && !peek(reader, slice, end)->closer;
        if (closes_string || (end > first && (is_comma || peek(reader, slice, end)->starts_line) &&
                              value_start(reader, slice, end + is_comma, ": =", &name)))
            break;
    }
    return (Slice){first, end};
}

// Among several properties, the one that holds the easing. A shorthand counts only if no other does.
bool read_properties(Reader *reader, Slice slice, Fragment *out) {
    size_t found = 0, count = 0;
    for (size_t at = slice.first; at < slice.end; at++) {
        Slice name;
        const char *signs = is_at(reader, slice, at - 1, "( ,") ? ": =" : ":";
        const size_t value =
            starts_property(reader, slice, at) ? value_start(reader, slice, at, signs, &name) : 0;
        const Spelling spelling = value ? spelling_of(reader, name) : (Spelling){""};
        const bool is_token = spelling_is(&spelling, "value") && is_at(reader, slice, value, "[");
        if (is_token || spelling_is(&spelling, "ease easing curve") ||
            ends_with(&spelling, "timingfunction")) {
            found = count++ == 0 ? value : found;
        } else if (!found && (ends_with(&spelling, "transition") || ends_with(&spelling, "animation")) &&
                   !is_at(reader, slice, value, "{")) {
            found = value;
        }
    }
    if (!found)
        return false;
    read_value(reader, value_from(reader, slice, found), out);
    take_duration(reader, slice);
    if (count > 1)
        reader_note(reader, "this is the first of several easings");
    return true;
}

// A call that hands an easing to a tween: .SetEase(Ease.OutBack)
bool read_setter(Reader *reader, Slice slice, Fragment *out) {
    for (size_t at = slice.first; at < slice.end; at++) {
        Slice arguments;
        const bool is_chained =
            is_at(reader, slice, at - 1, ".") && (at == slice.first + 1 || is_at(reader, slice, at - 2, ")"));
        if ((is_at(reader, slice, at, "SetEase setEase setEasingCurve setInterpolator withAnimation") ||
             (is_chained && is_at(reader, slice, at, "ease easing animation"))) &&
            group_at(reader, slice, at + 1, "(", &arguments)) {
            read_value(reader, (Slice){arguments.first, find_outside(reader, arguments, ",")}, out);
            return true;
        }
    }
    return false;
}

// Removes one layer of quotes, a label or trailing punctuation.
static bool unwrap(const Reader *reader, Slice *slice) {
    Slice inside;
    const size_t last = slice->end - 1, value = value_start(reader, *slice, slice->first, ":", &inside);
    if (is_at(reader, *slice, last, "; ,"))
        slice->end--;
    else if (is_at(reader, *slice, last, "important default") && is_at(reader, *slice, last - 1, "!"))
        slice->end -= 2;
    else if (is_at(reader, *slice, last, "const") && is_at(reader, *slice, last - 1, "as"))
        slice->end = last - 1;
    else if (value)
        slice->first = value;
    else if (is_group(reader, *slice, "\" ' `", &inside) ||
             // Tailwind's ease-[...]
             (is_at(reader, *slice, slice->first, "ease") && is_at(reader, *slice, slice->first + 1, "-") &&
              is_group(reader, (Slice){slice->first + 2, slice->end}, "[", &inside)))
        *slice = inside;
    else
        return false;
    return true;
}

void read_value(Reader *reader, Slice slice, Fragment *out) {
    if (!reader_enter(reader, slice))
        return;
    while (unwrap(reader, &slice))
        continue;
    // A prefix may also stand before four numbers.
    const bool has_prefix =
        is_at(reader, slice, slice.first, "gsap") && is_at(reader, slice, slice.first + 1, ":");
    if (!read_four_numbers(reader, (Slice){slice.first + (has_prefix ? 2 : 0), slice.end}, out) &&
        !read_gsap_family(reader, slice, out) && !read_shorthand(reader, slice, out))
        read_code(reader, slice, out);
    reader->depth--;
}
