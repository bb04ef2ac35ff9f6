// From a curve's graph to a program: arithmetic on one value becomes a single polynomial, constants move into
// the steps that use them, and what nothing reads any more is dropped.
#include "curve/batch/program.h"

#include <stdlib.h>

// Terms that sum to more than this cancel too much in floats, so such a polynomial stays in its factors.
#define MAX_TERM_SUM 40.0

// Until slots are assigned there is a step for each node, and operands name nodes.
static Step identity(NodeId id) {
    return (Step){STEP_POLYNOMIAL, .degree = 1, .operand = {id}, .number = {0, 1}};
}

static Step constant(double value) {
    return (Step){STEP_POLYNOMIAL, .number = {value}};
}

static bool is_constant(const Step *step) {
    return step->kind == STEP_POLYNOMIAL && step->degree == 0;
}

static int step_arity(const Step *step) {
    switch (step->kind) {
    case STEP_POLYNOMIAL: return step->degree > 0;
    case STEP_LIMIT: return 1;
    case STEP_MULTIPLY_ADD:
    case STEP_CHOOSE: return 3;
    default: return op_arity(step->op);
    }
}

static bool add(const Step *a, const Step *b, double sign, Step *sum) {
    *sum = a->degree >= b->degree ? *a : *b;
    for (int i = 0; i <= sum->degree; i++)
        sum->number[i] = a->number[i] + sign * b->number[i];
    return true;
}

static bool multiply(const Step *a, const Step *b, Step *product) {
    Step result = {STEP_POLYNOMIAL, .degree = a->degree + b->degree,
                   .operand = {a->degree ? a->operand[0] : b->operand[0]}};
    if (result.degree > MAX_DEGREE)
        return false;
    for (int i = 0; i <= a->degree; i++)
        for (int k = 0; k <= b->degree; k++)
            result.number[i + k] += a->number[i] * b->number[k];
    *product = result;
    return true;
}

static bool raise_to(const Step *base, double exponent, Step *power) {
    bool fits = exponent >= 1 && exponent <= MAX_DEGREE && exponent == floor(exponent);
    *power = *base;
    for (int i = 1; fits && i < (int)exponent; i++)
        fits = multiply(power, base, power);
    return fits;
}

// Whether an operation on two polynomials gives another.
static bool combine(Op op, const Step *a, const Step *b, Step *result) {
    if (op == OP_NEGATE)
        return add(&(Step){STEP_POLYNOMIAL}, a, -1, result);
    if (a->degree && b->degree && a->operand[0] != b->operand[0])
        return false;
    const Step reciprocal = constant(1 / b->number[0]);
    switch (op) {
    case OP_ADD: return add(a, b, 1, result);
    case OP_SUBTRACT: return add(a, b, -1, result);
    case OP_MULTIPLY: return multiply(a, b, result);
    case OP_DIVIDE: return is_constant(b) && multiply(a, &reciprocal, result);
    case OP_POWER: return is_constant(b) && raise_to(a, b->number[0], result);
    default: return false;
    }
}

static bool has_small_terms(const Step *polynomial) {
    double weight = 0;
    for (int i = 0; i <= polynomial->degree; i++)
        weight += fabs(polynomial->number[i]);
    return weight <= MAX_TERM_SUM;
}

// Tries a polynomial in the variable of the operands' own polynomials, then one in the operands themselves.
static bool plan_polynomial(const Step *steps, const Node *node, bool fuses, Step *step) {
    Step fused[2], unfused[2];
    for (int i = 0; i < 2; i++) {
        const Step *operand = &steps[node->operand[i]];
        unfused[i] = is_constant(operand) ? *operand : identity(node->operand[i]);
        fused[i] = operand->kind == STEP_POLYNOMIAL ? *operand : unfused[i];
    }
    return (fuses && combine(node->op, &fused[0], &fused[1], step) && has_small_terms(step)) ||
           combine(node->op, &unfused[0], &unfused[1], step);
}

static bool plan_limit(const Step *steps, const Node *node, Step *step) {
    const Step *second = &steps[node->operand[1]], *third = &steps[node->operand[2]];
    *step = (Step){STEP_LIMIT, .operand = {node->operand[0]}, .number = {-INFINITY, INFINITY}};
    step->number[node->op == OP_MIN] = second->number[0];
    if (node->op == OP_CLAMP)
        step->number[1] = third->number[0];
    return (node->op == OP_MIN || node->op == OP_MAX || (node->op == OP_CLAMP && is_constant(third))) &&
           is_constant(second) && step->number[0] <= step->number[1];
}

