#include "base/number.h"
#include "cli/cli.h"
#include "scenes/smoothing/settings.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SECONDS = 36000 };
#define FARTHEST 1e30

static bool read_method(const char *name, Method *method) {
    const char *const *names = SMOOTHING_SETTINGS[SMOOTHING_METHOD].choices;
    Nearest nearest = {.typed = name, .length = strlen(name)};
    for (int i = 0; names[i]; i++) {
        *method = (Method)i;
        if (text_is_word(name, strlen(name), names[i]))
            return true;
        nearest_offer(&nearest, names[i]);
    }
    if (nearest.best)
        cli_usage(&SMOOTH_COMMAND, "unknown method '%.60s'; did you mean %s?", name, nearest.best);
    else
        cli_usage(&SMOOTH_COMMAND, "unknown method '%.60s'", name);
    return false;
}

static bool read_values(const char *text, Smoothing *smoothing, Error *error) {
    if (smoothing->method != METHOD_SPRING)
        return setting_parse_number(&SMOOTHING_SETTINGS[SMOOTHING_VALUES + smoothing->method], text,
                                    &smoothing->value, error);
    const char *comma = strchr(text, ',');
    if (!comma)
        return error_set(
            error, "a spring's value is two numbers, zeta and omega, with a comma between them: 0.5,10");
    Text zeta = {0};
    text_append_bytes(&zeta, text, (size_t)(comma - text));
    const bool read =
        setting_parse_number(&SMOOTHING_SETTINGS[SMOOTHING_ZETA], zeta.bytes, &smoothing->value, error) &&
        setting_parse_number(&SMOOTHING_SETTINGS[SMOOTHING_OMEGA], comma + 1, &smoothing->omega, error);
    text_free(&zeta);
    return read;
}

static Status run(const Arguments *arguments) {
    Smoothing smoothing = {.in_floats = option_text(arguments, "float") != NULL};
    double rate = TUNED_RATE, seconds = 1, target = 1;
    Follower follower = {0, 0};
    if (!read_method(arguments->operands[0], &smoothing.method) ||
        !option_number(arguments, "fps", LOWEST_RATE, HIGHEST_RATE, &rate) ||
        !option_number(arguments, "seconds", 0, LONGEST_SECONDS, &seconds) ||
        !option_number(arguments, "from", -FARTHEST, FARTHEST, &follower.position) ||
        !option_number(arguments, "to", -FARTHEST, FARTHEST, &target))
        return STATUS_USAGE;
    Error error;
    if (!read_values(arguments->operands[1], &smoothing, &error))
        return cli_fail("%s", error.message);
    if (smoothing.method == METHOD_LERP_DT && smoothing.value > 2 * rate)
        cli_note("k*dt is %s, over 2, so it diverges; where it would overflow, it holds its last value",
                 number_significant(smoothing.value / rate, 4).text);
    for (int64_t frame = 0; frame <= frames_by(seconds, rate); frame++) {
        const NumberText value = smoothing.in_floats ? number_exact_float((float)follower.position)
                                                     : number_exact(follower.position);
        printf("%s\t%s\n", number_exact((double)frame / rate).text, value.text);
        follower_step(&follower, &smoothing, target, 1 / rate);
    }
    return STATUS_DONE;
}

const Subcommand SMOOTH_COMMAND = {
    .name = "smooth",
    .operands = "METHOD VALUE",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Step a follower towards a target, frame by frame",
    .details = "Prints a line a frame, from frame 0: seconds, a tab, the value.\n\n"
               "  METHOD       each frame                         VALUE\n"
               "  step         a += speed                         speed a frame\n"
               "  move-toward  speed*dt towards b, never past it  speed a second\n"
               "  lerp         a = lerp(a, b, F)                  F\n"
               "  lerp-dt      a = lerp(a, b, k*dt)               k\n"
               "  remainder    a = b + (a - b)*r^dt               r, what is left after a second\n"
               "  half-life    a = b + (a - b)*2^(-dt/h)          h in seconds\n"
               "  decay        a = b + (a - b)*e^(-lambda*dt)     lambda\n"
               "  smoothdamp   Unity's SmoothDamp                 smooth time\n"
               "  spring       a damped spring, in closed form    zeta,omega",
    .example = "easel smooth lerp 0.05 --fps 24 --seconds 0.5",
    .options = {{"fps", "N", "Frames a second, 1 to 240 (default 60)", 0},
                {"seconds", "S", "How long to run (default 1)", 0},
                {"from", "A", "Where the follower starts (default 0)", 0},
                {"to", "B", "The target (default 1)", 0},
                {"float", NULL, "Round as 32-bit floats do", 0}},
    .run = run,
};
