#include "cli/cli.h"
#include "os/system.h"
#include "paste/translate.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Subcommand *const SUBCOMMANDS[] = {
    &RENDER_COMMAND, &SMOOTH_COMMAND, &LIST_COMMAND,  &EVAL_COMMAND,  &INFO_COMMAND,
    &EXPORT_COMMAND, &IMPORT_COMMAND, &MATCH_COMMAND, &CHECK_COMMAND, &GRADE_COMMAND,
};

static void print_help(const Subcommand *command) {
    printf("%s\n\nUsage: easel%s%s%s%s%s\n", command->summary, command->name ? " " : "",
           command->name ? command->name : "", *command->operands ? " " : "", command->operands,
           command->options[0].name ? " [OPTION...]" : "");
    if (command->details)
        printf("\n%s\n", command->details);
    for (size_t i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        char form[64], letter[] = {'-', option->letter, ',', ' ', '\0'};
        snprintf(form, sizeof form, "%s--%s %s", option->letter ? letter : "", option->name,
                 option->value ? option->value : "");
        printf("%s  %-22s %s\n", i == 0 ? "\nOptions:\n" : "", form, option->help);
    }
    for (size_t i = 0; !command->name && i < COUNT_OF(SUBCOMMANDS); i++)
        printf("%s  easel %-16s %s\n", i == 0 ? "\nWith no window (each has its own --help):\n" : "",
               SUBCOMMANDS[i]->name, SUBCOMMANDS[i]->summary);
    printf("\nExample:\n  %s\n", command->example);
}

// Any other first word is a curve for the window, unless it is no curve and looks like a subcommand.
static const char *mistyped_subcommand(const char *word) {
    Nearest nearest = {.typed = word, .length = strlen(word)};
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        nearest_offer(&nearest, SUBCOMMANDS[i]->name);

    Curve *curve = nearest.best && word[0] != '-' ? paste_compile(word, NULL, NULL) : NULL;
    const char *meant = curve || word[0] == '-' ? NULL : nearest.best;
    curve_free(curve);
    return strcmp(word, "help") == 0 ? "--help" : meant;
}

static Status run(int count, char *const *words) {
    if (count > 0 && strcmp(words[0], "--version") == 0) {
        puts("easel " EASEL_VERSION);
        return STATUS_DONE;
    }
    const Subcommand *command = &OPEN_COMMAND;
    for (size_t i = 0; count > 0 && i < COUNT_OF(SUBCOMMANDS); i++)
        if (strcmp(words[0], SUBCOMMANDS[i]->name) == 0)
            command = SUBCOMMANDS[i];
    const char *meant = count > 0 && !command->name ? mistyped_subcommand(words[0]) : NULL;
    if (meant)
        return cli_usage(command, "there is no command '%s'; did you mean %s?", words[0], meant);
    const int skipped = command->name != NULL;
    const char **operands = memory_new((size_t)count, sizeof *operands);
    Arguments arguments;
    Status status = STATUS_USAGE;
    if (arguments_parse(command, count - skipped, words + skipped, operands, &arguments)) {
        if (arguments.wants_help)
            print_help(command);
        status = arguments.wants_help ? STATUS_DONE : command->run(&arguments);
    }
    free(operands);
    return status;
}

int main(int count, char **words) {
    const bool has_standard_error = system_start();
    // A file that was opened with a double click, and cannot be read, must be reported in the window.
    char keep_going[] = "--keep-going";
    const Status status = !has_standard_error && count == 2 && path_is_absolute(words[1])
                              ? run(2, (char *[]){keep_going, words[1]})
                              : run(count - 1, words + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        return (int)cli_fail("cannot write the output: %s", strerror(errno));
    return (int)status;
}
