// Removes what copying from a page or a chat adds to text: code fences, typographic characters and LaTeX.
#pragma once

#include "base/memory.h"
#include "base/text.h"

typedef struct {
    Text text;
    ARRAY_OF(Span) origins; // for each byte, what it stands for in the text as typed
} Cleaned;

// For readers that must leave quoted text alone: the length of the Markdown code fence (with its language) or
// of the no-break or other typographic space that starts at `at`, or 0.
size_t clean_fence_length(const char *at);
size_t clean_space_length(const char *at);

void clean_text(const char *typed, Cleaned *cleaned);
// Maps a span of the cleaned text back to the text as typed.
Span cleaned_origin(const Cleaned *cleaned, Span place);
void cleaned_free(Cleaned *cleaned);
