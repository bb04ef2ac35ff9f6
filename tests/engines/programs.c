// The engines that are programs of their own. Each is started once, for all the curves.
#include "engines.h"

#include "base/number.h"
#include "formats/export/quote.h"
#include "os/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool save(const char *path, const Text *text) {
    FILE *file = fopen(path, "wb");
    const bool saved = file && fputs(text_of(text), file) >= 0;
    if ((file && fclose(file) != 0) || !saved) {
        perror(path);
        return false;
    }
    return true;
}

bool shell(const char *command, Text *output) {
    Text script = {0}, errors = {0};
    text_append_format(&script, "( %s ) </dev/null >output.txt 2>errors.txt", command);
    const bool succeeded = system(script.bytes) == 0;
    text_clear(output);
    file_read("output.txt", 256, output, NULL);
    file_read("errors.txt", 256, &errors, NULL);
    if (!succeeded)
        printf("failed: %s\n%.1500s\n%.1500s\n", command, text_of(output), text_of(&errors));
    text_free(&script);
    text_free(&errors);
    return succeeded;
}

// What is not a number, in whatever spelling, stays NaN and so fails.
static bool collect(const Batch *batch, const char *command) {
    Text output = {0};
    const bool has_run = shell(command, &output);
    size_t count = 0;
    for (char *word = strtok(output.bytes, " \r\n"); word; word = strtok(NULL, " \r\n"), count++)
        if (count < batch->count * PROBES)
            number_parse(word, &batch->trials[count / PROBES].got[count % PROBES]);
    text_free(&output);
    if (has_run && count != batch->count * PROBES)
        printf("%s printed %zu values, not %zu; see errors.txt\n", command, count, batch->count * PROBES);
    return has_run && count == batch->count * PROBES;
}

static void append_times(Text *text, const Trial *trial, const char *separator) {
    for (size_t i = 0; i < PROBES; i++)
        text_append_format(text, "%s%s", separator, number_exact(trial->times[i]).text);
}

// Saves each export in a file of its own, and lists them.
static bool save_cases(const Batch *batch) {
    Text list = {0};
    bool saved = true;
    for (size_t i = 0; i < batch->count; i++) {
        char path[64];
        snprintf(path, sizeof path, "case%zu.%s", i, batch->target->extension);
        saved &= save(path, &batch->trials[i].export.text);
        text_append_format(&list, "%s %s", path, batch->trials[i].identifier);
        append_times(&list, &batch->trials[i], " ");
        text_append(&list, "\n");
    }
    saved &= save("cases.txt", &list);
    text_free(&list);
    return saved;
}

bool play_files(const Batch *batch) {
    return save_cases(batch) && collect(batch, batch->engine->setting);
}

// Takes over the text, which joins the cases to their driver.
static bool play_joined(const Batch *batch, const char *path, Text *text, const char *command) {
    const bool played = save_cases(batch) && save(path, text) && collect(batch, command);
    text_free(text);
    return played;
}

// Each file is compiled alone, to show that it needs nothing else and holds nothing unused.
bool play_c(const Batch *batch) {
    Text main = {0};
    text_append(&main, "#include <stdio.h>\n");
    for (size_t i = 0; i < batch->count; i++)
        text_append_format(&main, "double %s(double);\n", batch->trials[i].identifier);
    text_append(&main, "static double (*const FUNCTIONS[])(double) = {\n");
    for (size_t i = 0; i < batch->count; i++)
        text_append_format(&main, "%s,\n", batch->trials[i].identifier);
    text_append(&main,
                "};\nint main(void) {\n    double time;\n"
                "    for (int i = 0; scanf(\"%*s %*s\") == 0; i++)\n"
                "        while (scanf(\"%lf\", &time) == 1) printf(\"%.17g\\n\", FUNCTIONS[i](time));\n}\n");
    return play_joined(batch, "play.c", &main,
                       "${CC:-cc} -std=c99 -ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Werror "
                       "-Wno-unused-parameter case*.c play.c -lm -o play && ./play <cases.txt");
}

bool play_csharp(const Batch *batch) {
    Text all = {0};
    for (size_t i = 0; i < batch->count; i++)
        text_append_format(&all, "namespace Case%zu {\n%s}\n", i, batch->trials[i].export.text.bytes);
    return play_joined(batch, "Cases.cs", &all,
                       "mcs -warnaserror Play.cs Cases.cs -out:play.exe && mono play.exe");
}

bool play_css(const Batch *batch) {
    Text list = {0};
    text_append(&list, "const cases = [\n");
    for (size_t i = 0; i < batch->count; i++) {
        text_append(&list, "[");
        quote_string(&list, batch->trials[i].export.text.bytes);
        append_times(&list, &batch->trials[i], ", ");
        text_append(&list, "],\n");
    }
    text_append(&list, "];\n");
    return play_joined(batch, "cases.js", &list,
                       "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
                       "--disable-background-networking --disable-component-update --user-data-dir=profile "
                       "$([ \"$(id -u)\" = 0 ] && echo --no-sandbox) --dump-dom \"file://$PWD/play.html\" | "
                       "sed -n 's/^value //p'");
}
