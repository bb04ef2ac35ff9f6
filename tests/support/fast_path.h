// Runs a check of a fast path over the catalogue, and over random curves.
#pragma once

#include <stdint.h>

// Checks a fast path on one curve, and returns the share of its domain that the path covers.
typedef double CoverageCheck(const char *text, uint64_t seed);
void assert_catalogue_is_covered(CoverageCheck *check);
// The mean over 300 curves, or as many as that environment variable says.
double random_curves_coverage(CoverageCheck *check, const char *variable);
