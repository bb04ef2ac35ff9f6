// Expressions, with brackets only where they are needed.
#include "base/maths.h"
#include "formats/code/plan.h"
#include "formats/code/program.h"

// From the loosest to the tightest. A product with no division in it can be regrouped, so it ranks higher.
typedef enum {
    BINDS_CHOICE,
    BINDS_EITHER,
    BINDS_BOTH,
    BINDS_COMPARISON,
    BINDS_SUM,
    BINDS_QUOTIENT,
    BINDS_PRODUCT,
    BINDS_POWER,
    BINDS_ATOM
} Precedence;

typedef struct {
    const char *text;
    Precedence precedence;
} Expression;

static Expression compute(const Plan *plan, NodeId id);

static Expression name_or_compute(const Plan *plan, NodeId id) {
    const ValuePlan *value = &plan->values[id];
    // While planning, the names are not chosen yet.
    return value->has_name ? (Expression){value->name ? value->name : "xx", BINDS_ATOM} : compute(plan, id);
}

static const char *at_least(const Plan *plan, Expression expression, Precedence precedence) {
    return expression.precedence < precedence ? FILL(plan->out, "($1)", expression.text) : expression.text;
}

// After an operator, where a second minus would make -- or a comment.
static const char *following(const Plan *plan, Expression expression, Precedence precedence) {
    return at_least(plan, expression, expression.text[0] == '-' ? BINDS_ATOM : precedence);
}

static Expression number(const Plan *plan, double value) {
    CodeText *out = plan->out;
    const char *pi = out->dialect->pi;
    if (pi && value == PI)
        return (Expression){code_call(out, pi, NULL), BINDS_ATOM};
    if (pi && (value == TAU || value == PI / 2))
        return (Expression){
            FILL(out, value == TAU ? "$2 * $1" : "$1 / $2", code_call(out, pi, NULL), code_number(out, 2)),
            value == TAU ? BINDS_PRODUCT : BINDS_QUOTIENT};
    return (Expression){code_number(out, value), value < 0 ? BINDS_PRODUCT : BINDS_ATOM};
}

static Expression infix(const Plan *plan, const char *left, const char *sign, const char *right,
                        Precedence precedence) {
    return (Expression){FILL(plan->out, "$1 $2 $3", left, sign, right), precedence};
}

static Expression arithmetic(const Plan *plan, Op op, Expression a, Expression b) {
    if (op == OP_ADD || op == OP_SUBTRACT)
        return infix(plan, at_least(plan, a, BINDS_SUM), op == OP_ADD ? "+" : "-",
                     following(plan, b, BINDS_QUOTIENT), BINDS_SUM);
    const bool divides = op == OP_DIVIDE;
    return infix(plan, at_least(plan, a, BINDS_QUOTIENT), divides ? "/" : "*",
                 following(plan, b, divides ? BINDS_POWER : BINDS_PRODUCT),
                 divides || a.precedence == BINDS_QUOTIENT ? BINDS_QUOTIENT : BINDS_PRODUCT);
}

static Expression power(const Plan *plan, Expression base, Expression exponent, int factors) {
    const Dialect *dialect = plan->out->dialect;
    if (factors > 0) {
        Expression product = base;
        for (int i = 1; i < factors; i++)
            product = arithmetic(plan, OP_MULTIPLY, product, base);
        return product;
    }
    if (dialect->power_operator)
        return infix(plan, at_least(plan, base, BINDS_ATOM), dialect->power_operator,
                     at_least(plan, exponent, BINDS_ATOM), BINDS_POWER);
    return (Expression){CALL(plan->out, dialect->calls[OP_POWER], base.text, exponent.text), BINDS_ATOM};
}

static Expression comparison(const Plan *plan, Op op, Expression a, Expression b) {
    const Dialect *dialect = plan->out->dialect;
    const char *const signs[] = {"<",
                                 "<=",
                                 ">",
                                 ">=",
                                 dialect->equals ? dialect->equals : "==",
                                 dialect->differs ? dialect->differs : "!="};
    return infix(plan, at_least(plan, a, BINDS_SUM), signs[op - OP_LESS], at_least(plan, b, BINDS_SUM),
                 BINDS_COMPARISON);
}

