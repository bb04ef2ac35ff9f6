// Applies a row of the libraries' table: matches arguments to its parameters, and fills in its curve.
#include "base/number.h"
#include "curve/names.h"
#include "paste/motion.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHAINED_PARAMETERS "amplitude period overshoot exponent config"
// Settings of the motion that are parameters of its named curve.
#define OUTSIDE_PARAMETERS "overshoot|period|tension|extraTension|factor|cycles|*Velocity"

enum { MAX_VARIABLES = 20, MAX_ROW_ARGUMENTS = 32, MAX_ITERATIONS = 2000, DIGITS = 10, LOOKUP_WORK = 100 };

typedef struct {
    const char *label; // in the row's text
    char kind;         // @, % or ~ as in CurveRow.takes; otherwise a number
    const char *value; // in the language; NULL until it is known
    Property *argument;
} RowVariable;

// One use of a row.
typedef struct {
    Reader *reader;
    RowMatch match;
    Property *arguments[MAX_ROW_ARGUMENTS];
    size_t argument_count, own_count; // those after the call's own are the motion's, and fit only by label
    const Fragment *self;
    Slice context; // the expression that starts with its name; empty for an object or a method
    Span source;
    RowVariable variables[MAX_VARIABLES];
    size_t variable_count;
} RowUse;

static const RowVariable *variable_named(const RowUse *use, const char *name) {
    const size_t length = lexeme_word_length(name);
    for (size_t i = 0; i < use->variable_count; i++)
        if (lexeme_word_length(use->variables[i].label) == length &&
            memcmp(use->variables[i].label, name, length) == 0)
            return &use->variables[i];
    return NULL;
}

static bool mentions(const char *text, const char *label) {
    const size_t length = lexeme_word_length(label);
    for (const char *at = text ? strchr(text, '$') : NULL; at; at = strchr(at + 1, '$'))
        if (lexeme_word_length(at + 1) == length && memcmp(at + 1, label, length) == 0)
            return true;
    return false;
}

static bool row_uses(const CurveRow *row, const char *label) {
    return mentions(row->curve, label) || mentions(row->where, label) || mentions(row->when, label) ||
           mentions(row->seconds, label) || mentions(row->velocity, label) || mentions(row->note, label);
}

// A text that uses t is applied to its own result until that settles.
static double solve(const char *text) {
    Curve *curve = curve_compile(text, NULL, NULL);
    double value = curve ? 10 : NAN, before = NAN;
    for (int i = 0; curve && i < MAX_ITERATIONS && value != before && !isnan(value); i++) {
        before = value;
        value = curve_value(curve, value);
    }
    curve_free(curve);
    return value;
}

// The motion's duration so far, for $seconds.
static double seconds_so_far(const RowUse *use) {
    double seconds = use->reader->pasted->duration;
    Curve *self = seconds == 0 && use->self ? curve_compile(text_of(&use->self->text), NULL, NULL) : NULL;
    seconds = self ? self->natural_duration : seconds;
    curve_free(self);
    return seconds > 0 ? seconds : 1;
}

static void append_variable(const RowUse *use, const char *name, bool is_arithmetic, Text *text) {
    const RowVariable *variable = variable_named(use, name);
    const char *value = variable ? variable->value
                        : text_starts_with(name, "self")
                            ? unbracketed(use->reader, text_of(&use->self->text))
                            : arena_format(&use->reader->arena, "%s", number_exact(seconds_so_far(use)).text);
    const bool needs_brackets = is_arithmetic && !is_operand(value);
    text_append_format(text, needs_brackets ? "(%s)" : "%s", value);
}

