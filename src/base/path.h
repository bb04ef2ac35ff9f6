// File names and folder listings as data. Nothing here touches the disk.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

bool path_is_absolute(const char *path);
// What follows the last separator; and of that, the last dot and what follows it, or "".
const char *path_name(const char *path);
const char *path_extension(const char *path);
bool path_has_extension(const char *path, const char *extension);

typedef struct {
    char *name;
    bool is_folder;
    double time; // when it was last written; 0 if that was not asked for
} FolderEntry;

typedef ARRAY_OF(FolderEntry) Folder;

// Folders first, then the newest, then by name, ignoring case.
void folder_sort(Folder *folder);
void folder_free(Folder *folder);
