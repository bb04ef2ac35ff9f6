// Chooses one motion among the properties of a paste, and writes its curve, its duration and what was left
// over.
#include "paste/motion.h"

#include "base/number.h"
#include "curve/names.h"

#include <stdlib.h>
#include <string.h>

// Distances from the motion, in rising order. Lexemes between the two break ties.
enum { LEVEL_UP = 4 * MAX_SCANNED, OTHER_STATEMENT = 64 * LEVEL_UP };
#define UNRELATED SIZE_MAX

static const Lexeme *lexeme_of(const Reader *reader, size_t at) {
    return &reader->lexemes.items[at];
}

static bool is_spring_type(const Reader *reader, const Property *property) {
    return property->role == ROLE_TYPE &&
           is_at(reader, property->value, property->value.first + 1, "spring inertia decay");
}

// How surely a property marks a motion; the first of the surest is read.
static int priority_of(const Reader *reader, const Property *property) {
    switch (property->role) {
    case ROLE_EASING: return property->is_reused ? 2 : 5;
    case ROLE_PARAMETER:
    case ROLE_FAMILY: return 5;
    case ROLE_TYPE: return is_spring_type(reader, property) ? 5 : 0;
    case ROLE_SHORTHAND: return 4;
    case ROLE_DIRECTION: return 3;
    case ROLE_NAME: return property->is_declared && !property->is_reused ? 5 : 2;
    case ROLE_CALL: return 1;
    default: return 0;
    }
}

bool properties_describe_motion(const Properties *properties) {
    size_t names = 0;
    for (size_t i = 0; i < properties->count; i++) {
        const Role role = properties->items[i].role;
        names += role == ROLE_NAME;
        if (role != ROLE_NONE && role != ROLE_NAME && role != ROLE_TARGET)
            return true;
    }
    return names > 1;
}

// How many brackets out from `from` the statement that holds `at` is, or UNRELATED.
static size_t levels_between(const Reader *reader, size_t from, size_t at) {
    const Lexeme *target = lexeme_of(reader, at), *lexeme = lexeme_of(reader, from);
    size_t levels = 0;
    for (; lexeme->parent != target->parent && lexeme->parent && levels < 60; levels++)
        lexeme = lexeme_of(reader, lexeme->parent - 1);
    return lexeme->parent == target->parent && lexeme->statement == target->statement ? levels : UNRELATED;
}

static const Property *choose_anchor(const Reader *reader, const Properties *properties) {
    const Property *anchor = NULL;
    for (const Property *next = properties->items; next < properties->items + properties->count; next++) {
        const int priority = priority_of(reader, next), best = anchor ? priority_of(reader, anchor) : 0;
        const size_t levels = anchor ? levels_between(reader, anchor->at, next->at) : 0;
        // Of stagger: { ease } and an ease beside it, the outer one is the motion's.
        const bool is_outer = anchor && next->role == anchor->role && levels > 0 && levels != UNRELATED;
        if (priority > best || (priority == best && is_outer))
            anchor = next;
    }
    return anchor;
}

size_t motion_position(const Reader *reader, const Properties *properties) {
    const Property *anchor = choose_anchor(reader, properties);
    return anchor && priority_of(reader, anchor) == 5 && (anchor->role == ROLE_NAME || !anchor->is_declared)
               ? anchor->at
               : SIZE_MAX;
}

static bool is_curve(const Property *property) {
    return property->role == ROLE_EASING || property->role == ROLE_NAME;
}

// Whether the statement at `at` has a curve of its own.
static bool has_other_motion(const Reader *reader, const Properties *properties, const Property *anchor,
                             size_t at) {
    for (const Property *other = properties->items; other < properties->items + properties->count; other++)
        if (other != anchor &&
            (is_curve(other) || (other->role == ROLE_FAMILY && anchor->role == ROLE_FAMILY)) &&
            levels_between(reader, other->at, at) != UNRELATED)
            return true;
    return false;
}

