// A formula from code or a page. Names, calls and operators that the language lacks are rewritten.
#include "curve/names.h"
#include "paste/motion.h"

#include <string.h>

enum { MAX_NAME_LEXEMES = 12 };
// After this many unknown words it is prose, and not worth looking up any more.
enum { MAX_UNKNOWN_WORDS = 100, LOOKUP_WORK = 100 };

size_t count_arguments(const Reader *reader, Slice arguments) {
    size_t count = 0;
    for (; arguments.first < arguments.end; count++)
        arguments.first = find_outside(reader, arguments, ",") + 1;
    return count;
}

void read_arguments(Reader *reader, Slice arguments, const Fragment *values[MAX_ARGUMENTS]) {
    for (size_t i = 0; arguments.first < arguments.end && i < MAX_ARGUMENTS; i++) {
        const size_t comma = find_outside(reader, arguments, ",");
        values[i] = expression_of(reader, (Slice){arguments.first, comma});
        arguments.first = comma + 1;
    }
}

static void write_verbatim(Reader *reader, Slice slice, Fragment *out) {
    for (const Lexeme *at = &reader->lexemes.items[slice.first]; slice.first++ < slice.end; at++) {
        if (at->follows_space)
            write_space(reader, out);
        write_lexeme(reader, out, at);
    }
}

// Writes the brackets and what is in them. Labels stay as they are, and a trailing comma is dropped.
static void write_arguments(Reader *reader, Slice arguments, Fragment *out) {
    const Lexeme *lexemes = reader->lexemes.items;
    write_text(reader, out, "(", lexemes[arguments.first - 1].span);
    for (size_t at = arguments.first; at < arguments.end && !reader->failed;) {
        const size_t comma = find_outside(reader, (Slice){at, arguments.end}, ",");
        const bool has_label = lexemes[at].kind == LEXEME_WORD && is_at(reader, arguments, at + 1, ": =") &&
                               !lexeme_is(&lexemes[at], "gsap renpy");
        write_verbatim(reader, (Slice){at, at + (has_label ? 2 : 0)}, out);
        read_expression(reader, (Slice){at + (has_label ? 2 : 0), comma}, out);
        if (comma + 1 < arguments.end)
            write_lexeme(reader, out, &lexemes[comma]);
        at = comma + 1;
    }
    write_text(reader, out, ")", lexemes[arguments.end].span);
}

size_t write_curve(Reader *reader, const Reference *reference, const char *curve, Fragment *out) {
    const Span source = source_of(reader, reference->whole);
    const bool has_arguments = reference->is_call && reference->arguments.first < reference->arguments.end;
    const Fragment *body = fragment_of(reader, curve, source);
    if (name_is_known(curve, strlen(curve))) {
        write_fragment(reader, out, body);
        if (has_arguments)
            write_arguments(reader, reference->arguments, out);
    } else if (has_arguments) {
        const Fragment *input = expression_of(reader, reference->arguments);
        double number;
        if (take_number(reader, reference->arguments, &(size_t){reference->arguments.first}, &number) &&
            reference->arguments.end - reference->arguments.first <= 2)
            reader_fail(reader, source_of(reader, reference->arguments),
                        "this curve takes no parameter here, only an input that depends on t");
        write_pattern(reader, out, "(#1 | #2)", (const Fragment *[]){input, body}, source);
    } else {
        write_operand(reader, out, body);
    }
    return reference->end;
}

static Reference reference_to(const Reader *reader, Slice slice, size_t name, size_t end) {
    Reference reference = {{slice.first, end}, {slice.first, name}, {name, end}, .end = end};
    reference.is_call = group_at(reader, slice, end, "(", &reference.arguments);
    if (reference.is_call)
        reference.end = reference.arguments.end + 1;
    return reference;
}

static bool is_name_part(const Lexeme *lexeme) {
    return lexeme->kind == LEXEME_WORD ? lexeme->length > 1
                                       : lexeme->kind == LEXEME_NUMBER && lexeme->length == 1;
}

