#include "curve/graph.h"

#include "base/maths.h"
#include "base/yield.h"

#include <stdlib.h>
#include <string.h>

int op_arity(Op op) {
    return op >= OP_CLAMP ? 3 : op >= OP_ADD ? 2 : op >= OP_NEGATE ? 1 : 0;
}

static double power(double base, double exponent) {
    if (exponent == 2)
        return base * base;
    if (exponent == 3)
        return base * base * base;
    return isunordered(base, exponent) ? NAN : pow(base, exponent);
}

static double truth(bool holds, double a, double b) {
    return isunordered(a, b) ? NAN : (double)holds;
}

static double lesser(double a, double b) {
    return a < b || isnan(a) ? a : b;
}

static double greater(double a, double b) {
    return a > b || isnan(a) ? a : b;
}

double node_value(const Node *node, double a, double b, double c) {
    switch (node->op) {
    case OP_CONSTANT: return node->constant;
    case OP_INPUT: return a;
    case OP_NEGATE: return -a;
    case OP_ABS: return fabs(a);
    case OP_SIGN: return a > 0 ? 1 : a < 0 ? -1 : a;
    case OP_FLOOR: return floor(a);
    case OP_SQRT: return sqrt(a);
    case OP_SIN: return sin(a);
    case OP_COS: return cos(a);
    case OP_TAN: return tan(a);
    case OP_ASIN: return asin(a);
    case OP_ACOS: return acos(a);
    case OP_ATAN: return atan(a);
    case OP_EXP: return exp(a);
    case OP_EXP2: return exp2(a);
    case OP_LOG: return log(a);
    case OP_SPLINE: return spline_value(node->spline, a);
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return a / b;
    case OP_POWER: return power(a, b);
    case OP_MIN: return lesser(a, b);
    case OP_MAX: return greater(a, b);
    case OP_LESS: return truth(a < b, a, b);
    case OP_LESS_EQUAL: return truth(a <= b, a, b);
    case OP_GREATER: return truth(a > b, a, b);
    case OP_GREATER_EQUAL: return truth(a >= b, a, b);
    case OP_EQUAL: return truth(a == b, a, b);
    case OP_NOT_EQUAL: return truth(a != b, a, b);
    case OP_CLAMP: return lesser(greater(a, b), c);
    case OP_SELECT: return isnan(a) ? a : a != 0 ? b : c;
    }
    return NAN;
}

// hash_double() is one to one in the bits, so here 0 is not -0 and NaN equals itself.
static bool same_node(const Node *a, const Node *b) {
    return a->op == b->op && memcmp(a->operand, b->operand, sizeof a->operand) == 0 &&
           hash_double(0, a->constant) == hash_double(0, b->constant) && a->spline == b->spline;
}

static NodeId intern(Graph *graph, Node node) {
    const NodeId *operand = node.operand;
    const uint64_t key = 1 | hash_mix(hash_double(node.op ^ (uintptr_t)node.spline, node.constant),
                                      (uint64_t)operand[0] << 40 ^ (uint64_t)operand[1] << 20 ^ operand[2]);
    int32_t id = 0;
    if (!graph->unshared && table_get(&graph->places, key, &id) && same_node(&graph->nodes.items[id], &node))
        return (NodeId)id;
    table_put(&graph->places, key, (int32_t)graph->nodes.count);
    ARRAY_PUSH(graph->nodes, node);
    return (NodeId)graph->nodes.count - 1;
}

NodeId graph_constant(Graph *graph, double value) {
    return intern(graph, (Node){.op = OP_CONSTANT, .constant = value});
}

bool graph_is_constant(const Graph *graph, NodeId id, double *value) {
    *value = graph->nodes.items[id].constant;
    return graph->nodes.items[id].op == OP_CONSTANT;
}

static bool is_number(const Graph *graph, NodeId id, double number) {
    double value;
    return graph_is_constant(graph, id, &value) && value == number;
}

// The operand that the node merely passes on (x + 0, x * 1, a select whose test is known), or -1.
static int passed_operand(const Graph *graph, const Node *node) {
    const NodeId *operand = node->operand;
    const Node *first = &graph->nodes.items[operand[0]];
    switch (node->op) {
    case OP_ADD: return is_number(graph, operand[1], 0) ? 0 : is_number(graph, operand[0], 0) ? 1 : -1;
    case OP_SUBTRACT: return is_number(graph, operand[1], 0) ? 0 : -1;
    case OP_MULTIPLY: return is_number(graph, operand[1], 1) ? 0 : is_number(graph, operand[0], 1) ? 1 : -1;
    case OP_DIVIDE:
    case OP_POWER: return is_number(graph, operand[1], 1) ? 0 : -1;
    case OP_CLAMP:
        return first->op == OP_CLAMP && first->operand[1] == operand[1] && first->operand[2] == operand[2]
                   ? 0
                   : -1;
    case OP_SELECT:
        return first->op != OP_CONSTANT || isnan(first->constant) ? -1 : first->constant != 0 ? 1 : 2;
    default: return -1;
    }
}

NodeId graph_add(Graph *graph, Node node) {
    yield_after(10);
    const int arity = op_arity(node.op);
    if (arity == 0)
        return intern(graph, node);
    double values[3] = {0};
    bool foldable = true;
    for (int i = 0; i < arity; i++)
        foldable &= graph_is_constant(graph, node.operand[i], &values[i]);
    if (foldable)
        return graph_constant(graph, node_value(&node, values[0], values[1], values[2]));
    const int passed = passed_operand(graph, &node);
    return passed >= 0 ? node.operand[passed] : intern(graph, node);
}

void graph_free(Graph *graph) {
    free(graph->nodes.items);
    table_free(&graph->places);
    *graph = (Graph){0};
}

// One long list of keys may be read by thousands of nodes, so each is copied once.
static const Spline *copy_spline(const Node *nodes, NodeId id, Table *first_reader, Arena *arena) {
    const Spline *spline = nodes[id].spline;
    int32_t reader;
    if (table_get(first_reader, (uintptr_t)spline, &reader))
        return nodes[reader].spline;
    table_put(first_reader, (uintptr_t)spline, (int32_t)id);
    Spline *copy = arena_copy(arena, spline, 1, sizeof *spline);
    copy->segments = arena_copy(arena, spline->segments, spline->count, sizeof(Segment));
    return copy;
}

Node *graph_extract(const Graph *graph, NodeId root, Arena *arena, size_t *count) {
    const Node *all = graph->nodes.items;
    NodeId *renamed = memory_new(root + 1, sizeof *renamed); // 1 if needed, and later the new id
    renamed[root] = 1;
    *count = 0;
    for (NodeId id = root + 1; id-- > 0;) {
        *count += renamed[id];
        for (int i = 0; renamed[id] && i < op_arity(all[id].op); i++)
            renamed[all[id].operand[i]] = 1;
    }
    Node *nodes = ARENA_NEW(arena, Node, *count);
    Table first_reader = {0};
    for (NodeId id = 0, next = 0; id <= root; id++) {
        if (!renamed[id])
            continue;
        Node *node = &nodes[next];
        *node = all[id];
        for (int i = 0; i < op_arity(node->op); i++)
            node->operand[i] = renamed[node->operand[i]];
        if (node->spline)
            node->spline = copy_spline(nodes, next, &first_reader, arena);
        renamed[id] = next++;
    }
    table_free(&first_reader);
    free(renamed);
    return nodes;
}
