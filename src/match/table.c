#include "match/table.h"

#include "base/path.h"
#include "formats/import.h"

bool path_is_table(const char *path) {
    return path_has_extension(path, ".csv") || path_has_extension(path, ".tsv") ||
           path_has_extension(path, ".txt");
}

void match_start_table(MatchJob *job, const char *path, const Text *bytes, double from, double to) {
    *job = (MatchJob){.start = INFINITY, .end = -INFINITY};
    Import import;
    const bool is_read = import_finish(
        import_begin(path, text_of(bytes), bytes->length, (ImportOptions){.keeps_points = true}), &import,
        &job->error);
    for (size_t i = 0; i < import.curves.count && i < MATCH_MOST_MEASURES; i++) {
        const ImportedCurve *curve = &import.curves.items[i];
        size_t first = 0, end = curve->point_count;
        while (first < end && curve->points[first].x < from)
            first++;
        while (end > first && curve->points[end - 1].x > to)
            end--;
        if (first == end)
            continue;
        measures_add(&job->measures, curve->name, curve->points + first, end - first);
        job->start = fmin(job->start, curve->points[first].x);
        job->end = fmax(job->end, curve->points[end - 1].x);
    }
    text_set(&job->measures.notes, text_of(&import.notes));
    if (import.curves.count > MATCH_MOST_MEASURES)
        measures_note(&job->measures, "only the first %d of its %zu series were matched", MATCH_MOST_MEASURES,
                      import.curves.count);
    if (is_read && job->measures.measures.count == 0)
        error_set(&job->error,
                  import.curves.items[0].point_count > 0
                      ? "%.80s has no rows between those times"
                      : "%.80s holds curves already, and not measured values; open or import it",
                  path_name(path));
    job->state = job->measures.measures.count > 0 ? MATCH_GOES_ON : MATCH_FAILED;
    import_free(&import);
}
