#include "paste/statements.h"

static bool continues_line(const Reader *reader, Stretch stretch, size_t at) {
    const Lexeme *before = peek(reader, stretch, at - 1), *next = peek(reader, stretch, at);
    const bool is_step = lexeme_is(next, "- +") && is_at(reader, stretch, at + 1, "- +");
    return (before->kind == LEXEME_SYMBOL && !lexeme_is(before, ") ] } \" ' ` %")) ||
           lexeme_is(before, "return") ||
           (lexeme_is(next, "+ - * / ^ ? : . | && || = => < > <= >= == != , ) {") && !is_step);
}

size_t statement_end(const Reader *reader, Stretch stretch) {
    bool has_if = false;
    for (size_t at = stretch.first; at < stretch.end; at = step_over(reader, at)) {
        const Lexeme *lexeme = peek(reader, stretch, at);
        has_if |= lexeme_is(lexeme, "if");
        if (lexeme_is(lexeme, ";") ||
            (at > stretch.first && ((lexeme_is(lexeme, "else") && !has_if) ||
                                    (lexeme->starts_line && !continues_line(reader, stretch, at)))))
            return at;
    }
    return stretch.end;
}

// Up to Lua's `end`, `else` or `elseif`.
static Stretch worded_block(const Reader *reader, Stretch stretch) {
    size_t depth = 0, at = stretch.first;
    for (; at < stretch.end; at = step_over(reader, at)) {
        if (depth == 0 && is_at(reader, stretch, at, "end else elseif"))
            break;
        depth += is_at(reader, stretch, at, "if function");
        depth -= is_at(reader, stretch, at, "end");
    }
    return (Stretch){stretch.first, at < stretch.end ? at : stretch.end};
}

// The block in braces, after a colon, or of one statement that starts the stretch. Returns the index after
// it.
static size_t block_at(const Reader *reader, Stretch stretch, Stretch *block) {
    if (group_at(reader, stretch, stretch.first, "{", block))
        return block->end + 1;
    const bool has_colon = is_at(reader, stretch, stretch.first, ":");
    stretch.first += has_colon;
    const Lexeme *first = peek(reader, stretch, stretch.first);
    *block = (Stretch){stretch.first, stretch.first};
    if (!has_colon || !first->starts_line)
        block->end = statement_end(reader, stretch);
    else
        while (block->end < stretch.end && !(peek(reader, stretch, block->end)->starts_line &&
                                             peek(reader, stretch, block->end)->indent < first->indent))
            block->end = step_over(reader, block->end);
    return block->end + is_at(reader, stretch, block->end, ";");
}

// Reads one test and its block, and returns the index after them, or 0.
static size_t read_arm(Reader *reader, Stretch stretch, Branch *arm, bool *is_worded) {
    const Stretch rest = {stretch.first + 1, stretch.end};
    Stretch inside;
    const bool is_bracketed = group_at(reader, stretch, rest.first, "(", &inside);
    // if(test, a, b) is the language's own.
    if (is_bracketed && find_outside(reader, inside, ",") < inside.end)
        return 0;
    const Lexeme *after = peek(reader, stretch, is_bracketed ? inside.end + 1 : stretch.end);
    const bool ends_at_bracket = lexeme_is(after, "{ :") || after->kind == LEXEME_NUMBER ||
                                 (after->kind == LEXEME_WORD && !lexeme_is(after, "and or"));
    const size_t opener =
        is_bracketed && ends_at_bracket ? inside.end + 1 : find_outside(reader, rest, "{ : then");
    if (opener >= stretch.end)
        return 0;
    arm->test = is_bracketed && ends_at_bracket ? inside : (Stretch){rest.first, opener};
    *is_worded = is_at(reader, stretch, opener, "then");
    if (is_at(reader, stretch, opener, "if"))
        reader_fail(reader, after->span, "put braces around an if that is inside another");
    if (!*is_worded)
        return block_at(reader, (Stretch){opener, stretch.end}, &arm->yes);
    arm->yes = worded_block(reader, (Stretch){opener + 1, stretch.end});
    return arm->yes.end;
}