static size_t distance_of(Reader *reader, const Properties *properties, const Property *anchor,
                          const Property *property) {
    const size_t gap = property->at > anchor->at
                           ? property->at - anchor->at + (property->call ? MAX_SCANNED : 0)
                           : anchor->at - property->at;
    // A preset's keys give way to those beside it.
    const size_t tie = property->literal ? LEVEL_UP - 1 : gap;
    // A call's own arguments are placed at its name.
    size_t from = anchor->at, levels = levels_between(reader, from, property->at);
    if (levels != UNRELATED)
        return levels * LEVEL_UP + tie;
    if (anchor->role == ROLE_CALL && property->at >= anchor->value.first &&
        property->at < anchor->value.end) {
        levels = levels_between(reader, property->at, from);
        return levels <= 3 ? levels * LEVEL_UP + tie : UNRELATED;
    }
    // A setter's constant is inside its brackets.
    const size_t parent = lexeme_of(reader, property->at)->parent;
    if ((property->role == ROLE_FAMILY || property->role == ROLE_DIRECTION) && parent &&
        !property->label_length) {
        Property outer = *property;
        outer.at = parent - 1;
        outer.label_length = 1;
        return distance_of(reader, properties, anchor, &outer);
    }
    if (lexeme_of(reader, from)->parent != parent && lexeme_of(reader, from)->parent &&
        anchor->role != ROLE_PARAMETER && anchor->role != ROLE_EASING && anchor->role != ROLE_TYPE)
        from = lexeme_of(reader, from)->parent - 1;
    return lexeme_of(reader, from)->parent == parent && reader_spend(reader, properties->count) &&
                   !has_other_motion(reader, properties, anchor, property->at)
               ? OTHER_STATEMENT + (property->at > from ? property->at - from : from - property->at)
               : UNRELATED;
}

static int compare_distances(const void *first, const void *second) {
    const Property *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->value.first < b->value.first ? -1 : a->value.first > b->value.first;
}

static Property *find_role(const Reader *reader, Role role) {
    for (size_t i = 0; i < reader->motion_count; i++)
        if (reader->motion[i].role == role)
            return &reader->motion[i];
    return NULL;
}

static bool repeats_earlier(const Reader *reader, const Property *property) {
    const bool is_single =
        property->role != ROLE_PARAMETER && property->role != ROLE_EXTRA && property->role != ROLE_NONE;
    for (const Property *earlier = reader->motion; earlier < reader->motion + reader->motion_count; earlier++)
        if (is_single ? earlier->role == property->role
                      : earlier->label_length == property->label_length && property->label_length > 0 &&
                            memcmp(earlier->label, property->label, property->label_length) == 0)
            return true;
    return false;
}

static size_t count_role(const Properties *properties, Role role) {
    size_t count = 0;
    for (size_t i = 0; i < properties->count; i++)
        count += properties->items[i].role == role;
    return count;
}

// Moves the anchor's motion to the front of the properties, nearest first. Returns whether there are others.
static bool gather_motion(Reader *reader, Properties *properties, Property anchor, size_t index) {
    for (Property *property = properties->items; property < properties->items + properties->count; property++)
        property->distance = property == properties->items + index
                                 ? 0
                                 : distance_of(reader, properties, properties->items + index, property);
    const size_t durations = count_role(properties, ROLE_DURATION), calls = count_role(properties, ROLE_CALL);
    qsort(properties->items, properties->count, sizeof(Property), compare_distances);
    reader->motion = ARENA_NEW(&reader->arena, Property, properties->count);
    bool has_others = false;
    const Property *start = NULL;
    for (const Property *property = properties->items; property < properties->items + properties->count;
         property++) {
        const bool is_only =
            (property->role == ROLE_DURATION && durations == 1 && !has_others && !property->is_declared) ||
            (property->role == ROLE_CALL && calls == 1);
        const bool starts_motion = property->call && (property->call->curve || property->call->is_spring);
        const bool is_other_call = starts_motion && property->role != ROLE_CALL && start &&
                                   start->at != property->at && !start->call->is_spring;
        const bool is_repeat =
            reader_spend(reader, reader->motion_count) && repeats_earlier(reader, property);
        if ((property->distance == UNRELATED && !is_only) || is_other_call || is_repeat) {
            const bool encloses = property->role == ROLE_CALL && property->distance != UNRELATED &&
                                  property->value.first <= anchor.at && anchor.at < property->value.end;
            const int priority = priority_of(reader, property);
            has_others |= priority > 0 && !encloses && !property->literal &&
                          (priority != 2 || priority_of(reader, &anchor) == 2);
            if (is_repeat && property->role == ROLE_DURATION && property->distance < LEVEL_UP &&
                !is_other_call)
                note_unused(reader, property);
            continue;
        }
        reader->motion[reader->motion_count++] = *property;
        start = start ? start : find_role(reader, ROLE_CALL);
    }
    return has_others;
}

