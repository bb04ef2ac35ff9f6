// The few calls that differ between POSIX and Windows.
#pragma once

#include "base/error.h"
#include "base/memory.h"

#include <stdint.h>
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
// Changes when the file does; 0 if nothing is there.
uint64_t system_file_stamp(const char *path);
// When it was last written, in seconds; 0 if nothing is there.
double system_file_time(const char *path);
// Opens a file that no other process may then lock, until it is closed or this process ends. NULL if one has.
FILE *system_lock(const char *path);
const char *system_home(void);

bool path_is_absolute(const char *path);
// What follows the last separator; and of that, the last dot and what follows it, or "".
const char *path_name(const char *path);
const char *path_extension(const char *path);
bool path_has_extension(const char *path, const char *extension);

typedef struct {
    char *name;
    bool is_folder;
} FolderEntry;

typedef ARRAY_OF(FolderEntry) Folder;

// Folders first, then by name, ignoring case.
bool folder_list(const char *path, Folder *folder, Error *error);
void folder_free(Folder *folder);
