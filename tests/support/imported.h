// What the tests of the importers share.
#pragma once

#include "formats/import.h"

#define STANDARD "cubic-bezier(0.4, 0, 0.2, 1)"

// A file of tests/fixtures/import. It lasts until the next call.
const Text *fixture_bytes(const char *name);
const char *fixture(const char *name);
Import must_import(const char *name, const char *text, bool normalize, size_t count);
// Compares the curve with the text that it `means`, at several times from 0 to 1.6.
void check_curve(const Import *import, size_t index, const char *name, const char *means, double duration);
void check_refusal(const char *name, const char *bytes, size_t length, const char *says);
