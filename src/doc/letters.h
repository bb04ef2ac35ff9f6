// The letters by which cards' texts refer to each other.
#pragma once

#include "base/text.h"

// A bit for each card that the text names, A the lowest. None if it cannot be parsed.
unsigned letters_used(const char *text);
// Writes `replacement` in place of every use of `letter`, with brackets where they are needed.
void letters_replace(Text *text, char letter, const char *replacement);
// Writes a number in place of every `w`.
void letters_replace_weight(Text *text, double weight);
