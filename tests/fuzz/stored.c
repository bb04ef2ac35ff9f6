// What is read can be written, and that reads back the same.
#include "app/workspace/storage.h"
#include "doc/file/document_writer.h"
#include "fuzz/fuzz.h"

#include <string.h>

static void check_same_settings(const StoredSettings *a, const StoredSettings *b, const char *written) {
    PROMISE(a->preferences.is_light == b->preferences.is_light, written);
    PROMISE(a->preferences.scale == b->preferences.scale, written);
    PROMISE(a->preferences.hides_catalogue == b->preferences.hides_catalogue, written);
    PROMISE(a->export_target == b->export_target, written);
    PROMISE(a->recent.count == b->recent.count, written);
    for (size_t i = 0; i < a->recent.count; i++)
        PROMISE(strcmp(a->recent.paths[i], b->recent.paths[i]) == 0, written);
    PROMISE(a->kept.curves.count == b->kept.curves.count, written);
    for (size_t i = 0; i < a->kept.curves.count; i++) {
        PROMISE(strcmp(a->kept.curves.items[i].name, b->kept.curves.items[i].name) == 0, written);
        PROMISE(strcmp(a->kept.curves.items[i].text, b->kept.curves.items[i].text) == 0, written);
    }
}

void fuzz_settings(const FuzzTarget *target, const Text *input) {
    StoredSettings first = {.preferences.scale = LEAST_SCALE}, second = first;
    Error error = {0};
    if (settings_read(target->file_name, input->bytes, input->length, &first, &error) == SETTINGS_NONE) {
        PROMISE(text_starts_with(error.message, target->file_name), error.message);
        return;
    }
    Text written = {0};
    PROMISE(settings_write(&first, &written, NULL), input->bytes);
    PROMISE(settings_read(target->file_name, written.bytes, written.length, &second, &error) ==
                SETTINGS_WHOLE,
            error.message);
    check_same_settings(&first, &second, written.bytes);
    text_free(&written);
    kept_free(&first.kept);
    recent_free(&first.recent);
    kept_free(&second.kept);
    recent_free(&second.recent);
}

void fuzz_document(const FuzzTarget *target, const Text *input) {
    DocumentFile first, second;
    Error error = {0};
    if (!document_read(target->file_name, input->bytes, input->length, &first, &error)) {
        PROMISE(text_starts_with(error.message, target->file_name), error.message);
        return;
    }
    Text written = {0};
    PROMISE(first.reopening.place < first.document.slides.count, input->bytes);
    PROMISE(document_write(&first.document, NULL, &written, &error), error.message);
    PROMISE(document_read(target->file_name, written.bytes, written.length, &second, &error), error.message);
    PROMISE(documents_are_identical(&first.document, &second.document), written.bytes);
    text_free(&written);
    document_file_free(&first);
    document_file_free(&second);
}
