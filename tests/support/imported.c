#include "support/imported.h"

#include "os/file.h"
#include "support/check.h"

#include <string.h>

const Text *fixture_bytes(const char *name) {
    static Text contents, path;
    text_clear(&contents);
    text_set(&path, "tests/fixtures/import/");
    text_append(&path, name);
    assert_true(file_read(path.bytes, 1, &contents, NULL));
    return &contents;
}

const char *fixture(const char *name) {
    return fixture_bytes(name)->bytes;
}

Import must_import(const char *name, const char *text, bool normalize, size_t count) {
    Import import;
    Error error;
    if (!import_bytes(name, text, strlen(text), normalize, &import, &error))
        fail_msg("%s: %s", text, error.message);
    if (import.curves.count != count)
        fail_msg("%s gave %zu curves; %s", text, import.curves.count, text_of(&import.notes));
    return import;
}

void check_curve(const Import *import, size_t index, const char *name, const char *means, double duration) {
    static const double times[] = {0, 0.13, 0.48, 0.77, 1, 1.6};
    const ImportedCurve *curve = &import->curves.items[index];
    assert_string_equal(curve->name, name);
    for (size_t i = 0; i < COUNT_OF(times); i++)
        check_near(value_of(curve->text, times[i]), value_of(means, times[i]), 1e-6, curve->text, __FILE__,
                   __LINE__);
    assert_near(curve->duration, duration, 1e-12);
}

void check_refusal(const char *name, const char *bytes, size_t length, const char *says) {
    Import import;
    Error error;
    assert_false(import_bytes(name, bytes, length, false, &import, &error));
    assert_contains(error.message, says);
    assert_null(import.curves.items);
}
