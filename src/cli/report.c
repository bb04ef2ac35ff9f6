// Notes and errors on standard error.
#include "base/utf8.h"
#include "cli/cli.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// How many characters of a long text to show on each side of a fault.
enum { CONTEXT_CHARACTERS = 50 };

static void report(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

static void report(const char *format, va_list arguments) {
    fputs("easel: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    fflush(stderr);
}

Status cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

void cli_note_lines(const Text *notes) {
    for (const char *line = text_of(notes); *line; line = strchr(line, '\n') + 1)
        cli_note("%.*s", (int)strcspn(line, "\n"), line);
}

Status cli_usage(const Subcommand *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    fprintf(stderr, "  see: easel %s%s--help\n", command->name ? command->name : "",
            command->name ? " " : "");
    return STATUS_USAGE;
}

void cli_print_line(FILE *stream, const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        const uint32_t character = utf8_decode(text, &at);
        char bytes[UTF8_MAX_BYTES];
        const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        fwrite(bytes, 1, utf8_encode(is_control ? ' ' : character, bytes), stream);
    }
    fputc('\n', stream);
}

Status cli_fail_in_text(const char *text, const Error *error) {
    cli_note("%s", error->message);
    const Span place = error->place;
    if (span_end(place) == 0)
        return STATUS_FAILED;
    size_t at = place.offset;
    for (int i = 0; i < CONTEXT_CHARACTERS && at > 0 && text[at - 1] != '\n'; i++)
        at = utf8_previous(text, at);
    const size_t start = at;
    Text marks = {0};
    for (int i = 0; i < 2 * CONTEXT_CHARACTERS && text[at] && text[at] != '\n'; i++) {
        if (at < span_end(place))
            text_append(&marks, at < place.offset ? " " : "^");
        utf8_decode(text, &at);
    }
    fputs("  ", stderr);
    cli_print_line(stderr, text + start, at - start);
    fprintf(stderr, "  %s%s\n", text_of(&marks), place.length ? "" : "^");
    text_free(&marks);
    return STATUS_FAILED;
}