// A name that nothing defines, such as theme.curve.
static void explain_unknown(Reader *reader, Slice value, const Fragment *curve) {
    const DottedName name = dotted_name_at(reader, value, value.first);
    if (name.count == 0 || name.ends[name.count - 1] != value.end)
        return;
    Curve *compiled = reader->failed ? NULL : curve_compile(text_of(&curve->text), NULL, NULL);
    if (!compiled && !name_nearest(name.text, strlen(name.text)) && !reader->used_own_row) {
        reader->failed = false;
        reader_fail(reader, source_of(reader, value),
                    "the curve is in %s, which is not known here; paste its definition", name.text);
    }
    curve_free(compiled);
}

// The first of `open ? a : b`, or of a list with an easing for each keyframe.
static Slice first_choice(Reader *reader, Slice value) {
    Slice list = value;
    const size_t question = find_outside(reader, value, "?");
    if (question < value.end && find_outside(reader, value, "=> -> t x") == value.end)
        list = (Slice){question + 1, value.end};
    else if (!is_group(reader, value, "[", &list) || !is_at(reader, list, list.first, "\" ' ["))
        return value;
    const size_t end = find_outside(reader, list, ": ,");
    if (end + 1 < list.end)
        note_unused(
            reader,
            &(Property){.label = "the other easing", .label_length = 16, .value = {end + 1, list.end}});
    return (Slice){list.first, end};
}

void read_easing(Reader *reader, Slice value, Fragment *out) {
    if (reader->failed || read_path(reader, value, out))
        return;
    value = first_choice(reader, value);
    const bool is_quoted = is_at(reader, value, value.first, "\" ' `");
    value = value_resolve(reader, value);
    // Android's @android:interpolator/linear, and Compose's Easing { t -> t*t }.
    if (is_at(reader, value, value.first, "@ ?") && is_at(reader, value, value.end - 2, "/"))
        value.first = value.end - 1;
    if (is_at(reader, value, value.first, "Easing Interpolator"))
        is_group(reader, (Slice){value.first + 1, value.end}, "{", &value);
    const Lexeme *last = peek(reader, value, value.end - 1);
    if (reader->library == LIBRARY_TAILWIND && !lexeme_is(last, "]") &&
        !curve_row_next(LIBRARY_TAILWIND, dotted_name_at(reader, value, value.first).text, false,
                        &(RowMatch){0}))
        reader_fail(reader, source_of(reader, value),
                    "this class is defined by the project's theme; paste its value");
    read_value(reader, value, out);
    if (!is_quoted && reader->error.code != ERROR_OVER_LIMIT)
        explain_unknown(reader, value, out);
}

static bool read_half(Reader *reader, Property *half, const char *fallback, Penner *penner) {
    const Slice value = half ? value_resolve(reader, half->value) : (Slice){0, 0};
    const Spelling typed =
        half ? spelling_of(reader, value.first < value.end ? (Slice){value.end - 1, value.end} : value)
             : (Spelling){""};
    Spelling spelling = typed;
    for (size_t i = 0; !half && fallback[i]; i++)
        spelling.text[i] = ascii_lower(fallback[i]);
    const char *word = spelling.text + (text_starts_with(spelling.text, "trans") ? 5 : 0);
    *penner = (Penner){strcmp(word, "spring") == 0 ? "Spring" : NULL};
    if (half)
        half->is_used = true;
    if (penner->family || penner_parse(word, penner) || !half)
        return true;
    return !reader_fail(reader, source_of(reader, half->value),
                        "the curve is in %s, which is not known here; paste its value",
                        value_quote(reader, half->value));
}

