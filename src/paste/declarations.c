// What stands around a curve in a style sheet or an object: its name, quotes, other properties, a duration.
#include "curve/names.h"
#include "paste/reader.h"

#include <math.h>
#include <string.h>

// Libraries count bare durations in seconds or in milliseconds, and no easing lasts this many seconds.
enum { LEAST_MILLISECONDS = 20 };

static bool time_at(const Reader *reader, Stretch stretch, size_t at, double *seconds) {
    const Lexeme *number = peek(reader, stretch, at), *unit = peek(reader, stretch, at + 1);
    if (number->kind != LEXEME_NUMBER || !isfinite(number->number) || unit->spaced ||
        !lexeme_is(unit, "s ms S MS"))
        return false;
    *seconds = number->number / (unit->length == 2 ? 1000 : 1);
    return true;
}

// The end of the words at `at` that hyphens join.
static size_t hyphenated_end(const Reader *reader, Stretch stretch, size_t at) {
    size_t end = at;
    for (;; end++) {
        const Lexeme *lexeme = peek(reader, stretch, end);
        if (lexeme->kind == LEXEME_END || (end > at && lexeme->spaced) ||
            (lexeme->kind == LEXEME_SYMBOL && !lexeme_is(lexeme, "- $ @")))
            return end;
    }
}

// If a property's name and its colon are at `at`, returns where its value starts; otherwise 0. `signs` are
// what may stand for the colon.
static size_t value_start(const Reader *reader, Stretch stretch, size_t at, const char *signs,
                          Stretch *name) {
    size_t end = hyphenated_end(reader, stretch, at);
    *name = (Stretch){at, end};
    if (group_at(reader, stretch, at, "\" '", name))
        end = name->end + 1;
    const bool is_prefix = end == at + 1 && is_at(reader, stretch, at, "gsap renpy");
    return end > at && !is_prefix && peek(reader, stretch, at)->kind != LEXEME_NUMBER &&
                   is_at(reader, stretch, end, signs)
               ? end + 1
               : 0;
}

static bool starts_property(const Reader *reader, Stretch stretch, size_t at) {
    const Lexeme *before = peek(reader, stretch, at - 1);
    return at == stretch.first || lexeme_is(before, "{ ( , ;") ||
           (before->closer && lexeme_is(before, "\" '")) ||
           (peek(reader, stretch, at)->starts_line && !lexeme_is(before, "?"));
}

static bool ends_with(const Spelling *spelling, const char *suffix) {
    const size_t length = strlen(spelling->text), size = strlen(suffix);
    return length >= size && strcmp(spelling->text + length - size, suffix) == 0;
}

void take_duration(Reader *reader, Stretch stretch) {
    for (size_t at = stretch.first; at < stretch.end && reader->pasted->duration == 0; at++) {
        Stretch name;
        size_t value =
            starts_property(reader, stretch, at) ? value_start(reader, stretch, at, ": =", &name) : 0;
        const Spelling spelling = value ? spelling_of(reader, name) : (Spelling){""};
        if (!ends_with(&spelling, "duration") && !ends_with(&spelling, "durationmillis"))
            continue;
        value += is_at(reader, stretch, value, "\" '");
        const Lexeme *number = peek(reader, stretch, value);
        if (!time_at(reader, stretch, value, &reader->pasted->duration) && number->kind == LEXEME_NUMBER &&
            isfinite(number->number) && !is_at(reader, stretch, value + 1, "* / + -"))
            reader->pasted->duration = number->number / (number->number >= LEAST_MILLISECONDS ? 1000 : 1);
    }
}

static bool is_css_easing(const Reader *reader, Stretch name) {
    const Span span = source_of(reader, name);
    const Definition *definition = definition_find(reader->text + span.offset, span.length);
    return definition && (strcmp(definition->name, "linear") == 0 ||
                          (definition->group && strcmp(definition->group, "CSS") == 0));
}

typedef struct {
    Stretch easing, variable; // empty if there is none
    bool has_time;
    double seconds;
} Transition;

// Returns false if the item holds anything but words, calls, numbers and times.
static bool scan_transition(const Reader *reader, Stretch item, Transition *transition) {
    *transition = (Transition){0};
    for (size_t at = item.first; at < item.end;) {
        double seconds;
        if (time_at(reader, item, at, &seconds)) {
            transition->seconds = transition->has_time ? transition->seconds : seconds;
            transition->has_time = true;
            at += 2;
            continue;
        }
        const Stretch name = {at, hyphenated_end(reader, item, at)};
        if (name.end == at || is_at(reader, item, name.end - 1, "-"))
            return false;
        Stretch arguments;
        at = group_at(reader, item, name.end, "(", &arguments) ? arguments.end + 1 : name.end;
        if (is_css_easing(reader, name) && transition->easing.end == 0)
            transition->easing = (Stretch){name.first, at};
        else if (is_at(reader, item, name.first, "var $ @") || at > name.end ||
                 text_starts_with(peek(reader, item, name.first)->text, "ease"))
            transition->variable = (Stretch){name.first, at};
    }
    return true;
}

