#include "fit/measure.h"
#include "formats/code/program.h"

#include <math.h>
#include <stdlib.h>

enum { BRIEF_DIGITS = 11 };

NodeId graph_operation(Graph *graph, Op op, NodeId a, NodeId b, NodeId c) {
    return graph_add(graph, (Node){.op = op, .operand = {a, b, c}});
}

static bool has_value(const Node *nodes, NodeId id, double value) {
    return nodes[id].op == OP_CONSTANT && nodes[id].constant == value;
}

bool node_is_boolean(const Node *nodes, NodeId id) {
    while (nodes[id].op == OP_SELECT) {
        const NodeId *operand = nodes[id].operand;
        if (!has_value(nodes, operand[2], 0) && !has_value(nodes, operand[1], 1))
            return false;
        id = operand[nodes[operand[1]].op == OP_CONSTANT ? 2 : 1];
    }
    return nodes[id].op >= OP_LESS && nodes[id].op <= OP_NOT_EQUAL;
}

int node_factors(const Node *nodes, NodeId id) {
    for (int factors = 2; nodes[id].op == OP_POWER && factors <= LONGEST_PRODUCT; factors++)
        if (has_value(nodes, nodes[id].operand[1], factors))
            return factors;
    return 0;
}

static bool is_brief(double value) {
    return fabs(round_to_significant(value, BRIEF_DIGITS) - value) <= 1e-15 * fabs(value);
}

// 1 - 0.7 is written 0.3, not 0.30000000000000004.
static NodeId constant(Graph *graph, double value) {
    return graph_constant(graph, is_brief(value) ? round_to_significant(value, BRIEF_DIGITS) : value);
}

static NodeId binary(Graph *graph, Op op, NodeId a, NodeId b) {
    return graph_operation(graph, op, a, b, 0);
}

// A node as a number times the rest; the rest of a constant is 1.
typedef struct {
    double factor;
    NodeId rest;
} Scaled;

static Scaled as_scaled(Graph *graph, NodeId id) {
    const Node node = graph->nodes.items[id];
    double factor = 1;
    if (node.op == OP_CONSTANT)
        return (Scaled){node.constant, graph_constant(graph, 1)};
    if (node.op == OP_NEGATE)
        return (Scaled){-1, node.operand[0]};
    if (node.op == OP_MULTIPLY && graph_is_constant(graph, node.operand[0], &factor))
        return (Scaled){factor, node.operand[1]};
    return (Scaled){1, id};
}

static NodeId scaled(Graph *graph, double factor, NodeId id) {
    const Scaled inner = as_scaled(graph, id);
    factor *= inner.factor;
    if (factor == -1 || factor == 0)
        return factor == 0 ? graph_constant(graph, 0) : binary(graph, OP_NEGATE, inner.rest, 0);
    return binary(graph, OP_MULTIPLY, constant(graph, factor), inner.rest);
}

static NodeId product(Graph *graph, NodeId a, NodeId b) {
    double factor;
    if (graph_is_constant(graph, a, &factor))
        return scaled(graph, factor, b);
    return graph_is_constant(graph, b, &factor) ? scaled(graph, factor, a) : binary(graph, OP_MULTIPLY, a, b);
}

// A node as offset + sign·rest.
typedef struct {
    double offset, sign;
    NodeId rest;
} Shifted;

static Shifted as_shifted(const Graph *graph, NodeId id) {
    const Node node = graph->nodes.items[id];
    const double sign = node.op == OP_SUBTRACT ? -1 : 1;
    double offset;
    if (node.op != OP_ADD && node.op != OP_SUBTRACT)
        return (Shifted){0, 1, id};
    if (graph_is_constant(graph, node.operand[0], &offset))
        return (Shifted){offset, sign, node.operand[1]};
    if (graph_is_constant(graph, node.operand[1], &offset))
        return (Shifted){sign * offset, 1, node.operand[0]};
    return (Shifted){0, 1, id};
}

// a + sign·b, with no double signs.
static NodeId plain_sum(Graph *graph, NodeId a, double sign, NodeId b) {
    if (has_value(graph->nodes.items, a, 0))
        return scaled(graph, sign, b);
    if (as_scaled(graph, b).factor < 0) {
        b = scaled(graph, -1, b);
        sign = -sign;
    }
    if (sign > 0 && as_scaled(graph, a).factor < 0)
        return binary(graph, OP_SUBTRACT, b, scaled(graph, -1, a));
    return binary(graph, sign > 0 ? OP_ADD : OP_SUBTRACT, a, b);
}

// Also joins two constants, as in 1 - (1 - t), which mirrored curves are full of.
static NodeId sum(Graph *graph, NodeId a, double sign, NodeId b) {
    double number;
    const bool constant_first = graph_is_constant(graph, a, &number);
    if (!constant_first && !graph_is_constant(graph, b, &number))
        return plain_sum(graph, a, sign, b);
    const Shifted inner = as_shifted(graph, constant_first ? b : a);
    if (inner.offset == 0 || !is_brief(number) || !is_brief(inner.offset))
        return plain_sum(graph, a, sign, b);
    const NodeId offset =
        constant(graph, constant_first ? number + sign * inner.offset : inner.offset + sign * number);
    return (constant_first ? sign : 1) * inner.sign > 0 ? plain_sum(graph, inner.rest, 1, offset)
                                                        : plain_sum(graph, offset, -1, inner.rest);
}

