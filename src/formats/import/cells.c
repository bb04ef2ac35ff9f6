#include "formats/import/cells.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/import/importers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 63, ROWS_TO_TRY = 200, LONGEST_QUOTE = 4096 };

// The closing quote of the cell that opens at `at`, or 0.
static size_t closing_quote(const char *text, size_t at) {
    for (size_t end = at + 1; text[end] && end - at < LONGEST_QUOTE; end++) {
        if (text[end] == '"' && text[end + 1] != '"')
            return end;
        end += text[end] == '"';
    }
    return 0;
}

bool rows_next(Rows *rows, CsvCells *cells) {
    const char *text = rows->text;
    const bool by_spaces = rows->delimiter == ' ';
    const char ends[] = {'\n', rows->delimiter, by_spaces ? '\t' : '\0', '\0'};
    size_t at = rows->at;
    cells->count = 0;
    if (!text[at])
        return false;
    bool more = true;
    while (more && cells->count < MOST_COLUMNS) {
        at += strspn(text + at, by_spaces ? " \t" : " ");
        const size_t quote = text[at] == '"' ? closing_quote(text, at) : 0;
        for (size_t i = at; i < quote; i++)
            rows->line += text[i] == '\n';
        const size_t after = quote ? quote : at, end = after + strcspn(text + after, ends);
        ARRAY_PUSH(*cells, span_trimmed(text, quote ? (Span){at + 1, quote - at - 1} : (Span){at, end - at}));
        more = text[end] && text[end] != '\n';
        at = end + (text[end] != '\0');
    }
    rows->is_too_wide = false;
    if (more) {
        at += strspn(text + at, (char[]){' ', '\t', rows->delimiter, '\0'});
        rows->is_too_wide = text[at] && text[at] != '\n';
        at += strcspn(text + at, "\n");
        at += text[at] != '\0';
    }
    rows->at = at;
    rows->line++;
    return true;
}

bool cells_are_comment(const char *text, const CsvCells *cells) {
    const char *first = text + cells->items[0].offset;
    const size_t length = cells->items[0].length;
    // A spreadsheet's faults start with # too: #N/A, #DIV/0!
    return length > 1 &&
           (strncmp(first, "//", 2) == 0 ||
            (*first == '#' && !strchr("!?", first[length - 1]) && !text_starts_with(first, "#N/A")));
}

size_t cells_count_numbers(const char *text, const CsvCells *cells) {
    size_t count = 0;
    for (size_t i = 0; !cells_are_comment(text, cells) && i < cells->count; i++)
        count += cell_number(text, cells->items[i], '.', &(CellNumber){0});
    return count;
}

static bool has_comma_after_digit(const char *text, Span cell) {
    for (size_t at = cell.offset + 1; at < span_end(cell); at++)
        if (text[at] == ',' && ascii_is_digit(text[at - 1]))
            return true;
    return false;
}

// How many of the first rows hold two or more numbers.
static size_t score(const char *text, char delimiter) {
    Rows rows = {text, delimiter, 0, 1};
    CsvCells cells = {0};
    size_t total = 0;
    for (int i = 0; i < ROWS_TO_TRY && rows_next(&rows, &cells); i++) {
        size_t numbers = 0;
        for (size_t k = 0; k < cells.count; k++) {
            // In "0, 1" the comma parts the cells, though "0," can pass for a number.
            if (cell_number(text, cells.items[k], '.', &(CellNumber){0}) &&
                text[span_end(cells.items[k]) - 1] != ',')
                numbers++;
            // In "0,1,step 3 of 4" it does too, and the numbers between spaces are only part of a note.
            else if (delimiter == ' ' && has_comma_after_digit(text, cells.items[k]))
                break;
        }
        total += numbers >= 2 ? 1 : 0;
    }
    free(cells.items);
    return total;
}

