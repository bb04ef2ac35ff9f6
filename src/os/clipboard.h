// A picture on the system's clipboard. SDL 2 knows only its text.
#pragma once

#include "base/error.h"

// Appends it as a PNG file. Fails, saying why, if there is none.
bool clipboard_read_picture(size_t limit_mib, Text *png, Error *error);