// opacity 300ms ease-out, and the same in a list.
static bool read_shorthand(Reader *reader, Stretch stretch, Fragment *out) {
    const Stretch item = {stretch.first, find_outside(reader, stretch, ",")};
    Transition transition;
    const bool is_list = item.end < stretch.end;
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
    const Stretch curve = has_easing ? transition.easing : transition.variable;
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
static Stretch value_from(const Reader *reader, Stretch stretch, size_t first) {
    size_t end = first;
    Stretch name;
    for (; end < stretch.end && !is_at(reader, stretch, end, "; } ) ]"); end = step_over(reader, end)) {
        const bool is_comma = is_at(reader, stretch, end, ",");
        const bool closes_string = is_at(reader, stretch, end, "\" '") && !peek(reader, stretch, end)->closer;
        if (closes_string || (end > first && (is_comma || peek(reader, stretch, end)->starts_line) &&
                              value_start(reader, stretch, end + is_comma, ": =", &name)))
            break;
    }
    return (Stretch){first, end};
}

// Among several properties, the one that holds the easing. A shorthand counts only if no other does.
bool read_properties(Reader *reader, Stretch stretch, Fragment *out) {
    size_t found = 0, count = 0;
    for (size_t at = stretch.first; at < stretch.end; at++) {
        Stretch name;
        const char *signs = is_at(reader, stretch, at - 1, "( ,") ? ": =" : ":";
        const size_t value =
            starts_property(reader, stretch, at) ? value_start(reader, stretch, at, signs, &name) : 0;
        const Spelling spelling = value ? spelling_of(reader, name) : (Spelling){""};
        const bool is_token = spelling_is(&spelling, "value") && is_at(reader, stretch, value, "[");
        if (is_token || spelling_is(&spelling, "ease easing curve") ||
            ends_with(&spelling, "timingfunction")) {
            found = count++ == 0 ? value : found;
        } else if (!found && (ends_with(&spelling, "transition") || ends_with(&spelling, "animation")) &&
                   !is_at(reader, stretch, value, "{")) {
            found = value;
        }
    }
    if (!found)
        return false;
    read_value(reader, value_from(reader, stretch, found), out);
    take_duration(reader, stretch);
    if (count > 1)
        reader_note(reader, "this is the first of several easings");
    return true;
}

// A call that hands an easing to a tween: .SetEase(Ease.OutBack)
bool read_setter(Reader *reader, Stretch stretch, Fragment *out) {
    for (size_t at = stretch.first; at < stretch.end; at++) {
        Stretch arguments;
        const bool is_chained = is_at(reader, stretch, at - 1, ".") &&
                                (at == stretch.first + 1 || is_at(reader, stretch, at - 2, ")"));
        if ((is_at(reader, stretch, at, "SetEase setEase setEasingCurve setInterpolator withAnimation") ||
             (is_chained && is_at(reader, stretch, at, "ease easing animation"))) &&
            group_at(reader, stretch, at + 1, "(", &arguments)) {
            read_value(reader, (Stretch){arguments.first, find_outside(reader, arguments, ",")}, out);
            return true;
        }
    }
    return false;
}

// Takes off one layer of what is not the curve.
static bool unwrap(const Reader *reader, Stretch *stretch) {
    Stretch inside;
    const size_t last = stretch->end - 1, value = value_start(reader, *stretch, stretch->first, ":", &inside);
    if (is_at(reader, *stretch, last, "; ,"))
        stretch->end--;
    else if (is_at(reader, *stretch, last, "important default") && is_at(reader, *stretch, last - 1, "!"))
        stretch->end -= 2;
    else if (is_at(reader, *stretch, last, "const") && is_at(reader, *stretch, last - 1, "as"))
        stretch->end = last - 1;
    else if (value)
        stretch->first = value;
    else if (is_group(reader, *stretch, "\" ' `", &inside) ||
             // Tailwind's ease-[...]
             (is_at(reader, *stretch, stretch->first, "ease") &&
              is_at(reader, *stretch, stretch->first + 1, "-") &&
              is_group(reader, (Stretch){stretch->first + 2, stretch->end}, "[", &inside)))
        *stretch = inside;
    else
        return false;
    return true;
}

void read_value(Reader *reader, Stretch stretch, Fragment *out) {
    if (!reader_enter(reader, stretch))
        return;
    while (unwrap(reader, &stretch))
        continue;
    // A prefix may also stand before four numbers.
    const bool has_prefix =
        is_at(reader, stretch, stretch.first, "gsap") && is_at(reader, stretch, stretch.first + 1, ":");
    if (!read_four_numbers(reader, (Stretch){stretch.first + (has_prefix ? 2 : 0), stretch.end}, out) &&
        !read_gsap_family(reader, stretch, out) && !read_shorthand(reader, stretch, out))
        read_code(reader, stretch, out);
    reader_leave(reader);
}
