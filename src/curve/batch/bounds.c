// Finds the ranges of t on which a program's floats might miss the tolerance. Interval arithmetic bounds the
// rounding error on a range, and a range that fails is halved. What still fails falls back to curve_value().
#include "base/maths.h"
#include "curve/batch/batch.h"
#include "curve/batch/program.h"

#include <float.h>

// The largest relative error of one rounding.
#define ROUNDING 0x1p-24
// Well inside the range of floats, so that nothing overflows and flushing to zero does no harm.
#define LARGEST 1e30
#define SMALLEST 1e-37
// Up to here the kernel takes whole turns off an angle without loss.
#define LARGEST_ANGLE 1e4
// The error of the kernel's asin, acos and atan.
#define ARC_ERROR (16 * ROUNDING)
// The relative error allowed in a value that decides where a jump is.
#define JUMP_SLACK 4e-6

typedef struct {
    double low, high;  // of the true value
    double error;      // how far the kernel's value can be from it; infinite if unknown
    bool is_nonlinear; // not piecewise linear in t
} Bounds;

static const Bounds UNKNOWN = {-INFINITY, INFINITY, INFINITY};

static double min_magnitude(Bounds bounds) {
    return fmax(0, fmax(bounds.low, -bounds.high));
}

static double max_magnitude(Bounds x) {
    return fmax(fabs(x.low), fabs(x.high));
}

static bool is_known(Bounds x) {
    return x.error < INFINITY;
}

static Bounds number(double value) {
    return fabs(value) < LARGEST ? (Bounds){value, value, fabs(value - (float)value)} : UNKNOWN;
}

static Bounds either(Bounds a, Bounds b) {
    return (Bounds){fmin(a.low, b.low), fmax(a.high, b.high), fmax(a.error, b.error)};
}

static Bounds with_error(Bounds x, double error) {
    x.error += error;
    return max_magnitude(x) < LARGEST && x.error < LARGEST ? x : UNKNOWN;
}

// After an operation that is correctly rounded.
static Bounds rounded(Bounds x) {
    const bool is_exact = x.low == x.high && x.error == 0 && (float)x.low == x.low;
    return with_error(x, is_exact ? 0 : ROUNDING * (max_magnitude(x) + x.error) + SMALLEST);
}

static Bounds sum(Bounds a, Bounds b) {
    if (max_magnitude(b) == 0 && b.error == 0)
        return a;
    return rounded((Bounds){a.low + b.low, a.high + b.high, a.error + b.error});
}

static Bounds negated(Bounds x) {
    return (Bounds){-x.high, -x.low, x.error};
}

static Bounds product(Bounds a, Bounds b) {
    if (!(max_magnitude(a) < LARGEST && max_magnitude(b) < LARGEST))
        return UNKNOWN;
    const double p = a.low * b.low, q = a.low * b.high, r = a.high * b.low, s = a.high * b.high;
    return rounded((Bounds){fmin(fmin(p, q), fmin(r, s)), fmax(fmax(p, q), fmax(r, s)),
                            a.error * max_magnitude(b) + b.error * (max_magnitude(a) + a.error)});
}

static Bounds quotient(Bounds a, Bounds b) {
    const double least = min_magnitude(b) - b.error;
    if (!(least > 1 / LARGEST))
        return UNKNOWN;
    return product(a, (Bounds){1 / b.high, 1 / b.low, b.error / (least * least)});
}

// The operand's error is multiplied by the slope: a far tighter bound than carrying it through Horner's rule.
static Bounds polynomial(const double *terms, int degree, Bounds x) {
    const Bounds reach = {x.low - x.error, x.high + x.error, 0};
    Bounds value = number(terms[degree]), slope = {0};
    for (int i = degree; i > 0; i--) {
        value = sum(product(value, (Bounds){x.low, x.high, 0}), number(terms[i - 1]));
        slope = sum(product(slope, reach), number(i * terms[i]));
    }
    if (degree == 0 || x.error == 0)
        return value;
    return with_error(value, x.error * max_magnitude(slope) + ROUNDING * degree * max_magnitude(value));
}