// The ends of the names that could start the slice, shortest first: words joined by dots, hyphens or
// spaces.
static size_t name_ends(const Reader *reader, Slice slice, size_t ends[MAX_NAME_LEXEMES]) {
    size_t at = slice.first + (is_at(reader, slice, slice.first, ".") ? 2 : 1), count = 0;
    if (is_at(reader, slice, slice.first, "gsap renpy") && is_at(reader, slice, at, ":") &&
        peek(reader, slice, at + 1)->kind == LEXEME_WORD)
        at += 2;
    while (count < MAX_NAME_LEXEMES) {
        const Lexeme *next = peek(reader, slice, at), *after = peek(reader, slice, at + 1);
        if (lexeme_is(next, ".") && after->kind == LEXEME_WORD) {
            at += 2;
            count = 0;
            continue;
        }
        ends[count++] = at;
        const Span so_far = source_of(reader, (Slice){slice.first, at});
        // The language refuses ease-in-1, so smoothstop-3 is not a name either.
        const bool subtracts =
            after->kind == LEXEME_NUMBER && definition_find(reader->text + so_far.offset, so_far.length);
        if (!is_name_part(peek(reader, slice, at - 1)))
            break;
        if (lexeme_is(next, "-") && !next->follows_space && !after->follows_space && is_name_part(after) &&
            !subtracts)
            at += 2;
        else if (is_name_part(next) && !next->starts_line && !is_at(reader, slice, at + 1, "."))
            at++;
        else
            break;
    }
    return count;
}

static void fail_unknown(Reader *reader, const Reference *reference) {
    const Span place = source_of(reader, reference->whole), last = source_of(reader, reference->name);
    const char *typed = reader->text + place.offset;
    if (name_is_known(reader->text + last.offset, last.length)) {
        reader_fail(reader, place, "'%.*s' may not mean what %.*s means here; if it does, write that alone",
                    quoted_length(place), typed, quoted_length(last), reader->text + last.offset);
        return;
    }
    const char *best = name_nearest(typed, place.length);
    // A short function of a library is more likely missing here than mistyped: asinh is not asin.
    if (!best && !(reference->is_call && last.length < 6))
        best = name_nearest(reader->text + last.offset, last.length);
    reader_fail(reader, place, "unknown name '%.*s'%s%s%s", quoted_length(place), typed,
                best ? "; did you mean " : "", best ? best : "", best ? "?" : "");
}

// Copies a word that no reader recognised.
static size_t write_word(Reader *reader, const Reference *reference, Fragment *out) {
    const Lexeme *word = &reader->lexemes.items[reference->name.first];
    write_lexeme(reader, out, word);
    if (!reference->is_call || variable_find(word->text, word->length))
        return reference->name.end;
    if (text_is_word(word->text, word->length, "keys")) // its words, such as step, are not names
        write_verbatim(reader, (Slice){reference->name.end, reference->end}, out);
    else
        write_arguments(reader, reference->arguments, out);
    return reference->end;
}

// A name in the libraries' table. The prefix gsap: makes it GSAP's.
static size_t read_known_name(Reader *reader, Slice slice, Fragment *out) {
    if (is_at(reader, slice, slice.first, "Math Mathf MathF math np"))
        return 0;
    if (!is_at(reader, slice, slice.first, "gsap") || !is_at(reader, slice, slice.first + 1, ":"))
        return read_library_name(reader, slice, out);
    const Reader outer = *reader;
    reader->library = LIBRARY_GSAP;
    reader->has_evidence = true;
    const Slice name = {slice.first + 2, slice.end};
    const size_t end = read_library_name(reader, name, out);
    reader->library = outer.library;
    reader->has_evidence = outer.has_evidence;
    reader->used_own_row = outer.used_own_row;
    if (end)
        return end;
    if (is_at(reader, name, name.first, "linear")) {
        write_lexeme(reader, out, peek(reader, name, name.first));
        return name.first + 1;
    }
    const DottedName typed = dotted_name_at(reader, name, name.first);
    reader_fail(
        reader,
        source_of(reader, (Slice){name.first, typed.count ? typed.ends[typed.count - 1] : name.first}),
        "unknown GSAP ease '%s'; its names are like power2.out and back.inOut(1.7)", typed.text);
    return slice.end;
}

