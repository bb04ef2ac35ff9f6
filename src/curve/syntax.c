#include "curve/syntax.h"

#include "curve/curve.h"
#include "curve/names.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *text;
    bool has_letters;
    Token token;
    size_t previous_end;
    int depth;
    Error *error;
} Parser;

// A node whose children are being added.
typedef struct {
    Syntax *node;
    Syntax **tail;
} Parent;

typedef Syntax *Rule(Parser *parser);

static Syntax *parse_pipe(Parser *parser);
static Syntax *parse_signed(Parser *parser);

static void advance(Parser *parser) {
    parser->previous_end = span_end(parser->token.span);
    parser->token = lexer_next(parser->text, parser->previous_end, parser->error);
}

static bool accept(Parser *parser, TokenKind kind) {
    if (parser->token.kind != kind)
        return false;
    advance(parser);
    return true;
}

static Syntax *fail(Parser *parser, Span place, const char *message) {
    error_at(parser->error, place, "%s", message);
    return NULL;
}

static Syntax *fail_expecting(Parser *parser, const char *wanted) {
    const Token token = parser->token;
    const bool at_separator = token.kind == ';' || token.kind == ',';
    const Span suspect = token.kind == ',' ? token.span : (Span){0, token.span.offset};
    if (token.kind == TOKEN_BAD ||
        (at_separator && syntax_blame_decimal_comma(parser->text, suspect, parser->error)))
        return NULL;
    if (token.kind == TOKEN_END)
        error_at(parser->error, token.span, "expected %s, but the text ends here", wanted);
    else if (token.kind == '%')
        fail(parser, token.span, "% belongs in linear(); for a remainder write mod(a, b)");
    else
        error_at(parser->error, token.span, "expected %s, but found '%.*s'", wanted,
                 quoted_length(token.span), parser->text + token.span.offset);
    return NULL;
}

static Parent begin(Parser *parser, SyntaxKind kind, Span span) {
    Syntax *node = ARENA_NEW(parser->arena, Syntax, 1);
    *node = (Syntax){.kind = kind, .text = parser->text, .span = span};
    return (Parent){node, &node->children};
}

static bool add_child(Parent *parent, Syntax *child) {
    if (!child)
        return false;
    *parent->tail = child;
    parent->tail = &child->next;
    parent->node->child_count++;
    return true;
}

static Parent begin_with(Parser *parser, SyntaxKind kind, Syntax *first) {
    Parent parent = begin(parser, kind, first->span);
    add_child(&parent, first);
    return parent;
}

static Syntax *finish(const Parser *parser, Parent parent) {
    parent.node->span.length = parser->previous_end - parent.node->span.offset;
    return parent.node;
}

static Syntax *nested(Parser *parser, Rule *rule) {
    if (parser->depth == CURVE_MAX_NESTING) {
        error_at(parser->error, parser->token.span, "the text is nested over the limit of %d levels",
                 CURVE_MAX_NESTING);
        parser->error->code = ERROR_OVER_LIMIT;
        return NULL;
    }
    parser->depth++;
    Syntax *node = rule(parser);
    parser->depth--;
    return node;
}

static Syntax *parse_leaf(Parser *parser) {
    const Token token = parser->token;
    Syntax *leaf = begin(parser, token.kind == TOKEN_NAME ? SYNTAX_NAME : SYNTAX_NUMBER, token.span).node;
    leaf->number = token.number;
    if (token.kind == TOKEN_NAME)
        leaf->name = token.span;
    advance(parser);
    return leaf;
}

static Syntax *parse_literal(Parser *parser) {
    const Token first = parser->token;
    const bool has_sign = accept(parser, '-') || accept(parser, '+');
    if (has_sign && parser->token.kind != TOKEN_BAD && parser->token.span.offset != parser->previous_end)
        return fail(parser, first.span, "only plain numbers go here, not sums: a sign must touch its number");
    if (parser->token.kind != TOKEN_NUMBER && (has_sign || parser->token.kind != TOKEN_NAME))
        return fail_expecting(parser, "a plain number, ',' or ')'");
    Syntax *literal = parse_leaf(parser);
    literal->is_percent = literal->kind == SYNTAX_NUMBER && accept(parser, '%');
    literal->number *= first.kind == '-' ? -1 : 1;
    literal->span = (Span){first.span.offset, parser->previous_end - first.span.offset};
    return literal;
}

static Syntax *parse_item(Parser *parser) {
    Parent item = begin(parser, SYNTAX_ITEM, parser->token.span);
    do {
        if (!add_child(&item, parse_literal(parser)))
            return NULL;
    } while (parser->token.kind != ',' && parser->token.kind != ')');
    return finish(parser, item);
}

static Syntax *parse_argument(Parser *parser) {
    Span label = {0, 0};
    if (parser->token.kind == TOKEN_NAME) {
        const TokenKind after = lexer_next(parser->text, span_end(parser->token.span), NULL).kind;
        if (after == '=' || after == ':') {
            label = parser->token.span;
            advance(parser);
            advance(parser);
        }
    }
    Syntax *argument = parse_pipe(parser);
    if (argument)
        argument->label = label;
    return argument;
}

