#include "curve/approximate/approximant.h"

#include "base/maths.h"

#include <stdlib.h>

enum { MAX_SOLVER_ROUNDS = 24 };

// The most by which the model of a Bézier's parameter may be out.
#define PARAMETER_SLACK 1e-4

static Model quotient(Model a, Model b) {
    return model_multiply(a, model_power(b, -1));
}

// The allowance is for the rounding of these terms, and for that of the form that spline.c evaluates.
static Model bezier(const double p[4], Model u) {
    const double d[] = {p[1] - p[0], p[2] - p[1], p[3] - p[2]};
    Model value =
        model_polynomial((double[]){p[0], 3 * d[0], 3 * (d[1] - d[0]), d[2] - 2 * d[1] + d[0]}, 3, u);
    value.error += MODEL_ROUNDING * (8 * fabs(p[0]) + 32 * (fabs(d[0]) + fabs(d[1]) + fabs(d[2])));
    return value;
}

// Newton's method on whole polynomials, with the slope held. What it misses by, over the least slope, is its
// error.
static Model bezier_parameter(const Segment *segment, Model share, double middle) {
    const double xs[] = {0, segment->handle[0], segment->handle[1], 1};
    const double slopes[] = {3 * xs[1], 6 * (xs[2] - 2 * xs[1]), 3 * (1 + 3 * (xs[1] - xs[2]))};
    Model u = model_constant(segment_parameter(segment, middle));
    const Model gain = model_constant(-1 / model_polynomial(slopes, 2, u).term[0]);
    Model miss = model_subtract(bezier(xs, u), share);
    for (int round = 0; round < MAX_SOLVER_ROUNDS && model_size(&miss) > 1.1 * miss.error; round++) {
        u = model_add(u, model_multiply(miss, gain));
        u.error = 0;
        miss = model_subtract(bezier(xs, u), share);
    }
    u.error = PARAMETER_SLACK;
    const Model slope = model_polynomial(slopes, 2, u);
    const double least_slope = model_range(&slope).low;
    u.error = (model_size(&miss) + 4 * MODEL_ROUNDING) / least_slope;
    const Interval range = model_range(&u);
    const bool is_solved = least_slope > 0 && u.error < PARAMETER_SLACK;
    return is_solved && range.low > -PARAMETER_SLACK && range.high < 1 + PARAMETER_SLACK ? u : MODEL_UNKNOWN;
}

static Model on_spline(const Spline *spline, Model x) {
    const Interval range = model_range(&x);
    const size_t piece = spline_piece(spline, range.low);
    if (piece != spline_piece(spline, range.high))
        return MODEL_UNKNOWN;
    if (piece == 0 || piece > spline->count)
        return model_constant(piece == 0 ? spline->before : spline->after);
    const Segment *segment = &spline->segments[piece - 1];
    const double *y = segment->y;
    if (y[0] == y[1] && y[0] == y[2] && y[0] == y[3])
        return model_constant(y[0]);
    const Model share = model_rounded(model_multiply(model_subtract(x, model_constant(segment->start)),
                                                     model_constant(1 / (segment->end - segment->start))),
                                      3);
    if (segment->kind == SEGMENT_LINE) {
        const Model rise = model_rounded(model_multiply(share, model_constant(y[3] - y[0])), 1);
        return model_rounded(model_add(model_constant(y[0]), rise), 1);
    }
    return bezier(y, segment->kind == SEGMENT_WEIGHTED ? bezier_parameter(segment, share, x.term[0]) : share);
}

// For floor, sign and the comparisons, which must come out the same over the whole stretch.
static Model decided(const Node *node, Model x) {
    const Interval range = model_range(&x);
    const double value = node_value(node, range.low, 0, 0);
    const bool is_clear = node->op == OP_FLOOR ? value == floor(range.high) : range.low > 0 || range.high < 0;
    return is_clear ? model_constant(value) : MODEL_UNKNOWN;
}

static Model selected(const Model *test, const Model *if_so, const Model *otherwise) {
    if (model_is_exact(test))
        return test->term[0] != 0 ? *if_so : *otherwise;
    const Interval range = model_range(test);
    return range.low > 0 || range.high < 0 ? *if_so : MODEL_UNKNOWN;
}

