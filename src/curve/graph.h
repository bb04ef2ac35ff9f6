// What text compiles to: a few primitive operations, each reading earlier ones. Values, derivatives and
// generated code all come from this one graph, so they cannot drift apart. An undefined operand (NaN) makes
// every operation undefined, except for the branch that a select does not take.
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "base/table.h"
#include "curve/spline.h"

#include <stdbool.h>
#include <stdint.h>

// In order of their number of operands.
typedef enum {
    OP_CONSTANT,
    OP_INPUT,

    OP_NEGATE,
    OP_ABS,
    OP_SIGN,
    OP_FLOOR,
    OP_SQRT,
    OP_SIN,
    OP_COS,
    OP_TAN,
    OP_ASIN,
    OP_ACOS,
    OP_ATAN,
    OP_EXP,
    OP_EXP2,
    OP_LOG,
    OP_SPLINE,

    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_POWER,
    OP_MIN,
    OP_MAX,
    OP_LESS, // comparisons give 1 or 0
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,

    OP_CLAMP, // x, low, high
    OP_SELECT // test, if not zero, otherwise
} Op;

typedef uint32_t NodeId;

typedef struct {
    Op op;
    NodeId operand[3];    // those past op_arity() are 0
    double constant;      // of OP_CONSTANT
    const Spline *spline; // of OP_SPLINE
} Node;

int op_arity(Op op);
// The value of one node other than the input, given its operands' values.
double node_value(const Node *node, double a, double b, double c);

// A graph being built. It folds constants, and hands back the node it already has for a repeated operation.
// Zero is an empty graph.
typedef struct {
    ARRAY_OF(Node) nodes;
    Table places;  // of the nodes, by their hashes
    bool unshared; // repeats get nodes of their own, so that no value has to be kept for long
} Graph;

NodeId graph_add(Graph *graph, Node node);
NodeId graph_constant(Graph *graph, double value);
bool graph_is_constant(const Graph *graph, NodeId id, double *value);
void graph_free(Graph *graph);

// Copies what `root` needs into `arena`, splines too, in an order that ends with the root.
Node *graph_extract(const Graph *graph, NodeId root, Arena *arena, size_t *count);
