// Large inputs for the real program, written to a file piece by piece so that this process stays small.
#pragma once

#include "bench.h"

// The file is `head`, then `body` `count` times, then `closer` as often, then `tail`. Each # in those two is
// the repeat's number. Only `body` must be given.
typedef struct {
    const char *name;
    const char *command; // the subcommand and its options, parted by spaces; it reads standard input
    const char *head, *body, *closer, *tail;
    size_t count;
    const char *refusal; // part of the message, if it must be refused
} Input;

void input_write(const Input *input, const char *path);
// The least of a few runs of the `easel` that was built with `program`.
Usage input_run(const char *program, const Input *input);