// Fills in a text of the row, up to its end or a semicolon.
static const char *fill(const RowUse *use, const char *pattern, bool is_prose) {
    Text text = {0};
    size_t open = 0;
    for (const char *at = pattern; *at && (is_prose || *at != ';'); at++) {
        if (*at == '$') {
            const char *after = at + 1 + lexeme_word_length(at + 1);
            const bool stands_alone =
                (at == pattern || strchr("(=", at[-1]) || (at > pattern + 1 && at[-2] == ',')) &&
                strchr(",)", *after);
            append_variable(use, at + 1, !is_prose && !stands_alone, &text);
            at = after - 1;
        } else if (*at == '{') {
            open = text.length;
        } else if (*at == '}') {
            const double value = solve(text_of(&text) + open);
            text_truncate(&text, open);
            text_append(&text, number_significant(value, DIGITS).text);
        } else if (*at == '&' && at[1] != '&' && (at == pattern || at[-1] != '&')) {
            text_append(&text, penner_direction_word(use->match.penner.direction));
        } else if (*at == '#') {
            text_append(&text, use->match.penner.family);
        } else {
            text_append_bytes(&text, at, 1);
        }
    }
    const char *filled = arena_copy_text(&use->reader->arena, text_of(&text), text.length);
    reader_spend(use->reader, LOOKUP_WORK + text.length);
    text_free(&text);
    return filled;
}

static Property *argument_for(const RowUse *use, const char *label, size_t *next_unlabelled) {
    for (size_t i = 0; i < use->argument_count; i++)
        if (property_is(use->arguments[i], label))
            return use->arguments[i];
    while (*next_unlabelled < use->own_count)
        if (use->arguments[(*next_unlabelled)++]->label_length == 0)
            return use->arguments[*next_unlabelled - 1];
    return NULL;
}

// Returns false if the arguments lack something that the row needs.
static bool match_arguments(RowUse *use) {
    const CurveRow *row = use->match.row;
    size_t next_unlabelled = 0;
    bool has_needed = !row->needs;
    use->variable_count = 0;
    for (const char *at = row->takes ? row->takes : ""; *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " "), name_length = strcspn(at, " =");
        RowVariable variable = {at + (strchr("@%~", *at) != NULL), *at};
        variable.argument = argument_for(use, variable.label, &next_unlabelled);
        if (name_length < length)
            variable.value =
                arena_copy_text(&use->reader->arena, at + name_length + 1, length - name_length - 1);
        else if (!variable.argument)
            return false;
        const Lexeme label = {.text = variable.label, .length = lexeme_word_length(variable.label)};
        has_needed |= variable.argument && variable.argument->label_length > 0 && row->needs &&
                      lexeme_is(&label, row->needs);
        use->variables[use->variable_count++] = variable;
        at += length;
    }
    return has_needed;
}

static void read_number(RowUse *use, RowVariable *variable) {
    Reader *reader = use->reader;
    const Property *argument = variable->argument;
    double number;
    if (argument->literal)
        variable->value = argument->literal;
    else if ((variable->kind == '%' ? seconds_of : number_of)(reader, argument->value, &number))
        variable->value = arena_format(&reader->arena, "%s", number_significant(number, 15).text);
    else
        reader_fail(reader,
                    argument->label_length && argument->call == NULL
                        ? (Span){(size_t)(argument->label - reader->text), argument->label_length}
                        : source_of(reader, argument->value),
                    "%.*s must be given as a plain number: this text does not say what %s is",
                    (int)lexeme_word_length(variable->label), variable->label,
                    value_quote(reader, argument->value));
}

// Works out the numbers, and returns whether the row's condition holds.
static bool bind_numbers(RowUse *use) {
    const CurveRow *row = use->match.row;
    for (RowVariable *variable = use->variables; variable < use->variables + use->variable_count; variable++)
        if (variable->argument && !strchr("@~", variable->kind) && row_uses(row, variable->label))
            read_number(use, variable);
    for (const char *at = row->where; at && *at && !use->reader->failed; at += strspn(at, "; ")) {
        const double value = solve(fill(use, strchr(at, '=') + 1, false));
        use->variables[use->variable_count++] = (RowVariable){
            at, .value = arena_format(&use->reader->arena, "%s", number_significant(value, DIGITS).text)};
        at += strcspn(at, ";");
    }
    const double holds = row->when && !use->reader->failed ? solve(fill(use, row->when, false)) : 1;
    return holds != 0 && !isnan(holds);
}

