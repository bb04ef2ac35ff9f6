#include "curve/curve.h"

#include "base/maths.h"
#include "base/yield.h"

#include <stdatomic.h>
#include <stdlib.h>

struct CurveStore {
    Arena arena;
    atomic_size_t users;
};

// A slot is used again once the last reader of its value has run.
static bool assign_slots(const Node *nodes, size_t count, Slots *slots) {
    size_t *last_reader = memory_new(count, sizeof *last_reader);
    for (size_t id = 0; id < count; id++)
        for (int i = 0; i < op_arity(nodes[id].op); i++)
            last_reader[nodes[id].operand[i]] = id;
    uint16_t spare[CURVE_MAX_SLOTS];
    size_t spare_count = 0, used = 1; // slot 0 holds t, and stands in for operands that are not there
    for (size_t id = 0; id < count && used < CURVE_MAX_SLOTS; id++) {
        for (int i = 0; i < op_arity(nodes[id].op); i++) {
            const NodeId operand = nodes[id].operand[i];
            slots[id].operand[i] = slots[operand].result;
            if (last_reader[operand] == id) {
                spare[spare_count++] = slots[operand].result;
                last_reader[operand] = 0;
            }
        }
        slots[id].result = spare_count ? spare[--spare_count] : (uint16_t)used++;
    }
    free(last_reader);
    return used < CURVE_MAX_SLOTS;
}

Curve *curve_from_graph(const Graph *graph, NodeId root) {
    Curve *curve = memory_new(1, sizeof *curve);
    curve->end = 1;
    curve->store = memory_new(1, sizeof *curve->store);
    atomic_init(&curve->store->users, 1);
    curve->nodes = graph_extract(graph, root, &curve->store->arena, &curve->count);
    Slots *slots = ARENA_NEW(&curve->store->arena, Slots, curve->count);
    curve->slots = slots;
    if (assign_slots(curve->nodes, curve->count, slots))
        return curve;
    curve_free(curve);
    return NULL;
}

Curve *curve_copy(const Curve *curve) {
    if (!curve)
        return NULL;
    Curve *copy = memory_new(1, sizeof *copy);
    *copy = *curve;
    atomic_fetch_add(&copy->store->users, 1);
    return copy;
}

void curve_free(Curve *curve) {
    if (curve && atomic_fetch_sub(&curve->store->users, 1) == 1) {
        arena_free(&curve->store->arena);
        free(curve->store);
    }
    free(curve);
}

// Which way a node went, for those that can jump, kink or pass through a pole.
static double branch_taken(const Node *node, double a, double b, double c, double result) {
    switch (node->op) {
    case OP_ABS: return a < 0;
    case OP_POWER: return a < 0 && (b < 0 || b != floor(b));
    case OP_DIVIDE: return b < 0;
    case OP_TAN: return floor(a / PI + 0.5);
    case OP_SPLINE: return (double)spline_piece(node->spline, a);
    case OP_MIN:
    case OP_MAX: return a < b;
    case OP_CLAMP: return a < b ? -1 : a > c;
    case OP_SELECT: return a != 0;
    case OP_SIGN:
    case OP_FLOOR:
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_GREATER:
    case OP_GREATER_EQUAL:
    case OP_EQUAL:
    case OP_NOT_EQUAL: return result;
    default: return 0;
    }
}

double curve_value_and_piece(const Curve *curve, double t, uint64_t *piece) {
    yield_after(curve->count);
    double values[CURVE_MAX_SLOTS];
    double result = values[0] = t;
    uint64_t branches = 0;
    for (size_t id = 0; id < curve->count; id++) {
        const Node *node = &curve->nodes[id];
        const Slots *slots = &curve->slots[id];
        const double a = values[slots->operand[0]], b = values[slots->operand[1]],
                     c = values[slots->operand[2]];
        result = values[slots->result] = node_value(node, a, b, c);
        const double branch = piece ? branch_taken(node, a, b, c, result) : 0;
        if (branch != 0)
            branches = hash_mix(branches + id, (uint64_t)(int64_t)clamp(branch, -1e18, 1e18));
    }
    if (piece)
        *piece = isfinite(result) ? branches : UINT64_MAX;
    return result;
}

double curve_value(const Curve *curve, double t) {
    return curve_value_and_piece(curve, t, NULL);
}

double curve_time_at_share(const Curve *curve, double share) {
    return (1 - share) * curve->start + share * curve->end;
}

double curve_value_at_share(const Curve *curve, double share) {
    return curve_value(curve, curve_time_at_share(curve, share));
}
