// A recorded motion as CSV or TSV: a column of times, and a curve for each other column of numbers. One pass
// over the rows finds what each column holds, and a second reads them.
#include "formats/import/table.h"

#include "fit/fit.h"

#include <stdlib.h>
#include <string.h>

// Only the first columns are tried as labels.
enum { LABEL_COLUMNS = 16 };

#define NO_COLUMN SIZE_MAX

static const double PER_SECOND[] = {
    [UNIT_NONE] = 1,           [UNIT_SECONDS] = 1,       [UNIT_MILLISECONDS] = 1e3,
    [UNIT_MICROSECONDS] = 1e6, [UNIT_NANOSECONDS] = 1e9, [UNIT_MINUTES] = 1.0 / 60};

// What a column's cells show of its decimal mark.
typedef struct {
    size_t points, commas;
    Span ambiguous; // its first cell like 1,234 or 1.234
    size_t ambiguous_line;
    bool has_padded;      // like 1.200, whose zeros a decimal would need only at a fixed width
    double largest_whole; // of the cells with no mark
    bool has_whole;
} MarkEvidence;

typedef struct {
    uint32_t row;
    double value;
} ColumnValue;

typedef struct {
    size_t numbers;             // 0 if it is not a column to read
    size_t cells, near_numbers; // all that are filled, and those like "3 m" or "$5"
    double last;
    bool fails_to_rise;
    MarkEvidence marks;
    char decimal;
    ARRAY_OF(ColumnValue) values;
    size_t bad_cells, first_bad_line;
} CsvColumn;

typedef enum { PHASE_HEAD, PHASE_SCAN, PHASE_READ, PHASE_CURVES } TablePhase;

typedef struct {
    FileReader reader;
    TablePhase phase;
    TableHead head;
    Rows cursor;
    CsvCells cells;    // of the row that is being read
    CsvCells full_row; // counted from the start of its line
    CsvColumn columns[MOST_COLUMNS];
    LabelColumn labels[LABEL_COLUMNS];
    size_t column_count, time_column, curve_count;
    bool time_is_named;
    TableRows rows;
    double clock_offset; // what the clock has lost by wrapping round
    bool is_time_of_day;
    TableSeriesList series;
    size_t next_column;
    double steps_per_unit; // of the times, where their cells have no unit
} CsvFile;

static bool recognise(const char *text) {
    size_t row_count;
    head_usual_numbers(rows_begin(text), &row_count);
    return row_count >= 2;
}

static bool leads_with_digit(const char *text, Span cell) {
    size_t at = cell.offset;
    while (at < span_end(cell) && !ascii_is_word(text[at]))
        at++;
    return at < span_end(cell) && ascii_is_digit(text[at]);
}

static void weigh_marks(MarkEvidence *marks, const char *text, Span cell, size_t line,
                        const CellNumber *number) {
    marks->points += number->mark == '.';
    marks->commas += number->mark == ',';
    if (number->ambiguous_mark && !marks->ambiguous_line) {
        marks->ambiguous = cell;
        marks->ambiguous_line = line;
    }
    marks->has_padded |= number->ambiguous_mark && text[span_end(cell) - 1] == '0';
    if (!number->ambiguous_mark && !number->mark) {
        marks->has_whole = true;
        marks->largest_whole = fmax(marks->largest_whole, fabs(number->value));
    }
}

// A blank cell continues the label above it.
static uint16_t label_of(LabelColumn *column, const char *text, Span cell) {
    int32_t index = column->of_row.count > 0 ? column->of_row.items[column->of_row.count - 1] : 0;
    const uint64_t hash = text_hash(text + cell.offset, cell.length);
    if (cell.length > 0 && !table_get(&column->numbers, hash, &index)) {
        index = (int32_t)column->labels.count;
        table_put(&column->numbers, hash, index);
        ARRAY_PUSH(column->labels, cell);
    }
    return (uint16_t)index;
}

static void scan_row(CsvFile *table, size_t line) {
    const char *text = table->reader.text;
    for (size_t i = 0; i < table->cells.count; i++) {
        const Span cell = table->cells.items[i];
        CsvColumn *column = &table->columns[i];
        CellNumber number;
        column->cells += cell.length > 0;
        if (!cell_number(text, cell, '.', &number)) {
            column->near_numbers += leads_with_digit(text, cell);
            continue;
        }
        column->fails_to_rise |= column->numbers++ > 0 && number.value <= column->last;
        column->last = number.value;
        table->column_count = i + 1 > table->column_count ? i + 1 : table->column_count;
        weigh_marks(&column->marks, text, cell, line, &number);
    }
}