// Reads the arguments that are not numbers, and marks those that were used.
static void bind_others(RowUse *use, RowVariable *variable) {
    Reader *reader = use->reader;
    Property *argument = variable->argument;
    const bool is_duration = variable->kind == '%' && !row_uses(use->match.row, variable->label);
    if (is_duration && !argument && !reader->has_duration && use->match.is_own)
        number_parse(variable->value, &reader->pasted->duration);
    if (!argument)
        return;
    argument->is_used = is_duration || *variable->label == '_' || row_uses(use->match.row, variable->label);
    if (is_duration)
        take_duration(reader, argument->value);
    if (variable->kind == '@') {
        Fragment *curve = fragment_new(reader);
        read_easing(reader, argument->value, curve);
        variable->value = unbracketed(reader, text_of(&curve->text));
    }
    const Fragment *expression = variable->kind == '~' ? try_expression(reader, argument->value) : NULL;
    if (expression)
        variable->value = text_of(&expression->text);
    else if (variable->kind == '~' &&
             !is_at(reader, argument->value, argument->value.end - 1, "it")) // Kotlin's input
        reader_note(reader, "%s was taken as %s", value_quote(reader, argument->value), variable->value);
    double velocity;
    if (argument->is_used && !library_row(reader->library)->has_relative_velocity &&
        text_starts_with(variable->label, "velocity") && number_parse(variable->value, &velocity) &&
        velocity != 0)
        reader_note(reader, "the velocity was taken for a move of 1; over a longer move it counts for less");
}

static void remove_text(Text *text, const char *before, const char *removed, const char *next) {
    const char *at = text_of(text);
    for (const size_t skip = strlen(before), length = strlen(removed); (at = strstr(at, removed)); at++) {
        const size_t offset = (size_t)(at - text->bytes);
        if (offset >= skip && strncmp(at - skip, before, skip) == 0 && strchr(next, at[length])) {
            text_replace_span(text, (Span){offset, length}, "");
            return;
        }
    }
}

// Drops arguments at their defaults, and writes mirror(easeInCubic) as easeOutCubic.
static void shorten(Reader *reader, Text *text) {
    remove_text(text, "", ", velocity=0", ",)");
    remove_text(text, "", ", mass=1", ",)");
    remove_text(text, "Back", "(1.70158)", ",)");
    remove_text(text, "nElastic", "(1, 0.3)", ",)");
    remove_text(text, "easeOutElastic", "(1, 0.3)", ",)");
    const bool is_mirrored = text_starts_with(text_of(text), "mirror(easeIn");
    if (!is_mirrored && !text_starts_with(text_of(text), "in_out(easeIn"))
        return;
    const char *family = arena_copy_text(&reader->arena, text->bytes + 13, text->length - 14);
    // Penner's InOut changes the parameters of Back and Elastic.
    const bool is_plain = !text_starts_with(family, "Back") && !text_starts_with(family, "Elastic");
    if (is_operand(family) && !text_starts_with(family, "Out") && (is_mirrored || is_plain))
        text_set(text, arena_format(&reader->arena, "ease%s%s", is_mirrored ? "Out" : "InOut", family));
}

static const char *fill_direction(RowUse *use, PennerDirection direction) {
    const PennerDirection named = use->match.penner.direction;
    const char *curve = use->match.row->curve;
    const bool is_derived = !strstr(curve, "ease&");
    use->match.penner.direction = direction;
    const char *filled = fill(use, curve, false);
    use->match.penner.direction = named;
    if (is_derived && (direction == PENNER_OUT || direction == PENNER_IN_OUT))
        return arena_format(&use->reader->arena, "%s(%s)", direction == PENNER_OUT ? "mirror" : "in_out",
                            filled);
    return filled;
}

