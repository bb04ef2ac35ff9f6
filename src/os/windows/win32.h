// Between easel's UTF-8 and errno, and Windows' UTF-16 and error codes.
#pragma once

#include "base/text.h"

#include <windows.h>

enum { WIDE_CAPACITY = 8192 };

typedef struct {
    wchar_t text[WIDE_CAPACITY];
} WideText;

// Empty if it does not fit.
WideText wide_text(const char *text);
// The same, with backslashes.
WideText wide_path(const char *path);
// Appends it as UTF-8, with forward slashes.
void append_wide_path(Text *text, const wchar_t *path);
// Sets errno to what is nearest to GetLastError().
void set_errno_from_windows(void);
