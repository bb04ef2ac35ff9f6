// CSS's shorthands, and the label, quotes or declaration around any value.
#include "curve/names.h"
#include "paste/motion.h"

#include <string.h>

static bool is_css_easing(const Reader *reader, Slice name) {
    const Span span = source_of(reader, name);
    const Definition *definition = definition_find(reader->text + span.offset, span.length);
    return definition && (strcmp(definition->name, "linear") == 0 ||
                          (definition->group && strcmp(definition->group, "CSS") == 0));
}

// One item of a transition or animation. Slices are empty where it has no such part.
typedef struct {
    Slice easing, duration, variable;
    Slice rest[8]; // its delay, count and direction
    size_t rest_count;
    bool has_time;
} CssTransition;

static bool is_variable(const Reader *reader, Slice value) {
    return value.end > value.first + 1 && is_at(reader, value, value.first, "var theme $ @ #");
}

static void add_part(Reader *reader, Slice part, Slice name, CssTransition *item) {
    const Slice value = value_resolve(reader, part);
    double number;
    const bool is_time = (time_at(reader, value, value.first, &number) && value.end == value.first + 2) ||
                         is_at(reader, value, value.first, "calc");
    const bool is_unknown = is_variable(reader, value);
    const Slice head =
        value.first == part.first ? name : (Slice){value.first, hyphenated_end(reader, value, value.first)};
    const bool is_number = take_number(reader, part, &(size_t){part.first}, &number);
    item->has_time |= is_time;
    if (is_css_easing(reader, head) && item->easing.end == 0) {
        item->easing = value;
    } else if ((is_time || is_unknown) && item->duration.end == 0) {
        item->duration = part;
    } else if (is_time || is_number || (is_unknown && item->variable.end > 0) ||
               is_at(reader, part, part.first, "infinite alternate reverse")) {
        const bool plays_once = is_number && number == 1 && part.end == part.first + 1;
        if (!plays_once && item->rest_count < COUNT_OF(item->rest))
            item->rest[item->rest_count++] = part;
    } else if (is_unknown || part.end > name.end ||
               text_starts_with(peek(reader, part, part.first)->text, "ease")) {
        item->variable = part;
    }
}

// Returns false if the item holds anything but words, calls, numbers and times.
static bool scan_transition(Reader *reader, Slice slice, CssTransition *item) {
    *item = (CssTransition){0};
    for (size_t at = slice.first, parts = 0; at < slice.end && reader_spend(reader, 1); parts++) {
        const Slice name = {at, is_at(reader, slice, at, "#") ? at + 1 : hyphenated_end(reader, slice, at)};
        if (name.end == at || is_at(reader, slice, name.end - 1, "-"))
            return false;
        Slice inside;
        at = name.end;
        // ${duration}ms in a template string, and Sass's #{$duration}.
        if (is_at(reader, slice, at - 1, "$ #") && group_at(reader, slice, at, "{", &inside)) {
            at = inside.end + 1;
            at = peek(reader, slice, at)->follows_space ? at : hyphenated_end(reader, slice, at);
        } else if (group_at(reader, slice, at, "(", &inside)) {
            at = inside.end + 1;
        }
        if (parts < MAX_SCANNED || at > name.end)
            add_part(reader, (Slice){name.first, at}, name, item);
    }
    return true;
}

bool is_shorthand(Reader *reader, Slice slice) {
    CssTransition item;
    slice.end = find_outside(reader, slice, ",");
    size_t at = slice.first;
    while (at < slice.end && !time_at(reader, slice, at, &(double){0}))
        at = step_over(reader, at);
    return at < slice.end && scan_transition(reader, slice, &item) && item.has_time && item.easing.end > 0;
}

bool is_same_text(const Reader *reader, Slice a, Slice b) {
    const Span first = source_of(reader, a), second = source_of(reader, b);
    return first.length == second.length &&
           memcmp(reader->text + first.offset, reader->text + second.offset, first.length) == 0;
}

typedef enum { CSS_NEITHER, CSS_TRANSITION, CSS_ANIMATION } CssFamily;

static CssFamily css_family(const Property *property) {
    const char *label = property->label_length > 0 ? property->label : "";
    if (text_starts_with(label, "-webkit-"))
        label += strlen("-webkit-");
    else if (property->is_declared)
        return CSS_NEITHER;
    return text_starts_with(label, "transition")  ? CSS_TRANSITION
           : text_starts_with(label, "animation") ? CSS_ANIMATION
                                                  : CSS_NEITHER;
}

static bool are_in_one_rule(const Reader *reader, const Property *a, const Property *b) {
    return lexeme_of(reader, a->at)->parent == lexeme_of(reader, b->at)->parent;
}

bool css_keeps_apart(const Reader *reader, const Property *anchor, const Property *other) {
    return css_family(anchor) && css_family(other) &&
           (css_family(anchor) != css_family(other) ||
            (anchor->role == ROLE_SHORTHAND && !are_in_one_rule(reader, anchor, other)));
}

static bool is_important(const Reader *reader, const Property *property) {
    return is_at(reader, property->value, property->value.end - 1, "important");
}

