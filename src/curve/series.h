// A value just beside a point, as the first terms of its Taylor series in a small step h >= 0. Running a
// curve's graph on these gives exact derivatives; because h has one sign, it also settles which side of a
// jump or kink is meant. A term is infinite where that derivative is.
#pragma once

enum { SERIES_ORDER = 3 };

typedef struct {
    double term[SERIES_ORDER + 1];
} Series;

Series series_constant(double value);
Series series_add(Series a, Series b);
Series series_scale(Series a, double factor);
Series series_multiply(Series a, Series b);
Series series_divide(Series a, Series b);
Series series_power(Series base, double exponent);
// `outer` is a function's own series about inner's value; the result is that function of `inner`.
Series series_compose(Series outer, Series inner);
// Adds factor·h^power. A fractional power makes the derivatives above it infinite.
void series_add_power(Series *series, double factor, double power);

// Whether it rises (1), falls (-1) or stays (0) as h grows.
int series_trend(Series a);
// The sign of a - b just beside the point.
int series_compare(Series a, Series b);