static Model arc_sine(Model x) {
    const Model cosine_squared = model_polynomial((double[]){1, 0, -1}, 2, x);
    return model_arc_tangent(model_multiply(x, model_power(cosine_squared, -0.5)));
}

static Model to_the_power(Model base, Model exponent) {
    if (model_is_exact(&exponent))
        return model_power(base, exponent.term[0]);
    return model_exponential(model_multiply(exponent, model_logarithm(base)), exp, 1);
}

// The true value of an operation that libm works out.
static Model library_function(Op op, Model a, Model b) {
    switch (op) {
    case OP_SQRT: return model_power(a, 0.5);
    case OP_SIN: return model_sine(a);
    case OP_COS: return model_cosine(a);
    case OP_TAN: return quotient(model_sine(a), model_cosine(a));
    case OP_ASIN: return arc_sine(a);
    case OP_ACOS: return model_subtract(model_rounded(model_constant(PI / 2), 1), arc_sine(a));
    case OP_ATAN: return model_arc_tangent(a);
    case OP_EXP: return model_exponential(a, exp, 1);
    case OP_EXP2: return model_exponential(a, exp2, log(2));
    case OP_LOG: return model_logarithm(a);
    default: return to_the_power(a, b);
    }
}

// Of node_value(), so its roundings count too: a formula that loses digits gets no polynomial.
static Model operation(const Node *node, Model a, Model b, Model c) {
    switch (node->op) {
    case OP_NEGATE: return model_negate(a);
    case OP_ABS: return model_larger(a, model_negate(a));
    case OP_SPLINE: return on_spline(node->spline, a);
    case OP_ADD: return model_rounded(model_add(a, b), 1);
    case OP_SUBTRACT: return model_rounded(model_subtract(a, b), 1);
    case OP_MULTIPLY: return model_rounded(model_multiply(a, b), 1);
    case OP_DIVIDE: return model_rounded(quotient(a, b), 1);
    case OP_MIN: return model_smaller(a, b);
    case OP_MAX: return model_larger(a, b);
    case OP_CLAMP: return model_smaller(model_larger(a, b), c);
    case OP_SIGN:
    case OP_FLOOR: return decided(node, a);
    case OP_LESS:
    case OP_LESS_EQUAL:
    case OP_GREATER:
    case OP_GREATER_EQUAL:
    case OP_EQUAL:
    case OP_NOT_EQUAL: return decided(node, model_subtract(a, b));
    default: return model_rounded(library_function(node->op, a, b), 4);
    }
}

static Model node_model(const Node *node, const Model *models) {
    const Model *a = &models[node->operand[0]], *b = &models[node->operand[1]],
                *c = &models[node->operand[2]];
    if (node->op == OP_SELECT)
        return selected(a, b, c);
    bool is_exact = true;
    for (int i = 0; i < op_arity(node->op); i++) {
        if (!model_is_known(&models[node->operand[i]]))
            return MODEL_UNKNOWN;
        is_exact &= model_is_exact(&models[node->operand[i]]);
    }
    return is_exact ? model_constant(node_value(node, a->term[0], b->term[0], c->term[0]))
                    : operation(node, *a, *b, *c);
}

// The model's u is (t - middle)/half.
static Approximant in_powers(const Model *model, double middle, double half, double origin) {
    Approximant result = {origin, half + fabs(origin - middle), .error = model->error};
    const double shift = (origin - middle) / half;
    // T_k as a polynomial in (t - origin)/half, and a bound on the sum of its terms' sizes.
    double basis[MODEL_TERMS][MODEL_TERMS] = {{1}, {shift, 1}};
    double weight[MODEL_TERMS] = {1, 1 + 2 * fabs(shift)};
    for (int k = 2; k < MODEL_TERMS; k++) {
        for (int i = 0; i <= k; i++)
            basis[k][i] = 2 * (shift * basis[k - 1][i] + (i ? basis[k - 1][i - 1] : 0)) - basis[k - 2][i];
        weight[k] = 2 * weight[1] * weight[k - 1] + weight[k - 2];
    }
    for (int k = MODEL_TERMS - 1; k >= 0; k--) {
        for (int i = 0; i <= k; i++)
            result.term[i] += model->term[k] * basis[k][i];
        result.error += (6 * k + 1) * MODEL_ROUNDING * weight[k] * fabs(model->term[k]);
    }
    for (int k = 1; k < MODEL_TERMS; k++)
        for (int i = k; i < MODEL_TERMS; i++)
            result.term[i] /= half;
    return result;
}