static void read_pair(Reader *reader, Span source, Fragment *out) {
    const LibraryRow *library = library_row(reader->library);
    Property *direction = find_role(reader, ROLE_DIRECTION);
    Penner family, turn;
    if (!read_half(reader, find_role(reader, ROLE_FAMILY), library->pair_family, &family) ||
        !read_half(reader, direction, library->pair_direction, &turn))
        return;
    if (!family.family || !turn.direction) {
        reader_fail(reader, source, "%s names a curve by a family and a direction", library->name);
        return;
    }
    if (!find_role(reader, ROLE_FAMILY) && strcmp(family.family, "Linear") == 0)
        reader_note(reader, "no transition is named, so this is linear whatever the direction");
    const char *name =
        arena_format(&reader->arena, "%s.%s", family.family, penner_direction_word(turn.direction));
    reader->used_own_row = true;
    if (!read_by_properties(reader, name, source, out))
        write_text(reader, out, penner_name((Penner){family.family, turn.direction}).text, source);
}

// A clamped spring ends when it first comes within the settling band of its target.
static void clamp_spring(Reader *reader, Span source, const Fragment *spring, Fragment *out) {
    enum { STEPS = 4096, HALVINGS = 50 };
    Curve *curve = reader->failed ? NULL : curve_compile(text_of(&spring->text), NULL, NULL);
    double low = 0, high = 1;
    for (int i = 1; curve && i < STEPS && high == 1; i++)
        *(curve_value(curve, (double)i / STEPS) < 1 - SPRING_SETTLED ? &low : &high) = (double)i / STEPS;
    const bool overshoots = high < 1;
    for (int i = 0; overshoots && i < HALVINGS; i++)
        *(curve_value(curve, (low + high) / 2) < 1 - SPRING_SETTLED ? &low : &high) = (low + high) / 2;
    if (overshoots && curve->natural_duration > 0) {
        reader->pasted->duration = high * curve->natural_duration;
        write_text(reader, out,
                   arena_format(&reader->arena, "t < 1 ? spring_at(%st, %s : 1",
                                number_significant(reader->pasted->duration, 6).text,
                                strchr(spring->text.bytes, '(') + 1),
                   source);
    } else {
        write_fragment(reader, out, spring);
    }
    curve_free(curve);
}

static void read_object(Reader *reader, Span source, Fragment *out) {
    Fragment *spring = fragment_new(reader);
    if (!read_by_properties(reader, "{}", source, spring))
        reader_fail(reader, source, "these settings do not make a spring in %s",
                    library_row(reader->library)->name);
    Property *clamp = find_role(reader, ROLE_CLAMP);
    double is_on = 1;
    if (clamp && reader->library != LIBRARY_MOTION &&
        (clamp->literal || number_of(reader, clamp->value, &is_on)) && is_on != 0) {
        clamp->is_used = true;
        clamp_spring(reader, source, spring, out);
    } else {
        write_fragment(reader, out, spring);
    }
}

static void take_motion_duration(Reader *reader) {
    Property *duration = find_role(reader, ROLE_DURATION);
    const Property *start = find_role(reader, ROLE_CALL);
    if (duration) {
        duration->is_used = true;
        take_duration(reader, duration->value);
    } else if (start && start->call->seconds > 0) {
        reader->pasted->duration = start->call->seconds;
        reader->has_duration = reader->library != LIBRARY_TAILWIND;
    }
}

static Found read_timed(Reader *reader, Span source, Fragment *out) {
    Property *easing = find_role(reader, ROLE_EASING), *shorthand = find_role(reader, ROLE_SHORTHAND);
    easing = easing ? easing : find_role(reader, ROLE_NAME);
    const Property *start = find_role(reader, ROLE_CALL);
    // In CSS a longhand overrides the shorthand.
    if (shorthand)
        read_easing(reader, shorthand->value, easing ? fragment_new(reader) : out);
    reader->failed &= !(shorthand && easing) || reader->error.code == ERROR_OVER_LIMIT;
    take_motion_duration(reader);
    if (easing) {
        easing->is_used = true;
        read_easing(reader, easing->value, out);
    } else if (find_role(reader, ROLE_FAMILY) || find_role(reader, ROLE_DIRECTION)) {
        read_pair(reader, source, out);
    } else if (!shorthand && start && start->call->curve) {
        write_text(reader, out, start->call->curve, source);
        return FOUND_DEFAULT;
    }
    // A library's spring takes as long as it takes.
    Property *duration = find_role(reader, ROLE_DURATION);
    if (duration && reader->used_own_row && text_starts_with(text_of(&out->text), "spring(")) {
        duration->is_used = false;
        reader->pasted->duration = 0;
    }
    return FOUND_CURVE;
}

