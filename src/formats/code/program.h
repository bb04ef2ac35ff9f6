// A curve's graph, reshaped into what a person would write in one language, and guarded against that
// language's arithmetic errors. It is still a curve, so it can be run and measured.
#pragma once

#include "formats/code/dialect.h"

// Whole powers above this are built from squares.
enum { LONGEST_PRODUCT = 6 };

// NULL if the language cannot hold the curve.
Curve *program_make(const Sampling *sampling, const Dialect *dialect, Error *error);

// The first step of that: folds signs and constants, spells out whole powers, and keeps booleans apart from
// numbers. NULL if the result is too large.
Curve *program_simplify(const Curve *curve, const Dialect *dialect);

// A comparison, or a select that stands for && or ||. Only selects read these.
bool node_is_boolean(const Node *nodes, NodeId id);
// How many factors a power is written as, or 0 if it needs a call.
int node_factors(const Node *nodes, NodeId id);
// The clamp that is all that reads the input, or else the input: what the code calls t. False if the curve is
// a constant.
bool program_find_time(const Curve *program, NodeId *time);

NodeId graph_operation(Graph *graph, Op op, NodeId a, NodeId b, NodeId c);
