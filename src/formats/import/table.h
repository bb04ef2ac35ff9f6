// What the files that read a table share.
#pragma once

#include "base/geometry.h"
#include "formats/import/cells.h"
#include "formats/import/importers.h"

// What stands above a table's numbers.
typedef struct {
    Rows data; // at its first row
    Span headings[MOST_COLUMNS];
    Span heading_line; // with its line end
    Unit unit;         // of time, from a row of units
    Span unit_cell;    // where that unit is written
} TableHead;

// How many numbers most of the first rows have, and in `row_count`, how many of those rows have so many.
size_t head_usual_numbers(Rows rows, size_t *row_count);
void head_read(Collector *collector, const char *text, TableHead *head);
// Whether one of the heading's words is in the list, which has a space before and after each.
bool heading_has(const char *text, Span heading, const char *words);
bool heading_is_time(const char *text, Span heading);
bool heading_names_objects(const char *text, Span heading);
Unit heading_unit(const char *text, Span heading);
// How many of the column's steps make one of its unit: 60 for "Time [1/60 s]", and usually 1. Notes a number
// beside the unit that it cannot read so.
double heading_steps_per_unit(Collector *collector, const char *text, Span heading);

typedef struct {
    double time;
    uint32_t line;
    uint32_t rank; // its place once the rows are put into series, and each series in time order
} TableRow;

typedef ARRAY_OF(TableRow) TableRows;

enum { MOST_LABELS = 1024 };

// A column with few different cells, which may say which object each row is of.
typedef struct {
    bool is_text, heading_names_objects;
    Table numbers; // from a cell's hash to its place among the labels
    ARRAY_OF(Span) labels;
    ARRAY_OF(uint16_t) of_row;
} LabelColumn;

// The rows of one object and one take.
typedef struct {
    size_t end;  // the rank after its last row
    Span label;  // empty if no column names objects
    size_t take; // from 1; 0 if time does not start again
} TableSeries;

typedef ARRAY_OF(TableSeries) TableSeriesList;

// The column that explains why times repeat or alternate, or NULL.
const LabelColumn *series_choose_labels(const TableRows *rows, const LabelColumn *columns, size_t count);
// Whether it is a column of a few words that change on most rows.
bool series_may_alternate(const TableRows *rows, const LabelColumn *labels);
// Ranks the rows, and notes whatever it had to assume. Fails if the times are not named so, and are out of
// order.
bool series_split(Collector *collector, TableRows *rows, const LabelColumn *labels, bool time_is_named,
                  TableSeriesList *list, Error *error);

typedef struct {
    const TableRow *row;
    double value;
} TableValue;

// Fits keys to one column of one series, in rank order, and hands them to the collector.
void series_add_curve(Collector *collector, const char *name, const TableValue *values, size_t count,
                      bool in_seconds, bool time_is_named);