// The threshold is the float that splits the floats exactly as the comparison does.
static bool plan_choice(const Step *steps, const Node *nodes, const Node *node, Step *step) {
    const Node *test = &nodes[node->operand[0]];
    if (node->op != OP_SELECT || test->op < OP_LESS || test->op > OP_GREATER_EQUAL ||
        !is_constant(&steps[test->operand[1]]))
        return false;
    const double edge = steps[test->operand[1]].number[0];
    const bool edge_is_under = test->op == OP_LESS_EQUAL || test->op == OP_GREATER;
    const bool swaps = test->op >= OP_GREATER;
    *step =
        (Step){STEP_CHOOSE, .operand = {test->operand[0], node->operand[1 + swaps], node->operand[2 - swaps]},
               .number = {float_at_least(edge_is_under ? nextafter(edge, INFINITY) : edge)}};
    return !isnan(edge);
}

static bool plan_multiply_add(const Step *steps, const Node *node, Step *step) {
    for (int i = 0; node->op == OP_ADD && i < 2; i++) {
        const Step *term = &steps[node->operand[i]];
        if (term->kind == STEP_OPERATION && term->op == OP_MULTIPLY) {
            *step = (Step){STEP_MULTIPLY_ADD,
                           .operand = {term->operand[0], term->operand[1], node->operand[1 - i]}};
            return true;
        }
    }
    return false;
}

static Step plan_node(const Step *steps, const Node *nodes, NodeId id, bool fuses) {
    const Node *node = &nodes[id];
    Step step;
    if (node->op == OP_CONSTANT)
        return constant(node->constant);
    if (node->op != OP_INPUT &&
        (plan_polynomial(steps, node, fuses, &step) || plan_multiply_add(steps, node, &step) ||
         plan_limit(steps, node, &step) || plan_choice(steps, nodes, node, &step)))
        return step;
    return (Step){STEP_OPERATION, node->op,
                  .operand = {node->operand[0], node->operand[1], node->operand[2]}};
}

static bool is_input(const Step *step) {
    return step->kind == STEP_OPERATION && step->op == OP_INPUT;
}

// Keeps the steps that the last one needs. A slot is used again once its last reader has run.
static Program assign_slots(Step *steps, size_t count, Arena *arena) {
    size_t *last_reader = memory_new(count, sizeof *last_reader);
    last_reader[count - 1] = count;
    for (size_t id = count; id-- > 0;)
        for (int i = 0; last_reader[id] && i < step_arity(&steps[id]); i++)
            if (!last_reader[steps[id].operand[i]])
                last_reader[steps[id].operand[i]] = id;
    uint32_t *slot_of = memory_new(count, sizeof *slot_of), *spare = memory_new(count, sizeof *spare);
    size_t spare_count = 0, kept = 0;
    uint32_t used = 1;
    for (size_t id = 0; id < count; id++) {
        Step step = steps[id];
        if (!last_reader[id] || is_input(&step))
            continue;
        for (int i = 0; i < 3; i++) {
            const NodeId operand = step.operand[i];
            step.operand[i] = i < step_arity(&step) ? slot_of[operand] : 0;
            if (step.operand[i] && last_reader[operand] == id) {
                spare[spare_count++] = step.operand[i];
                last_reader[operand] = 0;
            }
        }
        step.result = slot_of[id] = spare_count ? spare[--spare_count] : used++;
        steps[kept++] = step;
    }
    if (kept == 0) { // the curve is t itself
        steps[kept] = identity(0);
        steps[kept++].result = used++;
    }
    free(last_reader);
    free(slot_of);
    free(spare);
    return (Program){arena_copy(arena, steps, kept, sizeof *steps), kept, used};
}

Program program_plan(const Curve *curve, const Pieces *const *pieces, bool fuses, Arena *arena) {
    Step *steps = memory_new(curve->count, sizeof *steps);
    for (NodeId id = 0; id < curve->count; id++) {
        steps[id] = plan_node(steps, curve->nodes, id, fuses);
        steps[id].pieces = pieces[id];
    }
    const Program program = assign_slots(steps, curve->count, arena);
    free(steps);
    return program;
}
