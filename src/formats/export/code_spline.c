// One Bézier is a call, a few segments are a line each, and many are a table that is searched.
#include "formats/export/code_spline.h"

#include "formats/export/identifier.h"
#include "formats/export/measure.h"

#include <math.h>

enum { MOST_BRANCHES = 12 };

static SegmentKind richest_kind(const Spline *spline) {
    SegmentKind kind = SEGMENT_LINE;
    for (size_t i = 0; i < spline->count; i++)
        kind = spline->segments[i].kind > kind ? spline->segments[i].kind : kind;
    return kind;
}

// As cubic-bezier() is: the solver holds it still outside 0..1.
static bool is_one_call(const Spline *spline) {
    const Segment *only = spline->segments;
    return spline->count == 1 && only->kind == SEGMENT_WEIGHTED && only->start == 0 && only->end == 1 &&
           only->y[0] == spline->before && only->y[3] == spline->after;
}

// Control values are computed from slopes, which leaves noise in their last digits.
static const char *control(Page *page, double value) {
    return page_number(page, digits_rounded(value, 15));
}

static void write_bezier(Page *page, const SplineCode *code) {
    page_comment(page, "The cubic Bezier of four values, as s goes from 0 to 1.");
    page_open_function(page, page->dialect->helper, code->bezier, "a b c d s");
    page_declare(page, "r", FILL(page, "$1 - s", page_number(page, 1)));
    page_return(page, FILL(page, "r * r * (r * a + $1 * s * b) + s * s * ($1 * r * c + s * d)",
                           page_number(page, 3)));
    page_close(page);
    page_gap(page);
}

static void write_solver(Page *page, const SplineCode *code) {
    const Dialect *dialect = page->dialect;
    const char *zero = page_number(page, 0), *one = page_number(page, 1);
    const char *middle = FILL(page, "(low + high) / $1", page_number(page, 2));
    page_comment(page,
                 "Finds where the Bezier of 0, x1, x2 and 1 reaches x. Halving is safe where it is flat.");
    page_open_function(page, dialect->helper, code->solve, "x1 x2 x");
    page_return_if(page, FILL(page, "x <= $1", zero), zero);
    page_return_if(page, FILL(page, "x >= $1", one), one);
    page_statement(page, FILL(page, dialect->variable, "low", zero));
    page_statement(page, FILL(page, dialect->variable, "high", one));
    page_open(page, FILL(page, dialect->repeat, dialect->has_float_digits ? "26" : "52"));
    page_declare(page, "s", middle);
    page_open(page, FILL(page, dialect->grammar->if_head,
                         FILL(page, "$1($2, x1, x2, $3, s) < x", code->bezier, zero, one)));
    page_statement(page, "low = s");
    page_reopen(page, "else");
    page_statement(page, "high = s");
    page_close(page);
    page_close(page);
    page_return(page, middle);
    page_close(page);
    page_gap(page);
}

static const char *bezier_call(Page *page, const SplineCode *code, const Segment *segment,
                               const char *share) {
    if (segment->kind == SEGMENT_WEIGHTED)
        share = page_format(page, "%s(%s, %s, %s)", code->solve, control(page, segment->handle[0]),
                            control(page, segment->handle[1]), share);
    return page_format(page, "%s(%s, %s, %s, %s, %s)", code->bezier, control(page, segment->y[0]),
                       control(page, segment->y[1]), control(page, segment->y[2]),
                       control(page, segment->y[3]), share);
}

// The difference of two decimals, without the noise of subtracting them.
static double difference(double a, double b) {
    const double brief = digits_rounded(a - b, 11);
    return fabs(brief - (a - b)) <= 4e-16 * fmax(fabs(a), fabs(b)) ? brief : a - b;
}

static const char *segment_phrase(Page *page, const SplineCode *code, const Segment *segment) {
    const double width = difference(segment->end, segment->start),
                 rise = difference(segment->y[3], segment->y[0]);
    const bool is_line = segment->kind == SEGMENT_LINE;
    if (segment->kind == SEGMENT_HOLD || (is_line && rise == 0))
        return control(page, segment->y[0]);
    const char *share = "t";
    if (segment->start != 0)
        share = FILL(page, width != 1 || is_line ? "(t $1 $2)" : "t $1 $2", segment->start < 0 ? "+" : "-",
                     control(page, fabs(segment->start)));
    if (width != 1)
        share = FILL(page, "$1 / $2", share, page_number(page, width));
    if (!is_line)
        return bezier_call(page, code, segment, share);
    if (fabs(rise) != 1)
        share = FILL(page, "$1 * $2", page_number(page, fabs(rise)), share);
    if (segment->y[0] == 0)
        return FILL(page, rise < 0 ? "-$1" : "$1", share);
    return FILL(page, "$1 $2 $3", control(page, segment->y[0]), rise < 0 ? "-" : "+", share);
}

// A row is a segment's start, its values, and its handles; the last row is only the end.
static size_t row_length(SegmentKind kind) {
    return kind == SEGMENT_LINE ? 3 : kind == SEGMENT_CUBIC ? 5 : 7;
}

