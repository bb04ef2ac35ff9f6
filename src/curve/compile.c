// Walks a syntax tree into a graph.
#include "curve/lowering.h"

#include <stdlib.h>
#include <string.h>

// Names and letters multiply both. The first keeps the stack safe; the second bounds texts such as
// `A | A | A`, which expand without adding an operation.
enum { MAX_EXPANDED_DEPTH = 3000, MAX_VISITS = 10 * CURVE_MAX_OPERATIONS };

static const char *name_of(const Syntax *syntax) {
    return syntax->text + syntax->name.offset;
}

// Lowers `syntax` with `input` as its t.
static Value lower_with_input(Lowering *lowering, const Syntax *syntax, const Scope *scope, Value input) {
    Value result = lower(lowering, syntax, scope, (Value){input.node, true});
    result.varies &= input.varies;
    return result;
}

static Value lower_parameter(Lowering *lowering, const Syntax *use, const Scope *scope, size_t index,
                             Value t) {
    const BoundArgument *binding = &scope->bindings[index];
    if (!scope->definition->parameters[index].is_expression)
        return emit_number(lowering, binding->number);
    return lower_with_input(lowering, binding->syntax, binding->scope,
                            use->children ? lower(lowering, use->children, scope, t) : t);
}

static Value lower_letter(Lowering *lowering, const Syntax *use, Value t) {
    const int letter = syntax_letter(use);
    const char name = *name_of(use), *text = lowering->context->letters[letter];
    if (lowering->expanding[letter])
        return lower_fail(lowering, use,
                          "card %c would be made of itself: cards cannot use each other in a cycle", name);
    if (!text)
        return lower_fail(lowering, use, "there is no card %c%s", name,
                          name == 'E' ? "; Euler's number is e" : "");
    const Value input = use->children ? lower(lowering, use->children, NULL, t) : t;
    if (use->child_count > 1 || !input.varies)
        return lower_fail(lowering, use, "%c takes no parameter, only an input that depends on t: %c(1 - t)",
                          name, name);
    if (!lowering->letters[letter]) {
        // A copy, so that its spans are never taken for those of the text being compiled.
        text = arena_copy_text(&lowering->arena, text, strlen(text));
        lowering->letters[letter] = syntax_parse(&lowering->arena, text, true, NULL);
    }
    if (!lowering->letters[letter])
        return lower_fail(lowering, use, "card %c has an error", name);
    lowering->expanding[letter] = true;
    const Value result = lower_with_input(lowering, lowering->letters[letter], NULL, input);
    lowering->expanding[letter] = false;
    return result;
}

static Value lower_variable(Lowering *lowering, const Variable *variable, Value t) {
    if (variable->kind == VARIABLE_INPUT)
        return t;
    lowering->uses_weight |= variable->kind == VARIABLE_WEIGHT;
    return emit_number(lowering,
                       variable->kind == VARIABLE_WEIGHT ? lowering->context->weight : variable->value);
}

static Value lower_operation(Lowering *lowering, Op op, const Syntax *first, const Scope *scope, Value t) {
    Value result = lower(lowering, first, scope, t);
    if (op_arity(op) == 1)
        return emit1(lowering, op, result);
    if (op_arity(op) == 3) {
        const Value second = lower(lowering, first->next, scope, t);
        return emit3(lowering, op, result, second, lower(lowering, first->next->next, scope, t));
    }
    for (const Syntax *next = first->next; next; next = next->next)
        result = emit2(lowering, op, result, lower(lowering, next, scope, t));
    return result;
}

static Value lower_primitive(Lowering *lowering, const Primitive *primitive, const Syntax *use,
                             const Scope *scope, Value t) {
    const size_t arity = (size_t)op_arity(primitive->op);
    const bool takes_more = primitive->op == OP_MIN || primitive->op == OP_MAX;
    if (use->child_count > arity && !takes_more)
        lower_blame_decimal_comma(lowering, use);
    if (use->child_count < arity || (use->child_count > arity && !takes_more))
        return lower_fail(lowering, use, "%s takes %zu argument%s in brackets, not %zu", primitive->name,
                          arity, arity == 1 ? "" : "s", use->child_count);
    for (const Syntax *argument = use->children; argument; argument = argument->next)
        if (argument->label.length)
            return lower_fail(lowering, argument,
                              "%s has no named parameters; to compare, write ==", primitive->name);
    return lower_operation(lowering, primitive->op, use->children, scope, t);
}