static size_t read_reference(Reader *reader, Slice slice, Fragment *out) {
    static ReferenceReader *const readers[] = {read_warper, read_bezier_call, read_function,
                                               read_easing_name};
    size_t ends[MAX_NAME_LEXEMES];
    const size_t count = name_ends(reader, slice, ends);
    size_t name = slice.first;
    for (size_t i = slice.first; i < ends[0]; i++)
        name = is_at(reader, slice, i, ". :") ? i + 1 : name;
    Reference reference = reference_to(reader, slice, name, ends[0]);
    const Lexeme *word = peek(reader, slice, name);
    if (name == slice.first && (word->length == 1 || reader->unknown_words > MAX_UNKNOWN_WORDS))
        return write_word(reader, &reference, out);
    const size_t known = read_known_name(reader, slice, out);
    if (known)
        return known;
    for (size_t longest = count; longest-- > 0 && reader_spend(reader, LOOKUP_WORK);) {
        reference = reference_to(reader, slice, name, ends[longest]);
        for (size_t i = 0; i < COUNT_OF(readers); i++) {
            const size_t end = readers[i](reader, &reference, out);
            if (end)
                return end;
        }
    }
    reader->unknown_words += !name_is_known(word->text, word->length);
    if (name == slice.first)
        return write_word(reader, &reference, out);
    fail_unknown(reader, &reference);
    return slice.end;
}

static bool is_value(const Lexeme *lexeme) {
    return lexeme->kind == LEXEME_NUMBER || (lexeme->kind == LEXEME_WORD && !lexeme_is(lexeme, "and or")) ||
           lexeme_is(lexeme, ") ] }");
}

static size_t read_local(Reader *reader, Slice slice, size_t at, Local local, Fragment *out) {
    const Lexeme *name = peek(reader, slice, at);
    if (local.is_function) {
        Slice arguments = {at, at};
        group_at(reader, slice, at + 1, "(", &arguments);
        call_local(reader, local, arguments, out);
        return arguments.end + 1;
    }
    if (!local.value) {
        reader_fail(reader, name->span, "'%.*s' has no known value here; write a number in its place",
                    quoted_length(name->span), name->text);
        return slice.end;
    }
    // Side by side, two numbers would run together.
    const bool touches = is_value(peek(reader, slice, at - 1)) || is_value(peek(reader, slice, at + 1));
    write_pattern(reader, out, touches && strcmp(text_of(&local.value->text), "t") != 0 ? "(#1)" : "$1",
                  &local.value, name->span);
    return at + 1;
}

static size_t read_group(Reader *reader, Slice whole, Slice inside, Fragment *out) {
    const Lexeme *opener = &reader->lexemes.items[whole.first];
    if (inside.end == inside.first + 1 && is_at(reader, inside, inside.first, "float double"))
        return whole.end;
    if (lexeme_is(opener, "[ {") &&
        (read_four_numbers(reader, whole, out) || read_conditions(reader, whole, out)))
        return whole.end;
    if (lexeme_is(opener, "\" ' `")) {
        Fragment *value = fragment_new(reader);
        read_value(reader, inside, value);
        write_operand(reader, out, value);
        return whole.end;
    }
    if (peek(reader, inside, inside.first)->kind == LEXEME_WORD &&
        is_at(reader, inside, inside.first + 1, ASSIGNMENT_SIGNS)) {
        const Fragment *value = assign(reader, opener + 1, opener + 2, (Slice){inside.first + 2, inside.end});
        write_operand(reader, out, value);
        return whole.end;
    }
    write_text(reader, out, "(", opener->span);
    read_expression(reader, inside, out);
    write_text(reader, out, ")", reader->lexemes.items[inside.end].span);
    return whole.end;
}