// With nothing else to go by, a point is a decimal point, unless the file or the column is written as where
// points part thousands.
static bool is_ambiguous(const CsvFile *table, const MarkEvidence *marks) {
    const char delimiter = table->head.data.delimiter;
    return marks->ambiguous_line &&
           (memchr(table->reader.text + marks->ambiguous.offset, ',', marks->ambiguous.length) ||
            delimiter == ';' || marks->largest_whole >= 100 ||
            (marks->has_whole && marks->has_padded && delimiter != ','));
}

static bool refuse_ambiguous(CsvFile *table, const MarkEvidence *marks) {
    Collector *collector = table->reader.collector;
    const char *cell = collector->import.ambiguous_number = arena_copy_text(
        &collector->import.arena, table->reader.text + marks->ambiguous.offset, marks->ambiguous.length);
    return error_set(
        &table->reader.error, "line %zu: the %s in %s is ambiguous: it may part thousands or decimals%s",
        marks->ambiguous_line, strchr(cell, ',') ? "comma" : "point", cell,
        collector->options.has_controls
            ? ""
            : "; write the numbers with no grouping, or give easel import --decimal point or comma");
}

// A column's own cells decide its decimal mark, or else those of the whole file.
static bool choose_decimals(CsvFile *table) {
    const char given = table->reader.collector->options.decimal;
    size_t points = 0, commas = 0;
    for (size_t i = 0; i < table->column_count; i++) {
        points += table->columns[i].marks.points;
        commas += table->columns[i].marks.commas;
    }
    for (size_t i = 0; i < table->column_count; i++) {
        const MarkEvidence *marks = &table->columns[i].marks;
        const bool has_commas =
            marks->points + marks->commas > 0 ? marks->commas > marks->points : commas > points;
        table->columns[i].decimal = (char)(given ? given : has_commas ? ',' : '.');
        if (!given && points + commas == 0 && is_ambiguous(table, marks))
            return refuse_ambiguous(table, marks);
    }
    return true;
}

// With none headed as time: the one of frames, or else the first that does not number objects.
static size_t stand_in_for_time(const CsvFile *table, size_t first, size_t count) {
    const char *text = table->reader.text;
    const Span *headings = table->head.headings;
    const bool numbers_objects =
        count > 2 && table->columns[first].fails_to_rise && heading_names_objects(text, headings[first]);
    size_t next = NO_COLUMN;
    for (size_t i = first; i < table->column_count; i++) {
        if (table->columns[i].numbers == 0)
            continue;
        if (text_is_word(text + headings[i].offset, headings[i].length, "frame") &&
            table->columns[first].fails_to_rise)
            return i;
        if (next == NO_COLUMN && !heading_names_objects(text, headings[i]))
            next = i;
    }
    return numbers_objects && next != NO_COLUMN ? next : first;
}

// From a row of units, or else from the heading of the column that is `named` as time.
static void read_time_unit(CsvFile *table, size_t named) {
    TableHead *head = &table->head;
    if (named != NO_COLUMN && !head->unit) {
        head->unit_cell = head->headings[named];
        head->unit = heading_unit(table->reader.text, head->unit_cell);
    }
    table->steps_per_unit =
        head->unit ? heading_steps_per_unit(table->reader.collector, table->reader.text, head->unit_cell) : 1;
}

// A lone column holds values at even times.
static bool choose_time(CsvFile *table) {
    const char *text = table->reader.text;
    const Span *headings = table->head.headings;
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
        if (named == NO_COLUMN && heading_is_time(text, headings[i]))
            named = i;
    }
    if (count == 0 || (count == 1 && named != NO_COLUMN))
        return error_set(&table->reader.error,
                         "no curve: a table needs two or more rows, each with a time and a value");
    if (named == NO_COLUMN && heading_is_time(text, headings[0]))
        return error_set(&table->reader.error,
                         "the times in column 1 cannot be read; write them as numbers, or like 0:01.5");
    table->time_column = named != NO_COLUMN ? named
                         : count < 2        ? NO_COLUMN
                                            : stand_in_for_time(table, first, count);
    table->time_is_named = named != NO_COLUMN;
    read_time_unit(table, named);
    for (size_t i = 0; i < table->column_count; i++) {
        const bool is_index =
            heading_has(text, headings[i], " frame frames index idx row sample id unnamed ") ||
            (i == 0 && named != NO_COLUMN && !headings[i].length);
        if (count > 2 && is_index && i != table->time_column)
            table->columns[i].numbers = 0;
        table->curve_count += table->columns[i].numbers > 0 && i != table->time_column;
    }
    return true;
}

