// Runs pasted code with t unknown. A variable is written out wherever it is used, and each branch of an `if`
// is run separately to the end, so that the result is one expression.
#include "curve/names.h"
#include "paste/reader.h"

#include <string.h>

// The statements left to run when a block ends.
typedef struct Rest {
    Slice statements;
    const struct Rest *next;
} Rest;

typedef struct {
    size_t first_local; // of this code, and not of what called it
    bool in_function;
} CallFrame;

static void run(Reader *reader, Rest rest, CallFrame frame, Fragment *out);

bool is_assignable(Reader *reader, const Lexeme *name) {
    return lexeme_is(name, "t x") || (name->kind == LEXEME_WORD && local_find(reader, name));
}

// For --t and ++t, `sign` is - or + and `value` is empty.
const Fragment *assign(Reader *reader, const Lexeme *name, const Lexeme *sign, Slice value) {
    Fragment *before = fragment_new(reader), *given = fragment_new(reader), *result = given;
    const size_t index = (size_t)(name - reader->lexemes.items);
    const bool is_increment = lexeme_is(sign, "- +");
    if (!lexeme_is(sign, "="))
        read_expression(reader, (Slice){index, index + 1}, before);
    if (is_increment)
        write_text(reader, given, "1", sign->span);
    else if (value.first == value.end)
        reader_fail(reader, source_of(reader, value), "expected a value after '='");
    else
        read_value(reader, value, given);
    if (lexeme_is(sign, "%=")) {
        result = fragment_new(reader);
        write_remainder(reader, result, before, given, sign->span);
    } else if (!lexeme_is(sign, "=")) {
        char pattern[] = "$1 ? $2";
        pattern[3] = sign->text[0];
        result = fragment_new(reader);
        write_pattern(reader, result, pattern, (const Fragment *[]){before, given}, sign->span);
    }
    // In Python an assignment makes a variable of the function's own.
    const Local *known = reader->family == FAMILY_PYTHON ? NULL : local_find(reader, name);
    local_add(reader, (Local){name, result, .scope = known ? known->scope : reader->scope});
    return result;
}

static Local *newest_local(Reader *reader) {
    return &reader->locals.items[reader->locals.count - 1];
}

// The name in `float x`, `x: number` or `x = 2`.
static const Lexeme *declared_name(const Reader *reader, Slice declaration) {
    const Lexeme *name =
        peek(reader, declaration, find_outside(reader, declaration, ": " ASSIGNMENT_SIGNS) - 1);
    return name->kind == LEXEME_WORD ? name : NULL;
}

// Penner's (t, b, c, d), as the last three are usually spelled.
#define PENNER_START "b begin beginning start startValue beginValue"
#define PENNER_CHANGE "c change changeInValue changeValue"
#define PENNER_DURATION "d duration"

// The value of a parameter of the pasted function itself. In Penner's form, b is 0 and c and d are 1.
static const Fragment *own_argument(Reader *reader, const Lexeme *name, bool is_input, bool is_penner) {
    if (is_input || (is_penner && lexeme_is(name, "t")))
        return fragment_of(reader, "t", name->span);
    return is_penner && lexeme_is(name, PENNER_START " " PENNER_CHANGE " " PENNER_DURATION)
               ? fragment_of(reader, lexeme_is(name, PENNER_START) ? "0" : "1", name->span)
               : NULL;
}

// `arguments` is NULL for the pasted function itself, whose input is t or x, or else its first parameter.
static void run_function(Reader *reader, Local function, const Fragment *const *arguments, Fragment *out) {
    const CallFrame frame = {reader->locals.count, true};
    const Slice outer = reader->scope;
    reader->scope = (Slice){function.parameters.first, function.body.end};
    reader->input_is_unnamed = false;
    Slice list = function.parameters;
    if (is_at(reader, list, list.first, "self") && is_at(reader, list, list.first + 1, ","))
        list.first += 2;
    const bool is_penner = find_outside(reader, list, PENNER_START) < list.end &&
                           find_outside(reader, list, PENNER_CHANGE) < list.end &&
                           find_outside(reader, list, PENNER_DURATION) < list.end;
    const size_t named_t = find_outside(reader, list, "t");
    const size_t input = named_t < list.end ? named_t : find_outside(reader, list, "x");
    for (size_t i = 0; list.first < list.end && i < MAX_ARGUMENTS; i++) {
        const Slice parameter = {list.first, find_outside(reader, list, ",")};
        const Lexeme *name = declared_name(reader, parameter);
        const size_t equals = find_outside(reader, parameter, "=");
        list.first = parameter.end + 1;
        if (!name)
            continue;
        const bool is_input = input < list.end ? name == &reader->lexemes.items[input] : i == 0;
        const Fragment *value = arguments ? arguments[i] : own_argument(reader, name, is_input, is_penner);
        if (!value && equals < parameter.end)
            assign(reader, name, peek(reader, parameter, equals), (Slice){equals + 1, parameter.end});
        else
            local_add(reader, (Local){name, value});
        newest_local(reader)->scope = reader->scope;
    }
    run(reader, (Rest){function.body}, frame, out);
    reader->locals.count = frame.first_local;
    reader->scope = outer;
}

