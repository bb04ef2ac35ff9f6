// The first step of reading a paste: what pages, chats and LaTeX do to a formula is undone.
#pragma once

#include "base/memory.h"
#include "base/text.h"

typedef struct {
    Text text;
    ARRAY_OF(Span) origins; // for each byte, what it stands for in the text as typed
} Folded;

void fold_text(const char *typed, Folded *folded);
// The place as typed of a place in the folded text.
Span folded_origin(const Folded *folded, Span place);
void folded_free(Folded *folded);