// linear(0, 1) lists stops, but linear(t^2) is the straight line given an input.
static bool takes_items(const Parser *parser, const Syntax *call) {
    if (!syntax_is_named(call, "linear"))
        return syntax_is_named(call, "keys");
    Token token = parser->token;
    while (token.kind == TOKEN_NUMBER || token.kind == '+' || token.kind == '-')
        token = lexer_next(parser->text, span_end(token.span), NULL);
    return token.kind == ',' || token.kind == '%' || token.kind == ')';
}

static Syntax *parse_call(Parser *parser, Syntax *name) {
    Parent call = {name, &name->children};
    name->kind = SYNTAX_CALL;
    name->memo = ARENA_NEW(parser->arena, CallMemo, 1);
    Rule *const rule = takes_items(parser, name) ? parse_item : parse_argument;
    if (accept(parser, ')'))
        return finish(parser, call);
    do {
        if (!add_child(&call, nested(parser, rule)))
            return NULL;
    } while (accept(parser, ','));
    return accept(parser, ')') ? finish(parser, call) : fail_expecting(parser, "',' or ')'");
}

static bool is_variable(const Parser *parser, const Syntax *node) {
    return node->kind == SYNTAX_NAME && variable_find(node->text + node->name.offset, node->name.length) &&
           !(parser->has_letters && syntax_letter(node) >= 0);
}

static Syntax *parse_primary(Parser *parser) {
    if (parser->token.kind == TOKEN_NUMBER)
        return parse_leaf(parser);
    if (parser->token.kind == TOKEN_NAME) {
        Syntax *name = parse_leaf(parser);
        return !is_variable(parser, name) && accept(parser, '(') ? parse_call(parser, name) : name;
    }
    Parent group = begin(parser, SYNTAX_GROUP, parser->token.span);
    if (!accept(parser, '('))
        return fail_expecting(parser, parser->token.kind == '|' ? "a value (for |x|, write abs(x))"
                                                                : "a number, a name or '('");
    if (!add_child(&group, nested(parser, parse_pipe)))
        return NULL;
    return accept(parser, ')') ? finish(parser, group) : fail_expecting(parser, "')'");
}

static bool join(Parent *chain, Op joiner, Syntax *operand) {
    if (operand)
        operand->joiner = joiner;
    return add_child(chain, operand);
}

static bool at_factor(const Parser *parser) {
    return parser->token.kind == TOKEN_NAME || parser->token.kind == '(';
}

// t^2(1-t) and (1-t)^2 t are clearly products; 2^3t, e^-5t and 2^10(t-1) are ambiguous.
static bool ends_clearly(const Parser *parser, const Syntax *base, const Syntax *exponent) {
    const bool constant_base = base->kind == SYNTAX_NUMBER || syntax_is_named(base, "e");
    const bool apart = parser->token.kind == '(' || parser->token.span.offset > parser->previous_end;
    return exponent->kind == SYNTAX_GROUP || (exponent->kind == SYNTAX_NUMBER && !constant_base && apart);
}

static Syntax *parse_power(Parser *parser) {
    Syntax *base = parse_primary(parser);
    if (!base || !accept(parser, '^'))
        return base;
    Parent power = begin_with(parser, SYNTAX_CHAIN, base);
    Syntax *exponent = nested(parser, parse_signed);
    if (!join(&power, OP_POWER, exponent))
        return NULL;
    if (at_factor(parser) && !ends_clearly(parser, base, exponent))
        return fail(
            parser, span_join(base->span, parser->token.span),
            "this can be read two ways; add brackets to show where the power ends: a^(b*c) or (a^b)*c");
    return finish(parser, power);
}

static Syntax *parse_signed(Parser *parser) {
    const Token sign = parser->token;
    if (!accept(parser, '-') && !accept(parser, '+'))
        return parse_power(parser);
    Parent node = begin(parser, sign.kind == '-' ? SYNTAX_NEGATE : SYNTAX_GROUP, sign.span);
    return add_child(&node, nested(parser, parse_signed)) ? finish(parser, node) : NULL;
}

static Syntax *parse_product(Parser *parser) {
    Syntax *last = parse_signed(parser);
    if (!last || (parser->token.kind != '*' && parser->token.kind != '/' && !at_factor(parser)))
        return last;
    Parent product = begin_with(parser, SYNTAX_CHAIN, last);
    for (Op joiner = OP_MULTIPLY;;) {
        if (accept(parser, '/'))
            joiner = OP_DIVIDE;
        else if (accept(parser, '*'))
            joiner = OP_MULTIPLY;
        else if (!at_factor(parser))
            return finish(parser, product);
        else if (joiner == OP_DIVIDE)
            return fail(parser, span_join(last->span, parser->token.span),
                        "this can be read two ways; add brackets to show what divides: a/(b*c) or (a/b)*c");
        last = parse_signed(parser);
        if (!join(&product, joiner, last))
            return NULL;
    }
}

