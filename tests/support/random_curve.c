#include "support/random_curve.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"

// @ stands for another curve and # for a number between 0.1 and 0.9.
static const char *const LEAVES[] = {
    "t",
    "smoothstart3",
    "smoothstop2",
    "smoothstep",
    "smootherstep",
    "smoothstart(2 + #)",
    "fakepow(1 + #)",
    "arch2",
    "bell6",
    "sigmoid(10*#)",
    "gaussian(#)",
    "decay(8*#)",
    "bezier1d(#, 1 + #)",
    "easeOutBack",
    "easeInOutSine",
    "easeOutElastic",
    "easeOutBounce",
    "easeInExpo",
    "ease",
    "cubic-bezier(#, -#, #, 1 + #)",
    "steps(3)",
    "linear(0, # 40%, 1)",
    "spring(zeta=#, omega=10)",
    "spring(zeta=1 + #, omega=10)",
    "keys(0 0, 0.4 #, 1 1)",
    "keys(0 0 0 # 0.2 0.6, 1 1 # 0 0.3 0.3)",
    "log(1 + t)",
    "tan(#*t)",
    "sqrt(1 + t)",
    "(1 + t)^t",
};
static const char *const BRANCHES[] = {
    "mix(@, @, #)",     "crossfade(@, @)", "mirror(@)",   "reverse(@)",        "in_out(@)",
    "then(@, @, #)",    "scale(@)",        "pingpong(@)", "(@)*(@)",           "(smoothstep | @)",
    "(@ | bounce_top)", "(@)/(2 + t)",     "min(@, @)",   "blend(@, #, @, #)", "repeat(@, 2)",
};

typedef struct {
    uint64_t seed, drawn;
} Dice;

static double roll(Dice *dice) {
    return random_unit(dice->seed, dice->drawn++);
}

static const char *pick(Dice *dice, const char *const *choices, size_t count) {
    return choices[(size_t)(roll(dice) * (double)count)];
}

static void append_curve(Dice *dice, int depth, Text *text) {
    const bool is_leaf = depth == 0 || roll(dice) < 0.2;
    const char *pattern =
        is_leaf ? pick(dice, LEAVES, COUNT_OF(LEAVES)) : pick(dice, BRANCHES, COUNT_OF(BRANCHES));
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            append_curve(dice, depth - 1, text);
        else if (*pattern == '#')
            text_append(text, number_rounded(lerp(0.1, 0.9, roll(dice)), 2).text);
        else
            text_append_bytes(text, pattern, 1);
    }
}

void random_curve(uint64_t seed, Text *text) {
    text_clear(text);
    append_curve(&(Dice){seed, 0}, 2, text);
}
