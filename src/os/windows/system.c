#include "os/system.h"

#include "base/maths.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <stdlib.h>

const char SYSTEM_FORBIDDEN_IN_NAMES[] = "<>:\"|?*";

long system_process_id(void) {
    return (long)GetCurrentProcessId();
}

bool system_sync(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

// NULL if the file is not there, or its disk has no permissions. Release with free().
static SECURITY_DESCRIPTOR *permissions_of(const char *path) {
    const WideText wide = wide_path(path);
    DWORD size = 0;
    GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    SECURITY_DESCRIPTOR *permissions = size > 0 ? memory_new(size, 1) : NULL;
    if (permissions && GetFileSecurityW(wide.text, DACL_SECURITY_INFORMATION, permissions, size, &size))
        return permissions;
    free(permissions);
    return NULL;
}

// It is shared for writing, since ffmpeg may be the one that fills it.
FILE *system_create_like(const char *path, const char *model) {
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security,
                                    .lpSecurityDescriptor = permissions_of(model)};
    HANDLE file = CreateFileW(wide_path(path).text, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    const bool is_made = file != INVALID_HANDLE_VALUE;
    if (!is_made)
        set_errno_from_windows();
    free(security.lpSecurityDescriptor);
    return is_made ? _fdopen(_open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY), "wb") : NULL;
}

// A file cannot be replaced while it is open, and virus scanners and indexers open new files for a moment.
bool system_replace(const char *from, const char *to) {
    enum { MOST_TRIES = 20, PAUSE_MS = 25 };
    const WideText source = wide_path(from), target = wide_path(to);
    for (int tries = 1;
         !MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        set_errno_from_windows();
        if (errno != EACCES || tries == MOST_TRIES)
            return false;
        Sleep(PAUSE_MS);
    }
    return true;
}

void system_report_size_limits(void) {
}

static WideText full_path(const char *path) {
    WideText full;
    const DWORD length = GetFullPathNameW(wide_path(path).text, WIDE_CAPACITY, full.text, NULL);
    if (length == 0 || length >= WIDE_CAPACITY)
        full.text[0] = L'\0';
    return full;
}

// Devices and pipes, NUL and CON among them, have full paths such as \\.\NUL.
bool system_is_stream(const char *path) {
    return wcsncmp(full_path(path).text, L"\\\\.\\", 4) == 0;
}

// Opens a file or a folder without getting in the way of a writer. A pipe would take that for a connection.
static HANDLE open_to_inspect(const char *path) {
    if (system_is_stream(path))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(wide_path(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool inspect(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = open_to_inspect(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const bool is_known = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return is_known;
}

static bool has_attribute(const char *path, DWORD attribute) {
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts) && (facts.dwFileAttributes & attribute) != 0;
}

bool system_is_read_only(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_READONLY);
}

bool system_is_folder(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
}

// Windows answers with \\?\C:\folder or \\?\UNC\server\folder. Some virtual disks do not answer.
bool system_is_link(const char *path) {
    const DWORD attributes = GetFileAttributesW(wide_path(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

void system_make_folder(const char *path) {
    CreateDirectoryW(wide_path(path).text, NULL);
}

char *system_real_path(const char *path) {
    HANDLE file = open_to_inspect(path);
    if (file == INVALID_HANDLE_VALUE)
        return memory_copy_text(path);
    wchar_t found[WIDE_CAPACITY];
    const DWORD length = GetFinalPathNameByHandleW(file, found, WIDE_CAPACITY, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    Text real = {0};
    append_wide_path(&real, length > 0 && length < WIDE_CAPACITY ? found : full_path(path).text);
    if (text_starts_with(real.bytes, "//?/UNC/"))
        text_replace_span(&real, (Span){.length = strlen("//?/UNC/")}, "//");
    else if (text_starts_with(real.bytes, "//?/"))
        text_replace_span(&real, (Span){.length = strlen("//?/")}, "");
    return real.bytes;
}

char *system_link_target(const char *path) {
    return system_real_path(path);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

// In tenths of a microsecond since 1601.
static uint64_t write_time(const BY_HANDLE_FILE_INFORMATION *facts) {
    return joined(facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime);
}

uint64_t system_file_stamp(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (!inspect(path, &facts))
        return 0;
    const uint64_t stamp = hash_mix(joined(facts.nFileIndexHigh, facts.nFileIndexLow),
                                    joined(facts.nFileSizeHigh, facts.nFileSizeLow));
    return hash_mix(stamp, write_time(&facts)) | 1;
}

double system_file_time(const char *path) {
    const double seconds_from_1601_to_1970 = 11644473600;
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts) ? (double)write_time(&facts) / 1e7 - seconds_from_1601_to_1970 : 0;
}

// "N" keeps a program that this one starts from inheriting the lock.
FILE *system_lock(const char *path) {
    return _wfsopen(wide_path(path).text, L"aN", _SH_DENYRW);
}

const char *system_home(void) {
    static Text home;
    const wchar_t *profile = _wgetenv(L"USERPROFILE");
    if (home.length == 0)
        append_wide_path(&home, profile ? profile : L"/");
    return text_of(&home);
}

bool folder_list(const char *path, Folder *folder, Error *error) {
    Text pattern = {0};
    text_append_format(&pattern, "%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(pattern.bytes).text, &entry);
    // The top of an empty disk has no "." to be found.
    const bool is_empty = search == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND;
    set_errno_from_windows();
    text_free(&pattern);
    if (search == INVALID_HANDLE_VALUE)
        return is_empty || error_set(error, "cannot open %s: %s", path, strerror(errno));
    do {
        if (wcscmp(entry.cFileName, L".") == 0 || wcscmp(entry.cFileName, L"..") == 0)
            continue;
        Text name = {0};
        append_wide_path(&name, entry.cFileName);
        ARRAY_PUSH(*folder,
                   (FolderEntry){.name = name.bytes,
                                 .is_folder = (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0});
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    folder_sort(folder);
    return true;
}
