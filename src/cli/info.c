#include "base/maths.h"
#include "base/number.h"
#include "cli/cli.h"
#include "curve/notation.h"
#include "fit/feel.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// JSON has no infinity and no NaN.
static json_t *number(double value) {
    return isfinite(value) ? json_real(value + 0.0) : json_null();
}

static json_t *end_object(const double *d, bool jumps) {
    return json_pack("{sosososo sb}", "value", number(d[0]), "velocity", number(d[1]), "acceleration",
                     number(d[2]), "jerk", number(d[3]), "jumps", jumps);
}

static json_t *amount_at(const Curve *curve, const char *name, double amount, double share) {
    return json_pack("{soso}", name, number(amount), "at",
                     amount > 0 ? number(curve_time_at_share(curve, share)) : json_null());
}

static json_t *match_object(const NameMatch *match) {
    return match->name[0] ? json_pack("{ssso}", "name", match->name, "distance", number(match->distance))
                          : json_null();
}

// A spring in each pair of terms that libraries use. Duration and bounce are SwiftUI's.
typedef struct {
    double duration, bounce, stiffness, damping, mass, zeta, omega;
} SpringTerms;

static SpringTerms spring_terms(const Curve *curve) {
    const double zeta = curve->spring.zeta, omega = curve->spring.omega, mass = curve->spring_mass;
    return (SpringTerms){.duration = TAU / omega,
                         .bounce = spring_bounce(zeta),
                         .stiffness = mass * omega * omega,
                         .damping = 2 * mass * zeta * omega,
                         .mass = mass,
                         .zeta = zeta,
                         .omega = omega};
}

static json_t *spring_object(const Curve *curve) {
    if (curve->natural_duration == 0)
        return json_null();
    const SpringTerms s = spring_terms(curve);
    return json_pack("{soso sososo soso}", "duration", number(s.duration), "bounce", number(s.bounce),
                     "stiffness", number(s.stiffness), "damping", number(s.damping), "mass", number(s.mass),
                     "zeta", number(s.zeta), "omega", number(s.omega));
}

static NumberText figure(double value) {
    return number_significant(fabs(value) < 1e-12 ? 0 : value, 4);
}

static void print_spring(const Curve *curve) {
    const SpringTerms s = spring_terms(curve);
    printf("%-15s duration %s s, bounce %s\n", "Spring", figure(s.duration).text, figure(s.bounce).text);
    printf("%-15s stiffness %s, damping %s, mass %s\n", "", figure(s.stiffness).text, figure(s.damping).text,
           figure(s.mass).text);
    printf("%-15s ζ %s, ω %s rad/s\n", "", figure(s.zeta).text, figure(s.omega).text);
}

// Returns false, having printed nothing, if the JSON cannot be made.
static bool print_json(const Curve *curve, const Feel *feel, const char *formula, const FeelLine *lines,
                       size_t count) {
    json_t *words = json_object();
    bool is_whole = true;
    for (size_t i = 0; i < count; i++)
        is_whole &= json_object_set_new(words, lines[i].key, json_string(lines[i].words)) == 0;
    const NameMatch *names = feel->names;
    json_t *root = json_pack(
        "{ss s[ff] s[oo] so so so so so si si si sb so so s{sosososo} so sb so}", "formula", formula,
        "domain", curve->start, curve->end, "range", number(feel->lowest), number(feel->highest), "start",
        end_object(feel->start, feel->jumps_at_start), "end", end_object(feel->end, feel->jumps_at_end),
        "overshoot", amount_at(curve, "share", feel->overshoot, feel->overshoot_at), "undershoot",
        amount_at(curve, "share", feel->undershoot, feel->undershoot_at), "peak_speed",
        amount_at(curve, "speed", feel->peak_speed, feel->peak_speed_at), "turns", feel->turns, "jumps",
        feel->jumps, "kinks", feel->kinks, "undefined", feel->is_undefined, "natural_duration",
        curve->natural_duration > 0 ? number(curve->natural_duration) : json_null(), "closest",
        match_object(&feel->closest), "names", "penner", match_object(&names[NAMING_PENNER]), "css",
        match_object(&names[NAMING_CSS]), "gsap", match_object(&names[NAMING_GSAP]), "renpy",
        match_object(&names[NAMING_RENPY]), "words", words, "complete", feel->is_complete, "spring",
        spring_object(curve));
    char *text = is_whole ? json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(10)) : NULL;
    is_whole = text != NULL;
    if (text)
        puts(text);
    free(text);
    json_decref(root);
    return is_whole;
}

static Status run(const Arguments *arguments) {
    double weight = CURVE_DEFAULT_WEIGHT;
    if (!option_number(arguments, "w", 0, 1, &weight))
        return STATUS_USAGE;
    Curve *curve = cli_curve(arguments->operands[0], weight);
    if (!curve)
        return STATUS_FAILED;
    Gallery gallery = {0};
    gallery_add_catalogue(&gallery);
    const Feel feel = feel_of(curve, &gallery);
    FeelLine lines[FEEL_MOST_LINES];
    const size_t count = feel_in_words(&feel, curve, 0, lines);
    Text formula = {0};
    curve_notation(curve, &formula);
    Status status = STATUS_DONE;
    if (option_text(arguments, "json")) {
        if (!print_json(curve, &feel, formula.bytes, lines, count))
            status = cli_fail("cannot write the figures as JSON");
    } else {
        printf("%-15s %s\n", "Formula", formula.bytes);
        for (size_t i = 0; i < count; i++)
            printf("%-15s %s\n", lines[i].label, lines[i].words);
        if (curve->natural_duration > 0)
            print_spring(curve);
    }
    text_free(&formula);
    gallery_close(&gallery);
    curve_free(curve);
    return status;
}

const Subcommand INFO_COMMAND = {
    .name = "info",
    .operands = "CURVE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Say how a curve feels, and what other tools call it",
    .example = "easel info 'cubic-bezier(0.3, 0, 0.15, 1.25)'",
    .options = {{"json", NULL, "The figures, and the words, for a program", 0},
                {"w", "W", "The mix weight, 0 to 1 (default 0.5)", 0}},
    .run = run,
};
