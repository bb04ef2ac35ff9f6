// Lists all that could belong to a motion in the reader's library: labelled values, the arguments of known
// calls, setters, curves by name, and Tailwind's classes.
#include "curve/names.h"
#include "paste/motion.h"

#include <string.h>

typedef struct {
    Reader *reader;
    Slice all;
    Properties *found;
    bool *is_covered; // for each lexeme, whether it is in a curve's own text, which is not searched
    bool has_own_name;
} Scan;

static bool at_word(const Scan *scan, size_t at, const char *spellings) {
    return is_at(scan->reader, scan->all, at, spellings);
}

static const Lexeme *lexeme_at(const Scan *scan, size_t at) {
    return peek(scan->reader, scan->all, at);
}

static bool starts_name(const Scan *scan, size_t at) {
    const Lexeme *before = lexeme_at(scan, at - 1), *lexeme = lexeme_at(scan, at);
    if (lexeme_is(lexeme, "."))
        return before->kind != LEXEME_WORD || (lexeme->follows_space && !lexeme->starts_line);
    return lexeme->kind == LEXEME_WORD && !lexeme_is(before, ".") &&
           (lexeme->follows_space || !lexeme_is(before, "-"));
}

static const CallRow *call_row_at(const Scan *scan, size_t at, const DottedName *name, Slice *arguments) {
    if (!scan->reader->has_evidence || name->count == 0)
        return NULL;
    const size_t end = name->ends[name->count - 1];
    *arguments = (Slice){end, end};
    const bool is_call = call_at(scan->reader, scan->all, end, arguments) ||
                         (at_word(scan, at, "withAnimation") && at_word(scan, end, "{"));
    return is_call ? call_row_find(scan->reader->library, name->text) : NULL;
}

// Godot's TRANS_BACK and EASE_OUT, and Roblox's EasingStyle.Back and EasingDirection.Out.
static Role pair_role(const Scan *scan, size_t at) {
    const Lexeme *word = lexeme_at(scan, at);
    if (!library_row(scan->reader->library)->pair_family || !scan->reader->has_evidence ||
        word->kind != LEXEME_WORD)
        return ROLE_NONE;
    const bool is_member = at_word(scan, at - 1, ".") && !at_word(scan, at + 1, ".");
    if (strncmp(word->text, "TRANS_", 6) == 0 ||
        (is_member && at_word(scan, at - 2, "TransitionType EasingStyle")))
        return ROLE_FAMILY;
    return lexeme_is(word, "EASE_IN EASE_OUT EASE_IN_OUT EASE_OUT_IN") ||
                   (is_member && at_word(scan, at - 2, "EaseType EasingDirection"))
               ? ROLE_DIRECTION
               : ROLE_NONE;
}

// Whether the value is more than a curve: an object, a call that starts a motion, or half of a curve's name.
static bool holds_motion(const Scan *scan, Slice value) {
    if (at_word(scan, value.first, "{") && !at_word(scan, value.first + 1, "x1") &&
        !at_word(scan, value.first + 2, "x1"))
        return true;
    for (size_t at = value.first;
         at < value.end && at < value.first + MAX_SCANNED && reader_spend(scan->reader, 8); at++) {
        if (at_word(scan, at, "functionWithName") ||
            (at_word(scan, at, "easing") && at_word(scan, at + 1, ":")))
            return true;
        const DottedName name =
            starts_name(scan, at) ? dotted_name_at(scan->reader, value, at) : (DottedName){0};
        Slice arguments;
        const CallRow *call = call_row_at(scan, at, &name, &arguments);
        if ((call && (call->curve || call->is_spring)) || pair_role(scan, at))
            return true;
    }
    return false;
}

// Its arguments are part of a formula, not settings: mix(spring(stiffness=100, damping=10), ...).
static bool is_in_formula(const Scan *scan, size_t at) {
    for (size_t up = lexeme_at(scan, at)->parent, depth = 0; up && depth < CURVE_MAX_NESTING;
         up = lexeme_at(scan, up - 1)->parent, depth++) {
        const Lexeme *name = lexeme_at(scan, up - 2);
        if (at_word(scan, up - 1, "{"))
            return false;
        if (at_word(scan, up - 1, "(") && name->kind == LEXEME_WORD && !at_word(scan, up - 3, ".") &&
            definition_find(name->text, name->length))
            return true;
    }
    return false;
}

