#include "formats/import.h"
#include "base/number.h"
#include "cli/cli.h"

#include <stdio.h>

static Status print_curves(const char *path, const Text *contents, ImportOptions options) {
    Import import;
    Error error;
    const bool is_read =
        import_finish(import_begin(path, text_of(contents), contents->length, options), &import, &error);
    const Status status = is_read ? STATUS_DONE : cli_fail("%s", error.message);
    for (size_t i = 0; i < import.curves.count; i++) {
        const ImportedCurve *curve = &import.curves.items[i];
        printf("%s\t%s\n", curve->name, curve->text);
        if (curve->fit_error > 0)
            cli_note("%s is within %s of every sample", curve->name,
                     number_significant(1.005 * curve->fit_error, 3).text);
    }
    cli_note_lines(&import.notes);
    import_free(&import);
    return status;
}

static Status run(const Arguments *arguments) {
    static const char *const marks[] = {"auto", "point", "comma", NULL};
    int mark = 0;
    if (!option_choice(arguments, "decimal", marks, &mark))
        return STATUS_USAGE;
    const ImportOptions options = {
        .normalize = option_text(arguments, "normalize") != NULL,
        .exact = option_text(arguments, "exact") != NULL,
        .decimal = "\0.,"[mark],
        .files = &IMPORT_FILES_ON_DISK,
    };
    const char *path = arguments->operands[0];
    Text contents = {0};
    Error error;
    const Status status = cli_read_input(path, IMPORT_MAX_MIB, &contents, &error)
                              ? print_curves(cli_input_name(path), &contents, options)
                              : cli_fail("%s", error.message);
    text_free(&contents);
    return status;
}

const Subcommand IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print the curves in another tool's file",
    .details = "Prints a line a curve: its name, a tab, its text. Reads Unity, Godot, Android, CSS, Sass,\n"
               "design-token and Lottie files, and CSV or TSV of time and value. With - as the file, reads\n"
               "standard input.",
    .example = "easel import Jump.anim --normalize",
    .options = {{"normalize", NULL, "Rescale keyframes to run from (0, 0) to (1, 1)", 0},
                {"exact", NULL, "Give a table a key for every row, with no smoothing", 0},
                {"decimal", "MARK", "A table's decimal mark: auto, point or comma", 0}},
    .run = run,
};
