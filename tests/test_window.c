// The real window under Xvfb, worked by xdotool. A windowless twin of the app tells where each control is;
// what happened is read from the clipboard and from the screen's own pixels.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for fork, kill and setenv

#include "os/file.h"
#include "support/driver.h"
#include "support/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SCREEN_WIDTH = 1440, SCREEN_HEIGHT = 900, PATIENCE = 600 /* times 50 ms */ };

typedef struct {
    Driver *twin;
    pid_t server, easel;
} Desktop;

static void pause_briefly(void) {
    nanosleep(&(struct timespec){0, 50000000}, NULL);
}

static pid_t spawn(const char *command) {
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return child;
}

static void stop(pid_t *process) {
    if (*process > 0 && kill(*process, SIGTERM) == 0)
        waitpid(*process, NULL, 0);
    *process = 0;
}

static int setup(void **state) {
    Desktop *desktop = *state = memory_new(1, sizeof *desktop);
    void *twin = NULL;
    const int failed = driver_setup(&twin);
    desktop->twin = twin;
    return failed;
}

static int teardown(void **state) {
    Desktop *desktop = *state;
    stop(&desktop->easel);
    stop(&desktop->server);
    driver_teardown(&(void *){desktop->twin});
    free(desktop);
    return 0;
}

// Repeats a command until it succeeds and its output holds `wanted`.
static void await_output(const char *command, const char *wanted) {
    for (int tries = 0;; tries++) {
        Run run = run_shell("%s", command);
        const bool arrived = run.status == 0 && strstr(run.out.bytes, wanted);
        if (!arrived && tries == PATIENCE)
            fail_msg("`%s` gave '%s%s', not '%s'", command, run.out.bytes, run.err.bytes, wanted);
        run_free(&run);
        if (arrived)
            return;
        pause_briefly();
    }
}

static void start_desktop(Desktop *desktop) {
    Run probe = run_shell("rm -f \"$EASEL_SCRATCH/display\"; command -v Xvfb");
    run_free(&probe);
    if (probe.status != 0)
        skip();
    desktop->server = spawn(
        "cd \"$EASEL_SCRATCH\" && exec Xvfb -displayfd 3 -nolisten tcp -noreset -fbdir . -screen 0 1440x900x24 3>display 2>xvfb.log");
    await_output("cat \"$EASEL_SCRATCH/display\"", "\n");
    Text display = {0};
    text_append(&display, ":");
    assert_true(file_read(scratch_path("display").text, 1, &display, NULL));
    display.bytes[display.length - 1] = '\0';
    setenv("DISPLAY", display.bytes, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);

    text_free(&display);
}

static void start_easel_on(Desktop *desktop, const char *operand) {
    desktop->easel = spawn(ui_format(&desktop->twin->app->ui, "exec \"$EASEL\" --size 1440x900 %s", operand));
    await_output("xdotool search --onlyvisible --name 'easel$' windowmove %1 0 0 windowfocus %1", "");
}

static void start_easel(Desktop *desktop) {
    start_easel_on(desktop, "");
}

static void xdotool(const char *actions) {
    Run run = run_shell("xdotool %s", actions);
    assert_int_equal(run.status, 0);
    run_free(&run);
}

static void point_at(const Desktop *desktop, const char *name, double across, const char *then) {
    const Vec2 point = rect_at(place(desktop->twin, name), across, 0.5);
    xdotool(ui_format(&desktop->twin->app->ui, "mousemove %d %d %s", (int)point.x, (int)point.y, then));
}

// Xvfb keeps the screen in a file that ends with its rows, four bytes a pixel.
static int blue_at(Vec2 at) {
    FILE *screen = fopen(scratch_path("Xvfb_screen0").text, "rb");
    const long from_end = 4 * ((long)(SCREEN_HEIGHT - (int)at.y) * SCREEN_WIDTH - (int)at.x);
    const int blue = screen && fseek(screen, -from_end, SEEK_END) == 0 ? fgetc(screen) : -1;
    if (screen)
        fclose(screen);
    return blue;
}

static void await_blue(Vec2 at, int least, int most, const char *name) {
    for (int tries = 0; blue_at(at) < least || blue_at(at) > most; tries++) {
        if (tries == PATIENCE)
            fail_msg("%s does not look as it should", name);
        pause_briefly();
    }
}

// The chosen one of a few is filled with the colour of text.
static void await_chosen(const Desktop *desktop, const char *name) {
    await_blue(rect_at(rect_inset(place(desktop->twin, name), 4, 0), 0, 0.5), 200, 255, name);
}

static void quit_easel(Desktop *desktop) {
    xdotool("key ctrl+q");
    int status = -1;
    for (int tries = 0; tries < PATIENCE && waitpid(desktop->easel, &status, WNOHANG) == 0; tries++)
        pause_briefly();
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 0);
    desktop->easel = 0;
}

#define COPIED "xdotool key ctrl+shift+c && timeout 2 xclip -o -selection clipboard"