static Expression choice(const Plan *plan, NodeId id, const Expression parts[3]) {
    const Grammar *grammar = plan->out->dialect->grammar;
    const Node *nodes = plan->program->nodes;
    if (!node_is_boolean(nodes, id))
        return (Expression){FILL(plan->out, grammar->choice, at_least(plan, parts[0], BINDS_BOTH),
                                 at_least(plan, parts[1], BINDS_SUM), at_least(plan, parts[2], BINDS_SUM)),
                            BINDS_CHOICE};
    const bool is_either = nodes[nodes[id].operand[1]].op == OP_CONSTANT;
    const Precedence own = is_either ? BINDS_EITHER : BINDS_BOTH;
    // Compilers warn of && inside || without brackets.
    const char *first = at_least(plan, parts[0], parts[0].precedence == own ? own : BINDS_COMPARISON);
    return infix(plan, first, is_either ? grammar->either : grammar->both,
                 at_least(plan, parts[is_either ? 2 : 1], BINDS_COMPARISON), own);
}

static const char *clamped(const Plan *plan, const Node *node, const Expression parts[3]) {
    CodeText *out = plan->out;
    const Dialect *dialect = out->dialect;
    const Node *low = &plan->program->nodes[node->operand[1]],
               *high = &plan->program->nodes[node->operand[2]];
    const bool is_in_order =
        low->op == OP_CONSTANT && high->op == OP_CONSTANT && low->constant <= high->constant;
    if (dialect->saturate && is_in_order && low->constant == 0 && high->constant == 1)
        return CALL(out, dialect->saturate, parts[0].text);
    // A built-in clamp may do anything if its limits cross.
    if (dialect->calls[OP_CLAMP] && is_in_order)
        return CALL(out, dialect->calls[OP_CLAMP], parts[0].text, parts[1].text, parts[2].text);
    return CALL(out, dialect->calls[OP_MIN], CALL(out, dialect->calls[OP_MAX], parts[0].text, parts[1].text),
                parts[2].text);
}

static Expression compute(const Plan *plan, NodeId id) {
    CodeText *out = plan->out;
    const Node *node = &plan->program->nodes[id];
    Expression parts[3] = {{"", BINDS_ATOM}, {"", BINDS_ATOM}, {"", BINDS_ATOM}};
    for (int i = 0; i < op_arity(node->op); i++)
        parts[i] = name_or_compute(plan, node->operand[i]);
    switch (node->op) {
    case OP_CONSTANT: return number(plan, node->constant);
    case OP_INPUT: return (Expression){"t", BINDS_ATOM};
    case OP_NEGATE:
        return (Expression){FILL(out, "-$1", following(plan, parts[0], BINDS_PRODUCT)), BINDS_PRODUCT};
    case OP_SPLINE:
        return (Expression){spline_call(out, plan->splines, node->spline, parts[0].text), BINDS_ATOM};
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_DIVIDE: return arithmetic(plan, node->op, parts[0], parts[1]);
    case OP_POWER: return power(plan, parts[0], parts[1], node_factors(plan->program->nodes, id));
    case OP_CLAMP: return (Expression){clamped(plan, node, parts), BINDS_ATOM};
    case OP_SELECT: return choice(plan, id, parts);
    default: break;
    }
    if (node->op >= OP_LESS)
        return comparison(plan, node->op, parts[0], parts[1]);
    if (node->op == OP_EXP2 && !out->dialect->calls[OP_EXP2])
        return power(plan, number(plan, 2), parts[0], 0);
    return (Expression){CALL(out, out->dialect->calls[node->op], parts[0].text, parts[1].text), BINDS_ATOM};
}

const char *expression_computing(const Plan *plan, NodeId id) {
    return compute(plan, id).text;
}

const char *expression_reading(const Plan *plan, NodeId id) {
    return name_or_compute(plan, id).text;
}
