#include "formats/export.h"
#include "base/number.h"
#include "cli/cli.h"
#include "doc/letters.h"
#include "doc/motion_set.h"
#include "doc/steps.h"
#include "formats/import.h"
#include "host/picture_files.h"
#include "os/file.h"
#include "widgets/choreography_export.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CURVES = 1000 };

// What the command line names. The sources' curves are compiled last.
typedef struct {
    ARRAY_OF(ExportSource) sources;
    Arena arena;   // their strings
    double weight; // from --w, or NaN
} ExportSet;

// A duration of 0 is none.
static void set_add(ExportSet *set, const char *name, const char *text, double duration,
                    bool is_duration_given) {
    ARRAY_PUSH(set->sources, (ExportSource){.text = arena_format(&set->arena, "%s", text),
                                            .name = name ? arena_format(&set->arena, "%s", name) : NULL,
                                            .duration = duration,
                                            .weight = isnan(set->weight) ? CURVE_DEFAULT_WEIGHT : set->weight,
                                            .is_duration_given = is_duration_given});
}

static bool set_of_document(const Document *document, size_t place, ExportSet *set, Error *error) {
    Document weighted = document_copy(document);
    for (size_t i = 0; i < weighted.slides.count && !isnan(set->weight); i++) {
        Slide slide = slide_copy(document_slide(document, i));
        slide.weight = set->weight;
        document_replace(&weighted, i, slide);
    }
    MotionSet own;
    const bool read = motion_set_gather(&own, &weighted, place, document_slide(&weighted, place), error);
    const ExportSource *sources = motion_set_sources(&own);
    for (const ExportSource *source = sources; read && source < sources + own.motions.count; source++)
        set_add(set, source->name ? source->name : export_curve_name(&set->arena, source->text), source->text,
                source->duration, source->is_duration_given);
    if (own.unnamed_count > 0)
        cli_note("slide %zu has %d %s with no name, which the set leaves out", place + 1, own.unnamed_count,
                 own.unnamed_count == 1 ? "curve" : "curves");
    motion_set_free(&own);
    document_free(&weighted);
    return read;
}

static Status read_document(const Arguments *arguments, ExportSet *set) {
    Document document;
    if (!cli_read_document((NamedDocument){.path = arguments->operands[0]}, &document))
        return STATUS_FAILED;
    int number = 1;
    Error error;
    Status status =
        option_whole(arguments, "slide", 1, (int)document.slides.count, &number) ? STATUS_DONE : STATUS_USAGE;
    if (status == STATUS_DONE && !set_of_document(&document, (size_t)number - 1, set, &error))
        status = cli_fail("%s", error.message);
    document_free(&document);
    return status;
}

static Status read_import(const Arguments *arguments, ExportSet *set) {
    Import import;
    Error error;
    if (!import_file(arguments->operands[0], option_text(arguments, "normalize") != NULL, &import, &error))
        return cli_fail("%s", error.message);
    for (const ImportedCurve *curve = import.curves.items; curve < import.curves.items + import.curves.count;
         curve++) {
        set_add(set, curve->name, curve->text, curve->duration, true);
        if (curve->fit_error > 0)
            cli_note("%s was fitted to samples, and is within %s of each", curve->name,
                     number_significant(1.005 * curve->fit_error, 3).text);
    }
    cli_note_lines(&import.notes);
    import_free(&import);
    return STATUS_DONE;
}

// A paste may bring its duration, which only the platforms' targets take without being asked.
static Status read_curves(const Arguments *arguments, const ExportTarget *target, ExportSet *set) {
    bool read = true;
    for (size_t i = 0; read && i < arguments->operand_count; i++) {
        Pasted pasted;
        read = cli_paste(arguments->operands[i], NULL, &pasted);
        set_add(set, NULL, text_of(&pasted.text), target->platform ? pasted.duration : 0, true);
        pasted_free(&pasted);
    }
    return read ? STATUS_DONE : STATUS_FAILED;
}

