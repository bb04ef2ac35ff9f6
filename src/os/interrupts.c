#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for SIGHUP

#include "base/memory.h"
#include "os/process.h"

#include <signal.h>
#include <stdio.h>

#ifdef SIGHUP
static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGHUP};
#else
static const int INTERRUPTS[] = {SIGINT, SIGTERM};
#endif

static volatile sig_atomic_t interrupt;

// Some systems reset a handler when they call it, and people press Ctrl+C twice.
static void note_interrupt(int number) {
    signal(number, note_interrupt);
    interrupt = number;
}

// A signal that is ignored, as under nohup, stays ignored.
static void handle_interrupts(void (*handler)(int)) {
    for (size_t i = 0; i < COUNT_OF(INTERRUPTS); i++)
        if (signal(INTERRUPTS[i], handler) == SIG_IGN)
            signal(INTERRUPTS[i], SIG_IGN);
}

void interrupts_catch(void) {
    handle_interrupts(note_interrupt);
}

bool interrupts_came(void) {
    return interrupt != 0;
}

void interrupts_release(void) {
    handle_interrupts(SIG_DFL);
    fflush(stderr);
    if (interrupt)
        raise(interrupt);
}
