#include "base/number.h"

#include "base/text.h"
#include "base/yield.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A double is decided by its first 768 significant digits.
enum { KEPT_DIGITS = 780, LARGEST_EXPONENT = 100000000 };

static size_t scan_exponent(const char *text, long *exponent) {
    if (ascii_lower(text[0]) != 'e')
        return 0;
    size_t at = text[1] == '+' || text[1] == '-' ? 2 : 1;
    if (!ascii_is_digit(text[at]))
        return 0;
    long size = 0;
    for (; ascii_is_digit(text[at]); at++)
        if (size < LARGEST_EXPONENT)
            size = size * 10 + (text[at] - '0');
    *exponent += text[1] == '-' ? -size : size;
    return at;
}

// Up to 15 digits and up to 1e22 are exact as doubles, so one operation on them is correctly rounded.
static bool scale_exactly(const char *digits, size_t count, long exponent, double *value) {
    if (count > 15 || labs(exponent) > 22 || FLT_EVAL_METHOD != 0)
        return false;
    double whole = 0, scale = 1;
    for (size_t i = 0; i < count; i++)
        whole = 10 * whole + (digits[i] - '0');
    for (long i = 0; i < labs(exponent); i++)
        scale *= 10;
    *value = exponent < 0 ? whole / scale : whole * scale;
    return true;
}

// strtod rounds the rest. It is handed digits and an exponent, which no locale spells differently.
size_t number_scan(const char *text, double *value) {
    if (!ascii_is_digit(text[text[0] == '.']))
        return 0;
    char digits[KEPT_DIGITS + 32];
    size_t at = 0, count = 0;
    long exponent = 0;
    digits[count++] = '0';
    for (bool after_point = false; ascii_is_digit(text[at]) || (text[at] == '.' && !after_point); at++) {
        if (text[at] == '.') {
            after_point = true;
            continue;
        }
        exponent -= after_point;
        if (count == KEPT_DIGITS)
            exponent++;
        else if (count > 1 || text[at] != '0')
            digits[count++] = text[at];
    }
    at += scan_exponent(text + at, &exponent);
    if (!scale_exactly(digits, count, exponent, value)) {
        snprintf(digits + count, sizeof digits - count, "e%ld", exponent);
        *value = strtod(digits, NULL);
    }
    return at;
}

bool number_parse(const char *text, double *value) {
    while (ascii_is_space(*text))
        text++;
    const bool negative = *text == '-';
    text += negative || *text == '+';
    double size = 0;
    const size_t length = number_scan(text, &size);
    for (text += length; ascii_is_space(*text);)
        text++;
    if (length == 0 || *text || !isfinite(size))
        return false;
    *value = negative ? -size : size;
    return true;
}

// Takes printf's output, whose decimal mark may be any string.
static NumberText with_decimal_point(const char *printed, double value) {
    yield_after(100);
    NumberText number = {{0}};
    if (!isfinite(value)) {
        snprintf(number.text, sizeof number.text, "%s", isnan(value) ? "nan" : value > 0 ? "inf" : "-inf");
        return number;
    }
    if (*printed == '-' && !strpbrk(printed, "123456789"))
        printed++;
    for (size_t length = 0; *printed && length + 1 < sizeof number.text; printed++) {
        if (ascii_is_digit(*printed) || strchr("+-e", *printed))
            number.text[length++] = *printed;
        else if (!strchr(number.text, '.'))
            number.text[length++] = '.';
    }
    return number;
}

NumberText number_significant(double value, int digits) {
    char printed[64];
    snprintf(printed, sizeof printed, "%.*g", digits, value);
    // 1200 reads better than 1.2e+03.
    if (strchr(printed, '+') && fabs(value) < 1e15)
        snprintf(printed, sizeof printed, "%.0f", strtod(printed, NULL));
    return with_decimal_point(printed, value);
}

NumberText number_exact(double value) {
    for (int digits = 15; digits < 17; digits++) {
        const NumberText number = number_significant(value, digits);
        double read = 0;
        if (number_parse(number.text, &read) && read == value)
            return number;
    }
    return number_significant(value, 17);
}

NumberText number_exact_float(float value) {
    for (int digits = 6; digits < 9; digits++) {
        const NumberText number = number_significant(value, digits);
        double read = 0;
        if (number_parse(number.text, &read) && (float)read == value)
            return number;
    }
    return number_significant(value, 9);
}

NumberText number_fixed(double value, int decimals) {
    if (fabs(value) >= 1e15)
        return number_exact(value);
    char printed[64];
    snprintf(printed, sizeof printed, "%.*f", decimals, value);
    return with_decimal_point(printed, value);
}

NumberText number_rounded(double value, int decimals) {
    NumberText number = number_fixed(value, decimals);
    if (!strchr(number.text, '.') || strchr(number.text, 'e'))
        return number;
    size_t length = strlen(number.text);
    while (number.text[length - 1] == '0')
        length--;
    number.text[length - (number.text[length - 1] == '.')] = '\0';
    return number;
}

NumberText number_compact(double value) {
    const double size = fabs(value);
    if (size < 99999.5)
        return number_fixed(value, size < 9.9995 ? 3 : size < 99.995 ? 2 : size < 999.95 ? 1 : 0);
    char printed[64];
    snprintf(printed, sizeof printed, "%.0e", value);
    return with_decimal_point(printed, value);
}

static int compare_numbers(const void *first, const void *second) {
    yield_after(3);
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

void numbers_sort(double *numbers, size_t count) {
    if (count > 0)
        qsort(numbers, count, sizeof *numbers, compare_numbers);
}
