// The few calls that differ between POSIX and Windows.
#pragma once

#include <stdbool.h>
#include <stdio.h>

long system_process_id(void);
// Pushes a file's contents to the disk.
bool system_sync(FILE *file);
// Renames `from` to `to` in one step, replacing what is there and keeping its permissions.
bool system_replace(const char *from, const char *to);
// Whether the path is a device or a pipe, which can be written to but not replaced.
bool system_is_stream(const char *path);
bool system_is_folder(const char *path);
// The absolute path with links followed, or a copy of `path` if nothing is there. Release with free().
char *system_real_path(const char *path);
