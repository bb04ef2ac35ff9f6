// Several files as one zip, since browsers drop downloads that come in a burst.
#pragma once

#include "os/file.h"

// Sets `zip`, which must be empty, and discards each part as it goes in. They are stored, not compressed.
bool zip_parts(PartFile *parts, size_t count, Text *zip);
