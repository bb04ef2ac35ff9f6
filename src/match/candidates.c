#include "match/candidates.h"

#include "base/number.h"
#include "fit/fit.h"
#include "fit/least_squares.h"
#include "paste/keys_text.h"

#include <stdlib.h>

enum { MOST_FITTED = 160, QUICK_ROUNDS = 6, ROUNDS = 40 };
// The unknowns that all kinds have, and then those of a Bézier and of a spring. For a spring the second is
// its period.
enum { DELAY, DURATION, X1, Y1, X2, Y2 };
enum { ZETA = DURATION + 1, PUSH };

const char *const CANDIDATE_KIND_NAMES[CANDIDATE_KINDS] = {"named", "bezier", "spring", "keys"};

typedef struct {
    Regression regression;
    const Curve *curve; // of a named one
    double misses;      // the sum of their squares
    double moving;      // how many of the points are within the motion
    double least_noise;
} CurveModel;

static void evaluate_named(const Regression *regression, const double *numbers, double *values) {
    const Curve *curve = ((const CurveModel *)regression)->curve;
    const double last = curve_value(curve, 1);
    for (size_t i = 0; i < regression->point_count; i++) {
        const double share = (regression->points[i].x - numbers[DELAY]) / numbers[DURATION];
        values[i] = share <= 0 ? 0 : share >= 1 ? last : curve_value(curve, share);
    }
}

static void evaluate_bezier(const Regression *regression, const double *numbers, double *values) {
    const Segment segment = bezier_segment((Bezier){numbers[X1], numbers[Y1], numbers[X2], numbers[Y2]});
    for (size_t i = 0; i < regression->point_count; i++) {
        const double share = (regression->points[i].x - numbers[DELAY]) / numbers[DURATION];
        values[i] = share <= 0 ? 0 : share >= 1 ? 1 : segment_value(&segment, share);
    }
}

// Its push is in travels a period.
static void evaluate_spring(const Regression *regression, const double *numbers, double *values) {
    const SpringMotion motion = spring_release((Spring){numbers[ZETA], TAU / numbers[DURATION]},
                                               (SpringState){-1, numbers[PUSH] / numbers[DURATION]});
    for (size_t i = 0; i < regression->point_count; i++) {
        const double seconds = regression->points[i].x - numbers[DELAY];
        values[i] = seconds <= 0 ? 0 : 1 + spring_state_at(&motion, seconds).offset;
    }
}

static double spread_of(const CurveModel *model) {
    return sqrt(model->misses / model->moving);
}

static CurveModel solved(CurveModel model, int rounds) {
    model.misses = regression_solve(&model.regression, rounds);
    return model;
}

static CurveModel better_of(CurveModel a, CurveModel b) {
    return b.misses < a.misses ? b : a;
}

static void hold(Unknown *unknown, double value) {
    unknown->value = unknown->low = unknown->high = value;
}

// Holds one unknown at a multiple of the first of these steps that costs little. The last is always taken.
static void round_off(CurveModel *model, int which, const double *steps, size_t count) {
    const double allowed = hypot(1.08 * spread_of(model), 0.3 * model->least_noise);
    for (size_t i = 0; i < count; i++) {
        CurveModel tried = *model;
        Unknown *unknown = &tried.regression.unknowns[which];
        const double value = round(unknown->value / steps[i]) * steps[i];
        if (i + 1 < count && (value < unknown->low || value > unknown->high))
            continue;
        hold(unknown, which == DURATION ? fmax(value, steps[i]) : value);
        tried = solved(tried, ROUNDS / 2);
        if (spread_of(&tried) <= allowed || i + 1 == count) {
            *model = tried;
            return;
        }
    }
}

static void round_duration(CurveModel *model) {
    round_off(model, DURATION, (double[]){0.1, 0.05, 0.01, 0.001}, 4);
}

// When the series first reaches this value.
static double time_at(const UnitSeries *series, double value) {
    const Vec2 *points = series->points.items;
    for (size_t i = 1; i < series->points.count; i++)
        if (points[i].y >= value && points[i - 1].y < value)
            return lerp(points[i - 1].x, points[i].x, inverse_lerp(points[i - 1].y, points[i].y, value));
    return series->end;
}

