// easel.com: a console program that runs the easel.exe beside it, and waits. A Windows prompt does not wait
// for a windowed program, so its output would come after the next prompt and its exit status would be lost.
// Typing "easel" finds a .com before an .exe.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

// Ctrl+C reaches easel.exe too, and this must outlive it.
static BOOL WINAPI ignore_interrupt(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

int main(void) {
    static wchar_t program[LONGEST_PATH];
    const DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
    if (length > 3)
        wmemcpy(program + length - 3, L"exe", 3);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    SetConsoleCtrlHandler(ignore_interrupt, TRUE);
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &started)) {
        fputs("easel: cannot start easel.exe, which must be in the same folder as easel.com\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    return (int)status;
}
