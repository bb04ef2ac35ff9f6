// The curves, or the document or lesson, that a command line names.
#include "app/workspace/file_names.h"
#include "base/encoding.h"
#include "cli/cli.h"
#include "formats/import.h"
#include "formats/paste.h"
#include "os/file.h"
#include "os/system.h"

#include <string.h>

const char *cli_input_name(const char *operand) {
    return strcmp(operand, "-") == 0 ? "standard input" : operand;
}

bool cli_read_input(const char *operand, size_t limit_mib, Text *contents, Error *error) {
    return strcmp(operand, "-") == 0
               ? file_read_stream(stdin, cli_input_name(operand), limit_mib, contents, error)
               : file_read(operand, limit_mib, contents, error);
}

// A curve can look like a file's name (power2.out), so one that compiles is a curve unless it is of a kind
// that easel reads.
bool cli_names_a_file(const char *operand) {
    const bool exists = system_file_stamp(operand) != 0;
    if (path_is_document(operand) || (import_knows_extension(operand) && (exists || !strchr(operand, '('))))
        return true;
    Curve *curve = exists ? paste_compile(operand, NULL, NULL) : NULL;
    const bool is_curve = curve != NULL;
    curve_free(curve);
    return exists && !is_curve;
}

bool cli_typed_text(const char *operand, Text *typed) {
    static const char name[] = "the curve on standard input";
    const bool is_piped = strcmp(operand, "-") == 0;
    text_set(typed, is_piped ? "" : operand);
    Error error;
    Text bytes = {0};
    const bool read = !is_piped || (file_read_stream(stdin, name, CURVE_MAX_MIB, &bytes, &error) &&
                                    (encoding_decode(text_of(&bytes), bytes.length, typed) ||
                                     error_set(&error, "%s is not text: it holds a zero byte", name)));
    if (!read)
        cli_fail("%s", error.message);
    text_free(&bytes);
    return read;
}

bool cli_paste(const char *operand, const CurveContext *context, Pasted *pasted) {
    Text typed = {0};
    Error error;
    *pasted = (Pasted){0};
    bool read = cli_typed_text(operand, &typed);
    if (read && !paste_read(text_of(&typed), context, pasted, &error)) {
        cli_fail_in_text(text_of(&typed), &error);
        read = false;
    }
    if (pasted->note[0])
        cli_note("%s", pasted->note);
    text_free(&typed);
    return read;
}

Curve *cli_curve(const char *operand, double weight) {
    const CurveContext context = {.weight = weight};
    Pasted pasted;
    Curve *curve =
        cli_paste(operand, &context, &pasted) ? curve_compile(text_of(&pasted.text), &context, NULL) : NULL;
    pasted_free(&pasted);
    return curve;
}

static Status name_lesson(const Arguments *arguments, NamedDocument *named) {
    const char *names[MOST_LESSONS + 1] = {0};
    for (size_t i = 0; i < MOST_LESSONS && i < LESSON_COUNT; i++)
        names[i] = LESSONS[i].name;
    int place = 0;
    if (arguments->operand_count > 0)
        return cli_usage(arguments->command, "give a lesson, or curves or a file, but not both");
    if (!option_choice(arguments, "lesson", names, &place))
        return STATUS_USAGE;
    named->lesson = &LESSONS[place];
    return STATUS_DONE;
}

// Reading a pipe would use it up.
bool cli_is_document(const char *path) {
    Text start = {0};
    if (!path_is_document(path) && !system_is_stream(path))
        file_read(path, 1, &start, NULL); // a longer file still gives its first MiB
    const bool is_document = path_is_document(path) || bytes_are_document(&start);
    text_free(&start);
    return is_document;
}

Status cli_named_document(const Arguments *arguments, NamedDocument *named) {
    *named = (NamedDocument){0};
    if (option_text(arguments, "lesson"))
        return name_lesson(arguments, named);
    if (arguments->operand_count == 0 || !cli_is_document(arguments->operands[0]))
        return STATUS_DONE;
    named->path = arguments->operands[0];
    return arguments->operand_count == 1
               ? STATUS_DONE
               : cli_usage(arguments->command, "give curves, or one file, but not both");
}

static bool read_path(const char *path, DocumentFile *file, Error *error) {
    Text bytes = {0};
    const bool read = cli_read_input(path, DOCUMENT_MAX_MIB, &bytes, error) &&
                      document_read(cli_input_name(path), text_of(&bytes), bytes.length, file, error);
    text_free(&bytes);
    return read;
}

bool cli_read_file(NamedDocument named, DocumentFile *file) {
    Error error;
    const bool read =
        named.lesson ? lesson_read(named.lesson, file, &error) : read_path(named.path, file, &error);
    if (!read || file->has_broken_curve)
        cli_note("%s", read ? file->broken_curve.message : error.message);
    return read && !file->has_broken_curve;
}

bool cli_read_document(NamedDocument named, Document *document) {
    DocumentFile file = {0};
    const bool is_good = cli_read_file(named, &file);
    if (is_good)
        *document = document_copy(&file.document);
    document_file_free(&file);
    return is_good;
}
