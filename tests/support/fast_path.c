#include "support/fast_path.h"

#include "curve/names.h"
#include "support/check.h"
#include "support/random_curve.h"

#include <stdlib.h>

void assert_catalogue_is_covered(CoverageCheck *check) {
    for (size_t i = 0; i < definition_count(); i++) {
        const Definition *definition = definition_at(i);
        if (definition->group && check(definition_example(definition), i) < 0.99)
            fail_msg("%s falls back to the slow path", definition->name);
    }
}

double random_curves_coverage(CoverageCheck *check, const char *variable) {
    const char *asked = getenv(variable);
    const uint64_t seeds = asked ? strtoull(asked, NULL, 10) : 300;
    Text text = {0};
    double covered = 0;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        random_curve(seed, &text);
        covered += check(text.bytes, seed);
    }
    text_free(&text);
    return covered / (double)seeds;
}
