// A recorded motion as CSV or TSV: a column of times, and a curve for each other column of numbers.
#include "fit/fit.h"
#include "formats/import/cells.h"
#include "formats/import/importers.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_TO_SCAN = 200 };

#define NO_COLUMN SIZE_MAX

typedef struct {
    Span heading;
    size_t numbers;             // 0 if it is not a column to read
    size_t cells, near_numbers; // all that are filled, and those like "3 m" or "$5"
    ARRAY_OF(TimedValue) samples;
    size_t bad_cells, first_bad_line;
} CsvColumn;

typedef struct {
    const char *text;
    Rows data; // at its first row
    char decimal;
    CsvColumn columns[MOST_COLUMNS];
    size_t column_count, time_column;
    bool time_is_named;
    Unit unit;
} CsvFile;

static bool is_comment(const char *text, const CsvCells *cells) {
    const char *first = text + cells->items[0].offset;
    const size_t length = cells->items[0].length;
    // A spreadsheet's faults start with # too: #N/A, #DIV/0!
    return length > 1 &&
           (strncmp(first, "//", 2) == 0 ||
            (*first == '#' && !strchr("!?", first[length - 1]) && !text_starts_with(first, "#N/A")));
}

static size_t count_numbers(const char *text, const CsvCells *cells) {
    size_t count = 0;
    for (size_t i = 0; !is_comment(text, cells) && i < cells->count; i++)
        count += cell_number(text, cells->items[i], '.', &(CellNumber){0});
    return count;
}

// How many numbers most of the first rows have. Titles and settings above the data seldom have as many.
static size_t usual_numbers(Rows rows, size_t *row_count) {
    size_t counts[ROWS_TO_SCAN], scanned = 0, usual = 0;
    CsvCells cells = {0};
    for (size_t i = 0; i < (size_t)10 * ROWS_TO_SCAN && scanned < ROWS_TO_SCAN && rows_next(&rows, &cells);
         i++)
        if ((counts[scanned] = count_numbers(rows.text, &cells)) > 0)
            scanned++;
    free(cells.items);
    *row_count = 0;
    for (size_t i = 0; i < scanned; i++) {
        size_t alike = 0;
        for (size_t k = 0; k < scanned; k++)
            alike += counts[k] == counts[i];
        if (alike > *row_count || (alike == *row_count && counts[i] > usual)) {
            *row_count = alike;
            usual = counts[i];
        }
    }
    return usual;
}

bool table_recognise(const char *text) {
    size_t row_count;
    usual_numbers(rows_begin(text), &row_count);
    return row_count >= 2;
}

// Whether one of the heading's words is in the list, which has a space before and after each.
static bool heading_has(const CsvFile *table, Span heading, const char *words) {
    char word[16] = " ";
    size_t length = 1;
    for (size_t at = heading.offset; at <= span_end(heading); at++) {
        const char c = (char)(at < span_end(heading) ? table->text[at] : ' ');
        const bool starts_word =
            length > 1 && c != ascii_lower(c) && table->text[at - 1] == ascii_lower(table->text[at - 1]);
        if (length > 1 && (!ascii_is_letter(c) || starts_word)) {
            memcpy(word + length, " ", 2);
            if (strstr(words, word))
                return true;
            length = 1;
        }
        if (ascii_is_letter(c) && length + 2 < sizeof word)
            word[length++] = ascii_lower(c);
    }
    return false;
}

static bool is_headed_time(const CsvFile *table, Span heading) {
    const char *text = table->text + heading.offset;
    const bool is_t = heading.length > 0 && ascii_lower(*text) == 't' &&
                      (heading.length == 1 || !ascii_is_word(text[1]) || text[1] == '_');
    return is_t ||
           heading_has(table, heading,
                       " time timestamp seconds sec secs millis milliseconds elapsed zeit temps tiempo ") ||
           text_is_word(text, heading.length, "ms");
}

