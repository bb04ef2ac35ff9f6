// Chooses one motion among the properties of a paste. The surest sign of a motion is its anchor, and each
// other property belongs to it or not by the brackets and statements between the two.
#include "paste/motion.h"

#include <stdlib.h>
#include <string.h>

#define UNRELATED SIZE_MAX

bool is_spring_type(const Reader *reader, const Property *property) {
    return property->role == ROLE_TYPE &&
           is_at(reader, property->value, property->value.first + 1, "spring inertia decay");
}

bool has_same_label(const Property *a, const Property *b) {
    return a->label_length == b->label_length && a->label_length > 0 &&
           memcmp(a->label, b->label, a->label_length) == 0;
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
    case ROLE_CALL:
        return property->call && property->call->is_spring &&
                       is_at(reader, (Slice){0, property->at}, property->at - 2, "ease")
                   ? 5
                   : 1;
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

const Property *choose_anchor(const Reader *reader, const Properties *properties) {
    const Property *anchor = NULL;
    for (size_t i = 0; i < properties->count; i++) {
        const Property *next = &properties->items[i];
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

bool is_curve(const Property *property) {
    return property->role == ROLE_EASING || property->role == ROLE_NAME;
}

// Whether the statement at `at` has a curve of its own or, as the anchor's does, starts a motion.
static bool has_other_motion(const Reader *reader, const Properties *properties, const Property *anchor,
                             size_t at) {
    bool starts_here = false, starts_there = false;
    for (const Property *other = properties->items; other < properties->items + properties->count; other++) {
        const bool is_there = other != anchor && levels_between(reader, other->at, at) != UNRELATED;
        if (is_there && (is_curve(other) || (other->role == ROLE_FAMILY && anchor->role == ROLE_FAMILY)))
            return true;
        starts_there |= is_there && other->role == ROLE_CALL;
        starts_here |= other->role == ROLE_CALL && levels_between(reader, anchor->at, other->at) != UNRELATED;
    }
    return starts_here && starts_there;
}

static size_t distance_of(Reader *reader, const Properties *properties, const Property *anchor,
                          const Property *property) {
    const size_t gap = property->at > anchor->at
                           ? property->at - anchor->at + (property->call ? MAX_SCANNED : 0)
                           : anchor->at - property->at;
    if (css_keeps_apart(reader, anchor, property))
        return UNRELATED;
    // A preset's keys give way to those beside it, and so does Tailwind's hover:duration-700.
    const bool is_variant = reader->library == LIBRARY_TAILWIND && property->at > 0 &&
                            lexeme_is(lexeme_of(reader, property->at - 1), ":") &&
                            !lexeme_of(reader, property->at)->follows_space;
    const size_t tie = property->literal || is_variant || gap >= LEVEL_UP ? LEVEL_UP - 1 : gap;
    // A call's own arguments are placed at its name.
    size_t from = anchor->at, levels = levels_between(reader, from, property->at);
    if (levels != UNRELATED)
        return levels * LEVEL_UP + tie;
    if (anchor->call && anchor->role != ROLE_CALL &&
        lexeme_of(reader, property->at)->parent == lexeme_of(reader, anchor->value.first)->parent)
        return tie;
    if (anchor->role == ROLE_CALL && holds(anchor->value, property->at)) {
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

// The first tween after `defaults: {...}`, or the first object that spreads the anchor's. NULL if the anchor
// is in neither kind of shared settings.
static const Property *find_heir(Reader *reader, const Properties *properties, const Property *anchor) {
    const Slice all = {0, reader->lexemes.count - 1};
    const size_t opener = lexeme_of(reader, anchor->at)->parent - 1;
    if (!is_at(reader, all, opener, "{"))
        return NULL;
    const bool is_default = is_at(reader, all, opener - 2, "defaults");
    for (const Property *next = properties->items; next < properties->items + properties->count; next++) {
        if (next->at < anchor->at)
            continue;
        if (is_default ? next->role == ROLE_CALL
                       : is_at(reader, next->value, next->value.first + 2, ".") && !next->label_length &&
                             reader_spend(reader, all.end) &&
                             value_resolve(reader, (Slice){next->at + 3, next->value.end}).first == opener)
            return next;
    }
    return NULL;
}

static bool is_set_by(const Reader *reader, const Property *heir, const Property *property) {
    if (heir->role != ROLE_CALL)
        return property->at > heir->at && levels_between(reader, property->at, heir->at) == 0;
    return property->at == heir->at ||
           (holds(heir->value, property->at) && levels_between(reader, property->at, heir->at) <= 2);
}

// What the heir sets comes before the shared settings, and may replace the anchor itself.
static void bring_overrides_near(Reader *reader, Properties *properties, const Property *anchor) {
    const Property *heir = find_heir(reader, properties, anchor);
    for (size_t i = 0; heir && i < properties->count; i++) {
        Property *property = &properties->items[i];
        const bool replaces_anchor = is_curve(anchor) ? is_curve(property) : has_same_label(property, anchor);
        if (property == heir)
            property->is_used = true;
        else if (property == anchor)
            property->distance = 1;
        else if (is_set_by(reader, heir, property))
            property->distance = replaces_anchor ? 0 : 2;
    }
}

static int compare_distances(const void *first, const void *second) {
    const Property *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->value.first < b->value.first ? -1 : a->value.first > b->value.first;
}

Property *find_role(const Reader *reader, Role role) {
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
                      : has_same_label(earlier, property) &&
                            // An overridden declaration is kept for the note.
                            (property->role != ROLE_EXTRA || earlier->role == ROLE_EXTRA))
            return true;
    return false;
}

static size_t count_role(const Properties *properties, Role role) {
    size_t count = 0;
    for (size_t i = 0; i < properties->count; i++)
        count += properties->items[i].role == role;
    return count;
}

// Whether a property that was left out belongs to a second motion.
static bool shows_other_motion(const Reader *reader, const Property *anchor, const Property *property) {
    const bool encloses =
        property->role == ROLE_CALL && property->distance != UNRELATED && holds(property->value, anchor->at);
    const int priority = priority_of(reader, property);
    // A prefixed copy, a preset's other keys, or useSpring's own config.
    const bool is_twin = property->role == ROLE_SHORTHAND || property->literal
                             ? is_same_text(reader, property->value, anchor->value)
                             : anchor->role == ROLE_CALL && property->call == anchor->call &&
                                   holds(anchor->value, property->at);
    return priority > 0 && !encloses && !is_twin && (!property->literal || anchor->literal) &&
           (priority != 2 || priority_of(reader, anchor) == 2);
}

static bool differs_in_duration(const Reader *reader, const Property *duration) {
    const Property *taken = find_role(reader, ROLE_DURATION);
    return !duration->is_declared && !(taken && is_same_text(reader, taken->value, duration->value));
}

bool gather_motion(Reader *reader, Properties *properties, const Property *chosen) {
    const Property anchor = *chosen; // which sorting moves
    for (Property *property = properties->items; property < properties->items + properties->count; property++)
        property->distance = property == chosen ? 0 : distance_of(reader, properties, chosen, property);
    bring_overrides_near(reader, properties, chosen);
    const size_t durations = count_role(properties, ROLE_DURATION), calls = count_role(properties, ROLE_CALL);
    qsort(properties->items, properties->count, sizeof(Property), compare_distances);
    reader->motion = ARENA_NEW(&reader->arena, Property, properties->count);
    bool has_others = false;
    const Property *start = NULL, *stray = NULL;
    for (const Property *property = properties->items; property < properties->items + properties->count;
         property++) {
        const bool is_only =
            (property->role == ROLE_DURATION && durations == 1 && !has_others && !property->is_declared &&
             !find_role(reader, ROLE_SHORTHAND) && !css_keeps_apart(reader, &anchor, property)) ||
            (property->role == ROLE_CALL && calls == 1);
        const bool starts_motion = property->call && (property->call->curve || property->call->is_spring);
        const bool is_other_call = starts_motion && property->role != ROLE_CALL && start &&
                                   start->at != property->at && !start->call->is_spring;
        const bool is_repeat =
            reader_spend(reader, reader->motion_count) && repeats_earlier(reader, property);
        if ((property->distance == UNRELATED && !is_only) || is_other_call || is_repeat) {
            has_others |= shows_other_motion(reader, &anchor, property);
            if (property->role == ROLE_DURATION && property->distance < LEVEL_UP && !is_other_call)
                note_unused(reader, property);
            else if (property->role == ROLE_DURATION && !stray && differs_in_duration(reader, property))
                stray = property;
            continue;
        }
        reader->motion[reader->motion_count++] = *property;
        start = start ? start : find_role(reader, ROLE_CALL);
    }
    // It may be meant for this motion, in a way that was not understood.
    if (stray && !has_others)
        note_unused(reader, stray);
    return has_others;
}
