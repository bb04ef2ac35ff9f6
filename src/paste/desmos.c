// Desmos's conditions: {x < 0.5: 2x, 1} chooses a value, and {0 < x < 1} is 1 where it holds.
#include "paste/reader.h"

#define COMPARISONS "< <= > >= ="

// a < b < c is a < b && b < c.
static void write_condition(Reader *reader, Slice test, Fragment *out) {
    for (size_t left = test.first, sign = find_outside(reader, test, COMPARISONS); sign < test.end;) {
        const Slice right = {sign + 1, find_outside(reader, (Slice){sign + 1, test.end}, COMPARISONS)};
        const Lexeme *comparison = peek(reader, test, sign);
        const Fragment *sides[] = {expression_of(reader, (Slice){left, sign}), expression_of(reader, right)};
        const char *pattern =
            arena_format(&reader->arena, "%s#1 %.*s%s #2", left > test.first ? " && " : "",
                         (int)comparison->length, comparison->text, lexeme_is(comparison, "=") ? "=" : "");
        write_pattern(reader, out, pattern, sides, comparison->span);
        left = right.first;
        sign = right.end;
    }
}

bool read_conditions(Reader *reader, Slice slice, Fragment *out) {
    Slice rest;
    if (!is_group(reader, slice, "{", &rest))
        return false;
    const Slice first = {rest.first, find_outside(reader, rest, ": ,")};
    if (find_outside(reader, first, "< <= > >=") == first.end ||
        find_outside(reader, rest, "? ; return if") < rest.end)
        return false;
    const Span source = source_of(reader, slice);
    write_text(reader, out, "(", source);
    for (; rest.first < rest.end; rest.first = find_outside(reader, rest, ",") + 1) {
        const Slice arm = {rest.first, find_outside(reader, rest, ",")},
                    test = {arm.first, find_outside(reader, arm, ":")};
        if (find_outside(reader, test, COMPARISONS) == test.end)
            break;
        write_condition(reader, test, out);
        const Fragment *value = test.end < arm.end ? expression_of(reader, (Slice){test.end + 1, arm.end})
                                                   : fragment_of(reader, "1", source);
        write_pattern(reader, out, " ? #1 : ", &value, source);
    }
    // Where no condition holds it is undefined, as in Desmos.
    if (rest.first < rest.end)
        read_expression(reader, rest, out);
    else
        write_text(reader, out, "0/0", source);
    write_text(reader, out, ")", source);
    return true;
}