static void write_table(Page *page, const NamedSpline *named) {
    const Spline *spline = named->spline;
    const SegmentKind kind = richest_kind(spline);
    page_comment(page, kind == SEGMENT_LINE ? "A row a segment: its start, then its first and last values."
                       : kind == SEGMENT_CUBIC
                           ? "A row a segment: its start, then its four control values."
                           : "A row a segment: its start, four control values, two handles.");
    page_line(page, FILL(page, page->dialect->table_start, named->table,
                         page_format(page, "%zu", spline->count * row_length(kind) + 1)));
    page->depth++;
    for (const Segment *segment = spline->segments; segment < spline->segments + spline->count; segment++) {
        const double *y = segment->y;
        const double row[] = {
            segment->start,    y[0], y[kind == SEGMENT_LINE ? 3 : 1], y[2], y[3], segment->handle[0],
            segment->handle[1]};
        const char *line = "";
        for (size_t i = 0; i < row_length(kind); i++)
            line = FILL(page, i ? "$1 $2," : "$2,", line, control(page, row[i]));
        page_line(page, line);
    }
    page_line(page, control(page, spline->end));
    page->depth--;
    page_statement(page, page->dialect->table_end);
    page_gap(page);
}

static void write_search(Page *page, const SplineCode *code, const NamedSpline *named) {
    const Dialect *dialect = page->dialect;
    const SegmentKind kind = richest_kind(named->spline);
    const char *table = named->table, *stride = page_format(page, "%zu", row_length(kind));
    page_return_if(page, FILL(page, "t >= $1", control(page, named->spline->end)),
                   control(page, named->spline->after));
    page_statement(page, FILL(page, dialect->integer, "low", "0"));
    page_statement(page,
                   FILL(page, dialect->integer, "high", page_format(page, "%zu", named->spline->count)));
    page_open(page, FILL(page, dialect->grammar->while_head, "high - low > 1"));
    page_statement(page, FILL(page, dialect->integer, "middle", FILL(page, dialect->half, "low + high")));
    page_open(page, FILL(page, dialect->grammar->if_head, FILL(page, "t < $1[$2 * middle]", table, stride)));
    page_statement(page, "high = middle");
    page_reopen(page, "else");
    page_statement(page, "low = middle");
    page_close(page);
    page_close(page);
    page_statement(page, FILL(page, dialect->integer, "i", FILL(page, "$1 * low", stride)));
    page_declare(page, kind == SEGMENT_WEIGHTED ? "x" : "s",
                 FILL(page, "(t - $1[i]) / ($1[i + $2] - $1[i])", table, stride));
    if (kind == SEGMENT_WEIGHTED)
        page_declare(page, "s", FILL(page, "$2($1[i + 5], $1[i + 6], x)", table, code->solve));
    page_return(page, FILL(page,
                           kind == SEGMENT_LINE ? "$1[i + 1] + ($1[i + 2] - $1[i + 1]) * s"
                                                : "$2($1[i + 1], $1[i + 2], $1[i + 3], $1[i + 4], s)",
                           table, code->bezier));
}

void spline_write_body(Page *page, const SplineCode *code, const NamedSpline *named) {
    const Spline *spline = named->spline;
    page_return_if(page, FILL(page, "t < $1", control(page, spline->start)), control(page, spline->before));
    if (named->table) {
        write_search(page, code, named);
        return;
    }
    for (size_t i = 0; i < spline->count; i++)
        page_return_if(page, FILL(page, "t < $1", control(page, spline->segments[i].end)),
                       segment_phrase(page, code, &spline->segments[i]));
    page_return(page, control(page, spline->after));
}

static const NamedSpline *find(const SplineCode *code, const Spline *spline) {
    for (size_t i = 0; i < code->splines.count; i++)
        if (code->splines.items[i].spline == spline)
            return &code->splines.items[i];
    return NULL;
}

const char *spline_call(Page *page, const SplineCode *code, const Spline *spline, const char *x) {
    return is_one_call(spline) ? bezier_call(page, code, spline->segments, x)
                               : FILL(page, "$1($2)", find(code, spline)->function, x);
}

static const char *numbered(Page *page, const char *name, const char *word, size_t number, size_t count) {
    return identifier_joined(&page->arena, page->dialect, name,
                             count > 1 ? page_format(page, "%s%zu", word, number) : word);
}

SplineCode spline_write_helpers(Page *page, const Curve *program, const char *name) {
    SplineCode code = {numbered(page, name, "bezier", 1, 1), numbered(page, name, "solve", 1, 1)};
    SegmentKind richest = SEGMENT_LINE;
    for (size_t id = 0; id < program->count; id++) {
        const Spline *spline = program->nodes[id].spline;
        if (!spline || find(&code, spline))
            continue;
        richest = richest_kind(spline) > richest ? richest_kind(spline) : richest;
        if (!is_one_call(spline))
            ARRAY_PUSH(code.splines, (NamedSpline){spline});
    }
    if (richest >= SEGMENT_CUBIC)
        write_bezier(page, &code);
    if (richest == SEGMENT_WEIGHTED)
        write_solver(page, &code);
    code.whole = program->count == 2 && code.splines.count == 1 ? code.splines.items : NULL;
    for (size_t i = 0; i < code.splines.count; i++) {
        NamedSpline *named = &code.splines.items[i];
        if (named->spline->count > MOST_BRANCHES) {
            named->table = numbered(page, name, "table", i + 1, code.splines.count);
            write_table(page, named);
        }
        if (named == code.whole)
            continue;
        named->function = numbered(page, name, "keys", i + 1, code.splines.count);
        page_open_function(page, page->dialect->helper, named->function, "t");
        spline_write_body(page, &code, named);
        page_close(page);
        page_gap(page);
    }
    return code;
}
