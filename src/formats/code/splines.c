// One Bézier is a call, a few segments are a line each, and many are a table that is searched.
#include "fit/measure.h"
#include "formats/code/identifier.h"
#include "formats/code/plan.h"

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
static const char *control(CodeText *out, double value) {
    return code_number(out, round_to_significant(value, 15));
}

static void write_bezier(CodeText *out, const SplineCode *code) {
    code_comment(out, "The cubic Bezier of four values, as s goes from 0 to 1.");
    code_open_function(out, out->dialect->helper, code->bezier, "a b c d s");
    code_declare(out, "r", FILL(out, "$1 - s", code_number(out, 1)));
    code_return(
        out, FILL(out, "r * r * (r * a + $1 * s * b) + s * s * ($1 * r * c + s * d)", code_number(out, 3)));
    code_close(out);
    code_gap(out);
}

static void write_solver(CodeText *out, const SplineCode *code) {
    const Dialect *dialect = out->dialect;
    const char *zero = code_number(out, 0), *one = code_number(out, 1);
    const char *middle = FILL(out, "(low + high) / $1", code_number(out, 2));
    code_comment(out,
                 "Finds where the Bezier of 0, x1, x2 and 1 reaches x. Halving is safe where it is flat.");
    code_open_function(out, dialect->helper, code->solve, "x1 x2 x");
    code_return_if(out, FILL(out, "x <= $1", zero), zero);
    code_return_if(out, FILL(out, "x >= $1", one), one);
    code_statement(out, FILL(out, dialect->variable, "low", zero));
    code_statement(out, FILL(out, dialect->variable, "high", one));
    code_open(out, FILL(out, dialect->repeat, dialect->has_float_digits ? "26" : "52"));
    code_declare(out, "s", middle);
    code_open(out, FILL(out, dialect->grammar->if_head,
                        FILL(out, "$1($2, x1, x2, $3, s) < x", code->bezier, zero, one)));
    code_statement(out, "low = s");
    code_reopen(out, "else");
    code_statement(out, "high = s");
    code_close(out);
    code_close(out);
    code_return(out, middle);
    code_close(out);
    code_gap(out);
}

static const char *bezier_call(CodeText *out, const SplineCode *code, const Segment *segment,
                               const char *share) {
    if (segment->kind == SEGMENT_WEIGHTED)
        share = arena_format(&out->arena, "%s(%s, %s, %s)", code->solve, control(out, segment->handle[0]),
                             control(out, segment->handle[1]), share);
    return arena_format(&out->arena, "%s(%s, %s, %s, %s, %s)", code->bezier, control(out, segment->y[0]),
                        control(out, segment->y[1]), control(out, segment->y[2]), control(out, segment->y[3]),
                        share);
}

// The difference of two decimals, without the noise of subtracting them.
static double difference(double a, double b) {
    const double brief = round_to_significant(a - b, 11);
    return fabs(brief - (a - b)) <= 4e-16 * fmax(fabs(a), fabs(b)) ? brief : a - b;
}

static const char *segment_expression(CodeText *out, const SplineCode *code, const Segment *segment) {
    const double width = difference(segment->end, segment->start),
                 rise = difference(segment->y[3], segment->y[0]);
    const bool is_line = segment->kind == SEGMENT_LINE;
    if (segment->kind == SEGMENT_HOLD || (is_line && rise == 0))
        return control(out, segment->y[0]);
    const char *share = "t";
    if (segment->start != 0)
        share = FILL(out, width != 1 || is_line ? "(t $1 $2)" : "t $1 $2", segment->start < 0 ? "+" : "-",
                     control(out, fabs(segment->start)));
    if (width != 1)
        share = FILL(out, "$1 / $2", share, code_number(out, width));
    if (!is_line)
        return bezier_call(out, code, segment, share);
    if (fabs(rise) != 1)
        share = FILL(out, "$1 * $2", code_number(out, fabs(rise)), share);
    if (segment->y[0] == 0)
        return FILL(out, rise < 0 ? "-$1" : "$1", share);
    return FILL(out, "$1 $2 $3", control(out, segment->y[0]), rise < 0 ? "-" : "+", share);
}

// A row is a segment's start, its values, and its handles; the last row is only the end.
static size_t row_length(SegmentKind kind) {
    return kind == SEGMENT_LINE ? 3 : kind == SEGMENT_CUBIC ? 5 : 7;
}

