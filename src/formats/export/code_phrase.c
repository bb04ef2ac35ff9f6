// Expressions, with brackets only where they are needed.
#include "base/maths.h"
#include "formats/export/code_plan.h"
#include "formats/export/program.h"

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
} Binding;

typedef struct {
    const char *text;
    Binding binding;
} Phrase;

static Phrase compute(const Plan *plan, NodeId id);

static Phrase recall(const Plan *plan, NodeId id) {
    const Placement *placement = &plan->placements[id];
    // While planning, the names are not chosen yet.
    return placement->has_name ? (Phrase){placement->name ? placement->name : "xx", BINDS_ATOM}
                               : compute(plan, id);
}

static const char *at_least(const Plan *plan, Phrase phrase, Binding binding) {
    return phrase.binding < binding ? FILL(plan->page, "($1)", phrase.text) : phrase.text;
}

// After an operator, where a second minus would make -- or a comment.
static const char *following(const Plan *plan, Phrase phrase, Binding binding) {
    return at_least(plan, phrase, phrase.text[0] == '-' ? BINDS_ATOM : binding);
}

static Phrase number(const Plan *plan, double value) {
    Page *page = plan->page;
    const char *pi = page->dialect->pi;
    if (pi && value == PI)
        return (Phrase){page_call(page, pi, NULL), BINDS_ATOM};
    if (pi && (value == TAU || value == PI / 2))
        return (Phrase){
            FILL(page, value == TAU ? "$2 * $1" : "$1 / $2", page_call(page, pi, NULL), page_number(page, 2)),
            value == TAU ? BINDS_PRODUCT : BINDS_QUOTIENT};
    return (Phrase){page_number(page, value), value < 0 ? BINDS_PRODUCT : BINDS_ATOM};
}

static Phrase infix(const Plan *plan, const char *left, const char *sign, const char *right,
                    Binding binding) {
    return (Phrase){FILL(plan->page, "$1 $2 $3", left, sign, right), binding};
}

static Phrase arithmetic(const Plan *plan, Op op, Phrase a, Phrase b) {
    if (op == OP_ADD || op == OP_SUBTRACT)
        return infix(plan, at_least(plan, a, BINDS_SUM), op == OP_ADD ? "+" : "-",
                     following(plan, b, BINDS_QUOTIENT), BINDS_SUM);
    const bool divides = op == OP_DIVIDE;
    return infix(plan, at_least(plan, a, BINDS_QUOTIENT), divides ? "/" : "*",
                 following(plan, b, divides ? BINDS_POWER : BINDS_PRODUCT),
                 divides || a.binding == BINDS_QUOTIENT ? BINDS_QUOTIENT : BINDS_PRODUCT);
}

static Phrase power(const Plan *plan, Phrase base, Phrase exponent, int factors) {
    const Dialect *dialect = plan->page->dialect;
    if (factors > 0) {
        Phrase product = base;
        for (int i = 1; i < factors; i++)
            product = arithmetic(plan, OP_MULTIPLY, product, base);
        return product;
    }
    if (dialect->power_operator)
        return infix(plan, at_least(plan, base, BINDS_ATOM), dialect->power_operator,
                     at_least(plan, exponent, BINDS_ATOM), BINDS_POWER);
    return (Phrase){CALL(plan->page, dialect->calls[OP_POWER], base.text, exponent.text), BINDS_ATOM};
}

static Phrase comparison(const Plan *plan, Op op, Phrase a, Phrase b) {
    const Dialect *dialect = plan->page->dialect;
    const char *const signs[] = {"<",
                                 "<=",
                                 ">",
                                 ">=",
                                 dialect->equals ? dialect->equals : "==",
                                 dialect->differs ? dialect->differs : "!="};
    return infix(plan, at_least(plan, a, BINDS_SUM), signs[op - OP_LESS], at_least(plan, b, BINDS_SUM),
                 BINDS_COMPARISON);
}

