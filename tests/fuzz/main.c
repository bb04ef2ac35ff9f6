// libFuzzer's entry points. EASEL_FUZZ names the target; .make/fuzz.sh sets it.
#include "base/memory.h"
#include "fuzz/fuzz.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const FuzzTarget TARGETS[] = {
    {"curve", fuzz_curve},
    {"unity", fuzz_import, "a.asset"},
    {"godot", fuzz_import, "a.tscn"},
    {"css", fuzz_import, "a.css"},
    {"tokens", fuzz_import, "a.tokens"},
    {"lottie", fuzz_import, "a.json"},
    {"dotlottie", fuzz_import, "a.lottie"},
    {"resolver", fuzz_import, "a.json5"},
    {"sass", fuzz_import, "a.scss"},
    {"android", fuzz_import, "a.xml"},
    {"table", fuzz_import, "a.csv"},
    {"maths", fuzz_maths},
    {"body", fuzz_body},
    {"document", fuzz_document, "a.easel"},
    {"settings", fuzz_settings, "settings.yaml"},
    {"goal", fuzz_document, "a.easel"},
    {"link", fuzz_link},
    {"picture", fuzz_picture, "a.png"},
    {"svg", fuzz_svg, "a.svg"},
    {"answer", fuzz_answer},
    {"match", fuzz_match, "a.csv"},
    {"frames", fuzz_frames},
};

void fuzz_fail(const char *promise, const char *detail) {
    fprintf(stderr, "broken promise: %s\n%s\n", promise, detail);
    abort();
}

static const FuzzTarget *chosen_target(void) {
    const char *name = getenv("EASEL_FUZZ");
    for (size_t i = 0; name && i < COUNT_OF(TARGETS); i++)
        if (strcmp(name, TARGETS[i].name) == 0)
            return &TARGETS[i];
    fuzz_fail("EASEL_FUZZ names a target", name ? name : "it is not set");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static const FuzzTarget *target;
    target = target ? target : chosen_target();
    // With no room to spare, so that a read past the closing zero is seen.
    Text input = {memory_new(length + 1, 1), length, length + 1};
    memcpy(input.bytes, bytes, length);
    target->run(target, &input);
    text_free(&input);
    return 0;
}