// For monotonic functions that are convex or concave, so that both value and error peak at a corner.
// The kernel takes the root or power of a number just under 0 as that of 0.
static Bounds by_corners(Op op, Bounds a, Bounds b) {
    const Node node = {.op = op};
    const double floor_of_a = op == OP_SQRT || op == OP_POWER ? 0 : -INFINITY;
    const int corners = op == OP_POWER ? 4 : 2;
    Bounds result = {INFINITY, -INFINITY, 0};
    for (int corner = 0; corner < corners; corner++) {
        const double x = corner & 1 ? a.high : a.low, y = corner & 2 ? b.high : b.low;
        const double value = node_value(&node, x, y, 0);
        for (int way = 0; way < corners; way++) {
            const double moved = node_value(&node, fmax(floor_of_a, way & 1 ? x + a.error : x - a.error),
                                            way & 2 ? y + b.error : y - b.error, 0);
            if (!isfinite(moved - value))
                return UNKNOWN;
            result = either(result, (Bounds){value, value, fabs(moved - value)});
        }
    }
    return result;
}

static Bounds exponential(Op op, Bounds x) {
    x.error += op == OP_EXP ? 2 * ROUNDING * max_magnitude(x) : 0;
    const Bounds result = by_corners(op, x, x);
    return with_error(result, 5 * ROUNDING * result.high + SMALLEST);
}

static Bounds logarithm(Bounds x) {
    const Bounds result = x.low - x.error > 1 / LARGEST ? by_corners(OP_LOG, x, x) : UNKNOWN;
    return with_error(result, 4 * ROUNDING * (1 + max_magnitude(result)));
}

// The kernel computes exp2(exponent * log2(base)), so the error grows with the result's logarithm.
static Bounds power(Bounds base, Bounds exponent) {
    if (!(base.low - base.error > 1 / LARGEST || (base.low >= 0 && exponent.low >= 0.25)))
        return UNKNOWN;
    const Bounds result = by_corners(OP_POWER, base, exponent);
    const double top = result.high, by_logarithm = top > exp(-1) ? fmax(exp(-1), top * log(top))
                                                   : top > 0     ? -top * log(top)
                                                                 : 0;
    return with_error(result, ROUNDING * (6 * by_logarithm + 5 * top) + 1e-9);
}

static Bounds wave(Bounds angle, double phase) {
    if (!(max_magnitude(angle) < LARGEST_ANGLE))
        return UNKNOWN;
    const double middle = sin((angle.low + angle.high) / 2 + phase), reach = (angle.high - angle.low) / 2;
    return (Bounds){fmax(-1, middle - reach), fmin(1, middle + reach), angle.error + 5 * ROUNDING};
}

// Unlike the arc sine's, its slope is greatest at 0, which need not be a corner.
static Bounds arc_tangent(Bounds x) {
    const double least = fmax(0, min_magnitude(x) - x.error);
    return (Bounds){atan(x.low), atan(x.high), x.error / (1 + least * least) + ARC_ERROR};
}

static Bounds spline(const Pieces *pieces, Bounds x, size_t *work) {
    const float *starts = pieces->starts;
    if (!(fabsf(starts[0]) < LARGEST && fabsf(starts[pieces->count - 1]) < LARGEST))
        return UNKNOWN;
    Bounds result = {INFINITY, -INFINITY, 0};
    const size_t last = pieces_find(pieces, x.high + x.error);
    for (size_t i = pieces_find(pieces, x.low - x.error); i <= last; i++) {
        const float *term = pieces->cubics[i].term;
        const double width = i > 0 && i + 1 < pieces->count ? (double)starts[i + 1] - starts[i] : 0;
        const Bounds along = {clamp(x.low - starts[i], 0, width), clamp(x.high - starts[i], 0, width),
                              width > 0 ? x.error : 0};
        const Bounds value = polynomial((double[]){term[0], term[1], term[2], term[3]}, 3, rounded(along));
        result = either(result, with_error(value, pieces->errors[i]));
        *work += 16;
    }
    return result;
}

// Where a value levels off, the least error in it could move a jump a long way.
static bool can_place_a_jump(Bounds x) {
    return x.error <= (x.is_nonlinear ? 0 : JUMP_SLACK * fmax(1, min_magnitude(x)));
}

static Bounds stepwise(Op op, Bounds x) {
    const Node node = {.op = op};
    const Bounds result = {node_value(&node, x.low - x.error, 0, 0),
                           node_value(&node, x.high + x.error, 0, 0)};
    const bool is_safe = result.low == result.high || (can_place_a_jump(x) && x.error < 1e-3);
    return is_safe && max_magnitude(result) < 0x1p22 ? result : UNKNOWN;
}