// Starts the delay and the duration where the model passes two values when the series does.
static CurveModel lined_up(CurveModel model, const UnitSeries *series) {
    enum { STEPS = 48 };
    Vec2 shares[STEPS + 1];
    double numbers[MOST_UNKNOWNS], values[STEPS + 1], passes[2] = {0, 1};
    for (int i = 0; i <= STEPS; i++)
        shares[i].x = (double)i / STEPS;
    for (int k = 0; k < MOST_UNKNOWNS; k++)
        numbers[k] = k == DELAY ? 0 : k == DURATION ? 1 : model.regression.unknowns[k].value;
    CurveModel probe = model;
    probe.regression.points = shares;
    probe.regression.point_count = STEPS + 1;
    probe.regression.evaluate(&probe.regression, numbers, values);
    static const double marks[] = {0.15, 0.85};
    for (int k = 0; k < 2; k++)
        for (int i = STEPS; i > 0; i--)
            if (values[i] >= marks[k] && values[i - 1] < marks[k])
                passes[k] = (i - 1 + inverse_lerp(values[i - 1], values[i], marks[k])) / STEPS;
    Unknown *unknowns = model.regression.unknowns;
    unknowns[DURATION].value =
        clamp((time_at(series, marks[1]) - time_at(series, marks[0])) / (passes[1] - passes[0]),
              unknowns[DURATION].low, unknowns[DURATION].high);
    unknowns[DELAY].value = time_at(series, marks[0]) - passes[0] * unknowns[DURATION].value;
    return model;
}

// Of names for nearly the same curve, a designer knows CSS's best, and then Penner's.
static double strangeness(const Definition *definition) {
    return strcmp(definition->name, "linear") == 0 || strcmp(definition->group, "CSS") == 0 ? 1
           : text_starts_with(definition->name, "ease")                                     ? 1.1
                                                                                            : 1.2;
}

static bool can_be_named(const GalleryItem *item, const UnitSeries *series) {
    const Curve *curve = item->curve;
    return !item->definition->example && curve->natural_duration == 0 && !curve->uses_weight &&
           !text_starts_with(item->definition->name, "step") && fabs(curve_value(curve, 0)) < 1e-9 &&
           fabs(curve_value(curve, 1) - !series->returns) < 1e-9;
}

static bool fit_named(MatchCandidate *candidate, CurveModel *model, const UnitSeries *series,
                      const Gallery *catalogue) {
    CurveModel best = {.misses = INFINITY};
    double least = INFINITY;
    model->regression.evaluate = evaluate_named;
    for (const GalleryItem *item = catalogue->items; item < catalogue->items + catalogue->count; item++) {
        if (!can_be_named(item, series))
            continue;
        model->curve = item->curve;
        CurveModel tried = solved(lined_up(*model, series), QUICK_ROUNDS);
        // A curve with many turns fits only when it is in step from end to end.
        if (series->overshoots || series->returns || series->noise > 0.003 || spread_of(&tried) > 0.03)
            tried = better_of(tried, solved(*model, QUICK_ROUNDS));
        const double cost =
            hypot(spread_of(&tried), 0.2 * model->least_noise) * strangeness(item->definition);
        if (cost < least) {
            least = cost;
            best = tried;
            text_set(&candidate->text, item->definition->name);
        }
    }
    if (!isfinite(least))
        return false;
    *model = solved(best, ROUNDS);
    round_duration(model);
    return true;
}

static void fit_a_bezier(MatchCandidate *candidate, CurveModel *model, const UnitSeries *series) {
    static const Bezier starts[] = {{0.4, 0.1, 0.6, 0.9}, {0.2, 0.7, 0.4, 1}, {0.6, 0, 0.8, 0.4},
                                    {0.3, 0, 0.1, 1},     {0.8, 0, 0.2, 1},   {0.3, 1.5, 0.6, 1},
                                    {0.6, -0.5, 0.3, 1.5}};
    CurveModel best = {.misses = INFINITY};
    model->regression.evaluate = evaluate_bezier;
    model->regression.count = Y2 + 1;
    Unknown *unknowns = model->regression.unknowns;
    for (const Bezier *start = starts; start < starts + COUNT_OF(starts); start++) {
        unknowns[X1] = (Unknown){start->x1, 0, 1, 1};
        unknowns[Y1] = (Unknown){start->y1, -5, 6, 1};
        unknowns[X2] = (Unknown){start->x2, 0, 1, 1};
        unknowns[Y2] = (Unknown){start->y2, -5, 6, 1};
        const CurveModel tried = solved(lined_up(*model, series), ROUNDS / 2);
        best = start == starts ? tried : better_of(best, tried);
    }
    *model = solved(best, ROUNDS);
    // Many Béziers look alike. One that starts or ends level is what people write.
    for (int which = Y1; which <= Y2; which += Y2 - Y1) {
        CurveModel level = *model;
        hold(&level.regression.unknowns[which], which == Y2);
        level = solved(level, ROUNDS);
        *model =
            spread_of(&level) <= hypot(1.08 * spread_of(model), 0.3 * model->least_noise) ? level : *model;
    }
    round_duration(model);
    for (int which = X1; which <= Y2; which++)
        round_off(model, which, (double[]){0.1, 0.01, 0.001}, 3);
    text_set(&candidate->text, "cubic-bezier(");
    bezier_append(&candidate->text,
                  (Bezier){unknowns[X1].value, unknowns[Y1].value, unknowns[X2].value, unknowns[Y2].value});
    text_append(&candidate->text, ")");
}

