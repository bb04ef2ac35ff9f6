#include "paste/keys_text.h"

#include "base/number.h"

#include <math.h>

// A third in 32 bits counts as a third.
static bool is_weighted(double weight) {
    return !(fabs(weight - KEY_DEFAULT_WEIGHT) < 1e-7);
}

void keys_write(Text *text, const Key *keys, size_t count, Wrap wrap, int digits) {
    text_append(text, "keys(");
    for (size_t i = 0; i < count; i++) {
        const Key *key = &keys[i];
        const double numbers[] = {key->time,      key->value,     key->in_slope,
                                  key->out_slope, key->in_weight, key->out_weight};
        const bool has_weights =
            (i > 0 && is_weighted(key->in_weight)) || (i + 1 < count && is_weighted(key->out_weight));
        for (size_t k = 0; k < (has_weights ? 6U : 4U); k++) {
            text_append(text, k > 0 ? " " : i > 0 ? ", " : "");
            text_append(text, k / 2 == 1 && isinf(numbers[k]) ? "step"
                                                              : number_significant(numbers[k], digits).text);
        }
    }
    text_append(text, wrap == WRAP_LOOP ? ", loop)" : wrap == WRAP_PINGPONG ? ", pingpong)" : ")");
}
