#include "fit/least_squares.h"

#include "base/memory.h"

#include <stdlib.h>

#define DIFFERENCE 1e-4

enum { TRIES_A_ROUND = 6 };

bool solve_symmetric(double matrix[MOST_UNKNOWNS][MOST_UNKNOWNS], double vector[MOST_UNKNOWNS], int count) {
    for (int pivot = 0; pivot < count; pivot++) {
        if (!(matrix[pivot][pivot] > 0))
            return false;
        for (int row = 0; row < count; row++) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = pivot; column < count; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
            vector[row] -= factor * vector[pivot];
        }
    }
    for (int i = 0; i < count; i++)
        vector[i] /= matrix[i][i];
    return true;
}

static double squared_misses(const Regression *regression, const double *numbers, double *values) {
    regression->evaluate(regression, numbers, values);
    double sum = 0;
    for (size_t i = 0; i < regression->point_count; i++)
        sum += (values[i] - regression->points[i].y) * (values[i] - regression->points[i].y);
    return isfinite(sum) ? sum : INFINITY;
}

// The normal equations, in each unknown's units.
typedef struct {
    double matrix[MOST_UNKNOWNS][MOST_UNKNOWNS], vector[MOST_UNKNOWNS];
} NormalEquations;

// One that is pressed against a limit is held for this round.
static NormalEquations linearise(const Regression *regression, double *numbers, const double *values,
                                 double *slopes) {
    const size_t count = regression->point_count;
    NormalEquations equations = {0};
    for (int k = 0; k < regression->count; k++) {
        const Unknown *unknown = &regression->unknowns[k];
        double *slope = slopes + (size_t)k * count, pull = 0;
        const double kept = numbers[k],
                     step = kept + DIFFERENCE * unknown->unit > unknown->high ? -DIFFERENCE : DIFFERENCE;
        memset(slope, 0, count * sizeof *slope);
        if (unknown->low == unknown->high)
            continue;
        numbers[k] += step * unknown->unit;
        regression->evaluate(regression, numbers, slope);
        numbers[k] = kept;
        for (size_t i = 0; i < count; i++) {
            slope[i] = (slope[i] - values[i]) / step;
            pull += slope[i] * (regression->points[i].y - values[i]);
        }
        if (pull > 0 ? kept >= unknown->high : kept <= unknown->low) {
            memset(slope, 0, count * sizeof *slope);
            continue;
        }
        equations.vector[k] = pull;
        for (int other = 0; other <= k; other++) {
            for (size_t i = 0; i < count; i++)
                equations.matrix[k][other] += slope[i] * slopes[(size_t)other * count + i];
            equations.matrix[other][k] = equations.matrix[k][other];
        }
    }
    return equations;
}

static void take_step(const Regression *regression, NormalEquations equations, double damping,
                      double *numbers) {
    for (int k = 0; k < regression->count; k++)
        equations.matrix[k][k] += damping * (equations.matrix[k][k] + 1e-4);
    const bool is_solved = solve_symmetric(equations.matrix, equations.vector, regression->count);
    for (int k = 0; is_solved && k < regression->count; k++) {
        const Unknown *unknown = &regression->unknowns[k];
        numbers[k] = clamp(numbers[k] + equations.vector[k] * unknown->unit, unknown->low, unknown->high);
    }
}

double regression_solve(Regression *regression, int most_rounds) {
    const size_t count = regression->point_count;
    double *values = memory_new((2 + MOST_UNKNOWNS) * count, sizeof *values), *tried = values + count;
    double numbers[MOST_UNKNOWNS] = {0}, damping = 1e-3;
    for (int k = 0; k < regression->count; k++)
        numbers[k] =
            clamp(regression->unknowns[k].value, regression->unknowns[k].low, regression->unknowns[k].high);
    double least = squared_misses(regression, numbers, values), before = INFINITY;
    for (int round = 0; round < most_rounds && least < before * (1 - 1e-4); round++) {
        const NormalEquations equations = linearise(regression, numbers, values, tried + count);
        before = least;
        for (int attempt = 0; attempt < TRIES_A_ROUND && least == before; attempt++) {
            double next[MOST_UNKNOWNS];
            memcpy(next, numbers, sizeof next);
            take_step(regression, equations, damping, next);
            const double sum = squared_misses(regression, next, tried);
            damping *= sum < least ? 0.2 : 8;
            if (sum < least) {
                least = sum;
                memcpy(numbers, next, sizeof next);
                memcpy(values, tried, count * sizeof *values);
            }
        }
    }
    for (int k = 0; k < regression->count; k++)
        regression->unknowns[k].value = numbers[k];
    free(values);
    return least;
}
