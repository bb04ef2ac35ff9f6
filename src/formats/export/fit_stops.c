// A shortest path. Each sample offers three places for a stop: on the curve, and as far above and below it as
// is allowed, which takes about 30% fewer stops than staying on the curve. The places are rounded before the
// search, so printing them loses nothing.
#include "formats/export/fit_stops.h"

#include "base/maths.h"
#include "formats/export/measure.h"

#include <stdlib.h>

enum { LEVELS = 3, STOP_COST = 1000, MOST_DIGITS = 9, LONGEST_REACH = 4000 };

typedef struct {
    double y;
    uint32_t price, cost; // of this stop, and of the best way to it; a cost of 0 is no way yet
    size_t from;          // the stop before, as LEVELS·column + level
} Place;

typedef struct {
    double x, low, high; // where the line must pass
    Place places[LEVELS];
} Column;

typedef ARRAY_OF(Column) Columns;

typedef struct {
    const Survey *survey;
    double allowed; // in the curve's units
    double scale;   // values are multiples of its inverse
} Corridor;

static double round_to(double value, double scale) {
    return round(value * scale) / scale;
}

// The decimals that it takes to write this, or more than `most`.
static uint32_t decimals_of(double value, uint32_t most) {
    uint32_t decimals = 0;
    for (double scale = 1; decimals <= most && fabs(value - round_to(value, scale)) > 1e-14; decimals++)
        scale *= 10;
    return decimals;
}

static Column column_at(const Corridor *corridor, double x, double value, bool is_fixed) {
    const Survey *survey = corridor->survey;
    const double scale = corridor->scale, middle = round_to(value, scale);
    // What never overshoots must not start to.
    Column column = {x, fmin(middle, fmax(value - corridor->allowed, survey->low)),
                     fmax(middle, fmin(value + corridor->allowed, survey->high))};
    const double heights[LEVELS] = {middle, fmin(middle, ceil(column.low * scale) / scale),
                                    fmax(middle, floor(column.high * scale) / scale)};
    const uint32_t price = STOP_COST + 2 * decimals_of(x, MOST_DIGITS);
    for (int i = 0; i < LEVELS; i++) {
        const double y = heights[is_fixed ? 0 : i];
        column.places[i] = (Place){y, price + 2 * decimals_of(y, MOST_DIGITS) + (i > 0), 0, 0};
    }
    return column;
}

// A sample at a kink is moved to the roundest time that has nearly its value.
static Stop rounded_sample(const Corridor *corridor, Sample sample) {
    const double share = survey_share(corridor->survey, sample.t);
    Stop stop = {round_to(share, pow(10, MOST_DIGITS)), sample.value};
    for (int digits = 3; sample.at_break && digits <= MOST_DIGITS; digits++) {
        stop.x = round_to(share, pow(10, digits));
        stop.y = curve_value_at_share(corridor->survey->curve, stop.x);
        if (fabs(stop.y - sample.value) <= SURVEY_SLACK * corridor->allowed)
            break;
    }
    return stop;
}

static void offer(Place *place, uint32_t cost, size_t from) {
    if (place->cost == 0 || cost + place->price < place->cost) {
        place->cost = cost + place->price;
        place->from = from;
    }
}

// Offers every later place that a straight line from this one can reach, by narrowing a fan of slopes.
static void reach_from(Column *columns, size_t count, size_t from) {
    const size_t start = from / LEVELS;
    const Place origin = columns[start].places[from % LEVELS];
    double least = -INFINITY, most = INFINITY;
    for (size_t i = start + 1; i < count && i < start + LONGEST_REACH && least <= most; i++) {
        Column *column = &columns[i];
        const double per_run = 1 / (column->x - columns[start].x);
        for (int level = 0; level < LEVELS; level++) {
            const double slope = (column->places[level].y - origin.y) * per_run;
            if (slope >= least && slope <= most)
                offer(&column->places[level], origin.cost, from);
        }
        const double low = (column->low - origin.y) * per_run, high = (column->high - origin.y) * per_run;
        least = low > least ? low : least;
        most = high < most ? high : most;
    }
}

