// cmocka, and the assertions that the tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "curve/curve.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

// Unlike cmocka's own, this compares doubles and fails on NaN.
#define assert_near(got, wanted, tolerance) check_near((got), (wanted), (tolerance), #got, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

void check_near(double got, double wanted, double tolerance, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// These fail the test if the text does not compile.
Curve *must_compile(const char *text);
double value_of(const char *text, double t);
// Fails the test if it does.
Error refusal_of(const char *text);