// LaTeX's \frac{a}{b} and \sqrt{a}.
static size_t read_braced_call(Reader *reader, Slice slice, size_t at, Fragment *out) {
    Slice groups[2];
    const bool is_fraction = is_at(reader, slice, at, "frac");
    if (!is_at(reader, slice, at, "frac sqrt") || !group_at(reader, slice, at + 1, "{", &groups[0]) ||
        (is_fraction && !group_at(reader, slice, groups[0].end + 1, "{", &groups[1])))
        return 0;
    const Fragment *first = expression_of(reader, groups[0]),
                   *second = is_fraction ? expression_of(reader, groups[1]) : NULL;
    write_pattern(reader, out, is_fraction ? "($1/$2)" : "sqrt(#1)", (const Fragment *[]){first, second},
                  peek(reader, slice, at)->span);
    return groups[is_fraction].end + 1;
}

static bool is_increment(const Reader *reader, Slice slice, size_t at) {
    const Lexeme *first = peek(reader, slice, at), *second = peek(reader, slice, at + 1);
    return lexeme_is(first, "- +") && second->length == 1 && !second->follows_space &&
           second->text[0] == first->text[0];
}

static void name_input(Reader *reader, const Lexeme *word, const Lexeme *next) {
    if (!reader->input_is_unnamed ||
        !lexeme_is(word, "a k n p u v alpha amount input percent pos progress ratio time value") ||
        lexeme_is(next, ". (") || local_find(reader, word))
        return;
    reader->input_is_unnamed = false;
    reader->input = (Local){word, fragment_of(reader, "t", word->span)};
    reader_note(reader, "%.*s was taken as t", (int)word->length, word->text);
}

static size_t read_word(Reader *reader, Slice slice, size_t at, Fragment *out) {
    const Lexeme *lexeme = peek(reader, slice, at), *next = peek(reader, slice, at + 1);
    if (lexeme_is(lexeme, "new const") && next->kind == LEXEME_WORD)
        return at + 1;
    if (reader->in_test && lexeme_is(lexeme, "and or")) {
        write_text(reader, out, lexeme->length == 3 ? "&&" : "||", lexeme->span);
        return at + 1;
    }
    if (is_increment(reader, slice, at + 1) &&
        (at + 3 == slice.end || is_at(reader, slice, at + 3, "* / +"))) {
        reader_fail(reader, span_join(lexeme->span, next[1].span),
                    "write this step as an assignment of its own");
        return slice.end;
    }
    name_input(reader, lexeme, next);
    const Local *local = local_find(reader, lexeme);
    if (local)
        return read_local(reader, slice, at, *local, out);
    if (variable_find(lexeme->text, lexeme->length) && lexeme_is(next, ".")) {
        write_lexeme(reader, out, lexeme);
        return at + 1;
    }
    const size_t end = read_braced_call(reader, slice, at, out);
    return end ? end : read_reference(reader, (Slice){at, slice.end}, out);
}

static size_t read_primary(Reader *reader, Slice slice, size_t at, Fragment *out) {
    const Lexeme *lexeme = peek(reader, slice, at), *next = peek(reader, slice, at + 1);
    Slice inside;
    if (group_at(reader, slice, at, "( [ { \" ' `", &inside))
        return read_group(reader, (Slice){at, inside.end + 1}, inside, out);
    if (is_increment(reader, slice, at) && !is_value(peek(reader, slice, at - 1)) &&
        is_assignable(reader, peek(reader, slice, at + 2))) {
        write_operand(reader, out, assign(reader, lexeme + 2, lexeme, (Slice){at, at}));
        return at + 3;
    }
    if (lexeme_is(lexeme, ".") && next->kind == LEXEME_WORD && !is_value(peek(reader, slice, at - 1)))
        return read_reference(reader, (Slice){at, slice.end}, out);
    if (lexeme->kind != LEXEME_WORD) {
        write_lexeme(reader, out, lexeme);
        return at + 1;
    }
    return read_word(reader, slice, at, out);
}