Rows rows_begin(const char *text) {
    // In a tie the earlier wins, since commas are also decimal marks.
    static const char delimiters[] = "\t;|, ";
    Rows rows = {text, '\t', 0, 1};
    size_t best = 0;
    for (const char *delimiter = delimiters; *delimiter; delimiter++) {
        const size_t points = score(text, *delimiter);
        if (points > best + best / 2) {
            best = points;
            rows.delimiter = *delimiter;
        }
    }
    // 0,5 1,25 parts into numbers at its commas too.
    if (rows.delimiter == ',' && score(text, ' ') >= best)
        rows.delimiter = ' ';
    return rows;
}

// Copies a cell as ASCII, without what only groups digits. Returns false if it is too long to be a number.
static bool copy_plain(const char *text, Span cell, char plain[LONGEST_NUMBER + 1]) {
    size_t length = 0;
    for (size_t at = cell.offset; at < span_end(cell);) {
        uint32_t character = utf8_decode(text, &at);
        if (character >= 0xFF01 && character <= 0xFF5E) // full-width
            character -= 0xFF01 - '!';
        const bool is_gap = character == ' ' || character == 0xA0 || character == 0x202F ||
                            character == 0x2009 || character == '\'' || character == 0x2019;
        const bool is_between_digits =
            length > 0 && ascii_is_digit(plain[length - 1]) && ascii_is_digit(text[at]);
        if (length == LONGEST_NUMBER || (is_gap && is_between_digits && strspn(text + at, "0123456789") != 3))
            return false;
        if (!is_gap && character != 0x200B && character != 0x200E && character != 0xB0)
            plain[length++] = (char)(character == 0x2212 || character == 0x2013 ? '-'
                                     : character < 0x80                         ? character
                                                                                : '?');
    }
    plain[length] = '\0';
    return true;
}

// Whether each of this mark has three digits after it, and the first has one to three before it, not just a
// 0.
static bool groups_thousands(const char *digits, char mark) {
    const char *at = strchr(digits, mark);
    if (!at || at == digits || at - digits > 3 || digits[0] == '0')
        return false;
    for (; at; at = strchr(at + 1, mark))
        if (strspn(at + 1, "0123456789") != 3)
            return false;
    return true;
}

// Leaves the digits with a decimal point, if any, and no other mark.
static bool remove_grouping(char *digits, char decimal, CellNumber *number) {
    const char *point = strrchr(digits, '.'), *comma = strrchr(digits, ',');
    if (!point && !comma)
        return true;
    const char last = !comma || (point && point > comma) ? '.' : ',', other = last == '.' ? ',' : '.';
    if (strchr(digits, last) != strrchr(digits, last))
        number->mark = other;
    else if ((point && comma) || !groups_thousands(digits, last))
        number->mark = last;
    number->ambiguous_mark = (char)(number->mark ? 0 : last);
    const char mark = (char)(number->mark ? number->mark : decimal), group = mark == '.' ? ',' : '.';
    if (strchr(digits, group) && !groups_thousands(digits, group))
        return false;
    char *to = digits;
    for (const char *from = digits; *from; from++)
        if (*from != group)
            *to++ = (char)(*from == mark ? '.' : *from);
    *to = '\0';
    return true;
}

static bool cut_suffix(char *plain, const char *suffix) {
    const size_t length = strlen(plain), size = strlen(suffix);
    if (length <= size || strcmp(plain + length - size, suffix) != 0)
        return false;
    plain[length - size] = '\0';
    return true;
}

// +02:00, +0200 or +02, which changes within a log when the clocks do. Anything else is 0.
static double zone_minutes(const char *zone, size_t length) {
    static const double weights[] = {600, 60, 10, 1};
    const size_t sign = length > 0 && *zone == ' ';
    if (sign >= length || (zone[sign] != '+' && zone[sign] != '-'))
        return 0;
    double minutes = 0;
    for (size_t at = sign + 1, digits = 0; at < length && digits < COUNT_OF(weights); at++)
        if (ascii_is_digit(zone[at]))
            minutes += weights[digits++] * (zone[at] - '0');
    return zone[sign] == '-' ? -minutes : minutes;
}

