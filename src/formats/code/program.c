// Tries the program at every sample, in the language's precision, and guards only what is seen to need it:
// a root or arc sine of what rounding could put out of range, a power that overflows, an end that could fall
// on the wrong side of a jump.
#include "formats/code/program.h"

#include "base/number.h"
#include "fit/measure.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD_ROUNDS = 4, MOST_TRIALS = 4000 };

// Stands in for 0 as the base of a shader's pow.
#define NEARLY_ZERO 1e-30

// A limit on a node's first operand; an op of OP_CONSTANT is none, and OP_CLAMP limits its size.
typedef struct {
    Op op;
    double limit;
} Guard;

typedef struct {
    const Curve *program;
    const Dialect *dialect;
    Range *ranges;
    bool *is_run; // not in a branch that was passed over
    Guard *guards;
    bool has_new_guard;
    const char *fault; // the first that no guard can mend
    double fault_time;
} GuardSearch;

bool program_find_time(const Curve *program, NodeId *time) {
    if (program->nodes[0].op != OP_INPUT)
        return false;
    size_t readers = 0;
    for (NodeId id = 1; id < program->count; id++) {
        for (int i = 0; i < op_arity(program->nodes[id].op); i++) {
            readers += program->nodes[id].operand[i] == 0;
            *time = program->nodes[id].operand[i] == 0 ? id : *time;
        }
    }
    const Node *reader = readers == 1 ? &program->nodes[*time] : NULL;
    if (!reader || reader->op != OP_CLAMP || program->nodes[reader->operand[1]].op != OP_CONSTANT ||
        program->nodes[reader->operand[2]].op != OP_CONSTANT)
        *time = 0;
    return true;
}

static Guard guard_needed(const GuardSearch *search, NodeId id) {
    const Node *node = &search->program->nodes[id];
    const Range x = search->ranges[node->operand[0]], exponent = search->ranges[node->operand[1]];
    const bool is_call = node->op == OP_POWER && !node_factors(search->program->nodes, id);
    const bool overflows = search->dialect->raises || search->dialect->is_shader;
    const double largest_exponent = search->dialect->is_shader ? 80 : 700;
    if (is_call && search->dialect->is_shader && x.low <= 0 && x.low > -1e-4 && exponent.low <= 0)
        return (Guard){OP_MAX, NEARLY_ZERO};
    if ((node->op == OP_SQRT || is_call) && x.low < 0 && x.low > -1e-4 &&
        (node->op == OP_SQRT || exponent.low != floor(exponent.low) || search->dialect->is_shader))
        return (Guard){OP_MAX, 0};
    const double excess = fmax(x.high, -x.low) - 1;
    if ((node->op == OP_ASIN || node->op == OP_ACOS) && excess > 0 && excess < 1e-4)
        return (Guard){OP_CLAMP, 1};
    if ((node->op == OP_EXP || node->op == OP_EXP2) && overflows && x.high > largest_exponent)
        return (Guard){OP_MIN, largest_exponent};
    return (Guard){OP_CONSTANT, 0};
}

static const char *fault_of(const GuardSearch *search, NodeId id) {
    const Node *node = &search->program->nodes[id];
    const Range result = search->ranges[id];
    const bool is_finite = isfinite(result.low) && isfinite(result.high);
    if (node->op == OP_CONSTANT)
        return is_finite ? NULL : "holds a number that the language cannot write";
    if (node->op == OP_POWER && search->dialect->is_shader && !node_factors(search->program->nodes, id) &&
        search->ranges[node->operand[0]].low < 0)
        return "raises a negative number to a varying power, which shaders leave undefined";
    if (search->dialect->raises && !is_finite && node->op != OP_SELECT)
        return node->op == OP_DIVIDE ? "divides by zero on the way, which this language stops at"
                                     : "passes through infinity on the way, which this language stops at";
    return NULL;
}

static void try_at(GuardSearch *search, double t) {
    const Curve *program = search->program;
    const Precision precision = search->dialect->precision;
    rounding_range(program, precision, t, BRANCHES_ALL, search->ranges);
    memset(search->is_run, 0, program->count * sizeof *search->is_run);
    search->is_run[program->count - 1] = true;
    for (NodeId id = (NodeId)program->count; id-- > 0;) {
        const Node *node = &program->nodes[id];
        if (!search->is_run[id])
            continue;
        const Range test = search->ranges[node->operand[0]];
        for (int i = 0; i < op_arity(node->op); i++)
            if (node->op != OP_SELECT || i == 0 || (i == 1 ? test.high != 0 : test.low == 0))
                search->is_run[node->operand[i]] = true;
        const Guard guard = guard_needed(search, id);
        const char *fault = guard.op == OP_CONSTANT ? fault_of(search, id) : NULL;
        if (guard.op != OP_CONSTANT && (search->guards[id].op == OP_CONSTANT || guard.limit > 0)) {
            search->guards[id] = guard;
            search->has_new_guard = true;
        }
        if (fault && (!search->fault || search->fault_time == t)) {
            search->fault = fault;
            search->fault_time = t;
        }
    }
}

