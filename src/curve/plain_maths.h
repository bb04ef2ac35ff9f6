#include "curve/notation.h"
#define plain_maths curve_notation
