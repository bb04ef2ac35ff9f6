// Arithmetic on polynomials that carry a bound on their error (Chebyshev models). Each operation's bound
// covers its operands' errors, the terms that it drops and its own rounding.
#pragma once

#include "curve/interval.h"

enum { MODEL_TERMS = 8 };

// The largest relative error of one rounding.
#define MODEL_ROUNDING 0x1p-53

// For every u in -1..1, the value is within `error` of the sum of term[k] times the Chebyshev polynomial
// T_k(u). The error is not finite where nothing is known.
typedef struct {
    double term[MODEL_TERMS];
    double error;
} Model;

extern const Model MODEL_UNKNOWN;

Model model_constant(double value);
bool model_is_known(const Model *x);
// Whether it is term[0] throughout, with no error.
bool model_is_exact(const Model *x);
// A bound on the value's magnitude.
double model_size(const Model *x);
Interval model_range(const Model *x);
// Allows for this many more roundings of the value.
Model model_rounded(Model x, double roundings);

Model model_negate(Model x);
Model model_add(Model a, Model b);
Model model_subtract(Model a, Model b);
Model model_multiply(Model a, Model b);
Model model_larger(Model a, Model b);
Model model_smaller(Model a, Model b);
// The constant term comes first.
Model model_polynomial(const double *terms, int degree, Model x);

Model model_power(Model base, double exponent);
// `function` is exp or exp2, and `rate` the logarithm of its base.
Model model_exponential(Model x, double (*function)(double), double rate);
Model model_logarithm(Model x);
Model model_sine(Model x);
Model model_cosine(Model x);
Model model_arc_tangent(Model x);
