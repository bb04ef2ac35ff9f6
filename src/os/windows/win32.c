#include "os/windows/win32.h"

#include <errno.h>

WideText wide_text(const char *text) {
    WideText wide;
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, WIDE_CAPACITY) == 0)
        wide.text[0] = L'\0';
    return wide;
}

WideText wide_path(const char *path) {
    WideText wide = wide_text(path);
    for (wchar_t *slash = wide.text; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    return wide;
}

void append_wide_path(Text *text, const wchar_t *path) {
    char bytes[3 * WIDE_CAPACITY];
    if (WideCharToMultiByte(CP_UTF8, 0, path, -1, bytes, sizeof bytes, NULL, NULL) == 0)
        bytes[0] = '\0';
    for (char *backslash = bytes; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    text_append(text, bytes);
}

static int errno_of(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
    default: return EIO;
    }
}

void set_errno_from_windows(void) {
    errno = errno_of(GetLastError());
}