static Bounds comparison(Op op, Bounds a, Bounds b) {
    const double slack = a.error + b.error;
    if (a.high + slack < b.low || b.high + slack < a.low ||
        (slack == 0 && a.low == a.high && b.low == b.high))
        return number(node_value(&(Node){.op = op}, a.low, b.low, 0));
    // Floats would find values equal that are merely close.
    const bool is_equality = op == OP_EQUAL || op == OP_NOT_EQUAL;
    return (is_equality ? slack == 0 : can_place_a_jump(a) && can_place_a_jump(b)) ? (Bounds){0, 1, 0}
                                                                                   : UNKNOWN;
}

static Bounds larger(Bounds a, Bounds b) {
    if (a.low - a.error >= b.high + b.error)
        return a;
    if (b.low - b.error >= a.high + a.error)
        return b;
    return (Bounds){fmax(a.low, b.low), fmax(a.high, b.high), fmax(a.error, b.error)};
}

static Bounds smaller(Bounds a, Bounds b) {
    return negated(larger(negated(a), negated(b)));
}

static Bounds limit(double value) {
    return isinf(value) ? (Bounds){value, value, 0} : number(value);
}

static Bounds selection(Bounds test, Bounds if_so, Bounds otherwise) {
    if (min_magnitude(test) > test.error)
        return if_so;
    return test.error > 0 ? UNKNOWN : max_magnitude(test) == 0 ? otherwise : either(if_so, otherwise);
}

static Bounds choice(Bounds x, double edge, Bounds under, Bounds otherwise) {
    if (x.high + x.error < edge)
        return under;
    if (x.low - x.error >= edge)
        return otherwise;
    return can_place_a_jump(x) ? either(under, otherwise) : UNKNOWN;
}

static Bounds operation(const Step *step, Bounds a, Bounds b, Bounds c, size_t *work) {
    if (step->op != OP_SELECT && !(is_known(b) && is_known(c)))
        return UNKNOWN;
    switch (step->op) {
    case OP_ABS: return (Bounds){min_magnitude(a), max_magnitude(a), a.error};
    case OP_SIGN:
    case OP_FLOOR: return stepwise(step->op, a);
    case OP_SQRT: return rounded(by_corners(OP_SQRT, a, a));
    case OP_SIN: return wave(a, 0);
    case OP_COS: return wave(a, PI / 2);
    case OP_TAN: return quotient(wave(a, 0), wave(a, PI / 2));
    case OP_ASIN:
    case OP_ACOS: return with_error(by_corners(step->op, a, a), ARC_ERROR);
    case OP_ATAN: return arc_tangent(a);
    case OP_EXP:
    case OP_EXP2: return exponential(step->op, a);
    case OP_LOG: return logarithm(a);
    case OP_SPLINE: return spline(step->pieces, a, work);
    case OP_ADD: return sum(a, b);
    case OP_SUBTRACT: return sum(a, negated(b));
    case OP_MULTIPLY: return product(a, b);
    case OP_DIVIDE: return quotient(a, b);
    case OP_POWER: return power(a, b);
    case OP_MIN: return smaller(a, b);
    case OP_MAX: return larger(a, b);
    case OP_CLAMP: return smaller(larger(a, b), c);
    case OP_SELECT: return selection(a, b, c);
    default: return comparison(step->op, a, b);
    }
}

static Bounds range_and_error(const Step *step, Bounds a, Bounds b, Bounds c, size_t *work) {
    switch (step->kind) {
    case STEP_POLYNOMIAL: return polynomial(step->number, step->degree, a);
    case STEP_LIMIT: return smaller(larger(a, limit(step->number[0])), limit(step->number[1]));
    case STEP_MULTIPLY_ADD: return sum(product(a, b), c);
    case STEP_CHOOSE: return choice(a, step->number[0], b, c);
    default: return operation(step, a, b, c, work);
    }
}

static bool is_nonlinear(const Step *step) {
    if (step->kind != STEP_OPERATION)
        return step->degree > 1 || step->kind == STEP_MULTIPLY_ADD;
    return (step->op >= OP_SQRT && step->op <= OP_SPLINE) ||
           (step->op >= OP_MULTIPLY && step->op <= OP_POWER);
}

// `work` grows by about the number of operations that this took.
static Bounds step_bounds(const Step *step, Bounds a, Bounds b, Bounds c, size_t *work) {
    *work += 4 + 4 * (size_t)step->degree;
    Bounds result = is_known(a) ? range_and_error(step, a, b, c, work) : UNKNOWN;
    result.is_nonlinear = is_nonlinear(step) || a.is_nonlinear || b.is_nonlinear || c.is_nonlinear;
    return result;
}

