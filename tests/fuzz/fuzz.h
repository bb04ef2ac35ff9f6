// A fuzz target takes any bytes, and stops the program if what comes of them breaks a promise.
#pragma once

#include "base/text.h"

typedef struct FuzzTarget {
    const char *name;
    void (*run)(const struct FuzzTarget *target, const Text *input);
    const char *file_name; // what its input is called
} FuzzTarget;

void fuzz_curve(const FuzzTarget *target, const Text *input);
void fuzz_import(const FuzzTarget *target, const Text *input);
void fuzz_maths(const FuzzTarget *target, const Text *input);
void fuzz_body(const FuzzTarget *target, const Text *input);
void fuzz_document(const FuzzTarget *target, const Text *input);
void fuzz_settings(const FuzzTarget *target, const Text *input);
void fuzz_link(const FuzzTarget *target, const Text *input);
void fuzz_picture(const FuzzTarget *target, const Text *input);
void fuzz_svg(const FuzzTarget *target, const Text *input);
void fuzz_answer(const FuzzTarget *target, const Text *input);
void fuzz_match(const FuzzTarget *target, const Text *input);
void fuzz_frames(const FuzzTarget *target, const Text *input);

#define PROMISE(condition, detail) ((condition) ? (void)0 : fuzz_fail(#condition, (detail)))
_Noreturn void fuzz_fail(const char *promise, const char *detail);
