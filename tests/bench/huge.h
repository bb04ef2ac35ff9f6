// Documents at the limits.
#pragma once

#include "bench.h"

// Of nearly 100,000 operations.
Document one_formula(void);
Document eight_formulas(void);
// One, and seven cards that name it.
Document formula_in_use(void);
Document eight_keyed(void);
Document dense_curves(void);
Document most_slides(void);
Document longest_body(void);