bool branch_at(Reader *reader, Stretch stretch, Branch *branch) {
    bool is_worded = false;
    size_t at = is_at(reader, stretch, stretch.first, "if elif elseif")
                    ? read_arm(reader, stretch, branch, &is_worded)
                    : 0;
    if (!at)
        return false;
    // The further arms are the `no`, to be read as a branch of their own.
    const size_t second = at + is_at(reader, stretch, at, "else");
    bool has_arms = false;
    for (;; has_arms = true) {
        const bool is_else_if =
            !is_worded && is_at(reader, stretch, at, "else") && is_at(reader, stretch, at + 1, "if");
        Branch arm;
        const size_t next = is_else_if || is_at(reader, stretch, at, "elif elseif")
                                ? read_arm(reader, (Stretch){at + is_else_if, stretch.end}, &arm, &is_worded)
                                : 0;
        if (!next)
            break;
        at = next;
    }
    branch->no = (Stretch){at, at};
    if (is_at(reader, stretch, at, "else") && is_worded) {
        branch->no = worded_block(reader, (Stretch){at + 1, stretch.end});
        at = branch->no.end;
    } else if (is_at(reader, stretch, at, "else")) {
        at = block_at(reader, (Stretch){at + 1, stretch.end}, &branch->no);
    }
    branch->end = at + (is_worded && is_at(reader, stretch, at, "end"));
    if (has_arms)
        branch->no = (Stretch){second, branch->end};
    return true;
}

// What follows a function's parameters. `keyword` is def, func, function or the like, if there was one.
static size_t read_body(const Reader *reader, Stretch stretch, const Lexeme *keyword, bool may_equal,
                        Stretch *body) {
    const bool is_indented = keyword && lexeme_is(keyword, "def func");
    if (is_at(reader, stretch, stretch.first, is_indented ? "->" : "-> :") &&
        peek(reader, stretch, stretch.first + 1)->kind == LEXEME_WORD &&
        is_at(reader, stretch, stretch.first + 2, "{ : = =>"))
        stretch.first += 2;
    if (is_at(reader, stretch, stretch.first, may_equal ? "=> -> =" : "=> ->"))
        return block_at(reader, (Stretch){stretch.first + 1, stretch.end}, body);
    if (is_at(reader, stretch, stretch.first, is_indented ? "{ :" : "{"))
        return block_at(reader, stretch, body);
    if (!keyword || !lexeme_is(keyword, "function"))
        return 0;
    *body = worded_block(reader, stretch);
    return body->end + (body->end < stretch.end);
}

bool function_at(const Reader *reader, Stretch stretch, Local *function, size_t *end) {
    *function = (Local){.is_function = true};
    const Lexeme *keyword = NULL;
    bool is_named = false;
    for (size_t at = stretch.first; at < stretch.end; at++) {
        const Lexeme *lexeme = peek(reader, stretch, at);
        if (at > stretch.first && lexeme->starts_line && !continues_line(reader, stretch, at))
            return false;
        if (lexeme_is(lexeme, "lambda")) {
            function->parameters = (Stretch){at + 1, find_outside(reader, (Stretch){at, stretch.end}, ":")};
            *end = block_at(reader, (Stretch){function->parameters.end, stretch.end}, &function->body);
            return true;
        }
        if (lexeme_is(lexeme, "|") && (at == stretch.first || is_at(reader, stretch, at - 1, "="))) {
            function->parameters =
                (Stretch){at + 1, find_outside(reader, (Stretch){at + 1, stretch.end}, "|")};
            if (function->parameters.end == stretch.end)
                return false;
            *end = block_at(reader, (Stretch){function->parameters.end + 1, stretch.end}, &function->body);
            return true;
        }
        const bool is_lone = lexeme->kind == LEXEME_WORD && is_at(reader, stretch, at + 1, "=> ->");
        if (is_lone)
            function->parameters = (Stretch){at, at + 1};
        if (is_lone || group_at(reader, stretch, at, "(", &function->parameters)) {
            const Stretch rest = {function->parameters.end + !is_lone, stretch.end};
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
