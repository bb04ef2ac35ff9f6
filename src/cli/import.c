#include "formats/import.h"
#include "base/number.h"
#include "cli/cli.h"
#include "os/file.h"

#include <stdio.h>
#include <string.h>

static bool import_standard_input(bool normalize, Import *import, Error *error) {
    static const char name[] = "standard input";
    Text contents = {0};
    const bool read = file_read_stream(stdin, name, IMPORT_MAX_MIB, &contents, error) &&
                      import_bytes(name, text_of(&contents), contents.length, normalize, import, error);
    text_free(&contents);
    return read;
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    const bool normalize = option_text(arguments, "normalize") != NULL;
    Import import;
    Error error;
    if (strcmp(path, "-") == 0 ? !import_standard_input(normalize, &import, &error)
                               : !import_file(path, normalize, &import, &error))
        return cli_fail("%s", error.message);
    for (size_t i = 0; i < import.curves.count; i++) {
        const ImportedCurve *curve = &import.curves.items[i];
        printf("%s\t%s\n", curve->name, curve->text);
        if (curve->fit_error > 0)
            cli_note("%s is within %s of every sample", curve->name,
                     number_significant(1.005 * curve->fit_error, 3).text);
    }
    for (const char *line = text_of(&import.notes); *line; line = strchr(line, '\n') + 1)
        cli_note("%.*s", (int)strcspn(line, "\n"), line);
    import_free(&import);
    return STATUS_DONE;
}

const Subcommand IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print the curves in another tool's file",
    .details =
        "Prints a line a curve: its name, a tab, its text. Reads Unity, Godot, CSS, design-token and Lottie\n"
        "files, and CSV or TSV of time and value. With - as the file, reads standard input.",
    .example = "easel import Jump.anim --normalize",
    .options = {{"normalize", NULL, "Rescale keyframes to run from (0, 0) to (1, 1)", 0}},
    .run = run,
};