static Status keep_only(const char *name, ExportSet *set) {
    Nearest nearest = {.typed = name, .length = strlen(name)};
    for (size_t i = 0; i < set->sources.count; i++) {
        const ExportSource source = set->sources.items[i];
        if (source.name && strcmp(source.name, name) == 0) {
            set->sources.items[0] = source;
            set->sources.count = 1;
            return STATUS_DONE;
        }
        if (source.name)
            nearest_offer(&nearest, source.name);
    }
    return nearest.best ? cli_fail("no motion is named '%s'; did you mean '%s'?", name, nearest.best)
                        : cli_fail("no motion is named '%s'", name);
}

static void note_unused_options(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    if (cli_is_document(path) && option_text(arguments, "normalize"))
        cli_note("--normalize was ignored: it is for imported keyframes, and %s is a document", path);
    if (!cli_is_document(path) && option_text(arguments, "slide"))
        cli_note("--slide was ignored: %s has no slides; choose a curve with --only", path);
}

static Status read_file(const Arguments *arguments, ExportSet *set) {
    const char *path = arguments->operands[0], *only = option_text(arguments, "only");
    if (arguments->operand_count > 1)
        return cli_usage(&EXPORT_COMMAND, "give curves, or one file, but not both");
    Status status = cli_is_document(path) ? read_document(arguments, set) : read_import(arguments, set);
    if (status == STATUS_DONE)
        note_unused_options(arguments);
    if (status == STATUS_DONE && only)
        status = keep_only(only, set);
    if (status == STATUS_DONE && set->sources.count > MOST_CURVES)
        return cli_fail("%s has %zu curves, over the limit of %d; choose one with --only", path,
                        set->sources.count, MOST_CURVES);
    if (status == STATUS_DONE && set->sources.count > 1 && option_text(arguments, "name"))
        return cli_usage(&EXPORT_COMMAND, "--name is for one motion, and %s has %zu; choose one with --only",
                         path, set->sources.count);
    return status;
}

// The choreographies' targets follow the others. -1 after wrong usage.
static int choose_target(const Arguments *arguments) {
    const size_t count = export_target_count();
    const char **names = memory_new(count + CHOREOGRAPHY_TARGET_COUNT + 1, sizeof *names);
    for (size_t i = 0; i < count + CHOREOGRAPHY_TARGET_COUNT; i++)
        names[i] = i < count ? export_target_at(i)->name : CHOREOGRAPHY_TARGETS[i - count]->about.name;
    int index = -1;
    if (option_choice(arguments, "to", names, &index) && index < 0)
        cli_usage(&EXPORT_COMMAND, "export needs a target, as in --to css");
    free(names);
    return index;
}

// Frees the export.
static Status write_out(Export *export, const char *path) {
    Error error;
    Status status = STATUS_DONE;
    if (!path || strcmp(path, "-") == 0)
        fputs(export->text.bytes, stdout);
    else if (!file_write(path, export->text.bytes, export->text.length, &error))
        status = cli_fail("%s", error.message);
    if (status == STATUS_DONE)
        cli_note("%c%s", ascii_lower(export->verdict[0]), export->verdict + 1);
    export_free(export);
    return status;
}

static Status deliver(const ExportTarget *target, const ExportRequest *request, const char *path) {
    Export export;
    Error error;
    if (!export_run(target, request, &export, &error))
        return cli_fail("cannot export to %s: %s", target->name, error.message);
    return write_out(&export, path);
}