static void write_row_curve(RowUse *use, Fragment *out) {
    const CurveRow *row = use->match.row;
    Text text = {0};
    if (use->match.penner.direction == PENNER_OUT_IN)
        text_append_format(&text, "then(%s, %s)", fill_direction(use, PENNER_OUT),
                           fill_direction(use, PENNER_IN));
    else
        text_set(&text, fill_direction(use, use->match.penner.direction));
    if (row->velocity && text_starts_with(text_of(&text), "spring("))
        text_replace_span(&text, (Span){text.length - 1, 0}, fill(use, row->velocity, false));
    shorten(use->reader, &text);
    write_text(use->reader, out, text_of(&text), use->source);
    text_free(&text);
}

static void apply_row(RowUse *use, Slice name, Fragment *out) {
    Reader *reader = use->reader;
    const CurveRow *row = use->match.row;
    reader->used_own_row |= use->match.is_own;
    reader->borrowed_row |= !use->match.is_own;
    if (row->refusal)
        reader_fail(reader, use->source, "%s", row->refusal);
    for (size_t i = 0; i < use->variable_count && !reader->failed; i++)
        bind_others(use, &use->variables[i]);
    if (reader->failed)
        return;
    write_row_curve(use, out);
    if (row->seconds)
        reader->pasted->duration = fmax(0, fmin(solve(fill(use, row->seconds, false)), 1e9));
    else if (mentions(row->where, "seconds") && reader->pasted->duration == 0 &&
             variable_named(use, "period")->argument)
        reader_note(reader, "the period is in seconds, and the tween was taken to last 1");
    if (row->note)
        reader_note(reader, "%s", fill(use, row->note, true));
    if (row->same_as && !(reader->has_evidence && use->match.is_own && reader->motion))
        reader_note(reader, "GSAP's %s is %s", value_quote(reader, name), fill(use, row->same_as, true));
    if (row->other_curve && pasted_offer(reader->pasted, row->other_label, row->other_curve, 0))
        reader_note(reader, "in %s it is %s", row->other_label, row->other_curve);
}

// A word such as `back` or `smooth` is too common to be a library's unless something points to that library.
static bool may_be_meant(const Reader *reader, Slice slice, Slice name, const RowMatch *match) {
    const Slice all = {0, reader->lexemes.count - 1};
    const Lexeme *next = peek(reader, slice, name.end);
    if ((next->kind == LEXEME_WORD && !next->starts_line && !lexeme_is(next, "if else and or")) ||
        (lexeme_is(next, "-") && !next->follows_space && !match->is_qualified))
        return false;
    if (match->row->needs_evidence)
        return reader->has_evidence && match->is_own;
    if (match->is_qualified || match->row->is_distinct || reader->has_evidence || reader->used_own_row)
        return true;
    const Span typed = source_of(reader, name);
    if (name_is_known(reader->text + typed.offset, typed.length))
        return reader->motion != NULL;
    return (name.first == 0 || is_at(reader, all, name.first - 1, "\" ' ` : =") ||
            (reader->motion && name.first == slice.first)) &&
           (next->kind == LEXEME_END || lexeme_is(next, "( . ; ,"));
}

// Tries the rows of one name in turn. Returns false if none fits the arguments.
static bool apply_rows(RowUse *use, const char *name, Slice typed, Fragment *out) {
    const bool any_library = typed.first < typed.end;
    for (use->match = (RowMatch){0}; curve_row_next(use->reader->library, name, any_library, &use->match);) {
        const CurveRow *row = use->match.row;
        if (row->is_method != (use->self != NULL) || row->preset || (row->is_pair && any_library) ||
            !match_arguments(use))
            continue;
        if (use->context.end > 0 && !may_be_meant(use->reader, use->context, typed, &use->match))
            continue;
        if (row->constant || (row->is_method && !row->curve)) {
            use->reader->used_own_row |= use->match.is_own;
            write_text(use->reader, out, row->constant ? row->constant : text_of(&use->self->text),
                       use->source);
            return true;
        }
        if (bind_numbers(use) || use->reader->failed) {
            apply_row(use, typed, out);
            return true;
        }
    }
    return false;
}

