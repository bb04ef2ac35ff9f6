// Parts a table's rows into objects and takes, puts each in time order, and makes its curves.
#include "base/number.h"
#include "fit/fit.h"
#include "formats/import/table.h"

#include <stdlib.h>

// Up to this many rows each get a key. Noise cannot be told from motion in so few.
enum { MOST_EXACT_ROWS = 25 };
// Few motions last this long, so such times are likely to be in another unit.
enum { DOUBTFUL_SECONDS = 10 };

// How often time fails to move on from one row to the next of the same label. `labels` may be NULL.
static size_t count_disorder(const TableRows *rows, const LabelColumn *labels) {
    const TableRow *previous[MOST_LABELS] = {0};
    size_t rises = 0, falls = 0, repeats = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const TableRow **before = &previous[labels ? labels->of_row.items[i] : 0];
        if (*before)
            *(rows->items[i].time > (*before)->time   ? &rises
              : rows->items[i].time < (*before)->time ? &falls
                                                      : &repeats) += 1;
        *before = &rows->items[i];
    }
    return repeats + (falls < rises ? falls : rises);
}

static size_t count_changes(const LabelColumn *labels) {
    size_t changes = 0;
    for (size_t i = 1; i < labels->of_row.count; i++)
        changes += labels->of_row.items[i] != labels->of_row.items[i - 1];
    return changes;
}

// A column of values or of phases also changes at a jump, but its labels neither alternate nor start time
// again.
static bool overlaps_in_time(const TableRows *rows, const LabelColumn *labels) {
    bool falls = false;
    for (size_t i = 1; i < rows->count; i++)
        falls |= rows->items[i].time < rows->items[i - 1].time;
    return falls || 2 * count_changes(labels) > rows->count;
}

bool series_may_alternate(const TableRows *rows, const LabelColumn *labels) {
    return labels->is_text && labels->of_row.count == rows->count && labels->labels.count >= 2 &&
           3 * labels->labels.count <= rows->count && 4 * count_changes(labels) >= 3 * rows->count;
}

const LabelColumn *series_choose_labels(const TableRows *rows, const LabelColumn *columns, size_t count) {
    const size_t disorder = count_disorder(rows, NULL);
    const LabelColumn *best = NULL;
    size_t least = SIZE_MAX;
    for (const LabelColumn *labels = columns; labels < columns + count; labels++) {
        if (labels->of_row.count != rows->count || labels->labels.count < 2 ||
            2 * labels->labels.count > rows->count)
            continue;
        const size_t left = count_disorder(rows, labels);
        const bool is_likely = labels->is_text || labels->heading_names_objects;
        const bool explains =
            disorder > 0
                ? (is_likely ? 3 * left <= disorder : left == 0 && disorder + 1 >= labels->labels.count)
                : labels->heading_names_objects && count_changes(labels) > labels->labels.count;
        const size_t cost = 3 * left + !labels->heading_names_objects + !is_likely;
        if (explains && cost < least && overlaps_in_time(rows, labels)) {
            best = labels;
            least = cost;
        }
    }
    return best;
}

// A row's place in the file, with what it is sorted by.
typedef struct {
    double time;
    uint32_t index, label;
} RowOrder;

static int compare_by_label(const void *left, const void *right) {
    const RowOrder *a = left, *b = right;
    return a->label != b->label ? (a->label < b->label ? -1 : 1)
                                : (a->index > b->index) - (a->index < b->index);
}

static int compare_by_time(const void *left, const void *right) {
    const RowOrder *a = left, *b = right;
    return a->time != b->time ? (a->time < b->time ? -1 : 1) : compare_by_label(a, b);
}

// Some logs have their newest row first.
static void reverse_if_descending(RowOrder *order, size_t count) {
    size_t rises = 0, falls = 0;
    for (size_t i = 1; i < count; i++) {
        rises += order[i].time > order[i - 1].time;
        falls += order[i].time < order[i - 1].time;
    }
    for (size_t i = 0; falls > 2 * rises && i < count / 2; i++) {
        const RowOrder swapped = order[i];
        order[i] = order[count - 1 - i];
        order[count - 1 - i] = swapped;
    }
}

// The first row after `start` at which time falls, or `count`.
static size_t run_end(const RowOrder *order, size_t start, size_t count) {
    size_t end = start + 1;
    while (end < count && order[end].time >= order[end - 1].time)
        end++;
    return end;
}

// Takes each last some time, and begin near where the one before began or else share much of its time, unlike
// rows that are merely out of place.
static bool are_takes(const RowOrder *order, size_t count) {
    for (size_t start = 0, next = run_end(order, 0, count), end; next < count; start = next, next = end) {
        end = run_end(order, next, count);
        const double length = order[next - 1].time - order[start].time;
        const double next_length = order[end - 1].time - order[next].time;
        const double shared =
            fmin(order[next - 1].time, order[end - 1].time) - fmax(order[start].time, order[next].time);
        const bool overlaps = next - start > 2 && end - next > 2 && 2 * shared >= fmin(length, next_length) &&
                              order[next + 1].time < order[next - 1].time &&
                              order[next].time < order[next - 2].time;
        if (length == 0 || next_length == 0 ||
            (fabs(order[next].time - order[start].time) > length / 4 && !overlaps))
            return false;
    }
    return true;
}

