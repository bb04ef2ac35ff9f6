#include "curve/approximate/model.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    TAYLOR_TERMS = 16,
    MAX_MULTIPLIED_POWER = 16 // up to here a whole power is a product, which may pass through 0
};

const Model MODEL_UNKNOWN = {.error = INFINITY};

Model model_constant(double value) {
    return isfinite(value) ? (Model){{value}} : MODEL_UNKNOWN;
}

// How far the polynomial can be from its constant term.
static double swing(const Model *x) {
    double sum = 0;
    for (int k = 1; k < MODEL_TERMS; k++)
        sum += fabs(x->term[k]);
    return sum;
}

double model_size(const Model *x) {
    return fabs(x->term[0]) + swing(x) + x->error;
}

bool model_is_known(const Model *x) {
    return model_size(x) < DBL_MAX / 2;
}

bool model_is_exact(const Model *x) {
    return x->error == 0 && swing(x) == 0;
}

// T_k is no steeper than k². Where the first-order term outweighs the rest, the extremes are at the ends.
Interval model_range(const Model *x) {
    if (!model_is_known(x))
        return (Interval){-INFINITY, INFINITY};
    double steepest = 0, even = 0, odd = 0;
    for (int k = MODEL_TERMS - 1; k > 0; k--) {
        steepest += k > 1 ? k * k * fabs(x->term[k]) : 0;
        *(k % 2 ? &odd : &even) += x->term[k];
    }
    const bool is_monotonic = fabs(x->term[1]) > steepest;
    const double middle = x->term[0] + (is_monotonic ? even : 0);
    const double reach =
        (is_monotonic ? fabs(odd) : swing(x)) + x->error + 8 * MODEL_ROUNDING * model_size(x);
    return (Interval){middle - reach, middle + reach};
}

// DBL_MIN stands for underflow.
Model model_rounded(Model x, double roundings) {
    x.error += roundings * MODEL_ROUNDING * model_size(&x) + DBL_MIN;
    return x;
}

Model model_negate(Model x) {
    for (int k = 0; k < MODEL_TERMS; k++)
        x.term[k] = -x.term[k];
    return x;
}

Model model_add(Model a, Model b) {
    for (int k = 0; k < MODEL_TERMS; k++)
        a.term[k] += b.term[k];
    a.error += b.error;
    return model_rounded(a, 1);
}

Model model_subtract(Model a, Model b) {
    return model_add(a, model_negate(b));
}

static int degree_of(const Model *x) {
    int degree = MODEL_TERMS - 1;
    while (degree > 0 && x->term[degree] == 0)
        degree--;
    return degree;
}

// T_i T_k is the mean of T_(i + k) and T_|i - k|. The constant terms are added last, so they round least.
Model model_multiply(Model a, Model b) {
    double doubled[2 * MODEL_TERMS] = {0};
    const int degree_a = degree_of(&a), degree_b = degree_of(&b);
    for (int i = 1; i <= degree_a; i++) {
        for (int k = 1; k <= degree_b; k++) {
            doubled[i + k] += a.term[i] * b.term[k];
            doubled[abs(i - k)] += a.term[i] * b.term[k];
        }
    }
    const double size_a = model_size(&a), size_b = model_size(&b);
    Model product = {.error = a.error * size_b + b.error * size_a + DBL_MIN +
                              MODEL_ROUNDING * (3 * size_a * size_b + 20 * swing(&a) * swing(&b))};
    for (int k = 0; k < MODEL_TERMS; k++) {
        product.term[k] = doubled[k] / 2 + a.term[0] * b.term[k] + (k ? b.term[0] * a.term[k] : 0);
        product.error += fabs(doubled[MODEL_TERMS + k]) / 2;
    }
    return product;
}

// The one that is mostly larger, with as much more error as the other can pass it by.
Model model_larger(Model a, Model b) {
    const Model difference = model_subtract(a, b);
    const Interval lead = model_range(&difference);
    Model larger = lead.high >= -lead.low ? a : b;
    larger.error += fmax(0, fmin(lead.high, -lead.low));
    return larger;
}

Model model_smaller(Model a, Model b) {
    return model_negate(model_larger(model_negate(a), model_negate(b)));
}

Model model_polynomial(const double *terms, int degree, Model x) {
    Model sum = model_constant(terms[degree]);
    for (int k = degree - 1; k >= 0; k--)
        sum = model_add(model_multiply(sum, x), model_constant(terms[k]));
    return sum;
}