enum {
    HALVINGS_INSIDE = 10,
    HALVINGS_OUTSIDE = 4,
    OUTER_RANGES = 8,      // ranges on each side of the domain, each twice as long as the last
    WORK_INSIDE = 4000000, // in operations; a range that needs more falls back
    WORK_OUTSIDE = 200000
};

typedef struct {
    Program *program;
    size_t work, budget;
} Search;

static bool is_accurate(Search *search, TimeRange range) {
    const Program *program = search->program;
    if (search->work > search->budget)
        return false;
    Bounds slots[MAX_BATCH_SLOTS];
    Bounds result = slots[0] = (Bounds){range.low, range.high, 0};
    for (size_t i = 0; i < program->step_count; i++) {
        const Step *step = &program->steps[i];
        const uint32_t *operand = step->operand;
        result = slots[step->result] =
            step_bounds(step, slots[operand[0]], slots[operand[1]], slots[operand[2]], &search->work);
    }
    return result.error < INFINITY && result.error <= 0.95 * BATCH_TOLERANCE * fmax(1, min_magnitude(result));
}

// Ranges come in order. When there are too many, the two nearest become one.
static void add_fallback(Program *program, TimeRange range) {
    TimeRange *fallbacks = program->fallbacks;
    size_t nearest = program->fallback_count;
    fallbacks[program->fallback_count++] = range;
    const bool touches = nearest > 0 && nextafterf(fallbacks[nearest - 1].high, INFINITY) >= range.low;
    if (!touches && program->fallback_count <= MAX_FALLBACKS)
        return;
    for (size_t i = 1; !touches && i < program->fallback_count; i++)
        if (fallbacks[i].low - fallbacks[i - 1].high < fallbacks[nearest].low - fallbacks[nearest - 1].high)
            nearest = i;
    fallbacks[nearest - 1].high = fallbacks[nearest].high;
    program->fallback_count--;
    memmove(&fallbacks[nearest], &fallbacks[nearest + 1],
            (program->fallback_count - nearest) * sizeof *fallbacks);
}

static void examine(Search *search, TimeRange range, int halvings) {
    if (range.low > range.high || is_accurate(search, range))
        return;
    const float middle = range.low / 2 + range.high / 2;
    if (halvings == 0 || search->work > search->budget || !(middle > range.low && middle < range.high)) {
        add_fallback(search->program, range);
        return;
    }
    examine(search, (TimeRange){range.low, nextafterf(middle, -INFINITY)}, halvings - 1);
    examine(search, (TimeRange){middle, range.high}, halvings - 1);
}

static void examine_with_budget(Program *program, float low, float high, int halvings, size_t budget) {
    examine(&(Search){program, 0, budget}, (TimeRange){low, high}, halvings);
}

// Outer range 0 starts at the end of the domain, and the last reaches infinity.
static float outer_edge(float end, float width, int outer) {
    return outer > OUTER_RANGES ? copysignf(INFINITY, width) : end + width * (float)((1 << outer) - 1);
}

void program_find_fallbacks(Program *program, const Curve *curve) {
    const float start = (float)curve->start, end = (float)curve->end, width = end - start;
    if (program->slot_count > MAX_BATCH_SLOTS || !(width < FLT_MAX / (2 << OUTER_RANGES))) {
        add_fallback(program, (TimeRange){-INFINITY, INFINITY});
        return;
    }
    const size_t share = WORK_OUTSIDE / OUTER_RANGES;
    for (int outer = OUTER_RANGES; outer >= 0; outer--)
        examine_with_budget(program, outer_edge(start, -width, outer + 1),
                            nextafterf(outer_edge(start, -width, outer), -INFINITY), HALVINGS_OUTSIDE, share);
    // The ends are evaluated often, so they are checked alone: a vertical tangent may be right beside them.
    examine_with_budget(program, start, start, 0, share);
    examine_with_budget(program, nextafterf(start, INFINITY), nextafterf(end, -INFINITY), HALVINGS_INSIDE,
                        WORK_INSIDE);
    examine_with_budget(program, end, end, 0, share);
    for (int outer = 0; outer <= OUTER_RANGES; outer++)
        examine_with_budget(program, nextafterf(outer_edge(end, width, outer), INFINITY),
                            outer_edge(end, width, outer + 1), HALVINGS_OUTSIDE, share);
}