static Span cell_at(const CsvFile *table, size_t index) {
    return index < table->cells.count ? table->cells.items[index] : (Span){0, 0};
}

static bool read_cell(CsvFile *table, size_t index, size_t line, CellNumber *number) {
    CsvColumn *column = &table->columns[index];
    const Span cell = cell_at(table, index);
    if (cell_number(table->reader.text, cell, column->decimal, number) && fabs(number->value) < FIT_LARGEST)
        return true;
    // A value may be left out, but not the time of one.
    const bool is_missing = cell.length > 0 || (index == table->time_column &&
                                                cells_count_numbers(table->reader.text, &table->cells) > 0);
    if (is_missing && column->bad_cells++ == 0)
        column->first_bad_line = line;
    return false;
}

// A clock that falls back by nearly a whole period has passed midnight, noon or the hour. Plain numbers may
// be the seconds of a day.
static double unwrap_clock(CsvFile *table, const CellNumber *time) {
    static const struct {
        int parts;
        double period, longest_step;
    } clocks[] = {{3, 86400, 43000}, {3, 43200, 3600}, {2, 3600, 300}, {2, 1440, 120}, {0, 86400, 60}};
    const double previous = table->rows.count ? table->rows.items[table->rows.count - 1].time : -INFINITY;
    for (size_t i = 0; i < COUNT_OF(clocks); i++) {
        const double step = time->value + table->clock_offset + clocks[i].period - previous;
        // A recording that merely lasts a day starts its second take at 0.
        const bool is_clock =
            time->clock_parts == clocks[i].parts &&
            (time->clock_parts || (table->rows.count > 0 && table->rows.items[0].time > 3600));
        if (is_clock && time->value < 86400 && step > 0 && step <= clocks[i].longest_step)
            table->clock_offset += clocks[i].period;
    }
    table->is_time_of_day |=
        table->clock_offset > 0 || (time->clock_parts == 3 && table->rows.count == 0 && time->value >= 3600);
    return time->value + table->clock_offset;
}

static void read_row(CsvFile *table, size_t line) {
    const size_t time_column = table->time_column;
    CellNumber time = {.value = (double)table->rows.count}, value;
    if ((table->cells.count == 1 && table->cells.items[0].length == 0) ||
        (time_column != NO_COLUMN && !read_cell(table, time_column, line, &time)))
        return;
    table->head.unit = table->head.unit ? table->head.unit : time.unit;
    const double per_second =
        time.unit ? PER_SECOND[time.unit] : PER_SECOND[table->head.unit] * table->steps_per_unit;
    time.value /= time.clock_parts ? 1 : per_second;
    const double seconds = unwrap_clock(table, &time);
    for (size_t i = 0; i < table->column_count && i < table->cells.count; i++)
        if (i != time_column && table->columns[i].numbers > 0 && read_cell(table, i, line, &value))
            ARRAY_PUSH(table->columns[i].values, (ColumnValue){(uint32_t)table->rows.count, value.value});
    for (size_t i = 0; i < LABEL_COLUMNS; i++) {
        const CsvColumn *column = &table->columns[i];
        const bool is_whole = column->marks.points + column->marks.commas == 0 && table->curve_count > 1;
        if (i != time_column && column->cells > 0 && (column->numbers == 0 || is_whole) &&
            table->labels[i].labels.count < MOST_LABELS) {
            const uint16_t label = label_of(&table->labels[i], table->reader.text, cell_at(table, i));
            ARRAY_PUSH(table->labels[i].of_row, label);
        }
    }
    ARRAY_PUSH(table->rows, (TableRow){.time = seconds, .line = (uint32_t)line});
}

