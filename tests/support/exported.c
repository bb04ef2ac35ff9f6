#include "support/exported.h"

#include "support/check.h"

#include <string.h>

static bool run(const char *text, const char *target, ExportOptions options, Export *export, Error *error) {
    Curve *curve = must_compile(text);
    const ExportSource source = {curve, text, options.name, options.duration, CURVE_DEFAULT_WEIGHT};
    const ExportRequest request = {&source, 1, options.tolerance, options.duration > 0};
    const bool done = export_run(export_target_find(target), &request, export, error);
    curve_free(curve);
    return done;
}

Export must_export(const char *text, const char *target, ExportOptions options) {
    Export export;
    Error error;
    if (!run(text, target, options, &export, &error))
        fail_msg("%.200s to %s: %s", text, target, error.message);
    return export;
}

Error export_refusal(const char *text, const char *target) {
    Export export;
    Error error = {0};
    if (run(text, target, (ExportOptions){0}, &export, &error))
        fail_msg("%.200s to %s was not refused: %s", text, target, export.verdict);
    assert_null(export.text.bytes);
    return error;
}

size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part))
        count++;
    return count;
}