static Value fail_unknown(Lowering *lowering, const Syntax *use) {
    Syntax name = *use;
    name.span = use->name;
    const int length = quoted_length(use->name);
    if (syntax_is_named(use, "nan") || syntax_is_named(use, "inf") || syntax_is_named(use, "infinity"))
        return lower_fail(lowering, &name, "'%.*s' is not a finite number", length, name_of(use));
    if (syntax_letter(use) >= 0)
        return lower_fail(lowering, &name, "unknown name '%c': letters stand for cards only in the window",
                          *name_of(use));
    const char *nearest = name_nearest(name_of(use), use->name.length);
    if (nearest && !syntax_is_named(use, nearest))
        return lower_fail(lowering, &name, "unknown name '%.*s'; did you mean %s?", length, name_of(use),
                          nearest);
    return lower_fail(lowering, &name,
                      "unknown name '%.*s'; a curve is a formula in t, or a name from the catalogue", length,
                      name_of(use));
}

static Value lower_name(Lowering *lowering, const Syntax *use, const Scope *scope, Value t) {
    for (size_t i = 0; scope && i < definition_parameter_count(scope->definition); i++)
        if (syntax_is_named(use, scope->definition->parameters[i].name))
            return lower_parameter(lowering, use, scope, i, t);
    if (!scope && lowering->context->has_letters && syntax_letter(use) >= 0)
        return lower_letter(lowering, use, t);
    const Variable *variable = variable_find(name_of(use), use->name.length);
    if (variable)
        return lower_variable(lowering, variable, t);
    const Primitive *primitive = primitive_find(name_of(use), use->name.length);
    if (primitive)
        return lower_primitive(lowering, primitive, use, scope, t);
    const Definition *definition = definition_find(name_of(use), use->name.length);
    if (!definition || (definition->kind == DEFINES_HELPER && !scope))
        return fail_unknown(lowering, use);
    return lower_call(lowering, &(Call){definition, use, scope, t});
}

static Value lower_truth(Lowering *lowering, const Syntax *syntax, const Scope *scope, Value t) {
    const Value value = lower(lowering, syntax, scope, t);
    const Op op = lowering->graph.nodes.items[value.node].op;
    const bool is_comparison = op >= OP_LESS && op <= OP_NOT_EQUAL;
    return is_comparison ? value : emit2(lowering, OP_NOT_EQUAL, value, emit_number(lowering, 0));
}

// The children of a chain, a pipe, && or ||, from the left.
static Value lower_sequence(Lowering *lowering, const Syntax *syntax, const Scope *scope, Value t) {
    Value result = lower(lowering, syntax->children, scope, t);
    for (const Syntax *next = syntax->children->next; next && !lowering->failed; next = next->next) {
        if (syntax->kind == SYNTAX_CHAIN) {
            result = emit2(lowering, next->joiner, result, lower(lowering, next, scope, t));
        } else if (syntax->kind == SYNTAX_PIPE) {
            result = lower_with_input(lowering, next, scope, result);
        } else {
            const bool any = syntax->kind == SYNTAX_ANY;
            const Value rest = lower_truth(lowering, next, scope, t), settled = emit_number(lowering, any);
            result = emit3(lowering, OP_SELECT, result, any ? settled : rest, any ? rest : settled);
        }
    }
    return result;
}

static Value lower_kind(Lowering *lowering, const Syntax *syntax, const Scope *scope, Value t) {
    switch (syntax->kind) {
    case SYNTAX_NUMBER: return emit_number(lowering, syntax->number);
    case SYNTAX_NAME:
    case SYNTAX_CALL: return lower_name(lowering, syntax, scope, t);
    case SYNTAX_GROUP: return lower(lowering, syntax->children, scope, t);
    case SYNTAX_NEGATE: return lower_operation(lowering, OP_NEGATE, syntax->children, scope, t);
    case SYNTAX_CHOICE: return lower_operation(lowering, OP_SELECT, syntax->children, scope, t);
    default: return lower_sequence(lowering, syntax, scope, t);
    }
}

