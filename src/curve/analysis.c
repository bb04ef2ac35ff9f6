#include "curve/analysis.h"

#include "base/maths.h"

#include <stdlib.h>

static const ScanOptions QUICK_SCAN = {.max_splits = 4000, .least_range = 1e-6};

bool curve_find_breaks(const Curve *curve, Breaks *breaks) {
    const Scan scan = curve_scan(curve, QUICK_SCAN);
    free(scan.points.items);
    *breaks = scan.breaks;
    return scan.has_all_breaks;
}

// A pole need not fall on a double. It is told from a steep peak by growing still within 1e-11 of the domain.
static bool is_unbounded(const Curve *curve, int order, Extreme peak) {
    for (int side = -1; side <= 1; side += 2) {
        const double step = side * 1e-11 * (curve->end - curve->start), far_t = peak.t + 100 * step;
        if (far_t < curve->start || far_t > curve->end)
            continue;
        const double near = fabs(curve_derivative(curve, peak.t + step, order));
        if (fabs(peak.value) > 1.05 * near && near > 1.05 * fabs(curve_derivative(curve, far_t, order)) &&
            near > 10)
            return true;
    }
    return false;
}

static double signed_at(const Scan *scan, size_t i, int order, double sign) {
    return sign * (order == 0 ? scan->points.items[i].value : scan->points.items[i].velocity);
}

static Extreme refined_near(const Curve *curve, const Scan *scan, size_t i, int order, double sign) {
    const ScanPoint *point = &scan->points.items[i];
    const Extreme found = {sign * signed_at(scan, i, order, sign), point->t};
    Extreme refined = found;
    const double reach = fmax(point->width, i + 1 < scan->points.count ? point[1].width : 0);
    refined.value = curve_refine_peak(curve, order, sign, &refined.t, reach);
    return sign * (refined.value - found.value) > 1e-12 * fabs(found.value) ? refined : found;
}

Extreme scan_extreme(const Curve *curve, const Scan *scan, int order, double sign) {
    size_t top = 0, first = 0;
    for (size_t i = 1; i < scan->points.count; i++)
        if (isnan(signed_at(scan, top, order, sign)) ||
            signed_at(scan, i, order, sign) > signed_at(scan, top, order, sign))
            top = i;
    // Of equal peaks the first is wanted, which the points may show a little lower.
    const double height = signed_at(scan, top, order, sign), slack = order == 0 ? 1e-12 : 1e-4;
    while (first < top && !(signed_at(scan, first, order, sign) >= height - slack * fabs(height)))
        first++;
    const Extreme highest = refined_near(curve, scan, top, order, sign),
                  earliest = first < top ? refined_near(curve, scan, first, order, sign) : highest;
    Extreme best = sign * (highest.value - earliest.value) > 1e-9 * fabs(earliest.value) ? highest : earliest;
    if (sign * best.value > 0 && is_unbounded(curve, order, best))
        best.value = sign * INFINITY;
    return best;
}

double curve_peak(const Curve *curve) {
    Scan scan = curve_scan(curve, QUICK_SCAN);
    const double peak =
        fmax(scan_extreme(curve, &scan, 0, 1).value, -scan_extreme(curve, &scan, 0, -1).value);
    scan_free(&scan);
    return fmax(0, peak);
}

static bool same_segment(const Segment *a, const Segment *b) {
    bool is_same = a->kind == b->kind && a->start == b->start && a->end == b->end;
    for (int i = 0; i < 4; i++)
        is_same &= a->y[i] == b->y[i] && a->handle[i / 2] == b->handle[i / 2];
    return is_same;
}

static bool same_spline(const Spline *a, const Spline *b) {
    bool is_same = a->count == b->count && a->end == b->end && a->before == b->before && a->after == b->after;
    for (size_t i = 0; is_same && i < a->count; i++)
        is_same = same_segment(&a->segments[i], &b->segments[i]);
    return is_same;
}

static bool same_graph(const Curve *a, const Curve *b) {
    bool is_same = a->count == b->count && a->start == b->start && a->end == b->end;
    for (size_t id = 0; is_same && id < a->count; id++) {
        const Node *x = &a->nodes[id], *y = &b->nodes[id];
        is_same = x->op == y->op && memcmp(x->operand, y->operand, sizeof x->operand) == 0 &&
                  x->constant == y->constant && (x->op != OP_SPLINE || same_spline(x->spline, y->spline));
    }
    return is_same;
}

static NodeId add_copy(Graph *graph, const Curve *curve, NodeId input) {
    NodeId *copies = memory_new(curve->count, sizeof *copies), last = input;
    for (size_t id = 0; id < curve->count; id++) {
        Node node = curve->nodes[id];
        for (int i = 0; i < op_arity(node.op); i++)
            node.operand[i] = copies[node.operand[i]];
        last = copies[id] = node.op == OP_INPUT ? input : graph_add(graph, node);
    }
    free(copies);
    return last;
}

static NodeId add_with_number(Graph *graph, Op op, NodeId a, double b) {
    return graph_add(graph, (Node){.op = op, .operand = {a, graph_constant(graph, b)}});
}

// NULL if it is too large.
static Curve *subtract(const Curve *curve, const Curve *other) {
    Graph graph = {0};
    const NodeId t = graph_add(&graph, (Node){.op = OP_INPUT}), first = add_copy(&graph, curve, t);
    const double stretch = (curve->end - curve->start) / (other->end - other->start);
    const NodeId elapsed = add_with_number(&graph, OP_SUBTRACT, t, curve->start);
    const NodeId other_t =
        add_with_number(&graph, OP_ADD, add_with_number(&graph, OP_DIVIDE, elapsed, stretch), other->start);
    const Node root = {.op = OP_SUBTRACT, .operand = {first, add_copy(&graph, other, other_t)}};
    Curve *difference = curve_from_graph(&graph, graph_add(&graph, root));
    graph_free(&graph);
    if (difference) {
        difference->start = curve->start;
        difference->end = curve->end;
    }
    return difference;
}

Difference curve_difference(const Curve *curve, const Curve *other) {
    if (same_graph(curve, other))
        return (Difference){0, true};
    Curve *difference = subtract(curve, other);
    if (!difference)
        return (Difference){INFINITY, false};
    Scan scan = curve_scan(difference,
                           (ScanOptions){.max_splits = 4000, .max_break_samples = 100000, .least_range = 1});
    scan_merge_noise(difference, &scan);
    double largest = 0, at = curve->start;
    for (size_t i = 0; i < scan.points.count; i++) {
        const ScanPoint *point = &scan.points.items[i];
        // Two ways to write one jump may place it a bit apart.
        const bool counts = point->width > 1e-14 * (curve->end - curve->start) || point->t == curve->start ||
                            point->t == curve->end;
        const double gap = isnan(point->value) ? INFINITY : counts ? fabs(point->value) : 0;
        at = gap > largest ? point->t : at;
        largest = fmax(largest, gap);
    }
    const bool is_none = largest < 1e-9 && scan.is_complete;
    scan_free(&scan);
    curve_free(difference);
    return (Difference){largest, is_none, inverse_lerp(curve->start, curve->end, at)};
}

bool curves_agree(const Curve *a, const Curve *b) {
    return a->start == b->start && a->end == b->end && curve_difference(a, b).is_none;
}
