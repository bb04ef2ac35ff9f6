// Bytes to and from text that can stand in an address: zlib's format, in RFC 4648's URL-safe base 64.
#pragma once

#include "base/error.h"
#include "base/text.h"

// Both append.
void pack_bytes(const Text *bytes, Text *packed);
bool unpack_bytes(const char *packed, size_t limit_mib, Text *bytes, Error *error);
