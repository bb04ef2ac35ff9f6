#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for

#include "base/system.h"

#include "base/memory.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#endif

long system_process_id(void) {
    return (long)getpid();
}

bool system_sync(FILE *file) {
#ifdef _WIN32
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

bool system_replace(const char *from, const char *to) {
#ifdef _WIN32
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) != 0;
#else
    struct stat old;
    if (stat(to, &old) == 0)
        chmod(from, old.st_mode & 0777);
    return rename(from, to) == 0;
#endif
}

bool system_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *system_real_path(const char *path) {
#ifdef _WIN32
    char *real = _fullpath(NULL, path, 0);
#else
    char *real = realpath(path, NULL);
#endif
    return real ? real : memory_copy_text(path);
}
