// CSS easing functions.
#include "base/number.h"
#include "fit/fit.h"
#include "formats/code/dialect.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIT_ATTEMPTS = 3 };

const Dialect CSS_NAMES = {.default_name = "custom", .name_style = KEBAB_CASE, .reserved = {" initial "}};

void css_easing_free(CssEasing *easing) {
    free(easing->stops.items);
    text_free(&easing->text);
    curve_free(easing->played);
    *easing = (CssEasing){0};
}

// The curve language reads CSS as a browser does, so a candidate is simply compiled and compared.
static bool try_text(const Sampling *sampling, const char *text, CssEasing *easing) {
    Curve *played = curve_compile(text, NULL, NULL);
    // Comparing one value first rules out nearly all of them.
    const double share = 0.2718281828;
    const bool is_close = played && fabs(curve_value(played, share) -
                                         curve_value_at_share(sampling->curve, share)) <= EXACT_ERROR;
    const double error = is_close ? measure_error(sampling, played, PRECISION_DOUBLE) : INFINITY;
    if (error > EXACT_ERROR) {
        curve_free(played);
        return false;
    }
    *easing = (CssEasing){.played = played, .error = error};
    text_set(&easing->text, text);
    return true;
}

static bool try_keywords(const Sampling *sampling, CssEasing *easing) {
    static const char *const keywords[] = {"linear",      "ease",     "ease-in",   "ease-out",
                                           "ease-in-out", "step-end", "step-start"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (try_text(sampling, keywords[i], easing))
            return true;
    return false;
}

static bool try_steps(const Sampling *sampling, CssEasing *easing) {
    static const char *const positions[] = {"", ", jump-start", ", jump-both", ", jump-none"};
    const Breaks *edges = sampling->jumps.count > 0 ? &sampling->jumps : &sampling->breaks;
    if (edges->count == 0)
        return false;
    const double count = round(1 / sampling_share(sampling, edges->items[0].after));
    Text text = {0};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(positions) && !found && count < INT32_MAX; i++) {
        text_clear(&text);
        text_append_format(&text, "steps(%s%s)", number_fixed(count, 0).text, positions[i]);
        found = try_text(sampling, text.bytes, easing);
    }
    text_free(&text);
    return found;
}

static CssEasing easing_of_bezier(const Sampling *sampling) {
    const BezierFit fit = fit_bezier(sampling);
    CssEasing easing = {.played = fit.played, .error = fit.error};
    text_append(&easing.text, "cubic-bezier(");
    bezier_append(&easing.text, fit.bezier);
    text_append(&easing.text, ")");
    return easing;
}

static void append_percentage(Text *text, double x) {
    text_append_format(text, " %s%%", number_rounded(100 * x, 7).text);
}

// Percentages that CSS would fill in are left out, and a hold is one stop with two of them.
static void append_stops(Text *text, const Stop *stops, size_t count) {
    bool is_even = true;
    for (size_t i = 0; i < count; i++)
        is_even &= fabs(stops[i].x - (double)i / (double)(count - 1)) <= 1e-7;
    text_append(text, "linear(");
    for (size_t i = 0; i < count; i++) {
        text_append_format(text, "%s%s", i ? ", " : "", number_exact(stops[i].y).text);
        if (is_even || i == 0 || i + 1 == count)
            continue;
        append_percentage(text, stops[i].x);
        if (i + 2 < count && stops[i + 1].y == stops[i].y)
            append_percentage(text, stops[++i].x);
    }
    text_append(text, ")");
}

// Takes over the stops.
static CssEasing easing_of_stops(const Sampling *sampling, Stops stops) {
    CssEasing easing = {.stops = stops};
    append_stops(&easing.text, stops.items, stops.count);
    easing.played = curve_compile(easing.text.bytes, NULL, NULL);
    easing.error = easing.played ? measure_error(sampling, easing.played, PRECISION_DOUBLE) : INFINITY;
    return easing;
}

static void keep(CssEasing *kept, CssEasing other, bool other_is_better) {
    css_easing_free(other_is_better ? kept : &other);
    if (other_is_better)
        *kept = other;
}