static Syntax *parse_sum(Parser *parser) {
    Syntax *first = parse_product(parser);
    if (!first || (parser->token.kind != '+' && parser->token.kind != '-'))
        return first;
    Parent sum = begin_with(parser, SYNTAX_CHAIN, first);
    for (;;) {
        const Op joiner = parser->token.kind == '+' ? OP_ADD : OP_SUBTRACT;
        if (!accept(parser, '+') && !accept(parser, '-'))
            return finish(parser, sum);
        if (!join(&sum, joiner, parse_product(parser)))
            return NULL;
    }
}

// OP_CONSTANT if the token is no comparison.
static Op comparison_of(Token token) {
    static const TokenKind kinds[] = {'<',         TOKEN_LESS_EQUAL, '>', TOKEN_GREATER_EQUAL,
                                      TOKEN_EQUAL, TOKEN_NOT_EQUAL};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (token.kind == kinds[i])
            return (Op)(OP_LESS + i);
    return OP_CONSTANT;
}

static Syntax *parse_comparison(Parser *parser) {
    Syntax *left = parse_sum(parser);
    const Op joiner = comparison_of(parser->token);
    if (!left || joiner == OP_CONSTANT)
        return left;
    Parent comparison = begin_with(parser, SYNTAX_CHAIN, left);
    advance(parser);
    if (!join(&comparison, joiner, parse_sum(parser)))
        return NULL;
    if (comparison_of(parser->token) != OP_CONSTANT)
        return fail(parser, parser->token.span, "comparisons do not chain; write a < b && b < c");
    return finish(parser, comparison);
}

static Syntax *parse_list(Parser *parser, Rule *rule, TokenKind separator, SyntaxKind kind) {
    Syntax *first = rule(parser);
    if (!first || parser->token.kind != separator)
        return first;
    Parent list = begin_with(parser, kind, first);
    while (accept(parser, separator))
        if (!add_child(&list, rule(parser)))
            return NULL;
    return finish(parser, list);
}

static Syntax *parse_all(Parser *parser) {
    return parse_list(parser, parse_comparison, TOKEN_AND, SYNTAX_ALL);
}

static Syntax *parse_choice(Parser *parser) {
    Syntax *test = parse_list(parser, parse_all, TOKEN_OR, SYNTAX_ANY);
    if (!test || !accept(parser, '?'))
        return test;
    Parent choice = begin_with(parser, SYNTAX_CHOICE, test);
    if (!add_child(&choice, nested(parser, parse_choice)))
        return NULL;
    if (!accept(parser, ':'))
        return fail_expecting(parser, "':' and the value for otherwise");
    return add_child(&choice, nested(parser, parse_choice)) ? finish(parser, choice) : NULL;
}

static Syntax *parse_pipe(Parser *parser) {
    return parse_list(parser, parse_choice, '|', SYNTAX_PIPE);
}

Syntax *syntax_parse(Arena *arena, const char *text, bool has_letters, Error *error) {
    error = error ? error : &(Error){0};
    Parser parser = {.arena = arena, .text = text, .has_letters = has_letters, .error = error};
    if (strlen(text) > CURVE_MAX_BYTES) {
        error_set(error, "the text is over the limit of %d MiB", CURVE_MAX_MIB);
        error->code = ERROR_OVER_LIMIT;
        return NULL;
    }
    advance(&parser);
    if (parser.token.kind == TOKEN_END)
        return fail(&parser, parser.token.span, "the curve is empty; try smoothstep or t^2");
    Syntax *root = parse_pipe(&parser);
    if (root && parser.token.kind == ')')
        return fail(&parser, parser.token.span, "this ')' has no '(' before it");
    return !root || parser.token.kind == TOKEN_END ? root : fail_expecting(&parser, "an operator");
}

bool syntax_is_named(const Syntax *syntax, const char *name) {
    return text_is_word(syntax->text + syntax->name.offset, syntax->name.length, name);
}

int syntax_letter(const Syntax *syntax) {
    const int letter = syntax->name.length == 1 ? syntax->text[syntax->name.offset] - 'A' : -1;
    return letter >= 0 && letter < CURVE_LETTERS ? letter : -1;
}

const Syntax *syntax_child(const Syntax *syntax, size_t index) {
    const Syntax *child = syntax->children;
    for (; child && index > 0; index--)
        child = child->next;
    return child;
}

bool syntax_blame_decimal_comma(const char *text, Span span, Error *error) {
    for (size_t comma = span.offset; comma < span_end(span); comma++) {
        if (text[comma] != ',' || comma == 0)
            continue;
        size_t start = comma, end = comma + 1;
        while (start > 0 && ascii_is_digit(text[start - 1]))
            start--;
        while (ascii_is_digit(text[end]))
            end++;
        if (start == comma || end == comma + 1 || (start > 0 && text[start - 1] == '.') || text[end] == '.')
            continue;
        const Span whole = {start, comma - start}, fraction = {comma + 1, end - comma - 1};
        error_at(error, span_join(whole, fraction),
                 "this looks like a decimal comma; write a point: %.*s.%.*s", quoted_length(whole),
                 text + start, quoted_length(fraction), text + fraction.offset);
        return true;
    }
    return false;
}