// Moves what was written from `start` on into a new fragment.
static Fragment *cut_tail(Reader *reader, Fragment *out, size_t start) {
    Fragment *taken = fragment_new(reader);
    size_t first = out->marks.count;
    while (first > 0 && out->marks.items[first - 1].written.offset >= start)
        first--;
    for (size_t i = first; i < out->marks.count; i++) {
        Mark mark = out->marks.items[i];
        mark.written.offset -= start;
        ARRAY_PUSH(taken->marks, mark);
    }
    out->marks.count = first;
    text_set(&taken->text, text_of(&out->text) + start);
    text_truncate(&out->text, start);
    return taken;
}

// A primary and the methods that are called on it.
static size_t read_chain(Reader *reader, Slice slice, size_t at, Fragment *out) {
    const size_t start = out->text.length;
    at = read_primary(reader, slice, at, out);
    while (!reader->failed && is_value(peek(reader, slice, at - 1)) && is_at(reader, slice, at, ".") &&
           peek(reader, slice, at + 1)->kind == LEXEME_WORD) {
        const Fragment *receiver = cut_tail(reader, out, start);
        const size_t end = read_library_method(reader, slice, at, receiver, out);
        at = end ? end : read_method(reader, slice, at, receiver, out);
    }
    return at;
}

// What binds tighter than * does: signs, a name or group with its calls, and powers of that.
static size_t factor_end(const Reader *reader, Slice slice, size_t at) {
    for (bool more = true; more && at < slice.end; at += more) {
        while (is_at(reader, slice, at, "- + !"))
            at++;
        at = at < slice.end ? step_over(reader, at) : at;
        while (is_at(reader, slice, at, "("))
            at = step_over(reader, at);
        more = is_at(reader, slice, at, ". ^");
    }
    return at < slice.end ? at : slice.end;
}

// C's ! takes a factor; Python's `not` takes a whole comparison.
static size_t read_negation(Reader *reader, Slice slice, size_t at, Fragment *out) {
    const Lexeme *sign = peek(reader, slice, at);
    const size_t end = lexeme_is(sign, "!") ? factor_end(reader, slice, at + 1)
                                            : find_outside(reader, (Slice){at, slice.end}, "and or && ||");
    Fragment *test = fragment_new(reader);
    read_test(reader, (Slice){at + 1, end}, test);
    write_pattern(reader, out, "($1 == 0)", (const Fragment *[]){test}, sign->span);
    return end;
}

// Not the percentages of `linear(0, 25% 0.1, 0.5 50% 75%, 1)`.
static bool is_remainder(const Reader *reader, Slice slice, size_t at) {
    const Lexeme *sign = peek(reader, slice, at), *before = peek(reader, slice, at - 1);
    return lexeme_is(sign, "%") && is_value(before) && !is_at(reader, slice, slice.end - 1, "%") &&
           !(before->kind == LEXEME_NUMBER && !sign->follows_space && sign[1].follows_space);
}

// The dividend is the whole product before the %, which was written from `term` on.
static size_t read_remainder(Reader *reader, Slice slice, size_t at, size_t term, Fragment *out) {
    const size_t end = factor_end(reader, slice, at + 1);
    const Fragment *dividend = cut_tail(reader, out, term);
    const Fragment *divisor = expression_of(reader, (Slice){at + 1, end});
    write_remainder(reader, out, dividend, divisor, peek(reader, slice, at)->span);
    return end;
}

