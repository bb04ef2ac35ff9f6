// Finds where a table's numbers start, and the heading of each column.
#include "base/number.h"
#include "base/utf8.h"
#include "formats/import/table.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_TO_SCAN = 200 };

// Titles and settings above the data seldom have as many.
size_t head_usual_numbers(Rows rows, size_t *row_count) {
    size_t counts[ROWS_TO_SCAN], scanned = 0, usual = 0;
    CsvCells cells = {0};
    for (size_t i = 0; i < (size_t)10 * ROWS_TO_SCAN && scanned < ROWS_TO_SCAN && rows_next(&rows, &cells);
         i++)
        if ((counts[scanned] = cells_count_numbers(rows.text, &cells)) > 0)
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

bool heading_has(const char *text, Span heading, const char *words) {
    char word[16] = " ";
    size_t length = 1;
    for (size_t at = heading.offset; at <= span_end(heading); at++) {
        const char c = (char)(at < span_end(heading) ? text[at] : ' ');
        const bool starts_word =
            length > 1 && c != ascii_lower(c) && text[at - 1] == ascii_lower(text[at - 1]);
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

bool heading_is_time(const char *text, Span heading) {
    const char *start = text + heading.offset;
    const bool is_t = heading.length > 0 && ascii_lower(*start) == 't' &&
                      (heading.length == 1 || !ascii_is_word(start[1]) || start[1] == '_');
    return is_t ||
           heading_has(text, heading,
                       " time timestamp seconds sec secs millis milliseconds elapsed zeit temps tiempo ") ||
           text_is_word(start, heading.length, "ms");
}

bool heading_names_objects(const char *text, Span heading) {
    return heading_has(
        text, heading,
        " object obj name id entity body bone joint marker sensor device channel track series take "
        "trial run player actor agent particle subject who ");
}

Unit heading_unit(const char *text, Span heading) {
    static const char *const words[] = {[UNIT_SECONDS] = " s sec secs seconds ",
                                        [UNIT_MILLISECONDS] = " ms msec millis milliseconds ",
                                        [UNIT_MICROSECONDS] = " us usec micros microseconds ",
                                        [UNIT_NANOSECONDS] = " ns nsec nanos nanoseconds "};
    // The micro sign and Greek mu are no letters to heading_has(), which would see only the s.
    for (size_t at = heading.offset; at < span_end(heading); at++)
        if (text_starts_with(text + at, "\u00B5s") || text_starts_with(text + at, "\u03BCs"))
            return UNIT_MICROSECONDS;
    for (Unit unit = UNIT_NANOSECONDS; unit > UNIT_NONE; unit--)
        if (heading_has(text, heading, words[unit]))
            return unit;
    return heading_has(text, heading, " min mins minutes ") ? UNIT_MINUTES : UNIT_NONE;
}

// What follows a heading's last opening bracket, or its word "in". Otherwise all of it.
static Span unit_part(const char *text, Span heading) {
    size_t start = heading.offset;
    for (size_t at = start; at < span_end(heading); at++) {
        if (text[at] == '(' || text[at] == '[')
            start = at + 1;
        else if (at + 4 < span_end(heading) && text_starts_with(text + at, " in "))
            start = at + 4;
    }
    return (Span){start, span_end(heading) - start};
}

// Reads "10 ms", "x0.1 s" or "1/60 s", up to a closing bracket. 0 if it is anything else.
static double read_steps_per_unit(const char *part) {
    double size = 0, divisor = 1;
    const char *at = skip_spaces(part);
    at = skip_spaces(at + (*at == 'x' ? 1 : text_starts_with(at, "\u00D7") ? 2 : 0));
    at = skip_spaces(at + number_scan(at, &size));
    if (*at == '/') {
        at = skip_spaces(at + 1);
        divisor = 0;
        at = skip_spaces(at + number_scan(at, &divisor));
    }
    const Span word = {0, strcspn(at, " )]/*^0123456789")};
    const bool ends = strchr(")]", *skip_spaces(at + word.length)) != NULL;
    const double steps = divisor / size;
    return ends && heading_unit(at, word) && steps >= 1e-12 && steps <= 1e12 ? steps : 0;
}

double heading_steps_per_unit(Collector *collector, const char *text, Span heading) {
    const Span place = unit_part(text, heading);
    Text part = {0};
    text_append_bytes(&part, text + place.offset, place.length);
    // In "Time (s) [10 ms]" the number is the interval between rows.
    const bool has_earlier_unit = heading_unit(text, (Span){heading.offset, place.offset - heading.offset});
    const double steps = has_earlier_unit ? 0 : read_steps_per_unit(text_of(&part));
    // A number such as that of "time2_ms" only tells columns apart.
    const char *digit = strpbrk(text_of(&part), "0123456789");
    if (steps == 0 && digit && digit[strspn(digit, "0123456789")] != '_')
        collector_note(collector,
                       "the number in '%.*s' was ignored; a factor of the unit is written as in [1/60 s]",
                       (int)heading.length, text + heading.offset);
    text_free(&part);
    return steps > 0 ? steps : 1;
}

// Whether the row gives units under a heading that was already found. If so, takes that of time.
static bool take_units(const char *text, TableHead *head, const CsvCells *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        const Span cell = cells->items[i];
        if (!heading_is_time(text, head->headings[i]))
            continue;
        const bool is_unit = heading_unit(text, cell) ? !heading_has(text, cell, " t time ")
                                                      : cell.length == 0 || strchr("-([", text[cell.offset]);
        head->unit = is_unit ? heading_unit(text, cell) : UNIT_NONE;
        head->unit_cell = cell;
        return is_unit;
    }
    return false;
}

// A row of a table whose columns are parted by spaces.
typedef struct {
    size_t start; // of its line
    CsvCells cells;
} SpacedRow;

typedef enum {
    JOIN_NEAR,
    JOIN_RIGHT_ALIGNED,
    JOIN_LEFT_ALIGNED,
    JOIN_UNITS,
    JOIN_NOTHING,
    JOIN_COUNT
} Joining;

static size_t column_of(const char *text, const SpacedRow *row, size_t offset) {
    return utf8_count(text + row->start, offset - row->start);
}

// Whether this word is the first of the next heading, when there are `count` headings so far.
static bool starts_heading(const char *text, Joining joining, const SpacedRow *words, size_t index,
                           const SpacedRow *data, size_t count) {
    const Span word = words->cells.items[index], previous = words->cells.items[index - 1];
    switch (joining) {
    case JOIN_NEAR: return word.offset - span_end(previous) > 1 || text[word.offset - 1] == '\t';
    case JOIN_RIGHT_ALIGNED:
        return count <= data->cells.count &&
               column_of(text, words, span_end(previous)) ==
                   column_of(text, data, span_end(data->cells.items[count - 1]));
    case JOIN_LEFT_ALIGNED:
        return count < data->cells.count &&
               column_of(text, words, word.offset) == column_of(text, data, data->cells.items[count].offset);
    case JOIN_UNITS: return !strchr("([", text[word.offset]);
    default: return true;
    }
}

// Joins words into headings until there is one for each column of the data: words a single space apart, or
// else those that line up with a column's edge, or else only units in brackets. Returns false if none of
// these does.
static bool join_words(const char *text, const SpacedRow *words, const SpacedRow *data, CsvCells *headings) {
    const Span *last_word = &words->cells.items[words->cells.count - 1],
               *last_cell = &data->cells.items[data->cells.count - 1];
    const size_t first_word = column_of(text, words, words->cells.items[0].offset);
    const bool is_flush_left = first_word == column_of(text, data, data->cells.items[0].offset);
    const bool is_flush_right =
        column_of(text, words, span_end(*last_word)) == column_of(text, data, span_end(*last_cell));
    // R and pandas print no heading over their row numbers. That is tried first, where it can be so.
    const bool has_index = is_flush_right && text[words->start] != '#' &&
                           first_word > column_of(text, data, span_end(data->cells.items[0]));
    for (int attempt = has_index ? 0 : JOIN_COUNT; attempt < 2 * JOIN_COUNT; attempt++) {
        const Joining joining = (Joining)(attempt % JOIN_COUNT);
        if ((joining == JOIN_RIGHT_ALIGNED && !is_flush_right) ||
            (joining == JOIN_LEFT_ALIGNED && !is_flush_left))
            continue;
        headings->count = 0;
        if (attempt < JOIN_COUNT)
            ARRAY_PUSH(*headings, (Span){0, 0});
        for (size_t i = 0; i < words->cells.count; i++) {
            if (i == 0 || starts_heading(text, joining, words, i, data, headings->count))
                ARRAY_PUSH(*headings, words->cells.items[i]);
            else
                headings->items[headings->count - 1] =
                    span_join(headings->items[headings->count - 1], words->cells.items[i]);
        }
        if (headings->count == data->cells.count)
            return true;
    }
    return false;
}

static void drop_empty_end(CsvCells *cells) {
    while (cells->count > 0 && cells->items[cells->count - 1].length == 0)
        cells->count--;
}

// Turns a row of words into a heading for each column, by any of the first rows of data: a column of notes
// makes them differ in length. Returns false if it is not clear which words go together.
static bool align_headings(const char *text, size_t line_start, Rows rows, CsvCells *cells) {
    enum { ROWS_TO_TRY = 20 };
    SpacedRow words = {.start = line_start}, data = {0};
    drop_empty_end(cells);
    for (size_t i = text[cells->items[0].offset] == '#' && cells->items[0].length == 1; i < cells->count; i++)
        ARRAY_PUSH(words.cells, cells->items[i]);
    CsvCells headings = {0};
    size_t widest = 0;
    for (int i = 0; i < ROWS_TO_TRY && words.cells.count > 0; i++) {
        data.start = rows.at;
        if (!rows_next(&rows, &data.cells))
            break;
        const size_t numbers = cells_count_numbers(text, &data.cells);
        // A note of several words at the end counts as one cell.
        for (drop_empty_end(&data.cells); data.cells.count > widest && numbers > 0; data.cells.count--) {
            if (join_words(text, &words, &data, &headings)) {
                widest = cells->count = headings.count;
                cells->items = memory_reserve(cells->items, &cells->capacity, widest, sizeof *cells->items);
                memcpy(cells->items, headings.items, widest * sizeof *cells->items);
            } else if (cell_number(text, data.cells.items[data.cells.count - 1], '.', &(CellNumber){0})) {
                break;
            }
        }
    }
    free(words.cells.items);
    free(data.cells.items);
    free(headings.items);
    return widest > 0;
}

// The rows after the last row of words that is above the numbers.
static Rows find_data(const char *text, size_t needed, Rows rows) {
    Rows data = rows;
    CsvCells cells = {0};
    for (size_t numbers;
         rows_next(&rows, &cells) && (numbers = cells_count_numbers(text, &cells)) < needed;) {
        drop_empty_end(&cells);
        data = numbers == 0 && cells.count > 0 ? rows : data;
    }
    free(cells.items);
    return data;
}

// The heading is the last row above the data that is wide enough, and is not just units or a rule.
void head_read(Collector *collector, const char *text, TableHead *head) {
    Rows rows = rows_begin(text);
    const size_t numbers = head_usual_numbers(rows, &(size_t){0}), needed = numbers >= 2 ? 2 : 1;
    head->data = find_data(text, needed, rows);
    CsvCells cells = {0};
    size_t unclear_line = 0;
    for (size_t start = 0, line = 1; rows.at < head->data.at && rows_next(&rows, &cells);
         start = rows.at, line = rows.line) {
        size_t filled = 0, in_brackets = 0;
        for (size_t i = 0; i < cells.count; i++) {
            filled += cells.items[i].length > 0;
            in_brackets += cells.items[i].length > 0 && strchr("([", text[cells.items[i].offset]);
        }
        const bool is_rule = start + strspn(text + start, "-=_+|:;, \t\n") >= rows.at;
        if (is_rule || filled == 0 || cells_count_numbers(text, &cells) > 0)
            continue;
        // Aligning is slow, and only the last few rows can be the heading.
        const bool is_clear = rows.delimiter != ' ' || (head->data.line - line < 20 &&
                                                        align_headings(text, start, head->data, &cells));
        if (take_units(text, head, &cells) || filled < needed || in_brackets == filled)
            continue;
        if (is_clear) {
            memcpy(head->headings, cells.items, cells.count * sizeof *cells.items);
            head->heading_line = (Span){start, rows.at - start};
        }
        unclear_line =
            is_clear || cells_are_comment(text, &cells) || head->heading_line.length > 0 ? 0 : line;
    }
    if (unclear_line)
        collector_note(collector,
                       "the words on line %zu do not line up with the columns, so they were not used as "
                       "headings, and the first column is time; part the headings with tabs or two spaces",
                       unclear_line);
    free(cells.items);
}
