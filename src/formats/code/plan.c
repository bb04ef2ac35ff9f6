#include "formats/code/plan.h"

#include "formats/code/program.h"

#include <stdlib.h>
#include <string.h>

enum { COMFORTABLE_LENGTH = 72, WORTH_A_NAME = 12, LONGEST_EXPRESSION = 2000 };

static ScopeId parent_scope(const Plan *plan, ScopeId scope) {
    return plan->values[(scope - 1) / 2].scope;
}

static ScopeId common_scope(const Plan *plan, ScopeId a, ScopeId b) {
    while (a != b) {
        if (plan->scopes[a].depth > plan->scopes[b].depth)
            a = parent_scope(plan, a);
        else
            b = parent_scope(plan, b);
    }
    return a;
}

static void note_reading(Plan *plan, NodeId id, ScopeId scope, bool always_runs, bool is_tail) {
    ValuePlan *value = &plan->values[id];
    const ScopeId common = value->readings ? common_scope(plan, value->scope, scope) : scope;
    value->always_runs = (value->always_runs && value->scope == common) || (always_runs && scope == common);
    value->scope = common;
    value->is_tail = is_tail && value->readings == 0;
    value->readings++;
}

// Only a select that is sure to run gets branches of its own; any other is one expression.
static bool has_branches(const Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes;
    return nodes[id].op == OP_SELECT && plan->values[id].always_runs && !node_is_boolean(nodes, id);
}

static void assign_scopes(Plan *plan) {
    const Node *nodes = plan->program->nodes;
    note_reading(plan, (NodeId)plan->program->count - 1, 0, true, true);
    for (NodeId id = (NodeId)plan->program->count; id-- > 0;) {
        const ValuePlan reader = plan->values[id];
        for (int i = 0; i < op_arity(nodes[id].op); i++) {
            const bool is_branch = nodes[id].op == OP_SELECT && i > 0;
            if (is_branch && has_branches(plan, id)) {
                plan->scopes[branch_scope(id, i)].depth = plan->scopes[reader.scope].depth + 1;
                note_reading(plan, nodes[id].operand[i], branch_scope(id, i), true, true);
            } else {
                note_reading(plan, nodes[id].operand[i], reader.scope, reader.always_runs && !is_branch,
                             false);
            }
        }
        if (node_factors(nodes, id))
            note_reading(plan, nodes[id].operand[0], reader.scope, reader.always_runs, false);
    }
}

static bool can_fail(const Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes, *node = &nodes[id];
    for (int i = 0; i < op_arity(node->op); i++)
        if (plan->values[node->operand[i]].stays_inline && can_fail(plan, node->operand[i]))
            return true;
    switch (node->op) {
    case OP_SQRT:
    case OP_ASIN:
    case OP_ACOS:
    case OP_LOG:
    case OP_EXP:
    case OP_EXP2: return true;
    case OP_DIVIDE: return nodes[node->operand[1]].op != OP_CONSTANT;
    case OP_POWER: return !node_factors(nodes, id);
    default: return false;
    }
}

static void give_name(Plan *plan, NodeId id) {
    plan->values[id].has_name = true;
    plan->scopes[plan->values[id].scope].has_statements = true;
    plan->name_count++;
}

// Looks through booleans, whose sides can be named although they cannot.
static void find_longest_part(const Plan *plan, NodeId id, NodeId *longest, size_t *length) {
    const Node *node = &plan->program->nodes[id];
    for (int i = 0; i < op_arity(node->op); i++) {
        const NodeId part = node->operand[i];
        const ValuePlan *value = &plan->values[part];
        if (value->stays_inline)
            find_longest_part(plan, part, longest, length);
        if (value->has_name || value->stays_inline || op_arity(plan->program->nodes[part].op) == 0)
            continue;
        const size_t size = strlen(expression_computing(plan, part));
        *longest = size > *length ? part : *longest;
        *length = size > *length ? size : *length;
    }
}

static size_t shorten(Plan *plan, NodeId id) {
    for (;;) {
        const size_t whole = strlen(expression_computing(plan, id));
        size_t length = WORTH_A_NAME;
        NodeId longest = id;
        if (whole > COMFORTABLE_LENGTH)
            find_longest_part(plan, id, &longest, &length);
        if (longest == id)
            return whole;
        give_name(plan, longest);
    }
}

static bool needs_statements(const Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes;
    for (int i = 1; i <= 2; i++) {
        const NodeId branch = nodes[id].operand[i];
        if (plan->scopes[branch_scope(id, i)].has_statements ||
            (nodes[branch].op == OP_SELECT && plan->values[branch].is_tail))
            return true;
    }
    return strlen(expression_computing(plan, id)) > COMFORTABLE_LENGTH;
}

// Such as t - 0.5 in two branches of a chain: it reads better twice than declared between them.
static bool is_worth_repeating(const Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes, *node = &nodes[id];
    bool is_plain = node->op == OP_ADD || node->op == OP_SUBTRACT;
    for (int i = 0; is_plain && i < 2; i++)
        is_plain = op_arity(nodes[node->operand[i]].op) == 0 || plan->values[node->operand[i]].has_name;
    return is_plain && plan->values[id].readings == 2 && !plan->values[id].always_runs;
}

static bool place(Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes;
    ValuePlan *value = &plan->values[id];
    if (op_arity(nodes[id].op) == 0)
        return true;
    value->stays_inline = node_is_boolean(nodes, id) ||
                          (plan->out->dialect->raises && !value->always_runs && can_fail(plan, id));
    value->is_statement = has_branches(plan, id) && needs_statements(plan, id);
    if (!value->is_statement && !has_branches(plan, id) && shorten(plan, id) > LONGEST_EXPRESSION)
        return false;
    if (!value->stays_inline && !value->is_tail && !is_worth_repeating(plan, id) &&
        (value->readings > 1 || value->is_statement || id == plan->time))
        give_name(plan, id);
    return true;
}

bool plan_make(Plan *plan, CodeText *out, const Curve *program, const SplineCode *splines) {
    *plan = (Plan){out, program, splines, memory_new(program->count, sizeof(ValuePlan)),
                   memory_new(2 * program->count + 1, sizeof(ScopePlan))};
    program_find_time(program, &plan->time);
    assign_scopes(plan);
    for (NodeId id = 0; id < program->count; id++)
        if (!place(plan, id))
            return false;
    for (NodeId id = (NodeId)program->count; id-- > 0;) {
        ValuePlan *value = &plan->values[id];
        if (value->has_name) {
            value->next_named = plan->scopes[value->scope].first_named;
            plan->scopes[value->scope].first_named = id + 1;
        }
    }
    return true;
}

void plan_free(Plan *plan) {
    free(plan->values);
    free(plan->scopes);
}
