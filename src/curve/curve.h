// A curve: one line of text (docs/language.md), compiled. It is immutable and safe to share between threads,
// and evaluating it allocates nothing.
#pragma once

#include "base/error.h"
#include "curve/graph.h"
#include "curve/spring.h"

enum {
    CURVE_MAX_MIB = 1,
    CURVE_MAX_BYTES = CURVE_MAX_MIB << 20,
    CURVE_MAX_NESTING = 200,
    CURVE_MAX_KEYS = 10000,
    CURVE_MAX_OPERATIONS = 100000,
    CURVE_MAX_SLOTS = 4096, // values alive at once, which evaluation keeps on the stack
    CURVE_LETTERS = 8
};

#define CURVE_DEFAULT_WEIGHT 0.5

// Where evaluation keeps a node's operands and its result.
typedef struct {
    uint16_t operand[3], result;
} Slots;

typedef struct CurveStore CurveStore;

typedef struct {
    const Node *nodes; // the last is the result
    const Slots *slots;
    size_t count;
    double start, end;       // 0..1, unless it is a keys() that reaches outside that
    double natural_duration; // in seconds, if it is a spring; otherwise 0
    Spring spring;           // if it has a natural duration
    double spring_mass;      // as typed, or 1
    bool uses_weight;
    CurveStore *store; // of the nodes, which copies share
} Curve;

// What a text can refer to beyond the catalogue.
typedef struct {
    double weight;
    bool has_letters;                   // only among cards do the capitals A to H mean curves
    const char *letters[CURVE_LETTERS]; // each card's text, or NULL
    char own_letter;                    // of the card being compiled, or 0
} CurveContext;

// Takes the language alone; paste_compile() also takes pastes. Returns NULL on bad text. `context` and
// `error` may be NULL.
Curve *curve_compile(const char *text, const CurveContext *context, Error *error);
// Quick at any size. NULL gives NULL.
Curve *curve_copy(const Curve *curve);
void curve_free(Curve *curve);

double curve_value(const Curve *curve, double t);
// `share` runs from 0 at `start` to 1 at `end`.
double curve_time_at_share(const Curve *curve, double share);
double curve_value_at_share(const Curve *curve, double share);
// Also gives a hash of the branches taken, which is equal for two times on the same smooth piece.
double curve_value_and_piece(const Curve *curve, double t, uint64_t *piece);

typedef enum { SIDE_BEFORE = -1, SIDE_AFTER = 1 } Side;

// The limit (order 0) or a derivative (1 to 3) on one side of t.
double curve_derivative_beside(const Curve *curve, double t, int order, Side side);
// Taken after t, but from inside at the curve's end. Order 0 is the value itself.
double curve_derivative(const Curve *curve, double t, int order);

// For the compiler: a curve of what `root` needs, or NULL if that would take over CURVE_MAX_SLOTS.
Curve *curve_from_graph(const Graph *graph, NodeId root);