static void the_real_window_is_worked_and_reopens_as_it_was_left(void **state) {
    Desktop *desktop = *state;
    start_desktop(desktop);
    start_easel(desktop);
    await_chosen(desktop, "fps:24 fps");

    point_at(desktop, "tile-bell6", 0.5, "click 1");
    click(desktop->twin, "tile-bell6");
    await_output(COPIED, "bell6");

    point_at(desktop, "card-D", 0.5, "click 1");
    point_at(desktop, "mix-pad", 0.5, "mousedown 1");
    point_at(desktop, "mix-pad", 1.5, "mouseup 1");
    await_output(COPIED, "mix(smoothstart2, smoothstop3, 1)");

    // Text input only starts once the field has the keyboard, which shows as its darker box.
    xdotool("key Return");
    await_blue(rect_at(place(desktop->twin, "text-D"), 0.93, 0.5), 0, DARK_THEME.background.b, "text-D");
    xdotool("type 'sqrt(t)/2'");
    xdotool("key Return");
    await_output(COPIED, "sqrt(t)/2");

    xdotool("key f");
    await_chosen(desktop, "fps:120 fps");

    xdotool("key Escape Escape search --name '^easel$' windowsize %1 1100 700");
    resize(desktop->twin, 1100, 700);
    await_chosen(desktop, "repeat:Loop");
    point_at(desktop, "repeat:Return", 0.5, "click 1");
    await_chosen(desktop, "repeat:Return");
    quit_easel(desktop);

    // Of the shaders that were kept, the one for plain colour is damaged, and two others are cut or swapped.
    await_output(
        "cd \"$XDG_DATA_HOME/easel\" && printf damaged | dd of=shader-0.cache bs=1 seek=900 conv=notrunc "
        "&& cp shader-2.cache shader-1.cache && truncate -s 100 shader-2.cache && grep -c damaged shader-0.cache",
        "1");
    resize(desktop->twin, SCREEN_WIDTH, SCREEN_HEIGHT);
    start_easel(desktop);
    await_chosen(desktop, "repeat:Return");
    await_output("grep -c damaged \"$XDG_DATA_HOME/easel/shader-0.cache\"; true", "0");
    await_output(COPIED, "sqrt(t)/2");
    quit_easel(desktop);
}

#define TITLES "xdotool search --onlyvisible --name 'easel$' getwindowname %@"

// The progress bar is blue, in the bottom left corner, and the dark theme's background is not quite black.
static void await_look(int least, int most, const char *name) {
    await_blue((Vec2){4, SCREEN_HEIGHT - 2}, least, most, name);
}

static void a_clicker_gives_a_talk_in_the_real_window(void **state) {
    Desktop *desktop = *state;
    start_desktop(desktop);
    start_easel_on(desktop, "tests/fixtures/talk-v1.easel");
    xdotool("key F5 Next Next");
    await_output(TITLES, "slide 3 of 3");
    await_look(200, 255, "the progress bar");
    xdotool("key Prior period");
    await_look(0, 0, "the blank screen");
    xdotool("key period");
    await_look(200, 255, "the progress bar");
    xdotool("key Escape Escape");
    await_look(DARK_THEME.background.b, DARK_THEME.background.b, "the window");
    await_output(TITLES, "talk-v1.easel - slide 2 of 3");
    assert_int_equal(waitpid(desktop->easel, NULL, WNOHANG), 0);

    xdotool("key F6");
    await_output("xdotool search --onlyvisible --name '^Speaker' windowfocus %1", "");
    xdotool("key Prior");
    await_output(TITLES, "slide 1 of 3");
    quit_easel(desktop);
}

// A long talk takes a while to write, and each round kills the window at another moment of doing so.
static void a_kill_while_saving_leaves_whole_files(void **state) {
    Desktop *desktop = *state;
    start_desktop(desktop);
    Run run = run_shell(
        "cd \"$EASEL_SCRATCH\" && { echo slides:; for i in $(seq 1900); do echo \"- notes: $(printf %%0999d $i)\"; done; } > long.easel");
    run_free(&run);
    for (int round = 0; round < 4; round++) {
        start_easel_on(desktop, "\"$EASEL_SCRATCH/long.easel\"");
        xdotool(
            "key --delay 2 ctrl+d ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s ctrl+s");
        await_output("easel check \"$EASEL_SCRATCH/long.easel\" | tail -n 1",
                     ui_format(&desktop->twin->app->ui, "%d\t", 1901 + round));
        nanosleep(&(struct timespec){0, 7000000L * round}, NULL);
        kill(desktop->easel, SIGKILL);
        waitpid(desktop->easel, NULL, 0);
        desktop->easel = 0;
        run = run_shell(
            "for file in \"$EASEL_SCRATCH/long.easel\" \"$XDG_DATA_HOME\"/easel/*.easel; do [ ! -e \"$file\" ] || easel check \"$file\" || exit 1; done");
        assert_int_equal(run.status, 0);
        run_free(&run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_real_window_is_worked_and_reopens_as_it_was_left, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(a_clicker_gives_a_talk_in_the_real_window, setup, teardown),
        cmocka_unit_test_setup_teardown(a_kill_while_saving_leaves_whole_files, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