static void add_argument(RowUse *use, Property argument) {
    if (use->argument_count < MAX_ROW_ARGUMENTS)
        use->arguments[use->argument_count++] =
            arena_copy(&use->reader->arena, &argument, 1, sizeof argument);
    else
        reader_fail(use->reader, use->source, "this call is over the limit of %d arguments",
                    MAX_ROW_ARGUMENTS);
    use->own_count = use->argument_count;
}

// A point counts as two arguments.
static void add_arguments(RowUse *use, Slice arguments, bool in_point) {
    const Reader *reader = use->reader;
    while (arguments.first < arguments.end && !reader->failed) {
        Slice value = {arguments.first, find_outside(reader, arguments, ",")}, label, point;
        arguments.first = value.end + 1;
        const size_t first = value_start(reader, value, value.first, ": =", &label);
        value.first = first ? first : value.first;
        const size_t type = value.first + is_at(reader, value, value.first, "const new");
        const Span name = first && !in_point ? source_of(reader, label) : (Span){0, 0};
        if (!in_point && is_at(reader, value, type, "Offset UnitPoint CGPoint") &&
            is_group(reader, (Slice){type + 1, value.end}, "(", &point))
            add_arguments(use, point, true);
        else
            add_argument(
                use,
                (Property){.label = reader->text + name.offset, .label_length = name.length, .value = value});
    }
}

// Takes the arguments after a name, and D3's .period(0.4) and the like. Returns the index after them.
static size_t gather_arguments(RowUse *use, Slice slice, size_t at) {
    const Reader *reader = use->reader;
    Slice arguments;
    if (call_at(reader, slice, at, &arguments) && arguments.end < slice.end) {
        add_arguments(use, arguments, false);
        at = arguments.end + 1;
    }
    for (; is_at(reader, slice, at, ".") && is_at(reader, slice, at + 1, CHAINED_PARAMETERS) &&
           group_at(reader, slice, at + 2, "(", &arguments);
         at = arguments.end + 1) {
        const Lexeme *label = peek(reader, slice, at + 1);
        if (lexeme_is(label, "config"))
            add_arguments(use, arguments, false);
        else
            add_argument(use,
                         (Property){.label = label->text, .label_length = label->length, .value = arguments});
    }
    return at;
}

static void add_motion_properties(RowUse *use, bool only_extras) {
    const Reader *reader = use->reader;
    // A call that takes nothing but settings, as anime.js's spring({...}) does, has no use for those around
    // it.
    const Property *start = find_role(reader, ROLE_CALL);
    const bool is_closed = start && start->call->is_spring && start->call->config_at == 1;
    for (size_t i = 0; i < reader->motion_count && use->argument_count < MAX_ROW_ARGUMENTS; i++) {
        Property *property = &reader->motion[i];
        if (only_extras ? property->role == ROLE_EXTRA && property_is(property, OUTSIDE_PARAMETERS)
                        : property->role != ROLE_TARGET && (!is_closed || holds(start->value, property->at)))
            use->arguments[use->argument_count++] = property;
    }
}

// In Easing.quad(t) the first argument is the curve's input. Removes it, and returns it.
static const Fragment *take_input(RowUse *use, const CurveRow *row) {
    if (use->own_count == 0 || use->arguments[0]->label_length > 0 ||
        is_at(use->reader, use->arguments[0]->value, use->arguments[0]->value.first, ".") ||
        (row->takes && strpbrk(row->takes, "@~") == row->takes))
        return NULL;
    const Fragment *input = try_expression(use->reader, use->arguments[0]->value);
    if (!input || number_of_text(text_of(&input->text), &(double){0}))
        return NULL;
    use->own_count = --use->argument_count;
    memmove(use->arguments, use->arguments + 1, use->argument_count * sizeof(Property *));
    return input;
}

