// Exports for tests. Both fail the test if the export does not go the way that they expect.
#pragma once

#include "formats/export.h"

typedef struct {
    const char *name;
    double tolerance, duration;
} ExportOptions;

Export must_export(const char *text, const char *target, ExportOptions options);
Error export_refusal(const char *text, const char *target);

size_t occurrences(const char *text, const char *part);
