// As much of os/system.h as the page calls.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for fopencookie()

#include "os/system.h"

#include "base/text.h"
#include "os/web/files.h"

#include <stdlib.h>
#include <string.h>

bool system_replace(const char *from, const char *to) {
    return files_move(from, to);
}

bool system_is_stream(const char *path) {
    (void)path;
    return false;
}

bool system_is_folder(const char *path) {
    return strcmp(path, FILES_STORAGE) == 0;
}

bool system_is_link(const char *path) {
    (void)path;
    return false;
}

void system_make_folder(const char *path) {
    (void)path;
}

char *system_real_path(const char *path) {
    return memory_copy_text(strcmp(path, ".") == 0 || strcmp(path, FILES_STORAGE "/") == 0 ? FILES_STORAGE
                                                                                           : path);
}

uint64_t system_file_stamp(const char *path) {
    const double time = files_time(path);
    return time == 0 ? 0 : text_hash((const char *)&time, sizeof time) | 1;
}

double system_file_time(const char *path) {
    return files_time(path);
}

static int unlock(void *path) {
    files_unlock(path);
    free(path);
    return 0;
}

FILE *system_lock(const char *path) {
    if (!files_lock(path))
        return NULL;
    return fopencookie(memory_copy_text(path), "w", (cookie_io_functions_t){.close = unlock});
}

const char *system_home(void) {
    return FILES_STORAGE;
}

bool folder_list(const char *path, Folder *folder, Error *error) {
    if (!system_is_folder(path))
        return error_set(error, "there is no folder %s in a browser", path);
    char *names = files_list();
    for (char *name = names, *end; (end = strchr(name, '/')); name = end + 1) {
        *end = '\0';
        ARRAY_PUSH(*folder, (FolderEntry){.name = memory_copy_text(name)});
    }
    free(names);
    folder_sort(folder);
    return true;
}
