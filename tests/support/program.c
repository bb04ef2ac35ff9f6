#include "support/program.h"

#include "os/file.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

Path scratch_path(const char *name) {
    const char *folder = getenv("EASEL_SCRATCH");
    if (!folder)
        fail_msg("%s", "run the tests with make test");
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

static Text take_file(const char *name) {
    Text contents = {0};
    text_clear(&contents);
    assert_true(file_read(scratch_path(name).text, 256, &contents, NULL));
    return contents;
}

Run run_shell(const char *format, ...) {
    char command[8192];
    va_list arguments;
    va_start(arguments, format);
    assert_true(vsnprintf(command, sizeof command, format, arguments) < (int)sizeof command);
    va_end(arguments);
    Text script = {0};
    text_append_format(&script,
                       "easel() { \"$EASEL\" \"$@\"; }; ( %s\n) </dev/null >\"$EASEL_SCRATCH/run.out\" "
                       "2>\"$EASEL_SCRATCH/run.err\"",
                       command);
    const int status = system(script.bytes);
    text_free(&script);
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : -1, take_file("run.out"), take_file("run.err")};
}

void run_free(Run *run) {
    text_free(&run->out);
    text_free(&run->err);
}

Path file_holding(const char *name, const char *contents) {
    const Path path = scratch_path(name);
    assert_true(file_write(path.text, contents, strlen(contents), NULL));
    return path;
}

void assert_file_holds(Path path, const char *part) {
    Text contents = {0};
    assert_true(file_read(path.text, 1, &contents, NULL));
    assert_contains(text_of(&contents), part);
    text_free(&contents);
}

Path new_folder(const char *name) {
    Run run = run_shell("mkdir \"$EASEL_SCRATCH/%s\"", name);
    run_free(&run);
    return scratch_path(name);
}