void call_local(Reader *reader, Local function, Slice arguments, Fragment *out) {
    const Fragment *values[MAX_ARGUMENTS] = {0};
    read_arguments(reader, arguments, values);
    Fragment *result = fragment_new(reader);
    run_function(reader, function, values[0] ? values : NULL, result);
    write_operand(reader, out, result);
}

// What the words before its name say of the variable that was just assigned.
static void apply_declaration(Reader *reader, Slice statement, const Lexeme *name, bool was_known) {
    const Slice words = {statement.first, (size_t)(name - reader->lexemes.items)};
    const Lexeme *opener = peek(reader, (Slice){0, words.end}, name->parent - 1);
    Local *local = newest_local(reader);
    if (is_at(reader, words, words.end - 1, ".")) {
        // An object's field is not the variable of the same name.
        local->name = was_known ? NULL : name;
    } else if (words.first < words.end || (words.first > 0 && lexeme_is(name - 1, ","))) {
        const bool is_in_block =
            words.first < words.end && lexeme_is(opener, "{") && !lexeme_is(name - 1, "var");
        local->scope = is_in_block ? (Slice){name->parent, opener->closer} : reader->scope;
    }
    if (is_at(reader, words, words.end - 1, "int long") &&
        strspn(text_of(&local->value->text), "0123456789") < local->value->text.length)
        local->value = truncated(reader, local->value, name->span);
}

// `const a = 1, b = 2`. Returns where the next one starts, or 0 if this is not an assignment.
static size_t run_assignment(Reader *reader, Slice statement) {
    size_t sign = statement.first;
    while (peek(reader, statement, sign)->kind == LEXEME_WORD || is_at(reader, statement, sign, ". : $ @"))
        sign++;
    const Lexeme *name = declared_name(reader, (Slice){statement.first, sign + (sign < statement.end)});
    if (!name || !is_at(reader, statement, sign, ASSIGNMENT_SIGNS))
        return 0;
    size_t end = find_outside(reader, (Slice){sign, statement.end}, ",");
    end = is_at(reader, statement, end + 2, "=") ? end : statement.end;
    const bool was_known = is_assignable(reader, name);
    assign(reader, name, peek(reader, statement, sign), (Slice){sign + 1, end});
    apply_declaration(reader, statement, name, was_known);
    return end + (end < statement.end);
}

// Imports, decorators, declarations with no value, and `t--` or `--t` alone.
static bool run_declaration(Reader *reader, Slice statement) {
    const Lexeme *first = peek(reader, statement, statement.first);
    const size_t length = statement.end - statement.first;
    if (length == 3 && lexeme_is(first + 1, "- +")) {
        const bool is_prefix = first[2].kind == LEXEME_WORD;
        const Lexeme *name = is_prefix ? first + 2 : first, *other = is_prefix ? first : first + 2;
        if (!is_assignable(reader, name) || !lexeme_is(other, first[1].text[0] == '-' ? "-" : "+"))
            return false;
        assign(reader, name, other, (Slice){statement.first, statement.first});
        return true;
    }
    return length > 1 &&
           (lexeme_is(first, "import from using extends precision @") ||
            (length == 2 && lexeme_is(first, "float double let var local") && first[1].kind == LEXEME_WORD) ||
            (length == 3 && lexeme_is(first, "export") && lexeme_is(first + 1, "default")));
}

static void run_branch(Reader *reader, const Branch *branch, const Rest *after, CallFrame frame,
                       Fragment *out) {
    const Span source = source_of(reader, branch->test);
    read_test(reader, branch->test, out);
    const size_t locals = reader->locals.count;
    write_text(reader, out, " ? ", source);
    run(reader, (Rest){branch->yes, after}, frame, out);
    reader->locals.count = locals;
    write_text(reader, out, " : ", source);
    run(reader, (Rest){branch->no, after}, frame, out);
    reader->locals.count = locals;
}

static bool calls(Reader *reader, Slice body, const Lexeme *name) {
    for (size_t at = body.first; at < body.end && reader_spend(reader, 1); at++) {
        const Lexeme *word = peek(reader, body, at);
        if (word->length == name->length && memcmp(word->text, name->text, name->length) == 0 &&
            is_at(reader, body, at + 1, "(") && !is_at(reader, body, at - 1, "."))
            return true;
    }
    return false;
}

