#include "os/process.h"

#include "base/memory.h"
#include "os/windows/win32.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_WAIT_MS = 4, LONGEST_COMPLAINT = 180, PIPE_SIZE = 1 << 20 };

struct Child {
    HANDLE process; // NULL once it has ended
    DWORD status;
    HANDLE input;  // our end of the pipe; NULL once it is closed
    HANDLE output; // a pipe too: the child blocks unless what it prints is read
    HANDLE data;   // a source's standard output; otherwise NULL
    Text printed;
    OVERLAPPED write; // the write in progress, which needs its own copy of the bytes
    char *being_written;
    bool is_writing, is_input_ending;
};

static void close_handle(HANDLE *handle) {
    if (*handle && *handle != INVALID_HANDLE_VALUE)
        CloseHandle(*handle);
    *handle = NULL;
}

// Unlike CreateProcess()'s own search, this leaves out the current folder, which may hold anyone's files.
static bool find_program(const char *name, WideText *found) {
    GetModuleFileNameW(NULL, found->text, WIDE_CAPACITY);
    wchar_t *last_separator = wcsrchr(found->text, L'\\');
    if (last_separator)
        *last_separator = L'\0';
    const WideText own_folder = *found, file = wide_text(name);
    const wchar_t *const searches[] = {own_folder.text, _wgetenv(L"PATH")};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        const DWORD length = searches[i] && searches[i][0] ? SearchPathW(searches[i], file.text, L".exe",
                                                                         WIDE_CAPACITY, found->text, NULL)
                                                           : 0;
        if (length > 0 && length < WIDE_CAPACITY)
            return true;
    }
    SetLastError(ERROR_FILE_NOT_FOUND);
    return false;
}

// A Windows program gets one line, which its C library splits. Backslashes are escapes only before a quote.
static void append_quoted(Text *line, const char *word) {
    text_append(line, line->length ? " \"" : "\"");
    while (*word) {
        const size_t backslashes = strspn(word, "\\");
        const char next = word[backslashes];
        const size_t written = next == '"'    ? 2 * backslashes + 1
                               : next == '\0' ? 2 * backslashes
                                              : backslashes;
        for (size_t i = 0; i < written; i++)
            text_append(line, "\\");
        const size_t taken = next == '\0' ? 0 : 1;
        text_append_bytes(line, &next, taken);
        word += backslashes + taken;
    }
    text_append(line, "\"");
}

static WideText command_line(const char *const *words) {
    Text line = {0};
    for (; *words; words++)
        append_quoted(&line, *words);
    const WideText wide = wide_text(text_of(&line));
    text_free(&line);
    return wide;
}

// Only a named pipe can be written to without blocking. It takes one connection, from this computer.
static bool open_input(Child *child, HANDLE *theirs, SECURITY_ATTRIBUTES *inherited) {
    static unsigned opened;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\easel-%lu-%u", GetCurrentProcessId(), opened++);
    child->input =
        CreateNamedPipeA(name, PIPE_ACCESS_OUTBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, 0, 0, NULL);
    if (child->input == INVALID_HANDLE_VALUE)
        return false;
    *theirs = CreateFileA(name, GENERIC_READ, 0, inherited, OPEN_EXISTING, 0, NULL);
    return *theirs != INVALID_HANDLE_VALUE && (child->write.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL));
}

static bool open_output(HANDLE *ours, HANDLE *theirs, SECURITY_ATTRIBUTES *inherited, DWORD size) {
    return CreatePipe(ours, theirs, inherited, size) && SetHandleInformation(*ours, HANDLE_FLAG_INHERIT, 0);
}

static Child *start_child(const char *const *words, bool is_source) {
    Child *child = memory_new(1, sizeof *child);
    child->being_written = memory_new(PIPE_SIZE, 1);
    WideText program, line = command_line(words);
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started = {0};
    HANDLE data = NULL;
    bool is_started = find_program(words[0], &program) && open_input(child, &start.hStdInput, &inherited) &&
                      open_output(&child->output, &start.hStdError, &inherited, 1 << 15) &&
                      (!is_source || open_output(&child->data, &data, &inherited, 4 * PIPE_SIZE));
    start.hStdOutput = is_source ? data : start.hStdError;
    is_started = is_started && CreateProcessW(program.text, line.text, NULL, NULL, TRUE, CREATE_NO_WINDOW,
                                              NULL, NULL, &start, &started);
    const DWORD fault = GetLastError();
    close_handle(&start.hStdInput);
    close_handle(&start.hStdError);
    close_handle(&data);
    close_handle(&started.hThread);
    child->process = started.hProcess;
    if (is_started)
        return child;
    child_free(child);
    SetLastError(fault);
    set_errno_from_windows();
    return NULL;
}

