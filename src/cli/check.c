#include "base/utf8.h"
#include "cli/document_operand.h"
#include "doc/scene.h"

#include <stdio.h>

// A title may hold line ends and tabs, which would break the table.
static void print_in_one_line(const char *text) {
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        char bytes[UTF8_MAX_BYTES];
        const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        fwrite(bytes, 1, utf8_encode(is_control ? ' ' : character, bytes), stdout);
    }
}

static Status run(const Arguments *arguments) {
    Document document = {0};
    if (!cli_read_document((NamedDocument){arguments->operands[0]}, &document))
        return STATUS_FAILED;
    for (size_t i = 0; i < document.slides.count; i++) {
        const Slide *slide = document_slide(&document, i);
        printf("%zu\t%s\t", i + 1, slide->scene->name);
        print_in_one_line(slide_words(slide, WORDS_TITLE));
        putchar('\n');
    }
    document_free(&document);
    return STATUS_DONE;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Check a document, and list its slides",
    .details = "Prints a line a slide: its number, a tab, its scene, a tab, its title.\n"
               "The first fault is given as file:line: cause. - reads standard input.",
    .example = "echo 'slides: [{title: Hello, curves: [smoothstep]}]' | easel check -",
    .run = run,
};
