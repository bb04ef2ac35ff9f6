#include "support/check.h"
#include "paste/translate.h"

#include <math.h>
#include <string.h>

void check_near(double got, double wanted, double tolerance, const char *what, const char *file, int line) {
    if (got == wanted || fabs(got - wanted) <= tolerance)
        return;
    print_error("%s is %.17g, not %.17g within %g\n", what, got, wanted, tolerance);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%.600s\" does not contain \"%s\"\n", text ? text : "(nothing)", part);
    _fail(file, line);
}

Curve *must_compile(const char *text) {
    Error error;
    Curve *curve = paste_compile(text, NULL, &error);
    if (!curve)
        fail_msg("%.200s: %s", text, error.message);
    return curve;
}

double value_of(const char *text, double t) {
    Curve *curve = must_compile(text);
    const double value = curve_value(curve, t);
    curve_free(curve);
    return value;
}

Error refusal_of(const char *text) {
    Error error = {0};
    if (paste_compile(text, NULL, &error))
        fail_msg("%.200s was not refused", text);
    return error;
}
