// Whole files in and out.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

// Appends to `contents`. Reading stops as soon as there are over `limit_mib` MiB. `name` is for messages.
bool file_read_stream(FILE *stream, const char *name, size_t limit_mib, Text *contents, Error *error);
bool file_read(const char *path, size_t limit_mib, Text *contents, Error *error);

// Atomic: whatever happens, the path holds either its old contents or all of the new.
bool file_write(const char *path, const char *bytes, size_t length, Error *error);