// Takes over `slide`.
static Status deliver_choreography(const Arguments *arguments, const ChoreographyTarget *target, Slide slide,
                                   double tolerance) {
    const char *path = arguments->operands[0];
    slide_clear_steps(&slide);
    Document alone = document_of(slide);
    const Slide *shown = document_slide(&alone, 0);
    PictureStore pictures = {0};
    if (target->holds_picture)
        picture_files_load(&pictures, &alone, path);
    const ArtworkPicture picture = picture_store_artwork(&pictures, shown);
    Cards cards = {0};
    cards_check(&cards, shown);
    const SlideExportRequest request = {
        shown, &cards, picture.image, picture.fault, option_text(arguments, "name"), tolerance};
    ExportedChoreography exported;
    Export export;
    Error error;
    const Status status = slide_export_choreography(target, &request, &exported, &export, &error)
                              ? write_out(&export, option_text(arguments, "output"))
                              : cli_fail("cannot export to %s: %s", target->about.name, error.message);
    handed_choreography_free(&exported.handed);
    cards_free(&cards);
    picture_store_free(&pictures);
    document_free(&alone);
    return status;
}

// The slide at its last step, as a picture of it is.
static Slide finished_slide(const Document *document, int number) {
    return slide_at_step(document_slide(document, (size_t)number - 1), SIZE_MAX);
}

// 1 if none has one.
static int first_with_choreography(const Document *document) {
    for (int number = 1; number <= (int)document->slides.count; number++) {
        Slide slide = finished_slide(document, number);
        const bool has_one = slide_has_choreography(&slide);
        slide_free(&slide);
        if (has_one)
            return number;
    }
    return 1;
}

static Status export_choreography(const Arguments *arguments, const ChoreographyTarget *target,
                                  double tolerance, double weight) {
    if (arguments->operand_count > 1 || !cli_is_document(arguments->operands[0]))
        return cli_usage(&EXPORT_COMMAND,
                         "%s takes one document, with an artwork or Transitions' stagger on a slide",
                         target->about.name);
    if (option_text(arguments, "only") || option_text(arguments, "duration") ||
        option_text(arguments, "normalize"))
        return cli_usage(&EXPORT_COMMAND, "--only, --duration and --normalize are not for %s",
                         target->about.name);
    Document document;
    if (!cli_read_document((NamedDocument){.path = arguments->operands[0]}, &document))
        return STATUS_FAILED;
    int number = first_with_choreography(&document);
    Status status = STATUS_USAGE;
    if (option_whole(arguments, "slide", 1, (int)document.slides.count, &number)) {
        Slide slide = finished_slide(&document, number);
        slide.weight = isnan(weight) ? slide.weight : weight;
        status = deliver_choreography(arguments, target, slide, tolerance);
    }
    document_free(&document);
    return status;
}

// Compiles the set, gives it the name and duration of the options, and delivers it.
static Status export_set(const Arguments *arguments, const ExportTarget *target, ExportSet *set,
                         ExportRequest request, double duration) {
    const char *name = option_text(arguments, "name");
    const size_t count = set->sources.count;
    Curve **curves = memory_new(count, sizeof(Curve *));
    Text standalone = {0};
    Status status = STATUS_DONE;
    for (size_t i = 0; status == STATUS_DONE && i < count; i++) {
        ExportSource *source = &set->sources.items[i];
        source->curve = curves[i] = cli_curve(source->text, source->weight);
        status = curves[i] ? STATUS_DONE : STATUS_FAILED;
        source->name = name ? name : source->name;
        source->duration = duration > 0 ? duration : source->duration;
        source->is_duration_given |= duration > 0;
        if (curves[i] && curves[i]->uses_weight) {
            text_set(&standalone, source->text);
            letters_replace_weight(&standalone, source->weight);
            source->standalone_text = arena_format(&set->arena, "%s", standalone.bytes);
        }
    }
    request.sources = set->sources.items;
    request.source_count = count;
    if (status == STATUS_DONE)
        status = deliver(target, &request, option_text(arguments, "output"));
    for (size_t i = 0; i < count; i++)
        curve_free(curves[i]);
    free(curves);
    text_free(&standalone);
    return status;
}