static void note_leftovers(Reader *reader, const Property *anchor) {
    // In an object of nothing but settings, any number may matter.
    const bool is_settings =
        anchor->role == ROLE_PARAMETER || anchor->role == ROLE_TYPE || find_role(reader, ROLE_CONFIG);
    for (const Property *property = reader->motion; property < reader->motion + reader->motion_count;
         property++) {
        const Role role = property->role;
        const bool is_number = is_settings && role == ROLE_NONE && property->distance < LEVEL_UP &&
                               anchor->role != ROLE_CALL &&
                               peek(reader, property->value, property->value.end - 1)->kind == LEXEME_NUMBER;
        if (!property->is_used && (is_number || role == ROLE_EXTRA || role == ROLE_PARAMETER ||
                                   role == ROLE_DURATION || role == ROLE_CLAMP || role == ROLE_EASING))
            note_unused(reader, property);
    }
}

// Refuses a motion whose settings are in a variable that the paste does not define.
static bool refuse_hidden(Reader *reader, const Property *anchor) {
    const Property *config = find_role(reader, ROLE_CONFIG), *type = find_role(reader, ROLE_TYPE);
    if (type && is_spring_type(reader, type) && !is_at(reader, type->value, type->value.first + 1, "spring"))
        return reader_fail(reader, source_of(reader, type->value),
                           "a decay has no target, so it is not an easing");
    if (!config || anchor->role != ROLE_CALL)
        return false;
    const Slice value = value_resolve(reader, config->value);
    return find_outside(reader, value, "{") == value.end &&
           reader_fail(reader, source_of(reader, config->value),
                       "the motion's settings are in %s, which is not known here; paste its definition",
                       value_quote(reader, config->value));
}

Found read_motion(Reader *reader, Properties *properties, Fragment *out) {
    const Property *chosen = choose_anchor(reader, properties);
    if (!chosen)
        return FOUND_NOTHING;
    const Property anchor = *chosen;
    const Span source =
        span_join(lexeme_of(reader, anchor.at)->span,
                  source_of(reader, anchor.value.end > anchor.at ? (Slice){anchor.at, anchor.value.end}
                                                                 : (Slice){anchor.at, anchor.at + 1}));
    const bool has_others = gather_motion(reader, properties, anchor, (size_t)(chosen - properties->items));
    if (refuse_hidden(reader, &anchor))
        return anchor.role == ROLE_CALL ? FOUND_DEFAULT : FOUND_CURVE;
    const Property *start = find_role(reader, ROLE_CALL), *type = find_role(reader, ROLE_TYPE);
    const bool is_spring = (start && start->call->is_spring) || (type && is_spring_type(reader, type));
    Found found = anchor.role == ROLE_CALL ? FOUND_DEFAULT : FOUND_CURVE;
    if (is_spring || (find_role(reader, ROLE_PARAMETER) && !find_role(reader, ROLE_EASING)))
        read_object(reader, source, out);
    else
        found = read_timed(reader, source, out);
    note_leftovers(reader, &anchor);
    const size_t opener = lexeme_of(reader, anchor.at)->parent;
    if (anchor.role == ROLE_NAME && !start && opener > 1 && lexeme_is(lexeme_of(reader, opener - 1), "(") &&
        !reader->has_evidence)
        reader_note(reader, "only %s was read, and not the call around it",
                    value_quote(reader, anchor.value));
    if (has_others)
        reader_note(reader, "the text holds several motions, and this is the first that names its curve");
    return found;
}