Value lower(Lowering *lowering, const Syntax *syntax, const Scope *scope, Value t) {
    if (++lowering->visits > MAX_VISITS)
        lower_fail_too_large(lowering);
    if (lowering->depth == MAX_EXPANDED_DEPTH)
        lower_fail(lowering, NULL,
                   "the curve is nested over the limit of %d levels once its names are expanded",
                   MAX_EXPANDED_DEPTH);
    if (lowering->failed)
        return (Value){0};
    const Span outer_place = lowering->place;
    if (syntax->text == lowering->text)
        lowering->place = syntax->span;
    lowering->depth++;
    const Value result = lower_kind(lowering, syntax, scope, t);
    lowering->depth--;
    lowering->place = outer_place;
    return result;
}

Value lower_formula(Lowering *lowering, const char *formula, const Scope *scope, Value t) {
    const Syntax *syntax = lower_parse_formula(lowering, formula);
    return syntax ? lower(lowering, syntax, scope, t) : (Value){0};
}

const Syntax *lower_parse_formula(Lowering *lowering, const char *formula) {
    for (size_t i = 0; i < lowering->formulas.count; i++)
        if (lowering->formulas.items[i].text == formula)
            return lowering->formulas.items[i].syntax;
    Error error;
    const Syntax *syntax = syntax_parse(&lowering->arena, formula, false, &error);
    if (!syntax)
        lower_fail(lowering, NULL, "the catalogue's '%s' is broken: %s", formula, error.message);
    ARRAY_PUSH(lowering->formulas, (ParsedFormula){formula, syntax});
    return syntax;
}

bool lower_is_whole_curve(const Lowering *lowering, const Call *call) {
    const Syntax *root = lowering->root;
    while (root->kind == SYNTAX_GROUP)
        root = root->children;
    const bool is_preset = call->scope && syntax_is_named(root, call->scope->definition->name);
    return root == call->syntax || is_preset;
}

static Curve *compile(const char *text, const CurveContext *context, bool unshared, bool *out_of_slots,
                      Error *error) {
    Lowering lowering = {
        .context = context, .text = text, .end = 1, .error = error, .graph.unshared = unshared};
    if (context->own_letter)
        lowering.expanding[context->own_letter - 'A'] = true;
    lowering.root = syntax_parse(&lowering.arena, text, context->has_letters, error);
    Curve *curve = NULL;
    if (lowering.root) {
        const Value result = lower(&lowering, lowering.root, NULL, emit_input(&lowering));
        curve = lowering.failed ? NULL : curve_from_graph(&lowering.graph, result.node);
        *out_of_slots = lowering.out_of_slots || (!curve && !lowering.failed);
    }
    if (error &&
        (lowering.over_limit || lowering.operations > CURVE_MAX_OPERATIONS || lowering.visits > MAX_VISITS))
        error->code = ERROR_OVER_LIMIT;
    if (curve) {
        curve->start = lowering.start;
        curve->end = lowering.end;
        curve->natural_duration = lowering.natural_duration;
        curve->spring = lowering.spring;
        curve->spring_mass = lowering.spring_mass;
        curve->uses_weight = lowering.uses_weight;
    }
    graph_free(&lowering.graph);
    arena_free(&lowering.arena);
    free(lowering.formulas.items);
    return curve;
}

Curve *curve_compile(const char *text, const CurveContext *context, Error *error) {
    static const CurveContext alone = {.weight = CURVE_DEFAULT_WEIGHT};
    context = context ? context : &alone;
    bool out_of_slots = false;
    Curve *curve = compile(text, context, false, &out_of_slots, error);
    if (out_of_slots)
        curve = compile(text, context, true, &out_of_slots, error);
    if (out_of_slots)
        error_set(error, "the curve is over the limit of %d values needed at once", CURVE_MAX_SLOTS);
    return curve;
}
