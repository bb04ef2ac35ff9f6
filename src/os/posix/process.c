#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for POSIX, and Linux's size of a pipe

#include "os/process.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

enum { LONGEST_WAIT_MS = 4, LONGEST_COMPLAINT = 180, SOURCE_PIPE_SIZE = 1 << 20 };

struct Child {
    pid_t id; // 0 once it has ended
    int status;
    int input;  // our end of the pipe; -1 once it is closed
    int output; // a pipe too: the child blocks unless what it prints is read
    int data;   // a source's standard output; otherwise -1
    bool is_source;
    Text printed;
};

// Both ends are closed in the programs that are started, and ours never blocks.
static bool open_pipe(int ends[2], int ours) {
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[ours], F_SETFL, O_NONBLOCK);
    return true;
}

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

// Returns an errno.
static int spawn(pid_t *id, const char *const *words, const int sources[3]) {
    ARRAY_OF(char *) copies = {0}; // posix_spawnp() does not take const
    for (size_t i = 0; i == 0 || words[i - 1]; i++)
        ARRAY_PUSH(copies, words[i] ? memory_copy_text(words[i]) : NULL);
    posix_spawn_file_actions_t actions;
    int fault = posix_spawn_file_actions_init(&actions);
    if (fault == 0) {
        for (int stream = 0; stream < 3 && fault == 0; stream++)
            fault = posix_spawn_file_actions_adddup2(&actions, sources[stream], stream);
        fault = fault ? fault : posix_spawnp(id, words[0], &actions, NULL, copies.items, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    for (size_t i = 0; i < copies.count; i++)
        free(copies.items[i]);
    free(copies.items);
    return fault;
}

static Child *start(const char *const *words, bool is_source) {
    int input[2] = {-1, -1}, output[2] = {-1, -1}, data[2] = {-1, -1};
    pid_t id = 0;
    const int fault = open_pipe(input, 1) && open_pipe(output, 0) && (!is_source || open_pipe(data, 0))
                          ? spawn(&id, words, (int[]){input[0], is_source ? data[1] : output[1], output[1]})
                          : errno;
    close_end(&input[0]);
    close_end(&output[1]);
    close_end(&data[1]);
#ifdef F_SETPIPE_SZ
    if (data[0] >= 0)
        fcntl(data[0], F_SETPIPE_SZ, SOURCE_PIPE_SIZE);
#endif
    Child *child = memory_new(1, sizeof *child);
    *child = (Child){.id = fault ? 0 : id,
                     .input = input[1],
                     .output = output[0],
                     .data = data[0],
                     .is_source = is_source};
    if (fault == 0)
        return child;
    child_free(child);
    errno = fault;
    return NULL;
}

Child *child_start(const char *const *words) {
    return start(words, false);
}

Child *child_start_source(const char *const *words) {
    return start(words, true);
}

size_t child_read(Child *child, uint8_t *bytes, size_t most) {
    if (poll(&(struct pollfd){child->data, POLLIN, 0}, 1, LONGEST_WAIT_MS) <= 0 || most == 0)
        return 0;
    const ssize_t length = read(child->data, bytes, most);
    return length > 0 ? (size_t)length : 0;
}

void child_take_printed(Child *child, Text *printed) {
    text_append_bytes(printed, text_of(&child->printed), child->printed.length);
    text_clear(&child->printed);
}

static void read_output(Child *child) {
    char chunk[1 << 16];
    const ssize_t length = child->output < 0 ? 0 : read(child->output, chunk, sizeof chunk);
    if (length == 0)
        close_end(&child->output);
    if (length > 0 && (child->is_source || child->printed.length < LONGEST_COMPLAINT))
        text_append_bytes(&child->printed, chunk, (size_t)length);
}

size_t child_feed(Child *child, const void *bytes, size_t length) {
    if (poll(&(struct pollfd){child->input, POLLOUT, 0}, 1, LONGEST_WAIT_MS) <= 0)
        return 0;
    void (*const on_broken_pipe)(int) = signal(SIGPIPE, SIG_IGN);
    const ssize_t taken = write(child->input, bytes, length);
    if (taken < 0 && errno != EAGAIN && errno != EINTR)
        close_end(&child->input);
    signal(SIGPIPE, on_broken_pipe);
    return taken > 0 ? (size_t)taken : 0;
}

void child_end_input(Child *child) {
    close_end(&child->input);
}

ChildState child_state(Child *child) {
    if (child->id && child->input < 0)
        poll(NULL, 0, LONGEST_WAIT_MS);
    if (child->id && waitpid(child->id, &child->status, WNOHANG) != 0)
        child->id = 0;
    read_output(child);
    return child->id ? CHILD_RUNNING : child->status == 0 ? CHILD_SUCCEEDED : CHILD_FAILED;
}

void child_complaint(const Child *child, Text *complaint) {
    const char *line = text_of(&child->printed) + strspn(text_of(&child->printed), " \r\n");
    const size_t length = strcspn(line, "\r\n");
    if (length > 0)
        text_append_bytes(complaint, line, length < LONGEST_COMPLAINT ? length : LONGEST_COMPLAINT);
    else if (WIFSIGNALED(child->status))
        text_append_format(complaint, "it was stopped (%s)", strsignal(WTERMSIG(child->status)));
    else if (child->status == 0)
        text_append(complaint, "it ended with its work undone");
    else
        text_append_format(complaint, "it ended with status %d", WEXITSTATUS(child->status));
}

void child_free(Child *child) {
    if (!child)
        return;
    if (child->id)
        kill(child->id, SIGKILL);
    while (child->id && waitpid(child->id, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_end(&child->input);
    close_end(&child->output);
    close_end(&child->data);
    text_free(&child->printed);
    free(child);
}
