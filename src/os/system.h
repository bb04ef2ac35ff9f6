// The few calls that differ between POSIX and Windows.
#pragma once

#include "base/error.h"
#include "base/path.h"

#include <stdint.h>
#include <stdio.h>

long system_process_id(void);
// Pushes a file's contents to the disk.
bool system_sync(FILE *file);
// Makes a new file, with the owner and permissions of `model` if that is there. Sets errno if it cannot.
FILE *system_create_like(const char *path, const char *model);
// Renames `from` to `to` in one step, replacing what is there.
bool system_replace(const char *from, const char *to);
// From now on a write past the limit on a file's size fails, where it would have ended the process.
void system_report_size_limits(void);
// Whether a file is there that this user may not write, or that nobody is meant to.
bool system_is_read_only(const char *path);
// Where a write to `path` lands, also through a link to nothing yet. Release with free(). Sets errno if NULL.
char *system_link_target(const char *path);
// Whether the path is a device or a pipe, which can be written to but not replaced.
bool system_is_stream(const char *path);
bool system_is_folder(const char *path);
// The absolute path with links followed, or a copy of `path` if nothing is there. Release with free().
char *system_real_path(const char *path);
// Changes when the file does; 0 if nothing is there.
uint64_t system_file_stamp(const char *path);
// When it was last written, in seconds; 0 if nothing is there.
double system_file_time(const char *path);
// Opens a file that no other process may then lock, until it is closed or this process ends. NULL if one has.
FILE *system_lock(const char *path);
bool system_is_terminal(FILE *stream);
const char *system_home(void);

// Folders first, then by name, ignoring case.
bool folder_list(const char *path, Folder *folder, Error *error);
