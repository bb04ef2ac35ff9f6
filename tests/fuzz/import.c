// A file gives curves as formats/import.h describes them, or a message.
#include "formats/import.h"
#include "base/utf8.h"
#include "curve/curve.h"
#include "fuzz/fuzz.h"

#include <math.h>
#include <string.h>

// A malformed byte reads as a replacement character that is one byte long.
static bool is_printable(const char *text, const char *allowed) {
    for (size_t at = 0; text[at];) {
        const size_t start = at;
        const uint32_t character = utf8_decode(text, &at);
        if (character == UTF8_REPLACEMENT ? at == start + 1
                                          : character < ' ' && !strchr(allowed, text[start]))
            return false;
    }
    return true;
}

static void check_curve(const Import *import, size_t index) {
    const ImportedCurve *imported = &import->curves.items[index];
    Error error;
    Curve *curve = curve_compile(imported->text, NULL, &error);
    PROMISE(curve, error.message);
    curve_free(curve);
    PROMISE(imported->name[0] && is_printable(imported->name, ""), imported->name);
    PROMISE(is_printable(imported->text, ""), imported->text);
    PROMISE(isfinite(imported->duration) && imported->duration >= 0, imported->name);
    PROMISE(isfinite(imported->fit_error) && imported->fit_error >= 0, imported->name);
    for (size_t i = 0; i < index; i++)
        PROMISE(strcmp(import->curves.items[i].name, imported->name) != 0, imported->name);
}

void fuzz_import(const FuzzTarget *target, const Text *input) {
    Import import;
    Error error = {0};
    const ImportOptions options = {.normalize = input->length % 2, .exact = input->length % 3 == 0};
    ImportJob *job = import_begin(target->file_name, input->bytes, input->length, options);
    const double first = import_step(job, 64), second = import_step(job, 64);
    PROMISE(first >= 0 && first <= second && second <= 1, "progress");
    if (input->length % 7 == 0) {
        import_cancel(job);
        return;
    }
    if (!import_finish(job, &import, &error))
        PROMISE(error.message[0] && is_printable(error.message, ""), error.message);
    for (size_t i = 0; i < import.curves.count; i++)
        check_curve(&import, i);
    PROMISE(is_printable(text_of(&import.notes), "\n"), import.notes.bytes);
    import_free(&import);
}
