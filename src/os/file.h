// Files in and out.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

// Appends to `contents`. Reading stops as soon as there are over `limit_mib` MiB. `name` is for messages.
bool file_read_stream(FILE *stream, const char *name, size_t limit_mib, Text *contents, Error *error);
bool file_read(const char *path, size_t limit_mib, Text *contents, Error *error);

// Atomic: whatever happens, the path holds either its old contents or all of the new. A link is written
// through, permissions are kept, and a read-only file is refused.
bool file_write(const char *path, const char *bytes, size_t length, Error *error);

// The same, a piece at a time. It is written beside the file, as NAME.NUMBER.part, until it is committed. A
// device or a pipe is written directly. Zero is no file.
typedef struct {
    char *path, *target; // as it was given, and with links followed
    Text temporary;
    FILE *file;
    int fault; // the first errno
} PartFile;

// On failure there is nothing to discard.
bool part_open(PartFile *part, const char *path, Error *error);
// One that goes straight to standard output, which it leaves open.
PartFile part_of_output(void);
// A failure is kept, for the calls below to report.
void part_write(PartFile *part, const void *bytes, size_t length);
bool part_is_sound(const PartFile *part, Error *error);
// Where another program may write the contents instead.
const char *part_place(const PartFile *part);
// Pushes it to the disk, so that many parts can wait to be committed together.
bool part_close(PartFile *part, Error *error);
// Both free the part.
bool part_commit(PartFile *part, Error *error);
void part_discard(PartFile *part);
// Commits each. A browser downloads several as one zip, named as `path` is but for its ending. On failure
// some are left to discard.
bool parts_commit(PartFile *parts, size_t count, const char *path, Error *error);