// Takes an ISO 8601 date off the front of a cell, and a time zone off its end. Returns the date's minutes, or
// 0.
static double take_date(const char *text, Span *cell) {
    static const char shape[] = "0000-00-00T00:00:00";
    const char *date = text + cell->offset;
    long fields[3] = {0};
    for (size_t i = 0, field = 0; shape[i]; i++) {
        if (i == cell->length ||
            !(shape[i] == '0' ? ascii_is_digit(date[i])
                              : date[i] == shape[i] || (shape[i] == 'T' && date[i] == ' ')))
            return 0;
        field += shape[i] != '0';
        if (shape[i] == '0' && field < COUNT_OF(fields))
            fields[field] = 10 * fields[field] + (date[i] - '0');
    }
    size_t end = strlen(shape);
    while (end < cell->length && !strchr("Z+- ", date[end]))
        end++;
    const double zone = zone_minutes(date + end, cell->length - end);
    *cell = (Span){cell->offset + strlen("0000-00-00T"), end - strlen("0000-00-00T")};
    // Counted from March, so that a leap day ends its year. Only differences matter.
    const long year = fields[0] - (fields[1] < 3), month = (fields[1] + 9) % 12;
    const long days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + fields[2];
    return (double)(days - 700000) * 24 * 60 - zone;
}

bool cell_number(const char *text, Span cell, char decimal, CellNumber *number) {
    char plain[LONGEST_NUMBER + 1] = {0}, *at = plain;
    *number = (CellNumber){0};
    const double date_minutes = take_date(text, &cell);
    if (!copy_plain(text, cell, plain))
        return false;
    const bool is_bracketed = *at == '(' && cut_suffix(plain, ")");
    double scale = is_bracketed || *at == '-' || cut_suffix(plain, "-") ? -1 : 1, minutes = 0;
    at += is_bracketed || *at == '-' || *at == '+';
    scale /= cut_suffix(plain, "%") ? 100 : 1;
    cut_suffix(plain, "px");
    const bool is_pm = strchr(plain, ':') && (cut_suffix(plain, "PM") || cut_suffix(plain, "pm"));
    const bool has_half_day =
        is_pm || (strchr(plain, ':') && (cut_suffix(plain, "AM") || cut_suffix(plain, "am")));
    number->unit = cut_suffix(plain, "ms")  ? UNIT_MILLISECONDS
                   : cut_suffix(plain, "s") ? UNIT_SECONDS
                                            : UNIT_NONE;
    for (int i = 0; i < 2 && strchr(at, ':'); i++) {
        const size_t length = strspn(at, "0123456789");
        double part = 0;
        if (length == 0 || at[length] != ':')
            return false;
        at += number_scan(at, &part) + 1;
        minutes = 60 * minutes + (has_half_day && i == 0 ? fmod(part, 12) + 12 * is_pm : part);
        number->unit = UNIT_SECONDS;
        number->clock_parts = i + 2;
    }
    // A clock has no thousands.
    char *comma = strchr(at, ',');
    if (comma && strchr(plain, ':'))
        *comma = '.';
    if (*at == '-' || *at == '+' ||
        !remove_grouping(at, (char)(strchr(plain, ':') ? '.' : decimal), number) ||
        !number_parse(at, &number->value))
        return false;
    if (number->clock_parts)
        number->mark = number->ambiguous_mark = 0;
    // 1:30 PM has no seconds.
    if (has_half_day && number->clock_parts == 2) {
        minutes = 60 * minutes + number->value;
        *number = (CellNumber){.unit = UNIT_SECONDS, .clock_parts = 3};
    }
    number->value = scale * (60 * (date_minutes + minutes) + number->value);
    return true;
}
