#include "engines.h"

#include "base/maths.h"
#include "base/number.h"
#include "curve/analysis.h"
#include "curve/names.h"
#include "support/random_curve.h"

#include <stdio.h>
#include <stdlib.h>

enum { RANDOM_CURVES = 100, TABLE_KEYS = 30 };

static const char *const HARD_CURVES[] = {
    "0.25",
    "keys(0 0 1 1, 4 2 0 0)",
    "keys(-2 100, 0.5 -250 3 -40 0.2 0.5, 6 900)",
    "keys(0 0, 0.2 1, 0.4 0.5, loop)",
    "keys(0 0, 1.5 3, pingpong)",
    "keys(0.2 0 0 step, 0.5 0.4, 0.5 0.9, 0.8 1)",
    "keys(0.1 0, 3.3 1 0 step, 7.7 2)",
    "t > 0 ? 0.5 + t/2 : 0",
    "smoothstep | repeat(t, 2)",
    "cubic-bezier(0, 1, 0, 1)",
    "cubic-bezier(1, 0, 0, 1)",
    "mirror(ease)",
    "steps(5, jump-both)",
    "steps(7, jump-none)",
    "then(easeInCirc, steps(3), 0.37)",
    "then(smoothstep, easeInCirc, 0.7)",
    "sqrt(t)",
    "t^t",
    "asin(2t - 1)",
    "acos(sin(pi*t))",
    "atan(40t - 20)",
    "sigmoid(3000)",
    "(2t - 1)^9 - -0.5 + (t - 2)^-2",
    "121/16*t^2 - t*-0.5",
    "t > 0.2 && t < 0.8 || t == 1 ? t : sign(t - 0.5)*(t < 0.1)",
    "t > 0 && log(t) < -1 ? t : 1",
    "(t > 0 ? t*log(t) : 0) + (t > 0.5 ? log(t) : -log(2)) + 1/(1 + t)",
    "clamp(2t, t^2, 1 - t/4)",
    "t != 0.5 ? t : 0.5 /* \"\"\" coding: none ]] é ?\?/\n \\ */",
};

// Given to the first cases, whose identifiers must all differ.
static const char *const HARD_NAMES[] = {
    NULL,
    "for",
    "sin",
    "linear",
    "smoothstep",
    "2 fast",
    "my curve\n*/ \"); --",
    "Größe",
    "__x__",
    "gl_x",
    "float3",
    "vec2",
    "Easing",
    "math",
    "end",
    "t",
    "u",
    "y0",
    "main",
    "range",
    "clamp",
    "reference",
    "reload",
    "tr",
    "get_class",
    "$(x) {y}.",
    "it's <b>&amp;</b>, \\n: #",
};

static void add(Cases *cases, const char *text) {
    Error error;
    const char *name = cases->count < COUNT_OF(HARD_NAMES) ? HARD_NAMES[cases->count] : NULL;
    const Case next = {memory_copy_text(text), name, curve_compile(text, NULL, &error)};
    if (!next.curve) {
        printf("%s: %s\n", text, error.message);
        exit(EXIT_FAILURE);
    }
    ARRAY_PUSH(*cases, next);
}

// Long enough to be written as a table. Each item is a value, or a time, a value and `rest`.
static void add_long_list(Cases *cases, const char *opening, const char *rest, const char *closing) {
    Text text = {0};
    text_set(&text, opening);
    for (int i = 0; i <= TABLE_KEYS; i++)
        text_append_format(&text, "%s%s %s%s", i ? ", " : "",
                           rest ? number_rounded((double)i / TABLE_KEYS, 3).text : "",
                           number_rounded(random_unit(1, (uint64_t)i), 2).text, rest ? rest : "");
    text_append(&text, closing);
    add(cases, text.bytes);
    text_free(&text);
}

Cases cases_make(void) {
    Cases cases = {0};
    for (size_t i = 0; i < definition_count(); i++)
        if (definition_at(i)->group)
            add(&cases, definition_example(definition_at(i)));
    for (size_t i = 0; i < COUNT_OF(HARD_CURVES); i++)
        add(&cases, HARD_CURVES[i]);
    add_long_list(&cases, "linear(", NULL, ")");
    add_long_list(&cases, "in_out(keys(", "", "))");
    add_long_list(&cases, "keys(", " 2 -1 0.2 0.5", ")");
    Text text = {0};
    for (uint64_t seed = 0; seed < RANDOM_CURVES; seed++) {
        random_curve(seed, &text);
        add(&cases, text.bytes);
    }
    text_free(&text);
    return cases;
}

void cases_free(Cases *cases) {
    for (size_t i = 0; i < cases->count; i++) {
        free(cases->items[i].text);
        curve_free(cases->items[i].curve);
    }
    free(cases->items);
}

static bool is_beside_jump(const Curve *curve, const Breaks *breaks, double t) {
    for (size_t i = 0; i < breaks->count; i++)
        if (breaks->items[i].is_jump &&
            fabs(t - breaks->items[i].after) <= 1.1 * JUMP_MARGIN * (curve->end - curve->start))
            return true;
    return false;
}

static double draw_share(const Curve *curve, const Breaks *breaks, uint64_t draw) {
    if (draw % 2)
        return random_unit(draw, 0);
    const size_t chosen = (size_t)(random_unit(draw, 1) * (double)(breaks->count + 2));
    const double centre = chosen < breaks->count
                              ? inverse_lerp(curve->start, curve->end, breaks->items[chosen].after)
                              : (double)(chosen - breaks->count);
    return centre + (draw % 4 ? 1 : -1) * pow(10, lerp(-7.5, -2, random_unit(draw, 2)));
}

void trial_choose_times(Trial *trial, bool has_unit_time) {
    const Curve *curve = trial->source->curve;
    Breaks breaks = {0};
    curve_find_breaks(curve, &breaks);
    for (size_t i = 0, draw = 0; i < PROBES; draw++) {
        const double share = i < 2 ? (double)i : draw_share(curve, &breaks, draw);
        const double time = has_unit_time ? share : curve_time_at_share(curve, share);
        const double given = i < 2 ? time : (float)time;
        const double t = has_unit_time ? curve_time_at_share(curve, given) : given;
        if (i >= 2 && (t <= curve->start || t >= curve->end || is_beside_jump(curve, &breaks, t)))
            continue;
        trial->times[i] = given;
        trial->got[i] = NAN;
        trial->wanted[i++] = curve_value(curve, t);
    }
    free(breaks.items);
}
