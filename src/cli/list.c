#include "cli/cli.h"
#include "curve/names.h"

#include <stdio.h>

static Status run(const Arguments *arguments) {
    (void)arguments;
    for (size_t i = 0; i < definition_count(); i++) {
        const Definition *definition = definition_at(i);
        if (definition->group)
            printf("%s\t%s\t%s\n", definition_example(definition), definition->group,
                   definition->description);
    }
    return STATUS_DONE;
}

const Subcommand LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "List the catalogue",
    .details = "Prints a line an entry: the text to type, a tab, its group, a tab, what it does.",
    .example = "easel list | grep -i overshoot",
    .run = run,
};