static void write_table(CodeText *out, const NamedSpline *named) {
    const Spline *spline = named->spline;
    const SegmentKind kind = richest_kind(spline);
    code_comment(out, kind == SEGMENT_LINE ? "A row a segment: its start, then its first and last values."
                      : kind == SEGMENT_CUBIC
                          ? "A row a segment: its start, then its four control values."
                          : "A row a segment: its start, four control values, two handles.");
    code_line(out, FILL(out, out->dialect->table_start, named->table,
                        arena_format(&out->arena, "%zu", spline->count * row_length(kind) + 1)));
    out->depth++;
    for (const Segment *segment = spline->segments; segment < spline->segments + spline->count; segment++) {
        const double *y = segment->y;
        const double row[] = {
            segment->start,    y[0], y[kind == SEGMENT_LINE ? 3 : 1], y[2], y[3], segment->handle[0],
            segment->handle[1]};
        const char *line = "";
        for (size_t i = 0; i < row_length(kind); i++)
            line = FILL(out, i ? "$1 $2," : "$2,", line, control(out, row[i]));
        code_line(out, line);
    }
    code_line(out, control(out, spline->end));
    out->depth--;
    code_statement(out, out->dialect->table_end);
    code_gap(out);
}

static void write_search(CodeText *out, const SplineCode *code, const NamedSpline *named) {
    const Dialect *dialect = out->dialect;
    const SegmentKind kind = richest_kind(named->spline);
    const char *table = named->table, *stride = arena_format(&out->arena, "%zu", row_length(kind));
    code_return_if(out, FILL(out, "t >= $1", control(out, named->spline->end)),
                   control(out, named->spline->after));
    code_statement(out, FILL(out, dialect->integer, "low", "0"));
    code_statement(
        out, FILL(out, dialect->integer, "high", arena_format(&out->arena, "%zu", named->spline->count)));
    code_open(out, FILL(out, dialect->grammar->while_head, "high - low > 1"));
    code_statement(out, FILL(out, dialect->integer, "middle", FILL(out, dialect->half, "low + high")));
    code_open(out, FILL(out, dialect->grammar->if_head, FILL(out, "t < $1[$2 * middle]", table, stride)));
    code_statement(out, "high = middle");
    code_reopen(out, "else");
    code_statement(out, "low = middle");
    code_close(out);
    code_close(out);
    code_statement(out, FILL(out, dialect->integer, "i", FILL(out, "$1 * low", stride)));
    code_declare(out, kind == SEGMENT_WEIGHTED ? "x" : "s",
                 FILL(out, "(t - $1[i]) / ($1[i + $2] - $1[i])", table, stride));
    if (kind == SEGMENT_WEIGHTED)
        code_declare(out, "s", FILL(out, "$2($1[i + 5], $1[i + 6], x)", table, code->solve));
    code_return(out, FILL(out,
                          kind == SEGMENT_LINE ? "$1[i + 1] + ($1[i + 2] - $1[i + 1]) * s"
                                               : "$2($1[i + 1], $1[i + 2], $1[i + 3], $1[i + 4], s)",
                          table, code->bezier));
}

void spline_write_body(CodeText *out, const SplineCode *code, const NamedSpline *named) {
    const Spline *spline = named->spline;
    code_return_if(out, FILL(out, "t < $1", control(out, spline->start)), control(out, spline->before));
    if (named->table) {
        write_search(out, code, named);
        return;
    }
    for (size_t i = 0; i < spline->count; i++)
        code_return_if(out, FILL(out, "t < $1", control(out, spline->segments[i].end)),
                       segment_expression(out, code, &spline->segments[i]));
    code_return(out, control(out, spline->after));
}

static const NamedSpline *find(const SplineCode *code, const Spline *spline) {
    for (size_t i = 0; i < code->splines.count; i++)
        if (code->splines.items[i].spline == spline)
            return &code->splines.items[i];
    return NULL;
}

const char *spline_call(CodeText *out, const SplineCode *code, const Spline *spline, const char *x) {
    return is_one_call(spline) ? bezier_call(out, code, spline->segments, x)
                               : FILL(out, "$1($2)", find(code, spline)->function, x);
}

static const char *numbered(CodeText *out, const char *name, const char *word, size_t number, size_t count) {
    return identifier_joined(&out->arena, out->dialect, name,
                             count > 1 ? arena_format(&out->arena, "%s%zu", word, number) : word);
}

SplineCode spline_write_helpers(CodeText *out, const Curve *program, const char *name) {
    SplineCode code = {numbered(out, name, "bezier", 1, 1), numbered(out, name, "solve", 1, 1)};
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
        write_bezier(out, &code);
    if (richest == SEGMENT_WEIGHTED)
        write_solver(out, &code);
    code.whole = program->count == 2 && code.splines.count == 1 ? code.splines.items : NULL;
    for (size_t i = 0; i < code.splines.count; i++) {
        NamedSpline *named = &code.splines.items[i];
        if (named->spline->count > MOST_BRANCHES) {
            named->table = numbered(out, name, "table", i + 1, code.splines.count);
            write_table(out, named);
        }
        if (named == code.whole)
            continue;
        named->function = numbered(out, name, "keys", i + 1, code.splines.count);
        code_open_function(out, out->dialect->helper, named->function, "t");
        spline_write_body(out, &code, named);
        code_close(out);
        code_gap(out);
    }
    return code;
}
