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
Document formula_in_settings(void);
Document longest_body(void);
Document longest_document(void);
// Its picture must have been written, into the folder of the file `beside`.
Document largest_picture(void);
void write_largest_picture(const char *beside);
