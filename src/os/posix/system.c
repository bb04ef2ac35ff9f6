// NOLINTBEGIN(bugprone-reserved-identifier): for POSIX, flock() and the times of files
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
// NOLINTEND(bugprone-reserved-identifier)

#include "os/system.h"

#include "base/maths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char SYSTEM_FORBIDDEN_IN_NAMES[] = "";

bool system_start(void) {
    return true;
}

long system_process_id(void) {
    return (long)getpid();
}

bool system_sync(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool system_is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && ((status.st_mode & 0222) == 0 || access(path, W_OK) != 0);
}

FILE *system_create_like(const char *path, const char *model) {
    struct stat old;
    const bool has_model = stat(model, &old) == 0;
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (descriptor < 0)
        return NULL;
    // Only root may give a file away, and some disks know neither owners nor permissions.
    if (has_model && fchown(descriptor, old.st_uid, old.st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, old.st_gid);
    if (has_model)
        fchmod(descriptor, old.st_mode & 0777);
    return fdopen(descriptor, "wb");
}

// A rename outlasts a power cut only once its folder is on the disk. Some disks cannot do that.
static void sync_folder_of(const char *path) {
    Text folder = {0};
    text_append_format(&folder, "%.*s.", (int)(path_name(path) - path), path);
    const int descriptor = open(folder.bytes, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    text_free(&folder);
}

bool system_replace(const char *from, const char *to) {
    if (rename(from, to) != 0)
        return false;
    sync_folder_of(to);
    return true;
}

void system_report_size_limits(void) {
    signal(SIGXFSZ, SIG_IGN);
}

char *system_link_target(const char *path) {
    enum { MOST_LINKS = 40, LONGEST_LINK = 4096 };
    Text target = {0};
    text_set(&target, path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[LONGEST_LINK];
        const ssize_t length = readlink(target.bytes, link, sizeof link);
        if (length <= 0)
            return target.bytes;
        const size_t kept = link[0] == '/' ? 0 : (size_t)(path_name(target.bytes) - target.bytes);
        text_replace(&target, (Span){kept, target.length - kept}, link, (size_t)length);
    }
    text_free(&target);
    errno = ELOOP;
    return NULL;
}

bool system_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

void system_make_folder(const char *path) {
    mkdir(path, 0777);
}

char *system_real_path(const char *path) {
    char *real = realpath(path, NULL);
    return real ? real : memory_copy_text(path);
}

uint64_t system_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t stamp =
        hash_mix(hash_mix((uint64_t)status.st_ino, (uint64_t)status.st_size), (uint64_t)status.st_mtime);
    return hash_mix(stamp, (uint64_t)status.st_mtim.tv_nsec) | 1;
}

double system_file_time(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (double)status.st_mtime : 0;
}

FILE *system_lock(const char *path) {
    FILE *file = fopen(path, "a");
    // A program that this one starts must not inherit the lock.
    if (file)
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    if (!file || flock(fileno(file), LOCK_EX | LOCK_NB) == 0)
        return file;
    fclose(file);
    return NULL;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

const char *system_home(void) {
    const char *home = getenv("HOME");
    return home ? home : "/";
}

bool folder_list(const char *path, Folder *folder, Error *error) {
    DIR *stream = opendir(path);
    if (!stream)
        return error_set(error, "cannot open %s: %s", path, strerror(errno));
    Text whole = {0};
    for (const struct dirent *entry; (entry = readdir(stream));) {
        text_clear(&whole);
        text_append_format(&whole, "%s/%s", path, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ARRAY_PUSH(*folder,
                       (FolderEntry){memory_copy_text(entry->d_name), system_is_folder(whole.bytes)});
    }
    closedir(stream);
    text_free(&whole);
    folder_sort(folder);
    return true;
}