static bool is_mentioned_again(const Scan *scan, Slice name) {
    const Span typed = source_of(scan->reader, name);
    const char *text = scan->reader->text;
    for (size_t at = name.end;
         at < scan->all.end && at < name.end + MAX_SCANNED && reader_spend(scan->reader, 1); at++) {
        const char *other = text + lexeme_at(scan, at)->span.offset;
        if (strncmp(other, text + typed.offset, typed.length) == 0 && !ascii_is_word(other[typed.length]) &&
            other[typed.length] != '-')
            return true;
    }
    return false;
}

static void add(Scan *scan, Property property) {
    if (property.role == ROLE_NAME && at_word(scan, property.at - 1, "=")) {
        property.is_declared = true;
        property.is_reused = lexeme_at(scan, property.at - 2)->kind == LEXEME_WORD &&
                             is_mentioned_again(scan, (Slice){property.at - 2, property.at - 1});
    }
    const bool is_half = property.role == ROLE_FAMILY || property.role == ROLE_DIRECTION;
    const bool is_easing = property.role == ROLE_EASING || property.role == ROLE_SHORTHAND;
    if (is_half && !scan->reader->has_evidence)
        return;
    if ((is_easing || is_half) && property.label_length > 0 &&
        (property.value.first == property.value.end || holds_motion(scan, property.value)))
        return;
    const bool is_operand =
        property.role == ROLE_NAME &&
        (at_word(scan, property.at - 1, "+ - * ^") ||
         (at_word(scan, property.value.end, "+ - * / ^") && !at_word(scan, property.value.end + 1, ">")));
    if (is_operand || is_in_formula(scan, property.at))
        return;
    for (size_t at = property.value.first;
         (is_easing || property.role == ROLE_NAME) && at < property.value.end; at++)
        scan->is_covered[at] = true;
    ARRAY_PUSH(*scan->found, property);
}

static Property labelled(const Scan *scan, const char *label, size_t length, size_t at, Slice value) {
    return (Property){key_role(scan->reader->library, label, length), label, length, at, value};
}

static bool ends_value(const Scan *scan, size_t first, size_t at, bool is_css) {
    const Lexeme *lexeme = lexeme_at(scan, at);
    Slice label;
    if (lexeme_is(lexeme, "; } ) ]") || (lexeme_is(lexeme, "\" ' `") && !lexeme->closer))
        return true;
    if (lexeme_is(lexeme, ","))
        return value_start(scan->reader, scan->all, at + 1, ": =", &label) ||
               at_word(scan, at + 1, "} ) .") ||
               !(is_css || (lexeme_at(scan, first)->kind == LEXEME_NUMBER &&
                            take_number(scan->reader, scan->all, &(size_t){at + 1}, &(double){0}) &&
                            !at_word(scan, lexeme->parent - 1, "(")));
    if (at == first)
        return false;
    if (lexeme_is(lexeme, "/ >") && at_word(scan, at - 1, "\" ' }"))
        return true;
    // The next attribute of a tag, or part of an Objective-C message.
    const bool follows_value = lexeme[-1].kind != LEXEME_SYMBOL || at_word(scan, at - 1, "\" ' } ) ]");
    if (at_word(scan, first, "lambda") && find_outside(scan->reader, (Slice){first, at + 1}, ":") >= at)
        return false;
    return (lexeme->statement == at && !is_css) || (follows_value && lexeme->follows_space &&
                                                    value_start(scan->reader, scan->all, at, ": =", &label));
}

