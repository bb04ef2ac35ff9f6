// Files are replaced whole or not at all, whatever goes wrong.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for

#include "os/file.h"
#include "os/system.h"
#include "support/check.h"
#include "support/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LARGE = 1 << 20, NOBODY = 65534 };

// Each test works in a folder of its own, which holds "file" with the text "old".
static int enter_folder(void **state __attribute__((unused))) {
    Path folder = scratch_path("writes-XXXXXX");
    return !(mkdtemp(folder.text) && chdir(folder.text) == 0 && file_write("file", "old", 3, NULL));
}

static void assert_holds(const char *path, const char *wanted) {
    Text read = {0};
    assert_true(file_read(path, 1, &read, NULL));
    assert_string_equal(text_of(&read), wanted);
    text_free(&read);
}

static size_t file_count(void) {
    Folder folder = {0};
    assert_true(folder_list(".", &folder, NULL));
    const size_t count = folder.count;
    folder_free(&folder);
    return count;
}

// In a process of its own, since a hardship cannot be undone.
static void assert_refused_under(bool (*hardship)(void), const char *cause) {
    static const char bytes[LARGE];
    const pid_t child = fork();
    Error error;
    if (child == 0)
        _exit(!(hardship() && !file_write("file", bytes, LARGE, &error) && strstr(error.message, cause)));
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_holds("file", "old");
    assert_int_equal(file_count(), 1);
}

static bool limit_size(void) {
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, 4096}) == 0;
}

static bool lock_folder(void) {
    return chmod("file", 0666) == 0 && chmod(".", 0555) == 0 && (geteuid() != 0 || setuid(NOBODY) == 0);
}

static bool lock_file(void) {
    return chmod("file", 0444) == 0;
}

TEST(a_failure_names_its_cause_and_keeps_the_old_file) {
    assert_refused_under(limit_size, "File too large");
    assert_refused_under(lock_folder, "Permission denied");
    assert_int_equal(chmod(".", 0755), 0);
    assert_refused_under(lock_file, "read-only");
    Error error;
    assert_false(file_write(".", "x", 1, &error));
    assert_contains(error.message, "folder");
    if (system_is_stream("/dev/full")) {
        assert_false(file_write("/dev/full", "x", 1, &error));
        assert_contains(error.message, "No space left");
    }
}

TEST(links_and_permissions_stay) {
    struct stat status;
    assert_true(chmod("file", 0640) == 0 && mkdir("in", 0755) == 0 && symlink("../file", "in/link") == 0);
    assert_true(file_write("in/link", "new", 3, NULL));
    assert_holds("file", "new");
    assert_true(stat("file", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_true(symlink("later", "dangling") == 0 && file_write("dangling", "made", 4, NULL));
    assert_holds("later", "made");
    assert_true(symlink("circle", "circle") == 0 && !file_write("circle", "x", 1, NULL));
}

TEST(the_longest_name_works_and_leaves_room_for_the_cause) {
    char name[257] = "";
    memset(name, 'n', 255);
    assert_true(file_write(name, "long", 4, NULL));
    assert_holds(name, "long");
    name[255] = 'n';
    Error error;
    assert_false(file_write(name, "long", 4, &error));
    assert_contains(error.message, "too long");
    assert_int_equal(file_count(), 2);
}

TEST(a_draft_shows_only_once_it_is_committed) {
    PartFile kept, dropped;
    assert_true(part_open(&kept, "file", NULL) && part_open(&dropped, "file", NULL));
    part_write(&kept, "one ", 4);
    part_write(&dropped, "other", 5);
    part_write(&kept, "two", 3);
    assert_true(part_close(&kept, NULL));
    part_discard(&dropped);
    assert_holds("file", "old");
    assert_true(part_commit(&kept, NULL));
    assert_holds("file", "one two");
    assert_int_equal(file_count(), 1);
}

static void save_again_and_again(void) {
    static char bytes[LARGE];
    for (int version = 1; file_write("file", memset(bytes, version, LARGE), LARGE, NULL);)
        version++;
    _exit(1);
}

TEST(a_kill_never_leaves_a_broken_file) {
    static const char bytes[LARGE];
    assert_true(file_write("file", bytes, LARGE, NULL));
    for (long round = 0; round < 20; round++) {
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0)
            save_again_and_again();
        nanosleep(&(struct timespec){0, 1000000 + 700000 * round}, NULL);
        kill(child, SIGKILL);
        int status = 0;
        assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        Text read = {0};
        assert_true(file_read("file", 2, &read, NULL));
        assert_int_equal(read.length, LARGE);
        assert_memory_equal(read.bytes, read.bytes + 1, LARGE - 1);
        text_free(&read);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_failure_names_its_cause_and_keeps_the_old_file, enter_folder),
        cmocka_unit_test_setup(links_and_permissions_stay, enter_folder),
        cmocka_unit_test_setup(the_longest_name_works_and_leaves_room_for_the_cause, enter_folder),
        cmocka_unit_test_setup(a_draft_shows_only_once_it_is_committed, enter_folder),
        cmocka_unit_test_setup(a_kill_never_leaves_a_broken_file, enter_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
