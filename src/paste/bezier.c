// The four numbers of a cubic Bézier, bare or in an array, a constructor or an address.
#include "base/number.h"
#include "paste/motion.h"

#include <string.h>

typedef struct {
    Slice places[4];
    size_t count;
    bool has_point, has_tight_comma, has_gap;
} Handles;

// Numbers labelled x1, y1, x2 and y2, or a to d, may come in any order.
static size_t slot_for(const Reader *reader, Slice slice, size_t at, size_t next_free) {
    static const char *const labels[] = {"x1 a", "y1 b", "x2 c", "y2 d"};
    const size_t label = at - (is_at(reader, slice, at - 2, "\" '") ? 3 : 2);
    for (size_t i = 0; is_at(reader, slice, at - 1, ": =") && i < COUNT_OF(labels); i++)
        if (is_at(reader, slice, label, labels[i]))
            return i;
    return next_free;
}

static bool add_number(const Reader *reader, Slice slice, Slice number, Handles *handles) {
    const size_t slot = slot_for(reader, slice, number.first, handles->count);
    if (handles->count == 4 || handles->places[slot].end > 0)
        return false;
    const Lexeme *digits = peek(reader, slice, number.end - 1), *first = peek(reader, slice, number.first);
    const bool after_comma = is_at(reader, slice, number.first - 1, ",");
    if (handles->count > 0 && !first->follows_space && !after_comma && first[-1].kind == LEXEME_NUMBER)
        return false;
    handles->has_point |= memchr(digits->text, '.', digits->length) != NULL;
    handles->has_tight_comma |= handles->count > 0 && after_comma && !first->follows_space;
    handles->has_gap |= handles->count > 0 && first->follows_space;
    handles->places[slot] = number;
    handles->count++;
    return true;
}

// In a constructor, words may be labels, the constructors of points, or a name in quotes.
static bool is_filler(const Reader *reader, Slice slice, size_t at, bool in_constructor) {
    if (is_at(
            reader, slice, at,
            ", ; : = ( ) [ ] { } \" ' x1 y1 x2 y2 CAMediaTimingFunction functionWithControlPoints alloc initWithControlPoints controlPoint1 controlPoint2 CGPoint") ||
        (is_at(reader, slice, at, "x y") && is_at(reader, slice, at + 1, ":") &&
         is_at(reader, slice, peek(reader, slice, at)->parent - 2, "CGPoint")))
        return true;
    return in_constructor && peek(reader, slice, at)->kind == LEXEME_WORD &&
           (is_at(reader, slice, at + 1, ": = \" '") ||
            is_at(reader, slice, at, "new Point PointF Vector2 Offset vec2 float2"));
}

static bool find_handles(const Reader *reader, Slice slice, bool in_constructor, Handles *handles) {
    *handles = (Handles){0};
    for (size_t at = slice.first; at < slice.end;) {
        const size_t first = at;
        double number;
        if (take_number(reader, slice, &at, &number) ? !add_number(reader, slice, (Slice){first, at}, handles)
                                                     : !is_filler(reader, slice, at++, in_constructor))
            return false;
    }
    // "0,4 0,2" is two numbers with decimal commas.
    return handles->count == 4 && (handles->has_point || !handles->has_tight_comma || !handles->has_gap);
}

static void write_bezier(Reader *reader, const Handles *handles, Span source, Fragment *out) {
    for (size_t i = 0; i < 4; i++) {
        write_text(reader, out, i == 0 ? "cubic-bezier(" : ", ", source);
        for (size_t at = handles->places[i].first; at < handles->places[i].end; at++)
            write_lexeme(reader, out, &reader->lexemes.items[at]);
    }
    write_text(reader, out, ")", source);
}

bool read_four_numbers(Reader *reader, Slice slice, Fragment *out) {
    Handles handles;
    if (!find_handles(reader, slice, false, &handles))
        return false;
    write_bezier(reader, &handles, source_of(reader, slice), out);
    return true;
}

static bool is_bezier_name(const Reader *reader, Slice name) {
    const Spelling last = spelling_of(reader, (Slice){name.end - 1, name.end}),
                   whole = spelling_of(reader, name);
    return (strstr(whole.text, "bezier") && !strstr(whole.text, "bezier1d")) ||
           spelling_is(&whole, "customeasecreate pathinterpolatorcompatcreate") ||
           spelling_is(
               &last,
               "cubic pathinterpolator timingcurve camediatimingfunction uicubictimingparameters keyspline splineeasing");
}

bool is_curve_function(const Reader *reader, Slice name, Slice arguments) {
    const bool is_css =
        name.end == name.first + 1 && is_at(reader, name, name.first, "steps linear linearStops LinearStops");
    return (is_css || is_bezier_name(reader, name)) && arguments.first < arguments.end;
}

// The helper that easel's own exports define: a flat list of times and values.
static size_t read_stops_call(Reader *reader, const Reference *reference, Fragment *out) {
    Slice list = reference->arguments;
    if (is_at(reader, list, list.first, "duration")) {
        const Slice duration = {list.first + 2, find_outside(reader, list, ",")};
        take_duration(reader, duration);
        list.first = duration.end + 3;
    }
    group_at(reader, list, list.first, "[", &list);
    const Span source = source_of(reader, (Slice){reference->whole.first, reference->end});
    for (size_t at = list.first; at < list.end && !reader->failed; at++) {
        const char *before = at == list.first ? "linear(" : ", ";
        double time, value;
        if (take_number(reader, list, &at, &time) && is_at(reader, list, at++, ",") &&
            take_number(reader, list, &at, &value) && (at == list.end || is_at(reader, list, at, ",")))
            write_text(reader, out,
                       arena_format(&reader->arena, "%s%s %s%%", before, number_exact(value).text,
                                    number_significant(100 * time, 12).text),
                       source);
        else
            reader_fail(reader, source, "the stops must be pairs of plain numbers: a time, then a value");
    }
    write_text(reader, out, ")", source);
    return reference->end;
}

size_t read_bezier_call(Reader *reader, const Reference *reference, Fragment *out) {
    const Spelling name = spelling_of(reader, reference->name);
    if (reference->is_call && spelling_is(&name, "linearstops"))
        return read_stops_call(reader, reference, out);
    if (!reference->is_call ||
        !(is_bezier_name(reader, reference->whole) || spelling_is(&name, "vector4 vec4 float4")))
        return 0;
    Handles handles;
    if (!find_handles(reader, reference->arguments, true, &handles))
        return spelling_is(&name, "cubic cubicbezier bezier cubicbeziereasing pathinterpolator")
                   ? write_curve(reader, reference, "cubic-bezier", out)
                   : 0;
    write_bezier(reader, &handles, source_of(reader, (Slice){reference->whole.first, reference->end}), out);
    return reference->end;
}

// cubic-bezier.com/#.4,0,.2,1 and easings.net/#easeOutCubic
bool read_address(Reader *reader, Slice slice, Fragment *out) {
    size_t hash = slice.first;
    while (hash < slice.end &&
           !(is_at(reader, slice, hash, "#") && !peek(reader, slice, hash)->follows_space))
        hash++;
    const Spelling site = spelling_of(reader, (Slice){slice.first, hash});
    if (hash == slice.end || !(strstr(site.text, "cubicbeziercom") || strstr(site.text, "easingsnet")))
        return false;
    const Slice after = {hash + 1, slice.end};
    read_value(reader, (Slice){after.first, find_outside(reader, after, "\" ' ` > )")}, out);
    return true;
}
