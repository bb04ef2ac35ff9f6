// Finds the maths in a text before md4c reads it. md4c's own finder takes "$5 and $6" for maths, and comes
// after its blocks, so a line of a formula that starts with + would start a list.
#include "body/read/read.h"

#include <string.h>

static bool holds_any(const char *text, size_t length, const char *characters) {
    return strcspn(text, characters) < length;
}

// A blank line or a fence.
static bool ends_paragraph(const char *line) {
    line += strspn(line, " \t\r");
    return *line == '\n' || strncmp(line, "```", 3) == 0 || strncmp(line, "~~~", 3) == 0;
}

// Each returns the offset of the closing dollar sign, or 0.
static size_t display_end(const char *text, size_t start) {
    for (size_t at = start; text[at] && !(text[at] == '\n' && ends_paragraph(text + at + 1)); at++) {
        if (text[at] == '$' && text[at + 1] == '$')
            return at;
        at += text[at] == '\\' && (text[at + 1] == '\\' || text[at + 1] == '$');
    }
    return 0;
}

// Prices are told from maths by a space inside either sign, a digit after the second, or a table's bar
// between them.
static size_t inline_end(const char *text, size_t start, const bool *is_code) {
    size_t at = start;
    bool crosses_cells = false;
    for (; text[at] && text[at] != '\n' && text[at] != '$'; at++) {
        crosses_cells |= ascii_is_digit(text[start]) && strncmp(text + at, " | ", 3) == 0;
        at += text[at] == '\\' && (text[at + 1] == '\\' || text[at + 1] == '$');
    }
    if (text[at] != '$' || is_code[at] || ascii_is_digit(text[at + 1]))
        return 0;
    const bool opens_tight = !ascii_is_space(text[start]), closes_tight = !ascii_is_space(text[at - 1]);
    if (opens_tight && closes_tight && !crosses_cells)
        return at;
    return opens_tight == closes_tight && holds_any(text + start, at - start, "\\^_") ? at : 0;
}

MathsSpans maths_spans_find(Reading *reading, const bool *is_code) {
    const char *text = reading->text;
    MathsSpans spans = {0};
    for (size_t at = 0; at < reading->length; at++) {
        if (is_code[at] || text[at] != '$') {
            at += text[at] == '\\' && !is_code[at];
            continue;
        }
        const size_t signs = text[at + 1] == '$' ? 2 : 1, start = at + signs;
        const size_t end = signs == 2 ? display_end(text, start) : inline_end(text, start, is_code);
        if (end)
            ARRAY_PUSH(spans, (MathsSpan){{at, end + signs - at}, {start, end - start}, signs == 2});
        else if (signs == 2)
            reading_fault(reading, at, "this $$ is not closed before its paragraph ends");
        else if (text[start] == '\\' && ascii_is_letter(text[start + 1]))
            reading_fault(reading, at, "this $ is not closed on its line by a $ with no space before it");
        at = (end ? end : at) + signs - 1;
    }
    return spans;
}
