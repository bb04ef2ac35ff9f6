#include "curve/series.h"

#include <math.h>
#include <stdbool.h>

Series series_constant(double value) {
    return (Series){{value}};
}

// Zero times an infinite derivative is zero here, not NaN.
static double product(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

// Of two infinities, the first comes from the lower power of h and so prevails.
static double sum(double leading, double rest) {
    return isinf(leading) && isinf(rest) ? leading : leading + rest;
}

Series series_add(Series a, Series b) {
    for (int k = 0; k <= SERIES_ORDER; k++)
        a.term[k] += b.term[k];
    return a;
}

Series series_scale(Series a, double factor) {
    for (int k = 0; k <= SERIES_ORDER; k++)
        a.term[k] *= factor;
    return a;
}

Series series_multiply(Series a, Series b) {
    Series result = {{a.term[0] * b.term[0]}};
    for (int k = 1; k <= SERIES_ORDER; k++)
        for (int i = 0; i <= k; i++)
            result.term[k] += product(a.term[i], b.term[k - i]);
    return result;
}

Series series_divide(Series a, Series b) {
    Series result = {{a.term[0] / b.term[0]}};
    for (int k = 1; k <= SERIES_ORDER; k++) {
        double rest = a.term[k];
        for (int i = 1; i <= k; i++)
            rest -= product(b.term[i], result.term[k - i]);
        // A huge divisor's derivatives overflow before it does, as in a steep sigmoid's flat tail.
        const bool has_overflowed =
            !isfinite(rest) && fabs(b.term[0]) > 1e150 && fabs(result.term[0]) < 1e-100;
        result.term[k] = has_overflowed ? 0 : rest / b.term[0];
    }
    return result;
}

Series series_compose(Series outer, Series inner) {
    const double *f = outer.term, *g = inner.term;
    const double lower = sum(product(f[2], 2 * product(g[1], g[2])), product(f[1], g[3]));
    return (Series){{f[0], product(f[1], g[1]), sum(product(f[2], g[1] * g[1]), product(f[1], g[2])),
                     sum(product(f[3], g[1] * g[1] * g[1]), lower)}};
}

void series_add_power(Series *series, double factor, double power) {
    for (int k = 1; k <= SERIES_ORDER; k++) {
        factor *= (power - (k - 1)) / k;
        if (k == power)
            series->term[k] += factor;
        else if (k > power && factor != 0)
            series->term[k] = copysign(INFINITY, factor);
    }
}

static Series power_of_nonzero(Series base, double exponent) {
    Series outer = {{0}};
    double binomial = 1;
    for (int k = 0; k <= SERIES_ORDER; k++) {
        outer.term[k] = product(binomial, pow(base.term[0], exponent - k));
        binomial *= (exponent - k) / (k + 1);
    }
    return series_compose(outer, base);
}

Series series_power(Series base, double exponent) {
    if (base.term[0] != 0 || exponent <= 0 || exponent == floor(exponent) || series_trend(base) == 0)
        return power_of_nonzero(base, exponent);
    // The base is h^lead times something that is not zero, so sqrt(t^2) has a slope at 0 and sqrt(t) has
    // none.
    int lead = 1;
    while (lead < SERIES_ORDER && base.term[lead] == 0)
        lead++;
    Series rest = {{0}}, result = {{0}};
    for (int k = lead; k <= SERIES_ORDER; k++)
        rest.term[k - lead] = base.term[k];
    rest = power_of_nonzero(rest, exponent);
    if (isnan(rest.term[0]))
        return (Series){{NAN, NAN, NAN, NAN}};
    for (int k = SERIES_ORDER; k >= 0; k--)
        series_add_power(&result, rest.term[k], lead * exponent + k);
    return result;
}

int series_trend(Series a) {
    for (int k = 1; k <= SERIES_ORDER; k++)
        if (a.term[k] != 0)
            return a.term[k] > 0 ? 1 : -1;
    return 0;
}

int series_compare(Series a, Series b) {
    if (a.term[0] != b.term[0])
        return a.term[0] > b.term[0] ? 1 : -1;
    return series_trend(series_add(a, series_scale(b, -1)));
}