static Status run(const Arguments *arguments) {
    ExportSet set = {.weight = NAN};
    double tolerance = EXPORT_DEFAULT_TOLERANCE, duration = 0;
    const int chosen = choose_target(arguments);
    if (chosen < 0 ||
        !option_number(arguments, "tolerance", EXPORT_LEAST_TOLERANCE, EXPORT_MOST_TOLERANCE, &tolerance) ||
        !option_number(arguments, "w", 0, 1, &set.weight) ||
        !option_number(arguments, "duration", 0.001, 3600, &duration))
        return STATUS_USAGE;
    if ((size_t)chosen >= export_target_count())
        return export_choreography(arguments, CHOREOGRAPHY_TARGETS[(size_t)chosen - export_target_count()],
                                   tolerance, set.weight);
    const ExportTarget *target = export_target_at((size_t)chosen);
    const bool is_file = cli_names_a_file(arguments->operands[0]);
    if (!is_file && !target->takes_many && arguments->operand_count > 1)
        return cli_usage(&EXPORT_COMMAND, "%s holds one curve, not %zu; a curve with spaces needs quotes",
                         target->name, arguments->operand_count);
    if (!is_file && (option_text(arguments, "only") || option_text(arguments, "slide") ||
                     option_text(arguments, "normalize")))
        return cli_usage(&EXPORT_COMMAND, "--only, --slide and --normalize are for a file");
    Status status = is_file ? read_file(arguments, &set) : read_curves(arguments, target, &set);
    const ExportRequest request = {
        .tolerance = tolerance, .with_duration = is_file || duration > 0, .comments_duration = is_file};
    if (status == STATUS_DONE)
        status = export_set(arguments, target, &set, request, duration);
    free(set.sources.items);
    arena_free(&set.arena);
    return status;
}

const Subcommand EXPORT_COMMAND = {
    .name = "export",
    .operands = "CURVE... | FILE",
    .least_operands = 1,
    .most_operands = MOST_CURVES,
    .summary = "Write motions for the web, an app, a design tool, an engine or a language",
    .details =
        "Prints the export alone; whether it is exact, or its worst error, goes to standard error.\n"
        "With - as the curve, reads it from standard input. A file is a document, or any that import reads:\n"
        "its whole set is written, with names and durations.\n\n"
        "Targets:\n"
        "  Web     css, css-bezier            One easing value; the best single cubic-bezier()\n"
        "          css-variables, tailwind    Custom properties; a version 4 @theme\n"
        "          motion, react-spring       An ES module of configs\n"
        "  Mobile  swiftui, compose, flutter  A source file of constants\n"
        "          reanimated                 An ES module of configs\n"
        "  Design  tokens                     A design-tokens file\n"
        "          figma, after-effects       The values to type in, or an expression\n"
        "          svg                        The graph as a picture\n"
        "  Games   unity, unity-curves,\n"
        "          unity-code                 The Inspector's text; presets; C#\n"
        "          godot, godot3              A Curve resource\n"
        "          gdscript, renpy            A function; a warper\n"
        "  Code    c, glsl, hlsl, csharp,\n"
        "          js, python, lua            A self-contained function\n"
        "          csv                        Samples\n\n"
        "A slide's artwork, or Transitions' stagger, with its delays: of --slide, or the first that has one.\n"
        "          css-keyframes              A class and its keyframes\n"
        "          motion-keyframes           An ES module for Motion\n"
        "          lottie                     A Lottie file, with the picture inside",
    .example = "easel export easeOutBounce --to css --tolerance 0.005",
    .options = {{"to", "TARGET", "What to write", 0},
                {"name", "NAME", "Of the function, constant, class, token, preset or resource", 0},
                {"tolerance", "E", "The error allowed, as a share of the travel (default 0.001)", 0},
                {"duration", "SECONDS", "Of every motion, where the target has one; it stretches a spring",
                 0},
                {"w", "W", "The mix weight, 0 to 1 (default 0.5, or the document's)", 0},
                {"only", "NAME", "Of a file's motions, just this one", 0},
                {"slide", "N", "Of a document with no named motion, the cards of this slide (default 1)", 0},
                {"normalize", NULL, "Rescale a file's keyframes to run from (0, 0) to (1, 1)", 0},
                {"output", "OUT", "Write to this file", 'o'}},
    .run = run,
};
