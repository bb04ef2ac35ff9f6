// Another program that is fed or read through a pipe, and the signals that ask this one to stop.
#pragma once

#include "base/error.h"

typedef struct Child Child;

typedef enum { CHILD_RUNNING, CHILD_SUCCEEDED, CHILD_FAILED } ChildState;

// Looks for `words[0]` on PATH (on Windows, first beside this program) and starts it with no shell. `words`
// ends with NULL. Sets errno if it cannot.
Child *child_start(const char *const *words);
// The same for one that takes no input, and whose standard output is for child_read().
Child *child_start_source(const char *const *words);
// Waits a few milliseconds at most, and returns how many bytes came.
size_t child_read(Child *child, uint8_t *bytes, size_t most);
// Appends what a source has written to its standard error since the last call.
void child_take_printed(Child *child, Text *printed);
// Waits a few milliseconds at most, and returns how many bytes it took. None, once it has stopped reading.
size_t child_feed(Child *child, const void *bytes, size_t length);
void child_end_input(Child *child);
// Waits a few milliseconds at most once child_end_input() has been called, and otherwise not at all.
ChildState child_state(Child *child);
// For a child that has ended: the first line that it printed, or else how it ended.
void child_complaint(const Child *child, Text *complaint);
// Kills it if it is still running.
void child_free(Child *child);

// From now on Ctrl+C, SIGTERM and SIGHUP only set a flag, so that temporary files can be removed first.
void interrupts_catch(void);
bool interrupts_came(void);
// If one came, ends the process as it would have: that is how a shell knows to leave its loop.
void interrupts_release(void);
