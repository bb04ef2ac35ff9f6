#include "base/path.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_separator(char c) {
#ifdef _WIN32
    return c == '/' || c == '\\';
#else
    return c == '/';
#endif
}

static bool has_drive(const char *path) {
    return is_separator('\\') && ascii_is_letter(path[0]) && path[1] == ':';
}

bool path_is_absolute(const char *path) {
    return is_separator(path[0]) || has_drive(path);
}

const char *path_name(const char *path) {
    const char *start = has_drive(path) ? path + 2 : path, *name = path + strlen(path);
    while (name > start && !is_separator(name[-1]))
        name--;
    return name;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

bool path_has_extension(const char *path, const char *extension) {
    return text_is_word(extension, strlen(extension), path_extension(path));
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first, *b = second;
    size_t at = 0;
    while (a->name[at] && ascii_lower(a->name[at]) == ascii_lower(b->name[at]))
        at++;
    const int by_name = (unsigned char)ascii_lower(a->name[at]) - (unsigned char)ascii_lower(b->name[at]);
    if (a->is_folder != b->is_folder)
        return b->is_folder - a->is_folder;
    return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : by_name;
}

void folder_sort(Folder *folder) {
    if (folder->count > 0)
        qsort(folder->items, folder->count, sizeof *folder->items, compare_entries);
}

void folder_free(Folder *folder) {
    for (size_t i = 0; i < folder->count; i++)
        free(folder->items[i].name);
    free(folder->items);
    *folder = (Folder){0};
}