// Fewer platforms can start a spring with a push, so it gets one only where that halves the error.
static void fit_a_spring(MatchCandidate *candidate, CurveModel *model, const UnitSeries *series) {
    static const double zetas[] = {0.1, 0.25, 0.5, 0.8, 1.2};
    CurveModel best = {.misses = INFINITY};
    model->regression.evaluate = evaluate_spring;
    model->regression.count = PUSH + 1;
    Unknown *unknowns = model->regression.unknowns;
    unknowns[DURATION].low /= 10;
    unknowns[PUSH] = (Unknown){.unit = 1};
    for (size_t i = 0; i < COUNT_OF(zetas); i++) {
        unknowns[ZETA] = (Unknown){zetas[i], 0.02, 4, 1};
        const CurveModel tried = solved(lined_up(*model, series), ROUNDS);
        best = i == 0 ? tried : better_of(best, tried);
    }
    CurveModel pushed = best;
    pushed.regression.unknowns[PUSH] = (Unknown){1, -40, 40, 1};
    pushed = solved(pushed, ROUNDS);
    *model = spread_of(&best) > fmax(2 * spread_of(&pushed), model->least_noise) ? pushed : best;
    round_off(model, DURATION, (double[]){0.05, 0.01, 0.001, 0.0001}, 4);
    round_off(model, ZETA, (double[]){0.05, 0.01, 0.001}, 3);
    const double zeta = unknowns[ZETA].value, velocity = unknowns[PUSH].value / unknowns[DURATION].value;
    text_append_format(&candidate->text, "spring(duration=%s, bounce=%s%s%s)",
                       number_rounded(unknowns[DURATION].value, 4).text,
                       number_rounded(spring_bounce(zeta), 3).text, velocity != 0 ? ", velocity=" : "",
                       velocity != 0 ? number_significant(velocity, 3).text : "");
}

double candidate_value(const MatchCandidate *candidate, double seconds) {
    return curve_value(candidate->curve, clamp((seconds - candidate->delay) / candidate->duration, 0, 1));
}

// What is reported is measured on the text, as it will be played.
static bool measure(MatchCandidate *candidate, const UnitSeries *series) {
    curve_free(candidate->curve);
    candidate->curve = curve_compile(text_of(&candidate->text), NULL, NULL);
    if (!candidate->curve)
        return false;
    const double natural = candidate->curve->natural_duration;
    candidate->delay = round(1e4 * candidate->delay) / 1e4;
    candidate->duration = fmax(1e-3, round(1e3 * (natural > 0 ? natural : candidate->duration)) / 1e3);
    double misses = 0;
    candidate->error = 0;
    for (size_t i = 0; i < series->points.count; i++) {
        const double miss =
            fabs(candidate_value(candidate, series->points.items[i].x) - series->points.items[i].y);
        candidate->error = fmax(candidate->error, miss);
        misses += miss * miss;
    }
    candidate->spread = sqrt(misses / (double)(series->moving + 2));
    return isfinite(misses);
}

// A few smooth keys, unless the motion has corners that those miss.
static bool fit_some_keys(MatchCandidate *candidate, const UnitSeries *series, double least_noise) {
    candidate->delay = series->start;
    candidate->duration = series->end - series->start;
    ARRAY_OF(Vec2) points = {0};
    for (const Vec2 *point = series->points.items; point < series->points.items + series->points.count;
         point++)
        if (point->x >= series->start && point->x <= series->end)
            ARRAY_PUSH(points, (Vec2){inverse_lerp(series->start, series->end, point->x),
                                      point->x == series->start ? 0
                                      : point->x == series->end ? !series->returns
                                                                : point->y});
    const double tolerance = fmax(0.005, 1.5 * fmax(least_noise, series->noise));
    bool is_fitted = false;
    for (int attempt = 0; attempt < 2 && !(is_fitted && candidate->error <= fmax(0.75 * MATCH_CLOSE_ENOUGH,
                                                                                 2.5 * least_noise));
         attempt++) {
        Keys keys = {0};
        if (attempt == 0)
            fit_stroke(points.items, points.count, 0, 1, tolerance, &keys);
        else
            fit_points(points.items, points.count, points.count > 60 ? POINTS_SMOOTHED : POINTS_UNSMOOTHED,
                       &keys);
        text_clear(&candidate->text);
        keys_write(&candidate->text, keys.items, keys.count, WRAP_HOLD, keys.count > 100 ? 6 : 3 + attempt);
        free(keys.items);
        is_fitted = measure(candidate, series);
    }
    free(points.items);
    return is_fitted;
}

