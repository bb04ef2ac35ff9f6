// The readers of one text.
#pragma once

#include "body/contents.h"

// Adds its blocks, leaving `part` and `above` to the caller.
void markdown_read(Reading *reading, Blocks *blocks);

typedef struct {
    Span whole, formula; // with its dollar signs, and without
    bool is_display;
} MathsSpan;

typedef ARRAY_OF(MathsSpan) MathsSpans;

// `is_code` tells of each byte whether it is in code, where a dollar sign is only that.
MathsSpans maths_spans_find(Reading *reading, const bool *is_code);

// Splits code into tinted tokens. Its first line is the one at `offset` in the text being read. Returns how
// many lines it has.
int code_read(Reading *reading, size_t offset, const char *code, const char *language, Runs *runs);

void runs_add(Runs *runs, Arena *arena, Run run);
