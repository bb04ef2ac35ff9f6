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

bool path_is_absolute(const char *path) {
    return is_separator(path[0]) || (is_separator('\\') && ascii_is_letter(path[0]) && path[1] == ':');
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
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

void folder_free(Folder *folder) {
    for (size_t i = 0; i < folder->count; i++)
        free(folder->items[i].name);
    free(folder->items);
    *folder = (Folder){0};
}