static Slice value_from(const Scan *scan, size_t first, bool is_css) {
    Slice value = {first, first};
    is_css &= !at_word(scan, first, "\" ' ` {");
    while (value.end < scan->all.end && !ends_value(scan, first, value.end, is_css) &&
           reader_spend(scan->reader, 1))
        value.end = step_over(scan->reader, value.end);
    value.end = value.end < scan->all.end ? value.end : scan->all.end;
    // JSX puts braces around a value.
    if (at_word(scan, first - 1, "=") && !lexeme_at(scan, first)->follows_space &&
        at_word(scan, first, "{") && !group_at(scan->reader, scan->all, first, "{", &value))
        value = (Slice){first + 1, scan->all.end};
    return value;
}

// { stiffness, damping } takes its values from variables.
static bool is_own_value(const Scan *scan, size_t at) {
    const Lexeme *lexeme = lexeme_at(scan, at);
    const bool is_import =
        at_word(scan, at - 1, "{") && at_word(scan, at - 2, "= import") && at_word(scan, at + 1, "}");
    return lexeme->kind == LEXEME_WORD && at_word(scan, at - 1, "{ ,") && at_word(scan, at + 1, ", }") &&
           at_word(scan, lexeme->parent - 1, "{") && !is_import;
}

static bool declares_variable(const Scan *scan, Slice label, Slice value) {
    const Lexeme *lexeme = lexeme_at(scan, label.first);
    return at_word(scan, label.first - 1, "const let var val local final float double") ||
           lexeme_is(lexeme, "- $ @") ||
           (lexeme->statement == label.first && at_word(scan, label.end, "=") &&
            value.first == label.end + 1 && lexeme[1].follows_space &&
            !at_word(scan, lexeme->parent - 1, "("));
}

// What a label means where it stands, if that is not what the table says.
static Role role_in_place(const Scan *scan, const Property *property, Slice label, size_t first) {
    const Spelling spelling = spelling_of(scan->reader, label);
    const bool is_style_variable = at_word(scan, property->at, "- $ @"),
               is_quoted = at_word(scan, property->value.first, "\" ' `");
    if (is_style_variable && strstr(spelling.text, "duration"))
        return ROLE_DURATION;
    // A style sheet's variable, a design token's value, or QML's easing.type.
    if ((is_style_variable && strstr(spelling.text, "eas") && property->role == ROLE_NONE) ||
        (spelling_is(&spelling, "value") && at_word(scan, first, "[")) ||
        (spelling_is(&spelling, "type") && at_word(scan, property->at - 2, "easing")))
        return ROLE_EASING;
    // Svelte's transition:fly={...}, `transition = ...` in code, and React Navigation's animation: 'spring'.
    if (property->role == ROLE_SHORTHAND &&
        (is_quoted ? property->value.end == first + 3
                   : at_word(scan, first - 1, "=") || at_word(scan, first + 1, "=")))
        return ROLE_NONE;
    // A variable named stiffness is no spring.
    if ((property->role == ROLE_PARAMETER && property->is_reused) ||
        (property->role == ROLE_CONFIG && (is_quoted || !scan->reader->has_evidence)))
        return ROLE_NONE;
    return property->role;
}

static void scan_label(Scan *scan, size_t at) {
    const Lexeme *before = lexeme_at(scan, at - 1);
    const bool starts_label = lexeme_at(scan, at)->follows_space || before->kind == LEXEME_END ||
                              lexeme_is(before, "{ ( , ; . : [") ||
                              (before->closer && lexeme_is(before, "\" ' `"));
    Slice label = {at, at + 1};
    size_t first =
        starts_label && !lexeme_is(before, "?") ? value_start(scan->reader, scan->all, at, ": =", &label) : 0;
    if ((!first && !is_own_value(scan, at)) || label.first == label.end)
        return;
    const Span name = source_of(scan->reader, label);
    Property property =
        labelled(scan, scan->reader->text + name.offset, name.length, at, (Slice){at, at + 1});
    // let name: Type = value
    if (at_word(scan, first - 1, ":") && at_word(scan, first + 1, "=") &&
        lexeme_is(before, "val let var const"))
        first += 2;
    const bool is_css =
        property.role == ROLE_SHORTHAND || (label.end > label.first + 1 && at_word(scan, first - 1, ":"));
    if (first)
        property.value = value_from(scan, first, is_css);
    if (at_word(scan, at, "controlPoint1") && at_word(scan, property.value.end + 1, "controlPoint2"))
        property.value.end = value_from(scan, property.value.end + 3, false).end;
    property.is_declared = label.first == at && declares_variable(scan, label, property.value);
    property.is_reused = property.role && property.is_declared && is_mentioned_again(scan, label);
    const Role listed = property.role;
    property.role = role_in_place(scan, &property, label, first);
    if (property.role == ROLE_CONFIG) {
        const CallRow *call = call_row_find(scan->reader->library, spelling_of(scan->reader, label).text);
        if (call)
            add(scan, (Property){ROLE_CALL, .at = at, .value = property.value, .call = call});
    }
    if (property.role || !listed)
        add(scan, property);
}

