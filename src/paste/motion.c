// Writes the curve of a motion, takes its duration, and notes what was left over.
#include "paste/motion.h"

#include "base/number.h"
#include "curve/names.h"

#include <string.h>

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
    else if (!is_group(reader, value, "[", &list) ||
             is_at(reader, list, list.first + 1, "CAMediaTimingFunction") ||
             !is_at(reader, list, list.first, "\" ' ["))
        return value;
    const size_t end = find_outside(reader, list, ": ,");
    if (end + 1 < list.end)
        note_unused(
            reader,
            &(Property){.label = "the other easing", .label_length = 16, .value = {end + 1, list.end}});
    return (Slice){list.first, end};
}

void read_easing(Reader *reader, Slice value, Fragment *out) {
    if (reader->failed || read_path(reader, value, out) || read_unity_code(reader, value, out))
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
    if (!is_quoted && reader->error.code != ERROR_OVER_LIMIT && !is_at(reader, value, value.first, "none"))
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

// GSAP plays its default for a string that is not one of its own names, such as "easeOutCubic".
static void read_named_easing(Reader *reader, Slice value, Fragment *out) {
    const LibraryRow *library = library_row(reader->library);
    Slice name;
    if (!library->unknown_ease || !reader->has_evidence ||
        !is_at(reader, (Slice){0, value.end}, value.first - 1, ":") ||
        !is_group(reader, value, "\" '", &name)) {
        read_easing(reader, value, out);
        return;
    }
    Fragment *named = fragment_new(reader);
    const bool is_path = read_path(reader, value, fragment_new(reader));
    read_easing(reader, value, named);
    const char *text = unbracketed(reader, text_of(&named->text));
    Curve *curve = reader->failed ? NULL : curve_compile(text, NULL, NULL);
    if (curve && !reader->used_own_row && !is_path && peek(reader, name, name.first)->kind == LEXEME_WORD &&
        strcmp(text, "linear") != 0 && strcmp(text, library->unknown_ease) != 0) {
        reader_note(reader, "%s does not know %s, and plays its default in its place", library->name,
                    value_quote(reader, value));
        pasted_offer(reader->pasted, "As named", text, reader->pasted->duration);
        write_text(reader, out, library->unknown_ease, source_of(reader, value));
    } else {
        write_fragment(reader, out, named);
    }
    curve_free(curve);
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
        read_named_easing(reader, easing->value, out);
    } else if (find_role(reader, ROLE_FAMILY) || find_role(reader, ROLE_DIRECTION)) {
        read_pair(reader, source, out);
    } else if (!shorthand && start && start->call->curve) {
        write_text(reader, out, start->call->curve, source);
        return find_role(reader, ROLE_PARAMETER) ? FOUND_CURVE : FOUND_DEFAULT;
    } else if (!shorthand && find_role(reader, ROLE_TYPE)) {
        write_text(reader, out, call_row_find(reader->library, "transition")->curve, source);
    }
    // A library's spring takes as long as it takes.
    Property *duration = find_role(reader, ROLE_DURATION);
    if ((duration || (start && start->call->seconds > 0)) && reader->used_own_row &&
        text_starts_with(text_of(&out->text), "spring(")) {
        if (duration)
            duration->is_used = false;
        reader->pasted->duration = 0;
    }
    return FOUND_CURVE;
}

// Whether it is part of the value of a setting that the note names already.
static bool is_within_extra(const Reader *reader, const Property *property) {
    for (const Property *outer = reader->motion; outer < reader->motion + reader->motion_count; outer++)
        if (outer->role == ROLE_EXTRA && outer->at < property->at && holds(outer->value, property->at) &&
            !holds(outer->value, reader->motion->at))
            return true;
    return false;
}