// Of a long series, enough points for a fit: most from the motion, and some from the rest around it.
static size_t thin_out(const UnitSeries *series, Vec2 *kept) {
    const size_t count = series->points.count, inner = series->moving / MOST_FITTED + 1,
                 outer = (count - series->moving) / (MOST_FITTED / 4) + 1;
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 point = series->points.items[i];
        if (i % (point.x >= series->start && point.x <= series->end ? inner : outer) == 0 &&
            used < 2 * (size_t)MOST_FITTED)
            kept[used++] = point;
    }
    return used;
}

bool candidate_fit(MatchCandidate *candidate, CandidateKind kind, const UnitSeries *series,
                   const Gallery *catalogue, double least_noise) {
    *candidate = (MatchCandidate){kind};
    Vec2 points[2 * MOST_FITTED];
    const double length = series->end - series->start, first = series->points.items[0].x;
    CurveModel model = {
        {.points = points,
         .point_count = thin_out(series, points),
         .count = 2,
         .unknowns = {{series->start, fmax(first, series->start - length), series->end, length},
                      {length, length / 8, 3 * length, length}}},
        .moving = fmin(MOST_FITTED, (double)series->moving + 2),
        .least_noise = least_noise};
    bool is_fitted = kind == CANDIDATE_KEYS    ? fit_some_keys(candidate, series, least_noise)
                     : kind == CANDIDATE_NAMED ? fit_named(candidate, &model, series, catalogue)
                                               : !series->returns;
    if (is_fitted && (kind == CANDIDATE_BEZIER || kind == CANDIDATE_SPRING))
        (kind == CANDIDATE_BEZIER ? fit_a_bezier : fit_a_spring)(candidate, &model, series);
    if (is_fitted && kind != CANDIDATE_KEYS) {
        candidate->delay = model.regression.unknowns[DELAY].value;
        candidate->duration = model.regression.unknowns[DURATION].value;
        is_fitted = measure(candidate, series);
    }
    if (!is_fitted)
        candidate_free(candidate);
    return is_fitted;
}

// A spring has fewer numbers than a Bézier, but only one that overshoots is plainly a spring.
static double place_of(const MatchCandidate *candidate, const UnitSeries *series) {
    if (!candidate->fits)
        return CANDIDATE_KINDS + candidate->error;
    return candidate->kind == CANDIDATE_SPRING && series->overshoots ? CANDIDATE_BEZIER - 0.5
                                                                     : (double)candidate->kind;
}

// More numbers follow more of the noise, so each is allowed for the numbers that it has.
static double spread_beyond_chance(const MatchCandidate *candidate, const UnitSeries *series) {
    static const double numbers[CANDIDATE_KINDS] = {2, 6, 3};
    const double count = (double)series->moving + 2;
    return candidate->spread * sqrt(count / fmax(1, count - numbers[candidate->kind]));
}

void candidates_rank(MatchCandidate *candidates, int count, const UnitSeries *series, double least_noise) {
    double least = INFINITY, least_error = INFINITY;
    for (int i = 0; i < count; i++) {
        if (candidates[i].kind != CANDIDATE_KEYS) {
            least = fmin(least, spread_beyond_chance(&candidates[i], series));
            least_error = fmin(least_error, candidates[i].error);
        }
    }
    // With few frames the estimate of the noise has the curve's own bends in it.
    const double noise = fmax(least_noise, fmin(series->noise, (double)series->moving / 1500 + 0.002));
    for (MatchCandidate *each = candidates; each < candidates + count; each++) {
        const bool is_within_least_noise = each->spread <= least_noise && each->error <= 2.7 * least_noise,
                   is_nearest = each->kind == CANDIDATE_KEYS
                                    ? each->error < least_error
                                    : each->error == least_error && least_error <= 0.8 * MATCH_CLOSE_ENOUGH,
                   is_as_good = spread_beyond_chance(each, series) <= 1.4 * least &&
                                each->spread <= 2.2 * noise &&
                                each->error <= fmin(5 * noise, fmax(MATCH_CLOSE_ENOUGH, 1.3 * least_error));
        each->fits = is_within_least_noise || is_nearest || is_as_good;
    }
    for (int i = 1; i < count; i++) {
        for (int k = i; k > 0 && place_of(&candidates[k], series) < place_of(&candidates[k - 1], series);
             k--) {
            const MatchCandidate moved = candidates[k];
            candidates[k] = candidates[k - 1];
            candidates[k - 1] = moved;
        }
    }
}

void candidate_free(MatchCandidate *candidate) {
    text_free(&candidate->text);
    curve_free(candidate->curve);
    *candidate = (MatchCandidate){0};
}