static Unit unit_in(const CsvFile *table, Span heading) {
    if (heading_has(table, heading, " ms msec millis milliseconds "))
        return UNIT_MILLISECONDS;
    return heading_has(table, heading, " s sec secs seconds ") ? UNIT_SECONDS : UNIT_NONE;
}

// Whether the row gives units under a heading that was already found. If so, takes that of time.
static bool take_units(CsvFile *table, const CsvCells *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        const Span cell = cells->items[i];
        if (!is_headed_time(table, table->columns[i].heading))
            continue;
        const bool is_unit = unit_in(table, cell)
                                 ? !heading_has(table, cell, " t time ")
                                 : cell.length == 0 || strchr("-([", table->text[cell.offset]);
        table->unit = is_unit ? unit_in(table, cell) : UNIT_NONE;
        return is_unit;
    }
    return false;
}

// The data starts after the last row of words above the numbers. The heading is the last such row that is
// wide enough and gives more than units.
static void find_data(CsvFile *table) {
    Rows rows = table->data = rows_begin(table->text);
    size_t row_count;
    const size_t needed = usual_numbers(rows, &row_count) >= 2 ? 2 : 1;
    CsvCells cells = {0};
    while (rows_next(&rows, &cells)) {
        const size_t numbers = count_numbers(table->text, &cells);
        if (numbers >= needed)
            break;
        size_t filled = 0, in_brackets = 0;
        for (size_t i = 0; i < cells.count; i++) {
            filled += cells.items[i].length > 0;
            in_brackets += cells.items[i].length > 0 && strchr("([", table->text[cells.items[i].offset]);
        }
        if (numbers > 0 || filled == 0)
            continue;
        table->data = rows;
        if (take_units(table, &cells))
            continue;
        for (size_t i = 0; filled >= needed && in_brackets < filled && i < cells.count; i++)
            table->columns[i].heading = cells.items[i];
    }
    free(cells.items);
}

static bool leads_with_digit(const char *text, Span cell) {
    size_t at = cell.offset;
    while (at < span_end(cell) && !ascii_is_word(text[at]))
        at++;
    return at < span_end(cell) && ascii_is_digit(text[at]);
}

// Finds the columns of numbers, and the decimal mark from any cell that shows it.
static bool scan_columns(CsvFile *table, Error *error) {
    Rows rows = table->data;
    CsvCells cells = {0};
    Span ambiguous = {0, 0};
    size_t line = rows.line, ambiguous_line = 0, points = 0, commas = 0;
    for (; rows_next(&rows, &cells); line = rows.line) {
        if (is_comment(table->text, &cells))
            continue;
        if (rows.is_too_wide) {
            free(cells.items);
            return error_set(error, "line %zu is over the limit of 1,024 columns", line);
        }
        for (size_t i = 0; i < cells.count; i++) {
            CellNumber number;
            table->columns[i].cells += cells.items[i].length > 0;
            if (!cell_number(table->text, cells.items[i], '.', &number)) {
                table->columns[i].near_numbers += leads_with_digit(table->text, cells.items[i]);
                continue;
            }
            table->columns[i].numbers++;
            table->column_count = i + 1 > table->column_count ? i + 1 : table->column_count;
            points += number.mark == '.';
            commas += number.mark == ',';
            if (number.is_ambiguous && !ambiguous_line) {
                ambiguous = cells.items[i];
                ambiguous_line = line;
            }
        }
    }
    free(cells.items);
    table->decimal = commas > points ? ',' : '.';
    return points + commas > 0 || !ambiguous_line ||
           error_set(error,
                     "line %zu: the comma in %.*s may part thousands or decimals; write the numbers with a "
                     "decimal point and no grouping",
                     ambiguous_line, (int)ambiguous.length, table->text + ambiguous.offset);
}

static bool counts_rows(const CsvFile *table, size_t column) {
    return heading_has(table, table->columns[column].heading,
                       " frame frames index idx row sample id unnamed ");
}

