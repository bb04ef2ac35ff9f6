#include "inputs.h"

#include "os/file.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 3, MOST_WORDS = 12 };

static void write_repeats(FILE *file, const char *text, size_t count) {
    for (size_t i = 0; text && i < count; i++)
        for (const char *at = text; *at; at++)
            *at == '#' ? fprintf(file, "%zu", i) : putc(*at, file);
}

void input_write(const Input *input, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        bench_fail("an input cannot be written");
    fputs(input->head ? input->head : "", file);
    write_repeats(file, input->body, input->count);
    write_repeats(file, input->closer, input->count);
    fputs(input->tail ? input->tail : "", file);
    if (fclose(file) != 0)
        bench_fail("an input cannot be written");
}

static void check_outcome(const Input *input, const Usage *usage, const char *log) {
    Text said = {0};
    file_read(log, 1, &said, NULL);
    if (input->refusal ? !strstr(text_of(&said), input->refusal) : !usage->succeeded) {
        fprintf(stderr, "%s: %.300s\n", input->name, text_of(&said));
        bench_fail(input->refusal ? "that is not the refusal that was expected"
                                  : "that should have been read");
    }
    text_free(&said);
}

Usage input_run(const char *program, const Input *input) {
    Text easel = {0}, path = {0}, log = {0}, command = {0};
    text_append_format(&easel, "%.*s../easel", (int)(strlen(program) - strlen("bench")), program);
    text_append_format(&path, "%s-input", program);
    text_append_format(&log, "%s-log", program);
    text_set(&command, input->command);
    char *words[MOST_WORDS + 1] = {easel.bytes, strtok(command.bytes, " ")};
    for (size_t i = 2; i < MOST_WORDS && words[i - 1]; i++)
        words[i] = strtok(NULL, " ");
    input_write(input, path.bytes);
    Usage least = bench_run(words, path.bytes, log.bytes);
    check_outcome(input, &least, log.bytes);
    for (int round = 1; round < ROUNDS; round++)
        least.cpu_seconds = fmin(least.cpu_seconds, bench_run(words, path.bytes, log.bytes).cpu_seconds);
    remove(path.bytes);
    text_free(&easel);
    text_free(&path);
    text_free(&log);
    text_free(&command);
    return least;
}
