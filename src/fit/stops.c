// A shortest path. Each sample offers three options for a stop: on the curve, and as far above and below it
// as is allowed, which takes about 30% fewer stops than staying on the curve. The options are rounded before
// the search, so printing them loses nothing.
#include "fit/fit.h"

#include "base/maths.h"
#include "base/yield.h"

#include <stdlib.h>

enum { LEVELS = 3, STOP_COST = 1000, MOST_DIGITS = 9, LONGEST_REACH = 4000 };

typedef struct {
    double y;
    uint32_t price, cost; // of this stop, and of the best way to it; a cost of 0 means not reached yet
    size_t from;          // the stop before, as LEVELS·column + level
} StopOption;

typedef struct {
    double x, low, high; // where the line must pass
    StopOption options[LEVELS];
} StopColumn;

typedef ARRAY_OF(StopColumn) StopColumns;

typedef struct {
    const Sampling *sampling;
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

static StopColumn column_at(const Corridor *corridor, double x, double value, bool is_fixed) {
    const Sampling *sampling = corridor->sampling;
    const double scale = corridor->scale, middle = round_to(value, scale);
    // A stop never leaves the curve's own range of values.
    StopColumn column = {x, fmin(middle, fmax(value - corridor->allowed, sampling->low)),
                         fmax(middle, fmin(value + corridor->allowed, sampling->high))};
    const double heights[LEVELS] = {middle, fmin(middle, ceil(column.low * scale) / scale),
                                    fmax(middle, floor(column.high * scale) / scale)};
    const uint32_t price = STOP_COST + 2 * decimals_of(x, MOST_DIGITS);
    for (int i = 0; i < LEVELS; i++) {
        const double y = heights[is_fixed ? 0 : i];
        column.options[i] = (StopOption){y, price + 2 * decimals_of(y, MOST_DIGITS) + (i > 0), 0, 0};
    }
    return column;
}

// A sample at a kink is moved to the roundest time that has nearly its value.
static Stop rounded_sample(const Corridor *corridor, CurveSample sample) {
    const double share = sampling_share(corridor->sampling, sample.t);
    Stop stop = {round_to(share, pow(10, MOST_DIGITS)), sample.value};
    for (int digits = 3; sample.at_break && digits <= MOST_DIGITS; digits++) {
        stop.x = round_to(share, pow(10, digits));
        stop.y = curve_value_at_share(corridor->sampling->curve, stop.x);
        if (fabs(stop.y - sample.value) <= SAMPLING_SLACK * corridor->allowed)
            break;
    }
    return stop;
}

static void offer(StopOption *option, uint32_t cost, size_t from) {
    if (option->cost == 0 || cost + option->price < option->cost) {
        option->cost = cost + option->price;
        option->from = from;
    }
}

// Offers every later option that a straight line from this one can reach, by narrowing a fan of slopes.
static void reach_from(StopColumn *columns, size_t count, size_t from) {
    yield_after(100);
    const size_t start = from / LEVELS;
    const StopOption origin = columns[start].options[from % LEVELS];
    double least = -INFINITY, most = INFINITY;
    for (size_t i = start + 1; i < count && i < start + LONGEST_REACH && least <= most; i++) {
        StopColumn *column = &columns[i];
        const double per_run = 1 / (column->x - columns[start].x);
        for (int level = 0; level < LEVELS; level++) {
            const double slope = (column->options[level].y - origin.y) * per_run;
            if (slope >= least && slope <= most)
                offer(&column->options[level], origin.cost, from);
        }
        const double low = (column->low - origin.y) * per_run, high = (column->high - origin.y) * per_run;
        least = low > least ? low : least;
        most = high < most ? high : most;
    }
}

static void append_shortest_path(StopColumn *columns, size_t count, Stops *stops) {
    const StopOption *goal = &columns[count - 1].options[0];
    columns[0].options[0].cost = 1;
    for (size_t at = 0; at < LEVELS * (count - 1); at++) {
        const uint32_t cost = columns[at / LEVELS].options[at % LEVELS].cost;
        if (cost != 0 && (goal->cost == 0 || cost + goal->price < goal->cost))
            reach_from(columns, count, at);
    }
    Stops backwards = {0};
    for (size_t at = LEVELS * (count - 1);; at = columns[at / LEVELS].options[at % LEVELS].from) {
        ARRAY_PUSH(backwards, (Stop){columns[at / LEVELS].x, columns[at / LEVELS].options[at % LEVELS].y});
        if (at == 0)
            break;
    }
    while (backwards.count > 0)
        ARRAY_PUSH(*stops, backwards.items[--backwards.count]);
    free(backwards.items);
}

// Where a run starts, or for the one past the last, 1. At its own x a jump has its later value, so one at
// the very start is moved slightly later.
static double run_start(const Sampling *sampling, size_t index) {
    if (index == 0 || index > sampling->jumps.count)
        return index > 0;
    return fmax(JUMP_WIDTH, round_to(sampling_share(sampling, sampling->jumps.items[index - 1].after), 1e6));
}

static void fit_run(const Corridor *corridor, size_t index, Stops *stops) {
    const SampleRun run = sampling_run(corridor->sampling, index);
    const double end = run_start(corridor->sampling, index + 1);
    StopColumns columns = {0};
    ARRAY_PUSH(columns,
               column_at(corridor, run_start(corridor->sampling, index), run.samples[0].value, true));
    for (size_t i = 1; i + 1 < run.count; i++) {
        const Stop stop = rounded_sample(corridor, run.samples[i]);
        if (stop.x > columns.items[columns.count - 1].x && stop.x < end)
            ARRAY_PUSH(columns, column_at(corridor, stop.x, stop.y, false));
    }
    if (end > columns.items[0].x && run.count > 1)
        ARRAY_PUSH(columns, column_at(corridor, end, run.samples[run.count - 1].value, true));
    append_shortest_path(columns.items, columns.count, stops);
    free(columns.items);
}

Stops fit_stops(const Sampling *sampling, double allowed) {
    const double gap = allowed * sampling->travel;
    const Corridor corridor = {sampling, gap, pow(10, clamp(ceil(log10(4 / gap)), 0, 300))};
    Stops stops = {0};
    for (size_t i = 0; i <= sampling->jumps.count; i++)
        fit_run(&corridor, i, &stops);
    return stops;
}

static void add_corner(const Sampling *sampling, Stops *stops, size_t first, Stop corner) {
    corner.y = round_to(corner.y, pow(10, clamp(ceil(6 - log10(sampling->travel)), 6, 300)));
    const size_t count = stops->count - first;
    if (count >= 1 && corner.x <= stops->items[stops->count - 1].x)
        return;
    if (count >= 2) {
        const Stop a = stops->items[stops->count - 2], b = stops->items[stops->count - 1];
        const double bend = b.y - lerp(a.y, corner.y, inverse_lerp(a.x, corner.x, b.x));
        stops->count -= fabs(bend) <= EXACT_ERROR * sampling->travel;
    }
    ARRAY_PUSH(*stops, corner);
}

Stops fit_stops_at_corners(const Sampling *sampling) {
    Stops stops = {0};
    for (size_t index = 0; index <= sampling->jumps.count; index++) {
        const SampleRun run = sampling_run(sampling, index);
        const double end = run_start(sampling, index + 1);
        const size_t first = stops.count;
        add_corner(sampling, &stops, first, (Stop){run_start(sampling, index), run.samples[0].value});
        for (size_t i = 1; i < run.count; i++) {
            const CurveSample sample = run.samples[i];
            const double x = round_to(sampling_share(sampling, sample.t), 1e7);
            if (i + 1 == run.count || (sample.at_break && x < end))
                add_corner(sampling, &stops, first, (Stop){i + 1 == run.count ? end : x, sample.value});
        }
    }
    return stops;
}
