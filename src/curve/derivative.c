// Runs a curve's graph on series instead of numbers.
#include "curve/curve.h"

#include "base/yield.h"

#include <math.h>

static Series exponential(Series x, double value, double rate) {
    return series_compose((Series){{value, value * rate, value * rate * rate / 2, value * pow(rate, 3) / 6}},
                          x);
}

static Series logarithm(Series x) {
    const double v = x.term[0];
    return series_compose((Series){{log(v), 1 / v, -1 / (2 * v * v), 1 / (3 * v * v * v)}}, x);
}

static Series wave(Series x, double value, double slope) {
    return series_compose((Series){{value, slope, -value / 2, -slope / 6}}, x);
}

static Series sine(Series x) {
    return wave(x, sin(x.term[0]), cos(x.term[0]));
}

static Series cosine(Series x) {
    return wave(x, cos(x.term[0]), -sin(x.term[0]));
}

static Series arc_tangent(Series x) {
    const double v = x.term[0], slope = 1 / (1 + v * v), bend = -v * slope * slope;
    return series_compose((Series){{atan(v), slope, bend, slope * slope * (1 - 4 * slope / 3)}}, x);
}

// By the half-angle formula, so that series_power() handles the vertical tangents at 1 and -1.
static Series arc_sine(Series x, double value, double sign) {
    const Series one = series_constant(1);
    const Series cosine_squared = series_multiply(series_add(one, x), series_add(one, series_scale(x, -1)));
    const Series half = arc_tangent(series_divide(x, series_add(one, series_power(cosine_squared, 0.5))));
    Series result = series_scale(half, 2 * sign);
    result.term[0] = value;
    return result;
}

static Series power(Series base, Series exponent) {
    if (base.term[0] == 0 && exponent.term[0] == 0 && series_trend(base) > 0 && exponent.term[1] != 0) {
        const double slope = -exponent.term[1] * INFINITY; // h^h is 1 + h ln h
        return (Series){{1, slope, -slope, slope}};
    }
    if (series_trend(exponent) == 0 || base.term[0] == 0)
        return series_power(base, exponent.term[0]);
    return exponential(series_multiply(exponent, logarithm(base)), pow(base.term[0], exponent.term[0]), 1);
}

static Series lesser(Series a, Series b) {
    return series_compare(a, b) < 0 ? a : b;
}

static Series greater(Series a, Series b) {
    return series_compare(a, b) > 0 ? a : b;
}

static Series node_series(const Node *node, Series a, Series b, Series c) {
    const Series zero = series_constant(0);
    const double x = a.term[0], value = node_value(node, x, b.term[0], c.term[0]);
    if (isnan(value))
        return (Series){{NAN, NAN, NAN, NAN}};
    switch (node->op) {
    case OP_CONSTANT: return series_constant(value);
    case OP_INPUT: return a;
    case OP_NEGATE: return series_scale(a, -1);
    case OP_ABS: return series_scale(a, series_compare(a, zero));
    case OP_SIGN: return series_constant(series_compare(a, zero));
    case OP_FLOOR: return series_constant(value - (value == x && series_trend(a) < 0));
    case OP_SQRT: return series_power(a, 0.5);
    case OP_SIN: return sine(a);
    case OP_COS: return cosine(a);
    case OP_TAN: return series_divide(sine(a), cosine(a));
    case OP_ASIN: return arc_sine(a, value, 1);
    case OP_ACOS: return arc_sine(a, value, -1);
    case OP_ATAN: return arc_tangent(a);
    case OP_EXP: return exponential(a, value, 1);
    case OP_EXP2: return exponential(a, value, log(2));
    case OP_LOG: return logarithm(a);
    case OP_SPLINE: return spline_series(node->spline, a);
    case OP_ADD: return series_add(a, b);
    case OP_SUBTRACT: return series_add(a, series_scale(b, -1));
    case OP_MULTIPLY: return series_multiply(a, b);
    case OP_DIVIDE: return series_divide(a, b);
    case OP_POWER: return power(a, b);
    case OP_MIN: return lesser(a, b);
    case OP_MAX: return greater(a, b);
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_GREATER:
    case OP_GREATER_EQUAL:
    case OP_EQUAL:
    case OP_NOT_EQUAL: return series_constant(node_value(node, series_compare(a, b), 0, 0));
    case OP_CLAMP: return lesser(greater(a, b), c);
    case OP_SELECT: return series_compare(a, zero) != 0 ? b : c;
    }
    return zero;
}

double curve_derivative_beside(const Curve *curve, double t, int order, Side side) {
    yield_after(4 * curve->count);
    Series values[CURVE_MAX_SLOTS];
    Series result = values[0] = (Series){{t, side}};
    for (size_t id = 0; id < curve->count; id++) {
        const uint16_t *operand = curve->slots[id].operand;
        result = node_series(&curve->nodes[id], values[operand[0]], values[operand[1]], values[operand[2]]);
        values[curve->slots[id].result] = result;
    }
    double derivative = result.term[order];
    for (int k = 1; k <= order; k++)
        derivative *= k * (int)side;
    return derivative;
}

double curve_derivative(const Curve *curve, double t, int order) {
    if (order == 0)
        return curve_value(curve, t);
    return curve_derivative_beside(curve, t, order, t == curve->end ? SIDE_BEFORE : SIDE_AFTER);
}