// A call that is not in the table may take its duration, or a parameter of the curve, as a bare number.
static void note_numbers_beside(Reader *reader, const Property *anchor) {
    const size_t first = lexeme_of(reader, anchor->at)->parent;
    if (anchor->call || find_role(reader, ROLE_CALL) || find_role(reader, ROLE_DURATION) || first < 2 ||
        !lexeme_is(lexeme_of(reader, first - 1), "(") || reader->pasted->duration > 0)
        return;
    const size_t closer = lexeme_of(reader, first - 1)->closer;
    for (Slice rest = {first, closer ? closer : reader->lexemes.count - 1};
         rest.first < rest.end && !reader->failed;) {
        const Slice argument = {rest.first, find_outside(reader, rest, ",")};
        size_t end = argument.first;
        if (take_number(reader, argument, &end, &(double){0}) && end == argument.end)
            note_unused(reader, &(Property){.value = argument});
        rest.first = argument.end + 1;
    }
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
        if (!property->is_used &&
            (is_number || role == ROLE_EXTRA || role == ROLE_PARAMETER || role == ROLE_DURATION ||
             role == ROLE_CLAMP || role == ROLE_EASING) &&
            !is_within_extra(reader, property))
            // Animated.loop(...) holds the motion itself.
            note_unused(reader,
                        property->at < anchor->at && holds(property->value, anchor->at)
                            ? &(Property){.label = property->label, .label_length = property->label_length}
                            : property);
    }
    if (is_curve(anchor))
        note_numbers_beside(reader, anchor);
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

// Whether it has settings, and none is another library's.
static bool uses_all_settings(const Reader *reader) {
    bool has_used = false;
    for (const Property *property = reader->motion; property < reader->motion + reader->motion_count;
         property++) {
        if (property->role == ROLE_EXTRA && !property->is_used)
            return false;
        has_used |= property->is_used;
    }
    return has_used;
}

// A default is suspect if the text names an easing in some way that was not understood.
static void note_stray_easing(Reader *reader) {
    for (size_t at = 0; at + 1 < reader->lexemes.count && at < MAX_SCANNED; at++) {
        const Lexeme *word = lexeme_of(reader, at);
        Penner penner;
        if (word->kind == LEXEME_WORD &&
            penner_parse(spelling_of(reader, (Slice){at, at + 1}).text, &penner) && penner.family &&
            penner.direction) {
            if (!strstr(text_of(&reader->unused), value_quote(reader, (Slice){at, at + 1})))
                note_unused(reader, &(Property){.value = {at, at + 1}});
            return;
        }
    }
}

Found read_motion(Reader *reader, Properties *properties, Fragment *out) {
    demote_overridden(reader, properties);
    const Property *chosen = choose_anchor(reader, properties);
    if (!chosen)
        return FOUND_NOTHING;
    const Property anchor = *chosen;
    const Span source =
        span_join(lexeme_of(reader, anchor.at)->span,
                  source_of(reader, anchor.value.end > anchor.at ? (Slice){anchor.at, anchor.value.end}
                                                                 : (Slice){anchor.at, anchor.at + 1}));
    const bool has_others = gather_motion(reader, properties, chosen);
    if (refuse_hidden(reader, &anchor))
        return anchor.role == ROLE_CALL ? FOUND_DEFAULT : FOUND_CURVE;
    const Property *start = find_role(reader, ROLE_CALL), *type = find_role(reader, ROLE_TYPE);
    const bool is_spring = (start && start->call->is_spring) || (type && is_spring_type(reader, type));
    Found found = FOUND_CURVE;
    const bool is_tween = type && is_at(reader, type->value, type->value.first + 1, "tween keyframes");
    if (is_spring || (find_role(reader, ROLE_PARAMETER) && !find_role(reader, ROLE_EASING) && !is_tween)) {
        read_object(reader, source, out);
        if (!is_spring && !type && start && reader->library == LIBRARY_MOTION &&
            pasted_offer(reader->pasted, "Motion", start->call->curve, start->call->seconds))
            reader_note(reader, "without type: \"spring\", Motion plays a tween in place of this spring");
        found = anchor.role == ROLE_CALL && !uses_all_settings(reader) ? FOUND_DEFAULT : FOUND_CURVE;
    } else {
        found = read_timed(reader, source, out);
    }
    note_leftovers(reader, &anchor);
    if (found == FOUND_DEFAULT)
        note_stray_easing(reader);
    const size_t opener = lexeme_of(reader, anchor.at)->parent;
    if (anchor.role == ROLE_NAME && !start && opener > 1 && lexeme_is(lexeme_of(reader, opener - 1), "(") &&
        !reader->has_evidence)
        reader_note(reader, "only %s was read, and not the call around it",
                    value_quote(reader, anchor.value));
    if (has_others)
        reader_note(reader, SEVERAL_MOTIONS);
    if (reader->is_cut_short)
        reader_note(reader, "only the first 8,000 words and signs were searched");
    return found;
}