// Times by a calendar or a clock are counted from the first instead, to the microsecond. A lone column's run
// from 0 to 1.
static void rescale_times(CsvFile *table) {
    TableRows *rows = &table->rows;
    double start = INFINITY;
    for (size_t i = 0; i < rows->count; i++)
        start = fmin(start, rows->items[i].time);
    for (size_t i = 0; i < rows->count; i++) {
        if (table->time_column == NO_COLUMN && rows->count > 1)
            rows->items[i].time /= (double)(rows->count - 1);
        else if (start > 1e8 || table->is_time_of_day)
            rows->items[i].time = round((rows->items[i].time - start) * 1e6) / 1e6;
    }
}

static bool split_into_series(CsvFile *table) {
    rescale_times(table);
    for (size_t i = 0; i < LABEL_COLUMNS; i++) {
        table->labels[i].is_text = !table->columns[i].marks.has_whole && table->columns[i].numbers == 0;
        table->labels[i].heading_names_objects =
            heading_names_objects(table->reader.text, table->head.headings[i]);
    }
    const LabelColumn *labels = series_choose_labels(&table->rows, table->labels, LABEL_COLUMNS);
    if (labels) {
        CsvColumn *column = &table->columns[labels - table->labels];
        table->curve_count -= column->numbers > 0;
        column->numbers = column->near_numbers = column->bad_cells = 0;
    }
    for (size_t i = 0; !labels && i < LABEL_COLUMNS; i++)
        if (series_may_alternate(&table->rows, &table->labels[i]))
            collector_note(
                table->reader.collector,
                "the words in column %zu take turns from line %zu, but the rows are read as one motion; "
                "if they name objects, head that column \"object\"",
                i + 1, (size_t)table->rows.items[0].line);
    return series_split(table->reader.collector, &table->rows, labels, table->time_is_named, &table->series,
                        &table->reader.error);
}

static int compare_ranks(const void *left, const void *right) {
    const TableValue *a = left, *b = right;
    return (a->row->rank > b->row->rank) - (a->row->rank < b->row->rank);
}

static void name_curve(const CsvFile *table, size_t column, const TableSeries *series, Text *name) {
    const Span heading = table->head.headings[column];
    text_clear(name);
    name_append(name, "", table->reader.text + series->label.offset, series->label.length);
    name_append(name, "/", table->reader.text + heading.offset, heading.length);
    if (heading.length == 0 && table->curve_count > 1)
        text_append_format(name, "%scolumn %zu", name->length ? "/" : "", column + 1);
    if (series->take)
        text_append_format(name, "%stake %zu", name->length ? ", " : "", series->take);
}

static void add_curves(const CsvFile *table, size_t index) {
    const CsvColumn *column = &table->columns[index];
    const size_t count = column->values.count;
    TableValue *values = memory_new(count, sizeof *values);
    bool is_sorted = true;
    for (size_t i = 0; i < count; i++) {
        values[i] =
            (TableValue){&table->rows.items[column->values.items[i].row], column->values.items[i].value};
        is_sorted &= i == 0 || values[i].row->rank > values[i - 1].row->rank;
    }
    if (!is_sorted)
        qsort(values, count, sizeof *values, compare_ranks);
    Text name = {0};
    for (size_t i = 0, first = 0, end = 0; i < table->series.count; i++, first = end) {
        while (end < count && values[end].row->rank < table->series.items[i].end)
            end++;
        if (end == first && count > 0)
            continue;
        name_curve(table, index, &table->series.items[i], &name);
        series_add_curve(table->reader.collector, name.bytes, values + first, end - first,
                         table->head.unit != UNIT_NONE, table->time_is_named);
    }
    text_free(&name);
    free(values);
}

// A column of notes is passed over in silence, but not one that was meant to hold values.
static void finish_column(const CsvFile *table, size_t index) {
    Collector *collector = table->reader.collector;
    const CsvColumn *column = &table->columns[index];
    const Span heading = table->head.headings[index];
    Text name = {0};
    if (column->bad_cells > 0) {
        text_append_format(&name, "%zu cell%s of column %zu", column->bad_cells,
                           column->bad_cells == 1 ? "" : "s", index + 1);
        collector_skip(collector, name.bytes, "not a number, first on line %zu", column->first_bad_line);
    }
    const bool is_empty = heading.length > 0 && column->cells == 0;
    if (column->numbers > 0 && index != table->time_column) {
        add_curves(table, index);
    } else if (is_empty || (column->numbers == 0 && 2 * column->near_numbers > column->cells)) {
        text_clear(&name);
        text_append_format(&name, "column %zu", index + 1);
        name_append(&name, ", ", table->reader.text + heading.offset, heading.length);
        collector_skip(collector, name.bytes,
                       is_empty ? "it has no values" : "its cells are not plain numbers");
    }
    text_free(&name);
}

