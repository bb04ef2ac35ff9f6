// Holds the table in assets/libraries.def to the real libraries. A driver prints a line for each piece of
// code that it ran, with tabs between its library, the name that it tries, the code, the error that is
// allowed, and pairs of seconds and value.
#include "engines.h"

#include "base/number.h"
#include "paste/libraries.h"
#include "paste/translate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_LIBRARY, FIELD_NAME, FIELD_CODE, FIELD_ALLOWED, FIELD_SAMPLES, FIELD_COUNT };
enum { MIN_SAMPLES = 20 };

// The reading that a user would end up with: the one taken, unless this library's is offered beside it.
static Curve *read_as(const char *library, const char *code, double *seconds, Text *shown) {
    Pasted pasted;
    Error error;
    Curve *curve = paste_translate(code, NULL, &pasted, &error);
    text_set(shown, curve ? pasted.text.bytes : error.message);
    *seconds = pasted.duration;
    for (size_t i = 0; i < pasted.other_count; i++) {
        if (strcmp(pasted.others[i].label, library) == 0) {
            curve_free(curve);
            curve = curve_compile(pasted.others[i].text, NULL, NULL);
            text_set(shown, pasted.others[i].text);
            *seconds = pasted.others[i].duration;
        }
    }
    if (curve && *seconds == 0)
        *seconds = curve->natural_duration > 0 ? curve->natural_duration : 1;
    pasted_free(&pasted);
    return curve;
}

// Returns infinity if the code cannot be read, or too little was played.
static double largest_gap(char *const fields[FIELD_COUNT], Text *shown) {
    double seconds, gap = 0;
    Curve *curve = read_as(fields[FIELD_LIBRARY], fields[FIELD_CODE], &seconds, shown);
    size_t count = 0;
    for (char *at = fields[FIELD_SAMPLES]; curve && *at; count++) {
        const double time = strtod(at, &at);
        char *const before = at;
        const double here = fabs(strtod(before, &at) - curve_value(curve, fmin(time / seconds, 1)));
        gap = isnan(here) || at == before ? INFINITY : fmax(gap, here);
        if (isinf(gap))
            break;
    }
    curve_free(curve);
    return count < MIN_SAMPLES ? INFINITY : gap;
}

typedef struct {
    Tally tally;
    double worst;
    ARRAY_OF(RowMatch) rows; // that the names which were tried belong to
} Record;

static bool has_row(const Record *record, const CurveRow *row) {
    for (size_t i = 0; i < record->rows.count; i++)
        if (record->rows.items[i].row == row)
            return true;
    return false;
}

static bool compare_line(char *line, Record records[LIBRARY_COUNT]) {
    char *fields[FIELD_COUNT] = {line};
    for (size_t i = 1; i < FIELD_COUNT; i++) {
        char *tab = strchr(fields[i - 1], '\t');
        if (!tab)
            return false;
        *tab = '\0';
        fields[i] = tab + 1;
    }
    LibraryId library = 0;
    while (library < LIBRARY_COUNT && strcmp(library_row(library)->name, fields[FIELD_LIBRARY]) != 0)
        library++;
    double allowed;
    if (library == LIBRARY_COUNT || !number_parse(fields[FIELD_ALLOWED], &allowed))
        return false;
    Record *record = &records[library];
    for (RowMatch match = {0}; curve_row_next(library, fields[FIELD_NAME], false, &match);)
        if (!has_row(record, match.row))
            ARRAY_PUSH(record->rows, match);
    Text shown = {0};
    const double gap = largest_gap(fields, &shown);
    if (gap > allowed)
        printf("%s: %s\n    is off by %.3g, as %s\n", fields[FIELD_LIBRARY], fields[FIELD_CODE], gap,
               shown.bytes);
    *(gap > allowed ? &record->tally.failed : &record->tally.passed) += 1;
    record->worst = gap > allowed ? record->worst : fmax(record->worst, gap);
    text_free(&shown);
    return true;
}

// Each name that the table gives this library must be one that was run.
static int count_untried(LibraryId library, const Record *record) {
    int count = 0;
    for (size_t i = 0; curve_row_at(i); i++) {
        const CurveRow *row = curve_row_at(i);
        const bool is_shared_by_all = row->libraries >> LIBRARY_CSS & 1;
        if (row->libraries >> library & 1 && !is_shared_by_all && !row->refusal && !has_row(record, row)) {
            printf("%s: nothing that was run is named %s\n", library_row(library)->name, row->names);
            count++;
        }
    }
    return count;
}

Tally compare_libraries(const char *command) {
    Text output = {0};
    Record records[LIBRARY_COUNT] = {0};
    Tally total = {0, !shell(command, &output) || output.length == 0};
    for (char *line = strtok(output.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        if (!compare_line(line, records)) {
            printf("%s printed a line that cannot be read: %.200s\n", command, line);
            total.failed++;
        }
    }
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++) {
        Record *record = &records[library];
        if (record->tally.passed + record->tally.failed == 0)
            continue;
        record->tally.failed += count_untried(library, record);
        printf("  %-14s %3d pastes ok, within %.1g", library_row(library)->name, record->tally.passed,
               record->worst);
        if (record->tally.failed)
            printf(", %d FAILED", record->tally.failed);
        printf("\n");
        total.passed += record->tally.passed;
        total.failed += record->tally.failed;
        free(record->rows.items);
    }
    text_free(&output);
    return total;
}
