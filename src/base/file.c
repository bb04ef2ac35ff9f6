#include "base/file.h"

#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool file_read_stream(FILE *stream, const char *name, size_t limit_mib, Text *contents, Error *error) {
    char chunk[1 << 14];
    size_t total = 0;
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        total += length;
        if (total > limit_mib << 20)
            return error_set(error, "%s is over the limit of %zu MiB", name, limit_mib);
        text_append_bytes(contents, chunk, length);
    }
    return !ferror(stream) || error_set(error, "cannot read %s: %s", name, strerror(errno));
}

bool file_read(const char *path, size_t limit_mib, Text *contents, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    const bool read = file_read_stream(file, path, limit_mib, contents, error);
    fclose(file);
    return read;
}

static bool write_in_place(const char *path, const char *bytes, size_t length, bool sync) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool written = fwrite(bytes, 1, length, file) == length && (!sync || system_sync(file));
    return fclose(file) == 0 && written;
}

bool file_write(const char *path, const char *bytes, size_t length, Error *error) {
    if (system_is_stream(path))
        return write_in_place(path, bytes, length, false) ||
               error_set(error, "cannot write %s: %s", path, strerror(errno));
    char *target = system_real_path(path);
    Text draft = {0};
    text_append_format(&draft, "%s.%ld.part", target, system_process_id());
    const bool written =
        write_in_place(draft.bytes, bytes, length, true) && system_replace(draft.bytes, target);
    if (!written) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        remove(draft.bytes);
    }
    text_free(&draft);
    free(target);
    return written;
}