bool series_split(Collector *collector, TableRows *rows, const LabelColumn *labels, bool time_is_named,
                  TableSeriesList *list, Error *error) {
    RowOrder *all = memory_new(rows->count, sizeof *all);
    for (size_t i = 0; i < rows->count; i++)
        all[i] = (RowOrder){rows->items[i].time, (uint32_t)i, labels ? labels->of_row.items[i] : 0};
    if (labels)
        qsort(all, rows->count, sizeof *all, compare_by_label);
    bool is_sound = true;
    for (size_t first = 0, count; is_sound && first < rows->count; first += count) {
        RowOrder *order = all + first;
        for (count = 1; first + count < rows->count && order[count].label == order[0].label;)
            count++;
        reverse_if_descending(order, count);
        const size_t fall = run_end(order, 0, count),
                     line = fall < count ? rows->items[order[fall].index].line : 0;
        const bool has_takes = line && are_takes(order, count);
        if (has_takes) {
            collector_note(collector, "time starts again on line %zu, so each take is a curve of its own",
                           line);
        } else if (line && time_is_named) {
            collector_note(collector, "time goes back on line %zu, so the rows were sorted by time", line);
            qsort(order, count, sizeof *order, compare_by_time);
        } else if (line) {
            is_sound = error_set(
                error, "line %zu: the first column is not in order; head the column of times \"time\"", line);
        }
        const Span label = labels ? labels->labels.items[order[0].label] : (Span){0, 0};
        for (size_t end = 0, take = 1; end < count; take++) {
            end = run_end(order, end, count);
            ARRAY_PUSH(*list, (TableSeries){first + end, label, has_takes ? take : 0});
        }
    }
    for (size_t i = 0; i < rows->count; i++)
        rows->items[all[i].index].rank = (uint32_t)i;
    free(all);
    return is_sound;
}

// The rows of a series that have the same time as the row before, but another value.
typedef struct {
    size_t count, first_line;
    bool has_three; // at one time
    bool has_slope; // the value also changes between two times
} Repeats;

// Keeps only the first and last value at one time, and returns how many points that leaves.
static size_t make_points(const TableValue *values, size_t count, Vec2 *points, Repeats *repeats) {
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 point = {values[i].row->time, values[i].value};
        const bool is_repeat = used > 0 && point.x == points[used - 1].x;
        if (is_repeat && point.y == points[used - 1].y)
            continue;
        if (is_repeat && repeats->count++ == 0)
            repeats->first_line = values[i].row->line;
        repeats->has_slope |= used > 0 && !is_repeat && point.y != points[used - 1].y;
        const bool is_third = used > 1 && point.x == points[used - 2].x;
        repeats->has_three |= is_third;
        used -= is_third;
        points[used++] = point;
    }
    return used;
}

static void report_fit(Collector *collector, const char *name, size_t rows, PointsFit fit) {
    const NumberText error = number_significant(1.005 * fit.error, 3);
    const char *subject = *name ? name : text_of(&collector->file_name);
    if (fit.is_loosened)
        collector_note(collector, "%s needs over 10,000 keys, so it was smoothed by up to %s", subject,
                       error.text);
    else if (fit.is_smoothed)
        collector_note(collector, "%s was smoothed by up to %s, taking its quickest changes for noise%s",
                       subject, error.text,
                       collector->options.has_controls ? "" : "; easel import --exact keeps every row");
    else if (collector->options.exact && rows > CURVE_MAX_KEYS)
        collector_note(collector, "%s has too many rows to give each a key: the limit is 10,000", subject);
    collector->import.is_approximate |= fit.error > 0;
}

void series_add_curve(Collector *collector, const char *name, const TableValue *values, size_t count,
                      bool in_seconds, bool time_is_named) {
    Vec2 *points = memory_new(count, sizeof *points);
    Repeats repeats = {0};
    const size_t used = make_points(values, count, points, &repeats);
    // Jumps come in pairs of rows. Objects that nothing names, or a coarse clock, repeat from the first time
    // on.
    const bool are_jumps =
        3 * repeats.count < used ||
        (!repeats.has_three && (!repeats.has_slope || values[0].row->time != values[1].row->time));
    if (count < 2) {
        collector_skip(collector, name, "it has fewer than two samples");
    } else if (points[0].x == points[used - 1].x) {
        collector_skip(collector, name, "its samples are all at one time");
    } else if (!are_jumps) {
        collector_skip(collector, name,
                       "most times repeat, first on line %zu; add a column that names each object, or %s",
                       repeats.first_line,
                       time_is_named ? "write the times with more digits"
                                     : "head the column of times \"time\", and use decimal points");
    } else if (collector->options.keeps_points) {
        if (!in_seconds && points[used - 1].x - points[0].x >= DOUBTFUL_SECONDS)
            collector_note(
                collector,
                "the times have no unit and were taken as seconds; if they are frames or milliseconds, so are the duration and the delay");
        collector_add_points(collector, name, points, used);
    } else {
        const bool wants_exact = collector->options.exact || used <= MOST_EXACT_ROWS;
        const PointsMode mode = !wants_exact             ? POINTS_SMOOTHED
                                : used <= CURVE_MAX_KEYS ? POINTS_EXACT
                                                         : POINTS_UNSMOOTHED;
        ImportedKeys frames = {.in_seconds = in_seconds};
        PointsFit fit = fit_points(points, used, mode, &frames.keys);
        // With so few rows to each key, the fit has put corners where the motion has none.
        if (mode == POINTS_SMOOTHED && !fit.is_smoothed && used <= CURVE_MAX_KEYS &&
            3 * frames.keys.count >= used) {
            frames.keys.count = 0;
            fit = fit_points(points, used, POINTS_EXACT, &frames.keys);
        }
        frames.fit_error = fit.error;
        if (repeats.count > 0)
            collector_note(collector, "line %zu repeats a time with another value, which is read as a jump",
                           repeats.first_line);
        report_fit(collector, name, used, fit);
        collector_add_keys(collector, name, &frames);
        free(frames.keys.items);
    }
    free(points);
}