static void note_unused_arguments(const RowUse *use) {
    for (size_t i = 0; i < use->own_count; i++)
        if (!use->arguments[i]->is_used)
            note_unused(use->reader, use->arguments[i]);
}

static size_t read_name(Reader *reader, Slice slice, Slice name, const char *text, Fragment *out) {
    RowMatch first = {0};
    do {
        if (!curve_row_next(reader->library, text, true, &first))
            return 0;
    } while (first.row->is_method || first.row->is_pair || first.row->preset ||
             !may_be_meant(reader, slice, name, &first));
    RowUse *use = ARENA_NEW(&reader->arena, RowUse, 1);
    *use = (RowUse){reader, .context = slice};
    size_t end = gather_arguments(use, slice, name.end);
    use->source = source_of(reader, (Slice){name.first, end});
    const Fragment *input = take_input(use, first.row);
    add_motion_properties(use, true);
    Fragment *curve = fragment_new(reader);
    if (!apply_rows(use, text, name, curve))
        return 0;
    const Span typed = source_of(reader, name);
    reader->used_foreign_name |=
        use->match.is_own && !name_is_known(reader->text + typed.offset, typed.length);
    note_unused_arguments(use);
    Slice applied;
    if (!input && end > name.end && group_at(reader, slice, end, "(", &applied)) {
        input = expression_of(reader, applied);
        end = applied.end + 1;
    }
    write_pattern(reader, out, input ? "(#2 | #1)" : "$1", (const Fragment *[]){curve, input}, use->source);
    return end;
}

bool is_curve_method(const Reader *reader, size_t at) {
    const Slice word = {at, at + 1};
    const DottedName name = dotted_name_at(reader, word, at);
    for (RowMatch match = {0}; curve_row_next(reader->library, name.text, true, &match);)
        if (match.row->is_method)
            return true;
    return is_at(reader, word, at, CHAINED_PARAMETERS);
}

size_t read_library_name(Reader *reader, Slice slice, Fragment *out) {
    DottedName name = dotted_name_at(reader, slice, slice.first);
    for (size_t part = name.count; part-- > 0 && reader_spend(reader, LOOKUP_WORK);) {
        name.text[name.lengths[part]] = '\0';
        const size_t end = read_name(reader, slice, (Slice){slice.first, name.ends[part]}, name.text, out);
        if (end || part == 0 || !is_curve_method(reader, name.ends[part] - 1))
            return end;
    }
    return 0;
}

size_t read_library_method(Reader *reader, Slice slice, size_t dot, const Fragment *receiver, Fragment *out) {
    const Slice name = {dot + 1, dot + 2};
    RowUse *use = ARENA_NEW(&reader->arena, RowUse, 1);
    *use = (RowUse){reader, .self = receiver, .source = source_of(reader, name)};
    const size_t end = gather_arguments(use, slice, name.end);
    Fragment *curve = fragment_new(reader);
    if (!apply_rows(use, dotted_name_at(reader, name, name.first).text, name, curve))
        return 0;
    double number = 1;
    if (use->match.row->curve)
        note_unused_arguments(use);
    else if (use->own_count != 1 || !number_of(reader, use->arguments[0]->value, &number) || number != 0)
        note_unused(reader, &(Property){.label = "", .value = {dot + 1, end}});
    write_operand(reader, out, curve);
    return end;
}

bool read_by_properties(Reader *reader, const char *name, Span source, Fragment *out) {
    RowUse *use = ARENA_NEW(&reader->arena, RowUse, 1);
    *use = (RowUse){reader, .source = source};
    add_motion_properties(use, false);
    return apply_rows(use, name, (Slice){0, 0}, out);
}
