// Keyframes written in the language.
#pragma once

#include "base/text.h"
#include "curve/keys.h"

// Appends keys(...), with numbers rounded to `digits` significant digits. Slopes must not be NaN.
void keys_write(Text *text, const Key *keys, size_t count, Wrap wrap, int digits);
