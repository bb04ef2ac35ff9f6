#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for

#include "os/clipboard.h"

#include "os/file.h"

#include <stdlib.h>
#include <sys/wait.h>

enum { NOT_FOUND = 127 };

// The clipboard's owner may never answer, hence the timeout.
#define READ_WITH(command) "timeout 3 " command " 2>/dev/null </dev/null"

bool clipboard_read_picture(size_t limit_mib, Text *png, Error *error) {
#ifdef __APPLE__
    const char *program = "pngpaste", *command = "pngpaste - 2>/dev/null";
#else
    const bool is_wayland = getenv("WAYLAND_DISPLAY") != NULL;
    const char *program = is_wayland ? "wl-clipboard" : "xclip",
               *command = is_wayland ? READ_WITH("wl-paste --type image/png")
                                     : READ_WITH("xclip -selection clipboard -target image/png -out");
#endif
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): no part of it comes from outside
    if (!output)
        return error_set(error, "cannot start %s", program);
    const bool is_read = file_read_stream(output, "the clipboard's picture", limit_mib, png, error);
    const int status = pclose(output);
    if (WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND)
        return error_set(error,
                         "the clipboard holds no text. To paste a picture, install %s; or drop its file here",
                         program);
    return is_read && (png->length > 0 || error_set(error, "the clipboard holds no text and no picture"));
}
