// Finds statements, branches and functions in pasted code, whether braces, indentation or `end` close blocks.
#include "paste/reader.h"

static bool continues_line(const Reader *reader, Slice slice, size_t at) {
    const Lexeme *before = peek(reader, slice, at - 1), *next = peek(reader, slice, at);
    const bool is_increment = lexeme_is(next, "- +") && is_at(reader, slice, at + 1, "- +");
    return (before->kind == LEXEME_SYMBOL && !lexeme_is(before, ") ] } \" ' ` %")) ||
           lexeme_is(before, "return") ||
           (lexeme_is(next, "+ - * / ^ ? : . | && || = => < > <= >= == != , ) {") && !is_increment);
}

size_t statement_end(const Reader *reader, Slice slice) {
    bool has_if = false;
    for (size_t at = slice.first; at < slice.end; at = step_over(reader, at)) {
        const Lexeme *lexeme = peek(reader, slice, at);
        has_if |= lexeme_is(lexeme, "if");
        if (lexeme_is(lexeme, ";") ||
            (at > slice.first && ((lexeme_is(lexeme, "else") && !has_if) ||
                                  (lexeme->starts_line && !continues_line(reader, slice, at)))))
            return at;
    }
    return slice.end;
}

// Up to Lua's `end`, `else` or `elseif`.
static Slice block_until_end(const Reader *reader, Slice slice) {
    size_t depth = 0, at = slice.first;
    for (; at < slice.end; at = step_over(reader, at)) {
        if (depth == 0 && is_at(reader, slice, at, "end else elseif"))
            break;
        depth += is_at(reader, slice, at, "if function");
        depth -= is_at(reader, slice, at, "end");
    }
    return (Slice){slice.first, at < slice.end ? at : slice.end};
}

// The block in braces, after a colon, or of one statement that starts the slice. Returns the index after
// it.
static size_t block_at(const Reader *reader, Slice slice, Slice *block) {
    if (group_at(reader, slice, slice.first, "{", block))
        return block->end + 1;
    const bool has_colon = is_at(reader, slice, slice.first, ":");
    slice.first += has_colon;
    const Lexeme *first = peek(reader, slice, slice.first);
    *block = (Slice){slice.first, slice.first};
    if (!has_colon || !first->starts_line)
        block->end = statement_end(reader, slice);
    else
        while (block->end < slice.end && !(peek(reader, slice, block->end)->starts_line &&
                                           peek(reader, slice, block->end)->indent < first->indent))
            block->end = step_over(reader, block->end);
    return block->end + is_at(reader, slice, block->end, ";");
}

// Reads one test and its block, and returns the index after them, or 0.
static size_t read_arm(Reader *reader, Slice slice, Branch *arm, bool *closes_with_end) {
    const Slice rest = {slice.first + 1, slice.end};
    Slice inside;
    const bool is_bracketed = group_at(reader, slice, rest.first, "(", &inside);
    // if(test, a, b) is the language's own.
    if (is_bracketed && find_outside(reader, inside, ",") < inside.end)
        return 0;
    const Lexeme *after = peek(reader, slice, is_bracketed ? inside.end + 1 : slice.end);
    const bool ends_at_bracket = lexeme_is(after, "{ :") || after->kind == LEXEME_NUMBER ||
                                 (after->kind == LEXEME_WORD && !lexeme_is(after, "and or"));
    const size_t opener =
        is_bracketed && ends_at_bracket ? inside.end + 1 : find_outside(reader, rest, "{ : then");
    if (opener >= slice.end)
        return 0;
    arm->test = is_bracketed && ends_at_bracket ? inside : (Slice){rest.first, opener};
    *closes_with_end = is_at(reader, slice, opener, "then");
    if (is_at(reader, slice, opener, "if"))
        reader_fail(reader, after->span, "put braces around an if that is inside another");
    if (!*closes_with_end)
        return block_at(reader, (Slice){opener, slice.end}, &arm->yes);
    arm->yes = block_until_end(reader, (Slice){opener + 1, slice.end});
    return arm->yes.end;
}

