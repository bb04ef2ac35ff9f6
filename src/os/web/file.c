// A part is gathered in memory, in `temporary`, and handed over whole.
#include "os/file.h"

#include "base/path.h"
#include "os/web/files.h"
#include "os/web/zip.h"

#include <stdlib.h>
#include <string.h>

bool file_read(const char *path, size_t limit_mib, Text *contents, Error *error) {
    const double size = files_size(path);
    if (size > (double)(limit_mib << 20))
        return error_set(error, "%s is over the limit of %zu MiB", path_name(path), limit_mib);
    const size_t room = size > 0 ? (size_t)size : 0;
    char *bytes = memory_new(room, 1);
    const int length = files_read(path, bytes, room);
    if (length >= 0)
        text_append_bytes(contents, bytes, (size_t)length);
    free(bytes);
    return length >= 0 ||
           error_set(error, "cannot read %s: the browser no longer has it; open it again", path_name(path));
}

bool file_write(const char *path, const char *bytes, size_t length, Error *error) {
    const FilesOutcome outcome = files_write(path, bytes, length);
    return outcome == FILES_WRITTEN ||
           error_set(error, "this browser's storage is %s", outcome == FILES_FULL ? "full" : "blocked");
}

bool part_open(PartFile *part, const char *path, Error *error) {
    (void)error;
    *part = (PartFile){memory_copy_text(path)};
    return true;
}

PartFile part_of_output(void) {
    return (PartFile){memory_copy_text("output")};
}

void part_write(PartFile *part, const void *bytes, size_t length) {
    if (length > 0)
        text_append_bytes(&part->temporary, bytes, length);
}

bool part_is_sound(const PartFile *part, Error *error) {
    (void)part, (void)error;
    return true;
}

const char *part_place(const PartFile *part) {
    return part->path;
}

bool part_close(PartFile *part, Error *error) {
    return part_is_sound(part, error);
}

bool part_commit(PartFile *part, Error *error) {
    const bool committed = file_write(part->path, text_of(&part->temporary), part->temporary.length, error);
    part_discard(part);
    return committed;
}

bool parts_commit(PartFile *parts, size_t count, const char *path, Error *error) {
    if (count == 1)
        return part_commit(parts, error);
    const char *ending = strrchr(path_name(path), '.');
    Text name = {0}, zip = {0};
    text_append_format(&name, "%.*s.zip", (int)(ending ? (size_t)(ending - path) : strlen(path)), path);
    const bool committed = zip_parts(parts, count, &zip)
                               ? file_write(name.bytes, zip.bytes, zip.length, error)
                               : error_set(error, "the files could not be put in a zip");
    text_free(&name);
    text_free(&zip);
    return committed;
}

void part_discard(PartFile *part) {
    text_free(&part->temporary);
    free(part->path);
    *part = (PartFile){0};
}