// A transition in a string or a call that no label marks: animate('300ms ease-out').
static void scan_shorthand(Scan *scan, size_t at) {
    Slice inside;
    if (scan->reader->library == LIBRARY_CSS && group_at(scan->reader, scan->all, at, "( \" ' `", &inside) &&
        is_shorthand(scan->reader, inside))
        add(scan, (Property){ROLE_SHORTHAND, .at = at, .value = inside});
}

static void scan_arguments(Scan *scan, size_t at, const CallRow *call, Slice arguments) {
    const char *takes = call->takes;
    const size_t count = count_arguments(scan->reader, arguments);
    bool has_object = false;
    for (size_t i = 1, first = arguments.first; first < arguments.end; i++) {
        const Slice argument = {first, find_outside(scan->reader, (Slice){first, arguments.end}, ",")};
        first = argument.end + 1;
        Slice label;
        if (*takes == '*' && (i < count || !takes[1]))
            continue;
        takes += *takes == '*' ? 2 : 0;
        const size_t length = strcspn(takes, " ");
        Property property = labelled(scan, takes, length, at, argument);
        takes += length + (takes[length] == ' ');
        property.call = call;
        const bool is_object = find_outside(scan->reader, argument, "{") < argument.end;
        const bool is_config = call->config_at && !has_object && !is_object && i >= call->config_at &&
                               (i == count || length == 0);
        has_object |= is_config || (is_object && i >= call->config_at && call->config_at);
        if (is_config)
            property.role = ROLE_CONFIG;
        else if (length == 0 && lexeme_at(scan, argument.first)->kind == LEXEME_NUMBER)
            property.role = ROLE_EXTRA;
        if (property.role && !is_object &&
            !value_start(scan->reader, argument, argument.first, ": =", &label))
            add(scan, property);
    }
}

static void add_preset(Scan *scan, size_t at, Slice name, const char *preset) {
    for (const char *label = preset; *label; label += strspn(label, " ")) {
        const size_t length = strcspn(label, "="), size = strcspn(label, " ");
        Property property = labelled(scan, label, length, at, name);
        property.literal = arena_copy_text(&scan->reader->arena, label + length + 1, size - length - 1);
        property.role = label == preset ? ROLE_PARAMETER : property.role;
        add(scan, property);
        label += size;
    }
}

// The name, its arguments, and the methods that are called on the result.
static Slice chain_from(const Scan *scan, size_t first, size_t end) {
    Slice arguments;
    const bool is_chained = at_word(scan, first, ".") && at_word(scan, first - 1, ")");
    for (;; end += 2) {
        if (call_at(scan->reader, scan->all, end, &arguments))
            end = arguments.end < scan->all.end ? arguments.end + 1 : arguments.end;
        if (is_chained || !at_word(scan, end, ".") || lexeme_at(scan, end + 1)->kind != LEXEME_WORD ||
            !is_curve_method(scan->reader, end + 1))
            return (Slice){first, end};
    }
}

// The library's own row for a name or, where the library is known, one that only another library has.
static bool find_row(const Scan *scan, const char *name, RowMatch *match) {
    while (curve_row_next(scan->reader->library, name, scan->reader->has_evidence, match))
        if (!match->row->is_pair && !match->row->is_method &&
            (match->is_own ||
             (match->row->is_distinct && !match->row->preset && name[0] >= 'A' && name[0] <= 'Z')))
            return true;
    return false;
}