static bool is_declaration(const Reader *reader, const Property *property) {
    const Slice all = {0, reader->lexemes.count - 1};
    return is_at(reader, all, lexeme_of(reader, property->at)->parent - 1, "{") &&
           is_at(reader, all, property->value.first - 1, ":");
}

// A shorthand sets its longhands, and a declaration sets the same property as its repeat. With no braces, a
// repeat may be of another rule.
static bool sets_same(const Reader *reader, const Property *winner, const Property *loser) {
    if (winner->role == ROLE_SHORTHAND && loser->role != ROLE_SHORTHAND)
        return css_family(winner) == css_family(loser);
    return has_same_label(winner, loser) && is_declaration(reader, winner) && is_declaration(reader, loser) &&
           !is_same_text(reader, winner->value, loser->value);
}

static bool is_timing(const Property *property) {
    return css_family(property) && (property->role == ROLE_SHORTHAND || property->role == ROLE_EASING ||
                                    property->role == ROLE_DURATION);
}

static bool overrides(const Reader *reader, const Property *winner, const Property *loser) {
    return is_timing(loser) && are_in_one_rule(reader, winner, loser) && sets_same(reader, winner, loser) &&
           (is_important(reader, winner) == is_important(reader, loser) ? winner->at > loser->at
                                                                        : is_important(reader, winner));
}

void demote_overridden(Reader *reader, Properties *properties) {
    for (size_t i = 0; i < properties->count; i++) {
        const Property *winner = &properties->items[i];
        if (!is_timing(winner) || !reader_spend(reader, properties->count))
            continue;
        for (size_t k = 0; k < properties->count; k++)
            if (overrides(reader, winner, &properties->items[k]))
                properties->items[k].role = ROLE_EXTRA;
    }
}

// Names the later items of a list, unless they move just as the first does.
static void note_later_items(Reader *reader, Slice rest, const CssTransition *first) {
    while (rest.first < rest.end && !reader->failed) {
        const Slice slice = {rest.first, find_outside(reader, rest, ",")};
        CssTransition item;
        if (!scan_transition(reader, slice, &item) || !is_same_text(reader, item.easing, first->easing) ||
            item.rest_count > 0 || !is_same_text(reader, item.duration, first->duration) ||
            !is_same_text(reader, item.variable, first->variable)) {
            reader_note(reader, "this is the first of the list");
            note_unused(reader, &(Property){.value = slice});
        }
        rest.first = slice.end + 1;
    }
}

// opacity 300ms ease-out, and the same in a list.
static bool read_shorthand(Reader *reader, Slice slice, Fragment *out) {
    const Slice first = {slice.first, find_outside(reader, slice, ",")};
    CssTransition item;
    if (!scan_transition(reader, first, &item))
        return false;
    if (reader->library == LIBRARY_CSS && reader->has_evidence && is_at(reader, first, first.first, "none"))
        return reader_fail(reader, source_of(reader, first), "this turns the motion off, so it has no curve");
    const bool has_easing = item.easing.end > 0, has_variable = is_variable(reader, item.duration);
    const bool starts_with_word = peek(reader, first, first.first)->kind == LEXEME_WORD &&
                                  peek(reader, first, first.first)->length > 1 &&
                                  !is_at(reader, first, first.first, "calc");
    const bool is_alone = has_easing && item.easing.first == first.first && item.easing.end == first.end;
    if (!(item.has_time && (has_easing || item.variable.end > 0 || starts_with_word || reader->motion)) &&
        !(is_alone && first.end < slice.end) && !has_variable)
        return false;
    // With no easing, a variable that is not known may be the easing as well as the duration.
    double seconds;
    const Slice hidden = item.variable.end > 0                                          ? item.variable
                         : has_variable && !seconds_of(reader, item.duration, &seconds) ? item.duration
                                                                                        : (Slice){0, 0};
    if (!has_easing && is_variable(reader, hidden))
        return reader_fail(reader, source_of(reader, hidden),
                           "the curve is in this variable; paste its value, or open the style sheet");
    if (has_easing || hidden.end > 0) {
        read_expression(reader, has_easing ? item.easing : hidden, out);
    } else {
        write_text(reader, out, "ease", source_of(reader, first));
        if (!find_role(reader, ROLE_EASING))
            reader_note(reader, "no easing is named, so this is ease, the default of CSS");
    }
    if (item.duration.end > 0)
        take_duration(reader, item.duration);
    if (has_easing && is_variable(reader, item.variable))
        note_unused(reader, &(Property){.value = item.variable});
    for (size_t i = 0; i < item.rest_count; i++)
        note_unused(
            reader,
            &(Property){.label = "delay",
                        .label_length = time_at(reader, item.rest[i], item.rest[i].end - 2, &seconds) ? 5 : 0,
                        .value = item.rest[i]});
    note_later_items(reader, (Slice){first.end + 1, slice.end}, &item);
    return true;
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
        !read_shorthand(reader, slice, out))
        read_code(reader, slice, out);
    reader->depth--;
}