// A Taylor series whose value is about 1 or less, and whose terms beyond these sum to `tail` at most.
// Term k may have been rounded 3k + 2 times.
static Model taylor(const double terms[TAYLOR_TERMS], Model step, double tail) {
    const double reach = model_size(&step);
    double power = 1;
    int degree = 0;
    for (int k = 0; k < TAYLOR_TERMS; k++) {
        const double size = fabs(terms[k]) * power;
        const bool matters = size > MODEL_ROUNDING / 8;
        degree = matters ? k : degree;
        tail += matters ? (3 * k + 2) * MODEL_ROUNDING * size : size;
        power *= reach;
    }
    Model sum = model_polynomial(terms, degree, step);
    sum.error += tail;
    return sum;
}

static Model from_middle(Model x) {
    x.term[0] = 0;
    return x;
}

// x over its constant term, less 1.
static Model relative_step(Model x) {
    return model_rounded(model_multiply(from_middle(x), model_constant(1 / x.term[0])), 1);
}

// The number comes from libm, which is taken to be right to the last place but one.
static Model times_rounded(double number, Model x) {
    return model_multiply(model_rounded(model_constant(number), 2), x);
}

Model model_power(Model base, double exponent) {
    if (exponent >= 1 && exponent <= MAX_MULTIPLIED_POWER && exponent == floor(exponent)) {
        Model product = base;
        for (int i = 1; i < (int)exponent; i++)
            product = model_multiply(product, base);
        return product;
    }
    const Model step = relative_step(base);
    const double reach = model_size(&step);
    if (!(reach < 0.5))
        return MODEL_UNKNOWN;
    double terms[TAYLOR_TERMS + 1] = {1};
    for (int k = 1; k <= TAYLOR_TERMS; k++)
        terms[k] = terms[k - 1] * (exponent - (k - 1)) / k;
    const double tail = fabs(terms[TAYLOR_TERMS]) * pow(reach / (1 - reach), TAYLOR_TERMS) *
                        pow(1 + copysign(reach, exponent), exponent);
    return times_rounded(pow(base.term[0], exponent), taylor(terms, step, tail));
}

// The series of a function whose derivatives repeat after four, and are `growth` at most.
static Model cyclic(const double derivatives[4], Model step, double growth) {
    const double reach = model_size(&step);
    double terms[TAYLOR_TERMS], factorial = 1, tail = growth;
    for (int k = 0; k < TAYLOR_TERMS; k++) {
        terms[k] = derivatives[k % 4] / factorial;
        factorial *= k + 1;
        tail *= reach / (k + 1);
    }
    return taylor(terms, step, tail);
}

Model model_exponential(Model x, double (*function)(double), double rate) {
    const Model step = times_rounded(rate, from_middle(x));
    return times_rounded(function(x.term[0]), cyclic((double[]){1, 1, 1, 1}, step, exp(model_size(&step))));
}

static Model wave(Model x, double value, double slope) {
    return cyclic((double[]){value, slope, -value, -slope}, from_middle(x), 1);
}

Model model_sine(Model x) {
    return wave(x, sin(x.term[0]), cos(x.term[0]));
}

Model model_cosine(Model x) {
    return wave(x, cos(x.term[0]), -sin(x.term[0]));
}

// `value` plus the sum of signs[k % 4] step^k / k.
static Model harmonic(double value, const double signs[4], Model step) {
    const double reach = model_size(&step);
    if (!(reach < 0.5))
        return MODEL_UNKNOWN;
    double terms[TAYLOR_TERMS] = {0};
    for (int k = 1; k < TAYLOR_TERMS; k++)
        terms[k] = signs[k % 4] / k;
    return model_add(model_rounded(model_constant(value), 2),
                     taylor(terms, step, 2 * pow(reach, TAYLOR_TERMS) / TAYLOR_TERMS));
}

Model model_logarithm(Model x) {
    return harmonic(log(x.term[0]), (double[]){-1, 1, -1, 1}, relative_step(x));
}

// atan x = atan c + atan((x - c)/(1 + xc)), as long as 1 + xc is positive.
Model model_arc_tangent(Model x) {
    const Model divisor = model_polynomial((double[]){1, x.term[0]}, 1, x);
    return harmonic(atan(x.term[0]), (double[]){0, 1, 0, -1},
                    model_multiply(from_middle(x), model_power(divisor, -1)));
}