// Returns whether it is a name in the table.
static bool scan_curve_name(Scan *scan, size_t at, DottedName name) {
    for (size_t part = name.count; part-- > 0;) {
        name.text[name.lengths[part]] = '\0';
        RowMatch match = {0};
        if (!find_row(scan, name.text, &match))
            continue;
        scan->has_own_name |= match.is_own;
        Slice arguments;
        const bool is_call = call_at(scan->reader, scan->all, name.ends[part], &arguments) ||
                             at_word(scan, name.ends[part], "{");
        const bool is_member = name.text[0] == '.' && !is_call && !scan->reader->has_evidence;
        const bool is_label = at_word(scan, name.ends[part], ": =") && !at_word(scan, at - 1, "?");
        if (scan->is_covered[at] || match.row->constant || is_member || is_label ||
            !(match.is_qualified || match.row->is_distinct || (is_call && scan->reader->has_evidence)))
            return is_call;
        if (match.row->preset)
            add_preset(scan, at, (Slice){at, name.ends[part]}, match.row->preset);
        else
            add(scan, (Property){ROLE_NAME, .at = at, .value = chain_from(scan, at, name.ends[part])});
        return true;
    }
    return false;
}

// .setDuration(300), .ease(d3.easeCubic), set_trans(kind).
static void scan_setter(Scan *scan, size_t at, size_t end, Slice arguments) {
    const Lexeme *word = lexeme_at(scan, end - 1);
    const size_t prefix = text_starts_with(word->text, "set")    ? 3
                          : text_starts_with(word->text, "with") ? 4
                                                                 : 0;
    const Spelling spelling = spelling_of(scan->reader, (Slice){end - 1, end});
    Property property = {.label = word->text, .label_length = word->length, .at = at, .value = arguments};
    if (prefix > 0)
        property.role = key_role(scan->reader->library, word->text + prefix, word->length - prefix);
    else if ((end > at + 1 || (at_word(scan, at - 1, ":") && at_word(scan, at - 2, ")"))) &&
             word->text[0] >= 'a')
        property.role = key_role(scan->reader->library, spelling.text, strlen(spelling.text));
    if (property.role == ROLE_EASING || property.role == ROLE_DURATION)
        property.value.end = find_outside(scan->reader, arguments, ",");
    if (property.role && property.role != ROLE_SHORTHAND && property.role != ROLE_CONFIG &&
        property.role != ROLE_TYPE)
        add(scan, property);
    if (property.role && property.value.end + 1 < arguments.end)
        add(scan, (Property){ROLE_EXTRA, .at = at, .value = {property.value.end + 1, arguments.end}});
}

// One of Penner's names as an argument of a call, in a library that the table does not have.
static bool is_penner_argument(const Scan *scan, Slice name) {
    const size_t quotes = at_word(scan, name.first - 1, "\" '"),
                 opener = lexeme_at(scan, name.first - quotes)->parent - 1;
    if (scan->reader->library != LIBRARY_CSS || !at_word(scan, name.first - quotes - 1, "( ,") ||
        !at_word(scan, name.end + quotes, ", )") || !at_word(scan, opener, "(") ||
        lexeme_at(scan, opener - 1)->kind != LEXEME_WORD)
        return false;
    for (size_t first = name.first; first < name.end; first += 2) {
        Penner penner;
        if (penner_parse(spelling_of(scan->reader, (Slice){first, name.end}).text, &penner) &&
            penner.family && penner.direction)
            return true;
    }
    return false;
}

