#include "base/number.h"
#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SAMPLES = 11, MOST_SAMPLES = 10000000 };

typedef ARRAY_OF(double) Times;

static bool read_times(const char *list, Times *times) {
    Text item = {0};
    bool read = true;
    for (bool more = true; more && read;) {
        const size_t length = strcspn(list, ",");
        text_clear(&item);
        text_append_bytes(&item, list, length);
        double t = 0;
        read = number_parse(item.bytes, &t);
        if (!read)
            cli_usage(&EVAL_COMMAND, "--at takes numbers parted by commas, and '%.60s' is not one",
                      item.bytes);
        ARRAY_PUSH(*times, t);
        more = list[length] == ',';
        list += length + more;
    }
    text_free(&item);
    return read;
}

static void print_sample(const Curve *curve, double t, int order) {
    printf("%s\t%s\n", number_exact(t).text, number_exact(curve_derivative(curve, t, order)).text);
}

static Status run(const Arguments *arguments) {
    const char *at = option_text(arguments, "at");
    int samples = DEFAULT_SAMPLES, order = 0;
    double weight = CURVE_DEFAULT_WEIGHT;
    if (at && option_text(arguments, "samples"))
        return cli_usage(&EVAL_COMMAND, "give --at or --samples, not both");
    Times times = {0};
    const bool understood = option_whole(arguments, "samples", 1, MOST_SAMPLES, &samples) &&
                            option_whole(arguments, "derivative", 0, SERIES_ORDER, &order) &&
                            option_number(arguments, "w", 0, 1, &weight) && (!at || read_times(at, &times));
    Curve *curve = understood ? cli_curve(arguments->operands[0], weight) : NULL;
    for (size_t i = 0; curve && i < times.count; i++)
        print_sample(curve, times.items[i], order);
    for (int i = 0; curve && !at && i < samples; i++)
        print_sample(curve, curve_time_at_share(curve, i == 0 ? 0 : (double)i / (samples - 1)), order);
    const Status status = curve ? STATUS_DONE : understood ? STATUS_FAILED : STATUS_USAGE;
    curve_free(curve);
    free(times.items);
    return status;
}

const Subcommand EVAL_COMMAND = {
    .name = "eval",
    .operands = "CURVE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a curve's values",
    .details = "Prints a line a sample: t, a tab, the value. Where the curve is undefined the value is nan.\n"
               "With - as the curve, reads it from standard input.",
    .example = "easel eval 'mix(smoothstart2, easeOutBack, w)' --at 0.25,0.5 --w 0.8",
    .options = {{"at", "T,T,...", "Where to sample", 0},
                {"samples", "N", "N even samples from end to end instead (default 11)", 0},
                {"derivative", "0..3", "Value, velocity, acceleration or jerk (default 0)", 0},
                {"w", "W", "The mix weight, 0 to 1 (default 0.5)", 0}},
    .run = run,
};