static NodeId power(Graph *graph, NodeId base, NodeId exponent) {
    double n;
    if (!graph_is_constant(graph, exponent, &n) || (n != floor(n) && n != 0.5) || fabs(n) > 1e9)
        return binary(graph, OP_POWER, base, exponent);
    if (n == 0.5)
        return binary(graph, OP_SQRT, base, 0);
    if (n <= 0) {
        const NodeId one = graph_constant(graph, 1);
        return n == 0 ? one : binary(graph, OP_DIVIDE, one, power(graph, base, graph_constant(graph, -n)));
    }
    if (n <= LONGEST_PRODUCT)
        return binary(graph, OP_POWER, base, exponent);
    const NodeId square = binary(graph, OP_POWER, base, graph_constant(graph, 2));
    const NodeId even = power(graph, square, graph_constant(graph, floor(n / 2)));
    return fmod(n, 2) == 0 ? even : binary(graph, OP_MULTIPLY, even, base);
}

static NodeId as_number(Graph *graph, NodeId id) {
    if (!node_is_boolean(graph->nodes.items, id))
        return id;
    const NodeId one = graph_constant(graph, 1);
    return graph_operation(graph, OP_SELECT, id, one, graph_constant(graph, 0));
}

static NodeId choice(Graph *graph, NodeId test, NodeId a, NodeId b) {
    if (!node_is_boolean(graph->nodes.items, test))
        test = binary(graph, OP_NOT_EQUAL, test, graph_constant(graph, 0));
    const Node *nodes = graph->nodes.items;
    if (!has_value(nodes, b, 0) && !has_value(nodes, a, 1)) {
        a = as_number(graph, a);
        b = as_number(graph, b);
    }
    return graph_operation(graph, OP_SELECT, test, a, b);
}

static NodeId sign_by_choices(Graph *graph, NodeId x) {
    const NodeId zero = graph_constant(graph, 0), negative = binary(graph, OP_LESS, x, zero);
    const NodeId otherwise = choice(graph, negative, graph_constant(graph, -1), zero);
    const NodeId positive = binary(graph, OP_GREATER, x, zero);
    return choice(graph, positive, graph_constant(graph, 1), otherwise);
}

// A spline is constant outside its keys, so a clamp before it may be needless.
static NodeId spline_of(Graph *graph, const Spline *spline, NodeId x) {
    const Node input = graph->nodes.items[x];
    double low, high;
    if (spline->count == 0 && spline->before == spline->after)
        return graph_constant(graph, spline->after);
    if (input.op == OP_CLAMP && graph_is_constant(graph, input.operand[1], &low) &&
        graph_is_constant(graph, input.operand[2], &high) && low <= spline->start && high >= spline->end &&
        spline_value(spline, low) == spline->before)
        x = input.operand[0];
    return graph_add(graph, (Node){.op = OP_SPLINE, .operand = {x}, .spline = spline});
}

static NodeId simplify_node(Graph *graph, const Dialect *dialect, const Node *node, const NodeId *renamed) {
    NodeId x[3] = {0};
    for (int i = 0; i < op_arity(node->op); i++)
        x[i] =
            node->op == OP_SELECT ? renamed[node->operand[i]] : as_number(graph, renamed[node->operand[i]]);
    switch (node->op) {
    case OP_CONSTANT: return constant(graph, node->constant);
    case OP_NEGATE: return scaled(graph, -1, x[0]);
    case OP_ADD: return sum(graph, x[0], 1, x[1]);
    case OP_SUBTRACT: return sum(graph, x[0], -1, x[1]);
    case OP_MULTIPLY: return product(graph, x[0], x[1]);
    case OP_POWER: return power(graph, x[0], x[1]);
    case OP_SELECT: return choice(graph, x[0], x[1], x[2]);
    case OP_SPLINE: return spline_of(graph, node->spline, x[0]);
    default: break;
    }
    if (node->op == OP_SIGN && !dialect->calls[OP_SIGN])
        return sign_by_choices(graph, x[0]);
    return graph_operation(graph, node->op, x[0], x[1], x[2]);
}

Curve *program_simplify(const Curve *curve, const Dialect *dialect) {
    Graph graph = {0};
    NodeId time = graph_add(&graph, (Node){.op = OP_INPUT});
    if (dialect->has_unit_time) {
        time = scaled(&graph, curve->end - curve->start, time);
        time = sum(&graph, time, 1, constant(&graph, curve->start));
    }
    NodeId *renamed = memory_new(curve->count, sizeof *renamed);
    for (size_t id = 0; id < curve->count; id++)
        renamed[id] = curve->nodes[id].op == OP_INPUT
                          ? time
                          : simplify_node(&graph, dialect, &curve->nodes[id], renamed);
    Curve *program = curve_from_graph(&graph, as_number(&graph, renamed[curve->count - 1]));
    if (program && !dialect->has_unit_time) {
        program->start = curve->start;
        program->end = curve->end;
    }
    free(renamed);
    graph_free(&graph);
    return program;
}