static void read_sequence(Reader *reader, Slice slice, Fragment *out) {
    size_t term = 0;
    bool starts_term = true;
    for (size_t at = slice.first; at < slice.end && !reader->failed;) {
        const Lexeme *lexeme = peek(reader, slice, at);
        if (is_remainder(reader, slice, at)) {
            at = read_remainder(reader, slice, at, term, out);
            continue;
        }
        if (lexeme->follows_space)
            write_space(reader, out);
        term = starts_term ? out->text.length : term;
        const bool follows_value = is_value(peek(reader, slice, at - 1));
        starts_term = follows_value && lexeme_is(lexeme, "+ - < <= > >= == != && || | , and or");
        const bool negates = !follows_value && lexeme_is(lexeme, "! not") && at + 1 < slice.end;
        at = (negates ? read_negation : read_chain)(reader, slice, at, out);
    }
}

Fragment *expression_of(Reader *reader, Slice slice) {
    Fragment *fragment = fragment_new(reader);
    read_expression(reader, slice, fragment);
    return fragment;
}

void read_test(Reader *reader, Slice slice, Fragment *out) {
    const bool outer = reader->in_test;
    reader->in_test = true;
    read_expression(reader, slice, out);
    reader->in_test = outer;
}

static void read_choice(Reader *reader, Slice test, Slice yes, Slice no, Span sign, Fragment *out) {
    read_test(reader, test, out);
    const size_t before = reader->locals.count;
    write_text(reader, out, " ? ", sign);
    read_expression(reader, yes, out);
    // What one branch assigns is hidden from the other, and is not known after them.
    const size_t between = reader->locals.count;
    Local assigned[MAX_ARGUMENTS] = {0};
    if (between - before > MAX_ARGUMENTS)
        reader_fail(reader, source_of(reader, yes), "write these assignments as statements of their own");
    for (size_t i = before; i < between && !reader->failed; i++)
        assigned[i - before] = (Local){reader->locals.items[i].name, .scope = reader->locals.items[i].scope};
    reader->locals.count = before;
    write_text(reader, out, " : ", sign);
    read_expression(reader, no, out);
    for (size_t i = before; i < reader->locals.count; i++)
        reader->locals.items[i].value = NULL;
    for (size_t i = 0; i < MAX_ARGUMENTS && assigned[i].name; i++)
        local_add(reader, assigned[i]);
}

static size_t matching_colon(const Reader *reader, Slice slice) {
    size_t open = 1;
    for (size_t i = slice.first; i < slice.end; i = step_over(reader, i)) {
        open += is_at(reader, slice, i, "?");
        if (is_at(reader, slice, i, ":") && !is_at(reader, slice, i - 1, "gsap renpy") && --open == 0)
            return i;
    }
    return slice.end;
}

// test ? a : b, Python's `a if test else b`, and Lua's `test and a or b`.
static bool read_any_choice(Reader *reader, Slice slice, Fragment *out) {
    const size_t first = slice.first, end = slice.end;
    size_t sign = find_outside(reader, slice, "? if");
    if (sign == end && !reader->in_test)
        sign = find_outside(reader, slice, "and");
    if (sign == end || sign == first)
        return false;
    const Lexeme *lexeme = peek(reader, slice, sign);
    const Slice rest = {sign + 1, end};
    const size_t middle = lexeme_is(lexeme, "?")
                              ? matching_colon(reader, rest)
                              : find_outside(reader, rest, lexeme_is(lexeme, "if") ? "else" : "or");
    if (middle == end)
        return false;
    const Slice before = {first, sign}, between = {sign + 1, middle}, after = {middle + 1, end};
    const bool test_is_second = lexeme_is(lexeme, "if");
    read_choice(reader, test_is_second ? between : before, test_is_second ? before : between, after,
                lexeme->span, out);
    return true;
}

void read_expression(Reader *reader, Slice slice, Fragment *out) {
    if (!reader_enter(reader, slice))
        return;
    if (!read_any_choice(reader, slice, out) && !read_js_operator(reader, slice, out))
        read_sequence(reader, slice, out);
    reader->depth--;
}
