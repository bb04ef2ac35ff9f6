// easel.exe is a windowed program, so that a double click opens no console. When it is started from a console
// it joins that one.
#include "os/system.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

// Tells MinGW's start-up code not to expand wildcards: t*t is a curve.
int _dowildcard = 0; // NOLINT(bugprone-reserved-identifier)

enum { BUFFER_SIZE = 1 << 14 };

static UINT code_page_before;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

static HANDLE handle_of(FILE *stream) {
    const int descriptor = _fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns a handle as an integer
    return descriptor < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(descriptor);
}

// A stream that was redirected stays as it is. Returns whether it leads anywhere.
static bool connect_stream(FILE *stream, const char *console) {
    const bool is_connected = GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
    if (!is_connected && !freopen(console ? console : "NUL", "r+", stream))
        return false;
    // Text mode would corrupt a PNG, and would end the input at a Ctrl+Z byte.
    _setmode(_fileno(stream), _O_BINARY);
    return is_connected || console;
}

bool system_start(void) {
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleOutputCP() != 0;
    if (has_console) {
        code_page_before = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    connect_stream(stdin, has_console ? "CONIN$" : NULL);
    connect_stream(stdout, has_console ? "CONOUT$" : NULL);
    const bool has_standard_error = connect_stream(stderr, has_console ? "CONOUT$" : NULL);
    // Unbuffered, MinGW's printf() writes a byte at a time, which is slow and cuts characters apart.
    setvbuf(stdout, NULL, _IOFBF, BUFFER_SIZE);
    setvbuf(stderr, NULL, _IOFBF, BUFFER_SIZE);
    return has_standard_error;
}

// Not _isatty(), which is also true of NUL.
bool system_is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}
