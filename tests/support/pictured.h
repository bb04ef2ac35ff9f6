// Picture files for tests, in the scratch folder.
#pragma once

#include "support/program.h"
#include "ui/draw.h"

// A command that ends with a file's name. The picture is 240x120: red and green over blue and white.
extern const char MAKE_FLAG[];

// Runs a shell command in the scratch folder, and fails the test if it fails. Returns what it printed, which
// is good until the next call.
const char *must_run(const char *format, ...) PRINTF_LIKE(1, 2);
// That picture as a JPEG, with this EXIF orientation.
void make_photograph(const char *name, int orientation);
// Those within a JPEG's error of the colour.
int count_pixels(const Bitmap *bitmap, Color color);