// The column that is headed as time, or else the first. A lone column holds values at even times.
static bool choose_time(CsvFile *table, Error *error) {
    size_t most = 0, count = 0, first = NO_COLUMN, named = NO_COLUMN;
    for (size_t i = 0; i < table->column_count; i++)
        most = table->columns[i].numbers > most ? table->columns[i].numbers : most;
    for (size_t i = 0; i < table->column_count; i++) {
        // A stray number does not make a column of notes one of numbers.
        if (table->columns[i].numbers < 2 || 10 * table->columns[i].numbers < most) {
            table->columns[i].numbers = 0;
            continue;
        }
        first = count++ == 0 ? i : first;
        if (named == NO_COLUMN && is_headed_time(table, table->columns[i].heading))
            named = i;
    }
    if (count == 0 || (count == 1 && named != NO_COLUMN))
        return error_set(error, "no curve: a table needs two or more rows, each with a time and a value");
    if (named == NO_COLUMN && is_headed_time(table, table->columns[0].heading))
        return error_set(error,
                         "the times in column 1 cannot be read; write them as numbers, or like 0:01.5");
    table->time_column = named != NO_COLUMN ? named : count < 2 ? NO_COLUMN : first;
    table->time_is_named = named != NO_COLUMN;
    if (named != NO_COLUMN && !table->unit)
        table->unit = unit_in(table, table->columns[named].heading);
    for (size_t i = 0; count > 2 && i < table->column_count; i++) {
        const bool is_index =
            counts_rows(table, i) || (i == 0 && named != NO_COLUMN && !table->columns[i].heading.length);
        if (is_index && i != table->time_column)
            table->columns[i].numbers = 0;
    }
    return true;
}

static bool read_cell(CsvFile *table, const CsvCells *cells, size_t index, size_t line, CellNumber *number) {
    CsvColumn *column = &table->columns[index];
    const Span cell = index < cells->count ? cells->items[index] : (Span){0, 0};
    if (cell_number(table->text, cell, table->decimal, number) && fabs(number->value) < FIT_LARGEST)
        return true;
    // A value may be left out, but not the time of one.
    const bool is_missing =
        cell.length > 0 || (index == table->time_column && count_numbers(table->text, cells) > 0);
    if (is_missing && column->bad_cells++ == 0)
        column->first_bad_line = line;
    return false;
}

static void read_rows(CsvFile *table) {
    Rows rows = table->data;
    CsvCells cells = {0};
    const size_t time_column = table->time_column;
    for (size_t line = rows.line, index = 0; rows_next(&rows, &cells); line = rows.line) {
        CellNumber time = {.value = (double)index}, value;
        if (is_comment(table->text, &cells) ||
            (time_column != NO_COLUMN && !read_cell(table, &cells, time_column, line, &time)))
            continue;
        table->unit = table->unit ? table->unit : time.unit;
        const Unit unit = time.unit ? time.unit : table->unit;
        const double seconds = time.value / (unit == UNIT_MILLISECONDS ? 1000 : 1);
        for (size_t i = 0; i < table->column_count && i < cells.count; i++)
            if (i != time_column && table->columns[i].numbers > 0 &&
                read_cell(table, &cells, i, line, &value))
                ARRAY_PUSH(table->columns[i].samples, (TimedValue){seconds, value.value, line});
        index += cells.count > 1 || cells.items[0].length > 0;
    }
    free(cells.items);
}

// What shows that a column does not hold times after all, or NULL. A lone column with decimal commas looks
// like two, of which the first repeats.
static const char *why_not_times(const CsvFile *table, const TimedValue *samples, size_t count) {
    size_t rises = 0, falls = 0;
    for (size_t i = 1; i < count; i++) {
        rises += samples[i].time > samples[i - 1].time;
        falls += samples[i].time < samples[i - 1].time;
    }
    if (table->time_is_named)
        return NULL;
    if (3 * (rises + falls) < count - 1)
        return "most times in the first column repeat; head the column of times \"time\", and use decimal points";
    return rises > 0 && falls > 0 ? "the first column is not in order; head the column of times \"time\""
                                  : NULL;
}