Approximant modeller_approximate(Modeller *modeller, double from, double to, double origin) {
    const Curve *curve = modeller->curve;
    const double middle = from / 2 + to / 2,
                 half = fmax(middle - from, to - middle) * (1 + 4 * MODEL_ROUNDING);
    for (size_t id = 0; id < curve->count; id++)
        modeller->models[id] = curve->nodes[id].op == OP_INPUT
                                   ? (Model){{middle, half}}
                                   : node_model(&curve->nodes[id], modeller->models);
    modeller->work += modeller->work_per_model;
    const Model *model = &modeller->models[curve->count - 1];
    return model_is_exact(model) ? (Approximant){origin, 0, {model->term[0]}}
                                 : in_powers(model, middle, half, origin);
}

uint64_t modeller_branches(Modeller *modeller, double t) {
    uint64_t branches = 0;
    curve_value_and_piece(modeller->curve, t, &branches);
    modeller->work += modeller->work_per_value;
    return branches;
}

static bool is_solved_for(const Spline *spline) {
    enum { MOST_LOOKED_AT = 16 }; // thousands of nodes may read one long spline
    bool is_solved = false;
    for (size_t i = 0; i < spline->count; i += 1 + spline->count / MOST_LOOKED_AT)
        is_solved |= spline->segments[i].kind == SEGMENT_WEIGHTED;
    return is_solved;
}

Modeller modeller_open(const Curve *curve) {
    Modeller modeller = {curve, memory_new(curve->count, sizeof(Model)), .work_per_model = 4};
    for (size_t id = 0; id < curve->count; id++) {
        const Op op = curve->nodes[id].op;
        const bool is_series = (op >= OP_SQRT && op < OP_SPLINE) || op == OP_POWER;
        const bool is_solved = op == OP_SPLINE && is_solved_for(curve->nodes[id].spline);
        modeller.work_per_model += is_solved                            ? 100
                                   : is_series                          ? 30
                                   : op == OP_SPLINE || op == OP_DIVIDE ? 10
                                                                        : 1;
        modeller.work_per_value += is_solved ? 8 : op == OP_SPLINE ? 2 : is_series;
    }
    modeller.work_per_value += 1 + curve->count / 8;
    return modeller;
}

void modeller_close(Modeller *modeller) {
    free(modeller->models);
}

double approximant_value(const Approximant *fit, double t) {
    double sum = 0;
    for (int k = MODEL_TERMS - 1; k >= 0; k--)
        sum = sum * (t - fit->origin) + fit->term[k];
    return sum;
}

// Term k is rounded with each power of the rounded time, with each product, and with up to three sums.
double approximant_roundings(const Approximant *fit) {
    double sum = 0, power = 1;
    for (int k = 0; k < MODEL_TERMS; k++) {
        sum += (2 * k + 3) * fabs(fit->term[k]) * power;
        power *= fit->reach;
    }
    return sum;
}

static bool holds_operand(const Node *nodes, const Node *reader, double start, double end) {
    if (reader->op == OP_SPLINE) {
        const Spline *spline = reader->spline;
        const double first = spline_value(spline, start);
        return spline->start >= start && spline->end <= end && first == spline->before;
    }
    const Node *low = &nodes[reader->operand[1]], *high = &nodes[reader->operand[2]];
    return reader->op == OP_CLAMP && low->op == OP_CONSTANT && high->op == OP_CONSTANT &&
           low->constant >= start && high->constant <= end;
}

bool curve_holds_outside(const Curve *curve, double start, double end) {
    const Node *nodes = curve->nodes;
    for (size_t id = 0; id < curve->count; id++)
        for (int i = 0; i < op_arity(nodes[id].op); i++)
            if (nodes[nodes[id].operand[i]].op == OP_INPUT && !holds_operand(nodes, &nodes[id], start, end))
                return false;
    return curve->count > 1;
}
