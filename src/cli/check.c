#include "cli/cli.h"
#include "doc/scene.h"

#include <stdio.h>
#include <string.h>

static Status run(const Arguments *arguments) {
    Document document = {0};
    if (!cli_read_document((NamedDocument){arguments->operands[0]}, &document))
        return STATUS_FAILED;
    for (size_t i = 0; i < document.slides.count; i++) {
        const Slide *slide = document_slide(&document, i);
        printf("%zu\t%s\t", i + 1, slide->scene->name);
        const char *title = slide_words(slide, WORDS_TITLE);
        cli_print_line(stdout, title, strlen(title));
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