// Times by a calendar or a computer's clock are counted from the first sample instead, to the microsecond.
static void start_at_zero(TimedValue *samples, size_t count) {
    const double start = count > 0 ? fmin(samples[0].time, samples[count - 1].time) : 0;
    for (size_t i = 0; start > 1e8 && i < count; i++)
        samples[i].time = round((samples[i].time - start) * 1e6) / 1e6;
}

static void add_column(Collector *collector, const CsvFile *table, CsvColumn *column, const char *name) {
    TimedValue *samples = column->samples.items;
    const size_t count = column->samples.count;
    for (size_t i = 0; table->time_column == NO_COLUMN && count > 1 && i < count; i++)
        samples[i].time /= samples[count - 1].time;
    start_at_zero(samples, count);
    const char *doubt = why_not_times(table, samples, count);
    ImportedKeys frames = {.in_seconds = table->unit != UNIT_NONE};
    if (count >= 2 && !doubt)
        frames.fit_error = fit_points(samples, count, &frames.keys);
    if (count < 2)
        collector_skip(collector, name, "it has fewer than two samples");
    else if (doubt)
        collector_skip(collector, name, "%s", doubt);
    else if (frames.keys.count == 0)
        collector_skip(collector, name, "its samples are all at one time");
    else
        collector_add_keys(collector, name, &frames);
    free(frames.keys.items);
}

// A column of notes is passed over in silence, but not one that was meant to hold values.
static void report_unread(Collector *collector, const CsvFile *table) {
    Text name = {0};
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        const CsvColumn *column = &table->columns[i];
        const bool is_empty = column->heading.length > 0 && column->cells == 0;
        if (!is_empty && (column->numbers > 0 || 2 * column->near_numbers <= column->cells))
            continue;
        text_clear(&name);
        text_append_format(&name, "column %zu", i + 1);
        name_append(&name, ", ", table->text + column->heading.offset, column->heading.length);
        collector_skip(collector, name.bytes,
                       is_empty ? "it has no values" : "its cells are not plain numbers");
    }
    text_free(&name);
}

static void add_columns(Collector *collector, CsvFile *table) {
    size_t curves = 0;
    for (size_t i = 0; i < table->column_count; i++)
        curves += table->columns[i].numbers > 0 && i != table->time_column;
    Text name = {0}, cells = {0};
    for (size_t i = 0; i < table->column_count; i++) {
        CsvColumn *column = &table->columns[i];
        text_clear(&name);
        name_append(&name, "", table->text + column->heading.offset, column->heading.length);
        if (name.length == 0 && curves > 1)
            text_append_format(&name, "column %zu", i + 1);
        text_clear(&cells);
        text_append_format(&cells, "%zu cell%s of column %zu", column->bad_cells,
                           column->bad_cells == 1 ? "" : "s", i + 1);
        if (column->bad_cells > 0)
            collector_skip(collector, cells.bytes, "not a number, first on line %zu", column->first_bad_line);
        if (column->numbers > 0 && i != table->time_column)
            add_column(collector, table, column, name.bytes);
    }
    text_free(&name);
    text_free(&cells);
}

bool table_read(Collector *collector, const char *text, Error *error) {
    CsvFile *table = memory_new(1, sizeof *table);
    table->text = text;
    find_data(table);
    const bool read = scan_columns(table, error) && choose_time(table, error);
    if (read) {
        read_rows(table);
        add_columns(collector, table);
        report_unread(collector, table);
    }
    for (size_t i = 0; i < table->column_count; i++)
        free(table->columns[i].samples.items);
    free(table);
    return read;
}
