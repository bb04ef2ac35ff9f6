#include "formats/export.h"
#include "cli/cli.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CURVES = 1000 };

static const ExportTarget *choose_target(const Arguments *arguments) {
    const char **names = memory_new(export_target_count() + 1, sizeof *names);
    for (size_t i = 0; i < export_target_count(); i++)
        names[i] = export_target_at(i)->name;
    int index = -1;
    if (option_choice(arguments, "to", names, &index) && index < 0)
        cli_usage(&EXPORT_COMMAND, "export needs a target, as in --to css");
    free(names);
    const ExportTarget *target = index < 0 ? NULL : export_target_at((size_t)index);
    if (target && !target->takes_many && arguments->operand_count > 1) {
        cli_usage(&EXPORT_COMMAND, "%s holds one curve, not %zu; a curve with spaces needs quotes",
                  target->name, arguments->operand_count);
        return NULL;
    }
    return target;
}

static Status deliver(const ExportTarget *target, const ExportRequest *request, const char *path) {
    Export export;
    Error error;
    if (!export_run(target, request, &export, &error))
        return cli_fail("cannot export to %s: %s", target->name, error.message);
    Status status = STATUS_DONE;
    if (!path || strcmp(path, "-") == 0)
        fputs(export.text.bytes, stdout);
    else if (!file_write(path, export.text.bytes, export.text.length, &error))
        status = cli_fail("%s", error.message);
    if (status == STATUS_DONE)
        cli_note("%c%s", ascii_lower(export.verdict[0]), export.verdict + 1);
    export_free(&export);
    return status;
}

static Status run(const Arguments *arguments) {
    double tolerance = EXPORT_DEFAULT_TOLERANCE, weight = CURVE_DEFAULT_WEIGHT, duration = 0;
    const ExportTarget *target = choose_target(arguments);
    if (!target ||
        !option_number(arguments, "tolerance", EXPORT_LEAST_TOLERANCE, EXPORT_MOST_TOLERANCE, &tolerance) ||
        !option_number(arguments, "w", 0, 1, &weight) ||
        !option_number(arguments, "duration", 0.001, 3600, &duration))
        return STATUS_USAGE;
    const size_t count = arguments->operand_count;
    ExportSource *sources = memory_new(count, sizeof *sources);
    Text *texts = memory_new(count, sizeof *texts);
    Curve **curves = memory_new(count, sizeof(Curve *));
    size_t read = 0;
    for (; read < count && cli_curve_text(arguments->operands[read], &texts[read]); read++) {
        curves[read] = cli_curve(texts[read].bytes, weight);
        if (!curves[read])
            break;
        sources[read] =
            (ExportSource){curves[read], texts[read].bytes, option_text(arguments, "name"), duration, weight};
    }
    const ExportRequest request = {sources, count, tolerance, duration > 0};
    const Status status =
        read == count ? deliver(target, &request, option_text(arguments, "output")) : STATUS_FAILED;
    for (size_t i = 0; i < count; i++) {
        curve_free(curves[i]);
        text_free(&texts[i]);
    }
    free(curves);
    free(texts);
    free(sources);
    return status;
}

const Subcommand EXPORT_COMMAND = {
    .name = "export",
    .operands = "CURVE...",
    .least_operands = 1,
    .most_operands = MOST_CURVES,
    .summary = "Write a curve for CSS, an engine or a programming language",
    .details = "Prints the export alone; whether it is exact, or its worst error, goes to standard error.\n"
               "With - as the curve, reads it from standard input.\n\n"
               "Targets:\n"
               "  css, css-bezier                    One easing value; the best single cubic-bezier()\n"
               "  tokens                             A design-tokens file, of one curve or several\n"
               "  c, glsl, hlsl, csharp, js,\n"
               "  python, gdscript, lua              A self-contained function\n"
               "  renpy                              A warper\n"
               "  unity, unity-curves, unity-code    The Inspector's text; presets, one or several; C#\n"
               "  godot, godot3                      A Curve resource\n"
               "  csv, svg                           Samples; the graph as a picture",
    .example = "easel export easeOutBounce --to css --tolerance 0.005",
    .options = {{"to", "TARGET", "What to write", 0},
                {"name", "NAME", "Of the function, token, preset or resource", 0},
                {"tolerance", "E", "The error allowed, as a share of the travel (default 0.001)", 0},
                {"duration", "SECONDS", "Adds the duration to CSS and tokens", 0},
                {"w", "W", "The mix weight, 0 to 1 (default 0.5)", 0},
                {"output", "OUT", "Write to this file", 'o'}},
    .run = run,
};