Child *child_start(const char *const *words) {
    return start_child(words, false);
}

Child *child_start_source(const char *const *words) {
    return start_child(words, true);
}

size_t child_read(Child *child, uint8_t *bytes, size_t most) {
    DWORD length = 0;
    if (most > 0 && PeekNamedPipe(child->data, NULL, 0, NULL, &length, NULL) && length > 0 &&
        ReadFile(child->data, bytes, length < most ? length : (DWORD)most, &length, NULL))
        return length;
    Sleep(1);
    return 0;
}

void child_take_printed(Child *child, Text *printed) {
    text_append_bytes(printed, text_of(&child->printed), child->printed.length);
    text_clear(&child->printed);
}

// Returns false if the write is still in progress after the wait.
static bool finish_write(Child *child, DWORD wait_ms) {
    DWORD written;
    if (child->is_writing && WaitForSingleObject(child->write.hEvent, wait_ms) == WAIT_TIMEOUT)
        return false;
    if (child->is_writing && !GetOverlappedResult(child->input, &child->write, &written, TRUE))
        close_handle(&child->input);
    child->is_writing = false;
    return true;
}

size_t child_feed(Child *child, const void *bytes, size_t length) {
    if (!finish_write(child, LONGEST_WAIT_MS) || !child->input)
        return 0;
    const DWORD taken = length < PIPE_SIZE ? (DWORD)length : PIPE_SIZE;
    memcpy(child->being_written, bytes, taken);
    child->is_writing = WriteFile(child->input, child->being_written, taken, NULL, &child->write) ||
                        GetLastError() == ERROR_IO_PENDING;
    if (!child->is_writing)
        close_handle(&child->input);
    return child->is_writing ? taken : 0;
}

// child_state() closes the pipe, once the last write is over.
void child_end_input(Child *child) {
    child->is_input_ending = true;
}

static void read_output(Child *child) {
    char chunk[1 << 16];
    DWORD length = 0;
    if (PeekNamedPipe(child->output, NULL, 0, NULL, &length, NULL) && length > 0 &&
        ReadFile(child->output, chunk, sizeof chunk, &length, NULL) &&
        (child->data || child->printed.length < LONGEST_COMPLAINT))
        text_append_bytes(&child->printed, chunk, length);
}

ChildState child_state(Child *child) {
    if (child->is_input_ending && finish_write(child, LONGEST_WAIT_MS))
        close_handle(&child->input);
    if (child->process &&
        WaitForSingleObject(child->process, child->input ? 0 : LONGEST_WAIT_MS) != WAIT_TIMEOUT) {
        GetExitCodeProcess(child->process, &child->status);
        close_handle(&child->process);
    }
    read_output(child);
    return child->process ? CHILD_RUNNING : child->status == 0 ? CHILD_SUCCEEDED : CHILD_FAILED;
}

void child_complaint(const Child *child, Text *complaint) {
    const char *line = text_of(&child->printed) + strspn(text_of(&child->printed), " \r\n");
    const size_t length = strcspn(line, "\r\n");
    if (length > 0)
        text_append_bytes(complaint, line, length < LONGEST_COMPLAINT ? length : LONGEST_COMPLAINT);
    else if (child->status == 0)
        text_append(complaint, "it ended with its work undone");
    else // Windows' own codes, such as that for a missing DLL, are known by their hexadecimal digits
        text_append_format(complaint,
                           child->status > 0xFF ? "it ended with status 0x%lX" : "it ended with status %lu",
                           child->status);
}

// Waits for the end, since a file that the child has open cannot be removed.
void child_free(Child *child) {
    if (!child)
        return;
    if (child->process && TerminateProcess(child->process, 1))
        WaitForSingleObject(child->process, INFINITE);
    if (child->is_writing)
        CancelIo(child->input);
    finish_write(child, INFINITE);
    close_handle(&child->process);
    close_handle(&child->input);
    close_handle(&child->output);
    close_handle(&child->data);
    close_handle(&child->write.hEvent);
    text_free(&child->printed);
    free(child->being_written);
    free(child);
}
