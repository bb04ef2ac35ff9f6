// Where each value of a program is computed, and whether it gets a name. A value lives in the innermost
// branch that holds all its readers, so a branch that is not taken costs nothing and cannot raise an error.
#pragma once

#include "formats/code/code_text.h"

// The helper functions behind cubic-bezier(), linear() and keys().
typedef struct {
    const Spline *spline;
    const char *function, *table; // either may be NULL
} NamedSpline;

typedef struct {
    const char *bezier, *solve; // the helpers' names
    ARRAY_OF(NamedSpline) splines;
    const NamedSpline *whole; // the one that is the entire program, if any
} SplineCode;

// Writes the helpers that the program needs, named after it. Release with free(code.splines.items).
SplineCode spline_write_helpers(CodeText *out, const Curve *program, const char *name);
// An expression for the spline's value.
const char *spline_call(CodeText *out, const SplineCode *code, const Spline *spline, const char *x);
// The statements that return the spline's value at t.
void spline_write_body(CodeText *out, const SplineCode *code, const NamedSpline *named);

typedef uint32_t ScopeId; // 0 is the function; a select with id n has the scopes 2n + 1 and 2n + 2

typedef struct {
    ScopeId scope;
    size_t readings;
    bool always_runs;  // is needed whenever its scope runs
    bool is_tail;      // is only the result of its scope
    bool stays_inline; // a boolean, or something that could fail if it were computed too early
    bool has_name;
    bool is_statement; // a select that is written with if
    NodeId next_named; // in the same scope, plus 1; 0 for none
    const char *name;  // once it is declared
} ValuePlan;

typedef struct {
    size_t depth;
    NodeId first_named; // plus 1; 0 for none
    bool has_statements;
} ScopePlan;

typedef struct {
    CodeText *out;
    const Curve *program;
    const SplineCode *splines;
    ValuePlan *values;
    ScopePlan *scopes;
    NodeId time; // the node that is called t
    size_t name_count;
} Plan;

static inline ScopeId branch_scope(NodeId select, int operand) {
    return 2 * select + (ScopeId)operand;
}

// Fails if an expression that cannot be named would be too long. Free the plan either way.
bool plan_make(Plan *plan, CodeText *out, const Curve *program, const SplineCode *splines);
void plan_free(Plan *plan);

// An expression for the node: how to compute it, or how to read it, which may be by its name.
const char *expression_computing(const Plan *plan, NodeId id);
const char *expression_reading(const Plan *plan, NodeId id);