// Between spaces a blank cell leaves only a wide gap, so a short row's cells are put under those of the last
// longer row that they overlap.
static void restore_blank_cells(CsvFile *table, size_t start) {
    CsvCells *cells = &table->cells, *full = &table->full_row;
    while (cells->count > 1 && cells->items[cells->count - 1].length == 0)
        cells->count--;
    if (cells->count >= full->count || cells->count >= table->column_count) {
        for (full->count = 0; full->count < cells->count;) {
            const Span cell = cells->items[full->count];
            ARRAY_PUSH(*full, (Span){cell.offset - start, cell.length});
        }
        return;
    }
    Span placed[MOST_COLUMNS];
    size_t column = 0;
    for (size_t i = 0; i < cells->count; i++) {
        const Span cell = cells->items[i];
        const bool follows_gap = cell.offset > (i > 0 ? span_end(cells->items[i - 1]) : start) + 1;
        for (; follows_gap && column < full->count && start + span_end(full->items[column]) <= cell.offset;
             column++)
            placed[column] = (Span){cell.offset, 0};
        if (column == full->count || start + full->items[column].offset >= span_end(cell))
            return;
        placed[column++] = cell;
    }
    for (cells->count = 0; cells->count < column;)
        ARRAY_PUSH(*cells, placed[cells->count]);
}

// Files that were joined end to end repeat their heading.
static bool is_data(const CsvFile *table, size_t start) {
    const char *text = table->reader.text;
    const Span heading = table->head.heading_line;
    return !cells_are_comment(text, &table->cells) &&
           (table->cursor.at - start != heading.length ||
            memcmp(text + start, text + heading.offset, heading.length) != 0);
}

static ReadStatus step_through_rows(CsvFile *table) {
    FileReader *reader = &table->reader;
    const size_t start = table->cursor.at, line = table->cursor.line;
    const bool is_scanning = table->phase == PHASE_SCAN;
    reader->progress = (!is_scanning + share_of(start, reader->length)) / 3;
    if (!rows_next(&table->cursor, &table->cells)) {
        table->phase++;
        table->cursor = table->head.data;
        table->full_row.count = 0;
        const bool is_sound =
            is_scanning ? choose_decimals(table) && choose_time(table) : split_into_series(table);
        return is_sound ? READ_MORE : READ_FAILED;
    }
    if (!is_data(table, start))
        return READ_MORE;
    if (table->cursor.is_too_wide)
        return READER_FAIL(reader, "line %zu is over the limit of 1,024 columns", line);
    if (table->cursor.delimiter == ' ')
        restore_blank_cells(table, start);
    (is_scanning ? scan_row : read_row)(table, line);
    return READ_MORE;
}

static ReadStatus step(FileReader *reader) {
    CsvFile *table = (CsvFile *)reader;
    if (table->phase == PHASE_HEAD) {
        head_read(reader->collector, reader->text, &table->head);
        table->cursor = table->head.data;
        table->phase = PHASE_SCAN;
    }
    if (table->phase != PHASE_CURVES)
        return step_through_rows(table);
    finish_column(table, table->next_column++);
    reader->progress = (2 + fmin(1, share_of(table->next_column, table->column_count))) / 3;
    return table->next_column < MOST_COLUMNS ? READ_MORE : READ_DONE;
}

static void release(FileReader *reader) {
    CsvFile *table = (CsvFile *)reader;
    for (size_t i = 0; i < table->column_count; i++)
        free(table->columns[i].values.items);
    for (size_t i = 0; i < LABEL_COLUMNS; i++) {
        table_free(&table->labels[i].numbers);
        free(table->labels[i].labels.items);
        free(table->labels[i].of_row.items);
    }
    free(table->cells.items);
    free(table->full_row.items);
    free(table->rows.items);
    free(table->series.items);
}

const Importer TABLE_IMPORTER = {
    .extensions = ".csv .tsv ",
    .recognise = recognise,
    .reader_size = sizeof(CsvFile),
    .step = step,
    .release = release,
};