static void scan_name(Scan *scan, size_t at) {
    const DottedName name = dotted_name_at(scan->reader, scan->all, at);
    if (name.count == 0)
        return;
    const size_t end = name.ends[name.count - 1];
    Slice arguments;
    const CallRow *call = scan->is_covered[at] ? NULL : call_row_at(scan, at, &name, &arguments);
    if (call) {
        if (call->curve || call->is_spring)
            add(scan, (Property){ROLE_CALL, .at = at, .value = arguments, .call = call});
        scan_arguments(scan, at, call, arguments);
    } else if (scan_curve_name(scan, at, name) || scan->is_covered[at]) {
        return;
    } else if (!call_at(scan->reader, scan->all, end, &arguments)) {
        if (is_penner_argument(scan, (Slice){at, end}))
            add(scan, (Property){ROLE_NAME, .at = at - at_word(scan, at - 1, "\" '"), .value = {at, end}});
    } else if (is_curve_function(scan->reader, (Slice){at, end}, arguments)) {
        add(scan, (Property){ROLE_NAME, .at = at, .value = chain_from(scan, at, end)});
    } else {
        scan_setter(scan, at, end, arguments);
    }
}

static void scan_class(Scan *scan, size_t at) {
    size_t end = hyphenated_end(scan->reader, scan->all, at);
    const Span name = source_of(scan->reader, (Slice){at, end});
    if (at_word(scan, end, ": =") && key_role(LIBRARY_CSS, scan->reader->text + name.offset, name.length)) {
        for (const Slice value = value_from(scan, end + 1, true); end < value.end; end++)
            scan->is_covered[end] = true;
        return;
    }
    if (at_word(scan, end - 1, "-") && at_word(scan, end, "[ ("))
        end = step_over(scan->reader, end);
    const bool has_value = end > at + 2;
    const Property property = {.label = lexeme_at(scan, at)->text,
                               .label_length = lexeme_at(scan, at)->length,
                               .at = at,
                               .value = {at + 2, end}};
    bool has_call = false;
    for (size_t i = 0; i < scan->found->count; i++)
        has_call |= scan->found->items[i].role == ROLE_CALL;
    if (!has_call && (at_word(scan, at, "transition") || (at_word(scan, at, "duration") && has_value)))
        add(scan, (Property){ROLE_CALL, .at = at, .value = {at, end},
                             .call = call_row_find(LIBRARY_TAILWIND, "transition")});
    if (has_value && at_word(scan, at, "duration delay"))
        add(scan, (Property){at_word(scan, at, "delay") ? ROLE_EXTRA : ROLE_DURATION, property.label,
                             property.label_length, at, property.value});
    else if (has_value && (at_word(scan, at, "ease") ||
                           (at_word(scan, at, "animate") && at_word(scan, at + 2, "spin ping pulse bounce"))))
        add(scan, (Property){ROLE_EASING, .at = at, .value = {at, end}});
}

bool properties_scan(Reader *reader, Slice all, Properties *found) {

    Scan scan = {reader, all, found, ARENA_NEW(&reader->arena, bool, reader->lexemes.count)};
    for (size_t at = all.first, scanned = 0; at < all.end && !reader->failed; at++) {
        // A curve's own numbers do not count, since it may have thousands.
        if (scan.is_covered[at] && lexeme_at(&scan, at)->kind != LEXEME_WORD)
            continue;
        reader->is_cut_short = ++scanned > MAX_SCANNED;
        if (reader->is_cut_short)
            break;
        if (reader->library == LIBRARY_TAILWIND) {
            if (reader->has_evidence && starts_name(&scan, at) && !scan.is_covered[at])
                scan_class(&scan, at);
            continue;
        }
        if (!scan.is_covered[at]) {
            scan_label(&scan, at);
            scan_shorthand(&scan, at);
        }
        if (pair_role(&scan, at))
            add(&scan, (Property){pair_role(&scan, at), .at = at, .value = {at, at + 1}});
        // ...base, among an object's keys.
        const bool is_spread =
            at_word(&scan, at, ".") && at_word(&scan, at + 1, ".") && at_word(&scan, at + 2, ".");
        const size_t count = found->count, name = at + (is_spread ? 3 : 0);
        if (is_spread || starts_name(&scan, at))
            scan_name(&scan, name);
        if (is_spread && count == found->count && !scan.is_covered[at])
            add(&scan, (Property){ROLE_EXTRA, .at = at, .value = {at, value_from(&scan, name, false).end}});
        at = name;
    }
    return scan.has_own_name;
}