static bool is_called_by_another(Reader *reader, CallFrame frame, const Local *function) {
    for (size_t i = frame.first_local; function->name && i < reader->locals.count && reader_spend(reader, 1);
         i++) {
        const Local *other = &reader->locals.items[i];
        if (other != function && other->is_function && calls(reader, other->body, function->name))
            return true;
    }
    return false;
}

// The last that is no other's helper, or else the last. NULL if there is no function.
static const Local *main_function(Reader *reader, CallFrame frame) {
    const Local *chosen = NULL;
    int uncalled = 0;
    for (size_t i = frame.first_local; i < reader->locals.count && !reader->failed; i++) {
        const Local *function = &reader->locals.items[i];
        if (!function->is_function)
            continue;
        const bool is_helper = is_called_by_another(reader, frame, function);
        chosen = is_helper && uncalled > 0 ? chosen : function;
        uncalled += !is_helper;
    }
    if (uncalled > 1 && chosen->name)
        reader_note(reader, "the text defines several functions, and only %.*s was read",
                    (int)chosen->name->length, chosen->name->text);
    return chosen;
}

// With no `return`, the result is the main function, or else the last value assigned.
static void finish(Reader *reader, CallFrame frame, Span place, Fragment *out) {
    if (frame.in_function || reader->locals.count == frame.first_local) {
        reader_fail(reader, place, "this code can end without returning a value");
        return;
    }
    const Local *function = main_function(reader, frame);
    if (function) {
        run_function(reader, *function, NULL, out);
        return;
    }
    const Fragment *last = newest_local(reader)->value;
    if (last)
        write_fragment(reader, out, last);
    else
        reader_fail(reader, place, "this code can end without a value");
}

// Returns true if the statement gave the result.
static bool run_simple(Reader *reader, Slice *statements, Fragment *out) {
    const Slice all = *statements, statement = {all.first, statement_end(reader, all)};
    statements->first = statement.end;
    if (is_at(reader, all, all.first, "return")) {
        const Slice value = {all.first + 1, statement.end};
        if (value.first == value.end)
            return reader_fail(reader, source_of(reader, value), "expected a value after 'return'");
        if (!read_four_numbers(reader, value, out))
            read_expression(reader, value, out);
        return true;
    }
    const size_t next = run_assignment(reader, statement);
    if (next)
        statements->first = next;
    if (next || run_declaration(reader, statement))
        return false;
    size_t end = all.end;
    while (is_at(reader, all, end - 1, ";"))
        end--;
    // Any further statements are copied, so that the compiler reports them.
    read_expression(reader, (Slice){all.first, end}, out);
    return true;
}

static void run_statements(Reader *reader, Rest rest, CallFrame frame, Fragment *out) {
    const Span start = source_of(reader, rest.statements);
    while (!reader->failed) {
        Slice *statements = &rest.statements, block;
        const size_t at = statements->first;
        Branch branch;
        Local function;
        size_t end;
        if (at >= statements->end && rest.next) {
            rest = *rest.next;
        } else if (at >= statements->end) {
            finish(reader, frame, (Span){span_end(start), 0}, out);
            return;
        } else if (is_at(reader, *statements, at, "; , public static internal")) {
            statements->first++;
        } else if (is_at(reader, *statements, at, "for while do switch match")) {
            reader_fail(reader, peek(reader, *statements, at)->span,
                        "a loop or switch cannot be written as one formula");
        } else if (is_at(reader, *statements, at, "class namespace") &&
                   group_at(reader, *statements, at + 2, "{", &block)) {
            *statements = block;
        } else if (branch_at(reader, *statements, &branch)) {
            statements->first = branch.end;
            run_branch(reader, &branch, &rest, frame, out);
            return;
        } else if (!is_at(reader, *statements, at, "return") &&
                   function_at(reader, *statements, &function, &end)) {
            function.scope = reader->scope;
            local_add(reader, function);
            statements->first = end;
        } else if (run_simple(reader, statements, out)) {
            return;
        }
    }
}

static void run(Reader *reader, Rest rest, CallFrame frame, Fragment *out) {
    Slice ahead = rest.statements;
    for (const Rest *part = rest.next; part; part = part->next)
        ahead.end = part->statements.end;
    if (!reader_enter(reader, ahead))
        return;
    run_statements(reader, rest, frame, out);
    reader->depth--;
}

void read_code(Reader *reader, Slice slice, Fragment *out) {
    if (slice.first < slice.end)
        run(reader, (Rest){slice}, (CallFrame){reader->locals.count, false}, out);
}