static void append_shortest_path(Column *columns, size_t count, Stops *stops) {
    const Place *goal = &columns[count - 1].places[0];
    columns[0].places[0].cost = 1;
    for (size_t at = 0; at < LEVELS * (count - 1); at++) {
        const uint32_t cost = columns[at / LEVELS].places[at % LEVELS].cost;
        if (cost != 0 && (goal->cost == 0 || cost + goal->price < goal->cost))
            reach_from(columns, count, at);
    }
    Stops backwards = {0};
    for (size_t at = LEVELS * (count - 1);; at = columns[at / LEVELS].places[at % LEVELS].from) {
        ARRAY_PUSH(backwards, (Stop){columns[at / LEVELS].x, columns[at / LEVELS].places[at % LEVELS].y});
        if (at == 0)
            break;
    }
    while (backwards.count > 0)
        ARRAY_PUSH(*stops, backwards.items[--backwards.count]);
    free(backwards.items);
}

// Where a stretch starts, or for the one past the last, 1. At its own x a jump has its later value, so one at
// the very start has to wait a moment.
static double stretch_start(const Survey *survey, size_t index) {
    if (index == 0 || index > survey->jumps.count)
        return index > 0;
    return fmax(JUMP_WIDTH, round_to(survey_share(survey, survey->jumps.items[index - 1].after), 1e6));
}

static void fit_stretch(const Corridor *corridor, size_t index, Stops *stops) {
    const Stretch stretch = survey_stretch(corridor->survey, index);
    const double end = stretch_start(corridor->survey, index + 1);
    Columns columns = {0};
    ARRAY_PUSH(columns,
               column_at(corridor, stretch_start(corridor->survey, index), stretch.samples[0].value, true));
    for (size_t i = 1; i + 1 < stretch.count; i++) {
        const Stop stop = rounded_sample(corridor, stretch.samples[i]);
        if (stop.x > columns.items[columns.count - 1].x && stop.x < end)
            ARRAY_PUSH(columns, column_at(corridor, stop.x, stop.y, false));
    }
    if (end > columns.items[0].x && stretch.count > 1)
        ARRAY_PUSH(columns, column_at(corridor, end, stretch.samples[stretch.count - 1].value, true));
    append_shortest_path(columns.items, columns.count, stops);
    free(columns.items);
}

Stops stops_fit(const Survey *survey, double allowed) {
    const double gap = allowed * survey->travel;
    const Corridor corridor = {survey, gap, pow(10, clamp(ceil(log10(4 / gap)), 0, 300))};
    Stops stops = {0};
    for (size_t i = 0; i <= survey->jumps.count; i++)
        fit_stretch(&corridor, i, &stops);
    return stops;
}

static void add_corner(const Survey *survey, Stops *stops, size_t first, Stop corner) {
    corner.y = round_to(corner.y, pow(10, clamp(ceil(6 - log10(survey->travel)), 6, 300)));
    const size_t count = stops->count - first;
    if (count >= 1 && corner.x <= stops->items[stops->count - 1].x)
        return;
    if (count >= 2) {
        const Stop a = stops->items[stops->count - 2], b = stops->items[stops->count - 1];
        const double bend = b.y - lerp(a.y, corner.y, inverse_lerp(a.x, corner.x, b.x));
        stops->count -= fabs(bend) <= ERROR_OF_NOTHING * survey->travel;
    }
    ARRAY_PUSH(*stops, corner);
}

Stops stops_at_corners(const Survey *survey) {
    Stops stops = {0};
    for (size_t index = 0; index <= survey->jumps.count; index++) {
        const Stretch stretch = survey_stretch(survey, index);
        const double end = stretch_start(survey, index + 1);
        const size_t first = stops.count;
        add_corner(survey, &stops, first, (Stop){stretch_start(survey, index), stretch.samples[0].value});
        for (size_t i = 1; i < stretch.count; i++) {
            const Sample sample = stretch.samples[i];
            const double x = round_to(survey_share(survey, sample.t), 1e7);
            if (i + 1 == stretch.count || (sample.at_break && x < end))
                add_corner(survey, &stops, first, (Stop){i + 1 == stretch.count ? end : x, sample.value});
        }
    }
    return stops;
}

Curve *stops_curve(const Stops *stops) {
    Segment *segments = memory_new(stops->count, sizeof *segments);
    const Stop first = stops->items[0], last = stops->items[stops->count - 1];
    size_t count = 0;
    for (const Stop *stop = stops->items; stop + 1 < stops->items + stops->count; stop++)
        if (stop[0].x < stop[1].x)
            segments[count++] = segment_line(stop[0].x, stop[1].x, stop[0].y, stop[1].y);
    Curve *curve =
        curve_of_spline(&(Spline){segments, count, first.x, last.x, first.y, last.y}, first.x, last.x);
    free(segments);
    return curve;
}