static Phrase choice(const Plan *plan, NodeId id, const Phrase parts[3]) {
    const Grammar *grammar = plan->page->dialect->grammar;
    const Node *nodes = plan->program->nodes;
    if (!node_is_truth(nodes, id))
        return (Phrase){FILL(plan->page, grammar->choice, at_least(plan, parts[0], BINDS_BOTH),
                             at_least(plan, parts[1], BINDS_SUM), at_least(plan, parts[2], BINDS_SUM)),
                        BINDS_CHOICE};
    const bool is_either = nodes[nodes[id].operand[1]].op == OP_CONSTANT;
    const Binding own = is_either ? BINDS_EITHER : BINDS_BOTH;
    // Compilers warn of && inside || without brackets.
    const char *first = at_least(plan, parts[0], parts[0].binding == own ? own : BINDS_COMPARISON);
    return infix(plan, first, is_either ? grammar->either : grammar->both,
                 at_least(plan, parts[is_either ? 2 : 1], BINDS_COMPARISON), own);
}

static const char *clamped(const Plan *plan, const Node *node, const Phrase parts[3]) {
    Page *page = plan->page;
    const Dialect *dialect = page->dialect;
    const Node *low = &plan->program->nodes[node->operand[1]],
               *high = &plan->program->nodes[node->operand[2]];
    const bool is_in_order =
        low->op == OP_CONSTANT && high->op == OP_CONSTANT && low->constant <= high->constant;
    if (dialect->saturate && is_in_order && low->constant == 0 && high->constant == 1)
        return CALL(page, dialect->saturate, parts[0].text);
    // A built-in clamp may do anything if its limits cross.
    if (dialect->calls[OP_CLAMP] && is_in_order)
        return CALL(page, dialect->calls[OP_CLAMP], parts[0].text, parts[1].text, parts[2].text);
    return CALL(page, dialect->calls[OP_MIN],
                CALL(page, dialect->calls[OP_MAX], parts[0].text, parts[1].text), parts[2].text);
}

static Phrase compute(const Plan *plan, NodeId id) {
    Page *page = plan->page;
    const Node *node = &plan->program->nodes[id];
    Phrase parts[3] = {{"", BINDS_ATOM}, {"", BINDS_ATOM}, {"", BINDS_ATOM}};
    for (int i = 0; i < op_arity(node->op); i++)
        parts[i] = recall(plan, node->operand[i]);
    switch (node->op) {
    case OP_CONSTANT: return number(plan, node->constant);
    case OP_INPUT: return (Phrase){"t", BINDS_ATOM};
    case OP_NEGATE:
        return (Phrase){FILL(page, "-$1", following(plan, parts[0], BINDS_PRODUCT)), BINDS_PRODUCT};
    case OP_SPLINE:
        return (Phrase){spline_call(page, plan->splines, node->spline, parts[0].text), BINDS_ATOM};
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_DIVIDE: return arithmetic(plan, node->op, parts[0], parts[1]);
    case OP_POWER: return power(plan, parts[0], parts[1], node_factors(plan->program->nodes, id));
    case OP_CLAMP: return (Phrase){clamped(plan, node, parts), BINDS_ATOM};
    case OP_SELECT: return choice(plan, id, parts);
    default: break;
    }
    if (node->op >= OP_LESS)
        return comparison(plan, node->op, parts[0], parts[1]);
    if (node->op == OP_EXP2 && !page->dialect->calls[OP_EXP2])
        return power(plan, number(plan, 2), parts[0], 0);
    return (Phrase){CALL(page, page->dialect->calls[node->op], parts[0].text, parts[1].text), BINDS_ATOM};
}

const char *phrase_computing(const Plan *plan, NodeId id) {
    return compute(plan, id).text;
}

const char *phrase_reading(const Plan *plan, NodeId id) {
    return recall(plan, id).text;
}
