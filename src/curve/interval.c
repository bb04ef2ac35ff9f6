#include "curve/interval.h"

#include "base/maths.h"
#include "base/yield.h"

static const Interval EVERYTHING = {-INFINITY, INFINITY};

// More segments than this are not worth bounding at once.
enum { MAX_SEGMENTS = 4 };

static Interval point(double x) {
    return (Interval){x, x};
}

static Interval between(double a, double b) {
    return a <= b ? (Interval){a, b} : a > b ? (Interval){b, a} : EVERYTHING;
}

static Interval hull(Interval a, Interval b) {
    return (Interval){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

static bool has_zero(Interval x) {
    return x.low <= 0 && x.high >= 0;
}

static Interval add(Interval a, Interval b) {
    return between(a.low + b.low, a.high + b.high);
}

static Interval negate(Interval x) {
    return (Interval){-x.high, -x.low};
}

// An infinite bound is never reached, so zero times it is zero.
static double product(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

static Interval scale(Interval x, double factor) {
    return between(product(x.low, factor), product(x.high, factor));
}

static Interval multiply(Interval a, Interval b) {
    return hull(scale(a, b.low), scale(a, b.high));
}

static Interval magnitude(Interval x) {
    return x.low >= 0 ? x : x.high <= 0 ? negate(x) : (Interval){0, fmax(-x.low, x.high)};
}

static Interval square(Interval x) {
    x = magnitude(x);
    return (Interval){x.low * x.low, x.high * x.high};
}

static Interval reciprocal(Interval x) {
    if (x.low < 0 && x.high > 0)
        return EVERYTHING;
    return x.low >= 0 ? (Interval){1 / fabs(x.high), 1 / fabs(x.low)} : negate(reciprocal(negate(x)));
}

// The base must not be negative unless the exponent is whole.
static Interval power(Interval base, double exponent) {
    if (exponent < 0)
        return reciprocal(power(base, -exponent));
    if (exponent == 0 || exponent == 1 || exponent == 2)
        return exponent == 0 ? point(1) : exponent == 1 ? base : square(base);
    base = fmod(exponent, 2) == 0 ? magnitude(base) : base;
    return between(pow(base.low, exponent), pow(base.high, exponent));
}

// Of the sine or the cosine, given the angle of its peak.
static Interval wave(Interval angle, double (*function)(double), double peak) {
    Interval range = between(function(angle.low), function(angle.high));
    const double first = (angle.low - peak) / TAU, last = (angle.high - peak) / TAU;
    range.high = ceil(first) <= last ? 1 : range.high;
    range.low = ceil(first - 0.5) <= last - 0.5 ? -1 : range.low;
    return range;
}

static Enclosure constant(double value) {
    return (Enclosure){.value = point(value), .smoothness = isnan(value) ? IS_UNDEFINED : IS_SMOOTH};
}

static Enclosure unknown(Interval value, Smoothness smoothness) {
    return (Enclosure){value, EVERYTHING, EVERYTHING, .smoothness = smoothness};
}

static Smoothness worse(Smoothness a, Smoothness b) {
    return a > b ? a : b;
}

static Enclosure either(Enclosure a, Enclosure b, Smoothness smoothness) {
    return (Enclosure){hull(a.value, b.value), hull(a.velocity, b.velocity), EVERYTHING,
                       .smoothness = worse(smoothness, worse(a.smoothness, b.smoothness))};
}

// The chain rule, given a function's value and derivatives on the values of x.
static Enclosure chain(Enclosure x, Interval value, Interval slope, Interval bend) {
    return (Enclosure){value, multiply(slope, x.velocity),
                       add(multiply(bend, square(x.velocity)), multiply(slope, x.acceleration)),
                       .smoothness = x.smoothness};
}

static Enclosure negated(Enclosure x) {
    return (Enclosure){negate(x.value), negate(x.velocity), negate(x.acceleration),
                       .smoothness = x.smoothness};
}

static Enclosure sum(Enclosure a, Enclosure b) {
    return (Enclosure){add(a.value, b.value), add(a.velocity, b.velocity),
                       add(a.acceleration, b.acceleration), .smoothness = worse(a.smoothness, b.smoothness)};
}

static Enclosure times(Enclosure a, Enclosure b) {
    const Interval ends = add(multiply(a.acceleration, b.value), multiply(a.value, b.acceleration));
    return (Enclosure){multiply(a.value, b.value),
                       add(multiply(a.velocity, b.value), multiply(a.value, b.velocity)),
                       add(ends, scale(multiply(a.velocity, b.velocity), 2)),
                       .smoothness = worse(a.smoothness, b.smoothness)};
}

// Keeps the part of x on which a function is defined.
static Enclosure limited(Enclosure x, double low, double high) {
    if (x.value.low < low || x.value.high > high)
        x.smoothness = x.value.high < low || x.value.low > high ? IS_UNDEFINED : MAY_JUMP;
    x.value = (Interval){clamp(x.value.low, low, high), clamp(x.value.high, low, high)};
    return x;
}

static Enclosure raised(Enclosure x, double exponent) {
    x = exponent == floor(exponent) ? x : limited(x, 0, INFINITY);
    x.smoothness = worse(x.smoothness, exponent < 0 && has_zero(x.value) ? MAY_JUMP : IS_SMOOTH);
    return chain(x, power(x.value, exponent), scale(power(x.value, exponent - 1), exponent),
                 scale(power(x.value, exponent - 2), exponent * (exponent - 1)));
}

// The value is divided just as the curve's is, so that a floor or a comparison of it agrees at the ends.
static Enclosure quotient(Enclosure a, Enclosure b) {
    Enclosure result = times(a, raised(b, -1));
    if (!has_zero(b.value))
        result.value = hull(between(a.value.low / b.value.low, a.value.high / b.value.low),
                            between(a.value.low / b.value.high, a.value.high / b.value.high));
    return result;
}

static Enclosure exponential(Enclosure x, double (*function)(double), double rate) {
    const Interval value = {function(x.value.low), function(x.value.high)};
    return chain(x, value, scale(value, rate), scale(value, rate * rate));
}

static Enclosure logarithm(Enclosure x) {
    x = limited(x, 0, INFINITY);
    const Interval slope = reciprocal(x.value);
    return chain(x, (Interval){log(x.value.low), log(x.value.high)}, slope, negate(square(slope)));
}

static Enclosure to_the_power(Enclosure base, Enclosure exponent) {
    if (exponent.value.low == exponent.value.high && exponent.smoothness == IS_SMOOTH)
        return raised(base, exponent.value.low);
    return exponential(times(exponent, logarithm(base)), exp, 1);
}

static Enclosure trigonometric(Op op, Enclosure x) {
    const Interval sine = wave(x.value, sin, PI / 2), cosine = wave(x.value, cos, 0);
    if (op != OP_TAN)
        return op == OP_SIN ? chain(x, sine, cosine, negate(sine))
                            : chain(x, cosine, negate(sine), negate(cosine));
    if (has_zero(cosine))
        return unknown(EVERYTHING, MAY_JUMP);
    const Interval value = between(tan(x.value.low), tan(x.value.high)), slope = add(point(1), square(value));
    return chain(x, value, slope, scale(multiply(value, slope), 2));
}

static Enclosure arc_sine(Enclosure x, double (*function)(double), double sign) {
    x = limited(x, -1, 1);
    const Interval slope = scale(power(add(point(1), negate(square(x.value))), -0.5), sign);
    return chain(x, between(function(x.value.low), function(x.value.high)), slope,
                 multiply(x.value, power(slope, 3)));
}

static Enclosure arc_tangent(Enclosure x) {
    const Interval slope = reciprocal(add(point(1), square(x.value)));
    return chain(x, (Interval){atan(x.value.low), atan(x.value.high)}, slope,
                 scale(multiply(x.value, square(slope)), -2));
}

static double quadratic_at(const double p[3], double u) {
    return (1 - u) * ((1 - u) * p[0] + 2 * u * p[1]) + u * u * p[2];
}

// The exact range of a quadratic Bézier.
static Interval quadratic(const double p[3], Interval u) {
    const double vertex = clamp((p[0] - p[1]) / (p[0] - 2 * p[1] + p[2]), u.low, u.high);
    return hull(between(quadratic_at(p, u.low), quadratic_at(p, u.high)), point(quadratic_at(p, vertex)));
}

// With x and y as functions of the parameter, dy/dx = y'/x' and d²y/dx² = (x'y'' - y'x'')/x'³. That numerator
// is a quadratic too.
static Enclosure on_segment(const Segment *segment, Enclosure x) {
    const Interval at = {fmax(x.value.low, segment->start), fmin(x.value.high, segment->end)};
    const double *y = segment->y, *handle = segment->handle, width = segment->end - segment->start;
    Interval value = between(segment_value(segment, at.low), segment_value(segment, at.high));
    if (segment->kind == SEGMENT_HOLD || segment->kind == SEGMENT_LINE)
        return chain(x, value, point((y[3] - y[0]) / width), point(0));
    const Interval u = between(segment_parameter(segment, at.low), segment_parameter(segment, at.high));
    const double dx[] = {handle[0], handle[1] - handle[0], 1 - handle[1]},
                 dy[] = {y[1] - y[0], y[2] - y[1], y[3] - y[2]};
    const double cross[] = {dx[0] * dy[1] - dx[1] * dy[0], (dx[0] * dy[2] - dx[2] * dy[0]) / 2,
                            dx[1] * dy[2] - dx[2] * dy[1]};
    const Interval rise = quadratic(dy, u), per_run = reciprocal(magnitude(quadratic(dx, u)));
    // It passes its ends' values only by going the other way, and then by no more than that way allows.
    const double back = 3 * (u.high - u.low) * fmax(0, fmin(rise.high, -rise.low));
    value = add(value, (Interval){-back, back});
    const Interval bend = multiply(quadratic(cross, u), multiply(per_run, square(per_run)));
    return chain(x, value, scale(multiply(rise, per_run), 1 / width), scale(bend, 2 / (3 * width * width)));
}

static Enclosure on_piece(const Spline *spline, size_t piece, Enclosure x) {
    if (piece == 0 || piece > spline->count)
        return constant(piece == 0 ? spline->before : spline->after);
    return on_segment(&spline->segments[piece - 1], x);
}

static Enclosure on_spline(const Spline *spline, Enclosure x) {
    const size_t first = spline_piece(spline, x.value.low), last = spline_piece(spline, x.value.high);
    if (last - first >= MAX_SEGMENTS)
        return unknown(EVERYTHING, MAY_JUMP);
    Enclosure result = on_piece(spline, first, x);
    for (size_t piece = first; piece < last; piece++) {
        const double left = piece == 0 ? spline->before : spline->segments[piece - 1].y[3];
        const double right = piece == spline->count ? spline->after : spline->segments[piece].y[0];
        result = either(result, on_piece(spline, piece + 1, x), left == right ? MAY_KINK : MAY_JUMP);
    }
    return result;
}

static Enclosure larger(Enclosure a, Enclosure b) {
    if (a.value.low >= b.value.high || b.value.low >= a.value.high)
        return a.value.low >= b.value.high ? a : b;
    Enclosure result = either(a, b, MAY_KINK);
    result.value.low = fmax(a.value.low, b.value.low);
    return result;
}

static Enclosure smaller(Enclosure a, Enclosure b) {
    return negated(larger(negated(a), negated(b)));
}

// For floor, sign and the comparisons. An operand that has levelled off within rounding of the threshold
// crosses it at random, as smootherstep does at 1, and those crossings are not looked for.
static Enclosure stepwise(const Node *node, Enclosure a, Enclosure b) {
    const Interval x = add(a.value, negate(b.value));
    const double threshold = node->op == OP_FLOOR ? round(a.first) : 0, rounding = 1e-12 * fabs(a.first);
    if (x.high - x.low < 1e-4 * fabs(a.first) && fabs(a.first - b.first - threshold) <= rounding &&
        fabs(a.last - b.last - threshold) <= rounding)
        return constant(node_value(node, a.first, b.first, 0));
    const Interval value = between(node_value(node, x.low, 0, 0), node_value(node, x.high, 0, 0));
    const bool passes_equality =
        (node->op == OP_EQUAL || node->op == OP_NOT_EQUAL) && x.low < 0 && x.high > 0;
    if (passes_equality)
        return unknown((Interval){0, 1}, MAY_JUMP);
    return value.low == value.high ? constant(value.low) : unknown(value, MAY_JUMP);
}

static Enclosure selected(Enclosure test, Enclosure if_so, Enclosure otherwise) {
    if (test.smoothness == IS_UNDEFINED)
        return test;
    if (test.smoothness < MAY_JUMP && (!has_zero(test.value) || test.value.low == test.value.high))
        return has_zero(test.value) ? otherwise : if_so;
    return unknown(hull(if_so.value, otherwise.value), MAY_JUMP);
}

static Enclosure operation(const Node *node, Enclosure a, Enclosure b, Enclosure c) {
    switch (node->op) {
    case OP_CONSTANT: return constant(node->constant);
    case OP_NEGATE: return negated(a);
    case OP_ABS: return larger(larger(a, negated(a)), constant(0));
    case OP_SIGN:
    case OP_FLOOR: return stepwise(node, a, constant(0));
    case OP_SQRT: return raised(a, 0.5);
    case OP_SIN:
    case OP_COS:
    case OP_TAN: return trigonometric(node->op, a);
    case OP_ASIN: return arc_sine(a, asin, 1);
    case OP_ACOS: return arc_sine(a, acos, -1);
    case OP_ATAN: return arc_tangent(a);
    case OP_EXP: return exponential(a, exp, 1);
    case OP_EXP2: return exponential(a, exp2, log(2));
    case OP_LOG: return logarithm(a);
    case OP_SPLINE: return on_spline(node->spline, a);
    case OP_ADD: return sum(a, b);
    case OP_SUBTRACT: return sum(a, negated(b));
    case OP_MULTIPLY: return times(a, b);
    case OP_DIVIDE: return quotient(a, b);
    case OP_POWER: return to_the_power(a, b);
    case OP_MIN: return smaller(a, b);
    case OP_MAX: return larger(a, b);
    case OP_CLAMP: return smaller(larger(a, b), c);
    case OP_SELECT: return selected(a, b, c);
    default: return stepwise(node, a, b);
    }
}

// A continuous value passes those at its ends only by going there and back, which its velocity limits.
static void tighten(Enclosure *x, double duration) {
    if (x->smoothness > MAY_KINK || !isfinite(x->first + x->last))
        return;
    const double speed = x->velocity.high < -x->velocity.low ? x->velocity.high : -x->velocity.low;
    const double back = speed > 0 ? speed * duration : 0;
    const Interval ends = between(x->first, x->last);
    x->value = (Interval){clamp(x->value.low, ends.low - back, ends.low),
                          clamp(x->value.high, ends.high, ends.high + back)};
}

Enclosure curve_enclose(const Curve *curve, double from, double to, Enclosure *scratch) {
    yield_after(8 * curve->count);
    for (size_t id = 0; id < curve->count; id++) {
        const Node *node = &curve->nodes[id];
        if (node->op == OP_INPUT) {
            scratch[id] = (Enclosure){{from, to}, point(1), point(0), from, to, IS_SMOOTH};
            continue;
        }
        const Enclosure *a = &scratch[node->operand[0]], *b = &scratch[node->operand[1]],
                        *c = &scratch[node->operand[2]];
        Enclosure result = operation(node, *a, *b, *c);
        // An operand that may be undefined spoils even a result that does not depend on its value.
        for (int i = 0, arity = node->op == OP_SELECT ? 0 : op_arity(node->op); i < arity; i++)
            if (scratch[node->operand[i]].smoothness >= MAY_JUMP)
                result.smoothness = worse(result.smoothness, scratch[node->operand[i]].smoothness);
        result.first = node_value(node, a->first, b->first, c->first);
        result.last = node_value(node, a->last, b->last, c->last);
        tighten(&result, to - from);
        scratch[id] = result;
    }
    return scratch[curve->count - 1];
}
