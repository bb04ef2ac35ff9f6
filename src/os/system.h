// The calls that differ between systems; posix/ and windows/ each implement them. Paths are UTF-8, and those
// that are returned have forward slashes on Windows too.
#pragma once

#include "base/error.h"
#include "base/path.h"

#include <stdint.h>
#include <stdio.h>

// The characters that the name of a file cannot have, besides separators.
extern const char SYSTEM_FORBIDDEN_IN_NAMES[];

// Call it first. Sets up the standard streams, and returns false if what is printed to standard error goes
// nowhere, as after a double click on Windows. There standard error is buffered: flush what must show at
// once.
bool system_start(void);
long system_process_id(void);
// Pushes a file's contents to the disk.
bool system_sync(FILE *file);
// Makes a new file, with the owner and permissions of `model` if that is there. Sets errno if it cannot.
FILE *system_create_like(const char *path, const char *model);
// Renames `from` to `to` in one step, replacing what is there.
bool system_replace(const char *from, const char *to);
// From now on a write past the limit on a file's size fails, where it would have ended the process.
void system_report_size_limits(void);
// Whether a file is there that this user may not write, or that is marked read-only.
bool system_is_read_only(const char *path);
// The file that a write to `path` would change, with links followed. Release with free(). Sets errno if NULL.
char *system_link_target(const char *path);
// Whether the path is a device or a pipe, which can be written to but not replaced.
bool system_is_stream(const char *path);
bool system_is_folder(const char *path);
// Whether the path itself is a link, even one that leads nowhere.
bool system_is_link(const char *path);
// Within one that is there. Nothing happens if it cannot be made.
void system_make_folder(const char *path);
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
