// CSS easing functions.
#include "formats/export/css.h"

#include "base/number.h"
#include "formats/export/fit_bezier.h"
#include "formats/export/fit_stops.h"
#include "formats/export/job.h"
#include "formats/export/measure.h"

#include <math.h>
#include <stdlib.h>

enum { FIT_ATTEMPTS = 3 };

void css_easing_free(CssEasing *easing) {
    text_free(&easing->text);
    curve_free(easing->played);
    *easing = (CssEasing){0};
}

// The curve language reads CSS as a browser does, so a candidate is simply compiled and compared.
static bool try_text(const Survey *survey, const char *text, CssEasing *easing) {
    Curve *played = curve_compile_plain(text, NULL, NULL);
    // One look first, which rules out nearly all of them.
    const double share = 0.2718281828;
    const bool is_close = played && fabs(curve_value(played, share) -
                                         curve_value_at_share(survey->curve, share)) <= ERROR_OF_NOTHING;
    const double error = is_close ? measure_error(survey, played, PRECISION_DOUBLE) : INFINITY;
    if (error > ERROR_OF_NOTHING) {
        curve_free(played);
        return false;
    }
    *easing = (CssEasing){.played = played, .error = error};
    text_set(&easing->text, text);
    return true;
}

static bool try_keywords(const Survey *survey, CssEasing *easing) {
    static const char *const keywords[] = {"linear",      "ease",     "ease-in",   "ease-out",
                                           "ease-in-out", "step-end", "step-start"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (try_text(survey, keywords[i], easing))
            return true;
    return false;
}

static bool try_steps(const Survey *survey, CssEasing *easing) {
    static const char *const positions[] = {"", ", jump-start", ", jump-both", ", jump-none"};
    const Breaks *edges = survey->jumps.count > 0 ? &survey->jumps : &survey->breaks;
    if (edges->count == 0)
        return false;
    const double count = round(1 / survey_share(survey, edges->items[0].after));
    Text text = {0};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(positions) && !found && count < INT32_MAX; i++) {
        text_clear(&text);
        text_append_format(&text, "steps(%s%s)", number_fixed(count, 0).text, positions[i]);
        found = try_text(survey, text.bytes, easing);
    }
    text_free(&text);
    return found;
}

static CssEasing easing_of_bezier(const Survey *survey) {
    const Bezier bezier = bezier_find_best(survey);
    CssEasing easing = {.played = bezier_curve(bezier)};
    easing.error = measure_error(survey, easing.played, PRECISION_DOUBLE);
    text_append(&easing.text, "cubic-bezier(");
    bezier_append(&easing.text, bezier);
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
static CssEasing easing_of_stops(const Survey *survey, Stops stops) {
    CssEasing easing = {.stop_count = stops.count};
    append_stops(&easing.text, stops.items, stops.count);
    easing.played = curve_compile_plain(easing.text.bytes, NULL, NULL);
    easing.error = easing.played ? measure_error(survey, easing.played, PRECISION_DOUBLE) : INFINITY;
    free(stops.items);
    return easing;
}

static void keep(CssEasing *kept, CssEasing other, bool other_is_better) {
    css_easing_free(other_is_better ? kept : &other);
    if (other_is_better)
        *kept = other;
}

static CssEasing easing_of_lines(const Survey *survey) {
    double allowed = survey->tolerance * (1 - SURVEY_SLACK);
    CssEasing best = easing_of_stops(survey, stops_fit(survey, allowed));
    for (int attempt = 1; attempt < FIT_ATTEMPTS && best.played && best.error > survey->tolerance;
         attempt++) {
        allowed *= 0.9;
        const CssEasing tighter = easing_of_stops(survey, stops_fit(survey, allowed));
        keep(&best, tighter, tighter.error < best.error);
    }
    const Stops corners = stops_at_corners(survey);
    if (corners.count > best.stop_count) {
        free(corners.items);
        return best;
    }
    const CssEasing cornered = easing_of_stops(survey, corners);
    keep(&best, cornered, cornered.error <= fmin(best.error, survey->tolerance));
    return best;
}

bool css_easing_find(const Survey *survey, CssEasing *easing, Error *error) {
    *easing = (CssEasing){0};
    Bezier bezier;
    if (try_keywords(survey, easing) || try_steps(survey, easing))
        return true;
    if (bezier_find_exact(survey, &bezier)) {
        *easing = easing_of_bezier(survey);
        if (easing->error <= fmax(survey->tolerance, 2e-5))
            return true;
        css_easing_free(easing);
    }
    if (!survey_require_complete(survey, error))
        return false;
    *easing = easing_of_lines(survey);
    if (easing->played)
        return true;
    css_easing_free(easing);
    return error_set(error, "the curve needs over 10,000 stops; export it as code, or raise the tolerance");
}

static void finish(ExportJob *job, CssEasing easing) {
    Text *text = &job->export->text;
    const double seconds = job->sources[0].duration;
    if (job->with_duration && seconds > 0)
        text_append_format(text, "transition-duration: %sms;\n", number_rounded(1000 * seconds, 1).text);
    if (job->with_duration)
        text_append_format(text, "transition-timing-function:\n  %s;\n", easing.text.bytes);
    else
        text_append_format(text, "%s\n", easing.text.bytes);
    if (easing.stop_count > 0)
        job_count(job, easing.stop_count, "stop");
    job->has_unit_time = true;
    job_record(job, easing.played, easing.error);
    text_free(&easing.text);
}

static bool write_easing(ExportJob *job, Error *error) {
    CssEasing easing;
    if (!css_easing_find(job->surveys, &easing, error))
        return false;
    finish(job, easing);
    return true;
}

static bool write_bezier(ExportJob *job, Error *error) {
    (void)error;
    finish(job, easing_of_bezier(job->surveys));
    return true;
}

const ExportTarget CSS_TARGET = {
    .name = "css",
    .label = "CSS",
    .extension = "css",
    .description = "A keyword, cubic-bezier() or steps() where that is exact, else linear()",
    .uses_tolerance = true,
    .uses_duration = true,
    .write = write_easing,
};

const ExportTarget CSS_BEZIER_TARGET = {
    .name = "css-bezier",
    .label = "CSS cubic-bezier",
    .extension = "css",
    .description = "The best single cubic-bezier(), however far off",
    .uses_duration = true,
    .write = write_bezier,
};