bool branch_at(Reader *reader, Slice slice, Branch *branch) {
    bool closes_with_end = false;
    size_t at = is_at(reader, slice, slice.first, "if elif elseif")
                    ? read_arm(reader, slice, branch, &closes_with_end)
                    : 0;
    if (!at)
        return false;
    // Any `else if` arms become `no`, and are read later as another branch.
    const size_t second = at + is_at(reader, slice, at, "else");
    bool has_arms = false;
    for (;; has_arms = true) {
        const bool is_else_if =
            !closes_with_end && is_at(reader, slice, at, "else") && is_at(reader, slice, at + 1, "if");
        Branch arm;
        const size_t next =
            is_else_if || is_at(reader, slice, at, "elif elseif")
                ? read_arm(reader, (Slice){at + is_else_if, slice.end}, &arm, &closes_with_end)
                : 0;
        if (!next)
            break;
        at = next;
    }
    branch->no = (Slice){at, at};
    if (is_at(reader, slice, at, "else") && closes_with_end) {
        branch->no = block_until_end(reader, (Slice){at + 1, slice.end});
        at = branch->no.end;
    } else if (is_at(reader, slice, at, "else")) {
        at = block_at(reader, (Slice){at + 1, slice.end}, &branch->no);
    }
    branch->end = at + (closes_with_end && is_at(reader, slice, at, "end"));
    if (has_arms)
        branch->no = (Slice){second, branch->end};
    return true;
}

// What follows a function's parameters. `keyword` is def, func, function or the like, if there was one.
static size_t read_body(const Reader *reader, Slice slice, const Lexeme *keyword, bool may_equal,
                        Slice *body) {
    const bool is_indented = keyword && lexeme_is(keyword, "def func");
    if (is_at(reader, slice, slice.first, is_indented ? "->" : "-> :") &&
        peek(reader, slice, slice.first + 1)->kind == LEXEME_WORD &&
        is_at(reader, slice, slice.first + 2, "{ : = =>"))
        slice.first += 2;
    if (is_at(reader, slice, slice.first, may_equal ? "=> -> =" : "=> ->"))
        return block_at(reader, (Slice){slice.first + 1, slice.end}, body);
    if (is_at(reader, slice, slice.first, is_indented ? "{ :" : "{"))
        return block_at(reader, slice, body);
    if (!keyword || !lexeme_is(keyword, "function"))
        return 0;
    *body = block_until_end(reader, slice);
    return body->end + (body->end < slice.end);
}

bool function_at(const Reader *reader, Slice slice, Local *function, size_t *end) {
    *function = (Local){.is_function = true};
    const Lexeme *keyword = NULL;
    bool is_named = false;
    for (size_t at = slice.first; at < slice.end; at++) {
        const Lexeme *lexeme = peek(reader, slice, at);
        if (at > slice.first && lexeme->starts_line && !continues_line(reader, slice, at))
            return false;
        if (lexeme_is(lexeme, "lambda")) {
            function->parameters = (Slice){at + 1, find_outside(reader, (Slice){at, slice.end}, ":")};
            *end = block_at(reader, (Slice){function->parameters.end, slice.end}, &function->body);
            return true;
        }
        if (lexeme_is(lexeme, "|") && (at == slice.first || is_at(reader, slice, at - 1, "="))) {
            function->parameters = (Slice){at + 1, find_outside(reader, (Slice){at + 1, slice.end}, "|")};
            if (function->parameters.end == slice.end)
                return false;
            *end = block_at(reader, (Slice){function->parameters.end + 1, slice.end}, &function->body);
            return true;
        }
        const bool is_lone = lexeme->kind == LEXEME_WORD && is_at(reader, slice, at + 1, "=> ->");
        if (is_lone)
            function->parameters = (Slice){at, at + 1};
        if (is_lone || group_at(reader, slice, at, "(", &function->parameters)) {
            const Slice rest = {function->parameters.end + !is_lone, slice.end};
            *end = read_body(reader, rest, keyword, function->name && !is_named, &function->body);
            return *end > 0;
        }
        if (lexeme_is(lexeme, "def func function fn fun"))
            keyword = lexeme;
        else if (lexeme_is(lexeme, "= :"))
            is_named = true;
        else if (lexeme->kind == LEXEME_WORD)
            function->name = is_named ? function->name : lexeme;
        else if (!lexeme_is(lexeme, ". < > ,"))
            return false;
    }
    return false;
}