static CssEasing easing_of_lines(const Sampling *sampling) {
    double allowed = sampling->tolerance * (1 - SAMPLING_SLACK);
    CssEasing best = easing_of_stops(sampling, fit_stops(sampling, allowed));
    for (int attempt = 1; attempt < FIT_ATTEMPTS && best.played && best.error > sampling->tolerance;
         attempt++) {
        allowed *= 0.9;
        const CssEasing tighter = easing_of_stops(sampling, fit_stops(sampling, allowed));
        keep(&best, tighter, tighter.error < best.error);
    }
    const Stops corners = fit_stops_at_corners(sampling);
    if (corners.count > best.stops.count) {
        free(corners.items);
        return best;
    }
    const CssEasing cornered = easing_of_stops(sampling, corners);
    keep(&best, cornered, cornered.error <= fmin(best.error, sampling->tolerance));
    return best;
}

bool css_easing_find(const Sampling *sampling, CssEasing *easing, Error *error) {
    *easing = (CssEasing){0};
    Bezier bezier;
    if (try_keywords(sampling, easing) || try_steps(sampling, easing))
        return true;
    if (fit_exact_bezier(sampling, &bezier)) {
        *easing = easing_of_bezier(sampling);
        if (easing->error <= fmax(sampling->tolerance, 2e-5))
            return true;
        css_easing_free(easing);
    }
    return css_easing_of_lines(sampling, easing, error);
}

bool css_easing_of_lines(const Sampling *sampling, CssEasing *easing, Error *error) {
    if (!sampling_require_complete(sampling, error))
        return false;
    *easing = easing_of_lines(sampling);
    if (easing->played)
        return true;
    css_easing_free(easing);
    return error_set(error, "the curve needs over 10,000 stops; export it as code, or raise the tolerance");
}

// A set is a rule for each motion.
static void append_declarations(ExportJob *job, size_t index, const char *easing) {
    Text *text = &job->export->text;
    const double seconds = export_duration(&job->sources[index]);
    const char *indent = job->count > 1 ? "  " : "";
    if (job->count > 1)
        text_append_format(text, "%s.ease-%s {\n", index ? "\n" : "", job_identifier(job, index, &CSS_NAMES));
    if (job->with_duration && seconds > 0)
        text_append_format(text, "%stransition-duration: %sms;\n", indent, milliseconds_of(seconds).text);
    text_append_format(text, "%stransition-timing-function:\n%s  %s;\n", indent, indent, easing);
    text_append(text, job->count > 1 ? "}\n" : "");
}

static bool write_easings(ExportJob *job, bool is_bezier, Error *error) {
    size_t stop_count = 0;
    for (size_t i = 0; i < job->count; i++) {
        CssEasing easing;
        if (is_bezier)
            easing = easing_of_bezier(&job->samplings[i]);
        else if (!css_easing_find(&job->samplings[i], &easing, error))
            return false;
        if (job->with_duration || job->count > 1)
            append_declarations(job, i, easing.text.bytes);
        else
            text_append_format(&job->export->text, "%s\n", easing.text.bytes);
        stop_count += easing.stops.count;
        job_record(job, easing.played, easing.error);
        easing.played = NULL;
        css_easing_free(&easing);
    }
    if (stop_count > 0)
        job_count(job, stop_count, "stop");
    // The easing alone says nothing of how fast a spring is.
    if (job->count == 1 && job->sources->curve->natural_duration > 0)
        snprintf(job->advice, sizeof job->advice, "play it for %s ms",
                 milliseconds_of(export_duration(job->sources)).text);
    job->has_unit_time = true;
    return true;
}

static bool write_easing(ExportJob *job, Error *error) {
    return write_easings(job, false, error);
}

static bool write_bezier(ExportJob *job, Error *error) {
    return write_easings(job, true, error);
}

const ExportTarget CSS_TARGET = {
    .name = "css",
    .label = "CSS",
    .extension = "css",
    .description = "A keyword, cubic-bezier() or steps() where that is exact, else linear()",
    .group = EXPORT_WEB,
    .uses_tolerance = true,
    .write = write_easing,
};

const ExportTarget CSS_BEZIER_TARGET = {
    .name = "css-bezier",
    .label = "CSS cubic-bezier",
    .extension = "css",
    .description = "The best single cubic-bezier(), however far off",
    .group = EXPORT_WEB,
    .write = write_bezier,
};
