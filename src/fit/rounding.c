#include "fit/rounding.h"

#include <float.h>
#include <math.h>

static Range point(double value) {
    return (Range){value, value};
}

static Range joined(Range a, Range b) {
    return (Range){a.low < b.low || isnan(b.low) ? a.low : b.low,
                   a.high > b.high || isnan(b.high) ? a.high : b.high};
}

static Range widened(Range range, double by) {
    return isfinite(by) ? (Range){range.low - by, range.high + by} : range;
}

static double magnitude(Range range) {
    return fmax(fabs(range.low), fabs(range.high));
}

static double float_below(double value) {
    if (fabs(value) > FLT_MAX)
        return copysign(INFINITY, value);
    const float nearest = (float)value;
    return nearest > value ? nextafterf(nearest, -INFINITY) : nearest;
}

double range_distance(Range range, double value) {
    return isunordered(range.low, range.high) ? INFINITY
                                              : fmax(fabs(range.low - value), fabs(range.high - value));
}

// The ranges are so narrow that an operation's extremes are at their ends.
static Range over_corners(const Node *node, const Range operands[3]) {
    int wide = 0;
    for (int i = 0; i < 3 && i < op_arity(node->op); i++)
        wide |= (operands[i].low != operands[i].high) << i;
    Range range = point(NAN);
    for (int corner = 0; corner <= wide; corner++)
        if ((corner & ~wide) == 0)
            range = joined(range, point(node_value(node, corner & 1 ? operands[0].high : operands[0].low,
                                                   corner & 2 ? operands[1].high : operands[1].low,
                                                   corner & 4 ? operands[2].high : operands[2].low)));
    return range;
}

// How far a function of the maths library, or of a GL driver, may miss, in units of FLT_EPSILON.
static double library_error(const Node *node, const Range operands[3], Range result) {
    const double size = magnitude(result), argument = magnitude(operands[0]);
    switch (node->op) {
    case OP_SQRT: return size == 1 ? 0 : size;
    case OP_SIN:
    case OP_COS: return argument == 0 ? 0 : 1 + argument / 4;
    case OP_TAN: return (2 + argument / 4) * (1 + size * size);
    // GLSL promises no precision for these, and Mesa's short polynomials use that freedom, but for at 0
    // and 1.
    case OP_ASIN:
    case OP_ACOS: return 4 + 4e-4 / FLT_EPSILON * fmin(1, 100 * argument * sqrt(fabs(1 - argument)));
    case OP_ATAN: return 1e-5 / FLT_EPSILON;
    case OP_EXP:
    case OP_EXP2: return argument == 0 ? 0 : (2 + argument) * size;
    case OP_LOG: return 2 + 2 * size;
    case OP_POWER:
        if (operands[1].low == operands[1].high && operands[1].low == floor(operands[1].low))
            return argument == 1 ? 0 : (operands[1].low - 2) * size / 2; // written as a product
        return size == 0 ? 0 : (2 + 2 * magnitude(operands[1]) + 2 * fabs(log(size))) * size;
    default: return 0;
    }
}

// A segment rounds its share of the time, and then a sum of its control values.
static Range spline_range(const Spline *spline, double x, Precision precision) {
    const bool is_single = precision == PRECISION_SINGLE;
    // The code compares with the float nearest to the last key's time.
    if (is_single && spline->end <= FLT_MAX && x == (float)spline->end)
        x = spline->end;
    const size_t piece = spline_piece(spline, x);
    if (isnan(x) || piece == 0 || piece > spline->count)
        return point(spline_value(spline, x));
    const Segment *segment = &spline->segments[piece - 1];
    if (segment->kind == SEGMENT_HOLD)
        return point(segment->y[0]);
    const double epsilon = is_single ? FLT_EPSILON : DBL_EPSILON;
    double drift = (segment->kind == SEGMENT_WEIGHTED ? 3 : 1.5) * epsilon * (x - segment->start);
    if (is_single)
        drift += fabs(segment->start - (float)segment->start) + fabs(segment->end - (float)segment->end);
    if (drift == 0)
        return point(segment->y[0]);
    const Range values = joined(point(segment_value(segment, fmax(x - drift, segment->start))),
                                point(segment_value(segment, fmin(x + drift, segment->end))));
    double size = 0;
    for (int i = 0; i < 4; i++)
        size = fmax(size, fabs(segment->y[i]));
    return widened(values, 3 * epsilon * size);
}

static bool decides(Op op) {
    return op == OP_FLOOR || op == OP_SIGN || (op >= OP_LESS && op <= OP_NOT_EQUAL);
}

static Range node_range(const Node *node, Range operands[3], Precision precision, Branches branches) {
    const Range a = operands[0];
    if (node->op == OP_SELECT && a.low == a.high)
        return a.low != 0 ? operands[1] : operands[2];
    if (node->op == OP_SELECT)
        return isnan(a.low) ? a : joined(operands[1], operands[2]);
    if (node->op == OP_SPLINE) {
        const Range low = spline_range(node->spline, a.low, precision);
        return a.low == a.high ? low : joined(low, spline_range(node->spline, a.high, precision));
    }
    for (int i = 0; branches == BRANCHES_LIKELY && decides(node->op) && i < 2; i++)
        operands[i] = point(operands[i].low / 2 + operands[i].high / 2);
    Range range = over_corners(node, operands);
    const Range b = operands[1];
    const bool may_meet = operands[0].low <= b.high && b.low <= operands[0].high;
    if ((node->op == OP_EQUAL || node->op == OP_NOT_EQUAL) && may_meet)
        range = joined(range, point(node->op == OP_EQUAL));
    if (node->op == OP_ABS && a.low < 0 && a.high > 0)
        range.low = 0;
    if (precision != PRECISION_SINGLE)
        return range;
    return widened(range, FLT_EPSILON * library_error(node, operands, range));
}

static bool gives_float(Op op, Precision precision) {
    const bool limits = op == OP_ABS || op == OP_MIN || op == OP_MAX || op == OP_CLAMP;
    return precision == PRECISION_SINGLE || (precision == PRECISION_MIXED && limits);
}

Range rounding_range(const Curve *curve, Precision precision, double t, Branches branches, Range *ranges) {
    for (size_t id = 0; id < curve->count; id++) {
        const Node *node = &curve->nodes[id];
        Range operands[3] = {point(t), point(0), point(0)};
        for (int i = 0; i < op_arity(node->op); i++)
            operands[i] = ranges[node->operand[i]];
        const Range range = node_range(node, operands, precision, branches);
        ranges[id] = gives_float(node->op, precision)
                         ? (Range){float_below(range.low), -float_below(-range.high)}
                         : range;
    }
    return ranges[curve->count - 1];
}
