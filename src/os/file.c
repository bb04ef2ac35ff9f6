#include "os/file.h"

#include "os/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// In bytes. A name may have 255, and a message must have room left for its cause.
enum { LONGEST_PART_STEM = 200, LONGEST_QUOTED_PATH = 160 };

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
    const int fault = errno;
    // Windows reports a folder as "Permission denied".
    if (!file)
        return error_set(error, "cannot read %s: %s", path,
                         strerror(system_is_folder(path) ? EISDIR : fault));
    const bool read = file_read_stream(file, path, limit_mib, contents, error);
    fclose(file);
    return read;
}

static bool continues_a_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool cannot_write(const char *path, const char *cause, Error *error) {
    const size_t length = strlen(path);
    const char *end = path + (length > LONGEST_QUOTED_PATH ? length - LONGEST_QUOTED_PATH : 0);
    while (end > path && continues_a_character(*end))
        end++;
    error_set(error, "cannot write %s%s: %s", end > path ? "..." : "", end, cause);
    return false;
}

// The first fault is the cause; any later one follows from it.
static void note_fault(PartFile *part, bool succeeded) {
    if (!succeeded && part->fault == 0)
        part->fault = errno ? errno : EIO;
}

// Never opens an existing file, which may be another writer's, or a link.
static void create_beside_target(PartFile *part) {
    const char *name = path_name(part->target);
    size_t kept = strlen(name) < LONGEST_PART_STEM ? strlen(name) : LONGEST_PART_STEM;
    while (kept > 0 && continues_a_character(name[kept]))
        kept--;
    long number = system_process_id();
    do {
        text_clear(&part->temporary);
        text_append_bytes(&part->temporary, part->target, (size_t)(name - part->target) + kept);
        text_append_format(&part->temporary, ".%ld.part", number++);
        part->file = system_create_like(part->temporary.bytes, part->target);
    } while (!part->file && errno == EEXIST);
    note_fault(part, part->file != NULL);
    if (!part->file)
        text_free(&part->temporary);
}

bool part_open(PartFile *part, const char *path, Error *error) {
    *part = (PartFile){0};
    if (system_is_folder(path))
        return cannot_write(path, "it is a folder", error);
    if (system_is_read_only(path))
        return cannot_write(path, "the file is read-only", error);
    const char *forbidden = strpbrk(path_name(path), SYSTEM_FORBIDDEN_IN_NAMES);
    if (forbidden) {
        char cause[64];
        snprintf(cause, sizeof cause, "a file's name cannot have %c in it", *forbidden);
        return cannot_write(path, cause, error);
    }
    system_report_size_limits();
    part->path = memory_copy_text(path);
    if (system_is_stream(path))
        note_fault(part, (part->file = fopen(path, "wb")) != NULL);
    else if ((part->target = system_link_target(path)))
        create_beside_target(part);
    else
        note_fault(part, false);
    if (part_is_sound(part, error))
        return true;
    part_discard(part);
    return false;
}

PartFile part_of_output(void) {
    return (PartFile){memory_copy_text("the output"), .file = stdout};
}

void part_write(PartFile *part, const void *bytes, size_t length) {
    if (part->fault == 0 && length > 0)
        note_fault(part, fwrite(bytes, 1, length, part->file) == length);
}

bool part_is_sound(const PartFile *part, Error *error) {
    return part->fault == 0 || cannot_write(part->path, strerror(part->fault), error);
}

const char *part_place(const PartFile *part) {
    return part->temporary.length ? part->temporary.bytes : part->path;
}

bool part_close(PartFile *part, Error *error) {
    if (part->file && part->temporary.length)
        note_fault(part, system_sync(part->file));
    if (part->file)
        note_fault(part, (part->file == stdout ? fflush : fclose)(part->file) == 0);
    part->file = NULL;
    return part_is_sound(part, error);
}

bool part_commit(PartFile *part, Error *error) {
    if (part_close(part, NULL) && part->temporary.length)
        note_fault(part, system_replace(part->temporary.bytes, part->target));
    const bool committed = part_is_sound(part, error);
    if (committed)
        text_free(&part->temporary);
    part_discard(part);
    return committed;
}

bool parts_commit(PartFile *parts, size_t count, const char *path, Error *error) {
    (void)path;
    for (size_t i = 0; i < count; i++)
        if (!part_commit(&parts[i], error))
            return false;
    return true;
}

void part_discard(PartFile *part) {
    if (part->file && part->file != stdout)
        fclose(part->file);
    if (part->temporary.length)
        remove(part->temporary.bytes);
    text_free(&part->temporary);
    free(part->target);
    free(part->path);
    *part = (PartFile){0};
}

bool file_write(const char *path, const char *bytes, size_t length, Error *error) {
    PartFile part;
    if (!part_open(&part, path, error))
        return false;
    part_write(&part, bytes, length);
    return part_commit(&part, error);
}
