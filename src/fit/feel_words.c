#include "fit/feel.h"

#include "base/number.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const Feel *feel;
    const Curve *curve;
    double duration;
    FeelLine *lines;
    size_t count;
} Readout;

static void add_line(Readout *readout, const char *key, const char *label, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void add_line(Readout *readout, const char *key, const char *label, const char *format, ...) {
    FeelLine *line = &readout->lines[readout->count++];
    *line = (FeelLine){key, label};
    va_list arguments;
    va_start(arguments, format);
    text_vformat_into(line->words, sizeof line->words, format, arguments);
    va_end(arguments);
}

static NumberText moment(const Readout *readout, double share) {
    NumberText text;
    if (readout->duration > 0 && readout->curve->start == 0 && readout->curve->end == 1)
        snprintf(text.text, sizeof text.text, "%.30s ms",
                 number_fixed(1000 * readout->duration * share, 0).text);
    else
        snprintf(text.text, sizeof text.text, "t = %.30s",
                 number_significant(round(1000 * share) == 0 && readout->curve->start == 0
                                        ? 0
                                        : curve_time_at_share(readout->curve, share),
                                    3)
                     .text);
    return text;
}

static const char *at_least(const Readout *readout) {
    return readout->feel->is_complete ? "" : "at least ";
}

// By the first derivative that is not 0. Each is judged against the curve's own range and length.
static const char *end_words(const Readout *readout, const double *derivatives, bool jumps, bool is_start) {
    static const char *const words[][2] = {
        {"still moving", "already moving"},
        {"stops with the brakes still on", "from rest, with a kick"},
        {"eases off the brakes", "from rest, easing into the push"},
        {"comes to rest with no jerk either", "from rest, with no jerk either"},
    };
    const double range = readout->feel->scale, length = readout->curve->end - readout->curve->start;
    if (!isfinite(derivatives[0]))
        return "undefined";
    if (jumps)
        return "with a jump";
    if (isinf(derivatives[1]))
        return "infinitely fast";
    int order = 1;
    while (order <= SERIES_ORDER && fabs(derivatives[order]) * pow(length, order) <= 1e-9 * range)
        order++;
    if (order == 1 && fabs(derivatives[1]) * length < 0.1 * range)
        return is_start ? "barely moving" : "all but at rest";
    return words[order - 1][is_start];
}

static void add_excursion(Readout *readout, const char *key, const char *label, double share, double at) {
    if (isinf(share))
        add_line(readout, key, label, "infinite at %s", moment(readout, at).text);
    else
        add_line(readout, key, label, "%s%s%% at %s", at_least(readout),
                 number_significant(100 * share, 3).text, moment(readout, at).text);
}

static void add_speed(Readout *readout) {
    const Feel *feel = readout->feel;
    const bool has_mean = feel->mean_speed > 1e-9 && isfinite(feel->mean_speed);
    if (feel->peak_speed == 0)
        add_line(readout, "peak_speed", "Peak speed", "%s",
                 feel->highest > feel->lowest ? "it only jumps"
                 : isnan(feel->highest)       ? "undefined"
                 : feel->is_complete          ? "it never moves"
                                              : "none found");
    else if (isinf(feel->peak_speed))
        add_line(readout, "peak_speed", "Peak speed", "infinite at %s",
                 moment(readout, feel->peak_speed_at).text);
    else
        add_line(readout, "peak_speed", "Peak speed", "%s%s%s at %s", at_least(readout),
                 number_significant(feel->peak_speed / (has_mean ? feel->mean_speed : 1), 3).text,
                 has_mean ? "× the mean" : "", moment(readout, feel->peak_speed_at).text);
}

static void add_motion(Readout *readout) {
    const Feel *feel = readout->feel;
    const char *none = feel->is_complete ? "none" : "none found";
    add_line(readout, "start", "Start", "%s", end_words(readout, feel->start, feel->jumps_at_start, true));
    add_line(readout, "end", "End", "%s", end_words(readout, feel->end, feel->jumps_at_end, false));
    if (feel->overshoot > 1e-6)
        add_excursion(readout, "overshoot", "Overshoot", feel->overshoot, feel->overshoot_at);
    else
        add_line(readout, "overshoot", "Overshoot", "%s", isfinite(feel->mean_speed) ? none : "undefined");
    if (feel->undershoot > 1e-6)
        add_excursion(readout, "undershoot", "Winds up", feel->undershoot, feel->undershoot_at);
    add_speed(readout);
    if (feel->turns == 0)
        add_line(readout, "turns", "Turns back", "%s", feel->is_complete ? "never" : none);
    else if (feel->turns <= 2)
        add_line(readout, "turns", "Turns back", "%s%s", at_least(readout),
                 feel->turns == 1 ? "once" : "twice");
    else
        add_line(readout, "turns", "Turns back", "%s%d times", at_least(readout), feel->turns);
    if (feel->jumps || feel->kinks || feel->is_undefined)
        add_line(readout, "breaks", "Breaks", "%s%d jump%s, %d kink%s%s", at_least(readout), feel->jumps,
                 feel->jumps == 1 ? "" : "s", feel->kinks, feel->kinks == 1 ? "" : "s",
                 feel->is_undefined ? "; undefined in part" : "");
    if (!feel->is_complete)
        add_line(readout, "detail", "Detail", "too fine to follow in full");
}

static void add_name(Readout *readout, const char *key, const char *label, const NameMatch *match) {
    if (!match->name[0])
        add_line(readout, key, label, "no name for it");
    else if (match->distance < 1e-9)
        add_line(readout, key, label, "%s%s", match->name, match->is_exact ? "" : ", wherever checked");
    else
        add_line(readout, key, label, "%s, off by %s%s", match->name, at_least(readout),
                 number_significant(match->distance, 2).text);
}

size_t feel_in_words(const Feel *feel, const Curve *curve, double duration, FeelLine *lines) {
    static const char *const keys[] = {"penner", "css", "gsap", "renpy"}, *const labels[] = {"Penner", "CSS",
                                                                                             "GSAP",
                                                                                             "Ren'Py"};
    Readout readout = {feel, curve, duration, lines, 0};
    add_motion(&readout);
    if (curve->natural_duration > 0)
        add_line(&readout, "natural_duration", "At its own pace", "settles in %s ms",
                 number_fixed(1000 * curve->natural_duration, 0).text);
    add_name(&readout, "closest", "Closest named", &feel->closest);
    for (int naming = 0; naming < NAMING_COUNT; naming++)
        add_name(&readout, keys[naming], labels[naming], &feel->names[naming]);
    return readout.count;
}