// Frees the old program.
static Curve *replace(Curve *old, Graph *graph, NodeId root) {
    Curve *program = curve_from_graph(graph, root);
    if (program) {
        program->start = old->start;
        program->end = old->end;
    }
    graph_free(graph);
    curve_free(old);
    return program;
}

static NodeId add_guard(Graph *graph, Guard guard, NodeId operand) {
    const NodeId limit = graph_constant(graph, guard.limit);
    return guard.op == OP_CLAMP
               ? graph_operation(graph, OP_CLAMP, operand, graph_constant(graph, -guard.limit), limit)
               : graph_operation(graph, guard.op, operand, limit, 0);
}

// Returns each node's id in the graph, for the caller to free. `guards` may be NULL.
static NodeId *copy_guarded(const Curve *program, const Guard *guards, Graph *graph) {
    NodeId *renamed = memory_new(program->count, sizeof *renamed);
    for (size_t id = 0; id < program->count; id++) {
        Node node = program->nodes[id];
        for (int i = 0; i < op_arity(node.op); i++)
            node.operand[i] = renamed[node.operand[i]];
        if (guards && guards[id].op != OP_CONSTANT)
            node.operand[0] = add_guard(graph, guards[id], node.operand[0]);
        renamed[id] = graph_add(graph, node);
    }
    return renamed;
}

// One round of trials. Replaces the program, with NULL on a fault, and returns whether to try again.
static bool add_guards(const Sampling *sampling, const Dialect *dialect, Curve **program, Error *error) {
    const size_t count = (*program)->count;
    GuardSearch search = {*program, dialect, memory_new(count, sizeof(Range)),
                          memory_new(count, sizeof(bool)), memory_new(count, sizeof(Guard))};
    const size_t stride = 1 + sampling->samples.count / curve_affordable_samples(*program, 64, MOST_TRIALS);
    for (size_t i = 0; i < sampling->samples.count; i++) {
        const CurveSample *sample = &sampling->samples.items[i];
        if (i % stride == 0 || i + 1 == sampling->samples.count || sample->at_break)
            try_at(&search, dialect->has_unit_time ? sampling_share(sampling, sample->t) : sample->t);
    }
    if (search.has_new_guard) {
        Graph graph = {0};
        NodeId *renamed = copy_guarded(*program, search.guards, &graph);
        *program = replace(*program, &graph, renamed[count - 1]);
        free(renamed);
    } else if (search.fault) {
        error_set(error, "at t = %s the formula %s", number_significant(search.fault_time, 6).text,
                  search.fault);
        curve_free(*program);
        *program = NULL;
    }
    free(search.ranges);
    free(search.is_run);
    free(search.guards);
    return search.has_new_guard;
}

// Where a jump falls on an end, the last bit of a sum decides its value, so that value is written as a
// constant.
static Curve *pin_end(const Sampling *sampling, Precision precision, Curve *program, double share) {
    const double t = curve_time_at_share(program, share),
                 value = curve_value_at_share(sampling->curve, share);
    Range *ranges = memory_new(program->count, sizeof *ranges);
    const double given = precision == PRECISION_SINGLE && fabs(t) <= FLT_MAX ? (float)t : t;
    const double gap = range_distance(rounding_range(program, precision, given, BRANCHES_ALL, ranges), value);
    free(ranges);
    NodeId time = 0;
    if (gap <= 1e-4 * sampling->travel || !program_find_time(program, &time))
        return program;
    Graph graph = {0};
    NodeId *renamed = copy_guarded(program, NULL, &graph);
    const Node *clamp = &program->nodes[time];
    const bool is_clamped_there = time > 0 && program->nodes[clamp->operand[1 + (int)share]].constant == t;
    const NodeId tested = renamed[is_clamped_there ? time : 0];
    const NodeId is_there = graph_operation(&graph, OP_EQUAL, tested, graph_constant(&graph, given), 0);
    const NodeId root = graph_operation(&graph, OP_SELECT, is_there, graph_constant(&graph, value),
                                        renamed[program->count - 1]);
    free(renamed);
    return replace(program, &graph, root);
}

Curve *program_make(const Sampling *sampling, const Dialect *dialect, Error *error) {
    error_set(error, "the curve needs over %d values at once", CURVE_MAX_SLOTS);
    Curve *program = program_simplify(sampling->curve, dialect);
    for (int round = 0; program && round < GUARD_ROUNDS && add_guards(sampling, dialect, &program, error);)
        round++;
    for (int end = 1; program && end >= 0; end--)
        program = pin_end(sampling, dialect->precision, program, end);
    return program;
}
