// Syntax to graph: what the compiler's own files share.
//
// `t` is bound dynamically: a pipe or a call lowers an expression again with another node as its input.
// Parameters are bound lexically, and one that takes an expression keeps the syntax, to be lowered wherever
// and with whatever input the definition uses it. After a fault every call is a cheap no-op, so code reads
// straight through and only checks `failed` where it must.
#pragma once

#include "curve/curve.h"
#include "curve/names.h"
#include "curve/syntax.h"

typedef struct {
    NodeId node;
    bool varies; // as written it depends on t, even if this input happens to be a constant
} Value;

typedef struct Scope Scope;

typedef struct {
    const Syntax *syntax; // NULL if it was not given and has no default
    const Scope *scope;   // where the syntax was written
    double number;        // of a plain parameter
} BoundArgument;

// A definition being expanded. Users' own text has no scope: NULL.
struct Scope {
    const Definition *definition;
    BoundArgument bindings[MAX_PARAMETERS];
};

typedef struct {
    const char *text;
    const Syntax *syntax;
} ParsedFormula;

typedef struct {
    Graph graph;
    Arena arena;
    const CurveContext *context;
    const char *text;
    const Syntax *root;
    ARRAY_OF(ParsedFormula) formulas; // the catalogue's texts, parsed on first use
    const Syntax *letters[CURVE_LETTERS];
    bool expanding[CURVE_LETTERS];
    Span place; // the innermost part of `text` being lowered, where errors in its expansion point
    size_t operations, visits, depth;
    bool uses_weight, failed, over_limit;
    double start, end, natural_duration, spring_mass;
    Spring spring;
    bool out_of_slots; // too many values at once; a graph without shared nodes may need fewer
    Error *error;
} Lowering;

// One use of a definition.
typedef struct {
    const Definition *definition;
    const Syntax *syntax;
    const Scope *scope;             // the caller's
    Value t;                        // the caller's; once the arguments are bound, the curve's own input
    const BoundArgument *arguments; // for a form whose definition has parameters
} Call;

Value lower(Lowering *lowering, const Syntax *syntax, const Scope *scope, Value t);
Value lower_call(Lowering *lowering, const Call *use);
// Lowers a text of the catalogue's.
Value lower_formula(Lowering *lowering, const char *formula, const Scope *scope, Value t);
const Syntax *lower_parse_formula(Lowering *lowering, const char *formula);
Value lower_fail_too_large(Lowering *lowering);
Value lower_fail(Lowering *lowering, const Syntax *at, const char *format, ...) PRINTF_LIKE(3, 4);
// Fails, and returns true, if the call's arguments hold what looks like a decimal comma.
bool lower_blame_decimal_comma(Lowering *lowering, const Syntax *call);
// Whether the call is all of the user's text, or all of the preset that the text names.
bool lower_is_whole_curve(const Lowering *lowering, const Call *call);

Value emit_number(Lowering *lowering, double number);
Value emit_input(Lowering *lowering);
Value emit1(Lowering *lowering, Op op, Value a);
Value emit2(Lowering *lowering, Op op, Value a, Value b);
Value emit3(Lowering *lowering, Op op, Value a, Value b, Value c);
Value emit_spline(Lowering *lowering, const Spline *spline, Value x);
Value emit_scaled(Lowering *lowering, double factor, Value a);
// a + offset, as a subtraction if that reads better.
Value emit_shifted(Lowering *lowering, Value a, double offset);

// Matches a call's arguments to the definition's parameters and checks its rules. `input` gets the curve's
// input, clamped if the definition says so.
bool call_bind(Lowering *lowering, const Call *call, Scope *scope, Value *input);

// The catalogue entries that a formula cannot express: lists, keywords, searches.
typedef Value Form(Lowering *lowering, const Call *call);

// NULL if the call is lowered by its definition's formula.
Form *form_for(const Call *call);

Value form_cubic_bezier(Lowering *lowering, const Call *call);
Value form_steps(Lowering *lowering, const Call *call);
Value form_linear_stops(Lowering *lowering, const Call *call);
Value form_keys(Lowering *lowering, const Call *call);
Value form_spring(Lowering *lowering, const Call *call);
Value form_spring_at(Lowering *lowering, const Call *call);
